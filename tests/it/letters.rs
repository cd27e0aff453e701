//! Accents, alphabets and spelling lessons, in line mode.

use std::fs;

use crate::process::{Process, folder_with};
use crate::program::run;

fn play(flags: &str, words: &str, typed: &str) -> String {
    let arguments = format!("play hangman --words w.txt --no-pauses --name Fox {flags}");
    let run = run(&arguments, &[("w.txt", words), ("stdin", &(typed.replace(',', "\n") + "\n"))]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

fn said<'a>(output: &'a str, start: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn each_first_guess_has_its_result() {
    let rows = Vec::from_iter(include_str!("alphabets.tsv").lines().skip(1));
    assert_eq!(rows.len(), 25);
    for row in rows {
        let [flags, word, guess, result] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let output = play(&format!("--rounds 1 {flags}"), word, guess);
        let found = match said(&output, "Fox played ").first().and_then(|it| it.split_once(": ")) {
            Some((_, "that is the word")) => "solved".into(),
            Some((_, answer)) => answer.replace(" letters", "").replace(" letter", ""),
            None => said(&output, "Refused: ").first().map_or("", |_| "refused").into(),
        };
        assert_eq!(found, result, "{row}\n{output}");
    }
}

#[test]
fn the_promised_lines_keep_their_plain_letters() {
    let output = play("--rounds 1", "élève", "e");
    assert_eq!(said(&output, "Word: "), ["_ _ _ _ _", "E _ E _ E"]);
}

#[test]
fn a_spelling_lesson_tells_homophones_apart_and_keeps_each_try_as_typed() {
    let output = play(
        "--preset spelling --order listed",
        "ou;or\noù;where\nforêt;forest",
        "ou,ou,où,f,fôrèt,Fôrèt,fore,FORÊT",
    );
    assert_eq!(said(&output, "The word was "), ["ou", "où", "forêt"]);
    assert_eq!(said(&output, "Word: ").last(), Some(&"F O _ _ _"));
    assert_eq!(said(&output, "Tried: ").last(), Some(&"fôrèt, fore"));
    let refusals =
        ["This room takes no single letters; type the whole word.", "fôrèt was already tried."];
    assert_eq!(said(&output, "Refused: "), refusals);
    assert!(output.contains("Clue: \"where\"") && output.contains("Alphabet: A B C"), "{output}");
}

#[test]
fn a_script_that_spells_is_told_of_words_with_no_clue_and_not_given_them() {
    let output = play(
        "--preset spelling --order listed",
        "otter;It floats\nheron;\nvole;",
        "otter,heron,vole",
    );
    let (before, _) = output.split_once("Round 1 of").unwrap();
    assert!(before.contains("2 words have no clue"), "{output}");
    assert!(!["otter", "heron", "vole"].iter().any(|word| before.contains(word)), "{output}");
    assert_eq!(said(&output, "The word was "), ["otter", "heron", "vole"]);
}

#[test]
fn a_greek_match_is_saved_loaded_and_replayed() {
    let folder = folder_with("ήλιος\n");
    let run = |arguments: &str, lines| {
        let mut process = Process::start(folder.path(), arguments);
        process.type_lines(lines);
        assert_eq!(process.finish(), (Some(0), String::new()));
        process.said.join("\n")
    };
    let first =
        run("play --words words.txt --rounds 1 --no-pauses --name Fox", "q,ς,/save half.txt");
    assert!(first.contains("type one from Α to Ω"), "{first}");
    assert!(
        fs::read_to_string(folder.path().join("half.txt"))
            .unwrap()
            .starts_with("hangmind save 3\n")
    );
    let second = run("load half.txt", "/hint,ηλιος,/review,/save whole.txt");
    assert!(second.contains("Word: _ _ _ _ Σ") && second.contains("Α"), "{second}");
    assert!(run("replay whole.txt", "").contains("The word was ήλιος"));
}

#[test]
fn the_spanish_list_brings_its_alphabet_unless_told_otherwise() {
    let rules = |flags| run(&format!("play --list es/animals {flags}"), &[]).stdout;
    assert!(rules("").contains("M N Ñ O") && rules("").contains("Alphabet: español."));
    assert!(!rules("--alphabet none").contains('Ñ'));
    assert!(run("play wordmind --lang es", &[]).stdout.contains("Alfabeto: español."));
}

#[test]
fn the_expert_plays_a_cyrillic_list() {
    let run = run("solve hangman --all --words w.txt", &[("w.txt", "чайка\nвыдра\nёжик\nкошка\n")]);
    assert_eq!(run.stdout, "words 4 won 4\n");
}
