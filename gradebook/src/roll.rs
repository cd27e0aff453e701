//! A row for each pupil.

use std::collections::{BTreeMap, HashMap};

use hangmind_protocol::{FullName, Pupil, PupilId, SeatId};

use crate::{DatedLesson, Lesson, Mark};

/// One pupil's marks in a lesson, by round.
pub(crate) type Marks<'a> = BTreeMap<u8, &'a Mark>;

/// The rows of a report. Every sheet has the same, so that a column can be pasted beside another.
pub(crate) struct Roll {
    /// In alphabetical order.
    pub(crate) names: Vec<FullName>,
    rows: HashMap<PupilId, usize>,
}

impl Roll {
    /// Those who are `listed`, and whoever else had a seat.
    pub(crate) fn new(listed: &[Pupil], lessons: &[DatedLesson]) -> Self {
        let seated = lessons.iter().flat_map(|(_, lesson)| &lesson.pupils);
        let mut everyone = HashMap::<_, _>::from_iter(seated.map(|it| (it.id, &it.name)));
        everyone.extend(listed.iter().map(|pupil| (pupil.id, &pupil.name)));
        let mut everyone = Vec::from_iter(everyone);
        everyone.sort_by_cached_key(|&(id, name)| (name.plain(), id));
        let rows = everyone.iter().enumerate().map(|(row, &(id, _))| (id, row)).collect();
        Self { names: everyone.into_iter().map(|(_, name)| name.clone()).collect(), rows }
    }

    pub(crate) fn row(&self, pupil: PupilId) -> Option<usize> {
        self.rows.get(&pupil).copied()
    }

    /// The marks of each row. Of two seats that were one pupil, the better mark counts.
    pub(crate) fn marks<'a>(&self, lesson: &'a Lesson) -> Vec<Marks<'a>> {
        let rows: HashMap<SeatId, _> =
            lesson.pupils.iter().filter_map(|it| Some((it.seat, self.row(it.id)?))).collect();
        let mut marks = vec![Marks::new(); self.names.len()];
        for mark in &lesson.marks {
            let Some(&row) = rows.get(&mark.seat) else { continue };
            let best = marks[row].entry(mark.round).or_insert(mark);
            if (mark.grade, mark.points) > (best.grade, best.points) {
                *best = mark;
            }
        }
        marks
    }
}
