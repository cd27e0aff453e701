//! A pupil's name through renames and merges, and a teacher's corrections, from the command line.

use std::fs;
use std::path::Path;

use hangmind_gradebook::enrolment;
use hangmind_protocol::Class;

use crate::lesson::{Lesson, SPELLING, assert_rows, report, tries};
use crate::process::{Process, folder_with};
use crate::program::command;
use crate::releases::copy_of;

/// A lesson for the names that follow, at one keyboard.
pub(crate) const PLAY: &str =
    "play --class 5B --words words.txt --order listed --preset spelling --no-pauses --players";

/// Runs `arguments`, in which `_` is a space, with comma-separated `lines` as its input.
pub(crate) fn run(folder: &Path, arguments: &str, lines: &str) -> (Option<i32>, String) {
    let mut process = start(folder, arguments);
    process.type_lines(lines);
    let (status, errors) = process.finish();
    (status, errors + &process.said.join("\n"))
}

fn start(folder: &Path, arguments: &str) -> Process {
    Process::spawn(
        command(folder).args(arguments.split_whitespace().map(|word| word.replace('_', " "))),
    )
}

#[track_caller]
pub(crate) fn ok(folder: &Path, arguments: &str, lines: &str) -> String {
    let (status, said) = run(folder, arguments, lines);
    assert_eq!(status, Some(0), "{said}");
    said
}

#[track_caller]
pub(crate) fn import(folder: &Path, names: &str) -> String {
    fs::write(folder.join("list.txt"), names.replace('/', "\n")).expect("a scratch file");
    let said = ok(folder, "pupils import list.txt --class 5B", "");
    fs::remove_file(folder.join("list.txt")).expect("a scratch file");
    said
}

pub(crate) fn list(folder: &Path) -> String {
    ok(folder, "pupils list --class 5B", "").replace('\n', "/")
}

#[track_caller]
pub(crate) fn assert_says(said: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| said.contains(part)), "not all of {parts:?} in {said}");
}

#[test]
fn a_rename_between_a_lesson_and_its_continuation_leaves_one_pupil_under_the_new_name() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    import(folder, "Zoey Roy/Léo Petit");
    ok(folder, &format!("{PLAY} Zoey,Léo"), "lapin,lapin");
    ok(folder, "pupils rename zoey Chloé_Roy", "");
    assert_says(
        &import(folder, "Zoey Roy/Léo Petit"),
        &["Nobody was new", "Zoey Roy is now Chloé Roy"],
    );

    let continued = ok(folder, "", "1,piano,piano");
    assert_says(&continued, &["5B · Chloé and Léo", "Chloé, your guess:", "Final scores"]);
    assert_eq!(list(folder), "Chloé Roy/Léo Petit");
    assert_rows(&report(folder, "--class 5B"), &["Chloé Roy 1 1 2 2 100%"]);

    ok(folder, "pupils rename Chloé Cléo_Roy", "");
    for command in ["scores", "scores --csv"] {
        let said = ok(folder, command, "");
        assert!(
            said.contains("Cléo Roy") && !said.contains("Chloé") && !said.contains("Zoey"),
            "{said}"
        );
    }
}

#[test]
fn a_terminal_joins_by_the_short_name_or_by_the_full_one_however_long() {
    let folder = folder_with("lapin");
    let lima = "Maximiliana Garcia de la Fuente Lima";
    let lopez = "Maximiliana Garcia de la Fuente Lopez";
    import(folder.path(), &format!("{lima}/{lopez}/Léo Petit"));
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let homes = [folder_with(""), folder_with("")];
    let join = |home: &Path, name: &str| {
        start(home, &format!("join {} --name {}", lesson.way_in, name.replace(' ', "_")))
    };
    let mut by_full_name = join(homes[0].path(), lopez);
    let seat = by_full_name.until("Joined room");
    assert!(seat.contains(" as Maximiliana ") && !seat.contains("Lopez"), "{seat}");
    let mut by_short_name = join(homes[1].path(), "Léo");
    by_short_name.until("Joined room");
    lesson.order("/start", "Round 1 of");
    by_full_name.until(", your guess:");
    by_short_name.until(", your guess:");
    tries(&mut by_full_name, "lapin");
    tries(&mut by_short_name, "lapen");
    assert_rows(
        &report(folder.path(), "--class 5B"),
        &[&format!("{lopez} 1"), &format!("{lima} -"), "Léo Petit 0"],
    );
}

#[test]
fn a_rename_during_a_lesson_splits_nobody() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    import(folder, "Amy Lee/Bob Ray/Cara Fox");
    let mut lesson = Lesson::open(folder, SPELLING);
    let mut pupils = lesson.start(["Amy", "Bob", "Carra"]);
    pupils.iter_mut().for_each(|pupil| tries(pupil, "lapin"));
    ok(folder, "pupils rename Amy Amelia_Lee", "");
    lesson.teacher.type_lines("/rename Bob Bobby,/rename Carra Cara");
    lesson.go_on("Round 2 of");
    pupils.iter_mut().for_each(|pupil| tries(pupil, "piano"));
    lesson.go_on("Final scores");
    assert_eq!(list(folder), "Amelia Lee/Bobby Ray/Cara Fox");
    assert_rows(
        &report(folder, "--class 5B"),
        &["Amelia Lee 1 1", "Bobby Ray 1 1", "Cara Fox 1 1"],
    );
}

#[test]
fn a_save_has_names_and_finds_its_pupils_after_a_rename() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    import(folder, "Zoey Roy/Léo Petit");
    ok(folder, &format!("{PLAY} Zoey,Léo"), "lapin,lapin,/save half.txt");
    assert_says(&fs::read_to_string(folder.join("half.txt")).unwrap(), &["seat Zoey", "seat Léo"]);
    ok(folder, "pupils rename zoey Chloé_Roy", "");
    assert_says(&ok(folder, "load half.txt", "piano,piano"), &["Chloé, your guess:"]);
    assert_eq!(list(folder), "Chloé Roy/Léo Petit");
}

#[test]
fn an_import_lengthens_a_name_that_1_1_cut_to_initials() {
    let folder = copy_of("v2", "host");
    let folder = folder.path();
    ok(folder, "pupils rename Amy Amy_Fernanda_G._L.", "");
    let said = import(folder, "Amy Fernanda Garcia Lopez/Bob/Amy Fernanda Garcia Moreno");
    assert_says(
        &said,
        &["Added Amy Fernanda Garcia Moreno.", "G. L. is now Amy Fernanda Garcia Lopez"],
    );
    assert_eq!(list(folder), "Amy Fernanda Garcia Lopez/Amy Fernanda Garcia Moreno/Bob/Zoé");
    assert_rows(&report(folder, "--class 5B"), &["Amy Fernanda Garcia Lopez 1"]);
}

#[test]
fn two_children_of_one_name_stay_two_however_often_their_list_is_imported() {
    let names = ["Emma Martin", "Emma Martin"].map(|name| name.parse().unwrap());
    let empty = Class::new("5B".parse().unwrap(), &[]);
    let first = enrolment(&empty, &names).unwrap();
    assert!(first.new.iter().map(|name| &**name).eq(["Emma Martin", "Emma Martin (2)"]));
    let again = enrolment(&Class::new(empty.name, &first.new), &names).unwrap();
    assert_eq!((again.new.len(), again.respelled.len(), again.total), (0, 0, 2));
}

#[test]
fn an_accent_that_the_teacher_has_added_outlasts_the_next_import() {
    let folder = folder_with("");
    import(folder.path(), "Zoe Roy");
    ok(folder.path(), "pupils rename zoe Zoé_Roy", "");
    import(folder.path(), "Zoe Roy");
    assert_eq!(list(folder.path()), "Zoé Roy");
}

#[test]
fn whatever_destroys_or_merges_says_what_will_go_and_waits_for_a_yes() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    ok(folder, &format!("{PLAY} Amy,Bob"), "lapin,lapin,piano,piano");
    let before = report(folder, "--class 5B");
    for (command, stakes) in [
        (
            "pupils rename Amy bob",
            "Amy has 2 marks in 1 lesson. This cannot be undone. Both have a mark on 2 words",
        ),
        ("pupils merge Amy Bob", "Amy has 2 marks in 1 lesson"),
        ("pupils forget Amy", "Their name and 2 marks in 1 lesson are erased"),
        ("pupils delete-class", "Its 2 pupils and 4 marks in 1 lesson are erased"),
        ("marks move Amy Bob --lesson 1", "That moves 2 marks"),
        ("marks swap Amy Bob --lesson 1", "That moves 4 marks"),
        ("marks clear Amy --lesson last", "That erases 2 marks"),
        ("marks set Amy piano blank --lesson 1", "Amy for piano (right)"),
        (
            "marks delete-lesson --lesson 1",
            "4 marks for good. 2 names that were typed only in this lesson",
        ),
    ] {
        let (status, said) = run(folder, &format!("{command} --class 5B"), "no");
        assert_says(&said, &[stakes, "Nothing was changed"]);
        assert_eq!(status, Some(1));
    }
    for (command, why) in [
        ("pupils merge Amy amy", "two different pupils"),
        ("marks clear Amy --lesson 2", "is not one lesson"),
        ("marks clear Zed --lesson 1", "has no pupil called Zed"),
        ("marks set Amy otter right --lesson 1", "has no mark for that word"),
        ("marks set Amy 3 right --lesson 1", "has no mark for that word"),
    ] {
        let (status, said) = run(folder, &format!("{command} --class 5B --yes"), "");
        assert!(status == Some(1) && said.contains(why), "{command}: {said}");
    }
    assert_eq!(report(folder, "--class 5B"), before);
}

#[test]
fn corrections_outlast_the_continuation_of_their_lesson() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    import(folder, "Amy/Bob/Cara/Dev");
    ok(folder, &format!("{PLAY} Amy,Bob,Cara"), "lapin,lapin,lapin");
    for correction in ["set Amy lapin missed", "clear Bob", "move Cara Dev"] {
        ok(folder, &format!("marks {correction} --class 5B --lesson last --yes"), "");
    }
    assert_says(&ok(folder, "", "1,piano,piano,piano"), &["Dev, your guess:", "Final scores"]);
    assert_rows(&report(folder, "--class 5B"), &["Amy 0 1", "Bob - 1", "Cara - -", "Dev 1 1"]);

    ok(folder, "marks delete-lesson --class 5B --lesson 1", "yes");
    assert_says(&ok(folder, "marks lessons --class 5B", ""), &["No marks"]);
    assert!(!ok(folder, "scores", "").contains("Amy"));
    assert_eq!(list(folder), "Amy/Bob/Cara/Dev");
}

#[test]
fn scores_add_up_the_rounds_that_a_merged_pupil_played_under_each_name() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    let save = "hangmind save 3\nclass 5B 0000000000000001\nmode race\npauses off\nrounds 2\n\
        words week en 2\nseat Amy\nseat Kwentin\nround\ndeal word lapin\nguess 1 Z\n\
        guess 1 LAPIN\nguess 2 LAPIN\naway 2\nseat Quentin\nround\ndeal word piano\n\
        guess 3 PIANO\nguess 1 PIANO\nend\n";
    let game = hangmind_rules::save::read(save.as_bytes()).unwrap();
    let data = hangmind_store::DataFolder::new(folder);
    hangmind_store::Database::open(&data).unwrap().remember(&game).unwrap();
    ok(folder, "pupils merge Kwentin Quentin", "yes");

    let database = hangmind_store::Database::open(&data).unwrap();
    let table = database.past_matches(1).unwrap().remove(0).table;
    let lines = Vec::from_iter(table.iter().map(|(name, it)| (&**name, it.rank, it.solved)));
    assert_eq!(lines, [("Quentin", Some(1), 2), ("Amy", Some(2), 2)]);
    let careers = database.careers().unwrap();
    let careers = Vec::from_iter(careers.iter().map(|it| (&*it.name, it.wins, it.solved)));
    assert_eq!(careers, [("Quentin", 1, 2), ("Amy", 0, 2)]);
}
