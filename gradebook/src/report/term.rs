//! Several lessons on one sheet: pupils down, lessons across.

use super::{Cell, Label, Sheet, Subject, Table, totals, words};
use crate::Selection;
use crate::tally::Tally;

pub(super) fn sheet(subject: &Subject, selection: &Selection) -> Sheet {
    let lessons = &selection.lessons;
    let everyone = Vec::from_iter(lessons.iter().map(|lesson| Tally::of(lesson.marks())));
    let marks = if selection.pupils.len() == 1 {
        lessons_down(subject, selection, &everyone)
    } else {
        lessons_across(subject, selection, &everyone)
    };
    let mut tables = vec![marks];
    tables.extend(words::tables(subject, selection));
    let count = lessons.len();
    let period =
        Label::Period { count, from: lessons[0].name.day, to: lessons[count - 1].name.day };
    subject.sheet(&subject.say(Label::Term), &subject.say(period), tables)
}

/// `everyone` has a tally for each lesson.
fn lessons_across(subject: &Subject, selection: &Selection, everyone: &[Tally]) -> Table {
    let lessons = &selection.lessons;
    let all = Tally::sum(everyone.iter().copied());
    let mut heads = vec![subject.say(Label::Pupil)];
    heads.extend(lessons.iter().map(|lesson| subject.lesson_name(&lesson.name)));
    heads.extend(subject.heads(totals::labels(all)));

    let row = |name: &str, own: &[Tally]| {
        let mut row = vec![Cell::text(name)];
        row.extend(own.iter().copied().map(totals::share));
        row.extend(totals::cells(Tally::sum(own.iter().copied()), all));
        row
    };
    let mut rows = Vec::new();
    for (index, name) in selection.pupils.iter().enumerate() {
        rows.push(row(name, &Vec::from_iter(lessons.iter().map(|it| it.tally_of(index)))));
    }
    rows.push(row(&subject.say(Label::Everyone), everyone));
    Table { lessons: 1..1 + lessons.len(), ..table(subject, all, heads, rows) }
}

/// One pupil's term reads better as a list.
fn lessons_down(subject: &Subject, selection: &Selection, tallies: &[Tally]) -> Table {
    let all = Tally::sum(tallies.iter().copied());
    let mut heads = subject.heads([Label::Lesson]);
    heads.extend(subject.heads(totals::labels(all)));

    let row = |name: String, tally| [vec![Cell::Text(name)], totals::cells(tally, all)].concat();
    let mut rows = Vec::new();
    for (lesson, &tally) in selection.lessons.iter().zip(tallies) {
        rows.push(row(subject.lesson_name(&lesson.name), tally));
    }
    rows.push(row(subject.say(Label::Term), all));
    table(subject, all, heads, rows)
}

fn table(subject: &Subject, all: Tally, heads: Vec<String>, rows: Vec<Vec<Cell>>) -> Table {
    let title = if !all.leaves_out_help() {
        Label::TermMarks
    } else if all.counts_help() {
        Label::TermMixed
    } else {
        Label::TermUnaided
    };
    Table { has_total: true, ..Table::new(subject.say(title), heads, rows) }
}
