//! Spotting words that a parent or a teacher would rather not see under the gallows.

use std::{collections::HashSet, sync::LazyLock};

use crate::{Word, fold};

static UNFIT: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lists = [include_str!("../lists/en/unfit.txt"), include_str!("../lists/fr/unfit.txt")];
    lists.into_iter().flat_map(str::lines).map(fold).collect()
});

/// Whether `word`, or a word within a phrase, looks unfit for children in English or in French.
///
/// This is a warning for an adult to judge, and no filter: it knows some hundreds of words, and an
/// innocent word in one language may be rude in the other.
///
/// ```
/// use hangmind_words::{Word, is_unfit};
///
/// assert!(is_unfit(&Word::parse("de l’alcool")?));
/// assert!(!is_unfit(&Word::parse("classroom")?));
/// # Ok::<(), hangmind_words::WordError>(())
/// ```
pub fn is_unfit(word: &Word) -> bool {
    // Not at hyphens: the halves of `pique-nique` are not words of their own.
    UNFIT.contains(word.folded())
        || word.folded().split([' ', '\'']).any(|part| UNFIT.contains(part))
}
