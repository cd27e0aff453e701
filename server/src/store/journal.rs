//! Commits the changes of all rooms in batches, on a thread that does no networking.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Change, Store};

/// Rooms that may wait for a commit. Each has at most one job here.
const QUEUE: usize = 4096;
/// Commits are at least this far apart. A busy server then pays for one commit in many moves, and
/// a quiet one waits for nothing.
const SPACING: Duration = Duration::from_millis(2);
/// How long after a failed write the next is tried.
const RETRY: Duration = Duration::from_secs(5);
/// Changes that may wait for the disk to work again. Past that, storing stops until a restart,
/// since a match with a gap in it could not be read.
const BACKLOG: usize = 200_000;
/// After this many changes, four times as many lines are swept.
const SWEEP_EVERY: usize = 2048;

enum Job {
    Commit(Vec<Change>, oneshot::Sender<()>),
    Close(oneshot::Sender<()>),
}

pub(crate) struct Journal(mpsc::Sender<Job>);

impl Journal {
    pub(crate) fn start(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let writer =
            Writer { store, changes: Vec::new(), health: Health::Good, unswept: 0, swept_to: 0 };
        tokio::spawn(run(Box::new(writer), queue));
        Self(jobs)
    }

    /// Returns once `changes` are committed, or have failed to be: the game goes on either way.
    pub(crate) async fn commit(&self, changes: Vec<Change>) {
        self.ask(|done| Job::Commit(changes, done)).await;
    }

    /// Returns once the database is closed and the data folder is free.
    pub(crate) async fn close(&self) {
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
    let mut waiting = Vec::new();
    let mut next_commit = Instant::now();
    let mut closing = false;
    while !closing && let Some(first) = queue.recv().await {
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
        for job in std::iter::once(first).chain(std::iter::from_fn(|| queue.try_recv().ok())) {
            match job {
                Job::Commit(changes, done) => {
                    writer.changes.extend(changes);
                    waiting.push(done);
                }
                Job::Close(done) => {
                    closing = true;
                    waiting.push(done);
                }
            }
        }
        let now = Instant::now();
        next_commit = now + SPACING;
        let write = move || {
            writer.write(now, closing);
            (!closing).then_some(writer)
        };
        let Ok(Some(back)) = tokio::task::spawn_blocking(write).await else { return };
        writer = back;
        // Dropping a sender wakes its room.
        waiting.clear();
    }
}

struct Writer {
    store: Store,
    changes: Vec<Change>,
    health: Health,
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
    fn write(&mut self, now: Instant, last_chance: bool) {
        match self.health {
            Health::RetryAt(_) if self.changes.len() > BACKLOG => self.health = Health::GivenUp,
            Health::RetryAt(time) if now < time && !last_chance => return,
            _ => {}
        }
        if self.health == Health::GivenUp || self.changes.is_empty() {
            self.changes = Vec::new();
            return;
        }
        let Store { database, lease, warn, .. } = &mut self.store;
        if let Err(error) = database.write(&lease.holder, &self.changes) {
            let damaged = matches!(error, super::StoreError::Damaged);
            if self.health == Health::Good {
                warn(error);
            }
            self.health = if damaged { Health::GivenUp } else { Health::RetryAt(now + RETRY) };
            return;
        }
        self.health = Health::Good;
        self.unswept += self.changes.len();
        self.changes.clear();
        if self.unswept >= SWEEP_EVERY {
            self.swept_to = database.sweep(self.swept_to, 4 * self.unswept).unwrap_or(0);
            self.unswept = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::RoomCode;

    use super::*;
    use crate::store::{Database, StoreError};

    #[tokio::test(start_paused = true)]
    async fn the_lines_of_past_matches_go_and_those_of_a_running_one_stay() {
        const MATCHES: i64 = 40;
        let folder = tempfile::tempdir().expect("a folder");
        let journal = Journal::start(Store::for_server(folder.path(), drop).expect("a store"));
        let play = |key| {
            let (code, record) = (RoomCode::nth(0), String::new());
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
        let database = Database::open(folder.path()).expect("a database");
        let sql = "SELECT sum(match_id = 0), count(*) FROM journal";
        let counts = database.connection.query_row(sql, [], |row| <(u32, u32)>::try_from(row));
        let (running, all) = counts.expect("two counts");
        assert_eq!(running as usize, SWEEP_EVERY);
        assert!(all <= 4 * running, "{all} lines are left");
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_disk_warns_once_and_holds_no_room_up() {
        let folder = tempfile::tempdir().expect("a folder");
        let (warn, warnings) = std::sync::mpsc::channel();
        let store = Store::for_server(folder.path(), move |error| drop(warn.send(error)));
        let store = store.expect("a store");
        // SQLite takes this to mean no more pages than it has, and then reports a full disk.
        store.database.connection.pragma_update(None, "max_page_count", 1).expect("a limit");
        let journal = Journal::start(store);
        for _ in 0..3 {
            journal.commit(vec![Change::Entry { key: 1, line: "x".repeat(10_000) }]).await;
            tokio::time::sleep(RETRY).await;
        }
        journal.close().await;
        assert!(matches!(warnings.try_iter().collect::<Vec<_>>()[..], [StoreError::DiskFull]));
        assert!(Store::for_server(folder.path(), drop).is_ok());
    }
}
