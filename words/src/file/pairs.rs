//! Glossaries, in which a word has one line and its clue the next.

use std::iter;

use super::table::{Row, SAMPLE, Table};
use super::{Format, cell, notation, title};

/// What a clue's line may start with.
const MARKS: [&str; 5] = [":", "~ ", "= ", "→", "=> "];

/// How a clue's line is told from a word's.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Mark,
    /// It is a sentence, under a word.
    Length,
}

pub(super) fn table(text: &str) -> Option<Table<'_>> {
    let sign = [Sign::Mark, Sign::Length].into_iter().find(|&sign| {
        let rows = rows(text, sign).filter(Row::has_content).take(SAMPLE);
        let rows = Vec::from_iter(rows.filter(|row| !title::is_numbered(row.first())));
        let pairs = rows.iter().filter(|row| !row.is_lone()).count();
        match sign {
            Sign::Mark => pairs > 0 && pairs * 2 >= rows.len(),
            Sign::Length => pairs > 2 && pairs + 1 + pairs / 10 >= rows.len(),
        }
    })?;
    let mut table = Table::new(Format::Pairs, move || rows(text, sign));
    table.settled.header = Some(false);
    Some(table)
}

fn rows(text: &str, sign: Sign) -> impl Iterator<Item = Row<'_>> {
    let lines = (1..).zip(text.lines().map(cell::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let mut row = Row::new(number, vec![line.into()]);
        let word = line.trim_start_matches(['#', ' ']).trim_end_matches(':');
        let clue = lines.peek().and_then(|(_, below)| clue(below, sign));
        if let Some(clue) = clue.filter(|_| sign == Sign::Mark || is_headword(word)) {
            row.cells = vec![word.into(), clue.into()];
            lines.next();
            // One meaning is clue enough.
            while lines.next_if(|(_, below)| after_mark(below).is_some()).is_some() {}
        }
        Some(row)
    })
}

fn after_mark(line: &str) -> Option<&str> {
    let rest = MARKS.iter().find_map(|mark| line.strip_prefix(mark));
    rest.map(cell::trim).filter(|rest| cell::is_text(rest) && !rest.contains('|'))
}

fn clue(line: &str, sign: Sign) -> Option<&str> {
    if sign == Sign::Mark {
        return after_mark(line);
    }
    // Not `cat, dog, hen` or `cat dog hen` under a title.
    let is_sentence = cell::count_words(line) > 2
        && !line.contains(['\t', '|'])
        && (line.ends_with(['.', '!', '?']) || notation::has_link(line));
    let clue = cell::after_marker(line, false).unwrap_or(line);
    (is_sentence && !cell::is_comment(line)).then_some(clue)
}

fn is_headword(text: &str) -> bool {
    cell::count_words(text) < 3 && !text.contains([';', ',']) && notation::word(text).is_some()
}
