//! Saves, Continue and the history, on one keyboard.

use std::fs;
use std::path::Path;

use crate::process::{Process, folder_with};

const PIANO: &str = "play hangman --words words.txt --players Fox,Owl --rounds 1 --no-pauses";
const SCORES: [&str; 2] = ["1. Owl 4 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"];

/// Runs the program to its end on the comma-separated `lines`. It must succeed.
fn session(folder: &Path, arguments: &str, lines: &str) -> Process {
    let mut process = Process::start(folder, arguments);
    process.type_lines(lines);
    assert_eq!(process.finish(), (Some(0), String::new()));
    process
}

fn says(process: &Process, text: &str) -> bool {
    process.said.iter().any(|line| line.contains(text))
}

#[test]
fn a_save_goes_on_without_its_word_file_and_after_a_windows_editor() {
    let first = folder_with("piano");
    let second = folder_with("");
    session(first.path(), PIANO, "a,e,p,/save game.txt");
    let saved = fs::read_to_string(first.path().join("game.txt")).unwrap();
    fs::write(second.path().join("game.txt"), format!("\u{feff}{}", saved.replace('\n', " \r\n")))
        .unwrap();
    assert_eq!(
        session(second.path(), "load game.txt", "i,n,o,/save done.txt").final_scores(),
        SCORES
    );
    let replay = session(second.path(), "replay done.txt", "");
    assert_eq!(replay.said.iter().filter(|line| line.contains(" played ")).count(), 6);
    assert_eq!(replay.final_scores(), SCORES);
}

#[test]
fn a_damaged_save_names_its_line_and_saving_spares_other_files() {
    let folder = folder_with("piano");
    assert!(says(
        &session(folder.path(), PIANO, "a,/save words.txt,/save game.txt"),
        "already holds something else"
    ));
    assert_eq!(fs::read_to_string(folder.path().join("words.txt")).unwrap(), "piano");

    let path = folder.path().join("game.txt");
    let saved = fs::read_to_string(&path).unwrap();
    fs::write(&path, saved.replace("guess 1 A", "guess 2 A")).unwrap();
    let line = saved.lines().position(|line| line == "guess 1 A").unwrap() + 1;
    let (status, errors) = Process::start(folder.path(), "load game.txt").finish();
    assert!(
        status == Some(1) && errors.starts_with(&format!("game.txt, line {line}: ")),
        "{errors}"
    );
}

#[test]
fn a_save_reopens_on_the_network_where_only_the_host_can_save_it_midway() {
    let host = folder_with("piano");
    let guest = folder_with("");
    session(host.path(), PIANO, "a,e,/save game.txt");
    let mut fox = Process::start(host.path(), "load game.txt --host --bind 127.0.0.1:0 --name Fox");
    let invitation = fox.until("hangmind join ");
    let address = invitation.split(' ').find(|word| word.starts_with("127.")).unwrap();
    "p n".split(' ').for_each(|line| fox.type_line(line));
    let owl = session(
        guest.path(),
        &format!("join {address} --name Owl"),
        "/save early.txt,i,o,/save done.txt",
    );
    assert_eq!(owl.final_scores(), SCORES);
    assert!(says(&owl, "Only the machine that runs a match can save it"));
    assert_eq!(
        ["early.txt", "done.txt"].map(|file| guest.path().join(file).exists()),
        [false, true]
    );
}

#[test]
fn the_menu_continues_a_match_that_play_left() {
    let folder = folder_with("piano");
    session(folder.path(), PIANO, "a,e,p");
    assert_eq!(session(folder.path(), "", "1,i,n,o").final_scores(), SCORES);
    let mut again = Process::start(folder.path(), "");
    again.until("1) Play");
}

#[test]
fn the_spreadsheet_keeps_accents_and_runs_no_formula() {
    let folder = folder_with("élève");
    session(
        folder.path(),
        "play --words words.txt --players =1+1,Zoé --rounds 1 --no-pauses",
        "z,eleve",
    );
    let without_dates = |arguments| {
        let lines = session(folder.path(), arguments, "").said.clone();
        lines
            .iter()
            .map(|line| line.trim_start_matches(|c| "0123456789-: ".contains(c)).to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        without_dates("scores --csv"),
        [
            "\u{feff}date,match,round,game,player,role,secret,solved,guesses,hints,points",
            ",1,1,hangman,'=1+1,guesser,élève,0,1,0,0",
            ",1,1,hangman,Zoé,guesser,élève,1,1,0,3",
        ]
    );
    assert_eq!(without_dates("scores --csv --lang fr")[2], ";1;1;pendu;Zoé;devine;élève;1;1;0;3");
    session(folder.path(), "scores --csv --output marks.csv", "");
    assert!(
        fs::read_to_string(folder.path().join("marks.csv"))
            .unwrap()
            .ends_with(",élève,1,1,0,3\r\n")
    );
    assert_eq!(Process::start(folder.path(), "scores --output words.txt").finish().0, Some(1));
}

#[test]
fn the_game_goes_on_beside_a_damaged_database_and_leaves_it_alone() {
    let folder = folder_with("piano");
    let path = folder.path().join("hangmind.db");
    let junk = "not a database ".repeat(99);
    fs::write(&path, &junk).unwrap();
    let mut played = Process::start(folder.path(), PIANO);
    played.type_lines("a,e,p,i,n,o");
    assert_eq!(played.finish().0, Some(1));
    assert!(says(&played, "is damaged"));
    assert_eq!(played.final_scores(), SCORES);
    assert_eq!(fs::read_to_string(path).unwrap(), junk);
}

#[test]
fn no_store_writes_nothing() {
    let folder = folder_with("piano");
    assert_eq!(
        session(folder.path(), &format!("{PIANO} --no-store"), "a,e,p,i,n,o").final_scores(),
        SCORES
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_match_is_named_and_the_others_are_exported() {
    let folder = folder_with("piano");
    for _ in 0..2 {
        session(folder.path(), PIANO, "a,e,p,i,n,o");
    }
    let path = folder.path().join("hangmind.db");
    let mut bytes = fs::read(&path).unwrap();
    // A page is filled from its end, so this is in the record of the first match.
    let found = bytes.windows(9).rposition(|bytes| bytes == b"guess 1 A").unwrap();
    bytes[found] = 0xff;
    fs::write(path, bytes).unwrap();
    let mut scores = Process::start(folder.path(), "scores --csv");
    let (status, errors) = scores.finish();
    assert!(status == Some(1) && errors.starts_with("Warning: the match of 2"), "{errors}");
    assert_eq!(scores.said.len(), 3);
    assert!(scores.said[2].ends_with(",2,1,hangman,Owl,guesser,piano,1,3,0,4"));
}

#[test]
fn a_pupils_machine_keeps_only_their_own_marks() {
    let [school, desk, shared] = ["piano", "", ""].map(folder_with);
    let host = "host --words words.txt --mode race --rounds 1 --no-pauses --seats 4 --spectate";
    let mut teacher = Process::start(school.path(), &format!("{host} --bind 127.0.0.1:0"));
    let invitation = teacher.until("hangmind join ");
    let address = invitation.split(' ').find(|word| word.starts_with("127.")).unwrap();
    let class = [(&desk, "Fox"), (&shared, "Owl"), (&shared, "Elk"), (&school, "Bee")];
    let mut pupils = class.map(|(folder, name)| Process::join(folder.path(), address, name));
    pupils.iter_mut().for_each(|pupil| pupil.type_line("piano"));
    for pupil in &mut pupils {
        pupil.until("Final scores");
        pupil.finish();
    }
    let kept = [&desk, &shared, &school].map(|folder| {
        let marks = session(folder.path(), "scores --csv", "").said.join("\n");
        class.map(|(_, name)| marks.matches(name).count())
    });
    assert_eq!(kept, [[1, 0, 0, 0], [0, 1, 1, 0], [1, 1, 1, 1]]);
}
