//! All that a learner has tried. It belongs to no list, so editing a list changes none of it.

use std::collections::{BTreeMap, HashSet};

use hangmind_protocol::limits::ROUNDS;
use hangmind_protocol::{Day, Outlook, Text, WordView};
use hangmind_words::{Entry, Folding};

use super::Progress;
use crate::Grade;

/// A learner's first try of a day at a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    /// When.
    pub day: Day,
    /// How it went.
    pub grade: Grade,
    /// What they typed, if that was wrong.
    pub typed: Text,
}

/// One learner's words.
#[derive(Clone, Debug, Default)]
pub struct PracticeLog {
    /// By their [`word_key`].
    words: BTreeMap<String, WordLog>,
}

/// One learner's history with one word.
#[derive(Clone, Debug)]
pub struct WordLog {
    /// The word and its clue, as they were last asked.
    pub entry: Entry,
    tries: BTreeMap<Day, Try>,
    /// The day of the last lesson that had it, if it was missed there.
    missed_on: Option<Day>,
}

/// What two spellings of one word share. Case makes no difference, and an accent does.
pub fn word_key(entry: &Entry) -> String {
    Folding::new(None, true).cells(entry.word.spelling())
}

impl WordLog {
    /// The oldest first.
    pub fn tries(&self) -> impl DoubleEndedIterator<Item = &Try> {
        self.tries.values()
    }

    /// The try of `day`.
    pub fn try_on(&self, day: Day) -> Option<&Try> {
        self.tries.get(&day)
    }

    /// What its tries have led to.
    pub fn progress(&self) -> Progress {
        let step =
            |progress: Progress, tried: &Try| progress.after(tried.day, tried.grade.counts());
        self.tries().fold(Progress::default(), step)
    }

    /// When it is next asked. A miss in a lesson brings that forward, and changes no progress.
    pub fn due(&self) -> Day {
        let day_after_try = self.last_tried().map(|day| day.plus(1));
        let after_miss = self.fresh_miss().map(|day| day.max(day_after_try.unwrap_or(day)));
        self.progress().due.into_iter().chain(after_miss).min().unwrap_or_default()
    }

    /// Whether it has been got wrong, and has not become known since.
    pub fn is_weak(&self) -> bool {
        let was_wrong = self.missed_on.is_some() || self.tries().any(|it| !it.grade.counts());
        self.fresh_miss().is_some() || (was_wrong && !self.progress().is_known())
    }

    fn last_tried(&self) -> Option<Day> {
        self.tries.keys().next_back().copied()
    }

    /// The day of a miss in a lesson, unless the word was practised on a later day.
    fn fresh_miss(&self) -> Option<Day> {
        self.missed_on.filter(|&missed| Some(missed) >= self.last_tried())
    }
}

impl PracticeLog {
    /// Returns false, and changes nothing, unless it is that day's first try at the word.
    pub fn add_try(&mut self, entry: &Entry, tried: Try) -> bool {
        let word = self.word_mut(entry);
        if word.tries.contains_key(&tried.day) {
            return false;
        }
        word.entry.clone_from(entry);
        word.tries.insert(tried.day, tried);
        true
    }

    /// Notes that the word was missed on `day`, in the last lesson that had it.
    pub fn add_miss(&mut self, entry: &Entry, day: Day) {
        self.word_mut(entry).missed_on = Some(day);
    }

    /// Takes the tries of `other` on the days for which it has none.
    pub fn add_tries_of(&mut self, other: Self) {
        for WordLog { entry, tries, .. } in other.words.into_values() {
            for tried in tries.into_values() {
                self.add_try(&entry, tried);
            }
        }
    }

    fn word_mut(&mut self, entry: &Entry) -> &mut WordLog {
        let new = || WordLog { entry: entry.clone(), tries: BTreeMap::new(), missed_on: None };
        self.words.entry(word_key(entry)).or_insert_with(new)
    }

    /// `None` for a word that is new to the learner.
    pub fn word(&self, entry: &Entry) -> Option<&WordLog> {
        self.words.get(&word_key(entry))
    }

    /// In alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = &WordLog> {
        self.words.values()
    }

    /// How far the learner is with a word.
    pub fn progress(&self, entry: &Entry) -> Progress {
        self.word(entry).map(WordLog::progress).unwrap_or_default()
    }

    /// The words of `list`, and after them the learner's others.
    pub fn with_own_words<'a>(&'a self, list: &'a [Entry]) -> Vec<&'a Entry> {
        let listed = HashSet::<_>::from_iter(list.iter().map(word_key));
        let others = self.words.iter().filter(|(key, _)| !listed.contains(*key));
        list.iter().chain(others.map(|(_, word)| &word.entry)).collect()
    }

    /// How `words` stand `today`.
    pub fn outlook(&self, words: &[&Entry], today: Day) -> Outlook {
        let most = usize::from(*ROUNDS.end());
        let mut outlook = Outlook { count: words.len() as u32, today, ..Outlook::default() };
        for entry in words {
            let word = self.word(entry);
            let progress = word.map(WordLog::progress).unwrap_or_default();
            outlook.known += u32::from(progress.is_known());
            match word.map(WordLog::due).filter(|&due| due > today) {
                Some(due) => outlook.next = Some(outlook.next.map_or(due, |next| next.min(due))),
                None => outlook.due += 1,
            }
            if outlook.words.len() < most && (words.len() <= most || word.is_some()) {
                outlook.words.push(WordView {
                    word: entry.word.spelling().into(),
                    clue: entry.clue.as_deref().map(Text::new),
                    growth: progress.growth(),
                });
            }
        }
        outlook
    }

    /// The words that need most work: the least grown first, then those most often wrong.
    pub fn weak_words(&self) -> Vec<&WordLog> {
        let mut weak = Vec::from_iter(self.words().filter(|word| word.is_weak()));
        weak.sort_by_cached_key(|word| {
            let mistakes = word.tries().filter(|tried| !tried.grade.counts()).count();
            (word.progress().growth(), std::cmp::Reverse(mistakes))
        });
        weak
    }
}
