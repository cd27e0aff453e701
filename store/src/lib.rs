//! The data folder of hangmind. No other crate opens it, and every way in starts from a [`DataFolder`].
//!
//! | Module | Job |
//! |---|---|
//! | `folder` | the handle, and the marks of a running server and a daily game |
//! | `settings` | the settings file, and its earlier versions |
//! | `secret`, `tokens`, `seats` | what gets a seat back, and the ssh host key |
//! | `database`, `drive` | opening the SQLite database safely wherever it is |
//! | `migrate`, `older` | its schema, and bringing an earlier release's data up to date |
//! | `store`, `rooms`, `journal` | a server's unfinished matches, and committing their moves in batches |
//! | `history` | finished matches |
//! | `gradebook` | the records of a class, and changes to it |
//! | `classes`,  `marks`, `forget` | classes, their lessons, and taking a pupil out of them |
//! | `lists`, `drafts` | the lists under My words, and what is being typed for them |
//! | `lease` | which process holds what |
//! | `files` | replacing a file whole or not at all |
//! | `trouble` | what can go wrong |
//!
//! Several processes share one folder. Only one of them may be its network server. Nothing here is
//! worded for people: callers get data and typed errors.

mod classes;
mod database;
mod drafts;
mod drive;
mod files;
mod folder;
mod forget;
mod gradebook;
mod history;
mod journal;
mod lease;
mod lists;
mod marks;
mod migrate;
mod older;
mod rooms;
mod seats;
mod secret;
mod settings;
mod store;
mod tokens;
mod trouble;

use std::time::Duration;

pub use self::database::Database;
pub use self::files::write_atomically;
pub use self::folder::{DataFolder, RunningMark};
pub use self::history::{Career, Finished, PastMatch};
pub use self::journal::Journal;
pub use self::lease::Lease;
pub use self::rooms::{Change, StoredRoom};
pub use self::seats::SeatNote;
pub use self::settings::{Section, SettingsError, SettingsFile};
pub use self::store::{Doors, Store};
pub use self::tokens::{SeatName, Tokens};
pub use self::trouble::{FileError, Notice, StoreError};

/// How long an unfinished match is kept after it was last played.
pub const EXPIRY: Duration = Duration::from_secs(14 * 24 * 60 * 60);
