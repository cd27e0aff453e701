//! What all the tasks of a server share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use hangmind_protocol::{RoomCode, Welcome};
use hangmind_store::Journal;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::config::Limits;
use crate::gate::Gate;
use crate::inbox::RoomHandle;
use crate::lobby::Lobby;
use crate::peer::ConnectionId;
use crate::room::Moment;
use crate::thinkers::Thinkers;

pub(crate) struct Shared {
    pub(crate) welcome: Welcome,
    pub(crate) limits: Limits,
    pub(crate) lobby: Mutex<Lobby>,
    /// The task of each room in the lobby.
    pub(crate) rooms: Mutex<HashMap<RoomCode, RoomHandle>>,
    pub(crate) connections: Gate,
    pub(crate) journal: Option<Journal>,
    pub(crate) thinkers: Thinkers,
    pub(crate) stopping: CancellationToken,
    pub(crate) tasks: TaskTracker,
    next_connection: AtomicU64,
}

impl Shared {
    pub(crate) fn new(
        welcome: Welcome,
        limits: Limits,
        lobby: Lobby,
        journal: Option<Journal>,
    ) -> Self {
        Self {
            welcome,
            limits,
            lobby: Mutex::new(lobby),
            rooms: Mutex::default(),
            connections: Gate::default(),
            journal,
            thinkers: Thinkers::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            next_connection: AtomicU64::new(0),
        }
    }

    pub(crate) fn new_connection_id(&self) -> ConnectionId {
        ConnectionId(self.next_connection.fetch_add(1, Ordering::Relaxed))
    }

    /// Runs `task` until it ends or the server stops.
    pub(crate) fn spawn_until_stop(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}

/// The time that rooms and the lobby are told. Its instant is tokio's, which a test can pause.
pub(crate) fn now() -> Moment {
    Moment { instant: tokio::time::Instant::now().into_std(), date: Timestamp::now() }
}
