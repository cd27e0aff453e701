//! A terminal window with a program in it, in a scratch folder, in English, off the network.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_hangmind");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Window {
    screen: vt100::Parser,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    keyboard: Box<dyn Write + Send>,
    pty: Box<dyn MasterPty + Send>,
    /// The line settings from before the program ran.
    cooked: String,
    process: Process,
    folder: TempDir,
}

/// A failing test leaves no program behind.
struct Process(Box<dyn Child + Send + Sync>);

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}

impl Window {
    pub(crate) fn hangmind(arguments: &str) -> Self {
        Self::open(PROGRAM, &arguments.split_whitespace().collect::<Vec<_>>())
    }

    /// Runs `script` in a shell, where `$0` is the program.
    pub(crate) fn shell(script: &str) -> Self {
        Self::open("/bin/sh", &["-c", script, PROGRAM])
    }

    /// The folder holds `words.txt`, whose only word is PIANO.
    pub(crate) fn open(program: &str, arguments: &[&str]) -> Self {
        let folder = tempfile::tempdir().expect("a scratch folder");
        std::fs::write(folder.path().join("words.txt"), "piano\n").expect("a word file");
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(folder.path());
        command.env_clear();
        command.env("HANGMIND_DATA_DIR", folder.path());
        for (name, value) in [
            ("HANGMIND_NO_DISCOVERY", "1"),
            ("LC_ALL", "C.UTF-8"),
            ("TERM", "xterm-256color"),
            ("USER", "Fox"),
        ] {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(PtySize::default()).expect("a pseudo-terminal");
        let pty = pair.master;
        let (sender, output) = mpsc::channel();
        let cooked = format!("{:?}", pty.get_termios());
        let process = Process(pair.slave.spawn_command(command).expect("a running program"));
        let mut from_program = pty.try_clone_reader().expect("its output");
        let reader = thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = from_program.read(&mut bytes) {
                if sender.send(bytes[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        let keyboard = pty.take_writer().expect("its input");
        Self {
            screen: vt100::Parser::new(24, 80, 0),
            output,
            reader,
            keyboard,
            pty,
            cooked,
            process,
            folder,
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("an open terminal");
        self
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows, columns);
        self.pty.resize(PtySize { cols: columns, rows, ..PtySize::default() }).expect("a new size");
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = self.process.0.process_id().and_then(|pid| Pid::from_raw(pid as i32));
        kill_process(pid.expect("a process"), signal).expect("a signal");
        self
    }

    pub(crate) fn contents(&self) -> String {
        self.screen.screen().contents()
    }

    #[cfg(feature = "web")]
    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.screen.screen()
    }

    pub(crate) fn file(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.waits_for(text, |window| window.contents().contains(text))
    }

    #[track_caller]
    pub(crate) fn waits_for(&mut self, what: &str, shows: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !shows(self) {
            assert!(self.read(deadline), "{what:?} never showed in\n{}", self.contents());
        }
        self
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        bytes.map(|bytes| self.screen.process(&bytes)).is_ok()
    }

    /// Waits for the program to end, checks the terminal, and returns the exit status.
    #[track_caller]
    pub(crate) fn ends_restored(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "the program goes on:\n{}", self.contents());
        self.is_restored();
        self.process.0.wait().expect("an exit status").exit_code()
    }

    #[track_caller]
    pub(crate) fn is_restored(&mut self) -> &mut Self {
        assert_eq!(self.modes(), [false; 4], "alternate screen, hidden cursor, paste, raw mode");
        self
    }

    #[track_caller]
    pub(crate) fn is_taken(&mut self) -> &mut Self {
        assert_eq!(self.modes(), [true; 4], "alternate screen, hidden cursor, paste, raw mode");
        self
    }

    fn modes(&self) -> [bool; 4] {
        let screen = self.screen.screen();
        let raw = format!("{:?}", self.pty.get_termios()) != self.cooked;
        [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste(), raw]
    }

    /// Closes the window, and returns the exit status unless the program outlives it.
    pub(crate) fn close(self) -> Option<u32> {
        let Self { output, reader, mut keyboard, pty, mut process, .. } = self;
        // The reader holds the terminal open until it wakes, which a redraw sees to.
        drop(output);
        keyboard.write_all(b"\x0c").expect("an open terminal");
        reader.join().expect("the reader's end");
        drop((keyboard, pty));
        let (sender, status) = mpsc::channel();
        let mut killer = process.0.clone_killer();
        thread::spawn(move || sender.send(process.0.wait().expect("an exit status").exit_code()));
        status.recv_timeout(PATIENCE).inspect_err(|_| drop(killer.kill())).ok()
    }
}

/// A server with one room of two seats, and its address.
pub(crate) fn server() -> (Window, String) {
    server_with("--rounds 1")
}

/// The same with these `flags`.
pub(crate) fn server_with(flags: &str) -> (Window, String) {
    let room = "hangman --words words.txt --seats 2 --no-store";
    let mut server = Window::hangmind(&format!("serve {room} --bind 127.0.0.1:0 {flags}"));
    server.sees("Listening on 127.0.0.1:");
    let contents = server.contents();
    let (_, rest) = contents.split_once("Listening on ").expect("the first line");
    let address = rest.split_whitespace().next().expect("an address").to_owned();
    (server, address)
}
