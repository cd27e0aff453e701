//! The pure core, against views built by hand.

use hangmind_app::Invitation;
use hangmind_app::session::{Event, Parting};
use hangmind_app::{Access, Door, Entrance, FrontEnd, Lang, Place, model};
use hangmind_protocol::{
    Board, BoardStatus, Face, Game, Games, Hidden, Mode, Move, News, Phase, Presence, Prompt,
    ReadOut, Refusal, Reply, Request, Results, Reveal, Role, RoomView, Round, Score, SeatId,
    SeatKind, SeatView, Settings, Task, Unclued, View, WordsView, You, hangman,
};

use super::command::Command;
use super::room::{Output, Room};

const FOX: SeatId = SeatId(0);
const OWL: SeatId = SeatId(1);

/// Fox's view of a shared PIANO after A and E, with a prompt for each of `asked`.
fn playing(asked: &[SeatId]) -> View {
    let seat = |id: SeatId, name: &str, rank, points| SeatView {
        id,
        name: name.parse().unwrap(),
        kind: SeatKind::Person,
        presence: Presence::Here,
        team: None,
        extra: 0,
        wins: 0,
        score: Some(Score { rank: Some(rank), points, solved: id.0, played: 1 }),
    };
    let tried =
        |guess: &str, found| hangman::Try { by: FOX, guess: guess.into(), found, hinted: false };
    let tries = vec![tried("A", 1), tried("E", 0)];
    let face = hangman::Face {
        cells: "__A__".into(),
        tiles: None,
        keys: None,
        tries,
        theme: None,
        clue: None,
    };
    let face = Some(Face::Hangman(face));
    let board =
        Board { seat: None, attempts: 7, used: 1, status: BoardStatus::Open, face, reveal: None };
    let prompt = |&seat| Prompt { seat, turn: 1, task: Task::Guess, ms_left: None, hint: None };
    View {
        you: You { role: Role::Seated, seats: vec![FOX], ..You::default() },
        room: RoomView {
            code: "KMTQ".parse().unwrap(),
            chat: true,
            ..RoomView::bare(Settings::new(Games::Hangman), WordsView::BuiltIn("en".into()))
        },
        seats: vec![seat(FOX, "Fox", 2, 3), seat(OWL, "Owl", 1, 8)],
        contest: None,
        phase: Phase::Playing(Round {
            number: 1,
            of: 3,
            game: Game::Hangman,
            mode: Mode::Shared,
            setter: None,
            sitting_out: Vec::new(),
            boards: vec![board],
            prompts: asked.iter().map(prompt).collect(),
            hints: false,
            gains: Vec::new(),
            opening: None,
            finished: None,
            mistakes: Vec::new(),
            secrets: Vec::new(),
        }),
        news: Vec::new(),
    }
}

fn with_round(mut view: View, change: impl FnOnce(&mut Round)) -> View {
    let Phase::Playing(round) = &mut view.phase else { panic!("no round is in play") };
    change(round);
    view
}

fn two_boards(mode: Mode) -> View {
    with_round(playing(&[FOX, OWL]), |round| {
        round.mode = mode;
        round.boards =
            [FOX, OWL].map(|id| Board { seat: Some(id), ..round.boards[0].clone() }).into();
    })
}

fn finished(you: You) -> View {
    let again = Vec::new();
    let undecided = Vec::new();
    let results =
        Results { by_round: Vec::new(), missed_words: Vec::new(), again, undecided, ms_left: None };
    View { you, phase: Phase::Final(results), ..playing(&[]) }
}

/// The room that `view` is the first of, and what is said on entering it.
fn enter(lang: Lang, person: bool, view: View) -> (Room, Vec<Output>) {
    let door = Door::Join { room: None, password: None };
    let names = vec!["Fox".parse().unwrap()];
    let entrance = Entrance { place: Place::Here, door, names, spectator: false };
    let access = Access { script: !person, guest: false, ..Access::of_guest(FrontEnd::Lines) };
    let visit = model::Visit::new(&entrance, view.room.code, &access);
    let mut room = Room::new(lang, model::Room::enter(view, visit, lang).into());
    let said = effects(&mut room);
    (room, said)
}

fn effects(room: &mut Room) -> Vec<Output> {
    std::iter::from_fn(|| room.next_effect()).collect()
}

fn show(room: &mut Room, view: View) -> Vec<Output> {
    room.on_event(Event::View(Box::new(view)));
    effects(room)
}

fn type_in(room: &mut Room, line: &str) -> Vec<Output> {
    assert!(room.wants_input());
    room.on_input(Some(line.into()));
    effects(room)
}

fn said(lines: &[&str]) -> Vec<Output> {
    lines.iter().map(|&line| Output::Say(line.into())).collect()
}

fn guess(letter: &str) -> Request {
    Request::Play { seat: FOX, turn: 1, play: Move::Guess(letter.into()) }
}

const PROMPT: [&str; 4] = ["Word: _ _ A _ _", "Misses left: 6", "Tried: A, E", "Fox, your guess:"];

#[test]
fn a_prompt_stands_once_and_again_after_a_refusal() {
    let (mut room, first) = enter(Lang::English, false, playing(&[FOX]));
    assert!(first.starts_with(&said(&["Joined room KMTQ as Fox"])));
    assert!(first.contains(&Output::Say("Round 1 of 3: hangman".into())));
    assert!(first.ends_with(&said(&PROMPT)));
    assert_eq!(show(&mut room, playing(&[FOX])), []);

    assert_eq!(type_in(&mut room, "e"), [Output::Ask(guess("e"))]);
    assert!(!room.wants_input());
    room.on_event(Event::Answered(guess("e"), Err(Refusal::AlreadyTried { guess: "E".into() })));
    let expected = [&["Refused: E was already tried."][..], &PROMPT].concat();
    assert_eq!(effects(&mut room), said(&expected));
}

#[test]
fn french_names_the_player_only_among_several() {
    let board = ["Mot à deviner: _ _ A _ _", "Tentatives restantes: 6", "Lettres essayées: A, E"];
    for (seats, prompt) in [(1, "Proposez une lettre:"), (2, "Fox, proposez une lettre:")] {
        let mut view = playing(&[FOX]);
        view.seats.truncate(seats);
        let (_, lines) = enter(Lang::French, false, view);
        assert!(lines.ends_with(&said(&[&board[..], &[prompt]].concat())), "{lines:?}");
    }
}

#[test]
fn a_scripts_command_runs_at_once_but_its_move_and_its_end_wait() {
    let (mut room, _) = enter(Lang::English, false, playing(&[OWL]));
    assert_eq!(type_in(&mut room, "/start"), [Output::Ask(Request::Start)]);
    room.on_event(Event::Answered(Request::Start, Ok(Reply::Done)));
    assert_eq!(type_in(&mut room, "p"), []);
    assert!(!room.wants_input());
    assert_eq!(show(&mut room, playing(&[FOX])).pop(), Some(Output::Ask(guess("p"))));

    show(&mut room, playing(&[OWL]));
    room.on_event(Event::Answered(guess("p"), Ok(Reply::Done)));
    room.on_input(None);
    assert_eq!(effects(&mut room), []);
    assert_eq!(show(&mut room, playing(&[FOX])).pop(), Some(Output::Quit(Parting::Leave)));
}

#[test]
fn a_persons_move_out_of_turn_is_never_played() {
    let (mut room, _) = enter(Lang::English, true, playing(&[OWL]));
    let refused = "Refused: It is not your turn; wait for your prompt.";
    assert_eq!(type_in(&mut room, "p"), said(&[refused]));
    assert!(show(&mut room, playing(&[FOX])).ends_with(&said(&PROMPT)));
}

#[test]
fn a_spectator_with_no_input_stays_until_the_final_scores() {
    let (mut room, _) =
        enter(Lang::English, false, View { you: You::default(), ..playing(&[OWL]) });
    room.on_input(None);
    assert_eq!(effects(&mut room), []);
    let mut expected =
        said(&["Final scores", "1. Owl 8 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"]);
    expected.push(Output::Quit(Parting::Leave));
    assert_eq!(show(&mut room, finished(You::default())), expected);
}

#[test]
fn play_again_takes_yes_or_no() {
    let you = You { asked_again: true, ..playing(&[]).you };
    let cases = [
        ("Y", vec![Output::Ask(Request::Sit(true))]),
        ("n", vec![Output::Leave]),
        ("o", said(&["Refused: Type y or n.", "Play again? (y/n)"])),
    ];
    for (line, expected) in cases {
        let (mut room, _) = enter(Lang::English, false, finished(you.clone()));
        assert_eq!(type_in(&mut room, line), expected);
    }
}

#[test]
fn a_secret_is_masked_and_may_have_a_clue() {
    let choosing = with_round(playing(&[FOX]), |round| {
        round.boards.clear();
        round.prompts[0].task = Task::ChooseSecret;
    });
    let (mut room, first) = enter(Lang::English, true, choosing);
    assert!(first.ends_with(&said(&["Fox, choose the secret:"])));
    assert!(room.wants_secret());
    let play = Move::Secret { text: Hidden::new("piano"), clue: Some("keys".into()) };
    let request = Request::Play { seat: FOX, turn: 1, play };
    assert_eq!(type_in(&mut room, "piano : keys"), [Output::Ask(request)]);
    assert!(!room.wants_secret());
}

#[test]
fn only_people_hand_the_keyboard_over() {
    let mut race = two_boards(Mode::Race);
    race.you.seats.push(OWL);
    assert!(enter(Lang::English, false, race.clone()).1.ends_with(&said(&PROMPT)));

    let (mut room, first) = enter(Lang::English, true, race.clone());
    assert!(first.ends_with(&said(&["Fox, take the keyboard and press Enter:"])));
    assert!(!format!("{first:?}").contains("_ _ A"));
    assert!(type_in(&mut room, "").ends_with(&said(&PROMPT)));
    let next = show(&mut room, with_round(race, |round| drop(round.prompts.remove(0))));
    assert_eq!(next, said(&["Fox, press Enter to hide your board:"]));
    assert!(type_in(&mut room, "").ends_with(&said(&["Owl, take the keyboard and press Enter:"])));
}

#[test]
fn an_away_seat_comes_back_on_enter() {
    let mut view = playing(&[OWL]);
    view.seats[0].presence = Presence::Away;
    let (mut room, _) = enter(Lang::English, false, view);
    assert_eq!(type_in(&mut room, ""), [Output::Ask(Request::Back)]);
}

#[test]
fn only_own_boards_are_named_at_the_reveal() {
    let cases: [(_, &[_]); 2] = [
        (Mode::Own, &["The word was élève (Fox)", "The word was élève (Owl)"]),
        (Mode::Race, &["The word was élève"]),
    ];
    for (mode, expected) in cases {
        let before = two_boards(mode);
        let mut round = before.round().unwrap().clone();
        round.boards.iter_mut().for_each(|b| b.reveal = Some(Reveal::Word("élève".into())));
        let after = View { phase: Phase::Reveal { round, ms_left: None }, ..before.clone() };
        let mut lines = super::log::tell(
            Lang::English,
            Some(&before),
            &hangmind_app::model::Room::replaying(after),
        );
        lines.retain(|line| line.starts_with("The word"));
        assert_eq!(lines, expected);
    }
}

#[test]
fn names_and_chat_cannot_pass_for_fixed_lines() {
    for name in ["Final scores", "Refused: no", "The word was cat", "1. Owl 9 points", "Round"] {
        let (mut room, _) = enter(Lang::English, false, playing(&[OWL]));
        let view = View { news: vec![News::Joined(name.parse().unwrap())], ..playing(&[OWL]) };
        assert_eq!(show(&mut room, view), said(&[&format!("\"{name}\" joined.")]));
        room.on_event(Event::Chat { from: "Owl".parse().unwrap(), text: PROMPT[3].into() });
        assert_eq!(effects(&mut room), said(&["Chat from Owl: \"Fox, your guess:\""]));
    }
}

#[test]
fn rules_are_changed_in_the_words_of_the_flags() {
    let before = Settings::new(Games::Hangman);
    let mut after = Settings { games: Games::Mixed, mode: Some(Mode::Race), ..before };
    after.hangman.misses = 5;
    after.mastermind.repeats = false;
    let parse = |line| Command::parse(line, before);
    let list = Some("fr/animals".into());
    assert_eq!(
        parse("rules game mixed --misses 5 no-repeats mode race list fr/animals"),
        Ok(Command::SetRules(after, list))
    );
    assert_eq!(parse("rules words a b.txt"), Ok(Command::RulesAndFile(before, "a b.txt".into())));
    for line in ["rules list Term 1 group Week 2 misses 7", "rules group \"Week 2\" list Term 1"] {
        let own = Command::RulesAndList(before, "Term 1".into(), Some("Week 2".into()));
        assert_eq!(parse(line), Ok(own));
    }
    for wrong in [
        "rules list",
        "rules group 2",
        "rules misses 13",
        "rules pegs 5 colors 4 no-repeats",
        "rules x",
        "save",
        "x",
    ] {
        assert!(parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_words_length_is_told_once_for_each_board_and_seat() {
    let length = Output::Say("It has 5 letters.".into());
    for person in [false, true] {
        let mut both = playing(&[OWL]);
        both.you.seats.push(OWL);
        let (mut room, first) = enter(Lang::English, person, both.clone());
        assert!(first.contains(&length));
        assert!(!type_in(&mut room, "/scores").contains(&length));
        let foxs_turn = with_round(both, |round| round.prompts[0].seat = FOX);
        assert!(show(&mut room, foxs_turn.clone()).contains(&length));
        let next_turn = with_round(foxs_turn, |round| round.prompts[0].turn += 1);
        assert!(!show(&mut room, next_turn.clone()).contains(&length));
        let next_round = with_round(next_turn, |round| {
            round.number += 1;
            round.prompts[0].turn += 1;
        });
        assert!(show(&mut room, next_round).contains(&length));
    }
}

#[test]
fn help_offers_nothing_about_visitors_where_there_can_be_none() {
    let mut view = playing(&[FOX]);
    view.you.owner = true;
    view.seats.truncate(1);
    for networked in [false, true] {
        let (mut room, _) = enter(Lang::English, true, view.clone());
        let addresses = Vec::from_iter(networked.then(|| "192.168.1.20".into()));
        room.on_event(Event::Entered(Invitation { addresses, ssh: None, web: false }));
        show(&mut room, view.clone());
        let help = format!("{:?}", type_in(&mut room, "/help"));
        assert!(help.contains("/extra"));
        for command in ["/say", "/lock", "/kick", "/chat", "/ranks", "/reseat"] {
            assert_eq!(help.contains(command), networked, "{command}");
        }
    }
}

#[test]
fn a_person_gets_the_words_to_read_out_only_by_asking_and_they_are_scrolled_away() {
    let read_out = vec![ReadOut { number: 2, word: "heron".into() }];
    let unclued = Unclued { count: 1, is_in_play: false, is_spoken: false, read_out };
    let mut view = View { phase: Phase::Waiting, ..playing(&[]) };
    view.you.unclued = Some(Box::new(unclued));
    let (mut room, first) = enter(Lang::English, true, view);
    let first = format!("{first:?}{:?}", type_in(&mut room, "/words"));
    assert!(first.contains("One word has no clue") && !first.contains("heron"), "{first}");
    let words = ["For the adult to read out", "  2. heron", "Press Enter to hide it."];
    assert_eq!(type_in(&mut room, ""), said(&words));
    assert_eq!(type_in(&mut room, ""), said(&[&"\n".repeat(60)]));
}
