//! What a person in line mode is asked on the way into a room.

use crate::window::{Window, server_with};

#[test]
fn a_password_is_asked_for_unseen_and_a_taken_name_again() {
    let (_server, address) = server_with("--password sesame");
    let join = format!("join {address} --name Fox --plain");
    let mut first = Window::hangmind(&format!("{join} --password sesame"));
    first.sees("as Fox");

    let mut second = Window::hangmind(&join);
    second.sees("Password:").press("lentil\r").sees("not the room's password");
    second.press("sesame\r").sees("is taken").sees("Name:").press("\rOwl\r").sees("as Owl");
    assert!(!second.contents().contains("sesame"), "{}", second.contents());
}

#[test]
fn a_pupil_gives_the_code_and_picks_a_name_by_its_number() {
    let mut teacher = Window::shell(
        r#"printf 'Ann\nBen\n' >class.txt
        "$0" pupils import class.txt --class 5B
        "$0" host --class 5B --spectate --plain --bind 127.0.0.1:0"#,
    );
    let shown = teacher.sees("--room").contents();
    let command = shown.split("hangmind join ").nth(1).unwrap_or_default();
    let words = Vec::from_iter(command.split_whitespace());

    let mut pupil = Window::hangmind(&format!("join {} --plain", words[0]));
    pupil.sees("Room code:").press(&format!("{}\r", words[2]));
    pupil.sees("2) Ben").sees("Who are you?").press("2\r").sees("as Ben");
}

#[test]
fn a_person_who_gives_no_name_is_not_called_by_their_login() {
    Window::hangmind("play --plain").sees("Player, your guess:");
    Window::hangmind("host --plain --bind 127.0.0.1:0").sees("as Host");
    Window::hangmind("daily").sees("Who").press("Mia\r").sees("Mia");
    let (_server, address) = server_with("");
    Window::hangmind(&format!("join {address} --plain"))
        .sees("Name:")
        .press("Mia\r")
        .sees("as Mia");
}
