//! hangmind as its players meet it: on a full screen, or line by line.
//!
//! | Module | Job |
//! |---|---|
//! | `screen`, `terminal` | the full screen, over any stream or on the process's own terminal |
//! | `line` | line mode |
//! | `model` | what a room means for this keyboard; both of the above only read input and draw |
//! | `session` | one stay in a room: hello, heartbeats and reconnecting |
//! | [`rule`] | each rule, described once |
//! | [`text`] | facts put into words |
//! | `platform` | what the client and the program around it give each other |
//! | `i18n` | the languages, and their catalogues |
//!
//! What is hidden from these docs is for hangmind's own crates alone, and may change in any version.

mod i18n;
mod line;
#[doc(hidden)]
pub mod model;
mod platform;
pub mod rule;
mod screen;
#[doc(hidden)]
pub mod session;
mod terminal;
pub mod text;

pub use i18n::{Lang, Phrase};
#[doc(hidden)]
pub use line::bests_lines;
pub use line::{Typist, history_lines, read_lines, run_lines};
pub use platform::launch::{Launch, Start};
pub use platform::machine::{
    History, Link, Machine, Nearby, PastMatch, Player, Replay, Stream, Unfinished, WordFile,
};
#[doc(hidden)]
pub use platform::markbook::{Change, Markbook, Period, Plan, Records};
pub use platform::place::{Door, Entrance, Place};
pub use platform::preferences::{Preferences, Theme};
#[doc(hidden)]
pub use platform::{
    habits::Habits, machine::LastForm, machine::RawWords, place::Invitation, recording::Recording,
};
pub use rule::preset::Preset;
pub use screen::{Colors, Console, run_screen};
pub use session::list_rooms;
pub use terminal::run_terminal;
