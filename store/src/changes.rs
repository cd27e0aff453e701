//! What rooms hand over to be stored, and writing it.

use hangmind_gradebook::Lesson;
use hangmind_protocol::{FullName, LessonId, Name, Pupil, RoomCode, SeatId, WordSource};
use jiff::Timestamp;
use rusqlite::{Connection, TransactionBehavior, params};

use crate::room_names::{self, Person};
use crate::{Database, Finished, Practised, StoreError, classes, lessons, marks, pupils, rooms};

/// Something that a room wants stored. `key` is its match.
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Change {
    /// A match as it stands, without the last line of its record.
    Begin { key: i64, code: RoomCode, record: String, words: Option<Box<WordSource>> },
    /// All else that its room needs after a restart. The names of `people` are not stored.
    Room { key: i64, json: String, people: Vec<(Name, Person)> },
    /// More of its record, which had `number` entries before.
    Entry { key: i64, number: usize, line: String },
    /// The match is over, and goes into the history.
    Finish(Box<Finished>),
    /// No room holds the match any more.
    Forget(i64),
    /// A lesson's marks, from the round `first` on.
    Marks { class: Name, lesson: Box<Lesson>, first: u8 },
    /// A seat of a lesson is no longer its pupil's. The next [`Change::Marks`] says whose it is.
    Vacate { lesson: LessonId, seat: SeatId, was_wrong_name: bool },
    /// The teacher has corrected a pupil's name.
    Rename { class: Name, pupil: Box<Pupil>, to: FullName },
    /// A learner has answered.
    Practice(Box<Practised>),
}

impl Change {
    /// Whether it holds something that was played, and is not only about a room.
    pub(crate) fn is_play(&self) -> bool {
        !matches!(self, Self::Room { .. } | Self::Forget(_))
    }
}

impl Database {
    /// Writes all of `changes`, or none.
    pub(crate) fn write(&mut self, holder: &str, changes: &[Change]) -> Result<(), StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        write(&transaction, holder, changes)?;
        Ok(transaction.commit()?)
    }
}

fn write(database: &Connection, holder: &str, changes: &[Change]) -> rusqlite::Result<()> {
    let now = Timestamp::now().as_second();

    for change in changes {
        match change {
            Change::Entry { key, line, .. } => rooms::append(database, *key, now, line)?,
            Change::Begin { key, code, record, words } => {
                let words = words.as_ref().and_then(|words| serde_json::to_string(words).ok());
                let values = params![key, holder, code.to_string(), record, words, now];
                let sql = "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, NULL, ?)";
                database.prepare_cached(sql)?.execute(values)?;
            }
            Change::Room { key, json, people } => {
                let nameless = if people.is_empty() {
                    None
                } else {
                    room_names::take_out(database, json, people)?
                };
                // Starting the server writes each room again, and must not keep it from expiring.
                let sql = "UPDATE rooms SET room = ?2, touched = ?3 WHERE match_id = ?1 AND room IS NOT ?2";
                let values = params![key, nameless.as_ref().unwrap_or(json), now];
                database.prepare_cached(sql)?.execute(values)?;
            }
            Change::Practice(practised) => practised.write(database)?,
            Change::Forget(key) => rooms::delete(database, *key)?,
            Change::Finish(finished) => {
                finished.insert(database)?;
            }
            Change::Marks { class, lesson, first } => {
                marks::write(database, class, lesson, *first)?
            }
            Change::Vacate { lesson, seat, was_wrong_name } => {
                if let Some(pupil) = lessons::vacate(database, *lesson, *seat)?
                    && *was_wrong_name
                {
                    pupils::delete_if_unused(database, pupil)?;
                }
            }
            Change::Rename { class, pupil, to } => {
                if let Some(class) = classes::find(database, class)?
                    && let Some(pupil) = pupils::find(database, class, pupil.id, &pupil.name)?
                {
                    pupils::rename(database, class, pupil, to)?;
                }
            }
        }
    }
    Ok(())
}
