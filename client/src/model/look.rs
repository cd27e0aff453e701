//! What a board shows, whatever draws it.

use hangmind_protocol::hangman::{BLANK, Face};
use hangmind_protocol::mastermind::{Feedback, Mark};
use hangmind_protocol::{Board, Reveal};
use hangmind_words::fold;

/// The parts of the gallows and its figure.
pub const PARTS: u16 = 12;
/// The parts up to the rope, which stand from the start when there are few misses.
pub const FRAME: u16 = 5;

/// One place in a word.
#[derive(Clone, Copy)]
pub enum Cell {
    Hidden,
    /// A hyphen, an apostrophe or a space.
    Mark(char),
    /// With whether the last guess found it.
    Found(char, bool),
    /// Shown only by the reveal.
    Missed(char),
}

/// `shown` is how much of the reveal has come out, from 0 to 1.
pub fn cells(face: &Face, reveal: Option<&Reveal>, shown: f32) -> Vec<Cell> {
    let secret: Vec<char> = match reveal {
        Some(Reveal::Word(word)) => fold(word).chars().collect(),
        _ => Vec::new(),
    };
    let out = (face.cells.len() as f32 * shown).ceil() as usize;
    let last = face.tries.last().and_then(|tried| tried.letter()).filter(|_| reveal.is_none());
    let cell = |(n, cell): (usize, char)| match (cell, secret.get(n)) {
        (BLANK, Some(&letter)) if n < out && letter.is_ascii_uppercase() => Cell::Missed(letter),
        (BLANK, _) => Cell::Hidden,
        ('A'..='Z', _) => Cell::Found(cell, Some(cell) == last),
        _ => Cell::Mark(cell),
    };
    face.cells.chars().enumerate().map(cell).collect()
}

/// How many parts are drawn: more with each miss, and all of them on the last.
pub fn parts(board: &Board) -> f32 {
    let (used, attempts) = (u16::from(board.used), u16::from(board.attempts));
    let standing = PARTS.saturating_sub(attempts).min(FRAME);
    let parts = f32::from(standing) + f32::from((PARTS - standing) * used) / f32::from(attempts);
    // With more misses than parts, a part takes several to draw.
    if attempts <= PARTS { parts.floor() } else { parts }
}

/// A mark for each of so many `pegs`. Counted ones come best first.
pub fn marks(feedback: &Feedback, pegs: usize) -> Vec<Mark> {
    match *feedback {
        Feedback::Positions(ref marks) => marks.clone(),
        Feedback::Counts { exact, misplaced } => {
            let mut marks =
                [vec![Mark::Exact; exact.into()], vec![Mark::Misplaced; misplaced.into()]].concat();
            marks.resize(pegs, Mark::Absent);
            marks
        }
    }
}
