//! What a teacher sees of the marks, and puts right, in the pages.

use std::path::Path;

use tempfile::TempDir;

use crate::lesson::{Lesson, SPELLING, assert_rows, report};
use crate::menu::Menu;
use crate::process::{Process, folder_with};
use crate::program::run_in;

const MARKS: [&str; 2] = ["Classes", "Marks"];

/// A spelling match at one keyboard. On each word, those who are named after it misspell it first.
fn play(folder: &Path, flags: &str, players: &str, words: &[(&str, &str)]) {
    let mut lines = String::new();
    for (word, wrong) in words {
        for player in players.split(',') {
            if wrong.contains(player) {
                lines += &format!("z{}\n", &word[1..]);
            }
            lines += &format!("{word}\n");
        }
    }
    let list = String::from_iter(words.iter().map(|(word, _)| format!("{word}\n")));
    let who = players.replacen(',', " --players ", 1);
    let rules = "--preset spelling --words week.txt --order listed --mode race --no-pauses";
    let command = format!("play hangman {rules} {flags} --name {who}");
    let run = run_in(folder, &command, &[("week.txt", &list), ("stdin", &lines)]);
    assert!(run.stdout.contains("Final scores"), "{}{}", run.stdout, run.stderr);
}

/// Two lessons on one list. Dev is on the class's list, and came to neither.
fn term() -> TempDir {
    let folder = folder_with("");
    let path = folder.path();
    run_in(path, "pupils import 5b.txt --class 5B", &[("5b.txt", "Amy\nBob\nCara\nDev\n")]);
    let first = [("piano", "Bob"), ("lapin", "Amy,Bob"), ("flute", "Bob,Cara")];
    play(path, "--class 5B", "Amy,Bob,Cara", &first);
    let second = [("piano", "Bob"), ("lapin", ""), ("otter", "Amy,Bob,Cara")];
    play(path, "--class 5B", "Amy,Bob,Cara", &second);
    folder
}

/// The page of the latest lesson.
fn latest(folder: &Path) -> Menu {
    Menu::at(folder, &["Classes", "Marks", "week.txt"])
}

#[test]
fn a_class_opens_on_who_needs_help_and_the_missed_words_and_a_pupil_is_one_step_away() {
    let term = term();
    let mut menu = Menu::at(term.path(), &["Classes"]);
    menu.sees(&["Missed words", "1 pupil needs help"]).sees_no("Bob").press(&["Marks"]);
    menu.sees(&["Needs help", "Bob 17% piano, ", "Missed words", "otter 3 of 3 ztter (3)"]);
    menu.sees(&["flute 2 of 3", "Lessons", "week.txt · ", " (2) 56% 3", "week.txt · ", " 44% 3"]);
    menu.sees(&["Pupils", "Bob 17%", "Amy 67%", "Cara 67%", "Dev –", "Everyone 50%"]);
    menu.press(&["Bob"]).sees(&["Progress: 0%, 33%", "Missed words", "piano ziano"]);
    menu.sees(&["Other wrong spellings", "lapin zapin", "Lessons", "33% 56%"]);
    assert_rows(&report(term.path(), ""), &["Needs help: Bob (17%)", "otter 3 0 3", "flute 2 0 3"]);
}

#[test]
fn a_lesson_has_ticks_and_crosses_with_the_weakest_first() {
    let term = term();
    let mut menu = latest(term.path());
    menu.sees(&["Pupil Mark piano lapin otter", "Bob 33% × ✓ ×", "Amy 67% ✓ ✓ ×", "Dev – – – –"]);
    menu.press(&["Bob"]).sees(&["piano × ziano", "lapin ✓"]);
}

#[test]
fn a_screen_reader_hears_each_mark_after_its_word() {
    let term = term();
    let mut teacher = Process::start(term.path(), "--speech");
    for label in [") Classes", ") Marks", ") week.txt"] {
        let line = teacher.until(label);
        teacher.type_line(line.split(')').next().unwrap());
    }
    teacher.until("Bob, Mark 33%, piano missed, lapin right, otter missed");
}

#[test]
fn the_days_can_be_chosen_and_the_marks_saved() {
    let term = term();
    let mut menu = Menu::at(term.path(), &MARKS);
    menu.press(&["Bob", "Save"]).fill("File", "bob.csv").sees(&["Marks · 5B · Bob", "Saved as"]);
    let saved = std::fs::read_to_string(term.path().join("bob.csv")).unwrap();
    assert!(saved.contains("Term,1,6,17%") && !saved.contains("Amy"), "{saved}");
    menu.press(&["Back", "Choose days"]).fill("To", "2001-01-01").press(&["Show"]);
    menu.sees(&["No marks were found"]).press(&["Back"]).sees(&["Teach a lesson"]);
}

#[test]
fn a_child_with_no_class_has_the_same_report_and_plays_their_missed_words() {
    let folder = folder_with("");
    let folder = folder.path();
    play(folder, "", "Mia", &[("piano", "Mia"), ("lapin", "Mia")]);
    play(folder, "", "Mia", &[("piano", ""), ("flute", "")]);
    assert_rows(&report(folder, "--pupil mia"), &["Needs help: Mia (50%)", "lapin 1 0 1"]);
    let mut menu = Menu::at(folder, &["More", "Marks"]);
    menu.sees(&["Marks · Mia", "Progress: 0%, 100%", "lapin zapin"]).sees_no("Rename");
    menu.press(&["Choose days"]).fill("To", "2001-01-01").press(&["Show"]).sees(&["No marks"]);
    menu.press(&["Back", "Marks", "Missed words"])
        .sees(&["lapin"])
        .sees_no("piano")
        .press(&["Play these words"]);
    menu.choose("Start");
    menu.process.until("Round 1 of 1");
    menu.process.type_line("lapin");
    menu.process.until("Final scores");
    menu.process.finish();
    Menu::at(folder, &["More", "Marks"]).sees(&["There is no word to play again"]);
}

#[test]
fn the_missed_words_of_one_lesson_are_shown_and_played_however_many_older_ones_there_are() {
    let term = term();
    let folder = term.path();
    let older = "aa bb cc dd ee ff gg hh ii jj kk ll".split(' ').map(|start| format!("{start}rd"));
    let older = Vec::from_iter(older);
    let all_wrong = Vec::from_iter(older.iter().map(|word| (&**word, "Amy,Bob,Cara")));
    play(folder, "--class 5B", "Amy,Bob,Cara", &all_wrong);
    let newest = [("tiger", "Amy,Bob"), ("camel", "Amy"), ("sloth", "Amy,Bob,Cara")];
    play(folder, "--class 5B", "Amy,Bob,Cara", &newest);

    let said = |flags: &str| {
        let run = run_in(folder, &format!("play --missed --class 5B --name Dev {flags}"), &[]);
        run.stdout + &run.stderr
    };
    for (flags, words, rounds) in [
        ("--lesson last", "Missed words: sloth, tiger\n", "Round 1 of 2"),
        ("--lesson 1", "Missed words: lapin, flute\n", "Round 1 of 2"),
        ("--lesson last --pupil amy", "Missed words: tiger, camel, sloth\n", "Round 1 of 3"),
        ("--from 2001-01-01", "llrd, sloth, flute, tiger\n", "Round 1 of 16"),
        ("--to 2001-01-01", "No missed word", ""),
        ("--lesson 9", "is not one lesson", ""),
    ] {
        let said = said(flags);
        assert!(said.contains(words) && said.contains(rounds), "{flags}: {said}");
    }
    assert_rows(&report(folder, "--class 5B --lesson 1"), &["Bob 0 0 0 0 3 0%", "lapin 2 0 3"]);
    let mut menu = latest(folder);
    menu.press(&["Missed words"]).sees(&["sloth 3 of 3", "tiger 2 of 3"]).sees_no("aard");
    menu.press(&["Play these words"]).sees(&["Open the lesson", "Missed words (2 words)"]);
}

#[test]
fn a_mark_is_changed_and_marks_are_moved_swapped_and_cleared_once_the_teacher_agrees() {
    let term = term();
    let mut menu = latest(term.path());
    menu.press(&["Bob", "Correct", "piano", "Right"]).sees(&["Bob, piano: right", "piano: ✓"]);
    menu.press(&["Swap", "Cara"]).sees(&["Swap the marks of Bob and Cara"]).answer("yes");
    menu.press(&["Move", "Dev"]).sees(&["Bob to Dev", "week.txt · ", " (2)", "3 marks"]);
    menu.answer("no").press(&["Dev"]).answer("yes");
    menu.sees(&["now belong to Dev", "Amy 67%", "Cara 67% ✓ ✓ ×", "Dev 67% ✓ ✓ ×", "Bob – –"]);
    menu.press(&["Amy", "Correct", "Clear"]).sees(&["erases 3 marks"]).answer("yes");
    menu.sees(&["Amy – – – –"]);
    assert_rows(&report(term.path(), ""), &["Amy 67% -", "Bob 0% -", "Dev - 67%"]);
}

#[test]
fn a_lesson_and_a_class_are_deleted_once_the_teacher_agrees() {
    let term = term();
    play(term.path(), "--class 6A", "Eve", &[("piano", "")]);
    let mut menu = latest(term.path());
    menu.press(&["Delete the lesson"]).sees(&["9 marks"]).answer("no").sees(&["Bob 33%"]);
    menu.press(&["Delete the lesson"]).answer("yes").sees(&["is deleted"]).sees_no("otter");
    menu.press(&["Back", "Delete the class"]).sees(&["5B", "4 pupils", "9 marks"]).answer("yes");
    menu.sees(&["The class 5B is deleted", "Class: 6A"]).press(&["Delete the class"]).answer("yes");
    menu.sees_no("Marks").sees_no("Class: ");
    assert!(run_in(term.path(), "pupils list", &[]).stdout.starts_with("There is no class"));
}

#[test]
fn a_rename_keeps_the_page_and_never_merges_unasked() {
    let term = term();
    let mut menu = Menu::at(term.path(), &["Classes", "Marks", "Bob", "Rename or forget"]);
    menu.fill("New name", "Robert Ash").sees(&["Marks · 5B · Robert Ash", "Progress: 0%, 33%"]);
    menu.press(&["Rename or forget"]).fill("New name", "amy").sees(&["one pupil", "6 marks"]);
    menu.answer("no");
    assert_rows(&report(term.path(), ""), &["Robert Ash 0% 33%", "Amy 67% 67%"]);
    menu.press(&["Merge", "Dev"]).answer("yes").sees(&["Marks · 5B · Dev", "Progress: 0%, 33%"]);
}

#[test]
fn a_removed_pupil_is_found_and_forgotten_in_the_matches_with_no_class_too() {
    let folder = folder_with("piano");
    let folder = folder.path();
    play(folder, "", "Troll,Mum", &[("piano", "")]);
    let mut lesson = Lesson::open(folder, SPELLING);
    let _pupils = lesson.start(["Amy", "Troll"]);
    lesson.order("/kick Troll", "was removed");
    lesson.end_round("Final scores");
    drop(lesson);

    let mut menu = Menu::at(folder, &["Classes", "Pupils"]);
    menu.sees(&["Amy", "Removed from a lesson", "Troll"]).press(&["Troll", "Forget"]);
    menu.sees(&["1 match that has no class also holds"]).press(&["Yes, and in"]);
    menu.sees(&["Pupils · 5B", "is forgotten"]).sees_no(") Troll");
    let scores = run_in(folder, "scores", &[]).stdout;
    assert!(scores.contains("Mum") && !scores.contains("Troll"), "{scores}");
}

#[test]
fn the_waiting_room_tells_only_the_teacher_who_has_not_come() {
    let folder = folder_with("piano");
    run_in(folder.path(), "pupils import 5b.txt --class 5B", &[("5b.txt", "Amy\nBob\n")]);
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    assert_eq!(lesson.teacher.until("Not here"), "Not here yet (2): Amy, Bob");
    let [amy] = lesson.start(["Amy"]);
    assert!(lesson.teacher.said.iter().any(|line| line == "Not here yet (1): Bob"));
    assert!(!amy.said.concat().contains("Not here"));
    drop(lesson);
    Menu::at(folder.path(), &[]).sees(&["Continue", "5B"]);
}

#[cfg(feature = "web")]
#[test]
fn the_marks_have_an_address_that_only_the_host_opens_and_that_changes_nothing() {
    use crate::browsers::{key_cookie, link_in, request};

    let term = term();
    let mut server = Process::start(term.path(), "web --no-open --bind 127.0.0.1:0");
    let link = link_in(&server.until("Host page: "));
    let (page, key) = link.split_once("?key=").unwrap();
    let get = |rest: &str| request(&format!("{page}/{rest}"), "GET", &key_cookie(page, key));
    assert!(get("marks").contains("Needs help"));
    assert!(get("marks?class=5b&pupil=bob").contains("Marks · 5B · Bob"));
    assert!(get("marks?class=7C").contains("There is no class 7C"));
    assert!(get("marks?from=soon").contains("is not a date"));
    assert!(get("marks.csv?class=5B&pupil=Bob").contains("Term,1,6,17%"));

    let first = get("marks");
    let opened = first.split("href=\"/host/").find(|link| link.contains("open=Lesson")).unwrap();
    let lesson = opened.split('"').next().unwrap();
    let still = get(&format!("{lesson}&open=Correct&open=Yes"));
    assert!(still.contains("aria-label=\"missed\"") && !still.contains("data-do"), "{still}");
    assert_eq!(get("marks").split_once("<body>").unwrap().1, first.split_once("<body>").unwrap().1);
    assert!(request(&format!("{page}/{lesson}"), "GET", "").starts_with("HTTP/1.1 403"));
}
