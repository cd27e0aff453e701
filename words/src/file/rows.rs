//! Splitting text into rows of cells.
//!
//! This is CSV as people type it, which a CSV parser misreads: a space may come before an opening
//! quote, and a quote that never closes is a plain character rather than the start of a cell that
//! swallows the rest of the file.

use std::borrow::Cow;

use super::{Separator, cell};
use crate::fold::plain;

/// A row holds at most this many cells, which bounds memory. A longer line gives several rows.
pub(super) const MAX_CELLS: usize = 256;

/// How many rows a layout is judged by.
pub(super) const SAMPLE: usize = 200;

/// A line of text or a row of a sheet. Its cells are trimmed.
#[derive(Clone)]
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

    pub(super) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" | ")
    }

    /// Whether the row is neither blank, nor a comment, nor a divider.
    pub(super) fn has_content(&self) -> bool {
        self.is_overflow || !(cell::is_comment(self.first()) || self.filled().all(cell::is_divider))
    }
}

/// The first rows that have content.
pub(super) fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.filter(|row| row.has_content() && !row.is_overflow).take(SAMPLE).collect()
}

impl Separator {
    pub(super) const ALL: [Self; 9] = [
        Self::Tab,
        Self::Semicolon,
        Self::Comma,
        Self::Bar,
        Self::Colon,
        Self::Equals,
        Self::Dash,
        Self::Slash,
        Self::Spaces,
    ];

    /// How the separator is written in the middle of a clue.
    pub(super) fn as_prose(self) -> &'static str {
        match self {
            Self::Tab | Self::Spaces => " ",
            Self::Semicolon => "; ",
            Self::Comma => ", ",
            Self::Bar => " | ",
            Self::Colon => ": ",
            Self::Equals => " = ",
            Self::Dash => " - ",
            Self::Slash => " / ",
        }
    }

    /// What follows the separator, if `text` starts with it.
    pub(super) fn strip(self, text: &str) -> Option<&str> {
        let is_space = |c| plain(c) == ' ';
        let spaced = |is_mark: fn(char) -> bool| {
            text.strip_prefix(is_space)?.strip_prefix(is_mark)?.strip_prefix(is_space)
        };
        match self {
            Self::Tab => text.strip_prefix('\t'),
            Self::Semicolon => text.strip_prefix(';'),
            Self::Comma => text.strip_prefix(','),
            Self::Bar => text.strip_prefix('|'),
            Self::Colon => text.strip_prefix(':').filter(|rest| !rest.starts_with("//")),
            Self::Equals => text.strip_prefix("=>").or_else(|| text.strip_prefix('=')),
            Self::Dash => spaced(|c| matches!(plain(c), '-' | '•' | '·' | '→')),
            Self::Slash => spaced(|c| c == '/'),
            Self::Spaces => text.strip_prefix("  ").map(|rest| rest.trim_start_matches(' ')),
        }
    }
}

/// The rows of a text, blank ones included. With no separator, each is one cell.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    separator: Option<Separator>,
    line: usize,
    is_mid_line: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: Option<Separator>) -> Self {
        Self { rest: text, separator, line: 1, is_mid_line: false }
    }

    /// Takes the next cell and what ends it.
    fn cell(&mut self, separator: Separator) -> Cow<'a, str> {
        let start = self.rest.trim_start_matches(' ');
        let (text, rest) = quoted(start, separator)
            .unwrap_or_else(|| start.split_at(bare_length(start, separator)));
        let is_quoted = start.len() > text.len() + rest.len();
        let next_cell = separator.strip(rest);
        self.is_mid_line = next_cell.is_some();
        self.rest = next_cell.or_else(|| rest.strip_prefix('\n')).unwrap_or(rest);
        if is_quoted {
            self.line += text.matches('\n').count();
            cell::trim(text).replace("\"\"", "\"").into()
        } else {
            cell::trim(text).into()
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let mut row = Row { line: self.line, cells: Vec::new(), is_overflow: self.is_mid_line };
        let is_comment = !self.is_mid_line && cell::is_comment(self.rest.trim_start_matches(' '));
        if let Some(separator) = self.separator.filter(|_| !is_comment) {
            row.cells.push(self.cell(separator));
            while self.is_mid_line && row.cells.len() < MAX_CELLS {
                row.cells.push(self.cell(separator));
            }
        } else {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            row.cells = vec![cell::trim(line).into()];
            self.rest = rest;
        }
        self.line += usize::from(!self.is_mid_line);
        Some(row)
    }
}

/// The inside of the quoted cell that `text` starts with, and what follows it.
fn quoted(text: &str, separator: Separator) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let end = closing_quote(inside)?;
    let after = &inside[end + 1..];
    [after, after.trim_start_matches(' ')]
        .into_iter()
        .find(|rest| rest.is_empty() || rest.starts_with('\n') || separator.strip(rest).is_some())
        .map(|rest| (&inside[..end], rest))
}

/// Where the first quote that is not doubled stands.
pub(super) fn closing_quote(inside: &str) -> Option<usize> {
    let mut end = inside.find('"')?;
    while let Some(rest) = inside[end..].strip_prefix("\"\"") {
        end += 2 + rest.find('"')?;
    }
    Some(end)
}

/// The length of the unquoted cell that `text` starts with.
fn bare_length(text: &str, separator: Separator) -> usize {
    let mut note_end = 0;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        if c == '\n' || (at >= note_end && separator.strip(rest).is_some()) {
            return at;
        } else if at >= note_end && separator != Separator::Tab {
            note_end = at + note_length(rest);
        }
    }
    text.len()
}

/// The length of the short bracketed note that `text` starts with, or 0. A separator in there, as
/// in `chat (nom, masculin)`, separates nothing.
pub(super) fn note_length(text: &str) -> usize {
    if !text.strip_prefix(['(', '[']).is_some_and(|note| note.starts_with(char::is_alphabetic)) {
        return 0;
    }
    let mut line = text.bytes().take(80).take_while(|&byte| byte != b'\n');
    line.position(|byte| matches!(byte, b')' | b']')).unwrap_or(0)
}
