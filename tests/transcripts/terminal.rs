//! Line mode against the real server, in memory, with all that is typed and printed kept.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use hangmind_app::{
    Door, Entrance, Lang, Launch, Link, Machine, Nearby, Phrase, Place, Preferences, Start, t,
};
use hangmind_client::{Typist, read_lines, run_lines};
use hangmind_protocol::{Name, ServerId, Token};
use hangmind_server::Server;
use tokio::sync::mpsc;
use tokio::time::sleep;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Who {
    Person,
    Script,
}

pub(crate) struct Terminal {
    keyboard: mpsc::UnboundedSender<String>,
    screen: BoxStream<'static, String>,
    lines: Vec<String>,
    moves: usize,
    lang: Lang,
}

struct Wire(Server);

impl Machine for Wire {
    fn connect<'a>(&'a self, _: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        Box::pin(async { Ok(Link { stream: Box::new(self.0.connect()), own: true }) })
    }

    fn token(&self, _: ServerId, name: &Name) -> Token {
        Token([name.as_bytes()[0]; 32])
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        None
    }
}

impl Terminal {
    /// With no `names`, it only watches.
    pub(crate) async fn open(
        server: &Server,
        lang: Lang,
        who: Who,
        names: &str,
        door: Door,
    ) -> Self {
        let names: Vec<Name> = names.split_terminator(',').flat_map(str::parse).collect();
        let entrance = Entrance { place: Place::Here, door, spectator: names.is_empty(), names };
        let launch = Launch {
            start: Start::Enter(entrance),
            lang,
            name: "Fox".parse().expect("a name"),
            preferences: Preferences::default(),
            notices: Vec::new(),
        };
        let typist = match who {
            Who::Person => Typist::Person { echo: Box::new(drop) },
            Who::Script => Typist::Piped,
        };
        let (keyboard, mut typed) = mpsc::unbounded_channel();
        let (output, screen) = tokio::io::duplex(1 << 20);
        let input = stream::poll_fn(move |cx| typed.poll_recv(cx));
        tokio::spawn(run_lines(Arc::new(Wire(server.clone())), launch, input, output, typist));
        sleep(Duration::from_millis(1)).await;
        Self {
            keyboard,
            screen: read_lines(screen).fuse().boxed(),
            lines: Vec::new(),
            moves: 0,
            lang,
        }
    }

    fn read(&mut self) {
        while let Some(Some(line)) = tokio::task::unconstrained(self.screen.next()).now_or_never() {
            // One blank line stands for the screenful that hides a board.
            if !line.is_empty() || self.lines.last().is_some_and(|last| !last.is_empty()) {
                self.lines.push(line);
            }
        }
    }

    /// Types each of `lines`, which have bars between them.
    pub(crate) async fn type_lines(&mut self, lines: &str) {
        for line in lines.split('|') {
            self.read();
            self.lines.push(format!("> {line}").trim_end().into());
            let _ = self.keyboard.send(line.into());
            sleep(Duration::from_millis(1)).await;
        }
    }

    pub(crate) fn text(mut self) -> String {
        self.read();
        self.lines.join("\n") + "\n"
    }

    /// What to type at the question that is open, if there is one.
    fn answer(&mut self) -> Option<&'static str> {
        self.read();
        let mut unanswered = self.lines.iter().rev().take_while(|line| !line.starts_with('>'));
        let question = unanswered.find(|line| line.ends_with(':') && line.contains(','))?;
        let (opening, _) = t!(self.lang, "script-openings").split('|').nth(1)?.split_once(' ')?;
        let round = self.lines.iter().rfind(|line| line.split(' ').next() == Some(opening))?;
        let is_code = round.ends_with("mastermind");
        if question.contains(t!(self.lang, "key-enter")) {
            return Some("");
        }
        if question.contains("secret") {
            return Some(if is_code { "1234" } else { "lie: Not true" });
        }
        self.moves += 1;
        let moves: &[_] =
            if is_code { &["1122", "1234", "3456"] } else { &["z", "e", "i", "l", "k", "w", "x"] };
        Some(moves[self.moves % moves.len()])
    }
}

/// Answers every question, up to the final scores.
pub(crate) async fn play_out(terminals: &mut [&mut Terminal]) {
    for _ in 0..200 {
        for terminal in terminals.iter_mut() {
            if let Some(line) = terminal.answer() {
                terminal.type_lines(line).await;
            }
        }
        if terminals[0].lines.iter().any(|line| line.ends_with("/n)")) {
            return;
        }
        sleep(Duration::from_millis(1001)).await;
    }
    panic!("the match did not end: {:#?}", terminals[0].lines);
}
