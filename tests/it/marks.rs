//! Who gets which mark, in lessons with a teacher at a terminal.

use std::fs;

use crate::lesson::{LETTERS, Lesson, SPELLING, assert_rows, report, tries};
use crate::process::{Process, folder_with};
use crate::program::{run, run_in};
use crate::releases::copy_of;

#[test]
fn a_pupil_who_tries_and_quits_has_missed_that_word_and_no_later_one() {
    for flags in [SPELLING, LETTERS] {
        let folder = folder_with("lapin\npiano");
        let mut lesson = Lesson::open(folder.path(), flags);
        let [mut amy, mut bob] = lesson.start(["Amy", "Bob"]);
        tries(&mut bob, "lapen,lepin");
        bob.type_line("/quit");
        bob.finish();
        tries(&mut amy, "lapin");
        lesson.go_on("Round 2 of");
        tries(&mut amy, "piano");
        lesson.go_on("Final scores");
        let rows = ["Amy 1 1 2 2 100%", "Bob 0 - 0 1 0%", "lapin lapen 1 Bob", "lapin lepin 1 Bob"];
        assert_rows(&report(folder.path(), "--class 5B"), &rows);
    }
}

#[test]
fn a_pupil_who_sits_out_the_clock_misses_each_word_for_as_long_as_they_are_connected() {
    let folder = folder_with("lapin\npiano\nflute");
    let mut lesson = Lesson::open(folder.path(), &format!("{LETTERS} --turn-seconds 2"));
    let [mut bob, mut dev] = lesson.start(["Bob", "Dev"]);
    tries(&mut bob, "lapen");
    bob.until("Bob is away");
    dev.until("Dev is away");
    lesson.end_round("Round 2 of");
    lesson.end_round("Round 3 of");
    dev.type_line("/quit");
    lesson.teacher.until("Dev left");
    lesson.end_round("Final scores");
    let rows = ["Bob 0 0 0 0 3 0%", "Dev 0 0 - 0 2 0%", "lapin lapen 1 Bob"];
    assert_rows(&report(folder.path(), "--class 5B"), &rows);
}

#[test]
fn a_lost_connection_is_a_blank_even_while_the_room_still_waits_for_it() {
    let folder = folder_with("lapin\npiano\nflute");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let [_silent, mut dev] = lesson.start(["Amy", "Dev"]);
    tries(&mut dev, "lapin");
    lesson.order("/endround", "The word was ");
    lesson.cut_off(dev, "Dev");
    lesson.order("/next", "Round 2 of");
    lesson.end_round("Round 3 of");
    let _back = Process::join(lesson.homes[1].path(), &lesson.way_in, "Dev");
    lesson.end_round("Final scores");
    let rows = ["Amy 0 0 0 0 3 0%", "Dev 1 - 0 1 2 50%"];
    assert_rows(&report(folder.path(), "--class 5B"), &rows);
}

#[test]
fn the_bell_fails_only_those_who_had_already_failed_or_given_up() {
    for (flags, cara) in [(SPELLING, "Cara 0 0 1 0%"), (LETTERS, "Cara - - - -")] {
        let folder = folder_with("lapin");
        let mut lesson = Lesson::open(folder.path(), flags);
        let [_silent, mut bob, mut slow] = lesson.start(["Amy", "Bob", "Cara"]);
        tries(&mut slow, "lapen");
        tries(&mut bob, "lepin");
        bob.type_line("/quit");
        lesson.teacher.until("Bob left");
        drop(lesson);
        assert_rows(&report(folder.path(), "--class 5B"), &["Amy - - - -", "Bob 0 0 1 0%", cara]);
    }
}

#[test]
fn spelling_counts_the_first_try_in_the_mark_and_in_the_missed_words() {
    let folder = folder_with("piano\nforêt\nlapin");
    let mut lesson = Lesson::open(folder.path(), SPELLING);
    let [mut amy, mut cara] = lesson.start(["Amy", "Cara"]);
    let rounds =
        [("piano", "Round 2 of"), ("foret,forêt", "Round 3 of"), ("aa,bb,lapin", "Final scores")];
    for (typed, next) in rounds {
        tries(&mut amy, typed.rsplit(',').next().unwrap());
        tries(&mut cara, typed);
        lesson.go_on(next);
    }
    let rows = [
        "Pupil piano forêt lapin Found Played Mark Unaided Points Accents",
        "Amy 1 1 1 3 3 100% 3 30 0",
        "Cara 1 0 0 1 3 33% 1 27 1",
        "Word Missed Accents Helped Pupils",
        "forêt 1 1 0 2",
        "lapin 1 0 0 2",
    ];
    assert_rows(&report(folder.path(), "--class 5B"), &rows);

    assert_eq!(lesson.teacher.until("Missed words"), "Missed words: lapin, forêt");
    // The match ended on "lapin", so the next does not begin with it.
    lesson.order("/missed", "Round 1 of 2");
    lesson.teacher.type_line("/endround");
    assert_eq!(lesson.teacher.until("The word was "), "The word was forêt");
}

#[test]
fn a_word_that_was_found_after_a_hint_does_not_count_even_if_that_turn_was_skipped() {
    let folder = folder_with("lapin");
    let mut lesson = Lesson::open(folder.path(), &format!("{LETTERS} --hints on"));
    let [mut amy] = lesson.start(["Amy"]);
    amy.type_line("/hint");
    amy.until("took a hint");
    lesson.teacher.type_line("/skip Amy");
    amy.until("skipped");
    tries(&mut amy, "lapin");
    lesson.go_on("Final scores");
    let rows = ["Words found without help", "Amy 0 1 1 0% 0", "lapin 0 1 1"];
    assert_rows(&report(folder.path(), "--class 5B"), &rows);
}

#[test]
fn a_removed_pupil_keeps_their_marks_and_stays_off_the_list() {
    let folder = folder_with("lapin\npiano");
    let folder = folder.path();
    let mut lesson = Lesson::open(folder, SPELLING);
    let [mut amy, mut rex, _troll] = lesson.start(["Amy", "Rex", "Troll"]);
    lesson.order("/kick Troll", "was removed");
    tries(&mut amy, "lapin");
    tries(&mut rex, "lapin");
    lesson.go_on("Round 2 of");
    lesson.order("/kick Rex", "was removed");
    tries(&mut amy, "piano");
    lesson.go_on("Final scores");
    drop(lesson);

    let class = report(folder, "--class 5B");
    assert_rows(&class, &["Rex 1 - 1 1 100%"]);
    assert!(!class.concat().contains("Troll"), "{class:#?}");
    assert_rows(&report(folder, "--class 5B --pupil rex"), &["Rex 1 1 1 100%"]);
    assert_eq!(run_in(folder, "pupils list --class 5B", &[]).stdout, "Amy\n");
    run_in(folder, "pupils rename rex Reginald --class 5B", &[]);
    assert_rows(&report(folder, "--class 5B"), &["Reginald 1 - 1 1 100%"]);
}

#[test]
fn an_old_lesson_keeps_its_marks_beside_a_new_one() {
    let folder = copy_of("v2", "spelling");
    let folder = folder.path();
    fs::write(folder.join("words.txt"), "ήλιος").unwrap();
    let mut lesson = Lesson::open(folder, SPELLING);
    let [mut amy, mut cara] = lesson.start(["Amy", "Cara"]);
    tries(&mut amy, "ήλιοσ,ήλιος");
    tries(&mut cara, "αα,ββ,ήλιος");
    lesson.go_on("Final scores");
    run_in(folder, "report --class 5B --output term.csv", &[]);
    let term = fs::read_to_string(folder.join("term.csv")).unwrap();
    for name in ["Amy", "Cara"] {
        let either = [format!("\n{name},100%,0%,2,3,67%"), format!("\n{name},0%,100%,2,3,67%")];
        assert!(either.iter().any(|row| term.contains(row)), "{term}");
    }
    assert!(!term.contains("Rex"), "{term}");
}

fn alone(flags: &str, words: &str, typed: &str) -> String {
    let command = format!("play hangman --words w.txt --no-pauses --name Fox {flags}");
    let run = run(&command, &[("w.txt", words), ("stdin", &(typed.replace(',', "\n") + "\n"))]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

#[test]
fn a_sigma_must_have_the_form_of_its_place_where_spelling_counts() {
    for (flags, word, guess, is_right) in [
        (SPELLING, "ήλιος", "ήλιοσ", false),
        (SPELLING, "θάλασσα", "θάλαςςα", false),
        (SPELLING, "ένας λαγός", "ένασ λαγός", false),
        (SPELLING, "ήλιος", "ήλιος", true),
        (SPELLING, "ήλιος", "ΉΛΙΟΣ", true),
        (SPELLING, "ΉΛΙΟΣ", "ήλιος", true),
        (SPELLING, "ΉΛΙΟΣ", "ήλιοσ", false),
        ("--words-only", "ήλιος", "ηλιοσ", false),
        ("--accents count", "ήλιος", "ήλιοσ", false),
        ("", "ήλιος", "ηλιοσ", true),
    ] {
        let said = alone(flags, word, guess);
        assert!(said.contains("Fox played "), "{said}");
        assert_eq!(said.contains("that is the word"), is_right, "{flags} {said}");
        assert_eq!(said.contains("Σ ς Τ"), !flags.is_empty(), "{said}");
    }
}

#[test]
fn a_wrong_sigma_is_still_wrong_after_a_save() {
    let folder = folder_with("ήλιος");
    let play = "play --words words.txt --accents count --rounds 1 --no-pauses";
    run_in(folder.path(), play, &[("stdin", "ήλιοσ\n/save half.txt\n")]);
    let said = run_in(folder.path(), "load half.txt", &[("stdin", "ήλιοσ\nήλιος\n")]).stdout;
    assert!(said.contains("was already tried") && said.contains("that is the word"), "{said}");
}

#[test]
fn spelling_has_no_hints_and_no_reviews() {
    let said = alone("--words-only --hints on --rounds 1", "lapin", "/hint,lapin,/review");
    assert_eq!(said.matches("Refused: Spelling has no hints or reviews").count(), 2, "{said}");

    let codes = run("play mixed --words-only --no-pauses", &[("stdin", "/endround\n/hint\n")]);
    assert!(codes.stdout.contains("took a hint"), "{}", codes.stdout);
}

#[test]
fn a_review_blames_no_letter_that_only_the_list_rules_out() {
    let typed = "q\nz\nx\nj\n/endround\n/review\n";
    let said = run("play --list en/animals --rounds 1 --no-pauses", &[("stdin", typed)]).stdout;
    assert!(said.contains("Review: ") && !said.contains("ruled it out"), "{said}");
}

#[test]
fn no_word_comes_twice_running_in_a_match_or_from_one_to_the_next() {
    for flags in ["--rounds 3", "--rounds all", "--rounds 1"] {
        let folder = folder_with("lapin\npiano");
        let command = format!("play hangman --words words.txt --no-pauses --misses 1 {flags}");
        let mut fox = Process::start(folder.path(), &command);
        for _ in 0..12 {
            fox.play(|_| "z".into());
            fox.type_line("y");
        }
        let words = Vec::from_iter(fox.said.iter().filter(|it| it.starts_with("The word was ")));
        assert!(words.len() >= 12 && words.windows(2).all(|it| it[0] != it[1]), "{words:?}");
    }
}

#[test]
fn too_few_words_are_warned_of_only_if_some_will_come_twice() {
    let warning = |flags| {
        let folder = folder_with("lapin\npiano");
        Lesson::open(folder.path(), flags).teacher.said.concat()
    };
    assert!(warning("--mode race --rounds 10").contains("10 rounds on 2 words"));
    assert!(!warning("--mode race --rounds 2").contains("will repeat"));
}
