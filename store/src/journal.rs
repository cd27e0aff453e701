//! Stores what rooms hand over. Plain moves go to a [`MoveFile`] at once. All else waits for the
//! [`Writer`], which commits the changes of many rooms together, on a thread that does no networking.

use std::iter;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use crate::moves::{MoveFile, Receipt};
use crate::writer::Writer;
use crate::{Change, Learner, Recalled, Store};

/// Rooms that may wait for a commit. Each has at most one job here.
const QUEUE: usize = 4096;

enum Job {
    /// The file has its first move since the last commit. Nobody waits for this.
    Moved,
    Commit(Vec<Change>, oneshot::Sender<()>),
    Recall(Learner, oneshot::Sender<Recalled>),
    Close(oneshot::Sender<()>),
}

/// Writes what rooms hand it to a [`Store`].
pub struct Journal {
    jobs: mpsc::Sender<Job>,
    moves: Arc<Mutex<MoveFile>>,
}

impl Journal {
    /// Starts its task on the current tokio runtime.
    pub fn start(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let moves = Arc::default();
        tokio::spawn(run(Box::new(Writer::new(store, Arc::clone(&moves))), queue));
        Self { jobs, moves }
    }

    /// Returns once `changes` would outlast a kill, or could not be stored: the game goes on either way.
    pub async fn commit(&self, changes: Vec<Change>) {
        let Some(receipt) = self.add(&changes) else {
            return self.ask(|done| Job::Commit(changes, done)).await;
        };
        drop(changes);
        // Other rooms that have a move to play add theirs, and one write takes them all.
        tokio::task::yield_now().await;
        // It only reaches the system's cache, which takes less time than waking a thread would.
        if !self.moves.lock().write(receipt) {
            self.flush().await;
        }
    }

    fn add(&self, changes: &[Change]) -> Option<Receipt> {
        let mut moves = self.moves.lock();
        let is_first = moves.is_empty();
        let receipt = moves.add(changes)?;
        if is_first {
            // A full queue brings a commit anyway.
            let _ = self.jobs.try_send(Job::Moved);
        }
        Some(receipt)
    }

    /// Returns once the database has all that was handed over before, or could not take it.
    pub async fn flush(&self) {
        self.ask(|done| Job::Commit(Vec::new(), done)).await;
    }

    /// What is stored of `learner`, once all that was handed over before has been written.
    pub async fn recall(&self, learner: Learner) -> Recalled {
        let (answer, wait) = oneshot::channel();
        let _ = self.jobs.send(Job::Recall(learner.clone(), answer)).await;
        wait.await.unwrap_or_else(|_| Recalled::nothing(learner))
    }

    /// Returns once the database is closed and the data folder is free.
    pub async fn close(&self) {
        self.ask(Job::Close).await;
    }

    async fn ask(&self, job: impl FnOnce(oneshot::Sender<()>) -> Job) {
        let (done, wait) = oneshot::channel();
        if self.jobs.send(job(done)).await.is_ok() {
            let _ = wait.await;
        }
    }
}

/// The jobs that one commit does.
#[derive(Default)]
struct Batch {
    changes: Vec<Change>,
    recalls: Vec<(Learner, oneshot::Sender<Recalled>)>,
    /// Dropping a sender wakes its room.
    waiting: Vec<oneshot::Sender<()>>,
    is_last: bool,
}

impl Batch {
    fn add(&mut self, job: Job) {
        match job {
            Job::Moved => {}
            Job::Commit(changes, done) => {
                self.changes.extend(changes);
                self.waiting.push(done);
            }
            Job::Recall(learner, answer) => self.recalls.push((learner, answer)),
            Job::Close(done) => {
                self.is_last = true;
                self.waiting.push(done);
            }
        }
    }
}

async fn run(mut writer: Box<Writer>, mut queue: mpsc::Receiver<Job>) {
    loop {
        let next = match writer.deadline() {
            Some(deadline) => timeout_at(deadline, queue.recv()).await,
            None => Ok(queue.recv().await),
        };
        let mut batch = Batch::default();
        match next {
            Ok(Some(Job::Moved)) => {
                writer.note_unsynced(Instant::now());
                continue;
            }
            Ok(Some(job)) => batch.add(job),
            Ok(None) => return,
            Err(_deadline) => {}
        }
        iter::from_fn(|| queue.try_recv().ok()).for_each(|job| batch.add(job));
        let Batch { changes, recalls, waiting, is_last } = batch;
        let now = Instant::now();
        let step = move || {
            writer.write(changes, now, is_last);
            for (learner, answer) in recalls {
                let _ = answer.send(writer.recall(learner));
            }
            (!is_last).then_some(writer)
        };
        let Ok(Some(back)) = tokio::task::spawn_blocking(step).await else { return };
        writer = back;
        drop(waiting);
    }
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::RoomCode;

    use super::*;
    use crate::writer::{RETRY, SWEEP_EVERY};
    use crate::{DataFolder, Database, Doors, Notice, StoreError};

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
            let lines =
                (0..SWEEP_EVERY).map(move |number| Change::Entry { key, number, line: "x".into() });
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
        for number in 0..3 {
            let line = "x".repeat(10_000) + "\n";
            journal.commit(vec![Change::Entry { key: 1, number, line }]).await;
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
