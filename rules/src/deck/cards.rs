//! A room's word list. A player's own is kept as text, and compressed if it is long, since a server
//! may hold thousands for days, and looks into one only when a match begins.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::Arc;

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use hangmind_protocol::Level;
use hangmind_words::{Entry as Card, Folding, List, Word};

/// The bytes of text from which a list is compressed. The compressor takes 380 KB, which glibc is
/// slow to use again, so a short list would cost more than it saved.
const LONG: usize = 32 << 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cards {
    store: Store,
    folding: Folding,
    count: usize,
    easy: usize,
    /// Words that are never dealt, each with the clue to which it is a right answer too.
    answers: Vec<(Word, String)>,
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
    pub(super) fn built_in(cards: Arc<[Card]>) -> Self {
        let count = cards.len();
        let easy = cards.iter().filter(|card| card.word.is_easy()).count();
        Self {
            store: Store::BuiltIn(cards),
            folding: Folding::default(),
            count,
            easy,
            answers: Vec::new(),
        }
    }

    pub(super) fn own(list: &List, answers: Vec<(Word, String)>) -> Self {
        let lines =
            list.spellings().flat_map(|(word, clue)| [word, "\t", clue.unwrap_or(""), "\n"]);
        let store = Store::of(lines.collect());
        Self {
            store,
            folding: Folding::default(),
            count: list.count(),
            easy: list.count_easy(),
            answers,
        }
    }

    /// Of the words that `folding` does not tell apart, only the first is dealt.
    pub(super) fn fold(&mut self, folding: Folding) {
        if self.folding == folding {
            return;
        }
        self.folding = folding;
        if let Some(list) = self.own_list() {
            self.count = list.count();
            self.easy = list.count_easy();
        }
    }

    pub(super) fn count(&self, level: Level) -> usize {
        match level {
            Level::Any => self.count,
            Level::Easy => self.easy,
            Level::Hard => self.count - self.easy,
        }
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
            let undealt = self.answers.iter().map(|(word, clue)| (word.spelling(), Some(&**clue)));
            hangmind_words::add_other_answers(cards, list.spellings().chain(undealt));
        }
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
