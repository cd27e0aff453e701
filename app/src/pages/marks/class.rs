//! A class: who needs help and which words were hard, then its lessons and all its pupils.

use hangmind_gradebook::overview::{LATELY, LessonLine, Struggle};

use super::tables::{self, ACROSS, latest};
use super::{Item, View};
use crate::pages::layout::Detail;
use crate::pages::table::{Cell, Table, TableRow};
use crate::{t, text};

/// How many of the missed words and of the lessons show before the pupils.
const FIRST: usize = 5;
/// How many missed words stand beside a pupil who needs help.
const WORDS_EACH: usize = 3;

pub(super) fn details(view: View, across: usize) -> Vec<Detail<Item>> {
    vec![
        needs_help(view),
        tables::missed(view, FIRST),
        tables::lessons(view, FIRST),
        pupils(view, across),
    ]
}

fn needs_help(View { overview, lang, .. }: View) -> Detail<Item> {
    let row = |Struggle { name, lately, missed }: &Struggle| {
        let words = Vec::from_iter(missed.iter().take(WORDS_EACH).map(|it| &*it.word));
        let mut words = words.join(", ");
        if missed.len() > WORDS_EACH {
            words.push('…');
        } else if missed.is_empty() {
            // They have found them since, or missed only codes and words that players made up.
            words = t!(lang, "marks-none-to-play").into();
        }
        let cells = vec![Cell::text(name), Cell::Percent(*lately), Cell::Text(words)];
        TableRow::opening(Item::Pupil(name.clone()), cells)
    };
    let heads = [t!(lang, "report-pupil"), t!(lang, "marks-lately"), t!(lang, "missed-words")];
    let rows = Vec::from_iter(overview.needs_help.iter().map(row));
    let remark = if rows.is_empty() {
        t!(lang, "marks-nobody-needs-help", lessons = LATELY)
    } else {
        t!(lang, "marks-why-help", lessons = LATELY)
    };
    Detail::Table(Table::new(t!(lang, "marks-needs-help"), &heads, rows).remark(remark))
}

/// The weakest first, each with their marks in the latest lessons, of which `across` fit. Like
/// the trend beside them, those run from the oldest.
fn pupils(View { overview, lang, .. }: View, across: usize) -> Detail<Item> {
    let lessons = &overview.lessons;
    let is_term = lessons.len() > 1;
    let cells = |name: &str, mark, by_lesson: &[Option<u8>]| {
        let mut cells = vec![Cell::text(name), Cell::percent(mark)];
        if is_term {
            cells.push(Cell::Trend(latest(by_lesson, ACROSS).into()));
            cells.extend(latest(by_lesson, across).iter().copied().map(Cell::percent));
        }
        cells
    };
    let mut rows = Vec::new();
    for pupil in &overview.pupils {
        let cells = cells(&pupil.name, pupil.mark, &pupil.by_lesson);
        rows.push(TableRow::opening(Item::Pupil(pupil.name.clone()), cells));
    }
    let everyone = Vec::from_iter(lessons.iter().map(|lesson| lesson.mark));
    rows.push(TableRow::total(cells(t!(lang, "report-everyone"), overview.mark, &everyone)));

    let heads = [t!(lang, "report-pupil"), t!(lang, "report-mark")];
    let mut table = Table::new(t!(lang, "class-pupils"), &heads, rows);
    if is_term {
        let head = |lesson: &LessonLine| text::lesson_head(lang, &lesson.name);
        table.heads.push(t!(lang, "report-progress").into());
        table.heads.extend(latest(lessons, across).iter().map(head));
    }
    if lessons.len() > across {
        table.remark = t!(lang, "report-only-latest", count = across);
    }
    Detail::Table(table)
}
