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
