//! Adding, renaming and merging pupils. None of it touches a record or a mark.

use hangmind_gradebook::Enrolment;
use hangmind_protocol::{FullName, Name, PupilId};
use rusqlite::{Connection, OptionalExtension, params};

use crate::classes::{self, ClassId};

/// The pupil of `class` who has `id`. A room does not know the id of someone who typed their own
/// name, or that a pupil has been merged since, so failing that it is whoever has or had `name`.
pub(crate) fn find(
    database: &Connection,
    class: ClassId,
    id: PupilId,
    name: &FullName,
) -> rusqlite::Result<Option<PupilId>> {
    let sql = "SELECT pupil FROM pupils WHERE class = ?1 AND (pupil = ?2 OR plain = ?3
                   OR pupil IN (SELECT pupil FROM former_names WHERE plain = ?3))
               ORDER BY pupil = ?2 DESC, plain = ?3 DESC";
    let mut query = database.prepare_cached(sql)?;
    query.query_row(params![class, id.0, name.plain()], |row| row.get(0).map(PupilId)).optional()
}

/// The same, or else a new pupil.
pub(crate) fn find_or_add(
    database: &Connection,
    class: ClassId,
    id: PupilId,
    name: &FullName,
) -> rusqlite::Result<PupilId> {
    if let Some(known) = find(database, class, id, name)? {
        return Ok(known);
    }
    add(database, Some(class), name)
}

/// Someone who is on no list yet.
pub(crate) fn add(
    database: &Connection,
    class: Option<ClassId>,
    name: &FullName,
) -> rusqlite::Result<PupilId> {
    let sql =
        "INSERT INTO pupils (class, name, first_name, plain, imported) VALUES (?, ?, ?, ?, 0)";
    database.prepare_cached(sql)?.execute(params![class, &**name, name.first(), name.plain()])?;
    Ok(PupilId(database.last_insert_rowid()))
}

/// The same for someone who is known only by the `name` that they gave in a lesson of `class`.
pub(crate) fn called(
    database: &Connection,
    class: &Name,
    name: &Name,
) -> rusqlite::Result<PupilId> {
    let name = FullName::from(name);
    find_or_add(database, classes::add(database, class)?, PupilId::of_name(&name), &name)
}

pub(crate) fn put_on_list(database: &Connection, pupil: PupilId) -> rusqlite::Result<()> {
    database.execute("UPDATE pupils SET imported = 1 WHERE pupil = ?", [pupil.0]).map(drop)
}

pub(crate) fn enrol(
    database: &Connection,
    class: ClassId,
    enrolment: &Enrolment,
) -> rusqlite::Result<()> {
    for (pupil, name) in &enrolment.respelled {
        rename(database, class, *pupil, name)?;
    }
    for (pupil, _) in enrolment.known.iter().chain(&enrolment.respelled) {
        put_on_list(database, *pupil)?;
    }
    for name in &enrolment.new {
        put_on_list(database, find_or_add(database, class, PupilId::of_name(name), name)?)?;
    }
    Ok(())
}

/// Returns false, and changes nothing, if a classmate has that name.
pub(crate) fn rename(
    database: &Connection,
    class: ClassId,
    pupil: PupilId,
    name: &FullName,
) -> rusqlite::Result<bool> {
    let values = params![class, pupil.0, name.plain(), &**name, name.first()];
    let sql = "SELECT 1 FROM pupils WHERE class = ?1 AND pupil != ?2 AND plain = ?3";
    if database.prepare(sql)?.exists(&values[..3])? {
        return Ok(false);
    }
    keep_name(database, pupil, pupil)?;
    // Whoever had the name before no longer answers to it.
    let sql = "DELETE FROM former_names WHERE plain = ?3 AND (pupil != ?2 OR name = ?4)
               AND pupil IN (SELECT pupil FROM pupils WHERE class = ?1)";
    database.execute(sql, &values[..4])?;
    let sql =
        "UPDATE pupils SET plain = ?3, name = ?4, first_name = ?5 WHERE class = ?1 AND pupil = ?2";
    database.execute(sql, values)?;
    Ok(true)
}

/// For someone whose practice has been merged already.
pub(crate) fn merge(database: &Connection, from: PupilId, into: PupilId) -> rusqlite::Result<()> {
    keep_name(database, from, into)?;
    for sql in [
        "UPDATE OR REPLACE former_names SET pupil = ?2 WHERE pupil = ?1",
        "UPDATE attendance SET pupil = ?2 WHERE pupil = ?1",
        "UPDATE pupils SET imported = 1 WHERE pupil = ?2 AND (SELECT imported FROM pupils WHERE pupil = ?1)",
    ] {
        database.execute(sql, [from.0, into.0])?;
    }
    delete(database, from)
}

/// Makes the name that `pupil` has now a former name of `heir`.
fn keep_name(database: &Connection, pupil: PupilId, heir: PupilId) -> rusqlite::Result<()> {
    let sql = "INSERT OR REPLACE INTO former_names
               SELECT ?2, name, first_name, plain FROM pupils WHERE pupil = ?1";
    database.execute(sql, [pupil.0, heir.0]).map(drop)
}

/// For someone who has no seat in any lesson, and no sitting.
pub(crate) fn delete(database: &Connection, pupil: PupilId) -> rusqlite::Result<()> {
    database.execute("DELETE FROM former_names WHERE pupil = ?", [pupil.0])?;
    database.execute("DELETE FROM pupils WHERE pupil = ?", [pupil.0]).map(drop)
}

/// Deletes a name that was typed at the door, once no seat is left to it.
pub(crate) fn delete_if_unused(database: &Connection, pupil: PupilId) -> rusqlite::Result<()> {
    let sql = "SELECT 1 FROM pupils WHERE pupil = ?1 AND NOT imported
               AND NOT EXISTS (SELECT 1 FROM attendance WHERE pupil = ?1)
        AND NOT EXISTS (SELECT 1 FROM sittings WHERE pupil = ?1)";
    if database.prepare_cached(sql)?.exists([pupil.0])? {
        delete(database, pupil)?;
    }
    Ok(())
}
