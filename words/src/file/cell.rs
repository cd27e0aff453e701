//! What may stand around a word in its cell, and how a file's text is made safe to print.

use quick_xml::escape::{resolve_predefined_entity, unescape_with};

use crate::fold::plain;
pub(super) use crate::line::{one_line, printable, trim};

/// Word's own bullets come from symbol fonts, in the private use area.
const BULLETS: &str = "•◦‣⁃·∙●○■□▪▫◆◇►▸➢➤→⇒☐☑☒✓✔★☆\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";

/// Whether a line that starts with `text` is a comment.
pub(super) fn is_comment(text: &str) -> bool {
    let is_cell = after_numbering(text).is_some_and(|rest| rest.starts_with([',', ';', '\t', '|']));
    let starts = ["#", "%", "//", "```", "<!--", "sep=", "\"sep="];
    !is_cell && starts.iter().any(|start| text.starts_with(start))
}

/// What follows a comment's sign and any number after it, as in a column of ids.
pub(super) fn after_numbering(text: &str) -> Option<&str> {
    Some(text.strip_prefix(['#', '%'])?.trim_start_matches(|c: char| c.is_ascii_digit()))
}

/// Whether `text` is only there to rule a line, or is empty.
pub(super) fn is_divider(text: &str) -> bool {
    !text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| {
            "-=_*~+.:|,;/\\<> \t".contains(plain(c)) || matches!(c, '─'..='▟' | '•' | '·' | '…')
        })
}

/// Whether `text` could be more than a number, a date, a bullet or a formula's answer.
pub(super) fn is_text(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    letters.next().is_some_and(|first| first > 'ԯ' || letters.next().is_some()) && !is_answer(text)
}

/// Whether `text` is how a spreadsheet writes true, false or an error.
pub(super) fn is_answer(text: &str) -> bool {
    ["=true", "=false", "TRUE", "FALSE"].contains(&text) || text.starts_with("=#")
}

/// `text` without the number or bullet that it starts with, if any.
///
/// `7 nains` and `-ing` start with one only in a list where most lines do: then say `in_marked_list`.
pub(super) fn after_marker(text: &str, in_marked_list: bool) -> Option<&str> {
    let first = text.chars().next()?;
    let tail = &text[first.len_utf8()..];
    let is_spaced = |rest: &str| rest.starts_with(char::is_whitespace);
    let number = text.strip_prefix('(').unwrap_or(text);
    let (rest, is_sure) = if number.starts_with(|c: char| c.is_ascii_digit()) {
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_stop = |c| matches!(plain(c), '.' | ')' | '-' | ':' | '/' | '°');
        match rest.trim_start().strip_prefix(is_stop) {
            Some(after) => {
                let after = after.strip_prefix([')', '-']).unwrap_or(after);
                (after, is_spaced(after) || rest.starts_with(['.', ')']))
            }
            None if is_spaced(rest) => (rest, rest.starts_with('\t')),
            None => return None,
        }
    } else if first.is_ascii_alphabetic() {
        match tail.strip_prefix([')', '\t']) {
            Some(rest) => (rest, true),
            None => (tail.strip_prefix(". ")?, false),
        }
    } else if BULLETS.contains(first) {
        (tail, true)
    } else if matches!(plain(first), '-' | '*' | '+' | '>') {
        (tail, is_spaced(tail))
    } else {
        (text.strip_prefix("[ ]").or_else(|| text.strip_prefix("[x]"))?, true)
    };
    let rest = trim(rest);
    let rest = rest.strip_prefix("[ ] ").or_else(|| rest.strip_prefix("[x] ")).unwrap_or(rest);
    (!rest.is_empty() && (is_sure || in_marked_list)).then_some(rest)
}

pub(super) fn is_marked(text: &str) -> bool {
    after_marker(text, true).is_some()
}

pub(super) fn is_capitalized(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// How many words `text` has, up to a hundred.
pub(super) fn count_words(text: &str) -> usize {
    text.split_whitespace().take(100).filter(|word| word.contains(char::is_alphabetic)).count()
}

/// Whether `text` has the signs of a phonetic transcription.
pub(super) fn is_phonetic(text: &str) -> bool {
    // Azerbaijani writes ə.
    text.contains(|c| matches!(c, 'ɐ'..='ɘ' | 'ɚ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː'))
}

/// Whether most of these cells, and more than one, start with a number or a bullet.
pub(super) fn are_marked<'a>(cells: impl ExactSizeIterator<Item = &'a str>) -> bool {
    let total = cells.len();
    let marked = cells.filter(|cell| is_marked(cell)).count();
    marked >= 2 && marked * 2 >= total
}

/// The numbers or bullets that a table's rows start with. They are no part of its first column.
#[derive(Clone, Copy, Default)]
pub(super) enum Markers {
    #[default]
    None,
    /// Only such as `1.` or `•`, since the number of `7 days` belongs to it.
    Plain,
    /// They count up, however they are written.
    Counting,
}

impl Markers {
    pub(super) fn of(firsts: &[&str]) -> Self {
        let ordinal = |text: &&str| {
            let digits = text.split(|c: char| !c.is_ascii_digit()).next()?;
            digits.parse().ok().or(text.chars().next().map(u32::from))
        };
        let ordinals = Vec::from_iter(firsts.iter().filter_map(ordinal));
        let steps = ordinals.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1));
        if firsts.len() > 1 && !are_marked(firsts.iter().copied()) {
            Self::None
        } else if steps.count() * 2 >= firsts.len() {
            Self::Counting
        } else {
            Self::Plain
        }
    }

    pub(super) fn strip(self, first: &str) -> &str {
        let rest = match self {
            Self::None => None,
            Self::Plain => after_marker(first, false),
            Self::Counting => after_marker(first, true),
        };
        // Not the half of `1.5 litres`.
        rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(first)
    }
}

/// A quick test for the commonest cell, in which there is nothing to look for but the word.
pub(super) fn is_bare(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
}

/// The text of a flashcard, without its HTML, its sounds and its line of tags.
pub(super) fn without_markup(card: &str) -> String {
    let card = without_links(card).replace("[sound:", "<sound:");
    let mut pieces = card.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = if piece.starts_with("sound:") { ']' } else { '>' };
        match piece
            .split_once(end)
            .filter(|_| piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))
        {
            None => text.extend(["<", piece]),
            Some((tag, _)) if tag == "style" || tag.replace('"', "").ends_with("class=tags") => {}
            Some((tag, after)) => {
                let name = tag.split([' ', '/']).find(|name| !name.is_empty()).unwrap_or_default();
                text.extend([
                    if ["br", "div", "p", "li"].contains(&name) { " " } else { "" },
                    after,
                ]);
            }
        }
    }
    let entity = |name: &str| resolve_predefined_entity(name).or((name == "nbsp").then_some(" "));
    trim(unescape_with(&text, entity).as_deref().unwrap_or(&text)).to_owned()
}

/// `[otter](otter.html)` gives `otter`.
fn without_links(text: &str) -> String {
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let link =
            piece.split_once("](").and_then(|(shown, it)| Some((shown, it.split_once(')')?)));
        match link.filter(|(_, (address, _))| address.contains(['/', '.', '#'])) {
            Some((shown, (_, after))) => plain.extend([shown, after]),
            None => plain.extend(["[", piece]),
        }
    }
    plain
}

/// `text` as a report may quote it.
pub(super) fn quote(text: &str) -> String {
    one_line(text, 60).0
}
