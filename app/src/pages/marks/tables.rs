//! The tables that several pages of marks have.

use hangmind_gradebook::overview::LessonLine;
use hangmind_gradebook::{MissedWord, Misses, Spelling, TestResults};
use hangmind_protocol::Text;

use super::{Item, View};
use crate::pages::layout::Detail;
use crate::pages::practice;
use crate::pages::table::{Cell, Table, TableRow};
use crate::{FrontEnd, t, text};

/// How many wrong spellings stand beside a word that a class missed.
const SPELLINGS: usize = 3;

/// The lessons of a term that fit across a sheet of paper.
pub(super) const ACROSS: usize = 14;

/// How many lessons or tests a table has side by side. Line mode cannot scroll sideways.
pub(super) fn across(front_end: FrontEnd) -> usize {
    if front_end == FrontEnd::Lines { 3 } else { ACROSS }
}

/// The last of `all`, which runs from the oldest.
pub(super) fn latest<T>(all: &[T], most: usize) -> &[T] {
    &all[all.len().saturating_sub(most)..]
}

/// The latest first. Past the `most` that it shows, a last row leads to them all.
pub(super) fn lessons(View { scope, overview, lang }: View, most: usize) -> Detail<Item> {
    let is_compared = scope.pupil.is_some() && scope.class.is_some();
    let row = |lesson: &LessonLine| {
        let name = Cell::Text(text::lesson(lang, &lesson.name));
        let mut cells = vec![name, Cell::percent(lesson.mark)];
        if is_compared {
            cells.extend(lesson.of_class.map(|percent| Cell::Figure(format!("{percent}%"))));
        } else if scope.pupil.is_none() {
            cells.push(Cell::Figure(lesson.present.to_string()));
        }
        TableRow::opening(Item::Lesson(lesson.id), cells)
    };
    let mut heads = vec![t!(lang, "report-lesson"), t!(lang, "report-mark")];
    if is_compared {
        heads.push(t!(lang, "teach-class"));
    } else if scope.pupil.is_none() {
        heads.push(t!(lang, "class-pupils"));
    }
    let mut rows = Vec::from_iter(overview.lessons.iter().rev().take(most).map(row));
    let count = overview.lessons.len();
    if count > most {
        let all = Cell::Text(t!(lang, "marks-all-lessons", count));
        rows.push(TableRow::opening(Item::AllLessons, vec![all]));
    }
    Detail::Table(Table::new(t!(lang, "marks-lessons"), &heads, rows))
}

/// Each learner's score in the latest tests, of which `across` fit.
pub(super) fn tests(View { overview, lang, .. }: View, across: usize) -> Detail<Item> {
    let TestResults { tests, learners } = &overview.tests;
    let mut rows = Vec::new();
    for (name, sittings) in learners {
        let mut cells = vec![Cell::text(name)];
        for sitting in latest(sittings, across) {
            let score = sitting.as_ref().map(|it| practice::test_score(it, lang));
            cells.push(score.map_or(Cell::Empty, Cell::Figure));
        }
        rows.push(TableRow::opening(Item::Practice(Some(name.clone())), cells));
    }
    let mut table = Table::new(t!(lang, "report-tests"), &[t!(lang, "practice-learner")], rows);
    table.heads.extend(latest(tests, across).iter().map(|test| text::lesson_head(lang, test)));
    if tests.len() > across {
        table.remark = t!(lang, "report-only-latest", count = across);
    }
    Detail::Table(table)
}

/// The hardest first. Past the `most` that it shows, a last row leads to them all.
pub(super) fn missed(view: View, most: usize) -> Detail<Item> {
    let View { overview, lang, .. } = view;
    let mut table = missed_words(view, most);
    table.title = t!(lang, "missed-words").into();
    let count = overview.missed.len();
    if count > most {
        let all = Cell::Text(t!(lang, "missed-all", count));
        table.rows.push(TableRow::opening(Item::AllMissed, vec![all]));
    } else if count == 0 {
        table.remark = t!(lang, "missed-none").into();
    }
    Detail::Table(table)
}

/// The first of them, with what was typed for each.
pub(super) fn missed_words<Id>(view: View, most: usize) -> Table<Id> {
    let View { scope, overview, lang } = view;
    let shown = &overview.missed[..most.min(overview.missed.len())];
    let typed = Vec::from_iter(shown.iter().map(|it| typed_for(view, &it.word)));
    let has_typed = typed.iter().any(|typed| !typed.is_empty());

    let mut heads = vec![t!(lang, "report-word")];
    if scope.pupil.is_none() {
        heads.push(t!(lang, "missed-by"));
    }
    if has_typed {
        heads.push(t!(lang, "report-typed"));
    }
    let mut rows = Vec::new();
    for (MissedWord { word, misses, .. }, typed) in shown.iter().zip(typed) {
        let mut cells = vec![Cell::text(word)];
        if scope.pupil.is_none() {
            let Misses { missed, pupils, .. } = misses;
            cells.push(Cell::Figure(t!(lang, "missed-of", missed, pupils)));
        }
        if has_typed {
            cells.push(Cell::Text(typed));
        }
        rows.push(TableRow::new(cells));
    }
    Table::new("", &heads, rows)
}

/// All that a pupil typed for `word`, or the commonest that a class did.
pub(super) fn typed_for(View { scope, overview, .. }: View, word: &Text) -> String {
    let most = if scope.pupil.is_some() { usize::MAX } else { SPELLINGS };
    let entry = |Spelling { typed, pupils, .. }: &Spelling| match pupils.len() {
        1 => typed.to_string(),
        count => format!("{typed} ({count})"),
    };
    let spellings = overview.spellings.iter().filter(|spelling| spelling.word == *word);
    Vec::from_iter(spellings.take(most).map(entry)).join(", ")
}
