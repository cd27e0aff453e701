//! A room's password, and the tries at it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use hangmind_protocol::{Hidden, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::time::Instant;

/// Wrong tries from one address in one [`WINDOW`]. A whole class may mistype once.
const TRIES: u32 = 60;
const WINDOW: Duration = Duration::from_secs(60);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Password {
    salt: u64,
    hash: [u8; 32],
    #[serde(skip)]
    wrong: HashMap<IpAddr, (Instant, u32)>,
}

impl Password {
    /// An empty password is none.
    pub(super) fn new(typed: &Hidden) -> Option<Self> {
        let salt = rand::random();
        (!typed.expose().is_empty()).then(|| Self {
            salt,
            hash: hash(salt, typed),
            wrong: HashMap::new(),
        })
    }

    pub(super) fn check(
        &mut self,
        typed: Option<&Hidden>,
        from: IpAddr,
        now: Instant,
    ) -> Result<(), Refusal> {
        let typed = typed.ok_or(Refusal::PasswordNeeded)?;
        self.wrong.retain(|_, (first, _)| now < *first + WINDOW);
        if self.wrong.get(&from).is_some_and(|&(_, count)| count >= TRIES) {
            return Err(Refusal::TooManyPasswords);
        }
        if hash(self.salt, typed) == self.hash {
            return Ok(());
        }
        self.wrong.entry(from).or_insert((now, 0)).1 += 1;
        Err(Refusal::WrongPassword)
    }
}

fn hash(salt: u64, typed: &Hidden) -> [u8; 32] {
    Sha256::new().chain_update(salt.to_be_bytes()).chain_update(typed.expose()).finalize().into()
}
