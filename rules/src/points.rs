//! Who scores what.

use hangmind_protocol::BoardStatus;

use crate::board::Board;
use crate::puzzle::Outcome;

/// What a guess scores: the attempts left if it solves, and on a shared board the cells that it
/// uncovers.
pub(crate) fn of_guess(board: &Board, outcome: &Outcome) -> u16 {
    let cells = if board.seat.is_none() { outcome.uncovered } else { 0 };
    let left = if outcome.solved { board.left() } else { 0 };
    u16::from(cells) + u16::from(left)
}

/// What the setter of a round's only secret scores: the attempts that the best board used up.
/// Abandoned boards count for nothing, and extra attempts are not the setter's to earn.
pub(crate) fn of_setter(boards: &[Board], attempts: u8) -> u16 {
    let boards = || boards.iter().filter(|board| board.chosen);
    let best = boards().filter(|board| board.is_solved()).map(|board| board.used).min();
    let beaten = |board: &Board| board.status == BoardStatus::Lost && board.puzzle.pays_unsolved();
    match best {
        Some(used) => used.min(attempts).into(),
        None if boards().any(beaten) => attempts.into(),
        None => 0,
    }
}
