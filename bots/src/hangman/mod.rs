//! Hangman's players.

use std::sync::Arc;

use hangmind_protocol::hangman::{BLANK, Face, Rules};
use hangmind_protocol::{BotLevel, Game, Review, ReviewStep, RoomView, WordsView};
use hangmind_words::{Entry, builtin};
use rand::{Rng, seq::IteratorRandom};

/// How the expert did on a list of words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many words were played.
    pub words: u32,
    /// How many of them it found.
    pub won: u32,
}

/// Lets the expert play each of `secrets`, knowing only the words of `known`.
///
/// `progress` gets the number of words just finished.
pub fn play_all(
    rules: &Rules,
    known: &[Entry],
    secrets: &[Entry],
    _threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Totals {
    let won = secrets.iter().map(|entry| entry.word.folded()).filter(|word| {
        progress(1);
        let (mut tried, mut misses) = (String::new(), 0);
        while misses < rules.misses && shown(word, &tried) != *word {
            let letter = choose(known, &shown(word, &tried), &tried);
            misses += u8::from(!word.contains(letter));
            tried.push(letter);
        }
        misses < rules.misses
    });
    Totals { words: secrets.len() as u32, won: won.count() as u32 }
}

pub(crate) fn secret(_level: BotLevel, room: &RoomView, rng: &mut impl Rng) -> Option<String> {
    let list = list(room);
    let fit = list.iter().filter(|entry| room.settings.hangman.level.admits(entry.word.letters()));
    Some(fit.choose(rng)?.word.spelling().to_owned())
}

pub(crate) fn guess(face: &Face, room: &RoomView) -> String {
    let tried: String = face.tries.iter().filter_map(|attempt| attempt.letter()).collect();
    choose(&list(room), &face.cells, &tried).into()
}

pub(crate) fn review(face: &Face, room: &RoomView) -> Review {
    let (list, mut tried) = (list(room), String::new());
    let count = |tried: &str| fitting(&list, &shown(&face.cells, tried), tried).len() as u32;
    let steps = face.tries.iter().map(|attempt| {
        let expert = choose(&list, &shown(&face.cells, &tried), &tried).to_string().into();
        tried.extend(attempt.letter());
        let guess = attempt.guess.clone();
        ReviewStep { guess, possible: count(&tried), contradicts: false, expert }
    });
    Review { game: Game::Hangman, possible: count(""), steps: steps.collect() }
}

fn list(room: &RoomView) -> Arc<[Entry]> {
    let (WordsView::BuiltIn(name) | WordsView::Own { language: name, .. }) = &room.words;
    builtin::list(name).unwrap_or_else(|| builtin::words(hangmind_words::Language::English))
}

fn shown(word: &str, tried: &str) -> String {
    let hidden = |c: char| c.is_ascii_uppercase() && !tried.contains(c);
    word.chars().map(|c| if hidden(c) { BLANK } else { c }).collect()
}

fn fitting<'a>(known: &'a [Entry], cells: &str, tried: &str) -> Vec<&'a str> {
    let words = known.iter().map(|entry| entry.word.folded());
    words.filter(|word| word.len() == cells.len() && shown(word, tried) == cells).collect()
}

fn choose(known: &[Entry], cells: &str, tried: &str) -> char {
    let words = fitting(known, cells, tried);
    let fresh = "ZQJXKWVFYBHGMPUDCLOTNRAISE".chars().filter(|&letter| !tried.contains(letter));
    fresh.max_by_key(|&letter| words.iter().filter(|w| w.contains(letter)).count()).unwrap_or('E')
}
