//! What is said about a word file.

use hangmind_words::file::{
    Document, Doubt, Duplicate, Format, Guess, Import, ImportError, MAX_BYTES, ReadError, Reason,
    Remark, Skipped, Unsure,
};
use hangmind_words::{Script, WordError};
use unicode_script::UnicodeScript;

use crate::{Lang, Phrase, t};

/// Those that a preview offers.
const ENCODINGS: [&str; 14] = [
    "UTF-8",
    "UTF-16LE",
    "windows-1252",
    "macintosh",
    "cp850",
    "windows-1250",
    "ISO-8859-2",
    "windows-1257",
    "windows-1254",
    "windows-1253",
    "ISO-8859-7",
    "windows-1251",
    "KOI8-U",
    "IBM866",
];
/// Enough for the weeks of a year.
const GROUPS_NAMED: usize = 60;

/// `12 words (9 easy, 3 hard)`.
pub fn counts(lang: Lang, words: usize, easy: usize) -> String {
    let all = t!(lang, "count-words", count = words);
    let hard = t!(lang, "count-hard", count = words - easy);
    format!("{all} ({}, {hard})", t!(lang, "count-easy", count = easy))
}

/// One line on what a file yields.
pub(crate) fn summary(lang: Lang, name: &str, import: &Import) -> String {
    let Import { skipped_total: skipped, duplicates_total: duplicates, unfit, .. } = *import;
    let mut facts = vec![counts(lang, import.words.count(), import.words.count_easy())];
    if skipped > 0 {
        facts.push(t!(lang, "count-skipped", count = skipped));
    }
    if duplicates > 0 {
        facts.push(t!(lang, "count-duplicates", count = duplicates));
    }
    if unfit > 0 {
        facts.push(t!(lang, "count-perhaps-unfit-children", count = unfit));
    }
    if is_spaced_line(import) {
        facts.push(layout(lang, import));
    }
    t!(lang, "file-summary", name, facts = facts.join(", "))
}

fn is_spaced_line(import: &Import) -> bool {
    import.word_column.is_none() && import.format == Format::Text(Some(" ".into()))
}

/// Why the file at `path` cannot be read, and the way out.
pub fn failure(path: &str, error: &ImportError) -> Phrase {
    Phrase::new(|lang| match error {
        ImportError::Read(error) => unread(lang, path, error),
        ImportError::TooMany(most) => t!(lang, "unread-too-many", path, most),
        ImportError::DamagedJson { line } => t!(lang, "unread-kvtml", path, line),
        ImportError::NoSheet(typed, all) => {
            t!(lang, "unread-no-sheet", path, typed, all = numbered(all))
        }
        ImportError::NoGroup(typed, all) if all.is_empty() => {
            t!(lang, "unread-no-groups", path, typed)
        }
        ImportError::NoGroup(typed, all) => {
            t!(lang, "unread-no-group", path, typed, all = groups(all))
        }
        ImportError::NoColumn(typed, all) => {
            t!(lang, "unread-no-column", path, typed, all = numbered(all))
        }
        ImportError::NoEncoding(typed) => {
            t!(lang, "unread-no-encoding", typed = hangmind_protocol::Text::cut(typed, 30))
        }
    })
}

/// `1 (Word), 2 (Clue)`.
pub(crate) fn numbered(names: &[String]) -> String {
    let named = (1..).zip(names).filter(|(_, name)| !name.is_empty()).take(20);
    Vec::from_iter(named.map(|(number, name)| format!("{number} ({name})"))).join(", ")
}

/// The names of groups, in quotes since a name may hold a comma.
pub fn groups(names: &[String]) -> String {
    let mut named =
        Vec::from_iter(names.iter().take(GROUPS_NAMED).map(|name| format!("\"{name}\"")));
    if names.len() > GROUPS_NAMED {
        named.push("…".into());
    }
    named.join(", ")
}

fn unread(lang: Lang, path: &str, error: &ReadError) -> String {
    match error {
        ReadError::Missing => t!(lang, "unread-missing", path),
        ReadError::Folder => t!(lang, "unread-folder", path),
        ReadError::NotAFile => t!(lang, "unread-device", path),
        ReadError::Permission => t!(lang, "unread-permission", path),
        ReadError::Io(kind) => t!(lang, "unread-failed", path, kind),
        ReadError::TooLarge => t!(lang, "unread-too-large", path, size = MAX_BYTES >> 20),
        ReadError::Document(kind) => {
            t!(lang, "unread-document", path, kind = document(lang, *kind))
        }
        ReadError::DamagedWorkbook => t!(lang, "unread-workbook", path),
        ReadError::DamagedKvtml { line } => t!(lang, "unread-kvtml", path, line),
        ReadError::Empty => t!(lang, "unread-empty", path),
    }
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

/// Which encoding was guessed, and what it makes of a few words.
pub(crate) fn guess(lang: Lang, guess: &Guess) -> String {
    let samples = guess.samples.join(", ");
    t!(lang, "file-guessed-encoding", encoding = encoding(guess.encoding), samples)
}

pub(crate) fn encoding(name: &str) -> String {
    match name {
        "macintosh" => "Mac Roman".into(),
        "cp850" => "MS-DOS (850)".into(),
        name => name.replace("windows", "Windows"),
    }
}

/// The encodings to choose from when `now` is in force, each with what it is called.
pub(crate) fn encodings(now: &'static str) -> impl Iterator<Item = (String, String)> {
    let all = Some(now).filter(|it| !ENCODINGS.contains(it)).into_iter().chain(ENCODINGS);
    all.map(|it| (it.into(), encoding(it)))
}

pub(crate) fn layout(lang: Lang, import: &Import) -> String {
    let columns = import.word_column.map(|word| match import.clue_column {
        Some(clue) => t!(lang, "file-words-column-clues", word, clue),
        None => t!(lang, "file-words-column", word),
    });
    let between = |it| t!(lang, "file-separated", separators = separators(lang, it));
    let every_cell = || t!(lang, "file-every-cell").to_owned();
    match (&import.format, columns) {
        _ if is_spaced_line(import) => t!(lang, "file-split-at-spaces").to_owned(),
        (Format::Text(None), _) => t!(lang, "file-one-word-line").to_owned(),
        (Format::Text(Some(it)), None) => t!(lang, "file-list-words", separated = between(it)),
        (Format::Text(Some(it)), Some(columns)) => format!("{columns}, {}", between(it)),
        (Format::Sheet(at), columns) => {
            t!(
                lang,
                "file-sheet",
                name = import.sheets[*at],
                place = columns.unwrap_or_else(every_cell)
            )
        }
        (Format::Pairs, _) => t!(lang, "file-word-above-clue").to_owned(),
        (Format::Hunspell, _) => t!(lang, "file-hunspell-dictionary").to_owned(),
        (Format::Kvtml, _) => t!(lang, "file-khangman-vocabulary").to_owned(),
        (_, columns) => format!("JSON, {}", columns.unwrap_or_else(every_cell)),
    }
}

pub(crate) fn separators(lang: Lang, separator: &str) -> String {
    String::from(match separator {
        "\t" => t!(lang, "file-tabs"),
        ";" => t!(lang, "file-semicolons"),
        "," => t!(lang, "file-commas"),
        "|" => t!(lang, "file-bars"),
        ":" => t!(lang, "file-colons"),
        "=" => t!(lang, "file-equals-signs"),
        " - " => t!(lang, "file-dashes"),
        " / " => t!(lang, "file-slashes"),
        " " | "  " => t!(lang, "file-spaces"),
        other => return hangmind_protocol::Text::cut(other, 20).to_string(),
    })
}

pub(crate) fn left_out(lang: Lang, import: &Import, row: &Skipped) -> String {
    let line = place(lang, import, row.sheet, row.line);
    let text = &row.text;
    let why = reason(lang, row.reason);
    if matches!(row.reason, Reason::Title | Reason::Header | Reason::Note) {
        t!(lang, "check-line", line, text, why)
    } else {
        t!(lang, "check-skipped-line", line, text, why)
    }
}

pub(crate) fn duplicate(lang: Lang, import: &Import, duplicate: &Duplicate) -> String {
    let Duplicate { sheet, line, word, twin } = duplicate;
    let line = place(lang, import, *sheet, *line);
    let why = if word == twin {
        t!(lang, "file-same-again").into()
    } else {
        t!(lang, "file-duplicate", twin)
    };
    t!(lang, "check-line", line, text = word, why)
}

/// A line's number, with its sheet if several were read.
fn place(lang: Lang, import: &Import, sheet: Option<usize>, line: usize) -> String {
    match sheet.and_then(|at| import.sheets.get(at)) {
        Some(sheet) => t!(lang, "file-line-of-sheet", line, sheet),
        None => line.to_string(),
    }
}

/// `Unsure: lines 3, 4 ("Tiere"): …`. With `flags`, it ends with the one that reads them otherwise.
pub(crate) fn doubt(lang: Lang, import: &Import, doubt: &Doubt, flags: bool) -> String {
    let places = doubt.places.iter().map(|it| place(lang, import, it.sheet, it.line));
    let mut lines = Vec::from_iter(places).join(", ");
    if doubt.rows > doubt.places.len() {
        lines = t!(lang, "unsure-and-more", lines, more = doubt.rows - doubt.places.len());
    }
    let (cause, flag) = match doubt.kind {
        Unsure::LeftOut => (t!(lang, "unsure-left-out"), Some("--header no")),
        Unsure::Kept => (t!(lang, "unsure-kept"), None),
        Unsure::Spaces => (t!(lang, "unsure-spaces"), Some("--separator none")),
        Unsure::Grid => (t!(lang, "unsure-grid"), Some("--word-column 1")),
        Unsure::Columns => (t!(lang, "unsure-columns"), Some("--word-column all")),
        Unsure::Blocks => (t!(lang, "unsure-blocks"), Some("--word-column 1")),
        Unsure::Separator => (t!(lang, "unsure-separator"), None),
    };
    let why = match flag.filter(|_| flags && import.format != Format::Json) {
        Some(flag) => t!(lang, "unsure-flag", cause, flag),
        None => cause.into(),
    };
    t!(lang, "unsure", count = doubt.rows, lines, text = doubt.text, why)
}

pub(crate) fn reason(lang: Lang, reason: Reason) -> String {
    match reason {
        Reason::Title => t!(lang, "file-taken-title").to_owned(),
        Reason::Header => t!(lang, "file-taken-header-row").to_owned(),
        Reason::Note => t!(lang, "file-taken-note").to_owned(),
        Reason::NoWord => t!(lang, "file-nothing-column-words").to_owned(),
        Reason::NotAWord(WordError::TooShort) => t!(lang, "file-word-needs-least").to_owned(),
        Reason::NotAWord(WordError::TooLong) => t!(lang, "file-word-most-30").to_owned(),
        Reason::NotAWord(WordError::BadCharacter(c)) => {
            let character = if c == '"' { c.into() } else { c.escape_debug().to_string() };
            match other_script(lang, c) {
                Some(script) => t!(lang, "file-other-script", character, script),
                None if Script::of(c).is_some() => t!(lang, "file-stray-letter", character),
                None => t!(lang, "file-not-letter", character),
            }
        }
        Reason::NotAWord(WordError::StrayMark) => {
            t!(lang, "file-hyphens-apostrophes-belong").to_owned()
        }
    }
}

/// The name of the script of `c`, if it is a letter of one that cannot be played.
pub(crate) fn other_script(lang: Lang, c: char) -> Option<String> {
    let script = c.script().full_name();
    let is_other = c.is_alphabetic()
        && !["Latin", "Greek", "Cyrillic", "Common", "Inherited"].contains(&script);
    is_other.then(|| t!(lang, "file-script", script))
}

pub(crate) fn remark(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::Comments(n) => t!(lang, "file-comments-dividers", n),
        Remark::CluesCut(n) => t!(lang, "file-clues-cut-short", n),
        Remark::UnusedColumns(n) => t!(lang, "file-rows-unused-columns", n),
        Remark::Repeats(n) => t!(lang, "file-repeats", n),
        Remark::OtherSheets(names) => t!(lang, "file-sheets-not-used", names = names.join(", ")),
    }
}
