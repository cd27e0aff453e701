//! A player's personal bests, and the words that they have found.

use hangmind_protocol::{Name, Text};

use crate::{Lang, t};

/// What one player has done best.
#[derive(Clone, Debug)]
pub struct Bests {
    /// Who.
    pub name: Name,
    /// The most in one match.
    pub points: u32,
    /// The fewest for a code on their own board.
    pub guesses: Option<usize>,
    /// In alphabetical order, and none twice.
    pub words: Vec<Text>,
}

impl Bests {
    /// A line for each that they have.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let longest = self.words.iter().max_by_key(|word| word.chars().count());
        let mut lines = vec![t!(lang, "bests-points", count = self.points)];
        lines.extend(self.guesses.map(|count| t!(lang, "bests-guesses", count)));
        if let Some(word) = longest {
            let count = self.words.len();
            let words = Vec::from_iter(self.words.iter().map(|it| &**it)).join(", ");
            lines.extend([t!(lang, "bests-longest", word), t!(lang, "bests-words", count, words)]);
        }
        lines
    }
}
