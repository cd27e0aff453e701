//! Accents, alphabets and whole words.

use hangmind_protocol::{
    Facts, Games, Mode, MoreRules, Refusal, SeatId, Settings, WordSource, WordsView,
};
use hangmind_rules::{Deck, Header, Match, Sight, save};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::table::{Table, chosen, own_list, rules};

fn more(rules: &[(&str, &str)]) -> MoreRules {
    let mut more = MoreRules::default();
    rules.iter().for_each(|(name, value)| more.set(name, value).expect("a rule"));
    more
}

fn race(more: MoreRules, word: &str) -> Table {
    let header = Header::new(rules(Games::Hangman, Mode::Race), WordsView::BuiltIn("fr".into()));
    let mut table = Table { game: Match::with(header, more).expect("playable rules") };
    ["Fox", "Owl"].into_iter().for_each(|name| table.seat(name));
    table.round(&[word]);
    table
}

fn facts(table: &Table, name: &str) -> Facts {
    table.game.facts(Sight::of(&[table.id(name)]))
}

#[test]
fn a_tile_shows_its_true_letter_only_once_uncovered_and_only_to_who_may_see_it() {
    let mut table = race(MoreRules::default(), "élève");
    table.play("Fox L");
    assert!(facts(&table, "Fox").tiles.is_empty());
    table.play("Fox E");
    assert_eq!(&*facts(&table, "Fox").tiles[&Some(SeatId(0))], "ÉLÈ_E");
    assert_eq!(&*table.word("Fox").cells, "ELE_E");
    assert!(facts(&table, "Owl").tiles.is_empty());
}

#[test]
fn the_keys_say_nothing_of_which_word_of_a_language_it_is() {
    let count = more(&[("accents", "count")]);
    let [plain, marked] = ["piano", "élève"].map(|word| facts(&race(count, word), "Fox"));
    assert_eq!(plain, marked);
    assert!(plain.keys_of(Some(SeatId(0))).contains('Œ'));
    assert!(facts(&race(count, "año"), "Fox").keys_of(Some(SeatId(0))).ends_with("ÁÉÍÓÚÜ"));
}

#[test]
fn whoever_chooses_a_word_is_offered_the_letters_of_the_alphabet() {
    let header = Header::new(chosen(Games::Hangman, Mode::Race), WordsView::BuiltIn("en".into()));
    let game = Match::with(header, more(&[("alphabet", "es")])).expect("playable rules");
    let mut table = Table { game };
    ["Fox", "Owl"].into_iter().for_each(|name| table.seat(name));
    table.round(&[]);
    assert!(facts(&table, "Fox").keys_of(Some(SeatId(0))).contains('Ñ'));
}

#[test]
fn wrong_words_uncover_all_but_the_last_letter_and_survive_a_save() {
    let mut table = race(more(&[("words-only", "yes"), ("alphabet", "tr")]), "iki-ı");
    table.play("Fox Iki, Fox bir iki, Fox üç, Fox dört");
    assert_eq!(&*table.word("Fox").cells, "İKİ-_");
    assert_eq!(table.refusal("Fox", "r2"), Refusal::NotALetter { typed: "2".into() });
    table.play("Fox ikiı");
    assert_eq!(table.board("Fox").left(), 3);
    assert_eq!(save::read(save::write(&table.game).as_bytes()), Ok(table.game));
}

#[test]
fn rules_that_leave_no_move_or_name_an_unknown_alphabet_are_refused() {
    let mut settings = Settings::new(Games::Hangman);
    let start =
        |settings, more| Match::with(Header::new(settings, WordsView::BuiltIn("en".into())), more);
    assert_eq!(start(settings, more(&[("alphabet", "zz")])), Err(Refusal::ServerTooOld));
    settings.hangman.letters_only = true;
    assert_eq!(start(settings, more(&[("words-only", "yes")])), Err(Refusal::NothingToGuess));
}

#[test]
fn a_deck_keeps_twins_for_the_rules_that_tell_them_apart() {
    let mut deck =
        Deck::new(&own_list("week", [("ou", None), ("où", None), ("OU", None)])).unwrap();
    for (rules, words) in [(more(&[]), 1), (more(&[("accents", "count")]), 2), (more(&[]), 1)] {
        deck.spell_by(rules).unwrap();
        assert!(matches!(deck.view(), WordsView::Own { count, .. } if *count == words));
    }
}

#[test]
fn the_short_form_of_a_long_list_goes_on_where_the_match_stops() {
    let words = Vec::from_iter(('a'..='z').map(|letter| format!("w{letter}")));
    let mut deck = Deck::new(&own_list("long", words.iter().map(|it| (&**it, None)))).unwrap();
    let (settings, mut rng) = (Settings::new(Games::Hangman), StdRng::seed_from_u64(1));
    deck.prepare(&settings, more(&[("order", "listed")]), 1);
    deck.reserve(&settings, 1, &mut rng);
    let WordSource::Own { words, .. } = deck.short_source(2, &mut rng) else {
        panic!("not its own")
    };
    assert!(words.iter().map(|word| &word.spelling).eq(["wd", "we"]));
    assert_eq!(deck.short_source(26, &mut rng), deck.source());
}
