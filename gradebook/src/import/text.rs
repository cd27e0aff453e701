//! What a cell's own text says: whether it is a name, a title, or something else.

use std::collections::HashSet;

use hangmind_words::file::{Line, is_term};

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(30)
}

pub(super) fn has_term(kind: &str, text: &str) -> bool {
    words(text).any(|word| is_term(kind, word))
}

pub(super) fn cell(line: &Line, at: usize) -> &str {
    line.cells.get(at).map_or("", |cell| unnumbered(cell))
}

pub(super) fn filled(line: &Line) -> impl Iterator<Item = &str> {
    line.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The cells of a column that are not empty.
pub(super) fn column(lines: &[Line], at: usize) -> Vec<&str> {
    lines.iter().map(|line| cell(line, at)).filter(|cell| !cell.is_empty()).collect()
}

pub(super) fn count_distinct(cells: &[&str]) -> usize {
    HashSet::<_>::from_iter(cells).len()
}

pub(super) fn mostly(cells: &[&str], is: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| is(cell)).count() > cells.len()
}

/// Whether these are names: not numbers, dates, addresses, initials, roles or the class.
pub(super) fn holds_names(cells: &[&str]) -> bool {
    let is_name = |cell: &str| {
        cell.chars().nth(1).is_some()
            && cell.contains(char::is_alphabetic)
            && !cell.contains(|c: char| "@_/".contains(c) || c.is_numeric())
            && !is_role(cell)
    };
    2 * cells.iter().filter(|cell| is_name(cell)).count() >= cells.len().max(1)
}

/// Whether `cell` is such as `Student` or `Non-editing teacher`.
pub(super) fn is_role(cell: &str) -> bool {
    let is_surname = words(cell).count() == 1 && has_term("surname-too", cell);
    words(cell).count() <= 3 && !is_surname && (has_term("pupil", cell) || has_term("staff", cell))
}

/// `nquill`, `nora.quill` or `FalkneWie`, but not `McKay`.
pub(super) fn is_login(cell: &str) -> bool {
    let has_inner_capital =
        cell.chars().skip(3).any(char::is_uppercase) && cell.contains(char::is_lowercase);
    !cell.contains([' ', '-', '\'']) && (cell.starts_with(char::is_lowercase) || has_inner_capital)
}

/// Whether `text` reads like `Class 5B`, `Pupils:` or `Liste des élèves`, and not like `Anna List`.
pub(super) fn is_title(text: &str) -> bool {
    let text = unnumbered(text);
    let count = words(text).count();
    let is_roll = |word: &str| is_term("roll", word);
    let is_plain = words(text).any(|word| is_roll(word) && !is_term("surname-too", word));
    let is_of_class = words(text).any(|word| is_term("class-heading", word) && word.len() > 4);
    let has_number = text.contains(char::is_numeric);
    let is_about_class = (has_term("roll", text) || has_term("no-pupil", text)) && has_number;
    text.contains(':')
        || text.starts_with(char::is_numeric)
        || is_about_class
        || (is_plain && !has_term("first-name", text))
        || is_of_class
        || (has_term("roll", text) && (count > 3 || (count > 1 && words(text).all(is_roll))))
}

/// Whether `name` is such as `Points Possible`, `Class average` or `Student, Test`.
pub(super) fn is_no_pupil(name: &str) -> bool {
    let kinds = ["no-pupil", "pupil", "roll", "name", "name-filler"];
    let is_known = |word: &str| kinds.iter().any(|kind| is_term(kind, word));
    let is_summary = words(name).next().is_some_and(|first| is_term("summary", first));
    let is_worded_so = has_term("no-pupil", name) && words(name).all(is_known);
    (is_summary || is_worded_so) && !has_term("first-name", name)
}

/// `Mrs Moss` or `Hedda Moss (teacher)`.
pub(super) fn is_of_staff(name: &str) -> bool {
    let note = name.split_once(['(', '[']).or_else(|| name.split_once(" - "));
    let has_honorific = name.split_once(' ').is_some_and(|(first, _)| {
        first == "M." || is_term("honorific", first.trim_end_matches('.'))
    });
    has_honorific || note.is_some_and(|(_, note)| has_term("staff", note))
}

/// The names in a typed line. `Quill, Nora` is one, and `Zoé Roy, Léo Petit` and `Zoé, Léo` are two.
pub(super) fn names_in(line: &str) -> Vec<&str> {
    let parts = Vec::from_iter(line.split(',').map(str::trim).filter(|part| !part.is_empty()));
    let is_whole_name = |part: &&str| {
        let first = part.split(' ').next().unwrap_or_default();
        let is_last_name = is_term("particle-of-name", first) && !is_term("first-name", first);
        part.contains(' ') && part.contains(char::is_lowercase) && !is_last_name
    };
    let is_suffix = |part: &&str| ["Jr", "Sr", "II", "III"].contains(&part.trim_end_matches('.'));
    let are_first_names = |text| words(text).all(|it| is_term("first-name", it));
    let is_one = match parts[..] {
        [one, other] if is_term("first-name", one) && is_term("first-name", other) => false,
        // `García López, María José`
        [last, first] if are_first_names(first) && !has_term("first-name", last) => true,
        [_, _] => !parts.iter().all(is_whole_name),
        [_, _, _] => parts.iter().any(is_suffix),
        _ => false,
    };
    if is_one { vec![line] } else { parts }
}

/// Without the number or the bullet of a typed list, or the comma or the address after a name.
pub(super) fn unnumbered(cell: &str) -> &str {
    let before_address = cell.split_once(" <").filter(|(_, address)| address.contains('@'));
    let cell = before_address.map_or(cell, |(name, _)| name);
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() == cell.len() {
        ["- ", "* ", "•"].iter().find_map(|bullet| cell.strip_prefix(bullet))
    } else {
        let rest =
            after_digits.strip_prefix(['.', ')', ' ']).map(|it| it.trim_start_matches([' ', '-']));
        rest.filter(|it| it.starts_with(char::is_alphabetic) && it.chars().nth(1).is_some())
    };
    rest.unwrap_or(cell).trim_end_matches([',', ';']).trim()
}
