use crate::program::run;

#[test]
fn all_ends_with_the_totals() {
    let codes = run("solve mastermind --all --pegs 3 --colors 3 --no-repeats", &[]).stdout;
    assert!(codes.starts_with("secrets 6 total "), "{codes}");
    let files = [("w.txt", "cat\nzebra\nbutterfly\n")];
    assert_eq!(run("solve hangman --all --words w.txt", &files).stdout, "words 3 won 3\n");
    let hard = run("solve pendu --all --words w.txt --level hard", &files);
    assert_eq!(hard.stdout, "words 1 won 1\n");
}

#[test]
fn impossible_feedback_is_said_and_can_be_mended() {
    let run = run("solve mastermind", &[("stdin", "3 1\n1111: 0 0\nundo\n3632: 4 exact, 0\n")]);
    assert_eq!(run.stdout.matches("fits no code").count(), 1);
    assert!(run.stdout.contains("625 codes are possible"));
    assert!(run.stdout.ends_with("The code was 3 6 3 2\n"), "{}", run.stdout);
}
