//! What the gradebook reads, and the changes that a teacher makes to it.

use hangmind_gradebook::{Change, Days, Lesson, LocalTime, Records, enrolment};
use hangmind_protocol::{LessonId, Name};
use jiff::tz::TimeZone;
use rusqlite::{Connection, TransactionBehavior};

use crate::erasure::Erasure;
use crate::{Database, StoreError, classes, corrections, lessons, practice, pupils};

impl Database {
    /// All that is known of `class` over `days`. With no class, that is the matches in none.
    pub fn records(&self, class: Option<&Name>, days: Days) -> Result<Records, StoreError> {
        let zone = TimeZone::system();
        let lessons = self.lessons(class, days)?.into_iter();
        Ok(Records {
            lessons: lessons.map(|lesson| (LocalTime::of(lesson.began, &zone), lesson)).collect(),
            tests: self.tests(class, days)?,
            ..self.records_without_lessons(days)?
        })
    }

    /// The lessons of `class` that began on `days`, and gave a mark, the oldest
    /// first. With no class, they are the finished matches that are in none.
    pub fn lessons(&self, class: Option<&Name>, days: Days) -> Result<Vec<Lesson>, StoreError> {
        let mut lessons = match class {
            Some(class) => self.filed_lessons(class, days)?,
            None => self.unfiled(days)?.iter().map(|(_, game)| game.lesson(1)).collect(),
        };
        lessons.retain(|lesson| !lesson.marks.is_empty());
        Ok(lessons)
    }

    /// The records without the lessons, which take far longer to read.
    pub fn records_without_lessons(&self, days: Days) -> Result<Records, StoreError> {
        let unfiled = self.count_unfiled(days)?;
        Ok(Records { classes: self.classes()?, unfiled, ..Records::default() })
    }

    /// Makes all of `change` to `class`, or none of it.
    ///
    /// A room would write again what is erased, so that is refused with [`StoreError::InUse`] while a
    /// process runs one of the [rooms that it reaches](Self::rooms_reached). A caller that is
    /// `hosting` has set those of its own server aside.
    pub fn change_class(
        &mut self,
        class: &Name,
        change: &Change,
        hosting: bool,
    ) -> Result<(), StoreError> {
        match change {
            Change::Assign(days) => self.file_matches(class, *days),
            Change::Forget { .. } | Change::DeleteLesson(_) | Change::DeleteClass => self
                .erase(hosting, |database| {
                    Erasure::of(database, class, change)?.ok_or(StoreError::Outdated)
                }),
            _ => self.change(|database| amend(database, class, change)),
        }
    }

    /// Makes all of a change or none of it, and puts it on the disk.
    pub(crate) fn change<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let outcome = self.commit(change)?;
        self.checkpoint();
        self.sync().map(|()| outcome)
    }

    /// The same without waiting for the disk. What it deletes is overwritten.
    pub(crate) fn commit<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.connection.pragma_update(None, "secure_delete", true)?;
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let outcome = change(&transaction)?;
        transaction.commit()?;
        Ok(outcome)
    }
}

/// Makes a change that a running lesson cannot undo.
fn amend(database: &Connection, class: &Name, change: &Change) -> Result<(), StoreError> {
    let class_id = classes::add(database, class)?;
    let class = classes::read(database, class_id)?;
    change.check(&class).map_err(|_| StoreError::Outdated)?;
    let number = |lesson: LessonId| match lessons::find(database, lesson)? {
        Some((number, owner)) if owner == class_id => Ok(number),
        _ => Err(StoreError::Outdated),
    };
    match *change {
        Change::Add(ref names) => {
            let enrolment = enrolment(&class, names).map_err(|_| StoreError::Outdated)?;
            pupils::enrol(database, class_id, &enrolment)?;
        }
        Change::Rename(pupil, ref name) => {
            if !pupils::rename(database, class_id, pupil, name)? {
                return Err(StoreError::Outdated);
            }
        }
        Change::Merge { from, into } => {
            practice::repair::give(database, from, into, None)?;
            pupils::merge(database, from, into)?;
        }
        Change::MoveMarks { lesson, from, to } => {
            corrections::move_seat(database, number(lesson)?, from, to)?;
        }
        Change::SwapMarks { lesson, one, other } => {
            corrections::swap_seats(database, number(lesson)?, one, other)?;
        }
        Change::ClearMarks { lesson, pupil } => {
            corrections::regrade(database, number(lesson)?, pupil, None, None)?;
        }
        Change::SetMark { lesson, pupil, round, grade } => {
            corrections::regrade(database, number(lesson)?, pupil, Some(round), grade)?;
        }
        Change::Assign(_)
        | Change::Forget { .. }
        | Change::DeleteLesson(_)
        | Change::DeleteClass => {}
    }
    Ok(())
}
