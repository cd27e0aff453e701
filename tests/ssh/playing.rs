//! What a guest can do.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use hangmind_protocol::limits::HEARTBEAT;
use rustix::process::Signal;

use crate::host::{Host, PIANO};

#[test]
#[ignore = "needs the ssh program"]
fn a_guest_with_no_key_plays_a_match_with_a_native_player() {
    let host = Host::serve(PIANO);
    let mut fox = host.hangmind(&format!("join {} --name Fox", host.address));
    fox.hears("as Fox").says("a\np\nn");
    let mut owl = host.ssh("Owl", "");
    owl.says("é\ni\no").hears("as Owl").hears("The word was piano");
    for player in [&mut fox, &mut owl] {
        player.hears("1. Owl 4 points, 1 of 1 solved").hears("2. Fox 3 points, 0 of 1 solved");
    }
    assert_eq!(owl.hears("Play again?").says("n").ends(), Some(0));
}

#[test]
#[ignore = "needs the ssh program"]
fn a_terminal_gets_the_full_screen_in_its_language_and_size() {
    let host = Host::serve(PIANO);
    let mut fox = host.ssh("Fox", "");
    fox.hears("as Fox").says("a\np\nn");
    let mut owl = host.window("Owl", "-oSetEnv=LANG=fr_FR.UTF-8");
    owl.sees("Fox a joué A").is_taken();
    owl.resize(30, 10).sees("Agrandissez").resize(120, 40).sees("proposez").press("é");
    owl.sees("Fox a joué P").sees("proposez").press("i");
    owl.sees("Fox a joué N").sees("proposez").press("o").sees("Owl gagne !");
    assert_eq!(owl.press("\x03").ends_restored(), 0);
}

#[test]
#[ignore = "needs the ssh program"]
fn a_guest_who_names_no_language_gets_the_hosts() {
    let host = Host::serve(&format!("{PIANO} --lang fr"));
    host.ssh("Fox", "").hears("rejointe");
    host.ssh("Owl", "-oSetEnv=LC_ALL=en_GB.UTF-8").hears("Joined room");
}

#[test]
#[ignore = "needs the ssh program"]
fn a_pupil_is_told_how_ssh_gives_a_lessons_code() {
    let host = Host::serve("hangman --class 5B --seats 2");
    let mut fox = host.ssh("Fox", "");
    fox.hears("HANGMIND_ROOM=CODE");
    assert_eq!(fox.after("give the code that is on the teacher's screen."), "");
}

#[test]
#[ignore = "needs the ssh program"]
fn a_key_gets_its_seat_back_even_from_a_restarted_server() {
    for kind in ["ed25519", "ecdsa"] {
        let mut host = Host::serve(PIANO);
        let key = host.key("fox", kind, "");
        let other = host.key("other", kind, "");
        let mut fox = host.ssh("Fox", &key);
        let room = fox.after("Joined room ").replace(" as Fox", "");
        let mut owl = host.ssh("Owl", "");
        fox.says("a").hears("Fox played A").signal(Signal::KILL);
        host.server.hears("connection lost");

        for stranger in [&*other, ""] {
            let options = format!("{stranger} -oSetEnv=HANGMIND_ROOM={room}");
            assert_eq!(host.ssh("Fox", &options).hears("is taken").ends(), Some(1));
        }
        let mut fox = host.ssh("Fox", &key);
        fox.hears("as Fox");
        owl.says("e");
        fox.hears("Tried: A, E").hears("Fox, your guess:");

        let mode = fs::metadata(host.file("ssh_host_key")).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
        host.server.signal(Signal::TERM).ends();
        host.restart(PIANO).ssh("Fox", &key).hears("as Fox").hears("Tried: A, E");
    }
}

#[test]
#[ignore = "needs the ssh program"]
fn a_guest_whose_only_key_is_rsa_still_gets_in() {
    let host = Host::serve(PIANO);
    host.ssh("Fox", &host.key("fox", "rsa", "")).hears("as Fox");
}

#[test]
#[ignore = "needs the ssh program"]
fn a_guest_may_take_their_time_over_a_passphrase() {
    let host = Host::serve(PIANO);
    let mut fox = host.window("Fox", &host.key("fox", "ed25519", "sesame"));
    fox.sees("Enter passphrase");
    // Long enough for a keepalive, which would end the login. Another program's clock cannot be paused.
    std::thread::sleep(HEARTBEAT.mul_f32(1.25));
    fox.press("sesame\r").sees("Waiting room");
}

#[test]
#[ignore = "needs the ssh program"]
fn a_password_and_another_name_are_asked_for() {
    let host = Host::serve("hangman --password sesame");
    assert_eq!(host.ssh("Fox", "").hears("HANGMIND_PASSWORD").ends(), Some(1));
    let mut fox = host.ssh("Fox", "-oSetEnv=HANGMIND_PASSWORD=sesame");
    fox.hears("as Fox");
    let mut second = host.window("Fox", "");
    second.sees("Password").press("sesame\r").sees("is taken").press("\x7f\x7f\x7fOwl\r");
    second.sees("Waiting room");
    fox.hears("Owl");

    let long = "Maximilienne_de_la_Tour_du_Pin";
    host.window(long, "").sees("Your name").sees("Maximilienne");
    assert_eq!(host.ssh(long, "").hears("name").ends(), Some(1));
}

#[test]
#[ignore = "needs the ssh program"]
fn a_stopping_server_gives_every_terminal_back() {
    for (rooms, first_screen) in [(PIANO, "Waiting room"), ("--no-store", "Join")] {
        let mut host = Host::serve(rooms);
        let mut fox = host.window("Fox", "");
        fox.sees(first_screen);
        assert_eq!(host.server.signal(Signal::TERM).ends(), Some(0));
        assert_eq!(fox.ends_restored(), 1);
        assert!(fox.contents().contains("stop"), "{}", fox.contents());
        assert_eq!(host.file("ssh_host_key").exists(), rooms == PIANO);
    }
}

#[test]
#[ignore = "needs the ssh program"]
fn a_dumb_terminal_gets_line_mode_with_an_echo() {
    let host = Host::serve(PIANO);
    let mut fox = host.window("Fox", "-oSetEnv=TERM=dumb");
    fox.sees("as Fox");
    let _owl = host.ssh("Owl", "");
    fox.sees("Fox, your guess:").press("x\x7fa\r").sees("guess:\na\nFox played A");
    assert_eq!(fox.press("\x03").ends_restored(), 0);
}

#[test]
#[ignore = "needs the ssh program"]
fn the_host_is_told_of_a_name_that_is_not_utf_8() {
    let mut host = Host::serve(PIANO);
    let _zoe = host.window(r#""$(printf 'Zo\351')""#, "");
    host.server.hears("does not send UTF-8");
}
