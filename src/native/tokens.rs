//! The tokens that get seats back. Each is derived from one random secret in the data folder, so
//! there is nothing to write at the moment of joining, and nothing to lose in a crash.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hangmind_protocol::{Name, ServerId, Token};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

pub(super) struct Tokens {
    data_dir: Option<PathBuf>,
    given: Mutex<HashMap<(ServerId, String), Given>>,
}

/// A token, with its claim if it outlasts this run.
type Given = (Token, Option<Claim>);

/// A lock that says a running client uses a name on a server.
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Tokens {
    pub(super) fn new(data_dir: Option<PathBuf>) -> Self {
        Self { data_dir, given: Mutex::default() }
    }

    /// A second client under the same name gets another token. It is then told that the name is
    /// taken, where the same token would throw the first out of its seat.
    pub(super) fn token(&self, server: ServerId, name: &Name) -> Token {
        let mut given = self.given.lock();
        let (token, _) =
            given.entry((server, name.to_lowercase())).or_insert_with_key(|(_, name)| {
                let seat = Sha256::new()
                    .chain_update(server.0.to_be_bytes())
                    .chain_update(name)
                    .finalize();
                let lasting = self.data_dir.as_deref().and_then(|folder| {
                    let token = Sha256::new()
                        .chain_update(secret(folder).ok()?)
                        .chain_update(seat)
                        .finalize();
                    Some((
                        Token(token.into()),
                        Some(Claim::take(folder, &format!("seat-{seat:.16x}"))?),
                    ))
                });
                lasting.unwrap_or_else(|| (Token(rand::random()), None))
            });
        *token
    }
}

/// The data folder's secret, made on first use.
pub(crate) fn secret(folder: &Path) -> io::Result<Vec<u8>> {
    private_file(folder, "secret", &rand::random::<[u8; 32]>())
}

/// Reads a file that only its owner may read. If there is none, it is made to hold `first`.
pub(crate) fn private_file(folder: &Path, name: &str, first: &[u8]) -> io::Result<Vec<u8>> {
    let path = folder.join(name);
    if !path.exists() {
        fs::create_dir_all(folder)?;
        // A temporary file is private from the start.
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(first)?;
        file.as_file().sync_all()?;
        // If another process got there first, its file is the one.
        let _ = file.persist_noclobber(&path);
    }
    fs::read(path)
}

impl Claim {
    fn take(folder: &Path, name: &str) -> Option<Self> {
        let folder = folder.join("locks");
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join(name);
        let lock = File::create(&path).ok()?;
        lock.try_lock().ok().map(|()| Self { path, _lock: lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
