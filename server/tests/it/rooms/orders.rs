//! What the owner may do, and nobody else.

use hangmind_protocol::*;

use super::scene::*;

pub(crate) fn every_order(name: &str, to: &str, on: bool) -> Vec<Order> {
    vec![
        Order::SetRules(race(2).settings, None),
        Order::AddBot(BotLevel::Easy),
        Order::Kick(name.into()),
        Order::Pause(on),
        Order::Skip(on.then(|| name.into())),
        Order::EndRound,
        Order::EndMatch,
        Order::Lock(on),
        Order::Chat(on),
        Order::HideRanks(on),
        Order::Extra { name: name.into(), attempts: if on { 3 } else { 0 } },
        Order::Reseat { seat: name.into(), to: to.into() },
        Order::PlayMissed,
    ]
}

#[test]
fn every_order_is_refused_to_all_but_the_owner() {
    let server = server();
    let (fox, owl, room) = playing(&server, piano(1));
    let spectator = watching(&server, room, "Elk");
    for order in every_order("Fox", "Elk", true) {
        for client in [&owl, &spectator] {
            assert_eq!(client.refused(Request::Order(order.clone())), Refusal::NotOwner);
        }
    }
    for (order, why) in [
        (Order::SetRules(race(1).settings, None), "match-running"),
        (Order::PlayMissed, "match-running"),
        (Order::Kick("fox".into()), "kick-yourself"),
        (Order::Kick("Bee".repeat(50_000)), "no-such-player"),
        (Order::Skip(Some("Owl".into())), "not-on-turn"),
        (Order::Extra { name: "Owl".into(), attempts: 11 }, "out-of-range"),
        (Order::Reseat { seat: "Owl".into(), to: "Fox".into() }, "not-away"),
    ] {
        assert_eq!(fox.refused(Request::Order(order)).code(), why);
    }
}

#[test]
fn rules_bots_and_extra_attempts_are_set_before_a_match() {
    let (fox, owl, _) = waiting(&server(), piano(1));
    fox.order(Order::SetRules(race(1).settings, Some(words(&["cello"]).into())));
    fox.order(Order::Extra { name: "owl".into(), attempts: 3 });
    fox.order(Order::AddBot(BotLevel::Easy));
    fox.order(Order::AddBot(BotLevel::Easy));
    assert_eq!(owl.seated(), ["Fox", "Owl", "Easy", "Easy 2"]);
    fox.order(Order::Kick("easy".into()));
    fox.must(Request::Start);
    assert_eq!(
        owl.round().boards.iter().map(|board| board.attempts).collect::<Vec<_>>(),
        [7, 10, 7]
    );
    owl.guess("cello");
    assert_eq!(owl.round().boards[1].status, BoardStatus::Solved(SeatId(1)));
}

#[test]
fn a_pause_stops_moves_clocks_and_away_marks() {
    let server = server();
    let (fox, owl, _) = playing(&server, piano(1));
    let guess = fox.guessing("a");
    server.wait(10);
    fox.order(Order::Pause(true));
    assert_eq!((fox.refused(guess), fox.prompt()), (Refusal::Paused, None));
    drop(owl);
    server.wait(600);
    assert_eq!(fox.seat("Owl").presence, Presence::Offline);
    fox.order(Order::Pause(false));
    assert_eq!(fox.prompt().unwrap().ms_left.unwrap().div_ceil(1000), 50);
    assert_eq!(fox.seat("Owl").presence, Presence::Away);
}

#[test]
fn the_owner_ends_a_turn_a_round_and_the_match_then_plays_the_missed_words() {
    let (fox, owl, _) = playing(&server(), piano(5));
    fox.order(Order::Skip(None));
    assert!(owl.prompt().is_some() && owl.was_told(News::Skipped(name("Fox"))));
    let late = owl.guessing("a");
    fox.order(Order::EndRound);
    assert_eq!((owl.round().number, owl.refused(late)), (2, Refusal::TurnOver));
    fox.order(Order::Pause(true));
    fox.order(Order::EndMatch);
    let Phase::Final(Results { missed_words, .. }) = owl.view().phase.clone() else {
        panic!("not over")
    };
    assert_eq!(missed_words.len(), 1);
    fox.order(Order::PlayMissed);
    assert_eq!((owl.view().room.matches, owl.round().of), (2, 1));
    fox.guess("piano");
    assert_eq!(fox.refused(Request::Order(Order::PlayMissed)), Refusal::NoMissedWords);
    fox.must(Request::Start);
    assert_eq!((owl.round().of, owl.seated().len()), (5, 2));
}

#[test]
fn a_kick_is_for_good_and_a_lock_stops_only_newcomers() {
    let server = server();
    let (fox, owl, room) = playing(&server, piano(1));
    fox.order(Order::Kick("OWL".into()));
    assert_eq!((owl.bye(), fox.seat("Owl").presence), (Some(Refusal::Kicked), Presence::Gone));
    let owl = Client::guest(&server, "Owl");
    assert_eq!(owl.resume(), Err(Refusal::NoSeatKept));
    fox.order(Order::Lock(true));
    fox.order(Order::Chat(false));
    assert_eq!(owl.refused(owl.joining(room, true, None)), Refusal::KeptOut);
    assert_eq!(Client::guest(&server, "Elk").join(room), Err(Refusal::RoomLocked));
    joined(&server, room, "Fox").order(Order::Lock(false));
    joined(&server, room, "Elk");
}

#[test]
fn a_full_room_lets_in_someone_who_could_be_given_an_away_seat() {
    let server = server();
    let (fox, owl, room) = waiting(&server, NewRoom { size: Some(2), ..piano(1) });
    fox.guess("a");
    owl.guess("i");
    owl.must(Request::Leave);
    let elk = joined(&server, room, "Elk");
    assert_eq!(Client::guest(&server, "Bee").join(room), Err(Refusal::RoomFull { seats: 2 }));
    fox.order(Order::Reseat { seat: "Owl".into(), to: "Elk".into() });
    assert_eq!((elk.view().you.seats, elk.seat("Elk").score.unwrap().points), (vec![SeatId(1)], 1));
    assert_eq!(owl.resume(), Err(Refusal::NoSeatKept));
    server.wait(300);
    let _bee = joined(&server, room, "Bee");
    let own_seat = Order::Reseat { seat: "Fox".into(), to: "Bee".into() };
    assert_eq!(fox.refused(Request::Order(own_seat)), Refusal::KickYourself);
}

#[test]
fn hidden_ranks_leave_each_player_only_their_own_points() {
    let server = server();
    let (fox, owl, room) = waiting(&server, piano(1));
    let projector = watching(&server, room, "");
    fox.order(Order::HideRanks(true));
    fox.must(Request::Start);
    fox.guess("piano");
    assert_eq!([&fox, &owl, &projector].map(|client| client.view().table().len()), [2, 1, 0]);
    assert_eq!((owl.seat("Owl").score.unwrap().rank, owl.seat("Fox").wins), (None, 0));
    for view in owl.views() {
        assert!(view.round().is_none_or(|round| round.gains.is_empty()));
        assert!(!view.news.iter().any(|news| matches!(news, News::Played { points: 1.., .. })));
    }
    assert!(matches!(owl.view().phase, Phase::Final(results) if results.by_round.len() == 1));
    assert_eq!(owl.refused(Request::Record), Refusal::RanksHidden);
    assert!(fox.ask(Request::Record).is_ok());
}

#[test]
fn an_answer_follows_every_view_that_its_request_caused() {
    let server = server();
    let (fox, _owl, _) = playing(&server, piano(2));
    fox.order(Order::EndRound);
    assert_eq!(fox.round().number, 2);
    assert!(matches!(fox.heard().last(), Some(ServerMessage::Answer { .. })));
}
