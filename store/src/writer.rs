//! Commits and syncs a server's changes, and keeps them while the disk does not take them.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::database::BUSY;

use crate::moves::{self, MoveFile};
use crate::{Change, Learner, Notice, Recalled, Store, StoreError, scrub};

/// How long after a failed write the next is tried.
pub(crate) const RETRY: Duration = Duration::from_secs(1);
/// How long the rooms wait for another program's lock. After that they play on, and the writes
/// that are tried again wait for nothing.
const LOCK_WAIT: Duration = Duration::from_millis(500);

/// How long a change may stay where a power cut would take it.
const SYNC_WITHIN: Duration = Duration::from_secs(1);
/// Changes that may wait for the disk to work again. Past that, storing stops until a restart,
/// since a match with a gap in it could not be read.
const BACKLOG: usize = 200_000;
/// After this many changes, four times as many rows are swept.
pub(crate) const SWEEP_EVERY: usize = 2048;

pub(crate) struct Writer {
    store: Store,
    moves: Arc<Mutex<MoveFile>>,
    /// What the database has yet to take, in order.
    changes: Vec<Change>,
    /// The files that hold the moves among them.
    files: Vec<PathBuf>,
    health: Health,
    /// Whether something that was played has been thrown away.
    dropped_play: bool,
    /// When the oldest change that is not on the disk was made.
    unsynced: Option<Instant>,
    unswept: usize,
    swept_to: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Good,
    RetryAt(Instant),
    GivenUp,
}

impl Writer {
    pub(crate) fn new(store: Store, moves: Arc<Mutex<MoveFile>>) -> Self {
        let health = match store.database {
            Some(_) => Health::Good,
            None if store.is_usable() => Health::RetryAt(Instant::now()),
            None => Health::GivenUp,
        };
        let writer = Self {
            store,
            moves,
            changes: Vec::new(),
            files: Vec::new(),
            health,
            dropped_play: false,
            unsynced: None,
            unswept: 0,
            swept_to: 0,
        };
        writer.direct_moves();
        writer
    }

    /// When there is work to do even if no room asks for any.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let retry = match self.health {
            Health::RetryAt(time) => Some(time),
            Health::Good | Health::GivenUp => None,
        };
        retry.into_iter().chain(self.sync_time()).min()
    }

    fn sync_time(&self) -> Option<Instant> {
        self.unsynced.map(|since| since + SYNC_WITHIN)
    }

    pub(crate) fn note_unsynced(&mut self, now: Instant) {
        self.unsynced.get_or_insert(now);
    }

    pub(crate) fn recall(&self, learner: Learner) -> Recalled {
        self.store.recall(learner)
    }

    /// Commits the file's moves and then `changes`. That is each room's own order, since a room
    /// plays no further until its changes are written.
    pub(crate) fn write(&mut self, changes: Vec<Change>, now: Instant, is_last: bool) {
        let appended = self.moves.lock().take();
        self.changes.extend(appended.changes().chain(changes));
        self.files.extend(appended.files);

        let is_due = match self.health {
            Health::Good => !self.changes.is_empty(),
            Health::RetryAt(time) => time <= now || is_last,
            Health::GivenUp => false,
        };
        let has_ending = is_due && self.changes.iter().any(|it| matches!(it, Change::Finish(_)));
        if is_due {
            self.try_commit(now, is_last);
        }
        if self.health == Health::GivenUp {
            self.dropped_play = self.lacks_play();
            self.changes = Vec::new();
        }
        let has_ended_match = has_ending && self.health == Health::Good;
        if has_ended_match || self.sync_time().is_some_and(|time| time <= now || is_last) {
            self.sync(has_ended_match);
        }
        if is_last && self.lacks_play() {
            (self.store.notify)(Notice::Lost);
        }
    }

    fn lacks_play(&self) -> bool {
        self.dropped_play || self.changes.iter().any(Change::is_play)
    }

    fn try_commit(&mut self, now: Instant, is_last: bool) {
        let was_well = self.health == Health::Good;
        let mut outcome = self.commit(Duration::ZERO);
        // That is how a lock shows.
        if matches!(outcome, Err(StoreError::Other(_))) && (was_well || is_last) {
            self.sync(false);
            scrub::wait_for_rewrite(self.store.folder.path(), || self.sync_files());
            outcome = self.commit(if is_last { BUSY } else { LOCK_WAIT });
        }
        let folder = self.store.folder.path();
        let (health, notice) = match outcome {
            Ok(()) => {
                self.unsynced.get_or_insert(now);
                (Health::Good, (!was_well).then_some(Notice::CaughtUp))
            }
            Err(error @ (StoreError::Damaged | StoreError::Newer | StoreError::InUse)) => {
                (Health::GivenUp, Some(Notice::Stopped(error)))
            }
            Err(error) if self.changes.len() > BACKLOG => {
                (Health::GivenUp, Some(Notice::Stopped(error.diagnosed(folder))))
            }
            Err(error) => {
                let notice = was_well.then(|| Notice::Delayed(error.diagnosed(folder)));
                (Health::RetryAt(now + RETRY), notice)
            }
        };
        self.health = health;
        if let Some(notice) = notice {
            self.direct_moves();
            (self.store.notify)(notice);
        }
    }

    /// Moves go to a file only while the database keeps up, so that files do not pile up.
    fn direct_moves(&self) {
        let database = self.store.database.as_ref().filter(|_| self.health == Health::Good);
        let lease = database.and_then(|database| database.writing.as_ref());
        self.moves.lock().use_lease(self.store.folder.path(), lease);
    }

    /// While a pupil is being forgotten, they are all that holds the moves.
    fn sync_files(&self) {
        let newest = self.moves.lock().files().to_vec();
        for file in self.files.iter().chain(&newest) {
            let _ = File::options().write(true).open(file).and_then(|file| file.sync_data());
        }
    }

    /// Waits at most `patience` for another program's lock.
    fn commit(&mut self, patience: Duration) -> Result<(), StoreError> {
        if self.store.database.is_none() {
            self.store.connect(Duration::ZERO)?;
        }
        let Store { database: Some(database), holder, .. } = &mut self.store else { return Ok(()) };
        database.wait_for_locks(patience);
        match database.write(holder, &self.changes) {
            // The log has no room to grow, but it can start again in the room that it has.
            Err(StoreError::DiskFull) => {
                database.checkpoint();
                database.write(holder, &self.changes)?;
            }
            written => written?,
        }
        // After a wait, the files may hold more play than a power cut may take.
        if !patience.is_zero() {
            let _ = database.sync();
        }
        moves::delete(&mut self.files);
        self.unswept += self.changes.len();
        self.changes.clear();
        if self.unswept >= SWEEP_EVERY {
            self.swept_to = database.sweep(self.swept_to, 4 * self.unswept).unwrap_or(0);
            self.unswept = 0;
        }
        Ok(())
    }

    fn sync(&mut self, has_ended_match: bool) {
        self.unsynced = None;
        let Some(database) = &self.store.database else { return };
        if let Err(error) = database.sync() {
            tracing::warn!(%error, "the store could not be synced");
        }
        if has_ended_match {
            // So that the database holds the match by itself, if someone copies only that file.
            database.checkpoint();
        }
    }
}
