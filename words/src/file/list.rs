//! Lists with several words a line, and how to tell them from columns.

use super::{
    Layout, Reason, Separator, cell,
    harvest::Harvest,
    heading,
    rows::{Row, Rows, note_length, sample},
};

/// Whether every cell of these rows is meant as a word, rather than only the first of each.
pub(super) fn is_list(sample: &[Row], separator: Separator, is_export: bool) -> bool {
    let rows: Vec<_> = sample.iter().filter(|row| row.cells.len() > 1).collect();
    let Some(first) = rows.first() else { return false };
    let firsts: Vec<_> = rows.iter().map(|row| row.first()).collect();
    let others: Vec<_> = rows.iter().flat_map(|row| row.filled().skip(1)).collect();
    let are_words =
        others.iter().filter(|cell| cell::is_word(undot(cell))).count() * 2 >= others.len();
    let is_numbered = rows.len() > 1 && !firsts.iter().any(|cell| cell::has_letters(cell));
    let is_pair = matches!(separator, Separator::Colon | Separator::Equals);
    if is_pair || is_numbered || !are_words || heading::named_header(sample).is_some() {
        return false;
    }
    // A clue tends to be longer than its word.
    let are_alike = mean_words(&others) <= mean_words(&firsts) + 0.6;
    if rows.len() == 1 {
        // Among lines of one word, a lone longer line is more likely a word with its clue.
        let is_alone = sample.len() <= 3 || separator == Separator::Comma;
        let mut cells = first.filled().collect();
        end_as_prose(&mut cells);
        return match cells.len() {
            0..=2 => sample.len() == 1 && are_alike,
            _ => sample.len() == 1 || (is_alone && separator != Separator::Dash),
        };
    }
    let is_ragged = rows.iter().any(|row| row.cells.len() != first.cells.len());
    let is_wide = rows.iter().any(|row| row.filled().count() > 2);
    let runs_on = is_ragged && rows.iter().any(|row| row.cells.len() > 2);
    are_alike
        && !is_export
        && match separator {
            Separator::Tab | Separator::Bar => false,
            Separator::Semicolon => runs_on,
            _ => runs_on || is_wide,
        }
}

fn mean_words(cells: &[&str]) -> f64 {
    let count = |cell: &&str| cell::word_and_note(cell, true).0.split_whitespace().count();
    cells.iter().map(count).sum::<usize>() as f64 / cells.len().max(1) as f64
}

/// Takes every cell as a word.
pub(super) fn read<'a>(rows: impl Iterator<Item = Row<'a>> + Clone, harvest: &mut Harvest) {
    let sample = sample(rows.clone());
    let cells: Vec<_> = sample.iter().flat_map(Row::filled).collect();
    let is_marked = cell::are_marked(cells.into_iter());
    let top = sample.first().map(|row| row.line);
    for row in rows {
        if !harvest.admits(&row) {
            continue;
        }
        let is_top = Some(row.line) == top && !row.is_overflow;
        if row.cells.len() == 1 && (is_top || row.first().ends_with(':')) {
            harvest.skip(row.line, row.first(), Reason::Title);
            continue;
        }
        let mut cells: Vec<_> = row.filled().collect();
        if let Some((label, word)) = cells.first().and_then(|cell| cell.split_once(':')) {
            harvest.skip(row.line, label, Reason::Title);
            cells[0] = cell::trim(word);
        }
        end_as_prose(&mut cells);
        for text in cells.into_iter().filter(|text| !text.is_empty()) {
            harvest.cell(row.line, text, "", is_marked);
        }
    }
}

/// Reads the end of `cat, dog and rabbit.` as two words.
fn end_as_prose(cells: &mut Vec<&str>) {
    let Some(last) = cells.pop().map(undot) else { return };
    let are_single = !cells.is_empty() && cells.iter().all(|cell| !cell.contains(' '));
    let mut words = last.split_whitespace();
    match [words.next(), words.next(), words.next(), words.next()] {
        [Some(a), Some("and" | "et"), Some(b), None] if are_single => cells.extend([a, b]),
        [Some("and" | "et"), Some(b), None, None] if are_single => cells.push(b),
        _ => cells.push(last),
    }
}

/// `text` without the full stop that ends a sentence. `U.S.A.` keeps its own.
fn undot(text: &str) -> &str {
    text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(text)
}

/// Reads lines such as `Monday: cat, dog, rabbit`, unless the colons come before clues.
pub(super) fn read_labelled(text: &str, harvest: &mut Harvest) -> Option<Layout> {
    let is_short_word = |text: &str| {
        let text = cell::trim(text.rsplit(':').next().unwrap_or(text));
        cell::is_word(undot(text)) && text.split_whitespace().count() <= 3
    };
    for separator in [Separator::Comma, Separator::Semicolon, Separator::Dash] {
        let rows = Rows::new(text, Some(separator));
        let sample = sample(rows.clone());
        let is_labelled = |row: &&Row| row.first().contains(':') && !row.first().ends_with(':');
        let labelled: Vec<_> = sample.iter().filter(is_labelled).collect();
        let is_list = |row: &&Row| row.filled().count() > 2 && row.filled().all(is_short_word);
        if labelled.iter().filter(|row| is_list(row)).count() * 2 > labelled.len() {
            read(rows, harvest);
            return Some(Layout::List(separator));
        }
    }
    let rows = Rows::new(text, None);
    let sample = sample(rows.clone());
    let [row] = &sample[..] else { return None };
    let (label, words) = row.first().split_once(':')?;
    heading::speaks_of_words(label).then(|| {
        harvest.skip(row.line, label, Reason::Title);
        take_spaced(row.line, words, harvest);
        Layout::SpacedLine
    })
}

/// Whether these rows are a single line with spaces in it, perhaps under a title.
pub(super) fn is_spaced_line(sample: &[Row]) -> bool {
    let words = |row: &Row| cell::word_and_note(row.first(), false).0.split_whitespace().count();
    match sample {
        [only] => words(only) > 1 && !only.first().ends_with(':'),
        [title, only] => heading::is_worded_as_title(title.first()) && words(only) > 1,
        _ => false,
    }
}

/// Reads the rows that [`is_spaced_line`] accepted.
pub(super) fn read_spaced(rows: Rows, harvest: &mut Harvest) {
    let last = sample(rows.clone()).last().map(|row| row.line);
    for row in rows {
        if !harvest.admits(&row) {
            continue;
        } else if Some(row.line) == last {
            take_spaced(row.line, row.first(), harvest);
        } else {
            harvest.skip(row.line, row.first(), Reason::Title);
        }
    }
}

fn take_spaced(line: usize, text: &str, harvest: &mut Harvest) {
    let is_number =
        |text: &str| text.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    let mut rest = cell::trim(undot(text));
    while !rest.is_empty() {
        let mut end = rest.find(char::is_whitespace).unwrap_or(rest.len());
        // A note stays with its word.
        let after = rest[end..].trim_start();
        if let note @ 1.. = note_length(after) {
            end = rest.len() - after.len() + note + 1;
        }
        let word = &rest[..end];
        if !is_number(word) && !cell::is_divider(word) {
            harvest.cell(line, word, "", false);
        }
        rest = rest[end..].trim_start();
    }
}
