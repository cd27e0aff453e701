//! The task behind a visit: it feeds the state, and does what the state asks for.

use std::sync::Arc;
use std::time::Duration;

use hangmind_app::effect::{Effect, Outcome, Runner};
use hangmind_app::session::Event;
use hangmind_app::{Machine, Phrase};
use hangmind_protocol::Request;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Message;
use super::state::State;

/// How long a visit in a room lasts with no page open. The room then keeps the place as it does
/// for any lost connection.
const ASLEEP: Duration = Duration::from_secs(10 * 60);
/// The same for one that never got in.
const AT_THE_DOOR: Duration = Duration::from_secs(60);
/// How often it looks whether a page is open.
const ROLL_CALL: Duration = Duration::from_secs(15);
/// How often the host's page looks whether its matches have changed.
const LOOK: Duration = Duration::from_secs(1);
/// After its effects, it rests so many times as long as that took.
const REST: u32 = 10;

pub(super) struct Task {
    machine: Arc<dyn Machine>,
    state: watch::Sender<State>,
    messages: mpsc::Receiver<Box<Message>>,
    stopping: CancellationToken,
    runner: Runner,
    /// Whether the room believes that a page is open.
    is_showing: bool,
    storage_trouble: Option<watch::Receiver<Option<Phrase>>>,
    /// The machine's, when the host's page was read.
    revision: u64,
    next_look: Instant,
}

impl Task {
    pub(super) fn new(
        machine: Arc<dyn Machine>,
        state: watch::Sender<State>,
        messages: mpsc::Receiver<Box<Message>>,
        stopping: CancellationToken,
    ) -> Self {
        let mut storage_trouble = machine.computer().map(|it| it.storage_trouble());
        if let Some(trouble) = &mut storage_trouble {
            trouble.mark_changed();
        }
        let next_look = Instant::now();
        Self {
            runner: Runner::new(machine.clone()),
            machine,
            state,
            messages,
            stopping,
            is_showing: true,
            storage_trouble,
            revision: 0,
            next_look,
        }
    }

    pub(super) async fn run(mut self) {
        let mut seen = Instant::now();
        let mut roll_call = seen + ROLL_CALL;
        loop {
            Box::pin(self.carry_out_effects()).await;
            let busy = self.state.borrow().is_busy();
            let is_playing = self.is_playing();
            let in_session = self.runner.has_session();
            let shows_host_page = self.state.borrow().shows_host_page();
            tokio::select! {
                biased;
                outcome = self.runner.next() => match outcome {
                    Outcome::Session(Event::Answered(Request::Showing(_) | Request::Voice(_), _)) => {}
                    outcome => {
                        self.is_showing |= matches!(outcome, Outcome::Session(Event::Entered(_)));
                        self.state.send_if_modified(|state| state.receive(outcome));
                    }
                },
                trouble = next_trouble(&mut self.storage_trouble) => {
                    self.state.send_modify(|state| state.show_storage_trouble(trouble));
                }
                Some(message) = self.messages.recv(), if !busy => {
                    seen = Instant::now();
                    self.state.send_modify(|state| state.take(*message));
                }
                () = self.state.closed(), if self.is_showing && is_playing => {}
                // A session hears of the stop from the server.
                () = self.stopping.cancelled(), if !in_session => {
                    return self.state.send_modify(State::stop);
                }
                () = sleep_until(self.next_look), if shows_host_page => self.look_for_changes(),
                () = sleep_until(roll_call), if self.machine.computer().is_none() => {
                    roll_call = Instant::now() + ROLL_CALL;
                    let patience = if self.state.borrow().was_in_room { ASLEEP } else { AT_THE_DOOR };
                    if self.state.receiver_count() > 0 {
                        seen = Instant::now();
                    } else if seen.elapsed() >= patience {
                        return;
                    }
                }
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.runner.has_session() && self.state.borrow().in_room.is_some()
    }

    async fn carry_out_effects(&mut self) {
        let began = Instant::now();
        while let Some(effect) = self.next_effect() {
            if let Some(outcome) = self.runner.carry_out(effect).await {
                self.state.send_if_modified(|state| state.receive(outcome));
            }
        }
        self.next_look = self.next_look.max(Instant::now() + began.elapsed() * REST);
        // A pupil whose page is closed gets no mark, so the room has to know.
        let has_page = self.state.receiver_count() > 0;
        if has_page != self.is_showing && self.is_playing() {
            self.runner.carry_out(Effect::Ask(Request::Showing(has_page))).await;
            self.is_showing = has_page;
        }
    }

    /// Another window may have played since the host's page was read.
    fn look_for_changes(&mut self) {
        self.next_look = Instant::now() + LOOK;
        let Some(computer) = self.machine.computer() else { return };
        if self.state.receiver_count() == 0 {
            return;
        }
        let revision = computer.revision();
        if revision != self.revision {
            self.revision = revision;
            self.state.send_modify(State::refresh);
        }
    }

    fn next_effect(&self) -> Option<Effect> {
        let mut next = None;
        self.state.send_if_modified(|state| {
            next = state.cx.effects.pop_front();
            false
        });
        next
    }
}

async fn next_trouble(trouble: &mut Option<watch::Receiver<Option<Phrase>>>) -> Option<Phrase> {
    if let Some(trouble) = trouble
        && trouble.changed().await.is_ok()
    {
        return trouble.borrow_and_update().clone();
    }
    std::future::pending().await
}
