//! A term from the command line: lists, lessons, reports and forgetting.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use tempfile::TempDir;

use crate::process::{Process, folder_with};

const LESSON: &str =
    "play hangman --words words.txt --order listed --rounds 2 --mode race --misses 2 --no-pauses";

fn run(folder: &Path, arguments: &str, lines: &str) -> (Option<i32>, String) {
    let mut process = Process::start(folder, arguments);
    process.type_lines(lines);
    let (status, errors) = process.finish();
    (status, process.said.join("\n") + &errors)
}

#[track_caller]
fn ok(folder: &Path, arguments: &str, lines: &str) -> String {
    let (status, said) = run(folder, arguments, lines);
    assert_eq!(status, Some(0), "{said}");
    said
}

/// A lesson that each of `pupils` plays alone, with their comma-separated moves.
fn teach(folder: &Path, class: &str, pupils: &[(&str, &str)]) {
    let seats = pupils.len();
    let (mut server, _) =
        Process::serve(folder, &format!("{} --class {class} --seats {seats}", &LESSON[5..]));
    let join = server.invitation();
    let homes = Vec::from_iter(pupils.iter().map(|_| folder_with("")));
    let enter = |((name, moves), home): (&(&str, &str), &TempDir)| {
        let mut pupil = Process::start(home.path(), &format!("{join} --name {name}"));
        pupil.until("Joined room");
        pupil.type_lines(moves);
        pupil
    };
    for mut pupil in Vec::from_iter(pupils.iter().zip(&homes).map(enter)) {
        pupil.until("Final scores");
    }
}

/// 5B has had two lessons, and 6A one. Each has an Emma.
fn term() -> TempDir {
    let folder = folder_with("piano\nforêt;Many trees");
    fs::write(
        folder.path().join("5b.csv"),
        "Class 5B\n\nFirst name\nZoé\nEmma\n=1+1\nQuentin\n=SUM(A1)\n",
    )
    .expect("a scratch file");
    assert!(ok(folder.path(), "pupils import 5b.csv --class 5B", "").contains("Pupils in 5B: 4"));
    teach(
        folder.path(),
        "5b",
        &[("zoe", "piano,forêt"), ("Emma", "piano,forat,quent"), ("Quentin", "x,y,x,y")],
    );
    teach(folder.path(), "5B", &[("ZOÉ", "piano,forat,forêt"), ("Emma", "piano,forêt")]);
    teach(folder.path(), "6A", &[("Emma", "x,y,forêt")]);
    folder
}

/// The first table of a report's CSV, without its heads.
fn table(folder: &Path, filter: &str) -> Vec<String> {
    ok(folder, &format!("report {filter} --output marks.csv"), "");
    let text = fs::read_to_string(folder.join("marks.csv")).expect("a report");
    text.lines().skip(1).take_while(|line| *line != ",").map(String::from).collect()
}

#[test]
fn a_term_is_reported_by_class_in_text_rows_and_a_workbook() {
    let term = term();
    let folder = term.path();
    let rows = [
        "Emma,50%,100%,3,4,75%,3,15",
        "Quentin,0%,,0,2,0%,0,0",
        "'=SUM(A1),,,,,,,",
        "Zoé,100%,100%,4,4,100%,4,19",
        "Everyone,50%,100%,7,10,70%,7,34",
    ];
    assert_eq!(table(folder, "--class 5b"), rows);
    assert_eq!(table(folder, "--class 6A"), ["Emma,0,1,1,2,50%,1,5"]);
    let summary = ok(folder, "report", "");
    assert!(
        ["5B · 2 lessons", "6A · ", "Missed words", "forat"].iter().all(|it| summary.contains(it)),
        "{summary}"
    );
    assert!(ok(folder, "report --to 2001-01-01", "").starts_with("No marks"));

    for _again in 0..2 {
        ok(folder, "report --class 5B --output term.XLSX", "");
    }
    let mut book = Xlsx::new(Cursor::new(fs::read(folder.join("term.XLSX")).unwrap())).unwrap();
    let names = book.sheet_names();
    let sheets = book.worksheets();
    assert_eq!((names.len(), &*names[0]), (3, "5B Term"));
    let row = |who: &str| {
        sheets[1].1.rows().find(|row| row[0] == Data::String(who.into())).unwrap()[1..6].to_vec()
    };
    assert_eq!(row("Emma"), [1.0, 0.0, 1.0, 2.0, 0.5].map(Data::Float));
    assert_eq!(row("=SUM(A1)")[0], Data::Empty);
    assert!(names.iter().all(|name| book.worksheet_formula(name).unwrap().is_empty()));
}

#[test]
fn mistakes_are_named_and_cost_nothing() {
    let term = term();
    let cases = [
        ("report --class 7C", 1, "the classes are 5B and 6A"),
        ("report --pupil emma", 1, "in several classes"),
        ("report --from 3/4/2026", 2, "not a date"),
        ("report --from 2026-09-02 --to 2026-09-01", 2, "swap"),
        ("report --output marks.pdf", 2, "neither .xlsx nor .csv"),
        ("report --class 5B --output 5b.csv", 1, "already holds something else"),
        ("pupils forget Emma --class 5B", 1, "Nothing was changed"),
        ("pupils forget Nobody --class 5B --yes", 1, "has no pupil called"),
        ("play --class 5B --no-store", 1, "need a data folder"),
    ];
    let before = table(term.path(), "--class 5B");
    for (arguments, status, why) in cases {
        let (got, said) = run(term.path(), arguments, "");
        assert!(got == Some(status) && said.contains(why), "{arguments}: {got:?} {said}");
    }
    assert_eq!(table(term.path(), "--class 5B"), before);
}

#[test]
fn missed_words_come_back_on_a_later_day_for_a_class_or_a_pupil() {
    let term = term();
    let said = ok(term.path(), "play --missed --class 6A --name Emma", "piano");
    assert!(said.contains("Round 1 of 1") && said.contains("1 of 1 solved"), "{said}");
    assert!(ok(term.path(), "play --missed --pupil quentin", "").contains("Round 1 of 2"));
    // She has found hers since.
    let (status, said) = run(term.path(), "play --missed --class 5B --pupil emma", "");
    assert!(status == Some(1) && said.starts_with("No missed word"), "{said}");
}

#[test]
fn a_forgotten_pupil_is_in_no_file_and_the_others_keep_their_marks() {
    let term = term();
    let folder = term.path();
    let before = table(folder, "--class 5B");
    ok(folder, "pupils rename quentin Xavier", "");
    assert!(ok(folder, "pupils forget xavier --class 5B", "yes").contains("is forgotten"));
    assert_eq!(table(folder, "--class 5B")[..3], [0, 2, 3].map(|row| before[row].clone()));
    fs::remove_file(folder.join("5b.csv")).unwrap();
    for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file())
    {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).to_lowercase();
        assert!(!text.contains("xavier") && !text.contains("quentin"), "{file:?}");
    }
    ok(folder, "pupils forget Emma --class 5B --yes", "");
    assert_eq!(ok(folder, "pupils list --class 5B", ""), "=SUM(A1)\nZoé");
    assert_eq!(table(folder, "--pupil Emma"), ["Emma,0,1,1,2,50%,1,5"]);
}

#[test]
fn the_matches_of_version_1_0_are_in_no_class_until_they_are_given_one() {
    let folder = folder_with("");
    let folder = folder.path();
    fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/server/tests/fixtures/v1/hangmind.db"),
        folder.join("hangmind.db"),
    )
    .unwrap();
    assert!(ok(folder, "scores", "").contains("were upgraded"));
    let rows = ok(folder, "scores --csv", "");
    let unfiled = table(folder, "");
    assert!(!unfiled.is_empty() && ok(folder, "pupils list", "").starts_with("There is no class"));
    ok(folder, "pupils assign --class 4C --yes", "");
    assert_eq!((ok(folder, "scores --csv", ""), table(folder, "--class 4C")), (rows, unfiled));
}
