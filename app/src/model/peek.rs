//! A setter looks at their secret again, or an adult at the words to read out. Where others could
//! see, a curtain comes first.

use hangmind_protocol::{Phase, ReadOut, SeatId, Text};

use super::Room;
use crate::text::name_of;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Peeking {
    Curtain,
    Shown,
    AdultsCurtain,
    Words,
}

/// What stands in front of the board while someone looks at a secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peek<'a> {
    /// The keyboard is to go to the setter, who has this name.
    Curtain(&'a str),
    /// The secret.
    Secret(&'a Text),
    /// Those who are to spell must look away.
    AdultsCurtain,
    /// The words to read out.
    Words(&'a [ReadOut]),
}

impl Room {
    /// The secret that was chosen here, and its setter. Of several at one keyboard, none is shown.
    pub(super) fn own_secret(&self) -> Option<(SeatId, &Text)> {
        let [(seat, secret)] = &self.memory.chosen[..] else { return None };
        let Phase::Playing(round) = &self.view.phase else { return None };
        let is_chosen = round.prompt_of(*seat).is_none() || !round.boards.is_empty();
        is_chosen.then_some((*seat, secret))
    }

    /// What to show in front of the board, if anything.
    pub fn peek(&self) -> Option<Peek<'_>> {
        Some(match self.memory.peeking? {
            Peeking::Curtain => Peek::Curtain(name_of(&self.view, self.own_secret()?.0)),
            Peeking::Shown => Peek::Secret(self.own_secret()?.1),
            _ if self.words_to_read_out().is_empty() => return None,
            Peeking::AdultsCurtain => Peek::AdultsCurtain,
            Peeking::Words => Peek::Words(self.words_to_read_out()),
        })
    }

    /// Someone has asked for the words to read out. Even a teacher's screen may be projected.
    pub fn begin_read_out(&mut self) {
        self.memory.peeking =
            Some(if self.visit.script { Peeking::Words } else { Peeking::AdultsCurtain });
    }

    /// Someone has asked to see the secret.
    pub fn begin_peek(&mut self) {
        let is_shared = self.view.you.seats.len() > 1 && !self.visit.script;
        self.memory.peeking = Some(if is_shared { Peeking::Curtain } else { Peeking::Shown });
    }

    /// Whoever asked says that nobody else looks.
    pub fn lift_curtain(&mut self) {
        self.memory.peeking = self.memory.peeking.map(|peeking| match peeking {
            Peeking::Curtain | Peeking::Shown => Peeking::Shown,
            Peeking::AdultsCurtain | Peeking::Words => Peeking::Words,
        });
    }

    /// Hides the secret again.
    pub fn end_peek(&mut self) {
        self.memory.peeking = None;
    }
}
