//! Who is given a word to say aloud, and who the words to read out.

use hangmind_protocol::*;

use super::lessons::pupils;
use super::practice;
use super::scene::*;

const WORDS: [&str; 4] = ["otter", "badger", "heron", "weasel"];

fn spelling(class: Option<&str>) -> NewRoom {
    let mut new = race_for(1, 0, class, &["Zoé Roy"]);
    new.words = words(&WORDS);
    new.settings.all_words = true;
    new.settings.hangman.words_only = true;
    new
}

fn to_say(client: &Client) -> Vec<String> {
    let Voice::Ready { words, .. } = client.view().you.voice else { return Vec::new() };
    words.iter().map(|it| it.word.to_string()).collect()
}

fn to_read_out(client: &Client) -> Vec<String> {
    let unclued = client.view().you.unclued.expect("words with no clue");
    unclued.read_out.iter().map(|it| it.word.to_string()).collect()
}

fn projector(server: &Server) -> Client {
    let screen = Client::guest(server, "");
    let pass = Hidden::new("the teacher's pass");
    screen.must(Request::Project { visitor: screen.visitor(true), room: None, pass });
    screen
}

#[track_caller]
fn assert_heard_no_word(client: &Client) {
    let heard = format!("{:?}", client.heard()).to_lowercase();
    assert!(WORDS.iter().all(|word| !heard.contains(word)), "{heard}");
}

#[test]
fn the_adult_has_the_words_before_each_match_in_the_order_of_its_rounds() {
    for (seed, rounds) in (0..12).zip([None, Some(1), Some(6)].into_iter().cycle()) {
        let server = Server::with_seed(seed);
        let mia = Client::host(&server, "Mia");
        let mut new = NewRoom { size: Some(1), ..spelling(None) };
        new.settings.all_words = rounds.is_none();
        new.settings.rounds = rounds;
        mia.create(new);
        assert_eq!(mia.view().phase, Phase::Waiting);
        for _ in 0..4 {
            let listed = to_read_out(&mia);
            assert_eq!(listed.len(), rounds.map_or(WORDS.len(), usize::from));
            mia.must(Request::Start);
            for (place, word) in listed.iter().enumerate() {
                assert_eq!(to_read_out(&mia), listed[place..]);
                mia.guess(word);
            }
            assert!(mia.is_over());
        }
    }
}

#[test]
fn a_match_whose_words_all_have_clues_starts_by_itself() {
    let server = server();
    let mia = Client::host(&server, "Mia");
    let words = vec![OwnWord { spelling: "otter".into(), clue: Some("It floats".into()) }];
    let words = WordSource::Own {
        name: "Week 1".into(),
        language: "en".into(),
        words,
        answers: Vec::new(),
    };
    mia.create(NewRoom { size: Some(1), words, ..spelling(None) });
    assert!(mia.prompt().is_some());
    assert_eq!(mia.view().you.unclued, None);
}

#[test]
fn another_word_for_the_clue_is_right_only_for_a_player_who_has_heard_none() {
    let server = server();
    let own = |spelling: &str| OwnWord { spelling: spelling.into(), clue: Some("canapé".into()) };
    let words = vec![own("sofa"), own("couch")];
    let words = WordSource::Own {
        name: "Week 1".into(),
        language: "en".into(),
        words,
        answers: Vec::new(),
    };
    let mut new = NewRoom { words, ..spelling(None) };
    new.settings.words.order = WordOrder::Listed;
    let (fox, owl, _) = playing(&server, new);
    owl.must(Request::Voice(true));
    assert_eq!(owl.refused(owl.playing(Move::Guess("couch".into()))), Refusal::AnotherWord);
    fox.guess("couch");
    assert!(fox.prompt().is_none());
    assert!(owl.prompt().is_some());
}

#[test]
fn in_a_lesson_only_the_teacher_and_the_projector_hold_the_word() {
    let server = server();
    let teacher = Client::host(&server, "Teacher");
    teacher.must(Request::Create(teacher.visitor(true), spelling(Some("5B")).into()));
    let [zoe] = pupils(&server, teacher.view().room.code, ["Zoé"]);
    let screen = projector(&server);
    let first = to_read_out(&teacher)[..1].to_vec();
    zoe.must(Request::Voice(true));
    teacher.must(Request::Start);
    assert_heard_no_word(&screen);
    assert!(!zoe.view().you.unclued.unwrap().is_spoken);

    screen.must(Request::Voice(true));
    assert_eq!(to_say(&screen), first);
    assert!(zoe.view().you.unclued.unwrap().is_spoken);
    let is_second = || matches!(screen.view().you.voice, Voice::Ready { is_second: true, .. });
    teacher.must(Request::Voice(true));
    assert_eq!(to_say(&teacher), first);
    assert!(is_second());
    teacher.must(Request::Showing(false));
    assert!(!is_second());
    assert_eq!(zoe.view().you.voice, Voice::Unwanted);
    assert_heard_no_word(&zoe);
}

#[test]
fn outside_a_lesson_a_player_with_a_voice_holds_the_word_in_play_and_no_other() {
    let server = server();
    let (fox, owl, room) = playing(&server, spelling(None));
    let watcher = watching(&server, room, "Cat");
    watcher.must(Request::Voice(true));
    owl.must(Request::Voice(true));
    let heard = format!("{:?}", owl.heard());
    assert_eq!(WORDS.iter().filter(|word| heard.contains(*word)).count(), 1);
    assert_eq!(to_read_out(&fox), [""; 0]);
    assert_heard_no_word(&watcher);
    owl.guess(&to_say(&owl)[0]);
    assert_eq!(to_say(&owl), [""; 0]);
}

#[test]
fn a_voice_is_given_no_word_that_is_guessed_by_letters_or_that_a_player_chose() {
    let server = server();
    let (fox, ..) = playing(&server, race(1));
    fox.must(Request::Voice(true));
    assert_eq!(fox.view().you.voice, Voice::Unwanted);

    let mut chosen = spelling(None);
    chosen.settings.all_words = false;
    chosen.settings.secrets = Secrets::Players;
    let (fox, owl, _) = playing(&server, chosen);
    owl.must(Request::Voice(true));
    fox.must(fox.playing(secret("otter")));
    assert_heard_no_word(&owl);
}

#[test]
fn in_practice_a_voice_takes_the_place_of_looking_until_it_is_given_up() {
    let server = server();
    let (teacher, room) = practice::open(&server, PracticeKind::List, &WORDS.map(|it| (it, "")));
    let [zoe] = pupils(&server, room, ["Zoé"]);
    assert_eq!(teacher.view().you.voice, Voice::Unwanted);
    zoe.must(Request::Voice(true));
    assert_eq!(practice::question(&zoe).cue, Cue::ReadOut);
    assert_eq!(to_say(&zoe), ["otter"]);
    practice::answer(&zoe, "oter");
    assert_eq!(to_say(&zoe), [""; 0]);
    practice::answer(&zoe, "otter");
    zoe.must(Request::Voice(false));
    assert_eq!(practice::question(&zoe).cue, Cue::Look("badger".into()));
}

#[test]
fn a_classs_test_is_dictated_by_the_teacher_or_the_projector_and_never_by_a_pupils_page() {
    let server = server();
    let (teacher, room) = practice::open(&server, PracticeKind::Test, &WORDS.map(|it| (it, "")));
    let [zoe] = pupils(&server, room, ["Zoé"]);
    let screen = projector(&server);
    assert_heard_no_word(&screen);
    for client in [&teacher, &screen, &zoe] {
        client.must(Request::Voice(true));
    }
    zoe.must(Request::Practise { anyway: false });
    assert_eq!(to_say(&teacher), WORDS);
    assert_eq!(to_say(&screen), WORDS);
    assert!(zoe.view().you.unclued.unwrap().is_spoken);
    assert_eq!(zoe.view().you.voice, Voice::Unwanted);
    assert_heard_no_word(&zoe);
}
