//! The handle to a data folder, and the small things that are kept there.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use hangmind_protocol::Name;
use sha2::{Digest, Sha256};

use crate::StoreError;
use crate::drive::Drive;
use crate::lease::{self, Lease};

pub(crate) const DATABASE: &str = "hangmind.db";
/// SQLite's write-ahead log.
pub(crate) const LOG: &str = "hangmind.db-wal";
/// This file is there from a server's start to its clean stop.
const RUNNING: &str = "running";

/// Where one user's data is. The folder is made when something is first stored in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFolder(PathBuf);

/// Says that a server is running, until it is [cleared](Self::clear).
pub struct RunningMark {
    path: PathBuf,
    /// Whether the server before this one never cleared its own.
    pub follows_crash: bool,
}

impl DataFolder {
    /// The one at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The one that the environment or the platform gives; `None` without a home folder.
    pub fn usual() -> Option<Self> {
        match env::var_os("HANGMIND_DATA_DIR") {
            Some(path) if !path.is_empty() => Some(Self::new(path)),
            _ => Some(Self(choose_native_strategy().ok()?.data_dir().join("hangmind"))),
        }
    }

    /// For messages.
    pub fn display(&self) -> std::path::Display<'_> {
        self.0.display()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Makes the folder if need be. Only its owner may enter, since it holds the secrets of
    /// running matches.
    pub(crate) fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)
    }

    /// Whether it is on a network drive whose locks other machines do not see. A database there
    /// can be read, and writing to it fails with [`StoreError::ReadOnly`].
    pub fn is_shared_without_locks(&self) -> bool {
        Drive::of(&self.0) == Drive::NetworkWithoutLocks
    }

    /// A number that changes when any process stores a match here, or lets one go. It is far
    /// cheaper than opening the database.
    pub fn revision(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for file in [DATABASE, LOG] {
            let metadata = self.0.join(file).metadata().ok();
            metadata.map(|it| (it.len(), it.modified().ok())).hash(&mut hasher);
        }
        BTreeSet::from_iter(lease::holders(&self.0, lease::KEYBOARD)).hash(&mut hasher);
        hasher.finish()
    }

    /// For a network server that has opened its [`Store`](crate::Store).
    pub fn mark_running(&self) -> RunningMark {
        let path = self.0.join(RUNNING);
        let created = fs::File::create_new(&path);
        let follows_crash = created.is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
        RunningMark { path, follows_crash }
    }

    /// Keeps the game that `name` plays on `day` from every other window. Fails with
    /// [`StoreError::InUse`] if one has it.
    pub fn claim_daily(&self, day: u32, name: &Name) -> Result<Lease, StoreError> {
        // Not every name can be part of a file's.
        let hash = Sha256::digest(name.to_lowercase());
        let whose = u64::from_be_bytes(std::array::from_fn(|index| hash[index]));
        Lease::take(&self.0, &format!("daily-{day}-{whose:016x}"))
    }

    /// Where a file is that the settings name. A relative `path` starts here.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.0.join(path)
    }
}

impl RunningMark {
    /// For a server that stops as it should.
    pub fn clear(self) {
        let _ = fs::remove_file(self.path);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::MetadataExt;

    use super::*;
    use crate::{Section, SettingsFile};

    #[test]
    fn the_folder_is_private_whatever_is_stored_in_it_first() {
        let first_writes: [fn(&DataFolder) -> bool; 3] = [
            |folder| folder.secret().is_ok(),
            |folder| folder.keep_draft("words", Some("otter")).is_ok(),
            |folder| {
                let file = SettingsFile::<toml::Table>::new(folder, |_| true);
                file.set_section(Section::Lesson, true).is_ok()
            },
        ];
        for write in first_writes {
            let parent = tempfile::tempdir().unwrap();
            let folder = DataFolder::new(parent.path().join("data"));
            assert!(write(&folder));
            assert_eq!(folder.path().metadata().unwrap().mode() & 0o077, 0);
        }
    }
}
