//! Versions 1 and 2 of the protocol in one room.

use futures_util::{SinkExt, StreamExt};
use hangmind_protocol::codec::Codec;
use hangmind_protocol::*;
use hangmind_server::Server;
use tokio::io::AsyncReadExt;
use tokio_util::codec::FramedRead;

use crate::client::*;
use crate::scene::*;

const WEEK: [&str; 5] = ["piano", "cello", "flute", "oboe", "tuba"];

fn more(rules: &[(&str, &str)]) -> MoreRules {
    let mut more = MoreRules::default();
    rules.iter().for_each(|(name, value)| more.set(name, value).unwrap());
    more
}

fn week() -> NewRoom {
    NewRoom { words: words(&WEEK), ..piano(1) }
}

async fn opened(server: &Server, new: NewRoom, more: MoreRules) -> (Client, RoomCode) {
    let fox = Client::latest(server, "Fox");
    fox.must(Request::CreateWith(fox.visitor(false), new.into(), more.to_extras(), None)).await;
    let room = fox.view().room.code;
    (fox, room)
}

/// The rules of each `Facts` that it was sent.
fn told(client: &Client) -> Vec<MoreRules> {
    let rules = |message| match message {
        ServerMessage::Facts(extras) => Some(Facts::of(&extras).unwrap().rules),
        _ => None,
    };
    client.heard().into_iter().filter_map(rules).collect()
}

/// Starts a match and ends each of its rounds. Gives the words, and the record.
async fn dealt(owner: &Client) -> (Vec<String>, String) {
    owner.must(Request::Start).await;
    while !owner.is_over() {
        owner.order(Order::EndRound).await;
    }
    let Ok(Reply::Record(record)) = owner.ask(Request::Record).await else { panic!("no record") };
    let words = record.lines().filter_map(|line| line.strip_prefix("deal word "));
    (words.map(String::from).collect(), record)
}

#[tokio::test(start_paused = true)]
async fn version_1_plays_by_a_rule_that_it_is_never_told() {
    let (server, all) = (server(), more(&[("rounds", "all")]));
    let (fox, room) = opened(&server, week(), all).await;
    let owl = joined(&server, room, "Owl").await;
    assert_eq!(owl.view().room.settings.rounds, Some(5));
    let (_, record) = dealt(&fox).await;
    assert!(record.starts_with("hangmind save 2\n") && record.contains("\nrule rounds all\n"));
    let plain = record.replace("save 2", "save 1").replace("rule rounds all\n", "");
    assert_eq!(owl.ask(Request::Record).await, Ok(Reply::Record(plain)));
    assert_eq!((told(&fox), told(&owl)), (vec![all], vec![]));

    let usual = MoreRules::default();
    fox.order(Order::SetRulesWith(week().settings, None, usual.to_extras())).await;
    assert_eq!((told(&fox), told(&owl)), (vec![all, usual], vec![]));
    assert!(dealt(&fox).await.1.starts_with("hangmind save 1\n"));
}

#[tokio::test(start_paused = true)]
async fn all_the_words_are_each_played_once_in_every_match() {
    for games in [Games::Hangman, Games::Mixed] {
        let (server, mut new) = (server(), week());
        (new.settings.games, new.settings.rounds) = (games, Some(2));
        let (fox, _) = opened(&server, new.clone(), MoreRules::default()).await;
        dealt(&fox).await;
        let all = more(&[("rounds", "all")]).to_extras();
        fox.order(Order::SetRulesWith(new.settings, None, all)).await;
        for _ in 0..2 {
            let mut words = dealt(&fox).await.0;
            words.sort();
            assert_eq!(words, ["cello", "flute", "oboe", "piano", "tuba"]);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn the_length_follows_the_seats_the_level_and_the_longest_match() {
    let (server, all) = (server(), more(&[("rounds", "all")]));
    let mut own = week();
    own.settings.mode = Some(Mode::Own);
    let (fox, room) = opened(&server, own.clone(), all).await;
    let _owl = joined(&server, room, "Owl").await;
    assert_eq!(fox.view().room.settings.rounds, Some(3));

    own.settings.hangman.level = hangman::Level::Hard;
    let long = words(&["piano", "trombone", "clarinet"]);
    for (list, rounds) in [(long, 1), (WordSource::BuiltIn("en".into()), 99)] {
        fox.order(Order::SetRulesWith(own.settings, Some(list.into()), all.to_extras())).await;
        assert_eq!(fox.view().room.settings.rounds, Some(rounds));
    }
    let codes = Order::SetRulesWith(Settings::new(Games::Mastermind), None, all.to_extras());
    assert_eq!(fox.refused(Request::Order(codes)).await, Refusal::NoDealtWords);
}

#[tokio::test(start_paused = true)]
async fn an_owner_of_version_1_keeps_the_length_until_they_change_the_rounds() {
    let (server, all) = (server(), more(&[("rounds", "all")]));
    let (fox, room) = opened(&server, week(), all).await;
    let owl = joined(&server, room, "Owl").await;
    fox.must(Request::Leave).await;
    let shown = owl.view().room.settings;
    owl.order(Order::SetRules(shown, Some(words(&WEEK[..4]).into()))).await;
    assert_eq!(owl.view().room.settings.rounds, Some(4));
    owl.order(Order::SetRules(Settings { rounds: Some(2), ..shown }, None)).await;
    assert_eq!(owl.view().room.settings.rounds, Some(2));
}

#[tokio::test(start_paused = true)]
async fn an_unknown_rule_is_skipped_unless_it_is_required() {
    let leagues = |required: bool| -> Extras {
        let json = format!(r#"[{{"name": "leagues", "value": "2", "required": {required}}}]"#);
        serde_json::from_str(&json).unwrap()
    };
    let server = server();
    let (fox, _) = opened(&server, week(), MoreRules::default()).await;
    let set =
        |required| Request::Order(Order::SetRulesWith(week().settings, None, leagues(required)));
    fox.must(set(false)).await;
    assert_eq!(fox.refused(set(true)).await, Refusal::ServerTooOld);
    assert_eq!(Facts::of(&leagues(false)), Ok(Facts::default()));
    assert_eq!(Facts::of(&leagues(true)), Err(Refusal::ClientTooOld));
}

#[tokio::test(start_paused = true)]
async fn a_client_cannot_use_a_version_that_it_did_not_agree_to() {
    let fox = Client::guest(&server(), "Fox");
    fox.send(Request::CreateWith(fox.visitor(false), week().into(), Extras::default(), None));
    assert_eq!(fox.until(crate::client::bye_in).await, Refusal::BadFrame);
}

#[tokio::test(start_paused = true)]
async fn a_listed_order_goes_on_through_rematches_and_an_old_owners_changes() {
    let (server, mut new) = (server(), week());
    new.settings.rounds = Some(2);
    let (fox, room) = opened(&server, new.clone(), more(&[("order", "listed")])).await;
    assert_eq!(dealt(&fox).await.0, ["piano", "cello"]);
    let owl = joined(&server, room, "Owl").await;
    fox.must(Request::Leave).await;
    owl.order(Order::SetRules(Settings { mode: Some(Mode::Race), ..new.settings }, None)).await;
    assert_eq!(dealt(&owl).await.0, ["flute", "oboe"]);
    assert_eq!(dealt(&owl).await.0, ["tuba", "piano"]);
}

#[tokio::test(start_paused = true)]
async fn a_list_starts_from_its_top_when_the_order_becomes_listed() {
    let (server, mut new) = (server(), week());
    new.settings.mode = Some(Mode::Own);
    let (fox, room) = opened(&server, new.clone(), MoreRules::default()).await;
    let _owl = joined(&server, room, "Owl").await;
    dealt(&fox).await;
    let listed = more(&[("order", "listed"), ("rounds", "all")]).to_extras();
    fox.order(Order::SetRulesWith(new.settings, None, listed)).await;
    assert_eq!(dealt(&fox).await.0, ["piano", "cello", "flute", "oboe", "tuba", "piano"]);
}

#[tokio::test(start_paused = true)]
async fn version_1_is_told_to_update_for_letters_that_it_cannot_show() {
    let server = server();
    let greek = NewRoom { words: words(&["ήλιος"]), ..week() };
    for (new, rules) in [(greek, more(&[])), (week(), more(&[("accents", "count")]))] {
        let (_fox, room) = opened(&server, new, rules).await;
        assert_eq!(Client::guest(&server, "Owl").join(room).await, Err(Refusal::ClientTooOld));
    }
}

#[tokio::test(start_paused = true)]
async fn version_1_plays_words_with_accents_and_no_setter_can_put_it_out() {
    let (server, mut new) = (server(), week());
    new.settings.secrets = Secrets::Players;
    let (fox, room) = opened(&server, new, more(&[])).await;
    let owl = joined(&server, room, "Owl").await;
    fox.must(Request::Start).await;
    assert_eq!(fox.refused(fox.playing(secret("чайка"))).await, Refusal::SecretTooNew);
    fox.must(fox.playing(secret("année"))).await;
    owl.guess("e").await;
    owl.guess("annee").await;
    assert!(
        owl.bye().is_none() && told(&owl).is_empty() && owl.seat("Owl").score.unwrap().solved == 1
    );
}

#[tokio::test(start_paused = true)]
async fn a_large_room_sends_version_2_the_same_views_in_a_tenth_of_the_bytes() {
    const SEATS: u8 = 40;
    let (server, mut new) = (server(), piano(2));
    (new.settings.games, new.size) = (Games::Mastermind, Some(SEATS));
    let players = Vec::from_iter((0..SEATS).map(|n| Client::latest(&server, &format!("Fox {n}"))));
    let room = players[0].create(new).await;
    for player in &players[1..] {
        assert_eq!(player.join(room).await, DONE);
    }
    let mut watchers = Vec::new();
    for hello in [Hello::OURS, Hello::ALL] {
        let stream = server.connect_guest(HOME.parse().unwrap());
        let mut link = greet_as(hello, stream).await;
        let visitor = visitor(&format!("Version {}", hello.highest), true);
        let request = Request::Join { visitor, room, password: None };
        link.send(&ClientMessage::Ask { id: 0, request }).await.unwrap();
        let mut stream = link.into_inner();
        watchers.push(tokio::spawn(async move {
            let mut bytes = Vec::new();
            stream.read_to_end(&mut bytes).await.map(|_| bytes)
        }));
        settle().await;
    }
    for guess in ["1122", "3344", "5566", "1235"] {
        for player in &players {
            player.guess(guess).await;
        }
    }
    players[0].order(Order::EndRound).await;
    server.stop().await;

    let mut heard = Vec::new();
    for watcher in watchers {
        let bytes = watcher.await.unwrap().unwrap();
        let messages = FramedRead::new(&bytes[..], Codec::client()).map(Result::unwrap);
        let messages: Vec<_> = messages.collect().await;
        heard.push((bytes.len(), Vec::from_iter(messages.iter().filter_map(view_in).cloned())));
    }
    let [(whole, first), (patched, second)] = &heard[..] else { panic!("not two") };
    // The views from before both had come differ.
    assert!(second.len() > 160 && first[2..] == second[1..]);
    assert!(patched * 10 < *whole, "{patched} bytes, in place of {whole}");
}
