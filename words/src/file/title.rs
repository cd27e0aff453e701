//! What a line's own words say of whether it is a title.

use super::cell;
use crate::{Folding, terms};

/// No title has more words.
const LONGEST: usize = 12;

/// The first words of `text`, without the note after them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let head = text[..text.floor_char_boundary(200)].split('(').next().unwrap_or_default();
    head.split(|c: char| !c.is_alphabetic() && c != '-').filter(|word| !word.is_empty())
}

/// `text` without the `##`, `**` or `:` around it.
pub(super) fn name(text: &str) -> &str {
    let is_kept = |c: char| c.is_alphanumeric() || "()?!¿¡\"«»“”".contains(c);
    let name = text.trim_matches(|c| !is_kept(c));
    // The bracket of `The sound [o]` stays.
    let end = text.find(name).map_or(0, |start| start + name.len());
    if name.contains('[') && text[end..].starts_with(']') {
        &text[end - name.len()..=end]
    } else {
        name
    }
}

/// Whether `text` says that it is a title, as `Animals:` and `[Animals]` do.
pub(super) fn is_label(text: &str) -> bool {
    text.trim_end_matches(['*', '_']).ends_with(':') || matches!(text.as_bytes(), [b'[', .., b']'])
}

/// Whether it is set off like `**Animals**` or `== Animals ==`.
pub(super) fn is_decorated(text: &str) -> bool {
    let marks = ['*', '=', '-', '_', '~', '—', '–'];
    text.starts_with(marks) && text.ends_with(marks) && cell::is_capitalized(name(text))
}

/// The word that `text` counts by, such as `WEEK` in `Week 3: birds` or `3. Woche`.
pub(super) fn counted(text: &str) -> Option<String> {
    let text = name(&text[..text.floor_char_boundary(200)]);
    let mut tokens = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let first = tokens.next()?;
    let second = tokens.next().unwrap_or_default();
    let is_number = |token: &str| token.starts_with(|c: char| c.is_ascii_digit());
    let is_numeral = |token: &str| {
        !token.is_empty()
            && (token.len() == 1 || token.chars().all(|c| "IVX".contains(c)))
            && cell::is_capitalized(token)
    };
    let joined = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let term = if is_number(first) {
        // Not `3. week`, the third word of a list.
        Some(second).filter(|it| cell::is_capitalized(it) && terms::is("ordinal", it))
    } else if joined != first {
        Some(joined).filter(|it| counts_groups(it))
    } else if counts_groups(first) && (is_number(second) || is_numeral(second)) {
        Some(first)
    } else {
        // `Liste n° 4`, `Semaine du 3 mars` or `Spelling week 4`.
        let has_number = tokens.take(2).any(is_number);
        [second, first].into_iter().find(|it| has_number && counts_groups(it))
    };
    term.filter(|_| cell::count_words(text) <= LONGEST).map(|it| Folding::default().cells(it))
}

pub(super) fn is_numbered(text: &str) -> bool {
    !cell::is_bare(text) && counted(text).is_some()
}

/// Whether it is a word and a number, as a title in any language may be.
pub(super) fn is_word_and_number(text: &str) -> bool {
    let head = name(text).split([':', '-', '–']).next().unwrap_or_default();
    head.trim().split_once(' ').is_some_and(|(word, number)| {
        cell::is_capitalized(word) && cell::is_bare(word) && number.parse::<u8>().is_ok()
    })
}

/// Whether `text` names a group wherever it heads some words: `Week 3` or `Monday`.
pub(super) fn names_group(text: &str) -> bool {
    is_numbered(text) || terms::is("weekday", text)
}

/// Whether `text` speaks of a list of words.
pub(super) fn speaks_of_words(text: &str) -> bool {
    words(text).any(|word| terms::is("title", word))
}

/// Whether `text` speaks of a term, a unit or the like.
pub(super) fn speaks_of_groups(text: &str) -> bool {
    words(text).any(counts_groups)
}

fn counts_groups(word: &str) -> bool {
    terms::is("group", word) || terms::is("numbered", word)
}

/// Whether `text` reads like `Theme: animals` or `mots de la semaine`.
pub(super) fn is_worded(text: &str) -> bool {
    let text = cell::trim(text.split('(').next().unwrap_or(text));
    let opens_a_title =
        cell::is_capitalized(text) || text.starts_with("mots ") || text.starts_with("words ");
    let is_phrase_about_words = text.contains(' ') && speaks_of_words(text);
    text.ends_with(':') || (opens_a_title && (text.contains(':') || is_phrase_about_words))
}
