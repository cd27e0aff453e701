//! Views as a server would send them.

use hangmind_protocol::mastermind::{Code, Feedback, Row};
use hangmind_protocol::{
    Board, BoardStatus, Face, Gain, Game, Games, Mark, Mode, Phase, Presence, Prompt, Results,
    Reveal, Role, RoomView, Round, Score, SeatId, SeatKind, SeatRounds, SeatView, Settings, Task,
    View, WordsView, You, hangman, mastermind, wordmind,
};
use hangmind_words::fold;

pub(crate) const FOX: SeatId = SeatId(0);
pub(crate) const OWL: SeatId = SeatId(1);

/// Fox owns a room of so many seats.
pub(crate) fn waiting(seats: u8) -> View {
    let seat = |n: u8| {
        let name = ["Fox", "Owl", "Bee", "Cat"].get(usize::from(n)).map(ToString::to_string);
        SeatView {
            id: SeatId(n),
            name: name.unwrap_or(format!("Pupil {}", u16::from(n) + 1)).parse().unwrap(),
            kind: SeatKind::Person,
            presence: Presence::Here,
            team: None,
            extra: 0,
            wins: 0,
            score: None,
        }
    };
    View {
        you: You {
            role: Role::Seated,
            seats: vec![FOX],
            owner: true,
            starter: true,
            ..You::default()
        },
        room: RoomView {
            code: "KMTQ".parse().unwrap(),
            matches: 0,
            owner: "Fox".parse().ok(),
            chat: true,
            ..RoomView::bare(Settings::new(Games::Mixed), WordsView::BuiltIn("en".into()))
        },
        seats: (0..seats).map(seat).collect(),
        contest: None,
        phase: Phase::Waiting,
        news: Vec::new(),
    }
}

fn scored(seats: u8, phase: Phase) -> View {
    let mut view = View { phase, ..waiting(seats) };
    view.room.matches = 1;
    for (n, seat) in (0..seats).zip(&mut view.seats) {
        let points = u32::from(seats - n) + 8;
        seat.score = Some(Score { rank: Some(n + 1), points, solved: 1, played: 2 });
    }
    view
}

pub(crate) fn prompt(seat: SeatId, turn: u32, task: Task) -> Prompt {
    Prompt { seat, turn, task, ms_left: None, hint: None }
}

/// Fox is to guess, and each board is like `board`.
pub(crate) fn playing(seats: u8, mode: Mode, board: Board) -> View {
    let game = match board.face {
        Some(Face::Hangman(_)) => Game::Hangman,
        Some(Face::Wordmind(_)) => Game::Wordmind,
        _ => Game::Mastermind,
    };
    let of_seat = |n: u8| match mode {
        Mode::Race if n > 0 => Board {
            seat: Some(SeatId(n)),
            used: n % board.attempts,
            status: if n % 5 == 2 { BoardStatus::Done } else { BoardStatus::Open },
            face: None,
            ..board.clone()
        },
        _ => Board { seat: Some(SeatId(n)), ..board.clone() },
    };
    let boards = if mode == Mode::Shared { vec![board] } else { (0..seats).map(of_seat).collect() };
    let prompts = vec![prompt(FOX, 1, Task::Guess)];
    let round = Round {
        number: 2,
        of: 3,
        game,
        mode,
        setter: None,
        sitting_out: Vec::new(),
        boards,
        prompts,
        hints: seats == 1,
        gains: Vec::new(),
        opening: None,
        finished: None,
        mistakes: Vec::new(),
        secrets: Vec::new(),
    };
    scored(seats, Phase::Playing(round))
}

pub(crate) fn with(mut view: View, change: impl FnOnce(&mut Round)) -> View {
    if let Phase::Playing(round) | Phase::Reveal { round, .. } = &mut view.phase {
        change(round);
    }
    view
}

pub(crate) fn turn_of(view: View, seat: SeatId, turn: u32) -> View {
    with(view, |round| round.prompts = vec![prompt(seat, turn, Task::Guess)])
}

pub(crate) fn choosing(board: Board) -> View {
    with(playing(2, Mode::Shared, board), |round| {
        round.setter = Some(FOX);
        round.boards = Vec::new();
        round.prompts = vec![prompt(FOX, 1, Task::ChooseSecret)];
    })
}

/// The same, as a spectator sees it.
pub(crate) fn watched(view: View) -> View {
    with(View { you: You::default(), ..view }, |round| {
        if round.mode == Mode::Race {
            round.boards[0].face = None;
            round.prompts = Vec::new();
        }
    })
}

pub(crate) fn revealed(view: View, secret: Reveal, status: BoardStatus) -> View {
    let Phase::Playing(mut round) = view.phase else { panic!("no round is in play") };
    round.prompts.clear();
    round.gains = vec![Gain { seat: FOX, points: 4 }];
    for board in &mut round.boards {
        board.reveal = Some(secret.clone());
        board.status = status;
    }
    View { phase: Phase::Reveal { round, ms_left: Some(6000) }, ..view }
}

pub(crate) fn finished(seats: u8, rounds: usize) -> View {
    let row = |n| SeatRounds { seat: SeatId(n), points: vec![Some(4); rounds] };
    let by_round = (0..seats).map(row).collect();
    let results = Results {
        by_round,
        missed_words: vec!["otter".into()],
        again: Vec::new(),
        undecided: Vec::new(),
        ms_left: None,
    };
    let mut view = scored(seats, Phase::Final(results));
    view.you.asked_again = true;
    view
}

/// The board of `secret` after each of the letters `tried`.
pub(crate) fn word(secret: &str, tried: &str) -> Board {
    let secret = fold(secret);
    let cell = |c: char| if c.is_alphabetic() && !tried.contains(c) { hangman::BLANK } else { c };
    let one = |c: char| hangman::Try {
        by: FOX,
        guess: c.to_string().into(),
        found: secret.matches(c).count() as u8,
        hinted: false,
    };
    let tries: Vec<_> = tried.chars().map(one).collect();
    let used = tries.iter().filter(|tried| tried.found == 0).count() as u8;
    let cells = secret.chars().map(cell).collect::<String>().into();
    let face = hangman::Face {
        cells,
        tiles: None,
        keys: None,
        tries,
        theme: Some("school".into()),
        clue: None,
    };
    Board {
        seat: None,
        attempts: 7,
        used,
        status: BoardStatus::Open,
        face: Some(Face::Hangman(face)),
        reveal: None,
    }
}

pub(crate) fn code(digits: &str) -> Code {
    Code::new(&digits.chars().filter_map(mastermind::color_of).collect::<Vec<_>>()).unwrap()
}

/// A board after these guesses, each with its exact and misplaced pegs.
pub(crate) fn codes(guesses: &[(&str, u8, u8)]) -> Board {
    let row = |&(guess, exact, misplaced)| Row {
        by: FOX,
        guess: code(guess),
        feedback: Feedback::Counts { exact, misplaced },
        hinted: false,
    };
    let face = Some(Face::Mastermind(mastermind::Face { rows: guesses.iter().map(row).collect() }));
    Board {
        seat: None,
        attempts: 10,
        used: guesses.len() as u8,
        status: BoardStatus::Open,
        face,
        reveal: None,
    }
}

/// The wordmind board of `secret` after these guesses, all in capitals.
pub(crate) fn guesses(secret: &str, guesses: &[&str]) -> Board {
    let row = |&guess: &&str| wordmind::Row {
        by: FOX,
        guess: guess.into(),
        marks: Mark::of(secret.as_bytes(), guess.as_bytes()).collect(),
        hinted: false,
    };
    let rows = guesses.iter().map(row).collect();
    let face =
        wordmind::Face { letters: secret.len() as u8, first: None, keys: None, rows, clue: None };
    Board { attempts: 6, used: guesses.len() as u8, face: Some(Face::Wordmind(face)), ..codes(&[]) }
}

pub(crate) fn elder() -> Board {
    guesses("ELDER", &["CRANE", "ERROR"])
}

pub(crate) fn piano() -> Board {
    word("piano", "AE")
}

pub(crate) fn knuth() -> Board {
    codes(&[("1122", 1, 0), ("1344", 0, 1), ("3526", 1, 2)])
}

/// Six pegs of ten colors, and twenty attempts.
pub(crate) fn largest(seats: u8, mode: Mode) -> View {
    let mut view = playing(seats, mode, Board { attempts: 20, ..codes(&[("567890", 2, 3); 14]) });
    let rules = &mut view.room.settings.mastermind;
    rules.pegs = 6;
    rules.colors = 10;
    rules.attempts = 20;
    view
}

/// Fox and Owl race on one keyboard. Fox has tried A and E, and Owl has tried Z.
pub(crate) fn race_on_one_keyboard() -> View {
    let mut view = with(playing(2, Mode::Race, piano()), |round| {
        round.boards[1] = Board { seat: Some(OWL), ..word("piano", "Z") };
        round.prompts.push(prompt(OWL, 1, Task::Guess));
    });
    view.you.seats.push(OWL);
    view
}
