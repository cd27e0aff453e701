//! The task around a room. It feeds the room events and the time, and carries out its effects.

use std::iter;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use hangmind_protocol::{Refusal, Request};
use hangmind_store::Recalled;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;
use tracing::{error, info};

use crate::attendees::Attendees;
use crate::inbox::{self, Command, Inbox, RoomHandle};
use crate::outbox::Outbox;
use crate::room::{Effects, Event, Idea, Moment, Opened, Room};
use crate::shared::{Shared, now};

/// Commands that share one view and one write, when a large room is busy.
const BATCH: usize = 16;

struct RoomTask {
    shared: Arc<Shared>,
    room: Box<Room>,
    inbox: Inbox,
    attendees: Attendees,
    /// What the room's latest step has left to do.
    effects: Effects,
    job: Option<AbortOnDropHandle<Idea>>,
    /// Those who wait for the room to close, or to find that it is not meant.
    dismissals: Vec<oneshot::Sender<()>>,
    /// How long it has waited for the store. Nobody can play meanwhile, so the room's time is
    /// behind the server's by this much.
    stalled: Duration,
}

/// Runs a room until it closes. `opener` is the connection that it was opened with, if any.
pub(crate) fn spawn(
    shared: &Arc<Shared>,
    opened: Opened,
    opener: Option<Arc<Outbox>>,
) -> RoomHandle {
    let Opened { room, effects } = opened;
    let (handle, inbox) = inbox::channel();
    shared.rooms.lock().insert(room.code(), handle.clone());
    let mut attendees = Attendees::default();
    if let Some(outbox) = opener {
        attendees.add(outbox);
    }
    let task = RoomTask {
        shared: shared.clone(),
        room,
        inbox,
        attendees,
        effects,
        job: None,
        dismissals: Vec::new(),
        stalled: Duration::ZERO,
    };
    shared.tasks.spawn(Box::new(task).run());
    handle
}

impl RoomTask {
    async fn run(mut self: Box<Self>) {
        let shared = self.shared.clone();
        let mut stopping = pin!(shared.stopping.cancelled());
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            self.carry_out().await;
            if self.effects.is_last {
                return;
            }
            self.dismissals.clear();
            if !self.effects.recalls.is_empty() {
                let recalled = Box::pin(self.recall()).await;
                self.effects = self.room.handle(recalled, self.now());
                continue;
            }
            let deadline = self.room.deadline().map(|time| Instant::from_std(time + self.stalled));
            // A timer that rings early costs one empty step, which is less than moving it each time.
            if let Some(deadline) = deadline
                && (timer.is_elapsed() || deadline < timer.deadline())
            {
                timer.as_mut().reset(deadline);
            }
            self.effects = tokio::select! {
                biased;
                () = &mut stopping => self.room.handle([Event::Stop], self.now()),
                Some(idea) = finish(&mut self.job) => self.room.handle([Event::Thought(idea)], self.now()),
                Some(command) = self.inbox.recv() => self.handle_commands(command),
                () = &mut timer, if deadline.is_some() => self.room.handle([Event::Timeout], self.now()),
            };
        }
    }

    fn now(&self) -> Moment {
        let now = now();
        Moment { instant: now.instant - self.stalled, ..now }
    }

    /// Hands the room `first`, and the commands that already wait behind it.
    fn handle_commands(&mut self, first: Box<Command>) -> Effects {
        let now = self.now();
        let Self { room, inbox, attendees, dismissals, .. } = self;
        let commands = iter::once(first).chain(iter::from_fn(|| inbox.try_recv().ok()));
        let events = commands.take(BATCH).map(|command| match *command {
            Command::Enter(arrival, outbox, verdict) => {
                attendees.add_at_door(outbox, verdict);
                Event::Arrived(arrival)
            }
            Command::Ask(asker, request) => Event::Asked(asker, request),
            Command::Leave(asker, done) => {
                attendees.remove_after_delivery(asker.connection, done);
                Event::Asked(asker, Request::Leave)
            }
            Command::Disconnect(connection) => {
                attendees.remove(connection);
                Event::Disconnected(connection)
            }
            Command::SetAside(rooms, done) => {
                dismissals.push(done);
                Event::SetAside(rooms)
            }
            Command::Refresh(kept) => Event::Refresh(kept),
            #[cfg(test)]
            Command::Panic => panic!("a fault in one room"),
        });
        room.handle(events, now)
    }

    /// Reads the logs that the room has asked for.
    async fn recall(&mut self) -> Vec<Event> {
        let learners = std::mem::take(&mut self.effects.recalls).into_iter();
        let recalled = match &self.shared.journal {
            Some(journal) => join_all(learners.map(|learner| journal.recall(learner))).await,
            None => learners.map(Recalled::nothing).collect(),
        };
        recalled.into_iter().map(|recalled| Event::Recalled(recalled.into())).collect()
    }

    /// Waits for nothing but the journal, which has a move before anyone is shown it.
    async fn carry_out(&mut self) {
        let effects = &mut self.effects;
        // A move has nothing for the lobby, and so takes no lock.
        if !effects.lobby.is_empty() {
            self.shared.lobby.lock().follow(self.room.code(), effects);
        }
        if let Some(job) = effects.job.take() {
            self.job = Some(self.shared.thinkers.start(job));
        }
        if let Some(journal) = &self.shared.journal {
            if !effects.changes.is_empty() {
                let began = Instant::now();
                journal.commit(std::mem::take(&mut effects.changes)).await;
                self.stalled += began.elapsed();
            }
            // Whoever has closed the room may go on to read or rewrite its match.
            if effects.is_last {
                journal.flush().await;
            }
        }
        self.attendees.deliver(std::mem::take(&mut effects.output));
    }
}

/// Waits for the job to end, or returns `None` at once if there is none. Safe to cancel.
async fn finish(job: &mut Option<AbortOnDropHandle<Idea>>) -> Option<Idea> {
    let idea = job.as_mut()?.await.unwrap_or_default();
    *job = None;
    Some(idea)
}

/// This also runs when the room panics, which then ends that room and nothing else.
impl Drop for RoomTask {
    fn drop(&mut self) {
        let code = self.room.code();
        if std::thread::panicking() {
            error!(room = %code, "a fault has closed the room");
        } else {
            info!(room = %code, "room closed");
        }
        // In this order, since the lobby may give the code to another room at once.
        self.shared.rooms.lock().remove(&code);
        self.shared.lobby.lock().remove(&self.room);
        let is_stopping = self.shared.stopping.is_cancelled();
        let why = if is_stopping { Refusal::ServerStopping } else { Refusal::RoomClosed };
        self.attendees.close_all(&why);
    }
}
