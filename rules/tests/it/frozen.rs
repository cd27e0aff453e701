//! The save format. These files never change: every later release must open them,
//! and find the same scores.

use std::collections::HashSet;
use std::fs;
use std::mem::discriminant;

use hangmind_rules::save;

use crate::table::standings;

/// Each file, and its table: rank, name, points, and boards solved out of rounds played.
const FIXTURES: [(&str, &[&str]); 8] = [
    ("hangman-shared-finished", &["1 Owl 12 1/2", "2 Fox 10 1/2"]),
    ("hangman-own-words-running", &["1 狐 \"#1\" $\\ 3 1/1", "2 Mary Ann 0 0/1"]),
    ("hangman-race-running", &["1 Fox 7 1/1", "1 Owl 7 1/1", "3 Elk 5 1/1"]),
    ("mastermind-own-running", &["1 Robot 8 1/1", "2 Fox 6 1/1"]),
    ("mastermind-race-finished", &["1 Owl 19 1/1", "2 Fox 18 1/1"]),
    (
        "mastermind-shared-every-entry-finished",
        &["1 Owl 7 1/3", "2 Fox 4 0/3", "3 Yak 0 0/3", "3 Robot 0 0/1"],
    ),
    ("mixed-race-chosen-finished", &["1 Owl 6 1/2", "2 Zoé 5 2/2", "3 Fox 3 0/2"]),
    ("mixed-own-chosen-running", &["1 Fox 7 1/1", "2 Owl 6 1/1"]),
];

/// Each fixture's name, text and table.
pub(crate) fn fixtures() -> impl Iterator<Item = (&'static str, String, &'static [&'static str])> {
    FIXTURES.into_iter().map(|(name, table)| {
        let path = format!("{}/tests/fixtures/v1/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        (name, fs::read_to_string(path).unwrap(), table)
    })
}

#[test]
fn each_save_opens_with_its_scores_and_is_written_back_the_same() {
    let mut kinds = HashSet::new();
    for (name, text, table) in fixtures() {
        let game = save::read(text.as_bytes()).unwrap();
        assert_eq!(standings(&game), table, "{name}");
        assert_eq!(game.is_over(), name.ends_with("finished"), "{name}");
        assert_eq!(save::write(&game), text, "{name}");
        kinds.extend(game.entries().iter().map(discriminant));
    }
    assert_eq!(kinds.len(), 15, "every kind of entry is in some file");
}

#[test]
fn version_2_opens_with_its_rules_and_is_written_back_the_same() {
    let text = include_str!("../fixtures/v2/hangman-listed-running.txt");
    let game = save::read(text.as_bytes()).unwrap();
    assert_eq!(game.more_rules().changed(), [("rounds", "all".into()), ("order", "listed".into())]);
    assert_eq!(standings(&game), ["1 Fox 12 1/1"]);
    assert_eq!(save::write(&game), text);
}

#[test]
fn every_line_of_version_2_opens_with_its_scores_and_is_written_back_the_same() {
    let text = include_str!("../fixtures/v2/hangman-teams-every-entry-running.txt");
    let game = save::read(text.as_bytes()).unwrap();
    assert_eq!(standings(&game), ["1 Zoé 7 1/1", "2 Owl 2 0/1", "3 Fox 1 0/1"]);
    assert_eq!(save::write(&game), text);
}
