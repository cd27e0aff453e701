//! What a teacher puts right in one lesson, which is given by its number.

use hangmind_gradebook::Grade;
use hangmind_protocol::PupilId;
use rusqlite::{Connection, params};

use crate::{marks, pupils};

/// The marks of the pupil `?2` in the lesson `?1`: those of the round `?3`, or with NULL all.
pub(crate) const THEIR_MARKS: &str = "lesson = ?1 AND round = ifnull(?3, round)
    AND seat IN (SELECT seat FROM attendance WHERE lesson = ?1 AND pupil = ?2)";

pub(crate) fn move_seat(
    database: &Connection,
    lesson: i64,
    from: PupilId,
    to: PupilId,
) -> rusqlite::Result<()> {
    let sql = "UPDATE attendance SET pupil = ?3 WHERE lesson = ?1 AND pupil = ?2";
    database.execute(sql, [lesson, from.0, to.0])?;
    pupils::delete_if_unused(database, from)
}

pub(crate) fn swap_seats(
    database: &Connection,
    lesson: i64,
    one: PupilId,
    other: PupilId,
) -> rusqlite::Result<()> {
    let sql = "UPDATE attendance SET pupil = iif(pupil = ?2, ?3, ?2)
               WHERE lesson = ?1 AND pupil IN (?2, ?3)";
    database.execute(sql, [lesson, one.0, other.0])?;
    pupils::delete_if_unused(database, one)?;
    pupils::delete_if_unused(database, other)
}

/// Gives a pupil's mark for `round`, or each that they have, another `grade`. `None` is a blank.
pub(crate) fn regrade(
    database: &Connection,
    lesson: i64,
    pupil: PupilId,
    round: Option<u8>,
    grade: Option<Grade>,
) -> rusqlite::Result<()> {
    let grade = grade.and_then(marks::grade_number);
    let values = params![lesson, pupil.0, round, grade];
    let sql = format!(
        "INSERT OR IGNORE INTO corrected SELECT lesson, round, seat FROM marks WHERE {THEIR_MARKS}"
    );
    database.execute(&sql, &values[..3])?;
    match grade {
        Some(_) => {
            database.execute(&format!("UPDATE marks SET grade = ?4 WHERE {THEIR_MARKS}"), values)
        }
        None => database.execute(&format!("DELETE FROM marks WHERE {THEIR_MARKS}"), &values[..3]),
    }
    .map(drop)
}
