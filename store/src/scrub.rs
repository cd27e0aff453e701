//! The second half of forgetting: the files beside the database, and the old pages in it. It is
//! noted in the database, so that after a kill or on a full disk the next start does it.

use std::path::Path;
use std::time::{Duration, Instant};

use hangmind_gradebook::Traces;
use rusqlite::Connection;

use crate::database::BUSY;
use crate::lease::{Lease, REWRITING};
use crate::{DataFolder, Database, StoreError, database, migrate, settings};

/// Up to this size, the copy that a rewrite makes of the database is kept in memory.
const IN_MEMORY: i64 = 16 << 20;

/// The longest that a server waits for a forgetting to end.
const REWRITE_WAIT: Duration = Duration::from_secs(60);
/// How often it looks whether that has ended.
const REWRITE_LOOK: Duration = Duration::from_millis(50);

/// Returns once nobody is rewriting the database of `folder`, and calls `meanwhile` between looks.
/// A write that slipped in between two steps of a rewrite would have to copy its whole log.
pub(crate) fn wait_for_rewrite(folder: &Path, mut meanwhile: impl FnMut()) {
    let began = Instant::now();
    while Lease::is_held(folder, REWRITING) && began.elapsed() < REWRITE_WAIT {
        meanwhile();
        std::thread::sleep(REWRITE_LOOK);
    }
}

/// Notes that there is scrubbing to do, and that the other files may name `child`.
pub(crate) fn note(database: &Connection, child: &Traces) -> rusqlite::Result<()> {
    for name in child.names() {
        database.execute("INSERT INTO forgetting VALUES (?)", [name])?;
    }
    database.execute("UPDATE server SET needs_scrub = 1", []).map(drop)
}

impl Database {
    /// Finishes what a process that was killed, or had no space, left undone.
    pub(crate) fn finish_scrub(&mut self) {
        if self.needs_scrub().unwrap_or(false)
            && let Ok(rewriting) = Lease::take(&self.folder, REWRITING)
            && let Err(error) = self.scrub(&rewriting)
        {
            tracing::info!(%error, "old pages could not be erased yet");
        }
    }

    /// Does what has been [noted](note), if anything has. Each step can be done again.
    pub(crate) fn scrub(&mut self, _rewriting: &Lease) -> Result<(), StoreError> {
        if !self.needs_scrub()? {
            return Ok(());
        }
        // They are from before an upgrade, and hold every name that was known then.
        migrate::delete_copies(&self.folder)?;
        let scrubbed = self.scrub_files().and_then(|()| self.rewrite());
        // After a failure too, since the log then takes the space that was left.
        let emptied = self.empty_log();
        scrubbed.and(emptied)?;
        self.connection.execute("UPDATE server SET needs_scrub = 0", [])?;
        Ok(())
    }

    fn needs_scrub(&self) -> rusqlite::Result<bool> {
        self.connection.query_row("SELECT needs_scrub FROM server", [], |row| row.get(0))
    }

    /// The child may have played at this very machine.
    fn scrub_files(&mut self) -> Result<(), StoreError> {
        let folder = DataFolder::new(&self.folder);
        let mut query = self.connection.prepare("SELECT name FROM forgetting")?;
        let names: Vec<String> =
            query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        drop(query);
        let child = Traces::of_names(names.iter().map(String::as_str));
        folder.forget_seat_notes(&child)?;
        settings::forget(&folder, &child).map_err(|failed| failed.error)?;
        self.commit(|database| Ok(database.execute_batch("DELETE FROM forgetting")?))
    }

    /// Writes the database afresh. Deleting a row leaves the copies that moving it has made.
    fn rewrite(&self) -> Result<(), StoreError> {
        self.checkpoint();
        let place = if database::size(&self.connection)? <= IN_MEMORY { "MEMORY" } else { "FILE" };
        self.connection.pragma_update(None, "temp_store", place)?;
        Ok(self.connection.execute_batch("VACUUM")?)
    }

    /// SQLite waits for readers by itself, but not for another process's checkpoint.
    fn empty_log(&self) -> Result<(), StoreError> {
        let began = Instant::now();
        while self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
            if began.elapsed() >= BUSY {
                return Err(StoreError::Other("another program is reading it".into()));
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}
