//! A room's word list. A player's own is kept compressed, since a server may hold thousands for
//! days, and looks into one only when a match begins.

use std::io::{self, Write};
use std::sync::Arc;

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use hangmind_protocol::hangman::Level;
use hangmind_words::{Entry as Card, Folding, List, Word};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cards {
    store: Store,
    folding: Folding,
    count: usize,
    easy: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Store {
    BuiltIn(Arc<[Card]>),
    /// A line each: the spelling, a tab and the clue.
    Deflated(Arc<[u8]>),
}

impl Cards {
    pub(crate) fn built_in(cards: Arc<[Card]>) -> Self {
        let (count, easy) = (cards.len(), cards.iter().filter(|card| card.word.is_easy()).count());
        Self { store: Store::BuiltIn(cards), folding: Folding::default(), count, easy }
    }

    pub(crate) fn own(list: &List) -> Self {
        let lines =
            list.spellings().flat_map(|(word, clue)| [word, "\t", clue.unwrap_or(""), "\n"]);
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        // Writing to memory cannot fail.
        let bytes = encoder.write_all(String::from_iter(lines).as_bytes()).and(encoder.finish());
        let store = Store::Deflated(bytes.unwrap_or_default().into());
        Self { store, folding: Folding::default(), count: list.count(), easy: list.count_easy() }
    }

    /// Of the words that `folding` does not tell apart, only the first is dealt.
    pub(crate) fn fold(&mut self, folding: Folding) {
        if std::mem::replace(&mut self.folding, folding) != folding
            && let Some(list) = self.own_list()
        {
            (self.count, self.easy) = (list.count(), list.count_easy());
        }
    }

    pub(crate) fn count(&self, level: Level) -> usize {
        match level {
            Level::Any => self.count,
            Level::Easy => self.easy,
            Level::Hard => self.count - self.easy,
        }
    }

    pub(crate) fn is_same_list(&self, other: &Self) -> bool {
        self.store == other.store
    }

    pub(crate) fn unpack(&self) -> Unpacked {
        match &self.store {
            Store::BuiltIn(cards) => Unpacked::BuiltIn(Arc::clone(cards)),
            Store::Deflated(_) => Unpacked::Own(self.own_list().unwrap_or_default()),
        }
    }

    pub(crate) fn own_list(&self) -> Option<List> {
        let Store::Deflated(bytes) = &self.store else { return None };
        let mut list = List::new(self.folding);
        for line in io::read_to_string(DeflateDecoder::new(&**bytes)).ok()?.lines() {
            let (spelling, clue) = line.split_once('\t')?;
            list.add(&Word::parse(spelling).ok()?, Some(clue).filter(|clue| !clue.is_empty()));
        }
        Some(list)
    }
}

/// A list that can be gone through. An own one makes each card as it is reached, since all of them
/// at once would take ten times the room of its text.
pub(crate) enum Unpacked {
    BuiltIn(Arc<[Card]>),
    Own(List),
}

impl Unpacked {
    pub(crate) fn cards(&self) -> Box<dyn Iterator<Item = Card> + '_> {
        match self {
            Self::BuiltIn(cards) => Box::new(cards.iter().cloned()),
            Self::Own(list) => Box::new(list.entries()),
        }
    }
}
