//! Opening the database without ever harming it.

use std::cell::RefCell;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hangmind_protocol::ServerId;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_LOG;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::drive::Drive;
use crate::folder::{DATABASE, LOG};
use crate::lease::{self, Lease, WRITER};
use crate::{DataFolder, Notice, StoreError, migrate, trouble};

/// Older versions can damage a database when two processes use its log.
const SOUND_LOG: i32 = 3_051_003;
/// How long another process may hold the database before opening it fails.
pub(crate) const BUSY: Duration = Duration::from_secs(3);

/// Checking every page of a larger database would take longer than most commands do.
const ALWAYS_CHECKED: i64 = 4 << 20;

/// Who opens the database.
#[derive(Clone, Copy)]
pub(crate) enum Opener<'a> {
    /// Something short, which finds damage in a large database only where it reads.
    Command,
    /// A server, with the lease that it holds already.
    Server(Option<&'a str>),
}

/// The database of one data folder.
pub struct Database {
    /// Dropped before the connection, whose closing deletes the log.
    pub(crate) writing: Option<Lease>,
    pub(crate) connection: Connection,
    pub(crate) folder: PathBuf,
    /// Whether commits go to the write-ahead log, and are not on the disk until it is synced.
    logged: bool,
    notices: RefCell<Vec<Notice>>,
}

impl Database {
    /// Opens it, creating it if need be. A file that is damaged, newer or not ours is refused
    /// before anything is written to it.
    pub fn open(folder: &DataFolder) -> Result<Self, StoreError> {
        Self::open_on(folder, Drive::of(folder.path()), BUSY, Opener::Command)
    }

    /// Opens it only if it exists, so that looking at the scores creates nothing. In a folder that
    /// is full or read-only, or that an earlier release is using, it is opened for reading.
    pub fn open_existing(folder: &DataFolder) -> Result<Option<Self>, StoreError> {
        if !folder.path().join(DATABASE).exists() {
            return Ok(None);
        }
        match Self::open(folder) {
            Err(StoreError::DiskFull | StoreError::ReadOnly | StoreError::InUse) => {
                Self::open_to_read(folder.path())
            }
            opened => opened.map(Some),
        }
    }

    /// Opens it only if it exists, and changes nothing in the folder.
    pub fn open_unchanged(folder: &DataFolder) -> Result<Option<Self>, StoreError> {
        Self::open_to_read(folder.path())
    }

    /// Whether a match could be stored now. Opening succeeds on a disk that has filled up since
    /// another connection made the log, and on a file that can only be read.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        trouble::probe(&self.folder)?;
        let written = self.connection.execute("UPDATE server SET id = id", []);
        written.map(drop).map_err(|error| StoreError::from(error).diagnosed(&self.folder))
    }

    /// What opening and reading it have come across since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
    }

    pub(crate) fn note(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }

    /// Notes a damaged match, unless one has been named already: it is likely the same.
    pub(crate) fn note_damage_once(&self) {
        let is_noted = self.notices.borrow().iter().any(|it| matches!(it, Notice::Unreadable(_)));
        if !is_noted {
            self.note(Notice::Unreadable(None));
        }
    }

    pub(crate) fn open_on(
        folder: &DataFolder,
        drive: Drive,
        patience: Duration,
        opener: Opener<'_>,
    ) -> Result<Self, StoreError> {
        if drive == Drive::NetworkWithoutLocks {
            return Err(StoreError::ReadOnly);
        }
        folder.create()?;
        let folder = folder.path();
        let lacks_log = folder.join(DATABASE).exists() && !folder.join(LOG).exists();
        let mut database = Self::connect(folder, drive, patience, opener)
            .map_err(|error| error.diagnosed(folder))?;
        if Lease::clear_killed(folder, WRITER) && lacks_log {
            database.note(Notice::LogLost);
        }
        // A server would go on after a gap without them. A command can read them where they are.
        let taken_in = database.take_in_left_moves();
        if let Opener::Server(_) = opener {
            taken_in.map_err(|error| error.diagnosed(folder))?;
        }
        database.finish_scrub();
        Ok(database)
    }

    /// Writes nothing, not even the files that SQLite keeps beside a database that it reads.
    /// `None` if there is no database yet.
    pub(crate) fn open_to_read(folder: &Path) -> Result<Option<Self>, StoreError> {
        let path = std::path::absolute(folder.join(DATABASE))?;
        if !path.exists() {
            return Ok(None);
        }
        let bytes = path.as_os_str().as_encoded_bytes();
        let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
        // A connection that takes no lock, and believes that it is alone, indexes the log in memory.
        let manner = if !folder.join(LOG).exists() {
            "immutable=1"
        } else if cfg!(windows) {
            "vfs=win32-none"
        } else {
            "vfs=unix-none"
        };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(format!("file:{escaped}?{manner}"), flags)?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        let connection = match checked_version(&connection, Opener::Command)? {
            0 => return Ok(None),
            migrate::VERSION => connection,
            _ => migrate::in_memory(&connection)?,
        };
        Ok(Some(Self::new(connection, folder, false)))
    }

    fn connect(
        folder: &Path,
        drive: Drive,
        patience: Duration,
        opener: Opener<'_>,
    ) -> Result<Self, StoreError> {
        let mut connection = Connection::open(folder.join(DATABASE))?;
        connection.busy_timeout(patience)?;
        let version = checked_version(&connection, opener)?;
        connection.set_db_config(LEAVE_LOG, false)?;
        #[cfg(unix)]
        if version == 0 {
            // The folder may be older, and open to others. Some file systems have no modes.
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            let _ = std::fs::set_permissions(folder.join(DATABASE), private);
        }
        let logged = choose_journal(&connection, drive, patience)?;
        let mut copy = None;
        if version < migrate::VERSION {
            let own_lease = match opener {
                Opener::Command => None,
                Opener::Server(lease) => lease,
            };
            copy = migrate::on_disk(&mut connection, folder, own_lease)?;
        }
        let database = Self::new(connection, folder, logged);
        if let Some(copy) = copy {
            database.note(Notice::Upgraded(copy));
        }
        Ok(database)
    }

    fn new(connection: Connection, folder: &Path, logged: bool) -> Self {
        Self {
            writing: None,
            connection,
            folder: folder.into(),
            logged,
            notices: RefCell::default(),
        }
    }

    /// Leaves a mark that outlasts a killed process, by which a missing log is noticed.
    pub(crate) fn begin_writing(&mut self) {
        if self.logged {
            self.writing = Lease::take(&self.folder, &lease::unique(WRITER)).ok();
        }
        // A server mostly adds rows, and seldom reads one again.
        let _ = self.connection.pragma_update(None, "cache_size", -256);
        self.wait_for_locks(Duration::ZERO);
        self.tidy();
    }

    pub(crate) fn wait_for_locks(&self, patience: Duration) {
        let _ = self.connection.busy_timeout(patience);
    }

    /// Puts every commit so far on the disk, where a power cut cannot take it. A checkpoint would
    /// not do: it syncs nothing while another program reads. SQLite keeps no lock on the log, so
    /// closing this handle releases none.
    pub(crate) fn sync(&self) -> Result<(), StoreError> {
        if self.logged {
            File::options().read(true).write(true).open(self.folder.join(LOG))?.sync_all()?;
        }
        Ok(())
    }

    /// Copies the log into the database, as far as readers allow, and lets its space be used again.
    pub(crate) fn checkpoint(&self) {
        let _ = self.connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()));
    }

    pub(crate) fn set_server_id(&self, id: ServerId) -> Result<(), StoreError> {
        self.connection.execute("UPDATE server SET id = ?", [id.0.cast_signed()])?;
        Ok(())
    }

    pub(crate) fn server_id(&self) -> Result<ServerId, StoreError> {
        let id: i64 = self.connection.query_row("SELECT id FROM server", [], |row| row.get(0))?;
        Ok(ServerId(id.cast_unsigned()))
    }
}

/// The last process to close the database takes in what killed ones left in the log.
impl Drop for Database {
    fn drop(&mut self) {
        if self.logged {
            Lease::clear_killed(&self.folder, WRITER);
        }
    }
}

/// In bytes.
pub(crate) fn size(connection: &Connection) -> rusqlite::Result<i64> {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    connection.query_row(sql, [], |row| row.get(0))
}

fn checked_version(connection: &Connection, opener: Opener<'_>) -> Result<usize, StoreError> {
    // Even closing writes to the file, if a killed process left a log beside it.
    connection.set_db_config(LEAVE_LOG, true)?;
    let version = migrate::version(connection)?;
    let is_brief = matches!(opener, Opener::Command) && version == migrate::VERSION;
    if is_brief && size(connection)? > ALWAYS_CHECKED {
        return Ok(version);
    }
    let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    if verdict == "ok" { Ok(version) } else { Err(StoreError::Damaged) }
}

/// Uses the write-ahead log where that is safe, and says whether it does. A commit to the log
/// survives a killed process without waiting for the disk. Any other commit waits.
fn choose_journal(
    connection: &Connection,
    drive: Drive,
    patience: Duration,
) -> Result<bool, StoreError> {
    let safe = drive == Drive::Local && rusqlite::version_number() >= SOUND_LOG;
    let wanted = if safe { "wal" } else { "delete" };
    let started = std::time::Instant::now();
    let mode: String = loop {
        match connection.pragma_update_and_check(None, "journal_mode", wanted, |row| row.get(0)) {
            // SQLite does not wait by itself when two processes make this change at once.
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && started.elapsed() < patience =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            answer => break answer?,
        }
    };
    // SQLite answers with the old mode when it cannot give the new one.
    let logged = mode == "wal";
    if logged && !safe {
        return Err(StoreError::Other("it cannot leave its write-ahead log".into()));
    }
    connection.pragma_update(None, "synchronous", if logged { "NORMAL" } else { "EXTRA" })?;
    // Without these, a sync on macOS stops at the drive's own cache.
    connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    connection.pragma_update(None, "fullfsync", !logged)?;
    Ok(logged)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pragma<T: rusqlite::types::FromSql>(database: &Database, name: &str) -> T {
        database.connection.pragma_query_value(None, name, |row| row.get(0)).expect("a value")
    }

    #[test]
    #[cfg(feature = "bundled-sqlite")]
    fn a_local_drive_has_a_sound_log_and_full_syncs() {
        let folder = tempfile::tempdir().expect("a folder");
        let database =
            Database::open_on(&DataFolder::new(folder.path()), Drive::Local, BUSY, Opener::Command)
                .expect("a database");
        assert!(rusqlite::version_number() >= SOUND_LOG);
        assert_eq!(pragma::<String>(&database, "journal_mode"), "wal");
        assert!(pragma::<bool>(&database, "checkpoint_fullfsync"));
    }

    #[test]
    fn a_network_drive_has_no_log_and_one_without_locks_is_only_read() {
        let folder = tempfile::tempdir().expect("a folder");
        let open = |drive| {
            Database::open_on(
                &DataFolder::new(folder.path()),
                drive,
                Duration::ZERO,
                Opener::Command,
            )
        };
        let id = open(Drive::Local).and_then(|database| database.server_id()).expect("an id");

        let before = std::fs::read(folder.path().join(DATABASE)).expect("a file");
        assert!(matches!(open(Drive::NetworkWithoutLocks), Err(StoreError::ReadOnly)));
        let read = Database::open_to_read(folder.path()).expect("no error").expect("a database");
        assert_eq!(read.server_id().ok(), Some(id));
        assert!(std::fs::read(folder.path().join(DATABASE)).is_ok_and(|after| after == before));

        let shared = open(Drive::Network).expect("a database");
        assert_eq!(pragma::<String>(&shared, "journal_mode"), "delete");
        assert_eq!((pragma::<u8>(&shared, "synchronous"), shared.server_id().ok()), (3, Some(id)));
        assert!(!folder.path().join(LOG).exists());
    }
}
