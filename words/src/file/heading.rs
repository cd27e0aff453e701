//! Header rows: the names of columns, and where they stand.

use super::cell::{self, is_capitalized};
use super::notation;
use super::table::Row;
use super::title::{self, words};
use crate::terms;

/// How far down a header may stand.
const MAX_PREAMBLE: usize = 12;

/// What a cell names, if it is a column's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    Word,
    Clue,
    Language,
    /// Such as a week. Like those below, it is an everyday word too, so a header takes two.
    Group,
    /// Such as a plural.
    Aside,
    Other,
}

impl Name {
    /// Reads `Word`, `Indices`, `N°`, `Mot à deviner` or `english_word`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let names = [
            ("clue", Self::Clue),
            ("aside", Self::Aside),
            ("word", Self::Word),
            ("group", Self::Group),
            ("other", Self::Other),
            ("language", Self::Language),
        ];
        let is_known =
            |word| terms::is("filler", word) || names.iter().any(|it| terms::is(it.0, word));
        if !words(text).all(is_known) {
            return None;
        }
        let has = |kind| words(text).any(|word| terms::is(kind, word));
        let &(_, name) = names.iter().find(|(kind, _)| has(kind))?;
        Some(if name == Self::Aside && has("group") { Self::Group } else { name })
    }
}

/// The built-in language that a column's name gives, or an empty code for any other.
pub(super) fn language(text: &str) -> Option<&'static str> {
    let word =
        words(text).find(|word| terms::is("language", word) || is_short_for_language(word))?;
    Some(crate::builtin::languages().find(|code| terms::is(code, word)).unwrap_or_default())
}

/// `Ger`, `Frz.`, `DE` or `L1`.
fn is_short_for_language(text: &str) -> bool {
    let letters = text.trim_end_matches('.');
    let length = letters.chars().count();
    let is_code =
        terms::is_exactly("language-short", letters) && (length > 2 || is_capitalized(text));
    let is_cut = (3..=5).contains(&length) && terms::begins("language", letters);
    is_code || is_cut || ["L1", "L2"].contains(&letters)
}

/// Whether `row` names its columns beyond doubt: `Word;Meaning`, `Italian;English` or `Ger;Fre`.
pub(super) fn names_columns(row: &Row) -> bool {
    let mut telling = 0;
    let mut named = 0;
    let mut unknown = 0;
    for text in row.filled().filter(|it| it.contains(char::is_alphabetic)) {
        match Name::of(text) {
            Some(Name::Word | Name::Clue | Name::Language) => telling += 1,
            _ if is_short_for_language(text) => telling += 1,
            Some(_) => named += 1,
            None => unknown += 1,
        }
        if unknown > 2 {
            return false;
        }
    }
    let known = telling + named;
    telling > 0 && known > 1 && (known > 2 * unknown || (telling > 1 && unknown == 1))
}

/// The row that names the columns.
pub(super) struct Header {
    /// Its place among the first rows. All above it is preamble.
    pub(super) place: usize,
    pub(super) is_sure: bool,
}

pub(super) fn find(sample: &[Row]) -> Option<Header> {
    if let Some(place) = named(sample) {
        return Some(Header { place, is_sure: true });
    }
    let (top, below) = sample.split_first()?;
    if looks_like_header(top, below) {
        return Some(Header { place: 0, is_sure: true });
    }
    // `Suomi;Ruoka`, unless the list is one of languages.
    let has_language =
        |row: &Row| row.filled().any(|it| Name::of(it) == Some(Name::Language) && it.len() > 3);
    let is_terse = top.filled().all(|it| cell::count_words(it) <= 2);
    let is_likely =
        !top.is_lone() && is_terse && has_language(top) && !below.iter().any(has_language);
    (is_likely && !below.is_empty()).then_some(Header { place: 0, is_sure: false })
}

/// Whether `row` gives one name to all the columns from `next` down, as `Words` does.
pub(super) fn names_grid(row: &Row, next: &Row) -> bool {
    next.filled().count() > 2 && names_all(row) && !names_columns(next)
}

fn names_all(row: &Row) -> bool {
    let text = row.first();
    row.is_lone()
        && row.cells.len() > 1
        && (Name::of(text) == Some(Name::Word) || title::speaks_of_words(text))
}

/// Whether `row` makes a group of each column, as `Week 1, Week 2` does.
pub(super) fn names_groups(row: &Row) -> bool {
    let is_counted = |it: &str| {
        it.contains(char::is_numeric) && cell::is_text(it) && words(it).eq(words(row.first()))
    };
    let is_group = |it| title::names_group(it) && !it.trim_end_matches(':').contains(':');
    !row.is_lone()
        && (row.filled().all(is_counted)
            || row.filled().all(is_group)
            || row.filled().all(title::is_numbered))
}

/// How many rows at the top of a grid name its columns.
pub(super) fn above_grid(sample: &[Row]) -> usize {
    sample.iter().take(3).take_while(|row| names_all(row) || names_groups(row)).count()
}

/// The place in `sample` of a row of several columns' names. All above it is preamble.
pub(super) fn named(sample: &[Row]) -> Option<usize> {
    let names = |row: &Row| row.filled().filter_map(Name::of).collect::<Vec<_>>();
    let is_sure = |row: &Row| [Name::Word, Name::Clue].iter().all(|name| names(row).contains(name));
    let is_run_of_words = |row: &Row| {
        row.filled().count() > 2
            && row.filled().all(|text| notation::word(text).is_some() && !is_capitalized(text))
    };
    let mut top = sample.iter().take(MAX_PREAMBLE);
    if let Some(place) = top.position(|row| is_sure(row) || is_run_of_words(row))
        && is_sure(&sample[place])
    {
        return Some(place);
    }
    // With less to go on, only the first row of several cells can be it.
    let place = sample.iter().take(4).position(|row| row.filled().count() > 1)?;
    let row = &sample[place];
    let names = names(&sample[place]);
    let is_terse = row.filled().all(|cell| cell.split_whitespace().count() <= 3);
    let is_only_row = place + 1 == sample.len();
    // `week;semaine` names no column of words.
    let has_words = names.iter().any(|name| !matches!(name, Name::Group | Name::Aside));
    let is_header = if names_columns(row) && row.filled().any(is_short_for_language) && !is_only_row
    {
        true
    } else if names.len() * 3 > row.filled().count() * 2 {
        has_words || row.filled().all(is_capitalized)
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
            && words(row.first()).count() == 1
            && cell::after_marker(row.first(), true).is_none()
            && below.iter().all(Row::is_lone);
    }
    let is_number =
        |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && !cell::is_text(text);
    let tops_numbers = columns().any(|column| {
        row.cell(column).starts_with(char::is_alphabetic)
            && below.iter().all(|row| is_number(row.cell(column)))
    });
    let tops_lower_case = columns().all(|column| {
        is_capitalized(row.cell(column))
            && !row.cell(column).contains(' ')
            && below.iter().all(|row| !is_capitalized(row.cell(column)))
    });
    let tops_small_letters = columns().all(|column| {
        let is_in_capitals = |text: &str| cell::is_text(text) && !text.contains(char::is_lowercase);
        is_in_capitals(row.cell(column))
            && !row.cell(column).contains(' ')
            && !below.iter().any(|row| is_in_capitals(row.cell(column)))
            && is_capitalized(row.cell(column))
    });
    let is_cut_short = |column| {
        let length = |row: &Row| row.cell(column).trim_end_matches('.').chars().count();
        is_capitalized(row.cell(column))
            && length(row) <= 3
            && below.iter().all(|it| length(it) > 3)
    };
    let is_odd = |column| !below.iter().any(|row| is_capitalized(row.cell(column)));
    let is_abbreviated = columns().all(is_cut_short) && columns().any(is_odd);
    below.len() > 1 && (tops_numbers || is_abbreviated || tops_lower_case || tops_small_letters)
}
