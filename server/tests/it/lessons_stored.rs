//! The marks that lessons leave in the store.

use std::fs;
use std::path::Path;

use hangmind_gradebook::{Change, Days, Grade, Lesson};
use hangmind_protocol::*;
use hangmind_server::{Selection, Server};
use hangmind_store::{DataFolder, Database};
use tempfile::tempdir;

use crate::client::{Client, DONE};
use crate::scene::*;
use crate::store::{copy_of, serve};

async fn open(
    server: &Server,
    rounds: u8,
    teams: u8,
    class: Option<&str>,
    list: &[&str],
) -> (Client, RoomCode) {
    let teacher = Client::host(server, "Teacher");
    let new = race_for(rounds, teams, class, list);
    teacher.must(Request::Create(teacher.visitor(true), new.into())).await;
    let room = teacher.view().room.code;
    (teacher, room)
}

async fn pupils<const N: usize>(server: &Server, room: RoomCode, names: [&str; N]) -> [Client; N] {
    let all = names.map(|name| Client::guest(server, name));
    for pupil in &all {
        assert_eq!(pupil.join(room).await, DONE);
    }
    all
}

pub(crate) fn forget(database: &mut Database, typed: &str, hosting: bool) {
    let class = database.classes().unwrap().remove(0);
    let pupil = class.find(typed).unwrap().unwrap().id;
    database
        .change_class(&class.name, &Change::Forget { pupil, everywhere: false }, hosting)
        .unwrap();
}

fn marks(folder: &Path, class: &str) -> Vec<(String, Grade)> {
    let lessons = Database::open(&DataFolder::new(folder))
        .unwrap()
        .lessons(Some(&name(class)), Days::default())
        .unwrap();
    let of = |it: &Lesson| {
        let whose =
            |seat| it.pupils.iter().find(|pupil| pupil.seat == seat).unwrap().name.to_string();
        Vec::from_iter(it.marks.iter().map(|mark| (whose(mark.seat), mark.grade)))
    };
    lessons.iter().flat_map(of).collect()
}

#[tokio::test(start_paused = true)]
async fn a_lesson_that_is_cut_short_counts_as_far_as_it_got_and_a_pupil_takes_home_only_their_part()
{
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (teacher, room) = open(&server, 5, 0, Some("5B"), &[]).await;
    let [fox, owl] = pupils(&server, room, ["Fox", "Owl"]).await;
    teacher.must(Request::Start).await;
    fox.guess("piano").await;
    owl.guess("x").await;
    teacher.order(Order::EndRound).await;
    owl.guess("piano").await;
    wait(5).await;
    let expected = [("Fox", Grade::Right), ("Owl", Grade::Missed), ("Owl", Grade::Right)];
    assert_eq!(
        marks(copy_of(folder.path()).path(), "5b"),
        expected.map(|(who, it)| (who.into(), it))
    );

    teacher.order(Order::EndMatch).await;
    let Ok(Reply::Record(record)) = fox.ask(Request::Record).await else { panic!("no record") };
    assert!(record.contains("Fox") && !record.contains("Owl"), "{record}");
}

#[tokio::test(start_paused = true)]
async fn a_pupil_who_is_forgotten_during_a_lesson_is_in_no_file_afterwards() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let (teacher, room) = open(&server, 5, 2, Some("5B"), &["Quentin"]).await;
    let all = pupils(&server, room, ["Quentin", "Owl"]).await;
    teacher.must(Request::Start).await;
    for pupil in &all {
        pupil.guess("piano").await;
    }
    server.set_aside(Selection { class: Some(name("5B")), keys: Vec::new() }.into()).await;
    forget(&mut Database::open(&DataFolder::new(folder.path())).unwrap(), "quentin", true);
    wait(60).await;
    server.stop().await;
    for file in
        fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file())
    {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).to_lowercase();
        assert!(!text.contains("quentin"), "{file:?}");
    }
    assert_eq!(marks(folder.path(), "5B"), [("Owl".into(), Grade::Right)]);
}

#[tokio::test(start_paused = true)]
async fn pupils_cannot_start_a_lesson_or_play_it_again() {
    let folder = tempdir().unwrap();
    let (server, _) = serve(folder.path());
    let class = Some(Class::new(name("5B"), &[]));
    let new = NewRoom { class, ..piano(1) };
    assert_eq!(server.keep_open(new.clone()), Err(Refusal::LessonNeedsSeats));
    let room = server.keep_open(NewRoom { size: Some(2), ..new }).unwrap();
    let [fox] = pupils(&server, room, ["Fox"]).await;
    assert_eq!(fox.refused(Request::Start).await, Refusal::TeacherDecides);

    let [owl] = pupils(&server, room, ["Owl"]).await;
    assert_eq!(owl.round().mode, Mode::Race);
    for pupil in [&fox, &owl] {
        pupil.guess("piano").await;
    }
    for request in [Request::Sit(true), Request::Start] {
        assert_eq!(fox.refused(request).await, Refusal::TeacherDecides);
    }
    wait(120).await;
    assert!(fox.is_over());
    assert_eq!(marks(folder.path(), "5B").len(), 2);
}
