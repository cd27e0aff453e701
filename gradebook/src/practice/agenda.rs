//! The words of one sitting, and which of them comes next.

use std::collections::VecDeque;
use std::iter;

use hangmind_protocol::Day;

use hangmind_words::{Entry, add_other_answers};

use super::{PracticeLog, WordLog};

/// The most words in a sitting that is no test.
pub const MOST_WORDS: usize = 20;
/// How many other words come between a first mistake and the next try at that word.
const GAP: usize = 3;
/// After so many askings, a word that is still wrong is left for tomorrow.
const MOST_ASKINGS: u8 = 5;

/// The words of a sitting. They are first asked in the order of their list.
#[derive(Clone, Debug)]
pub struct Agenda {
    words: Vec<Entry>,
    /// Those that are not done with. The first is being asked.
    queue: VecDeque<Asking>,
}

#[derive(Clone, Copy, Debug)]
struct Asking {
    word: usize,
    /// Counted from 1.
    number: u8,
}

impl Agenda {
    /// Those of `words` that are due or new `today`. If they are too many, the longest overdue get
    /// the places, and new ones what is left.
    pub fn due(words: &[&Entry], log: &PracticeLog, today: Day) -> Self {
        Self::choose(words, MOST_WORDS, |entry| match log.word(entry).map(WordLog::due) {
            Some(due) if due > today => None,
            Some(due) => Some(due),
            None => Some(today.plus(1)),
        })
    }

    /// The least grown of `words`, for a learner who goes on although none is due.
    pub fn weakest(words: &[&Entry], log: &PracticeLog) -> Self {
        Self::choose(words, MOST_WORDS, |entry| {
            let progress = log.progress(entry);
            Some((progress.growth(), progress.due))
        })
    }

    /// Each of `words`.
    pub fn whole(words: &[&Entry]) -> Self {
        Self::choose(words, words.len(), |_| Some(()))
    }

    /// The `most` that have the lowest `rank`, of those that have one.
    fn choose<R: Ord>(all: &[&Entry], most: usize, rank: impl Fn(&Entry) -> Option<R>) -> Self {
        let ranked = all.iter().enumerate().filter_map(|(place, it)| Some((rank(it)?, place)));
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort();
        ranked.truncate(most);
        ranked.sort_by_key(|&(_, place)| place);
        let mut words = Vec::from_iter(ranked.iter().map(|&(_, place)| all[place].clone()));
        let answers = all.iter().flat_map(|entry| {
            let words = iter::once(&entry.word).chain(&entry.others);
            words.map(|word| (word.spelling(), entry.clue.as_deref()))
        });
        add_other_answers(&mut words, answers);
        let queue = (0..words.len()).map(|word| Asking { word, number: 1 }).collect();
        Self { words, queue }
    }

    /// All of them, each once.
    pub fn words(&self) -> &[Entry] {
        &self.words
    }

    /// How many are done with.
    pub fn done(&self) -> usize {
        self.words.len() - self.queue.len()
    }

    /// The word to ask. `None` at the end.
    pub fn current(&self) -> Option<&Entry> {
        Some(&self.words[self.queue.front()?.word])
    }

    /// Whether that word has not been asked before in this sitting.
    pub fn is_first_asking(&self) -> bool {
        self.queue.front().is_some_and(|asking| asking.number == 1)
    }

    /// Is done with that word.
    pub fn go_on(&mut self) {
        self.queue.pop_front();
    }

    /// Has it come back: soon the first time, and then after all the others, so that a few hard
    /// words cannot keep the rest from being asked.
    pub fn bring_back(&mut self) {
        let Some(Asking { word, number }) = self.queue.pop_front() else { return };
        let place = if number == 1 { GAP.min(self.queue.len()) } else { self.queue.len() };
        if number < MOST_ASKINGS {
            self.queue.insert(place, Asking { word, number: number + 1 });
        }
    }
}
