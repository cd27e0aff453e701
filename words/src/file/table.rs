//! One word a row: finding the column of words, the column of clues, and where the words begin.

use std::borrow::Cow;

use super::{
    Reason, Separator, cell,
    harvest::Harvest,
    heading::{self, Name},
    rows::{Row, SAMPLE, sample},
};

/// What the first rows say of the whole. Columns count from 0.
pub(super) struct Table {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
    /// The line of the header row.
    pub(super) header: Option<usize>,
    /// The line at which the words begin.
    start: usize,
    /// Whether the words are numbered or bulleted.
    is_marked: bool,
    /// What to join the last cells with, when they are a clue that had the separator in it.
    glue: Option<&'static str>,
}

/// Reads `rows`, which a sheet gives with no `separator`.
pub(super) fn read<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    separator: Option<Separator>,
    harvest: &mut Harvest,
) -> Table {
    let table = Table::of(rows.clone(), separator);
    let mut previous_line = 0;
    let mut rows = rows.filter(|row| !row.is_overflow && !row.first().is_empty()).peekable();
    while let Some(row) = rows.next() {
        if !harvest.admits(&row) {
            continue;
        }
        let is_after_gap = row.line > previous_line + 1;
        previous_line = row.line;
        if Some(row.line) == table.header {
            harvest.skip(row.line, &row.text(), Reason::Header);
        } else if row.line < table.start || table.is_subtitle(&row, is_after_gap, rows.peek()) {
            harvest.skip(row.line, &row.text(), Reason::Title);
        } else {
            table.take(&row, harvest);
        }
    }
    table
}

impl Table {
    fn of<'a>(rows: impl Iterator<Item = Row<'a>> + Clone, separator: Option<Separator>) -> Self {
        let sample = sample(rows.clone());
        let mut header = heading::named_header(&sample);
        let titles = header.unwrap_or_else(|| count_titles(&sample, rows));
        if let [top, below @ ..] = &sample[titles..]
            && heading::looks_like_header(top, below)
        {
            header = Some(titles);
        }
        let header = header.map(|place| &sample[place]);
        let body = &sample[titles + usize::from(header.is_some())..];

        let named = |name| header?.cells.iter().position(|cell| Name::of(cell) == Some(name));
        let texts = |column| body.iter().filter(|row| cell::has_letters(row.cell(column))).count();
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let named_clue = named(Name::Clue);
        // Numbers, dates and empty columns may come first.
        let word = named(Name::Word)
            .or_else(|| (0..width).find(|&c| Some(c) != named_clue && texts(c) * 3 >= body.len()))
            .unwrap_or(0);
        let clue = named_clue
            .filter(|&clue| clue != word)
            .or_else(|| (word + 1..width).find(|&c| texts(c) > 0));
        // The first clue may come after the sample.
        let is_blank =
            sample.len() == SAMPLE && body.iter().all(|row| row.cell(word + 1).is_empty());
        let clue = clue.or(is_blank.then_some(word + 1));

        let widths = body.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
        let narrowest = header.map(|row| row.cells.len()).or_else(|| widths.min());
        let is_prose = |s: &Separator| !matches!(s, Separator::Tab | Separator::Bar);
        let ends_with_clue = clue.map(|clue| clue + 1) == narrowest;
        Self {
            word,
            clue,
            header: header.map(|row| row.line),
            start: body.first().map_or(usize::MAX, |row| row.line),
            is_marked: cell::are_marked(body.iter().map(|row| row.cell(word))),
            glue: separator.filter(is_prose).filter(|_| ends_with_clue).map(Separator::as_prose),
        }
    }

    /// Whether `row` heads a part of the list: it ends with a colon, or opens a run of bullets.
    fn is_subtitle(&self, row: &Row, is_after_gap: bool, next: Option<&Row>) -> bool {
        let heads_bullets = || !is_marked(row) && next.is_some_and(is_marked);
        (row.first().ends_with(':') || (self.is_marked && is_after_gap && heads_bullets()))
            && row.filled().count() == 1
    }

    fn take(&self, row: &Row, harvest: &mut Harvest) {
        let word = row.cell(self.word);
        if word.is_empty() {
            return harvest.skip(row.line, &row.text(), Reason::NoWord);
        }
        let clue_columns = match (self.clue, self.glue) {
            (Some(clue), Some(_)) => clue..row.cells.len(),
            (Some(clue), None) => clue..clue + 1,
            (None, _) => 0..0,
        };
        let parts = clue_columns.clone().map(|column| row.cell(column));
        let clue: Cow<str> = match self.glue {
            Some(glue) => {
                parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(glue).into()
            }
            None => self.clue.map_or("", |column| row.cell(column)).into(),
        };
        let is_unused = |column| column != self.word && !clue_columns.contains(&column);
        let has_unused =
            (0..row.cells.len()).any(|c| is_unused(c) && cell::has_letters(row.cell(c)));
        harvest.unused_columns += usize::from(has_unused);
        harvest.cell(row.line, word, &clue, self.is_marked);
    }
}

fn is_marked(row: &Row) -> bool {
    cell::after_marker(row.first(), true).is_some()
}

/// How many rows at the top of `sample` are titles. `rows` also has the dividers and comments.
fn count_titles<'a>(sample: &[Row], rows: impl Iterator<Item = Row<'a>>) -> usize {
    let is_lone = |row: &Row| row.filled().count() == 1;
    if cell::are_marked(sample.iter().map(Row::first)) {
        let unmarked = sample.iter().take_while(|row| !is_marked(row) && is_lone(row)).count();
        if unmarked <= 3 {
            return unmarked;
        }
    }
    let is_title = |row: &&Row| is_lone(row) && heading::is_worded_as_title(row.first());
    let worded = sample.iter().take(3).take_while(is_title).count();
    let [top, second, third, ..] = sample else { return worded };
    if worded > 0 || !is_lone(top) {
        return worded;
    }

    let around: Vec<_> = rows
        .take_while(|row| row.line < second.line)
        .filter(|row| !row.first().is_empty())
        .take(4)
        .collect();
    // Where a comment comes first, that is the title.
    let is_first = !around.first().is_some_and(|row| cell::is_comment(row.first()));
    let is_apart = second.line - top.line > third.line - second.line;
    let length = |row: &Row| row.first().chars().count();
    let is_underlined = heading::is_capitalized(top.first())
        && around.iter().any(|row| row.line == top.line + 1 && length(row) == length(top));
    let below: Vec<_> = sample[1..].iter().map(Row::first).collect();
    let tops_columns = sample[1..].iter().all(|row| !is_lone(row));
    let stands_out = heading::stands_out(top.first(), &below);
    usize::from(
        is_first && ((is_apart && is_underlined) || (stands_out && (is_apart || tops_columns))),
    )
}
