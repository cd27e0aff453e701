//! Titles and header rows.
//!
//! `Animals` can be a title and can be a word. A line is taken for a heading only on evidence, and
//! is then reported, so that a wrong guess can be seen.

use super::table::{Row, Table};
use super::{cell, notation, terms};

/// How far down a header may stand.
const MAX_PREAMBLE: usize = 12;

/// What a cell names, if it is a column's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    Word,
    Clue,
    /// Such as a category. Like the next, it is an everyday word too, so a header takes two.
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
            ("other", Self::Other),
        ];
        let is_known =
            |word| terms::is("filler", word) || names.iter().any(|it| terms::is(it.0, word));
        let found = names.iter().find(|(kind, _)| words(text).any(|word| terms::is(kind, word)));
        found.filter(|_| words(text).all(is_known)).map(|&(_, name)| name)
    }
}

/// The first words of `text`, without the note after them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let head = text[..text.floor_char_boundary(200)].split('(').next().unwrap_or_default();
    head.split(|c: char| !c.is_alphabetic() && c != '-').filter(|word| !word.is_empty())
}

/// How many rows at the top of `sample` are titles, and whether a header follows them.
pub(super) fn top(table: &Table, sample: &[Row], is_grid: bool) -> (usize, bool) {
    if is_grid {
        return match (above_grid(sample), sample) {
            (0, [top, _, ..]) => (usize::from(top.cells.len() == 1), false),
            (headings, _) => (headings.saturating_sub(1), headings > 0),
        };
    }
    let ruled = rule(table).and_then(|rule| sample.iter().position(|row| row.line + 1 == rule));
    if let Some(header) = ruled.or_else(|| named(sample)) {
        return (header, true);
    }
    let titles = count_titles(sample, table);
    (
        titles,
        sample[titles..].split_first().is_some_and(|(top, below)| looks_like_header(top, below)),
    )
}

/// The line of Markdown's rule under a header.
pub(super) fn rule(table: &Table) -> Option<usize> {
    let is_rule =
        |row: &Row| row.cells.len() > 1 && row.first().contains("--") && !row.has_content();
    (table.rows)().take(4 * MAX_PREAMBLE).find(is_rule).map(|row| row.line)
}

/// How many rows at the top give all columns one name, as `Words` or `Week 1, Week 2` does.
pub(super) fn above_grid(sample: &[Row]) -> usize {
    let names_all = |row: &Row| match row.is_lone() {
        true => {
            row.cells.len() > 1
                && (Name::of(row.first()) == Some(Name::Word) || speaks_of_words(row.first()))
        }
        false => row.filled().all(|it| {
            it.contains(char::is_numeric) && cell::is_text(it) && words(it).eq(words(row.first()))
        }),
    };
    sample.iter().take(3).take_while(|row| names_all(row)).count()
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
    let (row, names) = (&sample[place], names(&sample[place]));
    let is_terse = row.filled().all(|cell| cell.split_whitespace().count() <= 3);
    let is_only_row = place + 1 == sample.len();
    let is_header = if names.len() * 3 > row.filled().count() * 2 {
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
fn looks_like_header(row: &Row, below: &[Row]) -> bool {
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
    below.len() > 1 && (tops_numbers || tops_lower_case)
}

/// How many rows at the top of `sample` are titles.
fn count_titles(sample: &[Row], table: &Table) -> usize {
    let is_marked = |row: &Row| cell::after_marker(row.first(), true).is_some();
    if cell::are_marked(sample.iter().map(Row::first)) {
        let unmarked = sample.iter().take_while(|row| !is_marked(row) && row.is_lone()).count();
        if unmarked <= 3 {
            return unmarked;
        }
    }
    let is_title = |row: &&Row| row.is_lone() && is_worded_as_title(row.first());
    let worded = sample.iter().take(3).take_while(is_title).count();
    let [top, second, third, ..] = sample else { return worded };
    if worded > 0 || !top.is_lone() {
        return worded;
    }

    let around: Vec<_> = (table.rows)()
        .take_while(|row| row.line < second.line)
        .filter(|row| !row.first().is_empty())
        .take(4)
        .collect();
    // Where a comment comes first, that is the title.
    let is_first = !around.first().is_some_and(|row| cell::is_comment(row.first()));
    let is_apart = second.line - top.line > third.line - second.line;
    let length = |row: &Row| row.first().chars().count();
    let is_underlined = is_capitalized(top.first())
        && around.iter().any(|row| row.line == top.line + 1 && length(row) == length(top));
    let below: Vec<_> = sample[1..].iter().map(Row::first).collect();
    let tops_columns = sample[1..].iter().all(|row| !row.is_lone());
    let tops_capitals = !below.iter().any(|it| it.contains(char::is_lowercase));
    let stands_out = stands_out(top.first(), &below);
    usize::from(
        is_first
            && ((is_apart && is_underlined)
                || (stands_out && (is_apart || tops_columns || tops_capitals))),
    )
}

/// Whether `text` speaks of a list of words.
pub(super) fn speaks_of_words(text: &str) -> bool {
    words(text).any(|word| terms::is("title", word))
}

/// Whether `text` reads like `Animals:`, `Week 3` or `mots de la semaine`.
pub(super) fn is_worded_as_title(text: &str) -> bool {
    let text = cell::trim(text.split('(').next().unwrap_or(text));
    let opens_a_title =
        is_capitalized(text) || text.starts_with("mots ") || text.starts_with("words ");
    let is_phrase_about_words = text.contains(' ') && speaks_of_words(text);
    text.ends_with(':') || (opens_a_title && (text.contains(':') || is_phrase_about_words))
}

/// Whether `text`, which stands apart above the words `below`, is also written unlike them.
fn stands_out(text: &str, below: &[&str]) -> bool {
    let shape =
        |text: &str| (is_capitalized(text), text.contains(char::is_lowercase), text.contains(' '));
    let alike = below.iter().filter(|word| shape(word) == shape(text)).count();
    is_capitalized(text) && below.len() > 1 && alike * 4 <= below.len()
}

fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
