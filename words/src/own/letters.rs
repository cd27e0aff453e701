//! How a list is spelled. What a person chose holds for all of it, and a guess only where it suits.

use std::collections::HashSet;

use super::{Row, WordList};
use crate::language::Lexicon;
use crate::{Alphabet, Folding, builtin};

/// What is known of the language of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    /// Such as `fr`.
    pub language: Option<String>,
    /// Whether a person said so.
    pub is_language_chosen: bool,
    /// The code of the [`Alphabet`] that it is played in.
    pub alphabet: Option<String>,
    /// Whether a person said so.
    pub is_alphabet_chosen: bool,
    /// Whether a letter with an accent is another letter.
    pub accents_count: bool,
}

impl Letters {
    /// Those by which these `rows` of the list are played.
    pub fn for_rows<'a>(&self, rows: impl Iterator<Item = &'a Row> + Clone) -> Self {
        if self.is_alphabet_chosen {
            return self.clone();
        }
        let words = rows.map(|row| row.word.spelling());
        let suited = self.named_alphabet().filter(|alphabet| alphabet.suits(words.clone()));
        let alphabet = suited.or_else(|| Alphabet::proposed(words));
        Self { alphabet: alphabet.map(|it| it.code().into()), ..self.clone() }
    }

    /// How many words `rows` give a match: those that play alike are one.
    pub fn count<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> usize {
        let folding = Folding::new(self.named_alphabet(), self.accents_count);
        let cells = rows.into_iter().map(|row| folding.cells(row.word.spelling()));
        HashSet::<_>::from_iter(cells).len()
    }

    fn named_alphabet(&self) -> Option<&'static Alphabet> {
        self.alphabet.as_deref().and_then(Alphabet::named)
    }
}

impl WordList {
    /// How many different words it has.
    pub fn count(&self) -> usize {
        self.letters.for_rows(self.rows.iter()).count(&self.rows)
    }

    /// The groups that are not in the language that was guessed for it.
    pub fn foreign_groups(&self) -> HashSet<Option<String>> {
        let is_guess = !self.letters.is_language_chosen && self.has_groups();
        let code = builtin::languages().find(|&it| self.letters.language.as_deref() == Some(it));
        let Some(lexicon) = code.filter(|_| is_guess).map(Lexicon::of) else {
            return HashSet::new();
        };
        let groups = self.rows.chunk_by(|one, next| one.group == next.group);
        let foreign = groups.filter(|rows| !lexicon.suits(rows.iter().map(|row| &row.word)));
        foreign.map(|rows| rows[0].group.clone()).collect()
    }
}
