//! A server's messages, with every variant of every enum in them.

use hangmind_protocol::{
    Board, BoardStatus, Game, Games, ListedRoom, Refusal, Reply, Review, ReviewStep, ServerId,
    ServerMessage, SshDoor, Welcome,
};

use crate::views::{self, name};

pub(crate) fn all() -> Vec<(&'static str, ServerMessage)> {
    let welcome = Welcome {
        server: ServerId(0x0123_4567_89ab_cdef),
        name: "Room 12".into(),
        addresses: vec!["192.0.2.7:4264".into()],
        ssh: Some(SshDoor { port: 2222, host: Some("pc".into()) }),
        web: true,
    };
    let waiting = ListedRoom {
        code: "KMTQ".parse().unwrap(),
        game: Games::Mixed,
        owner: Some(name("Fox")),
        taken: 2,
        size: 64,
        playing: false,
        password: false,
        open: true,
    };
    let playing = ListedRoom { owner: None, playing: true, open: false, ..waiting.clone() };
    let step = ReviewStep {
        guess: "1 1 2 2".into(),
        possible: 256,
        contradicts: false,
        expert: "1 1 2 3".into(),
    };
    let board = Board {
        seat: None,
        attempts: 10,
        used: 1,
        status: BoardStatus::Abandoned,
        face: None,
        reveal: None,
    };
    let review = Review {
        game: Game::Mastermind,
        board,
        possible: 100_000,
        is_counted: true,
        steps: vec![step],
    };
    let answer = |result| ServerMessage::Answer { id: 7, result };
    let messages = [
        ("welcome", ServerMessage::Welcome(welcome)),
        ("pong", ServerMessage::Pong),
        ("answer-done", answer(Ok(Reply::Done))),
        (
            "answer-rooms",
            answer(Ok(Reply::Rooms { rooms: vec![waiting, playing], total: 2, lesson: true })),
        ),
        ("answer-review", answer(Ok(Reply::Review(review)))),
        ("answer-record", answer(Ok(Reply::Record("hangmind save 3\n".into())))),
        ("answer-pupils", answer(Ok(Reply::Pupils(vec![name("Zoé")])))),
        ("answer-refused", answer(Err(Refusal::WrongPegCount { typed: 3, pegs: 4 }))),
        ("chat", ServerMessage::Chat { from: name("Zoé"), text: "Bravo !".into() }),
        ("bye", ServerMessage::Bye(Refusal::ServerStopping)),
    ];
    let views = views::all().into_iter().chain(crate::practice::all());
    let views = views.map(|(name, view)| (name, ServerMessage::View(Box::new(view))));
    messages.into_iter().chain(views).collect()
}
