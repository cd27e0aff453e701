use std::fs;

use tempfile::TempDir;

use crate::program::{Run, run, run_in};

/// `čaj` in Windows-1250, which is too short to be told from Windows-1252.
const TEA: &[u8] = b"voda\n\xe8aj\n";

fn folder_with_file(bytes: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    fs::write(folder.path().join("w.txt"), bytes).expect("a scratch file");
    folder
}

fn run_on(bytes: &[u8], arguments: &str) -> Run {
    run_in(folder_with_file(bytes).path(), arguments, &[])
}

#[test]
fn entries_go_to_stdout_and_the_report_to_stderr() {
    let run =
        run("words check w.txt --list", &[("w.txt", "élève\tpupil\nR2D2\trobot\ncœur\theart\n")]);
    assert_eq!(run.stdout, "ELEVE\télève\tpupil\nCOEUR\tcœur\theart\n");
    for fact in ["2 words (2 easy, 0 hard)", "UTF-8", "clues in column 2", "line 2, \"R2D2"] {
        assert!(run.stderr.contains(fact), "{}", run.stderr);
    }
}

#[test]
fn many_skipped_lines_are_summarised() {
    let text = "otter\nbadger\n".to_owned() + &"R2D2\n".repeat(500);
    let report = run("words check w.txt", &[("w.txt", &text)]).stdout;
    assert!(report.contains("480 more from line 23"), "{report}");
}

#[test]
fn a_built_in_list_goes_by_its_name() {
    assert!(run("words check fr/animals --list", &[]).stdout.contains("CHAT\tchat\t"));
}

#[test]
fn a_file_with_no_words_is_a_failure_with_its_cause() {
    let cases = [("no.txt", "no such file"), (".", "a folder"), ("stdin --lang fr", "aucun mot")];
    for (file, cause) in cases {
        let run = run(&format!("words check {file}"), &[]);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn flags_correct_a_guess_and_a_wrong_one_names_what_there_is() {
    let files = [("w.csv", "Wort;English;Français\nHund;dog;chien\n")];
    let list = |flags| run(&format!("words check w.csv --list {flags}"), &files);
    assert_eq!(list("--word-column english --clue-column 3").stdout, "DOG\tdog\tchien\n");
    assert_eq!(list("--header no --clue-column none").stdout, "WORT\tWort\t\nHUND\tHund\t\n");
    let wrong = list("--word-column Deutsch");
    assert!(
        wrong.status == Some(1) && wrong.stderr.contains("1 (Wort), 2 (English), 3 (Français)")
    );
}

#[test]
fn a_script_is_warned_of_the_likely_cause_of_a_large_loss() {
    for (text, cause) in [
        ("ou\noù\nla\nlà\n", "differ only by their accents; try --accents count"),
        ("otter\ncat+pet\nhen+bird\n", "try --separator"),
        ("otter\n猫\n小狗\n", "Chinese or Japanese"),
        ("word;clue\ncat;pet\n;bird\n;fish\n", "another column; try --word-column"),
    ] {
        let run = run("play --words w.txt", &[("w.txt", text)]);
        assert!(
            run.stderr.starts_with("Warning: ") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
        assert!(run.stdout.contains("your guess:"));
    }
    assert_eq!(run("play --words w.txt", &[("w.txt", "Pets:\ncat\ndog\nR2D2\n")]).stderr, "");
}

#[test]
fn a_doubt_names_its_rows_and_a_clean_file_has_none() {
    let files = [("w.txt", "cat dog pig\nhen fox owl\n"), ("clean.txt", "cat\ndog\n")];
    let doubt = "Unsure: lines 1, 2 (\"cat dog pig\"): split at the spaces";
    let checked = run("words check w.txt", &files).stdout;
    assert!(checked.lines().any(|line| line.starts_with(doubt)), "{checked}");
    let played = run("play --words w.txt", &files);
    assert!(played.stderr.starts_with(doubt) && played.stderr.contains("--separator none"));
    assert!(played.stdout.contains("your guess:"));
    for command in ["words check w.txt --separator none", "words check clean.txt"] {
        assert!(!run(command, &files).stdout.contains("Unsure"), "{command}");
    }
}

#[test]
fn a_game_says_which_row_it_took_for_a_header() {
    let files = [("w.csv", "Ger;Fre\nGabel;fourchette\nTeller;assiette\n")];
    let told = "Line 1, \"Ger | Fre\", was taken for a header";
    assert!(run("play --words w.csv", &files).stdout.contains(told));
    assert!(!run("play --words w.csv --header yes", &files).stdout.contains(told));
}

#[test]
fn a_group_is_chosen_by_its_name_and_a_wrong_one_names_those_there_are() {
    let files = [("w.txt", "Leçon 1\nchat\n\nLeçon 2\nours\n")];
    assert_eq!(run("words check w.txt --list --group LECON2", &files).stdout, "OURS\tours\t\n");
    assert!(run("words check w.txt", &files).stdout.contains("Groups: \"Leçon 1\", \"Leçon 2\""));
    assert!(run("play --words w.txt --group 1", &files).stdout.contains("1 word "));
    let wrong = run("play --words w.txt --group 3", &files);
    assert!(wrong.status == Some(1) && wrong.stderr.contains("\"Leçon 1\", \"Leçon 2\""));
}

#[test]
fn another_script_is_refused_by_its_name() {
    let run = run("play --words w.txt", &[("w.txt", "שלום\nכלב\n")]);
    assert!(run.status == Some(1) && run.stderr.contains("Hebrew"), "{}", run.stderr);
}

#[test]
fn a_guessed_encoding_is_told_with_a_word_and_the_way_out() {
    for command in
        ["play --words w.txt", "words check w.txt --list", "solve hangman --all --words w.txt"]
    {
        let told = run_on(TEA, command).stderr;
        assert!(told.contains("guessed: Windows-1252, which gives \"èaj\""), "{command}: {told}");
        assert!(told.contains("--encoding"), "{command}: {told}");
        let told = run_on(TEA, &format!("{command} --encoding windows-1250")).stderr;
        assert!(!told.contains("guessed"), "{command}: {told}");
    }
}

#[test]
fn a_guess_is_told_even_if_it_leaves_no_word() {
    for command in ["play --words w.txt", "words check w.txt"] {
        let run = run_on(b"gar\x87on\n", command);
        assert!(run.status == Some(1) && run.stderr.contains("was guessed"), "{}", run.stderr);
    }
}

#[test]
fn an_encoding_that_is_never_guessed_can_be_named() {
    for (bytes, encoding) in [(b"\x8el\x8fve", "macintosh"), (b"\x82l\x8ave", "cp850")] {
        let run = run_on(bytes, &format!("words check w.txt --list --encoding {encoding}"));
        assert_eq!(run.stdout, "ELEVE\télève\t\n");
    }
}

#[test]
fn a_class_list_tells_of_a_guess_and_takes_an_encoding() {
    let told = run_on(b"Emma Roy\nZo\xe9 Petit\n", "pupils import w.txt --class 5B").stdout;
    assert!(told.contains("guessed: Windows-1252, which gives \"Zoé Petit\""), "{told}");
    assert!(told.contains("--encoding"), "{told}");

    let folder = folder_with_file(b"Emma Roy\nZo\x82 Petit\n");
    let run = |arguments| run_in(folder.path(), arguments, &[]);
    let unknown = run("pupils import w.txt --class 5B --encoding dos");
    assert!(unknown.status == Some(1) && unknown.stderr.contains("no encoding called \"dos\""));
    assert!(!run("pupils import w.txt --class 5B --encoding cp850").stdout.contains("guessed"));
    assert_eq!(run("pupils list --class 5B").stdout, "Emma Roy\nZoé Petit\n");
}
