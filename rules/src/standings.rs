//! Ranks, and what a match leaves for the history.

use std::cmp::Reverse;

use hangmind_protocol::{
    Game, Name, Results, Reveal, Score, SeatId, SeatKind, SeatRounds, SeatView, limits,
};

use crate::{Match, Viewpoint};

/// A seat's line in the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Which seat.
    pub seat: SeatId,
    /// Who.
    pub name: Name,
    /// A person or a bot.
    pub kind: SeatKind,
    /// Its rank and points.
    pub score: Score,
}

impl Standing {
    /// First place is a win, shared or not, unless nobody achieved anything.
    pub fn won(&self) -> bool {
        self.score.rank == Some(1) && (self.score.points > 0 || self.score.solved > 0)
    }
}

/// How one seat did in one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    /// Counted from 1.
    pub round: u8,
    /// The round's game.
    pub game: Game,
    /// Who.
    pub name: Name,
    /// Whether it set the secret instead of guessing.
    pub setter: bool,
    /// The secret that it looked for, or set. `None` if the round ended before there was one.
    pub secret: Option<Reveal>,
    /// Whether it solved the board.
    pub solved: bool,
    /// The guesses that it made.
    pub guesses: usize,
    /// How many of them followed a hint.
    pub hints: usize,
    /// What it scored.
    pub points: u16,
}

/// By points, then by boards solved. Equal seats share a rank: 1, 1, 3.
pub(crate) fn rank(seats: &mut [SeatView]) {
    let merit = |score: &Score| Reverse((score.points, score.solved));
    let mut merits: Vec<_> =
        seats.iter().filter_map(|seat| seat.score.as_ref()).map(merit).collect();
    merits.sort_unstable();
    for score in seats.iter_mut().filter_map(|seat| seat.score.as_mut()) {
        score.rank = Some(merits.partition_point(|&better| better < merit(score)) as u8 + 1);
    }
}

impl Match {
    /// The table, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<_> = (self.seat_views(Viewpoint::of(&[])).into_iter())
            .filter_map(|seat| {
                Some(Standing {
                    seat: seat.id,
                    name: seat.name,
                    kind: seat.kind,
                    score: seat.score?,
                })
            })
            .collect();
        table.sort_by_key(|standing| standing.score.rank);
        table
    }

    /// The end of the match as `viewpoint` sees it. The rematch is the room's, and is left empty.
    pub fn results(&self, viewpoint: Viewpoint<'_>) -> Results {
        let by_round = self.seats().filter(|seat| viewpoint.sees_score(seat.id)).map(|seat| {
            let points = self.rounds.iter().map(|round| {
                round.seats().any(|id| id == seat.id).then(|| round.points_of(seat.id))
            });
            SeatRounds { seat: seat.id, points: points.collect() }
        });
        let missed = if viewpoint.all_scores { self.missed_words() } else { Vec::new() };
        let missed = missed.iter().take((*limits::ROUNDS.end()).into());
        let missed_words = missed.map(|card| card.word.spelling().into()).collect();
        Results {
            by_round: by_round.collect(),
            missed_words,
            again: Vec::new(),
            undecided: Vec::new(),
            ms_left: None,
        }
    }

    /// A line for each seat in each round that is over.
    pub fn performances(&self) -> Vec<Performance> {
        let rounds = self.rounds.iter().zip(1..).filter(|(round, _)| round.over);
        let lines = rounds.flat_map(|(round, number)| {
            round.seats().map(move |id| {
                let board = round.board_of(id).or(round.boards.first());
                let mut guesses = board.map(|board| board.puzzle.guessers()).unwrap_or_default();
                guesses.retain(|guess| guess.seat == id);
                Performance {
                    round: number,
                    game: round.game,
                    name: self.seats[id].name.clone(),
                    setter: round.setter == Some(id),
                    secret: board.map(|board| board.puzzle.reveal()),
                    solved: round.solved_by(id),
                    guesses: guesses.len(),
                    hints: guesses.iter().filter(|guess| guess.hinted).count(),
                    points: round.points_of(id),
                }
            })
        });
        lines.collect()
    }
}
