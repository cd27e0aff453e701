//! The parts of what a room is told: the time, who asks, and who arrives.

use std::time::Instant;

use hangmind_protocol::{Hidden, Refusal};
use jiff::Timestamp;

use super::digest::Key;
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
