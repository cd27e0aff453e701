//! Taking a child out of the rows that hold them, and leaving everyone else's matches.

use std::collections::HashSet;

use hangmind_gradebook::Traces;
use hangmind_protocol::PupilId;
use hangmind_rules::{placeholder, save};
use rusqlite::{Connection, params};

use crate::classes::ClassId;
use crate::room_names::{self, NOBODY};
use crate::rooms::{self, Rows};
use crate::{StoreError, practice, pupils};

/// Deletes a pupil with their seats, marks and practice. No record names them.
pub(crate) fn pupil(database: &Connection, pupil: PupilId) -> rusqlite::Result<()> {
    let seats = "SELECT lesson, seat FROM attendance WHERE pupil = ?";
    database.execute(&format!("DELETE FROM marks WHERE (lesson, seat) IN ({seats})"), [pupil.0])?;
    database.execute("DELETE FROM attendance WHERE pupil = ?", [pupil.0])?;
    practice::erase::delete(database, pupil)?;
    pupils::delete(database, pupil)
}

/// Rewrites the finished matches of `class`, or of none, that mention `child`. One that is damaged,
/// or would not play the same, keeps its table and loses its record.
pub(crate) fn in_matches(
    database: &Connection,
    child: &Traces,
    class: Option<ClassId>,
) -> Result<(), StoreError> {
    for (number, _) in matches_with(database, child, class)? {
        let sql = "SELECT CAST(record AS BLOB) FROM matches WHERE number = ?";
        let record: Vec<u8> = database.query_row(sql, [number], |row| row.get(0))?;
        let game = save::read(&record).ok().and_then(|game| game.without(child));
        let record = game.as_ref().map(save::write).unwrap_or_default();
        database
            .execute("UPDATE matches SET record = ? WHERE number = ?", params![record, number])?;
    }
    for (number, place, _) in standings_with(database, child, class)? {
        database
            .execute("DELETE FROM standings WHERE number = ? AND place = ?", [number, place])?;
        // A match that they played alone or against bots is nobody else's.
        if !database
            .prepare("SELECT 1 FROM standings WHERE number = ? AND NOT bot")?
            .exists([number])?
        {
            database.execute("DELETE FROM standings WHERE number = ?", [number])?;
            database.execute("DELETE FROM matches WHERE number = ?", [number])?;
        }
    }
    Ok(())
}

/// How many matches in no class hold `child`, finished or not. A sitting is one.
pub(crate) fn count_unfiled(database: &Connection, child: &Traces) -> Result<u32, StoreError> {
    let mut keys = HashSet::<_>::from_iter(practice::erase::unfiled_with(database, child)?);
    keys.extend(matches_with(database, child, None)?.into_iter().map(|(_, key)| key));
    keys.extend(standings_with(database, child, None)?.into_iter().map(|(.., key)| key));
    for room in rooms::rows(database, |_| true)? {
        if room.lesson(database)?.is_none() && is_in_room(child, &room) {
            keys.insert(room.key);
        }
    }
    Ok(keys.len() as u32)
}

/// The number and the key of each match whose record mentions `child`.
fn matches_with(
    database: &Connection,
    child: &Traces,
    class: Option<ClassId>,
) -> Result<Vec<(i64, i64)>, StoreError> {
    let mut query =
        database.prepare("SELECT number, match_id, record FROM matches WHERE class IS ?")?;
    let mut rows = query.query([class])?;
    let mut found = Vec::new();
    while let Some(row) = rows.next()? {
        let record = row.get_ref(2)?.as_bytes().unwrap_or_default();
        if save::mentions(&String::from_utf8_lossy(record), child) {
            found.push((row.get(0)?, row.get(1)?));
        }
    }
    Ok(found)
}

/// The match's number, the place and the match's key of each line of a table that names `child`.
fn standings_with(
    database: &Connection,
    child: &Traces,
    class: Option<ClassId>,
) -> Result<Vec<(i64, i64, i64)>, StoreError> {
    let sql = "SELECT number, place, match_id, name FROM matches JOIN standings USING (number)
               WHERE class IS ? AND NOT bot AND seat IS NULL";
    let mut query = database.prepare(sql)?;
    let mut rows = query.query([class])?;
    let mut found = Vec::new();
    while let Some(row) = rows.next()? {
        let name = row.get_ref(3)?.as_bytes().unwrap_or_default();
        if child.is_name(&String::from_utf8_lossy(name)) {
            found.push(row.try_into()?);
        }
    }
    Ok(found)
}

pub(crate) fn is_in_room(child: &Traces, room: &Rows) -> bool {
    let json = room.json.as_deref().unwrap_or_default();
    let is_in_json = match room_names::all(json) {
        Some(names) => names.iter().any(|name| child.is_name(name)),
        None => child.is_in(json),
    };
    is_in_json || save::mentions(&room.record, child)
}

/// The match can still be continued. One that is damaged, or was only the child's, is deleted.
pub(crate) fn in_room(
    database: &Connection,
    child: &Traces,
    room: &Rows,
) -> Result<(), StoreError> {
    if !is_in_room(child, room) {
        return Ok(());
    }
    let rewritten = save::read(room.save().as_bytes()).ok().and_then(|game| {
        let json = room_names::replace(room.json.as_deref()?, |name| {
            let seat = game.seats().find(|seat| *seat.name == *name).map_or(NOBODY, |seat| seat.id);
            child.is_name(name).then(|| placeholder(seat).to_string())
        });
        let is_alone = game.seats().all(|seat| !seat.is_person() || child.is_name(&seat.name));
        let has_seat = game.seats().any(|seat| child.is_name(&seat.name));
        game.without(child).zip(json).filter(|_| !(is_alone && has_seat))
    });
    match rewritten {
        Some((game, json)) => rooms::rewrite(database, room, &game, &json)?,
        None => rooms::delete(database, room.key)?,
    }
    Ok(())
}
