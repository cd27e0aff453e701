//! Finding servers on the LAN with no address.
//!
//! | Module | Job |
//! |---|---|
//! | `mdns` | announcing a server, and hearing the announcements of others |
//! | `nearby` | from announcements to a live list of the servers that answer |

mod mdns;
mod nearby;

use std::future::ready;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use hangmind_app::{Link, Nearby, Phrase, Place, has_room, message, text};
use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{RoomCode, ServerId};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout, timeout_at};

pub(crate) use self::mdns::Announcer;
use super::address::{self, Address};

/// How long to look for a room before saying that it is not there: the LAN is asked three times.
const PATIENCE: Duration = Duration::from_secs(12);
/// How long to look for a server that has moved. Whoever asks will ask again.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// How long a server has to answer where it was, before the LAN is asked where it went.
const HEAD_START: Duration = Duration::from_millis(300);
/// Announcements of one server that are tried at once. The first may lack the address that works.
const CALLS: usize = 8;

/// The servers nearby: the whole list, each time it changes.
pub(crate) fn look() -> BoxStream<'static, Vec<Nearby>> {
    nearby::lists(mdns::announcements())
}

/// The server that has `room`.
pub(crate) async fn find_room(room: RoomCode) -> Result<Place, Phrase> {
    let mut lists = look();
    let deadline = Instant::now() + PATIENCE;
    let mut servers = Vec::new();
    while let Ok(Some(list)) = timeout_at(deadline, lists.next()).await {
        servers = list;
        let has_it = |server: &&Nearby| server.rooms.iter().any(|listed| listed.code == room);
        if let Some(server) = servers.iter().find(has_it) {
            return Ok(server.place.clone());
        }
        // A lesson is not listed, so each server that has one is asked.
        for server in servers.iter().filter(|server| server.lesson) {
            if let Place::Remote { address, .. } = &server.place
                && let Ok(address) = Address::parse(address, DEFAULT_PORT)
                && let Ok(stream) = address::dial(&address).await
                && has_room(Link { stream: Box::new(stream), own: false }, room).await
            {
                return Ok(server.place.clone());
            }
        }
    }
    // It may be the one that has the room.
    let outdated = servers.iter().find_map(|server| server.outdated);
    Err(if servers.is_empty() {
        Phrase::new(text::nothing_found)
    } else if let Some(outdated) = outdated {
        outdated.explained()
    } else {
        message!("net-no-game-nearby", room)
    })
}

/// Connects to `server`, at the `address` that it last had or wherever it now announces itself.
pub(crate) async fn follow(server: ServerId, address: &Address) -> Result<TcpStream, Phrase> {
    let moved = async {
        sleep(HEAD_START).await;
        search(server).await
    };
    let mut there = pin!(address::dial(address));
    let mut moved = pin!(moved);
    tokio::select! {
        dialed = &mut there => match dialed {
            Ok(stream) => Ok(stream),
            Err(why) => moved.await.ok_or(why),
        },
        found = &mut moved => match found {
            Some(stream) => Ok(stream),
            None => there.await,
        },
    }
}

/// Connects to `server` wherever it announces itself.
pub(crate) async fn search(server: ServerId) -> Option<TcpStream> {
    let its_own = mdns::announcements().filter(|heard| ready(heard.server == server));
    let calls = its_own.map(|heard| async move { address::reach(&heard.addresses).await });
    let mut answers = calls.buffer_unordered(CALLS).filter_map(|call| ready(call.ok()));
    timeout(SEARCH_TIME, answers.next()).await.ok()?.map(|(stream, _)| stream)
}
