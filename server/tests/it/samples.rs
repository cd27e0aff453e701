//! Rules, rooms and moves that tests start from, and the log.

use std::sync::Once;

use hangmind_protocol::*;
use hangmind_server::Config;
use parking_lot::Mutex;

use crate::device::Device;

static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct Log;

impl std::io::Write for Log {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        LOG.lock().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// All that the servers of this process have logged, at every level.
pub(crate) fn log() -> String {
    String::from_utf8_lossy(&LOG.lock()).into()
}

pub(crate) fn config() -> Config {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).with_writer(|| Log).init();
    });
    Config { addresses: vec!["den.test".into()], seed: Some(1), ..Config::default() }
}

pub(crate) fn name(name: &str) -> Name {
    name.parse().unwrap()
}

pub(crate) fn words(words: &[&str]) -> WordSource {
    let words = words.iter().map(|&word| OwnWord { spelling: word.into(), clue: None }).collect();
    WordSource::Own { name: "mine.txt".into(), language: "en".into(), words, answers: Vec::new() }
}

/// Hangman on a shared board, without pauses and with classic points. The word is always PIANO.
pub(crate) fn piano(rounds: u8) -> NewRoom {
    let settings = Settings {
        rounds: Some(rounds),
        pauses: false,
        scoring: Scoring::Classic,
        ..Settings::new(Games::Hangman)
    };
    NewRoom::new(settings, words(&["piano"]))
}

pub(crate) fn piano_with(rounds: u8, change: impl FnOnce(&mut Settings)) -> NewRoom {
    let mut new = piano(rounds);
    change(&mut new.settings);
    new
}

pub(crate) fn race(rounds: u8) -> NewRoom {
    piano_with(rounds, |settings| settings.mode = Some(Mode::Race))
}

pub(crate) fn secret(text: &str) -> Move {
    Move::Secret { text: Hidden::new(text), clue: None }
}

/// A move that the default rules accept for the client's first prompt.
pub(crate) fn legal_move<L>(client: &Device<L>) -> Option<Request> {
    let prompt = client.prompt()?;
    let round = client.round();
    Some(client.playing(match round.board_of(prompt.seat).and_then(|board| board.face.as_ref()) {
        None if round.game.hides_words() => secret("piano"),
        None => secret("1234"),
        Some(Face::Hangman(face)) => {
            let untried =
                |&letter: &char| face.tries.iter().all(|tried| tried.letter() != Some(letter));
            Move::Guess("EAIONPSTRLUCDMHGBFYWKVXZJQ".chars().find(untried)?.into())
        }
        Some(Face::Mastermind(face)) => {
            Move::Guess(format!("12{}{}", face.rows.len() / 6 + 1, face.rows.len() % 6 + 1))
        }
        Some(Face::Wordmind(face)) => {
            let words = "CRANE MOIST PIANO BULKY FJORD WALTZ NYMPH WORD QUIZ".split(' ');
            let mut words = words.filter(|word| word.len() == usize::from(face.letters));
            Move::Guess(words.find(|word| face.rows.iter().all(|row| &*row.guess != *word))?.into())
        }
    }))
}

/// A race in `teams`, which is a lesson if it has a `class`.
pub(crate) fn race_for(rounds: u8, teams: u8, class: Option<&str>, pupils: &[&str]) -> NewRoom {
    let mut new = race(rounds);
    new.settings.teams = teams;
    let pupils = Vec::from_iter(pupils.iter().map(|it| it.parse().unwrap()));
    new.class = class.map(|class| Class::new(name(class), &pupils));
    new
}
