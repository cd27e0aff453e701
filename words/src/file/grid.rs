//! Tables in which every cell is a word, and how to tell them from columns.

use std::collections::HashSet;

use super::rows::note_length;
use super::table::Row;
use super::{MAX_WORDS, cell, columns, heading, notation, title};
use crate::terms;

/// Whether every cell of these rows is meant as a word, rather than only one of each row. A sheet
/// has an empty `separator`.
pub(super) fn is_grid(sample: &[Row], separator: &str, is_export: bool) -> bool {
    let headings = heading::above_grid(sample);
    let is_by_groups = sample[..headings]
        .last()
        .is_some_and(|row| heading::names_groups(row) && row.filled().all(title::names_group));
    if is_by_groups && heading::named(&sample[headings..]).is_none() {
        return true;
    }
    let rows = Vec::from_iter(sample[headings..].iter().filter(|row| row.cells.len() > 1));
    let Some(first) = rows.first() else { return false };
    let firsts = Vec::from_iter(rows.iter().map(|row| row.first()));
    let others = Vec::from_iter(rows.iter().flat_map(|row| row.filled().skip(1)));
    let script = |text| notation::word(text).map(|word| word.script());
    let is_word =
        |text| script(text).is_some_and(|it| script(firsts[0]).is_none_or(|first| it == first));
    let are_words = others.iter().filter(|it| is_word(it)).count() * 2 >= others.len();
    let is_numbered = rows.len() > 1 && !firsts.iter().any(|it| cell::is_text(it));
    let is_named = heading::named(&sample[headings..]).is_some();
    if [":", "="].contains(&separator)
        || is_numbered
        || !are_words
        || is_named
        || columns::has_forms_and_clue(&rows)
    {
        return false;
    }
    // A clue tends to be longer than its word.
    let are_alike = notation::mean_length(&others) <= notation::mean_length(&firsts) + 0.6;
    if rows.len() == 1 {
        // Among lines of one word, a lone longer line is more likely a word with its clue.
        let is_alone = sample.len() <= 3 || separator == ",";
        return match cells(first).len() {
            0..=2 => {
                sample.len() == 1
                    && are_alike
                    && !separator.is_empty()
                    && (first.line == 1 || !is_export)
            }
            _ => sample.len() == 1 || (is_alone && ![" - ", ""].contains(&separator)),
        };
    }
    let widest = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_ragged = rows.iter().any(|row| row.cells.len() != first.cells.len());
    let runs_on = is_ragged && rows.iter().any(|row| row.cells.len() > 2);
    let are_distinct = HashSet::<_>::from_iter(&others).len() * 10 >= others.len() * 9;
    let has_labels = rows.iter().all(|row| title::names_group(row.first()));
    let is_block = are_distinct
        && widest > 2
        && (headings > 0
            || (has_labels && widest > 3)
            || (widest > 4 && notation::mean_length(&others) < 1.2));
    let is_typed = !is_export && !["\t", "|"].contains(&separator);
    are_alike && (is_block || (is_typed && (runs_on || (widest > 2 && separator != ";"))))
}

/// Whether these rows of a grid are as many and as even as those of a table with clues.
pub(super) fn may_have_columns(rows: &[Row]) -> bool {
    let width = |row: &Row| row.filled().count();
    let is_even = rows.iter().all(|row| {
        width(row) == width(&rows[0])
            && !row.first().contains(':')
            && !title::names_group(row.first())
    });
    rows.len() > 3 && is_even && width(&rows[0]) <= 4
}

/// The label of a line with only spaces between its words, then those words, each with its note.
pub(super) fn words_of_line(line: &str) -> impl Iterator<Item = &str> {
    let (label, mut rest) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
    let words = std::iter::from_fn(move || {
        rest = rest.trim_start();
        let after = rest.trim_start_matches(|c: char| !c.is_whitespace());
        let note = note_length(after.trim_start());
        let after = if note > 0 { &after.trim_start()[note + 1..] } else { after };
        let word = &rest[..rest.len() - after.len()];
        rest = after;
        (!word.is_empty()).then_some(word)
    });
    let is_number =
        |text: &str| text.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
    let all = [label].into_iter().chain(words);
    all.filter(move |it| !cell::is_divider(it) && !is_number(it)).take(MAX_WORDS + 2)
}

/// The cells of `row`, with the end of `cat, dog and rabbit.` read as two.
pub(super) fn cells<'a>(row: &'a Row) -> Vec<&'a str> {
    let mut cells = Vec::from_iter(row.filled());
    let Some(last) = cells.pop() else { return cells };
    let is_single = |cell: &&str| !cell.rsplit(':').next().unwrap_or(cell).trim().contains(' ');
    let are_single = !cells.is_empty() && cells.iter().all(is_single);
    match Vec::from_iter(last.splitn(4, ' '))[..] {
        [a, and, b] if are_single && terms::is("and", and) => cells.extend([a, b]),
        [and, b] if are_single && terms::is("and", and) => cells.push(b),
        _ => cells.push(last),
    }
    cells
}
