//! However the program ends, the terminal is as it was.

use rustix::process::{Pid, Signal, kill_process};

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
    let mut window = in_a_match();
    window.press("\x1b").sees("Leave").press("\x1b[A\r").sees("Leave this match?");
    assert_eq!(window.press("2").ends_restored(), 0);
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
    let mut window = Window::hangmind(&format!("join {address} --name Fox"));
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

#[test]
fn a_stop_from_outside_and_back() {
    let script = r#"set -m; sh -c 'echo $$ >pid; exec "$0" play hangman' "$0"; stty sane; echo shell; read line; fg"#;
    let mut window = Window::shell(script);
    window.sees("Your turn");
    let pid = std::fs::read_to_string(window.file("pid")).unwrap().trim().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::STOP).unwrap();
    window.sees("shell").press("\r").press("z").sees("Tried: Z").is_taken();
}

#[test]
fn a_guest_whose_window_is_closed_keeps_the_turn() {
    let (_server, address) = server();
    let mut fox = Window::hangmind(&format!("join {address} --name Fox"));
    fox.sees("Waiting room");
    let mut owl = Window::hangmind(&format!("join {address} --name Owl"));
    fox.sees("your turn");
    assert_eq!(fox.close(), Some(0));
    owl.sees("Fox offline").sees("Fox's turn");
}

#[test]
fn a_guest_sees_the_scores_when_the_host_stops_and_can_wait() {
    let host = "host hangman --words words.txt --seats 2 --rounds 3 --name Fox --bind 127.0.0.1:0";
    let mut fox = Window::shell(&format!(r#""$0" {host}; "$0" "#));
    fox.sees("hangmind join 127.0.0.1:");
    let contents = fox.contents();
    let address = contents.split_whitespace().find(|word| word.starts_with("127.")).unwrap();
    let mut owl = Window::hangmind(&format!("join {address} --name Owl"));
    fox.sees("your turn").press("a").sees("Owl's turn").press("\x03\x03");
    owl.sees("Scores so far").sees("Wait for the host").press("\r").sees("Waiting for the host");
    fox.sees("My words").sees("round 1 of 3").press("1");
    owl.sees("your turn").press("z");
    fox.sees("Owl played Z").press("\x03\x03");
    assert_eq!(owl.sees("Wait for the host").press("\x1b[C\r").ends_restored(), 1);
    owl.sees("stopped by its host. Scores: Fox 1 point, Owl 0 points.");
}
