//! From the first screen to a child who practises.

use std::path::Path;

use hangmind_protocol::PracticeKind;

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
