//! `words add`, `list`, `remove` and `export`, and `--list` with a list of one's own.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::program::{Run, run_in};

const TERM: &str = "Word;Clue;Group\nbecause;Why so;Week1\nfriend;A pal;Week1\n\
    island;Land at sea;Week2\nfriend;A mate;Week2\n";

#[track_caller]
fn succeeds(folder: &Path, arguments: &str) -> String {
    let Run { status, stdout, stderr } = run_in(folder, arguments, &[]);
    assert_eq!(status, Some(0), "{arguments}: {stderr}");
    stdout
}

#[track_caller]
fn fails(folder: &Path, arguments: &str, why: &str) {
    let Run { status, stderr, .. } = run_in(folder, arguments, &[]);
    assert!(status != Some(0) && stderr.contains(why), "{arguments}: {stderr}");
}

fn with_list(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    fs::write(folder.path().join("w.csv"), text).expect("a scratch file");
    succeeds(folder.path(), &format!("words add {name} w.csv"));
    folder
}

/// What `play` says when its first word is guessed.
fn play(folder: &Path, flags: &str, guesses: &str) -> String {
    let arguments = format!("play hangman --order listed --rounds 1 --clues --no-pauses {flags}");
    run_in(folder, &arguments, &[("stdin", guesses)]).stdout
}

#[test]
fn a_list_is_kept_without_its_file_and_played_by_its_group() {
    let folder = with_list("Term", TERM);
    let folder = folder.path();
    fs::remove_file(folder.join("w.csv")).unwrap();
    assert_eq!(succeeds(folder, "words list"), "Term: 3 words in 2 groups\n  Week1\n  Week2\n");
    assert!(succeeds(folder, "words check Term").contains(r#"Groups: "Week1", "Week2""#));
    let listed = succeeds(folder, "words check term --group week2 --list");
    assert_eq!(listed, "ISLAND\tisland\tLand at sea\nFRIEND\tfriend\tA mate\n");
    for flags in ["", "--no-store"] {
        let said = play(folder, &format!("--list TERM --group Week2 {flags}"), "island\n");
        assert!(said.contains("Term · Week2") && said.contains("The word was island"), "{said}");
    }
    fails(folder, "play --list Term --group Week3", r#""Week1", "Week2""#);
    fails(folder, "play --list en --group Week1", "Only your own lists have groups");
    fails(folder, "serve hangman --list Tern", "one of yours (Term)");

    succeeds(folder, "words remove term");
    assert!(succeeds(folder, "words list").contains("no list yet"));
    fails(folder, "play --list Term", "no word list called \"Term\"");
}

#[test]
fn a_name_that_is_reserved_or_taken_changes_nothing() {
    let folder = with_list("Term", TERM);
    let folder = folder.path();
    fs::write(folder.join("new.txt"), "otter\nR2D2\nbadger\nheron\n").unwrap();
    for name in ["en", "FR", "es/Animals", "en/children"] {
        fails(folder, &format!("words add {name} new.txt"), "kept for a built-in list");
    }
    fails(folder, &format!("words add {} new.txt", "x".repeat(41)), "1 to 40 characters");
    fails(folder, "words remove en", "is built in");
    fails(folder, "words add term new.txt", "give --replace");
    fails(folder, "words add term stdin --replace", "stdin");
    assert!(succeeds(folder, "words list").starts_with("Term: 3 words in 2"));
    assert!(succeeds(folder, "words add term new.txt --replace").contains("R2D2"));
    assert_eq!(succeeds(folder, "words list"), "Term: 3 words\n");
}

#[test]
fn a_list_keeps_the_readers_flags_and_its_letters() {
    let folder = with_list("animals", "spider;araña\nchild;niño\n");
    let folder = folder.path();
    succeeds(folder, "words add es-words w.csv --word-column 2 --clue-column 1");
    assert_eq!(
        succeeds(folder, "words check es-words --list"),
        "ARAÑA\taraña\tspider\nNIÑO\tniño\tchild\n"
    );
    assert!(succeeds(folder, "words check es-words --list --alphabet none").starts_with("ARANA"));

    fs::write(folder.join("w.csv"), "où\nou\n").unwrap();
    succeeds(folder, "words add twins w.csv --accents count");
    let said = succeeds(folder, "play --list twins --rounds all");
    assert!(said.contains("1 of 2"), "{said}");
}

#[test]
fn a_word_with_no_clue_takes_the_built_in_one_of_its_language() {
    let folder = with_list("zoo", "giraffe\nelephant\nsquirrel\nbutterfly\nrabbit\nmonkey\n");
    let built_in = succeeds(folder.path(), "words check en/animals --list");
    let clue = built_in.lines().find_map(|line| line.strip_prefix("GIRAFFE\tgiraffe\t")).unwrap();
    let said = play(folder.path(), "--list zoo", "");
    assert!(said.contains(clue), "{said}");
    succeeds(folder.path(), "words export zoo zoo.csv");
    assert!(!fs::read_to_string(folder.path().join("zoo.csv")).unwrap().contains(clue));
}

#[test]
fn a_guessed_alphabet_holds_for_the_groups_that_it_suits_and_a_chosen_one_for_all() {
    let term = "Week1\nbecause\nfriend\npeople\nWeek2\naraña\nniño\nmañana\nWeek3\nperro\ncaballo\nqueso\n";
    let folder = with_list("Term", term);
    let folder = folder.path();
    succeeds(folder, "words add Chosen w.csv --alphabet es");
    for (flags, is_spanish) in [
        ("Term", true),
        ("Term --group Week1", false),
        ("Term --group Week2", true),
        ("Term --group Week3", true),
        ("Chosen --group Week1", true),
    ] {
        let said = play(folder, &format!("--list {flags}"), "");
        assert_eq!(said.contains("español"), is_spanish, "{flags}: {said}");
    }
}

#[test]
fn a_group_in_another_language_takes_no_built_in_clue() {
    let term = "Word;Group\ngiraffe;en\nelephant;en\nsquirrel;en\nbutterfly;en\nrabbit;en\n\
        monkey;en\nbecause;en\nfriend;en\npeople;en\nisland;en\nknight;en\n\
        lion;de\nzwiebel;de\ngurke;de\n";
    let folder = with_list("zoo", term);
    let listed = succeeds(folder.path(), "words check zoo --list");
    assert!(listed.contains("\tlion\t\n") && !listed.contains("\tgiraffe\t\n"), "{listed}");
}

#[test]
fn words_are_counted_in_one_way_and_a_duplicate_is_called_one() {
    let folder = with_list("Term", "Week1\nfriend\nfriend\nélève\nélevé\nWeek2\nfriend\nisland\n");
    let said = succeeds(folder.path(), "words add Term w.csv --replace");
    assert!(said.contains(r#""friend": it is in the list already"#), "{said}");
    assert_eq!(said.matches(" 3 words").count(), 2, "{said}");
    for command in ["words list", "words check Term"] {
        assert!(succeeds(folder.path(), command).starts_with("Term: 3 words"), "{command}");
    }
}

#[test]
fn either_word_of_a_clue_is_right_in_spelling_also_after_continue() {
    for words in ["--words w.csv", "--list Home"] {
        let folder = with_list("Home", "bed; lit\nsofa/couch; canapé\n");
        let said = |arguments: &str, typed| run_in(folder.path(), arguments, &[("stdin", typed)]);
        let spelling = format!("play hangman --preset spelling --order listed --no-pauses {words}");
        let at_once = said(&spelling, "bed\ncouch\nsofa\n").stdout;
        said(&spelling, "");
        let continued = said("", "1\nbed\ncouch\nsofa\n").stdout;
        for said in [at_once, continued] {
            assert_eq!(said.matches("misses 0 of 7; solved").count(), 3, "{words}: {said}");
        }
    }
}

#[test]
fn a_lone_file_is_told_that_a_name_comes_first() {
    let folder = with_list("Term", TERM);
    for verb in ["add", "export"] {
        fails(folder.path(), &format!("words {verb} w.csv"), "a name for the list and then a file");
        let help = succeeds(folder.path(), &format!("words {verb} --help"));
        assert!(help.contains("<NAME>  The list's name\n  <FILE>  "), "{help}");
    }
}

#[test]
fn an_export_reads_back_as_the_same_list_and_holds_no_formula() {
    let awkward = "Word\tClue\tGroup\nword\t=1+1\t\nsofa\tcanapé\t@home\ncouch\tcanapé\t@home\n\
        clue\t-ing, \"so\"; +1\tWeek 2\nsea lion\t\tWeek 2\nsofa\tA seat\t3\nMonday\t\t3\nWeek\t\t3\n";
    let french = "chat\nchien\nécureuil\npapillon\ngrenouille\noiseau\n";
    for text in [TERM, awkward, french] {
        let folder = with_list("one", text);
        let folder = folder.path();
        let all = |name: &str| {
            succeeds(folder, &format!("words export {name} all.csv"));
            let played = succeeds(folder, &format!("words check {name} --list"));
            (fs::read_to_string(folder.join("all.csv")).unwrap(), played)
        };
        let first = all("one");
        assert_eq!(
            first.0.lines().count() - 1,
            text.lines().filter(|it| !it.starts_with("Word")).count()
        );
        assert!(
            [",=", ",@", "\"-", "; +"].iter().all(|formula| !first.0.contains(formula)),
            "{}",
            first.0
        );
        for (file, lang) in [("a.csv", "fr"), ("a.txt", "es"), ("a.xlsx", "en")] {
            succeeds(folder, &format!("words export one {file} --lang {lang}"));
            let said = succeeds(folder, &format!("words add two {file} --replace"));
            assert!(!said.contains("Unsure"), "{said}");
            assert_eq!(all("two"), first, "{file}");
        }
    }
}

#[test]
fn an_export_replaces_nothing_but_an_export() {
    let folder = with_list("Term", "otter;It swims\n");
    fails(folder.path(), "words export Term w.csv", "left alone");
    fails(folder.path(), "words export Term w.pdf", "end its name with .csv");
}

#[test]
fn too_long_a_file_is_refused_with_the_limit() {
    let folder = with_list("Term", TERM);
    fs::write(folder.path().join("long.txt"), "otter\n".repeat(3_000_000)).unwrap();
    fails(folder.path(), "words add long long.txt", "more than 50000 words");
}

#[test]
fn forgetting_a_pupil_leaves_a_list_that_has_their_name() {
    let folder = with_list("Rose", "rose\nlily\n");
    let folder = folder.path();
    fs::write(folder.join("class.txt"), "Rose\nOmar\n").unwrap();
    succeeds(folder, "pupils import class.txt --class 5B");
    succeeds(folder, "pupils forget Rose --class 5B --yes");
    assert_eq!(succeeds(folder, "pupils list --class 5B"), "Omar\n");
    assert!(succeeds(folder, "words check Rose --list").starts_with("ROSE\trose"));
}

/// What becomes of a file that now holds `bytes`, for which 1.1 remembered `encoding`.
fn list_with_kept_encoding(bytes: &[u8], encoding: &str) -> String {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("tea.txt");
    fs::write(&path, bytes).expect("a scratch file");
    let kept = format!("[[file]]\nkey = '{}'\nencoding = '{encoding}'\n", path.display());
    run_in(folder.path(), "words check tea --list", &[("word-files.toml", &kept)]).stdout
}

#[test]
fn an_encoding_that_1_1_kept_holds_unless_it_is_unknown_or_the_file_is_now_utf_8() {
    const TEA: &[u8] = b"voda\n\xe8aj\n";
    assert!(list_with_kept_encoding(TEA, "windows-1250").contains("čaj"));
    assert!(list_with_kept_encoding(TEA, "mixed").contains("èaj"));
    assert!(list_with_kept_encoding("voda\nčaj\n".as_bytes(), "windows-1250").contains("čaj"));
}

#[test]
fn the_last_file_of_1_1_becomes_a_list_once() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("week.txt"), "otter\nbadger\n").unwrap();
    let form = format!("word-file = '{}'\n", folder.join("week.txt").display());
    // The second time stands for a run that was killed before it could say that it was done.
    for _ in 0..2 {
        let _ = fs::remove_file(folder.join("settings.toml"));
        assert_eq!(run_in(folder, "words list", &[("form.toml", &form)]).stdout, "week: 2 words\n");
    }
    succeeds(folder, "words remove week");
    assert!(succeeds(folder, "words list").contains("no list yet"));
}
