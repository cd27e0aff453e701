//! The review of a finished board.

use hangmind_bots::review;
use hangmind_protocol::{BotLevel, Game, Games, Review, SeatId, Settings};
use hangmind_rules::{Entry, Secret};
use hangmind_words::{Word, builtin};

use crate::hangman::{after, listed};
use crate::table::{Table, built_in, own};

const SEAT: SeatId = SeatId(0);

fn contradictions(review: &Review) -> Vec<&str> {
    review.steps.iter().filter(|step| step.contradicts).map(|step| &*step.guess).collect()
}

#[test]
fn a_code_is_reviewed_once_it_is_revealed() {
    let settings = Settings::new(Games::Mastermind);
    let mut table = Table::new(settings, &built_in("en"), &[BotLevel::Easy], 0);
    table.apply(Entry::Deal(Secret::Code(settings.mastermind.parse("3632").unwrap())));
    // The game in Knuth's paper, which gives these counts.
    for guess in ["1122", "1344", "3526", "1462", "3632"] {
        assert_eq!(review(&table.view(SEAT), SEAT), None);
        table.apply(Entry::Guess(SEAT, guess.into()));
    }
    let review = review(&table.view(SEAT), SEAT).unwrap();
    assert_eq!((review.game, review.possible), (Game::Mastermind, 1296));
    let possible: Vec<_> = review.steps.iter().map(|step| step.possible).collect();
    assert_eq!(possible, [256, 44, 7, 1, 1]);
    assert_eq!(contradictions(&review), ["1 4 6 2"]);
    assert_eq!((&*review.steps[0].expert, &*review.steps[4].expert), ("1 1 2 3", "3 6 3 2"));
}

#[test]
fn a_dealt_word_is_counted_in_its_theme_and_blamed_only_by_the_board() {
    let guesses = "a l z crocodile allxgaxxa allegator alligator";
    let table = after(Settings::new(Games::Hangman), &built_in("en"), listed("alligator"), guesses);
    let review = review(&table.view(SEAT), SEAT).unwrap();
    let animals = builtin::list("en/animals").unwrap();
    let nine = |word: &Word| word.letters() == 9 && word.folded().len() == 9;
    assert_eq!(review.possible as usize, animals.iter().filter(|e| nine(&e.word)).count());
    assert_eq!(contradictions(&review), ["CROCODILE", "ALLXGAXXA"]);
    assert!(
        review.steps[2..].iter().all(|step| step.possible == 1 && &*step.expert == "ALLIGATOR")
    );
}

#[test]
fn the_expert_names_a_word_with_its_hyphens() {
    let list = builtin::list("fr").unwrap();
    let secret = list.iter().find(|it| it.word.spelling() == "arc-en-ciel").unwrap().clone();
    let table = after(Settings::new(Games::Hangman), &built_in("fr"), secret, "a r arcenciel");
    let steps = review(&table.view(SEAT), SEAT).unwrap().steps;
    assert_eq!(&*steps[1].expert, "ARC-EN-CIEL");
    assert_eq!(steps[2].expert, steps[2].guess);
}

#[test]
fn no_letter_is_blamed_when_the_word_is_in_no_list() {
    let secret = hangmind_words::Entry::new(Word::parse("zig-zœg").unwrap());
    let words = own("fr", &["zig-zœg"]);
    let table =
        after(Settings::new(Games::Hangman), &words, secret, "z w g zagzoeg zagzweg zigzoeg");
    let review = review(&table.view(SEAT), SEAT).unwrap();
    assert_eq!(contradictions(&review), ["ZAGZWEG"]);
    assert_eq!(review.steps.last().unwrap().possible, 0);
}

#[test]
fn only_a_word_from_a_built_in_list_is_among_those_counted() {
    for (words, is_counted) in [(built_in("en"), true), (own("en", &["otter"]), false)] {
        let table = after(Settings::new(Games::Hangman), &words, listed("otter"), "otter");
        assert_eq!(review(&table.view(SEAT), SEAT).unwrap().is_counted, is_counted);
    }
}
