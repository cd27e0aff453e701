//! The finished matches that are in no class, and making lessons of them.

use hangmind_gradebook::Days;
use hangmind_protocol::{Class, Name};
use hangmind_rules::{Match, save};
use rusqlite::{Connection, params};

use crate::{Database, Notice, StoreError, classes, lessons, marks};

const UNFILED: &str = "FROM matches WHERE class IS NULL AND began >= ? AND began < ?";

/// Makes the finished match with this `number` a lesson of `class`, whose people join it.
pub(crate) fn file(
    database: &Connection,
    class: &Class,
    number: i64,
    mut game: Match,
) -> rusqlite::Result<()> {
    game.file_under(class.name.clone());
    game.name_people_as_in(class);
    marks::write(database, &class.name, &game.lesson_of(class, 1), 1)?;
    unname(database, number, &game)
}

/// Takes the names out of the record and the table of a finished match whose lesson is stored.
pub(crate) fn unname(database: &Connection, number: i64, game: &Match) -> rusqlite::Result<()> {
    let Some((lesson, class)) = lessons::find(database, game.lesson_id())? else { return Ok(()) };
    let sql = "UPDATE matches SET record = ?, class = ? WHERE number = ?";
    database.prepare_cached(sql)?.execute(params![save::write(&game.nameless()), class, number])?;
    let sql = "UPDATE standings SET lesson = ?, seat = iif(bot, NULL, ?), name = iif(bot, name, '')
               WHERE number = ? AND place = ?";
    let mut update = database.prepare_cached(sql)?;
    for (standing, place) in game.standings().iter().zip(1..) {
        update.execute(params![lesson, standing.seat.0, number, place])?;
    }
    Ok(())
}

impl Database {
    /// How many began on `days`.
    pub(crate) fn count_unfiled(&self, days: Days) -> Result<u32, StoreError> {
        let period = lessons::seconds(days);
        let sql = format!("SELECT count(*) {UNFILED} AND record != ''");
        Ok(self.connection.query_row(&sql, [period.start, period.end], |row| row.get(0))?)
    }

    /// The same matches by their numbers, the oldest first. A damaged one gives a [`Notice`].
    pub(crate) fn unfiled(&self, days: Days) -> Result<Vec<(i64, Match)>, StoreError> {
        let period = lessons::seconds(days);
        let sql =
            format!("SELECT number, record {UNFILED} AND record != '' ORDER BY began, number");
        let mut query = self.connection.prepare(&sql)?;
        let mut rows = query.query([period.start, period.end])?;
        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            match row.get_ref(1)?.as_bytes().ok().and_then(|bytes| save::read(bytes).ok()) {
                Some(game) => found.push((row.get(0)?, game)),
                None => self.note(Notice::Unreadable(None)),
            }
        }
        Ok(found)
    }

    /// Makes those of `days` lessons of `class`.
    pub(crate) fn file_matches(&mut self, class: &Name, days: Days) -> Result<(), StoreError> {
        let unfiled = self.unfiled(days)?;
        self.change(|database| {
            let class = classes::read(database, classes::add(database, class)?)?;
            for (number, game) in unfiled {
                file(database, &class, number, game)?;
            }
            Ok(())
        })
    }
}
