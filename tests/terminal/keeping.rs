//! Questions before something is lost, the daily game, and the scores, on the full screen.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::window::{PROGRAM, Window};

/// No folder can be made inside a file.
const LESSON: &str =
    "host --words words.txt --class 5B --spectate --bind 127.0.0.1:0 --data-dir words.txt/data";
const LEAVE: &str = "\x1b[A\r";

/// Runs a command in the data folder of `window`.
fn beside(window: &Window, arguments: &str, input: &str) {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).current_dir(window.file("")).env("HANGMIND_DATA_DIR", ".");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = piped.spawn().expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("a reader");
    assert!(child.wait().expect("a status").success());
}

#[test]
fn a_lesson_that_cannot_be_stored_asks_first() {
    let asked = || {
        let mut window = Window::hangmind(LESSON);
        window.sees("Open the lesson anyway?").sees("marks cannot be stored");
        window
    };
    assert_eq!(asked().press("\r").ends_restored(), 0);
    asked().press("2").sees("Waiting room");
}

#[test]
fn line_mode_asks_a_person_too() {
    let asked = || {
        let mut window = Window::hangmind(&format!("{LESSON} --plain"));
        window.sees("Open the lesson anyway? (yes or no)");
        window
    };
    assert_eq!(asked().press("\r").ends_restored(), 0);
    asked().press("yes\r").sees("hangmind join");
}

#[test]
fn the_full_screen_ends_by_saying_what_was_lost() {
    let mut window = Window::hangmind("play hangman --data-dir words.txt/data");
    window.sees("Your turn").press("\x03");
    assert_eq!(window.ends_restored(), 1);
    window.sees("is lost");
}

#[test]
fn leaving_asks_and_the_daily_game_goes_on_where_any_window_stopped() {
    let mut window = Window::hangmind("--name Fox");
    window.sees("My words").press("16").sees("Daily game: Fox");
    // The page is already showing a game that has not begun.
    beside(&window, "daily --name Fox", "q\n");
    window.press("\r").sees("Tried: Q").press("\x1b").sees("End the round");
    assert!(!window.contents().contains("Save"));
    window.press(LEAVE).sees("Leave this match?").press("\r").press("z").sees("Tried: Q, Z");
    window.press("\x1b").sees("Leave").press(LEAVE).press("2").sees("Continue");
    beside(&window, "daily --name Fox", "/endmatch\n/next\n");
    window.press("26").sees("Streak: 1 day");
}

#[test]
fn a_replay_is_of_the_match_that_was_chosen_though_another_has_ended_since() {
    let play = |name| format!("play --words words.txt --rounds 1 --no-pauses --name {name}");
    let mut window = Window::hangmind("");
    window.sees("My words");
    beside(&window, &play("Ann"), "piano\n");
    window.press("61\x1b[C").sees("Ann (");
    beside(&window, &play("Ben"), "piano\n");
    window.press("\x1b[B\r").sees("step 1/").press("\x1b[F").sees("Ann");
    assert!(!window.contents().contains("Ben"));
    window.press("\x1b").sees("Ben (");
}

#[test]
fn scores_say_which_match_was_a_daily_game() {
    Window::shell(r"printf 'q\n/endmatch\n' | $0 daily --name Fox; $0 scores").sees("(Daily game)");
}
