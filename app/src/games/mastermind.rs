//! Mastermind in words, and the marks that its board shows whatever draws it.

use std::ops::RangeInclusive;

use hangmind_protocol::mastermind::{Feedback, FeedbackKind, Mark, Row};
use hangmind_protocol::{Board, Face, Move, Play, Settings, View, WordsView};
use jiff::civil::Weekday;

use super::{Doubt, GameModel, Help, marks};
use crate::{Lang, t};

pub(super) struct Mastermind;

impl GameModel for Mastermind {
    fn title(&self, lang: Lang) -> &'static str {
        t!(lang, "common-mastermind")
    }

    fn about(&self, lang: Lang) -> &'static str {
        t!(lang, "home-about-mastermind")
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            rules: t!(lang, "help-mastermind-rules"),
            keys: t!(lang, "help-mastermind-keys"),
            touch: Some(t!(lang, "web-help-pegs")),
            points: t!(lang, "help-mastermind-points"),
        }
    }

    fn make_easy(&self, settings: &mut Settings) {
        settings.mastermind.feedback = FeedbackKind::Positions;
    }

    fn make_hard(&self, settings: &mut Settings) {
        settings.mastermind.pegs = 5;
        settings.mastermind.colors = 8;
    }

    /// The expert has a book for each of these, so that its par is hard to beat.
    fn make_daily(&self, settings: &mut Settings, weekday: Weekday) {
        let rules = &mut settings.mastermind;
        (rules.pegs, rules.colors, rules.attempts) = match weekday {
            Weekday::Monday => (4, 6, 10),
            Weekday::Tuesday => (4, 7, 10),
            Weekday::Wednesday => (4, 8, 10),
            Weekday::Thursday => (5, 6, 12),
            Weekday::Friday | Weekday::Saturday => (5, 7, 12),
            Weekday::Sunday => (5, 8, 12),
        };
    }

    fn twist(&self, lang: Lang, settings: &Settings) -> Option<String> {
        let rules = &settings.mastermind;
        Some(t!(lang, "rules-pegs-colors", pegs = rules.pegs, colors = rules.colors))
    }

    fn usual_attempts(&self) -> RangeInclusive<u8> {
        4..=9
    }

    fn about_difficulties(&self, lang: Lang) -> [&'static str; 3] {
        [
            t!(lang, "difficulty-easy-codes"),
            t!(lang, "difficulty-classic-codes"),
            t!(lang, "difficulty-hard-codes"),
        ]
    }

    fn describe_rules(
        &self,
        lang: Lang,
        settings: &Settings,
        _: &WordsView,
        _list: &str,
    ) -> Vec<String> {
        let rules = &settings.mastermind;
        let mut facts = vec![
            t!(lang, "rules-pegs-colors", pegs = rules.pegs, colors = rules.colors),
            self.count_attempts(lang, rules.attempts),
        ];
        if !rules.repeats {
            facts.push(t!(lang, "rules-no-repeats").into());
        }
        if rules.feedback == FeedbackKind::Positions {
            facts.push(t!(lang, "rules-mark-each-peg").into());
        }
        facts
    }

    fn ask_guess(&self, lang: Lang, _: &Settings, name: Option<&str>, _touch: bool) -> String {
        match name {
            None => t!(lang, "status-guess-code").into(),
            Some(name) => t!(lang, "status-guess-code-named", name),
        }
    }

    fn ask_secret(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-ask-code")
    }

    fn secret_being_chosen(&self, lang: Lang) -> &'static str {
        t!(lang, "secret-code-being-chosen")
    }

    fn answer(&self, lang: Lang, play: &Play) -> String {
        let Play::Mastermind(row) = play else { return String::new() };
        feedback(lang, &row.feedback)
    }

    fn answers_by_tile(&self, play: &Play) -> bool {
        matches!(play, Play::Mastermind(Row { feedback: Feedback::Positions(_), .. }))
    }

    fn count_attempts(&self, lang: Lang, count: u8) -> String {
        t!(lang, "count-attempts", count)
    }

    fn count_possible(&self, lang: Lang, count: u32) -> String {
        t!(lang, "count-possible-codes", count)
    }

    fn signs(&self, board: &Board) -> String {
        let of_row = |row: &Row| marks::signs(&marks(&row.feedback, row.guess.pegs().len()));
        Vec::from_iter(rows_of(board).iter().map(of_row)).join(" ")
    }

    fn is_stuck(&self, board: &Board) -> bool {
        board.left() <= board.attempts / 3
    }

    /// A row that was played before would waste an attempt.
    fn doubt(&self, lang: Lang, view: &View, board: Option<&Board>, play: &Move) -> Option<Doubt> {
        let Move::Guess(typed) = play else { return None };
        let code = view.room.settings.mastermind.parse(typed).ok()?;
        let number = rows_of(board?).iter().rposition(|row| row.guess == code)? + 1;
        Some(Doubt { about: code.to_string(), question: t!(lang, "doubt-same-row", number) })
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

/// The rows that were played on `board`, if it is one of Mastermind that the viewer may see.
pub fn rows_of(board: &Board) -> &[Row] {
    match &board.face {
        Some(Face::Mastermind(face)) => &face.rows,
        _ => &[],
    }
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

/// The answer to a code: `1 exact, 0 misplaced`, or a mark for each peg.
pub fn feedback(lang: Lang, feedback: &Feedback) -> String {
    match feedback {
        Feedback::Counts { exact, misplaced } => {
            let exact = t!(lang, "count-exact", count = exact);
            format!("{exact}, {}", t!(lang, "count-misplaced", count = misplaced))
        }
        Feedback::Positions(marks) => marks::told(lang, marks),
    }
}
