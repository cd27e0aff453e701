//! A long list of words, at little more than the size of its text.

use std::hash::{BuildHasher, RandomState};

use hashbrown::{HashTable, hash_table};

use crate::{Entry, Folding, Word};

/// Words and their clues, in the order in which they were added.
///
/// A word that plays like an earlier one is its twin. It is kept if it is spelled otherwise, since
/// another [`Folding`] may tell them apart.
#[derive(Debug, Default)]
pub struct List {
    /// A line each: a tab if it is a twin, the spelling, then a tab and the clue if it has one.
    text: String,
    folding: Folding,
    /// Half the hash of each word's cells, and where its line starts.
    seen: HashTable<(u32, u32)>,
    hasher: RandomState,
    easy: usize,
}

impl List {
    /// An empty one, in which `folding` decides what plays alike.
    pub fn new(folding: Folding) -> Self {
        Self { folding, ..Self::default() }
    }

    /// Adds a word, and gives the spelling of its twin if it has one. Tabs and line ends in `clue`
    /// become spaces. Past 4 GiB, nothing more is added.
    pub fn add(&mut self, word: &Word, clue: Option<&str>) -> Option<&str> {
        let (start, cells) =
            (u32::try_from(self.text.len()).ok()?, self.folding.cells(word.spelling()));
        let hash = self.hasher.hash_one(&cells) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(other, at): &(u32, u32)| {
            other == hash && self.folding.cells(spelling_at(&self.text, at)) == cells
        };
        let twin = match self.seen.entry(widen(hash), is_same, |seen| widen(seen.0)) {
            hash_table::Entry::Occupied(first) => Some(first.get().1),
            hash_table::Entry::Vacant(slot) => {
                slot.insert((hash, start));
                self.easy += usize::from(word.is_easy());
                None
            }
        };
        let exact = Folding::new(None, true);
        if twin.is_none_or(|at| {
            exact.cells(spelling_at(&self.text, at)) != exact.cells(word.spelling())
        }) {
            let clue = clue.map(|clue| format!("\t{}", clue.replace(['\t', '\n', '\r'], " ")));
            let mark = if twin.is_some() { "\t" } else { "" };
            self.text.extend([mark, word.spelling(), clue.as_deref().unwrap_or_default(), "\n"]);
        }
        twin.map(|at| spelling_at(&self.text, at))
    }

    /// How many words it has, twins aside.
    pub fn count(&self) -> usize {
        self.seen.len()
    }

    /// How many of those are [easy](Word::is_easy).
    pub fn count_easy(&self) -> usize {
        self.easy
    }

    /// Its words, twins aside.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let lines = self.text.lines().filter(|line| !line.starts_with('\t'));
        lines.map(split).filter_map(|(spelling, clue)| {
            Some(Entry { clue: clue.map(Into::into), ..Entry::new(Word::parse(spelling).ok()?) })
        })
    }

    /// The spelling and the clue of every word, twins included.
    pub fn spellings(&self) -> impl Iterator<Item = (&str, Option<&str>)> + Clone {
        self.text.lines().map(|line| split(line.trim_start_matches('\t')))
    }
}

fn split(line: &str) -> (&str, Option<&str>) {
    line.split_once('\t').map_or((line, None), |(spelling, clue)| (spelling, Some(clue)))
}

fn spelling_at(text: &str, start: u32) -> &str {
    text[start as usize..].split(['\t', '\n']).next().unwrap_or_default()
}
