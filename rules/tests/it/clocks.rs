//! Turn clocks, bots' pauses and the reveal.

use std::time::Duration;

use hangmind_protocol::{Games, Mode, Settings};
use hangmind_rules::{Clocks, Due, Entry};

use crate::table::{Table, chosen, classic, rules};

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn clocks_of(table: &Table) -> Clocks {
    let mut clocks = Clocks::default();
    clocks.follow(&table.game, at(0));
    clocks
}

#[test]
fn a_turn_passes_after_a_minute_and_its_clock_rings_once() {
    let table = Table::playing(classic(Games::Hangman), "Fox Owl", &["piano"]);
    let mut clocks = clocks_of(&table);
    let fox = Due::Pass(table.id("Fox"));
    assert_eq!((clocks.next_deadline(), clocks.left(fox, at(45))), (Some(at(60)), Some(at(15))));
    assert_eq!([59, 60, 61].map(|now| clocks.ring(at(now))), [None, Some(fox), None]);
    clocks.follow(&table.game, at(62));
    assert_eq!(clocks.next_deadline(), None);
}

#[test]
fn a_guess_starts_a_new_clock_and_a_hint_does_not() {
    let mut table = Table::playing(classic(Games::Hangman), "Fox", &["piano"]);
    let mut clocks = clocks_of(&table);
    table.does("Fox", |fox| Entry::Hint(fox, "A".into()));
    clocks.follow(&table.game, at(10));
    assert_eq!(clocks.next_deadline(), Some(at(60)));
    table.play("Fox A");
    clocks.follow(&table.game, at(20));
    assert_eq!(clocks.next_deadline(), Some(at(80)));
}

#[test]
fn a_setter_has_a_clock_and_so_has_each_seat_in_a_race() {
    let mut table = Table::playing(chosen(Games::Hangman, Mode::Race), "Elk Fox Owl", &[]);
    let mut clocks = clocks_of(&table);
    let seats = ["Elk", "Fox", "Owl"].map(|name| Due::Pass(table.id(name)));
    assert_eq!(seats.map(|due| clocks.left(due, at(5))), [Some(at(55)), None, None]);
    table.choose("Elk", "piano");
    clocks.follow(&table.game, at(10));
    table.play("Fox A");
    clocks.follow(&table.game, at(40));
    assert_eq!(seats.map(|due| clocks.left(due, at(50))), [None, Some(at(50)), Some(at(20))]);
}

#[test]
fn no_clock_runs_with_zero_seconds_or_while_the_match_waits() {
    let untimed = Settings { turn_seconds: 0, ..classic(Games::Hangman) };
    assert_eq!(clocks_of(&Table::playing(untimed, "Fox", &["piano"])).next_deadline(), None);

    let mut table = Table::playing(rules(Games::Hangman, Mode::Race), "Fox Bot", &["piano"]);
    let mut clocks = clocks_of(&table);
    table.does("Fox", Entry::Away);
    clocks.follow(&table.game, at(1));
    assert_eq!(clocks.next_deadline(), None);
}

#[test]
fn bots_and_reveals_take_their_time_unless_pauses_are_off() {
    for (pauses, bot_ms, reveal) in [(true, 900, 6), (false, 0, 0)] {
        let settings = Settings { pauses, ..classic(Games::Hangman) };
        let mut table = Table::playing(settings, "Bot", &["piano"]);
        let mut clocks = clocks_of(&table);
        assert_eq!(clocks.next_deadline(), Some(Duration::from_millis(bot_ms)));
        assert_eq!(clocks.ring(at(1)), table.game.turns().next().map(Due::Bot));
        table.play("Bot piano");
        clocks.follow(&table.game, at(10));
        assert_eq!(clocks.next_deadline(), Some(at(10 + reveal)));
        assert_eq!(clocks.ring(at(10 + reveal)), Some(Due::GoOn(1)));
    }
}
