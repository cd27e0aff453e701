//! What a teacher is told of a round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangmind_protocol::{Reveal, Text};
use hangmind_words::{Word, is_unfit};

use crate::puzzle::Puzzle;
use crate::round::Round;

/// As many as a class can take in at a glance.
const MISTAKES: usize = 3;

impl Round {
    /// Its secrets, each once.
    pub(crate) fn secrets(&self) -> Vec<Text> {
        let boards = self.boards.iter().take(if self.way().secret_each { usize::MAX } else { 1 });
        let spell = |reveal| match reveal {
            Reveal::Word(word) => word,
            Reveal::Code(code) => code.to_string().into(),
        };
        boards.map(|board| spell(board.puzzle.reveal())).collect()
    }

    /// The wrong guesses that most racers made, whole words first, each with how many made it. One
    /// that a single pupil made would point at them, and could be anything.
    pub(crate) fn mistakes(&self) -> Vec<(Text, u8)> {
        let mut counts = BTreeMap::<_, u8>::new();
        for board in self.boards.iter().filter(|_| self.way().private) {
            let Puzzle::Hangman(puzzle) = &board.puzzle else { continue };
            for tried in puzzle.tries.iter().filter(|tried| tried.found == 0) {
                let is_letter = tried.letter().is_some();
                let guess =
                    if is_letter { tried.guess.to_string() } else { tried.guess.to_lowercase() };
                *counts.entry((is_letter, guess)).or_default() += 1;
            }
        }
        counts.retain(|(_, guess), count| {
            *count > 1 && !Word::parse(guess).is_ok_and(|it| is_unfit(&it))
        });
        let mut common = Vec::from_iter(counts);
        common.sort_by_key(|&((is_letter, _), count)| (is_letter, Reverse(count)));
        common.into_iter().take(MISTAKES).map(|((_, guess), count)| (guess.into(), count)).collect()
    }
}
