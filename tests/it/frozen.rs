//! The data folder as 1.1 left it, after a lesson, a daily game and a lesson that was killed. It is
//! never made again: later code must open it.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::process::{Process, folder_with};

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
