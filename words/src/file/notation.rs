//! How dictionaries and teachers write an entry: `beau/belle`, `der Hund, -e`, `(se) lever (v.)`.

use super::{cell, terms};
use crate::{Word, fold::plain};

/// No entry is this long, with all its notes.
const LONGEST: usize = 400;

/// What should be words in a cell, of which there is at least one, and its bracketed note.
pub(super) fn read(text: &str, in_marked_list: bool) -> (Vec<String>, Option<&str>) {
    if cell::is_bare(text) || text.len() > LONGEST {
        return (vec![text.into()], None);
    }
    let text = cell::after_marker(text, in_marked_list).unwrap_or(text);
    let (text, note) = without_brackets(unquote(cell::trim(text.trim_end_matches([',', ';']))));
    let is_sentence =
        text.trim_end().ends_with(['.', '!', '?']) && without_grammar(&text) == text.trim();
    let text = if is_sentence { text.replace(", ", " ") } else { text };
    let mut parts = text.split(['/', ',', ';']).map(|part| unquote(without_grammar(part)));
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
            _ if text.contains(['/', ';']) || length(part) == length(&words[0]) => {}
            _ if has_article => continue,
            _ => return (vec![text], note),
        }
        words.push(part.into());
    }
    let is_outer = |c: char| "¿¡?!.…".contains(c) || c.is_whitespace();
    (words.iter().map(|word| word.trim_matches(is_outer).into()).collect(), note)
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
    let (mut text, mut note) = (String::new(), None);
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
    ]
    .into_iter()
    .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
    .map_or(text, cell::trim)
}
