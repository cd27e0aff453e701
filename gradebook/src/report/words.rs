//! The words that gave trouble, and how they were misspelled.

use super::{Cell, Label, Subject, Table};
use crate::{MissedWord, Selection, Spelling};

/// Over a term, only the commonest are worth reading. Each lesson's sheet has all of its own.
const SPELLINGS_OF_TERM: usize = 20;

/// Those that have a row.
pub(super) fn tables(subject: &Subject, selection: &Selection) -> Vec<Table> {
    let mut tables = vec![missed(subject, selection), spellings(subject, selection)];
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn missed(subject: &Subject, selection: &Selection) -> Table {
    let words = selection.missed_words();
    let has_accents = words.iter().any(|word| word.misses.accents > 0);
    let mut labels = vec![Label::Word, Label::Missed];
    if has_accents {
        labels.push(Label::Accents);
    }
    labels.extend([Label::Helped, Label::Pupils, Label::Clue]);

    let mut rows = Vec::new();
    for MissedWord { word, clue, misses, .. } in words {
        let mut row = vec![Cell::text(word), Cell::Number(misses.missed - misses.helped)];
        if has_accents {
            row.push(Cell::Number(misses.accents));
        }
        let clue = clue.map_or(Cell::Empty, Cell::text);
        row.extend([Cell::Number(misses.helped), Cell::Number(misses.pupils), clue]);
        rows.push(row);
    }
    Table::new(subject.say(Label::MissedWords), subject.heads(labels), rows)
}

fn spellings(subject: &Subject, selection: &Selection) -> Table {
    let mut spellings = selection.spellings();
    if selection.lessons.len() > 1 {
        spellings.truncate(SPELLINGS_OF_TERM);
    }
    let mut rows = Vec::new();
    for Spelling { word, typed, pupils } in spellings {
        let names = Vec::from_iter(pupils.iter().map(|name| &**name)).join(", ");
        let count = Cell::Number(pupils.len() as u32);
        rows.push(vec![Cell::text(word), Cell::text(typed), count, Cell::Text(names)]);
    }
    let heads = subject.heads([Label::Word, Label::Typed, Label::Pupils, Label::Who]);
    Table::new(subject.say(Label::Spellings), heads, rows)
}
