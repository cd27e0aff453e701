//! Automatic players and analysis for hangmind.
//!
//! A bot is a function of the [`View`] that a person in its seat gets, so it cannot cheat.
//!
//! | Module | Job |
//! |---|---|
//! | [`mastermind`] | the three levels, reviews, and solvers for any board |
//! | [`hangman`] | the three levels, reviews, and the expert's score on a word list |

pub mod hangman;
pub mod mastermind;

use hangmind_protocol::{BotLevel, Face, Game, Hidden, Move, Phase, Review, SeatId, Task, View};
use rand::Rng;

/// The move that a bot of `level` makes in `seat`, or `None` if that seat has no prompt.
///
/// The move is always legal. The expert's guess does not depend on `rng`, and serves as the hint.
pub fn play(level: BotLevel, view: &View, seat: SeatId, rng: &mut impl Rng) -> Option<Move> {
    let round = view.round()?;
    let rules = &view.room.settings.mastermind;
    Some(match round.prompt_of(seat)?.task {
        Task::ChooseSecret => {
            let text = match round.game {
                Game::Hangman => hangman::secret(level, &view.room, rng)?,
                Game::Mastermind => mastermind::secret(level, rules, rng)?.to_string(),
            };
            Move::Secret { text: Hidden::new(text), clue: None }
        }
        Task::Guess => Move::Guess(match round.board_of(seat)?.face.as_ref()? {
            Face::Hangman(face) => hangman::guess(face, &view.room),
            Face::Mastermind(face) => mastermind::guess(rules, face)?.to_string(),
        }),
    })
}

/// A second look at the board on which `seat` guessed, in the round that `view` reveals.
///
/// It is `None` in any other phase, and for a seat that had no board.
pub fn review(view: &View, seat: SeatId) -> Option<Review> {
    let Phase::Reveal { round, .. } = &view.phase else { return None };
    match round.board_of(seat)?.face.as_ref()? {
        Face::Hangman(face) => Some(hangman::review(face, &view.room)),
        Face::Mastermind(face) => mastermind::review(&view.room.settings.mastermind, face),
    }
}
