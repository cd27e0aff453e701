//! Words that have no clue, and must be said aloud.

use hangmind_protocol::ReadOut;

use crate::{Lang, t};

/// What a test or a spelling match with so many of them says before it starts.
pub fn unclued(lang: Lang, count: usize, is_spoken: bool) -> String {
    if is_spoken { t!(lang, "voice-unclued", count) } else { t!(lang, "practice-unclued", count) }
}

/// `3. otter`.
pub fn read_out(ReadOut { number, word }: &ReadOut) -> String {
    format!("{number}. {word}")
}
