//! One browser is one player, whatever happens to its pages, and each tap counts once.

use hangmind_protocol::{Games, Mode};
use serde_json::json;

use crate::net::{Lan, room_of, wait};

#[tokio::test(start_paused = true)]
async fn a_sleeping_phone_keeps_its_turn_and_later_still_its_seat() {
    let lan = Lan::new(room_of("piano", |_| {}));
    let fox = lan.join(1, "Fox").await;
    let owl = lan.join(2, "Owl").await;
    drop(fox);
    wait(9 * 60).await;
    assert!(owl.shows("Fox's turn") && !owl.shows("offline"));
    wait(2 * 60).await;
    assert!(owl.shows("Fox is away"));
    owl.play("p").await;
    wait(3600).await;
    let fox = lan.open(1, "").await;
    owl.play("i").await;
    assert!(fox.shows("\"P I _ _ _\"") && fox.turn().is_some());
}

#[tokio::test(start_paused = true)]
async fn someone_whom_the_clock_made_away_is_back_when_they_unlock_their_phone() {
    let lan = Lan::new(room_of("piano", |it| it.turn_seconds = 10));
    let fox = lan.join(1, "Fox").await;
    let owl = lan.join(2, "Owl").await;
    drop(fox);
    wait(10).await;
    owl.play("p").await;
    wait(10).await;
    assert!(owl.shows("Fox is away"));
    let _fox = lan.open(1, "").await;
    assert!(owl.shows("Fox is back"));
}

#[tokio::test(start_paused = true)]
async fn a_second_tab_shows_the_same_player_even_if_it_joins_again() {
    let lan = Lan::new(room_of("piano", |_| {}));
    let first = lan.join(1, "Fox").await;
    let second = lan.join(1, "Owl").await;
    assert_eq!(first.html(), second.html());
    assert!(second.shows("Waiting for 1 more player") && !second.shows("Owl"));
}

#[tokio::test(start_paused = true)]
async fn whatever_is_sent_twice_counts_once() {
    let lan = Lan::new(room_of("piano", |it| {
        (it.games, it.mode) = (Games::Mastermind, Some(Mode::Race))
    }));
    let fox = lan.join(1, "Fox").await;
    let _owl = lan.join(2, "Owl").await;
    let guess = json!({ "Play": { "turn": fox.turn(), "text": "1111" } });
    let say = json!({ "Say": { "text": "hello" } });
    for (id, intent) in [(1, &guess), (1, &guess), (2, &guess), (3, &say), (3, &say)] {
        fox.post(id, intent).await;
        assert!(!fox.shows("remark bad"));
    }
    let html = fox.html();
    assert_eq!((html.matches("data-row").count(), html.matches("\"said\"").count()), (1, 1));
}

#[tokio::test(start_paused = true)]
async fn a_letter_may_run_ahead_of_the_page_but_never_into_another_round() {
    let lan = Lan::new(room_of("piano", |it| {
        it.mode = Some(Mode::Race);
        it.rounds = Some(2);
        it.pauses = false;
    }));
    let fox = lan.join(1, "Fox").await;
    let owl = lan.join(2, "Owl").await;
    let turn = fox.turn();
    owl.play("piano").await;
    for letter in "pianoz".chars() {
        fox.intend(json!({ "Play": { "turn": turn, "text": letter } })).await;
    }
    assert!(fox.shows("Hangman 2/2") && fox.shows("Misses left: 7"));
    assert!(fox.shows("That turn is already over"));
}

#[tokio::test(start_paused = true)]
async fn a_browser_that_stops_reading_holds_up_nobody_and_is_cut_off() {
    use tokio::io::AsyncReadExt;

    let lan = Lan::new(room_of("piano", |_| {}));
    let fox = lan.join(1, "Fox").await;
    let owl = lan.join(2, "Owl").await;
    let line = format!("GET {}/events", lan.room);
    let mut stalled = lan.send(&line, &["Cookie: hangmind-device=2"], "").await;
    for n in 0..100 {
        fox.intend(json!({ "Say": { "text": format!("{n} {}", "la".repeat(90)) } })).await;
        wait(2).await;
    }
    fox.play("p").await;
    assert!(owl.shows("\"P _ _ _ _\"") && owl.shows("Fox: 99 "));
    assert!(stalled.read_to_end(&mut Vec::new()).await.unwrap() <= 1024);
}
