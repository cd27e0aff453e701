//! The server is killed at random moments, and no move that a client was shown is lost.
//!
//! `HANGMIND_KILLS` sets how many times, for a longer run.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use hangmind_protocol::codec::Codec;
use hangmind_protocol::mastermind::{Code, Rules, digit_of};
use hangmind_protocol::{
    ClientMessage, Face, Games, Hello, Move, NewRoom, Phase, Request, ServerMessage, Settings,
    Token, View, Visitor, WordSource,
};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio_util::codec::Framed;

use crate::process::{Process, folder_with};

/// Two seats at one keyboard, in a room of their own, guessing as fast as the server answers.
struct Player {
    token: Token,
    rng: StdRng,
    /// Each guess that was ever shown, by match, round, board and row.
    shown: HashMap<(u32, u8, usize, usize), Code>,
    /// The furthest that a view has got: match, round and guesses.
    furthest: Option<(u32, u8, usize)>,
}

impl Player {
    /// Plays until the connection ends.
    async fn play(&mut self, address: &str, playing: &Notify) -> Option<()> {
        let mut stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        stream.write_all(&Hello::OURS.to_bytes()).await.ok()?;
        stream.read_exact(&mut [0; Hello::SIZE]).await.ok()?;
        let mut frames = Framed::new(stream, Codec::client());
        let mut request = Some(self.way_in());
        loop {
            if let Some(request) = request.take() {
                frames.send(&ClientMessage::Ask { id: 0, request }).await.ok()?;
            }
            match frames.next().await?.ok()? {
                ServerMessage::View(view) => {
                    self.check(&view);
                    playing.notify_one();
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
        let settings = Settings { mastermind, pauses: false, ..Settings::new(Games::Mastermind) };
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
        for (board, face) in
            view.round().iter().flat_map(|round| &round.boards).map(|board| &board.face).enumerate()
        {
            let Some(Face::Mastermind(face)) = face else { panic!("a board is missing") };
            for (row, played) in face.rows.iter().enumerate() {
                let before =
                    self.shown.entry((matches, number, board, row)).or_insert(played.guess);
                assert_eq!(*before, played.guess, "a move that was shown has been replaced");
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
        let guess = (0..6).map(|_| digit_of(self.rng.random_range(0..10))).collect();
        Some(Request::Play { seat: prompt.seat, turn: prompt.turn, play: Move::Guess(guess) })
    }
}

#[tokio::test]
async fn no_move_that_was_shown_is_lost_to_kill_9() {
    let kills = std::env::var("HANGMIND_KILLS").map_or(25, |kills| kills.parse().unwrap());
    let folder = folder_with("");
    let mut rng = StdRng::seed_from_u64(9);
    let mut players: Vec<_> = (0..4)
        .map(|n| Player {
            token: Token([n; 32]),
            rng: StdRng::from_rng(&mut rng),
            shown: HashMap::new(),
            furthest: None,
        })
        .collect();
    let mut moves = 0;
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
        moves = players.iter().map(|player| player.shown.len()).sum();
    }
    println!("{kills} kills, {moves} moves shown");
    assert!(moves > kills, "the matches hardly moved");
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
