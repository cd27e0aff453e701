//! One stay in a room, kept up by a task of its own. The screens see only its [`Event`]s.

mod connection;
mod door;
mod stay;

use std::sync::Arc;
use std::time::Duration;

use hangmind_protocol::{ListedRoom, Name, Refusal, Reply, Request, SshDoor, Text, View};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use self::connection::Connection;
use crate::{Entrance, Link, Machine, Phrase};

/// Requests or events that may wait for the other end of a session.
const QUEUE: usize = 64;
/// How long leaving waits for the server to hear of it.
const GOODBYE: Duration = Duration::from_millis(500);

/// What a session tells its screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The word list was too long for the server, so a random part of it was sent.
    ListCut { kept: usize, of: usize },
    /// We are in the room, for the first time or again. A view follows.
    Entered(Invitation),
    /// The room has changed. The view has passed [`View::check`].
    View(Box<View>),
    /// The answer to a [`Session::ask`]. Each gets exactly one, unless the session ends.
    Answered(Request, Result<Reply, Refusal>),
    /// Someone spoke.
    Chat { from: Name, text: Text },
    /// The link is down, and this is the attempt, counted from 1, to get it back.
    Reconnecting { attempt: u32 },
    /// Nothing follows.
    Ended(Ending),
}

/// Why a session ended. To try another name, password or room, open another session.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// No room was named, and the server has several to choose from, or none.
    Choose(Vec<ListedRoom>),
    /// The server would not let us in, or put us out.
    Refused(Refusal),
    /// The server could not be reached or understood.
    Failed(Phrase),
}

/// How others can come to this server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Invitation {
    /// What to type after `hangmind join`, the likeliest first. Empty on one keyboard.
    pub(crate) addresses: Vec<Text>,
    pub(crate) ssh: Option<SshDoor>,
}

/// The screen's end of a stay. Dropping it cuts the link without leaving the room.
pub(crate) struct Session {
    requests: mpsc::Sender<Request>,
    events: mpsc::Receiver<Event>,
    task: AbortOnDropHandle<()>,
}

impl Session {
    /// Starts on the way into a room.
    pub(crate) fn open(machine: Arc<dyn Machine>, entrance: Entrance) -> Self {
        let (requests, inbox) = mpsc::channel(QUEUE);
        let (outbox, events) = mpsc::channel(QUEUE);
        let task = tokio::spawn(stay::run(machine, entrance, inbox, outbox));
        Self { requests, events, task: AbortOnDropHandle::new(task) }
    }

    /// Sends a request, as soon as there is a link. Past [`QUEUE`] waiting ones, it is dropped.
    pub(crate) fn ask(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }

    /// The next event; it never comes after [`Event::Ended`]. Safe to cancel.
    pub(crate) async fn next(&mut self) -> Event {
        match self.events.recv().await {
            Some(event) => event,
            None => std::future::pending().await,
        }
    }

    /// Leaves the room, waiting at most [`GOODBYE`].
    pub(crate) async fn leave(self) {
        let Self { requests, events, task } = self;
        drop((requests, events));
        let _ = timeout(GOODBYE, task).await;
    }
}

/// Asks the server at the other end of `link` for its rooms; `None` if it does not answer.
pub async fn list_rooms(link: Link) -> Option<Vec<ListedRoom>> {
    let mut connection = Connection::greet(link).await.ok()?;
    connection.rooms().await.ok()
}
