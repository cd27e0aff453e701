//! Hangman's rules, and its board as players see it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::settings::keywords;
use crate::{Refusal, SeatId, Text, limits};

/// The values of [`Rules::misses`].
pub const MISSES: RangeInclusive<u8> = 1..=12;
/// Stands in [`Face::cells`] for a letter that is still hidden.
pub const BLANK: char = '_';
/// The letters to guess from, unless [`Facts`](crate::Facts) name others.
pub const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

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
    /// The drawing that counts the misses.
    Picture {
        /// The gallows grows.
        Gallows = "gallows",
        /// Balloons pop.
        Balloons = "balloons",
    }
}

/// The settings of hangman rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The board is lost on this miss.
    pub misses: u8,
    /// Which words are dealt.
    pub level: Level,
    /// No tries at the whole word.
    pub letters_only: bool,
    /// A dealt word's clue shows from the start. A setter's clue always does.
    pub clues: bool,
    /// The drawing, which is a rule so that a teacher chooses it for the class.
    pub picture: Picture,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            misses: 7,
            level: Level::Any,
            letters_only: false,
            clues: false,
            picture: Picture::Gallows,
        }
    }
}

impl Rules {
    /// Whether these can be played.
    pub fn check(&self) -> Result<(), Refusal> {
        limits::check("misses", self.misses, MISSES)
    }
}

/// What is known of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    /// One character a cell: a capital, [`BLANK`], a hyphen, an apostrophe or a space. In version 1,
    /// all are ASCII.
    pub cells: Text,
    /// The guesses so far, oldest first.
    pub tries: Vec<Try>,
    /// The key of the word's theme, such as `animals`.
    pub theme: Option<Text>,
    /// The clue, once it may be shown.
    pub clue: Option<Text>,
}

impl Face {
    /// How many letters the word has.
    pub fn letters(&self) -> usize {
        self.cells.chars().filter(|&cell| cell == BLANK || cell.is_alphabetic()).count()
    }
}

/// A guess, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// Who made it.
    pub by: SeatId,
    /// One capital, or all the letters of a word, folded. Where only words are tried, it is as typed.
    pub guess: Text,
    /// How many cells it uncovered; 0 is a miss.
    pub found: u8,
    /// Whether the player had asked for a hint on that turn.
    pub hinted: bool,
}

impl Try {
    /// The letter, unless this was a try at the whole word.
    pub fn letter(&self) -> Option<char> {
        self.guess.parse().ok()
    }
}
