//! The names of people in a stored room. They are all that the store knows of the server's JSON: the
//! text of each `name`, and the texts inside each `names` and `wins`.
//!
//! In a lesson, someone who has a seat is stored as its [`placeholder`], and any other pupil as `#`
//! and their id.

use std::collections::HashMap;

use hangmind_protocol::{Class, Name, PupilId, SeatId};
use hangmind_rules::{Match, placeholder, seat_of_placeholder};
use rusqlite::Connection;
use serde_json::Value;

use crate::pupils;

/// A seat that no match has. Its placeholder stands for someone who was forgotten and had none.
pub(crate) const NOBODY: SeatId = SeatId(254);

/// Whom a name in a lesson's room stands for.
#[derive(Clone)]
pub enum Person {
    /// Whoever has this seat in its match.
    Seat(SeatId),
    /// A pupil who has none.
    Pupil(PupilId),
    /// Someone new to this class who has none, such as a latecomer. They are given an id.
    Newcomer(Name),
}

/// `json` without the names of `people`. Of two with one name, the first is meant.
pub(crate) fn take_out(
    database: &Connection,
    json: &str,
    people: &[(Name, Person)],
) -> rusqlite::Result<Option<String>> {
    let mut stored = HashMap::new();
    for (name, person) in people.iter().rev() {
        let reference = match person {
            Person::Seat(seat) => placeholder(*seat).to_string(),
            Person::Pupil(pupil) => format!("#{pupil}"),
            Person::Newcomer(class) => format!("#{}", pupils::called(database, class, name)?),
        };
        stored.insert(&**name, reference);
    }
    Ok(replace(json, |name| stored.get(name).cloned()))
}

/// `json` with the names that the people of `game` and the pupils of `class` have now.
pub(crate) fn put_in(json: &str, game: &Match, class: &Class) -> Option<String> {
    replace(json, |stored| {
        if let Some(id) = seat_of_placeholder(stored) {
            return game.seats().find(|seat| seat.id == id).map(|seat| seat.name.to_string());
        }
        let pupil = class.pupil(stored.strip_prefix('#')?.parse().ok()?);
        // The teacher may have given them someone's seat, and a name is in a room once.
        let pupil = pupil.filter(|pupil| game.check_name(&pupil.seat_name).is_ok());
        Some(pupil.map_or_else(|| placeholder(NOBODY), |pupil| pupil.seat_name.clone()).to_string())
    })
}

/// `None` if `json` is damaged.
pub(crate) fn all(json: &str) -> Option<Vec<String>> {
    let mut names = Vec::new();
    visit(&mut serde_json::from_str(json).ok()?, false, &mut |name| names.push(name.clone()));
    Some(names)
}

/// `json` with each name for which `other` gives another replaced. `None` if it is damaged.
pub(crate) fn replace(json: &str, other: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut room = serde_json::from_str(json).ok()?;
    visit(&mut room, false, &mut |name| {
        if let Some(other) = other(name) {
            *name = other;
        }
    });
    Some(room.to_string())
}

fn visit(value: &mut Value, holds_names: bool, on_name: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(name) if holds_names => on_name(name),
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, holds_names, on_name)),
        Value::Object(fields) => {
            for (key, field) in fields {
                visit(field, matches!(&**key, "name" | "names" | "wins"), on_name);
            }
        }
        _ => {}
    }
}
