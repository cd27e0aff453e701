//! What goes into a room.

use std::sync::Arc;

use hangmind_protocol::{Name, Request};
use hangmind_store::Recalled;

use super::input::{Arrival, Asker};
use super::job::Idea;
use super::saved::Kept;
use crate::peer::ConnectionId;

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
