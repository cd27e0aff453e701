//! Each mistake gets one sentence, and disturbs nobody.

use std::io::{Read, Write};
use std::net::TcpListener;

use hangmind_protocol::Hello;

use crate::process::{Process, folder_with};
use crate::program::run;

#[track_caller]
fn assert_fails(mut process: Process, sentence: &str) {
    let (status, errors) = process.finish();
    assert_eq!((status, errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains(sentence), "{errors}");
}

#[test]
fn mistakes_at_the_door_leave_the_match_inside_alone() {
    let folder = folder_with("piano");
    let rules = "hangman --words words.txt --rounds 1 --seats 2 --password sesame --no-pauses";
    let (_server, address) = Process::serve(folder.path(), rules);
    let start = |arguments: &str| Process::start(folder.path(), arguments);
    let door = format!("{address} --password sesame");
    let mut fox = Process::join(folder.path(), &door, "Fox");
    let room =
        fox.said.iter().find_map(|line| line.strip_prefix("Joined room ")).unwrap()[..4].to_owned();

    assert_fails(start(&format!("join {door} --name fox")), "The name fox is taken");
    assert_fails(start(&format!("join {address} --name Bee")), "The room has a password");
    assert_fails(
        start(&format!("join {address} --name Bee --password open")),
        "not the room's password",
    );
    assert_fails(start(&format!("join {door} --room AAAA")), "There is no room AAAA");
    assert_fails(start(&format!("serve --bind {address} --no-store")), "is already in use");
    assert_fails(start("serve --bind 127.0.0.1:0"), "Another hangmind server is already using");
    let mut owl = Process::join(folder.path(), &door, "Owl");
    assert_fails(start(&format!("join {door} --name Bee --room {room}")), "The room is full");

    "a 7 p ab n".split(' ').for_each(|line| fox.type_line(line));
    "e e i o".split(' ').for_each(|line| owl.type_line(line));
    fox.until("Play again?");
    assert_eq!(
        fox.final_scores(),
        ["1. Owl 4 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"]
    );
    assert_eq!(owl.until("Refused"), "Refused: E was already tried.");
    assert_eq!(fox.said.iter().filter(|line| line.starts_with("Refused: ")).count(), 2);
}

#[test]
fn a_server_that_is_not_there_is_named() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let folder = folder_with("");
    let sentence = format!("No server is running at 127.0.0.1 on port {}", address.port());
    assert_fails(Process::start(folder.path(), &format!("join {address}")), &sentence);
}

#[test]
fn what_another_server_answers_gets_a_sentence_and_never_reaches_the_terminal() {
    let hello = Hello::OURS.to_bytes();
    let cases: [(Vec<u8>, &str); 4] = [
        (
            Hello { lowest: 7, highest: 9 }.to_bytes().into(),
            "version 9 and this program version 3; update hangmind on this machine",
        ),
        (b"SSH-2.0-OpenSSH_9.2\r\n".into(), "is not hangmind"),
        ([&hello[..], b"\0\0\0\x04\x1b[2J"].concat(), "makes no sense"),
        ([&hello[..], b"\xff\xff\xff\xff"].concat(), "makes no sense"),
    ];
    for (answer, sentence) in cases {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let folder = folder_with("");
        let client =
            Process::start(folder.path(), &format!("join {}", listener.local_addr().unwrap()));
        let (mut socket, _) = listener.accept().unwrap();
        socket.read_exact(&mut [0; Hello::SIZE]).unwrap();
        socket.write_all(&answer).unwrap();
        assert_fails(client, sentence);
    }
}

#[test]
fn a_word_file_that_yields_nothing_stops_the_command() {
    for (file, cause) in [("none.txt", "none.txt: "), ("empty.txt", "empty")] {
        let run = run(&format!("play --words {file}"), &[("empty.txt", "")]);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[cfg(unix)]
#[test]
fn a_server_out_of_file_descriptors_serves_on() {
    use std::io::{BufRead, BufReader};
    use std::net::TcpStream;
    use std::process::Command;

    let folder = folder_with("piano");
    let script =
        "ulimit -n 40 && exec \"$0\" serve hangman --no-store --no-discovery --bind 127.0.0.1:0";
    let mut command = Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_hangmind")])
        .env("HANGMIND_DATA_DIR", folder.path());
    let mut server = Process::spawn(&mut command);
    let address = server.until("Listening on ").replace("Listening on ", "");
    let mut fox = Process::join(folder.path(), &address, "Fox");

    let crowd: Vec<_> = (0..60).map(|_| TcpStream::connect(&address).unwrap()).collect();
    let warning = BufReader::new(server.stderr()).lines().next().unwrap().unwrap();
    assert!(warning.contains("cannot accept a connection"), "{warning}");
    fox.type_line("/start");
    fox.until("Fox, your guess:");
    drop(crowd);
    Process::join(folder.path(), &address, "Owl");
}
