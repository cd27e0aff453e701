//! Clues that give their word away.

use crate::fold::is_accent;
use crate::{Folding, Word};

/// A word of this many letters is also found with one of these endings.
const STEM: usize = 4;
const PLURALS: [&str; 3] = ["S", "ES", "X"];

/// `clue` with `___` wherever it holds `word`, or `None` if it does not.
pub(crate) fn masked(clue: &str, word: &Word) -> Option<String> {
    let is_letter = |c: char| c.is_alphabetic() || is_accent(c);
    let wanted = Vec::from_iter(word.folded().split(|c| !is_letter(c)).filter(|it| !it.is_empty()));
    if !Folding::default().cells(clue).contains(wanted.first()?) {
        return None;
    }
    let pieces = Vec::from_iter(clue.split_inclusive(|c| !is_letter(c)));
    let words =
        pieces.iter().map(|it| Folding::default().cells(it.trim_end_matches(|c| !is_letter(c))));
    let words = Vec::from_iter(words);
    let fits = |(found, wanted): (&String, &&str)| match found.strip_prefix(wanted) {
        Some(ending) => ending.is_empty() || (word.letters() >= STEM && PLURALS.contains(&ending)),
        None => false,
    };
    let (mut masked, mut place) = (String::new(), 0);
    while let Some(piece) = pieces.get(place) {
        let here = words.get(place..place + wanted.len());
        if here.is_some_and(|here| here.iter().zip(&wanted).all(fits)) {
            place += wanted.len();
            masked.extend(["___", pieces[place - 1].trim_start_matches(is_letter)]);
        } else {
            place += 1;
            masked.push_str(piece);
        }
    }
    (masked != clue).then_some(masked)
}
