//! Lists that stand side by side in one table.

use std::ops::Range;

use super::heading::{self, Name};
use super::table::Row;
use super::{cell, title};

/// How far down the row that tells the blocks apart may stand.
const TOP: usize = 4;

/// The columns of each block.
pub(super) struct Blocks {
    pub(super) ranges: Vec<Range<usize>>,
    /// Whether headers or titles show them, and not only an empty column.
    pub(super) is_sure: bool,
}

/// Those of a table that begins with these `rows`, if it has several.
pub(super) fn find(rows: &[Row]) -> Option<Blocks> {
    let width = rows.iter().map(|row| row.cells.len()).max().filter(|&width| width >= 4)?;
    let is_empty =
        Vec::from_iter((0..width).map(|at| rows.iter().all(|row| row.cell(at).is_empty())));
    let marked =
        rows.iter().take(TOP).find_map(|row| by_header(row).or_else(|| by_titles(row, &is_empty)));
    let (starts, is_sure) = match marked {
        Some(marks) => (starts(&marks, &is_empty), true),
        None => by_gaps(rows, &is_empty)?,
    };
    let ends = starts.iter().copied().skip(1).chain([usize::MAX]);
    Some(Blocks {
        ranges: starts.iter().zip(ends).map(|(&start, end)| start..end).collect(),
        is_sure,
    })
}

/// The part of `row` in these columns. A comment is part of every block.
pub(super) fn narrowed<'a>(row: &Row<'a>, columns: &Range<usize>) -> Row<'a> {
    if row.is_comment() {
        return row.clone();
    }
    let cells = row.cells.iter().take(columns.end).skip(columns.start);
    Row { cells: cells.cloned().collect(), ..*row }
}

fn filled(row: &Row) -> Vec<usize> {
    (0..row.cells.len()).filter(|&at| !row.cell(at).is_empty()).collect()
}

/// Where each repeat of `Word, Meaning, Word, Meaning` begins.
fn by_header(row: &Row) -> Option<Vec<usize>> {
    let filled = filled(row);
    // Programs number a repeated heading: `Word.1`.
    let name = |place: usize| {
        row.cell(filled[place]).trim_end_matches(|c: char| c.is_ascii_digit() || ". _".contains(c))
    };
    let period = (1..filled.len()).find(|&place| name(place) == name(0)).filter(|&it| it > 1)?;
    let repeats = (period..filled.len()).all(|place| name(place) == name(place - period));
    let is_whole =
        filled.len().is_multiple_of(period) && (0..period).any(|it| cell::is_text(name(it)));
    (repeats && is_whole).then(|| filled.iter().copied().step_by(period).collect())
}

/// Where the titles of `Week 1,,Week 2,` stand, if each has several columns under it.
fn by_titles(row: &Row, is_empty: &[bool]) -> Option<Vec<usize>> {
    let filled = filled(row);
    let is_wide = |&at: &usize| row.cell(at + 1).is_empty() && is_empty.get(at + 1) == Some(&false);
    let is_title =
        |&at: &usize| title::names_group(row.cell(at)) || title::is_word_and_number(row.cell(at));
    (filled.len() > 1 && filled.iter().all(is_title) && filled.iter().all(is_wide))
        .then_some(filled)
}

/// A block begins after an empty column, or else as far before its mark as the first one does.
fn starts(marks: &[usize], is_empty: &[bool]) -> Vec<usize> {
    let lead = (0..marks[0]).filter(|&at| !is_empty[at]).count();
    let later = marks.windows(2).map(|pair| {
        let gap = (pair[0] + 2..pair[1]).rfind(|&at| is_empty[at]);
        gap.map_or(pair[1].saturating_sub(lead).max(pair[0] + 1), |gap| gap + 1)
    });
    [0].into_iter().chain(later).collect()
}

/// Where runs of as many columns of text begin, with empty columns between them.
fn by_gaps(rows: &[Row], is_empty: &[bool]) -> Option<(Vec<usize>, bool)> {
    let columns = Vec::from_iter(0..is_empty.len());
    let runs = Vec::from_iter(columns.split(|&at| is_empty[at]).filter(|run| !run.is_empty()));
    let has_text =
        |at: &&usize| rows.iter().filter(|row| cell::is_text(row.cell(**at))).count() > 1;
    let width = |run: &[usize]| run.iter().filter(has_text).count();
    if runs.len() < 2 || runs.iter().any(|run| width(run) < 2 || width(run) != width(runs[0])) {
        return None;
    }
    let tops =
        Vec::from_iter(runs.iter().map(|run| narrowed(&rows[0], &(run[0]..run[0] + run.len()))));
    let names_words = |top: &Row| {
        top.filled().any(|it| matches!(Name::of(it), Some(Name::Word | Name::Language)))
    };
    let has_headers = tops.iter().all(names_words);
    // `Word, Type, , Meaning, Example` is one table.
    if !has_headers && heading::names_columns(&rows[0]) {
        return None;
    }
    let is_titled = |top: &Row| top.is_lone() || title::names_group(top.first());
    let starts = [0].into_iter().chain(runs[1..].iter().map(|run| run[0]));
    Some((starts.collect(), has_headers || tops.iter().all(is_titled)))
}
