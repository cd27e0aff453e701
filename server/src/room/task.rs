//! The room's loop: take commands, let time act, store what was played, and only then send it.

use std::pin::pin;
use std::sync::Arc;

use hangmind_protocol::{Refusal, Request, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tracing::info;

use super::{Arrival, Kind, Room};
use crate::outbox::Outbox;

/// Commands that may wait for a room. Past that, their connections wait, and stop reading.
const INBOX: usize = 256;
/// Commands that share one view and one write, when a large room is busy.
const BATCH: usize = 16;

/// What a connection asks of its room.
pub(crate) enum Command {
    Enter(Box<Arrival>, oneshot::Sender<Result<(), Refusal>>),
    Ask {
        from: Arc<Outbox>,
        id: u32,
        request: Request,
    },
    /// The connection has ended.
    Gone(Arc<Outbox>),
    #[cfg(test)]
    Panic,
}

/// Commands are boxed because a channel allocates room for 32 at a time.
#[derive(Clone)]
pub(crate) struct RoomHandle(mpsc::Sender<Box<Command>>);

pub(super) struct Inbox {
    commands: mpsc::Receiver<Box<Command>>,
    handle: RoomHandle,
}

pub(super) fn channel() -> (RoomHandle, Inbox) {
    let (sender, commands) = mpsc::channel(INBOX);
    (RoomHandle(sender.clone()), Inbox { commands, handle: RoomHandle(sender) })
}

impl RoomHandle {
    pub(crate) async fn send(&self, command: Command) -> Result<(), Refusal> {
        self.0.send(Box::new(command)).await.map_err(|_| Refusal::RoomClosed)
    }

    /// On success, the room sends the view and the answer itself.
    pub(crate) async fn enter(&self, arrival: Arrival) -> Result<(), Refusal> {
        let (reply, verdict) = oneshot::channel();
        self.send(Command::Enter(Box::new(arrival), reply)).await?;
        verdict.await.unwrap_or(Err(Refusal::RoomClosed))
    }
}

impl Room {
    pub(crate) fn spawn(mut self) -> (RoomCode, RoomHandle) {
        info!(room = %self.code, "room opened");
        let known = (self.code, self.inbox.handle.clone());
        self.advance();
        // The lobby shows the room from the moment that its code is known.
        self.post_notice();
        self.server.clone().spawn(run(Box::new(self)));
        known
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Enter(arrival, reply) => drop(reply.send(self.admit(*arrival))),
            Command::Ask { from, id, request } => self.ask(from, id, request),
            Command::Gone(outbox) => self.disconnect(&outbox),
            #[cfg(test)]
            Command::Panic => panic!("a fault in one room"),
        }
        self.advance();
    }

    /// Does all that follows from the last command, or from the time.
    fn advance(&mut self) {
        self.follow_absences();
        self.follow_rematch();
        self.follow_match();
    }

    fn next_deadline(&self) -> Option<Instant> {
        [
            self.match_deadline(),
            self.rematch_deadline(),
            self.absence_deadline(),
            self.closing_time(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    async fn commit_and_send(&mut self) {
        self.stage_views();
        if self.pending.setup {
            self.post_notice();
            self.save_setup();
            self.pending.setup = false;
        }
        if let Some(journal) = self.server.journal().filter(|_| !self.pending.changes.is_empty()) {
            journal.commit(std::mem::take(&mut self.pending.changes)).await;
        }
        let members = self.roster.members.iter().filter_map(|member| member.outbox());
        members.for_each(|outbox| outbox.flush());
        self.pending.departed.drain(..).for_each(|outbox| outbox.flush());
    }

    fn post_notice(&self) {
        let notice = self.notice();
        let needs_spare = self.setup.kind != Kind::Owned && !notice.listed.open;
        self.server.lobby().post(notice);
        if needs_spare {
            self.server.open_spare_room(self.code);
        }
    }
}

async fn run(mut room: Box<Room>) {
    let server = room.server.clone();
    let mut stopping = pin!(server.stopping().cancelled());
    let mut timer = pin!(sleep_until(room.now));
    loop {
        room.commit_and_send().await;
        if room.closing_time().is_some_and(|time| time <= room.now) {
            if room.setup.kind != Kind::Standing {
                break;
            }
            room.start_afresh();
            continue;
        }
        let deadline = room.next_deadline();
        // A timer that rings early costs one empty step, which is less than moving it each time.
        if let Some(deadline) =
            deadline.filter(|&time| timer.is_elapsed() || time < timer.deadline())
        {
            timer.as_mut().reset(deadline);
        }
        tokio::select! {
            biased;
            () = &mut stopping => break,
            Some(thought) = room.thoughts.next() => {
                room.now = Instant::now();
                room.conclude(thought);
                room.advance();
            }
            Some(command) = room.inbox.commands.recv() => {
                room.now = Instant::now();
                room.handle(*command);
                for _ in 1..BATCH {
                    let Ok(command) = room.inbox.commands.try_recv() else { break };
                    room.handle(*command);
                }
            }
            () = &mut timer, if deadline.is_some() => {
                room.now = Instant::now();
                room.advance();
            }
        }
    }
    if !server.stopping().is_cancelled() || room.running().is_err() {
        room.clear_table();
        room.commit_and_send().await;
    }
    info!(room = %room.code, "room closed");
}
