//! The way in to a room's task.

use std::sync::Arc;

use hangmind_protocol::{Refusal, Request};
use tokio::sync::{mpsc, oneshot};

use crate::outbox::Outbox;
use crate::peer::ConnectionId;
use crate::room::{Arrival, Asker, Entered, Kept, Selection};

/// Commands that may wait for a room. Past that, their connections wait, and stop reading.
const CAPACITY: usize = 256;

pub(crate) type VerdictSender = oneshot::Sender<Result<Entered, Refusal>>;

pub(crate) enum Command {
    Enter(Box<Arrival>, Arc<Outbox>, VerdictSender),
    Ask(Asker, Request),
    /// Answered like any request. The sender is dropped once the room has sent all that it will.
    Leave(Asker, oneshot::Sender<()>),
    Disconnect(ConnectionId),
    /// The sender is dropped once the room has closed, or has found that it is not meant.
    SetAside(Arc<Selection>, oneshot::Sender<()>),
    Refresh(Box<Kept>),
    #[cfg(test)]
    Panic,
}

/// Commands are boxed because a channel allocates room for 32 at a time.
pub(crate) type Inbox = mpsc::Receiver<Box<Command>>;

#[derive(Clone)]
pub(crate) struct RoomHandle(mpsc::Sender<Box<Command>>);

pub(crate) fn channel() -> (RoomHandle, Inbox) {
    let (sender, inbox) = mpsc::channel(CAPACITY);
    (RoomHandle(sender), inbox)
}

impl RoomHandle {
    pub(crate) async fn send(&self, command: Command) -> Result<(), Refusal> {
        self.0.send(Box::new(command)).await.map_err(|_| Refusal::RoomClosed)
    }

    pub(crate) async fn enter(
        &self,
        arrival: Box<Arrival>,
        outbox: Arc<Outbox>,
    ) -> Result<Entered, Refusal> {
        let (sender, verdict) = oneshot::channel();
        self.send(Command::Enter(arrival, outbox, sender)).await?;
        verdict.await.unwrap_or(Err(Refusal::RoomClosed))
    }

    /// Returns once the room is done with the connection, so that no two rooms ever write to it.
    pub(crate) async fn leave(&self, asker: Asker) -> Result<(), Refusal> {
        let (done, wait) = oneshot::channel();
        self.send(Command::Leave(asker, done)).await?;
        let _ = wait.await;
        Ok(())
    }

    /// A room that is too busy to hear it has people in it, and would not act on it.
    pub(crate) fn refresh(&self, kept: Kept) {
        let _ = self.0.try_send(Box::new(Command::Refresh(Box::new(kept))));
    }

    pub(crate) async fn set_aside(&self, rooms: Arc<Selection>) {
        let (done, wait) = oneshot::channel();
        if self.send(Command::SetAside(rooms, done)).await.is_ok() {
            let _ = wait.await;
        }
    }
}
