//! The languages' alphabets, which are the lines of `data/alphabets.tsv`.

use std::sync::LazyLock;

use crate::fold::capital;

static ALL: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let lines = include_str!("../data/alphabets.tsv").lines().filter(|line| !line.starts_with('#'));
    Vec::from_iter(lines.map(|line| {
        let mut cells = line.split('\t');
        let [code, name, letters, marked, commonest, pairs, typical] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        Alphabet { code, name, letters, marked, commonest, pairs, typical }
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
    /// Spellings that mark its language, with `^` and `$` for the ends of a word.
    pub(crate) typical: &'static str,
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
