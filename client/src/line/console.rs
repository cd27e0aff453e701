//! Reading and writing lines.

use std::future::pending;

use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt};
use hangmind_app::{Lang, Phrase};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};

/// The bytes of a line that are kept: more than any move, chat or path.
const LONGEST_LINE: u64 = 4096;

/// Who writes the input.
pub enum Typist {
    /// A script. Its lines wait for their prompts, and it is asked for nothing but moves.
    Piped,
    /// Someone at a terminal.
    Person {
        /// Called with `false` before a secret or a password is typed, and with `true` after.
        echo: Box<dyn Fn(bool) + Send + Sync>,
    },
}

/// The lines of `reader`, whatever its line ends and however broken its UTF-8.
pub fn read_lines(
    reader: impl AsyncRead + Send + Unpin,
) -> impl Stream<Item = String> + Send + Unpin {
    Box::pin(stream::unfold(BufReader::new(reader), |mut reader| async move {
        let line = read_piece(&mut reader).await?;
        let mut rest = None;
        while !rest.as_ref().unwrap_or(&line).ends_with(b"\n") {
            let Some(piece) = read_piece(&mut reader).await else { break };
            rest = Some(piece);
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        Some((line.to_owned(), reader))
    }))
}

async fn read_piece(reader: &mut BufReader<impl AsyncRead + Unpin>) -> Option<Vec<u8>> {
    let mut piece = Vec::new();
    let read = reader.take(LONGEST_LINE).read_until(b'\n', &mut piece).await.ok()?;
    (read > 0).then_some(piece)
}

/// Both ends of the conversation.
pub(super) struct Console<'a> {
    pub(super) lang: Lang,
    /// Whether what changes is said in words, for a screen reader.
    pub(super) speech: bool,
    input: BoxStream<'a, String>,
    output: Box<dyn AsyncWrite + Send + Unpin + 'a>,
    warnings: BoxStream<'static, Phrase>,
    typist: Typist,
    masked: bool,
    /// What stands on the last line until it is wiped.
    flashed: Option<String>,
    /// The player has quit, or nobody reads the output any more.
    pub(super) closed: bool,
}

/// What came while the console waited.
pub(super) enum Heard {
    /// A line, or `None` at the end of the input.
    Line(Option<String>),
    Warning(Phrase),
}

impl<'a> Console<'a> {
    pub(super) fn new(
        lang: Lang,
        input: impl Stream<Item = String> + Send + 'a,
        output: impl AsyncWrite + Send + Unpin + 'a,
        typist: Typist,
        warnings: BoxStream<'static, Phrase>,
    ) -> Self {
        let input = input.fuse().boxed();
        let warnings = warnings.chain(stream::pending()).boxed();
        let output = Box::new(output);
        Self {
            lang,
            speech: false,
            input,
            output,
            warnings,
            typist,
            masked: false,
            flashed: None,
            closed: false,
        }
    }

    pub(super) fn is_person(&self) -> bool {
        matches!(self.typist, Typist::Person { .. })
    }

    pub(super) async fn say(&mut self, line: &str) {
        let text = match &self.flashed {
            Some(flashed) => format!("{}{line}\n{flashed}", blot(flashed)),
            None => format!("{line}\n"),
        };
        self.write(&text).await;
    }

    async fn write(&mut self, text: &str) {
        let written = self.output.write_all(text.as_bytes()).await;
        self.closed |= written.is_err() || self.output.flush().await.is_err();
    }

    /// Shows `line` until [`Self::wipe`]. No key is echoed meanwhile, so the cursor stays on it, and
    /// it never gets into the terminal's history.
    pub(super) async fn flash(&mut self, line: String) {
        self.mask(true);
        self.write(&line).await;
        self.flashed = Some(line);
    }

    pub(super) async fn wipe(&mut self) {
        if let Some(flashed) = self.flashed.take() {
            self.write(&blot(&flashed)).await;
            self.mask(false);
        }
    }

    pub(super) async fn say_all(&mut self, lines: Vec<String>) {
        if !lines.is_empty() {
            self.say(&lines.join("\n")).await;
        }
    }

    /// Hides what is typed from now on, or shows it again.
    pub(super) fn mask(&mut self, masked: bool) {
        if let Typist::Person { echo } = &self.typist
            && std::mem::replace(&mut self.masked, masked) != masked
        {
            echo(!masked);
        }
    }

    /// The next warning or, if `reading`, line. Safe to cancel.
    pub(super) async fn hear(&mut self, reading: bool) -> Heard {
        tokio::select! {
            biased;
            Some(warning) = self.warnings.next() => Heard::Warning(warning),
            line = async { if reading { self.input.next().await } else { pending().await } } => {
                Heard::Line(line)
            }
        }
    }

    /// Asks a question outside a room. `None` if the player quits instead.
    pub(super) async fn ask(&mut self, question: &str) -> Option<String> {
        self.say(question).await;
        self.answer().await
    }

    /// The next line outside a room. `None` if the player quits instead.
    pub(super) async fn answer(&mut self) -> Option<String> {
        while !self.closed {
            match self.hear(true).await {
                Heard::Warning(warning) => self.say(warning.get(self.lang)).await,
                Heard::Line(Some(line)) if line.trim() != "/quit" => return Some(line),
                Heard::Line(_) => self.closed = true,
            }
        }
        None
    }
}

/// What empties the `line` that the cursor is on, with no escape code.
fn blot(line: &str) -> String {
    format!("\r{}\r", " ".repeat(line.chars().count()))
}

impl Drop for Console<'_> {
    fn drop(&mut self) {
        self.mask(false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn lines_survive_windows_bad_bytes_and_excess() {
        let bytes = [b"\xef\xbb\xbfa\r\n\n\xe9\n", &[b'x'; 10_000][..], b"\nlast"].concat();
        let lines: Vec<_> = read_lines(bytes.as_slice()).collect().await;
        assert_eq!(lines, ["a", "", "\u{fffd}", &"x".repeat(4096), "last"]);
    }
}
