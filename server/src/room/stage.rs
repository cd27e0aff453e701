//! Whether a room is before, in or after a match.

use std::time::Instant;

use hangmind_protocol::{News, Presence, Refusal, SeatId};
use hangmind_rules::{Entry, Match};

use super::live::{LiveMatch, Pause};
use super::member::Player;
use super::rematch::Rematch;
use super::step::Step;

pub(super) enum Stage {
    Waiting,
    /// Until the last reveal is over.
    Playing(Box<LiveMatch>),
    Final(Box<LiveMatch>, Rematch),
}

impl Stage {
    pub(super) fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_))
    }

    pub(super) fn is_revealing(&self) -> bool {
        matches!(self, Self::Playing(live) if !live.game.in_round())
    }

    pub(super) fn is_final(&self) -> bool {
        matches!(self, Self::Final(..))
    }

    /// The match that is running, or the one just finished.
    pub(super) fn latest(&self) -> Option<&LiveMatch> {
        match self {
            Self::Waiting => None,
            Self::Playing(live) | Self::Final(live, _) => Some(live),
        }
    }

    pub(super) fn latest_mut(&mut self) -> Option<&mut LiveMatch> {
        match self {
            Self::Waiting => None,
            Self::Playing(live) | Self::Final(live, _) => Some(live),
        }
    }

    /// The record of the latest match.
    pub(super) fn game(&self) -> Option<&Match> {
        self.latest().map(|live| &live.game)
    }

    /// The match that still takes entries.
    pub(super) fn running(&self) -> Result<&Match, Refusal> {
        self.game().filter(|game| !game.is_over()).ok_or(Refusal::NoMatch)
    }

    pub(super) fn playing_mut(&mut self) -> Result<&mut LiveMatch, Refusal> {
        match self {
            Self::Playing(live) => Ok(live),
            Self::Waiting | Self::Final(..) => Err(Refusal::NoMatch),
        }
    }

    pub(super) fn enter(&mut self, entry: Entry, step: &mut Step) -> Result<(), Refusal> {
        self.playing_mut()?.enter(entry, step)
    }

    /// The seat of `player` in the running match.
    pub(super) fn running_seat(&self, player: &Player) -> Option<SeatId> {
        self.running().ok()?;
        player.seat
    }

    /// Whether `seat` has this presence in the running match.
    pub(super) fn seat_is(&self, seat: SeatId, presence: Presence) -> bool {
        self.running().and_then(|game| game.seat(seat)).is_ok_and(|seat| seat.presence == presence)
    }

    pub(super) fn pause(&self) -> Option<Pause> {
        self.latest()?.pause
    }

    pub(super) fn is_paused(&self) -> bool {
        self.pause().is_some()
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, step: &mut Step) -> Result<(), Refusal> {
        self.running()?;
        let was_paused = self.is_paused();
        self.playing_mut()?.pause = is_paused.then_some(Pause::ByOwner);
        if was_paused != is_paused {
            step.announce(News::Paused(is_paused));
        }
        Ok(())
    }

    /// Goes from the last reveal to the final scores.
    pub(super) fn show_final_scores(&mut self) {
        if let Self::Playing(mut live) = std::mem::replace(self, Self::Waiting) {
            live.pause = None;
            *self = Self::Final(live, Rematch::default());
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Waiting => None,
            Self::Playing(live) => live.deadline(),
            Self::Final(_, rematch) => rematch.deadline,
        }
    }
}
