//! The results of tests. They stand beside the marks of lessons, and change none.

use std::collections::BTreeMap;

use hangmind_protocol::FullName;

use crate::practice::{SittingSummary, date_of};
use crate::{LessonName, Topic};

/// One learner's sitting of a test.
#[derive(Clone, Debug)]
pub struct TestTaken {
    /// Who took it.
    pub learner: FullName,
    /// Its words, which tell it from another test on the same list.
    pub asked: String,
    /// How it went.
    pub summary: SittingSummary,
}

/// Learners down, tests across. Whoever takes a test twice has two columns, so no score is hidden.
#[derive(Clone, Debug, Default)]
pub struct TestResults {
    /// The oldest first.
    pub tests: Vec<LessonName>,
    /// In alphabetical order, each with their sitting of each test.
    pub learners: Vec<(FullName, Vec<Option<SittingSummary>>)>,
}

/// The sittings of one test. It has at least one, and no two of a learner.
type Column<'a> = Vec<&'a TestTaken>;

impl TestResults {
    /// Has a row for each of `pupils` too. `taken` is in the order in which the sittings began.
    pub(crate) fn new(pupils: &[FullName], taken: &[&TestTaken]) -> Self {
        let columns = columns(taken);
        let everyone = pupils.iter().chain(taken.iter().map(|sitting| &sitting.learner));
        let names = BTreeMap::from_iter(everyone.map(|name| (name.plain(), name)));
        let row = |name: &FullName| {
            let sittings = columns.iter().map(|column| sitting_of(name, column).cloned());
            (name.clone(), sittings.collect())
        };
        Self { tests: names_of(&columns), learners: names.into_values().map(row).collect() }
    }

    /// Whether nobody has taken a test.
    pub fn is_empty(&self) -> bool {
        self.tests.is_empty()
    }
}

impl TestTaken {
    fn is_named_like(&self, other: &Self) -> bool {
        self.summary.day == other.summary.day && self.summary.list == other.summary.list
    }
}

fn columns<'a>(taken: &[&'a TestTaken]) -> Vec<Column<'a>> {
    let mut columns = Vec::<Column>::new();
    for &sitting in taken {
        let takes_it = |column: &&mut Column| {
            let is_same_test = column[0].is_named_like(sitting) && column[0].asked == sitting.asked;
            is_same_test && sitting_of(&sitting.learner, column).is_none()
        };
        match columns.iter_mut().find(takes_it) {
            Some(column) => column.push(sitting),
            None => columns.push(vec![sitting]),
        }
    }
    columns.sort_by_key(|column| column[0].summary.day);
    columns
}

fn sitting_of<'a>(learner: &FullName, column: &Column<'a>) -> Option<&'a SittingSummary> {
    column.iter().find(|sitting| sitting.learner == *learner).map(|sitting| &sitting.summary)
}

fn names_of(columns: &[Column]) -> Vec<LessonName> {
    let name = |(index, column): (usize, &Column)| {
        let test = column[0];
        let alike = columns[..=index].iter().filter(|other| other[0].is_named_like(test));
        LessonName {
            topic: Topic::List(test.summary.list.clone()),
            day: date_of(test.summary.day),
            number: alike.count() as u32,
        }
    };
    columns.iter().enumerate().map(name).collect()
}
