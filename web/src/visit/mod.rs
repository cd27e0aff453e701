//! A browser's visit to a room. It outlives the page's connections, so a phone can sleep through
//! other people's turns, and all the tabs of one browser show the same visit.
//!
//! | Module | Job |
//! |---|---|
//! | `task` | gives a [`State`] its messages, and its effects to the app's runner |
//! | `state` | all that it shows, which is pure |
//! | `in_room` | its part in a room |
//! | `intent` | what a page can ask for |
//! | `guest` | the machine that a guest's session gets |

mod guest;
mod in_room;
mod intent;
mod state;
mod task;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;

use hangmind_app::effect::Outcome;
use hangmind_app::{Lang, Machine};
use hangmind_protocol::{Refusal, RoomCode};
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use self::guest::Guest;
pub(crate) use self::in_room::InRoom;
pub(crate) use self::intent::{Intent, NAME_ROW, Turn};
pub(crate) use self::state::State;
use self::task::Task;
use crate::{Gate, Host};

/// Messages that may wait for a visit. A page sends one at a time.
const QUEUE: usize = 16;

/// A browser, by the random number in its cookie.
pub(crate) type Device = u128;

pub(crate) enum Message {
    /// With a number that tells a repeat from a second wish, and the language of the page that sent
    /// it. Another page of the same visit may have another.
    Intent(u64, Lang, Intent),
    /// A page in this language has begun to listen.
    Wake(Lang),
    /// What came of reading a file that the host uploaded.
    Upload(Outcome),
}

#[derive(Clone)]
pub(crate) struct Visit {
    state: watch::Sender<State>,
    inbox: mpsc::Sender<Box<Message>>,
}

impl Visit {
    fn new(state: State) -> (Self, mpsc::Receiver<Box<Message>>) {
        let (inbox, messages) = mpsc::channel(QUEUE);
        (Self { state: watch::Sender::new(state), inbox }, messages)
    }

    pub(crate) fn watch(&self) -> watch::Receiver<State> {
        self.state.subscribe()
    }

    /// Whether there was room for it.
    pub(crate) fn tell(&self, message: Message) -> bool {
        self.inbox.try_send(Box::new(message)).is_ok()
    }
}

/// A browser, a room, and whether it is that room's projector.
type Key = (Device, RoomCode, bool);

pub(crate) struct Visits {
    gate: Arc<dyn Gate>,
    guests: Arc<Mutex<HashMap<Key, Visit>>>,
    /// The browsers that have opened the host's page.
    hosts: Arc<Mutex<HashMap<Device, Arc<dyn Machine>>>>,
    stopping: CancellationToken,
}

impl Visits {
    pub(crate) fn new(gate: Arc<dyn Gate>, stopping: CancellationToken) -> Self {
        Self { gate, guests: Arc::default(), hosts: Arc::default(), stopping }
    }

    /// The visit that this browser has, or a new one. Each counts as a connection.
    pub(crate) fn guest(
        &self,
        device: Device,
        room: RoomCode,
        projector: bool,
        from: SocketAddr,
        lang: Lang,
    ) -> Result<Visit, Refusal> {
        let key = (device, room, projector);
        let mut guests = self.guests.lock();
        if let Some(visit) = guests.get(&key) {
            return Ok(visit.clone());
        }
        let hosts = self.hosts.clone();
        let host = Box::new(move || hosts.lock().get(&device).cloned());
        let machine = Arc::new(Guest::admit(self.gate.clone(), from, key, host)?);
        let (visit, messages) = Visit::new(State::at_door(room, projector, lang));
        let task = Task::new(machine, visit.state.clone(), messages, self.stopping.clone());
        let all = self.guests.clone();
        tokio::spawn(async move {
            task.run().await;
            all.lock().remove(&key);
        });
        guests.insert(key, visit.clone());
        Ok(visit)
    }

    /// Whether `room` keeps a place for this browser's players.
    pub(crate) fn has_place(&self, device: Device, room: RoomCode) -> bool {
        self.gate.keeps_place(&guest::token((device, room, false)))
    }

    /// From now on, this browser's projector is the teacher's.
    pub(crate) fn trust(&self, device: Device, host: &Host) {
        self.hosts.lock().insert(device, host.machine.clone());
    }

    pub(crate) fn host(&self, host: &Host) -> Visit {
        let (visit, messages) = Visit::new(State::of_host(host));
        let machine = host.machine.clone();
        let state = visit.state.clone();
        tokio::spawn(Task::new(machine, state, messages, self.stopping.clone()).run());
        visit
    }
}
