//! hangmind as its players meet it: on a full screen, or line by line.
//!
//! | Module | Job |
//! |---|---|
//! | `machine` | what the client asks of the program around it |
//! | `launch`, `preferences` | where it starts, and what it remembers |
//! | `session` | one stay in a room: hello, heartbeats and reconnecting |
//! | `nearby` | waiting for every server on the LAN to answer |
//! | `path` | a file's path, as it is typed or dropped on a terminal |
//! | `line` | line mode |
//! | [`rule`] | each rule, described once |
//! | `screen`, `terminal` | the full screen, over any stream or on the process's own terminal |
//! | `i18n`, [`text`] | the languages, and facts put into words |

mod i18n;
mod launch;
mod line;
mod machine;
mod nearby;
mod path;
mod preferences;
pub mod rule;
mod screen;
mod session;
mod terminal;
pub mod text;

pub use i18n::{Lang, Phrase};
pub use launch::{Door, Entrance, Launch, Start};
pub use line::{Typist, history_lines, read_lines, run_lines};
pub use machine::{
    History, Link, Machine, Nearby, PastMatch, Place, Player, Replay, Stream, Unfinished, WordFile,
};
pub use preferences::{Preferences, Theme};
pub use rule::preset::Preset;
pub use screen::{Colors, Console, run_screen};
pub use session::list_rooms;
pub use terminal::run_terminal;
