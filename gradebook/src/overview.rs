//! What a teacher asks of the marks: who needs help, which words were hard, and how it is going.

use hangmind_protocol::{FullName, LessonId, Team, Text};

use crate::missed::is_over_a_third;
use crate::selection::Marked;
use crate::tally::Tally;
use crate::{LessonName, Mark, MissedWord, Selection, Spelling, TestResults};

/// Whether a pupil needs help goes by this many of their latest lessons.
pub const LATELY: usize = 3;

/// A selection, worked out. Its marks are in percent, and an absence has none.
#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// The mark of all its pupils together.
    pub mark: Option<u8>,
    /// The weakest first, and last those who have no mark.
    pub pupils: Vec<PupilLine>,
    /// The oldest first.
    pub lessons: Vec<LessonLine>,
    /// The weakest first.
    pub needs_help: Vec<Struggle>,
    /// The hardest first.
    pub missed: Vec<MissedWord>,
    /// The commonest first.
    pub spellings: Vec<Spelling>,
    /// Empty unless it has just one lesson.
    pub rounds: Vec<RoundLine>,
    /// They are no part of the marks above.
    pub tests: TestResults,
}

/// How one pupil did.
#[derive(Clone, Debug)]
pub struct PupilLine {
    /// Who.
    pub name: FullName,
    /// Over all the lessons.
    pub mark: Option<u8>,
    /// In each of them.
    pub by_lesson: Vec<Option<u8>>,
    /// In each of the [rounds](Overview::rounds).
    pub by_round: Vec<Option<Mark>>,
    /// Their team in those.
    pub team: Option<Team>,
}

/// How one lesson went.
#[derive(Clone, Debug)]
pub struct LessonLine {
    /// Which.
    pub id: LessonId,
    /// What it is called.
    pub name: LessonName,
    /// How many of the pupils have a mark in it.
    pub present: usize,
    /// Their mark.
    pub mark: Option<u8>,
    /// That of the whole class.
    pub of_class: Option<u8>,
}

/// How one round went.
#[derive(Clone, Debug)]
pub struct RoundLine {
    /// Counted from 1.
    pub number: u8,
    /// Its secret, unless each pupil had their own.
    pub secret: Option<Text>,
    /// The share of pupils who got it.
    pub mark: Option<u8>,
}

/// A pupil who missed over a third of the words in their [latest lessons](LATELY).
#[derive(Clone, Debug)]
pub struct Struggle {
    /// Who.
    pub name: FullName,
    /// Their mark in those lessons.
    pub lately: u8,
    /// Their missed words, the hardest first.
    pub missed: Vec<MissedWord>,
}

impl Selection<'_> {
    /// Works it out.
    pub fn overview(&self) -> Overview {
        let mut pupils = Vec::from_iter((0..self.pupils.len()).map(|row| self.pupil_line(row)));
        pupils.sort_by_key(|pupil| pupil.mark.unwrap_or(u8::MAX));
        Overview {
            mark: Tally::of(self.lessons.iter().flat_map(Marked::marks)).percent(),
            pupils,
            lessons: self.lessons.iter().map(lesson_line).collect(),
            needs_help: self.needs_help(),
            missed: self.missed_words(),
            spellings: self.spellings(),
            tests: self.tests.clone(),
            rounds: if let [lesson] = &self.lessons[..] { round_lines(lesson) } else { Vec::new() },
        }
    }

    fn tallies(&self, row: usize) -> impl DoubleEndedIterator<Item = Tally> {
        self.lessons.iter().map(move |lesson| lesson.tally_of(row))
    }

    fn pupil_line(&self, row: usize) -> PupilLine {
        let mut line = PupilLine {
            name: self.pupils[row].clone(),
            mark: Tally::sum(self.tallies(row)).percent(),
            by_lesson: self.tallies(row).map(Tally::percent).collect(),
            by_round: Vec::new(),
            team: None,
        };
        if let [lesson] = &self.lessons[..] {
            let mark = |round| lesson.rows[row].get(&round).copied().cloned();
            line.by_round = lesson.rounds().into_keys().map(mark).collect();
            line.team = lesson.teams[row];
        }
        line
    }

    /// The weakest first.
    pub(crate) fn needs_help(&self) -> Vec<Struggle> {
        let mut struggles = Vec::new();
        for (row, name) in self.pupils.iter().enumerate() {
            let attended = self.tallies(row).rev().filter(|tally| tally.played > 0);
            let tally = Tally::sum(attended.take(LATELY));
            if let Some(lately) = tally.percent()
                && is_over_a_third(tally.played - tally.counted, tally.played)
            {
                let missed = self.missed_by(row..=row);
                struggles.push(Struggle { name: name.clone(), lately, missed });
            }
        }
        struggles.sort_by_key(|struggle| struggle.lately);
        struggles
    }
}

fn lesson_line(lesson: &Marked) -> LessonLine {
    LessonLine {
        id: lesson.id,
        name: lesson.name.clone(),
        present: lesson.rows.iter().filter(|own| !own.is_empty()).count(),
        mark: Tally::of(lesson.marks()).percent(),
        of_class: lesson.of_class.percent(),
    }
}

fn round_lines(lesson: &Marked) -> Vec<RoundLine> {
    let line = |(number, secret): (u8, Option<&Text>)| RoundLine {
        number,
        secret: secret.cloned(),
        mark: lesson.tally_of_round(number).percent(),
    };
    lesson.rounds().into_iter().map(line).collect()
}
