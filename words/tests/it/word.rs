//! Folding, and what counts as a word.

use hangmind_words::{Word, WordError, fold, is_unfit};

#[test]
fn folding_changes_only_latin_letters_and_joiners() {
    for (text, folded) in [
        ("élève", "ELEVE"),
        ("e\u{301}le\u{300}ve", "ELEVE"),
        ("garc\u{327}on", "GARCON"),
        ("Œuf æ Straße", "OEUF AE STRASSE"),
        ("øłđıǣ", "OLDIAE"),
        ("ﬁn", "FIN"),
        ("Việt", "VIET"),
        ("l’an\u{a0}un\u{2011}deux", "L'AN UN-DEUX"),
        ("4!é\t", "4!E\t"),
        ("чай ή 한 ≠", "чай ή 한 ≠"),
    ] {
        assert_eq!(fold(text), folded);
    }
}

#[test]
fn a_word_keeps_its_spelling() {
    for (text, spelling, folded, letters) in [
        (" Cœur\r\n", "Cœur", "COEUR", 5),
        ("e\u{301}te\u{301}", "été", "ETE", 3),
        ("aujourd’hui", "aujourd'hui", "AUJOURD'HUI", 10),
        ("\u{feff}mai\u{ad}son\u{200b}", "maison", "MAISON", 6),
        ("sea \u{a0}lion", "sea lion", "SEA LION", 7),
        ("will-o'-the-wisp", "will-o'-the-wisp", "WILL-O'-THE-WISP", 12),
        ("œ", "œ", "OE", 2),
    ] {
        let word = Word::parse(text).unwrap();
        assert_eq!((word.spelling(), word.folded(), word.letters()), (spelling, folded, letters));
        assert_eq!(word.is_easy(), letters <= 6);
    }
    assert!(Word::parse(&"a".repeat(30)).is_ok());
}

#[test]
fn anything_else_is_refused() {
    use WordError::*;
    for (text, error) in [
        ("", TooShort),
        ("é", TooShort),
        (&"a".repeat(31), TooLong),
        (&"œ".repeat(16), TooLong),
        (&["a"; 25].join("' "), TooLong),
        ("ISO9000", BadCharacter('9')),
        ("чaй", BadCharacter('a')),
        ("שלום", BadCharacter('ש')),
        ("ab\tcd", BadCharacter('\t')),
        ("ab\u{202e}cd", BadCharacter('\u{202e}')),
        ("ab\u{34f}cd", BadCharacter('\u{34f}')),
        ("micro-", StrayMark),
        ("'tis", StrayMark),
        ("ab--cd", StrayMark),
        ("ab - cd", StrayMark),
        ("\u{301}ab", StrayMark),
        ("ax\u{301}\u{301}", StrayMark),
    ] {
        assert_eq!(Word::parse(text), Err(error), "{text:?}");
    }
}

#[test]
fn only_whole_words_are_unfit() {
    for (text, unfit) in [
        ("VODKA", true),
        ("amphetamine", true),
        ("un abruti", true),
        ("assume", false),
        ("pique-nique", false),
    ] {
        assert_eq!(is_unfit(&Word::parse(text).unwrap()), unfit, "{text}");
    }
}
