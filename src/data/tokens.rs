//! The tokens that get seats back. Each is derived from one random secret in the data folder, so
//! there is nothing to write at the moment of joining, and nothing to lose in a crash.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use hangmind_protocol::{Name, ServerId, Token};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::secret::secret;

pub(crate) struct Tokens {
    data_dir: Option<PathBuf>,
    given: Mutex<HashMap<SeatName, Given>>,
}

/// A name on a server, in a form that can be part of a file's name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SeatName([u8; 32]);

struct Given {
    token: Token,
    /// Whether a later run gets the same one.
    lasting: bool,
    _claim: Option<Claim>,
}

/// A lock that says a running client uses a name on a server.
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl SeatName {
    pub(crate) fn new(server: ServerId, name: &Name) -> Self {
        let hash = Sha256::new().chain_update(server.0.to_be_bytes());
        Self(hash.chain_update(name.to_lowercase()).finalize().into())
    }

    pub(crate) fn key(self) -> i64 {
        i64::from_be_bytes(std::array::from_fn(|index| self.0[index]))
    }

    pub(crate) fn file(self) -> String {
        format!("seat-{:016x}", self.key())
    }
}

impl Tokens {
    pub(crate) fn new(data_dir: Option<PathBuf>) -> Self {
        Self { data_dir, given: Mutex::default() }
    }

    /// A second client under the same name gets another token. It is then told that the name is
    /// taken, where the same token would throw the first out of its seat. `warn` hears why the secret
    /// cannot be kept.
    pub(crate) fn token(&self, seat: SeatName, warn: impl FnOnce(&Path, io::Error)) -> Token {
        let lasting = |folder: &Path| {
            let secret = secret(folder).map_err(|error| warn(folder, error)).ok()?;
            let token = Sha256::new().chain_update(secret).chain_update(seat.0).finalize();
            let _claim = match Claim::take(folder, seat) {
                Err(TryLockError::WouldBlock) => return None,
                claim => claim.ok(),
            };
            Some(Given { token: Token(token.into()), lasting: true, _claim })
        };
        let passing = || Given { token: Token(rand::random()), lasting: false, _claim: None };
        let give = || self.data_dir.as_deref().and_then(lasting).unwrap_or_else(passing);
        self.given.lock().entry(seat).or_insert_with(give).token
    }

    pub(crate) fn is_lasting(&self, seat: SeatName) -> bool {
        self.given.lock().get(&seat).is_some_and(|given| given.lasting)
    }

    /// Whether a client in another window is using it.
    pub(crate) fn is_used_elsewhere(&self, seat: SeatName) -> bool {
        let claim = self.data_dir.as_deref().map(|folder| Claim::take(folder, seat));
        matches!(claim, Some(Err(TryLockError::WouldBlock))) && !self.is_lasting(seat)
    }
}

impl Claim {
    fn take(folder: &Path, seat: SeatName) -> Result<Self, TryLockError> {
        let folder = folder.join("locks");
        fs::create_dir_all(&folder).map_err(TryLockError::Error)?;
        let path = folder.join(seat.file());
        let lock = File::create(&path).map_err(TryLockError::Error)?;
        lock.try_lock().map(|()| Self { path, _lock: lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
