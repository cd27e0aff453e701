//! The one choice that is made of a table: where its words begin, and which columns are the words,
//! the clues and the groups.

use super::cell::Markers;
use super::columns::{self, Column, Worded};
use super::heading::{self, Header};
use super::table::{MAX_CELLS, Row, SAMPLE, Table};
use super::{Choices, Format, ImportError, Unsure, cell, grid, notation, rows, title};
use crate::{Folding, Script};

/// Columns count from 0.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    /// `None` if every cell is a word.
    pub(super) word: Option<usize>,
    pub(super) clue: Option<usize>,
    pub(super) group: Option<usize>,
    /// Whether a group is named only in its first row, as with merged cells.
    pub(super) fills_down: bool,
    pub(super) header: Option<Row<'a>>,
    /// The line at which the words begin.
    pub(super) start: usize,
    /// Whether the words are numbered or bulleted.
    pub(super) is_marked: bool,
    pub(super) markers: Markers,
    /// Whether a row with one cell may hold a word, a separator of its own and a clue.
    pub(super) splits_lone_rows: bool,
    /// Whether clues are wanted.
    pub(super) has_clues: bool,
    /// Whether slashes show the halves of verbs.
    pub(super) has_slashed_verbs: bool,
    /// Whether each line is words with only spaces between them.
    pub(super) is_spaced: bool,
    /// What to join the last cells with, when they are a clue that had the separator in it.
    pub(super) glue: Option<&'static str>,
    /// That of most of the words.
    pub(super) script: Script,
    /// Each column's heading, or else its first cell.
    pub(super) columns: Vec<String>,
    /// Whether the first rows hold a word.
    pub(super) has_words: bool,
    /// Whether they look like a list of words.
    pub(super) is_list: bool,
    pub(super) is_header_unsure: bool,
    /// What may be wrong with how each row is read.
    pub(super) doubt: Option<Unsure>,
}

/// A table's first rows, and what is known of it already.
pub(super) struct Opening<'p, 'a> {
    /// At least one.
    pub(super) rows: Vec<Row<'a>>,
    /// Whether the first is a header, if the file's structure says.
    pub(super) has_header: Option<bool>,
    /// That of the file's first table, if this is a later one.
    pub(super) first: Option<&'p Columns>,
}

/// How the first table was read, which later ones follow where they have the same headings.
pub(super) struct Columns {
    pub(super) word: Option<String>,
    pub(super) clue: Option<String>,
}

impl<'a> Plan<'a> {
    pub(super) fn of(
        table: &Table<'a>,
        opening: Opening<'_, 'a>,
        choices: &Choices,
    ) -> Result<Self, ImportError> {
        let Opening { rows: mut body, has_header, first } = opening;
        let is_cut = body.len() >= SAMPLE;
        let is_ruled = body.first().is_some_and(Row::is_ruled);
        let separator = body.first().map_or("", |row| table.separator(row)).to_owned();
        let settled = if is_ruled { &Choices::default() } else { &table.settled };
        let word = choices.word_column.as_ref().or(settled.word_column.as_ref());
        let clue = choices.clue_column.as_ref().or(settled.clue_column.as_ref());
        let is_grid = match word {
            Some(word) => word.eq_ignore_ascii_case(Choices::EVERY_COLUMN),
            None if clue.is_some() || table.format == Format::Pairs => false,
            None if is_ruled => heading::names_groups(&body[0]),
            None => grid::is_grid(&body, &separator, table.is_export),
        };
        let is_spaced = table.is_spaced && !is_ruled;
        let chosen_header = choices.header.filter(|&yes| !yes || has_header.is_none());
        let has_header = chosen_header.or(has_header).or(settled.header);
        let (header, is_header_sure) = take_header(&mut body, has_header, is_grid, is_spaced);

        let width = body.iter().chain(&header).map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = (0..width.min(MAX_CELLS)).map(|at| Column::of(at, header.as_ref(), &body));
        let columns = Vec::from_iter(columns);
        let markers = Markers::of(&Vec::from_iter(body.iter().map(|row| row.cell(0))));
        let mut labels = Vec::from_iter(columns.iter().map(|column| column.label.clone()));
        if let (Some(first), None) = (labels.first_mut(), &header) {
            *first = markers.strip(first).to_owned();
        }
        let is_typed = matches!(table.format, Format::Text(_) | Format::Sheet(_));
        let may_split = choices.separator.as_deref().is_none_or(|it| rows::named(it).is_some());
        let has_clues = clue.is_none_or(|it| !it.eq_ignore_ascii_case(Choices::NO_COLUMN));
        let chosen = |typed: Option<&String>, as_first: fn(&Columns) -> &Option<String>| {
            let heading =
                first.and_then(|first| as_first(first).as_deref()).filter(|_| header.is_some());
            let followed = heading.and_then(|heading| named(heading, &labels));
            match typed.map(|typed| (typed, followed.or_else(|| find(typed, &labels)))) {
                Some((typed, None)) if first.is_none() => {
                    Err(ImportError::NoColumn(cell::quote(typed), labels.clone()))
                }
                Some((_, found)) => Ok(found),
                None => Ok(followed),
            }
        };
        let mut plan = Self {
            word: None,
            clue: None,
            group: None,
            fills_down: false,
            header: None,
            start: body.first().map_or(usize::MAX, |row| row.line),
            is_marked: false,
            markers,
            splits_lone_rows: is_typed && may_split,
            has_clues,
            has_slashed_verbs: false,
            is_spaced,
            glue: None,
            script: Script::Latin,
            columns: labels.clone(),
            has_words: false,
            is_list: false,
            is_header_unsure: !is_header_sure,
            doubt: table.doubt.filter(|_| !is_ruled),
        };
        if is_grid {
            if word.is_none() && header.is_none() && grid::may_have_columns(&body) {
                plan.doubt = Some(Unsure::Grid);
            }
        } else {
            let chosen_word = chosen(word, |first| &first.word)?;
            let chosen_clue = if has_clues { chosen(clue, |first| &first.clue)? } else { None };
            let at = chosen_word.unwrap_or_else(|| columns::of_words(&columns, chosen_clue));
            let worded = Worded::of(&body, at);
            // The first clue may come after the sample.
            let has_columns = matches!(table.format, Format::Text(Some(_)) | Format::Sheet(_));
            let is_blank =
                is_cut && has_columns && body.iter().all(|row| row.cell(at + 1).is_empty());
            let guessed = || worded.clue_column(&columns).or(is_blank.then_some(at + 1));
            plan.word = Some(at);
            plan.clue = chosen_clue.or_else(guessed).filter(|_| has_clues);
            plan.group = worded.group_column(&columns, plan.clue);
            plan.fills_down = plan.group.is_some_and(|group| is_named_once(&body, group));
            let widths = body.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
            let narrowest = header.as_ref().map(|row| row.cells.len()).or(widths.min());
            if plan.clue.map(|clue| clue + 1) == narrowest {
                plan.glue = rows::as_prose(&separator);
            }
            let is_guess = word.is_none()
                && clue.is_none()
                && plan
                    .glue
                    .is_none_or(|_| body.iter().all(|row| Some(row.cells.len()) == narrowest));
            if is_guess && worded.has_rival(&columns, plan.clue) {
                plan.doubt = Some(Unsure::Columns);
            }
        }
        plan.header = header;
        plan.look_at_words(&body);
        Ok(plan)
    }

    /// The cells of `row` that should be words, if every cell is one.
    pub(super) fn every_cell<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        if self.is_spaced { grid::words_of_line(row.first()).collect() } else { grid::cells(row) }
    }

    /// The heading of a column, if the table has a header.
    pub(super) fn heading(&self, column: Option<usize>) -> Option<&str> {
        Some(self.header.as_ref()?.cell(column?)).filter(|it| !it.is_empty())
    }

    /// Whether the heading of each column is the group of its words.
    pub(super) fn has_group_headings(&self) -> bool {
        let is_named = |row: &Row| {
            !row.is_lone()
                && !row.first().starts_with("Unnamed")
                && heading::Name::of(row.first()).is_none_or(|_| title::names_group(row.first()))
        };
        self.word.is_none() && self.header.as_ref().is_some_and(is_named)
    }

    fn look_at_words(&mut self, body: &[Row]) {
        let cells = match self.word {
            Some(word) => Vec::from_iter(body.iter().map(|row| row.cell(word))),
            None => body.iter().flat_map(|row| self.every_cell(row)).take(10 * SAMPLE).collect(),
        };
        let words = cells.iter().filter_map(|it| notation::word(it));
        let scripts = Vec::from_iter(words.map(|word| word.script()));
        let share = |script: &Script| scripts.iter().filter(|it| *it == script).count();
        let all = [Script::Cyrillic, Script::Greek, Script::Latin];
        self.script = all.into_iter().max_by_key(share).unwrap_or(Script::Latin);
        self.is_marked = cell::are_marked(cells.iter().copied());
        self.has_slashed_verbs = cells.iter().any(|it| notation::has_slashed_verb(it));
        self.has_words = !scripts.is_empty();
        self.is_list = self.header.is_some() || scripts.len() * 2 > cells.len().max(2);
    }
}

/// Takes the header and all above it from `body`, and says whether that was right beyond doubt.
fn take_header<'a>(
    body: &mut Vec<Row<'a>>,
    has_header: Option<bool>,
    is_grid: bool,
    is_spaced: bool,
) -> (Option<Row<'a>>, bool) {
    if has_header == Some(false) || body.is_empty() {
        return (None, true);
    }
    let found = if is_grid {
        let by_looks =
            (!body[0].is_lone() && heading::looks_like_header(&body[0], &body[1..])).then_some(0);
        heading::above_grid(body)
            .checked_sub(1)
            .or(by_looks)
            .map(|place| Header { place, is_sure: true })
    } else if has_header.is_some() && heading::names_columns(&body[0]) || body[0].is_ruled() {
        None
    } else {
        heading::find(body)
    };
    let chosen = has_header.map(|_| Header { place: 0, is_sure: true });
    let Some(Header { place, is_sure }) = found.or(chosen) else {
        // `Animals` above `cat, dog, hen`.
        let is_title = |row: &Row| row.cells.len() == 1 && cell::is_capitalized(row.first());
        if is_grid && !is_spaced && body.len() > 1 && is_title(&body[0]) {
            body.remove(0);
        }
        return (None, true);
    };
    (body.drain(..=place).next_back(), is_sure || has_header.is_some())
}

/// Whether no name in this column stands in two rows running.
fn is_named_once(body: &[Row], column: usize) -> bool {
    !body.windows(2).any(|rows| {
        !rows[0].cell(column).is_empty() && rows[0].cell(column) == rows[1].cell(column)
    })
}

/// The place among `names` of the one that `typed` is, or that has this number.
pub fn find(typed: &str, names: &[String]) -> Option<usize> {
    let number = typed.trim().parse().ok().filter(|number| (1..=names.len()).contains(number));
    number.map(|number: usize| number - 1).or_else(|| named(typed, names))
}

fn named(typed: &str, names: &[String]) -> Option<usize> {
    let folded = |text: &str| Folding::default().cells(text.trim());
    names.iter().position(|it| folded(it) == folded(typed))
}
