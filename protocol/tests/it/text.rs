//! What people type is safe to print.

use hangmind_protocol::limits::TEXT_CHARS;
use hangmind_protocol::{Hidden, Name, Refusal, RoomCode, Text, Token};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use unicode_width::UnicodeWidthChar;

#[test]
fn text_keeps_what_shows_and_drops_what_does_not() {
    for (typed, kept) in [
        ("Zoé 狐 🦊 שלום नमस्ते", "Zoé 狐 🦊 שלום नमस्ते"),
        ("\x1b[2Jred\x1b]0;title\x07", "[2Jred]0;title"),
        ("a\u{9b}31m\x7f\x08\0", "a31m"),
        (" one\r\ntwo\t\u{2028}\u{a0}three\u{85}", "one two three"),
        ("\u{202e}txt\u{202c} \u{2066}a\u{2069}\u{200f}\u{61c}", "txt a"),
        ("F\u{200b}o\u{200d}x\u{feff}\u{ad}\u{2060}\u{e0041}", "Fox"),
        ("F\u{34f}o\u{180b}x\u{17b4}\u{fff9}\u{2800}", "Fox"),
        ("❤\u{fe0f}", "❤"),
        ("Zoe\u{301}", "Zoé"),
        ("Zoe\u{200b}\u{301}", "Zoé"),
        ("\u{1112}\u{1161}\u{11ab}", "한"),
        ("x\u{300}\u{301}\u{302}\u{303}\u{304}", "x\u{300}\u{301}"),
        ("x\u{300}\u{301}\u{200b}\u{302}", "x\u{300}\u{301}"),
        ("\u{301}a \u{301} b", "a b"),
    ] {
        assert_eq!(&*Text::new(typed), kept, "{typed:?}");
    }
}

#[test]
fn text_is_cut_by_characters() {
    assert_eq!(&*Text::cut("élève studieux", 6), "élève");
    for c in ["a", "狐"] {
        assert_eq!(*Text::new(&c.repeat(10_000)), c.repeat(TEXT_CHARS));
    }
}

#[test]
fn no_character_gets_a_control_or_a_change_of_direction_through() {
    let turns = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for c in ('\0'..'\u{3400}').chain('\u{f900}'..'\u{10000}') {
        let text = Text::new(&format!("a{c}b"));
        assert!(!text.contains(|c: char| c.is_control() || turns(c)), "{c:?}");
    }
}

/// Or else a name would change each time that it crossed the wire or went through a save.
#[test]
fn cleaning_twice_changes_nothing_and_leaves_no_pile_of_marks() {
    let pieces: Vec<_> = "ae \n\x1b狐\u{301}\u{323}\u{327}\u{344}\u{34f}\u{200b}\u{fe0f}\u{1100}\
        \u{1161}\u{11a8}가\u{9c7}\u{9be}\u{958}\u{f73}\u{2000}\u{212b}\u{1d15e}\u{1d166}\u{1d16d}"
        .chars()
        .collect();
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..20_000 {
        let typed: String = (0..10).map(|_| pieces.choose(&mut rng).unwrap()).collect();
        let text = Text::cut(&typed, rng.random_range(0..20));
        assert_eq!(Text::new(&text), text, "{typed:?}");
        let piles = text.split(|c: char| c.width() != Some(0));
        assert!(piles.map(|pile| pile.chars().count()).all(|marks| marks <= 2), "{typed:?}");
    }
}

#[test]
fn a_name_takes_one_to_twenty_columns() {
    for typed in ["F", &"a".repeat(20), &"狐".repeat(10), &"e\u{301}".repeat(20)] {
        assert!(typed.parse::<Name>().is_ok(), "{typed:?}");
    }
    let blank = ["", "  ", "\x1b\u{202e}", "\u{301}", "\u{3164}", "\u{115f}", "\u{2800}"];
    for typed in blank.into_iter().chain([&*"a".repeat(21), &"狐".repeat(11)]) {
        assert_eq!(typed.parse::<Name>(), Err(Refusal::BadName { max: 20 }), "{typed:?}");
    }
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    let name: Name = "Zoé Ann".parse().unwrap();
    for typed in [" ZOÉ ann ", "zoe\u{301}  ann"] {
        assert!(name.is(typed), "{typed:?}");
    }
    assert!(!name.is("Zoé"));
}

#[test]
fn a_room_code_is_four_letters_and_each_number_has_its_own() {
    let codes: Vec<_> = (0..RoomCode::COUNT).map(RoomCode::nth).collect();
    assert!(codes.is_sorted_by(|a, b| a < b));
    assert_eq!(" cccf ".parse(), Ok(codes[1]));
    for typed in ["", "KMT", "KMTQX", "KM7Q", "KMé"] {
        assert_eq!(typed.parse::<RoomCode>(), Err(Refusal::BadRoomCode { typed: typed.into() }));
    }
}

#[test]
fn secrets_and_tokens_stay_out_of_a_log() {
    assert_eq!(format!("{:?} {:?}", Hidden::new("piano"), Token([7; 32])), "Hidden(..) Token(..)");
}
