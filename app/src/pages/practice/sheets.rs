//! Each learner's weak words, as a sheet to take home.

use hangmind_gradebook::practice::{LearnerRecord, MOST_WORDS, WordLog};

use super::tables;
use crate::effect::Effect;
use crate::model::columns::{self, Column};
use crate::pages::context::Context;
use crate::pages::layout::{Control, Detail, Field, Layout, Row, Style, Target};
use crate::pages::page::{Go, Page};
use crate::pages::table::{Cell, Table, TableRow};
use crate::{Lang, Phrase, PracticeRecords, path, t};

const PATH_CHARS: usize = 1_000;
/// A printer starts a new page at it.
const FORM_FEED: &str = "\n\u{c}";

#[derive(Debug)]
pub(super) enum Item {
    Print,
    File,
}

pub(super) struct Sheets {
    records: PracticeRecords,
    /// As it was typed.
    path: Option<String>,
}

impl Sheets {
    pub(super) fn new(records: PracticeRecords) -> Self {
        Self { records, path: None }
    }

    fn path(&self, lang: Lang) -> &str {
        self.path.as_deref().unwrap_or(t!(lang, "practice-sheets-file"))
    }
}

/// One for each learner who has a weak word.
fn sheets<Id>(records: &PracticeRecords, lang: Lang) -> Vec<Table<Id>> {
    records.learners.iter().filter_map(|learner| sheet(learner, lang)).collect()
}

fn sheet<Id>(learner: &LearnerRecord, lang: Lang) -> Option<Table<Id>> {
    let row = |word: &WordLog| {
        let clue = Cell::text(word.entry.clue.as_deref().unwrap_or_default());
        TableRow::new(vec![Cell::text(word.entry.word.spelling()), Cell::Blank, Cell::Blank, clue])
    };
    let rows = Vec::from_iter(learner.log.weak_words().into_iter().take(MOST_WORDS).map(row));
    if rows.is_empty() {
        return None;
    }
    let heads = [
        t!(lang, "report-word"),
        t!(lang, "practice-write"),
        t!(lang, "practice-write-again"),
        t!(lang, "report-clue"),
    ];
    let title = format!("{} · {}", t!(lang, "practice-sheet"), learner.name);
    Some(Table::new(&title, &heads, rows).remark(t!(lang, "practice-sheet.about")))
}

fn text(table: &Table<()>) -> String {
    let column = |index: usize| {
        let cells = table.rows.iter().map(|row| row.cells[index].shown());
        Column::new(&table.heads[index], cells, table.is_text(index))
    };
    let mut lines = vec![table.title.clone(), table.remark.clone()];
    lines.extend(columns::lines((0..table.heads.len()).map(column)));
    lines.join("\n")
}

/// How each learner stands, and then their sheets, for a terminal.
pub fn practice_report(records: &PracticeRecords, lang: Lang) -> String {
    let first = match &records.learners[..] {
        [] => return t!(lang, "practice-none-yet").into(),
        [only] => {
            let headline = tables::headline(only, None, records.today, lang);
            let days = text(&tables::days(only, None, records.today, lang));
            format!("{} · {headline}\n\n{days}", only.name)
        }
        _ => text(&tables::summary(records, None, |_| (), lang)),
    };
    let mut parts = vec![first];
    parts.extend(sheets(records, lang).iter().map(text));
    parts.join("\n\n")
}

impl Page for Sheets {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut layout = Layout::new(t!(lang, "practice-sheets"), Vec::new());
        if cx.access.is_browser() {
            let print = Control::Link(Target::Print);
            layout.rows.push(Row::new(Item::Print, t!(lang, "report-print"), print));
            layout.style = Style::Report;
        } else {
            let path = Field::new(self.path(lang), PATH_CHARS).with_action(t!(lang, "common-save"));
            layout.rows.push(Row::field(Item::File, t!(lang, "common-file"), path));
        }
        layout.details = sheets(&self.records, lang).into_iter().map(Detail::Table).collect();
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        if let (Item::File, Some(path)) = (item, path::typed(self.path(cx.lang))) {
            let pages = Vec::from_iter(sheets(&self.records, cx.lang).iter().map(text));
            cx.emit(Effect::SaveSheets(path, pages.join(FORM_FEED) + "\n"));
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _file: Item, value: &str, _: &mut Context) {
        self.path = Some(value.into());
    }
}
