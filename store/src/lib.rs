//! The data folder of hangmind. No other crate opens it, and every way in starts from a [`DataFolder`].
//!
//! | Module | Job |
//! |---|---|
//! | `folder` | the handle, and the marks of a running server and a daily game |
//! | `settings` | the settings file, and its earlier versions |
//! | `secret`, `tokens`, `seats` | what gets a seat back, and the ssh host key |
//! | `database`, `drive` | opening the SQLite database safely wherever it is |
//! | `migrate`, `older` | its schema, and bringing an earlier release's data up to date |
//! | `store`, `journal`, `changes` | a server's hold on the database, and what its rooms hand over |
//! | `moves`, `writer` | the file that takes a move at once, and the commits that follow |
//! | `rooms`, `room_names` | unfinished matches, and the names of the people in their rooms |
//! | `history`, `scores`, `unfiled` | finished matches, their tables, and those that are in no class |
//! | `gradebook`, `stakes` | the records of a class, changes to it, and what a change would destroy |
//! | `classes`, `pupils` | the one place where a pupil is named |
//! | `lessons`, `marks`, `corrections` | who sat where, how they did, and what the teacher put right |
//! | `practice` | each learner's sittings and tries |
//! | `erasure`, `forget`, `scrub` | erasing a pupil, a lesson or a class: its rows, what was typed, and the old bytes |
//! | `lists`, `drafts` | the lists under My words, and what is being typed for them |
//! | `lease` | which process holds what |
//! | `files` | replacing a file whole or not at all |
//! | `trouble` | what can go wrong |
//!
//! Several processes share one folder. Only one of them may be its network server. Nothing here is
//! worded for people: callers get data and typed errors.

mod changes;
mod classes;
mod corrections;
mod database;
mod drafts;
mod drive;
mod erasure;
mod files;
mod folder;
mod forget;
mod gradebook;
mod history;
mod journal;
mod lease;
mod lessons;
mod lists;
mod marks;
mod migrate;
mod moves;
mod older;
mod practice;
mod pupils;
mod room_names;
mod rooms;
mod scores;
mod scrub;
mod seats;
mod secret;
mod settings;
mod stakes;
mod store;
mod tokens;
mod trouble;
mod unfiled;
mod writer;

use std::time::Duration;

pub use self::changes::Change;
pub use self::database::Database;
pub use self::files::write_atomically;
pub use self::folder::{DataFolder, RunningMark};
pub use self::history::Finished;
pub use self::journal::Journal;
pub use self::lease::Lease;
pub use self::practice::{Learner, Practised, Recalled};
pub use self::room_names::Person;
pub use self::rooms::StoredRoom;
pub use self::scores::{Career, PastMatch};
pub use self::seats::SeatNote;
pub use self::settings::{Section, SettingsError, SettingsFile};
pub use self::store::{Doors, Store};
pub use self::tokens::{SeatName, Tokens};
pub use self::trouble::{FileError, Notice, StoreError};

/// How long an unfinished match is kept after it was last played.
pub const EXPIRY: Duration = Duration::from_secs(14 * 24 * 60 * 60);
