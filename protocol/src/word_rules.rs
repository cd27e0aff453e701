//! How a room's word list is dealt and spelled, whichever game plays it.

use serde::{Deserialize, Serialize};

use crate::keyword::keywords;

/// The letters to guess from, unless a room or a board names others.
pub const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The part of the [`Settings`](crate::Settings) that bears on the word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordRules {
    /// Which words are dealt.
    pub level: Level,
    /// In which order.
    pub order: WordOrder,
    /// Whether a letter with an accent is another letter.
    pub accents: Accents,
    /// The language whose own letters are kept apart.
    pub alphabet: Option<AlphabetCode>,
    /// A dealt word's clue shows from the start. A setter's clue always does.
    pub clues: bool,
}

impl Default for WordRules {
    fn default() -> Self {
        Self {
            level: Level::Any,
            order: WordOrder::Shuffled,
            accents: Accents::Ignore,
            alphabet: None,
            clues: false,
        }
    }
}

/// Which words of a list one game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealt {
    /// The words and phrases of a level.
    Any(Level),
    /// Those of them that have a clue.
    Clued(Level),
    /// Single words. Of a built-in list, no plural or conjugated one.
    Single {
        /// The fewest letters.
        shortest: u8,
        /// The most.
        longest: u8,
    },
}

keywords! {
    /// Which words of a list are dealt.
    Level {
        /// All of them.
        Any = "any",
        /// Six letters or fewer.
        Easy = "easy",
        /// Seven letters or more.
        Hard = "hard",
    }
}

impl Level {
    /// Whether a word of so many `letters` belongs to this level.
    pub fn admits(self, letters: usize) -> bool {
        match self {
            Self::Any => true,
            Self::Easy => letters <= 6,
            Self::Hard => letters >= 7,
        }
    }
}

keywords! {
    /// The order in which a list's words are dealt.
    WordOrder {
        /// At random, and none twice until all have been.
        Shuffled = "shuffled",
        /// As they stand in the list.
        Listed = "listed",
    }
}

keywords! {
    /// Whether É is E.
    Accents {
        /// It is, and a whole word needs only its letters.
        Ignore = "ignore",
        /// It is not, and a whole word also needs its hyphens, apostrophes and spaces.
        Count = "count",
    }
}

/// Names an alphabet by its language, such as `es`. Which ones exist is for the `words` crate to say.
/// It is sent as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct AlphabetCode([u8; 2]);

impl AlphabetCode {
    /// `None` unless `code` is two small letters.
    pub fn new(code: &str) -> Option<Self> {
        let letters: [u8; 2] = code.as_bytes().try_into().ok()?;
        letters.iter().all(u8::is_ascii_lowercase).then_some(Self(letters))
    }

    /// Its two letters.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl From<AlphabetCode> for String {
    fn from(code: AlphabetCode) -> Self {
        code.as_str().into()
    }
}

impl TryFrom<String> for AlphabetCode {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::new(&code).ok_or("an alphabet's code is two small letters")
    }
}
