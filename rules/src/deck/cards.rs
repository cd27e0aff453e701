//! A room's word list. A player's own is kept as text, and compressed if it is long, since a server
//! may hold thousands for days, and looks into one only when a match begins.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use hangmind_protocol::{Dealt, Level};
use hangmind_words::{Entry as Card, Folding, List, Vocabulary, Word, is_headword};

/// The bytes of text from which a list is compressed. The compressor takes 380 KB, which glibc is
/// slow to use again, so a short list would cost more than it saved.
const LONG: usize = 32 << 10;

#[derive(Clone, Debug)]
pub(super) struct Cards {
    store: Store,
    language: String,
    folding: Folding,
    count: usize,
    easy: usize,
    /// Words that are never dealt, each with the clue to which it is a right answer too.
    answers: Vec<(Word, String)>,
    /// How many single words it has of each length. Like the vocabulary, few rooms need it.
    singles: OnceLock<BTreeMap<usize, usize>>,
    vocabulary: OnceLock<Arc<Vocabulary>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Store {
    BuiltIn(Arc<[Card]>),
    /// A line each: the spelling, a tab and the clue.
    Text(Arc<str>),
    /// The same text, deflated.
    Deflated(Arc<[u8]>),
}

impl Store {
    fn of(text: String) -> Self {
        if text.len() < LONG {
            return Self::Text(text.into());
        }
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        // Writing to memory cannot fail.
        let bytes = encoder.write_all(text.as_bytes()).and(encoder.finish());
        Self::Deflated(bytes.unwrap_or_default().into())
    }

    fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Deflated(bytes) => {
                io::read_to_string(DeflateDecoder::new(&**bytes)).ok().map(Cow::Owned)
            }
        }
    }
}

impl Cards {
    fn new(store: Store, language: &str) -> Self {
        Self {
            store,
            language: language.into(),
            folding: Folding::default(),
            count: 0,
            easy: 0,
            answers: Vec::new(),
            singles: OnceLock::new(),
            vocabulary: OnceLock::new(),
        }
    }

    pub(super) fn built_in(cards: Arc<[Card]>, language: &str) -> Self {
        let count = cards.len();
        let easy = cards.iter().filter(|card| card.word.is_easy()).count();
        Self { count, easy, ..Self::new(Store::BuiltIn(cards), language) }
    }

    pub(super) fn own(list: &List, language: &str, answers: Vec<(Word, String)>) -> Self {
        let lines =
            list.spellings().flat_map(|(word, clue)| [word, "\t", clue.unwrap_or(""), "\n"]);
        let store = Store::of(lines.collect());
        Self { count: list.count(), easy: list.count_easy(), answers, ..Self::new(store, language) }
    }

    /// Of the words that `folding` does not tell apart, only the first is dealt.
    pub(super) fn fold(&mut self, folding: Folding) {
        if self.folding == folding {
            return;
        }
        self.folding = folding;
        self.singles.take();
        if let Some(list) = self.own_list() {
            self.count = list.count();
            self.easy = list.count_easy();
        }
    }

    /// How many words it has.
    pub(super) fn len(&self) -> usize {
        self.count
    }

    /// How many of them are `dealt`.
    pub(super) fn count(&self, dealt: Dealt) -> usize {
        match dealt {
            Dealt::Any(Level::Any) => self.count,
            Dealt::Any(Level::Easy) => self.easy,
            Dealt::Any(Level::Hard) => self.count - self.easy,
            Dealt::Clued(_) => self.unpack().cards().filter(|it| self.admits(dealt, it)).count(),
            Dealt::Single { shortest, longest } => {
                let singles = self.singles.get_or_init(|| self.count_singles());
                (shortest..=longest).filter_map(|letters| singles.get(&letters.into())).sum()
            }
        }
    }

    fn count_singles(&self) -> BTreeMap<usize, usize> {
        let mut counts = BTreeMap::new();
        for letters in self.unpack().cards().filter_map(|card| self.single_length(&card.word)) {
            *counts.entry(letters).or_default() += 1;
        }
        counts
    }

    /// Whether `card`, which is one of its own, is among those that are `dealt`.
    pub(super) fn admits(&self, dealt: Dealt, card: &Card) -> bool {
        match dealt {
            Dealt::Any(level) => level.admits(card.word.letters()),
            Dealt::Clued(level) => level.admits(card.word.letters()) && card.clue.is_some(),
            Dealt::Single { shortest, longest } => self
                .single_length(&card.word)
                .is_some_and(|letters| (shortest.into()..=longest.into()).contains(&letters)),
        }
    }

    fn single_length(&self, word: &Word) -> Option<usize> {
        if matches!(self.store, Store::BuiltIn(_)) && !is_headword(word, &self.language) {
            return None;
        }
        Some(self.folding.single_word(word.spelling())?.chars().count())
    }

    /// The guesses that count as words beside it.
    pub(super) fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| match self.own_list() {
            Some(list) => {
                Vocabulary::of_list(list.spellings().map(|(word, _)| word), &self.language).into()
            }
            None => Vocabulary::of_language(&self.language).into(),
        })
    }

    pub(super) fn is_same_list(&self, other: &Self) -> bool {
        self.store == other.store
    }

    pub(super) fn unpack(&self) -> Unpacked {
        match &self.store {
            Store::BuiltIn(cards) => Unpacked::BuiltIn(Arc::clone(cards)),
            Store::Text(_) | Store::Deflated(_) => {
                Unpacked::Own(self.own_list().unwrap_or_default())
            }
        }
    }

    /// Gives cards from `list` the other words that are right for their clues.
    pub(super) fn add_other_answers<'c>(
        &self,
        list: &Unpacked,
        cards: impl Iterator<Item = &'c mut Card>,
    ) {
        if let Unpacked::Own(list) = list {
            hangmind_words::add_other_answers(cards, list.spellings().chain(self.answers()));
        }
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.answers.iter().map(|(word, clue)| (word.spelling(), Some(&**clue)))
    }

    pub(super) fn own_list(&self) -> Option<List> {
        let text = self.store.text()?;
        let mut list = List::new(self.folding);
        for line in text.lines() {
            let (spelling, clue) = line.split_once('\t')?;
            list.add(&Word::parse(spelling).ok()?, Some(clue).filter(|clue| !clue.is_empty()));
        }
        Some(list)
    }
}

/// A list that can be gone through. An own one makes each card as it is reached, since all of them
/// at once would take ten times the room of its text.
pub(super) enum Unpacked {
    BuiltIn(Arc<[Card]>),
    Own(List),
}

impl Unpacked {
    pub(super) fn cards(&self) -> Box<dyn Iterator<Item = Card> + '_> {
        match self {
            Self::BuiltIn(cards) => Box::new(cards.iter().cloned()),
            Self::Own(list) => Box::new(list.entries()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_list_is_compressed_and_both_come_back_whole() {
        for (lines, is_long) in [(30, false), (3000, true)] {
            let text = "forêt\tMany trees\n".repeat(lines);
            let store = Store::of(text.clone());
            assert_eq!(matches!(store, Store::Deflated(_)), is_long);
            assert_eq!(store.text(), Some(text.into()));
        }
    }
}
