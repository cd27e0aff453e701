//! The matches that rooms still hold: reading them back, and clearing them away.

use std::collections::HashMap;

use hangmind_protocol::{Class, Pupil, RoomCode, WordSource};
use hangmind_rules::{Match, Seat, save};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use crate::classes::ClassId;
use crate::lease::{Lease, SERVER};
use crate::lessons::{self, Namer, Seating};
use crate::moves::{self, LeftMoves};
use crate::room_names;
use crate::{Database, EXPIRY, Notice, StoreError};

/// Deletes the lines in a range of ids that belong to no match. The `+` has SQLite list the matches
/// once, and not search their wide rows again for each line.
const DELETE_ORPHANS: &str = "DELETE FROM journal WHERE id > ? AND id <= ?
                              AND match_id NOT IN (SELECT +match_id FROM rooms)";

/// A match that a room held when its process ended.
pub struct StoredRoom {
    /// The match, as far as it got.
    pub game: Match,
    /// The list that a rematch would draw from.
    pub words: Option<WordSource>,
    /// Its class as it is now, if it is a lesson whose marks are kept here.
    pub class: Option<Class>,
    /// The room's code.
    pub code: RoomCode,
    /// What the last [`Change::Room`](crate::Change::Room) held.
    pub json: String,
    /// Whether it was played over the network.
    pub hosted: bool,
}

/// Each of `rooms` as the server reads it. `notify` hears of those that it cannot read.
pub(crate) fn convert<R: TryFrom<StoredRoom>>(
    rooms: Vec<StoredRoom>,
    notify: impl Fn(Notice),
) -> Vec<R> {
    let mut converted = Vec::new();
    for room in rooms {
        match R::try_from(room) {
            Ok(room) => converted.push(room),
            Err(_) => notify(Notice::Unreadable(None)),
        }
    }
    converted
}

/// A match's rows, before they are parsed.
pub(crate) struct Rows {
    pub(crate) key: i64,
    pub(crate) holder: String,
    code: String,
    /// With the lines of the journal.
    pub(crate) record: String,
    words: Option<String>,
    pub(crate) json: Option<String>,
    touched: i64,
    /// Orders the matches that were touched in the same second.
    last_line: i64,
}

impl Rows {
    pub(crate) fn save(&self) -> String {
        self.record.clone() + save::END
    }

    /// The number and the class of its lesson, if it is one that is stored.
    pub(crate) fn lesson(&self, database: &Connection) -> rusqlite::Result<Option<(i64, ClassId)>> {
        save::lesson_in(&self.record).map_or(Ok(None), |id| lessons::find(database, id))
    }

    fn parse(self, namer: &mut Namer<'_>) -> Option<StoredRoom> {
        let mut game = save::read((self.record + save::END).as_bytes()).ok()?;
        let mut json = self.json?;
        let mut class = None;
        if let Some((stored, seating)) = namer.name(&mut game).ok()? {
            json = room_names::put_in(&json, &game, stored)?;
            class = Some(with_second_seats(stored, &game, &seating));
        }
        Some(StoredRoom {
            game,
            words: self.words.and_then(|json| serde_json::from_str(&json).ok()),
            class,
            code: self.code.parse().ok()?,
            json,
            hosted: self.holder == SERVER,
        })
    }
}

/// A pupil who was merged may have two seats, and the room knows them by the name of each.
fn with_second_seats(class: &Class, game: &Match, seating: &Seating) -> Class {
    let second = |seat: &Seat| {
        let pupil = class.pupil(*seating.get(&seat.id)?).filter(|it| it.seat_name != seat.name)?;
        Some(Pupil { seat_name: seat.name.clone(), ..pupil.clone() })
    };
    let mut class_of_room = class.clone();
    class_of_room.others.extend(game.seats().filter_map(second));
    class_of_room
}

/// Those of the holders that are `wanted`, expired or not, the latest last.
pub(crate) fn rows(
    database: &Connection,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Rows>, StoreError> {
    let mut found = HashMap::new();
    let mut verdicts = HashMap::new();
    let sql = "SELECT match_id, holder, code, record, words, room, touched FROM rooms";
    let mut query = database.prepare(sql)?;
    let mut rooms = query.query([])?;
    while let Some(row) = rooms.next()? {
        let holder = text(row, 1)?.unwrap_or_default();
        if *verdicts.entry(holder.clone()).or_insert_with(|| wanted(&holder)) {
            let rows = Rows {
                key: row.get(0)?,
                holder,
                code: text(row, 2)?.unwrap_or_default(),
                record: text(row, 3)?.unwrap_or_default(),
                words: text(row, 4)?,
                json: text(row, 5)?,
                touched: row.get(6)?,
                last_line: 0,
            };
            found.insert(rows.key, rows);
        }
    }
    let mut journal = database.prepare("SELECT match_id, at, line, id FROM journal ORDER BY id")?;
    let mut lines = journal.query([])?;
    while let Some(line) = lines.next()?.filter(|_| !found.is_empty()) {
        if let Some(rows) = found.get_mut(&line.get::<_, i64>(0)?) {
            rows.touched = rows.touched.max(line.get(1)?);
            rows.last_line = line.get(3)?;
            rows.record += &text(line, 2)?.unwrap_or_default();
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_key(|rows| (rows.touched, rows.last_line));
    Ok(found)
}

/// Bytes that are no text become a line that no save has, so that only their own room is lost.
fn text(row: &Row<'_>, column: usize) -> rusqlite::Result<Option<String>> {
    let bytes = row.get_ref(column)?.as_bytes().ok();
    Ok(bytes.map(|bytes| match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => format!("{}\ndamaged\n", String::from_utf8_lossy(bytes)),
    }))
}

/// `at` is when they were played, in Unix seconds.
pub(crate) fn append(
    database: &Connection,
    key: i64,
    at: i64,
    lines: &str,
) -> rusqlite::Result<()> {
    let sql = "INSERT INTO journal (match_id, at, line) VALUES (?, ?, ?)";
    database.prepare_cached(sql)?.execute(params![key, at, lines]).map(drop)
}

/// Replaces the match and the JSON of a room that no process is running.
pub(crate) fn rewrite(
    database: &Connection,
    room: &Rows,
    game: &Match,
    json: &str,
) -> rusqlite::Result<()> {
    let save = save::write(game);
    let sql = "UPDATE rooms SET record = ?, room = ?, touched = ? WHERE match_id = ?";
    database.execute(sql, params![save.strip_suffix(save::END), json, room.touched, room.key])?;
    database.execute("DELETE FROM journal WHERE match_id = ?", [room.key]).map(drop)
}

/// Its lines are left for [`delete_orphan_lines`].
pub(crate) fn delete(database: &Connection, key: i64) -> rusqlite::Result<()> {
    database.prepare_cached("DELETE FROM rooms WHERE match_id = ?")?.execute([key]).map(drop)
}

pub(crate) fn delete_orphan_lines(database: &Connection) -> rusqlite::Result<()> {
    database.execute(DELETE_ORPHANS, [0, i64::MAX]).map(drop)
}

fn expired_before() -> i64 {
    Timestamp::now().as_second() - EXPIRY.as_secs() as i64
}

impl Database {
    /// The unfinished matches that no process is running, the latest first.
    pub fn unfinished<R: TryFrom<StoredRoom>>(&self) -> Result<Vec<R>, StoreError> {
        self.unfinished_where(false)
    }

    /// The same for the process that runs the network server, with that server's own matches.
    pub fn unfinished_for_host<R: TryFrom<StoredRoom>>(&self) -> Result<Vec<R>, StoreError> {
        self.unfinished_where(true)
    }

    fn unfinished_where<R: TryFrom<StoredRoom>>(
        &self,
        hosting: bool,
    ) -> Result<Vec<R>, StoreError> {
        let is_ours = |holder: &str| hosting && holder == SERVER;
        let mut kept =
            self.rooms(|holder| is_ours(holder) || Lease::has_ended(&self.folder, holder))?;
        kept.retain(|kept| !kept.game.is_over());
        kept.reverse();
        Ok(convert(kept, |notice| self.note(notice)))
    }

    /// The matches of the holders that are `wanted`, the latest last.
    pub(crate) fn rooms(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<StoredRoom>, StoreError> {
        // Before the snapshot, since another process may take them in and delete their files.
        let left = LeftMoves::read(&self.folder);
        let snapshot = self.connection.unchecked_transaction()?;
        let mut namer = Namer::of_seats(&snapshot);
        let mut kept = Vec::new();
        let found = rows(&snapshot, wanted)?;
        for mut rows in found.into_iter().filter(|it| it.touched >= expired_before()) {
            rows.record += &left.after(rows.key, &rows.record).unwrap_or_default();
            match rows.parse(&mut namer) {
                Some(room) => kept.push(room),
                None => self.note(Notice::Unreadable(None)),
            }
        }
        Ok(kept)
    }

    /// Commits the moves that killed processes have left in their files, and deletes those.
    pub(crate) fn take_in_left_moves(&mut self) -> Result<(), StoreError> {
        let mut left = LeftMoves::read(&self.folder);
        if left.files.is_empty() {
            return Ok(());
        }
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for room in rows(&transaction, |_| true)? {
            if let Some(lines) = left.after(room.key, &room.record) {
                append(&transaction, room.key, room.touched, &lines)?;
            }
        }
        transaction.commit()?;
        self.sync()?;
        moves::delete(&mut left.files);
        Ok(())
    }

    /// Deletes the matches that have expired, and the lines that belong to no match. On a full
    /// disk this can wait: the matches still come back, and their first write gives the warning.
    pub(crate) fn tidy(&self) {
        let expired = "DELETE FROM rooms WHERE touched < ?1
                       AND match_id NOT IN (SELECT match_id FROM journal WHERE at >= ?1)";
        let _ = (self.connection.execute(expired, [expired_before()]))
            .and_then(|_| delete_orphan_lines(&self.connection));
    }

    /// Looks at `count` lines after `after`, and deletes those that belong to no match. Returns
    /// where to go on, which is the start once it has reached the end. A little at a time keeps
    /// moves from waiting behind it.
    pub(crate) fn sweep(&self, after: i64, count: usize) -> Result<i64, StoreError> {
        let sql = "SELECT id FROM journal WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?";
        let last: Option<i64> = (self.connection)
            .query_row(sql, params![after, count as i64], |row| row.get(0))
            .optional()?;
        self.connection.execute(DELETE_ORPHANS, [after, last.unwrap_or(i64::MAX)])?;
        Ok(last.unwrap_or(0))
    }
}
