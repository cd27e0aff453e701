//! Rooms for practice, in which each learner has a sitting.

use hangmind_protocol::*;
use hangmind_store::Change;

use super::lessons::pupils;
use super::scene::*;

const CLUES: [(&str, &str); 2] = [("lapin", "rabbit"), ("chien", "dog")];

fn new_room(kind: PracticeKind, words: &[(&str, &str)]) -> NewRoom {
    let own = |&(word, clue): &(&str, &str)| OwnWord {
        spelling: word.into(),
        clue: Some(clue).filter(|it| !it.is_empty()).map(Into::into),
    };
    let words = words.iter().map(own).collect();
    NewRoom {
        words: WordSource::Own {
            name: "Week 1".into(),
            language: "en".into(),
            words,
            answers: Vec::new(),
        },
        practice: Some(Practice { kind, learners: Vec::new() }),
        ..race_for(1, 0, Some("5B"), &["Zoé Roy", "Léo Petit"])
    }
}

pub(crate) fn open(
    server: &Server,
    kind: PracticeKind,
    words: &[(&str, &str)],
) -> (Client, RoomCode) {
    let teacher = Client::host(server, "Teacher");
    teacher.must(Request::Create(teacher.visitor(true), new_room(kind, words).into()));
    let room = teacher.view().room.code;
    (teacher, room)
}

fn sitting(learner: &Client) -> SittingView {
    match learner.view().you.practice.expect("a practice").part {
        Part::Learner(sitting) => sitting,
        Part::Host { .. } => panic!("a learner has the host's view"),
    }
}

pub(crate) fn question(learner: &Client) -> Question {
    let SittingView::Asking(question) = sitting(learner) else { panic!("nothing is asked") };
    question
}

fn typing(turn: u32, typed: &str) -> Request {
    Request::Play { seat: SeatId(0), turn, play: Move::Guess(typed.into()) }
}

pub(crate) fn answer(learner: &Client, answers: &str) {
    for typed in answers.split(',') {
        learner.must(typing(question(learner).turn, typed));
    }
}

fn progress(teacher: &Client) -> Vec<String> {
    let part = teacher.view().you.practice.expect("a practice").part;
    let Part::Host { learners, .. } = part else { panic!("the host has a learner's view") };
    let line =
        |it: &LearnerView| format!("{} {:?} {}/{}", it.name, it.activity, it.right, it.tried);
    learners.iter().map(line).collect()
}

#[test]
fn each_pupil_goes_at_their_own_pace_and_only_the_teacher_sees_how_they_do() {
    let server = server();
    let (teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe, leo] = pupils(&server, room, ["Zoé", "Léo"]);
    let views_of_leo = leo.views().len();
    answer(&zoe, "lapin,chien");
    assert_eq!(leo.views().len(), views_of_leo);
    answer(&leo, "lapen,lapan,lapon");
    assert_eq!(question(&leo).cue, Cue::Copy);
    assert_eq!(progress(&teacher), ["Zoé Finished 2/2", "Léo Stuck 0/1"]);
    assert!(!format!("{:?}", zoe.heard()).contains("lapen"));
}

#[test]
fn an_answer_that_is_sent_twice_is_taken_once() {
    let server = server();
    let (_teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    zoe.must(typing(0, "lapin"));
    assert_eq!(zoe.refused(typing(0, "lapin")), Refusal::TurnOver);
    assert_eq!(zoe.refused(typing(7, "chien")), Refusal::NotYourTurn);
    let commits = server.take_commits();
    assert!(matches!(Vec::from_iter(commits.iter().flatten())[..], [Change::Practice(_)]));
}

#[test]
fn no_word_of_a_test_reaches_a_pupil_before_the_teacher_shows_it_and_it_is_taken_once() {
    let server = server();
    let (teacher, room) = open(&server, PracticeKind::Test, &[CLUES[0], ("hibou", ""), CLUES[1]]);
    let [zoe, leo] = pupils(&server, room, ["Zoé", "Léo"]);
    assert_eq!(sitting(&zoe), SittingView::Briefing { unclued: 1, read_out: Vec::new() });
    for pupil in [&zoe, &leo] {
        pupil.must(Request::Practise { anyway: false });
    }
    answer(&leo, "lapin,hibou,chien");
    answer(&zoe, "xxx,yyy");
    assert_eq!(question(&zoe).last, None);
    let heard = format!("{:?}", zoe.heard()).to_lowercase();
    assert!(["lapin", "hibou", "chien"].iter().all(|word| !heard.contains(word)), "{heard}");
    assert!(format!("{:?}", teacher.view()).contains("hibou"));

    answer(&zoe, "chien");
    assert_eq!(zoe.refused(Request::Practise { anyway: true }), Refusal::TestTaken);
    // She may be a classmate, who has yet to take it under their own name.
    assert_eq!(sitting(&zoe), SittingView::HandedIn { right: 1, of: 3 });
    assert_eq!(zoe.refused(Request::Order(Order::ShowAnswers)), Refusal::NotInPractice);
    assert!(!format!("{:?}", zoe.heard()).contains("hibou"));

    teacher.order(Order::ShowAnswers);
    assert!(matches!(sitting(&zoe), SittingView::Over { .. }));
    assert_eq!(Client::guest(&server, "Tom").join(room), Err(Refusal::RoomLocked));
    teacher.order(Order::Lock(false));
    zoe.must(Request::Leave);
    // It may be a classmate who picks her name.
    let [zoe] = pupils(&server, room, ["Zoé"]);
    assert_eq!(sitting(&zoe), SittingView::Taken);
    assert!(!format!("{:?}", zoe.heard()).contains("hibou"));
}

#[test]
fn a_pupil_who_leaves_or_is_cut_off_comes_back_to_the_same_word() {
    let server = server();
    let (teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    answer(&zoe, "lapin,chin");
    let asked = question(&zoe);
    zoe.must(Request::Leave);
    assert_eq!(progress(&teacher), ["Zoé Away 1/2"]);

    let [zoe] = pupils(&server, room, ["zoe roy"]);
    assert_eq!(question(&zoe), asked);
    let mut again = Client::guest(&server, "Zoé");
    again.token = zoe.token;
    drop(zoe);
    server.wait(5);
    assert_eq!(again.resume(), DONE);
    assert_eq!(question(&again), asked);
}

#[test]
fn after_midnight_an_answer_counts_for_the_new_day_and_yesterdays_words_are_due() {
    let server = server();
    let (_teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    answer(&zoe, "lapin");
    server.turn_calendar();
    answer(&zoe, "chien");
    let SittingView::Over { outlook, .. } = sitting(&zoe) else { panic!("it goes on") };
    assert_eq!(outlook.due, 1);
    zoe.must(Request::Practise { anyway: false });
    assert_eq!(question(&zoe).of, 1);
    answer(&zoe, "lapin");
    let SittingView::Over { outlook, .. } = sitting(&zoe) else { panic!("it goes on") };
    assert_eq!(Vec::from_iter(outlook.words.iter().map(|word| word.growth)), [2, 1]);
}

#[test]
fn a_stranger_opens_no_practice_and_takes_nobodys_sitting() {
    let server = server();
    let stranger = Client::guest(&server, "ZOE");
    let new = NewRoom { class: None, ..new_room(PracticeKind::List, &CLUES) };
    let create = Request::Create(stranger.visitor(false), new.clone().into());
    assert_eq!(stranger.ask(create), Err(Refusal::PracticeElsewhere));

    let alone = Client::host(&server, "Mia");
    assert!(stranger.join(alone.create(new)).is_err());
    let (_teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    assert_eq!(stranger.join(room).unwrap_err().code(), "name-taken");
    assert!(stranger.rooms().iter().all(|listed| listed.code != room));
    assert_eq!(zoe.refused(Request::Start), Refusal::NotInPractice);
}

#[test]
fn another_word_for_the_clue_is_neither_right_nor_wrong() {
    let server = server();
    let (teacher, room) =
        open(&server, PracticeKind::List, &[("sofa", "canapé"), ("couch", "canapé")]);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    assert_eq!(zoe.refused(typing(0, "Couch")), Refusal::AnotherWord);
    answer(&zoe, "sofa");
    assert_eq!(zoe.refused(typing(1, "sofa")), Refusal::AnotherWord);
    answer(&zoe, "couch");
    assert_eq!(progress(&teacher), ["Zoé Finished 2/2"]);
}

#[test]
fn a_test_that_could_not_ask_every_word_is_refused() {
    let pairs =
        ('a'..='j').flat_map(|first| ('a'..='j').map(move |last| format!("{first}o{last}")));
    let words = Vec::from_iter(pairs);
    let words = Vec::from_iter(words.iter().map(|word| (&**word, "")));
    let server = server();
    let teacher = Client::host(&server, "Teacher");
    let create =
        |words| Request::Create(teacher.visitor(true), new_room(PracticeKind::Test, words).into());
    assert_eq!(teacher.refused(create(&words)), Refusal::TestTooLong { words: 100, max: 99 });
    teacher.must(create(&words[1..]));
}

#[test]
fn a_pupil_whose_device_died_finds_their_name_and_gets_their_word_once_the_teacher_agrees() {
    let server = server();
    let (teacher, room) = open(&server, PracticeKind::List, &CLUES);
    let [zoe] = pupils(&server, room, ["Zoé"]);
    answer(&zoe, "lapin");
    let asked = question(&zoe);
    drop(zoe);
    server.wait(30);
    let mut again = Client::guest(&server, "Zoé");
    again.token = Client::guest(&server, "Another tablet").token;
    let knock = Request::Knock { visitor: again.visitor(false), room, password: None };
    assert_eq!(again.ask(knock), Ok(Reply::Pupils(vec![name("Léo"), name("Zoé")])));
    assert_eq!(again.join(room).unwrap_err().code(), "owner-asked");
    teacher.must(Request::Order(Order::Admit("Zoé".into(), true)));
    assert_eq!(again.join(room), DONE);
    assert_eq!(question(&again), asked);
}
