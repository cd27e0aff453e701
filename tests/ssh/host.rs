//! A server with ssh on loopback, and the programs that call it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::window::{PROGRAM, Window};

/// One round for two, whose word is PIANO.
pub(crate) const PIANO: &str = "hangman --words words.txt --rounds 1 --seats 2 --no-pauses";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A running program, with its two outputs read as one.
pub(crate) struct Talk {
    child: Child,
    lines: Receiver<String>,
    heard: String,
}

impl Talk {
    fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().expect("a pipe");
        command.stdin(Stdio::piped()).stdout(writer.try_clone().expect("a pipe")).stderr(writer);
        let (sender, lines) = mpsc::channel();
        let mut output = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        Self { child: command.spawn().expect("a running program"), lines, heard: String::new() }
    }

    pub(crate) fn says(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().expect("its input"), "{line}").expect("an open input");
        self
    }

    #[track_caller]
    pub(crate) fn hears(&mut self, text: &str) -> &mut Self {
        self.after(text);
        self
    }

    /// The rest of the next line that has `text`.
    #[track_caller]
    pub(crate) fn after(&mut self, text: &str) -> String {
        while let Some(line) = self.line() {
            if let Some((_, rest)) = line.split_once(text) {
                return rest.to_owned();
            }
        }
        panic!("{text:?} never came in\n{}", self.heard)
    }

    /// Waits for the end, and returns the exit status.
    #[track_caller]
    pub(crate) fn ends(&mut self) -> Option<i32> {
        while self.line().is_some() {}
        self.child.wait().expect("an exit status").code()
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).expect("a signal");
        self
    }

    #[track_caller]
    fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "silence after\n{}", self.heard);
        line.ok().inspect(|line| self.heard += &format!("{line}\n"))
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) struct Host {
    pub(crate) server: Talk,
    pub(crate) address: String,
    port: String,
    /// The server's data and working folder, which also holds what ssh remembers.
    folder: TempDir,
}

impl Host {
    pub(crate) fn serve(arguments: &str) -> Self {
        let folder = tempfile::tempdir().expect("a scratch folder");
        fs::write(folder.path().join("words.txt"), "piano\n").expect("a word file");
        Self::serve_in(folder, arguments)
    }

    /// Kills the server, and starts another on its data.
    pub(crate) fn restart(self, arguments: &str) -> Self {
        drop(self.server);
        Self::serve_in(self.folder, arguments)
    }

    fn serve_in(folder: TempDir, arguments: &str) -> Self {
        let serve = format!("serve {arguments} --bind 127.0.0.1:0 --ssh 127.0.0.1:0");
        let mut server = run(&folder, PROGRAM, serve.split_whitespace());
        let address = server.after("Listening on ");
        let port = server.after("ssh on 127.0.0.1:");
        server.hears(&format!("ssh -p {port} "));
        Self { server, address, port, folder }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes a key of that `kind`, and returns the option that uses it.
    pub(crate) fn key(&self, name: &str, kind: &str, passphrase: &str) -> String {
        let arguments = ["-q", "-N", passphrase, "-t", kind, "-f", name];
        assert_eq!(run(&self.folder, "ssh-keygen", arguments).ends(), Some(0));
        format!("-i {}", self.file(name).display())
    }

    pub(crate) fn hangmind(&self, arguments: &str) -> Talk {
        run(&self.folder, PROGRAM, arguments.split_whitespace())
    }

    /// `ssh -T OPTIONS NAME@127.0.0.1`.
    pub(crate) fn ssh(&self, name: &str, options: &str) -> Talk {
        self.call("ssh", &format!("-T {options} {name}@127.0.0.1"))
    }

    pub(crate) fn call(&self, program: &str, arguments: &str) -> Talk {
        run(&self.folder, program, format!("{} {arguments}", self.options()).split_whitespace())
    }

    /// `ssh -tt OPTIONS NAME@127.0.0.1`, in a terminal.
    pub(crate) fn window(&self, name: &str, options: &str) -> Window {
        Window::shell(&format!("exec ssh {} -tt {options} {name}@127.0.0.1", self.options()))
    }

    /// None of the tester's own settings or keys, and an error if the host key ever changes.
    fn options(&self) -> String {
        let folder = self.folder.path().display();
        let port = &self.port;
        format!(
            "-F /dev/null -oPort={port} -oIdentityAgent=none -oIdentityFile={folder}/no_key \
             -oUserKnownHostsFile={folder}/known_hosts -oHostKeyAlias=hangmind \
             -oStrictHostKeyChecking=accept-new"
        )
    }
}

fn run<'a>(folder: &TempDir, program: &str, arguments: impl IntoIterator<Item = &'a str>) -> Talk {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("HANGMIND_DATA_DIR", folder.path());
    command.env("HANGMIND_NO_DISCOVERY", "1").env("LC_ALL", "C").env_remove("HANGMIND_LOG");
    Talk::start(command)
}
