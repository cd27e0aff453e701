//! A member is one keyboard. A player is one name that has or wants a seat.

use std::net::IpAddr;

use hangmind_protocol::{BotLevel, Name, SeatId, SeatKind, Team};
use serde::{Deserialize, Serialize};

use super::digest::Key;
use super::link::Link;
use crate::peer::Peer;

pub(super) struct Member {
    pub(super) key: Key,
    pub(super) names: Vec<Name>,
    /// The names that it came with, which the owner may have changed since.
    pub(super) came_as: Vec<Name>,
    pub(super) link: Link,
    /// The other end of its last connection. `None` if it has had none since a restart.
    pub(super) peer: Option<Peer>,
    /// Whether it is the program that runs the server.
    pub(super) is_host: bool,
    pub(super) is_muted: bool,
    /// Whether it may watch a lesson.
    pub(super) is_projector: bool,
    /// Whether it has been connected since the room was opened, or came back from the store.
    pub(super) has_come: bool,
    /// Which of its seats has the keyboard, once it has said so.
    pub(super) at_keyboard: Option<SeatId>,
    /// The last match and round whose secrets it could see.
    pub(super) saw_secrets: Option<(u32, u8)>,
    /// Its answer to "Play again?".
    pub(super) plays_again: Option<bool>,
    pub(super) has_seen_reveal: bool,
    /// Whether it has asked that reveals wait for it.
    pub(super) lingers: bool,
    /// Whether it has asked for the live view, on this connection.
    pub(super) wants_live_view: bool,
    /// Whether it has said, on this connection, that nobody can see its views.
    pub(super) is_unwatched: bool,
    /// Whether it has said, on this connection, that it can say the words aloud.
    pub(super) has_voice: bool,
    /// Whether it has yet to get a view on this connection.
    pub(super) needs_first_view: bool,
    /// Whether its next move may have been typed for an earlier connection.
    pub(super) may_repeat: bool,
}

/// It is stored, so a change takes a migration.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Name,
    pub(super) holder: Holder,
    /// In the match that is running or just finished; `None` for a latecomer.
    pub(super) seat: Option<SeatId>,
    pub(super) extra: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    /// Who played from this seat and then gave it up. It has results, so anyone else must ask for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) given_up_by: Option<Key>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Holder {
    Member(Key),
    Bot(BotLevel),
    /// A seat of a saved match, or one that was given up, for whoever comes with its name.
    Unclaimed,
}

impl Member {
    pub(super) fn new(key: Key, names: Vec<Name>, link: Link) -> Self {
        Self {
            key,
            came_as: names.clone(),
            names,
            link,
            peer: None,
            is_host: false,
            is_muted: false,
            is_projector: false,
            has_come: false,
            at_keyboard: None,
            saw_secrets: None,
            plays_again: None,
            has_seen_reveal: false,
            lingers: false,
            wants_live_view: false,
            is_unwatched: false,
            has_voice: false,
            needs_first_view: false,
            may_repeat: false,
        }
    }

    pub(super) fn address(&self) -> Option<IpAddr> {
        self.peer?.ip()
    }
}

impl Player {
    pub(super) fn new(name: Name, holder: Holder) -> Self {
        Self { name, holder, seat: None, extra: 0, team: None, given_up_by: None }
    }

    pub(super) fn kind(&self) -> SeatKind {
        match self.holder {
            Holder::Bot(level) => SeatKind::Bot(level),
            Holder::Member(_) | Holder::Unclaimed => SeatKind::Person,
        }
    }

    pub(super) fn is_person(&self) -> bool {
        self.kind() == SeatKind::Person
    }

    pub(super) fn is_unclaimed(&self) -> bool {
        self.holder == Holder::Unclaimed
    }

    pub(super) fn is_held_by(&self, key: Key) -> bool {
        self.holder == Holder::Member(key)
    }
}
