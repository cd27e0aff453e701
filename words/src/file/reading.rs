//! What a word file yields, as version 1 told it. Every text in here is one line, safe to print.

use super::rows::SEPARATORS;
use super::{Format, Import, ImportError, ReadError, decode};
use crate::{Entry, WordError};

/// The words of a file, how they were found, and what was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The words, in the file's order. There is at least one, and no two fold alike.
    pub entries: Vec<Entry>,
    /// How the text was encoded, if that has a variant. A workbook has no encoding to speak of.
    pub encoding: Option<Encoding>,
    /// How the words were laid out.
    pub layout: Layout,
    /// What gave no entry, titles and headers included: the first [`MAX_SKIPPED`](super::MAX_SKIPPED).
    pub skipped: Vec<Skipped>,
    /// How many were skipped in all.
    pub skipped_total: usize,
    /// How many words were dropped because an earlier one folds alike.
    pub duplicates: usize,
    /// What else was left out, each kind at most once.
    pub remarks: Vec<Remark>,
}

impl Reading {
    pub(super) fn of(import: Result<Import, ImportError>) -> Result<Self, ReadError> {
        let import = import.map_err(|error| match error {
            ImportError::Read(error) => error,
            ImportError::TooMany(_) => ReadError::TooLarge,
            _ => ReadError::Document(super::Document::Binary),
        })?;
        let Import { word_column: word, clue_column: clue, remarks, .. } = import;
        let known = |it: &str| SEPARATORS.iter().find(|known| known.0 == it).map(|known| known.3);
        let layout = match (import.format, word) {
            (Format::Hunspell, _) => Layout::Hunspell,
            (Format::Kvtml, _) => Layout::Kvtml,
            (Format::Text(None), _) => Layout::Lines,
            (Format::Text(Some(it)), None) => known(&it).map_or(Layout::SpacedLine, Layout::List),
            (Format::Text(Some(it)), Some(word)) if let Some(separator) = known(&it) => {
                Layout::Columns { separator, word, clue }
            }
            (Format::Sheet(at), _) => Layout::Sheet { name: import.sheets[at].clone(), word, clue },
            _ => Layout::Sheet { name: String::new(), word, clue },
        };
        let encoding = import.encoding.and_then(|name| match name {
            "UTF-8" => Some(Encoding::Utf8),
            "UTF-16LE" | "UTF-16BE" => Some(Encoding::Utf16),
            "windows-1252" => Some(Encoding::Windows1252),
            "macintosh" => Some(Encoding::MacRoman),
            decode::DOS => Some(Encoding::Dos850),
            decode::REPAIRED => Some(Encoding::DoubleUtf8),
            other => (other == decode::MIXED).then_some(Encoding::Mixed),
        });
        let skipped_total = import.skipped_total + import.headings.len();
        let mut skipped = [import.headings, import.skipped].concat();
        skipped.sort_by_key(|skipped| skipped.line);
        skipped.truncate(super::MAX_SKIPPED);
        let (entries, duplicates) =
            (Vec::from_iter(import.words.entries()), import.duplicates_total);
        match (entries.len(), skipped_total) {
            (0, 0) => Err(ReadError::Empty),
            (0, _) => Err(ReadError::NothingPlayable { skipped, skipped_total }),
            _ => {
                Ok(Self { entries, encoding, layout, skipped, skipped_total, duplicates, remarks })
            }
        }
    }
}

/// The encoding of a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, with or without a byte-order mark. Plain ASCII too.
    Utf8,
    /// UTF-16 in either byte order, with or without a byte-order mark.
    Utf16,
    /// Windows-1252, which Notepad calls ANSI.
    Windows1252,
    /// Mac Roman, from older Mac programs.
    MacRoman,
    /// Code page 850, which Excel calls MS-DOS.
    Dos850,
    /// UTF-8 that had been garbled (`Ã©` for `é`), and was repaired.
    DoubleUtf8,
    /// Some lines in UTF-8 and others in an older encoding.
    Mixed,
}

/// Where the words stand in a file. Columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One word a line, numbered, bulleted or bare.
    Lines,
    /// A single line with only spaces between its words. Each is an entry, though the line might
    /// have been meant as one phrase: a report should say so.
    SpacedLine,
    /// Several words a line, with this between them.
    List(Separator),
    /// One word a line, in a column. Flashcard exports are like this.
    Columns {
        /// What stands between the columns.
        separator: Separator,
        /// The column of words.
        word: usize,
        /// The column of clues.
        clue: Option<usize>,
    },
    /// A sheet of an .xlsx or .ods workbook or, with no name, a table that has no other variant.
    Sheet {
        /// The name on its tab.
        name: String,
        /// The column of words, or none when they run along the sheet's only row.
        word: Option<usize>,
        /// The column of clues.
        clue: Option<usize>,
    },
    /// A hunspell dictionary, of which the stems are taken.
    Hunspell,
    /// A KHangMan or Parley vocabulary file.
    Kvtml,
}

/// What stands between the words or the columns of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A tab.
    Tab,
    /// `;`
    Semicolon,
    /// `,`
    Comma,
    /// `|`
    Bar,
    /// `:`
    Colon,
    /// `=`
    Equals,
    /// A dash or a bullet, with a space on each side.
    Dash,
    /// `/`, with a space on each side.
    Slash,
    /// Two spaces or more.
    Spaces,
}

/// A line, or a word of a line, that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line, or a sheet's row, counting from 1.
    pub line: usize,
    /// What stood there, cut to 60 characters, with `�` for what cannot be shown.
    pub text: String,
    /// Why it was skipped.
    pub reason: Reason,
}

/// Why something was [`Skipped`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It was taken for a title.
    Title,
    /// It was taken for the names of the columns.
    Header,
    /// The row has something in it, but not in the column of words.
    NoWord,
    /// It is not a word. A [`WordError::BadCharacter`] here is safe to print.
    NotAWord(WordError),
}

/// Something that was left out, other than a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This many lines were comments or dividers.
    Comments(usize),
    /// This many clues were cut to [`MAX_CLUE_CHARS`](super::MAX_CLUE_CHARS).
    CluesCut(usize),
    /// This many rows have text in a column that holds neither the words nor the clues.
    UnusedColumns(usize),
    /// These sheets are not empty, and were not used.
    OtherSheets(Vec<String>),
}
