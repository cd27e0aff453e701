//! Databases that releases have written. They are never made again: later code must open them.

use std::path::Path;

use hangmind_protocol::*;
use hangmind_server::store::Database;

use crate::client::*;
use crate::scene::*;
use crate::store::{copy_of, serve, sql};

#[tokio::test(start_paused = true)]
async fn version_1_opens_whole() {
    let copy = copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    let folder = copy.path();
    // Or its matches would have expired.
    sql(folder).execute("UPDATE rooms SET touched = unixepoch()", []).unwrap();

    let (database, mut lines) = (Database::open(folder).unwrap(), Vec::new());
    database.each_match(|game| lines.push(game.performances().len())).unwrap();
    let past = database.past_matches(10).unwrap();
    let past: Vec<_> =
        past.iter().map(|past| (past.games, past.rounds, past.table.len())).collect();
    assert_eq!((past, lines), (vec![(Games::Hangman, 1, 3), (Games::Mixed, 2, 2)], vec![4, 3]));
    let careers = database.careers().unwrap();
    let fox = careers.iter().find(|career| career.name.is("Fox")).unwrap();
    assert_eq!((careers.len(), fox.matches, fox.wins), (3, 1, 1));

    let (server, warnings) = serve(folder);
    assert_eq!(server.welcome().server.to_string(), "552cba83fe2a8c8b");
    let [teacher, fox, owl, elk] =
        ["Ms Bee", "Fox", "Owl", "Elk"].map(|name| Client::guest(&server, name));
    for client in [&teacher, &fox, &owl] {
        assert_eq!(client.resume().await, DONE);
    }
    let room = teacher.view().room;
    assert_eq!((&*room.code.to_string(), room.size, room.matches), ("ZSPC", Some(8), 2));
    assert!(
        room.paused && room.locked && room.ranks_hidden && !room.chat && teacher.view().you.owner
    );
    assert_eq!((teacher.seat("Fox").wins, teacher.seat("Owl").extra), (1, 2));
    assert_eq!(teacher.seat("Easy").kind, SeatKind::Bot(BotLevel::Easy));
    teacher.order(Order::Lock(false)).await;
    elk.must(elk.joining(room.code, true, Some("sesame"))).await;
    teacher.order(Order::Pause(false)).await;
    assert_eq!(owl.round().boards[0].used, 1);
    owl.guess("piano").await;

    // The room of `serve GAME`, and a loaded save whose player had yet to come.
    let ant = Client::guest(&server, "Ant");
    assert_eq!((ant.resume().await, ant.view().room.owner), (DONE, None));
    assert_eq!(ant.view().room.words, WordsView::BuiltIn("fr/animals".into()));
    assert!(joined(&server, "HFRK".parse().unwrap(), "zoé").await.prompt().is_some());

    let [kept] = &database.unfinished().unwrap()[..] else { panic!("not one keyboard match") };
    assert_eq!((kept.host_names(), &kept.words), (Some(&[name("Zoé")][..]), &Some(own_words())));
    let zoe = joined(&server, server.reopen(kept.game.clone(), None, None).unwrap(), "Zoé").await;
    zoe.guess("eleve").await;
    assert_eq!(zoe.seat("Zoé").score.unwrap().points, 5 + 6);
    assert_eq!(warnings.try_iter().count(), 0);
}

fn own_words() -> WordSource {
    let word = OwnWord { spelling: "élève".into(), clue: Some("Va à l'école".into()) };
    WordSource::Own { name: "mots.csv".into(), language: "fr".into(), words: vec![word] }
}
