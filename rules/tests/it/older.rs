//! Saves that releases wrote. The fixtures never change: every later release must open them, and
//! find the same scores.

use std::collections::HashSet;
use std::fs;
use std::mem::discriminant;

use hangmind_protocol::{Accents, Pace, Refusal, Scoring, WordOrder};
use hangmind_rules::save::{self, Fault, SaveError};

use crate::saves::read;
use crate::table::standings;

/// Each file, and its table: rank, name, points, and boards solved out of rounds played.
const FIXTURES: [(&str, &[&str]); 14] = [
    ("v1/hangman-shared-finished", &["1 Owl 12 1/2", "2 Fox 10 1/2"]),
    ("v1/hangman-own-words-running", &["1 狐 \"#1\" $\\ 3 1/1", "2 Mary Ann 0 0/1"]),
    ("v1/hangman-race-running", &["1 Fox 7 1/1", "1 Owl 7 1/1", "3 Elk 5 1/1"]),
    ("v1/mastermind-own-running", &["1 Robot 8 1/1", "2 Fox 6 1/1"]),
    ("v1/mastermind-race-finished", &["1 Owl 19 1/1", "2 Fox 18 1/1"]),
    (
        "v1/mastermind-shared-every-entry-finished",
        &["1 Owl 7 1/3", "2 Fox 4 0/3", "3 Yak 0 0/3", "3 Robot 0 0/1"],
    ),
    ("v1/mixed-race-chosen-finished", &["1 Owl 6 1/2", "2 Zoé 5 2/2", "3 Fox 3 0/2"]),
    ("v1/mixed-own-chosen-running", &["1 Fox 7 1/1", "2 Owl 6 1/1"]),
    ("v2/hangman-listed-running", &["1 Fox 12 1/1"]),
    ("v2/hangman-teams-every-entry-running", &["1 Zoé 7 1/1", "2 Owl 2 0/1", "3 Fox 1 0/1"]),
    ("v3/all-chosen-finished", &["1 Owl 28 3/3", "2 Fox 7 0/3"]),
    (
        "v3/hangman-teams-chosen-running",
        &["1 Owl 5 1/1", "2 Yak 2 0/1", "3 Fox 1 0/1", "4 Elk 0 0/0"],
    ),
    ("v3/lesson-loaded-running", &["1 Eve 0 0/0", "1 Bob 0 0/0", "1 Cat 0 0/0"]),
    ("v3/wordmind-strict-running", &["1 Owl 3 1/1", "2 Fox 2 0/1"]),
];

/// Each fixture's name, text and table.
pub(crate) fn fixtures() -> impl Iterator<Item = (&'static str, String, &'static [&'static str])> {
    FIXTURES.into_iter().map(|(name, table)| {
        let path = format!("{}/tests/fixtures/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        (name, fs::read_to_string(path).unwrap(), table)
    })
}

fn fixture(name: &str) -> String {
    fixtures().find(|(known, ..)| *known == name).unwrap().1
}

#[test]
fn each_save_opens_with_its_scores_and_is_the_same_match_in_todays_version() {
    let mut kinds = HashSet::new();
    for (name, text, table) in fixtures() {
        let game = read(&text).unwrap();
        assert_eq!(standings(&game), table, "{name}");
        assert_eq!(game.is_over(), name.ends_with("finished"), "{name}");
        kinds.extend(game.entries().iter().map(discriminant));

        let today = save::write(&game);
        assert!(today.starts_with("hangmind save 3\n"));
        let entries = |text: &str| text.split_once("\n\n").unwrap().1.to_owned();
        assert_eq!(entries(&today), entries(&text), "{name}");
        assert_eq!(read(&today), Ok(game), "{name}");
    }
    assert_eq!(kinds.len(), 22, "every kind of entry is in some file");
}

#[test]
fn version_2_keeps_its_rules_and_its_class() {
    let game = read(&fixture("v2/hangman-teams-every-entry-running")).unwrap();
    let settings = game.settings();
    assert_eq!((settings.pace, settings.teams, settings.scoring), (Pace::Owner, 2, Scoring::Fair));
    assert_eq!(settings.words.accents, Accents::Count);
    assert_eq!(settings.words.alphabet.unwrap().as_str(), "es");
    assert_eq!((&**game.class().unwrap(), game.lesson(1).id.0), ("5B", 0xaa));
}

#[test]
fn a_match_of_all_the_words_keeps_the_length_that_its_list_had_made() {
    let text = fixture("v2/hangman-listed-running").replace("rounds 3", "rounds 5");
    let game = read(&text).unwrap();
    let settings = game.settings();
    assert_eq!((settings.all_words, settings.rounds, game.progress()), (true, None, (2, 5)));
    assert_eq!(settings.words.order, WordOrder::Listed);

    let counted = read(&text.replace("rounds all", "rounds counted")).unwrap();
    assert_eq!((counted.settings().all_words, counted.settings().rounds), (false, Some(5)));
}

#[test]
fn a_missing_line_means_what_it_meant_then() {
    let then = "\
hangmind save 3\nedition 1.1\ntotal-rounds 3\ngame hangman\nrounds usual\nmode usual\nsecrets random\n\
turn-seconds 60\npauses on\nhints solo\nscoring classic\nteams 0\npace auto\nday none\n\
misses 7\nlevel any\nletters-only off\nwords-only off\naccents ignore\nalphabet none\n\
order shuffled\nclues off\npicture gallows\n\
pegs 4\ncolors 6\nattempts 10\nrepeats on\nfeedback counts\nlist en\n";
    let entries = "seat Fox\nseat Owl\nround\ndeal word piano\nguess 1 PIANO\nend\n";
    for version in [1, 2] {
        let game = read(&format!("hangmind save {version}\n{entries}")).unwrap();
        assert_eq!(standings(&game), ["1 Fox 12 1/1", "2 Owl 0 0/1"]);
        assert_eq!(read(&format!("{then}{entries}")), Ok(game));
    }
}

#[test]
fn without_a_number_a_match_has_three_rounds_or_one_a_seat_when_the_players_choose() {
    let four = "seat Fox\nseat Owl\nseat Elk\nseat Bee\n";
    for (header, before, rounds) in [
        ("", "", 3),
        ("rounds default\nrule scoring fair\n", "", 3),
        ("secrets players\n", "", 4),
        ("secrets players\ngame mixed\n", "", 8),
        ("secrets players\n", "kick 1\nkick 2\n", 2),
        ("secrets players\n", "kick 1\nreadmit 1\n", 4),
        ("secrets players\nrounds 7\n", "", 7),
    ] {
        let text = format!("hangmind save 2\n{header}{four}{before}round\nseat Late\nend\n");
        assert_eq!(read(&text).unwrap().progress(), (1, rounds), "{text}");
    }
}

#[test]
fn a_mixed_match_that_named_no_mode_still_has_a_code_each() {
    let entries = "seat Fox\nseat Owl\nround\ndeal word piano\nguess 1 PIANO\n\
        round\ndeal code 1111\ndeal code 2222\nguess 1 1111\nguess 2 2222\nend\n";
    for header in ["save 1\ngame mixed", "save 2\ngame mixed\nmode default"] {
        let game = read(&format!("hangmind {header}\n{entries}")).unwrap();
        assert_eq!(standings(&game), ["1 Fox 21 2/2", "2 Owl 9 1/2"]);
        assert_eq!(game.progress(), (2, 3));
        assert_eq!(read(&save::write(&game)), Ok(game));
    }
}

#[test]
fn no_is_a_language_where_an_alphabet_is_named() {
    let text = "hangmind save 2\nclues no\nrule alphabet no\nseat Fox\nround\nend\n";
    assert_eq!(read(text).unwrap().settings().words.alphabet.unwrap().as_str(), "no");
}

#[test]
fn a_fault_is_told_with_its_line_in_the_file() {
    let save = "hangmind save 2\n\n# Mine\nrounds 2\npegs 4\nrule teams 2\nseat Fox\nround\nend\n";
    assert!(read(save).is_ok());
    let out_of_range = |name, min: u8, max| Fault::Settings(Refusal::out_of_range(name, min..=max));
    let unknown = Fault::Settings(Refusal::UnknownAlphabet { code: "zz".into() });
    for (old, new, line, fault) in [
        ("save 2", "save 1", 6, Fault::Unreadable),
        ("rounds 2", "rounds 0", 4, out_of_range("rounds", 1, 99)),
        ("rounds 2", "rounds all", 4, Fault::Unreadable),
        ("pegs 4", "pigs 4", 5, Fault::Unreadable),
        ("pegs 4", "pegs 9", 5, out_of_range("pegs", 3, 6)),
        ("pegs 4", "pegs 4\npegs 5", 6, Fault::Unreadable),
        ("pegs 4", "length 4", 5, Fault::Unreadable),
        ("pegs 4", "edition 1.1", 5, Fault::Unreadable),
        (
            "pegs 4",
            "colors 3\nrepeats no",
            6,
            Fault::Settings(Refusal::TooFewColors { pegs: 4, colors: 3 }),
        ),
        ("teams 2", "leagues 2", 6, Fault::Unreadable),
        ("teams 2", "teams 9", 6, out_of_range("teams", 0, 8)),
        ("teams 2", "alphabet zz", 6, unknown),
        ("teams 2", "rounds some", 6, Fault::Unreadable),
        ("teams 2", "rounds all\nrule rounds all", 7, Fault::Unreadable),
        (
            "pegs 4\nrule teams 2",
            "game mastermind\nrule rounds all",
            5,
            Fault::Settings(Refusal::NoDealtWords),
        ),
        ("round\n", "round\nguess 1 E\n", 9, Fault::Impossible),
        ("end\n", "", 8, Fault::CutShort),
    ] {
        assert_eq!(read(&save.replace(old, new)).err(), Some(SaveError { line, fault }), "{new:?}");
    }
}
