//! The results of tests. They stand beside the marks of lessons, and change none.

use std::collections::BTreeMap;

use hangmind_protocol::{FullName, Text};
use jiff::civil::Date;

use crate::practice::{SittingSummary, date_of};
use crate::{LessonName, Topic};

/// One learner's sitting of a test.
#[derive(Clone, Debug)]
pub struct TestTaken {
    /// Who took it.
    pub learner: FullName,
    /// The name of its word list.
    pub list: Text,
    /// How it went.
    pub summary: SittingSummary,
}

/// Learners down, tests across. A test is one list on one day.
#[derive(Clone, Debug, Default)]
pub struct TestResults {
    /// The oldest first.
    pub tests: Vec<LessonName>,
    /// In alphabetical order, each with their sitting of each test.
    pub learners: Vec<(FullName, Vec<Option<SittingSummary>>)>,
}

impl TestResults {
    /// Has a row for each of `pupils` too. `taken` is in the order in which the sittings began.
    pub(crate) fn new(pupils: &[FullName], taken: &[&TestTaken]) -> Self {
        let mut tests = Vec::<(Date, &Text)>::new();
        let mut names = BTreeMap::from_iter(pupils.iter().map(|name| (name.plain(), name)));
        let mut sittings = BTreeMap::<_, SittingSummary>::new();
        for TestTaken { learner, list, summary } in taken {
            let test = (date_of(summary.day), list);
            if !tests.contains(&test) {
                tests.push(test);
            }
            names.entry(learner.plain()).or_insert(learner);
            // Of a test that was taken again, the last that was finished stands.
            let kept = sittings.entry((learner.plain(), test)).or_insert(*summary);
            if summary.is_finished() || !kept.is_finished() {
                *kept = *summary;
            }
        }
        tests.sort_by_key(|&(day, _)| day);
        let row = |name: &FullName| {
            let sitting = |&test| sittings.get(&(name.plain(), test)).copied();
            (name.clone(), tests.iter().map(sitting).collect())
        };
        let name = |&(day, list): &(Date, &Text)| LessonName {
            topic: Topic::List(list.clone()),
            day,
            number: 1,
        };
        Self {
            learners: names.into_values().map(row).collect(),
            tests: tests.iter().map(name).collect(),
        }
    }

    /// Whether nobody has taken a test.
    pub fn is_empty(&self) -> bool {
        self.tests.is_empty()
    }
}
