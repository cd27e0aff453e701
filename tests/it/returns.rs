//! Stopping a server or a client, and coming back to the match.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::process::{Process, folder_with};

const HOST: &str = "host hangman --words words.txt --rounds 1 --seats 2 --no-pauses --name Fox";
const CONTINUE_LATEST: &str = "1";

/// What follows `text` on its line, up to the next space.
fn word_after(process: &mut Process, text: &str) -> String {
    let line = process.until(text);
    line.split_once(text).and_then(|(_, rest)| rest.split(' ').next()).expect("a word").into()
}

#[test]
fn continue_reopens_the_same_doors_and_waits_for_the_guest_whose_continue_has_the_seat() {
    for signal in ["INT", "TERM", "KILL"] {
        let home = folder_with("piano");
        let away = folder_with("");
        let ssh = if cfg!(feature = "ssh") { "--ssh 127.0.0.1:0" } else { "" };
        let mut fox = Process::start(home.path(), &format!("{HOST} --bind 127.0.0.1:0 {ssh}"));
        let address = word_after(&mut fox, "hangmind join ");
        let ssh_port = cfg!(feature = "ssh").then(|| word_after(&mut fox, "ssh -p "));
        let mut owl = Process::join(away.path(), &address, "Owl");
        fox.type_line("a");
        owl.until("Owl, your guess:");
        fox.signal(signal);
        fox.finish();
        if signal != "KILL" {
            assert_eq!(owl.until("Scores: "), "Scores: Fox 1 point, Owl 0 points.");
        }
        drop(owl);

        let mut fox = Process::start(home.path(), "");
        fox.type_lines(CONTINUE_LATEST);
        assert_eq!(word_after(&mut fox, "hangmind join "), address);
        for port in ssh_port.iter() {
            assert_eq!(&word_after(&mut fox, "ssh -p "), port);
            TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        }
        fox.until("Not back yet: Owl. Type /resume");

        let mut owl = Process::start(away.path(), "");
        owl.type_lines(CONTINUE_LATEST);
        owl.until("Owner: Fox.");
        owl.type_lines("/kick Fox,e,i,o");
        fox.type_lines("p,n");
        owl.until("Refused: Only the room's owner");
        owl.until("1. Owl 4 points");
        owl.finish();
        let mut again = Process::start(away.path(), "");
        again.until("1) Play");
    }
}

#[test]
fn a_guest_who_is_stopped_by_a_signal_is_waited_for_and_one_who_quits_is_not() {
    let folder = folder_with("piano");
    let (_server, address) = Process::serve(folder.path(), "hangman --seats 2");
    let [mut fox, mut owl] =
        ["Fox", "Owl"].map(|name| Process::join(folder.path(), &address, name));
    fox.until("Fox, your guess:");
    fox.signal("TERM");
    // The end of its input would mean leaving, and could be seen first.
    while fox.line().is_some() {}
    loop {
        owl.type_line("/players");
        match owl.until("Players: ").as_str() {
            "Players: Fox, Owl." => {}
            players => break assert_eq!(players, "Players: Fox (offline), Owl."),
        }
    }
    let mut fox = Process::join(folder.path(), &address, "Fox");
    fox.until("Fox, your guess:");
    fox.type_line("/quit");
    owl.until("Owl, your guess:");
}

#[test]
fn a_server_stops_though_nobody_reads_its_output() {
    let folder = folder_with("");
    let (log, _unread) = UnixStream::pair().unwrap();
    log.set_nonblocking(true).unwrap();
    while (&log).write(&[0; 1024]).is_ok() {}
    log.set_nonblocking(false).unwrap();
    let mut command = crate::program::command(folder.path());
    command.args(["serve", "hangman", "--bind", "127.0.0.1:0"]).env("HANGMIND_LOG", "info");
    let mut server = command.stdout(Stdio::piped()).stderr(OwnedFd::from(log)).spawn().unwrap();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let pid = Pid::from_child(&server);
    kill_process(pid, Signal::TERM).unwrap();
    let (ended, wait) = std::sync::mpsc::channel();
    std::thread::spawn(move || ended.send(server.wait().unwrap().code()));
    let status = wait.recv_timeout(Duration::from_secs(30));
    let _ = status.map_err(|_| kill_process(pid, Signal::KILL));
    assert_eq!(status, Ok(Some(0)));
}
