//! What a viewer may know of a match. Views are built up from public facts, never by blanking.

use std::time::Duration;

use hangmind_protocol as wire;
use hangmind_protocol::{BoardStatus, Pace, Prompt, Score, SeatId, SeatView, Task, Text};

use crate::board::Board;
use crate::round::Round;
use crate::{Match, Turn, Viewpoint, standings};

impl Viewpoint<'_> {
    fn sees_board(&self, round: &Round, seat: SeatId) -> bool {
        self.sees_result(round, seat) && (!round.hides_boards() || self.sees_private(seat))
    }

    /// A racer's board, and even when it was done, would tell their points.
    fn sees_result(&self, round: &Round, seat: SeatId) -> bool {
        !round.mode.is_private() || self.all_boards || self.sees_score(seat)
    }
}

impl Round {
    fn hides_boards(&self) -> bool {
        self.mode.is_private() && !self.over
    }

    /// A board that has the secret, if the round is over and `viewpoint` may see none of its boards.
    fn only_secret_for(&self, viewpoint: Viewpoint<'_>) -> Option<&Board> {
        let is_blind = || self.guessers.iter().all(|&seat| !viewpoint.sees_board(self, seat));
        self.boards.first().filter(|_| self.over && is_blind())
    }
}

impl Match {
    /// Whether what a viewer sees of the boards depends on the seats that it plays.
    pub fn hides_boards(&self) -> bool {
        self.rounds.last().is_some_and(Round::hides_boards)
    }

    /// The letters of its list, unless they are A to Z.
    pub fn keys(&self) -> Option<Text> {
        self.keys.clone()
    }

    /// The secrets of the round in play, for someone who is never to guess in it.
    pub fn secrets_in_play(&self) -> Vec<Text> {
        self.rounds.last().filter(|round| !round.over).map(Round::secrets).unwrap_or_default()
    }

    /// Whether `seat` has an open private board, so that others could spoil it by talking.
    pub fn is_racing(&self, seat: SeatId) -> bool {
        let round = self.rounds.last().filter(|round| round.hides_boards());
        round.is_some_and(|round| {
            round.guessers.contains(&seat) && round.board_of(seat).is_none_or(Board::is_open)
        })
    }

    /// Whether `seat` knows a secret that others are still looking for: it set it, or has found it
    /// or run out of attempts in a race.
    pub fn knows_secret(&self, seat: SeatId) -> bool {
        self.rounds.last().filter(|round| !round.over).is_some_and(|round| {
            let is_done = round.board_of(seat).is_some_and(|board| !board.is_open());
            round.setter == Some(seat) || (round.hides_boards() && is_done)
        })
    }

    /// The seats in playing order. The tally of wins is the room's, and is left at 0.
    pub fn seat_views(&self, viewpoint: Viewpoint<'_>) -> Vec<SeatView> {
        let live = self.rounds.last().filter(|round| !round.over && !round.hides_boards());
        let mut views: Vec<_> = (self.seats())
            .map(|seat| {
                let points =
                    seat.banked.points + u32::from(live.map_or(0, |r| r.points_of(seat.id)));
                SeatView {
                    id: seat.id,
                    name: seat.name.clone(),
                    kind: seat.kind,
                    presence: seat.presence,
                    team: seat.team,
                    extra: seat.extra,
                    wins: 0,
                    score: viewpoint.sees_score(seat.id).then_some(Score { points, ..seat.banked }),
                }
            })
            .collect();
        if viewpoint.all_scores {
            standings::rank(&mut views);
        }
        views
    }

    /// The latest round. `time_left` tells what is on a seat's clock.
    pub fn round_view(
        &self,
        viewpoint: Viewpoint<'_>,
        time_left: impl Fn(SeatId) -> Option<Duration>,
    ) -> Option<wire::Round> {
        let mut view = self.view_of(self.rounds.len().checked_sub(1)?, viewpoint)?;
        let round = self.rounds.last()?;
        // A rival's turn numbers would count its hits.
        let seen = |turn: &Turn| turn.task != Task::Guess || viewpoint.sees_board(round, turn.seat);
        view.prompts = (self.turns().filter(seen))
            .map(|turn| Prompt {
                seat: turn.seat,
                turn: turn.number,
                task: turn.task,
                ms_left: time_left(turn.seat).map(|left| left.as_millis() as u32),
                hint: self.seats[turn.seat].hint.clone(),
            })
            .collect();
        Some(view)
    }

    /// The latest round that is over.
    pub fn finished_round_view(&self, viewpoint: Viewpoint<'_>) -> Option<wire::Round> {
        self.view_of(self.rounds.iter().rposition(|round| round.over)?, viewpoint)
    }

    /// Every round that is over, the first one first.
    pub fn finished_round_views(
        &self,
        viewpoint: Viewpoint<'_>,
    ) -> impl Iterator<Item = wire::Round> {
        let over = self.rounds.iter().take_while(|round| round.over).count();
        (0..over).filter_map(move |index| self.view_of(index, viewpoint))
    }

    fn view_of(&self, index: usize, viewpoint: Viewpoint<'_>) -> Option<wire::Round> {
        let round = self.rounds.get(index)?;
        let gains = round
            .gains
            .iter()
            .filter(|gain| !round.hides_boards() && viewpoint.sees_score(gain.seat));
        let is_paced = self.settings().pace == Pace::Owner;
        let raced = round.boards.first().filter(|_| round.hides_boards());
        let finished = round.boards.iter().filter(|board| !board.is_open()).count() as u8;
        Some(wire::Round {
            number: index as u8 + 1,
            of: if self.is_over() { self.rounds.len() as u8 } else { self.length },
            game: round.game,
            mode: round.mode,
            setter: round.setter,
            sitting_out: round.sitting_out.clone(),
            boards: match round.only_secret_for(viewpoint) {
                Some(board) => vec![self.secret_view(round, board)],
                None => {
                    round.boards.iter().map(|it| self.board_view(round, it, viewpoint)).collect()
                }
            },
            prompts: Vec::new(),
            hints: self.gives_hints(),
            gains: gains.copied().collect(),
            opening: raced.and_then(|board| board.puzzle.opening(self.settings(), board.chosen)),
            finished: (round.hides_boards() && !viewpoint.all_scores).then_some(finished),
            mistakes: if round.over && is_paced { round.mistakes() } else { Vec::new() },
            secrets: Vec::new(),
        })
    }

    /// Nobody's board, with the secret on it and no guess.
    fn secret_view(&self, round: &Round, board: &Board) -> wire::Board {
        wire::Board {
            seat: None,
            face: Some(board.puzzle.uncovered()),
            ..self.blank_view(round, board)
        }
    }

    /// A board that tells nothing of what was played on it.
    fn blank_view(&self, round: &Round, board: &Board) -> wire::Board {
        wire::Board {
            seat: board.seat,
            attempts: self.settings().attempts_of(round.game),
            used: 0,
            status: if round.over { BoardStatus::Done } else { BoardStatus::Open },
            face: None,
            reveal: round.over.then(|| board.puzzle.reveal()),
        }
    }

    fn board_view(&self, round: &Round, board: &Board, viewpoint: Viewpoint<'_>) -> wire::Board {
        if board.seat.is_some_and(|seat| !viewpoint.sees_result(round, seat)) {
            return self.blank_view(round, board);
        }
        let seen = board.seat.is_none_or(|seat| viewpoint.sees_board(round, seat));
        wire::Board {
            seat: board.seat,
            attempts: board.attempts,
            used: board.used,
            status: if seen || board.is_open() { board.status } else { BoardStatus::Done },
            face: seen.then(|| board.puzzle.face(self.settings(), board.chosen, round.over)),
            reveal: round.over.then(|| board.puzzle.reveal()),
        }
    }
}
