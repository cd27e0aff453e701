//! Gathering a file's entries, and keeping account of all that is left out.

use std::hash::{BuildHasher, RandomState};

use hashbrown::{HashTable, hash_table};

use super::{
    Encoding, Layout, MAX_CLUE_CHARS, MAX_SKIPPED, ReadError, Reading, Reason, Remark, Skipped,
    cell, rows::Row,
};
use crate::{Entry, Word, WordError};

#[derive(Default)]
pub(super) struct Harvest {
    entries: Vec<Entry>,
    /// The hash of each folded word and its place in `entries`. Unlike a set of words, this grows
    /// and is dropped without a visit to every word.
    seen: HashTable<(u32, u32)>,
    hasher: RandomState,
    skipped: Vec<Skipped>,
    skipped_total: usize,
    duplicates: usize,
    clues_cut: usize,
    pub(super) comments: usize,
    pub(super) unused_columns: usize,
    pub(super) other_sheets: Vec<String>,
}

impl Harvest {
    /// Whether `row` has content. A comment or a divider is counted.
    pub(super) fn admits(&mut self, row: &Row) -> bool {
        let has_content = row.has_content();
        self.comments += usize::from(!has_content && !row.first().is_empty());
        has_content
    }

    /// Takes the word in a cell. Its bracketed note serves when there is no other clue.
    pub(super) fn cell(&mut self, line: usize, text: &str, clue: &str, in_marked_list: bool) {
        let (word, note) = cell::word_and_note(text, in_marked_list);
        self.word(line, word, note.filter(|_| clue.is_empty()).unwrap_or(clue));
    }

    /// Takes `text` as it stands, or skips it. An empty `clue` is none.
    pub(super) fn word(&mut self, line: usize, text: &str, clue: &str) {
        match Word::parse(text) {
            Ok(word) if self.claim(&word) => {
                let clue = self.clue(clue);
                self.entries.push(Entry { word, clue, theme: None });
            }
            Ok(_) => self.duplicates += 1,
            Err(WordError::BadCharacter(c)) => {
                let error = WordError::BadCharacter(cell::printable(c));
                self.skip(line, text, Reason::NotAWord(error));
            }
            Err(error) => self.skip(line, text, Reason::NotAWord(error)),
        }
    }

    /// Notes that `word` is the next entry, unless an earlier one folds alike.
    fn claim(&mut self, word: &Word) -> bool {
        // Half a hash keeps the table small, and a file is too short to overflow the place.
        let hash = self.hasher.hash_one(word.folded()) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(other, place): &(u32, u32)| {
            other == hash && self.entries[place as usize].word.folded() == word.folded()
        };
        let hash_table::Entry::Vacant(slot) =
            self.seen.entry(widen(hash), is_same, |seen| widen(seen.0))
        else {
            return false;
        };
        slot.insert((hash, self.entries.len() as u32));
        true
    }

    fn clue(&mut self, text: &str) -> Option<String> {
        if cell::trim(text).is_empty() {
            return None;
        }
        let (clue, is_cut) = cell::one_line(text, MAX_CLUE_CHARS);
        self.clues_cut += usize::from(is_cut);
        Some(clue)
    }

    pub(super) fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.skipped_total += 1;
        if self.skipped.len() < MAX_SKIPPED {
            self.skipped.push(Skipped { line, text: cell::quote(text), reason });
        }
    }

    pub(super) fn has_words(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Whether this looks like a word list, rather than prose with a stray word in it.
    pub(super) fn is_mostly_words(&self) -> bool {
        self.entries.len() > self.skipped_total.max(1)
    }

    pub(super) fn finish(
        self,
        encoding: Option<Encoding>,
        layout: Layout,
    ) -> Result<Reading, ReadError> {
        let Self { entries, skipped, skipped_total, duplicates, .. } = self;
        if entries.is_empty() && skipped.is_empty() {
            return Err(ReadError::Empty);
        } else if entries.is_empty() {
            return Err(ReadError::NothingPlayable { skipped, skipped_total });
        }
        let remarks = [
            (self.comments, Remark::Comments(self.comments)),
            (self.clues_cut, Remark::CluesCut(self.clues_cut)),
            (self.unused_columns, Remark::UnusedColumns(self.unused_columns)),
            (self.other_sheets.len(), Remark::OtherSheets(self.other_sheets)),
        ];
        let remarks =
            remarks.into_iter().filter(|(count, _)| *count > 0).map(|(_, remark)| remark).collect();
        Ok(Reading { entries, encoding, layout, skipped, skipped_total, duplicates, remarks })
    }
}
