//! Before a room and after it: a guest's door, and the host's desk.

use hangmind_client::{self as client, Entrance, History, LastForm, Phrase, Place, Unfinished};
use hangmind_protocol::{Hidden, Name, Refusal, RoomCode};

use super::Setup;

pub(crate) enum Outside {
    Door(Door),
    Desk(Box<Desk>),
}

/// A guest's way into one room.
pub(crate) struct Door {
    pub(crate) room: RoomCode,
    pub(crate) projector: bool,
    /// The name last tried.
    pub(crate) name: Option<Name>,
    /// Until the room has answered, there is nothing to show.
    pub(crate) answered: bool,
    pub(crate) exists: bool,
    pub(crate) wants_password: bool,
    pub(crate) is_full: bool,
}

/// Where the host opens a room, or goes on with one.
pub(crate) struct Desk {
    pub(crate) name: Name,
    pub(crate) only_watch: bool,
    pub(crate) setup: Setup,
    /// The room that the host walked out of, which goes on without them, and the way back.
    pub(crate) left: Option<(RoomCode, Entrance)>,
    entered: Option<Entrance>,
    pub(crate) unfinished: Vec<Unfinished>,
    pub(crate) history: Result<History, Phrase>,
}

impl Door {
    pub(super) fn new(room: RoomCode, projector: bool) -> Self {
        let (answered, exists, wants_password, is_full) = (false, true, false, false);
        Self { room, projector, name: None, answered, exists, wants_password, is_full }
    }

    pub(super) fn entrance(
        &self,
        names: Vec<Name>,
        password: Option<String>,
        watch: bool,
    ) -> Entrance {
        let password = password.filter(|typed| !typed.is_empty()).map(Hidden::new);
        let door = client::Door::Join { room: Some(self.room), password };
        Entrance { place: Place::Here, door, names, spectator: watch || self.projector }
    }

    /// With no name, a player gets in only if a place is kept, and otherwise learns what it takes.
    pub(super) fn knock(&self) -> Entrance {
        self.entrance(Vec::new(), None, false)
    }

    /// Whether `refusal` is worth a sentence, and is not just the door asking.
    pub(super) fn hear(&mut self, refusal: &Refusal) -> bool {
        self.exists = !matches!(refusal, Refusal::UnknownRoom { .. } | Refusal::RoomClosed);
        self.wants_password |= *refusal == Refusal::PasswordNeeded;
        self.is_full = matches!(refusal, Refusal::RoomFull { .. });
        match refusal {
            Refusal::PasswordNeeded => self.answered,
            refusal => *refusal != Refusal::NameNeeded,
        }
    }
}

impl Desk {
    pub(super) fn new(name: Name, last: Option<LastForm>) -> Self {
        let (left, entered, unfinished, history) = (None, None, Vec::new(), Ok(History::default()));
        let only_watch = last.as_ref().is_some_and(|last| last.only_watch);
        let setup = last.as_ref().map_or_else(Setup::new, Setup::recall);
        Self { name, only_watch, setup, left, entered, unfinished, history }
    }

    /// Keeps only who enters, since a new room's door holds its whole word list.
    pub(super) fn note_entering(&mut self, entrance: &Entrance) {
        let (place, names) = (entrance.place.clone(), entrance.names.clone());
        let door = client::Door::Join { room: None, password: None };
        self.entered = Some(Entrance { place, door, names, spectator: entrance.spectator });
    }

    pub(super) fn note_leaving(&mut self, room: RoomCode) {
        let door = client::Door::Join { room: Some(room), password: None };
        self.left = self.entered.take().map(|entered| (room, Entrance { door, ..entered }));
    }
}
