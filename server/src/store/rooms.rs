//! The matches that rooms still hold: writing them as they go, and reading them back.

use std::collections::HashMap;

use hangmind_protocol::{Name, RoomCode, WordSource};
use hangmind_rules::{Match, save};
use jiff::Timestamp;
use rusqlite::{Transaction, TransactionBehavior, params};

use super::lease::{Lease, SERVER};
use super::{Database, EXPIRY, Finished, StoreError};
use crate::room::SavedRoom;

/// Something that a room wants stored. `key` is its match.
pub(crate) enum Change {
    Begin { key: i64, record: String, words: Option<Box<WordSource>> },
    Room { key: i64, json: String },
    Entry { key: i64, line: String },
    Finish(Box<Finished>),
    Forget(i64),
}

/// A match that a room held when its process ended.
pub struct Kept {
    /// The match, as far as it got.
    pub game: Match,
    /// The list that a rematch would draw from.
    pub words: Option<WordSource>,
    pub(crate) room: SavedRoom,
    hosted: bool,
}

impl Kept {
    /// Tells it from the others.
    pub fn key(&self) -> i64 {
        self.game.header().id.cast_signed()
    }

    /// Its room, if it was played over the network.
    pub fn hosted(&self) -> Option<RoomCode> {
        self.hosted.then_some(self.room.code)
    }

    /// The names at the keyboard of the program that ran it, if that was in the room.
    pub fn host_names(&self) -> Option<&[Name]> {
        self.room.host_names()
    }
}

/// A match's rows, before they are parsed.
struct Rows {
    record: String,
    words: Option<String>,
    room: Option<String>,
    hosted: bool,
    touched: i64,
}

impl Rows {
    fn parse(self) -> Option<Kept> {
        Some(Kept {
            game: save::read((self.record + save::END).as_bytes()).ok()?,
            words: self.words.and_then(|json| serde_json::from_str(&json).ok()),
            room: serde_json::from_str(&self.room?).ok()?,
            hosted: self.hosted,
        })
    }
}

fn expired_before() -> i64 {
    Timestamp::now().as_second() - EXPIRY.as_secs() as i64
}

impl Database {
    /// The unfinished matches that no process is running, the latest first.
    pub fn unfinished(&self) -> Result<Vec<Kept>, StoreError> {
        let mut kept = self.kept(|holder| Lease::has_ended(&self.folder, holder), &drop)?;
        kept.retain(|kept| !kept.game.is_over());
        kept.reverse();
        Ok(kept)
    }

    /// The matches of the holders that are `wanted`, the latest last.
    pub(super) fn kept(
        &self,
        wanted: impl Fn(&str) -> bool,
        warn: &impl Fn(StoreError),
    ) -> Result<Vec<Kept>, StoreError> {
        let snapshot = self.connection.unchecked_transaction()?;
        let mut found = HashMap::new();
        let mut verdicts = HashMap::new();
        let mut rooms =
            snapshot.prepare("SELECT match, holder, record, words, room, touched FROM rooms")?;
        for row in rooms.query_map([], |row| row.try_into())? {
            let (key, holder, record, words, room, touched): (i64, String, _, _, _, _) = row?;
            let hosted = holder == SERVER;
            if *verdicts.entry(holder).or_insert_with_key(|holder| wanted(holder)) {
                found.insert(key, Rows { record, words, room, hosted, touched });
            }
        }
        let mut journal = snapshot.prepare("SELECT match, at, line FROM journal ORDER BY id")?;
        let mut lines = journal.query([])?;
        while let Some(line) = lines.next()?.filter(|_| !found.is_empty()) {
            if let Some(rows) = found.get_mut(&line.get::<_, i64>(0)?) {
                rows.touched = rows.touched.max(line.get(1)?);
                rows.record += line.get_ref(2)?.as_str().map_err(|_| StoreError::Damaged)?;
            }
        }
        let mut found: Vec<_> =
            found.into_values().filter(|rows| rows.touched >= expired_before()).collect();
        found.sort_by_key(|rows| rows.touched);
        let count = found.len();
        let kept: Vec<_> = found.into_iter().filter_map(Rows::parse).collect();
        if kept.len() < count {
            warn(StoreError::Damaged);
        }
        Ok(kept)
    }

    /// Deletes the matches that have expired, and the lines that belong to no match.
    pub(super) fn tidy(&self) -> Result<(), StoreError> {
        let sql = "DELETE FROM rooms WHERE touched < ?1
                   AND match NOT IN (SELECT match FROM journal WHERE at >= ?1)";
        self.connection.execute(sql, [expired_before()])?;
        self.connection
            .execute("DELETE FROM journal WHERE match NOT IN (SELECT match FROM rooms)", [])?;
        Ok(())
    }

    /// Looks at `count` lines after `after`, and deletes those that belong to no match. Returns
    /// where to go on. A little at a time keeps moves from waiting behind it.
    pub(super) fn sweep(&self, after: i64, count: usize) -> Result<i64, StoreError> {
        let sql = "SELECT max(id) FROM (SELECT id FROM journal WHERE id > ? ORDER BY id LIMIT ?)";
        let last: Option<i64> =
            self.connection.query_row(sql, params![after, count as i64], |row| row.get(0))?;
        let sql = "DELETE FROM journal WHERE id > ? AND id <= ?
                   AND match NOT IN (SELECT match FROM rooms)";
        self.connection.execute(sql, params![after, last])?;
        Ok(last.unwrap_or(0))
    }

    /// Writes all of `changes`, or none.
    pub(super) fn write(&mut self, holder: &str, changes: &[Change]) -> Result<(), StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        write(&transaction, holder, changes)?;
        Ok(transaction.commit()?)
    }
}

fn write(transaction: &Transaction<'_>, holder: &str, changes: &[Change]) -> rusqlite::Result<()> {
    let now = Timestamp::now().as_second();
    let mut append =
        transaction.prepare_cached("INSERT INTO journal (match, at, line) VALUES (?, ?, ?)")?;
    let run =
        |sql, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
    for change in changes {
        match change {
            Change::Entry { key, line } => append.execute(params![key, now, line])?,
            Change::Begin { key, record, words } => {
                let words = words.as_ref().and_then(|words| serde_json::to_string(words).ok());
                run(
                    "INSERT INTO rooms VALUES (?, ?, ?, ?, NULL, ?)",
                    params![key, holder, record, words, now],
                )?
            }
            // Starting the server writes each room again, and must not keep it from expiring.
            Change::Room { key, json } => run(
                "UPDATE rooms SET room = ?2, touched = ?3 WHERE match = ?1 AND room IS NOT ?2",
                params![key, json, now],
            )?,
            Change::Forget(key) => run("DELETE FROM rooms WHERE match = ?", params![key])?,
            Change::Finish(finished) => finished.insert(transaction)?,
        };
    }
    Ok(())
}
