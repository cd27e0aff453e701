//! A word file's preview, and letters that the keyboard lacks.

use std::fs;

use crate::window::Window;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

#[test]
fn a_doubtful_file_is_shown_first_and_corrected() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("week.csv"), "猫;año\n小狗;niño\n").unwrap();
    let play = format!(
        "play --words {0}/week.csv --data-dir {0} --order listed --clues",
        folder.path().display()
    );
    let mut window = Window::hangmind(&play);
    window
        .sees("2 of 2 rows would be lost")
        .sees("Skipped line 2")
        .press("\r")
        .sees("no playable word");
    window.press(&DOWN.repeat(2)).press(RIGHT).sees("2 words").sees("Español").press("\r");
    window.sees("pick a letter").press(UP).sees("‹Ñ›").press("\r").sees("[Ñ]");
}

#[test]
fn a_preview_of_words_that_differ_by_their_accents_offers_to_count_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.txt");
    fs::write(&path, "où\nou\ncôte\ncôté\n").unwrap();
    let mut window = Window::hangmind(&format!("play --words {} --rounds all", path.display()));
    window.sees("differ only by their accents").press(UP).press(RIGHT).sees("4 words");
    window.press("\r").sees("round 1 of 4");
}

#[test]
fn a_russian_word_is_spelled_from_the_screen_and_shows_its_true_letters() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.txt");
    fs::write(&path, "ёж;hedgehog\n").unwrap();
    let mut window =
        Window::hangmind(&format!("play --words {} --words-only --rounds 1", path.display()));
    window.sees("hedgehog").press("уж\r").sees("Tried: уж").sees(" Ё ");
    window.press(UP).press(&RIGHT.repeat(5)).press("\r").press(RIGHT).press("\r").sees("ЕЖ");
    window.press("\x1b").sees("pick a letter").press("\r").sees("The word was ёж");
}

#[test]
fn typed_words_outlast_a_kill_and_are_played_with_enter_alone() {
    let folder = tempfile::tempdir().unwrap();
    let menu = format!("--data-dir {}", folder.path().display());
    let mut window = Window::hangmind(&menu);
    window.sees("My words").press("4").sees("Type or paste words").press("\r").sees("0 lines");
    window.press("sea lion; It barks\r").sees("1 line");
    window.signal(rustix::process::Signal::KILL);

    let mut window = Window::hangmind(&menu);
    window.sees("My words").press("4").sees("not saved yet").press("\r").sees("sea lion; It barks");
    window.press("\r\r").sees("List 1 is saved, with 1 word").press("\r").sees("List 1 (1 word)");
    window
        .press("\r")
        .sees("Your turn")
        .press("\r")
        .press("sea lion\r")
        .sees("The word was sea lion");
}

#[test]
fn a_list_that_a_person_names_on_the_command_line_is_the_forms_next() {
    let script = r#""$0" words add Keys words.txt; "$0" play --list keys; "$0""#;
    let mut window = Window::shell(script);
    window.sees("Your turn").press("\x03");
    window.sees("Continue").press("31").sees("Open the room").sees("Keys (1 word)");
}

#[test]
fn a_doubtful_class_list_is_shown_and_corrected_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let list = "Name,Class\n\"Quill, Nora\",4M\nOsric Tarn,4P\nIda Vell,4M\nMrs Moss,4M\n";
    fs::write(folder.path().join("l.csv"), list).unwrap();
    let import =
        format!("pupils import {0}/l.csv --class 5B --data-dir {0}", folder.path().display());
    let mut window = Window::hangmind(&import);
    window.sees("Unsure: the list has several classes").sees("Nora Quill");
    assert_eq!(window.press("\x1b").sees("Nobody was imported").ends_restored(), 1);

    let mut window = Window::hangmind(&import);
    window.sees("3 pupils").press(&DOWN.repeat(4)).press(RIGHT).sees("2 pupils");
    window.press(&DOWN.repeat(3)).press(RIGHT).sees("1 pupil.").press(&UP.repeat(7)).press("\r");
    assert_eq!(window.sees("Nora Quill. Pupils in 5B: 1").ends_restored(), 0);
}

#[test]
fn in_line_mode_a_covered_word_is_left_nowhere_in_the_terminal() {
    let mut window = Window::hangmind("practice --words words.txt --name Mia --plain");
    // So tall that nothing scrolls out of it.
    window.resize(80, 200).sees("Look: piano").press("\r").sees("Now type it.");
    assert!(!window.contents().contains("piano"), "{}", window.contents());
    window.press("pia").sees("pia").press("no\r").sees("First try: 1 of 1");
}
