//! However the program ends, the terminal is as it was.

use rustix::process::Signal;

use crate::window::{Window, server};

fn in_a_match() -> Window {
    let mut window = Window::hangmind("play hangman");
    window.sees("Esc menu").sees("Your turn").is_taken();
    window
}

#[test]
fn quitting_from_the_menu() {
    assert_eq!(Window::hangmind("").sees("q quit").is_taken().press("q").ends_restored(), 0);
}

#[test]
fn leaving_a_match() {
    assert_eq!(in_a_match().press("\x1b").sees("Leave").press("\x1b[A\r").ends_restored(), 0);
}

#[test]
fn control_c() {
    assert_eq!(in_a_match().press("\x03").ends_restored(), 0);
}

#[test]
fn a_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        assert_eq!(in_a_match().signal(signal).ends_restored(), 0, "{signal:?}");
    }
}

#[test]
fn control_z_and_back() {
    let mut window =
        Window::shell(r#"set -m; "$0" play hangman --words words.txt; echo shell; read line; fg"#);
    window.sees("Your turn").press("a").sees("Tried: A");
    window.press("\x1a").sees("shell").is_restored();
    window.press("\r").sees("Tried: A").is_taken().press("e").sees("Tried: A, E");
    assert_eq!(window.press("\x03").ends_restored(), 0);
}

#[test]
fn a_server_that_is_gone() {
    let (mut server, address) = server();
    let mut window = Window::hangmind(&format!("join {address}"));
    window.sees("Waiting room");
    server.signal(Signal::TERM);
    assert_eq!(window.ends_restored(), 1);
    window.sees("The server was stopped");
}

#[test]
fn a_closed_window() {
    assert_eq!(in_a_match().close(), Some(0));
}

#[test]
fn a_closed_window_whose_shell_passes_no_signal_on() {
    let mut window = Window::shell(r#"trap '' HUP; "$0" play hangman; exit $?"#);
    window.sees("Your turn");
    assert_eq!(window.close(), Some(0));
}
