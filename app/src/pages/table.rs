//! Tables and trends: what a page has to show beside its rows.

use hangmind_gradebook::Grade;

use super::exercise::{growth_dots, growth_told};
use crate::text::grade_name;
use crate::{Lang, t};

/// The marks of a trend, from the lowest to the highest.
pub const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Cells under heads. Its first column names each row.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<Id = String> {
    /// What stands above it, if anything does.
    pub title: String,
    /// The title of each column. One may have two lines.
    pub heads: Vec<String>,
    /// From the top down.
    pub rows: Vec<TableRow<Id>>,
    /// What explains it, if anything must.
    pub remark: String,
}

/// One line of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow<Id = String> {
    /// What to press to open it. That shows another page, and changes nothing.
    pub id: Option<Id>,
    /// One for each head, or else a single one that spans them all.
    pub cells: Vec<Cell>,
    /// Whether it adds the others up.
    pub is_total: bool,
}

/// One value in a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Nothing is known.
    Empty,
    /// Words.
    Text(String),
    /// A count, or a few of them.
    Figure(String),
    /// How one word went.
    Grade(Grade),
    /// A mark, in percent.
    Percent(u8),
    /// Such marks over time. An absence has none.
    Trend(Vec<Option<u8>>),
    /// How far a word has grown towards known.
    Growth(u8),
    /// A place to write in, on paper.
    Blank,
}

/// How well something went. A cell says the same without it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    /// Badly.
    Poor,
    /// Not quite well.
    Fair,
    /// Well.
    Good,
}

/// Marks in percent, lesson by lesson. An absence has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// What they are.
    pub title: String,
    /// The oldest first.
    pub marks: Vec<Option<u8>>,
    /// Those of the whole class, to compare with. Empty if there is none.
    pub of_class: Vec<Option<u8>>,
}

impl<Id> Table<Id> {
    pub(super) fn new(title: &str, heads: &[&str], rows: Vec<TableRow<Id>>) -> Self {
        let heads = heads.iter().map(|&head| head.into()).collect();
        Self { title: title.into(), heads, rows, remark: String::new() }
    }

    pub(super) fn remark(self, remark: impl Into<String>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    /// The rows that have a cell for each head.
    pub fn full_rows(&self) -> impl Iterator<Item = &TableRow<Id>> {
        self.rows.iter().filter(|row| row.cells.len() == self.heads.len())
    }

    /// Whether `column` holds words, which stand at its start.
    pub fn is_text(&self, column: usize) -> bool {
        self.full_rows().any(|row| matches!(row.cells[column], Cell::Text(_)))
    }

    pub(super) fn map<New>(self, name: impl Fn(&Id) -> New) -> Table<New> {
        let Self { title, heads, rows, remark } = self;
        let row = |TableRow { id, cells, is_total }: TableRow<Id>| TableRow {
            id: id.as_ref().map(&name),
            cells,
            is_total,
        };
        Table { title, heads, rows: rows.into_iter().map(row).collect(), remark }
    }
}

impl<Id> TableRow<Id> {
    pub(super) fn new(cells: Vec<Cell>) -> Self {
        Self { id: None, cells, is_total: false }
    }

    pub(super) fn opening(id: Id, cells: Vec<Cell>) -> Self {
        Self { id: Some(id), ..Self::new(cells) }
    }

    pub(super) fn total(cells: Vec<Cell>) -> Self {
        Self { is_total: true, ..Self::new(cells) }
    }
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn percent(percent: Option<u8>) -> Self {
        percent.map_or(Self::Empty, Self::Percent)
    }

    /// In characters.
    pub fn shown(&self) -> String {
        match self {
            Self::Empty => "–".into(),
            Self::Text(text) | Self::Figure(text) => text.clone(),
            Self::Grade(Grade::Right | Grade::Credited) => "✓".into(),
            Self::Grade(Grade::Helped) => "?".into(),
            Self::Grade(Grade::Accents) => "~".into(),
            Self::Grade(Grade::Missed) => "×".into(),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Trend(marks) => sparkline(marks, &BARS),
            Self::Growth(growth) => growth_dots(*growth),
            Self::Blank => "_".repeat(14),
        }
    }

    /// In words, for a screen reader.
    pub fn spoken(&self, lang: Lang) -> String {
        match self {
            Self::Empty => t!(lang, "grade-none").into(),
            Self::Grade(grade) => grade_name(lang, *grade).into(),
            Self::Trend(marks) => percentages(marks),
            Self::Growth(growth) => growth_told(*growth, lang),
            Self::Blank => String::new(),
            Self::Text(_) | Self::Figure(_) | Self::Percent(_) => self.shown(),
        }
    }

    /// `None` unless it is a mark.
    pub fn shade(&self) -> Option<Shade> {
        match self {
            Self::Grade(Grade::Right | Grade::Credited) => Some(Shade::Good),
            Self::Grade(Grade::Helped | Grade::Accents) => Some(Shade::Fair),
            Self::Grade(Grade::Missed) => Some(Shade::Poor),
            Self::Percent(percent) => Some(Shade::of(*percent)),
            _ => None,
        }
    }
}

impl Shade {
    /// That of a mark. It is poor if over a third of the words were missed.
    pub fn of(percent: u8) -> Self {
        match percent {
            ..67 => Self::Poor,
            67..85 => Self::Fair,
            85.. => Self::Good,
        }
    }
}

/// One of `bars` for each of `marks`.
pub fn sparkline(marks: &[Option<u8>], bars: &[char]) -> String {
    let bar = |percent: u8| bars[usize::from(percent.min(100)) * (bars.len() - 1) / 100];
    marks.iter().map(|mark| mark.map_or(' ', bar)).collect()
}

/// `40%, 70%`.
pub fn percentages(marks: &[Option<u8>]) -> String {
    Vec::from_iter(marks.iter().flatten().map(|percent| format!("{percent}%"))).join(", ")
}
