//! Whatever the bytes, reading does not panic and what it gives keeps its promises.

use std::collections::HashSet;

use hangmind_words::{Alphabet, Folding, Word, file::MAX_CLUE_CHARS};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{import, layouts, structures, workbooks};

/// Pieces that mean something to one reader or another.
const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\t",
    " ",
    "  ",
    ",",
    ";",
    ":",
    "|",
    " - ",
    " / ",
    "=",
    "\"",
    "(",
    ")",
    "[",
    "]",
    "#",
    "1",
    "1.",
    "•",
    "-",
    "’",
    "é",
    "\u{301}",
    "\u{a0}",
    "\u{200b}",
    "\u{202e}",
    "\x1b",
    "\0",
    "Ã",
    "mot",
    "indice",
    "Chat",
    "sep=;",
    "<",
    ">",
    "&",
    "/",
    "<kvtml>",
    "99999999999",
    "ж",
    "{",
    "->",
    "[sound:",
    "le/",
    "\u{feff}",
];

fn check(bytes: &[u8], name: &str) {
    let is_safe = |text: &str| !text.contains(|c: char| c.is_control() || c == '\u{202e}');
    let Ok(import) = import(bytes, name) else { return };
    let mut seen = HashSet::new();
    for entry in import.words.entries() {
        assert!(seen.insert(entry.word.folded().to_owned()));
        check_word(&entry.word);
        if let Some(clue) = &entry.clue {
            assert!(is_safe(clue) && (1..=MAX_CLUE_CHARS).contains(&clue.chars().count()));
        }
    }
    assert_eq!(seen.len(), import.words.count());
    assert!(import.groups.iter().all(|name| is_safe(name) && !name.is_empty()));
    assert!(import.doubts.iter().all(|doubt| is_safe(&doubt.text)));
    for row in import.headings.iter().chain(&import.skipped) {
        assert!(row.line > 0 && is_safe(&row.text));
    }
    if let Some(guess) = import.guess {
        assert!(guess.samples.iter().all(|sample| is_safe(sample)));
    }
}

fn check_word(word: &Word) {
    assert_eq!(Word::parse(word.spelling()).as_ref(), Ok(word));
    assert_eq!(Folding::default().cells(word.spelling()), word.folded());
    for (alphabet, accents) in [("", false), ("", true), ("tr", false), ("de", true), ("vi", false)]
    {
        let folding = Folding::new(Alphabet::named(alphabet), accents);
        let cells = folding.cells(word.spelling());
        let tiles = folding.tiles(word.spelling());
        let keys = folding.keys("en", &cells);
        // The record keeps a guess as its cells.
        assert_eq!(folding.cells(&cells), cells);
        assert_eq!(cells.chars().count(), tiles.chars().count());
        assert!(cells.chars().all(|c| keys.contains(c) || "-' ".contains(c)), "{word:?}");
    }
}

fn insert(text: &mut String, edits: &[(Index, &str)]) {
    for (place, piece) in edits {
        text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), piece);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4264),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_bytes(bytes in vec(any::<u8>(), 0..200)) {
        check(&bytes, "w.txt");
    }

    #[test]
    fn random_words(text in "[a-ciÀ-ɏ\u{300}-\u{36f}\u{200b}\u{a0}’ -]{0,8}|[Ά-ώἀ-ῼ]{2}|[Ѐ-ԯ]{2}") {
        Word::parse(&text).iter().for_each(check_word);
    }

    #[test]
    fn random_pieces(pieces in vec(select(PIECES), 0..30)) {
        for name in ["w.txt", "w.csv", "w.dic"] {
            check(pieces.concat().as_bytes(), name);
        }
    }

    #[test]
    fn edited_layouts(first in 0..8_usize, edits in vec((any::<Index>(), select(PIECES)), 1..5)) {
        for mut case in layouts::cases().skip(first).step_by(8) {
            insert(&mut case.text, &edits);
            check(case.text.as_bytes(), "w.txt");
        }
    }

    #[test]
    fn edited_structures(
        case in any::<Index>(),
        edits in vec((any::<Index>(), select(PIECES)), 1..5),
    ) {
        let texts = Vec::from_iter(structures::cases().map(|case| case.text));
        for mut text in texts.into_iter().skip(case.index(8)).step_by(8) {
            insert(&mut text, &edits);
            check(text.as_bytes(), "w.txt");
        }
    }

    #[test]
    fn edited_workbooks(
        name in select(&["week.xlsx", "week.ods"][..]),
        edits in vec((any::<Index>(), select(PIECES)), 1..3),
        (place, flip) in any::<(Index, u8)>(),
    ) {
        let mut members = workbooks::unzip(name).unwrap();
        for (_, text) in members.iter_mut().filter(|(_, text)| text.contains("Indice")) {
            insert(text, &edits);
        }
        let mut bytes = workbooks::zip(&members).unwrap();
        check(&bytes, name);
        *place.get_mut(&mut bytes) ^= flip;
        check(&bytes, name);
    }
}
