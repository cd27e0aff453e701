//! The three levels at a table, and the review of a board.

use hangmind_protocol::mastermind::{Code, Row, Rules};
use hangmind_protocol::{
    Board, BotLevel, Face, Game, Hidden, Move, Review, ReviewStep, RoomView, Settings, View,
};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngCore};

use super::codes::{self, Answer, Step};
use super::position::Position;
use super::solver::Solver;
use crate::attention::Attention;
use crate::games::Player;
use crate::rivalry::{Reply, Rivalry};

const EASY: Attention = Attention { latest: 1, earlier: 0.3 };
const NORMAL: Attention = Attention { latest: 3, earlier: 0.75 };

/// As many as 5 pegs of 8 colors make.
const QUICK_CODES: u32 = 32_768;

pub(crate) struct Mastermind;

impl Player for Mastermind {
    fn guess(
        &self,
        level: BotLevel,
        view: &View,
        board: &Board,
        rng: &mut dyn RngCore,
    ) -> Option<String> {
        let rules = &view.room.settings.mastermind;
        let steps = steps(rules, board)?;
        let attention = match level {
            BotLevel::Easy => EASY,
            BotLevel::Normal => NORMAL,
            BotLevel::Expert => {
                let rivals = Rivalry::on(
                    view,
                    board,
                    &Vec::from_iter(rows(board)?.iter().map(|row| row.by)),
                );
                let for_points = rivals.and_then(|rivals| against(&rivals, rules, &steps));
                return for_points
                    .map(|code| code.to_string())
                    .or_else(|| self.hint(view, board, rng));
            }
        };
        let mut plausible = Position::after(rules, &attention.heeded(&steps, rng)).possible;
        plausible.retain(|code| steps.iter().all(|step| step.guess != *code));
        plausible.choose(rng).map(Code::to_string)
    }

    fn hint(&self, view: &View, board: &Board, _: &mut dyn RngCore) -> Option<String> {
        let rules = &view.room.settings.mastermind;
        let position = Position::after(rules, &steps(rules, board)?);
        Solver::new(rules).expert_with(board.left().into(), &position).map(|code| code.to_string())
    }

    /// A secret for others to find. The easy bot uses few colors and the normal one avoids repeats:
    /// habits that a player can learn. The expert has none.
    fn secret(&self, level: BotLevel, room: &RoomView, rng: &mut dyn RngCore) -> Option<Move> {
        let rules = &room.settings.mastermind;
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
        let code = Code::new(&colors)?;
        Some(Move::Secret { text: Hidden::new(code.to_string()), clue: None })
    }

    fn review(&self, view: &View, board: &Board) -> Option<Review> {
        let rules = &view.room.settings.mastermind;
        let solver = Solver::new(rules);
        let mut position = Position::after(rules, &[]);
        let possible = position.possible.len() as u32;
        let mut reviewed = Vec::new();
        for step in steps(rules, board)? {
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
        Some(Review {
            game: Game::Mastermind,
            board: board.clone(),
            possible,
            is_counted: true,
            steps: reviewed,
        })
    }

    fn takes_long(&self, settings: &Settings) -> bool {
        let rules = settings.mastermind;
        u32::from(rules.colors).saturating_pow(rules.pegs.into()) > QUICK_CODES
    }
}

fn rows(board: &Board) -> Option<&[Row]> {
    match &board.face {
        Some(Face::Mastermind(face)) => Some(&face.rows),
        _ => None,
    }
}

fn steps(rules: &Rules, board: &Board) -> Option<Vec<Step>> {
    rows(board)?.iter().map(|row| Step::new(rules, row.guess, &row.feedback)).collect()
}

/// The guess that is worth most points against `rivals`. A peg is found when it is exact.
fn against(rivals: &Rivalry, rules: &Rules, steps: &[Step]) -> Option<Code> {
    let reply = |secret: &Code, guess: &Code| Reply {
        answer: Answer::between(rules.feedback, secret, guess).0.into(),
        found: secret.pegs().iter().zip(guess.pegs()).filter(|(a, b)| a == b).count() as u8,
    };
    let possible = Position::after(rules, steps).possible;
    let any = possible.first()?;
    let found = steps.iter().map(|step| reply(any, &step.guess).found).max().unwrap_or(0);
    rivals.best(&possible, &codes::all(rules), found, &reply)
}
