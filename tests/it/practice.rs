//! Practice from the command line: alone, for a class, and from another device.

use std::fs;
use std::path::Path;

use hangmind_gradebook::practice::{Remedy, Repair};
use hangmind_store::{DataFolder, Database};

use crate::forgetting::assert_nowhere;
use crate::lesson::{assert_rows, report};
use crate::process::{Process, folder_with};
use crate::program::command;
use crate::pupils::{PLAY, assert_says, import, ok, run};

const MIA: &str = "practice --words words.txt --name Mia";
const RABBIT: &str = "Word\tClue\nlapin\trabbit";
const ANIMALS: &str = "lapin\trabbit\nchien\tdog\nhibou\towl";
/// Time zones whose calendars are a day apart, whatever the hour.
const DAYS: [&str; 3] = ["AAA+24", "UTC", "BBB-24"];

fn start_on(day: usize, folder: &Path, arguments: &str) -> Process {
    Process::spawn(command(folder).env("TZ", DAYS[day]).args(arguments.split_whitespace()))
}

/// What is said to a script that types the comma-separated `lines`, with `/` between the lines.
fn ok_on(day: usize, folder: &Path, arguments: &str, lines: &str) -> String {
    let mut process = start_on(day, folder, arguments);
    process.type_lines(lines);
    assert_eq!(process.finish(), (Some(0), String::new()), "{:#?}", process.said);
    process.said.join("/")
}

fn host(folder: &Path, flags: &str) -> (Process, String) {
    let mut host = Process::start(folder, &format!("host --practice {flags} --bind 127.0.0.1:0"));
    let way_in = host.invitation().replace("join ", "");
    (host, way_in)
}

/// A whole sitting on another device.
fn visit(way_in: &str, name: &str, lines: &str) -> String {
    let home = folder_with("");
    ok(home.path(), &format!("join {way_in} --name {name}"), lines).replace('\n', "/")
}

#[test]
fn a_wrong_word_is_shown_letter_by_letter_typed_right_once_and_asked_again() {
    let folder = folder_with("February\tthe second month\nrhythm\nélève\tpupil");
    let said =
        ok_on(1, folder.path(), MIA, "Febuary,Febuary,February,rhythm,eleve,élève,february,élève");
    assert_says(
        &said,
        &[
            "Clue: the second month/Mia, your guess:/Wrong: the word was February/",
            "Letter 4, \"r\", is missing./Type it right once./Mia, your guess:",
            "Look: rhythm/Mia, your guess:/Right: rhythm/  1 of 3 towards known",
            "Wrong: the word was élève/Only an accent was off.",
            "First try: 1 of 3/Known: 0 of 3/Next practice: tomorrow",
        ],
    );
    assert_eq!(said.matches("Clue: the second month").count(), 2);
}

#[test]
fn a_scripts_empty_line_skips_the_copy_of_a_wrong_word() {
    let said = ok_on(1, folder_with(ANIMALS).path(), MIA, "lapen,,chien,hibou");
    assert_says(&said, &["Right: chien", "First try: 2 of 3"]);
}

#[test]
fn a_second_sitting_on_a_day_moves_nothing_and_the_next_day_has_the_words_again() {
    let folder = folder_with(RABBIT);
    let folder = folder.path();
    ok_on(0, folder, MIA, "lapin");
    let declined = ok_on(0, folder, MIA, "no");
    assert_says(&declined, &["Nothing is due until "]);
    assert!(!declined.contains("your guess"));
    ok_on(0, folder, MIA, "yes,lapen,lapin,lapin");
    assert_says(&ok_on(1, folder, "report --practice", ""), &["Due today: 1", "●○○"]);
    ok_on(1, folder, MIA, "lapin");
    assert_says(&ok_on(2, folder, MIA, "no"), &["Nothing is due until "]);
}

#[test]
fn an_answer_that_was_shown_survives_a_kill_and_belongs_to_one_sibling() {
    let folder = folder_with(ANIMALS);
    let mut mia = start_on(1, folder.path(), MIA);
    mia.type_line("lapin");
    mia.until("Right: lapin");
    drop(mia);
    let rest = ok_on(1, folder.path(), &MIA.replace("Mia", "mia"), "chien,hibou");
    assert_says(&rest, &["First try: 2 of 2"]);
    let brother = ok_on(1, folder.path(), &MIA.replace("Mia", "Tom"), "lapin,chien,hibou");
    assert_says(&brother, &["First try: 3 of 3"]);
}

#[test]
fn an_edited_list_keeps_the_progress_of_the_words_that_stay() {
    let folder = folder_with("lapin\trabbit\nchien\tdog");
    ok_on(1, folder.path(), MIA, "lapin,chien");
    fs::write(folder.path().join("words.txt"), "hibou\towl\nLapin\tbunny").unwrap();
    let said = ok_on(1, folder.path(), MIA, "hibou");
    assert_says(&said, &["Clue: owl", "First try: 1 of 1/Known: 0 of 2"]);
}

#[test]
fn with_no_store_it_says_so_and_keeps_nothing() {
    let folder = folder_with(RABBIT);
    for _ in 0..2 {
        let said = ok_on(1, folder.path(), &format!("{MIA} --no-store"), "lapin");
        assert_says(&said, &["progress is not kept", "First try: 1 of 1"]);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_test_says_first_what_an_adult_must_read_out_and_tells_nothing_until_its_end() {
    let folder = folder_with("lapin\trabbit\nrhythm");
    let said = ok_on(1, folder.path(), &format!("{MIA} --test"), "lapen,rhythm");
    let (before, result) = said.rsplit_once("Mia, your guess:").unwrap();
    assert_says(before, &["An adult must read it out.", "2. rhythm/", "Listen to word 2"]);
    assert!(!before.contains("lapin") && !before.contains("Wrong"), "{said}");
    assert_says(result, &["Wrong: the word was lapin/Right: rhythm/First try: 1 of 2"]);
}

#[test]
fn a_report_tells_of_what_was_left_unfinished_and_keeps_a_finished_test() {
    let folder = folder_with(ANIMALS);
    let folder = folder.path();
    let week = || ok_on(1, folder, "report --practice", "");
    let stop_after_one = |arguments: &str| {
        let mut mia = start_on(1, folder, arguments);
        mia.type_line("lapin");
        mia.until("Clue: dog");
    };
    stop_after_one(MIA);
    assert_says(&week(), &["Known: 0 of 3 · Due today: 2"]);
    let test = format!("{MIA} --test");
    stop_after_one(&test);
    assert_says(&week(), &[": 1 of 3, unfinished"]);
    ok_on(1, folder, &test, "lapin,chien,ibou");
    stop_after_one(&test);
    assert_says(&week(), &[": 2 of 3/"]);
}

#[test]
fn whoever_serves_a_spelling_match_is_given_the_words_to_read_out_in_the_order_of_play() {
    let folder = folder_with("Word\tClue\nrhythm\t\nlapin\trabbit\nnecessary\t\nweird\t");
    let flags = "hangman --preset spelling --words words.txt --seats 1 --no-pauses";
    let (mut adult, way_in) = Process::serve(folder.path(), flags);
    adult.until("4. weird");
    assert_says(
        &adult.said.join("/"),
        &["An adult must read them out.", "1. rhythm/  3. necessary/"],
    );
    let mut mia = Process::join(folder.path(), &way_in, "Mia");
    let mut words = ["rhythm", "lapin", "necessary", "weird"].into_iter();
    mia.play(|_| words.next().expect("each word is right at once").into());
    assert_says(&mia.final_scores().join("/"), &["4 of 4"]);
}

#[test]
fn practice_with_no_list_says_how_to_get_one() {
    let (status, said) = run(folder_with("").path(), "practice --name Mia", "");
    assert_eq!(status, Some(2));
    assert_says(&said, &["--list", "My words"]);
}

#[test]
fn a_class_practises_the_list_and_their_own_missed_words_and_no_mark_changes() {
    let folder = folder_with("Word\tClue\npiano\tit has keys");
    let folder = folder.path();
    import(folder, "Zoé Roy/Léo Petit");
    ok(folder, &format!("{PLAY} Zoé,Léo "), "piano,piaon,piano");
    let marks = report(folder, "--class 5B");
    fs::write(folder.join("words.txt"), RABBIT).unwrap();

    let (mut teacher, way_in) = host(folder, "--class 5B --words words.txt");
    assert_says(&visit(&way_in, "Zoé", "lapin"), &["First try: 1 of 1"]);
    let leo = visit(&way_in, "Léo", "lapen,lapin,piano,lapin");
    assert_says(&leo, &["Clue: it has keys", "First try: 1 of 2"]);
    teacher.until("1/2");
    drop(teacher);

    assert_eq!(report(folder, "--class 5B"), marks);
    let practice = report(folder, "--class 5B --practice");
    assert_rows(
        &practice,
        &["Zoé Roy 0/1 0 1", "Léo Petit 0/2 0 1", "Words to practise · Léo Petit", "lapin"],
    );
    assert!(!practice.contains(&"Words to practise · Zoé Roy".to_owned()));
    let (_teacher, way_in) = host(folder, "--class 5B");
    assert_says(&visit(&way_in, "Léo", "no"), &["Nothing is due until "]);
}

#[test]
fn progress_follows_a_rename_and_a_merge_and_goes_with_a_pupil_or_a_class() {
    let folder = folder_with(RABBIT);
    let folder = folder.path();
    import(folder, "Quentin Marceau/Amy Lee");
    let (teacher, way_in) = host(folder, "--class 5B --words words.txt");
    visit(&way_in, "Kwentin", "marceau,lapin,lapin");
    visit(&way_in, "Amy", "zzamy,lapin,lapin");
    drop(teacher);
    ok(folder, "pupils merge Kwentin Quentin", "yes");
    ok(folder, "pupils rename Quentin Corentin_Marceau", "");
    assert_rows(
        &report(folder, "--class 5B --practice"),
        &["Words to practise · Corentin Marceau"],
    );

    ok(folder, "pupils forget Corentin_Marceau", "yes");
    assert_nowhere(folder, &["kwentin", "quentin", "corentin", "marceau"]);
    assert_rows(&report(folder, "--class 5B --practice"), &["Amy Lee"]);
    assert_says(
        &ok(folder, "pupils delete-class --class 5B", "yes"),
        &["What they have practised is erased"],
    );
    assert_nowhere(folder, &["zzamy", "amy lee"]);
}

#[test]
fn a_tablet_goes_on_from_what_was_practised_at_the_keyboard_and_both_can_be_forgotten() {
    let folder = folder_with(ANIMALS);
    let folder = folder.path();
    let mut first = Process::start(folder, &MIA.replace("Mia", "Mirabelle"));
    first.type_lines("zzlapin,lapin");
    first.until("Clue: dog");
    drop(first);
    let (parent, way_in) = host(folder, "--words words.txt");
    let link = format!("http://{}", way_in.replace(" --room ", "/"));
    assert_says(&visit(&link, "Mirabelle", "chien,hibou"), &["First try: 2 of 2"]);
    drop(parent);
    ok(folder, "pupils forget Mirabelle --everywhere", "yes");
    assert_nowhere(folder, &["mirabelle", "zzlapin"]);
}

#[test]
fn a_class_test_goes_on_after_a_kill_and_whoever_finished_cannot_take_it_again() {
    let folder = folder_with(ANIMALS);
    let folder = folder.path();
    import(folder, "Zoé Roy/Léo Petit");
    let flags = "--test --class 5B --words words.txt";
    let (teacher, way_in) = host(folder, flags);
    let zoe = visit(&way_in, "Zoé", "lapin,,ibou");
    assert_says(&zoe, &["First try: 1 of 3"]);
    assert!(!zoe.contains("hibou"), "{zoe}");
    visit(&way_in, "Léo", "lapen");
    drop(teacher);

    let (teacher, way_in) = host(folder, flags);
    let again = run(folder_with("").path(), &format!("join {way_in} --name Zoé"), "lapin");
    assert_says(&again.1, &["You have taken this test already."]);
    assert_says(&visit(&way_in, "Léo", "chien,hibou"), &["First try: 2 of 3"]);
    drop(teacher);

    fs::write(folder.join("words.txt"), "chat\tcat\nloup\twolf\nours\tbear").unwrap();
    let (_teacher, way_in) = host(folder, flags);
    assert_says(&visit(&way_in, "Zoé", "chat,loup,ours"), &["First try: 3 of 3"]);
}

#[test]
fn a_test_that_is_taken_again_hides_no_score() {
    let folder = folder_with(RABBIT);
    for answer in ["lapen", "lapin"] {
        ok(folder.path(), &format!("{MIA} --test"), answer);
    }
    assert_rows(&report(folder.path(), "--pupil Mia"), &["Mia 0% 100% 1 2 50%"]);
}

#[test]
fn a_corrected_score_stands_though_the_pupil_goes_on() {
    let folder = folder_with(ANIMALS);
    let folder = folder.path();
    let flags = "--test --class 5B --words words.txt";
    let (teacher, way_in) = host(folder, flags);
    visit(&way_in, "Léo", "lapin");
    drop(teacher);
    let class = "5B".parse().ok();
    let mut database = Database::open(&DataFolder::new(folder)).unwrap();
    let leo = database.practice(class.as_ref()).unwrap().learners.remove(0);
    let remedy = Remedy::Rescore(leo.sittings[0].id, 3);
    database.repair_practice(&Repair { class, learner: leo.name, remedy }).unwrap();
    let (_teacher, way_in) = host(folder, flags);
    assert_says(&visit(&way_in, "Léo", "shien,ibou"), &["First try: 1 of 3"]);
    assert_rows(&report(folder, "--class 5B"), &["Léo 100% 3 3 100%"]);
}

#[test]
fn the_scores_of_tests_are_in_the_report_of_their_days_and_change_no_mark() {
    let folder = folder_with(ANIMALS);
    let folder = folder.path();
    import(folder, "Zoé Roy/Léo Petit/Ana Diaz");
    // The second test has the first one's name and day.
    let pets = "chat\tcat\nloup\twolf";
    for (words, zoe, leo) in [(ANIMALS, "lapin,,ibou", "lapin"), (pets, "chat,loup", "chat,lou")] {
        fs::write(folder.join("words.txt"), words).unwrap();
        let (_teacher, way_in) = host(folder, "--test --class 5B --words words.txt");
        visit(&way_in, "Zoé", zoe);
        visit(&way_in, "Léo", leo);
    }
    let saved = |flags: &str| {
        ok(folder, &format!("report --class 5B --lang en --output marks.csv {flags}"), "");
        fs::read_to_string(folder.join("marks.csv")).unwrap().replace('\r', "")
    };
    let tests =
        "Ana Diaz,,,,,\nLéo Petit,unfinished: 1 of 3,50%,1,2,50%\nZoé Roy,33%,100%,3,5,60%\n";
    assert!(saved("").ends_with(&format!(" (2),Found,Played,Mark\n{tests}")), "{}", saved(""));
    assert!(saved("--pupil Zoé").ends_with("Mark\nZoé Roy,33%,100%,3,5,60%\n"));
    assert_says(&ok(folder, "report --class 5B --to 2020-01-01", ""), &["No marks were found"]);

    fs::write(folder.join("words.txt"), "piano").unwrap();
    ok(folder, &format!("{PLAY} Zoé,Léo "), "piano,piano");
    assert_says(&saved(""), &["Zoé Roy,1,1,1,100%,", "\nTests\nPupil,", tests]);
}

#[test]
fn a_learner_at_home_is_renamed_or_merged_with_their_progress() {
    let folder = folder_with(RABBIT);
    let folder = folder.path();
    for name in ["Mai", "Mya"] {
        ok_on(1, folder, &MIA.replace("Mia", name), "lapin");
    }
    ok(folder, "pupils rename mai mia", "");
    ok(folder, "pupils rename mia Mia", "");
    assert_eq!(run(folder, "pupils merge Mya Mia", "no").0, Some(1));
    ok(folder, "pupils merge Mya Mia", "yes");
    assert_says(&ok_on(1, folder, MIA, "no"), &["Nothing is due until "]);
    assert_says(&ok_on(1, folder, "report --practice", ""), &["Mia"]);
    assert_nowhere(folder, &["mya"]);
}

#[test]
fn a_missed_word_keeps_the_other_answers_to_its_clue() {
    let folder = folder_with("Word\tClue\nsofa\tcanapé\ncouch\tcanapé");
    let folder = folder.path();
    let play = "play --preset spelling --no-pauses --class 5B --name Zoé";
    ok(folder, &format!("{play} --words words.txt --order listed --rounds 1"), "sopha,sofa");

    let (teacher, way_in) = host(folder, "--class 5B");
    assert_says(&visit(&way_in, "Zoé", "couch,sofa"), &["First try: 1 of 1"]);
    drop(teacher);
    let again = ok(folder, &format!("{play} --missed"), "couch");
    assert_says(&again, &["1 of 1 solved"]);
}
