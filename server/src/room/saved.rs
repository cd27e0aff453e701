//! A room without its match, as it is stored. This is JSON, so a change takes a migration.
//!
//! The store finds people's names by the keys `name`, `names` and `wins`.

use std::ops::Not;
use std::sync::Arc;
use std::time::Instant;

use hangmind_protocol::{Class, Name, RoomCode, Settings, WordSource};
use hangmind_rules::Match;
use hangmind_store::{Doors, StoredRoom};
use serde::{Deserialize, Serialize};

use super::chat::Chat;
use super::conduct::{Barred, Conduct};
use super::digest::Key;
use super::door::Door;
use super::link::Link;
use super::live::Pause;
use super::member::{Member, Player};
use super::password::Password;
use super::roster::Roster;
use super::setup::{Kind, Lesson};
use super::table::Table;
use super::tally::Tally;

/// A room that held a match when its process ended.
#[derive(Clone)]
pub struct Kept {
    /// The match, as far as it got.
    pub game: Match,
    /// The list that a rematch would draw from.
    pub words: Option<WordSource>,
    /// Its class as it is now, if it is a lesson whose marks are kept here.
    pub class: Option<Class>,
    pub(crate) code: RoomCode,
    pub(super) room: SavedRoom,
    hosted: bool,
}

impl TryFrom<StoredRoom> for Kept {
    type Error = serde_json::Error;

    fn try_from(stored: StoredRoom) -> Result<Self, Self::Error> {
        let StoredRoom { game, words, class, code, json, hosted } = stored;
        Ok(Self { game, words, class, code, room: serde_json::from_str(&json)?, hosted })
    }
}

impl Kept {
    /// Tells it from the others.
    pub fn key(&self) -> i64 {
        self.game.header().id.cast_signed()
    }

    /// Its room, if it was played over the network.
    pub fn hosted(&self) -> Option<RoomCode> {
        self.hosted.then_some(self.code)
    }

    /// The names at the keyboard of the program that ran it, if that was in the room.
    pub fn host_names(&self) -> Option<&[Name]> {
        self.room.roster.host().map(|member| &member.names[..])
    }

    /// Where its server listened while that program was in the room.
    pub fn doors(&self) -> &Doors {
        &self.room.setup.doors
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        let SavedLesson { is_ours } = self.room.setup.lesson?;
        let class =
            self.class.clone().or_else(|| Some(Class::new(self.game.class()?.clone(), &[])))?;
        Some(Lesson { class: Arc::new(class), is_ours })
    }
}

/// Its code has a column of its own.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedRoom {
    pub(super) setup: SavedSetup,
    pub(super) roster: SavedRoster,
    paused: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedSetup {
    pub(super) kind: Kind,
    pub(super) settings: Settings,
    pub(super) size: Option<u8>,
    pub(super) password: Option<Password>,
    pub(super) locked: bool,
    pub(super) chat: bool,
    pub(super) ranks_hidden: bool,
    pub(super) matches: u32,
    pub(super) wins: Tally,
    #[serde(default, skip_serializing_if = "Doors::is_empty")]
    pub(super) doors: Doors,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) barred: Vec<Barred>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) teams_settled: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lesson: Option<SavedLesson>,
}

/// Its class is read afresh.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SavedLesson {
    is_ours: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedRoster {
    members: Vec<SavedMember>,
    pub(super) players: Vec<Player>,
    owner: Option<Key>,
    opener: Option<Key>,
    stand_ins: Vec<Key>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SavedMember {
    key: Key,
    names: Vec<Name>,
    host: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    muted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_projector: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    saw: Option<(u32, u8)>,
}

impl SavedRoom {
    pub(super) fn of(
        roster: &Roster,
        table: &Table,
        door: &Door,
        conduct: &Conduct,
        chat: &Chat,
    ) -> Self {
        let setup = SavedSetup {
            kind: table.setup.kind,
            settings: table.setup.settings,
            size: table.setup.size,
            password: door.password.clone(),
            locked: door.is_locked,
            chat: chat.is_on,
            ranks_hidden: table.setup.ranks_hidden,
            matches: table.matches,
            wins: table.tally.clone(),
            doors: door.host_addresses.as_deref().cloned().unwrap_or_default(),
            barred: conduct.barred.clone(),
            teams_settled: table.teams.are_settled,
            lesson: table.setup.lesson.as_ref().map(|it| SavedLesson { is_ours: it.is_ours }),
        };
        let paused = match table.stage.pause() {
            Some(Pause::ByOwner) => true,
            Some(Pause::UntilSeated) => roster.has_unclaimed(),
            None => false,
        };
        Self { setup, roster: SavedRoster::of(roster), paused }
    }

    /// The pause that its match comes back with.
    pub(super) fn pause(&self) -> Option<Pause> {
        let has_unclaimed = self.roster.players.iter().any(Player::is_unclaimed);
        // A host is back at once, and must not start the clocks on guests who are not.
        let is_hosted = self.roster.host().is_some() && self.roster.owner.is_some();
        if self.paused && !has_unclaimed {
            Some(Pause::ByOwner)
        } else if self.paused || is_hosted {
            Some(Pause::UntilSeated)
        } else {
            None
        }
    }
}

impl SavedRoster {
    fn host(&self) -> Option<&SavedMember> {
        self.members.iter().find(|member| member.host)
    }

    fn of(roster: &Roster) -> Self {
        let save = |member: &Member| SavedMember {
            key: member.key,
            names: member.names.clone(),
            host: member.is_host,
            muted: member.is_muted,
            is_projector: member.is_projector,
            saw: member.saw_secrets,
        };
        Self {
            members: roster.members.iter().map(save).collect(),
            players: roster.players.clone(),
            owner: roster.owner,
            opener: roster.opener,
            stand_ins: roster.stand_ins.clone(),
        }
    }

    /// Everyone comes back as if their connection had been lost at `now`.
    pub(super) fn restore(self, now: Instant) -> Roster {
        let restore = |saved: SavedMember| Member {
            is_host: saved.host,
            is_muted: saved.muted,
            is_projector: saved.is_projector,
            saw_secrets: saved.saw,
            ..Member::new(saved.key, saved.names, Link::Offline(now))
        };
        Roster {
            members: self.members.into_iter().map(restore).collect(),
            players: self.players,
            owner: self.owner,
            opener: self.opener,
            stand_ins: self.stand_ins,
        }
    }
}
