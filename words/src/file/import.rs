//! What a reader may choose, and what comes of it. Every text in here is one line, safe to print.

use super::{Guess, ReadError};
use crate::{List, WordError, builtin};

/// What is not left to a guess. Each is as a person would type it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// A sheet's number, from 1, or its name.
    pub sheet: Option<String>,
    /// Whether to read every sheet that is a word list, each as a group, unless one is chosen.
    pub every_sheet: bool,
    /// The only group to read, as [`groups_named`](super::groups_named) finds it.
    pub group: Option<String>,
    /// A lower limit than [`MAX_WORDS`](super::MAX_WORDS).
    pub most_words: Option<usize>,
    /// Whether the columns have names. With `false`, a row that may be a word is one.
    pub header: Option<bool>,
    /// A column's number, from 1, its heading, or [`Self::EVERY_COLUMN`].
    pub word_column: Option<String>,
    /// The same, or [`Self::NO_COLUMN`].
    pub clue_column: Option<String>,
    /// The separator itself, a name such as `tab` or `comma`, or `none`.
    pub separator: Option<String>,
    /// A label such as `windows-1250`, or `cp850`.
    pub encoding: Option<String>,
}

impl Choices {
    /// Every cell is a word.
    pub const EVERY_COLUMN: &str = "all";
    /// There are no clues.
    pub const NO_COLUMN: &str = "none";
}

/// The words of a file, which may be none, how they were found, and what was left out.
#[derive(Debug, Default)]
pub struct Import {
    /// In the file's order.
    pub words: List,
    /// The names of the file's groups, such as `Week 1` or `Term 2 / Week 1`, in its order.
    pub groups: Vec<String>,
    /// The code of the language that the header gives the words, or an empty one for any language
    /// that has no built-in list.
    pub(super) named_language: Option<&'static str>,
    /// Where the guess may well be wrong, each kind at most once.
    pub doubts: Vec<Doubt>,
    /// What kind of table the file held.
    pub format: Format,
    /// The name of the text's encoding. A workbook has none.
    pub encoding: Option<&'static str>,
    /// Present if that encoding is only a guess.
    pub guess: Option<Guess>,
    /// A workbook's sheets that are not empty.
    pub sheets: Vec<String>,
    /// Each column's heading, or else its first cell, in the first table.
    pub columns: Vec<String>,
    /// The column of words, from 1; `None` if every cell is one.
    pub word_column: Option<usize>,
    /// The column of clues, from 1.
    pub clue_column: Option<usize>,
    /// The rows that were taken for titles, headers and notes.
    pub headings: Vec<Skipped>,
    /// What should have been a word: the first [`MAX_SKIPPED`](super::MAX_SKIPPED).
    pub skipped: Vec<Skipped>,
    /// How many were skipped in all.
    pub skipped_total: usize,
    /// As many of the words that play like an earlier one.
    pub duplicates: Vec<Duplicate>,
    /// How many there are in all.
    pub duplicates_total: usize,
    /// How many words have a clue.
    pub clues: usize,
    /// How many clues held their word, which is now `___`.
    pub clues_masked: usize,
    /// How many words [look unfit](crate::is_unfit) for children.
    pub unfit: usize,
    /// What else was left out, each kind at most once.
    pub remarks: Vec<Remark>,
}

impl Import {
    /// How many rows gave no word of their own. Titles and headers are not among them.
    pub fn lost(&self) -> usize {
        self.skipped_total + self.duplicates_total
    }

    /// Every word with its group, twins included. A word that is in two groups comes twice.
    pub fn rows(&self) -> impl Iterator<Item = Listed<'_>> {
        self.words.grouped().map(|(group, spelling, clue)| {
            let group = group.and_then(|place| self.groups.get(usize::from(place)));
            Listed { group: group.map(String::as_str), spelling, clue }
        })
    }

    /// The built-in language that the header names or, if it names none, that the words are in.
    pub fn language(&self) -> Option<&'static str> {
        match self.named_language {
            Some(code) => Some(code).filter(|code| !code.is_empty()),
            None => builtin::language_of(self.words.spellings().map(|(spelling, _)| spelling)),
        }
    }
}

/// A word as its file lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    /// One of [`Import::groups`].
    pub group: Option<&'a str>,
    /// A word.
    pub spelling: &'a str,
    /// Its clue, which does not show it.
    pub clue: Option<&'a str>,
}

/// Rows that could as well be read in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// How they were read.
    pub kind: Unsure,
    /// The first few.
    pub places: Vec<Place>,
    /// How many there are in all.
    pub rows: usize,
    /// What stands in the first.
    pub text: String,
}

/// What a [`Doubt`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsure {
    /// Taken for a title, a header or a note, but may hold words.
    LeftOut,
    /// Taken for a word, but unlike its neighbors.
    Kept,
    /// Split at its spaces, but may be a phrase.
    Spaces,
    /// Every cell was taken for a word, but some may be clues.
    Grid,
    /// A column that was not used may hold words.
    Columns,
    /// Taken for lists side by side, but may be one table.
    Blocks,
    /// Has another separator than the rest.
    Separator,
}

/// Where a row stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its sheet's place in [`Import::sheets`], if several were read.
    pub sheet: Option<usize>,
    /// The line, or a sheet's row, counting from 1.
    pub line: usize,
}

/// What kind of table a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Lines, with this between their cells.
    Text(Option<String>),
    /// Each word on one line, and its clue on the next.
    Pairs,
    /// The sheet of a workbook that has this place in [`Import::sheets`], or the first of several.
    Sheet(usize),
    /// JSON.
    #[default]
    Json,
    /// A hunspell dictionary, of which the stems are taken.
    Hunspell,
    /// A KHangMan or Parley vocabulary file.
    Kvtml,
}

/// A line, or a word of a line, that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its sheet's place in [`Import::sheets`], if several were read.
    pub sheet: Option<usize>,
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
    /// It was taken for text about the words.
    Note,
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
    /// This many words come again in another group.
    Repeats(usize),
    /// These sheets are not empty, and were not used.
    OtherSheets(Vec<String>),
}

/// A word that plays like an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duplicate {
    /// Its sheet's place in [`Import::sheets`], if several were read.
    pub sheet: Option<usize>,
    /// Its line, from 1.
    pub line: usize,
    /// Its spelling.
    pub word: String,
    /// That of the earlier one, which is played.
    pub twin: String,
}

/// Why a file gives no [`Import`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// It is no word file.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It has more words than this limit.
    #[error("the file holds more than {0} words; save a shorter list")]
    TooMany(usize),
    /// It begins as JSON, and does not go on so.
    #[error("the JSON is damaged at line {line}; mend it or export it again")]
    DamagedJson {
        /// Counted from 1.
        line: usize,
    },
    /// The sheet that was chosen, and those that there are.
    #[error("there is no sheet {0:?}; choose one of {1:?}")]
    NoSheet(String, Vec<String>),
    /// The group that was chosen, and those that there are.
    #[error("there is no group {0:?}; choose one of {1:?}")]
    NoGroup(String, Vec<String>),
    /// The column that was chosen, and those that there are.
    #[error("there is no column {0:?}; choose one of {1:?}")]
    NoColumn(String, Vec<String>),
    /// The encoding that was chosen.
    #[error("there is no encoding {0:?}; try a name such as windows-1250")]
    NoEncoding(String),
}
