//! What a room means for this keyboard, decided once for every front end. It is pure: the session's
//! events go in, and facts, words and requests come out.
//!
//! | Module | Decides |
//! |---|---|
//! | `keyboard` | whose prompt it is, and when the keyboard changes hands |
//! | `status` | what is going on, in one line |
//! | `boards` | which boards this keyboard may see |
//! | `actions` | what can be done now, and the request that does it |
//! | `form` | what the form of the rules holds, and how the rules are told |
//! | `bots` | what the bots are called in the player's language |

mod actions;
mod boards;
mod bots;
pub(crate) mod form;
mod keyboard;
mod status;
#[cfg(test)]
pub(crate) mod tests;

use hangmind_protocol::{Facts, Phase, SeatView, View};

pub(crate) use self::actions::Action;
pub(crate) use self::boards::Boards;
pub(crate) use self::keyboard::{Handover, Keyboard, Question};
pub(crate) use self::status::{Awaited, Mood, Status};
use crate::session::Event;
use crate::{Entrance, Invitation, Lang, Place};

pub(crate) struct Room {
    pub(crate) view: View,
    pub(crate) facts: Facts,
    pub(crate) visit: Visit,
    pub(crate) link: Link,
    pub(crate) keyboard: Keyboard,
}

/// How we came to be in the room.
#[derive(Clone, Default)]
pub(crate) struct Visit {
    pub(crate) invitation: Invitation,
    /// Whether a script types. It keeps no secret from itself, so its keyboard never changes hands.
    pub(crate) script: bool,
    /// Whether a secret never shows while it is typed, so that nobody needs to look away.
    pub(crate) masked: bool,
    /// Whether the player is on someone else's machine, with no files.
    guest: bool,
    /// Whether leaving stops a server that others can join.
    hosting: bool,
    /// A projector has no name, so it can neither talk nor sit.
    named: bool,
    /// Whether the match runs on this machine, which can then save it midway.
    local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Link {
    Up,
    Down {
        attempt: u32,
    },
    /// The server stopped in the middle of the match, and the player may be waiting for it.
    Stopped {
        waiting: bool,
    },
    /// The server stopped after the match.
    Closed,
    /// There is no server.
    Replay,
}

/// What a view has brought.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    /// Another match or round.
    pub(crate) round: bool,
    /// The same, or another phase of it.
    pub(crate) stage: bool,
    /// A new question for this keyboard.
    pub(crate) turn: bool,
}

impl Visit {
    pub(crate) fn new(entrance: &Entrance, guest: bool) -> Self {
        Self {
            guest,
            hosting: matches!(entrance.place, Place::Host { .. }),
            named: !entrance.names.is_empty(),
            local: !matches!(entrance.place, Place::Remote { .. }),
            ..Self::default()
        }
    }
}

impl Room {
    pub(crate) fn enter(view: View, facts: Facts, visit: Visit, lang: Lang) -> Self {
        let mut room = Self { facts, visit, link: Link::Up, ..Self::replaying(view.clone()) };
        room.see(view, lang);
        room
    }

    pub(crate) fn replaying(view: View) -> Self {
        let (facts, visit, keyboard) = Default::default();
        Self { view, facts, visit, link: Link::Replay, keyboard }
    }

    pub(crate) fn see(&mut self, mut view: View, lang: Lang) -> Change {
        if !self.visit.script {
            bots::translate(&mut view, lang);
        }
        let place = |view: &View| (view.room.matches, view.round().map(|round| round.number));
        let phase = |view: &View| std::mem::discriminant(&view.phase);
        let round = place(&view) != place(&self.view);
        let stage = round || phase(&view) != phase(&self.view);
        self.view = view;
        Change { round, stage, turn: self.keyboard.follow(&self.view, &self.visit) }
    }

    /// Takes what `event` says beside a view, and says whether the room is still worth showing.
    pub(crate) fn follow(&mut self, event: &Event) -> bool {
        match (event, &self.view.phase) {
            (Event::View(_, facts), _) => self.facts = *facts,
            (Event::Entered(invitation), _) => {
                (self.visit.invitation, self.link) = (invitation.clone(), Link::Up);
            }
            (&Event::Reconnecting { attempt }, _) if !self.is_stopped() => {
                self.link = Link::Down { attempt };
            }
            (Event::Ended(ending), phase) if !ending.is_stop() || *phase == Phase::Waiting => {
                return false;
            }
            (Event::Ended(_), Phase::Final(_)) => self.link = Link::Closed,
            (Event::Ended(_), _) => self.link = Link::Stopped { waiting: false },
            _ => {}
        }
        true
    }

    pub(crate) fn my_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.view.you.seats.iter().filter_map(|&id| self.view.seat(id))
    }

    pub(crate) fn is_stopped(&self) -> bool {
        matches!(self.link, Link::Stopped { .. })
    }

    /// Whether others can be in the room.
    pub(crate) fn is_networked(&self) -> bool {
        !self.visit.invitation.addresses.is_empty() || self.visit.hosting || !self.visit.local
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        self.link == Link::Up && self.view.your_prompts().next().is_some()
    }
}
