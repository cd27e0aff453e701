//! A room's password, and the tries at it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use hangmind_protocol::{Hidden, Refusal};
use serde::{Deserialize, Serialize};

use super::digest::Digest;

/// Wrong tries from one address in one [`WINDOW`]. A whole class may mistype once.
const TRIES: u32 = 60;
const WINDOW: Duration = Duration::from_secs(60);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Password {
    salt: String,
    hash: Digest,
    /// For each address, when it first got it wrong, and how often since.
    #[serde(skip)]
    wrong: HashMap<IpAddr, (Instant, u32)>,
}

impl Password {
    /// An empty password is none.
    pub(super) fn new(typed: &Hidden, salt: u64) -> Option<Self> {
        if typed.expose().is_empty() {
            return None;
        }
        let salt = format!("{salt:016x}");
        Some(Self { hash: hash(&salt, typed), salt, wrong: HashMap::new() })
    }

    pub(super) fn is(&self, typed: &Hidden) -> bool {
        hash(&self.salt, typed) == self.hash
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
        if self.is(typed) {
            return Ok(());
        }
        let (_, count) = self.wrong.entry(from).or_insert((now, 0));
        *count += 1;
        Err(Refusal::WrongPassword)
    }
}

fn hash(salt: &str, typed: &Hidden) -> Digest {
    Digest::of(&[salt.as_bytes(), typed.expose().as_bytes()])
}
