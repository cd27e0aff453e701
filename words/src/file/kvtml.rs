//! KHangMan and Parley vocabulary files.
//!
//! Version 2 has `<entry><translation><text>` with a `<comment>` for a hint. Version 1 has
//! `<e><o>` for the word and `<t>` for its hint or translation.

use super::{
    ReadError, cell,
    sheet::Book,
    xml::{Malformed, Walk},
};

pub(super) fn is_kvtml(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('<') && text.contains("<kvtml")
}

pub(super) fn read(text: &str, book: &mut Book) -> Result<(), ReadError> {
    book.open_sheet("", false);
    let mut walk = Walk::new(text);
    let mut line = 1;
    let mut counted = 0;
    let mut line_at = |position: usize| {
        let passed = text.as_bytes().get(counted..position).unwrap_or_default();
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        line
    };
    let mut next = || loop {
        let Some(element) = walk.next_within(0)? else { return Ok(None) };
        let position = walk.position();
        // A lesson refers to its entries with empty elements of the same name.
        if matches!(element.name(), "entry" | "e")
            && let Some(entry) = entry(&mut walk)?
        {
            return Ok(Some((line_at(position), entry)));
        }
    };
    loop {
        match next() {
            Ok(Some((line, (word, clue)))) => {
                book.push(line - 1, 0, &word).and(book.push(line - 1, 1, &clue))?
            }
            Ok(None) => return Ok(()),
            Err(Malformed) => {
                return Err(ReadError::DamagedKvtml { line: line_at(walk.position()) });
            }
        }
    }
}

/// The word of the entry that was just opened, and its hint or else its translation.
fn entry(walk: &mut Walk) -> Result<Option<(String, String)>, Malformed> {
    let depth = walk.depth();
    let mut word = None;
    let mut hint = None;
    let mut translation = None;
    let mut languages = 0;
    while let Some(element) = walk.next_within(depth)? {
        // Deeper down, `text` holds conjugations and the like.
        let slot = match (walk.depth() - depth, element.name(), languages) {
            (1, "translation", _) => {
                languages += 1;
                continue;
            }
            (1, "o", _) | (2, "text", 1) => &mut word,
            (2, "comment", 1) => &mut hint,
            (1, "t", _) | (2, "text", 2) => &mut translation,
            _ => continue,
        };
        let text = walk.text()?;
        if slot.is_none() && !cell::trim(&text).is_empty() {
            *slot = Some(text);
        }
    }
    let clue = hint.or(translation);
    Ok((word.is_some() || clue.is_some())
        .then(|| (word.unwrap_or_default(), clue.unwrap_or_default())))
}
