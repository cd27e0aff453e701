//! What can go wrong with the store.

use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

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
    /// A change is about a pupil or a lesson that has changed since it was read.
    #[error("the class has changed")]
    Outdated,
    /// Unlike the others, this comes after something was erased: its old bytes stay until the next
    /// start, for this reason.
    #[error("old pages are left: {0}")]
    Unscrubbed(Box<Self>),
    /// Anything else, in the words of SQLite or of the system.
    #[error("{0}")]
    Other(String),
}

/// A file of the data folder could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {error}", path.display())]
pub struct FileError {
    /// Which.
    pub path: PathBuf,
    /// Why.
    pub error: std::io::Error,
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

impl StoreError {
    /// Whether trying again later can help.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::DiskFull | Self::Other(_))
    }

    /// SQLite reports a full disk in several ways, some of them like a folder that cannot be
    /// written. Writing a file of our own tells which it is.
    pub(crate) fn diagnosed(self, folder: &Path) -> Self {
        match self {
            Self::ReadOnly | Self::Other(_) => match probe(folder) {
                Err(found @ (Self::DiskFull | Self::ReadOnly)) => found,
                _ => self,
            },
            _ => self,
        }
    }
}

/// Writes a file of our own, which is gone when this returns.
pub(crate) fn probe(folder: &Path) -> Result<(), StoreError> {
    Ok(tempfile::tempfile_in(folder)?.write_all(&[0; 64 << 10])?)
}

/// Something that the people who rely on the store should be told.
#[derive(Debug)]
pub enum Notice {
    /// Writing fails for now. What is played waits in memory, and writing is tried again.
    Delayed(StoreError),
    /// All that was delayed is stored.
    CaughtUp,
    /// Nothing more is stored until the next start.
    Stopped(StoreError),
    /// The store has closed without all that was played.
    Lost,
    /// A match is damaged, and was passed over. It began then, if that can be read.
    Unreadable(Option<Timestamp>),
    /// A process was killed, and the log that held its last moves has gone since.
    LogLost,
    /// An earlier release's database was brought up to date. This file is a copy of it as it was.
    Upgraded(PathBuf),
}
