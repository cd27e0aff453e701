//! Rows of cells under a title.

use std::ops::Range;

use crate::tally::percent;

/// Rows under a title.
#[derive(Clone, Debug)]
pub struct Table {
    /// What stands above it.
    pub title: String,
    /// The heading of each column.
    pub heads: Vec<String>,
    /// Each as long as the heads.
    pub rows: Vec<Vec<Cell>>,
    /// Whether the last row adds the others up.
    pub has_total: bool,
    /// The columns that are lessons. A screen or a sheet of paper shows only the latest.
    pub lessons: Range<usize>,
}

/// One value in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nothing is known.
    Empty,
    /// Never a formula, whatever it begins with.
    Text(String),
    /// A count.
    Number(u32),
    /// A word that counts, or one that does not.
    Found(bool),
    /// So many of so many, which is never 0.
    Share(u32, u32),
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn share(part: u32, whole: u32) -> Self {
        if whole == 0 { Self::Empty } else { Self::Share(part, whole) }
    }

    /// As it is printed.
    pub fn shown(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Found(found) => u8::from(*found).to_string(),
            &Self::Share(part, whole) => format!("{}%", percent(part, whole)),
        }
    }
}

impl Table {
    pub(super) fn new(title: String, heads: Vec<String>, rows: Vec<Vec<Cell>>) -> Self {
        Self { title, heads, rows, has_total: false, lessons: 0..0 }
    }

    /// Whether `column` holds words, and not figures.
    pub fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Cell::Text(_)))
    }

    /// The columns to show, where there is room for the latest `lessons`.
    pub fn columns(&self, lessons: usize) -> Vec<usize> {
        let old = self.lessons.start..self.lessons.end.saturating_sub(lessons);
        (0..self.heads.len()).filter(|column| !old.contains(column)).collect()
    }
}
