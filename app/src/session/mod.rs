//! One stay in a room, kept up by a task of its own. The screens see only its [`Event`]s.

mod connection;
mod door;
mod outdated;
mod route;
mod task;

use std::sync::Arc;
use std::time::Duration;

use hangmind_protocol::{
    ListedRoom, Name, Refusal, Reply, Request, RoomCode, Text, Token, View, Visitor,
};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use self::connection::{Broken, Connection};
pub use self::outdated::Outdated;
use self::route::Route;
use crate::{Entrance, Invitation, Link, Machine, Phrase, message, text};

/// Requests or events that may wait for the other end of a session.
const QUEUE: usize = 64;
/// How long a session outlasts its screen, so that the server hears how it ended.
const GOODBYE: Duration = Duration::from_millis(500);

/// What a session tells its screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The word list was too long for the server, so a random part of it was sent.
    ListCut {
        /// How many words were sent.
        kept: usize,
        /// How many it had.
        of: usize,
    },
    /// We wait at the door, for this reason, and go on knocking.
    Waiting(Refusal),
    /// The room is a lesson, and these names on its class's list are free. This comes again whenever
    /// they change. To pick one, open another session.
    Names(Vec<Name>),
    /// We are in the room, for the first time or again. A view follows.
    Entered(Invitation),
    /// The room has changed. The view has passed [`View::check`].
    View(Box<View>),
    /// The answer to a [`Session::ask`]. Each gets exactly one, unless the session ends.
    Answered(Request, Result<Reply, Refusal>),
    /// Someone spoke.
    Chat {
        /// Who.
        from: Name,
        /// What.
        text: Text,
    },
    /// The link is down, and is being tried again.
    Reconnecting {
        /// Counted from 1.
        attempt: u32,
    },
    /// Another server answers where ours was. Ours is still looked for.
    Displaced,
    /// Nothing follows, unless the server was stopped and [`Session::wait_for_host`] is called.
    Ended(Ending),
}

/// Why a session ended. To try another name, password or room, open another session.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// No room was named, and the server has several to choose from, or none.
    Choose(Vec<ListedRoom>),
    /// The server would not let us in, or put us out.
    Refused(Refusal),
    /// The server speaks another version.
    Outdated(Outdated),
    /// The server could not be reached or understood.
    Failed(Phrase),
}

impl Ending {
    /// What to tell the player.
    pub fn explained(self) -> Phrase {
        match self {
            Self::Failed(why) => why,
            Self::Outdated(outdated) => outdated.explained(),
            Self::Refused(refusal) => text::refused(&refusal),
            Self::Choose(_) => message!("page-server-no-room"),
        }
    }

    /// Whether the host stopped the server.
    pub fn is_stop(&self) -> bool {
        *self == Self::Refused(Refusal::ServerStopping)
    }
}

/// How the player goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// They chose to, so the room goes on without them at once.
    Leave,
    /// Their terminal went away. The room waits for them, as after any lost connection.
    HangUp,
}

/// Tells one match from all others on a server. Turn numbers start afresh in each.
type MatchId = (RoomCode, u32);

fn match_of(view: &View) -> MatchId {
    (view.room.code, view.room.matches)
}

/// What a screen tells its session.
enum Wish {
    /// A request, with the match that was on the screen.
    Ask(Request, Option<MatchId>),
    WaitForHost,
    Leave,
}

/// The screen's end of a stay. Dropping it hangs up.
pub struct Session {
    wishes: mpsc::Sender<Wish>,
    /// Boxed, since a channel sets room aside for 32, and a server has one for each browser.
    events: mpsc::Receiver<Box<Event>>,
    shown: Option<MatchId>,
    task: JoinHandle<()>,
}

impl Session {
    /// Starts on the way into a room.
    pub fn open(machine: Arc<dyn Machine>, entrance: Entrance) -> Self {
        Self::start(Route::new(machine, entrance, false))
    }

    /// The same for a person, who can [pick](Event::Names) their name if the room is a lesson.
    pub fn probe(machine: Arc<dyn Machine>, entrance: Entrance) -> Self {
        Self::start(Route::new(machine, entrance, true))
    }

    fn start(route: Route) -> Self {
        let (wishes, inbox) = mpsc::channel(QUEUE);
        let (outbox, events) = mpsc::channel(QUEUE);
        let task = tokio::spawn(task::run(route, inbox, outbox));
        Self { wishes, events, shown: None, task }
    }

    /// Sends a request, as soon as there is a link. If too many are waiting, it is dropped.
    pub fn ask(&self, request: Request) {
        let _ = self.wishes.try_send(Wish::Ask(request, self.shown));
    }

    /// After the server was stopped, goes back in as soon as it runs again.
    pub fn wait_for_host(&self) {
        let _ = self.wishes.try_send(Wish::WaitForHost);
    }

    /// The next event. Safe to cancel.
    pub async fn next(&mut self) -> Event {
        let Some(event) = self.events.recv().await else { return std::future::pending().await };
        if let Event::View(view) = &*event {
            self.shown = Some(match_of(view));
        }
        *event
    }

    /// Ends the stay, waiting at most half a second.
    pub async fn close(self, parting: Parting) {
        let Self { wishes, events, task, .. } = self;
        if parting == Parting::Leave {
            let _ = wishes.try_send(Wish::Leave);
        }
        drop((wishes, events));
        let _ = task.await;
    }
}

/// What a server tells anyone of its rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomList {
    /// Those that are no lessons.
    pub rooms: Vec<ListedRoom>,
    /// Whether a lesson is on.
    pub lesson: bool,
}

impl RoomList {
    /// The room that a visitor who names none would want, unless there is a choice to make.
    pub fn only_room(&self, spectator: bool) -> Option<RoomCode> {
        let worth_it = |room: &&ListedRoom| if spectator { room.taken > 0 } else { room.open };
        let mut candidates = self.rooms.iter().filter(worth_it);
        match (candidates.next(), candidates.next(), &self.rooms[..]) {
            _ if self.lesson => None,
            // A lone room that is not open says why, which helps more than a list of one.
            (Some(room), None, _) | (None, _, [room]) => Some(room.code),
            _ => None,
        }
    }
}

/// Whether the server at the other end of `link` has `room`, listed or not. With no name, asking
/// takes no seat.
pub async fn has_room(link: Link, room: RoomCode) -> bool {
    let Ok(mut connection) = Connection::greet(link).await else { return false };
    let visitor = Visitor { token: Token(rand::random()), names: Vec::new(), spectator: false };
    let answer = connection.call(Request::Knock { visitor: visitor.into(), room, password: None });
    !matches!(answer.await, Err(_) | Ok(Err(Refusal::UnknownRoom { .. })))
}

/// Asks the server at the other end of `link` for its rooms; `None` if it does not answer.
pub async fn list_rooms(link: Link) -> Option<Result<RoomList, Outdated>> {
    match Connection::greet(link).await {
        Ok(mut connection) => connection.rooms().await.ok().map(Ok),
        Err(Broken::Ended(Ending::Outdated(outdated))) => Some(Err(outdated)),
        Err(_) => None,
    }
}
