//! The SQLite database in the data folder: unfinished matches, and the history.
//!
//! | Module | Job |
//! |---|---|
//! | `database` | opening it safely, and its schema |
//! | `lease` | which process runs which matches |
//! | `rooms`, `journal` | unfinished matches, and committing their moves in batches |
//! | `history` | finished matches |
//!
//! Several processes share one database. Only one of them may be its network server.

mod database;
mod history;
mod journal;
mod lease;
mod rooms;

use std::path::Path;
use std::time::Duration;

use hangmind_protocol::ServerId;

pub use self::database::Database;
pub(crate) use self::history::Finished;
pub use self::history::{Career, PastMatch};
pub(crate) use self::journal::Journal;
use self::lease::Lease;
pub(crate) use self::rooms::Change;
pub use self::rooms::Kept;

/// How long an unfinished match is kept after it was last played.
pub const EXPIRY: Duration = Duration::from_secs(14 * 24 * 60 * 60);

/// Why the store cannot be used. The data that it has is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Another server holds the folder.
    #[error("another server is using this data folder")]
    InUse,
    /// A later version of hangmind wrote it.
    #[error("the database is from a newer version")]
    Newer,
    /// It is damaged, or is not hangmind's.
    #[error("the database is damaged")]
    Damaged,
    /// There is no space left.
    #[error("the disk is full")]
    DiskFull,
    /// The folder or the file cannot be written.
    #[error("the data folder cannot be written")]
    ReadOnly,
    /// Anything else, in the words of SQLite or of the system.
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::Damaged,
            Some(DiskFull) => Self::DiskFull,
            Some(ReadOnly | CannotOpen | PermissionDenied) => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem | NotADirectory | AlreadyExists => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// A database that one [`Server`](crate::Server) writes its matches to.
pub struct Store {
    database: Database,
    lease: Lease,
    server_id: Option<ServerId>,
    kept: Vec<Kept>,
    warn: Box<dyn Fn(StoreError) + Send>,
}

impl Store {
    /// For the one network server of `folder`, which gets its identity and its matches back.
    /// `warn` hears when writing starts to fail, and of each match that cannot be read.
    pub fn for_server(
        folder: &Path,
        warn: impl Fn(StoreError) + Send + 'static,
    ) -> Result<Self, StoreError> {
        let database = Database::open(folder)?;
        let lease = Lease::for_server(folder)?;
        let server_id = Some(database.server_id()?);
        let kept = database.kept(|holder| holder == lease::SERVER, &warn)?;
        database.tidy();
        Ok(Self { database, lease, server_id, kept, warn: Box::new(warn) })
    }

    /// For a server that has no port. Any number of them can share `folder`.
    pub fn for_keyboard(
        folder: &Path,
        warn: impl Fn(StoreError) + Send + 'static,
    ) -> Result<Self, StoreError> {
        let database = Database::open(folder)?;
        let lease = Lease::for_keyboard(folder)?;
        database.tidy();
        Ok(Self { database, lease, server_id: None, kept: Vec::new(), warn: Box::new(warn) })
    }

    /// The matches that the server will bring back, the latest last.
    pub fn kept(&self) -> &[Kept] {
        &self.kept
    }

    pub(crate) fn server_id(&self) -> Option<ServerId> {
        self.server_id
    }

    pub(crate) fn take_rooms(&mut self) -> Vec<Kept> {
        std::mem::take(&mut self.kept)
    }
}
