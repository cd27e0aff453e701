//! The cells of a text file or a workbook, for a reader of something other than words.

use super::rows::{self, Rows};
use super::sheet::Book;
use super::table::Row;
use super::{
    Choices, Format, Guess, ImportError, MAX_BYTES, ReadError, cell, contents, document, markdown,
    workbook,
};
use crate::Decoded;

/// How many lines a text's separator is judged by.
const SAMPLE: usize = 2_000;
/// A cell is cut after this many characters.
const CELL_CHARS: usize = 4_000;

/// A file that has been opened. A text is one sheet with no name.
pub struct Cells<'a> {
    source: Source<'a>,
    /// What stands between the cells of a text.
    separator: Option<String>,
}

enum Source<'a> {
    Text(Decoded<'a>),
    Workbook(Book),
}

/// What tells a sheet from the others.
pub struct SheetTab<'a> {
    /// Its name.
    pub name: &'a str,
    /// Whether a spreadsheet hides it.
    pub is_hidden: bool,
}

/// A row that is neither blank nor a comment.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Each is one line, safe to print.
    pub cells: Vec<String>,
}

impl<'a> Cells<'a> {
    /// Of the `choices`, it follows the encoding and the separator.
    pub fn open(bytes: &'a [u8], file_name: &str, choices: &Choices) -> Result<Self, ImportError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        if document::is_zip(bytes) {
            return Ok(Self { source: Source::Workbook(workbook::read(bytes)?), separator: None });
        }
        let extension = file_name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
        if let Some(kind) = document::by_signature(bytes, &extension) {
            return Err(ReadError::Document(kind).into());
        }
        let decoded = contents::read(bytes, choices.encoding.as_deref())?;
        if let Some(kind) = document::by_text(&decoded.text) {
            return Err(ReadError::Document(kind).into());
        }
        let separator =
            choices.separator.as_deref().map_or_else(|| separator(&decoded.text), rows::named);
        Ok(Self { source: Source::Text(decoded), separator })
    }

    /// Its sheets, but for a workbook's empty ones.
    pub fn sheets(&self) -> Vec<SheetTab<'_>> {
        let Source::Workbook(book) = &self.source else {
            return vec![SheetTab { name: "", is_hidden: false }];
        };
        book.sheets.iter().map(|it| SheetTab { name: &it.name, is_hidden: it.is_hidden }).collect()
    }

    /// The first `most` lines of the sheet that has this place among the [`sheets`](Self::sheets).
    pub fn lines(&self, sheet: usize, most: usize) -> Vec<Line> {
        match &self.source {
            Source::Text(decoded) => {
                let rows = Rows::new(&decoded.text, self.separator.clone());
                lines(rows.finding_tables(markdown::has_tables(&decoded.text)), most)
            }
            Source::Workbook(book) => {
                let Some(found) = book.sheets.get(sheet) else { return Vec::new() };
                let table = found.table(Format::Sheet(sheet));
                lines((table.rows)(), most)
            }
        }
    }

    /// Whether its cells are parted by commas as people type them, each before a space.
    pub fn has_typed_commas(&self) -> bool {
        let Source::Text(decoded) = &self.source else { return false };
        let mut after_commas = decoded.text.split(',').skip(1).take(SAMPLE);
        self.separator.as_deref() == Some(",") && after_commas.all(|it| it.starts_with([' ', '\n']))
    }

    /// The name of the text's encoding. A workbook has none.
    pub fn encoding(&self) -> Option<&'static str> {
        match &self.source {
            Source::Text(decoded) => Some(decoded.encoding.name()),
            Source::Workbook(_) => None,
        }
    }

    /// Present if the encoding is only a guess. Its samples are among what was `kept` of the file.
    pub fn guess<'k>(&self, kept: impl Iterator<Item = &'k str>) -> Option<Guess> {
        match &self.source {
            Source::Text(decoded) => Guess::of(decoded, kept),
            Source::Workbook(_) => None,
        }
    }
}

/// The one that the most lines have, if half of them do. A comma may be part of a cell, so it must
/// do clearly better than any other.
fn separator(text: &str) -> Option<String> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE);
    let count = |mark: &&str| lines().filter(|line| line.contains(mark)).count();
    let best = ["|", ";", "\t"].into_iter().max_by_key(count)?;
    let best = if 2 * count(&",") > 3 * count(&best) { "," } else { best };
    // Titles may be as many as the pupils of a short list, but seldom split in three.
    let is_table = lines().filter(|line| line.matches(best).count() > 1).count() > 1;
    (2 * count(&best) >= lines().count() || (best != "," && is_table)).then(|| best.into())
}

fn lines<'a>(rows: impl Iterator<Item = Row<'a>>, most: usize) -> Vec<Line> {
    let tidy = |text: &str| cell::one_line(text, CELL_CHARS).0;
    let line =
        |row: Row| Line { number: row.line, cells: row.cells.iter().map(|it| tidy(it)).collect() };
    rows.filter(Row::has_content).take(most).map(line).collect()
}
