//! A long list of words, at little more than the size of its text.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use hashbrown::{HashTable, hash_table};

use crate::{Entry, Folding, Word};

/// A group's place among those of its file, or `None` for the words that are in no group.
pub(crate) type Group = Option<u16>;

const TWIN: &str = "\t";
const REPEAT: &str = "\t\t";

/// What became of a word.
pub(crate) enum Added<'a> {
    New,
    /// It was in another group, and is now in this one too.
    Repeat,
    /// It plays like this earlier one.
    Twin(&'a str),
}

/// Words and their clues, in the order in which they were added.
///
/// A word that plays like an earlier one is its twin. It is kept if it is spelled otherwise, since
/// another [`Folding`] may tell them apart.
#[derive(Debug, Default)]
pub struct List {
    /// A line each: the mark of a twin or of a repeat, the spelling, then a tab and the clue if it has one.
    text: String,
    folding: Folding,
    /// Half the hash of each word's cells, and where its line starts.
    seen: HashTable<(u32, u32)>,
    hasher: RandomState,
    easy: usize,
    /// Where in `text` the group changes, and to which.
    runs: Vec<(u32, Group)>,
    /// Where each repeated word first stands, and a group that repeats it.
    repeats: HashSet<(u32, Group)>,
}

impl List {
    /// An empty one, in which `folding` decides what plays alike.
    pub fn new(folding: Folding) -> Self {
        Self { folding, ..Self::default() }
    }

    /// Adds a word, and gives the spelling of its twin if it has one. Tabs and line ends in `clue`
    /// become spaces. Past 4 GiB, nothing more is added.
    pub fn add(&mut self, word: &Word, clue: Option<&str>) -> Option<&str> {
        match self.add_to(None, word, clue) {
            Added::Twin(twin) => Some(twin),
            Added::New | Added::Repeat => None,
        }
    }

    pub(crate) fn add_to(&mut self, group: Group, word: &Word, clue: Option<&str>) -> Added<'_> {
        let Ok(start) = u32::try_from(self.text.len()) else { return Added::New };
        if self.group_at(start) != group {
            self.runs.push((start, group));
        }
        let Some(first) = self.first_like(word, start) else {
            self.easy += usize::from(word.is_easy());
            self.push("", word, clue);
            return Added::New;
        };
        let exact = Folding::new(None, true);
        if exact.cells(spelling_at(&self.text, first)) != exact.cells(word.spelling()) {
            self.push(TWIN, word, clue);
        } else if self.group_at(first) != group && self.repeats.insert((first, group)) {
            self.push(REPEAT, word, clue);
            return Added::Repeat;
        }
        Added::Twin(spelling_at(&self.text, first))
    }

    /// Where the word that plays like `word` stands. If there is none, that is `start` from now on.
    fn first_like(&mut self, word: &Word, start: u32) -> Option<u32> {
        let cells = self.folding.cells(word.spelling());
        let hash = self.hasher.hash_one(&cells) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(other, at): &(u32, u32)| {
            other == hash && self.folding.cells(spelling_at(&self.text, at)) == cells
        };
        match self.seen.entry(widen(hash), is_same, |seen| widen(seen.0)) {
            hash_table::Entry::Occupied(first) => Some(first.get().1),
            hash_table::Entry::Vacant(slot) => {
                slot.insert((hash, start));
                None
            }
        }
    }

    fn push(&mut self, mark: &str, word: &Word, clue: Option<&str>) {
        self.text.extend([mark, word.spelling()]);
        if let Some(clue) = clue {
            self.text.extend(["\t", &clue.replace(['\t', '\n', '\r'], " ")]);
        }
        self.text.push('\n');
    }

    fn group_at(&self, place: u32) -> Group {
        let begun = self.runs.partition_point(|&(start, _)| start <= place);
        self.runs[..begun].last().and_then(|&(_, group)| group)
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
        let lines = self.text.lines().filter(|line| !line.starts_with(REPEAT));
        lines.map(|line| split(line.trim_start_matches('\t')))
    }

    /// The same, once for each group that a word is in.
    pub(crate) fn grouped(&self) -> impl Iterator<Item = (Group, &str, Option<&str>)> {
        let mut start = 0;
        self.text.lines().map(move |line| {
            let group = self.group_at(start as u32);
            start += line.len() + 1;
            let (spelling, clue) = split(line.trim_start_matches('\t'));
            (group, spelling, clue)
        })
    }
}

fn split(line: &str) -> (&str, Option<&str>) {
    line.split_once('\t').map_or((line, None), |(spelling, clue)| (spelling, Some(clue)))
}

fn spelling_at(text: &str, start: u32) -> &str {
    text[start as usize..].split(['\t', '\n']).next().unwrap_or_default()
}
