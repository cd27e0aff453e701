//! Whose turn it is at this keyboard, and what has been typed for it.

use hangmind_protocol::{Mode, Move, Prompt, Request, SeatId, Task, View};

use super::Entry;
use crate::screen::key::Key;

/// Keys that are kept while a move is on its way.
const TYPE_AHEAD: usize = 32;

/// Several people share the keyboard, and one must not see what the next one does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handover {
    /// The holder has finished, and still looks at the result.
    Offered(SeatId),
    /// The boards are hidden until this seat's player says that they are there.
    Curtain(SeatId),
}

#[derive(Default)]
pub(crate) struct Turn {
    /// The seat of ours whose board is shown.
    pub(crate) holder: Option<SeatId>,
    pub(crate) handover: Option<Handover>,
    /// The match, the round and whether it is dealt. The holder is chosen anew when it changes.
    scene: Option<(u32, u8, bool)>,
    /// The seat and turn that `entry` is for. It outlasts a pause.
    typed_for: Option<(SeatId, u32)>,
    entry: Option<Entry>,
    /// While a move awaits its answer: the keys typed since.
    ahead: Option<Vec<Key>>,
}

impl Turn {
    /// The prompt that keys go to.
    pub(crate) fn prompt<'v>(&self, view: &'v View) -> Option<&'v Prompt> {
        let answered_here = |prompt: &&Prompt| Some((prompt.seat, prompt.turn)) == self.typed_for;
        view.your_prompts().find(answered_here).filter(|_| self.handover.is_none())
    }

    pub(crate) fn entry(&self, view: &View) -> Option<&Entry> {
        self.prompt(view).and(self.entry.as_ref())
    }

    pub(super) fn entry_mut(&mut self, view: &View) -> Option<&mut Entry> {
        self.prompt(view).and(self.entry.as_mut())
    }

    /// Catches up with `view`, and says whether a new turn began.
    pub(super) fn follow(&mut self, view: &View) -> bool {
        let Some(round) = view.round() else {
            *self = Self::default();
            return false;
        };
        let scene = Some((view.room.matches, round.number, round.boards.is_empty()));
        if self.scene != scene {
            *self = Self { scene, ..Self::default() };
        }
        let held = view.your_prompts().find(|prompt| Some(prompt.seat) == self.holder);
        if held.is_none() {
            // Keys that were typed ahead never wait for a later turn.
            self.ahead.iter_mut().for_each(Vec::clear);
            self.entry.take_if(|_| !view.room.paused);
        }
        let waited_for = view
            .your_prompts()
            .find(|prompt| self.handover == Some(Handover::Curtain(prompt.seat)));
        let Some(prompt) = waited_for.or(held).or(view.your_prompts().next()) else {
            self.handover = None;
            return false;
        };
        let private = round.mode == Mode::Race || prompt.task == Task::ChooseSecret;
        if private && view.you.seats.len() > 1 && Some(prompt.seat) != self.holder {
            let has_result =
                self.holder.is_some() && prompt.task == Task::Guess && waited_for.is_none();
            let step = if has_result { Handover::Offered } else { Handover::Curtain };
            return self.handover.replace(step(prompt.seat)).is_none();
        }
        (self.holder, self.handover) = (Some(prompt.seat), None);
        let before = self.typed_for.replace((prompt.seat, prompt.turn));
        let is_new = before != self.typed_for;
        // When the clock passes a turn straight back, a half-typed word must not turn into letters.
        let passed_back =
            self.ahead.is_none() && before.is_some_and(|(seat, _)| seat == prompt.seat);
        if self.entry.is_none() || is_new && !passed_back {
            self.entry = Some(Entry::new(round.game, prompt.task, view));
        }
        is_new
    }

    /// Takes the next step of a handover.
    pub(super) fn hand_over(&mut self, view: &View) {
        match self.handover {
            Some(Handover::Offered(seat)) => self.draw_curtain(seat),
            Some(Handover::Curtain(seat)) => {
                (self.holder, self.handover) = (Some(seat), None);
                self.follow(view);
            }
            None => {}
        }
    }

    pub(super) fn draw_curtain(&mut self, next: SeatId) {
        (self.holder, self.handover) = (None, Some(Handover::Curtain(next)));
    }

    /// Keeps `key` for later if a move is on its way, and says whether it did.
    pub(super) fn hold_back(&mut self, key: &Key) -> bool {
        let Some(ahead) = &mut self.ahead else { return false };
        ahead.extend((ahead.len() < TYPE_AHEAD).then(|| key.clone()));
        true
    }

    pub(super) fn send(&mut self, play: Move) -> Option<Request> {
        let (seat, turn) = self.typed_for?;
        self.ahead = Some(Vec::new());
        Some(Request::Play { seat, turn, play })
    }

    /// The keys to take up, now that the move has its answer. A refusal is read first.
    pub(super) fn answered(&mut self, accepted: bool) -> Vec<Key> {
        self.ahead.take().filter(|_| accepted).unwrap_or_default()
    }
}
