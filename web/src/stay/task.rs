//! The task behind a stay: it feeds the state, and does what the state asks for.

use std::sync::Arc;
use std::time::Duration;

use hangmind_client::Machine;
use hangmind_client::session::{Event, Parting, Session};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Message;
use super::state::{Effect, State};

/// How long a stay in a room lasts with no page open. The room then keeps the place as it does
/// for any lost connection.
const ASLEEP: Duration = Duration::from_secs(10 * 60);
/// The same for one that never got in.
const AT_THE_DOOR: Duration = Duration::from_secs(60);
/// How often it looks whether a page is open.
const ROLL_CALL: Duration = Duration::from_secs(15);

pub(super) struct Task {
    machine: Arc<dyn Machine>,
    state: watch::Sender<State>,
    messages: mpsc::Receiver<Box<Message>>,
    stopping: CancellationToken,
    session: Option<Session>,
}

impl Task {
    pub(super) fn new(
        machine: Arc<dyn Machine>,
        state: watch::Sender<State>,
        messages: mpsc::Receiver<Box<Message>>,
        stopping: CancellationToken,
    ) -> Self {
        Self { machine, state, messages, stopping, session: None }
    }

    pub(super) async fn run(mut self) {
        let mut seen = Instant::now();
        let mut roll_call = seen + ROLL_CALL;
        loop {
            while let Some(effect) = self.next_effect() {
                Box::pin(self.carry_out(effect)).await;
            }
            let (busy, in_session) = (self.state.borrow().is_busy(), self.session.is_some());
            tokio::select! {
                biased;
                event = next_event(&mut self.session) => {
                    self.session.take_if(|_| matches!(event, Event::Ended(_)));
                    self.state.send_if_modified(|state| state.hear(event));
                }
                Some(message) = self.messages.recv(), if !busy => {
                    seen = Instant::now();
                    self.state.send_modify(|state| state.take(*message));
                }
                // A session hears of the stop from the server.
                () = self.stopping.cancelled(), if !in_session => {
                    return self.state.send_modify(State::stop);
                }
                () = sleep_until(roll_call), if self.machine.is_guest() => {
                    roll_call = Instant::now() + ROLL_CALL;
                    let patience = if self.state.borrow().was_inside { ASLEEP } else { AT_THE_DOOR };
                    if self.state.receiver_count() > 0 {
                        seen = Instant::now();
                    } else if seen.elapsed() >= patience {
                        return;
                    }
                }
            }
        }
    }

    fn next_effect(&self) -> Option<Effect> {
        let mut next = None;
        self.state.send_if_modified(|state| {
            next = state.effects.pop_front();
            false
        });
        next
    }

    async fn carry_out(&mut self, effect: Effect) {
        let machine = self.machine.clone();
        match effect {
            Effect::Open(entrance) => self.session = Some(Session::open(machine, *entrance)),
            Effect::Ask(request) => self.session.iter().for_each(|it| it.ask(request.clone())),
            Effect::Leave => {
                if let Some(session) = self.session.take() {
                    session.close(Parting::Leave).await;
                }
            }
            Effect::ReadMatches => {
                let read = move || (machine.unfinished(), machine.history());
                if let Ok((unfinished, history)) = tokio::task::spawn_blocking(read).await {
                    self.state.send_modify(|state| state.show_matches(unfinished, history));
                }
            }
            Effect::KeepChoices(file) => {
                let _ =
                    tokio::task::spawn_blocking(move || machine.keep_import_choices(&file)).await;
            }
            Effect::KeepForm(name, form) => {
                let keep = move || {
                    let chosen = (Some(name), Some(form.rules.settings));
                    machine.change_preferences(&|kept| (kept.name, kept.rules) = chosen.clone());
                    machine.keep_form(&form);
                };
                let _ = tokio::task::spawn_blocking(keep).await;
            }
            Effect::Reopen(unfinished) => {
                let reopen = move || machine.reopen(&unfinished);
                if let Ok(reopened) = tokio::task::spawn_blocking(reopen).await {
                    self.state.send_modify(|state| state.try_to_enter(reopened));
                }
            }
        }
    }
}

async fn next_event(session: &mut Option<Session>) -> Event {
    match session {
        Some(session) => session.next().await,
        None => std::future::pending().await,
    }
}
