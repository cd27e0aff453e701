//! Reading the word files that people bring, however they were saved.
//!
//! ```
//! use hangmind_words::file::{self, Choices};
//!
//! let bytes = "Wort;Bedeutung\nder Hund, -e;dog\nR2D2;robot\n".as_bytes();
//! let import = file::import(bytes, "w.csv", &Choices::default(), Default::default())?;
//! assert!(import.words.spellings().eq([("der Hund", Some("dog"))]));
//! assert_eq!((import.headings[0].line, import.skipped[0].line), (1, 3));
//! # Ok::<(), file::ImportError>(())
//! ```
//!
//! Structure is read before cells, and text that is unlike its neighbors is no entry. Much has to be
//! guessed, so an [`Import`] accounts for what was left out and says where it is unsure, and
//! [`Choices`] correct it. It holds facts, for the caller to word in the player's language.
//!
//! | Step | Modules |
//! |---|---|
//! | bytes to a `table` | `document` refuses what is no word file; `workbook`, `ods`, `kvtml`, `xml` and `json` fill a `sheet`; `contents`, `text`, `separator`, `rows`, `markdown` and `pairs` read the rest |
//! | its `outline`: titles, notes and tables | `aside` judges a row by its `neighbors` and by what a `title` says |
//! | a `plan` for each table | `blocks` side by side, the `heading` row, a `grid` or `columns` |
//! | cells to entries | `reader`, `collect`, `groups`, `notation`, `cell` |
//! | all of those at once, for our own export | `exported` |
//! | the result | `account`, `import`, `error` |
//!
//! `cells` offers the first of these steps to other readers, such as that of a class's list.

mod account;
mod aside;
mod blocks;
mod cell;
mod cells;
mod collect;
mod columns;
mod contents;
mod document;
mod error;
mod exported;
mod grid;
mod groups;
mod heading;
mod import;
mod json;
mod kvtml;
mod markdown;
mod neighbors;
mod notation;
mod ods;
mod outline;
mod pairs;
mod plan;
mod reader;
mod rows;
mod separator;
mod sheet;
mod table;
mod text;
mod title;
mod workbook;
mod xml;

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

pub use self::plan::find as find_named;
use self::{account::Account, collect::Collector, sheet::Book, table::Table};
pub use self::{
    cells::{Cells, Line, SheetTab},
    contents::Guess,
    error::{Document, ReadError},
    groups::groups_named,
    import::{
        Choices, Doubt, Duplicate, Format, Import, ImportError, Listed, Place, Reason, Remark,
        Skipped, Unsure,
    },
};
pub use crate::clue::MAX_CLUE_CHARS;
pub use crate::terms::is as is_term;
use crate::{Folding, terms};

/// The size of the largest file that is read: 64 MiB. A workbook is measured unpacked.
pub const MAX_BYTES: u64 = 64 << 20;

/// The most words in a file, those that are skipped included.
pub const MAX_WORDS: usize = 4_000_000;

/// The most groups in a file. The words of any more are in none.
pub const MAX_GROUPS: usize = 1_000;

/// The most values in JSON, which is held whole.
const MAX_JSON_VALUES: usize = 1_000_000;

/// How many skipped lines are listed. The rest are only counted.
pub const MAX_SKIPPED: usize = 10_000;

/// The bytes of the file at `path`, if it is an ordinary one of at most [`MAX_BYTES`].
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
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
    Ok(bytes)
}

/// Reads the contents of a word file, in time proportional to their size.
///
/// The contents decide the format, and the extension of `file_name` only settles doubts. `folding`
/// decides which words are duplicates.
pub fn import(
    bytes: &[u8],
    file_name: &str,
    choices: &Choices,
    folding: Folding,
) -> Result<Import, ImportError> {
    let extension = file_name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
    let reading = Reading { choices, folding };
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::TooLarge.into());
    } else if document::is_zip(bytes) {
        return reading.workbook(&workbook::read(bytes)?);
    } else if let Some(document) = document::by_signature(bytes, &extension) {
        return Err(ReadError::Document(document).into());
    }

    let decoded = contents::read(bytes, choices.encoding.as_deref())?;
    let mut import = reading.text(&decoded.text, &extension)?;
    import.encoding = Some(decoded.encoding.name());
    import.guess = Guess::of(&decoded, import.words.spellings().map(|(spelling, _)| spelling));
    Ok(import)
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    choices: &'a Choices,
    folding: Folding,
}

impl Reading<'_> {
    fn most_words(self) -> usize {
        self.choices.most_words.unwrap_or(MAX_WORDS).min(MAX_WORDS)
    }

    fn text(self, text: &str, extension: &str) -> Result<Import, ImportError> {
        let separator = self.choices.separator.as_deref().or(exported::separator(text));
        let mut book = Book::default();
        let (format, has_header) = if kvtml::is_kvtml(text) {
            (Format::Kvtml, kvtml::read(text, &mut book).map(|()| false)?)
        } else if let Some(document) = document::by_text(text) {
            return Err(ReadError::Document(document).into());
        } else if separator.is_none() && json::is_json(text, extension) {
            (Format::Json, json::read(text, &mut book)?)
        } else if text.lines().filter(|line| !line.is_empty()).nth(MAX_WORDS).is_some() {
            return Err(ImportError::TooMany(self.most_words()));
        } else {
            return self.tables(&[text::table(text, extension, separator)], &[]);
        };
        let mut table = book.sheets[0].table(format);
        table.settled.header = Some(has_header);
        if table.format == Format::Kvtml {
            table.settled.word_column = Some("1".into());
        }
        self.tables(&[table], &[])
    }

    fn workbook(self, book: &Book) -> Result<Import, ImportError> {
        let names = Vec::from_iter(book.sheets.iter().map(|sheet| sheet.name.clone()));
        let read = |places: &[usize]| {
            let tables = places.iter().map(|&at| book.sheets[at].table(Format::Sheet(at)));
            let mut import = self.tables(&Vec::from_iter(tables), &names)?;
            let others = (0..names.len()).filter(|at| !places.contains(at));
            let others = Vec::from_iter(others.map(|at| names[at].clone()));
            if !others.is_empty() {
                import.remarks.push(Remark::OtherSheets(others));
            }
            import.sheets.clone_from(&names);
            Ok(import)
        };
        if let Some(typed) = &self.choices.sheet {
            let unknown = || ImportError::NoSheet(cell::quote(typed), names.clone());
            return read(&[plan::find(typed, &names).ok_or_else(unknown)?]);
        }
        let lists = word_lists(book, self.choices)?;
        if self.choices.every_sheet {
            return read(&lists);
        }
        match read(&lists[..1]) {
            // A sheet is a group too.
            Err(ImportError::NoGroup(..)) if lists.len() > 1 => read(&lists),
            first => first,
        }
    }

    /// Reads one table, or several of these `sheets`.
    fn tables(self, tables: &[Table], sheets: &[String]) -> Result<Import, ImportError> {
        let account = || Account::new(tables[0].format.clone(), self.folding, self.most_words());
        if let [table] = tables
            && let Some(import) = exported::read(table, self.choices, account())?
        {
            return Ok(import);
        }
        let read = |mut collector: Collector| {
            for table in tables {
                if let (Format::Sheet(at), 2..) = (&table.format, tables.len()) {
                    collector.enter_sheet(*at, &sheets[*at]);
                }
                reader::read(table, self.choices, &mut collector)?;
            }
            Ok::<_, ImportError>(collector)
        };
        let whole = read(Collector::new(account()))?;
        let Some(typed) = &self.choices.group else { return Ok(whole.finish()) };
        let names = whole.group_names();
        let wanted = groups_named(typed, &names);
        if wanted.is_empty() {
            return Err(ImportError::NoGroup(cell::quote(typed), names));
        }
        Ok(read(whole.only(&wanted, account()))?.finish())
    }
}

/// The places of the sheets that are word lists or, if none is, of the one that comes closest.
fn word_lists(book: &Book, choices: &Choices) -> Result<Vec<usize>, ReadError> {
    let ranks = Vec::from_iter(book.sheets.iter().enumerate().map(|(at, sheet)| {
        let table = sheet.table(Format::Sheet(at));
        let plan = reader::first_plan(&table, choices);
        let is_meant = !sheet.is_hidden && !terms::is("sheet", &sheet.name.replace(' ', "-"));
        plan.map_or((false, is_meant, false), |plan| (plan.has_words, is_meant, plan.is_list))
    }));
    let best = *ranks.iter().max().ok_or(ReadError::Empty)?;
    let places = (0..ranks.len()).filter(|&at| ranks[at] == best);
    Ok(places.take(if best == (true, true, true) { usize::MAX } else { 1 }).collect())
}
