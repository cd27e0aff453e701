//! Counting what a change to a class would destroy, before it is made.

use hangmind_gradebook::{Change, Days, Grade, LessonName, LocalTime, Stakes, Topic};
use hangmind_protocol::{LessonId, Name, PupilId, Text};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Params, params};

use crate::classes::{self, ClassId};
use crate::corrections::THEIR_MARKS;
use crate::erasure::Erasure;
use crate::{Database, StoreError, forget, lessons, marks};

/// Each word on which the pupil `?1` has a mark: in the lesson `?2`, or with NULL in any.
const MARKED: &str =
    "SELECT DISTINCT lesson, round FROM attendance CROSS JOIN marks USING (lesson, seat)
                      WHERE pupil = ?1 AND lesson = ifnull(?2, lesson)";

impl Database {
    /// What is at stake in `change`. A pupil or a lesson that `class` does not have counts for nothing.
    pub fn stakes(&self, class: &Name, change: &Change) -> Result<Stakes, StoreError> {
        let mut stakes = Stakes::default();
        if let Change::Assign(days) = change {
            stakes.unfiled = self.count_unfiled(*days)?;
        }
        if let Some(id) = change.lesson() {
            stakes.lesson = self.lesson_name(class, id)?;
        }
        let database = &*self.connection.unchecked_transaction()?;
        let Some(class_id) = classes::find(database, class)? else { return Ok(stakes) };
        let mut lesson = None;
        if let Some(id) = change.lesson() {
            let found = lessons::find(database, id)?.filter(|&(_, owner)| owner == class_id);
            let Some((number, _)) = found else { return Ok(stakes) };
            lesson = Some(number);
        }
        match *change {
            Change::Add(_) | Change::Rename(..) | Change::Assign(_) => {}
            Change::Merge { from, into: to } | Change::MoveMarks { from, to, .. } => {
                add_pupil(&mut stakes, database, from, lesson)?;
                let both = format!("({MARKED} INTERSECT {})", MARKED.replace("?1", "?3"));
                stakes.shared_marks = count(database, &both, params![from.0, lesson, to.0])?;
            }
            Change::SwapMarks { one, other, .. } => {
                add_pupil(&mut stakes, database, one, lesson)?;
                add_pupil(&mut stakes, database, other, lesson)?;
            }
            Change::ClearMarks { pupil, .. } => add_pupil(&mut stakes, database, pupil, lesson)?,
            Change::SetMark { pupil, round, .. } => {
                stakes.mark = best_mark(database, params![lesson, pupil.0, round])?;
            }
            Change::Forget { pupil, .. } => {
                stakes.sittings = count(database, "sittings WHERE pupil = ?", [pupil.0])?;
                add_pupil(&mut stakes, database, pupil, None)?;
                if let Some(Erasure::Pupil { child, .. }) = Erasure::of(database, class, change)? {
                    stakes.unfiled = forget::count_unfiled(database, &child.outside_class())?;
                }
            }
            Change::DeleteLesson(_) => {
                stakes.lessons = 1;
                stakes.marks = count(database, "marks WHERE lesson = ?", [lesson])?;
                let only_there = "pupils WHERE NOT imported
                    AND pupil IN (SELECT pupil FROM attendance WHERE lesson = ?1)
                    AND NOT EXISTS (SELECT 1 FROM attendance WHERE pupil = pupils.pupil AND lesson != ?1)
                    AND NOT EXISTS (SELECT 1 FROM sittings WHERE pupil = pupils.pupil)";
                stakes.pupils = count(database, only_there, [lesson])?;
            }
            Change::DeleteClass => stakes = of_class(database, class_id)?,
        }
        Ok(stakes)
    }

    /// `None` unless it is a lesson of `class`.
    fn lesson_name(&self, class: &Name, id: LessonId) -> Result<Option<LessonName>, StoreError> {
        let class_id = classes::find(&self.connection, class)?;
        let found = lessons::find(&self.connection, id)?;
        let Some((number, _)) = found.filter(|&(_, owner)| Some(owner) == class_id) else {
            return Ok(None);
        };
        let (time, words) = head(&self.connection, number)?;
        let of_day = self.records(Some(class), Days::on(time.day()))?;
        let mut names = of_day.lesson_names().into_iter().zip(&of_day.lessons);
        let name = names.find(|(_, (_, lesson))| lesson.id == id).map(|(name, _)| name);
        // One that has no mark is in no report, and so has no number.
        Ok(Some(name.unwrap_or(LessonName {
            topic: Topic::List(words),
            day: time.day(),
            number: 1,
        })))
    }
}

fn count(database: &Connection, rows: &str, values: impl Params) -> rusqlite::Result<u32> {
    database.query_row(&format!("SELECT count(*) FROM {rows}"), values, |row| row.get(0))
}

/// Adds the marks and the lessons of `pupil`, or only what they have in `lesson`.
fn add_pupil(
    stakes: &mut Stakes,
    database: &Connection,
    pupil: PupilId,
    lesson: Option<i64>,
) -> rusqlite::Result<()> {
    stakes.marks += count(database, &format!("({MARKED})"), params![pupil.0, lesson])?;
    let sat_in =
        "(SELECT DISTINCT lesson FROM attendance WHERE pupil = ?1 AND lesson = ifnull(?2, lesson))";
    stakes.lessons += count(database, sat_in, params![pupil.0, lesson])?;
    Ok(())
}

fn of_class(database: &Connection, class: ClassId) -> rusqlite::Result<Stakes> {
    Ok(Stakes {
        marks: count(database, "marks JOIN lessons USING (lesson) WHERE class = ?", [class])?,
        lessons: count(database, "lessons WHERE class = ?", [class])?,
        pupils: count(database, "pupils WHERE class = ?", [class])?,
        sittings: count(database, "sittings JOIN pupils USING (pupil) WHERE class = ?", [class])?,
        ..Stakes::default()
    })
}

fn head(database: &Connection, lesson: i64) -> rusqlite::Result<(LocalTime, Text)> {
    let sql = "SELECT began, words FROM lessons WHERE lesson = ?";
    let (began, words): (i64, String) = database.query_row(sql, [lesson], |row| row.try_into())?;
    let began = Timestamp::from_second(began).unwrap_or_default();
    Ok((LocalTime::of(began, &TimeZone::system()), words.into()))
}

/// A pupil who was merged may have had two seats.
fn best_mark(
    database: &Connection,
    values: impl Params,
) -> Result<Option<(Text, Grade)>, StoreError> {
    let mut query =
        database.prepare(&format!("SELECT secret, grade FROM marks WHERE {THEIR_MARKS}"))?;
    let mut found = Vec::new();
    for row in query.query_map(values, |row| row.try_into())? {
        let (secret, grade): (String, u8) = row?;
        found.push((secret.into(), marks::grade_of(grade)?));
    }
    Ok(found.into_iter().max_by_key(|&(_, grade)| grade))
}
