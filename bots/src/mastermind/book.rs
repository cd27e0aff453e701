//! Opening books: the expert's guesses on common boards, searched ahead of time.
//!
//! A book has a line for each position that its own guesses lead to, except those whose best guess
//! is obvious. The line gives the answers so far, each as its exact and its misplaced pegs, and
//! then the guess: `01 20 3456`. Lines are in the order of their answers.

use std::fmt::Write;

use hangmind_protocol::mastermind::{Code, FeedbackKind, Rules, digit_of};

use super::codes::Step;
use super::position::Position;
use super::solver::Solver;

macro_rules! books {
    ($($pegs:literal x $colors:literal),*) => {
        [$(($pegs, $colors, include_str!(concat!("../../books/", $pegs, "x", $colors, ".txt")))),*]
    };
}

static BOOKS: [(u8, u8, &str); 6] = books![4 x 6, 4 x 7, 4 x 8, 5 x 6, 5 x 7, 5 x 8];

/// A book, fresh from the search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ComposedBook {
    /// The contents of its file.
    pub text: String,
    /// The guesses that it takes, summed over every secret.
    pub total: u64,
}

/// Searches for the book of a board with repeats and counts.
///
/// In each position, the `widths[0]` most promising guesses are played out by the same search with
/// the rest of `widths`. The time taken grows with their product.
pub fn compose_book(pegs: u8, colors: u8, widths: &[usize]) -> ComposedBook {
    let rules = Rules { pegs, colors, ..Rules::default() };
    let widths: Vec<_> = widths.iter().map(|&width| width.max(1)).collect();
    let solver = Solver::new(&rules);
    let mut book = ComposedBook::default();
    let mut open = vec![Position::after(&rules, &[])];
    while let Some(position) = open.pop() {
        let Some(guess) = solver.search(&position, &widths) else { continue };
        book.total += position.possible.len() as u64;
        if solver.obvious(&position).is_none() {
            book.text += &answers(&position.steps);
            book.text.extend(guess.pegs().iter().copied().map(digit_of).chain(['\n']));
        }
        open.extend(position.split(rules.feedback, guess).into_iter().rev());
    }
    book
}

pub(super) struct Book {
    rules: Rules,
    /// Each line's answers, and its guess.
    lines: Vec<(&'static str, &'static str)>,
}

impl Book {
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let usual = rules.repeats && rules.feedback == FeedbackKind::Counts;
        let size = (rules.pegs, rules.colors);
        let (.., text) =
            BOOKS.iter().find(|&&(pegs, colors, _)| usual && (pegs, colors) == size)?;
        let lines = text.lines().map(|line| line.split_at(line.rfind(' ').map_or(0, |at| at + 1)));
        Some(Self { rules: *rules, lines: lines.collect() })
    }

    /// The book's guess after `steps`, if all of them followed it.
    pub(super) fn guess(&self, steps: &[Step]) -> Option<Code> {
        let followed = (0..steps.len()).all(|i| self.line(&steps[..i]) == Some(steps[i].guess));
        self.line(steps).filter(|_| followed)
    }

    fn line(&self, steps: &[Step]) -> Option<Code> {
        let answers = answers(steps);
        let line = self.lines.binary_search_by_key(&answers.as_str(), |line| line.0).ok()?;
        self.rules.parse(self.lines[line].1).ok()
    }
}

/// The start of the line for `steps`.
fn answers(steps: &[Step]) -> String {
    steps.iter().fold(String::new(), |mut text, step| {
        let (exact, misplaced) = step.answer.to_counts();
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{exact}{misplaced} ");
        text
    })
}
