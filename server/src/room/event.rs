//! What goes into a room.

use std::sync::Arc;
use std::time::Instant;

use hangmind_protocol::{Hidden, Name, Refusal, Request};
use hangmind_store::Recalled;
use jiff::Timestamp;

use super::digest::Key;
use super::job::Idea;
use super::saved::Kept;
use crate::peer::{ConnectionId, Peer};

/// The time, as a room is told it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// What its clocks go by.
    pub instant: Instant,
    /// What dates a match. It does not follow from the other, which stands still while a computer
    /// sleeps.
    pub date: Timestamp,
}

/// Something that a room must act on.
pub enum Event {
    /// A connection is at the door. It gets an [`Output::Verdict`](super::Output::Verdict).
    Arrived(Box<Arrival>),
    /// A connection that is inside has sent a request.
    Asked(Asker, Request),
    /// A connection has ended, without having asked to leave.
    Disconnected(ConnectionId),
    /// The room's [`Job`](super::Job) is done.
    Thought(Idea),
    /// What the store has of a learner whom the room asked for.
    Recalled(Box<Recalled>),
    /// The room's [deadline](super::Room::deadline) has come. It does no harm if it is early.
    Timeout,
    /// If it is one of these, the room is to close as it does when the server stops.
    SetAside(Arc<Selection>),
    /// This is its lesson as the store has it now, with what the teacher has changed since.
    Refresh(Box<Kept>),
    /// The server is stopping. A match that is running stays in the store.
    Stop,
}

/// Some of a server's rooms.
pub struct Selection {
    /// The lessons for this class, begun or not.
    pub class: Option<Name>,
    /// Those whose match has one of these [keys](Kept::key).
    pub keys: Vec<i64>,
}

/// Where the answer to a request goes.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    /// Who sent it.
    pub connection: ConnectionId,
    /// The number that they gave it.
    pub id: u32,
}

/// A connection at the door. The [`Lobby`](crate::lobby::Lobby) makes it from a request.
pub struct Arrival {
    pub(crate) asker: Asker,
    pub(crate) peer: Peer,
    pub(crate) key: Key,
    /// `None` if it only wants its place back.
    pub(crate) newcomer: Option<Newcomer>,
}

pub(crate) struct Newcomer {
    pub(crate) intent: Intent,
    pub(crate) names: Vec<String>,
    pub(crate) password: Option<Hidden>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Play,
    /// To play, under a name from the class's list if there is one.
    PickName,
    Watch,
    /// To watch a lesson, having shown the teacher's pass.
    Project,
}

impl Newcomer {
    pub(super) fn plays(&self) -> bool {
        matches!(self.intent, Intent::Play | Intent::PickName)
    }

    /// A keyboard in a practice has one sitting.
    pub(super) fn check_one_learner(&self) -> Result<(), Refusal> {
        if self.names.len() > 1 { Err(Refusal::OneLearner) } else { Ok(()) }
    }
}
