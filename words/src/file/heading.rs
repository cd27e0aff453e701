//! Titles and header rows.
//!
//! `Animals` can be a title and can be a word. A line is taken for a heading only on evidence, and
//! is then reported, so that a wrong guess can be seen.

use super::{cell, rows::Row};
use crate::fold;

/// How far down a header may stand.
const MAX_PREAMBLE: usize = 12;

/// Names for the column of words, folded like those below.
const WORD_NAMES: [&str; 9] =
    ["WORD", "WORDS", "MOT", "MOTS", "VOCABULARY", "VOCABULAIRE", "VOCAB", "SPELLINGS", "WORDLIST"];

const CLUE_NAMES: [&str; 14] = [
    "CLUE",
    "HINT",
    "INDICE",
    "DEFINITION",
    "DESCRIPTION",
    "MEANING",
    "SENS",
    "SIGNIFICATION",
    "TRANSLATION",
    "TRADUCTION",
    "DEVINETTE",
    "AIDE",
    "EXPLANATION",
    "EXPLICATION",
];

/// Names that are everyday words too: it takes two in a row to make a header.
const OTHER_NAMES: [&str; 48] = [
    "TERM",
    "TERME",
    "NAME",
    "NOM",
    "FRONT",
    "BACK",
    "RECTO",
    "VERSO",
    "QUESTION",
    "ANSWER",
    "REPONSE",
    "SOLUTION",
    "ENGLISH",
    "FRENCH",
    "GERMAN",
    "SPANISH",
    "ANGLAIS",
    "FRANCAIS",
    "ALLEMAND",
    "ESPAGNOL",
    "EN",
    "FR",
    "LEVEL",
    "NIVEAU",
    "THEME",
    "CATEGORY",
    "CATEGORIE",
    "EXAMPLE",
    "EXEMPLE",
    "SENTENCE",
    "PHRASE",
    "NOTE",
    "COMMENT",
    "COMMENTAIRE",
    "TYPE",
    "NATURE",
    "WEEK",
    "SEMAINE",
    "DATE",
    "TAG",
    "ID",
    "N",
    "NO",
    "NUMBER",
    "NUMERO",
    "COLUMN",
    "COLONNE",
    "TEXT",
];

const TITLE_WORDS: [&str; 12] = [
    "WORDS",
    "MOTS",
    "VOCABULARY",
    "VOCABULAIRE",
    "SPELLING",
    "SPELLINGS",
    "DICTEE",
    "LIST",
    "LISTE",
    "WEEK",
    "SEMAINE",
    "LECON",
];

/// What a cell names, if it is a column's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    Word,
    Clue,
    Other,
}

impl Name {
    /// Reads `Word`, `Indices`, `N°`, `Mot à deviner` or `english_word`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let words = words(text);
        let among = |names: &[&str], word: &str| {
            names.contains(&word) || word.strip_suffix('S').is_some_and(|one| names.contains(&one))
        };
        let has = |names: &[&str]| words.iter().any(|word| among(names, word));
        let is_known = |word: &String| {
            among(&WORD_NAMES, word)
                || among(&CLUE_NAMES, word)
                || among(&OTHER_NAMES, word)
                || [
                    "A", "TO", "DU", "LE", "LES", "DEVINER", "TROUVER", "GUESS", "FIND", "SECRET",
                    "SPELLING",
                ]
                .contains(&&**word)
        };
        if !words.iter().all(is_known) {
            None
        } else if has(&CLUE_NAMES) {
            Some(Self::Clue)
        } else if has(&WORD_NAMES) {
            Some(Self::Word)
        } else {
            has(&OTHER_NAMES).then_some(Self::Other)
        }
    }
}

/// The first words of `text`, folded, without the note after them.
fn words(text: &str) -> Vec<String> {
    let head: String = text.chars().take_while(|&c| c != '(').take(100).collect();
    let folded = fold(&head);
    let words = folded.split(|c: char| !c.is_alphabetic() && c != '-');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The place in `sample` of a row of several columns' names. All above it is preamble.
pub(super) fn named_header(sample: &[Row]) -> Option<usize> {
    let names = |row: &Row| row.filled().filter_map(Name::of).collect::<Vec<_>>();
    let is_sure = |row: &Row| [Name::Word, Name::Clue].iter().all(|name| names(row).contains(name));
    let is_run_of_words = |row: &Row| {
        row.filled().count() > 2
            && row.filled().all(|text| cell::is_word(text) && !is_capitalized(text))
    };
    let mut top = sample.iter().take(MAX_PREAMBLE);
    if let Some(place) = top.position(|row| is_sure(row) || is_run_of_words(row))
        && is_sure(&sample[place])
    {
        return Some(place);
    }
    // With less to go on, only the first row of several cells can be it.
    let place = sample.iter().take(4).position(|row| row.filled().count() > 1)?;
    let (row, names) = (&sample[place], names(&sample[place]));
    let is_terse = row.filled().all(|cell| cell.split_whitespace().count() <= 3);
    let is_only_row = place + 1 == sample.len();
    let is_header = if names.len() == row.filled().count() {
        true
    } else if is_only_row {
        false
    } else if names.contains(&Name::Word) {
        // Not `mot; Une suite de lettres`, nor `word, cat, dog` above more of the same.
        names.len() > 1
            || row.filled().all(|cell| cell.split_whitespace().count() <= 1)
            || (is_terse && row.filled().all(is_capitalized))
    } else {
        is_terse && row.filled().skip(1).any(|cell| Name::of(cell) == Some(Name::Clue))
    };
    is_header.then_some(place)
}

/// Whether `row` is a header by its looks alone, above the rows `below`.
pub(super) fn looks_like_header(row: &Row, below: &[Row]) -> bool {
    let columns = || (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
    if columns().count() == 1 {
        return Name::of(row.first()) == Some(Name::Word)
            && words(row.first()).len() == 1
            && cell::after_marker(row.first(), true).is_none()
            && below.iter().all(|row| row.filled().count() == 1);
    }
    let is_number =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && !cell::has_letters(text);
    let tops_numbers = columns().any(|column| {
        row.cell(column).starts_with(char::is_alphabetic)
            && below.iter().all(|row| is_number(row.cell(column)))
    });
    let tops_lower_case = columns().all(|column| {
        is_capitalized(row.cell(column))
            && !row.cell(column).contains(' ')
            && below.iter().all(|row| !is_capitalized(row.cell(column)))
    });
    below.len() > 1 && (tops_numbers || tops_lower_case)
}

/// Whether `text` speaks of a list of words.
pub(super) fn speaks_of_words(text: &str) -> bool {
    words(text).iter().any(|word| TITLE_WORDS.contains(&&**word))
}

/// Whether `text` reads like `Animals:`, `Week 3` or `mots de la semaine`.
pub(super) fn is_worded_as_title(text: &str) -> bool {
    let text = cell::word_and_note(text, false).0;
    let opens_a_title =
        is_capitalized(text) || text.starts_with("mots ") || text.starts_with("words ");
    let is_phrase_about_words = text.contains(' ') && speaks_of_words(text);
    text.ends_with(':') || (opens_a_title && (text.contains(':') || is_phrase_about_words))
}

/// Whether `text`, which stands apart above the words `below`, is also written unlike them.
pub(super) fn stands_out(text: &str, below: &[&str]) -> bool {
    let shape =
        |text: &str| (is_capitalized(text), text.contains(char::is_lowercase), text.contains(' '));
    let alike = below.iter().filter(|word| shape(word) == shape(text)).count();
    is_capitalized(text) && below.len() > 1 && alike * 4 <= below.len()
}

pub(super) fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
