//! Word files, and what is said about them in both languages.

use std::path::{Path, PathBuf};

use hangmind_client::{Lang, Phrase, WordFile, tr};
use hangmind_protocol::OwnWord;
use hangmind_words::file::{
    self, Document, Encoding, Layout, MAX_BYTES, ReadError, Reading, Reason, Remark, Separator,
};
use hangmind_words::{Entry, WordError, is_unfit};

use crate::outcome::shown;

/// Reads a word file for a room.
pub(crate) fn read(path: &Path) -> Result<WordFile, Phrase> {
    let reading = file::read(path).map_err(|error| failure(path, &error))?;
    let name = shown(path.file_name().map_or(path, Path::new)).to_string();
    let summary = Phrase::new(|lang| summary(lang, &name, &reading));
    let own = |entry: Entry| OwnWord { spelling: entry.word.spelling().into(), clue: entry.clue };
    Ok(WordFile { name, summary, words: reading.entries.into_iter().map(own).collect() })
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
    let left_out = [
        (reading.skipped_total, ["skipped"; 2], ["ignoré", "ignorés"]),
        (reading.duplicates, ["duplicate", "duplicates"], ["doublon", "doublons"]),
        (unfit, ["perhaps unfit for children"; 2], ["à vérifier pour des enfants"; 2]),
    ];
    let mut facts = vec![counts(lang, &reading.entries)];
    let some = left_out.into_iter().filter(|&(count, ..)| count > 0);
    facts.extend(some.map(|(count, english, french)| lang.count(count, english, french)));
    if reading.layout == Layout::SpacedLine {
        facts.push(layout(lang, &reading.layout));
    }
    tr!(lang, "{name}: {}.", "{name} : {}.", facts.join(", "))
}

/// `12 words (9 easy, 3 hard)`.
pub(crate) fn counts(lang: Lang, entries: &[Entry]) -> String {
    let easy = entries.iter().filter(|entry| entry.word.is_easy()).count();
    format!(
        "{} ({}, {})",
        lang.count(entries.len(), ["word", "words"], ["mot", "mots"]),
        lang.count(easy, ["easy"; 2], ["facile", "faciles"]),
        lang.count(entries.len() - easy, ["hard"; 2], ["difficile", "difficiles"]),
    )
}

/// Why the file at `path` yields no words, and the way out.
pub(crate) fn failure(path: &Path, error: &ReadError) -> Phrase {
    let path = shown(path);
    Phrase::new(|lang| {
        lang.pick(format!("{path}: {error}."), format!("{path} : {}.", french(error)))
    })
}

fn french(error: &ReadError) -> String {
    let (cause, way_out) = match error {
        ReadError::Missing => ("ce fichier n'existe pas".into(), "vérifiez son nom et son dossier"),
        ReadError::Folder => {
            ("c'est un dossier".into(), "indiquez un fichier de mots qu'il contient")
        }
        ReadError::NotAFile => (
            "c'est un périphérique ou un tube".into(),
            "enregistrez les mots dans un fichier ordinaire",
        ),
        ReadError::Permission => (
            "vous n'avez pas le droit de lire ce fichier".into(),
            "changez ses permissions ou utilisez une copie",
        ),
        ReadError::Io(kind) => (
            format!("le fichier n'a pas pu être lu ({kind})"),
            "fermez les programmes qui s'en servent, ou utilisez une copie",
        ),
        ReadError::TooLarge => (
            format!("le fichier dépasse {} Mio", MAX_BYTES >> 20),
            "enregistrez une liste plus courte",
        ),
        ReadError::Document(document) => (
            format!("c'est {}", french_document(*document)),
            "copiez les mots dans un fichier .txt ou un classeur .xlsx, un par ligne",
        ),
        ReadError::UnknownEncoding => {
            ("l'encodage du texte est inconnu".into(), "enregistrez-le de nouveau en UTF-8")
        }
        ReadError::DamagedWorkbook => (
            "le classeur est abîmé".into(),
            "ouvrez-le dans un tableur et enregistrez-le de nouveau",
        ),
        ReadError::DamagedKvtml { line } => (
            format!("le fichier de vocabulaire est abîmé à la ligne {line}"),
            "corrigez-le ou exportez-le de nouveau",
        ),
        ReadError::Empty => (
            "le fichier ne contient aucun mot".into(),
            "écrivez un mot par ligne et enregistrez-le",
        ),
        ReadError::NothingPlayable { .. } => (
            "rien dans le fichier n'est jouable".into(),
            "écrivez un mot par ligne, de 2 à 30 lettres latines",
        ),
    };
    format!("{cause} ; {way_out}")
}

fn french_document(document: Document) -> &'static str {
    match document {
        Document::Word => "un document Word",
        Document::Pdf => "un document PDF",
        Document::RichText => "un document en texte enrichi",
        Document::Office => "un document de bureautique",
        Document::OldExcel => "un classeur Excel au format binaire",
        Document::Locked => "un classeur protégé par un mot de passe",
        Document::WebPage => "une page web ou un document XML",
        Document::Picture => "une image",
        Document::Archive => "une archive compressée",
        Document::Binary => "autre chose que du texte",
    }
}

pub(crate) fn encoding(lang: Lang, encoding: Encoding) -> &'static str {
    match encoding {
        Encoding::Utf8 => "UTF-8",
        Encoding::Utf16 => "UTF-16",
        Encoding::Windows1252 => "Windows-1252",
        Encoding::MacRoman => "Mac Roman",
        Encoding::Dos850 => "MS-DOS (850)",
        Encoding::DoubleUtf8 => lang.pick("garbled UTF-8, repaired", "UTF-8 abîmé, puis réparé"),
        Encoding::Mixed => lang.pick("UTF-8 and an older one", "UTF-8 et un autre plus ancien"),
    }
}

pub(crate) fn layout(lang: Lang, layout: &Layout) -> String {
    let columns = |word: usize, clue: Option<usize>| match clue {
        Some(clue) => tr!(
            lang,
            "words in column {word} and clues in column {clue}",
            "mots en colonne {word} et indices en colonne {clue}"
        ),
        None => tr!(lang, "words in column {word}", "mots en colonne {word}"),
    };
    let between = |it| tr!(lang, "separated by {}", "séparés par des {}", separators(lang, it));
    match layout {
        Layout::Lines => tr!(lang, "one word a line", "un mot par ligne"),
        Layout::SpacedLine => tr!(
            lang,
            "a single line, taken as a list of words separated by spaces",
            "une seule ligne, lue comme une liste de mots séparés par des espaces"
        ),
        Layout::List(it) => tr!(lang, "a list of words {}", "une liste de mots {}", between(*it)),
        Layout::Columns { separator, word, clue } => {
            format!("{}, {}", columns(*word, *clue), between(*separator))
        }
        Layout::Sheet { name, word, clue } => {
            let along = || tr!(lang, "words along its only row", "mots sur sa seule ligne");
            let place = word.map_or_else(along, |word| columns(word, *clue));
            tr!(lang, "sheet \"{name}\", {place}", "feuille « {name} », {place}")
        }
        Layout::Hunspell => tr!(lang, "a hunspell dictionary", "un dictionnaire hunspell"),
        Layout::Kvtml => tr!(lang, "a KHangMan vocabulary", "un vocabulaire KHangMan"),
    }
}

fn separators(lang: Lang, separator: Separator) -> &'static str {
    match separator {
        Separator::Tab => lang.pick("tabs", "tabulations"),
        Separator::Semicolon => lang.pick("semicolons", "points-virgules"),
        Separator::Comma => lang.pick("commas", "virgules"),
        Separator::Bar => lang.pick("bars", "barres verticales"),
        Separator::Colon => lang.pick("colons", "deux-points"),
        Separator::Equals => lang.pick("equals signs", "signes égal"),
        Separator::Dash => lang.pick("dashes", "tirets"),
        Separator::Slash => lang.pick("slashes", "barres obliques"),
        Separator::Spaces => lang.pick("spaces", "espaces"),
    }
}

pub(crate) fn reason(lang: Lang, reason: Reason) -> String {
    match reason {
        Reason::Title => tr!(lang, "taken for a title", "pris pour un titre"),
        Reason::Header => tr!(lang, "taken for a header row", "pris pour un en-tête"),
        Reason::NoWord => {
            tr!(lang, "nothing in the column of words", "rien dans la colonne des mots")
        }
        Reason::NotAWord(error) if lang == Lang::English => error.to_string(),
        Reason::NotAWord(WordError::TooShort) => "un mot a au moins 2 lettres".into(),
        Reason::NotAWord(WordError::TooLong) => "un mot a au plus 30 lettres".into(),
        Reason::NotAWord(WordError::BadCharacter(c)) => {
            format!("« {c} » n'est ni une lettre latine, ni un trait d'union, ni une apostrophe")
        }
        Reason::NotAWord(WordError::StrayMark) => {
            "traits d'union et apostrophes se placent entre des lettres".into()
        }
    }
}

pub(crate) fn remark(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::Comments(n) => {
            tr!(lang, "Comments and dividers: {n}", "Commentaires et séparations : {n}")
        }
        Remark::CluesCut(n) => tr!(lang, "Clues cut short: {n}", "Indices raccourcis : {n}"),
        Remark::UnusedColumns(n) => {
            tr!(lang, "Rows with unused columns: {n}", "Lignes aux colonnes inutilisées : {n}")
        }
        Remark::OtherSheets(names) => {
            tr!(lang, "Sheets not used: {}", "Feuilles inutilisées : {}", names.join(", "))
        }
    }
}
