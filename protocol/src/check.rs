//! Whether a view hangs together, so that a client can draw it without doubting each field.

use std::collections::HashSet;

use crate::inconsistent::{Checked, MANY, require};
use crate::{
    Board, BoardStatus, Conduct, Contest, Face, Game, Keyword, News, Phase, Results, Round, SeatId,
    Team, View, Voice, limits,
};

impl View {
    /// Checks that the settings are playable, that every seat referred to exists, that boards
    /// belong to their round's game, and that nothing is larger than the rules allow.
    pub fn check(&self) -> Checked {
        require(self.room.settings.check().is_ok(), "settings")?;
        let ids: HashSet<_> = self.seats.iter().map(|seat| seat.id).collect();
        require(ids.len() == self.seats.len(), "two seats in one")?;
        require(self.room.latecomers.len() <= MANY && self.news.len() <= MANY, "too many people")?;
        let Conduct { removed, muted, absent, .. } = &self.you.conduct;
        let names = [removed.len(), muted.len(), absent.len(), self.room.next_teams.len()];
        require(names.iter().all(|&count| count <= 2 * MANY), "too many people")?;
        require(limits::ROUNDS.contains(&self.room.rounds), "the number of rounds")?;
        require(!self.keys_of(None).is_empty(), "the room's keys")?;
        if let Some(Contest::Teams(scores)) = &self.contest {
            require(scores.len() <= Team::ALL.len(), "too many teams")?;
        }
        self.check_seats(self.you.seats.iter().copied())?;
        if let Some(practice) = &self.you.practice {
            practice.check()?;
        }
        if let Voice::Ready { words, .. } = &self.you.voice {
            require(words.len() <= MANY, "too many words")?;
        }
        if let Some(unclued) = &self.you.unclued {
            require(unclued.read_out.len() <= MANY, "too many words")?;
        }
        for news in &self.news {
            if let News::Played { play, .. } = news {
                self.room.settings.rules_of(play.game()).check_play(play)?;
            }
        }
        match &self.phase {
            Phase::Waiting => Ok(()),
            Phase::Playing(round) | Phase::Reveal { round, .. } => self.check_round(round),
            Phase::Final(results) => self.check_results(results),
        }
    }

    fn check_seats(&self, seats: impl IntoIterator<Item = SeatId>) -> Checked {
        let mut seats = seats.into_iter();
        require(seats.by_ref().take(MANY).all(|id| self.seat(id).is_some()), "an unknown seat")?;
        require(seats.next().is_none(), "too many seats")
    }

    fn check_round(&self, round: &Round) -> Checked {
        require(limits::ROUNDS.contains(&round.of), "the number of rounds")?;
        require((1..=round.of).contains(&round.number), "the round's number")?;
        require(round.boards.len() <= self.seats.len(), "too many boards")?;
        require(round.mistakes.len().max(round.secrets.len()) <= MANY, "too many words")?;
        if let Some(face) = &round.opening {
            self.check_face(round.game, face, 0)?;
        }
        self.check_seats(round.setter)?;
        self.check_seats(round.sitting_out.iter().copied())?;
        self.check_seats(round.prompts.iter().map(|prompt| prompt.seat))?;
        self.check_seats(round.gains.iter().map(|gain| gain.seat))?;
        round.boards.iter().try_for_each(|board| self.check_board(round.game, board))
    }

    fn check_board(&self, game: Game, board: &Board) -> Checked {
        self.check_seats(board.seat)?;
        require(board.attempts > 0 && board.used <= board.attempts, "a board's attempts")?;
        if let BoardStatus::Solved(by) = board.status {
            self.check_seats([by])?;
        }
        if let Some(reveal) = &board.reveal {
            self.room.settings.rules_of(game).check_reveal(reveal)?;
        }
        if let Some(face) = &board.face {
            self.check_face(game, face, board.used)?;
        }
        Ok(())
    }

    fn check_face(&self, game: Game, face: &Face, used: u8) -> Checked {
        self.room.settings.rules_of(game).check_face(face, used)?;
        self.check_seats(face.guessers())
    }

    fn check_results(&self, results: &Results) -> Checked {
        self.check_seats(results.by_round.iter().map(|row| row.seat))?;
        let rounds = usize::from(*limits::ROUNDS.end());
        require(results.by_round.iter().all(|row| row.points.len() <= rounds), "too many rounds")?;
        require(results.missed_words.len() <= rounds, "too many words")?;
        require(results.again.len().max(results.undecided.len()) <= 2 * MANY, "too many people")
    }
}
