//! The handle through which the program starts, feeds and stops a server.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hangmind_protocol::{
    Class, Hidden, NewRoom, Refusal, RoomCode, ServerId, Token, Welcome, WordSource,
};
use hangmind_rules::Match;
use hangmind_store::{Journal, Store};
use sha2::{Digest, Sha256};
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tracing::warn;

use crate::config::Config;
use crate::connection::Connection;
use crate::gate::Admission;
use crate::listener::{self, Caller};
use crate::lobby::Lobby;
use crate::peer::Peer;
use crate::room::{Kept, Opened, Selection};
use crate::room_task;
use crate::shared::{Shared, now};

/// Bytes in flight on a connection inside the process.
const PIPE: usize = 64 << 10;
/// Lets guests fetch the record of a match that ended just before the host quit.
const LAST_REQUESTS: Duration = Duration::from_millis(200);

/// A running server. Clones are handles to the same one.
#[derive(Clone)]
pub struct Server(Arc<Shared>);

/// What lets a projector into the lessons of `server`, if that was started with `secret`.
pub fn projector_pass(secret: &[u8], server: ServerId) -> Hidden {
    let hash = Sha256::new().chain_update("projector").chain_update(secret);
    let hash = hash.chain_update(server.0.to_be_bytes()).finalize();
    Hidden::new(String::from_iter(hash.iter().map(|byte| format!("{byte:02x}"))))
}

impl Server {
    /// Starts a server on the current tokio runtime, with the matches that `store` had kept.
    pub fn start(config: Config, mut store: Option<Store>) -> Self {
        let kept = store.as_mut().map(Store::take_rooms).unwrap_or_default();
        Self::start_with(config, store, kept)
    }

    /// The same, for a caller that has taken the `kept` rooms from `store` to look at them.
    pub fn start_with(config: Config, store: Option<Store>, kept: Vec<Kept>) -> Self {
        let id = store.as_ref().and_then(Store::server_id);
        let id = id.unwrap_or_else(|| ServerId(rand::random()));
        let pass = match &config.secret {
            Some(secret) => projector_pass(secret, id),
            None => projector_pass(&rand::random::<[u8; 32]>(), id),
        };
        let lobby = Lobby::new(&config, pass, store.as_ref().map(Store::doors));
        let Config { name, addresses, ssh, web, limits, .. } = config;
        let welcome = Welcome { server: id, name, addresses, ssh, web };
        let server = Self(Arc::new(Shared::new(welcome, limits, lobby, store.map(Journal::start))));
        for kept in kept {
            if let Err(why) = server.open(|lobby| lobby.restore(kept, now())) {
                warn!(why = why.code(), "a match was not brought back");
            }
        }
        server
    }

    /// How it introduces itself.
    pub fn welcome(&self) -> &Welcome {
        &self.0.welcome
    }

    /// Serves whoever connects to `listener`, until the server stops.
    pub fn listen(&self, listener: TcpListener) {
        let shared = self.0.clone();
        let take = move |caller: Caller| caller.serve(shared.clone());
        self.0.spawn_until_stop(listener::accept(self.0.clone(), listener, take));
    }

    /// The same, but those who speak HTTP are handed to `browser`, with nothing read.
    pub fn listen_with_browsers(
        &self,
        listener: TcpListener,
        browser: impl Fn(Caller) + Clone + Send + 'static,
    ) {
        let shared = self.0.clone();
        let take = move |caller: Caller| {
            shared.spawn_until_stop(caller.serve_or_hand_to(shared.clone(), browser.clone()));
        };
        self.0.spawn_until_stop(listener::accept(self.0.clone(), listener, take));
    }

    /// Connects the program that runs the server. No limit applies to it, no password is asked of
    /// it, and it may save a running match.
    pub fn connect(&self) -> DuplexStream {
        self.pipe(Peer::Host)
    }

    /// Connects a player who reached the program some other way, and for whom it holds an
    /// [`Admission`]. The player is treated like any on the network.
    pub fn connect_guest(&self, address: SocketAddr) -> DuplexStream {
        self.pipe(Peer::Remote(address))
    }

    /// Counts a connection from `address` against the limits.
    pub fn admit(&self, address: IpAddr) -> Result<Admission, Refusal> {
        Admission::new(&self.0.connections, address, &self.0.limits)
    }

    /// Opens a room with fixed rules and no owner, and another whenever none of them would take
    /// a newcomer.
    pub fn keep_open(&self, new: NewRoom) -> Result<RoomCode, Refusal> {
        self.open(|lobby| lobby.keep_open(new, now()))
    }

    /// What lets a projector into its lessons.
    pub fn projector_pass(&self) -> Hidden {
        self.0.lobby.lock().projector_pass()
    }

    /// Whether a room keeps a place for `token`.
    pub fn keeps_place(&self, token: &Token) -> bool {
        self.0.lobby.lock().keeps_place(token)
    }

    /// From now on, the rules that anyone sets here have no pauses.
    pub fn forbid_pauses(&self) {
        self.0.lobby.lock().forbid_pauses();
    }

    /// Opens a room for a saved match, whose people take their seats back by name. A rematch uses
    /// `words`, if given, and a lesson has the pupils of `class`. `replaces` is the [`Kept::key`] that it had.
    pub fn reopen(
        &self,
        game: Match,
        words: Option<&WordSource>,
        class: Option<Class>,
        replaces: Option<i64>,
    ) -> Result<RoomCode, Refusal> {
        self.open(|lobby| lobby.reopen(game, words, class, replaces, now()))
    }

    /// Closes these rooms, and returns once the store has all that was played in them. Their
    /// unfinished matches can be [resumed](Self::resume).
    pub async fn set_aside(&self, selection: Arc<Selection>) {
        let rooms = Vec::from_iter(self.0.rooms.lock().values().cloned());
        for room in rooms {
            room.set_aside(selection.clone()).await;
        }
    }

    /// Gets the room of one of its own stored matches ready to go on, with the names that `kept` has.
    pub fn resume(&self, kept: Kept) -> Result<RoomCode, Refusal> {
        let code = kept.code;
        let running = self.0.rooms.lock().get(&code).cloned();
        match running {
            Some(room) => room.refresh(kept),
            None => return self.open(|lobby| lobby.restore(kept, now())),
        }
        Ok(code)
    }

    /// Tells every client, and returns once the store has all that was played.
    pub async fn stop(&self) {
        if self.0.connections.count() > 0 {
            tokio::time::sleep(LAST_REQUESTS).await;
        }
        self.0.stopping.cancel();
        self.0.tasks.close();
        self.0.tasks.wait().await;
        if let Some(journal) = &self.0.journal {
            journal.close().await;
        }
    }

    /// Runs the room that `open` gets from the lobby.
    fn open(
        &self,
        open: impl FnOnce(&mut Lobby) -> Result<Opened, Refusal>,
    ) -> Result<RoomCode, Refusal> {
        let opened = open(&mut self.0.lobby.lock())?;
        let code = opened.room.code();
        room_task::spawn(&self.0, opened, None);
        Ok(code)
    }

    fn pipe(&self, peer: Peer) -> DuplexStream {
        let (near, far) = tokio::io::duplex(PIPE);
        let (reader, writer) = tokio::io::split(near);
        Connection::new(self.0.clone(), peer, Box::new(reader), Box::new(writer)).spawn(Ok(None));
        far
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{SinkExt, StreamExt};
    use hangmind_protocol::codec::Codec;
    use hangmind_protocol::{
        ClientMessage, Games, Hello, Reply, Request, SeatId, ServerMessage, Settings, Visitor,
    };
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio_util::codec::Framed;

    use super::*;
    use crate::inbox::Command;

    type Link = Framed<DuplexStream, Codec<ServerMessage>>;

    async fn ask(link: &mut Link, request: Request) -> Result<Reply, Refusal> {
        link.send(&ClientMessage::Ask { id: 0, request }).await.expect("an open link");
        loop {
            if let ServerMessage::Answer { result, .. } = next(link).await {
                return result;
            }
        }
    }

    async fn next(link: &mut Link) -> ServerMessage {
        link.next().await.expect("an open link").expect("a frame")
    }

    async fn room_of_one(server: &Server, token: u8) -> Link {
        let mut stream = server.connect();
        stream.write_all(&Hello::OURS.to_bytes()).await.expect("a hello");
        stream.read_exact(&mut [0; Hello::SIZE]).await.expect("a hello");
        let mut link = Framed::new(stream, Codec::client());
        let token = Token([token; 32]);
        let visitor = Visitor { token, names: vec!["Fox".into()], spectator: false };
        let words = WordSource::BuiltIn("en".into());
        let new = NewRoom { size: Some(1), ..NewRoom::new(Settings::new(Games::Hangman), words) };
        ask(&mut link, Request::Create(visitor.into(), new.into())).await.expect("a room");
        link
    }

    #[tokio::test(start_paused = true)]
    async fn a_quick_hint_waits_neither_for_bots_nor_for_long_thoughts() {
        let server = Server::start(Config::default(), None);
        let thinkers = &server.0.thinkers;
        for queue in [&thinkers.for_bots.quick, &thinkers.for_bots.long, &thinkers.for_people.long]
        {
            queue.forget_permits(usize::MAX);
        }
        let mut link = room_of_one(&server, 1).await;
        assert_eq!(ask(&mut link, Request::Hint(SeatId(0))).await, Ok(Reply::Done));
    }

    #[tokio::test(start_paused = true)]
    async fn a_panic_ends_only_its_room() {
        let server = Server::start(Config::default(), None);
        let mut unlucky = room_of_one(&server, 1).await;
        let room = server.0.rooms.lock().values().next().cloned().expect("a room");
        let mut other = room_of_one(&server, 2).await;
        room.send(Command::Panic).await.expect("an open room");
        assert_eq!(next(&mut unlucky).await, ServerMessage::Bye(Refusal::RoomClosed));
        assert_eq!(ask(&mut other, Request::Ready).await, Ok(Reply::Done));
        assert!(matches!(ask(&mut other, Request::Rooms).await, Ok(Reply::Rooms { total: 1, .. })));
        server.stop().await;
    }
}
