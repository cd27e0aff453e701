//! Wordmind in words, and the keys that its board shows whatever draws it.

use hangmind_protocol::wordmind::{Face, Row};
use hangmind_protocol::{Board, Move, Play, Secrets, Settings, View, WordsView};

use super::{Doubt, GameModel, Help, marks, word};
use crate::{Lang, t};

/// The most keys in a row that fits a phone.
const KEYS_IN_A_ROW: usize = 11;

pub(super) struct Wordmind;

impl GameModel for Wordmind {
    fn title(&self, lang: Lang) -> &'static str {
        t!(lang, "common-wordmind")
    }

    fn about(&self, lang: Lang) -> &'static str {
        t!(lang, "home-about-wordmind")
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            rules: t!(lang, "help-wordmind-rules"),
            keys: t!(lang, "help-wordmind-keys"),
            touch: None,
            points: t!(lang, "help-wordmind-points"),
        }
    }

    fn make_easy(&self, settings: &mut Settings) {
        settings.wordmind.attempts = 8;
        settings.wordmind.first_letter = true;
    }

    fn make_hard(&self, settings: &mut Settings) {
        settings.wordmind.length = 6;
        settings.wordmind.strict = true;
    }

    fn about_difficulties(&self, lang: Lang) -> [&'static str; 3] {
        [
            t!(lang, "difficulty-easy-wordmind"),
            t!(lang, "difficulty-classic-wordmind"),
            t!(lang, "difficulty-hard-wordmind"),
        ]
    }

    fn describe_rules(
        &self,
        lang: Lang,
        settings: &Settings,
        words: &WordsView,
        list: &str,
    ) -> Vec<String> {
        let rules = &settings.wordmind;
        let is_dealt = settings.secrets == Secrets::Random;
        let keep_length = is_dealt && matches!(words, WordsView::Own { .. });
        let length = if keep_length {
            t!(lang, "rules-own-length").into()
        } else {
            t!(lang, "count-letters", count = rules.length)
        };
        let mut facts = vec![length, self.count_attempts(lang, rules.attempts)];
        facts.extend(word::describe_list(lang, settings, list, keep_length));
        if rules.first_letter {
            facts.push(t!(lang, "rules-first-letter").into());
        }
        if rules.strict {
            facts.push(t!(lang, "rules-strict").into());
        }
        facts
    }

    fn ask_guess(&self, lang: Lang, _: &Settings, name: Option<&str>, _touch: bool) -> String {
        match name {
            None => t!(lang, "status-guess-word").into(),
            Some(name) => t!(lang, "status-guess-word-named", name),
        }
    }

    fn ask_secret(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-ask-word")
    }

    fn secret_being_chosen(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-word-being-chosen")
    }

    fn answer(&self, lang: Lang, play: &Play) -> String {
        let Play::Wordmind(row) = play else { return String::new() };
        marks::told(lang, &row.marks)
    }

    fn answers_by_tile(&self, _: &Play) -> bool {
        true
    }

    fn count_attempts(&self, lang: Lang, count: u8) -> String {
        t!(lang, "count-attempts", count)
    }

    fn count_possible(&self, lang: Lang, count: u32) -> String {
        t!(lang, "count-known-words", count)
    }

    fn signs(&self, board: &Board) -> String {
        let rows = face_of(board).into_iter().flat_map(|face| &face.rows);
        Vec::from_iter(rows.map(|row| marks::signs(&row.marks))).join(" ")
    }

    fn is_stuck(&self, board: &Board) -> bool {
        board.left() <= board.attempts / 3
    }

    /// Whatever could be a slip is refused, at no cost.
    fn doubt(&self, _: Lang, _: &View, _: Option<&Board>, _: &Move) -> Option<Doubt> {
        None
    }

    fn solving_spends_attempt(&self) -> bool {
        true
    }

    fn has_drafts(&self) -> bool {
        true
    }

    fn has_class_reviews(&self) -> bool {
        true
    }
}

/// The word on `board`, if it is one of wordmind that the viewer may see.
pub fn face_of(board: &Board) -> Option<&Face> {
    match &board.face {
        Some(hangmind_protocol::Face::Wordmind(face)) => Some(face),
        _ => None,
    }
}

/// What was known before the first guess: `5 letters, beginning with E`.
pub fn opening(lang: Lang, face: &Face) -> String {
    let letters = t!(lang, "count-letters", count = face.letters);
    match face.first {
        Some(first) => t!(lang, "board-first-letter", letters, first),
        None => letters,
    }
}

/// A row for a screen reader, each letter before its mark: `E exact, R absent`.
pub fn spoken(lang: Lang, row: &Row) -> String {
    let tile = |(letter, mark)| format!("{letter} {}", marks::name(lang, mark));
    Vec::from_iter(row.tiles().map(tile)).join(", ")
}

/// `keys` in the rows of the player's keyboard, and below them those that it lacks.
pub fn key_rows(lang: Lang, keys: &str) -> Vec<Vec<char>> {
    let keyboard = t!(lang, "board-keyboard");
    let row = |row: &str| Vec::from_iter(row.chars().filter(|&key| keys.contains(key)));
    let mut rows = Vec::from_iter(keyboard.split(' ').map(row).filter(|row| !row.is_empty()));
    let others = Vec::from_iter(keys.chars().filter(|&key| !keyboard.contains(key)));
    let across = others.len().div_ceil(others.len().div_ceil(KEYS_IN_A_ROW).max(1));
    rows.extend(others.chunks(across.max(1)).map(<[char]>::to_vec));
    rows
}
