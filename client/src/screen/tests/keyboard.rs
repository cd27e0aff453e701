//! Typing moves.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hangmind_protocol::{
    BoardStatus, Hidden, Mode, Move, News, Play, Presence, Refusal, Reply, Request, hangman,
};

use super::views::*;
use super::{Input, Key, Player, english};

fn at_a_code() -> Player {
    english().room(playing(1, Mode::Own, knuth()))
}

#[test]
fn keys_make_a_code() {
    let cases = [
        ("1234⏎", "1234"),
        ("&é\"'⏎", "1234"),
        ("&e\u{301}(-⏎", "1256"),
        ("1 2,3 4⏎", "1234"),
        ("12345⏎", "1234"),
        ("12x934⏎", "1234"),
        ("1235⌫4⏎", "1234"),
        ("1534←←←2⏎", "1234"),
        ("↑→↑↑→↓↓→3⏎", "1263"),
        ("r⏎⏎", "3526"),
        ("r→1⏎", "3126"),
        ("⌫⌫←1111⏎", "1111"),
    ];
    for (keys, guess) in cases {
        assert_eq!(at_a_code().after(keys).guesses(), [guess], "{keys}");
    }
}

#[test]
fn a_paste_replaces_the_row_whole_or_not_at_all_and_never_plays_it() {
    let paste = |text: &str| Input::Key(Key::Paste(text.to_owned()));
    let mut player = at_a_code().after("6");
    player.input(paste("1, 2, 3, 4\n"));
    player.input(paste("55x5"));
    assert!(player.guesses().is_empty());
    assert_eq!(player.after("⏎").guesses(), ["1234"]);
}

#[test]
fn each_system_reports_keys_its_own_way() {
    let none = KeyModifiers::NONE;
    let control = KeyModifiers::CONTROL;
    let alt = KeyModifiers::ALT;
    let cases = [
        ('1', none, KeyEventKind::Press, Some(Key::Char('1'))),
        ('1', none, KeyEventKind::Release, None),
        ('1', KeyModifiers::SHIFT, KeyEventKind::Press, Some(Key::Char('1'))),
        ('@', control | alt, KeyEventKind::Press, Some(Key::Char('@'))),
        ('h', control, KeyEventKind::Press, Some(Key::Backspace)),
        ('a', alt, KeyEventKind::Press, None),
    ];
    for (c, modifiers, kind, key) in cases {
        assert_eq!(Key::of(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind)), key);
    }
}

#[test]
fn a_refused_code_stays_with_the_reason() {
    let mut player = at_a_code().after("1123⏎");
    player.answer_move(Err(Refusal::RepeatedColor { color: "1".into() }));
    player.sees("Color 1 stands twice");
    assert_eq!(player.after("←←←4⏎").guesses(), ["1123", "1423"]);
}

#[test]
fn hangman_takes_accents_and_whole_words() {
    for (keys, guess) in [("é", "é"), ("e\u{301}", "e"), ("⏎cœur⏎", "cœur"), ("⏎x⎋p", "p")]
    {
        let mut player = english().room(playing(1, Mode::Shared, piano())).after(keys);
        player.answer_move(Ok(Reply::Done));
        assert_eq!(player.guesses(), [guess], "{keys}");
    }
}

#[test]
fn a_key_out_of_turn_never_plays_later() {
    let view = playing(2, Mode::Shared, piano());
    let mut player = english().room(turn_of(view.clone(), OWL, 1)).after("⏎p");
    player.sees("not your turn");
    player.see(view);
    assert!(player.guesses().is_empty());
    assert!(player.after("⏎").guesses().concat().is_empty());
}

#[test]
fn keys_typed_ahead_play_only_while_the_turn_stays_ours() {
    let cases = [(1, &[FOX][..], &["p", "i"][..]), (2, &[OWL], &["p"]), (2, &[OWL, FOX], &["p"])];
    for (seats, turns, guesses) in cases {
        let view = playing(seats, Mode::Shared, piano());
        let mut player = english().room(view.clone()).after("pi");
        turns.iter().for_each(|&seat| player.see(turn_of(view.clone(), seat, 2)));
        player.answer_move(Ok(Reply::Done));
        assert_eq!(player.guesses(), guesses);
    }
}

#[test]
fn help_and_any_resize_keep_the_input() {
    let mut player = at_a_code().after("12?");
    let before = player.screen();
    player.size = (20, 5);
    player.sees("enlarge");
    player.size = (1, 1);
    player.screen();
    player.size = (80, 24);
    assert_eq!(player.screen(), before);
    assert_eq!(player.after("⎋34⏎").guesses(), ["1234"]);
}

#[test]
fn a_secret_is_masked_and_sent_with_its_clue() {
    let mut player = english().room(choosing(piano())).after("zebra");
    player.sees("•••••");
    player.sees_no("zebra");
    player.press("⏎stripes?⏎");
    player.sees_no("zebra");
    let play = Move::Secret { text: Hidden::new("zebra"), clue: Some("stripes?".into()) };
    assert_eq!(player.requests().last(), Some(&Request::Play { seat: FOX, turn: 1, play }));
}

#[test]
fn a_secret_code_looks_like_any_other() {
    let look = |keys| english().room(choosing(knuth())).after(keys).draw().0;
    assert_eq!(look("1234"), look("6611"));
}

#[test]
fn one_keyboard_hands_over_before_it_shows_a_private_board() {
    let mut view = race_on_one_keyboard();
    let mut player = english().room(view.clone()).after("x");
    player.sees("Pass the keyboard to Fox");
    player.sees_no("Tried");
    player.press("⏎");
    player.sees("Tried: A, E");

    let tried = hangman::Try { by: FOX, guess: "PIANO".into(), found: 4, hinted: false };
    view.news =
        vec![News::Played { by: "Fox".parse().unwrap(), play: Play::Hangman(tried), points: 0 }];
    player.see(with(turn_of(view, OWL, 1), |round| {
        round.boards[0].status = BoardStatus::Solved(FOX)
    }));
    player.sees("Fox played PIANO");
    player.press("⏎");
    player.sees("Pass the keyboard to Owl");
    player.sees_no("PIANO");
    player.press("⏎p");
    player.sees("Tried: Z");
    player.sees_no("PIANO");
    assert_eq!(
        player.requests(),
        [Request::Hold(OWL), Request::Play { seat: OWL, turn: 1, play: Move::Guess("p".into()) }]
    );
}

#[test]
fn space_brings_an_away_seat_back() {
    let mut view = turn_of(playing(2, Mode::Shared, piano()), OWL, 1);
    view.seats[0].presence = Presence::Away;
    let mut player = english().room(view);
    player.sees("Press Space");
    assert_eq!(player.after(" ").requests(), [Request::Back]);
}

#[test]
fn an_enter_meant_for_the_reveal_starts_no_rematch() {
    let mut player = english().room(playing(1, Mode::Shared, piano()));
    player.see(finished(1, 3));
    player.press("⏎");
    assert_eq!(player.requests(), []);
    assert_eq!(player.after("⏎").requests(), [Request::Sit(true)]);
}

#[test]
fn a_half_typed_word_outlasts_the_clock_and_a_pause_but_not_a_rival_s_turn() {
    let view = playing(2, Mode::Race, piano());
    let mut paused = with(view.clone(), |round| round.prompts.clear());
    paused.room.paused = true;
    for (between, kept) in
        [(view.clone(), true), (paused, true), (turn_of(view.clone(), OWL, 1), false)]
    {
        let mut player = english().room(view.clone()).after("⏎pia");
        player.see(between);
        player.see(turn_of(view.clone(), FOX, 2));
        assert_eq!(player.screen().contains("Whole word: pia"), kept);
    }
}

#[test]
fn a_guess_that_the_network_lost_is_answered_even_if_a_new_turn_follows() {
    let mut player = english().room(playing(2, Mode::Shared, piano())).after("z");
    player.hear(hangmind_app::session::Event::Reconnecting { attempt: 1 });
    player.now += std::time::Duration::from_secs(1);
    player.press("x");
    player.sees("The connection is down, so that was not played");
    player.press("⎋⎋");
    player.hear(hangmind_app::session::Event::Entered(Default::default()));
    player.answer_move(Err(hangmind_protocol::Refusal::TurnMissed));
    player.see(turn_of(playing(2, Mode::Shared, piano()), FOX, 7));
    player.sees("so that move was not played");
    assert_eq!(player.guesses(), ["z"]);
}
