//! The way of a move into the store: its file, a kill, and a database that is busy or failing.

use std::fs;
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use hangmind_gradebook::Traces;
use hangmind_protocol::*;
use hangmind_rules::Entry;
use hangmind_server::Server;
use hangmind_store::{DataFolder, Database, Notice};

use tempfile::tempdir;

use crate::client::*;
use crate::scene::*;
use crate::store::{copy_of, count, for_server, move_files, serve, sql};

/// The guesses of the one unfinished match in `folder`, which no server holds.
fn guesses_in(folder: &Path) -> Vec<String> {
    let database = Database::open_unchanged(&DataFolder::new(folder)).unwrap().unwrap();
    let [kept] = &database.unfinished::<hangmind_server::Kept>().unwrap()[..] else { panic!() };
    let guess = |entry: &Entry| match entry {
        Entry::Guess(_, guess) => Some(guess.to_string()),
        _ => None,
    };
    kept.game.entries().iter().filter_map(guess).collect()
}

#[tokio::test(start_paused = true)]
async fn a_move_is_in_a_file_before_it_is_shown_and_in_the_database_a_second_later() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (fox, owl, _) = playing(&server, piano(1)).await;
    fox.send(fox.guessing("a"));
    owl.until(|message| view_in(message)?.your_prompts().next().map(drop)).await;
    assert_eq!(move_files(folder.path()).len(), 1);
    assert_eq!(guesses_in(copy_of(folder.path()).path()), ["A"]);
    wait(2).await;
    assert_eq!(move_files(folder.path()).len(), 0);
    assert_eq!(guesses_in(copy_of(folder.path()).path()), ["A"]);
}

#[tokio::test(start_paused = true)]
async fn whatever_a_crash_leaves_of_the_latest_moves_none_counts_twice_or_out_of_order() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (fox, owl, _) = playing(&server, piano(1)).await;
    let newest = || fs::read_to_string(&move_files(folder.path())[0]).unwrap();
    fox.guess("z").await;
    let committed = newest();
    wait(2).await;
    owl.guess("e").await;
    fox.guess("x").await;
    let text = newest();
    let (second, third) = text.split_at(text.find('\n').unwrap() + 1);
    for (content, guesses) in [
        (format!("{committed}{text}"), &["Z", "E", "X"][..]),
        (format!("{second}{}", third.trim_end()), &["Z", "E"]),
        (format!("{second}\0\0\0\0\n"), &["Z", "E"]),
        (third.to_owned(), &["Z"]),
        (text.replace("guess", "gu3ss"), &["Z"]),
    ] {
        let left = copy_of(folder.path());
        fs::write(&move_files(left.path())[0], &content).unwrap();
        assert_eq!(guesses_in(left.path()), guesses, "{content}");
        serve(left.path()).0.stop().await;
        assert_eq!(move_files(left.path()).len(), 0);
        assert_eq!(guesses_in(left.path()), guesses, "{content}");
    }
}

#[tokio::test]
async fn nothing_is_shown_while_the_store_is_still_busy_with_a_move() {
    let folder = tempdir().unwrap();
    let (stuck, mut is_stuck) = tokio::sync::mpsc::unbounded_channel();
    let (release, released) = channel::<()>();
    // The store tells of a delay from inside its commit, so this holds it there.
    let hold = move |_| {
        let _ = stuck.send(());
        let _ = released.recv();
    };
    let server = Server::start(config(), Some(for_server(folder.path(), hold).unwrap()));
    let (fox, owl, _) = playing(&server, piano(1)).await;
    let other = sql(folder.path());
    let before = [fox.views(), owl.views()];
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let heard = fox.heard();
    // The end of a match needs the database.
    let asked = fox.send(fox.guessing("piano"));
    // Not even by another room, for a client that is already on its way there.
    fox.send(Request::Leave);
    fox.send(Request::Create(fox.visitor(false), piano(1).into()));
    is_stuck.recv().await;
    // The lobby answers by itself, and behind whatever the room has sent.
    owl.rooms().await;
    assert_eq!(([fox.views(), owl.views()], fox.heard()), (before, heard));

    other.execute_batch("COMMIT").unwrap();
    drop(release);
    assert_eq!(fox.answer(asked).await, DONE);
    server.stop().await;
    assert_eq!(count(folder.path(), "matches"), 1);
}

#[tokio::test(start_paused = true)]
async fn the_moves_that_a_kill_left_do_not_keep_a_match_from_expiring() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (fox, _owl, _) = playing(&server, piano(1)).await;
    fox.guess("z").await;
    let left = copy_of(folder.path());
    assert_eq!(move_files(left.path()).len(), 1);
    sql(left.path())
        .execute_batch("UPDATE rooms SET touched = 0; UPDATE journal SET at = 0")
        .unwrap();
    serve(left.path()).0.stop().await;
    assert_eq!(count(left.path(), "rooms"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_name_that_is_only_in_the_moves_that_a_kill_left_is_found_and_forgotten() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (fox, _owl, _) = playing(&server, piano(1)).await;
    fox.guess("heron").await;
    let left = copy_of(folder.path());
    assert_eq!(move_files(left.path()).len(), 1);
    let child = Traces::of_names(["Heron"]);
    let mut database = Database::open(&DataFolder::new(left.path())).unwrap();
    assert_eq!(database.count_unfiled_with(&child).unwrap(), 1);
    database.forget_unfiled(&child).unwrap();
    drop(database);
    assert_eq!(move_files(left.path()).len(), 0);
    let guesses = guesses_in(left.path());
    assert!(guesses.len() == 1 && guesses != ["HERON"], "{guesses:?}");
}

#[tokio::test(start_paused = true)]
async fn the_lines_of_finished_matches_are_swept_and_no_others() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (fox, ..) = playing(&server, piano(1)).await;
    fox.guess("e").await;
    let names: Vec<_> = (0..64).map(|n| n.to_string()).collect();
    let crowd = Client::over(server.connect(), &names.join(","));
    crowd.create(race(1)).await;
    for _ in 0..40 {
        crowd.must(Request::Start).await;
        crowd.order(Order::EndMatch).await;
    }
    assert!(count(folder.path(), "journal") < 20 * 64);
    let left = copy_of(folder.path());
    let fox = Client::guest(&serve(left.path()).0, "Fox");
    assert_eq!((fox.resume().await, fox.round().boards[0].used), (DONE, 1));
}

#[tokio::test(start_paused = true)]
async fn while_writes_fail_the_game_goes_on_and_the_store_catches_up_later() {
    let folder = tempdir().unwrap();
    let (server, notices) = serve(folder.path());
    let (fox, owl, _) = playing(&server, piano(1)).await;
    let other = sql(folder.path());
    let lines = count(folder.path(), "journal");
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT raise(ABORT, 'no'); END";
    other.execute_batch(fail).unwrap();
    fox.guess("a").await;
    wait(6).await;
    owl.guess("e").await;
    assert_eq!((notices.try_iter().count(), count(folder.path(), "journal")), (1, lines));
    other.execute_batch("DROP TRIGGER fail").unwrap();
    wait(2).await;
    assert_eq!(count(folder.path(), "journal"), lines + 2, "with no further move");
}

#[tokio::test(start_paused = true)]
async fn another_programs_lock_holds_up_one_move_and_loses_none() {
    let folder = tempdir().unwrap();
    let (server, notices) = serve(folder.path());
    let (fox, owl, _) = playing(&server, piano(1)).await;
    let other = sql(folder.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    play_out(&[&fox, &owl]).await;
    // If each of these tries waited for the lock, the test would not end.
    wait(3600).await;
    other.execute_batch("COMMIT").unwrap();
    wait(2).await;
    let told = Vec::from_iter(notices.try_iter());
    assert!(matches!(told[..], [Notice::Delayed(_), Notice::CaughtUp]), "{told:?}");
    assert_eq!(count(folder.path(), "matches"), 1);
}

#[tokio::test(start_paused = true)]
async fn no_clock_runs_while_a_room_waits_for_a_forgetting() {
    let folder = tempdir().unwrap();
    let (server, notices) = serve(folder.path());
    let (fox, _owl, _) = playing(&server, piano(1)).await;
    // These are the two locks that a forgetting holds.
    let rewriting = fs::File::create(folder.path().join("locks/rewriting")).unwrap();
    rewriting.lock().unwrap();
    let other = sql(folder.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let asked = fox.send(Request::Order(Order::Chat(false)));
    // The paused clock does not move by itself while the store is at work.
    for _ in 0..2000 {
        tokio::time::advance(Duration::from_millis(10)).await;
    }
    assert!(fox.view().room.chat, "the room is still waiting");
    other.execute_batch("COMMIT").unwrap();
    drop(rewriting);
    assert_eq!(fox.answer(asked).await, DONE);
    fox.order(Order::Chat(true)).await;
    let left = fox.prompt().unwrap().ms_left.unwrap();
    assert!(left > 59_000, "{left} ms of a minute are left after a wait of 20 s");
    assert_eq!(notices.try_iter().count(), 0);
}

#[tokio::test]
async fn moves_go_on_and_outlast_a_kill_while_a_pupil_is_being_forgotten() {
    let folder = tempdir().unwrap();
    let (server, notices) = serve(folder.path());
    let (fox, owl, _) = playing(&server, piano(1)).await;
    let lease = fs::File::create(folder.path().join("locks/rewriting")).unwrap();
    lease.lock().unwrap();
    let forgetter = sql(folder.path());
    forgetter.execute_batch("BEGIN IMMEDIATE").unwrap();
    // A new match needs the database, so it is not shown yet.
    let elk = Client::guest(&server, "Elk");
    let new = NewRoom { size: Some(1), ..piano(1) };
    let asked = elk.send(Request::Create(elk.visitor(false), new.into()));
    fox.guess("z").await;
    owl.guess("e").await;
    fox.guess("x").await;
    assert_eq!(guesses_in(copy_of(folder.path()).path()), ["Z", "E", "X"]);
    assert_eq!(elk.views(), []);

    drop((forgetter, lease));
    assert_eq!(elk.answer(asked).await, DONE);
    server.stop().await;
    assert_eq!((count(folder.path(), "rooms"), notices.try_iter().count()), (2, 0));
}
