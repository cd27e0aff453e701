//! Splitting text into rows of cells.
//!
//! This is CSV as people type it, which a CSV parser misreads: a space may come before an opening
//! quote, and a quote that never closes is a plain character rather than the start of a cell that
//! swallows the rest of the file.

use std::borrow::Cow;

use super::table::{Kind, MAX_CELLS, Row};
use super::{cell, markdown, notation, title};
use crate::fold::plain;

/// The usual separators: how each is written, its name, and how it stands in the middle of a clue.
pub(super) const SEPARATORS: [(&str, &str, Option<&str>); 9] = [
    ("\t", "tab", None),
    (";", "semicolon", Some("; ")),
    (",", "comma", Some(", ")),
    ("|", "pipe", None),
    (":", "colon", Some(": ")),
    ("=", "equals", Some(" = ")),
    (" - ", "dash", Some(" - ")),
    (" / ", "slash", Some(" / ")),
    ("  ", "spaces", Some(" ")),
];

/// The separator that someone has named or written out.
pub(super) fn named(name: &str) -> Option<String> {
    let known = |name: &str| SEPARATORS.iter().find(|it| it.1 == name).map(|it| it.0);
    match &*name.trim().to_lowercase() {
        "none" => None,
        "space" => Some(" ".into()),
        "\\t" => Some("\t".into()),
        other => Some(known(other).unwrap_or(name).replace('\n', "")).filter(|it| !it.is_empty()),
    }
}

pub(super) fn as_prose(separator: &str) -> Option<&'static str> {
    SEPARATORS
        .iter()
        .find(|it| it.0 == separator)
        .map_or((separator == " ").then_some(" "), |it| it.2)
}

/// What follows `separator`, if `text` starts with it.
fn strip<'a>(separator: &str, text: &'a str) -> Option<&'a str> {
    let is_space = |c| plain(c) == ' ';
    let spaced = |marks: &str| {
        text.strip_prefix(is_space)?
            .strip_prefix(|c| marks.contains(plain(c)))?
            .strip_prefix(is_space)
    };
    match separator {
        ":" => text.strip_prefix(':').filter(|rest| !rest.starts_with("//")),
        "=" => text.strip_prefix("=>").or_else(|| text.strip_prefix('=')),
        " - " => spaced("-•·→"),
        " / " => spaced("/"),
        _ => text.strip_prefix(separator),
    }
}

/// The halves of a line that brings its own separator: `island - land in water`.
pub(super) fn word_and_clue(line: &str) -> Option<(&str, &str)> {
    if cell::is_bare(line) || title::is_numbered(line) {
        return None;
    }
    let line = cell::after_marker(line, false).unwrap_or(line);
    let ends = [" - ", ":", "="].map(|separator| (bare_length(line, separator), separator));
    let (end, separator) = ends.into_iter().min()?;
    let word = cell::trim(&line[..end]);
    let clue = strip(separator, &line[end..])?;
    let items = || clue.split(',');
    let is_list = match separator {
        ":" => items().count() > 2 && items().all(|item| cell::count_words(item) == 1),
        _ => bare_length(clue, separator) < clue.len(),
    };
    // `Lehrer:in`
    let is_ending = separator == ":" && !clue.contains(' ');
    let is_label = word.contains(' ') && title::speaks_of_words(word);
    let is_word = notation::word(word).is_some() && notation::length(word) <= 4 && !is_label;
    (is_word && cell::is_text(clue) && !is_list && !is_ending).then(|| (word, cell::trim(clue)))
}

/// The rows of a text, blank ones included. With no separator, each is one cell.
pub(super) struct Rows<'a> {
    rest: &'a str,
    separator: Option<String>,
    line: usize,
    is_mid_line: bool,
    finds_tables: bool,
    is_in_table: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: Option<String>) -> Self {
        let skipped = markdown::front_matter(text);
        Self {
            rest: &text[skipped.len()..],
            separator,
            line: 1 + skipped.lines().count(),
            is_mid_line: false,
            finds_tables: false,
            is_in_table: false,
        }
    }

    /// Whether to split Markdown's tables at their bars, whatever the separator.
    pub(super) fn finding_tables(self, finds_tables: bool) -> Self {
        Self { finds_tables, ..self }
    }

    /// Takes the next line if it is part of such a table.
    fn ruled(&mut self) -> Option<Row<'a>> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let kind = if self.is_in_table { Kind::Ruled } else { Kind::RuledHeader };
        self.is_in_table = line.contains('|')
            && (self.is_in_table || rest.lines().next().is_some_and(markdown::is_rule));
        if !self.is_in_table {
            return None;
        }
        let row = Row { line: self.line, cells: markdown::cells(line), kind };
        self.rest = rest;
        self.line += 1;
        Some(row)
    }

    /// Takes the next cell and what ends it.
    fn cell(&mut self) -> Cow<'a, str> {
        let separator = self.separator.as_deref().unwrap_or_default();
        let start = self.rest.trim_start_matches(' ');
        let (text, rest) = quoted(start, separator)
            .unwrap_or_else(|| start.split_at(bare_length(start, separator)));
        let is_quoted = start.len() > text.len() + rest.len();
        let next_cell = strip(separator, rest);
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
        if self.finds_tables
            && !self.is_mid_line
            && let Some(row) = self.ruled()
        {
            return Some(row);
        }
        let kind = if self.is_mid_line { Kind::Overflow } else { Kind::Plain };
        let mut row = Row { line: self.line, cells: Vec::new(), kind };
        let is_comment = !self.is_mid_line && cell::is_comment(self.rest.trim_start_matches(' '));
        if self.separator.is_some() && !is_comment {
            row.cells.push(self.cell());
            while self.is_mid_line && row.cells.len() < MAX_CELLS {
                row.cells.push(self.cell());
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
fn quoted<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let inside = text.strip_prefix('"')?;
    let end = closing_quote(inside)?;
    let after = &inside[end + 1..];
    [after, after.trim_start_matches(' ')]
        .into_iter()
        .find(|rest| rest.is_empty() || rest.starts_with('\n') || strip(separator, rest).is_some())
        .map(|rest| (&inside[..end], rest))
}

/// Where the first quote that is not doubled stands.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut end = inside.find('"')?;
    while let Some(rest) = inside[end..].strip_prefix("\"\"") {
        end += 2 + rest.find('"')?;
    }
    Some(end)
}

/// The length of the unquoted cell that `text` starts with.
fn bare_length(text: &str, separator: &str) -> usize {
    let mut note_end = 0;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        let is_in_verb = || separator == "|" && notation::is_separable(&text[..at], &rest[1..]);
        if c == '\n' || (at >= note_end && strip(separator, rest).is_some() && !is_in_verb()) {
            return at;
        } else if at >= note_end && separator != "\t" {
            note_end = at + note_length(rest);
        }
    }
    text.len()
}

/// The length of the short bracketed note or the tag that `text` starts with, or 0. A separator in
/// there, as in `chat (nom, masculin)`, separates nothing.
pub(super) fn note_length(text: &str) -> usize {
    let ends: &[u8] = match text.as_bytes().first() {
        Some(b'(' | b'[') => b")]",
        Some(b'<') => b">",
        _ => return 0,
    };
    if !text[1..].starts_with(char::is_alphabetic) {
        return 0;
    }
    let mut line = text.bytes().take(80).take_while(|&byte| byte != b'\n');
    line.position(|byte| ends.contains(&byte)).unwrap_or(0)
}
