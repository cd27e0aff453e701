//! From the first screen to a child who practises.

use std::path::Path;

use hangmind_app::model::practice;
use hangmind_app::{Lang, Start};
use hangmind_protocol::{NewRoom, OwnWord, PracticeKind, WordSource};
use hangmind_store::{DataFolder, Database};

use super::Step::{Paste, Press, Type};
use super::front_ends::{Browser, FrontEnd, Lines, Screen};
use super::lists::{NEW, SAVE};
use super::spy::Spy;
use super::{follow, opened_by_all};

const NAME: &str = "Name of the learner";
const TWELVE: &str = "because, friend, island, February, rhythm, enough, people, beautiful, \
    library, answer, knight, Wednesday";

async fn until_the_name<F: FrontEnd>(folder: &Path) -> F {
    let mut front_end = F::open(&Spy::on(folder)).await;
    follow(&mut front_end, &[&NEW, &[Paste(TWELVE)], &SAVE, &[Press("Practise")]]).await;
    front_end
}

#[tokio::test]
async fn each_front_end_goes_from_the_first_screen_to_a_sitting_in_five_presses() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let mut screen = until_the_name::<Screen>(folders[0].path()).await;
    screen.fill(NAME, "Mia").await;
    screen.enter();
    screen.press("Look well,").await;

    let mut browser = until_the_name::<Browser>(folders[1].path()).await;
    browser.answer(NAME, "Mia").await;
    browser.press("Cover it").await;

    let mut lines = until_the_name::<Lines>(folders[2].path()).await;
    lines.read_until(NAME).await;
    lines.type_line("Mia");
    lines.read_until("Press Enter to cover it.").await;
    lines.type_line("");
    lines.read_until("Look: because").await;
}

#[tokio::test]
async fn each_front_end_opens_the_same_practice_for_a_class() {
    let class = [Press("Classes"), Type("Class", "5B"), Press("Practice")];
    let opened = opened_by_all(&[&class, &[Press("Open the practice")]]).await;
    assert_eq!(&*opened.room.class.unwrap().name, "5B");
    assert_eq!(opened.room.practice.unwrap().kind, PracticeKind::OwnWords);
    assert!(opened.spectator);
}

/// Gives each of `names` a test with one right answer.
async fn practised_by(folder: &Path, names: &[&str]) {
    for name in names {
        let words = vec![OwnWord { spelling: "lapin".into(), clue: Some("rabbit".into()) }];
        let language = "fr".into();
        let words = WordSource::Own { name: "Week".into(), language, words, answers: Vec::new() };
        let room = NewRoom { words, ..practice::room(None, true, Lang::English) };

        let start = Start::Enter(practice::at_keyboard(room, name.parse().ok()));
        let spy = Spy::on(folder);
        let mut lines = Lines::starting(start, &spy);
        lines.read_until("Clue: rabbit").await;
        lines.type_line("lapin");
        lines.read_until("First try: 1 of 1").await;
        spy.stop().await;
    }
}

#[tokio::test]
async fn a_sitting_under_a_wrong_name_is_moved_or_erased() {
    let folder = tempfile::tempdir().unwrap();
    practised_by(folder.path(), &["Mia", "Tom", "Zed"]).await;
    let mut lines = Lines::open(&Spy::on(folder.path())).await;
    follow(
        &mut lines,
        &[&NEW, &[Paste("lapin, chien")], &SAVE, &[Press("More"), Press("Practice this week")]],
    )
    .await;
    let sitting = [Press("Correct"), Press("20")];
    follow(&mut lines, &[&[Press("Tom")], &sitting, &[Press("Mia")]]).await;
    lines.type_line("yes");
    follow(&mut lines, &[&[Press("Zed")], &sitting, &[Press("Erase")]]).await;
    lines.type_line("yes");
    lines.read_until("The sitting is erased.").await;

    let database = Database::open(&DataFolder::new(folder.path())).unwrap();
    let [mia] = &database.practice(None).unwrap().learners[..] else { panic!("others are left") };
    assert_eq!((&*mia.name, mia.sittings.len()), ("Mia", 2));
    assert_eq!(mia.log.words().flat_map(|word| word.tries()).count(), 1);
}

#[tokio::test]
async fn the_score_of_a_test_is_corrected_and_the_marks_show_it() {
    let folder = tempfile::tempdir().unwrap();
    practised_by(folder.path(), &["Mia"]).await;
    let mut lines = Lines::open(&Spy::on(folder.path())).await;
    follow(&mut lines, &[&[Press("More"), Press("Marks"), Press("Practice")]]).await;
    follow(&mut lines, &[&[Press("Correct"), Press("20"), Type("Words right", "2")]]).await;
    lines.read_until("type a number from 0 to 1.").await;
    follow(&mut lines, &[&[Type("Words right", "0")]]).await;
    lines.read_until("The score of Mia is corrected.").await;

    let database = Database::open(&DataFolder::new(folder.path())).unwrap();
    let [test] = &database.records(None, Default::default()).unwrap().tests[..] else { panic!() };
    assert_eq!((&*test.summary.list, test.summary.right, test.summary.words), ("Week", 0, 1));
}
