//! The program is killed at random moments, and no move or verdict that was shown is lost.
//!
//! `HANGMIND_KILLS` sets how many times, for a longer run.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use hangmind_gradebook::practice::WordLog;
use hangmind_protocol::codec::Codec;
use hangmind_protocol::mastermind::{Rules, digit_of};
use hangmind_protocol::{
    Board, ClientMessage, Face, Game, Games, Hello, Move, NewRoom, Phase, Request, ServerMessage,
    Settings, Token, View, Visitor, WordSource,
};
use hangmind_store::{DataFolder, Database};
use rand::prelude::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio_util::codec::Framed;

use crate::process::{Process, folder_with};

const ROOMS: [Games; 4] = [Games::Mastermind, Games::Hangman, Games::Wordmind, Games::All];
/// More than a wordmind board has rows.
const WORDS: [&str; 8] = ["crane", "moist", "bulky", "waltz", "piano", "quilt", "ghost", "fudge"];

fn kills(usual: usize) -> usize {
    std::env::var("HANGMIND_KILLS").map_or(usual, |kills| kills.parse().expect("a number"))
}

fn guesses_on(board: &Board) -> Vec<String> {
    match board.face.as_ref().expect("a board that shows") {
        Face::Hangman(face) => face.tries.iter().map(|tried| tried.guess.to_string()).collect(),
        Face::Mastermind(face) => face.rows.iter().map(|row| row.guess.to_string()).collect(),
        Face::Wordmind(face) => face.rows.iter().map(|row| row.guess.to_string()).collect(),
    }
}

/// Two seats at one keyboard, in a room of their own, guessing as fast as the server answers.
struct Player {
    token: Token,
    games: Games,
    rng: StdRng,
    /// Each guess that was ever shown, by match, round, board and row.
    shown: HashMap<(u32, u8, usize, usize), String>,
    /// The furthest that a view has got: match, round and guesses.
    furthest: Option<(u32, u8, usize)>,
}

impl Player {
    /// Plays until the connection ends, and tells `playing` of each move that is made on it.
    async fn play(&mut self, address: &str, playing: &Notify) -> Option<()> {
        let mut stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        stream.write_all(&Hello::OURS.to_bytes()).await.ok()?;
        stream.read_exact(&mut [0; Hello::SIZE]).await.ok()?;
        let mut frames = Framed::new(stream, Codec::client());
        let mut request = Some(self.way_in());
        let mut shown_at_first = None;
        loop {
            if let Some(request) = request.take() {
                frames.send(&ClientMessage::Ask { id: 0, request }).await.ok()?;
            }
            match frames.next().await?.ok()? {
                ServerMessage::View(view) => {
                    self.check(&view);
                    if self.shown.len() > *shown_at_first.get_or_insert(self.shown.len()) {
                        playing.notify_one();
                    }
                    request = self.answer(&view);
                }
                ServerMessage::Answer { result, .. } => drop(result.expect("no refusal")),
                _ => {}
            }
        }
    }

    fn way_in(&self) -> Request {
        if self.furthest.is_some() {
            return Request::Resume(Box::new(self.token));
        }
        let mastermind = Rules { pegs: 6, colors: 10, attempts: 5, ..Rules::default() };
        let settings = Settings { mastermind, pauses: false, ..Settings::new(self.games) };
        let words = WordSource::BuiltIn("en".into());
        let room = NewRoom { size: Some(2), ..NewRoom::new(settings, words) };
        let visitor = Visitor {
            token: self.token,
            names: vec!["Fox".into(), "Owl".into()],
            spectator: false,
        };
        Request::Create(Box::new(visitor), Box::new(room))
    }

    fn check(&mut self, view: &View) {
        let matches = view.room.matches;
        let mut guesses = 0;
        let number = view.round().map_or(u8::MAX, |round| round.number);
        for (index, board) in view.round().iter().flat_map(|round| &round.boards).enumerate() {
            for (row, guess) in guesses_on(board).into_iter().enumerate() {
                let before =
                    self.shown.entry((matches, number, index, row)).or_insert(guess.clone());
                assert_eq!(*before, guess, "a move that was shown has been replaced");
                guesses += 1;
            }
        }
        let here = Some((matches, number, guesses));
        assert!(here >= self.furthest, "the match went back from {:?} to {here:?}", self.furthest);
        self.furthest = here;
    }

    fn answer(&mut self, view: &View) -> Option<Request> {
        if matches!(view.phase, Phase::Final(_)) {
            return Some(Request::Sit(true));
        }
        let prompt = view.your_prompts().next()?;
        let round = view.round()?;
        let choices = match round.game {
            Game::Hangman => Vec::from_iter(('a'..='z').map(String::from)),
            Game::Wordmind => WORDS.map(String::from).into(),
            Game::Mastermind => {
                vec![(0..6).map(|_| digit_of(self.rng.random_range(0..10))).collect()]
            }
        };
        let tried = Vec::from_iter(round.boards.iter().flat_map(guesses_on));
        let is_new = |guess: &&String| !tried.contains(&guess.to_uppercase());
        let guess =
            choices.iter().filter(is_new).choose(&mut self.rng).unwrap_or(&choices[0]).clone();
        Some(Request::Play { seat: prompt.seat, turn: prompt.turn, play: Move::Guess(guess) })
    }
}

#[tokio::test]
async fn no_move_that_was_shown_is_lost_to_kill_9() {
    let kills = kills(10);
    let folder = folder_with("");
    let mut rng = StdRng::seed_from_u64(9);
    let mut players: Vec<_> = (0..)
        .zip(ROOMS)
        .map(|(n, games)| Player {
            games,
            token: Token([n; 32]),
            rng: StdRng::from_rng(&mut rng),
            shown: HashMap::new(),
            furthest: None,
        })
        .collect();
    // The last start only checks what the last kill left.
    for _ in 0..=kills {
        let (server, address) = Process::serve(folder.path(), "--max-rate 100000");
        let mut server = Some(server);
        let playing: Vec<_> = players.iter().map(|_| Notify::new()).collect();
        let games = players
            .iter_mut()
            .zip(&playing)
            .map(|(player, playing)| player.play(&address, playing));
        let kill = async {
            join_all(playing.iter().map(Notify::notified)).await;
            tokio::time::sleep(Duration::from_micros(rng.random_range(0..80_000))).await;
            drop(server.take());
            // Wine does not always tell a socket that its peer has died.
            tokio::time::sleep(Duration::from_secs(1)).await;
        };
        let played = async {
            tokio::select! { _ = join_all(games) => {}, () = kill => {} }
        };
        tokio::time::timeout(Duration::from_secs(60), played).await.unwrap();
        assert!(server.is_none(), "the server hung up before it was killed");
    }
    let moves = Vec::from_iter(players.iter().map(|player| player.shown.len()));
    println!("{kills} kills, {moves:?} moves shown in {ROOMS:?}");
}

/// Whether each word that `name` has practised was right at the first try.
fn first_tries(folder: &Path, name: &str) -> HashMap<String, bool> {
    let records = Database::open(&DataFolder::new(folder)).and_then(|it| it.practice(None));
    let learners = records.expect("a database").of(name.parse().ok().as_ref()).learners;
    let words = learners.iter().flat_map(|learner| learner.log.words());
    let first = |word: &WordLog| {
        Some((word.entry.word.spelling().into(), word.tries().next()?.grade.counts()))
    };
    words.filter_map(first).collect()
}

/// The word of a line that gives a verdict, and whether it was right.
fn verdict(line: &str) -> Option<(&str, bool)> {
    let right = line.strip_prefix("Right: ").map(|word| (word, true));
    right.or(line.strip_prefix("Wrong: the word was ").map(|word| (word, false)))
}

#[test]
fn no_verdict_that_was_shown_is_lost_to_kill_9_and_a_first_try_counts_once() {
    const KILLS_EACH: usize = 4;
    const MOST_ANSWERS: usize = 6;
    // A learner never runs out of words. The clue of each is its last letter.
    let list = Vec::from_iter(('a'..='z').map(|last| format!("zoo{last}\tends in {last}")));
    let folder = folder_with(&format!("Word\tClue\n{}", list.join("\n")));
    let mut rng = StdRng::seed_from_u64(9);
    let kills = kills(2 * KILLS_EACH);
    let mut verdicts = 0;
    let mut expected = HashMap::new();
    for kill in 0..kills {
        let name = format!("Mia{}", kill / KILLS_EACH);
        if kill % KILLS_EACH == 0 {
            expected.clear();
        }
        let command = format!("practice --words words.txt --name {name}");
        let mut learner = Process::start(folder.path(), &command);
        for _ in 0..rng.random_range(2..=MOST_ANSWERS) {
            learner.until(", your guess:");
            let last = learner.said.iter().rev().find_map(|it| it.strip_prefix("Clue: ends in "));
            let slip = if rng.random_ratio(1, 3) { "o" } else { "" };
            learner.type_line(&format!("zoo{slip}{}", last.unwrap()));
        }
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5_000)));
        learner.kill();

        for (word, is_right) in learner.said.iter().filter_map(|line| verdict(line)) {
            expected.entry(word.to_owned()).or_insert(is_right);
            verdicts += 1;
        }
        let stored = first_tries(folder.path(), &name);
        for (word, is_right) in &expected {
            assert_eq!(stored.get(word), Some(is_right), "{word} in {:#?}", learner.said);
        }
        // The last answer may have been stored, and not yet shown.
        assert!(stored.len() <= expected.len() + 1);
        expected = stored;
    }
    println!("{kills} kills, {verdicts} verdicts shown");
    assert!(verdicts >= kills);
}

#[test]
fn clients_go_on_by_themselves_when_a_killed_host_comes_back() {
    let host_folder = folder_with("piano");
    let guest_folder = folder_with("");
    let rules = "host hangman --words words.txt --rounds 1 --seats 2 --no-pauses --name Fox --bind";
    let mut fox = Process::start(host_folder.path(), &format!("{rules} 127.0.0.1:0"));
    let invitation = fox.until("hangmind join ");
    let address = invitation.split(' ').find(|word| word.starts_with("127.")).unwrap();
    let mut owl = Process::join(guest_folder.path(), address, "Owl");
    fox.type_line("a");
    owl.type_line("e");
    fox.until("Owl played E");

    drop(fox);
    owl.until("econnect");
    let mut fox = Process::start(host_folder.path(), &format!("{rules} {address}"));
    fox.type_line("p");
    owl.type_line("i");
    fox.until("Owl played I");

    // A client that is killed gets its seat back too, and its name alone would not.
    drop(owl);
    let stranger = folder_with("");
    let (status, errors) =
        Process::start(stranger.path(), &format!("join {address} --name Owl")).finish();
    assert!(status == Some(1) && errors.contains("is taken"), "{errors}");
    let mut owl = Process::join(guest_folder.path(), address, "Owl");
    fox.type_line("n");
    owl.type_line("o");
    assert_eq!(owl.finish().0, Some(0));
    assert_eq!(
        owl.final_scores(),
        ["1. Owl 4 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"]
    );

    for folder in [host_folder, guest_folder] {
        Process::start(folder.path(), "scores").until("1. Owl 4 points");
    }
}
