//! The lessons of 1.1 and 2.0, and what only 2.0 stored. These files are never made again: later
//! code must open them.

use std::fs;
use std::path::Path;

use hangmind_gradebook::Grade::{self, Accents, Missed, Right};
use hangmind_gradebook::practice::date_of;
use hangmind_store::{DataFolder, Database};
use tempfile::TempDir;

use crate::process::{Process, folder_with};
use crate::releases::{copy_of, fixture};

fn folder_holding(fixture: &str) -> TempDir {
    let folder = folder_with("");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture);
    let copy = folder.path().join(fixture.file_name().expect("a file"));
    fs::copy(fixture, copy).expect("a copy");
    folder
}

fn host() -> TempDir {
    folder_holding("server/tests/fixtures/v2/hangmind.db")
}

fn school() -> TempDir {
    folder_holding("server/tests/fixtures/v3/hangmind.db")
}

fn said(folder: &Path, arguments: &str) -> String {
    let mut process = Process::start(folder, arguments);
    assert_eq!(process.finish().0, Some(0));
    process.said.join("\n")
}

#[test]
fn database_2_keeps_its_history_class_and_marks() {
    let host = host();
    let scores = said(host.path(), "scores");
    for line in
        ["1. Bee 0 points, 0 of 2", "2. Emma 11 points, 2 of 2", "Emma (5B): 1 match, 1 win"]
    {
        assert!(scores.contains(line), "{scores}");
    }
    let report = said(host.path(), "report --class 5B");
    let rows =
        Vec::from_iter(report.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    for row in [
        "Absent - - - - - - - -",
        "Emma Blue Whales 1 1 2 2 100% 2 11",
        "Quentin Red Foxes 0 0 0 2 0% 0 0",
        "forêt forat 1 Emma",
    ] {
        assert!(rows.iter().any(|it| it == row), "{row} is not in {report}");
    }
}

#[test]
fn database_2_brings_its_lesson_back_with_its_teams_and_who_was_kept_out() {
    let host = host();
    let guests = folder_holding("tests/fixtures/v2/secret");
    let mut teacher = Process::start(host.path(), "--plain");
    teacher.until("Continue");
    teacher.type_lines("1");
    let join = teacher.invitation();
    let join = |name| Process::start(guests.path(), &format!("{join} --name {name}"));
    let mut emma = join("Emma");
    emma.until("Team Blue Whales: Emma");
    emma.type_line("/board");
    emma.until("Board of Emma: _ _ _ _; after F");
    let (status, errors) = join("Quentin").finish();
    assert!(status == Some(1) && errors.contains("removed"), "{errors}");
}

#[test]
fn database_3_keeps_a_renamed_pupil_and_a_corrected_mark() {
    let school = school();
    for (command, name) in [
        ("scores", "school-scores.txt"),
        ("pupils list", "school-pupils.txt"),
        ("report --class 5B", "school-report.txt"),
    ] {
        let printed = fs::read_to_string(fixture("v3", "printed").join(name)).unwrap();
        assert_eq!(said(school.path(), command), printed.trim_end(), "{command}");
    }
    assert!(said(school.path(), "report --class 5B --pupil Amy").contains("Eve"));
}

#[test]
fn database_3_brings_its_lesson_back_with_its_teams_and_who_was_kept_out() {
    let school = school();
    let guests = folder_holding("tests/fixtures/v3/secret");
    let mut teacher = Process::start(school.path(), "--plain");
    teacher.type_lines("1");
    let join = teacher.invitation();
    let join = |name| Process::start(guests.path(), &format!("{join} --name {name}"));
    let mut bob = join("Bob");
    bob.until("Team Blue Whales: Bob");
    bob.type_line("/board");
    bob.until("after foret");
    let (status, errors) = join("Cat").finish();
    assert!(status == Some(1) && errors.contains("removed"), "{errors}");
}

/// Each try of `name`: its word, its day of the month, how it went and what was typed.
fn assert_tries(folder: &Path, class: &str, name: &str, expected: &[(&str, i8, Grade, &str)]) {
    let database = Database::open(&DataFolder::new(folder)).expect("a database");
    let records = database.practice(class.parse().ok().as_ref()).expect("the practice");
    let records = records.of(name.parse().ok().as_ref());
    let mut tries = Vec::new();
    for log in records.learners[0].log.words() {
        let word = log.entry.word.spelling();
        tries.extend(log.tries().map(|it| (word, date_of(it.day).day(), it.grade, &*it.typed)));
    }
    assert_eq!(tries, expected);
}

#[test]
fn database_3_keeps_each_try_at_home_and_in_a_class() {
    let home = copy_of("v3", "host");
    let of_mia = [
        ("forêt", 2, Accents, "foret"),
        ("forêt", 3, Right, ""),
        ("forêt", 4, Right, ""),
        ("lapin", 2, Right, ""),
        ("lapin", 3, Right, ""),
        ("école", 2, Right, ""),
        ("école", 3, Missed, "écolle"),
    ];
    assert_tries(home.path(), "", "Mia", &of_mia);
    let of_bob = [("forêt", 3, Right, ""), ("lapin", 3, Missed, "lapen"), ("école", 3, Right, "")];
    assert_tries(school().path(), "5B", "Bob Roy", &of_bob);

    // The rest of this report depends on the day.
    let sheet = |report: &str| report.split_once("Words to practise").unwrap().1.trim().to_owned();
    for (folder, flags, name) in
        [(home, "", "practice.txt"), (school(), "--class 5B", "school-practice.txt")]
    {
        let printed = fs::read_to_string(fixture("v3", "printed").join(name)).unwrap();
        let report = said(folder.path(), &format!("report --practice {flags}"));
        assert_eq!(sheet(&report), sheet(&printed));
    }
}

#[test]
fn database_3_keeps_the_score_of_a_test() {
    let report = said(copy_of("v3", "host").path(), "report --pupil Mia");
    let row = report.lines().rfind(|line| line.starts_with("Mia")).unwrap();
    assert_eq!(Vec::from_iter(row.split_whitespace()), ["Mia", "67%", "2", "3", "67%"]);
    assert!(report.contains("Week"), "{report}");
}

#[test]
fn database_3_keeps_the_other_words_that_fit_a_practised_clue() {
    let school = school();
    let database = Database::open(&DataFolder::new(school.path())).unwrap();
    let records = database.practice("5B".parse().ok().as_ref()).unwrap();
    let records = records.of("Dan Elm".parse().ok().as_ref());
    let others = records.learners[0].log.words().flat_map(|log| &log.entry.others);
    assert_eq!(Vec::from_iter(others.map(|word| word.spelling())), ["sofa", "couch"]);
}

#[test]
fn database_3_goes_on_with_a_wordmind_match() {
    let home = copy_of("v3", "host");
    let mut players = Process::start(home.path(), "--name Fox");
    players.type_lines("1,2,piano");
    players.until("PRINT (exact, absent, misplaced, exact, absent)");
    players.finish();
    let scores = ["1. Owl 3 points, 1 of 1 solved", "2. Fox 2 points, 0 of 1 solved"];
    assert_eq!(players.final_scores(), scores);
}

#[test]
fn database_3_keeps_a_list_with_its_clues() {
    let home = copy_of("v3", "host");
    let said = said(home.path(), "play hangman --list Week --order listed --clues");
    assert!(said.contains("Week (3 words)") && said.contains("Many trees"), "{said}");
}

#[test]
fn a_guest_of_2_0_is_offered_their_seats() {
    let menu = said(copy_of("v3", "guest").path(), "--plain --name Fox");
    assert!(menu.contains("1) Continue: Hangman, round 1 of 1"), "{menu}");
}
