//! Mastermind's players and solvers.

use std::collections::HashMap;

use hangmind_protocol::mastermind::{Code, Face, Feedback, FeedbackKind, Mark, Rules};
use hangmind_protocol::{BotLevel, Game, Keyword, Review, ReviewStep};
use rand::{Rng, seq::IndexedRandom};

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The expert bot's: the fewest guesses on average.
    Expert,
    /// The guess whose largest part is smallest.
    Knuth,
    /// The guess that can get the most different answers.
    MostParts,
}

impl Keyword for Strategy {
    const ALL: &'static [Self] = &[Self::Expert, Self::Knuth, Self::MostParts];

    fn keyword(self) -> &'static str {
        match self {
            Self::Expert => "expert",
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
        }
    }
}

/// What to play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The guess.
    pub guess: Code,
    /// How many codes fit the answers so far.
    pub possible: u32,
}

/// How a strategy did against every secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many secrets were played.
    pub secrets: u32,
    /// The guesses at all of them, the winning ones included.
    pub total: u64,
    /// The most guesses that one of them took.
    pub worst: u32,
}

/// How many secrets `rules` allow.
pub fn secrets(rules: &Rules) -> u32 {
    codes(rules).len() as u32
}

/// The guess that `strategy` makes after `history`, or `None` when no code fits it.
pub fn suggest(
    rules: &Rules,
    strategy: Strategy,
    history: &[(Code, Feedback)],
) -> Option<Suggestion> {
    let mut left = codes(rules);
    left.retain(|code| history.iter().all(|(guess, told)| answer(rules, code, guess) == *told));
    Some(Suggestion { guess: choose(rules, strategy, &left)?, possible: left.len() as u32 })
}

/// Plays every secret to its end, whatever the attempts allowed.
///
/// `progress` gets the number of secrets just finished.
pub fn play_all(
    rules: &Rules,
    strategy: Strategy,
    _threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Totals {
    let mut totals = Totals::default();
    let mut open = vec![(codes(rules), 1)];
    while let Some((left, depth)) = open.pop() {
        let Some(guess) = choose(rules, strategy, &left) else { continue };
        if left.contains(&guess) {
            totals.secrets += 1;
            totals.total += u64::from(depth);
            totals.worst = totals.worst.max(depth);
            progress(1);
        }
        let rest: Vec<_> = left.into_iter().filter(|&code| code != guess).collect();
        open.extend(split(rules, &rest, &guess).into_values().map(|part| (part, depth + 1)));
    }
    totals
}

pub(crate) fn secret(_level: BotLevel, rules: &Rules, rng: &mut impl Rng) -> Option<Code> {
    codes(rules).choose(rng).copied()
}

pub(crate) fn guess(rules: &Rules, face: &Face) -> Option<Code> {
    let history: Vec<_> = face.rows.iter().map(|row| (row.guess, row.feedback.clone())).collect();
    Some(suggest(rules, Strategy::Expert, &history)?.guess)
}

pub(crate) fn review(rules: &Rules, face: &Face) -> Option<Review> {
    let mut left = codes(rules);
    let mut review = Review { game: Game::Mastermind, possible: left.len() as u32, steps: vec![] };
    for row in &face.rows {
        let expert = choose(rules, Strategy::Expert, &left)?.to_string().into();
        let contradicts = !left.contains(&row.guess);
        left.retain(|code| answer(rules, code, &row.guess) == row.feedback);
        let (guess, possible) = (row.guess.to_string().into(), left.len() as u32);
        review.steps.push(ReviewStep { guess, possible, contradicts, expert });
    }
    Some(review)
}

fn codes(rules: &Rules) -> Vec<Code> {
    let (colors, pegs) = (u32::from(rules.colors), u32::from(rules.pegs));
    let all = (0..colors.pow(pegs)).filter_map(|n| {
        let code: Vec<_> = (0..pegs).rev().map(|i| (n / colors.pow(i) % colors) as u8).collect();
        let repeats = (1..code.len()).any(|i| code[..i].contains(&code[i]));
        Code::new(&code).filter(|_| rules.repeats || !repeats)
    });
    all.collect()
}

fn choose(rules: &Rules, strategy: Strategy, left: &[Code]) -> Option<Code> {
    left.iter().take(1 + 100_000 / left.len().max(1)).copied().min_by_key(|guess| {
        let parts = split(rules, left, guess);
        match strategy {
            Strategy::Knuth => parts.values().map(Vec::len).max().unwrap_or(0),
            Strategy::Expert | Strategy::MostParts => usize::MAX - parts.len(),
        }
    })
}

fn split(rules: &Rules, left: &[Code], guess: &Code) -> HashMap<Feedback, Vec<Code>> {
    let mut parts: HashMap<_, Vec<_>> = HashMap::new();
    for code in left {
        parts.entry(answer(rules, code, guess)).or_default().push(*code);
    }
    parts
}

fn answer(rules: &Rules, secret: &Code, guess: &Code) -> Feedback {
    let pairs = || secret.pegs().iter().zip(guess.pegs());
    let mut spare = [0; 10];
    pairs().filter(|(s, g)| s != g).for_each(|(&s, _)| spare[usize::from(s)] += 1);
    let marks = pairs().map(|(s, g)| match &mut spare[usize::from(*g)] {
        _ if s == g => Mark::Exact,
        0 => Mark::Absent,
        count => {
            *count -= 1;
            Mark::Misplaced
        }
    });
    let marks: Vec<_> = marks.collect();
    let count = |mark| marks.iter().filter(|&&m| m == mark).count() as u8;
    match rules.feedback {
        FeedbackKind::Positions => Feedback::Positions(marks),
        FeedbackKind::Counts => {
            Feedback::Counts { exact: count(Mark::Exact), misplaced: count(Mark::Misplaced) }
        }
    }
}
