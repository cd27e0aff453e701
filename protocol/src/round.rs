//! One round, as one connection may see it.

use serde::{Deserialize, Serialize};

use crate::{Face, Game, Mode, Reveal, SeatId, Text};

/// A round in play, or just ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counted from 1.
    pub number: u8,
    /// The length of the match.
    pub of: u8,
    /// The game.
    pub game: Game,
    /// The mode.
    pub mode: Mode,
    /// The seat that set everyone's secret, and does not guess.
    pub setter: Option<SeatId>,
    /// Its teammates, who do not guess either.
    pub sitting_out: Vec<SeatId>,
    /// In the order of the seats. Empty while secrets are being chosen.
    pub boards: Vec<Board>,
    /// Who may move now. In a race, only the viewer's own seats are listed. Empty when the round
    /// is over or paused, and while it waits for someone who is away.
    pub prompts: Vec<Prompt>,
    /// Whether seats may ask for hints.
    pub hints: bool,
    /// The points of this round so far, for the seats that have some and whose score is shown.
    pub gains: Vec<Gain>,
    /// In a race for a word, every board as it began. A projector sees no other.
    pub opening: Option<Face>,
    /// In a race whose ranks are hidden, how many boards are done. The boards do not say which.
    pub finished: Option<u8>,
    /// Under a reveal that the owner ends, the commonest wrong guesses.
    pub mistakes: Vec<Mistake>,
    /// In the owner's [live view](crate::Order::Live), the secrets that are in play.
    pub secrets: Vec<Text>,
}

impl Round {
    /// Whether `seat` has set the secret, or is in the team that has.
    pub fn is_setting(&self, seat: SeatId) -> bool {
        self.setter == Some(seat) || self.sitting_out.contains(&seat)
    }

    /// The board on which `seat` guesses.
    pub fn board_of(&self, seat: SeatId) -> Option<&Board> {
        let guesses_there = |board: &&Board| board.seat.is_none_or(|owner| owner == seat);
        self.boards.iter().find(guesses_there).filter(|_| self.setter != Some(seat))
    }

    /// What `seat` has scored in it, if anything.
    pub fn gain_of(&self, seat: SeatId) -> Option<u16> {
        self.gains.iter().find(|gain| gain.seat == seat).map(|gain| gain.points)
    }

    /// What `seat` is asked to do.
    pub fn prompt_of(&self, seat: SeatId) -> Option<&Prompt> {
        self.prompts.iter().find(|prompt| prompt.seat == seat)
    }
}

/// A seat is asked for a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    /// Who.
    pub seat: SeatId,
    /// Goes up with each prompt to this seat. A move repeats it, so one sent twice counts once.
    pub turn: u32,
    /// What.
    pub task: Task,
    /// Milliseconds until the turn passes, if a clock is running.
    pub ms_left: Option<u32>,
    /// The hint that was given on this turn.
    pub hint: Option<Text>,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A [`Move::Guess`](crate::Move::Guess).
    Guess,
    /// A [`Move::Secret`](crate::Move::Secret).
    ChooseSecret,
}

/// One secret, and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Whose it is; `None` when it is shared.
    pub seat: Option<SeatId>,
    /// How many it allows, extra ones included. The game says which guesses spend one.
    pub attempts: u8,
    /// How many of them are spent.
    pub used: u8,
    /// Whether it is still in play.
    pub status: BoardStatus,
    /// The guesses and their answers; `None` on a rival's board in a race.
    pub face: Option<Face>,
    /// The secret, once the round is over.
    pub reveal: Option<Reveal>,
}

impl Board {
    /// Attempts left.
    pub fn left(&self) -> u8 {
        self.attempts.saturating_sub(self.used)
    }
}

/// Where a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardStatus {
    /// In play.
    Open,
    /// Found by this seat.
    Solved(SeatId),
    /// Out of attempts.
    Lost,
    /// The round ended without it.
    Abandoned,
    /// Solved or lost: a rival in a race is not told which.
    Done,
}

/// What a seat scored in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gain {
    /// Who.
    pub seat: SeatId,
    /// How much.
    pub points: u16,
}

/// A wrong guess that several racers made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// A letter or a word.
    pub guess: Text,
    /// How many made it.
    pub count: u8,
}
