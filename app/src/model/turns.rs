//! Taking turns: each player's color, who is next, and what can be done meanwhile.

use hangmind_protocol::{BoardStatus, Phase, Presence, Request, Round, SeatId, SeatView, Task};

use super::{Link, Room, teams};
use crate::{Lang, games, t};

/// Among the pegs' colors. Red and yellow come last, since they also mean a miss and a turn.
const HUES: [usize; 8] = [3, 4, 2, 5, 6, 7, 0, 1];

impl Room {
    /// The color of `seat`, where there are a few to tell apart.
    pub fn hue_of(&self, seat: SeatId) -> Option<usize> {
        let own = HUES
            .get(usize::from(seat.0))
            .filter(|_| (2..=HUES.len()).contains(&self.view.seats.len()));
        self.team_of(seat).map(teams::hue).or(own.copied())
    }

    /// That of the player who is asked, where several share this keyboard.
    pub fn turn_hue(&self) -> Option<usize> {
        self.hue_of(self.prompt().filter(|_| self.view.you.seats.len() > 1)?.seat)
    }

    fn round_in_turns(&self) -> Option<&Round> {
        let Phase::Playing(round) = &self.view.phase else { return None };
        Some(round).filter(|it| it.mode.takes_turns() && !it.boards.is_empty())
    }

    fn can_guess(round: &Round, seat: &SeatView) -> bool {
        let is_open =
            round.board_of(seat.id).is_some_and(|board| board.status == BoardStatus::Open);
        is_open
            && !round.is_setting(seat.id)
            && matches!(seat.presence, Presence::Here | Presence::Offline)
    }

    /// Who guesses after the one on turn, unless that is the same player.
    pub fn next_up(&self) -> Option<&SeatView> {
        let round = self.round_in_turns()?;
        let seats = &self.view.seats;
        let on_turn = round.prompts.first().filter(|prompt| prompt.task == Task::Guess)?;
        let place = seats.iter().position(|seat| seat.id == on_turn.seat)?;
        seats[place + 1..].iter().chain(&seats[..place]).find(|seat| Self::can_guess(round, seat))
    }

    /// The same in a few words, for someone who waits.
    pub(super) fn next_up_told(&self, lang: Lang) -> Option<String> {
        let next = self.next_up().filter(|_| self.view.seats.len() > 2)?;
        Some(if self.view.you.seats == [next.id] {
            t!(lang, "status-you-next").into()
        } else {
            t!(lang, "status-then", name = next.name)
        })
    }

    /// Whether a guess ends the turn, so that a key hard on its heels was not meant for the next.
    pub fn guess_ends_turn(&self) -> bool {
        let guessers =
            |round| self.view.seats.iter().filter(|seat| Self::can_guess(round, seat)).count();
        self.round_in_turns().is_some_and(|round| guessers(round) > 1)
    }

    /// The seat whose next guess can be made ready while others play.
    pub fn drafter(&self) -> Option<SeatId> {
        let round = self
            .round_in_turns()
            .filter(|it| games::of(it.game).has_drafts() && self.link == Link::Up)?;
        let seat = self.my_seats().find(|seat| Self::can_guess(round, seat))?;
        (!self.is_my_turn() && !self.view.room.paused).then_some(seat.id)
    }

    /// What to ask on entering. With nobody else to wait for, a person ends each reveal.
    pub fn first_requests(&self) -> Vec<Request> {
        let lingers = !self.is_networked() && !self.visit.script && !self.view.you.seats.is_empty();
        lingers.then_some(Request::Linger).into_iter().chain(self.visit.requests.clone()).collect()
    }
}
