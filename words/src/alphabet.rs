//! The languages' alphabets, which are the lines of `data/alphabets.tsv`.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::fold::capital;

/// A list is in another language than the expected one from one foreign letter in so many words.
const WORDS_TO_A_FOREIGN_LETTER: usize = 20;

static ALL: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let lines = include_str!("../data/alphabets.tsv").lines().filter(|line| !line.starts_with('#'));
    Vec::from_iter(lines.map(|line| {
        let mut cells = line.split('\t');
        let [code, name, letters, marked, commonest, pairs] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        Alphabet { code, name, letters, marked, commonest, pairs }
    }))
});

/// The letters of a language.
#[derive(Debug, PartialEq, Eq)]
pub struct Alphabet {
    code: &'static str,
    name: &'static str,
    pub(crate) letters: &'static str,
    /// Letters of their own only where accents count.
    pub(crate) marked: &'static str,
    commonest: &'static str,
    pairs: &'static str,
}

impl Alphabet {
    /// Every one, English first.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The one with this two-letter code.
    pub fn named(code: &str) -> Option<&'static Self> {
        ALL.iter().find(|alphabet| alphabet.code == code)
    }

    /// The one that `words` are written in, if that is clearly not the `expected` one.
    pub fn of_words<'a>(
        words: impl IntoIterator<Item = &'a str>,
        expected: &str,
    ) -> Option<&'static Self> {
        let (mut count, mut letters) = (0, BTreeMap::<char, usize>::new());
        for word in words {
            count += 1;
            word.chars()
                .filter(|c| !c.is_ascii())
                .for_each(|c| *letters.entry(c).or_default() += 1);
        }
        let known = |alphabet: &Self| -> usize {
            letters.iter().filter(|&(&c, _)| alphabet.knows(c)).map(|(_, times)| times).sum()
        };
        let best = ALL.iter().rev().max_by_key(|alphabet| known(alphabet))?;
        let gain = known(best) - Self::named(expected).map_or(0, known);
        (gain * WORDS_TO_A_FOREIGN_LETTER > count).then_some(best)
    }

    /// Such as `es`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The language's name for itself.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The letters that a Latin alphabet has beside A to Z, which play only where it is chosen.
    pub fn extra_letters(&self) -> impl Iterator<Item = char> {
        self.letters.chars().filter(|c| self.letters.starts_with('A') && !c.is_ascii())
    }

    /// Its usual letters, the commonest first.
    pub fn commonest(&self) -> &'static str {
        self.commonest
    }

    /// Whether its words may hold `c`, in either case.
    pub(crate) fn knows(&self, c: char) -> bool {
        let c = self.capital(c);
        self.letters.contains(c) || self.marked.contains(c)
    }

    pub(crate) fn capital(&self, c: char) -> char {
        let pair = self.pairs.split(' ').find_map(|pair| pair.strip_prefix(c));
        pair.and_then(|capital| capital.chars().next()).unwrap_or_else(|| capital(c))
    }
}
