//! Where a run of the client starts.

use std::sync::Arc;

use hangmind_gradebook::overview::Overview;
use hangmind_protocol::{Hidden, Name, Settings};

use crate::model::class_list::ListPreview;
use crate::model::preview::Preview;
use crate::model::report::Scope;
use crate::{Entrance, Lang, Phrase, Preferences, Recording};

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
    Replay(Arc<dyn Recording>),
    /// Today's word and code, or how they went.
    Daily,
    /// The missed words among these marks, then the new room that plays them.
    Missed(Box<(Scope, Overview, Entrance)>),
    /// A word file that a person should look at, then the new room that it is for.
    Preview(Box<(Preview, Settings, Entrance)>),
    /// A list of pupils that a person should look at before it is imported.
    ClassList(Box<ListPreview>),
}
