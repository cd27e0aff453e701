//! Views, with every variant of every enum in them.

use hangmind_protocol::hangman::{self, Try};
use hangmind_protocol::mastermind::{self, Code, Feedback, Mark, Row};
use hangmind_protocol::{
    Board, BoardStatus, BotLevel, Claim, Conduct, Contest, Face, Gain, Game, Keyword, Mistake,
    Mode, Name, News, Phase, Play, Presence, Prompt, Results, Reveal, Role, RoomView, Round, Score,
    SeatId, SeatKind, SeatRounds, SeatView, Task, Team, TeamScore, View, Voice, WordsView, You,
    wordmind,
};

use crate::requests::settings;

const FOX: SeatId = SeatId(0);
const OWL: SeatId = SeatId(1);
const ELK: SeatId = SeatId(2);
const YAK: SeatId = SeatId(3);

pub(crate) fn name(name: &str) -> Name {
    name.parse().unwrap()
}

pub(crate) fn all() -> [(&'static str, View); 10] {
    [
        ("view-waiting", waiting()),
        ("view-news", View { news: news(), ..waiting() }),
        ("view-choosing", choosing()),
        ("view-hangman", hangman()),
        ("view-hangman-reveal", hangman_reveal()),
        ("view-live", live()),
        ("view-race", race()),
        ("view-mastermind-reveal", mastermind_reveal()),
        ("view-wordmind", wordmind()),
        ("view-final", last()),
    ]
}

pub(crate) fn waiting() -> View {
    let you = You {
        role: Role::Spectator,
        seats: vec![],
        owner: true,
        starter: true,
        asked_again: false,
        live: false,
        conduct: Conduct::default(),
        practice: None,
        voice: Voice::Unwanted,
        unclued: None,
    };
    let room = RoomView {
        code: "KMTQ".parse().unwrap(),
        settings: settings()[0],
        rounds: 5,
        words: WordsView::BuiltIn("en".into()),
        keys: None,
        class: None,
        size: Some(4),
        matches: 3,
        owner: Some(name("Fox")),
        latecomers: vec![],
        next_teams: vec![],
        spectators: 2,
        password: true,
        locked: false,
        chat: true,
        ranks_hidden: false,
        paused: false,
    };
    View { you, room, seats: vec![], contest: None, phase: Phase::Waiting, news: vec![] }
}

fn seated(phase: Phase) -> View {
    let score = Some(Score { rank: Some(1), points: 300, solved: 2, played: 3 });
    let seats = [
        (FOX, "Fox", SeatKind::Person, Presence::Here, score),
        (OWL, "Owl", SeatKind::Person, Presence::Offline, None),
        (ELK, "Elk", SeatKind::Person, Presence::Away, None),
        (YAK, "Yak", SeatKind::Bot(BotLevel::Normal), Presence::Gone, None),
    ]
    .map(|(id, called, kind, presence, score)| SeatView {
        id,
        name: name(called),
        kind,
        presence,
        team: Some(Team::ALL[usize::from(id.0) % 2]),
        extra: 4,
        wins: 5,
        score,
    });
    let you = You { role: Role::Seated, seats: vec![FOX], owner: false, ..waiting().you };
    let room = RoomView { password: false, ranks_hidden: true, ..waiting().room };
    View { you, room, seats: seats.into(), contest: None, phase, news: vec![] }
}

fn round(game: Game, mode: Mode, boards: Vec<Board>) -> Round {
    let prompts = vec![];
    let gains = vec![Gain { seat: FOX, points: 6 }];
    Round {
        number: 2,
        of: 3,
        game,
        mode,
        setter: None,
        sitting_out: Vec::new(),
        boards,
        prompts,
        hints: true,
        gains,
        opening: None,
        finished: None,
        mistakes: vec![],
        secrets: vec![],
    }
}

fn prompted(task: Task, round: Round) -> View {
    let hint = (task == Task::Guess).then(|| "E".into());
    let prompts = vec![Prompt { seat: FOX, turn: 9, task, ms_left: Some(59_000), hint }];
    seated(Phase::Playing(Round { prompts, ..round }))
}

fn choosing() -> View {
    let round = Round { setter: Some(FOX), ..round(Game::Hangman, Mode::Shared, vec![]) };
    let mut view = prompted(Task::ChooseSecret, round);
    view.room.words = WordsView::Own { name: "mots.txt".into(), language: "fr".into(), count: 20 };
    view.room.locked = true;
    view.room.paused = true;
    view
}

fn hit() -> Try {
    Try { by: OWL, guess: "A".into(), found: 1, hinted: false }
}

fn word_board() -> Board {
    let face = Some(Face::Hangman(hangman::Face {
        cells: "__A__".into(),
        tiles: Some("__Â__".into()),
        keys: None,
        tries: vec![hit(), Try { by: FOX, guess: "CHAIR".into(), found: 0, hinted: true }],
        theme: Some("home".into()),
        clue: Some("Keys".into()),
    }));
    Board { seat: None, attempts: 7, used: 1, status: BoardStatus::Open, face, reveal: None }
}

pub(crate) fn hangman() -> View {
    prompted(Task::Guess, round(Game::Hangman, Mode::Shared, vec![word_board()]))
}

fn hangman_reveal() -> View {
    let reveal = Some(Reveal::Word("piano".into()));
    let board = Board { status: BoardStatus::Abandoned, reveal, ..word_board() };
    let mistakes = vec![Mistake { guess: "pieno".into(), count: 12 }];
    let round = Round { mistakes, ..round(Game::Hangman, Mode::Shared, vec![board]) };
    let contest = Some(Contest::Together { won: 3, lost: 1 });
    View { contest, ..seated(Phase::Reveal { round, ms_left: Some(6_000) }) }
}

/// A teacher's view of a lesson in teams.
pub(crate) fn live() -> View {
    let opening = hangman::Face {
        cells: "____".into(),
        tiles: None,
        keys: Some("INÑO".into()),
        tries: vec![],
        theme: None,
        clue: None,
    };
    let mut view = seated(Phase::Playing(Round {
        opening: Some(opening.into()),
        finished: Some(3),
        secrets: vec!["niño".into()],
        ..round(Game::Hangman, Mode::Race, vec![])
    }));
    let conduct = Conduct {
        absent: vec![name("Léo")],
        removed: vec![name("Yak")],
        muted: vec![name("Owl")],
        claim: Some(Claim::Seat(name("Elk"))),
    };
    view.you = You { live: true, conduct, ..waiting().you };
    view.room.keys = Some("ABÑ".into());
    view.room.class = Some(name("5B"));
    view.room.next_teams = vec![(name("Fox"), Team::Blue)];
    let score = |(&team, rank)| TeamScore { team, rank, tenths: (rank == 1).then_some(125) };
    view.contest = Some(Contest::Teams(Team::ALL.iter().zip(1..).map(score).collect()));
    view
}

pub(crate) fn row(feedback: Feedback) -> Row {
    Row { by: OWL, guess: Code::new(&[0, 0, 1, 5]).unwrap(), feedback, hinted: false }
}

fn code_board(seat: SeatId, status: BoardStatus, feedback: Option<Feedback>) -> Board {
    let face =
        feedback.map(|answer| Face::Mastermind(mastermind::Face { rows: vec![row(answer)] }));
    Board { seat: Some(seat), attempts: 10, used: 1, status, face, reveal: None }
}

pub(crate) fn race() -> View {
    let boards = vec![
        code_board(FOX, BoardStatus::Open, Some(Feedback::Counts { exact: 1, misplaced: 2 })),
        code_board(OWL, BoardStatus::Done, None),
    ];
    prompted(Task::Guess, round(Game::Mastermind, Mode::Race, boards))
}

fn mastermind_reveal() -> View {
    let marks = vec![Mark::Exact, Mark::Absent, Mark::Misplaced, Mark::Absent];
    let boards = [
        code_board(FOX, BoardStatus::Lost, Some(Feedback::Positions(marks))),
        code_board(OWL, BoardStatus::Solved(OWL), None),
    ]
    .map(|board| Board { reveal: Code::new(&[0, 1, 2, 3]).map(Reveal::Code), ..board });
    seated(Phase::Reveal {
        round: round(Game::Mastermind, Mode::Own, boards.into()),
        ms_left: None,
    })
}

pub(crate) fn wordmind() -> View {
    let marks = Mark::of(b"ELDER", b"ERROR").collect();
    let row = wordmind::Row { by: OWL, guess: "ERROR".into(), marks, hinted: true };
    let face = Some(Face::Wordmind(wordmind::Face {
        letters: 5,
        first: Some('E'),
        keys: Some("EDLÑOR".into()),
        rows: vec![row.clone()],
        clue: Some("A tree".into()),
    }));
    let board = Board { attempts: 6, face, ..word_board() };
    let news = vec![News::Played { by: name("Owl"), play: Play::Wordmind(row), points: 1 }];
    View { news, ..prompted(Task::Guess, round(Game::Wordmind, Mode::Shared, vec![board])) }
}

pub(crate) fn last() -> View {
    let mut view = seated(Phase::Final(Results {
        by_round: vec![SeatRounds { seat: FOX, points: vec![Some(6), None, Some(294)] }],
        missed_words: vec!["otter".into(), "forêt".into()],
        again: vec![name("Owl")],
        undecided: vec![name("Fox")],
        ms_left: Some(60_000),
    }));
    view.you.role = Role::Latecomer;
    view.you.asked_again = true;
    view.room.latecomers = vec![name("Zoé")];
    view.room.locked = true;
    view
}

fn news() -> Vec<News> {
    let owl = || name("Owl");
    let code = Play::Mastermind(row(Feedback::Counts { exact: 1, misplaced: 2 }));
    vec![
        News::Played { by: owl(), play: Play::Hangman(hit()), points: 1 },
        News::Played { by: owl(), play: code, points: 0 },
        News::Finished(owl()),
        News::Chose(owl()),
        News::DidNotChoose(owl()),
        News::Hinted { by: owl(), hint: Some("E".into()) },
        News::Passed(owl()),
        News::Skipped(owl()),
        News::Away(owl()),
        News::Back(owl()),
        News::Joined(owl()),
        News::Left(owl()),
        News::Kicked(owl()),
        News::Reseated { from: owl(), to: name("Elk") },
        News::Extra { name: owl(), attempts: 3 },
        News::NewOwner(owl()),
        News::RulesChanged,
        News::CutShort,
        News::Paused(true),
        News::Locked(true),
        News::Chat(false),
        News::RanksHidden(true),
    ]
}
