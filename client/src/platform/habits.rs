//! The player's choices that came after the [`Preferences`](crate::Preferences).

use serde::{Deserialize, Serialize};

use crate::model::together::Party;

/// These are stored, so a field is never renamed or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    /// Whether the full screen takes clicks.
    pub mouse: bool,
    /// Whether to play in line mode, worded for a screen reader.
    pub speech: bool,
    /// Who last played together.
    pub party: Party,
}

impl Default for Habits {
    fn default() -> Self {
        Self { mouse: true, speech: false, party: Party::default() }
    }
}
