use crate::program::run;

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
fn another_script_is_refused_by_its_name() {
    let run = run("play --words w.txt", &[("w.txt", "שלום\nכלב\n")]);
    assert!(run.status == Some(1) && run.stderr.contains("Hebrew"), "{}", run.stderr);
}
