//! What a mode decides. The rest of the rules ask here, and never which mode it is.

use hangmind_protocol::Mode;

/// How boards are dealt, who may move and who may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    /// Each guesser has a board. Otherwise they share one.
    pub(crate) board_each: bool,
    /// Each board has its own secret, which the seat before sets. Otherwise the round has one
    /// secret, and its setter does not guess.
    pub(crate) secret_each: bool,
    /// Guessers move one after the other. Otherwise all at once.
    pub(crate) in_turn: bool,
    /// Until the round ends, a board and its points show only to its own seat.
    pub(crate) private: bool,
}

impl Way {
    pub(crate) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Shared => {
                Self { board_each: false, secret_each: false, in_turn: true, private: false }
            }
            Mode::Own => {
                Self { board_each: true, secret_each: true, in_turn: true, private: false }
            }
            Mode::Race => {
                Self { board_each: true, secret_each: false, in_turn: false, private: true }
            }
        }
    }
}
