//! Rows of cells, which is what every kind of file comes to.

use std::borrow::Cow;

use super::{Choices, Format, cell};

/// A row holds at most this many cells, which bounds memory. A longer line gives several rows.
pub(super) const MAX_CELLS: usize = 256;

/// How many rows a table is judged by.
pub(super) const SAMPLE: usize = 200;

type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;

pub(super) struct Table<'a> {
    /// Goes through its rows from the top, as often as it is called.
    pub(super) rows: Box<dyn Fn() -> Rows<'a> + 'a>,
    pub(super) format: Format,
    /// Whether a program wrote it, so that its columns are meant as columns.
    pub(super) is_export: bool,
    /// The choices that its format makes, unless the reader makes others.
    pub(super) settled: Choices,
}

impl<'a> Table<'a> {
    pub(super) fn new<I: Iterator<Item = Row<'a>> + 'a>(
        format: Format,
        rows: impl Fn() -> I + 'a,
    ) -> Self {
        let rows = Box::new(move || Box::new(rows()) as Rows);
        Self { rows, format, is_export: true, settled: Choices::default() }
    }
}

/// A line of text or a row of a sheet. Its cells are trimmed.
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) cells: Vec<Cow<'a, str>>,
    /// Whether this holds the overflow of the row before.
    pub(super) is_overflow: bool,
}

impl Row<'_> {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cells that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub(super) fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub(super) fn is_lone(&self) -> bool {
        self.filled().count() == 1
    }

    pub(super) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" | ")
    }

    /// Whether it is neither blank, nor a comment, nor a divider, nor only a formula's answer.
    pub(super) fn has_content(&self) -> bool {
        let is_filler = |text: &str| cell::is_divider(text) || cell::is_answer(text);
        self.is_overflow || !(cell::is_comment(self.first()) || self.filled().all(is_filler))
    }
}

/// The first rows that have content.
pub(super) fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.filter(|row| row.has_content() && !row.is_overflow).take(SAMPLE).collect()
}
