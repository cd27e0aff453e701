//! Version 2 knew a pupil by their name, and had a copy of it in every seat, record and room.

use hangmind_gradebook::Attendee;
use hangmind_protocol::{FullName, Name, PupilId};
use hangmind_rules::{Entry, Match, is_placeholder, save};
use rusqlite::{Connection, params};
use serde_json::Value;

use super::keys;
use crate::classes::{self, ClassId};
use crate::room_names::{self, Person};
use crate::rooms::{self, Rows};
use crate::{StoreError, lessons, pupils, unfiled};

/// Gives each pupil one row, and takes their name out of everything else.
pub(super) fn give_ids(database: &Connection) -> Result<(), StoreError> {
    copy_lists(database)?;
    copy_attendance(database)?;
    database.execute_batch("DROP TABLE old_pupils; DROP TABLE old_attendance")?;
    for number in keys(database, "SELECT number FROM matches WHERE class IS NOT NULL")? {
        unname_match(database, number)?;
    }
    for room in rooms::rows(database, |_| true)? {
        unname_room(database, &room)?;
    }
    Ok(())
}

/// A name that is damaged keeps its marks, under one that the teacher can correct.
fn pupil_called(database: &Connection, class: ClassId, name: &str) -> Result<PupilId, StoreError> {
    let name = Name::cut(name).or_else(|| Name::cut("?")).ok_or(StoreError::Damaged)?;
    let name = FullName::from(&name);
    Ok(pupils::find_or_add(database, class, PupilId::of_name(&name), &name)?)
}

fn copy_lists(database: &Connection) -> Result<(), StoreError> {
    let mut query = database.prepare("SELECT class, name FROM old_pupils")?;
    for row in query.query_map([], |row| row.try_into())? {
        let (class, name): (ClassId, String) = row?;
        pupils::put_on_list(database, pupil_called(database, class, &name)?)?;
    }
    Ok(())
}

/// Someone who was not imported was spelled as in their latest lesson.
fn copy_attendance(database: &Connection) -> Result<(), StoreError> {
    let sql = "SELECT class, name, lesson, seat, team, removed
               FROM old_attendance JOIN lessons USING (lesson) ORDER BY removed, lesson DESC";
    let mut insert = database.prepare("INSERT INTO attendance VALUES (?1, ?2, ?3, ?4, ?5, ?5)")?;
    for row in database.prepare(sql)?.query_map([], |row| row.try_into())? {
        let (class, name, lesson, seat, team, removed): (_, String, i64, u8, Option<String>, bool) =
            row?;
        insert.execute(params![
            lesson,
            seat,
            pupil_called(database, class, &name)?.0,
            team,
            removed
        ])?;
    }
    Ok(())
}

/// A seat was stored only with the next mark, so a lesson may lack some, or be missing.
fn add_missing_people(database: &Connection, game: &Match) -> rusqlite::Result<()> {
    let Some(class) = game.class() else { return Ok(()) };
    let lesson = game.lesson(1);
    let seating = lessons::seating(database, lessons::write(database, class, &lesson)?)?;
    // A rename did not reach an unfinished match, nor one in which two pupils became one.
    let class_id = classes::add(database, class)?;
    for Attendee { seat, id, name, .. } in &lesson.pupils {
        if let Some(pupil) = seating.get(seat)
            && pupils::find(database, class_id, *id, name)?.is_none()
        {
            let values = params![pupil.0, &**name, name.first(), name.plain()];
            database.execute("INSERT INTO former_names VALUES (?, ?, ?, ?)", values)?;
        }
    }
    for name in replaced_in(game).iter().filter(|name| !is_placeholder(name)) {
        pupils::called(database, class, name)?;
    }
    Ok(())
}

/// Those whose seat was given to someone else. Only the record knew of them.
fn replaced_in(game: &Match) -> Vec<Name> {
    let mut names = Vec::new();
    if !game.entries().iter().any(|entry| matches!(entry, Entry::Reseat(..))) {
        return names;
    }
    let mut position = game.rewound();
    for entry in game.entries() {
        if let Entry::Reseat(seat, _) = entry {
            names.extend(position.seat(*seat).map(|seat| seat.name.clone()));
        }
        let _ = position.apply(entry.clone());
    }
    names
}

fn unname_match(database: &Connection, number: i64) -> rusqlite::Result<()> {
    let sql = "SELECT CAST(record AS BLOB) FROM matches WHERE number = ?";
    let record: Vec<u8> = database.query_row(sql, [number], |row| row.get(0))?;
    let Ok(game) = save::read(&record) else { return Ok(()) };
    database.execute(
        "UPDATE matches SET day = ? WHERE number = ?",
        params![game.settings().day, number],
    )?;
    add_missing_people(database, &game)?;
    unfiled::unname(database, number, &game)
}

fn unname_room(database: &Connection, room: &Rows) -> Result<(), StoreError> {
    let Some(json) = room.json.as_deref().filter(|json| is_our_lesson(json)) else { return Ok(()) };
    let Ok(game) = save::read(room.save().as_bytes()) else { return Ok(()) };
    add_missing_people(database, &game)?;
    let Some((_, class)) = room.lesson(database)? else { return Ok(()) };
    let mut people = Vec::from_iter(game.seats().map(|it| (it.name.clone(), Person::Seat(it.id))));
    for pupil in classes::read(database, class)?.everyone() {
        people.extend(Name::cut(&pupil.name).map(|name| (name, Person::Pupil(pupil.id))));
    }
    if let Some(json) = room_names::take_out(database, json, &people)? {
        rooms::rewrite(database, room, &game.nameless(), &json)?;
    }
    Ok(())
}

fn is_our_lesson(json: &str) -> bool {
    serde_json::from_str::<Value>(json).is_ok_and(|room| room["setup"]["lesson"]["is_ours"] == true)
}
