//! Which process runs which matches. A lease is a file lock, so it ends with its process however
//! that ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::StoreError;

/// The holder of the matches that are played over the network.
pub(crate) const SERVER: &str = "server";

/// The kind of holder of the matches that are played at one keyboard.
pub(crate) const KEYBOARD: &str = "keyboard";

/// The kind of lease that says a process has moves in the log.
pub(crate) const WRITER: &str = "writer";

/// Held while the database is locked for longer than a move should wait.
pub(crate) const REWRITING: &str = "rewriting";

const LOCKS: &str = "locks";

/// [`Lease::has_ended`] holds a lock for an instant, and must not be taken for a server.
const SECOND_LOOK: Duration = Duration::from_millis(50);

/// Something in a data folder that is this process's alone, for as long as this lives.
pub struct Lease {
    holder: String,
    path: PathBuf,
    _lock: File,
}

/// A holder that no other process has.
pub(crate) fn unique(kind: &str) -> String {
    format!("{kind}-{:016x}", rand::random::<u64>())
}

pub(crate) fn holders(folder: &Path, kind: &str) -> impl Iterator<Item = String> {
    let files = fs::read_dir(folder.join(LOCKS)).into_iter().flatten().flatten();
    let names = files.filter_map(|file| file.file_name().into_string().ok());
    names.filter(move |name| name.starts_with(kind))
}

impl Lease {
    pub(crate) fn holder(&self) -> &str {
        &self.holder
    }

    pub(crate) fn wait_for(folder: &Path, holder: &str) -> Result<Self, StoreError> {
        match Self::take(folder, holder) {
            Err(StoreError::InUse) => {
                std::thread::sleep(SECOND_LOOK);
                Self::take(folder, holder)
            }
            taken => taken,
        }
    }

    /// Removes the files of the holders of `kind` that were killed, and says whether there were any.
    pub(crate) fn clear_killed(folder: &Path, kind: &str) -> bool {
        holders(folder, kind).filter(|holder| Self::has_ended(folder, holder)).count() > 0
    }

    /// Whether any holder but `ours` is running.
    pub(crate) fn is_any_held(folder: &Path, ours: Option<&str>) -> bool {
        let all = [SERVER, KEYBOARD, WRITER].into_iter().flat_map(|kind| holders(folder, kind));
        all.filter(|holder| ours != Some(holder)).any(|holder| Self::is_held(folder, &holder))
    }

    /// Taking the lease to find out would remove its file, which says that its holder was killed.
    pub(crate) fn is_held(folder: &Path, holder: &str) -> bool {
        let is_locked = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        File::open(folder.join(LOCKS).join(holder)).is_ok_and(is_locked)
    }

    /// Whether the process that was `holder` is gone.
    pub(crate) fn has_ended(folder: &Path, holder: &str) -> bool {
        let plain = holder.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        plain && Self::take(folder, holder).is_ok()
    }

    /// Fails with [`StoreError::InUse`] if it is taken. `holder` must be fit for a file's name.
    pub(crate) fn take(folder: &Path, holder: &str) -> Result<Self, StoreError> {
        let folder = folder.join(LOCKS);
        fs::create_dir_all(&folder)?;
        let path = folder.join(holder);
        let lock = File::options().create(true).write(true).truncate(false).open(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { holder: holder.into(), path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // Removing the server's file would let two servers lock two files of that name.
        if self.holder != SERVER {
            let _ = fs::remove_file(&self.path);
        }
    }
}
