//! A lost link costs nobody their place, and keeps nobody waiting for long.

use hangmind_protocol::*;
use hangmind_server::Server;
use tempfile::tempdir;

use crate::client::*;
use crate::scene::*;
use crate::store::serve;

async fn returned(server: &Server, names: &str) -> Client {
    let client = Client::guest(server, names);
    assert_eq!(client.resume().await, DONE, "{names}");
    client
}

/// Fox goes, on purpose or not.
async fn go(fox: Client, quits: bool) {
    if quits {
        fox.must(Request::Leave).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_plays_or_can_start_within_30_seconds_of_the_last_player_going() {
    for (rounds, quits) in [(2, true), (2, false), (1, true), (1, false)] {
        let server = server();
        let room = server.keep_open(piano_with(rounds, |rules| rules.pauses = true)).unwrap();
        let fox = joined(&server, room, "Fox").await;
        fox.must(Request::Start).await;
        let owl = joined(&server, room, "Owl").await;
        go(fox, quits).await;
        wait(29).await;
        assert!(owl.was_told(News::CutShort));
        if rounds == 1 {
            owl.must(Request::Start).await;
        }
        owl.guess("a").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_setter_plays_on_within_30_seconds_of_the_only_guesser_going() {
    for quits in [true, false] {
        let server = server();
        let new = piano_with(2, |rules| (rules.secrets, rules.pauses) = (Secrets::Players, true));
        let room = server.keep_open(new).unwrap();
        let (owl, fox) = (joined(&server, room, "Owl").await, joined(&server, room, "Fox").await);
        owl.must(Request::Start).await;
        owl.must(owl.playing(secret("quilt"))).await;
        go(fox, quits).await;
        wait(29).await;
        owl.guess("a").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_locked_waiting_room_keeps_every_place_for_ten_minutes() {
    let server = server();
    let (fox, owl, room) = waiting(&server, NewRoom { size: Some(3), ..piano(1) }).await;
    let projector = watching(&server, room, "").await;
    fox.order(Order::Lock(true)).await;
    drop((fox, owl, projector));
    wait(600).await;
    let (owl, _projector) = (returned(&server, "Owl").await, returned(&server, "").await);
    assert!(
        returned(&server, "Fox").await.view().you.owner
            && !owl.was_told(News::NewOwner(name("Owl")))
    );
    assert_eq!(owl.seated(), ["Fox", "Owl"]);
    assert_eq!(Client::guest(&server, "Elk").join(room).await, Err(Refusal::RoomLocked));
    wait(631).await;
    assert!(owl.was_told(News::Left(name("Fox"))) && owl.view().you.owner);
    assert!(joined(&server, room, "Fox").await.view().you.owner, "the lock is not for its opener");
}

#[tokio::test(start_paused = true)]
async fn someone_absent_at_the_start_is_not_waited_for_and_has_a_seat_on_returning() {
    let server = server();
    let (fox, owl, room) = waiting(&server, NewRoom { size: Some(3), ..piano(2) }).await;
    drop(owl);
    wait(21).await;
    let _elk = joined(&server, room, "Elk").await;
    assert_eq!(fox.seated(), ["Fox", "Elk"]);
    assert_eq!(Client::guest(&server, "Bee").join(room).await, Err(Refusal::RoomFull { seats: 3 }));
    let owl = returned(&server, "Owl").await;
    fox.guess("piano").await;
    assert_eq!(owl.view().you.role, Role::Seated);
}

#[tokio::test(start_paused = true)]
async fn being_cut_off_at_the_podium_is_not_a_no() {
    let server = server();
    let (fox, owl, _) = finished(&server).await;
    drop(owl);
    fox.must(Request::Sit(true)).await;
    wait(21).await;
    assert!(fox.prompt().is_some());
    assert_eq!(returned(&server, "Owl").await.view().you.role, Role::Latecomer);
}

#[tokio::test(start_paused = true)]
async fn a_stand_in_can_neither_remove_the_opener_nor_give_their_seat_away() {
    let server = server();
    let (fox, owl, room) = playing(&server, piano(1)).await;
    let _elk = joined(&server, room, "Elk").await;
    drop(fox);
    wait(21).await;
    for order in [Order::Kick("fox".into()), Order::Reseat { seat: "Fox".into(), to: "Elk".into() }]
    {
        let why = owl.refused(Request::Order(order)).await;
        assert_eq!(why, Refusal::KickHost { name: "Fox".into() });
    }
    assert!(returned(&server, "Fox").await.view().you.owner && !owl.view().you.owner);
}

#[tokio::test(start_paused = true)]
async fn a_move_sent_again_learns_whether_it_was_played() {
    for (got_through, why) in [(true, Refusal::TurnOver), (false, Refusal::TurnMissed)] {
        let server = server();
        let (fox, _owl, _) = playing(&server, piano(1)).await;
        let guess = fox.guessing("a");
        if got_through {
            fox.must(guess.clone()).await;
        }
        drop(fox);
        wait(40).await;
        assert_eq!(returned(&server, "Fox").await.refused(guess).await, why);
    }
}

#[tokio::test(start_paused = true)]
async fn a_hosted_match_comes_back_to_its_host_and_waits_for_its_guests_or_its_owner() {
    for guest_returns in [true, false] {
        let folder = tempdir().unwrap();
        let (server, _) = serve(folder.path());
        let host = Client::over(server.connect(), "Fox");
        let room = host.create(NewRoom { size: Some(2), ..piano(1) }).await;
        let _owl = joined(&server, room, "Owl").await;
        server.stop().await;
        // A second stop must not turn the wait into a pause that only the owner ends.
        let (server, _) = serve(folder.path());
        wait(1).await;
        server.stop().await;

        let (server, _) = serve(folder.path());
        let mut host = Client::over(server.connect(), "Fox");
        host.token = Token([9; 32]);
        assert_eq!(host.join(room).await, DONE);
        wait(300).await;
        assert!(host.view().room.paused && host.view().you.owner);
        assert_eq!(host.seat("Owl").presence, Presence::Offline);
        if guest_returns {
            returned(&server, "Owl").await;
        } else {
            host.order(Order::Pause(false)).await;
        }
        assert!(host.prompt().unwrap().ms_left > Some(59_000));
    }
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_to_a_full_room_that_empties_can_take_a_seat_or_in_the_end_start() {
    for reseats in [true, false] {
        let server = server();
        let (fox, owl, room) = waiting(&server, NewRoom { size: Some(2), ..piano(2) }).await;
        drop(owl);
        wait(21).await;
        let elk = joined(&server, room, "Elk").await;
        drop(fox);
        wait(600).await;
        assert!(elk.view().you.owner && elk.round().number == 1);
        if reseats {
            elk.order(Order::Reseat { seat: "Owl".into(), to: "Elk".into() }).await;
        } else {
            wait(31).await;
            elk.must(Request::Start).await;
        }
        elk.guess("a").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_stand_in_who_left_and_came_back_to_an_empty_room_keeps_it() {
    let server = server();
    let (fox, owl, room) = playing(&server, piano(2)).await;
    let elk = joined(&server, room, "Elk").await;
    fox.guess("piano").await;
    drop((fox, owl));
    wait(21).await;
    elk.must(Request::Leave).await;
    assert!(elk.join(room).await == DONE && elk.view().you.owner);
    assert!(!returned(&server, "Owl").await.view().you.owner);
}
