//! The end of a daily game.

use hangmind_app::Start;
use hangmind_app::model::{Daily, DailyBoard, DailyResult, Day, Today};
use hangmind_protocol::{Board, BoardStatus, Game};

use super::views::*;
use super::{Outcome, Player, Seat, english};

const MONDAY: Day = Day(20_822);

/// Monday's game, seen on `today`.
fn ended(seat: &Seat, today: Day, state: Today) -> Player {
    let solved = |board| Some(Board { status: BoardStatus::Solved(FOX), ..board });
    let words = [0, 1, 1, 2, 2, 2, 3, 6].map(|misses| (Game::Hangman, Some(misses)));
    let codes = [3, 5, 6, 6, 6, 7, 11].map(|rows| (Game::Mastermind, Some(rows)));
    let result = DailyResult {
        day: MONDAY,
        language: "en".into(),
        boards: vec![
            DailyBoard { game: Game::Hangman, board: solved(piano()), par: Some(1) },
            DailyBoard { game: Game::Mastermind, board: solved(knuth()), par: Some(4) },
            DailyBoard { game: Game::Wordmind, board: None, par: None },
        ],
        earlier_players: 0,
        streak: 3,
        longest_streak: 5,
        games: 8,
        record: [&words[..], &codes, &[(Game::Mastermind, None)]].concat(),
    };
    let name = "Fox".parse().unwrap();
    let daily = Daily { name, day: today, streak: 3, today: state, is_overdue: false };
    let mut seat = seat.clone();
    seat.preferences.name = "Fox".parse().ok();
    let player = seat.start(Start::Daily).given(Outcome::Daily(Ok(daily.into())));
    player.given(Outcome::DailyResult(Some(result.into())))
}

pub(super) fn scorecard(seat: &Seat) -> Player {
    ended(seat, MONDAY, Today::Done)
}

#[test]
fn enter_copies_the_lines_that_stay_on_the_screen_to_be_selected() {
    let mut player = scorecard(&english()).after("⏎");
    let copied = player.app.take_copy().unwrap();
    assert!(copied.starts_with("hangmind 2027-01-04 (en)\n") && copied.ends_with("Streak: 3 days"));
    copied.lines().for_each(|line| player.sees(line));
    player.sees("If your terminal ignores that");
    assert!(player.draw().1.is_for_copying && player.app.take_copy().is_none());
}

#[test]
fn a_game_that_ends_after_midnight_offers_the_next() {
    let mut player = ended(&english(), MONDAY.next(), Today::New);
    for text in ["hangmind 2027-01-04", "Midnight has passed", "[ Start ]"] {
        player.sees(text);
    }
}
