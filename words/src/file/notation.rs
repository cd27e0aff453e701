//! How dictionaries and teachers write an entry: `beau/belle`, `der Hund, -e`, `(se) lever (v.)`.

use super::cell;
use crate::{Folding, Word, fold::plain, inflection, terms};

/// No entry is this long, with all its notes.
const LONGEST: usize = 400;

/// What should be words in a cell, of which there is at least one, and its bracketed note.
pub(super) fn read(text: &str, in_marked_list: bool) -> (Vec<String>, Option<&str>) {
    if cell::is_bare(text) || text.len() > LONGEST {
        return (vec![text.into()], None);
    }
    let text = cell::after_marker(text, in_marked_list).unwrap_or(text);
    let text = without_footnote(unquote(cell::trim(text.trim_end_matches([',', ';']))));
    let (text, meaning) = around_transcription(text).unwrap_or((text, ""));
    let (text, note) = without_brackets(text);
    let note = Some(meaning).filter(|it| cell::is_text(it)).or(note);
    let text = joined(&text.replace("**", ""));
    let is_sentence =
        text.trim_end().ends_with(['.', '!', '?']) && without_grammar(&text) == text.trim();
    let text = if is_sentence { text.replace(", ", " ") } else { text };
    let mut parts = text
        .split(['/', '|', ',', ';'])
        .map(|it| unquote(without_grammar(without_footnote(unquote(cell::trim(it))))));
    let mut words = Vec::from_iter(parts.next().map(str::to_owned));
    let length = |text: &str| text.split_whitespace().count();
    let has_article =
        text.split([' ', '/']).next().is_some_and(|first| terms::is("article", first));
    for part in parts.filter(|part| !is_ending(part)) {
        match part.split_once(' ') {
            // `le/la professeur`
            Some((_, noun)) if has_article && length(&words[0]) == 1 => {
                words[0] += &format!(" {noun}")
            }
            _ if text.contains(['/', '|', ';']) || length(part) == length(&words[0]) => {}
            _ if has_article => continue,
            _ => return (vec![text], note),
        }
        words.push(part.into());
    }
    let is_outer = |c: char| "¿¡?!.…".contains(c) || c.is_whitespace();
    (words.iter().map(|word| word.trim_matches(is_outer).into()).collect(), note)
}

/// A clue without its transcription, its bold type, or the mark that ends each line of its file.
pub(super) fn clue(text: &str) -> String {
    let text = text.trim_end_matches([';', ',', ' ']);
    // A spreadsheet's guard against a formula.
    let text =
        text.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@'])).unwrap_or(text);
    let text = match around_transcription(text) {
        Some(("", after)) if !after.is_empty() => after,
        _ => text,
    };
    let is_one_name = !text.contains(' ') && !text.contains("__");
    if is_one_name { with_spaces(text) } else { text.into() }.replace("**", "")
}

/// Whether `text` has a word such as `the` or `de`, as a phrase does and a row of words does not.
pub(super) fn has_link(text: &str) -> bool {
    text.split([' ', '\'', '’']).take(100).any(|word| terms::is_exactly("link", word))
}

/// Whether these are the text before and after the mark in a verb such as `auf|stehen`.
pub(super) fn is_separable(before: &str, after: &str) -> bool {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(20))..];
    let particle = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    terms::is_exactly("particle", particle) && is_verb(after)
}

/// Whether `text` marks the halves of such a verb with a slash.
pub(super) fn has_slashed_verb(text: &str) -> bool {
    text.split_once('/').is_some_and(|(before, after)| is_separable(before, after))
}

/// In a list of such verbs, `bekannt/geben` is one more, though `gehen/laufen` is two.
pub(super) fn as_one_verb(text: &str) -> Option<String> {
    let (before, after) = text.split_once('/')?;
    let is_particle =
        cell::is_bare(before) && before.starts_with(char::is_lowercase) && !is_verb(before);
    (is_particle && is_verb(after) && !after.starts_with(before)).then(|| [before, after].concat())
}

/// Whether `text` starts with a word that could be a German or Dutch verb.
fn is_verb(text: &str) -> bool {
    let word = String::from_iter(text.chars().take(30).take_while(|c| c.is_alphabetic()));
    word.starts_with(char::is_lowercase)
        && inflection::is_infinitive(&Folding::default().cells(&word))
}

/// `text` without the marks that only show the parts of one word: `auf/wachen`, `Haus|tür`.
fn joined(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        let is_inner =
            before.ends_with(char::is_alphabetic) && after.starts_with(char::is_lowercase);
        let last_word = || before.rsplit(' ').next().unwrap_or_default();
        let is_dropped = is_inner
            && match c {
                '/' | '.' | '_' => is_separable(before, after),
                '|' => is_verb(after) || cell::is_capitalized(last_word()),
                '·' | '‧' | '¦' => true,
                _ => false,
            };
        if !is_dropped {
            joined.push(c);
        }
    }
    with_spaces(&joined)
}

/// `pomme de terre` for `pomme_de_terre`, but `c_t` and `c__l` have letters to fill in.
fn with_spaces(text: &str) -> String {
    let inner = text.trim_matches('_');
    let is_name = !inner.contains("__") && inner.split('_').any(|part| part.chars().count() > 1);
    if is_name && inner.contains('_') { inner.replace('_', " ") } else { text.into() }
}

/// `text` without the star or tick that singles it out.
fn without_footnote(text: &str) -> &str {
    let is_mark = |c: char| "*†‡•●·°+^~#¹²³".contains(c) || (c >= '←' && !c.is_alphanumeric());
    let bare = text.strip_suffix(" -").unwrap_or(text);
    let bare = bare.trim_end_matches(|c: char| is_mark(c) || c.is_whitespace());
    // `**` may close bold type, and `C++` is no `C`.
    if bare.contains("**") || text.ends_with("++") || bare.is_empty() {
        return text;
    }
    bare.trim_start_matches(|c: char| (is_mark(c) && c != '~') || c.is_whitespace())
}

/// The mark that singles `text` out at its end.
pub(super) fn footnote(text: &str) -> Option<char> {
    let last = text.chars().next_back()?;
    (cell::is_text(text) && !without_footnote(text).ends_with(last)).then_some(last)
}

/// What stands before and after the `[ˈmɛdəʊ]` or `/hedj/` in `text`.
pub(super) fn around_transcription(text: &str) -> Option<(&str, &str)> {
    let (before, opened) = text.split_once(['[', '/'])?;
    let (inside, after) = opened.split_once([']', '/'])?;
    let is_slashed = text[before.len()..].starts_with('/')
        && !before.ends_with(|c: char| c != ' ')
        && !after.starts_with(char::is_alphabetic)
        && inside.trim() == inside;
    let after = after.trim_start_matches([' ', '-', '–', '—', ':', ',']);
    (is_slashed || cell::is_phonetic(inside) || inside.contains(['ə', 'æ', 'θ', 'ŋ']))
        .then(|| (cell::trim(before), after))
}

/// The first word of a cell, if it has one.
pub(super) fn word(text: &str) -> Option<Word> {
    Word::parse(&read(text, true).0[0]).ok()
}

/// How many words stand in the first entry of a cell.
pub(super) fn length(text: &str) -> usize {
    read(text, true).0[0].split_whitespace().count()
}

fn without_brackets(mut rest: &str) -> (String, Option<&str>) {
    let mut text = String::new();
    let mut note = None;
    while let Some((before, opened)) = rest.split_once(['(', '[', '{']) {
        let mut depth = 1;
        let Some((inside, after)) = opened.split_once(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth == 0
        }) else {
            break;
        };
        text.push_str(before);
        if text.is_empty()
            && !after.is_empty()
            && !inside.contains('.')
            && !terms::is("grammar", inside)
        {
            text.push_str(inside);
        } else if cell::is_phonetic(inside) || !inside.contains(char::is_alphanumeric) {
            // Neither the word's sound nor a `(*)` is a clue.
        } else if before.ends_with(char::is_whitespace) || inside.chars().count() > 4 {
            // `ami(e)` gives an ending, which would make a poor clue.
            note = note.or(Some(inside));
        }
        rest = after;
    }
    (text + rest, note)
}

/// `text` without the `n.m.` after it.
fn without_grammar(text: &str) -> &str {
    match cell::trim(text).rsplit_once(' ') {
        Some((word, last))
            if (last.contains('.') || ["m", "f", "nm", "nf"].contains(&last))
                && terms::is("grammar", &last.replace('.', "")) =>
        {
            without_grammar(word)
        }
        _ => cell::trim(text),
    }
}

/// Whether this is what follows a word's comma or slash without being a word itself.
fn is_ending(part: &str) -> bool {
    let part = part.trim_end_matches(['.', '!', '?']);
    part.starts_with(|c| matches!(plain(c), '-' | '\'' | '¨' | '"' | '~' | '='))
        || part.chars().count() < 2
        || ["ending", "grammar", "article"].iter().any(|kind| terms::is(kind, part))
}

fn unquote(text: &str) -> &str {
    [
        ("\"", "\""),
        ("“", "”"),
        ("«", "»"),
        ("„", "“"),
        ("'", "'"),
        ("‘", "’"),
        ("**", "**"),
        ("*", "*"),
        ("`", "`"),
        ("__", "__"),
        ("_", "_"),
        ("==", "=="),
    ]
    .into_iter()
    .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
    .map_or(text, cell::trim)
}

pub(super) fn mean_length(cells: &[&str]) -> f64 {
    cells.iter().map(|it| length(it)).sum::<usize>() as f64 / cells.len().max(1) as f64
}
