//! One round: its secrets, its boards, and whose turn it is.

use std::collections::BTreeMap;

use hangmind_protocol::{
    BoardStatus, Gain, Game, Mode, Refusal, Scoring, SeatId, Secrets, Settings, Task, Team,
};

use crate::board::Board;
use crate::games::{AnyPuzzle, Outcome};
use crate::points::{self, Company};
use crate::seat::Seats;
use crate::{Edition, Header, Seat, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) mode: Mode,
    scoring: Scoring,
    /// The seat that sets for all, and does not guess.
    pub(crate) setter: Option<SeatId>,
    /// Its teammates, who could be told the secret, and gain if nobody finds it.
    pub(crate) sitting_out: Vec<SeatId>,
    /// In playing order.
    pub(crate) guessers: Vec<SeatId>,
    /// Emptied once every secret is there, when `boards` is filled.
    slots: Vec<Slot>,
    pub(crate) boards: Vec<Board>,
    /// Which of `guessers` is on turn, where they take turns.
    on_turn: usize,
    /// The guessers who have had a turn.
    have_played: Vec<SeatId>,
    /// Whether the setter's word is in a dictionary, once that has been looked up.
    pub(crate) is_real: Option<bool>,
    pub(crate) gains: Vec<Gain>,
    pub(crate) over: bool,
    /// The guessers who were there when it ended, and those who had finished.
    pub(crate) attended: Vec<SeatId>,
    /// The guessers who made a guess, took a hint, or watched their turn run out.
    pub(crate) took_part: Vec<SeatId>,
    /// Once it is over, the guessers who have a mark for it.
    pub(crate) marked: Vec<SeatId>,
    /// Those whose mark belongs to the lesson that this match was saved from.
    pub(crate) marked_elsewhere: Vec<SeatId>,
    /// Whether it ended because the match did.
    pub(crate) stopped: bool,
    /// What each team banked.
    pub(crate) means: BTreeMap<Team, u32>,
}

/// A secret that the round needs.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Slot {
    ToChoose(SeatId),
    ToDeal,
    Chosen(Secret),
    Dealt(Secret),
}

impl Round {
    /// The round that follows `index` others, in a match that the seat at `opener` began. `seats` has
    /// at least one seat remaining.
    pub(crate) fn new(header: &Header, index: usize, opener: usize, seats: &Seats) -> Self {
        let settings = &header.settings;
        let games = settings.games.cycle();
        let game = games[index % games.len()];
        let mode = settings.mode_of(game);
        let mut guessers: Vec<_> = seats.remaining().map(|seat| seat.id).collect();
        let count = guessers.len();
        let lap = opener + index / games.len();
        // A seat left alone would have nobody to choose for.
        let choosing = settings.secrets == Secrets::Players && count > 1;
        let sides = seats.sides(choosing && header.edition == Edition::Current);
        let side = &sides[lap % sides.len()];
        let mut first = lap % count;
        let mut setter = None;
        let mut sitting_out = Vec::new();
        let slots = if !choosing {
            vec![Slot::ToDeal; if mode.has_secret_each() { count } else { 1 }]
        } else if mode.has_secret_each() {
            let slot = |board: usize| {
                let setter = guessers[(board + count - 1) % count];
                let has_both = |it: &Vec<_>| it.contains(&setter) && it.contains(&guessers[board]);
                if sides.iter().any(has_both) { Slot::ToDeal } else { Slot::ToChoose(setter) }
            };
            (0..count).map(slot).collect()
        } else {
            sitting_out.clone_from(side);
            let chooser = sitting_out.remove(lap / sides.len() % side.len());
            let before = guessers.iter().take_while(|&&id| id != chooser);
            first = before.filter(|id| !side.contains(id)).count();
            guessers.retain(|id| !side.contains(id));
            setter = Some(chooser);
            vec![Slot::ToChoose(chooser)]
        };
        let on_turn = first % guessers.len();
        Self {
            game,
            mode,
            scoring: settings.scoring,
            have_played: Vec::new(),
            is_real: None,
            setter,
            sitting_out,
            guessers,
            slots,
            boards: Vec::new(),
            on_turn,
            gains: Vec::new(),
            over: false,
            attended: Vec::new(),
            took_part: Vec::new(),
            marked: Vec::new(),
            marked_elsewhere: Vec::new(),
            stopped: false,
            means: BTreeMap::new(),
        }
    }

    /// One board for each of its secrets.
    pub(crate) fn boards_by_secret(&self) -> &[Board] {
        if self.mode.has_secret_each() {
            &self.boards
        } else {
            self.boards.get(..1).unwrap_or_default()
        }
    }

    /// Everyone in the round, the setter included.
    pub(crate) fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.setter.into_iter().chain(self.guessers.iter().copied())
    }

    fn board_index(&self, seat: SeatId) -> Option<usize> {
        let guesser = self.guessers.iter().position(|&guesser| guesser == seat)?;
        Some(if self.mode.has_board_each() { guesser } else { 0 })
    }

    pub(crate) fn board_of(&self, seat: SeatId) -> Option<&Board> {
        self.boards.get(self.board_index(seat)?)
    }

    pub(crate) fn board_of_mut(&mut self, seat: SeatId) -> Option<&mut Board> {
        let index = self.board_index(seat)?;
        self.boards.get_mut(index)
    }

    pub(crate) fn points_of(&self, seat: SeatId) -> u16 {
        self.gains.iter().find(|gain| gain.seat == seat).map_or(0, |gain| gain.points)
    }

    /// While every person who guesses is away, nobody moves and the round cannot run out.
    fn is_waiting(&self, seats: &Seats) -> bool {
        let people = || self.guessers.iter().map(|&id| &seats[id]).filter(|seat| seat.is_person());
        people().next().is_some() && !people().any(Seat::is_here)
    }

    fn can_guess(&self, guesser: usize, seats: &Seats) -> bool {
        let board = self.boards.get(if self.mode.has_board_each() { guesser } else { 0 });
        seats[self.guessers[guesser]].is_here() && board.is_some_and(Board::is_open)
    }

    /// Who may move now.
    pub(crate) fn movers(&self, seats: &Seats) -> impl Iterator<Item = (SeatId, Task)> {
        let setters = self.slots.iter().filter_map(|slot| match slot {
            Slot::ToChoose(seat) => Some((*seat, Task::ChooseSecret)),
            _ => None,
        });
        let candidates = if self.mode.takes_turns() {
            self.on_turn..self.on_turn + 1
        } else {
            0..self.guessers.len()
        };
        let guessers = candidates
            .filter(move |&guesser| self.can_guess(guesser, seats))
            .map(|guesser| (self.guessers[guesser], Task::Guess));
        let live = !self.over && !self.is_waiting(seats);
        setters.chain(guessers).take_while(move |_| live)
    }

    pub(crate) fn needs_deal(&self) -> bool {
        !self.over && self.slots.contains(&Slot::ToDeal)
    }

    /// The secrets that the round already has, while it still lacks some.
    pub(crate) fn early_secrets(&self) -> impl Iterator<Item = &Secret> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Chosen(secret) | Slot::Dealt(secret) => Some(secret),
            _ => None,
        })
    }

    pub(crate) fn deal(&mut self, secret: Secret) {
        self.replace(&Slot::ToDeal, Slot::Dealt(secret));
    }

    pub(crate) fn choose(&mut self, setter: SeatId, secret: Secret) {
        self.replace(&Slot::ToChoose(setter), Slot::Chosen(secret));
    }

    fn replace(&mut self, old: &Slot, new: Slot) {
        if let Some(slot) = self.slots.iter_mut().find(|slot| *slot == old) {
            *slot = new;
        }
    }

    /// Whom a guess of `seat` would be made among.
    pub(crate) fn company(&self, seat: SeatId, seats: &Seats) -> Company {
        let waits =
            |id: &SeatId| *id != seat && seats[*id].is_here() && !self.have_played.contains(id);
        match self.guessers.len() {
            count if count == 1 || self.mode.has_board_each() => Company::Alone,
            _ if self.guessers.iter().any(waits) => Company::FirstTurns,
            _ => Company::Shared,
        }
    }

    /// The setter's word, if fair scoring has yet to be told whether it is a real one.
    pub(crate) fn unchecked_word(&self) -> Option<&hangmind_words::Entry> {
        let asks = self.scoring == Scoring::Fair && self.setter.is_some() && self.is_real.is_none();
        self.boards.first().filter(|board| asks && board.chosen && !self.over)?.puzzle.word()
    }

    /// Returns what the guess did, and what it scored.
    pub(crate) fn guess(
        &mut self,
        settings: &Settings,
        by: &Seat,
        company: Company,
        typed: &str,
    ) -> Result<(Outcome, u16), Refusal> {
        let scoring = self.scoring;
        let board = self.board_of_mut(by.id).ok_or(Refusal::NotYourTurn)?;
        if scoring == Scoring::Fair
            && company == Company::FirstTurns
            && board.puzzle.is_shortcut(typed)
        {
            return Err(Refusal::TooEarly);
        }
        let outcome = board.guess(settings, by, typed)?;
        let points = points::of_guess(scoring, board, &outcome, company);
        self.score(by.id, points);
        self.note_part(by.id);
        self.next_guesser();
        Ok((outcome, points))
    }

    /// A setter's secret will be dealt instead; a guesser's turn goes to the next.
    pub(crate) fn pass(&mut self, seat: SeatId, task: Task) {
        match task {
            Task::ChooseSecret => self.replace(&Slot::ToChoose(seat), Slot::ToDeal),
            Task::Guess => self.next_guesser(),
        }
    }

    pub(crate) fn note_part(&mut self, seat: SeatId) {
        if !self.took_part.contains(&seat) {
            self.took_part.push(seat);
        }
    }

    fn next_guesser(&mut self) {
        let mover = self.guessers[self.on_turn];
        if !self.mode.has_board_each() && !self.have_played.contains(&mover) {
            self.have_played.push(mover);
        }
        self.on_turn = (self.on_turn + 1) % self.guessers.len();
    }

    fn score(&mut self, seat: SeatId, points: u16) {
        match self.gains.iter_mut().find(|gain| gain.seat == seat) {
            Some(gain) => gain.points += points,
            None if points > 0 => self.gains.push(Gain { seat, points }),
            None => {}
        }
    }

    /// Takes every step that needs no entry, and returns true if the round has run out.
    pub(crate) fn settle(&mut self, header: &Header, seats: &Seats) -> bool {
        for slot in &mut self.slots {
            if matches!(slot, Slot::ToChoose(setter) if !seats[*setter].is_here()) {
                *slot = Slot::ToDeal;
            }
        }
        if self.early_secrets().count() < self.slots.len() {
            return false;
        }
        if self.boards.is_empty() {
            self.lay_boards(header, seats);
        }
        if self.is_waiting(seats) {
            return !self.boards.iter().any(Board::is_open);
        }
        let count = self.guessers.len();
        let next = (0..count)
            .map(|step| (self.on_turn + step) % count)
            .find(|&g| self.can_guess(g, seats));
        self.on_turn = next.unwrap_or(self.on_turn);
        next.is_none()
    }

    fn lay_boards(&mut self, header: &Header, seats: &Seats) {
        let attempts = header.settings.attempts_of(self.game);
        let slots = std::mem::take(&mut self.slots);
        let secrets = slots.iter().filter_map(|slot| match slot {
            Slot::Chosen(secret) => Some((secret, true)),
            Slot::Dealt(secret) => Some((secret, false)),
            _ => None,
        });
        let owners: Vec<_> = if self.mode.has_board_each() {
            self.guessers.iter().map(|&id| Some(&seats[id])).collect()
        } else {
            vec![None]
        };
        self.boards = (owners.into_iter().zip(secrets.cycle()))
            .filter_map(|(owner, (secret, chosen))| {
                let puzzle = AnyPuzzle::new(self.game, secret, header)?;
                Some(Board::new(owner, puzzle, chosen, attempts))
            })
            .collect();
        self.boards.shrink_to_fit();
    }

    /// The guessers who are there, and those who have finished a board of their own.
    pub(crate) fn present(&self, seats: &Seats) -> Vec<SeatId> {
        let is_done = |id| self.board_of(id).is_some_and(|it| it.seat.is_some() && !it.is_open());
        let took_part = |&id: &SeatId| seats[id].is_here() || is_done(id) || self.points_of(id) > 0;
        self.guessers.iter().copied().filter(took_part).collect()
    }

    /// Whether `seat` finished its board, or was there when the round ended on it. The end of the
    /// whole match does not count, since that is nobody's failure.
    pub(crate) fn saw_it_through(&self, seat: SeatId) -> bool {
        let Some(board) = self.board_of(seat) else { return false };
        let was_there = self.attended.contains(&seat);
        if board.is_played_out() {
            was_there || board.seat.is_some()
        } else {
            was_there && !self.stopped
        }
    }

    /// Ends the round, and banks its points.
    pub(crate) fn close(&mut self, settings: &Settings, seats: &mut Seats) {
        self.over = true;
        self.slots.clear();
        self.attended = self.present(seats);
        self.marked = self.due_a_mark(seats);
        for board in self.boards.iter_mut().filter(|board| board.is_open()) {
            board.status = BoardStatus::Abandoned;
        }
        if let Some(setter) = self.setter {
            let attempts = settings.attempts_of(self.game);
            let is_real = self.is_real == Some(true);
            self.score(setter, points::of_setter(self.scoring, &self.boards, attempts, is_real));
        }
        self.means = self.means(&self.attended, seats);
        for id in self.seats() {
            let seat = &mut seats[id];
            seat.banked.points += u32::from(self.points_of(id));
            seat.banked.solved += u8::from(self.solved_by(id));
            seat.banked.played += 1;
            seat.end_turn();
        }
    }

    pub(crate) fn solved_by(&self, seat: SeatId) -> bool {
        self.board_of(seat).is_some_and(|board| board.status == BoardStatus::Solved(seat))
    }
}
