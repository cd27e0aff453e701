//! How a match's words are spelled and guessed, from the rules that bear on it.

use hangmind_protocol::hangman::A_TO_Z;
use hangmind_protocol::{Accents, MoreRules, Refusal, Text, WordsView};
use hangmind_words::{Alphabet, Folding};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub(crate) folding: Folding,
    /// Whether a whole word needs its hyphens, apostrophes and spaces.
    pub(crate) exact: bool,
    pub(crate) words_only: bool,
    /// That of the list.
    language: &'static str,
}

impl Spelling {
    pub(crate) fn of(more: MoreRules, words: &WordsView) -> Result<Self, Refusal> {
        let language = Alphabet::named(words.language()).map_or("", Alphabet::code);
        let (exact, words_only) = (more.accents == Accents::Count, more.words_only);
        Ok(Self { folding: folding(more)?, exact, words_only, language })
    }

    /// The letters to guess from for a word with these `cells`, unless they are A to Z.
    pub(crate) fn keys(self, cells: &str) -> Option<Text> {
        Some(self.folding.keys(self.language, cells)).filter(|keys| keys != A_TO_Z).map(Into::into)
    }
}

/// Refuses an alphabet that a later release added.
pub(crate) fn folding(more: MoreRules) -> Result<Folding, Refusal> {
    let alphabet =
        more.alphabet.map(|code| Alphabet::named(code.as_str()).ok_or(Refusal::ServerTooOld));
    Ok(Folding::new(alphabet.transpose()?, more.accents == Accents::Count))
}
