//! Word files, and what is said about them.

use std::path::{Path, PathBuf};

use hangmind_client::{Lang, Phrase, WordFile, t};
use hangmind_protocol::OwnWord;
use hangmind_words::file::{
    self, Document, Encoding, Layout, MAX_BYTES, ReadError, Reading, Reason, Remark, Separator,
};
use hangmind_words::{Entry, WordError, is_unfit};

use crate::outcome::shown;

/// Reads a word file for a room.
pub(crate) fn read(path: &Path) -> Result<WordFile, Phrase> {
    let reading = file::read(path).map_err(|error| failure(path, &error))?;
    Ok(for_room(shown(path.file_name().map_or(path, Path::new)).to_string(), reading))
}

/// The same, for one that a browser sent.
#[cfg(feature = "web")]
pub(crate) fn parse(bytes: &[u8], name: &str) -> Result<WordFile, Phrase> {
    let reading = file::parse(bytes, name).map_err(|error| failure(Path::new(name), &error))?;
    Ok(for_room(name.into(), reading))
}

fn for_room(name: String, reading: Reading) -> WordFile {
    let summary = Phrase::new(|lang| summary(lang, &name, &reading));
    let own = |entry: Entry| OwnWord { spelling: entry.word.spelling().into(), clue: entry.clue };
    WordFile { name, summary, words: reading.entries.into_iter().map(own).collect() }
}

/// The files here that may hold words, those with the usual names first.
pub(crate) fn in_current_folder() -> Vec<PathBuf> {
    const USUAL: [&str; 2] = ["mots.txt", "words.txt"];
    const KINDS: [&str; 7] = ["txt", "csv", "tsv", "xlsx", "ods", "kvtml", "dic"];
    const MOST: usize = 30;
    let names =
        std::fs::read_dir(".").into_iter().flatten().flatten().map(|entry| entry.file_name());
    let is_list = |path: &PathBuf| {
        let kind = path.extension().unwrap_or_default();
        KINDS.iter().any(|known| kind.eq_ignore_ascii_case(known)) && path.is_file()
    };
    let mut files: Vec<_> = names.map(PathBuf::from).filter(is_list).collect();
    files.sort_by_cached_key(|path| {
        (!USUAL.iter().any(|usual| path.as_os_str().eq_ignore_ascii_case(usual)), path.clone())
    });
    files.truncate(MOST);
    files
}

/// One line on what a file yields.
pub(crate) fn summary(lang: Lang, name: &str, reading: &Reading) -> String {
    let unfit = reading.entries.iter().filter(|entry| is_unfit(&entry.word)).count();
    let (skipped, duplicates) = (reading.skipped_total, reading.duplicates);
    let mut facts = vec![counts(lang, &reading.entries)];
    facts.extend((skipped > 0).then(|| t!(lang, "count-skipped", count = skipped)));
    facts.extend((duplicates > 0).then(|| t!(lang, "count-duplicates", count = duplicates)));
    facts.extend((unfit > 0).then(|| t!(lang, "count-perhaps-unfit-children", count = unfit)));
    if reading.layout == Layout::SpacedLine {
        facts.push(layout(lang, &reading.layout));
    }
    t!(lang, "file-summary", name, facts = facts.join(", "))
}

/// `12 words (9 easy, 3 hard)`.
pub(crate) fn counts(lang: Lang, entries: &[Entry]) -> String {
    let easy = entries.iter().filter(|entry| entry.word.is_easy()).count();
    let words = t!(lang, "count-words", count = entries.len());
    let hard = t!(lang, "count-hard", count = entries.len() - easy);
    format!("{words} ({}, {hard})", t!(lang, "count-easy", count = easy))
}

/// Why the file at `path` yields no words, and the way out.
pub(crate) fn failure(path: &Path, error: &ReadError) -> Phrase {
    let path = shown(path);
    Phrase::new(|lang| match error {
        ReadError::Missing => t!(lang, "unread-missing", path),
        ReadError::Folder => t!(lang, "unread-folder", path),
        ReadError::NotAFile => t!(lang, "unread-device", path),
        ReadError::Permission => t!(lang, "unread-permission", path),
        ReadError::Io(kind) => t!(lang, "unread-failed", path, kind),
        ReadError::TooLarge => t!(lang, "unread-too-large", path, size = MAX_BYTES >> 20),
        ReadError::Document(kind) => {
            t!(lang, "unread-document", path, kind = document(lang, *kind))
        }
        ReadError::UnknownEncoding => t!(lang, "unread-encoding", path),
        ReadError::DamagedWorkbook => t!(lang, "unread-workbook", path),
        ReadError::DamagedKvtml { line } => t!(lang, "unread-kvtml", path, line),
        ReadError::Empty => t!(lang, "unread-empty", path),
        ReadError::NothingPlayable { .. } => t!(lang, "unread-nothing-playable", path),
    })
}

fn document(lang: Lang, document: Document) -> &'static str {
    match document {
        Document::Word => t!(lang, "document-word"),
        Document::Pdf => t!(lang, "document-pdf"),
        Document::RichText => t!(lang, "document-rich-text"),
        Document::Office => t!(lang, "document-office"),
        Document::OldExcel => t!(lang, "document-old-excel"),
        Document::Locked => t!(lang, "document-locked"),
        Document::WebPage => t!(lang, "document-web-page"),
        Document::Picture => t!(lang, "document-picture"),
        Document::Archive => t!(lang, "document-archive"),
        Document::Binary => t!(lang, "document-binary"),
    }
}

pub(crate) fn encoding(lang: Lang, encoding: Encoding) -> &'static str {
    match encoding {
        Encoding::Utf8 => "UTF-8",
        Encoding::Utf16 => "UTF-16",
        Encoding::Windows1252 => "Windows-1252",
        Encoding::MacRoman => "Mac Roman",
        Encoding::Dos850 => "MS-DOS (850)",
        Encoding::DoubleUtf8 => t!(lang, "file-garbled-utf-8"),
        Encoding::Mixed => t!(lang, "file-utf-8-older"),
    }
}

pub(crate) fn layout(lang: Lang, layout: &Layout) -> String {
    let columns = |word: usize, clue: Option<usize>| match clue {
        Some(clue) => t!(lang, "file-words-column-clues", word, clue),
        None => t!(lang, "file-words-column", word),
    };
    let between = |it| t!(lang, "file-separated", separators = separators(lang, it));
    match layout {
        Layout::Lines => t!(lang, "file-one-word-line").to_owned(),
        Layout::SpacedLine => t!(lang, "file-single-line-taken").to_owned(),
        Layout::List(it) => t!(lang, "file-list-words", separated = between(*it)),
        Layout::Columns { separator, word, clue } => {
            format!("{}, {}", columns(*word, *clue), between(*separator))
        }
        Layout::Sheet { name, word, clue } => {
            let along = || t!(lang, "file-words-along-only").to_owned();
            let place = word.map_or_else(along, |word| columns(word, *clue));
            t!(lang, "file-sheet", name, place)
        }
        Layout::Hunspell => t!(lang, "file-hunspell-dictionary").to_owned(),
        Layout::Kvtml => t!(lang, "file-khangman-vocabulary").to_owned(),
    }
}

fn separators(lang: Lang, separator: Separator) -> &'static str {
    match separator {
        Separator::Tab => t!(lang, "file-tabs"),
        Separator::Semicolon => t!(lang, "file-semicolons"),
        Separator::Comma => t!(lang, "file-commas"),
        Separator::Bar => t!(lang, "file-bars"),
        Separator::Colon => t!(lang, "file-colons"),
        Separator::Equals => t!(lang, "file-equals-signs"),
        Separator::Dash => t!(lang, "file-dashes"),
        Separator::Slash => t!(lang, "file-slashes"),
        Separator::Spaces => t!(lang, "file-spaces"),
    }
}

pub(crate) fn reason(lang: Lang, reason: Reason) -> String {
    match reason {
        Reason::Title => t!(lang, "file-taken-title").to_owned(),
        Reason::Header => t!(lang, "file-taken-header-row").to_owned(),
        Reason::NoWord => t!(lang, "file-nothing-column-words").to_owned(),
        Reason::NotAWord(WordError::TooShort) => t!(lang, "file-word-needs-least").to_owned(),
        Reason::NotAWord(WordError::TooLong) => t!(lang, "file-word-most-30").to_owned(),
        Reason::NotAWord(WordError::BadCharacter(c)) => {
            let character = if c == '"' { c.into() } else { c.escape_debug().to_string() };
            t!(lang, "file-not-latin-letter", character)
        }
        Reason::NotAWord(WordError::StrayMark) => {
            t!(lang, "file-hyphens-apostrophes-belong").to_owned()
        }
    }
}

pub(crate) fn remark(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::Comments(n) => t!(lang, "file-comments-dividers", n),
        Remark::CluesCut(n) => t!(lang, "file-clues-cut-short", n),
        Remark::UnusedColumns(n) => t!(lang, "file-rows-unused-columns", n),
        Remark::OtherSheets(names) => t!(lang, "file-sheets-not-used", names = names.join(", ")),
    }
}
