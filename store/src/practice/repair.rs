//! Putting right what was practised under a wrong name, and a test's score.

use hangmind_gradebook::practice::{Remedy, Repair};
use hangmind_protocol::PupilId;
use rusqlite::{Connection, OptionalExtension, params};

use super::Learner;
use crate::{Database, StoreError, pupils};

impl Database {
    /// Makes all of `repair`, or none of it.
    pub fn repair_practice(&mut self, repair: &Repair) -> Result<(), StoreError> {
        self.change(|database| make(database, repair))
    }
}

fn make(database: &Connection, repair: &Repair) -> Result<(), StoreError> {
    let called = |name| Learner::called(repair.class.as_ref(), name);
    let heir = |name| called(name).find_or_add(database)?.ok_or(StoreError::Outdated);
    let from = called(&repair.learner).find(database)?.ok_or(StoreError::Outdated)?;
    let sitting = |id: u64| {
        let sql = "SELECT sitting FROM sittings WHERE match_id = ? AND pupil = ?";
        let found = database.query_row(sql, [id.cast_signed(), from.0], |row| row.get(0));
        found.optional()?.ok_or(StoreError::Outdated)
    };
    match &repair.remedy {
        Remedy::Rename(name) if name.plain() == repair.learner.plain() => {
            let sql = "UPDATE pupils SET name = ?, first_name = ? WHERE pupil = ?";
            database.execute(sql, params![&**name, name.first(), from.0])?;
        }
        Remedy::Rename(name) => give(database, from, heir(name)?, None)?,
        Remedy::Move(id, name) => give(database, from, heir(name)?, Some(sitting(*id)?))?,
        Remedy::Rescore(id, right) => {
            let sql = "UPDATE sittings SET rescored = min(?, words) WHERE sitting = ?";
            database.execute(sql, [i64::from(*right), sitting(*id)?])?;
        }
        Remedy::Erase(id) => {
            let values = [from.0, sitting(*id)?];
            database.execute("DELETE FROM tries WHERE pupil = ? AND sitting = ?", values)?;
            database.execute("DELETE FROM sittings WHERE pupil = ? AND sitting = ?", values)?;
        }
    }
    Ok(pupils::delete_if_unused(database, from)?)
}

/// Gives one `sitting` of `from`, or with none all, to `heir`. Where both tried a word on one day,
/// the try of the earlier sitting is the day's first.
pub(crate) fn give(
    database: &Connection,
    from: PupilId,
    heir: PupilId,
    sitting: Option<i64>,
) -> rusqlite::Result<()> {
    const GIVEN: &str = "pupil = ?1 AND sitting = ifnull(?3, sitting)";
    const IS_LATER: &str = "EXISTS (SELECT 1 FROM tries AS other WHERE other.pupil = ?2
        AND other.word = tries.word AND other.day = tries.day AND other.sitting < tries.sitting)";
    for sql in [
        format!("DELETE FROM tries WHERE {GIVEN} AND {IS_LATER}"),
        format!("UPDATE OR REPLACE tries SET pupil = ?2 WHERE {GIVEN}"),
        format!("UPDATE sittings SET pupil = ?2 WHERE {GIVEN}"),
    ] {
        database.execute(&sql, params![from.0, heir.0, sitting])?;
    }
    Ok(())
}
