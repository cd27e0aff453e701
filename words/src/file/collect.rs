//! From cells to entries, with an account of all that is left out.

use super::plan::Plan;
use super::table::{Row, Table};
use super::{Duplicate, Import, ImportError, MAX_CLUE_CHARS, MAX_SKIPPED, MAX_WORDS};
use super::{Reason, Remark, Skipped, cell, grid, notation};
use crate::{Word, WordError, clue, is_unfit};

pub(super) fn collect(table: &Table, plan: &Plan, import: &mut Import) -> Result<(), ImportError> {
    let mut collector = Collector { plan, import, comments: 0, clues_cut: 0, unused_columns: 0 };
    let mut rows = (table.rows)().filter(|row| !row.first().is_empty()).peekable();
    let mut previous_line = 0;
    while let Some(row) = rows.next() {
        if !row.has_content() {
            collector.comments += usize::from(!cell::is_answer(row.first()));
            continue;
        }
        let is_marked = |row: &Row| cell::after_marker(row.first(), true).is_some();
        let is_apart = row.line > std::mem::replace(&mut previous_line, row.line) + 1;
        let heads_bullets =
            plan.is_marked && is_apart && !is_marked(&row) && rows.peek().is_some_and(is_marked);
        let is_label =
            row.first().ends_with(':') || matches!(row.first().as_bytes(), [b'[', .., b']']);
        // A long table may repeat its header.
        if plan
            .header
            .as_ref()
            .is_some_and(|it| it.line == row.line || (it.cells == row.cells && !row.is_lone()))
        {
            collector.set_aside(row.line, &row.text(), Reason::Header);
        } else if row.line < plan.start || (row.is_lone() && (is_label || heads_bullets)) {
            collector.set_aside(row.line, &row.text(), Reason::Title);
        } else {
            match plan.word {
                Some(word) if !row.is_overflow => collector.row(&row, word)?,
                Some(_) => {}
                None => collector.every_cell(&row)?,
            }
        }
    }
    let Collector { comments, clues_cut, unused_columns, .. } = collector;
    let remarks = [Remark::Comments, Remark::CluesCut, Remark::UnusedColumns].into_iter();
    let remarks =
        remarks.zip([comments, clues_cut, unused_columns]).filter(|&(_, count)| count > 0);
    import.remarks.splice(..0, remarks.map(|(remark, count)| remark(count)));
    Ok(())
}

struct Collector<'a> {
    plan: &'a Plan<'a>,
    import: &'a mut Import,
    comments: usize,
    clues_cut: usize,
    unused_columns: usize,
}

impl Collector<'_> {
    fn row(&mut self, row: &Row, word: usize) -> Result<(), ImportError> {
        if row.cell(word).is_empty() {
            // Rows are often numbered further than they are filled in.
            if row.filled().any(cell::is_text) {
                self.skip(row.line, &row.text(), Reason::NoWord);
            }
            return Ok(());
        }
        let end = |clue| if self.plan.glue.is_some() { row.cells.len() } else { clue + 1 };
        let clues = self.plan.clue.map_or(0..0, |clue| clue..end(clue));
        let is_unused = |at| at != word && !clues.contains(&at) && cell::is_text(row.cell(at));
        self.unused_columns += usize::from((0..row.cells.len()).any(is_unused));
        let parts = clues.map(|at| row.cell(at)).filter(|part| !part.is_empty());
        self.cell(
            row.line,
            row.cell(word),
            &Vec::from_iter(parts).join(self.plan.glue.unwrap_or("")),
        )
    }

    fn every_cell(&mut self, row: &Row) -> Result<(), ImportError> {
        let mut cells = grid::cells(row);
        if let Some((label, word)) = cells.first().and_then(|first| first.split_once(':')) {
            self.set_aside(row.line, label, Reason::Title);
            cells[0] = cell::trim(word);
        }
        cells.into_iter().filter(|it| !it.is_empty()).try_for_each(|it| self.cell(row.line, it, ""))
    }

    /// The cell's bracketed note serves when there is no other clue.
    fn cell(&mut self, line: usize, text: &str, clue: &str) -> Result<(), ImportError> {
        let (words, note) = notation::read(text, self.plan.is_marked);
        let clue = note.filter(|_| clue.is_empty()).unwrap_or(clue);
        for word in &words {
            match Word::parse(word).and_then(|word| self.in_script(word)) {
                Ok(word) => self.word(line, &word, clue),
                Err(mut error) => {
                    if let WordError::BadCharacter(c) = &mut error {
                        *c = cell::printable(*c);
                    }
                    self.skip(
                        line,
                        if words.len() > 1 { word } else { text },
                        Reason::NotAWord(error),
                    );
                }
            }
        }
        let seen = self.import.words.count() + self.import.lost();
        if seen > MAX_WORDS { Err(ImportError::TooMany(MAX_WORDS)) } else { Ok(()) }
    }

    fn in_script(&self, word: Word) -> Result<Word, WordError> {
        let stray = word.spelling().chars().next().filter(|_| word.script() != self.plan.script);
        stray.map_or(Ok(word), |letter| Err(WordError::BadCharacter(letter)))
    }

    fn word(&mut self, line: usize, word: &Word, clue: &str) {
        let (clue, is_cut) = cell::one_line(clue, MAX_CLUE_CHARS);
        let masked = clue::masked(&clue, word).map(|it| cell::one_line(&it, MAX_CLUE_CHARS).0);
        let shown = masked.as_deref().unwrap_or(&clue);
        let shown = Some(shown).filter(|it| it.contains(|c: char| !"_ .".contains(c)));
        let import = &mut *self.import;
        if let Some(twin) = import.words.add(word, shown) {
            import.duplicates_total += 1;
            let duplicate = || Duplicate { line, word: word.spelling().into(), twin: twin.into() };
            import.duplicates.extend((import.duplicates.len() < MAX_SKIPPED).then(duplicate));
        } else {
            self.clues_cut += usize::from(is_cut);
            import.clues += usize::from(shown.is_some());
            import.clues_masked += usize::from(masked.is_some());
            import.unfit += usize::from(is_unfit(word));
        }
    }

    fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.import.skipped_total += 1;
        note(&mut self.import.skipped, line, text, reason);
    }

    fn set_aside(&mut self, line: usize, text: &str, reason: Reason) {
        note(&mut self.import.headings, line, text, reason);
    }
}

fn note(list: &mut Vec<Skipped>, line: usize, text: &str, reason: Reason) {
    list.extend((list.len() < MAX_SKIPPED).then(|| Skipped {
        line,
        text: cell::quote(text),
        reason,
    }));
}
