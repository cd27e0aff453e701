//! The missed words: one rule for a pupil, a lesson, a term and the podium.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::hash::Hash;

use hangmind_protocol::Text;

use crate::{Grade, Selection};

/// Who met which word, and how it went the last time.
pub struct Meetings<Word> {
    words: HashMap<Word, Met>,
}

struct Met {
    /// How many words were met before it.
    place: usize,
    /// By pupil.
    latest: Vec<Option<Grade>>,
    times_missed: u32,
}

/// How a word went, the last time that each pupil met it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misses {
    /// How many met it.
    pub pupils: u32,
    /// How many of them got no mark for it.
    pub missed: u32,
    /// Of those, how many were wrong only in its accents.
    pub(crate) accents: u32,
    /// And how many found it after a hint.
    pub(crate) helped: u32,
}

/// A word to play again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWord {
    /// In its true spelling.
    pub word: Text,
    /// Its latest clue, if it ever had one.
    pub clue: Option<Text>,
    /// The other words that were right for that clue.
    pub others: Vec<Text>,
    /// Who missed it.
    pub misses: Misses,
}

/// Whether missing so many is too many, be it a word's pupils or a pupil's words.
pub(crate) fn is_over_a_third(missed: u32, all: u32) -> bool {
    3 * missed > all
}

impl<Word> Default for Meetings<Word> {
    fn default() -> Self {
        Self { words: HashMap::new() }
    }
}

impl<Word: Eq + Hash> Meetings<Word> {
    /// Takes the next meeting in time. Pupils are numbered from 0.
    pub fn add(&mut self, word: Word, pupil: usize, grade: Grade) {
        let place = self.words.len();
        let unmet = Met { place, latest: Vec::new(), times_missed: 0 };
        let met = self.words.entry(word).or_insert(unmet);
        if met.latest.len() <= pupil {
            met.latest.resize(pupil + 1, None);
        }
        met.latest[pupil] = Some(grade);
        met.times_missed += u32::from(!grade.counts());
    }

    /// The words that over a third of those who met them missed the last time, the hardest first.
    /// For a single pupil, that is each word that they missed the last time.
    pub fn missed(self) -> Vec<(Word, Misses)> {
        let mut missed = Vec::new();
        for (word, met) in self.words {
            let misses = Misses::of(&met.latest);
            if is_over_a_third(misses.missed, misses.pupils) {
                let near_misses = misses.accents + misses.helped;
                missed.push((word, misses, (Reverse(met.times_missed), near_misses, met.place)));
            }
        }
        missed.sort_by(|(_, a, a_tie), (_, b, b_tie)| b.hardness(*a).then(a_tie.cmp(b_tie)));
        missed.into_iter().map(|(word, misses, _)| (word, misses)).collect()
    }
}

impl Misses {
    fn of(latest: &[Option<Grade>]) -> Self {
        let grades = || latest.iter().flatten();
        Self {
            pupils: grades().count() as u32,
            missed: grades().filter(|grade| !grade.counts()).count() as u32,
            accents: grades().filter(|&&grade| grade == Grade::Accents).count() as u32,
            helped: grades().filter(|&&grade| grade == Grade::Helped).count() as u32,
        }
    }

    /// By the share who missed it, as if one more pupil had found it. Otherwise a word that a single
    /// pupil met and missed would lead the class's list.
    fn hardness(self, other: Self) -> Ordering {
        (self.missed * (other.pupils + 1)).cmp(&(other.missed * (self.pupils + 1)))
    }
}

impl Selection<'_> {
    /// Its missed words, the hardest first. One that a player made up is never among them.
    pub fn missed_words(&self) -> Vec<MissedWord> {
        self.missed_by(0..self.pupils.len())
    }

    pub(crate) fn missed_by(&self, rows: impl Iterator<Item = usize> + Clone) -> Vec<MissedWord> {
        let mut meetings = Meetings::default();
        let mut clued = HashMap::new();
        for lesson in &self.lessons {
            for row in rows.clone() {
                for mark in lesson.rows[row].values().filter(|mark| mark.is_from_list()) {
                    meetings.add(&mark.secret, row, mark.grade);
                    if mark.clue.is_some() {
                        clued.insert(&mark.secret, mark);
                    }
                }
            }
        }
        let word = |(word, misses): (&Text, Misses)| MissedWord {
            word: word.clone(),
            clue: clued.get(word).and_then(|mark| mark.clue.clone()),
            others: clued.get(word).map(|mark| mark.others.clone()).unwrap_or_default(),
            misses,
        };
        meetings.missed().into_iter().map(word).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each meeting is a word and, for each pupil, `x` for a miss, `o` for a find or `-`.
    fn missed(meetings: &[(&'static str, &str)]) -> Vec<&'static str> {
        let mut all = Meetings::default();
        for &(word, grades) in meetings {
            for (pupil, grade) in grades.chars().enumerate().filter(|&(_, grade)| grade != '-') {
                all.add(word, pupil, if grade == 'x' { Grade::Missed } else { Grade::Right });
            }
        }
        all.missed().into_iter().map(|(word, _)| word).collect()
    }

    #[test]
    fn it_takes_over_a_third_of_those_who_met_the_word() {
        assert_eq!(
            missed(&[("third", "xxoooo"), ("half", "xo----"), ("none", "oooooo")]),
            ["half"]
        );
    }

    #[test]
    fn only_each_pupils_last_meeting_counts() {
        let meetings = [("learned", "xxx"), ("lost", "ooo"), ("learned", "oo-"), ("lost", "-xx")];
        assert_eq!(missed(&meetings), ["lost"]);
    }

    #[test]
    fn the_hardest_is_first_and_one_pupils_word_does_not_lead_the_class() {
        let meetings = [("own", "x-----"), ("hard", "xxxxoo"), ("hardest", "xxxxx-")];
        assert_eq!(missed(&meetings), ["hardest", "hard", "own"]);
        assert_eq!(missed(&[("once", "x"), ("twice", "x"), ("twice", "x")]), ["twice", "once"]);
    }
}
