//! The program as a running process: a server, or a player in line mode.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::program::command;

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    lines: Receiver<String>,
    /// Every line read so far.
    pub(crate) said: Vec<String>,
}

impl Process {
    pub(crate) fn start(folder: &Path, arguments: &str) -> Self {
        Self::spawn(command(folder).args(arguments.split_whitespace()))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        command.env("HANGMIND_LOG", "warn");
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().expect("the program starts");
        let stdout = BufReader::new(child.stdout.take().expect("a pipe"));
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { stdin: child.stdin.take(), child, lines, said: Vec::new() }
    }

    /// Starts `serve ARGUMENTS` on a free loopback port, and returns its address too.
    pub(crate) fn serve(folder: &Path, arguments: &str) -> (Self, String) {
        let mut server = Self::start(folder, &format!("serve {arguments} --bind 127.0.0.1:0"));
        let first = server.line().expect("a first line");
        let address = first.strip_prefix("Listening on ").expect("the address").to_owned();
        (server, address)
    }

    /// Starts `join ARGUMENTS --name NAME`, and waits until it is in the room.
    pub(crate) fn join(folder: &Path, arguments: &str, name: &str) -> Self {
        let mut player = Self::start(folder, &format!("join {arguments} --name {name}"));
        assert!(player.until("Joined room ").ends_with(&format!(" as {name}")));
        player
    }

    /// The arguments that the next "To join" line gives.
    pub(crate) fn invitation(&mut self) -> String {
        self.until("To join: ").replace("To join: hangmind ", "")
    }

    /// The next line, or `None` once the output has ended.
    pub(crate) fn line(&mut self) -> Option<String> {
        use std::sync::mpsc::RecvTimeoutError::*;
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => {
                self.said.push(line.clone());
                Some(line)
            }
            Err(Disconnected) => None,
            Err(Timeout) => panic!("nothing more came after {:#?}", self.said),
        }
    }

    /// The next line that holds `text`.
    pub(crate) fn until(&mut self, text: &str) -> String {
        while let Some(line) = self.line() {
            if line.contains(text) {
                return line;
            }
        }
        let ended = self.finish();
        panic!("no {text:?} in {:#?}, which ended with {ended:?}", self.said)
    }

    pub(crate) fn type_line(&mut self, line: &str) {
        writeln!(self.stdin.as_mut().expect("an open input"), "{line}").expect("a reader");
    }

    /// Types each of the comma-separated `lines`.
    pub(crate) fn type_lines(&mut self, lines: &str) {
        lines.split_terminator(',').for_each(|line| self.type_line(line));
    }

    /// Answers each prompt for a guess with what `guess` makes of the lines so far, up to the
    /// question that follows the final scores.
    pub(crate) fn play(&mut self, mut guess: impl FnMut(&[String]) -> String) {
        loop {
            match self.line() {
                Some(line) if line.ends_with(", your guess:") => self.type_line(&guess(&self.said)),
                Some(line) if line == "Play again? (y/n)" => return,
                Some(_) => {}
                None => drop(self.until("Play again?")),
            }
        }
    }

    /// The lines of the last final scores.
    pub(crate) fn final_scores(&self) -> Vec<String> {
        let start =
            self.said.iter().rposition(|line| line == "Final scores").expect("final scores");
        self.said[start + 1..]
            .iter()
            .take_while(|line| line.ends_with(" solved"))
            .cloned()
            .collect()
    }

    /// Closes the input, and returns the exit status and what went to stderr.
    pub(crate) fn finish(&mut self) -> (Option<i32>, String) {
        self.stdin = None;
        while self.line().is_some() {}
        let mut errors = String::new();
        self.stderr().read_to_string(&mut errors).expect("UTF-8");
        (self.child.wait().expect("a status").code(), errors)
    }

    /// `kill -9`. What it had printed by then is in `said`.
    pub(crate) fn kill(&mut self) {
        self.child.kill().expect("a running process");
        while self.line().is_some() {}
    }

    pub(crate) fn stderr(&mut self) -> &mut ChildStderr {
        self.child.stderr.as_mut().expect("a pipe")
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, signal: &str) {
        let script = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().expect("sh").success());
    }
}

/// Dropping a process is `kill -9`.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A data folder that holds `words.txt`.
pub(crate) fn folder_with(words: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::fs::write(folder.path().join("words.txt"), words).expect("a scratch file");
    folder
}
