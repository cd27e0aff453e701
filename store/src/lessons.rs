//! Lessons, and who sat where in them.

use std::collections::HashMap;

use std::ops::Range;

use hangmind_gradebook::Days;
use hangmind_gradebook::{Attendee, Lesson};
use hangmind_protocol::{Class, Keyword, LessonId, Name, Pupil, PupilId, SeatId, Team};
use hangmind_rules::Match;
use jiff::tz::TimeZone;
use rusqlite::{Connection, OptionalExtension, params};

use crate::classes::{self, ClassId};
use crate::{Database, StoreError, pupils};

/// Who sat where.
pub(crate) type Seating = HashMap<SeatId, PupilId>;

/// The number of a lesson's row, by which other tables refer to it, and its class.
pub(crate) fn find(
    database: &Connection,
    id: LessonId,
) -> rusqlite::Result<Option<(i64, ClassId)>> {
    let mut query =
        database.prepare_cached("SELECT lesson, class FROM lessons WHERE lesson_id = ?")?;
    query.query_row([id.0.cast_signed()], |row| row.try_into()).optional()
}

/// Files `lesson` under `class` if it is new, with its seats, and returns its number. A seat that
/// is stored keeps its pupil, whom the teacher may have corrected.
pub(crate) fn write(database: &Connection, class: &Name, lesson: &Lesson) -> rusqlite::Result<i64> {
    let (number, class) = match find(database, lesson.id)? {
        Some(found) => found,
        None => add(database, class, lesson)?,
    };
    let sql = "SELECT seat, team, removed, struck_off FROM attendance WHERE lesson = ?";
    let mut query = database.prepare_cached(sql)?;
    let rows = query.query_map([number], |row| row.try_into())?;
    let stored: Vec<(u8, Option<String>, bool, bool)> = rows.collect::<Result<_, _>>()?;
    for Attendee { seat, id, name, team, removed, struck_off } in &lesson.pupils {
        let row = (seat.0, team.map(|team| Team::keyword(team).to_owned()), *removed, *struck_off);
        let values = params![number, row.0, row.1, row.2, row.3];
        match stored.iter().find(|stored| stored.0 == seat.0) {
            Some(stored) if *stored == row => {}
            Some(_) => {
                let sql = "UPDATE attendance SET team = ?3, removed = ?4, struck_off = ?5
                           WHERE lesson = ?1 AND seat = ?2";
                database.prepare_cached(sql)?.execute(values)?;
            }
            None => {
                let pupil = pupils::find_or_add(database, class, *id, name)?;
                let sql = "INSERT INTO attendance VALUES (?1, ?2, ?6, ?3, ?4, ?5)";
                database.prepare_cached(sql)?.execute(&*[values, params![pupil.0]].concat())?;
            }
        }
    }
    Ok(number)
}

fn add(database: &Connection, class: &Name, lesson: &Lesson) -> rusqlite::Result<(i64, ClassId)> {
    let class = classes::add(database, class)?;
    let sql = "INSERT INTO lessons (lesson_id, class, began, words) VALUES (?, ?, ?, ?)";
    let values =
        params![lesson.id.0.cast_signed(), class, lesson.began.as_second(), &*lesson.words];
    database.prepare_cached(sql)?.execute(values)?;
    Ok((database.last_insert_rowid(), class))
}

/// Frees a seat for the pupil whom the lesson's next [`write()`] names, and says whose it was.
pub(crate) fn vacate(
    database: &Connection,
    lesson: LessonId,
    seat: SeatId,
) -> rusqlite::Result<Option<PupilId>> {
    let sql = "DELETE FROM attendance WHERE seat = ?
               AND lesson = (SELECT lesson FROM lessons WHERE lesson_id = ?) RETURNING pupil";
    let values = params![seat.0, lesson.0.cast_signed()];
    database.query_row(sql, values, |row| row.get(0).map(PupilId)).optional()
}

/// That of the lesson with this number.
pub(crate) fn seating(database: &Connection, number: i64) -> rusqlite::Result<Seating> {
    let mut query =
        database.prepare_cached("SELECT seat, pupil FROM attendance WHERE lesson = ?")?;
    query.query_map([number], |row| Ok((SeatId(row.get(0)?), PupilId(row.get(1)?))))?.collect()
}

/// Deletes the lesson with this number, its marks and its finished match, but not its pupils.
pub(crate) fn delete(database: &Connection, number: i64) -> rusqlite::Result<()> {
    let mut query =
        database.prepare_cached("SELECT DISTINCT number FROM standings WHERE lesson = ?")?;
    let matches: Vec<i64> =
        query.query_map([number], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for table in ["standings", "marks", "corrected", "attendance", "lessons"] {
        database
            .prepare_cached(&format!("DELETE FROM {table} WHERE lesson = ?"))?
            .execute([number])?;
    }
    for number in matches {
        database.prepare_cached("DELETE FROM matches WHERE number = ?")?.execute([number])?;
    }
    Ok(())
}

/// Puts the pupils' names into records as they are read.
pub(crate) struct Namer<'a> {
    database: &'a Connection,
    /// Those that have been needed.
    classes: Vec<(ClassId, Class)>,
    name_of: fn(&Pupil) -> Name,
}

impl<'a> Namer<'a> {
    /// With the names that a lesson shows.
    pub(crate) fn of_seats(database: &'a Connection) -> Self {
        Self { database, classes: Vec::new(), name_of: |pupil| pupil.seat_name.clone() }
    }

    /// With the names that a table of scores shows.
    pub(crate) fn of_scores(database: &'a Connection) -> Self {
        Self { name_of: Pupil::name_in_scores, ..Self::of_seats(database) }
    }

    /// If `game` is a stored lesson, names its people, and returns its class and who sat where.
    pub(crate) fn name(
        &mut self,
        game: &mut Match,
    ) -> Result<Option<(&Class, Seating)>, StoreError> {
        let Some(lesson) = &game.header().lesson else { return Ok(None) };
        let Some((number, class)) = find(self.database, lesson.id)? else { return Ok(None) };
        let seating = seating(self.database, number)?;
        let name_of = self.name_of;
        let class = self.class(class)?;
        game.name_people(|seat| class.pupil(*seating.get(&seat.id)?).map(name_of));
        Ok(Some((class, seating)))
    }

    fn class(&mut self, id: ClassId) -> Result<&Class, StoreError> {
        let index = self.classes.iter().position(|(known, _)| *known == id);
        let index = index.unwrap_or(self.classes.len());
        if index == self.classes.len() {
            self.classes.push((id, classes::read(self.database, id)?));
        }
        Ok(&self.classes[index].1)
    }
}

impl Database {
    /// Whether this lesson is stored.
    pub fn has_lesson(&self, id: LessonId) -> Result<bool, StoreError> {
        Ok(find(&self.connection, id)?.is_some())
    }
}

/// `days` by this machine's clock, in the Unix seconds that are stored.
pub(crate) fn seconds(days: Days) -> Range<i64> {
    let times = days.times(&TimeZone::system());
    times.start.as_second()..times.end.as_second()
}
