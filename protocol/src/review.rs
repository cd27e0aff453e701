//! A second look at a finished board.

use serde::{Deserialize, Serialize};

use crate::{Board, Game, Text};

/// How a board was played, guess by guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Whether the counts are of words or of codes.
    pub game: Game,
    /// As it ended. The match may have gone on since.
    pub board: Board,
    /// How many secrets were possible before the first guess. Words are counted in the built-in
    /// lists, so a count of them can be 0.
    pub possible: u32,
    /// Whether the secret was drawn from among those that are counted. A word from a setter, or from
    /// a room's own list, was not.
    pub is_counted: bool,
    /// One for each guess, oldest first.
    pub steps: Vec<ReviewStep>,
}

/// One guess, looked at again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewStep {
    /// As it is typed: `E`, `PIANO` or `1 1 2 2`.
    pub guess: Text,
    /// How many secrets were still possible after it.
    pub possible: u32,
    /// Whether the board had already ruled it out. No word list has a say in this.
    pub contradicts: bool,
    /// What the expert would have played in its place.
    pub expert: Text,
}
