//! What a guest cannot do.

use rustix::process::Signal;

use crate::host::{Host, PIANO};

#[test]
#[ignore = "needs the ssh program"]
fn there_is_no_command_subsystem_or_forwarding() {
    let host = Host::serve(PIANO);
    let game = &host.address;
    let cases = [
        ("ssh", "Fox@127.0.0.1 touch ran".to_owned(), "exec request failed"),
        ("sftp", "Fox@127.0.0.1".to_owned(), "subsystem request failed"),
        ("ssh", format!("-W {game} Fox@127.0.0.1"), "administratively prohibited"),
        (
            "ssh",
            format!("-N -oExitOnForwardFailure=yes -R 127.0.0.1:0:{game} Fox@127.0.0.1"),
            "remote port forwarding failed",
        ),
    ];
    for (program, arguments, refusal) in cases {
        assert_eq!(host.call(program, &arguments).hears(refusal).ends(), Some(255), "{arguments}");
    }
    assert!(!host.file("ran").exists());
}

#[test]
#[ignore = "needs the ssh program"]
fn a_connection_carries_one_session() {
    let host = Host::serve(PIANO);
    let mut fox = host.ssh("Fox", "-M -S shared");
    fox.hears("as Fox");
    host.ssh("Owl", "-S shared").hears("refused");
}

#[test]
#[ignore = "needs the ssh program"]
fn the_hosts_files_are_out_of_reach_even_for_a_rooms_owner() {
    let host = Host::serve("");
    let mut owl = host.hangmind(&format!("host {PIANO} --on {} --name Owl", host.address));
    owl.hears("as Owl").says("a\np\nn");
    let mut fox = host.ssh("Fox", "");
    fox.says("e\ni\no").hears("Play again?");
    owl.hears("Play again?").says("/quit").ends();
    for command in ["/save stolen", "/rules words words.txt"] {
        fox.says(command).hears("A guest cannot use the host's files");
    }
    let files = std::fs::read_dir(host.file("")).unwrap().map(|file| file.unwrap().file_name());
    assert!(!format!("{:?}", Vec::from_iter(files)).contains("stolen"));
}

#[test]
#[ignore = "needs the ssh program"]
fn a_guest_counts_once_against_the_limit_on_connections() {
    let host = Host::serve("hangman --max-per-address 2");
    let mut guests = ["Fox", "Owl"].map(|name| host.ssh(name, ""));
    guests.iter_mut().for_each(|guest| drop(guest.after("Joined room")));
    assert_eq!(host.ssh("Elk", "").hears("connections").ends(), Some(255));
}

#[test]
#[ignore = "needs the ssh program"]
fn a_frozen_guest_holds_up_neither_the_room_nor_the_servers_stop() {
    let mut host = Host::serve("hangman --words words.txt --rounds 1 --seats 2 --mode race");
    let mut fox = host.ssh("Fox", "");
    fox.hears("as Fox").says(&"/help\n".repeat(5000)).hears("/quit leaves").signal(Signal::STOP);
    host.ssh("Owl", "").says("p\ni").hears("Word: P I _ _ _");
    assert_eq!(host.server.signal(Signal::TERM).ends(), Some(0));
}
