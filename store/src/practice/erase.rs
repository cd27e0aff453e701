//! What forgetting does to practice.

use hangmind_gradebook::Traces;
use hangmind_protocol::PupilId;
use hangmind_rules::save;
use rusqlite::{Connection, params};

use crate::classes::{self, ClassId};
use crate::{StoreError, pupils};

pub(crate) fn delete(database: &Connection, pupil: PupilId) -> rusqlite::Result<()> {
    database.execute("DELETE FROM tries WHERE pupil = ?", [pupil.0])?;
    database.execute("DELETE FROM sittings WHERE pupil = ?", [pupil.0]).map(drop)
}

/// The keys of the sittings in no class that are those of `child`, or mention them.
pub(crate) fn unfiled_with(database: &Connection, child: &Traces) -> Result<Vec<i64>, StoreError> {
    let mut keys = Vec::from_iter(mentioning(database, child, None)?.into_iter().map(|it| it.0));
    let mut query = database.prepare("SELECT match_id FROM sittings WHERE pupil = ?")?;
    for pupil in unfiled_learners(database, child)? {
        for key in query.query_map([pupil.0], |row| row.get(0))? {
            keys.push(key?);
        }
    }
    Ok(keys)
}

/// Deletes the learners with no class who go by a name of `child`, and what others typed of it.
pub(crate) fn forget_unfiled(database: &Connection, child: &Traces) -> Result<(), StoreError> {
    for pupil in unfiled_learners(database, child)? {
        delete(database, pupil)?;
        pupils::delete(database, pupil)?;
    }
    forget_mentions(database, child, None)
}

/// Takes `child` out of what the learners of `class`, or of none, have typed.
pub(crate) fn forget_mentions(
    database: &Connection,
    child: &Traces,
    class: Option<ClassId>,
) -> Result<(), StoreError> {
    for (key, record) in mentioning(database, child, class)? {
        let game = save::read((record + save::END).as_bytes()).ok();
        let record = game.and_then(|game| game.without(child)).as_ref().map(save::write);
        let record = record.as_deref().and_then(|text| text.strip_suffix(save::END));
        let sql = "UPDATE sittings SET record = ? WHERE match_id = ?";
        database.execute(sql, params![record.unwrap_or_default(), key])?;
    }
    let theirs = "pupil IN (SELECT pupil FROM pupils WHERE class IS ?1)";
    let mut query =
        database.prepare(&format!("SELECT DISTINCT typed FROM tries WHERE {theirs}"))?;
    let typed: Vec<String> =
        query.query_map([class], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for typed in typed.iter().filter(|typed| child.is_in(typed)) {
        let sql = format!("UPDATE tries SET typed = '' WHERE {theirs} AND typed = ?2");
        database.execute(&sql, params![class, typed])?;
    }
    Ok(())
}

fn unfiled_learners(database: &Connection, child: &Traces) -> Result<Vec<PupilId>, StoreError> {
    let learners = classes::without_class(database)?.into_iter();
    Ok(learners.filter(|(_, name)| child.is_name(name)).map(|(id, _)| id).collect())
}

/// The key and the record of each sitting in `class`, or in none, that mentions `child`.
fn mentioning(
    database: &Connection,
    child: &Traces,
    class: Option<ClassId>,
) -> rusqlite::Result<Vec<(i64, String)>> {
    let sql = "SELECT match_id, record FROM sittings JOIN pupils USING (pupil) WHERE class IS ?";
    let mut found = Vec::new();
    for row in database.prepare(sql)?.query_map([class], |row| row.try_into())? {
        let (key, record): (i64, String) = row?;
        if save::mentions(&record, child) {
            found.push((key, record));
        }
    }
    Ok(found)
}
