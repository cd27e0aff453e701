//! The class that a lesson is for.

use serde::{Deserialize, Serialize};

use crate::{Name, Refusal, limits};

/// A class, as a room knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Such as `5B`.
    pub name: Name,
    /// The names that pupils pick from. With none, they type their own.
    pub pupils: Vec<Name>,
}

impl Class {
    /// Whether a room can take it.
    pub fn check(&self) -> Result<(), Refusal> {
        match self.pupils.len() <= limits::PUPILS {
            true => Ok(()),
            false => Err(Refusal::TooManyPupils { max: limits::PUPILS as u32 }),
        }
    }

    /// How the list spells `name`, if it has it.
    pub fn listed(&self, name: &Name) -> Option<&Name> {
        let plain = name.plain();
        self.pupils.iter().find(|pupil| pupil.plain() == plain)
    }
}
