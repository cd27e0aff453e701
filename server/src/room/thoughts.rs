//! Bots' moves, hints and reviews that a room is waiting for.

use std::collections::VecDeque;

use hangmind_protocol::{Move, Refusal, Reply, Text};
use hangmind_rules::{Entry, Turn};
use tracing::error;

use super::digest::Key;
use super::input::Asker;
use super::job::{Idea, Job};
use super::step::Step;
use super::table::Table;

/// A room has one job under way at a time, so a room full of bots takes no more than its share.
#[derive(Default)]
pub(super) struct Thoughts {
    under_way: Option<Purpose>,
    queue: VecDeque<(Purpose, Box<Job>)>,
    /// Bots' moves that wait for the match to run.
    bot_moves: Vec<(MatchTurn, Idea)>,
}

pub(super) enum Purpose {
    BotMove(MatchTurn),
    Hint(Key, Asker, MatchTurn),
    Review(Key, Asker),
    /// A question whose asker has gone.
    Withdrawn,
}

/// A turn in one of the room's matches. It may be over by the time that its job is done.
#[derive(Clone, Copy)]
pub(super) struct MatchTurn {
    match_number: u32,
    turn: Turn,
}

impl MatchTurn {
    pub(super) fn new(turn: Turn, table: &Table) -> Self {
        Self { match_number: table.matches, turn }
    }

    /// The turn, unless it is over.
    fn open(self, table: &Table) -> Option<Turn> {
        let game = table.stage.running().ok().filter(|_| table.matches == self.match_number)?;
        game.turn_of(self.turn.seat).filter(|&turn| turn == self.turn)
    }
}

impl Purpose {
    /// Where to answer, if it is a question from `member`.
    fn asker_for(&self, member: Key) -> Option<Asker> {
        match *self {
            Self::Hint(key, asker, _) | Self::Review(key, asker) if key == member => Some(asker),
            _ => None,
        }
    }
}

impl Thoughts {
    /// Each keyboard may have one question at a time.
    pub(super) fn check_free(&self, key: Key) -> Result<(), Refusal> {
        let queued = self.queue.iter().map(|(purpose, _)| purpose);
        if self.under_way.iter().chain(queued).any(|purpose| purpose.asker_for(key).is_some()) {
            return Err(Refusal::Busy);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, purpose: Purpose, job: Box<Job>, step: &mut Step) {
        self.queue.push_back((purpose, job));
        self.start_next(step);
    }

    fn start_next(&mut self, step: &mut Step) {
        if self.under_way.is_none()
            && let Some((purpose, job)) = self.queue.pop_front()
        {
            self.under_way = Some(purpose);
            step.effects.job = Some(job);
        }
    }

    /// Answers the question of a connection that is going, since the room may close before the
    /// job is done. A job under way runs to its end, so asking and leaving starts no second one.
    pub(super) fn withdraw(&mut self, key: Key, step: &mut Step) {
        let queued = self.queue.iter_mut().map(|(purpose, _)| purpose);
        for purpose in self.under_way.iter_mut().chain(queued) {
            if let Some(asker) = purpose.asker_for(key) {
                step.answer(asker, Err(Refusal::NotInRoom));
                *purpose = Purpose::Withdrawn;
            }
        }
        self.queue.retain(|(purpose, _)| !matches!(purpose, Purpose::Withdrawn));
    }

    /// Takes the result of the job that was under way.
    pub(super) fn conclude(&mut self, idea: Idea, table: &mut Table, step: &mut Step) {
        let Some(purpose) = self.under_way.take() else { return };
        self.start_next(step);
        match (purpose, idea) {
            (Purpose::BotMove(turn), idea) => self.bot_moves.push((turn, idea)),
            (Purpose::Hint(_, asker, turn), Idea::Move(Move::Guess(hint))) => {
                let entered = match turn.open(table) {
                    Some(turn) => table.stage.enter(Entry::Hint(turn.seat, Text::new(&hint)), step),
                    None => Err(Refusal::TurnOver),
                };
                step.answer(asker, entered.map(|()| Reply::Done));
            }
            (Purpose::Review(_, asker), Idea::Review(review)) => {
                step.answer(asker, Ok(Reply::Review(review)));
            }
            (Purpose::Hint(_, asker, _) | Purpose::Review(_, asker), _) => {
                step.answer(asker, Err(Refusal::Busy));
            }
            (Purpose::Withdrawn, _) => {}
        }
    }

    /// Plays a move that a bot has ready. Returns false if there was none.
    pub(super) fn play_bot_move(&mut self, table: &mut Table, step: &mut Step) -> bool {
        let Some((turn, idea)) = self.bot_moves.pop() else { return false };
        let Some(turn) = turn.open(table) else { return true };
        let entry = match (table.stage.running(), idea) {
            (Ok(game), Idea::Move(play)) => game.entry_for(turn.seat, turn.number, &play).ok(),
            _ => None,
        };
        let was_played = entry.is_some_and(|entry| table.stage.enter(entry, step).is_ok());
        if !was_played {
            error!(room = %step.code, "a bot found no legal move, and gives up its seat");
            let _ = table.stage.enter(Entry::Away(turn.seat), step);
        }
        true
    }
}
