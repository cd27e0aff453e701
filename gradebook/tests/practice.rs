//! The schedule of practice, and the words of a sitting.

use hangmind_gradebook::Grade;
use hangmind_gradebook::practice::{Agenda, PracticeLog, Progress, Try, date_of, day_at};
use hangmind_protocol::{Day, Text};
use hangmind_words::{Entry, Word};
use jiff::tz::{TimeZone, offset};

const MONDAY: Day = Day(20_710);

fn entries(words: &str) -> Vec<Entry> {
    words.split(' ').map(|word| Entry::new(Word::parse(word).expect("a word"))).collect()
}

fn tried(log: &mut PracticeLog, entry: &Entry, day: u32, grade: Grade) -> bool {
    log.add_try(entry, Try { day: MONDAY.plus(day), grade, typed: Text::default() })
}

fn due(list: &[Entry], log: &PracticeLog, day: u32) -> Agenda {
    Agenda::due(&Vec::from_iter(list), log, MONDAY.plus(day))
}

fn spelled(agenda: &Agenda) -> Vec<&str> {
    agenda.words().iter().map(|entry| entry.word.spelling()).collect()
}

#[test]
fn the_waits_grow_and_three_right_in_a_row_make_a_word_known() {
    let mut progress = Progress::default();
    let mut today = MONDAY;
    for (number, wait) in (1..).zip([1, 2, 4, 7, 14, 30, 30]) {
        progress = progress.after(today, true);
        assert_eq!(progress.due, Some(today.plus(wait)));
        assert_eq!(progress.is_known(), number >= 3);
        today = today.plus(wait);
    }
    let forgotten = progress.after(today, false);
    assert_eq!(forgotten.due, Some(today.plus(1)));
    assert_eq!(forgotten.growth(), 0);
}

#[test]
fn a_word_moves_forward_only_when_it_is_due_and_back_at_any_time() {
    let twice = Progress::default().after(MONDAY, true).after(MONDAY.plus(1), true);
    assert_eq!(twice.after(MONDAY.plus(2), true), twice);
    assert_eq!(twice.after(MONDAY.plus(2), false).growth(), 0);
    assert!(twice.after(MONDAY.plus(60), true).is_known());
}

#[test]
fn only_the_first_try_of_a_day_counts_whatever_the_case_of_the_word() {
    let words = entries("élève ÉLÈVE élevé");
    let mut log = PracticeLog::default();
    assert!(tried(&mut log, &words[0], 0, Grade::Accents));
    assert!(!tried(&mut log, &words[1], 0, Grade::Right));
    assert!(tried(&mut log, &words[2], 0, Grade::Right));
    assert_eq!(Vec::from_iter(words.iter().map(|it| log.progress(it).growth())), [0, 0, 1]);
}

#[test]
fn a_sitting_has_twenty_words_at_most_and_due_ones_before_new_ones() {
    let names = Vec::from_iter(('a'..='y').map(|letter| format!("wor{letter}")));
    let list = entries(&names.join(" "));
    let mut log = PracticeLog::default();
    assert_eq!(spelled(&due(&list, &log, 0)), names[..20]);
    tried(&mut log, &list[24], 0, Grade::Missed);
    tried(&mut log, &list[0], 1, Grade::Right);
    assert_eq!(spelled(&due(&list, &log, 1)), [&names[1..20], &names[24..]].concat());
    assert_eq!(Agenda::whole(&Vec::from_iter(&list)).words().len(), 25);
}

#[test]
fn a_wrong_word_comes_back_after_three_others_and_a_sitting_always_ends() {
    let mut agenda = due(&entries("hard one two three four five"), &PracticeLog::default(), 0);
    let mut asked = Vec::new();
    while let Some(word) = agenda.current().map(|entry| entry.word.spelling().to_owned()) {
        if word == "hard" {
            agenda.bring_back();
        } else {
            agenda.go_on();
        }
        asked.push(word);
    }
    assert_eq!(asked.join(" "), "hard one two three hard four five hard hard hard");
}

#[test]
fn a_miss_in_a_lesson_makes_a_known_word_due_and_weak_until_it_is_practised() {
    let list = entries("rhythm");
    let mut log = PracticeLog::default();
    for day in [0, 1, 3] {
        tried(&mut log, &list[0], day, Grade::Right);
    }
    assert!(due(&list, &log, 4).words().is_empty());
    log.add_miss(&list[0], MONDAY.plus(4));
    assert_eq!(spelled(&due(&list, &log, 4)), ["rhythm"]);
    assert_eq!(log.weak_words().len(), 1);
    tried(&mut log, &list[0], 5, Grade::Right);
    assert!(due(&list, &log, 6).words().is_empty());
    assert!(log.weak_words().is_empty());
}

#[test]
fn a_day_begins_at_the_local_midnight() {
    let paris = TimeZone::fixed(offset(2));
    let day = |time: &str| date_of(day_at(time.parse().expect("a time"), &paris)).to_string();
    assert_eq!(day("2026-09-14T21:59:59Z"), "2026-09-14");
    assert_eq!(day("2026-09-14T22:00:00Z"), "2026-09-15");
}
