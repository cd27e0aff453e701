//! The table of tests: pupils down, tests across.

use super::{Cell, Label, Subject, Table};
use crate::TestResults;
use crate::practice::SittingSummary;

pub(super) fn table(subject: &Subject, results: &TestResults) -> Table {
    let mut heads = vec![subject.say(Label::Pupil)];
    heads.extend(results.tests.iter().map(|test| subject.lesson_name(test)));
    heads.extend(subject.heads([Label::Found, Label::Played, Label::Mark]));

    let cell = |sitting: &Option<SittingSummary>| match sitting {
        None => Cell::Empty,
        Some(it) if it.is_finished() => Cell::share(it.right.into(), it.words.into()),
        // As a share, one right answer and nine that were never given would be full marks.
        Some(it) => Cell::Text(subject.say(Label::Unfinished { right: it.right, of: it.words })),
    };
    let mut rows = Vec::new();
    for (name, sittings) in &results.learners {
        let mut row = vec![Cell::text(name)];
        row.extend(sittings.iter().map(cell));
        row.extend(totals(sittings));
        rows.push(row);
    }
    let lessons = 1..1 + results.tests.len();
    Table { lessons, ..Table::new(subject.say(Label::Tests), heads, rows) }
}

/// Of the tests that were finished.
fn totals(sittings: &[Option<SittingSummary>]) -> [Cell; 3] {
    let finished = || sittings.iter().flatten().filter(|sitting| sitting.is_finished());
    let right = finished().map(|sitting| u32::from(sitting.right)).sum();
    match finished().map(|sitting| u32::from(sitting.words)).sum() {
        0 => [Cell::Empty, Cell::Empty, Cell::Empty],
        words => [Cell::Number(right), Cell::Number(words), Cell::share(right, words)],
    }
}
