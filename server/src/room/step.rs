//! One call of a room's `handle`: its time, and what the room's parts have to say during it.

use std::time::Instant;

use hangmind_protocol::{News, Refusal, Reply, RoomCode, ServerMessage};
use hangmind_rules::Happening;
use hangmind_store::Change;
use jiff::Timestamp;

use super::digest::Key;
use super::effects::{Effects, LobbyUpdate, Output};
use super::input::{Asker, Moment};
use crate::peer::ConnectionId;

pub(super) struct Step {
    pub(super) code: RoomCode,
    pub(super) now: Instant,
    pub(super) date: Timestamp,
    /// Whether the server has a store.
    is_stored: bool,
    pub(super) needs_view: bool,
    /// Those who need a view even if the others do not.
    pub(super) stale: Vec<Key>,
    /// Whether the room's people or rules have changed, which the lobby and the store must hear.
    pub(super) has_room_changed: bool,
    /// For the next view.
    pub(super) news: Vec<Happening>,
    /// Messages that follow the next view.
    pub(super) after_view: Vec<Output>,
    /// They follow the last view, so that a script's next line meets the room as its last one left it.
    pub(super) answers: Vec<Output>,
    pub(super) effects: Effects,
}

impl Step {
    pub(super) fn new(code: RoomCode, now: Moment, is_stored: bool) -> Self {
        Self {
            code,
            now: now.instant,
            date: now.date,
            is_stored,
            needs_view: false,
            stale: Vec::new(),
            has_room_changed: false,
            news: Vec::new(),
            after_view: Vec::new(),
            answers: Vec::new(),
            effects: Effects::default(),
        }
    }

    pub(super) fn room_changed(&mut self) {
        self.needs_view = true;
        self.has_room_changed = true;
    }

    pub(super) fn announce(&mut self, news: News) {
        self.news.push(news.into());
        self.room_changed();
    }

    pub(super) fn send(&mut self, to: ConnectionId, message: ServerMessage) {
        self.after_view.push(Output::Message(to, message));
    }

    pub(super) fn answer(&mut self, asker: Asker, result: Result<Reply, Refusal>) {
        let answer = ServerMessage::Answer { id: asker.id, result };
        self.answers.push(Output::Message(asker.connection, answer));
    }

    pub(super) fn close(&mut self, connection: ConnectionId, why: Refusal) {
        self.effects.output.push(Output::Close(connection, why));
    }

    pub(super) fn tell_lobby(&mut self, update: LobbyUpdate) {
        self.effects.lobby.push(update);
    }

    /// `make` is called only if there is a store.
    pub(super) fn store(&mut self, make: impl FnOnce() -> Option<Change>) {
        if self.is_stored
            && let Some(change) = make()
        {
            self.effects.changes.push(change);
        }
    }
}
