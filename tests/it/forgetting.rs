//! A forgotten child is in no file, and everyone else keeps what they had.

use std::fs;
use std::path::{Path, PathBuf};

use crate::lesson::{Lesson, SPELLING, assert_rows, report, tries};
use crate::process::{Process, folder_with};
use crate::pupils::{PLAY, assert_says, import, list, ok, run};
use crate::releases::files_in;

/// The files of `folder` that hold one of `words`, in any letter case.
pub(crate) fn holders(folder: &Path, words: &[&str]) -> Vec<PathBuf> {
    let holds = |file: &PathBuf| {
        let text = String::from_utf8_lossy(&fs::read(file).expect("a file")).to_lowercase();
        words.iter().any(|word| text.contains(word))
    };
    files_in(folder).into_iter().filter(holds).collect()
}

#[track_caller]
pub(crate) fn assert_nowhere(folder: &Path, words: &[&str]) {
    assert_eq!(holders(folder, words), [] as [PathBuf; 0]);
}

#[test]
fn a_child_who_played_under_two_spellings_is_merged_and_then_is_nowhere() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    import(folder, "Quentin Marceau/Amy Lee");
    let lesson = format!("{PLAY} Quentin,Kwentin,Amy");
    ok(folder, &lesson, "lapin,lapin,marceau,lapin,piano,piano,kwentin,piano");
    ok(folder, &lesson, "lapin,lapin,quentin,lapin");
    fs::write(folder.join("settings.toml"), "version = 3\nname = \"Kwentin\"\nbell = true\n")
        .unwrap();
    ok(folder, "pupils merge Kwentin Quentin", "yes");
    assert_eq!(list(folder), "Amy Lee/Quentin Marceau");
    ok(folder, "pupils forget Quentin_Marceau", "yes");

    let spellings = ["quentin", "kwentin", "marceau"];
    assert_nowhere(folder, &spellings);
    assert_says(&fs::read_to_string(folder.join("settings.toml")).unwrap(), &["bell = true"]);
    assert_says(&ok(folder, "", "1,piano"), &["Amy, your guess:", "Final scores"]);
    assert_rows(&report(folder, "--class 5B"), &["Term 1 4 25%"]);
    assert_eq!(ok(folder, "scores --csv", "").matches(",Amy Lee,").count(), 4);
    assert_nowhere(folder, &spellings);
}

#[test]
fn a_name_that_is_a_word_of_the_list_or_a_classmates_stays_there() {
    let folder = folder_with("rose");
    let folder = folder.path();
    import(folder, "Rose Tanaka/Amy Tanaka");
    ok(folder, &format!("{PLAY} Rose,Amy"), "rose,tanaka,rose");
    ok(folder, "pupils forget Rose --yes", "");
    assert_rows(&report(folder, "--class 5B"), &["Amy Tanaka 0", "rose tanaka 1 Amy Tanaka"]);
    assert_says(&ok(folder, "scores --csv", ""), &["Amy Tanaka,guesser,rose,1,2"]);
}

#[test]
fn a_match_whose_secret_was_the_name_stays_with_the_same_points() {
    let folder = folder_with("");
    let folder = folder.path();
    let lesson = "play hangman --class 5B --secrets players --rounds 1 --no-pauses --players Amy,Quentin,Bob";
    ok(folder, lesson, "quentin,,n,z,quentin,e,quentin");
    let points = |name: &str| {
        let rows = ok(folder, "scores --csv", "");
        let row = rows.lines().find(|row| row.contains(name)).expect("a row").to_owned();
        Vec::from_iter(row.rsplit(',').take(4).map(String::from))
    };
    let before = ["Amy", "Bob"].map(points);
    ok(folder, "pupils forget Quentin --yes", "");
    assert_nowhere(folder, &["quentin"]);
    assert_eq!(["Amy", "Bob"].map(points), before);
}

#[test]
fn a_pupil_who_was_removed_before_any_mark_can_be_forgotten_once_their_lesson_has_stopped() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    let mut lesson = Lesson::open(folder, SPELLING);
    let [mut amy, _troll] = lesson.start(["Amy", "Trollope"]);
    lesson.order("/kick Trollope", "was removed");
    tries(&mut amy, "lapin");
    let (status, said) = run(folder, "pupils forget Trollope --yes", "");
    assert!(status == Some(1) && said.contains("Nothing was erased"), "{said}");
    drop(lesson);
    ok(folder, "pupils forget Trollope --yes", "");
    assert_nowhere(folder, &["trollope"]);
    assert_rows(&report(folder, "--class 5B"), &["Amy 1"]);
}

#[test]
fn someone_who_was_removed_from_the_waiting_room_or_came_too_late_can_be_forgotten() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    let homes = [folder_with(""), folder_with("")];
    let mut lesson = Lesson::open(folder, SPELLING);
    let _troll = Process::join(homes[0].path(), &lesson.way_in, "Trollope");
    lesson.order("/kick Trollope", "was removed");
    let _amy = lesson.start(["Amy"]);
    let mut late =
        Process::start(homes[1].path(), &format!("join {} --name Latimer", lesson.way_in));
    late.until("Joined room");
    drop(lesson);
    assert_eq!(list(folder), "Amy");
    for name in ["trollope", "latimer"] {
        ok(folder, &format!("pupils forget {name} --yes"), "");
        assert_nowhere(folder, &[name]);
    }
}

#[test]
fn matches_with_no_class_are_told_of_and_lose_the_name_only_when_asked() {
    for is_asked_at_once in [true, false] {
        let folder = folder_with("lapin");
        let folder = folder.path();
        import(folder, "Quentin Marceau");
        let game =
            "play --words words.txt --rounds 1 --mode race --no-pauses --players Quentin,Marcel";
        ok(folder, game, "lapin,lapin");
        ok(folder, game, "z");
        if is_asked_at_once {
            let said = ok(folder, "pupils forget Quentin --class 5B --everywhere", "yes");
            assert_says(&said, &["also taken out of 2 matches"]);
        } else {
            let said = ok(folder, "pupils forget Quentin --class 5B --yes", "");
            assert_says(
                &said,
                &["2 matches that have no class", "forget \"Quentin\" --everywhere"],
            );
            assert_eq!(run(folder, "pupils forget Quentin --yes", "").0, Some(1));
            assert_says(&ok(folder, "scores", ""), &["Quentin"]);
            ok(folder, "pupils forget Quentin --everywhere --yes", "");
        }
        assert_nowhere(folder, &["quentin", "marceau"]);
        assert_says(&ok(folder, "scores --csv", ""), &["Marcel,guesser,lapin,1"]);
        assert_says(&ok(folder, "", "1,lapin,lapin"), &["Marcel, your guess:", "Final scores"]);
    }
}

#[test]
fn a_child_with_no_class_is_forgotten_with_the_matches_that_they_played_alone() {
    let folder = folder_with("lapin");
    let folder = folder.path();
    let game = "play --words words.txt --rounds 1 --no-pauses --name Quentin";
    ok(folder, game, "lapin");
    ok(folder, game, "z");
    assert_says(&ok(folder, "pupils forget quentin --everywhere", "yes"), &["2 matches"]);
    assert_nowhere(folder, &["quentin"]);
    assert!(!ok(folder, "scores --csv", "").contains("lapin"));
    assert!(!ok(folder, "", "").contains("Continue"));
}

#[test]
fn a_server_with_other_matches_plays_on_and_stores_them() {
    let folder = folder_with("lapin");
    let folder = folder.path();
    let home = folder_with("");
    ok(folder, &format!("{PLAY} Quentin"), "lapin");
    let (_server, address) =
        Process::serve(folder, "hangman --words words.txt --rounds 1 --seats 1");
    let mut fox = Process::join(home.path(), &address, "Fox");
    tries(&mut fox, "z");
    ok(folder, "pupils forget Quentin --yes", "");
    assert_nowhere(folder, &["quentin"]);
    tries(&mut fox, "lapin");
    assert_says(&ok(folder, "scores", ""), &["Fox"]);
}

#[test]
fn a_deleted_class_is_nowhere_and_the_others_stay() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    ok(folder, &format!("{PLAY} Quentin"), "lapin,piano");
    ok(folder, &format!("{PLAY} Quentin"), "lapin");
    ok(folder, &format!("{PLAY} Amy").replace("5B", "6A"), "lapin,piano");
    ok(folder, "pupils delete-class --class 5b", "yes");
    assert_nowhere(folder, &["quentin"]);
    assert_eq!(ok(folder, "pupils list", ""), "6A (1 pupil): Amy");
    assert_says(&ok(folder, "scores", ""), &["Amy"]);
}
