//! Some pupils' marks in some lessons, from which every report is made.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use hangmind_protocol::{FullName, Game, LessonId, Name, PupilId, Team, Text};
use jiff::civil::Date;

use crate::roll::{Marks, Roll};
use crate::tally::Tally;
use crate::{Lesson, Mark, Records, TestResults, TestTaken};

/// Marks by lesson and by pupil.
pub struct Selection<'a> {
    /// In alphabetical order.
    pub(crate) pupils: Vec<FullName>,
    /// Those in which one of them has a mark, the oldest first.
    pub(crate) lessons: Vec<Marked<'a>>,
    /// Empty if one lesson was asked for.
    pub(crate) tests: TestResults,
}

/// One lesson of a selection.
#[derive(Clone)]
pub(crate) struct Marked<'a> {
    pub(crate) id: LessonId,
    pub(crate) name: LessonName,
    /// The marks of each pupil.
    pub(crate) rows: Vec<Marks<'a>>,
    /// The team of each.
    pub(crate) teams: Vec<Option<Team>>,
    /// Of the whole class, whoever is selected.
    pub(crate) of_class: Tally,
}

/// What a lesson is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonName {
    /// What it played.
    pub topic: Topic,
    /// When.
    pub day: Date,
    /// Which of that day's lessons on that topic it is, from 1.
    pub number: u32,
}

/// What a lesson played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The list of this name.
    List(Text),
    /// This game, with no word of a list.
    Game(Game),
}

/// A wrong spelling of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    /// As it is spelled.
    pub word: Text,
    /// As it was typed.
    pub typed: Text,
    /// Who typed that.
    pub pupils: Vec<FullName>,
}

impl Records {
    /// The marks of `pupils`, or with none of everyone, in one `lesson` or else in all. A
    /// name that a pupil had before finds them too.
    pub fn select(
        &self,
        class: Option<&Name>,
        pupils: &[FullName],
        lesson: Option<LessonId>,
    ) -> Selection<'_> {
        let class = class.and_then(|name| self.class(name));
        let roll = Roll::new(class.map_or(&[], |class| &class.pupils), &self.lessons);
        let id_of = |name: &FullName| {
            let pupil =
                class.and_then(|class| class.known_as(name).or_else(|| class.find(name).ok()?));
            pupil.map_or_else(|| PupilId::of_name(name), |pupil| pupil.id)
        };
        let wanted = Vec::from_iter(pupils.iter().filter_map(|name| roll.row(id_of(name))));
        let mut rows = Vec::from_iter(0..roll.names.len());
        rows.retain(|row| pupils.is_empty() || wanted.contains(row));

        let mut lessons = Vec::new();
        for (name, (_, whole)) in self.lesson_names().into_iter().zip(&self.lessons) {
            if lesson.is_none_or(|id| id == whole.id) {
                lessons.push(Marked::new(name, whole, &roll, &rows));
            }
        }
        lessons.retain(|lesson| lesson.marks().next().is_some());
        let names = Vec::from_iter(rows.iter().map(|&row| roll.names[row].clone()));

        // A learner at home may have played no match, and so have no row.
        let is_wanted = |test: &&TestTaken| {
            let is_theirs = |name: &FullName| name.plain() == test.learner.plain();
            lesson.is_none() && (pupils.is_empty() || names.iter().chain(pupils).any(is_theirs))
        };
        let taken = Vec::from_iter(self.tests.iter().filter(is_wanted));
        let listed = if class.is_some() { &names[..] } else { &[] };
        Selection { tests: TestResults::new(listed, &taken), pupils: names, lessons }
    }

    /// The name of each of its lessons, in their order.
    pub fn lesson_names(&self) -> Vec<LessonName> {
        let mut counts = HashMap::new();
        let mut names = Vec::new();
        for (time, lesson) in &self.lessons {
            let topic = Topic::of(lesson);
            let count = counts.entry((time.day(), topic.clone())).or_insert(0);
            *count += 1;
            names.push(LessonName { topic, day: time.day(), number: *count });
        }
        names
    }
}

impl Topic {
    fn of(lesson: &Lesson) -> Self {
        match lesson.marks.first() {
            Some(mark) if !lesson.marks.iter().any(Mark::is_from_list) => Self::Game(mark.game),
            _ => Self::List(lesson.words.clone()),
        }
    }
}

impl LessonName {
    /// `day`, which is its day in words, and its number unless it is the first.
    pub fn numbered(&self, day: impl ToString) -> String {
        match self.number {
            1 => day.to_string(),
            number => format!("{} ({number})", day.to_string()),
        }
    }
}

impl<'a> Marked<'a> {
    fn new(name: LessonName, lesson: &'a Lesson, roll: &Roll, rows: &[usize]) -> Self {
        let mut marks = roll.marks(lesson);
        let mut teams = vec![None; marks.len()];
        for pupil in &lesson.pupils {
            if let Some(row) = roll.row(pupil.id) {
                teams[row] = teams[row].or(pupil.team);
            }
        }
        Self {
            id: lesson.id,
            name,
            of_class: Tally::of(marks.iter().flat_map(|own| own.values().copied())),
            teams: rows.iter().map(|&row| teams[row]).collect(),
            rows: rows.iter().map(|&row| std::mem::take(&mut marks[row])).collect(),
        }
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = &'a Mark> {
        self.rows.iter().flat_map(|own| own.values().copied())
    }

    pub(crate) fn tally_of(&self, row: usize) -> Tally {
        Tally::of(self.rows[row].values().copied())
    }

    pub(crate) fn tally_of_round(&self, round: u8) -> Tally {
        Tally::of(self.rows.iter().filter_map(|own| own.get(&round).copied()))
    }

    /// Each round's secret, unless each pupil had their own.
    pub(crate) fn rounds(&self) -> BTreeMap<u8, Option<&'a Text>> {
        let mut secrets = BTreeMap::new();
        for mark in self.marks() {
            let shared = secrets.entry(mark.round).or_insert(Some(&mark.secret));
            shared.take_if(|secret| **secret != mark.secret);
        }
        secrets
    }
}

impl Selection<'_> {
    /// The same pupils in only the lesson at `index`.
    pub(crate) fn only(&self, index: usize) -> Self {
        let lessons = vec![self.lessons[index].clone()];
        Self { pupils: self.pupils.clone(), lessons, tests: TestResults::default() }
    }

    /// What was typed for a word and was not it, the commonest first.
    pub(crate) fn spellings(&self) -> Vec<Spelling> {
        let mut typists = BTreeMap::<(&Text, &Text), BTreeSet<usize>>::new();
        for lesson in &self.lessons {
            for (row, own) in lesson.rows.iter().enumerate() {
                for mark in own.values() {
                    for typed in &mark.spellings {
                        typists.entry((&mark.secret, typed)).or_default().insert(row);
                    }
                }
            }
        }
        let spelling = |((word, typed), rows): ((&Text, &Text), BTreeSet<usize>)| Spelling {
            word: word.clone(),
            typed: typed.clone(),
            pupils: rows.into_iter().map(|row| self.pupils[row].clone()).collect(),
        };
        let mut spellings = Vec::from_iter(typists.into_iter().map(spelling));
        spellings.sort_by_key(|spelling| std::cmp::Reverse(spelling.pupils.len()));
        spellings
    }
}
