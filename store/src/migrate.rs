//! The schema, and the steps that bring an earlier release's database up to it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::backup::Backup;
use rusqlite::{Connection, TransactionBehavior};

use crate::folder::DATABASE;
use crate::lease::Lease;
use crate::{StoreError, older};

/// "HGMD", in the file's header.
const APPLICATION: i32 = 0x4847_4d44;
type Step = fn(&Connection) -> Result<(), StoreError>;
/// Step `n` takes the version from `n` to `n + 1`.
const STEPS: [Step; 3] = [
    |database| Ok(database.execute_batch(include_str!("schema-1.sql"))?),
    |database| Ok(database.execute_batch(include_str!("schema-2.sql"))?),
    |database| {
        database.execute_batch(include_str!("schema-3.sql"))?;
        older::rewrite(database)
    },
];
pub(crate) const VERSION: usize = STEPS.len();
/// How a copy's name begins while it is being written.
const UNFINISHED: &str = "hangmind-copy-";

/// 0 for a database that is still empty.
pub(crate) fn version(connection: &Connection) -> Result<usize, StoreError> {
    // One statement, so that another process cannot create the schema between two of its parts.
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let read = |row: &rusqlite::Row<'_>| <(i32, i64, i64)>::try_from(row);
    match connection.query_row(sql, [], read)? {
        (0, 0, 0) => Ok(0),
        (APPLICATION, version, _) if version > VERSION as i64 => Err(StoreError::Newer),
        (APPLICATION, version @ 1.., _) => Ok(version as usize),
        _ => Err(StoreError::Damaged),
    }
}

/// Brings the database of `folder` up to date. If it held anything, returns the copy that was made
/// of it first.
pub(crate) fn on_disk(
    connection: &mut Connection,
    folder: &Path,
    own_lease: Option<&str>,
) -> Result<Option<PathBuf>, StoreError> {
    // From here on nobody else writes, so the copy is of exactly what is upgraded.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = version(&transaction)?;
    let mut copy = None;
    if (1..VERSION).contains(&version) {
        // An earlier release that is still running would go on writing in its own way.
        if Lease::is_any_held(folder, own_lease) {
            return Err(StoreError::InUse);
        }
        copy = Some(make_copy(folder, version)?);
    }
    upgrade(&transaction, version)?;
    transaction.commit()?;
    Ok(copy)
}

/// An up-to-date copy of a database that cannot be written.
pub(crate) fn in_memory(old: &Connection) -> Result<Connection, StoreError> {
    let mut connection = Connection::open_in_memory()?;
    copy_pages(old, &mut connection)?;
    upgrade(&connection, version(&connection)?)?;
    // A change to it would seem to be stored.
    connection.pragma_update(None, "query_only", true)?;
    Ok(connection)
}

/// Deletes the copies that [`on_disk`] has made, whole or not.
pub(crate) fn delete_copies(folder: &Path) -> io::Result<()> {
    let copies = Vec::from_iter((1..VERSION).map(copy_name));
    for file in fs::read_dir(folder)? {
        let name = file?.file_name();
        let name = name.to_string_lossy();
        // A release that was tried on a copy leaves its log beside it.
        if name.starts_with(UNFINISHED) || copies.iter().any(|copy| name.starts_with(copy)) {
            fs::remove_file(folder.join(&*name))?;
        }
    }
    Ok(())
}

fn upgrade(connection: &Connection, from: usize) -> Result<(), StoreError> {
    for step in &STEPS[from..] {
        step(connection)?;
    }
    connection.pragma_update(None, "application_id", APPLICATION)?;
    Ok(connection.pragma_update(None, "user_version", VERSION as i64)?)
}

fn copy_name(version: usize) -> String {
    format!("hangmind-v{version}.db")
}

fn make_copy(folder: &Path, version: usize) -> Result<PathBuf, StoreError> {
    let unfinished = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
    let unfinished = unfinished.into_temp_path();
    let mut copy = Connection::open(&unfinished)?;
    copy_pages(&Connection::open(folder.join(DATABASE))?, &mut copy)?;
    copy.close().map_err(|(_, error)| error)?;
    let path = folder.join(copy_name(version));
    unfinished.persist(&path).map_err(|failed| failed.error)?;
    Ok(path)
}

fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    Backup::new(from, to)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)
}
