//! The entries that play a round: its secrets, guesses, hints and passes.

use hangmind_protocol::{Name, News, Refusal, SeatId, Task, Text};

use super::{Applied, Match};
use crate::games::AnyPuzzle;
use crate::round::Round;
use crate::{Contact, Edition, Happening, Seat, Secret};

impl Match {
    pub(super) fn begin_round(&mut self) -> Applied {
        if self.in_round() {
            return Err(Refusal::MatchRunning);
        }
        if self.rounds.is_empty() {
            let seats = self.seats.remaining().count();
            self.settings().check_seats(seats)?;
            self.length = self.header.length.unwrap_or(self.settings().rounds_for(seats));
        }
        self.seats.reorder();
        let index = self.rounds.len();
        // A server holds thousands of matches, and most have few rounds.
        self.rounds.reserve_exact(1);
        self.rounds.push(Round::new(&self.header, index, self.opener, &self.seats));
        Ok(Vec::new())
    }

    pub(super) fn deal(&mut self, secret: &Secret) -> Applied {
        self.check_secret(secret)?;
        let round = self.rounds.last_mut().filter(|round| round.needs_deal());
        round.ok_or(Refusal::NotYourTurn)?.deal(secret.clone());
        Ok(Vec::new())
    }

    pub(super) fn choose(&mut self, seat: SeatId, secret: &Secret) -> Applied {
        self.check_secret(secret)?;
        let (round, setter, _) = self.on_turn(seat, Some(Task::ChooseSecret))?;
        round.choose(seat, secret.clone());
        setter.played();
        Ok(vec![News::Chose(setter.name.clone()).into()])
    }

    /// Whether the latest round can hide `secret`.
    fn check_secret(&self, secret: &Secret) -> Result<(), Refusal> {
        let round = self.rounds.last().ok_or(Refusal::NotYourTurn)?;
        AnyPuzzle::new(round.game, secret, &self.header).map(drop).ok_or(Refusal::NotYourTurn)
    }

    pub(super) fn set_real(&mut self, is_real: bool) -> Applied {
        let round = self.rounds.last_mut().filter(|round| round.unchecked_word().is_some());
        round.ok_or(Refusal::NotYourTurn)?.is_real = Some(is_real);
        Ok(Vec::new())
    }

    pub(super) fn guess(&mut self, seat: SeatId, typed: &mut Text) -> Applied {
        let settings = *self.settings();
        let company = self.rounds.last().map(|round| round.company(seat, &self.seats));
        let (round, guesser, _) = self.on_turn(seat, Some(Task::Guess))?;
        let (outcome, points) =
            round.guess(&settings, guesser, company.ok_or(Refusal::NoMatch)?, typed)?;
        guesser.played();
        *typed = outcome.recorded;
        let by = &guesser.name;
        let private = round.mode.is_private();
        let played = News::Played { by: by.clone(), play: outcome.play, points };
        let mut happenings = vec![Happening::on_board(played, seat, private)];
        if private && round.board_of(seat).is_some_and(|board| !board.is_open()) {
            happenings.push(Happening::on_board(News::Finished(by.clone()), seat, false));
        }
        Ok(happenings)
    }

    pub(super) fn hint(&mut self, seat: SeatId, hint: &Text) -> Applied {
        if self.is_spelling() && self.header.edition == Edition::Current {
            return Err(Refusal::NotInSpelling);
        }
        if !self.allows_hints() {
            return Err(Refusal::NoHints);
        }
        let (round, guesser, _) = self.on_turn(seat, Some(Task::Guess))?;
        round.note_part(seat);
        if let Some(board) = round.board_of_mut(seat) {
            board.hinted = true;
        }
        guesser.hint = Some(hint.clone());
        let news = News::Hinted { by: guesser.name.clone(), hint: Some(hint.clone()) };
        Ok(vec![Happening::on_board(news, seat, round.mode.is_private())])
    }

    pub(super) fn time_out(&mut self, seat: SeatId) -> Applied {
        let (round, passer, task) = self.on_turn(seat, None)?;
        if task == Task::Guess && passer.contact == Contact::Online {
            round.note_part(seat);
        }
        self.pass(seat, Seat::passed, News::Passed)
    }

    pub(super) fn pass(
        &mut self,
        seat: SeatId,
        end_turn: fn(&mut Seat),
        news: fn(Name) -> News,
    ) -> Applied {
        let (round, passer, task) = self.on_turn(seat, None)?;
        round.pass(seat, task);
        end_turn(passer);
        let news = if task == Task::ChooseSecret { News::DidNotChoose } else { news };
        let news = news(passer.name.clone());
        let is_racing = round.mode.is_private() && task == Task::Guess;
        let mut happenings =
            vec![if is_racing { Happening::on_board(news, seat, false) } else { news.into() }];
        if !passer.is_here() {
            happenings.push(News::Away(passer.name.clone()).into());
        }
        Ok(happenings)
    }

    /// The round and the seat, if the seat is asked for `task`, or for anything.
    fn on_turn(
        &mut self,
        seat: SeatId,
        task: Option<Task>,
    ) -> Result<(&mut Round, &mut Seat, Task), Refusal> {
        let turn = self.turn_of(seat).filter(|turn| task.is_none_or(|task| task == turn.task));
        let turn = turn.ok_or(Refusal::NotYourTurn)?;
        let round = self.rounds.last_mut().ok_or(Refusal::NotYourTurn)?;
        Ok((round, &mut self.seats[seat], turn.task))
    }
}
