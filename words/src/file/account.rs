//! The words that were taken, with an account of all that was left out and of every doubt.

use super::table::Row;
use super::{
    Doubt, Duplicate, Format, Import, ImportError, MAX_SKIPPED, Place, Reason, Remark, Skipped,
    Unsure, cell,
};
use crate::clue::Clue;
use crate::list::{Added, Group};
use crate::{Folding, List, Word, is_unfit};

/// How many rows a doubt names.
const NAMED: usize = 8;

pub(super) struct Account {
    pub(super) import: Import,
    /// The sheet that is being read, if it is one of several.
    pub(super) sheet: Option<usize>,
    pub(super) comments: usize,
    pub(super) unused_columns: usize,
    clues_cut: usize,
    repeats: usize,
    most_words: usize,
}

impl Account {
    /// `format` stands if no table is found.
    pub(super) fn new(format: Format, folding: Folding, most_words: usize) -> Self {
        let import =
            Import { words: List::new(folding), format, word_column: Some(1), ..Import::default() };
        Self {
            import,
            sheet: None,
            comments: 0,
            unused_columns: 0,
            clues_cut: 0,
            repeats: 0,
            most_words,
        }
    }

    pub(super) fn add(&mut self, line: usize, group: Group, word: &Word, clue: &Clue) {
        let import = &mut self.import;
        match import.words.add_to(group, word, clue.text.as_deref()) {
            Added::New => {
                self.clues_cut += usize::from(clue.is_cut);
                import.clues += usize::from(clue.text.is_some());
                import.clues_masked += usize::from(clue.is_masked);
                import.unfit += usize::from(is_unfit(word));
            }
            Added::Repeat => self.repeats += 1,
            Added::Twin(twin) => {
                import.duplicates_total += 1;
                if import.duplicates.len() < MAX_SKIPPED {
                    let word = word.spelling().into();
                    import.duplicates.push(Duplicate {
                        sheet: self.sheet,
                        line,
                        word,
                        twin: twin.into(),
                    });
                }
            }
        }
    }

    pub(super) fn check_size(&self) -> Result<(), ImportError> {
        let seen = self.import.words.count() + self.import.lost() + self.repeats;
        if seen > self.most_words { Err(ImportError::TooMany(self.most_words)) } else { Ok(()) }
    }

    pub(super) fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.import.skipped_total += 1;
        if self.import.skipped.len() < MAX_SKIPPED {
            self.import.skipped.push(Skipped {
                sheet: self.sheet,
                line,
                text: cell::quote(text),
                reason,
            });
        }
    }

    pub(super) fn set_aside(&mut self, line: usize, text: &str, reason: Reason) {
        if self.import.headings.len() < MAX_SKIPPED {
            self.import.headings.push(Skipped {
                sheet: self.sheet,
                line,
                text: cell::quote(text),
                reason,
            });
        }
    }

    pub(super) fn doubt(&mut self, kind: Unsure, row: &Row) {
        let place = Place { sheet: self.sheet, line: row.line };
        match self.import.doubts.iter_mut().find(|doubt| doubt.kind == kind) {
            Some(doubt) if doubt.places.contains(&place) => {}
            Some(doubt) => {
                doubt.rows += 1;
                if doubt.places.len() < NAMED {
                    doubt.places.push(place);
                }
            }
            None => {
                let text = cell::quote(&row.text());
                self.import.doubts.push(Doubt { kind, places: vec![place], rows: 1, text });
            }
        }
    }

    pub(super) fn finish(mut self) -> Import {
        let counts = [
            (self.comments, Remark::Comments(self.comments)),
            (self.clues_cut, Remark::CluesCut(self.clues_cut)),
            (self.unused_columns, Remark::UnusedColumns(self.unused_columns)),
            (self.repeats, Remark::Repeats(self.repeats)),
        ];
        let remarks = counts.into_iter().filter(|&(count, _)| count > 0);
        self.import.remarks.extend(remarks.map(|(_, remark)| remark));
        self.import
    }
}
