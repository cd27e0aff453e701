//! Line mode on a terminal that cannot show the full screen. The guest's ssh has made that terminal
//! raw, so echoing, erasing and line ends are left to us.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::stream;
use hangmind_app::{Launch, Machine, Phrase};
use hangmind_client::{Typist, run_lines};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::sync::mpsc;

/// More bytes than any move or line of chat.
const LONGEST_LINE: usize = 1024;
/// Lines that may be typed ahead. Later ones are dropped, like the rest of a huge paste.
const AHEAD: usize = 64;

pub(super) async fn run(
    machine: Arc<dyn Machine>,
    launch: Launch,
    keys: impl AsyncRead + Unpin,
    terminal: impl AsyncWrite + Unpin,
) -> Result<(), Phrase> {
    let (lines, mut typed) = mpsc::channel(AHEAD);
    let (output, said) = tokio::io::duplex(1024);
    let echo = Arc::new(AtomicBool::new(true));
    let switch = echo.clone();
    let typist = Typist::Person { echo: Box::new(move |on| switch.store(on, Ordering::Relaxed)) };
    let game =
        run_lines(machine, launch, stream::poll_fn(|cx| typed.poll_recv(cx)), output, typist);
    tokio::join!(game, relay(keys, lines, said, terminal, &echo)).0
}

/// Returns once the game has said all that it will.
async fn relay(
    mut keys: impl AsyncRead + Unpin,
    lines: mpsc::Sender<String>,
    mut said: DuplexStream,
    mut terminal: impl AsyncWrite + Unpin,
    echo: &AtomicBool,
) -> io::Result<()> {
    let (mut lines, mut line, mut chunk) = (Some(lines), Line::default(), [0; 1024]);
    loop {
        let shown = tokio::select! {
            biased;
            count = said.read(&mut chunk) => match count? {
                0 => return Ok(()),
                count => chunk[..count].to_vec(),
            },
            key = keys.read_u8(), if lines.is_some() => {
                let Ok(key) = key else {
                    lines = None;
                    continue;
                };
                let (shown, done) = line.press(key);
                let _ = lines.as_ref().zip(done).map(|(lines, done)| lines.try_send(done));
                if echo.load(Ordering::Relaxed) { shown } else { Vec::new() }
            }
        };
        let pieces: Vec<_> = shown.split(|&byte| byte == b'\n').collect();
        terminal.write_all(&pieces.join(&b"\r\n"[..])).await?;
        terminal.flush().await?;
    }
}

#[derive(Default)]
struct Line {
    bytes: Vec<u8>,
    last_key: u8,
}

impl Line {
    /// What the key shows, and the line if it ends one.
    fn press(&mut self, key: u8) -> (Vec<u8>, Option<String>) {
        const CTRL_C: u8 = 3;
        const CTRL_D: u8 = 4;
        match (std::mem::replace(&mut self.last_key, key), key) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                let line = String::from_utf8_lossy(&std::mem::take(&mut self.bytes)).into();
                return (b"\n".into(), Some(line));
            }
            (_, CTRL_C | CTRL_D) => return (b"\n".into(), Some("/quit".into())),
            (_, b'\x08' | b'\x7f') => {
                let continues = |byte: &u8| byte & 0xc0 == 0x80;
                if let Some(start) = self.bytes.iter().rposition(|byte| !continues(byte)) {
                    self.bytes.truncate(start);
                    return (b"\x08 \x08".into(), None);
                }
            }
            (_, b' '..) if self.bytes.len() < LONGEST_LINE => {
                self.bytes.push(key);
                return (vec![key], None);
            }
            _ => {}
        }
        (Vec::new(), None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_can_be_corrected_and_ends_once() {
        let mut line = Line::default();
        let keys = "\x7fpié\x7fa\x1bno\r\n\r\x03".bytes();
        let lines: Vec<_> = keys.filter_map(|key| line.press(key).1).collect();
        assert_eq!(lines, ["piano", "", "/quit"]);
    }
}
