//! Databases that releases have written. They are never made again: later code must open them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use hangmind_gradebook::Grade::{Missed, Right};
use hangmind_gradebook::{Change, Days};
use hangmind_protocol::WordOrder;
use hangmind_protocol::*;
use hangmind_rules::Match;
use hangmind_server::Server;
use hangmind_store::{DataFolder, Database, Notice, StoreError};
use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::{TempDir, tempdir};

use crate::client::*;
use crate::lessons_stored::forget;
use crate::scene::*;
use crate::store::{FILE, copy_of, files, for_server, serve, sql};

fn folder_of(version: u32) -> TempDir {
    copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}")))
}

fn version_of(database: &Connection) -> u32 {
    database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Its version, its schema and every row of every table.
fn dump(database: &Connection) -> Vec<Vec<Value>> {
    let rows = |table: &str| -> Vec<Vec<Value>> {
        let mut query = database.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = query.column_count();
        let rows = query.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    };
    let mut all = rows("pragma_application_id, pragma_user_version");
    all.extend(rows("sqlite_schema"));
    for table in rows("(SELECT name FROM sqlite_schema WHERE type = 'table')") {
        let [Value::Text(table)] = &table[..] else { panic!("no name") };
        all.extend(rows(table));
    }
    all
}

fn copies(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths
        .filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("hangmind-"))
        .collect()
}

#[tokio::test(start_paused = true)]
async fn version_1_opens_whole() {
    let copy = folder_of(1);
    let folder = copy.path();
    // Or its matches would have expired.
    sql(folder).execute("UPDATE rooms SET touched = unixepoch()", []).unwrap();

    let database = Database::open(&DataFolder::new(folder)).unwrap();
    let mut lines = Vec::new();
    database.each_match(|game| lines.push(game.unwrap().performances().len())).unwrap();
    let past = database.past_matches(10).unwrap();
    let past: Vec<_> =
        past.iter().map(|past| (past.games, past.rounds, past.table.len())).collect();
    assert_eq!((past, lines), (vec![(Games::Hangman, 1, 3), (Games::Mixed, 2, 2)], vec![4, 3]));
    let careers = database.careers().unwrap();
    let fox = careers.iter().find(|career| career.name.is("Fox")).unwrap();
    assert_eq!((careers.len(), fox.matches, fox.wins), (3, 1, 1));

    let (server, notices) = serve(folder);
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
    assert_eq!(room.settings.scoring, Scoring::Classic);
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

    let [kept] = &database.unfinished::<hangmind_server::Kept>().unwrap()[..] else {
        panic!("not one keyboard match")
    };
    assert_eq!((kept.host_names(), &kept.words), (Some(&[name("Zoé")][..]), &Some(own_words())));
    let zoe =
        joined(&server, server.reopen(kept.game.clone(), None, None, None).unwrap(), "Zoé").await;
    zoe.guess("eleve").await;
    assert_eq!(zoe.seat("Zoé").score.unwrap().points, 5 + 6);
    assert_eq!(notices.try_iter().count(), 0);
}

/// The fixture's rooms play hangman, and each is in its first round.
#[tokio::test(start_paused = true)]
async fn a_mixed_match_of_version_1_keeps_a_code_each_finished_or_not() {
    let copy = folder_of(1);
    let mixed = "UPDATE rooms SET touched = unixepoch(),
        record = replace(record, 'game hangman', 'game mixed')";
    sql(copy.path()).execute(mixed, []).unwrap();

    let database = Database::open(&DataFolder::new(copy.path())).unwrap();
    let mut modes = Vec::new();
    let mode = |game: &Match| game.settings().mode_of(Game::Mastermind);
    database.each_match(|game| modes.push(mode(game.unwrap()))).unwrap();
    assert_eq!(modes, [Mode::Own; 2]);
    let (server, _) = serve(copy.path());
    let teacher = Client::guest(&server, "Ms Bee");
    assert_eq!(teacher.resume().await, DONE);
    let settings = teacher.view().room.settings;
    assert_eq!((settings.games, settings.mode_of(Game::Mastermind)), (Games::Mixed, Mode::Own));
}

fn own_words() -> WordSource {
    let word = OwnWord { spelling: "élève".into(), clue: Some("Va à l'école".into()) };
    WordSource::Own {
        name: "mots.csv".into(),
        language: "fr".into(),
        words: vec![word],
        answers: Vec::new(),
    }
}

/// Someone with the token that their client had when version 2's fixture was written.
fn returning(server: &Server, name: &str) -> Client {
    let hex = match name {
        "Zoé" => "68aeebb63c1fd54abdea58a5a401392a0bc60405351a3858c0cd97567a74958b",
        "Emma" => "4654eb94dab3ca1417742778773e6aa603d3477a0be0f9ef9bc3839c78cf80bd",
        _ => "1755cfd4dcf794779199d119b27b45c3d517ceb45ce4e7627dcf67d636daf807",
    };
    let mut client = Client::guest(server, name);
    client.token =
        Token(std::array::from_fn(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap()));
    client
}

#[test]
fn a_match_alone_that_version_2_counted_as_a_win_is_none() {
    let folder = folder_of(2);
    sql(folder.path()).execute("UPDATE standings SET won = 1 WHERE rank = 1", []).unwrap();
    let careers = Database::open(&DataFolder::new(folder.path())).unwrap().careers().unwrap();
    let alone = careers.iter().filter(|career| career.class.is_none());
    assert!(alone.map(|career| (career.matches, career.wins)).eq([(1, 0)]));
    assert_eq!(careers[0].wins, 1);
}

#[test]
fn version_2_keeps_its_history_its_daily_game_its_class_and_its_marks() {
    let folder = folder_of(2);
    let database = Database::open(&DataFolder::new(folder.path())).unwrap();
    let mut replayed = Vec::new();
    let points = |game: &Match| Vec::from_iter(game.standings().iter().map(|it| it.score.points));
    database.each_match(|game| replayed.push(points(game.unwrap()))).unwrap();
    assert_eq!(replayed, [vec![12, 11, 0], vec![0]]);
    let past = database.past_matches(10).unwrap();
    let listed = past[1].table.iter().map(|(name, score)| (&**name, score.points));
    assert!(listed.eq([("Zoé", 12), ("Emma", 11), ("Quentin", 0)]));
    let best = database.careers().unwrap().remove(0);
    assert_eq!((best.name, best.class, best.wins), (name("Emma"), Some(name("5B")), 1));
    let [daily] = &database.dailies().unwrap()[..] else { panic!("not one daily game") };
    assert_eq!(daily.settings().day, Some(20_814));

    let [class] = &database.classes().unwrap()[..] else { panic!("not one class") };
    assert_eq!(class.name, name("5B"));
    assert!(class.pupils.iter().map(|it| &*it.name).eq(["Absent", "Emma", "Quentin", "Zoé"]));
    let lessons = database.lessons(Some(&name("5B")), Days::default()).unwrap();
    let [lesson] = &lessons[..] else { panic!("not one lesson with marks") };
    let marks = Vec::from_iter(lesson.marks.iter().map(|mark| (mark.grade, mark.points)));
    assert_eq!(marks, [(Right, 6), (Right, 6), (Missed, 0), (Right, 6), (Right, 5), (Missed, 0)]);
    assert_eq!(lesson.marks[4].spellings, ["forat".into()]);
    assert!(
        lesson
            .pupils
            .iter()
            .map(|pupil| pupil.team)
            .eq([Team::Red, Team::Blue, Team::Red].map(Some))
    );
}

#[tokio::test(start_paused = true)]
async fn version_2_brings_its_lesson_back_to_those_who_have_its_tokens() {
    let folder = folder_of(2);
    let (server, _) = serve(folder.path());
    assert_eq!(server.welcome().server.to_string(), "d0e09bcfe4be7249");
    let [zoe, emma, quentin] = ["Zoé", "Emma", "Quentin"].map(|name| returning(&server, name));
    let teacher = Client::host(&server, "Bee");
    let code = "ZQZP".parse().unwrap();
    teacher.must(teacher.joining(code, true, None)).await;
    assert_eq!([zoe.resume().await, emma.resume().await], [DONE, DONE]);
    assert_eq!(quentin.join(code).await, Err(Refusal::KeptOut));

    let View { you, room, seats, .. } = teacher.view();
    assert_eq!((room.class, room.matches, room.rounds), (Some(name("5B")), 2, 2));
    assert!(room.ranks_hidden);
    assert_eq!(
        (you.conduct.removed, you.conduct.muted),
        (vec![name("Quentin")], vec![name("Emma")])
    );
    assert!(seats.iter().map(|seat| seat.team).eq([Team::Red, Team::Blue, Team::Red].map(Some)));
    assert_eq!((teacher.seat("Emma").wins, teacher.round().boards[1].used), (1, 1));
    for word in ["tuba", "piano"] {
        zoe.guess(word).await;
        emma.guess(word).await;
    }
    assert_eq!(["Zoé", "Emma"].map(|name| teacher.seat(name).score.unwrap().points), [12, 11]);

    // Once the match is over, these are the room's own rules and no longer its record's.
    assert!(teacher.is_over());
    let settings = teacher.view().room.settings;
    assert_eq!(settings, room.settings);
    assert_eq!(
        (settings.scoring, settings.teams, settings.words.order),
        (Scoring::Fair, 2, WordOrder::Listed)
    );
    server.stop().await;
    let database = Database::open(&DataFolder::new(folder.path())).unwrap();
    assert_eq!(database.lessons(Some(&name("5B")), Days::default()).unwrap().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn version_2_has_each_pupils_name_in_one_place_afterwards() {
    let folder = folder_of(2);
    let mut database = Database::open(&DataFolder::new(folder.path())).unwrap();
    let class = database.classes().unwrap().remove(0);
    for (old, new) in [("Emma", "Gemma Stone"), ("Quentin", "Tristan")] {
        let rename = Change::Rename(class.find(old).unwrap().unwrap().id, new.parse().unwrap());
        database.change_class(&class.name, &rename, false).unwrap();
    }
    let rows = dump(&sql(folder.path()));
    let naming = rows.iter().filter(|row| format!("{row:?}").contains("Quentin"));
    assert_eq!(naming.count(), 1, "only their former name is left");

    let past = database.past_matches(10).unwrap().remove(1);
    assert!(past.table.iter().map(|(name, _)| &**name).eq(["Zoé", "Gemma Stone", "Tristan"]));
    let replay = database.past_record(past.id).unwrap().unwrap();
    assert!(replay.seats().any(|seat| seat.name.is("Gemma")));

    let (server, _) = serve(folder.path());
    let teacher = Client::host(&server, "Bee");
    teacher.must(teacher.joining("ZQZP".parse().unwrap(), true, None)).await;
    let emma = returning(&server, "Emma");
    assert_eq!(emma.resume().await, DONE);
    assert_eq!(emma.own_names(), ["Gemma"]);
    assert_eq!(teacher.seat("Gemma").wins, 1);
    assert_eq!(teacher.view().you.conduct.removed, [name("Tristan")]);
}

#[test]
fn a_name_that_version_2_left_behind_in_a_record_is_a_former_name_of_that_pupil() {
    let folder = folder_of(2);
    // This is all that its Rename did to a match that it did not rewrite.
    for table in ["pupils", "attendance"] {
        let rename =
            format!("UPDATE {table} SET name = 'Gemma', plain = 'gemma' WHERE plain = 'emma'");
        sql(folder.path()).execute(&rename, []).unwrap();
    }
    let class =
        Database::open(&DataFolder::new(folder.path())).unwrap().classes().unwrap().remove(0);
    assert_eq!(class.everyone().count(), 4);
    assert_eq!(&*class.find("Emma").unwrap().unwrap().name, "Gemma");
}

#[test]
fn a_damaged_room_does_not_stop_an_upgrade() {
    let folder = folder_of(2);
    sql(folder.path())
        .execute("UPDATE journal SET line = CAST(x'ff' AS TEXT) WHERE id = 1", [])
        .unwrap();
    assert_eq!(
        Database::open(&DataFolder::new(folder.path())).unwrap().past_matches(10).unwrap().len(),
        2
    );
}

#[tokio::test(start_paused = true)]
async fn a_private_copy_is_made_first_and_is_told_of_once() {
    for version in [1, 2] {
        let folder = folder_of(version);
        let before = dump(&sql(folder.path()));
        let copy = folder.path().join(format!("hangmind-v{version}.db"));
        let (server, notices) = serve(folder.path());
        server.stop().await;
        let told = Vec::from_iter(notices.try_iter());
        assert!(matches!(&told[..], [Notice::Upgraded(path)] if *path == copy), "{told:?}");
        assert_eq!(version_of(&sql(folder.path())), 3);

        let bytes = fs::read(&copy).unwrap();
        assert!(Database::open(&DataFolder::new(folder.path())).unwrap().take_notices().is_empty());
        assert!(fs::read(&copy).unwrap() == bytes);
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
        assert_eq!(copies(folder.path()), [copy]);

        // That one file is all that the earlier release needs.
        let restored = tempdir().unwrap();
        fs::write(restored.path().join(FILE), bytes).unwrap();
        assert_eq!(version_of(&sql(restored.path())), version);
        assert_eq!(dump(&sql(restored.path())), before);
    }
}

#[test]
fn the_copy_has_what_a_killed_release_left_in_its_log() {
    let running = folder_of(2);
    let still_open = sql(running.path());
    still_open.execute("UPDATE server SET id = 7", []).unwrap();
    let killed = copy_of(running.path());
    Database::open(&DataFolder::new(killed.path())).unwrap();
    let copy = Connection::open(killed.path().join("hangmind-v2.db")).unwrap();
    assert_eq!(dump(&copy), dump(&still_open));
}

#[test]
fn a_new_database_has_no_copy() {
    let folder = tempdir().unwrap();
    assert!(Database::open(&DataFolder::new(folder.path())).unwrap().take_notices().is_empty());
    assert!(copies(folder.path()).is_empty());
}

#[test]
fn forgetting_a_pupil_deletes_the_copies() {
    let folder = folder_of(2);
    let mut database = Database::open(&DataFolder::new(folder.path())).unwrap();
    // As a crash in the middle of copying would leave it.
    fs::copy(folder.path().join("hangmind-v2.db"), folder.path().join("hangmind-copy-x")).unwrap();
    forget(&mut database, "Quentin", false);
    assert!(copies(folder.path()).is_empty());
    for bytes in files(folder.path()).into_iter().flatten() {
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("quentin"));
    }
}

/// Reads the history of a fixture that cannot be upgraded where it is.
#[track_caller]
fn assert_only_read(folder: &Path) {
    let before = fs::read(folder.join(FILE)).unwrap();
    let mut database = Database::open_existing(&DataFolder::new(folder)).unwrap().unwrap();
    let mut matches = Vec::new();
    database.each_match(|game| matches.push(game.unwrap().clone())).unwrap();
    assert_eq!(matches.len(), 2);
    // Both need a later schema than the file's.
    assert!(database.dailies().is_ok() && database.classes().is_ok());
    let added = database.change_class(&name("6A"), &Change::Add(Vec::new()), false);
    assert!(matches!(added, Err(StoreError::ReadOnly)), "it would be lost");
    assert!(database.take_notices().is_empty());
    drop(database);
    assert!(fs::read(folder.join(FILE)).unwrap() == before);
    assert!(copies(folder).is_empty());
}

#[test]
fn a_database_that_cannot_be_written_is_upgraded_in_memory_and_left_untouched() {
    for version in [1, 2] {
        let folder = folder_of(version);
        // SQLite cannot make its log there. Unlike permissions, this also stops root.
        fs::create_dir(folder.path().join("hangmind.db-shm")).unwrap();
        assert!(matches!(
            Database::open(&DataFolder::new(folder.path())),
            Err(StoreError::ReadOnly)
        ));
        assert_only_read(folder.path());
    }
}

#[test]
fn nothing_is_upgraded_under_an_earlier_release_that_is_still_running() {
    // Version 1.0 holds only a lease on its matches, and so does 1.1 on a network drive.
    for (version, holder) in [(2, "writer-1"), (1, "server"), (1, "keyboard-1")] {
        let folder = folder_of(version);
        fs::create_dir(folder.path().join("locks")).unwrap();
        let lease = File::create(folder.path().join("locks").join(holder)).unwrap();
        lease.lock().unwrap();
        assert!(
            matches!(Database::open(&DataFolder::new(folder.path())), Err(StoreError::InUse)),
            "{holder}"
        );
        assert!(matches!(for_server(folder.path(), drop), Err(StoreError::InUse)), "{holder}");
        assert_only_read(folder.path());

        drop(lease);
        Database::open(&DataFolder::new(folder.path())).unwrap();
        assert_eq!(version_of(&sql(folder.path())), 3);
    }
}

#[tokio::test(start_paused = true)]
#[cfg_attr(windows, ignore = "there the obstacle passes for a read-only folder")]
async fn an_upgrade_that_had_to_wait_is_not_kept_off_by_the_servers_own_lease() {
    let folder = folder_of(2);
    let obstacle = folder.path().join("hangmind-v2.db");
    fs::create_dir(&obstacle).unwrap();
    let (server, notices) = serve(folder.path());
    assert_eq!(returning(&server, "Emma").resume().await, Err(Refusal::LessonClosed));
    assert_eq!(version_of(&sql(folder.path())), 2);
    fs::remove_dir(obstacle).unwrap();
    wait(2).await;
    let told = Vec::from_iter(notices.try_iter());
    assert!(
        matches!(told[..], [Notice::Delayed(_), Notice::Upgraded(_), Notice::CaughtUp]),
        "{told:?}"
    );
}
