//! A client's messages, with every variant of every enum in them.

use hangmind_protocol::hangman::{self, Picture};
use hangmind_protocol::mastermind::{self, FeedbackKind};
use hangmind_protocol::{
    Accents, AlphabetCode, BotLevel, Class, ClientMessage, Games, Hidden, Hints, Level, Mode, Move,
    NewRoom, Order, OwnWord, Pace, Practice, PracticeKind, Pupil, PupilId, Request, Scoring,
    SeatId, Secrets, Settings, Team, Token, Visitor, WordOrder, WordRules, WordSource, wordmind,
};

use crate::views::name;

pub(crate) fn ask(request: Request) -> ClientMessage {
    ClientMessage::Ask { id: 7, request }
}

/// Spelled out, so that the golden bytes do not follow the defaults. Across these three, each
/// field differs from its neighbours, so two that changed places would show.
pub(crate) fn settings() -> [Settings; 3] {
    let first = Settings {
        games: Games::Hangman,
        rounds: None,
        all_words: true,
        mode_per_game: false,
        mode: Some(Mode::Shared),
        secrets: Secrets::Random,
        turn_seconds: 60,
        pauses: true,
        hints: Hints::Solo,
        scoring: Scoring::Classic,
        teams: 2,
        pace: Pace::Auto,
        day: None,
        words: WordRules {
            level: Level::Any,
            accents: Accents::Ignore,
            alphabet: None,
            order: WordOrder::Listed,
            clues: false,
        },
        hangman: hangman::Rules {
            misses: 7,
            letters_only: false,
            words_only: true,
            picture: Picture::Gallows,
        },
        mastermind: mastermind::Rules {
            pegs: 4,
            colors: 6,
            attempts: 10,
            repeats: true,
            feedback: FeedbackKind::Counts,
        },
        wordmind: wordmind::Rules { length: 5, attempts: 6, first_letter: true, strict: false },
    };
    let second = Settings {
        games: Games::Mastermind,
        rounds: Some(99),
        all_words: false,
        mode_per_game: true,
        mode: Some(Mode::Own),
        secrets: Secrets::Players,
        turn_seconds: 3600,
        pauses: false,
        hints: Hints::Off,
        scoring: Scoring::Fair,
        teams: 8,
        pace: Pace::Owner,
        day: Some(20_814),
        words: WordRules {
            level: Level::Easy,
            accents: Accents::Count,
            order: WordOrder::Shuffled,
            ..first.words
        },
        hangman: hangman::Rules { letters_only: true, words_only: false, ..first.hangman },
        mastermind: mastermind::Rules { feedback: FeedbackKind::Positions, ..first.mastermind },
        wordmind: wordmind::Rules { first_letter: false, strict: true, ..first.wordmind },
    };
    let third = Settings {
        games: Games::Mixed,
        mode: Some(Mode::Race),
        hints: Hints::On,
        words: WordRules { level: Level::Hard, alphabet: AlphabetCode::new("es"), ..first.words },
        hangman: hangman::Rules { picture: Picture::Balloons, ..first.hangman },
        ..first
    };
    [first, second, third]
}

fn visitor(names: &[&str]) -> Box<Visitor> {
    let names: Vec<_> = names.iter().map(ToString::to_string).collect();
    Box::new(Visitor { token: token(), spectator: names.is_empty(), names })
}

fn token() -> Token {
    Token(std::array::from_fn(|index| 224 + index as u8))
}

pub(crate) fn all() -> Vec<(&'static str, ClientMessage)> {
    let room = NewRoom {
        settings: Settings { mode: None, ..settings()[0] },
        words: WordSource::BuiltIn("fr/animals".into()),
        size: Some(5),
        bots: vec![BotLevel::Easy, BotLevel::Normal, BotLevel::Expert],
        password: Some(Hidden::new("sesame")),
        practice: Some(Practice {
            kind: PracticeKind::Test,
            learners: vec!["Mia".parse().unwrap()],
        }),
        class: Some(Class::of(
            name("5B"),
            vec![Pupil { id: PupilId(7), ..Pupil::called("Zoé Roy".parse().unwrap()) }],
            Vec::new(),
        )),
    };
    let join = |names| Request::Join {
        visitor: visitor(names),
        room: "KMTQ".parse().unwrap(),
        password: None,
    };
    let play = |play| Request::Play { seat: SeatId(1), turn: 300, play };
    let requests = [
        ("rooms", Request::Rooms),
        ("create", Request::Create(visitor(&["Fox", "Zoé"]), Box::new(room))),
        ("join", join(&["Owl"])),
        ("join-to-watch", join(&[])),
        ("resume", Request::Resume(Box::new(token()))),
        ("leave", Request::Leave),
        ("start", Request::Start),
        ("sit", Request::Sit(true)),
        ("play-guess", play(Move::Guess("é".into()))),
        (
            "play-secret",
            play(Move::Secret { text: Hidden::new("piano"), clue: Some("Keys".into()) }),
        ),
        ("back", Request::Back),
        ("ready", Request::Ready),
        ("say", Request::Say("Hello".into())),
        ("hint", Request::Hint(SeatId(1))),
        ("review", Request::Review(SeatId(255))),
        ("record", Request::Record),
        (
            "knock",
            Request::Knock {
                visitor: visitor(&["Owl"]),
                room: "KMTQ".parse().unwrap(),
                password: Some(Hidden::new("sesame")),
            },
        ),
        ("draft", Request::Draft { seat: SeatId(1), turn: 300, text: Hidden::new("é") }),
        ("linger", Request::Linger),
        ("hold", Request::Hold(SeatId(1))),
        (
            "project",
            Request::Project { visitor: visitor(&[]), room: None, pass: Hidden::new("0a1b") },
        ),
        ("showing", Request::Showing(false)),
        ("practise", Request::Practise { anyway: true }),
        ("voice", Request::Voice(true)),
    ];
    let orders = orders().into_iter().map(|(name, order)| (name, Request::Order(order)));
    let asks = requests.into_iter().chain(orders).map(|(name, request)| (name, ask(request)));
    [("ping", ClientMessage::Ping)].into_iter().chain(asks).collect()
}

fn orders() -> Vec<(&'static str, Order)> {
    let words = vec![
        OwnWord { spelling: "cœur".into(), clue: Some("Il bat".into()) },
        OwnWord { spelling: "zoo".into(), clue: None },
    ];
    let own = WordSource::Own {
        name: "mots.txt".into(),
        language: "fr".into(),
        words,
        answers: Vec::new(),
    };
    let [first, second, third] = settings();
    vec![
        ("set-rules-and-words", Order::SetRules(first, Some(Box::new(own)))),
        ("set-rules-mastermind", Order::SetRules(second, None)),
        ("set-rules-mixed", Order::SetRules(third, None)),
        (
            "set-rules-wordmind",
            Order::SetRules(Settings { games: Games::Wordmind, ..second }, None),
        ),
        ("set-rules-all", Order::SetRules(Settings { games: Games::All, ..third }, None)),
        ("add-bot", Order::AddBot(BotLevel::Expert)),
        ("kick", Order::Kick("Owl".into())),
        ("pause", Order::Pause(true)),
        ("skip", Order::Skip(Some("Owl".into()))),
        ("end-round", Order::EndRound),
        ("end-match", Order::EndMatch),
        ("lock", Order::Lock(true)),
        ("chat", Order::Chat(false)),
        ("hide-ranks", Order::HideRanks(true)),
        ("extra", Order::Extra { name: "Owl".into(), attempts: 3 }),
        ("reseat", Order::Reseat { seat: "Owl".into(), to: "Elk".into() }),
        ("play-missed", Order::PlayMissed),
        ("readmit", Order::Readmit("Owl".into())),
        ("rename", Order::Rename { name: "Owl".into(), to: "Elk".into() }),
        ("mute", Order::Mute("Owl".into(), true)),
        ("live", Order::Live(true)),
        ("team", Order::Team("Owl".into(), Team::Blue)),
        ("deal-teams", Order::DealTeams),
        ("admit", Order::Admit("Owl".into(), true)),
        ("admit-projector", Order::AdmitProjector(true)),
        ("show-answers", Order::ShowAnswers),
    ]
}
