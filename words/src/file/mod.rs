//! Reading the word files that people bring, however they were saved.
//!
//! ```
//! use hangmind_words::file::{self, Layout, Reason};
//!
//! let reading = file::parse("This week:\n1. Otter\n2. sea lion\n3. R2D2\n".as_bytes(), "w.txt")?;
//! let words: Vec<_> = reading.entries.iter().map(|entry| entry.word.folded()).collect();
//! assert_eq!(words, ["OTTER", "SEA LION"]);
//! assert_eq!(reading.layout, Layout::Lines);
//! assert_eq!(reading.skipped[0].reason, Reason::Title);
//! assert_eq!(reading.skipped[1].line, 4);
//! # Ok::<(), file::ReadError>(())
//! ```
//!
//! A layout has to be guessed, so a [`Reading`] gives the guess and accounts for what was left out.
//! It holds facts rather than sentences, for the caller to word in the player's language.

// In the order of a file's way through them:
//
//   document  what the first bytes give away: a workbook, a PDF, a picture
//   workbook  .xlsx and .ods: the size guard, the choice of a sheet
//   ods       the cells of an .ods
//   decode    bytes to text
//   kvtml     KHangMan and Parley
//   xml       the walk that `ods` and `kvtml` share
//   hunspell  .dic
//   text      the layout of plain text
//   anki      what an Anki export says of itself
//   rows      text to rows of cells
//   list      rows in which every cell is a word
//   table     rows of a word and its clue
//   heading   titles and header rows
//   cell      one cell: its bullet, its quotes, its note
//   harvest   entries, duplicates and skipped lines
//   reading   the result
//   error     the failures

mod anki;
mod cell;
mod decode;
mod document;
mod error;
mod harvest;
mod heading;
mod hunspell;
mod kvtml;
mod list;
mod ods;
mod reading;
mod rows;
mod table;
mod text;
mod workbook;
mod xml;

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

pub use self::{
    error::{Document, ReadError},
    reading::{Encoding, Layout, Reading, Reason, Remark, Separator, Skipped},
};

/// The size of the largest file that is read: 64 MiB. A workbook is measured unpacked.
pub const MAX_BYTES: u64 = 64 << 20;

/// The length of the longest clue, in characters. A longer one is cut and ends with `…`.
pub const MAX_CLUE_CHARS: usize = 120;

/// How many skipped lines are listed. The rest are only counted.
pub const MAX_SKIPPED: usize = 10_000;

/// Reads the word file at `path`.
///
/// # Errors
///
/// When the file cannot be read, or holds no word to play.
pub fn read(path: &Path) -> Result<Reading, ReadError> {
    // Look before opening: opening a pipe waits for a writer, who may never come.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ReadError::Folder);
    } else if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    } else if metadata.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // The file may have grown since.
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    parse(&bytes, &path.file_name().unwrap_or_default().to_string_lossy())
}

/// Reads the contents of a word file, in time proportional to their size.
///
/// The contents decide the format. The extension of `file_name` only settles doubts.
///
/// # Errors
///
/// When `bytes` are not a word file, or hold no word to play.
pub fn parse(bytes: &[u8], file_name: &str) -> Result<Reading, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let extension = file_name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
    if document::is_zip(bytes) {
        return workbook::read(bytes);
    } else if let Some(document) = document::by_signature(bytes, &extension) {
        return Err(ReadError::Document(document));
    }

    let (text, encoding) = decode::decode(bytes)?;
    let mut harvest = harvest::Harvest::default();
    let layout = if kvtml::is_kvtml(&text) {
        kvtml::read(&text, &mut harvest)?
    } else if let Some(document) = document::by_text(&text) {
        return Err(ReadError::Document(document));
    } else if hunspell::is_dictionary(&text, &extension) {
        hunspell::read(&text, &mut harvest)
    } else {
        text::read(&text, &extension, &mut harvest)
    };
    harvest.finish(Some(encoding), layout)
}
