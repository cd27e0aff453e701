//! Storing an answer.

use std::collections::BTreeSet;

use hangmind_gradebook::practice::{SittingSummary, Try, word_key};

use hangmind_words::{Entry, Word};
use rusqlite::{Connection, OptionalExtension, params};

use super::Learner;
use crate::marks;

/// What one answer adds to a sitting.
pub struct Practised {
    /// Whose it is.
    pub learner: Learner,
    /// With the sitting's first answer, all its words.
    pub opening: Option<Vec<Entry>>,
    /// What it adds to the record. The first brings the header, and none the last line.
    pub lines: String,

    /// The sitting as it now stands.
    pub summary: SittingSummary,
    /// The try, if it counts.
    pub tried: Option<(Entry, Try)>,
}

impl Practised {
    /// Writes nothing for a learner who has been forgotten since the room last read them.
    pub(crate) fn write(&self, database: &Connection) -> rusqlite::Result<()> {
        if let Some(words) = &self.opening {
            self.add_sitting(words, database)?;
        }
        let SittingSummary { id, day, tried, right, .. } = self.summary;
        let sql = "UPDATE sittings SET day = ?, tried = ?, correct = ?, record = record || ?
            WHERE match_id = ? RETURNING sitting, pupil";
        let values = params![day.0, tried, right, self.lines, id.cast_signed()];
        let mut update = database.prepare_cached(sql)?;
        let stored: Option<(i64, i64)> =
            update.query_row(values, |row| row.try_into()).optional()?;
        let Some(((sitting, pupil), (entry, tried))) = stored.zip(self.tried.as_ref()) else {
            return Ok(());
        };
        // Another window may have had the day's first try.
        let sql = "INSERT OR IGNORE INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        database.prepare_cached(sql)?.execute(params![
            pupil,
            word_key(entry),
            tried.day.0,
            sitting,
            entry.word.spelling(),
            entry.clue,
            marks::grade_number(tried.grade),
            &*tried.typed,
            Vec::from_iter(entry.others.iter().map(Word::spelling)).join("\n")
        ])?;
        Ok(())
    }

    fn add_sitting(&self, asked: &[Entry], database: &Connection) -> rusqlite::Result<()> {
        let Some(pupil) = self.learner.find_or_add(database)? else { return Ok(()) };
        let SittingSummary { id, day, is_test, ref list, words, .. } = self.summary;
        let asked = Vec::from_iter(BTreeSet::from_iter(asked.iter().map(word_key))).join("\n");
        let sql =
            "INSERT OR IGNORE INTO sittings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, 0, NULL, '')";
        let values = params![id.cast_signed(), pupil.0, day.0, is_test, &**list, asked, words];
        database.prepare_cached(sql)?.execute(values).map(drop)
    }
}
