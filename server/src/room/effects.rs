//! What comes out of a room.

use std::sync::Arc;

use hangmind_protocol::codec::SharedView;
use hangmind_protocol::{ListedRoom, Name, Refusal, ServerMessage, You};
use hangmind_store::{Change, Learner};

use super::digest::Key;
use super::job::Job;
use super::setup::Kind;
use crate::peer::ConnectionId;

/// What a room wants done, in the order of the fields.
#[derive(Default)]
#[must_use]
pub struct Effects {
    /// For [`Lobby::follow`](crate::lobby::Lobby::follow).
    pub(crate) lobby: Vec<LobbyUpdate>,
    /// Thinking to start. A room has one job at a time.
    pub job: Option<Box<Job>>,
    /// What to store, before any view or message of `output` is sent.
    pub changes: Vec<Change>,
    /// What to tell the connections, in order.
    pub output: Vec<Output>,
    /// Whose logs to read. Each comes back as an [`Event::Recalled`](super::Event::Recalled).
    pub recalls: Vec<Learner>,
    /// Whether the room has closed. It takes no more events, and whoever is inside is put out.
    pub is_last: bool,
}

/// Something for one connection.
pub enum Output {
    /// The room as it sees it. Neighbours who see the same share one encoding.
    View(ConnectionId, Arc<SharedView>, You),
    /// An answer, or a line of chat.
    Message(ConnectionId, ServerMessage),
    /// How its arrival ended. This comes before anything else for it.
    Verdict(ConnectionId, Result<Entered, Refusal>),
    /// It is to be told why, and closed.
    Close(ConnectionId, Refusal),
}

/// How an arrival ended that was not refused.
pub enum Entered {
    /// The room sends the view and the answer itself.
    Inside,
    /// It is to come again with one of these names.
    NotYet(Vec<Name>),
}

pub(crate) enum LobbyUpdate {
    List(Listing),
    /// The room keeps a place for this key.
    Keep(Key),
    Forget(Key),
    /// It is a spare room with nobody in it, which closes unless newcomers depend on it.
    Unused,
}

/// What the lobby knows of a room.
pub(crate) struct Listing {
    pub(crate) listed: ListedRoom,
    pub(crate) kind: Kind,
    pub(crate) has_connections: bool,
    /// Whether the program that runs the server is connected to it.
    pub(crate) has_host: bool,
    /// `None` unless it is a lesson, which is never listed.
    pub(crate) lesson: Option<LessonState>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LessonState {
    On,
    Closed,
}
