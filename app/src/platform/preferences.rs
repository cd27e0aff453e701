//! What the client remembers from one run to the next.

use hangmind_protocol::{Keyword, Name, Settings, Text};
use serde::{Deserialize, Serialize};

use crate::games::Picture;
use crate::model::together::{Company, Party};
use crate::{Lang, ListRef};

/// How many addresses are remembered.
const RECENT_SERVERS: usize = 5;

/// The player's choices. These are stored, so a change takes a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The name last played under.
    pub name: Option<Name>,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    /// The colors.
    pub theme: Theme,
    /// Whether pegs suit color-blind players. Only a browser has this, and keeps it itself.
    #[serde(skip)]
    pub color_blind: bool,
    /// Whether to ring and buzz when a turn begins. The same holds.
    #[serde(skip)]
    pub sound: bool,
    /// Whether to draw with ASCII only.
    pub ascii: bool,
    /// Whether to ring when a turn begins.
    pub bell: bool,
    /// Whether the reveal and the podium move.
    pub animations: bool,
    /// Whether the full screen takes clicks.
    pub mouse: bool,
    /// Whether to play in line mode, worded for a screen reader.
    pub speech: bool,
    /// `None` follows the room's rule.
    pub picture: Option<Picture>,
    /// Addresses that were joined, the latest first.
    pub recent_servers: Vec<Text>,
    /// The list last played; `None` follows the language.
    pub list: Option<ListRef>,
    /// The rules last played.
    pub rules: Option<Settings>,
    /// Who last played together.
    pub party: Party,
    /// With whom the last game was played, unless it was hosted.
    pub company: Option<Company>,
    /// Whether the last host only ran the room.
    pub only_watch: bool,
}

impl Preferences {
    /// Puts `address` first among the recent servers.
    pub fn remember_server(&mut self, address: &Text) {
        self.recent_servers.retain(|known| known != address);
        self.recent_servers.insert(0, address.clone());
        self.recent_servers.truncate(RECENT_SERVERS);
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            name: None,
            lang: None,
            theme: Theme::Auto,
            color_blind: false,
            sound: true,
            ascii: false,
            bell: false,
            animations: true,
            mouse: true,
            speech: false,
            picture: None,
            recent_servers: Vec::new(),
            list: None,
            rules: None,
            party: Party::default(),
            company: None,
            only_watch: false,
        }
    }
}

/// The colors of the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Readable whatever the terminal's background.
    Auto,
    /// For a dark background.
    Dark,
    /// For a light background.
    Light,
    /// Hues that stay apart for color-blind players.
    ColorBlind,
    /// No color.
    Mono,
}

impl Keyword for Theme {
    const ALL: &'static [Self] =
        &[Self::Auto, Self::Dark, Self::Light, Self::ColorBlind, Self::Mono];

    fn keyword(self) -> &'static str {
        ["auto", "dark", "light", "color-blind", "mono"][self as usize]
    }
}
