//! Hangman in words, and what its board shows whatever draws it.

use std::ops::RangeInclusive;

use hangmind_protocol::hangman::{BLANK, Face};
use hangmind_protocol::{Board, BoardStatus, Level, Move, Play, Reveal, Settings, View, WordsView};
use hangmind_words::{Dictionary, Folding, Word, is_real};

use super::{Doubt, GameModel, Help, word};
use crate::{Lang, t};

/// A pupil is stuck after so many wrong guesses in a row.
const STUCK_AFTER: usize = 3;

pub(super) struct Hangman;

impl GameModel for Hangman {
    fn title(&self, lang: Lang) -> &'static str {
        t!(lang, "common-hangman")
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["pendu"]
    }

    fn about(&self, lang: Lang) -> &'static str {
        t!(lang, "home-about-hangman")
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            rules: t!(lang, "help-hangman-rules"),
            keys: t!(lang, "help-hangman-keys"),
            touch: None,
            points: t!(lang, "help-hangman-points"),
        }
    }

    fn make_easy(&self, settings: &mut Settings) {
        settings.words.level = Level::Easy;
        settings.words.clues = true;
    }

    fn make_hard(&self, settings: &mut Settings) {
        settings.words.level = Level::Hard;
    }

    fn usual_attempts(&self) -> RangeInclusive<u8> {
        0..=5
    }

    fn about_difficulties(&self, lang: Lang) -> [&'static str; 3] {
        [
            t!(lang, "difficulty-easy-words"),
            t!(lang, "difficulty-classic-words"),
            t!(lang, "difficulty-hard-words"),
        ]
    }

    fn describe_rules(
        &self,
        lang: Lang,
        settings: &Settings,
        _: &WordsView,
        list: &str,
    ) -> Vec<String> {
        let rules = &settings.hangman;
        let mut facts = vec![self.count_attempts(lang, rules.misses)];
        facts.extend(word::describe_list(lang, settings, list, true));
        if rules.letters_only {
            facts.push(t!(lang, "rules-letters-only").into());
        }
        facts
    }

    fn ask_guess(
        &self,
        lang: Lang,
        settings: &Settings,
        name: Option<&str>,
        touch: bool,
    ) -> String {
        let words_only = settings.hangman.words_only;
        match name {
            None if words_only => t!(lang, "status-type-word").into(),
            None if touch => t!(lang, "status-pick-letter").into(),
            None => t!(lang, "status-type-letter").into(),
            Some(name) if words_only => t!(lang, "status-type-word-named", name),
            Some(name) if touch => t!(lang, "status-pick-letter-named", name),
            Some(name) => t!(lang, "status-type-letter-named", name),
        }
    }

    fn ask_secret(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-ask-word")
    }

    fn secret_being_chosen(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-word-being-chosen")
    }

    fn answer(&self, lang: Lang, play: &Play) -> String {
        let Play::Hangman(tried) = play else { return String::new() };
        if tried.found == 0 {
            t!(lang, "news-miss").into()
        } else if tried.letter().is_none() {
            t!(lang, "news-word-found").into()
        } else {
            t!(lang, "count-letters-found", count = tried.found)
        }
    }

    fn count_attempts(&self, lang: Lang, count: u8) -> String {
        t!(lang, "count-misses", count)
    }

    fn count_possible(&self, lang: Lang, count: u32) -> String {
        t!(lang, "count-known-words", count)
    }

    fn signs(&self, board: &Board) -> String {
        let Some(face) = face_of(board) else { return String::new() };
        face.tries.iter().map(|tried| if tried.found > 0 { '✓' } else { '×' }).collect()
    }

    fn is_stuck(&self, board: &Board) -> bool {
        let Some(face) = face_of(board) else { return false };
        face.tries.iter().rev().take_while(|tried| tried.found == 0).count() >= STUCK_AFTER
    }

    /// A setter's word that is in no dictionary may be misspelled.
    fn doubt(&self, lang: Lang, view: &View, _: Option<&Board>, play: &Move) -> Option<Doubt> {
        let Move::Secret { text, .. } = play else { return None };
        let word = Word::parse(text.expose().trim()).ok()?;
        let language = view.room.words.language();
        let can_look_up = Dictionary::of(language).is_some() && word.folded().is_ascii();
        if !can_look_up || is_real(&word, language) {
            return None;
        }
        Some(Doubt { about: word.folded().into(), question: t!(lang, "doubt-unknown-word").into() })
    }

    fn solving_spends_attempt(&self) -> bool {
        false
    }

    fn has_drafts(&self) -> bool {
        false
    }

    fn has_class_reviews(&self) -> bool {
        false
    }
}

/// The word on `board`, if it is one of hangman that the viewer may see.
pub fn face_of(board: &Board) -> Option<&Face> {
    match &board.face {
        Some(hangmind_protocol::Face::Hangman(face)) => Some(face),
        _ => None,
    }
}

/// The parts of the gallows and its figure.
pub const PARTS: u16 = 12;
/// The parts up to the rope, which stand from the start when there are few misses.
pub const FRAME: u16 = 5;

/// One place in a word.
#[derive(Clone, Copy)]
pub enum Cell {
    /// A letter that has not been found.
    Hidden,
    /// A hyphen, an apostrophe or a space.
    Mark(char),
    /// With whether the last guess found it.
    Found(char, bool),
    /// Shown only by the reveal.
    Missed(char),
}

/// The word of `face`, which is on `board` unless it is a race's opening. `shown` is how much of
/// the reveal has come out, from 0 to 1.
pub fn cells(board: Option<&Board>, face: &Face, shown: f32) -> Vec<Cell> {
    let reveal = board.and_then(|board| board.reveal.as_ref());
    let tiles = match (&face.tiles, reveal) {
        (Some(tiles), _) => tiles.to_string(),
        (None, Some(Reveal::Word(word))) => Folding::default().tiles(word),
        (None, _) => String::new(),
    };
    let mut tiles = tiles.chars();
    let revealed = (face.cells.chars().count() as f32 * shown).ceil() as usize;
    let last = face.tries.last().and_then(|tried| tried.letter()).filter(|_| reveal.is_none());
    let to_cell = |(place, cell): (usize, char)| {
        let tile = tiles.next().filter(|tile| tile.is_alphabetic());
        match (cell, tile) {
            (BLANK, Some(letter)) if place < revealed => Cell::Missed(letter),
            (BLANK, _) => Cell::Hidden,
            _ if cell.is_alphabetic() => Cell::Found(tile.unwrap_or(cell), Some(cell) == last),
            _ => Cell::Mark(cell),
        }
    };
    face.cells.chars().enumerate().map(to_cell).collect()
}

/// Whether the figure stands beside the gallows, free.
pub fn is_freed(board: &Board) -> bool {
    matches!(board.status, BoardStatus::Solved(_))
}

/// How many parts are drawn: more with each miss, and all of them on the last.
pub fn parts(board: &Board) -> f32 {
    let used = u16::from(board.used);
    let attempts = u16::from(board.attempts);
    let standing = PARTS.saturating_sub(attempts).min(FRAME);
    let parts = f32::from(standing) + f32::from((PARTS - standing) * used) / f32::from(attempts);
    // With more misses than parts, a part takes several to draw.
    if attempts <= PARTS { parts.floor() } else { parts }
}
