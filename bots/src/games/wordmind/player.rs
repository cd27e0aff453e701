//! The three levels at a table, and the review of a board.

use std::collections::HashMap;

use hangmind_protocol::wordmind::Face;
use hangmind_protocol::{
    Board, BotLevel, Game, Hidden, Move, Review, ReviewStep, RoomView, View, WordsView,
};
use hangmind_words::{Entry, headwords};
use rand::RngCore;
use rand::seq::{IndexedRandom, SliceRandom};

use super::expert::Expert;
use super::lexicon::{Lexicon, made_up};
use super::position::Position;
use super::word::Word;
use crate::attention::Attention;
use crate::games::Player;
use crate::language;
use crate::rivalry::Rivalry;

const EASY: Attention = Attention { latest: 0, earlier: 0.2 };
const NORMAL: Attention = Attention { latest: 2, earlier: 0.75 };

/// How many words a bot with a liking for common or for rare letters chooses among.
const DRAWS: usize = 6;

pub(crate) struct Wordmind;

impl Player for Wordmind {
    fn guess(
        &self,
        level: BotLevel,
        view: &View,
        board: &Board,
        rng: &mut dyn RngCore,
    ) -> Option<String> {
        let seat = Seat::at(view, board)?;
        let guess = match level {
            BotLevel::Easy => seat.casual(level, &EASY, rng),
            BotLevel::Normal => seat.casual(level, &NORMAL, rng),
            BotLevel::Expert => {
                let movers = Vec::from_iter(face_of(board)?.rows.iter().map(|row| row.by));
                let expert = seat.expert(&seat.position, board.left().into());
                let rivals = Rivalry::on(view, board, &movers);
                rivals.and_then(|rivals| expert.against(&rivals)).or_else(|| expert.guess())
            }
        };
        guess.map(|word| word.to_string())
    }

    fn hint(&self, view: &View, board: &Board, _: &mut dyn RngCore) -> Option<String> {
        let seat = Seat::at(view, board)?;
        seat.expert(&seat.position, board.left().into()).hint().map(|word| word.to_string())
    }

    /// A word from the room's list or else its language. The easy bot prefers common letters and
    /// gives the clue, if there is one. The expert prefers rare and repeated letters.
    fn secret(&self, level: BotLevel, room: &RoomView, rng: &mut dyn RngCore) -> Option<Move> {
        let folding = language::folding(room.settings.words);
        let secrets = |list| headwords(list, folding, room.settings.wordmind.length.into());
        let mut entries = match &room.words {
            WordsView::BuiltIn(list) => secrets(list),
            _ => Vec::new(),
        };
        if entries.is_empty() {
            entries = secrets(language::known(room));
        }
        let word_of = |entry: &Entry| Word::new(folding.cells(entry.word.spelling()).chars());
        let letters = Commonness::in_words(entries.iter().filter_map(word_of));
        let ease = |entry: &&Entry| word_of(entry).map(|word| letters.of(&word));
        let mut drawn = entries.choose_multiple(rng, DRAWS);
        let entry = match level {
            BotLevel::Easy => drawn.max_by_key(ease),
            BotLevel::Normal => drawn.next(),
            BotLevel::Expert => drawn.min_by_key(ease),
        }?;
        let clue = entry.clue.clone().filter(|_| level == BotLevel::Easy);
        Some(Move::Secret { text: Hidden::new(entry.word.spelling()), clue })
    }

    fn review(&self, view: &View, board: &Board) -> Option<Review> {
        let seat = Seat::at(view, board)?;
        let mut position = seat.position.with(Vec::new());
        let possible = seat.words.possible(&position).len() as u32;
        let mut steps = Vec::new();
        for &step in &seat.position.steps {
            let attempts_left = usize::from(board.attempts).saturating_sub(steps.len());
            let expert = seat.expert(&position, attempts_left).hint()?;
            let contradicts = !position.allows(&step.guess);
            position.steps.push(step);
            steps.push(ReviewStep {
                guess: step.guess.to_string().into(),
                possible: seat.words.possible(&position).len() as u32,
                contradicts,
                expert: expert.to_string().into(),
            });
        }
        Some(Review {
            game: Game::Wordmind,
            board: board.clone(),
            possible,
            is_counted: language::deals_built_in(&view.room),
            steps,
        })
    }
}

fn face_of(board: &Board) -> Option<&Face> {
    match &board.face {
        Some(hangmind_protocol::Face::Wordmind(face)) => Some(face),
        _ => None,
    }
}

/// What a bot has before it.
struct Seat {
    words: Lexicon,
    position: Position,
    is_strict: bool,
}

impl Seat {
    fn at(view: &View, board: &Board) -> Option<Self> {
        let face = face_of(board)?;
        Some(Self {
            words: Lexicon::at_table(&view.room, face),
            position: Position::of(face)?,
            is_strict: view.room.settings.wordmind.strict,
        })
    }

    fn expert<'a>(&'a self, position: &'a Position, attempts_left: usize) -> Expert<'a> {
        Expert { words: &self.words, position, attempts_left, is_strict: self.is_strict }
    }

    /// Any word that keeps the exact letters and fits the rows that it heeds, or else letters that
    /// fit them. The easy bot has a liking for rare letters, which teach little.
    fn casual(
        &self,
        level: BotLevel,
        attention: &Attention,
        rng: &mut dyn RngCore,
    ) -> Option<Word> {
        let Self { words, position, is_strict } = self;
        let steps = &position.steps;
        let heeded =
            position.with(if *is_strict { steps.clone() } else { attention.heeded(steps, rng) });
        let mut plausible = words.playable(position);
        plausible.retain(|word| heeded.allows(word) && position.keeps_exact(word));
        if plausible.is_empty() {
            plausible = words.unlisted(position);
        }
        let letters = Commonness::in_words(words.listed.iter().copied());
        let draws = if level == BotLevel::Easy { DRAWS } else { 1 };
        let drawn = plausible.choose_multiple(rng, draws).min_by_key(|word| letters.of(word));
        drawn.copied().or_else(|| {
            let mut keys = words.keys.clone();
            let mixed = if level == BotLevel::Easy { keys.len() } else { keys.len() / 2 };
            keys[..mixed].shuffle(rng);
            let new = made_up(&heeded, &keys).filter(|word| position.takes(word));
            new.or_else(|| made_up(position, &keys))
        })
    }
}

/// For each letter, how many words of a list have it.
struct Commonness(HashMap<char, usize>);

impl Commonness {
    fn in_words(words: impl Iterator<Item = Word>) -> Self {
        let mut counts = HashMap::new();
        for word in words {
            word.distinct().for_each(|letter| *counts.entry(letter).or_default() += 1);
        }
        Self(counts)
    }

    fn of(&self, word: &Word) -> usize {
        word.distinct().filter_map(|letter| self.0.get(&letter)).sum()
    }
}
