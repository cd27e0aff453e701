//! Rooms that are lessons, and teams from one match to the next.

use hangmind_protocol::*;

use super::scene::*;

pub(crate) fn open(
    server: &Server,
    rounds: u8,
    teams: u8,
    class: Option<&str>,
    list: &[&str],
) -> (Client, RoomCode) {
    let teacher = Client::host(server, "Teacher");
    let new = race_for(rounds, teams, class, list);
    teacher.must(Request::Create(teacher.visitor(true), new.into()));
    let room = teacher.view().room.code;
    (teacher, room)
}

pub(crate) fn pupils<const N: usize>(
    server: &Server,
    room: RoomCode,
    names: [&str; N],
) -> [Client; N] {
    let all = names.map(|name| Client::guest(server, name));
    for pupil in &all {
        assert_eq!(pupil.join(room), DONE);
    }
    all
}

/// Each seat's team, by its first letter.
fn teams(client: &Client) -> String {
    let mut seats = client.view().seats;
    seats.sort_by_key(|seat| seat.id);
    seats.iter().map(|seat| &seat.team.unwrap().keyword()[..1]).collect()
}

#[test]
fn a_lesson_offers_its_free_names_keeps_their_spelling_and_refuses_unfit_ones() {
    let server = server();
    let (teacher, room) = open(&server, 1, 0, Some("5B"), &["Zoé", "Léo", "Fanny"]);
    let _in = pupils(&server, room, ["zoe", "Cassandra"]);
    assert_eq!(teacher.seated(), ["Zoé", "Cassandra"]);
    assert!(!teacher.view().room.chat);
    let late = Client::guest(&server, "Somebody");
    let knock = Request::Knock { visitor: late.visitor(false), room, password: None };
    assert_eq!(late.ask(knock), Ok(Reply::Pupils(vec![name("Fanny"), name("Léo")])));
    for (typed, code) in
        [("ZOE", "name-taken"), ("Sh1t Head", "unfit-name"), ("connard", "unfit-name")]
    {
        assert_eq!(Client::guest(&server, typed).join(room).unwrap_err().code(), code, "{typed}");
    }
}

#[test]
fn the_door_and_the_seats_show_short_names_and_only_the_teacher_sees_who_is_missing() {
    let server = server();
    let list = ["Emma Martin", "Emma Stone", "Léo Petit", "Zoé Roy"];
    let (teacher, room) = open(&server, 1, 0, Some("5B"), &list);
    let [emma, _leo] = pupils(&server, room, ["emma stone", "Léo"]);
    assert_eq!(emma.seated(), ["Emma S.", "Léo"]);
    assert_eq!(teacher.view().you.conduct.absent, ["Emma M.", "Zoé"].map(name));
    assert_eq!(emma.view().you.conduct.absent, []);
    for (typed, code) in [("Emma", "which-pupil"), ("Léo Petit", "name-taken")] {
        assert_eq!(Client::guest(&server, typed).join(room).unwrap_err().code(), code, "{typed}");
    }
    for (typed, offered) in [("Somebody", ["Emma M.", "Zoé"]), ("Zoé Roy", ["Emma M.", "Zoé Roy"])]
    {
        let late = Client::guest(&server, typed);
        let knock = Request::Knock { visitor: late.visitor(false), room, password: None };
        assert_eq!(late.ask(knock), Ok(Reply::Pupils(offered.map(name).into())));
    }
}

#[test]
fn arranged_teams_last_through_a_crash_and_a_rematch_and_a_latecomer_joins_the_smallest() {
    let server = server();
    let (teacher, room) = open(&server, 1, 2, None, &[]);
    let _first = pupils(&server, room, ["Fox", "Owl", "Elk", "Bee"]);
    assert_eq!(teams(&teacher), "rbrb");
    teacher.order(Order::Team("owl".into(), Team::Red));
    let third = Request::Order(Order::Team("Owl".into(), Team::Green));
    assert_eq!(teacher.refused(third).code(), "no-such-team");
    teacher.must(Request::Start);

    let server = server.restarted();
    let teacher = Client::host(&server, "Teacher");
    teacher.must(teacher.joining(room, true, None));
    let all = pupils(&server, room, ["Fox", "Owl", "Elk", "Bee", "Ant"]);
    assert_eq!(teams(&teacher), "rrrb");
    teacher.order(Order::EndMatch);
    for pupil in &all {
        pupil.must(Request::Sit(true));
    }
    assert_eq!(teams(&teacher), "rrrbb");
}

#[test]
fn the_missed_words_are_played_in_the_teams_that_the_room_has_by_then() {
    let server = server();
    let (teacher, room) = open(&server, 1, 0, None, &[]);
    let _pupils = pupils(&server, room, ["Fox", "Owl"]);
    teacher.must(Request::Start);
    teacher.order(Order::EndRound);
    teacher.order(Order::SetRules(Settings { teams: 2, ..race(1).settings }, None));
    teacher.order(Order::PlayMissed);
    assert_eq!((teacher.view().room.settings.teams, &*teams(&teacher)), (2, "rb"));
}
