//! hangmind as its players meet it: on a full screen, or line by line.
//!
//! | Module | Job |
//! |---|---|
//! | `machine` | what the client asks of the program around it |
//! | `launch`, `preferences` | where it starts, and what it remembers |
//! | `session` | one stay in a room: hello, heartbeats and reconnecting |
//! | `lang`, `text` | English and French |

mod lang;
mod launch;
mod machine;
mod preferences;
mod session;
pub mod text;

pub use lang::{Lang, Phrase};
pub use launch::{Door, Entrance, Launch, Start};
pub use machine::{
    History, Link, Machine, Nearby, PastMatch, Place, Player, Replay, Stream, Unfinished, WordFile,
};
pub use preferences::{Preferences, Theme};
pub use session::list_rooms;
