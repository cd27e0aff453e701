//! Accents, alphabets and whole words.

use hangmind_protocol::rule::Rule;
use hangmind_protocol::{Games, Mode, Refusal, Secrets, Settings, View, WordSource, WordsView};
use hangmind_rules::{Deck, Entry, Header, Match, Viewpoint, save};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::table::{Table, own_list, rules, view};

/// A race for a word, with these rules changed.
fn with(changes: &[(&str, &str)]) -> Settings {
    let mut settings = rules(Games::Hangman, Mode::Race);
    for (name, word) in changes {
        Rule::named(name).unwrap().set(&mut settings, word).unwrap();
    }
    settings
}

fn race(settings: Settings, word: &str) -> Table {
    let header = Header::new(settings, WordsView::BuiltIn("fr".into()));
    let mut table = Table::with_header(header, "Fox Owl");
    table.round(&[word]);
    table
}

fn seen_by(table: &Table, name: &str) -> View {
    view(&table.game, Viewpoint::of(&[table.id(name)]), &[])
}

fn keys(table: &Table, name: &str) -> String {
    seen_by(table, name).keys_of(Some(table.id(name))).into()
}

#[test]
fn a_tile_shows_its_true_letter_only_once_uncovered_and_only_to_who_may_see_it() {
    let mut table = race(with(&[]), "élève");
    table.play("Fox L");
    assert_eq!(table.word("Fox").tiles, None);
    table.play("Fox E");
    assert_eq!(table.word("Fox").tiles.as_deref(), Some("ÉLÈ_E"));
    assert_eq!(&*table.word("Fox").cells, "ELE_E");
    assert!(!format!("{:?}", seen_by(&table, "Owl")).contains('É'));
}

#[test]
fn the_keys_say_nothing_of_which_word_of_a_language_it_is() {
    let count = with(&[("accents", "count")]);
    let [plain, marked] = ["piano", "élève"].map(|word| race(count, word));
    assert_eq!(seen_by(&plain, "Fox"), seen_by(&marked, "Fox"));
    assert!(keys(&plain, "Fox").contains('Œ'));
    assert!(keys(&race(count, "año"), "Fox").ends_with("ÁÉÍÓÚÜ"));
}

#[test]
fn whoever_chooses_a_word_is_offered_the_letters_of_the_alphabet() {
    let settings = Settings { secrets: Secrets::Players, ..with(&[("alphabet", "es")]) };
    assert!(keys(&Table::playing(settings, "Fox Owl", &[]), "Fox").contains('Ñ'));
}

#[test]
fn wrong_words_uncover_all_but_the_last_letter_and_survive_a_save() {
    let mut table = race(with(&[("words-only", "on"), ("alphabet", "tr")]), "iki-ı");
    table.play("Fox Iki, Fox bir iki, Fox üç, Fox dört");
    assert_eq!(&*table.word("Fox").cells, "İKİ-_");
    assert_eq!(table.refusal("Fox", "r2"), Refusal::NotALetter { typed: "2".into() });
    table.play("Fox ikiı");
    assert_eq!(table.board("Fox").left(), 3);
    assert_eq!(save::read(save::write(&table.game).as_bytes()), Ok(table.game));
}

#[test]
fn rules_that_leave_no_move_or_name_an_unknown_alphabet_are_refused() {
    let start = |settings| Match::new(Header::new(settings, WordsView::BuiltIn("en".into())));
    let unknown = Refusal::UnknownAlphabet { code: "zz".into() };
    assert_eq!(start(with(&[("alphabet", "zz")])), Err(unknown));
    let neither = with(&[("letters-only", "on"), ("words-only", "on")]);
    assert_eq!(start(neither), Err(Refusal::NothingToGuess));
}

#[test]
fn a_deck_keeps_twins_for_the_rules_that_tell_them_apart() {
    let mut deck =
        Deck::new(&own_list("week", [("ou", None), ("où", None), ("OU", None)])).unwrap();
    for (settings, words) in [(with(&[]), 1), (with(&[("accents", "count")]), 2), (with(&[]), 1)] {
        deck.spell_by(&settings).unwrap();
        assert!(matches!(deck.view(), WordsView::Own { count, .. } if *count == words));
    }
}

#[test]
fn the_short_form_of_a_long_list_goes_on_where_the_match_stops() {
    let words = Vec::from_iter(('a'..='z').map(|letter| format!("w{letter}")));
    let mut deck = Deck::new(&own_list("long", words.iter().map(|it| (&**it, None)))).unwrap();
    let settings = with(&[("order", "listed")]);
    let mut rng = StdRng::seed_from_u64(1);
    deck.prepare(&settings, 1);
    deck.reserve(&settings, 1, &mut rng);
    let WordSource::Own { words, .. } = deck.short_source(2, &mut rng) else {
        panic!("not its own")
    };
    assert!(words.iter().map(|word| &word.spelling).eq(["wd", "we"]));
    assert_eq!(deck.short_source(26, &mut rng), deck.source());
}

/// A race for the first word of a list, which is `sofa`.
fn race_for_sofa(settings: Settings, others: &[(&str, &str)]) -> Table {
    let words = [("sofa", "canapé")].iter().chain(others).map(|&(word, clue)| (word, Some(clue)));
    deal_from(Deck::new(&own_list("week", words)).unwrap(), settings)
}

fn deal_from(mut deck: Deck, settings: Settings) -> Table {
    let mut table = Table::with_header(Header::new(settings, deck.view().clone()), "Fox Owl");
    deck.prepare(&settings, 2);
    table.enter(Entry::Round);
    table.enter(deck.deal(&table.game, &mut StdRng::seed_from_u64(1)).unwrap());
    table
}

#[test]
fn a_word_asked_by_its_clue_alone_may_be_any_that_has_the_clue() {
    let spelling = with(&[("words-only", "on"), ("order", "listed")]);
    let mut table = race_for_sofa(spelling, &[("bed", "lit"), ("couch", "canapé")]);
    let alone = race_for_sofa(spelling, &[("bed", "lit"), ("desk", "bureau")]);
    assert_eq!(seen_by(&table, "Fox"), seen_by(&alone, "Fox"));
    table.play("Fox couch, Owl bed");
    assert_eq!(&*table.word("Fox").cells, "SOFA");
    assert_eq!(&*table.word("Owl").cells, "S___");
    let saved = save::write(&table.game);
    assert!(saved.contains("sofa clue canapé or couch"), "{saved}");
    assert_eq!(save::read(saved.as_bytes()), Ok(table.game));

    let mut hangman = race_for_sofa(with(&[("order", "listed")]), &[("seat", "canapé")]);
    hangman.play("Fox seat");
    assert_eq!(&*hangman.word("Fox").cells, "____");
}

#[test]
fn a_missed_word_keeps_its_other_answers() {
    let spelling = with(&[("words-only", "on"), ("order", "listed"), ("misses", "1")]);
    let mut table = race_for_sofa(spelling, &[("couch", "canapé")]);
    table.play("Fox bed, Owl bed");
    let (deck, settings) = Deck::of_missed(&table.game, 2).unwrap();
    let mut again = deal_from(deck, settings);
    again.play("Fox couch");
    assert_eq!(&*again.word("Fox").cells, "SOFA");
}
