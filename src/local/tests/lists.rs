//! My words: typing, editing and choosing a list, and what the forms remember of it.

use std::path::Path;

use hangmind_app::model::preview::Preview;
use hangmind_app::{ListId, Machine, RawWords};
use hangmind_protocol::{Accents, AlphabetCode, Settings, WordSource};
use hangmind_words::own::{Change, Edit, MOST_WORDS, WordList};

use super::Step::{self, Choose, Paste, Press, Type};
use super::front_ends::{Browser, FrontEnd, Leave, Lines};
use super::spy::{Opened, Spy};
use super::{HOST, OPEN, TEACH, follow, opened_by_all};

pub(super) const NEW: [Step; 2] = [Press("My words"), Press("Type or paste words")];
pub(super) const SAVE: [Step; 1] = [Press("Save the words")];
const OPEN_TERM: [Step; 2] = [Press("My words"), Press("Term")];
const WEEK_2: [Step; 3] = [Press("Words"), Press("Term"), Press("Week 2")];
const TERM: &str = "Word;Clue;Group\nbecause;Why so;Week 1\nfriend;A pal;Week 1\n\
    island;Land at sea;Week 2\nFebruary;A month;Week 2\n";

fn list(name: &str, text: &str) -> WordList {
    let file = RawWords::unnamed("w.csv".into(), text.into());
    let rules = Settings::default();
    Preview::for_list(file, Default::default(), rules).unwrap().to_list(name, &rules).unwrap()
}

/// As another window would.
fn change(folder: &Path, change: Change) -> ListId {
    Spy::on(folder).computer().unwrap().lists().unwrap().change(change).unwrap()
}

pub(super) fn with_term() -> (tempfile::TempDir, ListId) {
    let folder = tempfile::tempdir().unwrap();
    let id = change(folder.path(), Change::Create(list("Term", TERM)));
    (folder, id)
}

/// Such as `Term: because friend`.
fn told(opened: &Opened) -> String {
    match &opened.room.words {
        WordSource::BuiltIn(name) => name.clone(),
        WordSource::Own { name, words, .. } => {
            format!("{name}: {}", Vec::from_iter(words.iter().map(|it| &*it.spelling)).join(" "))
        }
    }
}

/// What a new run of the host's page opens with `steps`.
async fn run(folder: &Path, steps: &[&[Step]]) -> Opened {
    let spy = Spy::on(folder);
    let mut browser = Browser::open(&spy).await;
    follow(&mut browser, steps).await;
    let opened = spy.opened().await;
    browser.leave_room().await;
    spy.stop().await;
    opened
}

async fn browser_after(folder: &Path, steps: &[&[Step]]) -> Browser {
    let mut browser = Browser::open(&Spy::on(folder)).await;
    follow(&mut browser, steps).await;
    browser
}

#[tokio::test]
async fn each_front_end_takes_a_paste_and_hosts_it_by_its_letters() {
    let paste = [Paste("año\tDoce meses\nniño\tUn niño pequeño\naraña\tTeje su tela\n")];
    let opened = opened_by_all(&[&NEW, &paste, &SAVE, &[Press("Host")], &OPEN]).await;
    assert_eq!(told(&opened), "List 1: año niño araña");
    assert_eq!(opened.room.settings.words.alphabet, AlphabetCode::new("es"));
    let WordSource::Own { words, .. } = opened.room.words else { unreachable!() };
    assert_eq!(words[1].clue.as_deref(), Some("Un ___ pequeño"));
}

#[tokio::test]
async fn each_front_end_types_words_with_commas_from_a_form() {
    let new = [Press("Words"), Press("Type or paste words"), Paste("otter, sea lion, badger")];
    let opened = opened_by_all(&[&HOST, &new, &SAVE, &OPEN]).await;
    assert_eq!(told(&opened), "List 1: otter sea lion badger");
}

#[tokio::test]
async fn a_typed_comma_parts_words_unless_a_sentence_follows_it() {
    let cases = [
        ("otter, sea lion", "otter sea lion"),
        ("otter,sea lion", "otter sea lion"),
        ("cat, dog\nfox, hen", "cat dog fox hen"),
        ("cat\ndog\notter, sea lion\nfox", "cat dog otter sea lion fox"),
        ("otter; It swims, dives\ncat, dog", "otter cat dog"),
        ("cat, dog and rabbit", "cat dog rabbit"),
        ("otter, It floats\nbadger, It digs", "otter badger"),
        ("chat,cat\nchien,dog", "chat chien"),
        ("sofa/couch; A seat", "sofa couch"),
    ];
    for (typed, words) in cases {
        let folder = tempfile::tempdir().unwrap();
        let steps: [&[Step]; 5] = [&NEW, &[Paste(typed)], &SAVE, &[Press("Host")], &OPEN];
        assert_eq!(told(&run(folder.path(), &steps).await), format!("List 1: {words}"));
    }
}

#[tokio::test]
async fn a_clue_after_several_typed_words_is_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    let mut page = Browser::open(&Spy::on(folder.path())).await;
    let typed = Paste("badger\nbecause, friend, otter; It floats, island, people");
    follow(&mut page, &[&NEW, &[typed], &SAVE]).await;
    page.shows("Line 2 has several words and one clue").await;
}

#[tokio::test]
async fn a_form_remembers_its_list_and_group_through_every_change() {
    let (folder, id) = with_term();
    let folder = folder.path();
    let again = async || told(&run(folder, &[&HOST, &OPEN]).await);
    run(folder, &[&HOST, &WEEK_2, &OPEN]).await;
    assert_eq!(again().await, "Term · Week 2: island February");

    change(folder, Change::Edit(id, Edit::Rename("Autumn".into())));
    change(folder, Change::Edit(id, Edit::Remove(list("", TERM).rows.remove(2))));
    assert_eq!(again().await, "Autumn · Week 2: February");

    change(folder, Change::Edit(id, Edit::Remove(list("", TERM).rows.remove(3))));
    assert_eq!(again().await, "Autumn: because friend");

    change(folder, Change::Delete(id));
    change(folder, Change::Create(list("Autumn", TERM)));
    assert_eq!(again().await, "en");
}

#[tokio::test]
async fn a_group_that_was_chosen_inside_a_room_is_remembered_and_outlasts_other_rules() {
    let (folder, _) = with_term();
    let change_rules = [Press("Rules"), Choose("Rounds", "2"), Press("Use these rules")];
    let use_them = [Press("Use these rules")];
    run(folder.path(), &[&HOST, &OPEN, &[Press("Rules")], &WEEK_2, &use_them]).await;
    run(folder.path(), &[&HOST, &OPEN, &change_rules]).await;
    let opened = run(folder.path(), &[&HOST, &OPEN]).await;
    assert_eq!(told(&opened), "Term · Week 2: island February");
    assert_eq!(opened.room.settings.rounds, Some(2));
}

#[tokio::test]
async fn a_first_lesson_takes_the_newest_list_and_line_mode_chooses_its_group() {
    let (folder, _) = with_term();
    let spy = Spy::on(folder.path());
    let mut lines = Lines::open(&spy).await;
    follow(&mut lines, &[&TEACH, &[Press("Open the lesson")]]).await;
    assert_eq!(told(&spy.opened().await), "Term: because friend island February");
    lines.type_line("/rules list term group week 1 rounds 2");
    lines.read_until("Term · Week 1").await;
    lines.leave_room().await;
    spy.stop().await;

    let again = [Press("Classes"), Press("Teach a lesson"), Press("Open the lesson")];
    assert_eq!(told(&run(folder.path(), &[&again]).await), "Term · Week 1: because friend");
}

#[tokio::test]
async fn a_group_is_taught_from_its_list() {
    let (folder, _) = with_term();
    let teach = [Choose("Group", "Week 2"), Press("Teach a lesson")];
    let opened =
        run(folder.path(), &[&OPEN_TERM, &teach, &TEACH[1..], &[Press("Open the lesson")]]).await;
    assert_eq!(told(&opened), "Term · Week 2: island February");
}

#[tokio::test]
async fn what_is_typed_outlasts_a_refusal_a_back_and_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let typed = [Paste("otter\nR2D2\nbadger\nheron\n"), Type("Name of the list", "EN")];
    let mut browser = browser_after(folder.path(), &[&NEW, &typed, &SAVE]).await;
    browser.find("R2D2&quot;: .{1,8}2.{1,8} is not a letter").await;
    browser.press("Use these words").await;
    browser.find("The name EN is kept for a built-in list").await;
    browser.press("Back").await;
    browser.find("otter\nR2D2\nbadger").await;

    let finish =
        [Type("Name of the list", "Monday"), SAVE[0], Press("Use these words"), Press("Host")];
    assert_eq!(
        told(&run(folder.path(), &[&NEW, &finish, &OPEN]).await),
        "Monday: otter badger heron"
    );
    assert!(!folder.path().join("drafts.toml").exists());
}

#[tokio::test]
async fn rows_are_changed_added_and_removed() {
    let (folder, _) = with_term();
    let mut browser = browser_after(folder.path(), &[&OPEN_TERM, &[Press("friend")]]).await;
    for (word, why) in [("fr1end", "is not a letter"), ("Because", "is there already")] {
        follow(&mut browser, &[&[Type("Word", word), Press("Save")]]).await;
        browser.find(why).await;
    }
    let mend = [Type("Word", "ally"), Type("Clue", "An ally <b>helps"), Press("Save")];
    let remove = [Press("because"), Press("Remove this word")];
    let add = [Choose("Group", "Week 1"), Press("Add words"), Paste("yacht; A boat"), SAVE[0]];
    follow(&mut browser, &[&mend, &remove, &add]).await;
    browser.find("Term is saved, with 4 words").await;
    browser.press("More").await;
    browser.press("Rename, export or remove").await;
    let rows = [
        "\u{feff}Word,Clue,Group",
        "ally,An ___ <b>helps,Week 1",
        "yacht,A boat,Week 1",
        "island,Land at sea,Week 2",
        "February,A month,Week 2",
    ];
    assert_eq!(browser.download("Export").await, rows);
}

#[tokio::test]
async fn adding_a_word_that_is_there_says_so_and_counts_it_once() {
    let (folder, _) = with_term();
    let add =
        [Choose("Group", "Week 2"), Press("Add words"), Paste("island\nfriend\nyacht - A boat")];
    let mut browser = browser_after(folder.path(), &[&OPEN_TERM, &add, &SAVE]).await;
    browser.find("with 5 words in 2 groups. Already in the list: island, friend.").await;
    follow(&mut browser, &[&[Choose("Group", "All the words")]]).await;
    browser.find(">5 words<").await;
}

#[tokio::test]
async fn a_group_is_renamed_and_removed() {
    let (folder, _) = with_term();
    let open = [Choose("Group", "Week 2"), Press("More"), Press("Rename or remove this group")];
    let mut browser = browser_after(folder.path(), &[&OPEN_TERM, &open]).await;
    let answers =
        [("week 1", "a group called Week 1 already"), (" ", "needs a name"), ("Sea", "is saved")];
    for (name, answer) in answers {
        browser.submit("Name of the group", name).await;
        browser.find(answer).await;
    }
    follow(&mut browser, &[&[open[2], Press("Remove this group")]]).await;
    browser.find("The group Sea would be removed, with its 2 words").await;
    browser.press("Yes, remove the group").await;
    browser.find("Term is saved, with 2 words").await;
    let opened = run(folder.path(), &[&OPEN_TERM, &[Press("Host")], &OPEN]).await;
    assert_eq!(told(&opened), "Term: because friend");
}

#[tokio::test]
async fn a_form_takes_the_alphabet_that_suits_its_group_unless_one_was_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let term = [
        Paste("Week 1\nbecause\nfriend\npeople\nWeek 2\naraña\nniño\nmañana"),
        Type("Name of the list", "Term"),
    ];
    browser_after(folder, &[&NEW, &term, &SAVE, &[Press("Use these words")]]).await;
    let alphabet = async |week| {
        let choose = [Press("Words"), Press("Term"), Press(week)];
        run(folder, &[&HOST, &choose, &OPEN]).await.room.settings.words.alphabet
    };
    assert_eq!(alphabet("Week 2").await, AlphabetCode::new("es"));
    assert_eq!(alphabet("Week 1").await, None);
    let choose = [Press("More"), Press("Rename, export or remove"), Choose("Alphabet", "Polski")];
    browser_after(folder, &[&OPEN_TERM, &choose]).await;
    assert_eq!(alphabet("Week 1").await, AlphabetCode::new("pl"));
}

#[tokio::test]
async fn removing_or_replacing_a_list_asks_first() {
    let (folder, _) = with_term();
    let typed = [Paste("otter\nbadger\n"), Type("Name of the list", "term")];
    let mut browser = browser_after(folder.path(), &[&NEW, &typed, &SAVE]).await;
    browser.find("Its 4 words would be lost").await;
    let replace = [Press("No, change nothing"), SAVE[0], Press("Yes, replace its words")];
    let remove = [Press("More"), Press("Rename, export or remove"), Press("Remove this list")];
    follow(&mut browser, &[&replace, &remove]).await;
    browser.find("Term would be removed, with its 2 words").await;
    browser.press("Yes, remove it").await;
    browser.find("My words</h1>.*The list is removed").await;
}

#[tokio::test]
async fn two_windows_lose_none_of_each_others_changes() {
    let (folder, id) = with_term();
    let mut browser = browser_after(folder.path(), &[&OPEN_TERM, &[Press("February")]]).await;
    browser.fill("Word", "March").await;
    change(folder.path(), Change::Edit(id, Edit::Remove(list("", TERM).rows.remove(0))));
    follow(&mut browser, &[&[Press("Save"), Press("Host")]]).await;
    browser.find(r"Term \(3 words\)").await;
    let opened = run(folder.path(), &[&OPEN_TERM, &[Press("Host")], &OPEN]).await;
    assert_eq!(told(&opened), "Term: friend island March");
}

#[tokio::test]
async fn a_match_is_continued_with_its_words_after_their_list_has_gone() {
    let (folder, id) = with_term();
    let play = [Choose("Group", "Week 2"), Press("Play"), Press("Start")];
    run(folder.path(), &[&OPEN_TERM, &play]).await;
    change(folder.path(), Change::Delete(id));
    let mut browser = browser_after(folder.path(), &[&[Press("Continue")]]).await;
    browser.find(r#"id="room".*Term · Week 2"#).await;
}

#[tokio::test]
async fn words_that_cannot_be_stored_are_played_all_the_same() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let failing = [SAVE[0], Press("Play them without keeping them")];
    let cases = [
        (Spy::with(None), &[Press("Use these words")][..]),
        (Spy::on(&folder.path().join("file/data")), &failing),
    ];
    for (spy, steps) in cases {
        let mut browser = Browser::open(&spy).await;
        follow(
            &mut browser,
            &[&NEW, &[Paste("otter, badger, heron")], steps, &[Press("Host")], &OPEN],
        )
        .await;
        assert_eq!(told(&spy.opened().await), "List 1: otter badger heron");
        browser.leave_room().await;
        follow(&mut browser, &[&[Press("Back")], &HOST]).await;
        browser.find(r"List 1 \(3 words\)").await;
    }
}

#[tokio::test]
async fn a_long_list_shows_a_part_and_a_longer_paste_is_refused_whole() {
    let word = |number: u32| {
        number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>()
    };
    let text = Vec::from_iter((1000..4000).map(word)).join("\n");
    let folder = tempfile::tempdir().unwrap();
    let mut browser = browser_after(folder.path(), &[&NEW]).await;
    browser.paste(&"otter\n".repeat(3 * MOST_WORDS)).await;
    browser.press("Save the words").await;
    browser.find("more than 50000 words").await;
    browser.paste(&text).await;
    follow(&mut browser, &[&SAVE, &[Press("More words")]]).await;
    browser.find("Rows 31 to 60 of 3000").await;
    follow(&mut browser, &[&[Type("Find a word", "DJJJ"), Press("djjj")]]).await;
    browser.find("Remove this word").await;
}

#[tokio::test]
async fn a_lists_accents_outlast_a_preset_and_a_restart_and_go_with_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let mut twins = list("Twins", "élève\nélevé\n");
    twins.letters.accents_count = true;
    let id = change(folder.path(), Change::Create(twins));
    let accents = |opened: Opened| opened.room.settings.words.accents;

    let steps = [Press("My words"), Press("Twins"), Press("Host"), Choose("Preset", "Classroom")];
    assert_eq!(accents(run(folder.path(), &[&steps, &OPEN]).await), Accents::Count);
    assert_eq!(accents(run(folder.path(), &[&HOST, &OPEN]).await), Accents::Count);
    change(folder.path(), Change::Delete(id));
    assert_eq!(accents(run(folder.path(), &[&HOST, &OPEN]).await), Accents::Ignore);
}

#[tokio::test]
async fn a_weeks_list_is_played_whole_and_a_built_in_one_after_it_is_not() {
    let (folder, _) = with_term();
    let opened = run(folder.path(), &[&OPEN_TERM, &[Press("Host")], &OPEN]).await;
    assert!(opened.room.settings.all_words);
    let built_in = [Press("Words"), Press("Animals")];
    assert!(!run(folder.path(), &[&HOST, &built_in, &OPEN]).await.room.settings.all_words);
}
