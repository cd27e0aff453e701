//! The answer to a guess, and what is refused.

use hangmind_protocol::mastermind::{Code, Feedback, FeedbackKind, Mark, Rules, color_of};
use hangmind_protocol::{BoardStatus, Face, Game, Games, Keyword, Refusal, Settings};
use hangmind_rules::mastermind::feedback;
use hangmind_rules::{Entry, Secret};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::table::{Table, classic, secret};

fn code(digits: &str) -> Code {
    Code::new(&digits.chars().filter_map(color_of).collect::<Vec<_>>()).unwrap()
}

fn with(mastermind: Rules) -> Settings {
    Settings { mastermind, ..classic(Games::Mastermind) }
}

/// The rows are published examples: Knuth 1976, Kooi 2005 and public test suites.
#[test]
fn feedback_is_as_published() {
    let rows = include_str!("../fixtures/feedback.tsv").lines().skip(1);
    for row in rows.chain(["counts\t1234\t1111\t1 exact, 0 misplaced"]) {
        let [kind, secret, guess, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} is not four cells");
        };
        let kind = FeedbackKind::from_keyword(kind).unwrap();
        let answer = match feedback(kind, &code(secret), &code(guess)) {
            Feedback::Counts { exact, misplaced } => {
                format!("{exact} exact, {misplaced} misplaced")
            }
            Feedback::Positions(marks) => {
                marks.iter().map(|mark| mark.keyword()).collect::<Vec<_>>().join(", ")
            }
        };
        assert_eq!(answer, expected, "{row}");
    }
}

/// As at a real board: cover each peg of the secret once it has answered.
fn marks_by_hand(secret: &[u8], guess: &[u8]) -> Vec<Mark> {
    let mut uncovered: Vec<_> = secret.iter().copied().map(Some).collect();
    let mut marks = vec![Mark::Absent; guess.len()];
    for peg in (0..guess.len()).filter(|&peg| secret[peg] == guess[peg]) {
        marks[peg] = Mark::Exact;
        uncovered[peg] = None;
    }
    for peg in (0..guess.len()).filter(|&peg| secret[peg] != guess[peg]) {
        if let Some(answering) = uncovered.iter().position(|&color| color == Some(guess[peg])) {
            marks[peg] = Mark::Misplaced;
            uncovered[answering] = None;
        }
    }
    marks
}

#[test]
fn feedback_is_what_a_person_would_work_out() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..20_000 {
        let pegs = rng.random_range(3..=6);
        let colors = rng.random_range(2..=10);
        let mut draw = || (0..pegs).map(|_| rng.random_range(0..colors)).collect::<Vec<u8>>();
        let secret = Code::new(&draw()).unwrap();
        let guess = Code::new(&draw()).unwrap();
        let marks = marks_by_hand(secret.pegs(), guess.pegs());
        let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count() as u8;
        let counts =
            Feedback::Counts { exact: count(Mark::Exact), misplaced: count(Mark::Misplaced) };
        assert_eq!(feedback(FeedbackKind::Counts, &secret, &guess), counts);
        assert_eq!(feedback(FeedbackKind::Positions, &secret, &guess), Feedback::Positions(marks));
    }
}

#[test]
fn a_code_may_be_typed_three_ways_and_zero_is_the_tenth_color() {
    let mut table =
        Table::playing(with(Rules { colors: 10, ..Rules::default() }), "Fox", &["1290"]);
    table.play("Fox 1122, Fox 1 1 2 2, Fox 1,1,2,2, Fox 0000");
    let Some(Face::Mastermind(face)) = table.board("Fox").face else { panic!("no code shows") };
    let guesses: Vec<_> = face.rows.iter().map(|row| row.guess.pegs()).collect();
    assert_eq!(guesses, [[0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 1, 1], [9, 9, 9, 9]]);
    assert_eq!(face.rows[3].feedback, Feedback::Counts { exact: 1, misplaced: 0 });
}

#[test]
fn a_code_of_the_wrong_form_is_refused_at_no_cost() {
    let settings = with(Rules { repeats: false, ..Rules::default() });
    let mut table = Table::playing(settings, "Fox", &["1234"]);
    let count = |typed| Refusal::WrongPegCount { typed, pegs: 4 };
    let color = |typed: &str| Refusal::NotAColor { typed: typed.into(), colors: 6 };
    let bad_secret = || Refusal::BadSecretCode { pegs: 4, colors: 6 };
    for (typed, as_a_guess, as_a_secret) in [
        ("", count(0), bad_secret()),
        ("123", count(3), bad_secret()),
        ("12345612", count(8), bad_secret()),
        ("1237", color("7"), bad_secret()),
        ("1230", color("0"), bad_secret()),
        ("12a4", color("a"), bad_secret()),
        ("1123", Refusal::RepeatedColor { color: "1".into() }, Refusal::SecretRepeats),
    ] {
        assert_eq!(table.refusal("Fox", typed), as_a_guess);
        assert_eq!(Secret::chosen(&settings, Game::Mastermind, typed, None), Err(as_a_secret));
    }
}

#[test]
fn a_round_takes_no_secret_that_its_rules_forbid() {
    let mut table = Table::playing(with(Rules { repeats: false, ..Rules::default() }), "Fox", &[]);
    let word = secret(table.game.settings(), "piano");
    for secret in ["1123", "1237", "123"].map(code).map(Secret::Code).into_iter().chain([word]) {
        assert!(table.game.apply(Entry::Deal(secret)).is_err());
    }
}

#[test]
fn the_last_attempt_can_win_or_lose() {
    for (last, solved) in [("1234", true), ("1111", false)] {
        let mut table =
            Table::playing(with(Rules { attempts: 2, ..Rules::default() }), "Fox", &["1234"]);
        table.play(&format!("Fox 5555, Fox {last}"));
        let status = if solved { BoardStatus::Solved(table.id("Fox")) } else { BoardStatus::Lost };
        assert_eq!((table.board("Fox").status, table.points()), (status, vec![0]));
    }
}
