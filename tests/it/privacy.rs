//! A lesson is its teacher's: who gets in, what they are told, and who can change its marks.

use std::fs;
use std::path::Path;

use crate::lesson::{Lesson, SPELLING, assert_rows, report, tries};
use crate::process::{Process, folder_with};
use crate::program::run_in;

/// All that a command prints, once it has failed.
fn turned_away(folder: &Path, command: &str) -> String {
    let run = run_in(folder, command, &[]);
    assert_eq!(run.status, Some(1), "{}", run.stdout);
    run.stdout + &run.stderr
}

#[test]
fn without_its_code_a_stranger_learns_only_that_a_lesson_is_on() {
    let folder = folder_with("lapin");
    let stranger = folder_with("");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let _pupils = lesson.start(["Amy"]);
    let (address, code) = lesson.way_in.split_once(" --room ").unwrap();
    for command in [format!("join {address} --name Yak"), format!("watch {address}")] {
        let told = turned_away(stranger.path(), &command);
        assert!(told.contains("A lesson is on") && told.contains("--room CODE"), "{told}");
        assert!([code, "5B", "Amy"].iter().all(|secret| !told.contains(secret)), "{told}");
    }
}

#[test]
fn a_projector_comes_from_the_teachers_folder_or_is_let_in() {
    let folder = folder_with("lapin");
    let elsewhere = folder_with("");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let (address, _) = lesson.way_in.split_once(' ').unwrap();
    let mut own = Process::start(folder.path(), &format!("watch {address}"));
    own.until("To join: ");

    let mut other = Process::start(elsewhere.path(), &format!("watch {}", lesson.way_in));
    other.until("Wait while the teacher is asked");
    lesson.teacher.until("A screen asks to show the lesson");
    lesson.teacher.type_line("/admit");
    other.until("To join: ");
}

#[test]
fn a_pupil_is_told_no_classmates_result_and_keeps_no_classmates_name() {
    let folder = folder_with("lapin\npiano");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let [mut amy, mut quentin] = lesson.start(["Amy", "Quentin"]);
    let names_quentin = |home: &Path| {
        let folders = [home.to_owned(), home.join("seats")];
        let files = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
        let mut texts = files.filter_map(|file| fs::read(file.path()).ok());
        texts.any(|bytes| String::from_utf8_lossy(&bytes).contains("Quentin"))
    };
    for (word, next) in [("lapin", "Round 2 of"), ("piano", "Final scores")] {
        tries(&mut amy, word);
        tries(&mut quentin, word);
        assert!(!names_quentin(lesson.homes[0].path()) && names_quentin(lesson.homes[1].path()));
        lesson.go_on(next);
        amy.until(next);
    }
    // A line that nothing asks for must not hold up the rest.
    amy.type_lines("y,/start");
    amy.until("only the teacher");
    assert_eq!(amy.finish().0, Some(0));
    assert!(!names_quentin(lesson.homes[0].path()));
    assert!(amy.final_scores().iter().all(|line| !line.contains("Quentin")), "{:#?}", amy.said);
    assert!(!amy.said.iter().any(|line| line.contains("Play again?")));
}

#[test]
fn what_cannot_give_true_marks_is_refused() {
    let folder = folder_with("");
    for (command, reason) in [
        ("host hangman --class 5B --mode shared --bind 127.0.0.1:0", "a shared board"),
        ("host hangman --class 5B --on 127.0.0.1:1", "without --on"),
        ("serve hangman --class 5B --bind 127.0.0.1:0", "--seats"),
    ] {
        let run = run_in(folder.path(), command, &[]);
        assert!(run.status != Some(0) && run.stderr.contains(reason), "{command}: {}", run.stderr);
    }
}

#[test]
fn with_no_preset_a_pupil_who_only_guesses_wrong_has_no_mark_from_the_others() {
    let folder = folder_with("lapin");
    let mut lesson = Lesson::open(folder.path(), "--rounds 1 --misses 2");
    let [mut amy, mut bob] = lesson.start(["Amy", "Bob"]);
    tries(&mut bob, "x,z");
    tries(&mut amy, "lapin");
    lesson.go_on("Final scores");
    assert_rows(&report(folder.path(), "--class 5B"), &["Amy 1 1 1 100%", "Bob 0 0 1 0%"]);
}

#[test]
fn loading_a_save_leaves_its_lesson_as_it_was_and_marks_only_what_is_played_after() {
    let folder = folder_with("lapin\npiano");
    let elsewhere = folder_with("");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let [mut amy, mut bob] = lesson.start(["Amy", "Bob"]);
    tries(&mut amy, "lapin");
    tries(&mut bob, "lapin");
    lesson.go_on("Round 2 of");
    amy.until("Round 2 of");
    tries(&mut amy, "piano");
    lesson.order("/save week.hangmind", "week.hangmind");
    bob.until("Round 2 of");
    tries(&mut bob, "pieno,piano");
    lesson.go_on("Final scores");
    lesson.teacher.type_line("/quit");
    lesson.teacher.finish();
    let before = report(folder.path(), "--class 5B");
    assert_rows(&before, &["Amy 1 1 2 2 100%", "Bob 1 0 1 2 50%"]);

    let save = folder.path().join("week.hangmind");
    let load = |folder: &Path, lines| {
        let mut game = Process::start(folder, &format!("load {}", save.display()));
        game.type_lines(lines);
        assert_eq!(game.finish().0, Some(0));
        report(folder, "--class 5B")
    };
    assert_eq!(load(folder.path(), "/quit"), before);
    assert_rows(
        &load(folder.path(), "piano,/next"),
        &["Amy 100% - 2 2 100%", "Bob 50% 100% 2 3 67%"],
    );
    // Where the lesson is not stored, the save brings its marks along.
    assert_rows(&load(elsewhere.path(), "piano,/next"), &["Amy 1 1 2 2 100%", "Bob 1 1 2 2 100%"]);
}

#[test]
fn a_finished_racers_chat_arrives_once_the_round_is_over() {
    let folder = folder_with("lapin");
    let race = "hangman --words words.txt --mode race --rounds 1 --seats 2";
    let (_server, address) = Process::serve(folder.path(), race);
    let homes = [folder_with(""), folder_with("")];
    let mut amy = Process::join(homes[0].path(), &address, "Amy");
    let mut bob = Process::join(homes[1].path(), &address, "Bob");
    amy.type_lines("lapin,/say it is lapin");
    amy.until("Chat from Amy");
    bob.type_line("lapin");
    bob.until("The word was lapin");
    assert!(!bob.said.iter().any(|line| line.contains("Chat from")), "{:#?}", bob.said);
    assert!(bob.until("Chat from Amy").contains("it is lapin"));
}
