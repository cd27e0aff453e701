//! The data folders that the releases really wrote, and their hellos. `tests/fixtures/` describes them.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::process::Process;
use crate::program::run_in;

const VERSIONS: [&str; 3] = ["v1", "v2", "v3"];
/// Those that are upgraded when they are opened.
const OLDER: [&str; 2] = ["v1", "v2"];
/// How each of the unfinished matches ends, with the points of their day.
const SCORES: [&str; 2] = ["1. Owl 8 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"];

pub(crate) fn fixture(version: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version).join(name)
}

pub(crate) fn copy_of(version: &str, name: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    for file in files_in(&fixture(version, name)) {
        let inside = file.strip_prefix(fixture(version, name)).expect("a file of the fixture");
        let copy = folder.path().join(inside);
        fs::create_dir_all(copy.parent().expect("a folder")).expect("a folder");
        fs::copy(file, copy).expect("a copy");
    }
    folder
}

pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|file| file.expect("a file").path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The sentence on the rules names those that are not today's defaults, so it may differ.
fn without_rules(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.starts_with("Rules: ")).collect()
}

#[test]
fn history_and_saves_are_printed_as_the_release_printed_them() {
    let commands = [
        ("scores", "scores.txt", &VERSIONS[..]),
        ("scores --csv", "scores.csv", &VERSIONS),
        ("replay done.txt", "replay-done.txt", &VERSIONS),
        ("replay chosen.txt", "replay-chosen.txt", &VERSIONS),
        ("replay fair.txt", "replay-fair.txt", &["v2"]),
        ("replay all.txt", "replay-all.txt", &["v3"]),
        ("words list", "words.txt", &["v3"]),
    ];
    for (command, printed, versions) in commands {
        for version in versions {
            let printed = fs::read_to_string(fixture(version, "printed").join(printed)).unwrap();
            let run = run_in(copy_of(version, "host").path(), command, &[]);
            assert_eq!(run.status, Some(0), "{version} {command}: {}", run.stderr);
            assert_eq!(without_rules(&run.stdout), without_rules(&printed), "{version} {command}");
        }
    }
}

/// Its marks and its wrong spellings. The title, and the words to play again, follow today's rules.
fn marks_in(report: &str) -> Vec<&str> {
    let is_kept = |table: &&str| table.starts_with("Words found") || table.starts_with("Wrong");
    let tables = Vec::from_iter(report.split("\n\n").filter(is_kept).map(str::trim_end));
    assert!(!tables.is_empty(), "{report}");
    tables
}

#[test]
fn marks_are_printed_as_the_release_printed_them() {
    let printed = fs::read_to_string(fixture("v2", "printed").join("report.txt")).unwrap();
    let report = run_in(copy_of("v2", "host").path(), "report --class 5B", &[]).stdout;
    assert_eq!(marks_in(&report), marks_in(&printed));
    assert!(report.starts_with("5B · week.csv · 2099-03-03\n"), "{report}");
}

#[test]
fn a_spelling_match_keeps_its_marks_its_sigmas_and_its_hints_in_a_class_or_out_of_one() {
    let folder = copy_of("v2", "spelling");
    let assert_printed = |command: &str, name| {
        let printed = fs::read_to_string(fixture("v2", "printed").join(name)).unwrap();
        let said = run_in(folder.path(), command, &[]).stdout;
        if command.starts_with("report") {
            assert_eq!(marks_in(&said), marks_in(&printed), "{command}");
        } else {
            assert_eq!(said, printed, "{command}");
        }
    };
    assert_printed("report --class 5B", "spelling-class.txt");
    assert_printed("report --pupil Rex", "spelling-no-class.txt");
    assert_printed("replay lesson.txt", "spelling-replay.txt");
    run_in(folder.path(), "pupils assign --class 6A --yes", &[]);
    assert_printed("report --class 6A", "spelling-assigned.txt");
}

#[test]
fn the_first_command_says_where_the_copy_is_and_the_second_says_nothing() {
    for version in OLDER {
        let host = copy_of(version, "host");
        let copy = host.path().join(format!("hangmind-{version}.db"));
        let first = run_in(host.path(), "scores", &[]);
        assert!(first.stderr.contains(&copy.display().to_string()), "{}", first.stderr);
        assert_eq!(run_in(host.path(), "scores", &[]).stderr, "");

        // The copy has even the moves that a killed server had left in the log.
        let restored = tempfile::tempdir().unwrap();
        fs::copy(copy, restored.path().join("hangmind.db")).unwrap();
        assert_eq!(run_in(restored.path(), "scores", &[]).stdout, first.stdout);
        go_on_with_the_served_match(restored.path(), version);
    }
}

#[test]
fn a_match_at_one_keyboard_goes_on_from_the_menu_or_from_its_save() {
    for version in VERSIONS {
        // With several, Continue leads to a list.
        let by_menu = if OLDER.contains(&version) { "1,i,n,o" } else { "1,1,i,n,o" };
        for (command, lines) in [("", by_menu), ("load half.txt", "i,n,o")] {
            let host = copy_of(version, "host");
            let mut players = Process::start(host.path(), command);
            players.type_lines(lines);
            assert_eq!(players.finish().0, Some(0));
            assert_eq!(players.final_scores(), SCORES, "{version} {command}");
        }
    }
}

#[test]
fn an_unfinished_daily_game_goes_on_with_its_own_boards_and_counts() {
    for (version, folder, lines, rounds, streak) in
        [("v2", "daily", "1", 2, 2), ("v3", "host", "1,3", 3, 3)]
    {
        let folder = copy_of(version, folder);
        let mut fox = Process::start(folder.path(), "--name Fox");
        fox.type_lines(lines);
        fox.until(&format!("Round 1 of {rounds}: hangman"));
        assert_eq!(fox.until("Tried:"), "Tried: Q");
        fox.type_lines(&"/endround,/next,".repeat(rounds));
        assert_eq!(fox.until("Streak:"), format!("Streak: {streak} days"), "{version}");
    }
}

#[test]
fn a_killed_servers_match_goes_on_with_the_same_seats() {
    for version in VERSIONS {
        go_on_with_the_served_match(copy_of(version, "host").path(), version);
    }
}

fn go_on_with_the_served_match(host: &Path, version: &str) {
    let guest = copy_of(version, "guest");
    let (_server, address) = Process::serve(host, "");
    let [mut fox, mut owl] = ["Fox", "Owl"].map(|name| Process::join(guest.path(), &address, name));
    fox.type_lines("p,n");
    owl.type_lines("i,o");
    fox.until("Play again?");
    assert_eq!(fox.final_scores(), SCORES, "{version}");
}

#[test]
fn a_forgotten_pupil_is_in_no_file_not_even_the_copy() {
    let host = copy_of("v2", "host");
    let holders = || {
        let holds =
            |file: &PathBuf| String::from_utf8_lossy(&fs::read(file).unwrap()).contains("Bob");
        files_in(host.path()).into_iter().filter(holds).collect::<Vec<_>>()
    };
    run_in(host.path(), "scores", &[]);
    assert!(holders().contains(&host.path().join("hangmind-v2.db")));
    assert_eq!(run_in(host.path(), "pupils forget Bob --class 5B --yes", &[]).status, Some(0));
    assert_eq!(holders(), [] as [PathBuf; 0]);
    assert!(run_in(host.path(), "report --class 5B", &[]).stdout.contains("Amy"));
}

#[test]
fn a_server_of_either_release_is_said_to_need_an_update() {
    // Each answered a hello that it did not share with its own, and closed.
    for hello in [b"\0\0\0\x0cHANGMIND\0\x01\0\x01", b"\0\0\0\x0cHANGMIND\0\x01\0\x02"] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let join = format!("join {}", listener.local_addr().unwrap());
        let folder = tempfile::tempdir().unwrap();
        let mut player = Process::start(folder.path(), &join);
        let (mut socket, _) = listener.accept().unwrap();
        let mut ours = [0; 16];
        socket.read_exact(&mut ours).unwrap();
        assert_eq!(&ours, b"\0\0\0\x0cHANGMIND\0\x03\0\x03");
        socket.write_all(hello).unwrap();
        let (status, errors) = player.finish();
        assert!(status == Some(1) && errors.contains("update hangmind on the server"), "{errors}");
    }
}
