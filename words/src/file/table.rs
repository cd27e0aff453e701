//! Rows of cells, which is what every kind of file comes to.

use std::borrow::Cow;

use super::{Choices, Format, Unsure, cell};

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
    /// Whether each of its lines is words with only spaces between them.
    pub(super) is_spaced: bool,
    /// What may be wrong with how it was split into cells.
    pub(super) doubt: Option<Unsure>,
    /// Whether its text has Markdown's tables.
    pub(super) has_rules: bool,
    /// Whether only the numbers of its rows show where a blank one was.
    pub(super) skips_blanks: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new<I: Iterator<Item = Row<'a>> + 'a>(
        format: Format,
        rows: impl Fn() -> I + 'a,
    ) -> Self {
        let rows = Box::new(move || Box::new(rows()) as Rows);
        Self {
            rows,
            skips_blanks: matches!(format, Format::Sheet(_)),
            format,
            is_export: true,
            settled: Choices::default(),
            is_spaced: false,
            doubt: None,
            has_rules: false,
        }
    }

    /// What stands between the cells of `row`. In a sheet, nothing does.
    pub(super) fn separator(&self, row: &Row) -> &str {
        match &self.format {
            _ if row.is_ruled() => "|",
            Format::Text(Some(separator)) => separator,
            _ => "",
        }
    }
}

/// A line of text or a row of a sheet. Its cells are trimmed.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) cells: Vec<Cow<'a, str>>,
    pub(super) kind: Kind,
}

/// What the format itself says of a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    /// It holds the overflow of the row before.
    Overflow,
    /// The header of a Markdown table.
    RuledHeader,
    /// Any other row of one.
    Ruled,
    /// Its cells name the group of the rows below, from the outside in.
    Group,
    /// It names a list that is probably not one of words, and holds its items.
    Unread,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: usize, cells: Vec<Cow<'a, str>>) -> Self {
        Self { line, cells, kind: Kind::Plain }
    }

    pub(super) fn is_ruled(&self) -> bool {
        matches!(self.kind, Kind::RuledHeader | Kind::Ruled)
    }

    /// A `#` or a `#12` with other cells beside it stands in a column of numbers.
    pub(super) fn is_comment(&self) -> bool {
        self.kind == Kind::Plain
            && cell::is_comment(self.first())
            && (cell::after_numbering(self.first()) != Some("") || self.is_lone())
    }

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
        self.kind == Kind::Overflow || !(self.is_comment() || self.filled().all(is_filler))
    }
}

/// The first rows that have content.
pub(super) fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.filter(|row| row.has_content() && row.kind != Kind::Overflow).take(SAMPLE).collect()
}
