//! The one choice that is made of a table: where its words begin, and which columns are the words
//! and the clues.

use std::{cmp::Reverse, collections::HashSet};

use super::heading::{self, Name};
use super::table::{MAX_CELLS, Row, SAMPLE, Table, sample};
use super::{Choices, Format, ImportError, cell, grid, notation, rows, terms};
use crate::{Folding, Script, Word, clue};

/// Columns count from 0.
pub(super) struct Plan<'a> {
    /// `None` if every cell is a word.
    pub(super) word: Option<usize>,
    pub(super) clue: Option<usize>,
    pub(super) header: Option<Row<'a>>,
    /// The line at which the words begin.
    pub(super) start: usize,
    /// Whether the words are numbered or bulleted.
    pub(super) is_marked: bool,
    /// What to join the last cells with, when they are a clue that had the separator in it.
    pub(super) glue: Option<&'static str>,
    /// That of most of the words.
    pub(super) script: Script,
    /// Each column's heading, or else its first cell.
    pub(super) columns: Vec<String>,
    /// Whether the first rows hold a word, and whether they look like a list of them.
    pub(super) promise: (bool, bool),
}

impl<'a> Plan<'a> {
    pub(super) fn of(table: &Table<'a>, choices: &Choices) -> Result<Self, ImportError> {
        let mut body = sample((table.rows)());
        let (is_cut, has_header) = (body.len() == SAMPLE, choices.header.or(table.settled.header));
        let word = choices.word_column.as_ref().or(table.settled.word_column.as_ref());
        let clue = choices.clue_column.as_ref().or(table.settled.clue_column.as_ref());
        let separator =
            if let Format::Text(separator) = &table.format { separator.as_deref() } else { None };
        let is_grid = match word {
            Some(word) => word.eq_ignore_ascii_case(Choices::EVERY_COLUMN),
            None => {
                clue.is_none()
                    && heading::rule(table).is_none()
                    && grid::is_grid(&body, separator.unwrap_or(""), table.is_export)
            }
        };
        let (titles, guessed) = heading::top(table, &body, is_grid);
        body.drain(..if has_header == Some(false) { 0 } else { titles });
        let header = (has_header.unwrap_or(guessed) && !body.is_empty()).then(|| body.remove(0));

        let width = body.iter().chain(&header).map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = (0..width.min(MAX_CELLS)).map(|at| Column::of(at, header.as_ref(), &body));
        let columns = Vec::from_iter(columns);
        let labels = Vec::from_iter(columns.iter().map(|column| column.label.clone()));
        let chosen = |typed: &String| {
            find(typed, &labels)
                .ok_or_else(|| ImportError::NoColumn(cell::quote(typed), labels.clone()))
        };
        let is_none = |typed: &&String| is_grid || typed.eq_ignore_ascii_case(Choices::NO_COLUMN);
        let chosen_clue = clue.filter(|it| !is_none(it)).map(chosen).transpose()?;
        let word = match word {
            _ if is_grid => None,
            Some(typed) => Some(chosen(typed)?),
            None => Some(word_column(&columns, chosen_clue)),
        };
        let clue = word.filter(|_| clue.is_none()).and_then(|word| {
            // The first clue may come after the sample.
            let is_blank = is_cut && body.iter().all(|row| row.cell(word + 1).is_empty());
            let has_columns = matches!(table.format, Format::Text(Some(_)) | Format::Sheet(_));
            clue_column(&columns, word, &body).or((is_blank && has_columns).then_some(word + 1))
        });
        let clue = chosen_clue.or(clue);

        let cells = match word {
            Some(word) => Vec::from_iter(body.iter().map(|row| row.cell(word))),
            None => body.iter().flat_map(Row::filled).take(10 * SAMPLE).collect(),
        };
        let scripts =
            Vec::from_iter(cells.iter().filter_map(|it| notation::word(it)).map(|it| it.script()));
        let share = |script: &Script| scripts.iter().filter(|it| *it == script).count();
        let widths = body.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
        let narrowest = header.as_ref().map(|row| row.cells.len()).or(widths.min());
        Ok(Self {
            word,
            clue,
            start: body.first().map_or(usize::MAX, |row| row.line),
            is_marked: cell::are_marked(cells.iter().copied()),
            glue: separator
                .filter(|_| clue.map(|clue| clue + 1) == narrowest)
                .and_then(rows::as_prose),
            script: [Script::Cyrillic, Script::Greek, Script::Latin]
                .into_iter()
                .max_by_key(share)
                .unwrap_or(Script::Latin),
            columns: labels,
            promise: (
                !scripts.is_empty(),
                header.is_some() || scripts.len() * 2 > cells.len().max(2),
            ),
            header,
        })
    }
}

/// The place among `names` of the one that `typed` is, or that has this number.
pub(super) fn find(typed: &str, names: &[String]) -> Option<usize> {
    let folded = |text: &str| Folding::default().cells(text.trim());
    let number = typed.trim().parse().ok().filter(|number| (1..=names.len()).contains(number));
    number
        .map(|number: usize| number - 1)
        .or_else(|| names.iter().position(|it| folded(it) == folded(typed)))
}

struct Column<'r> {
    at: usize,
    label: String,
    name: Option<Name>,
    /// The cells that are more than a number or a tick.
    texts: Vec<&'r str>,
    /// Whether it sorts the words or says something of them, as a category or a plural does.
    is_aside: bool,
}

impl<'r> Column<'r> {
    fn of(at: usize, header: Option<&'r Row>, body: &'r [Row]) -> Self {
        let cells = || body.iter().map(|row| row.cell(at));
        let mut texts = Vec::from_iter(cells().filter(|it| cell::is_text(it)));
        if texts.iter().all(|it| terms::is("yes-or-no", it)) {
            texts.clear();
        }
        let name = header.and_then(|header| Name::of(header.cell(at)));
        let repeats = texts.len() >= 4 && HashSet::<_>::from_iter(&texts).len() * 2 <= texts.len();
        let label =
            header.map(|it| it.cell(at)).into_iter().chain(cells()).find(|it| !it.is_empty());
        let is_aside = repeats || name == Some(Name::Aside);
        Self { at, label: cell::quote(label.unwrap_or_default()), name, texts, is_aside }
    }
}

/// The one that is named so, or else the first that is full of words.
fn word_column(columns: &[Column], clue: Option<usize>) -> usize {
    let fullest = columns.iter().map(|it| it.texts.len()).max().unwrap_or(0);
    // Words in another script are still the words, and get their refusal.
    let is_word = |text: &&&str| {
        notation::word(text).is_some() || !text.contains(|c: char| c.is_ascii_graphic())
    };
    let is_terse = |it: &Column| {
        !it.is_aside && it.texts.len() == fullest && grid::mean_length(&it.texts) < 1.5
    };
    let has_terse = columns.iter().any(is_terse);
    let best =
        columns.iter().filter(|it| Some(it.at) != clue && !it.texts.is_empty()).min_by_key(|it| {
            let is_sparse = it.texts.len() * 2 <= fullest;
            let has_few_words = it.texts.iter().filter(is_word).count() * 3 < it.texts.len();
            let is_prose = has_terse && grid::mean_length(&it.texts) >= 3.5;
            let named = (it.name != Some(Name::Word), it.name == Some(Name::Clue));
            (named, is_sparse, it.is_aside, has_few_words || is_prose)
        });
    best.map_or(0, |it| it.at)
}

/// One that says something new of most words, before one that is merely named so or comes next.
fn clue_column(columns: &[Column], word: usize, body: &[Row]) -> Option<usize> {
    let words =
        Vec::from_iter(body.iter().filter_map(|row| Some((row, notation::word(row.cell(word))?))));
    let is_full = |it: &Column| {
        let tells = |(row, word): &&(&Row, Word)| {
            let clue = cell::quote(row.cell(it.at));
            cell::is_text(&clue) && clue::masked(&clue, word).is_none()
        };
        !it.is_aside && words.iter().filter(tells).count() * 3 >= words.len() * 2
    };
    let others = columns.iter().filter(|it| it.at != word && !it.texts.is_empty());
    let ranks =
        others.map(|it| (is_full(it), it.name == Some(Name::Clue), it.at > word, Reverse(it.at)));
    ranks
        .max()
        .filter(|&(full, named, after, _)| full || named || after)
        .map(|(.., Reverse(at))| at)
}
