//! Someone at a line-mode client. They answer what it asks, and never end a round to get out of
//! trouble: the room has to do that.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use futures_util::stream;
use hangmind_app::{Entrance, Lang, Launch, Preferences, Start};
use hangmind_client::{Typist, run_lines};
use hangmind_protocol::{Game, Phase, View};
use parking_lot::Mutex;
use rand::prelude::*;
use tokio::io::AsyncWrite;
use tokio_util::task::AbortOnDropHandle;

use crate::learner::Learner;
use crate::wifi::Wifi;
use crate::witness::Witness;

/// The first opens the room, if anyone does. The last only watches.
pub(crate) const NAMES: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Wall"];
pub(crate) const WORDS: [&str; 2] = ["piano", "quilt"];
/// Wrong guesses in wordmind. The last is no word.
const OTHER_WORDS: [&str; 5] = ["crane", "moist", "bulky", "waltz", "zzzzz"];

/// A running client. Dropping it is `kill -9`, but for the link, which is the caller's to cut.
pub(crate) struct Person {
    desk: Arc<Mutex<Desk>>,
    client: AbortOnDropHandle<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Guess,
    Secret,
    Back,
    Again,
}

/// The screen and the keyboard.
struct Desk {
    who: usize,
    witness: Arc<Mutex<Witness>>,
    rng: StdRng,
    question: Option<Question>,
    learner: Learner,
    link_down: bool,
    /// Typed before anything else.
    command: Option<String>,
    /// Whether they will type, once the client reads.
    alert: bool,
    reader: Waker,
}

impl Person {
    pub(crate) fn start(
        who: usize,
        wifi: Arc<Wifi>,
        entrance: Entrance,
        witness: Arc<Mutex<Witness>>,
        rng: StdRng,
    ) -> Self {
        let desk = Arc::new(Mutex::new(Desk {
            who,
            witness: witness.clone(),
            rng,
            question: None,
            learner: Learner::default(),
            link_down: false,
            command: None,
            alert: false,
            reader: Waker::noop().clone(),
        }));
        let launch = Launch {
            start: Start::Enter(entrance),
            lang: Lang::English,
            name: NAMES[who].parse().expect("a name"),
            preferences: Preferences::default(),
            notices: Vec::new(),
        };
        let keyboard = desk.clone();
        let screen = Screen(desk.clone());
        let input = stream::poll_fn(move |cx| keyboard.lock().poll_line(cx).map(Some));
        let client = tokio::spawn(async move {
            let typist = Typist::Person { echo: Box::new(drop) };
            let outcome = run_lines(wifi, launch, input, screen, typist).await;
            witness.lock().exited(who, outcome.err().as_ref().map(|why| why.get(Lang::English)));
        });
        Self { desk, client: AbortOnDropHandle::new(client) }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.client.is_finished()
    }

    /// Looks at the screen, and answers it if there is something to answer.
    pub(crate) fn look(&self) {
        let mut desk = self.desk.lock();
        desk.alert = true;
        desk.reader.wake_by_ref();
    }

    pub(crate) fn command(&self, line: &str) {
        self.desk.lock().command = Some(line.into());
        self.look();
    }
}

impl Desk {
    fn poll_line(&mut self, cx: &Context<'_>) -> Poll<String> {
        self.reader.clone_from(cx.waker());
        let witness = self.witness.clone();
        let mut witness = witness.lock();
        if !self.link_down {
            witness.reads_on(self.who);
        }
        if !std::mem::take(&mut self.alert) || witness.awaits_answer(self.who) {
            return Poll::Pending;
        }
        let (line, is_move) = match (self.command.take(), witness.view(self.who)) {
            (Some(command), _) => (Some(command), false),
            (None, Some(view)) if view.you.practice.is_some() => {
                (self.learner.answer(&mut self.rng), false)
            }
            (None, Some(view)) => {
                let is_move = matches!(self.question, Some(Question::Guess | Question::Secret));
                (self.answer(view), is_move)
            }
            (None, None) => (None, false),
        };
        let Some(line) = line else { return Poll::Pending };
        witness.typed(self.who, &line, is_move);
        Poll::Ready(line)
    }

    fn answer(&mut self, view: &View) -> Option<String> {
        let question = if self.link_down { self.question } else { self.question.take() };
        let game = view.round().map(|round| round.game);
        let is_word = game.is_some_and(Game::hides_words);
        let rng = &mut self.rng;
        Some(match question {
            Some(Question::Guess) if game == Some(Game::Hangman) && rng.random_ratio(3, 4) => {
                rng.random_range('a'..='z').into()
            }
            Some(Question::Guess) if game == Some(Game::Wordmind) && rng.random_ratio(2, 3) => {
                OTHER_WORDS.choose(rng)?.to_string()
            }
            Some(Question::Guess | Question::Secret) if is_word => WORDS.choose(rng)?.to_string(),
            Some(Question::Guess | Question::Secret) => {
                (0..4).map(|_| rng.random_range('1'..='6')).collect()
            }
            Some(Question::Back) => "/back".into(),
            Some(Question::Again) => "y".into(),
            None if view.phase == Phase::Waiting && view.you.starter => "/start".into(),
            None if view.room.paused && view.you.owner => "/resume".into(),
            None => return None,
        })
    }

    fn read(&mut self, line: &str) {
        self.witness.lock().printed(self.who, line);
        self.learner.read(line);
        let questions = [
            (", your guess:", Question::Guess),
            (", choose the secret:", Question::Secret),
            ("press Enter to come back:", Question::Back),
            ("Play again? (y/n)", Question::Again),
        ];
        let asked = questions.into_iter().find(|(ending, _)| line.ends_with(ending));
        self.question = asked.map(|(_, question)| question).or(self.question);
        self.link_down |= line.starts_with("The connection was lost");
        self.link_down &= line != "Connected again.";
    }
}

struct Screen(Arc<Mutex<Desk>>);

impl AsyncWrite for Screen {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        String::from_utf8_lossy(bytes).lines().for_each(|line| self.0.lock().read(line));
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
