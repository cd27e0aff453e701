//! The rules once more, written naively and from a player's transcript alone, and players simple
//! enough for a test.

use std::collections::BTreeMap;

/// Each round's lines.
fn rounds(said: &[String]) -> impl Iterator<Item = &[String]> {
    said.split(|line| line.starts_with("Round ") && line.contains(" of ")).skip(1)
}

/// Who played what, and the answer.
fn moves(round: &[String]) -> Vec<(&str, &str, &str)> {
    let parts = round.iter().filter_map(|line| {
        let (name, rest) = line.split_once(" played ")?;
        rest.split_once(": ").map(|(guess, answer)| (name, guess, answer))
    });
    parts.collect()
}

fn answer(secret: &str, guess: &str) -> String {
    let exact = secret.split(' ').zip(guess.split(' ')).filter(|(a, b)| a == b).count();
    let common: usize =
        ('0'..='9').map(|c| secret.matches(c).count().min(guess.matches(c).count())).sum();
    format!("{exact} exact, {} misplaced", common - exact)
}

/// Points and boards solved.
pub(crate) type Tally = BTreeMap<String, (usize, usize)>;

/// Scores shared hangman with 7 misses, and checks the order of play.
pub(crate) fn shared_hangman(said: &[String], names: &[&str]) -> Tally {
    let mut tally: Tally = names.iter().map(|&name| (name.into(), (0, 0))).collect();
    for (number, round) in rounds(said).enumerate() {
        let word =
            round.iter().find_map(|line| line.strip_prefix("The word was ")).expect("a reveal");
        let mut hidden = word.to_uppercase();
        let mut misses_left = 7;
        for (turn, (name, letter, _)) in moves(round).into_iter().enumerate() {
            assert!(!hidden.is_empty() && misses_left > 0, "a move after the end");
            assert_eq!(name, names[(number + turn) % names.len()]);
            let found = hidden.matches(letter).count();
            let score = tally.entry(name.into()).or_default();
            hidden = hidden.replace(letter, "");
            misses_left -= usize::from(found == 0);
            score.0 += found;
            if hidden.is_empty() {
                *score = (score.0 + misses_left, score.1 + 1);
            }
        }
        assert!(hidden.is_empty() || misses_left == 0, "a round that ended early");
    }
    tally
}

/// Scores the Mastermind boards of `names`, with 10 attempts, and checks every answer.
pub(crate) fn mastermind(said: &[String], names: &[&str]) -> Tally {
    let mut tally = Tally::new();
    for round in rounds(said) {
        for &name in names {
            let reveals = round.iter().filter_map(|line| line.strip_prefix("The code was "));
            let mut own =
                reveals.filter(|code| !code.contains('(') || code.ends_with(&format!("({name})")));
            let secret = &own.next().expect("a reveal")[..7];
            let guesses: Vec<_> =
                moves(round).into_iter().filter(|played| played.0 == name).collect();
            for (_, guess, told) in &guesses {
                assert_eq!(*told, answer(secret, guess), "{guess} against {secret}");
            }
            let score = tally.entry(name.into()).or_default();
            match guesses.iter().position(|played| played.1 == secret) {
                Some(index) => *score = (score.0 + 10 - (index + 1), score.1 + 1),
                None => assert_eq!(guesses.len(), 10),
            }
        }
    }
    tally
}

/// The lines of the final scores, sorted.
pub(crate) fn table(tally: &Tally, rounds: usize) -> Vec<String> {
    let line = |(name, &(points, solved)): (&String, &(usize, usize))| {
        let rank = 1 + tally.values().filter(|&&other| other > (points, solved)).count();
        let s = if points == 1 { "" } else { "s" };
        format!("{rank}. {name} {points} point{s}, {solved} of {rounds} solved")
    };
    sorted(tally.iter().map(line).collect())
}

pub(crate) fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

/// The commonest letter that has not been tried.
pub(crate) fn next_letter(said: &[String]) -> String {
    let tried = said.iter().rev().find_map(|line| line.strip_prefix("Tried:")).expect("a board");
    "ETAOINSRHLDCUMFPGWYBVKXJQZ"
        .chars()
        .find(|&letter| !tried.contains(letter))
        .expect("a letter")
        .into()
}

/// The first code from number `start` on that fits what `name` has been told in this round.
pub(crate) fn next_code(said: &[String], name: &str, start: usize) -> String {
    let told: Vec<_> = moves(rounds(said).last().expect("a round"))
        .into_iter()
        .filter(|played| played.0 == name)
        .collect();
    let mut codes = (start..start + 1296)
        .map(|n| [216, 36, 6, 1].map(|place| (n / place % 6 + 1).to_string()).join(" "));
    codes
        .find(|code| told.iter().all(|(_, guess, said)| answer(code, guess) == *said))
        .expect("a code that fits")
}
