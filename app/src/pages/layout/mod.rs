//! The description of a page, which each front end draws in its own way.

mod row;

pub use self::row::{Choice, Control, Field, FieldKind, FileKind, OFF, ON, Row, Target, yes_or_no};

use super::exercise::{Exercise, Score, WayToCome};
use super::table::{Cell, Table, TableRow, Trend};
use crate::model::Scorecard;
use crate::{Dictation, Phrase};

/// What a page shows. A front end gets it with a string as each row's `Id`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout<Id = String> {
    /// What kind of page it is.
    pub style: Style,
    /// Its heading.
    pub title: String,
    /// Paragraphs above the rows.
    pub notes: Vec<Note>,
    /// What can be pressed, chosen or typed.
    pub rows: Vec<Row<Id>>,
    /// What stands below the rows, and can be long.
    pub details: Vec<Detail<Id>>,
    /// Why the last thing did not work.
    pub trouble: Option<Phrase>,
    /// What is not right about the page as it stands.
    pub warning: Option<String>,
    /// The row to start on, if not the first.
    pub focus: Option<Id>,
    /// What a voice is to say, if the page has a use for one.
    pub dictation: Option<Dictation>,
}

/// A kind of page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The first screen, which has the logo.
    First,
    /// A list or a form.
    Plain,
    /// Its rows answer its title: no, yes, and perhaps a yes that goes further.
    Question,
    /// Its notes are meant to be copied.
    ForCopying,
    /// Its fields are filled in and sent at once, or a [`Control::Suggestion`] is taken. The rows
    /// under a heading are seldom needed.
    Prompt,
    /// It has no rows, and goes on by itself.
    Waiting,
    /// Its one row chooses which text its details hold.
    Reading,
    /// Its rows change how things look.
    Options,
    /// Its details are what it is for, and its rows are a few buttons above them.
    Report,
    /// A report that changes by itself, and has a [`Detail::WayToCome`].
    Live,
    /// Its field takes a word, for its [`Detail::Exercise`].
    Exercise,
}

impl Style {
    /// Whether its rows are a bar of buttons above its details.
    pub fn has_bar(self) -> bool {
        matches!(self, Self::Report | Self::Live)
    }
}

/// A paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// What it says.
    pub text: String,
    /// How it is meant.
    pub tone: Tone,
}

/// How a paragraph is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// As a fact.
    Plain,
    /// As an aside.
    Quiet,
    /// As something to look at.
    Notable,
    /// As a success.
    Good,
    /// As a warning.
    Bad,
}

/// Something to read.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail<Id = String> {
    /// Prose.
    Text(Vec<Paragraph>),
    /// Cells under heads.
    Table(Table<Id>),
    /// Marks over time.
    Trend(Trend),
    /// The word that a learner is asked.
    Exercise(Box<Exercise>),
    /// How a sitting went. It stands above the notes and the rows.
    Score(Score),
    /// How learners come to a practice.
    WayToCome(Box<WayToCome>),
    /// How a daily game went. It stands above the notes and the rows.
    Scorecard(Box<Scorecard>),
    /// Lines under a title.
    List {
        /// What they are.
        title: String,
        /// The lines.
        lines: Vec<String>,
    },
}

/// A part of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paragraph {
    /// The word or the key that it explains, if any.
    pub term: Option<&'static str>,
    /// What it says.
    pub text: &'static str,
}

/// What a person does on a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Presses the row with this id.
    Press(String),
    /// Gives the row with this id a value.
    Set(String, String),
    /// Goes to the page before.
    Back,
}

impl<Id> Layout<Id> {
    /// The row that sends the form, if it has one.
    pub fn submit(&self) -> Option<&Row<Id>> {
        self.rows.iter().find(|row| row.control == Control::Submit)
    }

    /// Its fields, each with its row.
    pub fn fields(&self) -> impl Iterator<Item = (&Row<Id>, &Field)> {
        self.rows.iter().filter_map(|row| match &row.control {
            Control::Field(field) => Some((row, field)),
            _ => None,
        })
    }

    /// The word that it asks for.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.details.iter().find_map(|detail| match detail {
            Detail::Exercise(exercise) => Some(&**exercise),
            _ => None,
        })
    }

    /// That of the sitting which it ends.
    pub fn score(&self) -> Option<Score> {
        self.details.iter().find_map(|detail| match detail {
            Detail::Score(score) => Some(*score),
            _ => None,
        })
    }

    /// How learners come to the practice that it shows.
    pub fn way_to_come(&self) -> Option<&WayToCome> {
        self.details.iter().find_map(|detail| match detail {
            Detail::WayToCome(way) => Some(&**way),
            _ => None,
        })
    }

    /// The daily game that it tells of.
    pub fn scorecard(&self) -> Option<&Scorecard> {
        self.details.iter().find_map(|detail| match detail {
            Detail::Scorecard(card) => Some(&**card),
            _ => None,
        })
    }

    /// The answers that its prompt offers.
    pub fn suggestions(&self) -> impl Iterator<Item = &Row<Id>> {
        self.rows.iter().filter(|row| row.control == Control::Suggestion)
    }

    pub(super) fn new(title: impl Into<String>, rows: Vec<Row<Id>>) -> Self {
        Self {
            style: Style::Plain,
            title: title.into(),
            notes: Vec::new(),
            rows,
            details: Vec::new(),
            trouble: None,
            warning: None,
            focus: None,
            dictation: None,
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notes.push(Note { text: text.into(), tone });
    }

    /// The id of each row of its tables that can be opened, from the top down.
    pub fn openable(&self) -> impl Iterator<Item = &Id> {
        self.details.iter().flat_map(Detail::rows).filter_map(|row| row.id.as_ref())
    }

    pub(super) fn map<New>(self, name: impl Fn(&Id) -> New) -> Layout<New> {
        let Self { style, title, notes, rows, details, trouble, warning, focus, dictation } = self;
        let row = |Row { id, label, note, about, control }: Row<Id>| Row {
            id: id.as_ref().map(&name),
            label,
            note,
            about,
            control,
        };
        let rows = rows.into_iter().map(row).collect();
        let details = details.into_iter().map(|detail| detail.map(&name)).collect();
        let focus = focus.as_ref().map(&name);
        Layout { style, title, notes, rows, details, trouble, warning, focus, dictation }
    }
}

impl<Id> Detail<Id> {
    /// A table of nothing but words.
    pub(super) fn of_text(heads: Vec<&str>, rows: Vec<Vec<String>>) -> Self {
        let row = |cells: Vec<String>| TableRow::new(cells.into_iter().map(Cell::Text).collect());
        Self::Table(Table::new("", &heads, rows.into_iter().map(row).collect()))
    }

    /// Its rows, if it is a table.
    pub fn rows(&self) -> &[TableRow<Id>] {
        if let Self::Table(table) = self { &table.rows } else { &[] }
    }

    fn map<New>(self, name: impl Fn(&Id) -> New) -> Detail<New> {
        match self {
            Self::Table(table) => Detail::Table(table.map(name)),
            Self::Text(text) => Detail::Text(text),
            Self::Trend(trend) => Detail::Trend(trend),
            Self::Exercise(exercise) => Detail::Exercise(exercise),
            Self::Score(score) => Detail::Score(score),
            Self::WayToCome(way) => Detail::WayToCome(way),
            Self::Scorecard(card) => Detail::Scorecard(card),
            Self::List { title, lines } => Detail::List { title, lines },
        }
    }
}

impl Layout {
    /// Its field of several lines, if it has one: the row's id, and the text.
    pub fn text_area(&self) -> Option<(&str, &str)> {
        self.rows.iter().find_map(|row| match &row.control {
            Control::Field(Field { kind: FieldKind::Lines, text, .. }) => {
                Some((row.id.as_deref()?, text.as_str()))
            }
            _ => None,
        })
    }
}
