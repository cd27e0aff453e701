//! Commits the changes of all rooms in batches, on a thread that does no networking.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use crate::database::BUSY;
use crate::lease::{Lease, REWRITING};
use crate::{Change, Learner, Notice, Recalled, Store, StoreError};

/// Rooms that may wait for a commit. Each has at most one job here.
const QUEUE: usize = 4096;
/// Commits are at least this far apart. A busy server then pays for one commit in many moves, and
/// a quiet one waits for nothing.
const SPACING: Duration = Duration::from_millis(2);
/// How long after a failed write the next is tried.
const RETRY: Duration = Duration::from_secs(1);
/// How long the rooms wait for another program's lock. After that they play on, and the writes
/// that are tried again wait for nothing.
const LOCK_WAIT: Duration = Duration::from_millis(500);
/// How often a write is tried while a pupil is being forgotten. The rooms play on meanwhile.
const REWRITE_RETRY: Duration = Duration::from_millis(50);
/// How long a server that stops waits for that to end.
const REWRITE_WAIT: Duration = Duration::from_secs(60);
/// How long a commit may stay where a power cut would take it.
const SYNC_WITHIN: Duration = Duration::from_secs(1);
/// A finished match is synced before it is shown. Those that end this close together share a sync.
const SYNC_SPACING: Duration = Duration::from_millis(100);
/// Changes that may wait for the disk to work again. Past that, storing stops until a restart,
/// since a match with a gap in it could not be read.
const BACKLOG: usize = 200_000;
/// After this many changes, four times as many lines are swept.
const SWEEP_EVERY: usize = 2048;

enum Job {
    Commit(Vec<Change>, oneshot::Sender<()>),
    Recall(Learner, oneshot::Sender<Recalled>),
    Close(oneshot::Sender<()>),
}

/// Writes what rooms hand it to a [`Store`].
pub struct Journal(mpsc::Sender<Job>);

impl Journal {
    /// Starts its task on the current tokio runtime.
    pub fn start(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run(Box::new(Writer::new(store)), queue));
        Self(jobs)
    }

    /// Returns once `changes` are committed, or have failed to be: the game goes on either way.
    pub async fn commit(&self, changes: Vec<Change>) {
        self.ask(|done| Job::Commit(changes, done)).await;
    }

    /// What is stored of `learner`, once all that was handed over before has been written.
    pub async fn recall(&self, learner: Learner) -> Recalled {
        let (answer, wait) = oneshot::channel();
        let _ = self.0.send(Job::Recall(learner.clone(), answer)).await;
        wait.await.unwrap_or_else(|_| Recalled::nothing(learner))
    }

    /// Returns once the database is closed and the data folder is free.
    pub async fn close(&self) {
        self.ask(Job::Close).await;
    }

    async fn ask(&self, job: impl FnOnce(oneshot::Sender<()>) -> Job) {
        let (done, wait) = oneshot::channel();
        if self.0.send(job(done)).await.is_ok() {
            let _ = wait.await;
        }
    }
}

async fn run(mut writer: Box<Writer>, mut queue: mpsc::Receiver<Job>) {
    // Dropping a sender wakes its room.
    let mut until_committed = Vec::new();
    let mut until_synced = Vec::new();
    let mut next_commit = Instant::now();
    let mut timer = pin!(sleep_until(next_commit));
    let mut closing = false;
    while !closing {
        let due = writer.deadline();
        if let Some(due) = due.filter(|&due| due != timer.deadline()) {
            timer.as_mut().reset(due);
        }
        let first = tokio::select! {
            biased;
            job = queue.recv() => match job {
                Some(job) => Some(job),
                None => return,
            },
            () = &mut timer, if due.is_some() => None,
        };
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
        let mut recalls = Vec::new();
        for job in first.into_iter().chain(std::iter::from_fn(|| queue.try_recv().ok())) {
            match job {
                Job::Commit(changes, done) => {
                    let ends = changes.iter().any(|change| matches!(change, Change::Finish(_)));
                    writer.finished |= ends;
                    writer.changes.extend(changes);
                    if ends {
                        until_synced.push(done);
                    } else {
                        until_committed.push(done);
                    }
                }
                Job::Recall(learner, answer) => recalls.push((learner, answer)),
                Job::Close(done) => {
                    closing = true;
                    until_committed.push(done);
                }
            }
        }
        let now = Instant::now();
        next_commit = now + SPACING;
        let step = move || {
            writer.write(now, closing);
            writer.sync(now, closing);
            for (learner, answer) in recalls {
                let _ = answer.send(writer.store.recall(learner));
            }
            if closing && writer.lacks_play() {
                (writer.store.notify)(Notice::Lost);
            }
            (!closing).then_some(writer)
        };
        let Ok(Some(back)) = tokio::task::spawn_blocking(step).await else { return };
        writer = back;
        until_committed.clear();
        if !writer.finished || writer.health != Health::Good {
            until_synced.clear();
        }
    }
}

struct Writer {
    store: Store,
    changes: Vec<Change>,
    health: Health,
    /// Whether something that was played has been thrown away.
    dropped_play: bool,
    /// When the oldest commit that is not on the disk was made.
    unsynced: Option<Instant>,
    /// Whether a match has ended since the last sync.
    finished: bool,
    next_sync: Instant,
    unswept: usize,
    swept_to: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Good,
    /// Another hangmind is rewriting the database, which is no trouble to tell of.
    HeldUntil(Instant),
    RetryAt(Instant),
    GivenUp,
}

impl Writer {
    fn new(store: Store) -> Self {
        let now = Instant::now();
        let health = match store.database {
            Some(_) => Health::Good,
            None if store.is_usable() => Health::RetryAt(now),
            None => Health::GivenUp,
        };
        Self {
            health,
            dropped_play: false,
            store,
            changes: Vec::new(),
            unsynced: None,
            finished: false,
            next_sync: now,
            unswept: 0,
            swept_to: 0,
        }
    }

    /// When there is work to do even if no room asks for any.
    fn deadline(&self) -> Option<Instant> {
        let retry = match self.health {
            Health::HeldUntil(time) | Health::RetryAt(time) => Some(time),
            Health::Good | Health::GivenUp => None,
        };
        retry.into_iter().chain(self.sync_time()).min()
    }

    fn sync_time(&self) -> Option<Instant> {
        let at_once = self.finished && self.changes.is_empty();
        self.unsynced.map(|since| if at_once { self.next_sync } else { since + SYNC_WITHIN })
    }

    fn lacks_play(&self) -> bool {
        self.dropped_play || self.changes.iter().any(Change::is_play)
    }

    fn write(&mut self, now: Instant, last_chance: bool) {
        match self.health {
            Health::GivenUp => {
                self.dropped_play = self.lacks_play();
                self.changes = Vec::new();
                return;
            }
            Health::Good if self.changes.is_empty() => return,
            Health::HeldUntil(time) | Health::RetryAt(time) if now < time && !last_chance => return,
            _ => {}
        }
        // A write that slipped in between two of its steps would have to copy its whole log.
        if matches!(self.health, Health::HeldUntil(_)) && !last_chance && self.is_rewritten() {
            self.health = Health::HeldUntil(now + REWRITE_RETRY);
            return;
        }
        let was_well = !matches!(self.health, Health::RetryAt(_));
        let mut outcome = self.commit(Duration::ZERO);
        // That is how a lock shows.
        if let Err(StoreError::Other(_)) = outcome {
            let is_rewritten = self.is_rewritten();
            if last_chance {
                outcome = self.commit(if is_rewritten { REWRITE_WAIT } else { BUSY });
            } else if was_well && is_rewritten {
                self.health = Health::HeldUntil(now + REWRITE_RETRY);
                return;
            } else if was_well {
                outcome = self.commit(LOCK_WAIT);
            }
        }
        let folder = self.store.folder.path();
        let notice = match outcome {
            Ok(()) => {
                self.health = Health::Good;
                self.unsynced.get_or_insert(now);
                (!was_well).then_some(Notice::CaughtUp)
            }
            Err(error @ (StoreError::Damaged | StoreError::Newer | StoreError::InUse)) => {
                self.health = Health::GivenUp;
                Some(Notice::Stopped(error))
            }
            Err(error) if self.changes.len() > BACKLOG => {
                self.health = Health::GivenUp;
                Some(Notice::Stopped(error.diagnosed(folder)))
            }
            Err(error) => {
                self.health = Health::RetryAt(now + RETRY);
                was_well.then(|| Notice::Delayed(error.diagnosed(folder)))
            }
        };
        if let Some(notice) = notice {
            (self.store.notify)(notice);
        }
    }

    fn is_rewritten(&self) -> bool {
        Lease::is_held(self.store.folder.path(), REWRITING)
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
        self.unswept += self.changes.len();
        self.changes.clear();
        if self.unswept >= SWEEP_EVERY {
            self.swept_to = database.sweep(self.swept_to, 4 * self.unswept).unwrap_or(0);
            self.unswept = 0;
        }
        Ok(())
    }

    fn sync(&mut self, now: Instant, last_chance: bool) {
        let due = self.sync_time().is_some_and(|time| time <= now || last_chance);
        let Some(database) = self.store.database.as_ref().filter(|_| due) else { return };
        if let Err(error) = database.sync() {
            tracing::warn!(%error, "the store could not be synced");
        }
        if self.finished && self.changes.is_empty() {
            // So that the database holds the match by itself, if someone copies only that file.
            database.checkpoint();
            self.finished = false;
            self.next_sync = now + SYNC_SPACING;
        }
        self.unsynced = None;
    }
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::RoomCode;

    use super::*;
    use crate::{DataFolder, Database, Doors};

    #[tokio::test(start_paused = true)]
    async fn the_lines_of_past_matches_go_and_those_of_a_running_one_stay() {
        const MATCHES: i64 = 40;
        let place = tempfile::tempdir().expect("a folder");
        let folder = DataFolder::new(place.path());
        let journal =
            Journal::start(Store::open(&folder, Some(Doors::new()), drop).expect("a store"));
        let play = |key| {
            let code = RoomCode::nth(0);
            let record = String::new();
            let lines = (0..SWEEP_EVERY).map(move |_| Change::Entry { key, line: "x".into() });
            std::iter::once(Change::Begin { key, code, record, words: None }).chain(lines).collect()
        };
        journal.commit(play(0)).await;
        // Each match outlives the first sweep over its lines.
        for key in 1..=MATCHES {
            journal.commit(play(key)).await;
            journal.commit(vec![Change::Forget(key)]).await;
        }
        journal.close().await;
        let database = Database::open(&folder).expect("a database");
        let sql = "SELECT sum(match_id = 0), count(*) FROM journal";
        let counts = database.connection.query_row(sql, [], |row| <(u32, u32)>::try_from(row));
        let (running, all) = counts.expect("two counts");
        assert_eq!(running as usize, SWEEP_EVERY);
        assert!(all <= 4 * running, "{all} lines are left");
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_disk_warns_once_and_holds_no_room_up() {
        let place = tempfile::tempdir().expect("a folder");
        let folder = DataFolder::new(place.path());
        let (warn, warnings) = std::sync::mpsc::channel();
        let store = Store::open(&folder, Some(Doors::new()), move |notice| drop(warn.send(notice)));
        let store = store.expect("a store");
        // SQLite takes this to mean no more pages than it has, and then reports a full disk.
        let database = store.database.as_ref().expect("a database");
        database.connection.pragma_update(None, "max_page_count", 1).expect("a limit");
        let journal = Journal::start(store);
        for _ in 0..3 {
            journal.commit(vec![Change::Entry { key: 1, line: "x".repeat(10_000) }]).await;
            tokio::time::sleep(RETRY).await;
        }
        journal.close().await;
        let told = Vec::from_iter(warnings.try_iter());
        assert!(
            matches!(told[..], [Notice::Delayed(StoreError::DiskFull), Notice::Lost]),
            "{told:?}"
        );
        assert!(Store::open(&folder, Some(Doors::new()), drop).is_ok());
    }
}
