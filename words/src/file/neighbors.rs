//! A table's rows with the gaps between them, and what its usual row is like.

use super::table::{Kind, Row, SAMPLE, Table};
use super::{cell, notation, title};

/// A row that is not blank.
pub(super) struct Placed<'a> {
    pub(super) row: Row<'a>,
    /// Whether a blank line or a divider stands between it and the last row with content.
    pub(super) is_apart: bool,
    pub(super) has_content: bool,
}

pub(super) fn placed<'a>(table: &Table<'a>) -> impl Iterator<Item = Placed<'a>> + use<'a> {
    let skips_blanks = table.skips_blanks;
    let mut last_line = 0;
    let mut is_after_gap = false;
    (table.rows)().filter_map(move |row| {
        let is_blank = row.first().is_empty() && row.kind != Kind::Group;
        let is_apart = is_after_gap || (skips_blanks && row.line > last_line + 1);
        let has_content = row.has_content();
        last_line = row.line;
        is_after_gap = !has_content && !row.is_ruled() && (is_apart || !row.is_comment());
        (!is_blank).then_some(Placed { row, is_apart, has_content })
    })
}

/// How a row is written, whatever it says.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    is_lone: bool,
    is_capitalized: bool,
    has_lower_case: bool,
    has_space: bool,
}

impl Shape {
    fn of(row: &Row) -> Self {
        let text = row.first();
        Self {
            is_lone: row.is_lone(),
            is_capitalized: cell::is_capitalized(text),
            has_lower_case: text.contains(char::is_lowercase),
            has_space: text.contains(' '),
        }
    }

    fn has_case_of(self, other: Self) -> bool {
        (self.is_capitalized, self.has_lower_case) == (other.is_capitalized, other.has_lower_case)
    }
}

/// What most of the first rows have in common.
#[derive(Default)]
pub(super) struct Usual {
    /// They are numbered or bulleted.
    pub(super) is_marked: bool,
    pub(super) has_columns: bool,
    /// Each starts with a word or two.
    pub(super) is_terse: bool,
    /// Some end as sentences do.
    pub(super) has_sentences: bool,
    /// Each starts with its group's name: `Week 1: cat, dog`.
    pub(super) has_labels: bool,
    /// A blank line means nothing.
    pub(super) is_double_spaced: bool,
    /// How many rows head a block of others and are unlike them, and how many blocks there are.
    pub(super) titles: usize,
    pub(super) blocks: usize,
    /// The marks that single some words out, and that a legend may explain.
    pub(super) footnotes: Vec<char>,
    /// The shapes of the rows that start no block.
    inner: Vec<Shape>,
}

impl Usual {
    pub(super) fn of(table: &Table) -> Self {
        let rows = placed(table).take(4 * SAMPLE);
        let rows = rows.filter(|it| it.has_content && it.row.kind == Kind::Plain).take(SAMPLE);
        let rows = Vec::from_iter(rows);
        let count = |is: &dyn Fn(&Row) -> bool| rows.iter().filter(|it| is(&it.row)).count();
        let is_labelled = |row: &Row| {
            title::is_numbered(row.first())
                && (!row.is_lone() || title::name(row.first()).contains(':'))
        };
        let mut footnotes =
            Vec::from_iter(rows.iter().filter_map(|it| notation::footnote(it.row.first())));
        footnotes.retain(|&mark| count(&|row| row.first().starts_with(mark)) < 2);
        let inner = rows.iter().skip(1).filter(|it| !it.is_apart).map(|it| Shape::of(&it.row));
        let mut usual = Self {
            is_marked: cell::are_marked(rows.iter().map(|it| it.row.first())),
            has_columns: count(&|row| !row.is_lone()) * 2 > rows.len(),
            is_terse: count(&|row| notation::length(row.first()) <= 2) * 5 >= rows.len() * 3,
            has_sentences: count(&|row| is_sentence(row.first())) * 3 > rows.len().max(3),
            has_labels: count(&is_labelled) * 2 > rows.len(),
            footnotes,
            inner: inner.collect(),
            ..Self::default()
        };
        usual.is_double_spaced = usual.inner.len() * 5 < rows.len();
        let mut follows_title = false;
        for (at, Placed { row, is_apart, .. }) in rows.iter().enumerate() {
            let starts_block = at == 0 || (*is_apart && !follows_title);
            follows_title = starts_block && stands_alone(rows.iter().skip(at + 1));
            usual.blocks += usize::from(starts_block);
            let is_title = usual.may_be_title(row, follows_title);
            usual.titles += usize::from(is_title && (starts_block || usual.has_columns));
        }
        usual
    }

    /// Whether `row` is a few words with a capital, unlike the others or with a gap below.
    pub(super) fn may_be_title(&self, row: &Row, stands_alone: bool) -> bool {
        let shape = Shape::of(row);
        let is_unlike = self.is_rare(|it| it.is_lone == shape.is_lone && it.has_case_of(shape));
        let is_short = cell::count_words(row.first()) <= 5;
        shape.is_lone && shape.is_capitalized && is_short && (is_unlike || stands_alone)
    }

    /// Whether few rows have capitals as `row` does.
    pub(super) fn has_odd_case(&self, row: &Row) -> bool {
        let shape = Shape::of(row);
        self.is_rare(|it| it.has_case_of(shape))
    }

    fn is_rare(&self, is: impl Fn(Shape) -> bool) -> bool {
        !self.inner.is_empty()
            && self.inner.iter().filter(|&&it| is(it)).count() * 3 <= self.inner.len()
    }
}

/// Whether `row` has a capital, and is written unlike the rows `below`.
pub(super) fn stands_out(row: &Row, below: &[&Placed]) -> bool {
    let shape = Shape::of(row);
    let is_alike = |it: Shape| it.has_case_of(shape) && it.has_space == shape.has_space;
    let alike = below.iter().filter(|it| is_alike(Shape::of(&it.row))).count();
    shape.is_capitalized && below.len() > 1 && alike * 4 <= below.len()
}

/// Whether a row has a gap under it, which the next of those `below` has not.
pub(super) fn stands_alone<'r, 'a: 'r>(mut below: impl Iterator<Item = &'r Placed<'a>>) -> bool {
    below.next().is_some_and(|it| it.is_apart) && below.next().is_some_and(|it| !it.is_apart)
}

pub(super) fn is_sentence(text: &str) -> bool {
    let text = text.trim_matches(['*', '_']);
    cell::is_capitalized(text) && text.ends_with(['.', '!']) && cell::count_words(text) > 2
}
