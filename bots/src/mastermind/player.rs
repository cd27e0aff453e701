//! The three levels at a table, and the review of a board.

use hangmind_protocol::mastermind::{Code, Face, Rules};
use hangmind_protocol::{Board, BotLevel, Game, Review, ReviewStep};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::codes::Step;
use super::position::Position;
use super::solver::Solver;

/// How much of the board a bot keeps in mind. It overlooks rows, as people do.
struct Attention {
    /// How many of the latest rows it always heeds.
    latest: usize,
    /// The chance that it heeds any one row before those.
    earlier: f64,
}

const EASY: Attention = Attention { latest: 1, earlier: 0.3 };
const NORMAL: Attention = Attention { latest: 3, earlier: 0.75 };

pub(crate) fn guess(
    level: BotLevel,
    rules: &Rules,
    board: &Board,
    face: &Face,
    rng: &mut impl Rng,
) -> Option<Code> {
    let steps = steps(rules, face)?;
    let attention = match level {
        BotLevel::Easy => EASY,
        BotLevel::Normal => NORMAL,
        BotLevel::Expert => {
            let position = Position::after(rules, &steps);
            return Solver::new(rules).expert_with(board.left().into(), &position);
        }
    };
    let mut heeded = Vec::new();
    for (age, &step) in steps.iter().rev().enumerate() {
        if age < attention.latest || rng.random_bool(attention.earlier) {
            heeded.push(step);
        }
    }
    let mut plausible = Position::after(rules, &heeded).possible;
    plausible.retain(|code| steps.iter().all(|step| step.guess != *code));
    plausible.choose(rng).copied()
}

/// A secret for others to find. The easy bot uses few colors and the normal one avoids repeats:
/// habits that a player can learn. The expert has none.
pub(crate) fn secret(level: BotLevel, rules: &Rules, rng: &mut impl Rng) -> Option<Code> {
    rules.check().ok()?;
    let pegs = usize::from(rules.pegs);
    let mut palette: Vec<u8> = (0..rules.colors).collect();
    palette.shuffle(rng);
    let mut colors: Vec<u8> = match level {
        BotLevel::Easy if rules.repeats => (0..pegs).map(|peg| palette[peg % 2]).collect(),
        BotLevel::Easy => (0..rules.pegs).collect(),
        BotLevel::Expert if rules.repeats => {
            (0..pegs).map(|_| rng.random_range(0..rules.colors)).collect()
        }
        BotLevel::Normal | BotLevel::Expert => palette.into_iter().cycle().take(pegs).collect(),
    };
    colors.shuffle(rng);
    Code::new(&colors)
}

pub(crate) fn review(rules: &Rules, board: &Board, face: &Face) -> Option<Review> {
    let solver = Solver::new(rules);
    let mut position = Position::after(rules, &[]);
    let possible = position.possible.len() as u32;
    let mut reviewed = Vec::new();
    for step in steps(rules, face)? {
        let attempts = usize::from(board.attempts).saturating_sub(reviewed.len());
        let expert = solver.expert_with(attempts, &position)?;
        let contradicts = !position.allows(&step.guess);
        position.advance(rules.feedback, step);
        reviewed.push(ReviewStep {
            guess: step.guess.to_string().into(),
            possible: position.possible.len() as u32,
            contradicts,
            expert: expert.to_string().into(),
        });
    }
    Some(Review { game: Game::Mastermind, possible, steps: reviewed })
}

fn steps(rules: &Rules, face: &Face) -> Option<Vec<Step>> {
    face.rows.iter().map(|row| Step::new(rules, row.guess, &row.feedback)).collect()
}
