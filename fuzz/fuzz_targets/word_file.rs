//! A word file or a list of pupils: whatever is read is playable, safe to print and there once.

#![no_main]

use std::collections::HashSet;

use hangmind_gradebook::import::ClassList;
use hangmind_words::file::{self, Choices, MAX_CLUE_CHARS};
use hangmind_words::{Folding, Word};

/// The extension settles doubts about the layout.
const NAMES: [&str; 4] = ["words.txt", "words.csv", "words.tsv", "words.dic"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the name, so that a real file is a seed as it is.
    let name = NAMES[bytes.len() % NAMES.len()];
    let _ = ClassList::read(bytes, name, "5B", &Default::default());
    let Ok(import) = file::import(bytes, name, &Choices::default(), Folding::default()) else {
        return;
    };
    let mut seen = HashSet::new();
    for entry in import.words.entries() {
        let word = &entry.word;
        assert_eq!(Word::parse(word.spelling()).as_ref(), Ok(word));
        assert_eq!(Folding::default().cells(word.spelling()), word.folded());
        assert!(seen.insert(word.folded().to_owned()));
        let clue = entry.clue.as_deref().unwrap_or_default();
        assert!(clue.chars().count() <= MAX_CLUE_CHARS && !clue.contains(char::is_control));
    }
    assert_eq!(seen.len(), import.words.count());
    let rows = import.headings.iter().chain(&import.skipped).map(|row| &row.text);
    let samples = import.guess.iter().flat_map(|guess| &guess.samples);
    assert!(rows.chain(samples).all(|text| !text.contains(char::is_control)));
});
