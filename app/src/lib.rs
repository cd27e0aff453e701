//! All that a person can see and do in hangmind. A front end only reads input and draws.
//!
//! | Module | Job |
//! |---|---|
//! | [`pages`] | everything outside a room: the first screen, lists and forms |
//! | [`effect`] | what pages and rooms ask of the world, and the one place that does it |
//! | [`model`] | what a room means for this keyboard |
//! | `dictation` | what a device's voice is to say, in a page or a room |
//! | [`games`] | each game's words, and its part in that model |
//! | [`session`] | one visit to a room: hello, heartbeats and reconnecting |
//! | [`rule`] | the rules as people choose them |
//! | [`text`] | facts put into words |
//! | `platform` | what the app and the program around it give each other |
//! | `i18n` | the languages, and their catalogues |

mod dictation;
pub mod effect;
pub mod games;
mod i18n;
pub mod model;
pub mod pages;
mod platform;
pub mod rule;
pub mod session;
pub mod text;

pub use self::dictation::{Dictation, Saying};
pub use hangmind_gradebook::practice::PracticeRecords;
pub use hangmind_gradebook::{Change, LocalTime, Period, Records, Stakes};
pub use hangmind_words::own::ListId;
pub use i18n::{Lang, Phrase};
pub use platform::access::{Access, FrontEnd};
pub use platform::computer::{
    Computer, History, PastMatch, Player, RawWords, Unfinished, UnfinishedKey,
};
pub use platform::gradebook::{Gradebook, Plan};
pub use platform::launch::{Launch, Start};
pub use platform::lists::{ListRef, Lists};
pub use platform::machine::{Link, Machine, Nearby, Stream};
pub use platform::place::{Door, Entrance, Invitation, Place};
pub use platform::preferences::{Preferences, Theme};
pub use platform::recording::Recording;
pub use platform::{nearby, path};
pub use rule::preset::Preset;
pub use session::{Outdated, RoomList, has_room, list_rooms};
