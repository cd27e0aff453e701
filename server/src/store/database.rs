//! Opening the database without ever harming it, and bringing its schema up to date.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hangmind_protocol::ServerId;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_LOG;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::StoreError;

const FILE: &str = "hangmind.db";
/// "HGMD", in the file's header.
const APPLICATION: i32 = 0x4847_4d44;
/// Migration `n` takes `user_version` from `n` to `n + 1`. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
/// How long another process may hold the database before a write fails.
const BUSY: Duration = Duration::from_secs(3);

/// The database of one data folder.
pub struct Database {
    pub(super) connection: Connection,
    pub(super) folder: PathBuf,
}

impl Database {
    /// Opens it, creating it if need be. A file that is damaged, newer or not ours is refused
    /// before anything is written to it.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        create_private_folder(folder)?;
        let mut connection = Connection::open(folder.join(FILE))?;
        connection.busy_timeout(BUSY)?;
        // Even closing writes to the file, if a killed process left a log beside it.
        connection.set_db_config(LEAVE_LOG, true)?;
        let version = version(&connection)?;
        let verdict: String =
            connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged);
        }
        connection.set_db_config(LEAVE_LOG, false)?;
        #[cfg(unix)]
        if version == 0 {
            // The folder may be older, and open to others. Some file systems have no modes.
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            let _ = std::fs::set_permissions(folder.join(FILE), private);
        }
        use_write_ahead_log(&connection)?;
        if version < MIGRATIONS.len() {
            migrate(&mut connection)?;
        }
        Ok(Self { connection, folder: folder.into() })
    }

    /// Opens it only if it exists, so that looking at the scores creates nothing.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        folder.join(FILE).exists().then(|| Self::open(folder)).transpose()
    }

    pub(super) fn server_id(&self) -> Result<ServerId, StoreError> {
        let id: i64 = self.connection.query_row("SELECT id FROM server", [], |row| row.get(0))?;
        Ok(ServerId(id.cast_unsigned()))
    }
}

/// The folder holds the secrets of running matches.
fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn version(connection: &Connection) -> Result<usize, StoreError> {
    // One statement, so that another process cannot create the schema between two of its parts.
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let read = |row: &rusqlite::Row<'_>| <(i32, i64, i64)>::try_from(row);
    match connection.query_row(sql, [], read)? {
        (0, 0, 0) => Ok(0),
        (APPLICATION, version, _) if version > MIGRATIONS.len() as i64 => Err(StoreError::Newer),
        (APPLICATION, version @ 1.., _) => Ok(version as usize),
        _ => Err(StoreError::Damaged),
    }
}

/// With this log and `synchronous = NORMAL`, a commit survives a killed process. A power cut can
/// lose the last commits, but never damages the file.
fn use_write_ahead_log(connection: &Connection) -> Result<(), StoreError> {
    let started = std::time::Instant::now();
    // SQLite does not wait by itself when two processes make this change at once.
    while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || started.elapsed() > BUSY {
            return Err(error.into());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(connection.pragma_update(None, "synchronous", "NORMAL")?)
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}
