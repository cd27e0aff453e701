//! The connections that one room writes to. The room knows them only by their ids.

use std::sync::Arc;

use hangmind_protocol::Refusal;
use tokio::sync::oneshot;

use crate::inbox::VerdictSender;
use crate::outbox::Outbox;
use crate::patches::Patches;
use crate::peer::ConnectionId;
use crate::room::{Entered, Output};

#[derive(Default)]
pub(crate) struct Attendees {
    /// In the order of their ids. For the usual room of four, a map would take five times the space.
    inside: Vec<Arc<Outbox>>,
    at_door: Vec<(Arc<Outbox>, VerdictSender)>,
    /// Those who have left, and wait for their answer.
    leaving: Vec<(ConnectionId, oneshot::Sender<()>)>,
}

impl Attendees {
    pub(crate) fn add(&mut self, outbox: Arc<Outbox>) {
        let index = self.inside.partition_point(|other| other.id < outbox.id);
        self.inside.insert(index, outbox);
    }

    fn index_of(&self, id: ConnectionId) -> Option<usize> {
        self.inside.binary_search_by_key(&id, |outbox| outbox.id).ok()
    }

    /// It is added if the room's verdict lets it in.
    pub(crate) fn add_at_door(&mut self, outbox: Arc<Outbox>, verdict: VerdictSender) {
        self.at_door.push((outbox, verdict));
    }

    pub(crate) fn remove(&mut self, id: ConnectionId) -> Option<Arc<Outbox>> {
        Some(self.inside.remove(self.index_of(id)?))
    }

    /// `done` is dropped once it has been removed.
    pub(crate) fn remove_after_delivery(&mut self, id: ConnectionId, done: oneshot::Sender<()>) {
        self.leaving.push((id, done));
    }

    /// Sends each connection all that `output` has for it, in one write.
    pub(crate) fn deliver(&mut self, output: Vec<Output>) {
        self.stage(output);
        for outbox in &self.inside {
            outbox.flush();
        }
        for (id, _done) in std::mem::take(&mut self.leaving) {
            self.remove(id);
        }
    }

    fn stage(&mut self, output: Vec<Output>) {
        let mut patches = Patches::default();
        for output in output {
            match output {
                Output::View(id, view, you) => {
                    if let Some(index) = self.index_of(id) {
                        self.inside[index].stage_view(view, &you, &mut patches);
                    }
                }
                Output::Message(id, message) => {
                    if let Some(index) = self.index_of(id) {
                        self.inside[index].stage(&message);
                    }
                }
                Output::Verdict(id, verdict) => self.give_verdict(id, verdict),
                Output::Close(id, why) => {
                    if let Some(outbox) = self.remove(id) {
                        outbox.close(why);
                    }
                }
            }
        }
    }

    fn give_verdict(&mut self, id: ConnectionId, verdict: Result<Entered, Refusal>) {
        let Some(index) = self.at_door.iter().position(|(it, _)| it.id == id) else { return };
        let (outbox, sender) = self.at_door.swap_remove(index);
        self.at_door.shrink_to_fit();
        if matches!(verdict, Ok(Entered::Inside)) {
            self.add(outbox);
        }
        let _ = sender.send(verdict);
    }

    pub(crate) fn close_all(&self, why: &Refusal) {
        for outbox in &self.inside {
            outbox.close(why.clone());
        }
    }
}
