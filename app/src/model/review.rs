//! A review in words: its verdict, and what stands around its steps.

use hangmind_protocol::{BoardStatus, Face, Phase, Review, ReviewStep, Round, View};

use super::{Mood, Room};
use crate::text::name_of;
use crate::{Lang, games, t};

/// To hit the secret among so many is luck.
const LUCKY_AMONG: u32 = 10;

/// How the board went, in one line.
pub fn verdict(review: &Review, lang: Lang) -> (Mood, String) {
    if matches!(review.board.status, BoardStatus::Solved(_)) {
        return (Mood::Good, of_found(review, lang));
    }
    let words = match review.steps.last().map(|step| step.possible) {
        None => t!(lang, "review-no-guess").into(),
        Some(count) if count == 0 || !review.is_counted => t!(lang, "review-unknown").into(),
        Some(1) => t!(lang, "review-close").into(),
        Some(count) => {
            t!(lang, "review-far", possible = games::of(review.game).count_possible(lang, count))
        }
    };
    (Mood::Notable, words)
}

/// The most striking thing that is true of it.
fn of_found(review: &Review, lang: Lang) -> String {
    let model = games::of(review.game);
    let steps = &review.steps;
    let mut possible = review.possible;
    let mut wasted = 0;
    for step in &steps[..steps.len().saturating_sub(1)] {
        // Where a right guess is free, it fills the board in even if it rules nothing out.
        wasted += usize::from(model.solving_spends_attempt() && step.possible == possible);
        possible = step.possible;
    }
    let is_slip = |step: &&ReviewStep| step.contradicts && step.guess != step.expert;
    let slips = steps.iter().filter(is_slip).count();
    let left = review.board.left();
    // Where only a miss spends an attempt, the last one loses the board.
    let is_narrow = left <= u8::from(!model.solving_spends_attempt());

    if steps.iter().all(|step| step.guess == step.expert) {
        t!(lang, "review-flawless").into()
    } else if review.is_counted && possible >= LUCKY_AMONG {
        t!(lang, "review-lucky", possible = model.count_possible(lang, possible))
    } else if review.is_counted && wasted > 0 {
        t!(lang, "review-wasted", count = wasted)
    } else if is_narrow {
        t!(lang, "review-narrow").into()
    } else if slips > 0 {
        t!(lang, "review-slips", count = slips)
    } else if review.board.used == 0 {
        t!(lang, "review-spotless").into()
    } else {
        t!(lang, "review-good", spare = model.count_attempts(lang, left))
    }
}

/// How many secrets there were to choose from.
pub fn start(review: &Review, lang: Lang) -> String {
    let possible = games::of(review.game).count_possible(lang, review.possible);
    t!(lang, "review-start", possible)
}

/// What the mark on a step means, if any has it.
pub fn legend(review: &Review, lang: Lang) -> Option<&'static str> {
    review.steps.iter().any(|step| step.contradicts).then(|| t!(lang, "review-ruled-out"))
}

/// How much of the search `step` left, from 0 to 1. Each halving takes off as much as the last.
pub fn share_left(review: &Review, step: &ReviewStep) -> f32 {
    ((step.possible as f32).ln_1p() / (review.possible.max(1) as f32).ln_1p()).min(1.0)
}

impl Room {
    /// A room that shows nothing but the board of `review`. `None` if the rules have changed so
    /// that it would not hold that board.
    pub fn reviewed(&self, review: &Review) -> Option<Self> {
        let round = Round {
            number: 1,
            of: 1,
            game: review.game,
            mode: self.view.room.settings.mode_of(review.game),
            setter: None,
            sitting_out: Vec::new(),
            boards: vec![review.board.clone()],
            prompts: Vec::new(),
            hints: false,
            gains: Vec::new(),
            opening: None,
            finished: None,
            mistakes: Vec::new(),
            secrets: Vec::new(),
        };
        let view = View { phase: Phase::Reveal { round, ms_left: None }, ..self.view.clone() };
        view.check().is_ok().then(|| Self::replaying(view))
    }

    /// Who made each step of `review`; empty unless its board was shared.
    pub fn movers(&self, review: &Review) -> Vec<&str> {
        let is_shared = review.board.seat.is_none() && self.view.seats.len() > 1;
        let face = review.board.face.as_ref().filter(|_| is_shared);
        face.into_iter().flat_map(Face::guessers).map(|seat| name_of(&self.view, seat)).collect()
    }

    /// What a review must not hide: that the match has gone on behind it.
    pub fn behind_review(&self, lang: Lang) -> Option<String> {
        let Phase::Playing(round) = &self.view.phase else { return None };
        Some(if self.is_my_turn() {
            t!(lang, "dialog-round-your-turn", number = round.number)
        } else {
            t!(lang, "dialog-round-in-play", number = round.number)
        })
    }
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::{Board, Game, SeatId};

    use super::*;

    /// Each of `steps` is how many secrets it left, with `!` if it was ruled out and `=` if the
    /// expert agrees.
    fn verdict_on(game: Game, status: BoardStatus, used: u8, steps: &str) -> String {
        verdict(&review(game, status, used, steps), Lang::English).1
    }

    fn review(game: Game, status: BoardStatus, used: u8, steps: &str) -> Review {
        let step = |step: &str| ReviewStep {
            guess: "A".into(),
            possible: step.trim_end_matches(['!', '=']).parse().unwrap(),
            contradicts: step.contains('!'),
            expert: if step.contains('=') { "A" } else { "B" }.into(),
        };
        let board = Board { seat: None, attempts: 7, used, status, face: None, reveal: None };
        let steps = steps.split_whitespace().map(step).collect();
        Review { game, board, possible: 1296, is_counted: true, steps }
    }

    #[test]
    fn counts_of_other_words_than_the_secrets_own_decide_nothing() {
        for (status, steps, expected) in [
            (BoardStatus::Solved(SeatId(0)), "23 0", "Well played"),
            (BoardStatus::Solved(SeatId(0)), "0 0 0", "Well played"),
            (BoardStatus::Lost, "9 1", "Not found. "),
        ] {
            let review = Review { is_counted: false, ..review(Game::Wordmind, status, 3, steps) };
            assert!(verdict(&review, Lang::English).1.starts_with(expected), "{steps}");
        }
    }

    #[test]
    fn a_board_that_was_solved_is_told_its_most_striking_fact() {
        let found =
            |game, used, steps| verdict_on(game, BoardStatus::Solved(SeatId(0)), used, steps);
        for (used, steps, expected) in [
            (3, "99= 12!= 1=", "Flawless: every guess was the expert's."),
            (2, "23 1", "A lucky find, among 23 possible codes."),
            (4, "99 1 1! 1", "Found, but 1 guess taught nothing new."),
            (7, "99 50 20 9 4 2 1", "A narrow escape: found with nothing to spare."),
            (4, "99 9! 2! 1", "Found, though 2 guesses went against earlier answers."),
            (4, "99 9!= 2 1", "Well played: found with 3 attempts to spare."),
        ] {
            assert_eq!(found(Game::Mastermind, used, steps), expected);
        }
        assert_eq!(
            found(Game::Hangman, 2, "9 1 1 1"),
            "Well played: found with 5 misses to spare."
        );
        assert_eq!(found(Game::Hangman, 0, "9 1 1 1"), "Spotless: found without a miss.");
        assert!(found(Game::Hangman, 6, "9 1 1 1").starts_with("A narrow escape"));
    }

    #[test]
    fn any_other_is_told_how_near_it_came() {
        for (steps, expected) in [
            ("", "No guess was made."),
            ("9 0", "Not found. The word did not come from the expert's lists."),
            ("9 1", "So close: the answers left only one possibility."),
            ("99 12", "Not found: the guesses left 12 known words."),
        ] {
            assert_eq!(verdict_on(Game::Hangman, BoardStatus::Lost, 7, steps), expected);
        }
    }
}
