//! The store, with real SQLite.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use hangmind_protocol::*;
use hangmind_server::{Config, Server};
use hangmind_store::{DataFolder, Database, Doors, EXPIRY, Notice, Store, StoreError};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::client::*;
use crate::scene::*;

pub(crate) const FILE: &str = "hangmind.db";

pub(crate) fn for_server(
    folder: &Path,
    notify: impl Fn(Notice) + Send + 'static,
) -> Result<Store, StoreError> {
    Store::open(&DataFolder::new(folder), Some(Doors::new()), notify)
}

/// A server on `folder`, and what its store has to tell.
pub(crate) fn serve(folder: &Path) -> (Server, Receiver<Notice>) {
    let (notify, notices) = channel();
    let store = for_server(folder, move |notice| drop(notify.send(notice))).unwrap();
    (Server::start(Config { seed: None, ..config() }, Some(store)), notices)
}

pub(crate) fn sql(folder: &Path) -> Connection {
    Connection::open(folder.join(FILE)).unwrap()
}

pub(crate) fn count(folder: &Path, rows: &str) -> u32 {
    sql(folder).query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

pub(crate) fn files(folder: &Path) -> [Option<Vec<u8>>; 2] {
    [FILE, "hangmind.db-wal"].map(|file| fs::read(folder.join(file)).ok())
}

/// What `kill -9` would leave of `folder` at this moment.
pub(crate) fn copy_of(folder: &Path) -> TempDir {
    let copy = tempdir().unwrap();
    let database = [FILE, "hangmind.db-wal"].map(|file| folder.join(file));
    for file in database.into_iter().filter(|file| file.exists()).chain(move_files(folder)) {
        fs::copy(&file, copy.path().join(file.file_name().unwrap())).unwrap();
    }
    copy
}

pub(crate) fn move_files(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    files.filter(|file| file.to_string_lossy().contains("hangmind.db-moves.")).collect()
}

#[tokio::test(start_paused = true)]
async fn a_killed_server_comes_back_as_it_was_with_full_clocks() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let mut fox = Client::guest(&server, "Fox");
    let owl = Client::guest(&server, "Owl");
    let token = Token([b'q'; 32]);
    fox.token = token;
    let room = fox.create(NewRoom { password: Some(Hidden::new("sesame")), ..piano(2) }).await;
    owl.must(owl.joining(room, false, Some("sesame"))).await;
    fox.must(Request::Start).await;
    fox.guess("a").await;
    wait(40).await;
    fox.order(Order::Pause(true)).await;
    let before = fox.view();
    let left = copy_of(folder.path());
    let stored =
        String::from_utf8_lossy(&files(left.path()).map(Option::unwrap).concat()).into_owned();
    assert!(stored.contains("Fox"));
    assert!(!["qqqq", "113,113", "71717171", "sesame"].iter().any(|plain| stored.contains(plain)));

    let (again, notices) = serve(left.path());
    assert_eq!(again.welcome().server, server.welcome().server);
    wait(3600).await;
    let fox = Client::guest(&again, "Fox");
    let owl = Client::guest(&again, "Owl");
    fox.must(Request::Resume(token.into())).await;
    assert_eq!(owl.resume().await, DONE);
    assert_eq!(View { news: before.news.clone(), ..fox.view() }, before);
    let elk = Client::guest(&again, "Elk");
    assert_eq!(elk.refused(elk.joining(room, true, Some("barley"))).await, Refusal::WrongPassword);
    elk.must(elk.joining(room, true, Some("sesame"))).await;
    fox.order(Order::Pause(false)).await;
    assert_eq!(owl.prompt().unwrap().ms_left, Some(60_000));
    play_out(&[&fox, &owl]).await;
    again.stop().await;
    assert_eq!((count(left.path(), "rooms"), count(left.path(), "matches")), (0, 1));
    assert_eq!(notices.try_iter().count(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_second_server_is_told_so_while_a_keyboard_plays_beside_the_first() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (_fox, _owl, room) = playing(&server, piano(1)).await;
    assert!(matches!(for_server(folder.path(), drop), Err(StoreError::InUse)));
    let keyboard = || {
        Server::start(
            config(),
            Some(Store::open(&DataFolder::new(folder.path()), None, drop).unwrap()),
        )
    };
    let unfinished = || {
        Database::open(&DataFolder::new(folder.path()))
            .unwrap()
            .unfinished::<hangmind_server::Kept>()
            .unwrap()
    };
    let solo = keyboard();
    let elk = Client::over(solo.connect(), "Elk");
    elk.create(NewRoom { size: Some(1), ..piano(1) }).await;
    elk.guess("e").await;
    assert_eq!(unfinished().len(), 0);
    solo.stop().await;

    let kept = unfinished().pop().unwrap();
    let solo = keyboard();
    assert_eq!((kept.hosted(), kept.host_names()), (None, Some(&[name("Elk")][..])));
    let continued =
        solo.reopen(kept.game.clone(), kept.words.as_ref(), None, Some(kept.key())).unwrap();
    let elk = joined(&solo, continued, "Elk").await;
    elk.guess("piano").await;
    assert_eq!(elk.seat("Elk").score.unwrap().points, 5 + 6);
    solo.stop().await;
    server.stop().await;
    assert_eq!(unfinished().iter().map(|kept| kept.hosted()).collect::<Vec<_>>(), [Some(room)]);
}

#[tokio::test(start_paused = true)]
async fn an_abandoned_match_expires_however_often_the_server_restarts() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let _players = playing(&server, piano(1)).await;
    server.stop().await;
    for kept in [1, 1, 0] {
        let age = EXPIRY.as_secs() * 2 / 5;
        let older = format!(
            "UPDATE rooms SET touched = touched - {age}; UPDATE journal SET at = at - {age}"
        );
        sql(folder.path()).execute_batch(&older).unwrap();
        let (server, _) = serve(folder.path());
        wait(60).await;
        server.stop().await;
        assert_eq!(count(folder.path(), "rooms"), kept);
    }
    assert_eq!(count(folder.path(), "journal"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_finished_match_needs_no_log_and_a_lost_log_is_noticed_once() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let _players = finished(&server).await;
    for loses_log in [false, true] {
        let left = copy_of(folder.path());
        fs::create_dir(left.path().join("locks")).unwrap();
        for lock in fs::read_dir(folder.path().join("locks")).unwrap() {
            fs::write(left.path().join("locks").join(lock.unwrap().file_name()), "").unwrap();
        }
        if loses_log {
            fs::remove_file(left.path().join("hangmind.db-wal")).unwrap();
        }
        for warns in [loses_log, false] {
            let database = Database::open(&DataFolder::new(left.path())).unwrap();
            assert_eq!(matches!(database.take_notices()[..], [Notice::LogLost]), warns);
            assert_eq!(database.past_matches(9).unwrap().len(), 1);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_match_that_cannot_be_read_is_reported_and_left_while_the_others_come_back() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (_fox, _owl, room) = playing(&server, piano(1)).await;
    Client::guest(&server, "Elk").create(NewRoom { size: Some(1), ..piano(1) }).await;
    server.stop().await;
    sql(folder.path())
        .execute("UPDATE rooms SET record = 'x' WHERE code = ?", [room.to_string()])
        .unwrap();
    let (server, notices) = serve(folder.path());
    assert!(matches!(notices.try_recv(), Ok(Notice::Unreadable(_))));
    assert_eq!(
        (Client::guest(&server, "Elk").resume().await, count(folder.path(), "rooms")),
        (DONE, 2)
    );
}

#[test]
fn a_damaged_foreign_or_newer_database_is_refused_untouched() {
    let altered = |ours: bool, statements: &str| {
        let folder = tempdir().unwrap();
        ours.then(|| Database::open(&DataFolder::new(folder.path())).unwrap());
        let still_open = sql(folder.path());
        still_open.execute_batch(statements).unwrap();
        copy_of(folder.path())
    };
    let overwritten = |from: usize| {
        let folder = tempdir().unwrap();
        Database::open(&DataFolder::new(folder.path())).unwrap();
        let mut bytes = fs::read(folder.path().join(FILE)).unwrap();
        bytes[from..].fill(0x55);
        fs::write(folder.path().join(FILE), bytes).unwrap();
        folder
    };
    for (folder, why) in [
        (overwritten(0), StoreError::Damaged),
        (overwritten(8192), StoreError::Damaged),
        (altered(false, "CREATE TABLE recipes (name)"), StoreError::Damaged),
        (altered(true, "PRAGMA user_version = 1000"), StoreError::Newer),
    ] {
        let contents = || files(folder.path()).map(Option::unwrap_or_default);
        let before = contents();
        for error in [
            for_server(folder.path(), drop).err(),
            Store::open(&DataFolder::new(folder.path()), None, drop).err(),
        ] {
            assert_eq!(error.unwrap().to_string(), why.to_string());
        }
        assert!(contents() == before, "{why}");
    }
}

#[test]
fn the_database_is_private_and_is_made_only_where_it_is_wanted() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    assert!(
        Database::open_existing(&DataFolder::new(&folder)).unwrap().is_none() && !folder.exists()
    );
    let _store = for_server(&folder, drop).unwrap();
    assert!(matches!(
        Database::open(&DataFolder::new(folder.join(FILE))),
        Err(StoreError::ReadOnly)
    ));
    #[cfg(unix)]
    for path in [folder.join(FILE), folder.join("hangmind.db-wal"), folder] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn the_history_counts_each_match_once_and_each_person_in_any_letter_case() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    for (names, bots) in [("Élan,Owl", vec![]), ("élan", vec![BotLevel::Easy])] {
        let keyboard = Client::guest(&server, names);
        keyboard.create(NewRoom { size: Some(2), bots, ..piano(1) }).await;
        keyboard.guess("piano").await;
    }
    let mut database = Database::open(&DataFolder::new(folder.path())).unwrap();
    let mut matches = Vec::new();
    database.each_match(|game| matches.push(game.unwrap().clone())).unwrap();
    database.remember(&matches[0]).unwrap();
    let past = database.past_matches(10).unwrap();
    assert_eq!(past.iter().map(|past| &*past.table[1].0).collect::<Vec<_>>(), ["Easy", "Owl"]);
    let careers = database.careers().unwrap();
    let careers: Vec<_> = careers.iter().map(|c| (&*c.name, c.matches, c.wins, c.solved)).collect();
    assert_eq!(careers, [("élan", 2, 2, 2), ("Owl", 1, 0, 0)]);
}

#[tokio::test(start_paused = true)]
async fn all_that_rooms_write_in_random_play_is_stored_and_can_be_read_back() {
    for seed in [0, 4, 8, 12] {
        let (played, _) = crate::rooms::random::run(seed);
        let running = played.stored_rooms().len();
        let folder = tempdir().unwrap();
        let (notify, notices) = channel();
        let store = for_server(folder.path(), move |notice| drop(notify.send(notice))).unwrap();
        let journal = hangmind_store::Journal::start(store);
        for changes in played.take_commits() {
            journal.commit(changes).await;
        }
        journal.close().await;
        let mut store = for_server(folder.path(), drop).unwrap();
        assert_eq!(store.take_rooms::<hangmind_server::Kept>().len(), running, "seed {seed}");
        assert_eq!(notices.try_iter().count(), 0, "seed {seed}");
    }
}
