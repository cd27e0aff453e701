//! Playing a shared board for points. The guess that teaches most is a gift to whoever moves next.
//!
//! A guess is worth the points that it scores, plus those of the turns after it: a teammate's count
//! for it, and a rival's against. Everyone is expected to go on with guesses that may win.

use hangmind_protocol::{Board, Presence, Scoring, SeatId, SeatView, View};

use crate::sample::sample;

/// The most secrets that are played out. Among more, only the points of this turn count.
const MOST_PLAYED_OUT: usize = 300;
/// The most guesses that are weighed though they cannot win.
const MOST_PROBES: usize = 200;
/// About how many pairs of a guess and a secret are looked at for this turn.
const PAIRS: usize = 8_000;
/// The same for each position after it.
const LATER_PAIRS: usize = 36;

/// What a secret answers to a guess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reply {
    /// Any number that tells it from other answers.
    pub(crate) answer: u32,
    /// How many pegs or letters it shows to be found. Each that is new scores a point.
    pub(crate) found: u8,
}

/// What the points of one turn are worth to the expert.
#[derive(Clone, Copy)]
struct Turn {
    /// For finding the secret.
    finish: f32,
    /// For each new peg or letter.
    progress: f32,
}

/// The turns that a shared board has left, the expert's first.
pub(crate) struct Rivalry(Vec<Turn>);

impl Rivalry {
    /// For the seat on turn, after the guesses of `movers`. `None` if it has no rival on `board`.
    pub(crate) fn on(view: &View, board: &Board, movers: &[SeatId]) -> Option<Self> {
        let round = view.round().filter(|_| board.seat.is_none())?;
        let on_turn = round.prompts.first()?.seat;
        let guesses = |seat: &&SeatView| {
            seat.id == on_turn || (!round.is_setting(seat.id) && seat.presence == Presence::Here)
        };
        let mut order = Vec::from_iter(view.seats.iter().filter(guesses));
        let own = *order.iter().find(|seat| seat.id == on_turn)?;
        let are_allies =
            |a: &SeatView, b: &SeatView| a.id == b.id || (a.team.is_some() && a.team == b.team);
        // Whoever has waited longest is next. Of those who have yet to play, rivals are.
        let last_turn = |seat: &SeatView| movers.iter().rposition(|&mover| mover == seat.id);
        order.sort_by_key(|seat| (seat.id != own.id, last_turn(seat), are_allies(seat, own)));
        let rivals = order.iter().filter(|seat| !are_allies(seat, own)).count();
        let allies = order.len() - rivals;
        let waiting = order[1..].iter().filter(|seat| last_turn(seat).is_none()).count();

        let turns = order.iter().cycle().zip((0..board.left()).rev()).enumerate();
        let turns = turns.map(|(turn, (seat, left))| {
            let share = if are_allies(seat, own) { allies as f32 } else { -(rivals as f32) };
            let (finish, progress) = match view.room.settings.scoring {
                Scoring::Classic => (left.into(), 0.0),
                Scoring::Fair if turn < waiting => (Scoring::EARLY_FINISH, 1.0),
                Scoring::Fair => (Scoring::FINISH, 1.0),
            };
            Turn { finish: f32::from(finish) / share, progress: progress / share }
        });
        (rivals > 0).then(|| Self(turns.collect()))
    }

    /// The guess that is worth most, when so many pegs or letters are `found` already.
    ///
    /// It is one of `secrets`, or one of `probes` that teaches something: the expert never stalls.
    pub(crate) fn best<S: Copy + Eq>(
        &self,
        secrets: &[S],
        probes: &[S],
        found: u8,
        reply: &impl Fn(&S, &S) -> Reply,
    ) -> Option<S> {
        let played_out = if secrets.len() > MOST_PLAYED_OUT { 1 } else { self.0.len() };
        let turns = self.0.get(..played_out)?;
        let secrets = sample(secrets, MOST_PLAYED_OUT);
        let first = secrets.first()?;
        let count = PAIRS / secrets.len();
        let teaches = |guess: &&S| secrets.iter().any(|it| reply(it, guess) != reply(first, guess));
        let probes = sample(probes, if self.0.len() > 1 { count.min(MOST_PROBES) } else { 0 });
        let winners = sample(&secrets, count);
        // Of equals, `max_by` keeps the last, which may win.
        let guesses = probes.iter().filter(teaches).chain(&*winners);
        let worths = guesses.map(|&guess| (guess, worth(turns, &secrets, guess, found, reply)));
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(guess, _)| guess)
    }
}

/// What `guess` and the `turns` after it are worth, summed over `secrets`.
fn worth<S: Copy + Eq>(
    turns: &[Turn],
    secrets: &[S],
    guess: S,
    found: u8,
    reply: &impl Fn(&S, &S) -> Reply,
) -> f32 {
    let Some((turn, later)) = turns.split_first() else { return 0.0 };
    let others = secrets.iter().filter(|&&secret| secret != guess);
    let mut replies = Vec::from_iter(others.map(|secret| (reply(secret, &guess), *secret)));
    replies.sort_by_key(|&(reply, _)| reply);
    let mut sum = turn.finish * (secrets.len() - replies.len()) as f32;
    for part in replies.chunk_by(|a, b| a.0 == b.0) {
        let now_found = part[0].0.found.max(found);
        sum += turn.progress * f32::from(now_found - found) * part.len() as f32;
        let part = Vec::from_iter(part.iter().map(|&(_, secret)| secret));
        let tries = sample(&part, (LATER_PAIRS / part.len()).max(1));
        let worths = tries.iter().map(|&next| worth(later, &part, next, now_found, reply));
        sum += worths.sum::<f32>() / tries.len() as f32;
    }
    sum
}
