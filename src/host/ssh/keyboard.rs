//! The bytes that a terminal sends, as keys. The network may cut them anywhere.

use std::time::Duration;

use crossterm::event::Event;
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use tokio::io::{AsyncRead, AsyncReadExt, BufReader};
use tokio::task::coop::consume_budget;
use tokio::time::timeout;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// An Esc that nothing follows for this long is the key, and not the start of a sequence.
const LONE_ESC: Duration = Duration::from_millis(50);
/// How long the rest of a key or a paste may take to come.
const UNFINISHED: Duration = Duration::from_secs(1);
/// No key has more bytes.
const LONGEST_KEY: usize = 32;
/// The bytes of a paste that are kept: more than any field takes.
const LONGEST_PASTE: usize = 4096;

/// The keys and pastes in `input`, until it ends. What is neither is skipped.
pub(super) fn keys(input: impl AsyncRead + Send + Unpin + 'static) -> BoxStream<'static, Event> {
    let keyboard = Keyboard { input: BufReader::with_capacity(512, input), held: None };
    let keys = stream::unfold(keyboard, |mut keyboard| async {
        loop {
            // Other guests share this thread.
            consume_budget().await;
            let first = keyboard.byte().await?;
            if let Some(event) = keyboard.key(first).await {
                return Some((event, keyboard));
            }
        }
    });
    keys.boxed()
}

struct Keyboard<R> {
    input: BufReader<R>,
    /// A byte that turned out to start the next key.
    held: Option<u8>,
}

impl<R: AsyncRead + Unpin> Keyboard<R> {
    async fn byte(&mut self) -> Option<u8> {
        match self.held.take() {
            Some(byte) => Some(byte),
            None => self.input.read_u8().await.ok(),
        }
    }

    async fn byte_within(&mut self, time: Duration) -> Option<u8> {
        timeout(time, self.byte()).await.ok()?
    }

    /// Reads the rest of the key that starts with `first`.
    async fn key(&mut self, first: u8) -> Option<Event> {
        let mut bytes = vec![first];
        if first == ESC {
            match self.byte_within(LONE_ESC).await {
                Some(byte @ (b'[' | b'O')) => bytes.push(byte),
                // The game has no use for Alt, and the network may put two keys side by side.
                next => self.held = next,
            }
        }
        while bytes.len() < LONGEST_KEY {
            if bytes == PASTE_START {
                return Some(self.paste().await);
            }
            // The mouse is never turned on, and terminput overflows on a click at column 0.
            if let [ESC, b'[', .., b'M' | b'm'] = *bytes {
                return None;
            }
            if let Some(event) = terminput::Event::parse_from(&bytes).ok()? {
                return terminput_crossterm::to_crossterm(event).ok();
            }
            let next = self.byte_within(UNFINISHED).await?;
            // A key that was cut short must not swallow the next, least of all Ctrl-C.
            if next.is_ascii_control() || next.is_ascii() != first.is_ascii() {
                self.held = Some(next);
                return None;
            }
            bytes.push(next);
        }
        None
    }

    async fn paste(&mut self) -> Event {
        let mut bytes = Vec::new();
        while let Some(byte) = self.byte_within(UNFINISHED).await {
            if bytes.len() == LONGEST_PASTE + PASTE_END.len() {
                // Past the limit, only the last few bytes are kept, to see the end in them.
                bytes.remove(LONGEST_PASTE);
            }
            bytes.push(byte);
            if let Some(pasted) = bytes.strip_suffix(PASTE_END) {
                bytes.truncate(pasted.len());
                break;
            }
        }
        bytes.truncate(LONGEST_PASTE);
        Event::Paste(String::from_utf8_lossy(&bytes).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;
    use tokio::time::sleep;

    use super::*;

    /// The names of the keys in `packets`, which come `gap` milliseconds apart.
    async fn read<'a>(packets: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> String {
        let (mut near, far) = tokio::io::duplex(1 << 20);
        let send = async move {
            for packet in packets {
                near.write_all(packet).await.unwrap();
                sleep(Duration::from_millis(gap)).await;
            }
        };
        let names = keys(far).map(|event| match event {
            Event::Key(key) => format!("{:?}", key.code),
            Event::Paste(text) => format!("Paste({text})"),
            other => format!("{other:?}"),
        });
        tokio::join!(send, names.collect::<Vec<_>>()).1.join(" ")
    }

    #[tokio::test(start_paused = true)]
    async fn keys_are_the_same_wherever_the_packets_are_cut() {
        let cases: [(&[u8], &str); 9] = [
            ("aé€\r\x7f".as_bytes(), "Char('a') Char('é') Char('€') Enter Backspace"),
            (b"\x1b[A\x1bOB\x1b[3~\x1b[Z\x1b[[A", "Up Down Delete BackTab F(1)"),
            (b"\x1b", "Esc"),
            (b"\x1b\x1b\x1b[Cq", "Esc Esc Right Char('q')"),
            (b"\x1bq", "Esc Char('q')"),
            ("\x1b[200~é\x1b[A\r\x1b[201~x".as_bytes(), "Paste(é\x1b[A\r) Char('x')"),
            (b"\xe9a\xff\x80b", "Char('a') Char('b')"),
            (b"\x1b[1;\x03", "Char('c')"),
            (b"\x1b[<0;0;0M\x1b[32;0;0Mz", "Char('z')"),
        ];
        for (bytes, expected) in cases {
            for size in 1..=bytes.len() {
                assert_eq!(read(bytes.chunks(size), 10).await, expected, "{size} at a time");
            }
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_pause_ends_what_was_begun() {
        assert_eq!(read([&b"\x1b"[..], b"[A"], 100).await, "Esc Char('[') Char('A')");
        assert_eq!(read([&b"\x1b[200~ab"[..], b"c"], 2000).await, "Paste(ab) Char('c')");
    }

    #[tokio::test(start_paused = true)]
    async fn a_huge_paste_is_cut_and_none_of_it_is_typed() {
        let packets = [PASTE_START, &[b'x'; 20_000], PASTE_END, b"\r"];
        assert_eq!(read(packets, 1).await, format!("Paste({}) Enter", "x".repeat(LONGEST_PASTE)));
    }

    #[tokio::test(start_paused = true)]
    async fn the_keyboard_still_works_after_any_short_sequence() {
        const PARTS: &[u8] = b"019;:<?[Mmu~R\xc3";
        let mut bytes = Vec::new();
        for n in 0..PARTS.len().pow(4) {
            bytes.extend(b"\x1b[");
            bytes.extend((0..4).map(|place| PARTS[n / PARTS.len().pow(place) % PARTS.len()]));
            bytes.push(b'\t');
        }
        let names = read([&*bytes], 0).await;
        assert!(names.matches("Tab").count() >= PARTS.len().pow(4));
    }
}
