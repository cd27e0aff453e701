//! What a column's heading says, by the words in it, and which row is the header.

use hangmind_words::file::{Line, is_term};

use super::text::{self, has_term, words};

/// How far down a header is looked for.
const HEAD: usize = 20;
/// The kinds of term that a name's heading is made of.
const OF_NAMES: [&str; 6] = ["given", "family", "name", "pupil", "name-filler", "name-variant"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Heading {
    Given,
    Family,
    /// Such as `van`, which Dutch lists keep apart.
    Prefix,
    /// `Name`: the whole of it, or else the part that no other column has.
    Name,
    Whole {
        is_last_first: bool,
    },
    Class,
    /// A year or a group, which is seldom the class.
    ClassHint,
    Role,
    Status,
    Other,
}

impl Heading {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let words = terms(cell);
        let has = |kind| words.iter().any(|word| is_term(kind, word));
        let place = |kind| words.iter().position(|word| is_term(kind, word));
        let is_all_name = words.iter().all(|word| OF_NAMES.iter().any(|kind| is_term(kind, word)));
        // `Last access` is no name, and neither is a parent's.
        let is_name = !has("someone-else")
            && (is_all_name
                || words.iter().any(|word| is_plain_name(word)) && !has("other-heading"));
        let whole = |is_last_first| Some(Self::Whole { is_last_first });
        match (place("given"), place("family"), place("name")) {
            _ if has("name-prefix") => Some(Self::Prefix),
            _ if !is_name => Self::of_other(&words),
            (Some(given), Some(family), _) => whole(family < given),
            (Some(given), None, Some(name)) if is_pair(cell) => whole(name < given),
            (None, Some(family), Some(name)) if is_pair(cell) => whole(family < name),
            (Some(_), None, _) => Some(Self::Given),
            (None, Some(_), _) => Some(Self::Family),
            (None, None, Some(_)) => Some(Self::Name),
            (None, None, None) if has("pupil") => whole(false),
            (None, None, None) => None,
        }
    }

    fn of_other(words: &[String]) -> Option<Self> {
        let has = |kind| words.iter().any(|word| is_term(kind, word));
        let is_plain = !has("other-heading") && !has("someone-else") && words.len() <= 3;
        let kinds = [
            ("class-heading", Self::Class),
            ("class-hint", Self::ClassHint),
            ("role-heading", Self::Role),
            ("status-heading", Self::Status),
        ];
        let found = kinds.into_iter().find(|(kind, _)| has(kind));
        match found {
            Some((_, heading)) if is_plain => Some(heading),
            _ if found.is_some() || has("other-heading") || has("someone-else") => {
                Some(Self::Other)
            }
            _ => None,
        }
    }

    pub(super) fn is_of_names(self) -> bool {
        matches!(self, Self::Given | Self::Family | Self::Name | Self::Whole { .. })
    }
}

/// Whether it heads a name that is not the official one, or a second one.
pub(super) fn is_variant(cell: &str) -> bool {
    terms(cell).iter().any(|word| is_term("name-variant", word))
}

/// Whether it heads the second of two family names.
pub(super) fn is_second(cell: &str) -> bool {
    cell.contains('2') || cell.to_lowercase().contains("segundo")
}

/// A term that can only be part of a name's heading, as `Surname` can and `Last` cannot.
fn is_plain_name(word: &str) -> bool {
    (is_term("given", word) || is_term("family", word))
        && !is_term("surname-too", word)
        && word.len() > 5
}

/// `Nom Prénom` and `Apellidos y nombre` are two parts of a name. `Nom de famille` is one.
fn is_pair(cell: &str) -> bool {
    !words(cell).any(|word| word.eq_ignore_ascii_case("famille"))
        && terms(cell).iter().any(|word| is_plain_name(word))
}

/// Its words, with those of `SchuelerNachname` and `studentname` parted, and `First Name` joined.
fn terms(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in cell.chars().take(80) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let is_known = |word: &str| {
        OF_NAMES.iter().chain(&["class-heading", "someone-else"]).any(|kind| is_term(kind, word))
    };
    let mut terms: Vec<String> = Vec::new();
    for word in words(&spaced) {
        let mut halves = word.char_indices().skip(4).map(|(at, _)| word.split_at(at));
        let is_compound = |(first, second): &(&str, &str)| {
            second.len() > 3 && is_known(first) && is_known(second)
        };
        match terms.last_mut() {
            Some(last) if word.len() > 3 && is_known(&format!("{last}{word}")) => {
                last.push_str(word)
            }
            _ if !is_known(word)
                && let Some((first, second)) = halves.find(is_compound) =>
            {
                terms.extend([first.into(), second.into()]);
            }
            _ => terms.push(word.into()),
        }
    }
    terms
}

/// The place of the header among `lines`. It stands above the names, so that a pupil called Last or
/// a role called Student is none.
pub(super) fn find(lines: &[Line]) -> Option<usize> {
    let width = |line: &Line| text::filled(line).count();
    let mut widths = Vec::from_iter(lines.iter().map(width));
    widths.sort_unstable();
    let usual = *widths.get(widths.len() / 2)?;
    let mut rows_above = 0;
    for (at, line) in lines.iter().enumerate().take(HEAD) {
        let below = &lines[at + 1..];
        let is_wide =
            2 * width(line) > usual || below.iter().take(3).all(|it| width(it) <= width(line));
        // Under a title such as `Pupils`, the header is the fuller row.
        let is_outdone = || {
            below.first().is_some_and(|next| known(next) > known(line) && names(next, &below[1..]))
        };
        if is_wide
            && (names(line, below) || (rows_above == 0 && tops_data(line, below)))
            && !is_outdone()
        {
            return Some(at);
        }
        let is_row = is_wide
            && !text::filled(line).any(|it| text::is_title(it) || has_term("honorific", it));
        rows_above += usize::from(is_row);
        if rows_above > if usual > 1 { 3 } else { 1 } {
            break;
        }
    }
    None
}

fn known(line: &Line) -> usize {
    text::filled(line).filter(|cell| Heading::of(cell).is_some()).count()
}

/// Whether `line` names a column of names among those `below`.
fn names(line: &Line, below: &[Line]) -> bool {
    let is_lone = text::filled(line).count() == 1;
    line.cells.iter().enumerate().any(|(at, cell)| {
        let is_surname = words(cell).count() == 1 && has_term("surname-too", cell) && !is_lone;
        let is_label = cell.ends_with(':') && !is_lone && known(line) < text::filled(line).count();
        Heading::of(cell).is_some_and(Heading::is_of_names)
            && !is_label
            && (!is_surname || known(line) > 1 + roles(line, below))
            && (is_lone || below.is_empty() || text::holds_names(&text::column(below, at)))
    })
}

/// How many cells of `line` are like headings, but come again below, as a role does.
fn roles(line: &Line, below: &[Line]) -> usize {
    let comes_again = |(at, cell): &(usize, &String)| {
        Heading::of(cell).is_some() && text::column(below, *at).contains(&cell.as_str())
    };
    line.cells.iter().enumerate().filter(comes_again).count()
}

/// Whether `line` is all words, and has one above a column of numbers, dates or addresses.
fn tops_data(line: &Line, below: &[Line]) -> bool {
    let is_data = |cell: &str| cell.contains(|c: char| c == '@' || c.is_numeric());
    let tops = |(at, cell): (usize, &String)| {
        let column = text::column(below, at);
        !cell.is_empty()
            && !is_data(cell)
            && column.len() > 1
            && column.iter().all(|it| is_data(it))
    };
    let has_values =
        text::filled(line).any(|it| it.contains('@') || it.starts_with(char::is_numeric));
    text::filled(line).count() > 1 && !has_values && line.cells.iter().enumerate().any(tops)
}
