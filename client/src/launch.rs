//! Where a run of the client starts.

use hangmind_protocol::{Hidden, Name, NewRoom, RoomCode};

use crate::{Lang, Phrase, Place, Preferences, Replay};

/// Everything that the command line decided.
pub struct Launch {
    /// The first screen.
    pub start: Start,
    /// The language, from a flag, the preferences or the system.
    pub lang: Lang,
    /// The name to offer in the menu, from a flag, the preferences or the system.
    pub name: Name,
    /// The stored preferences, with the flags of this run applied.
    pub preferences: Preferences,
    /// Shown once at the start, such as the summary of a word file.
    pub notices: Vec<Phrase>,
}

/// The first screen. After any but the menu, leaving the room ends the run.
pub enum Start {
    /// The menu.
    Menu,
    /// The servers nearby, and their rooms.
    Browse {
        /// Everyone at this keyboard.
        names: Vec<Name>,
        /// Whether to watch.
        spectator: bool,
        /// If the room has one.
        password: Option<Hidden>,
    },
    /// A room.
    Enter(Entrance),
    /// A saved match, step by step.
    Replay(Replay),
}

/// A way into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrance {
    /// Which server.
    pub place: Place,
    /// Which room.
    pub door: Door,
    /// Everyone at this keyboard. A projector has no name.
    pub names: Vec<Name>,
    /// Whether to stay without a seat.
    pub spectator: bool,
}

/// Which room of a server to enter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Door {
    /// A new one.
    Create(Box<NewRoom>),
    /// One that exists.
    Join {
        /// `None` is the room that keeps a seat for us, or else the only open one.
        room: Option<RoomCode>,
        /// If the room has one.
        password: Option<Hidden>,
    },
}
