//! The description of a page, which each front end draws in its own way.

use hangmind_protocol::RoomCode;

use super::exercise::{Exercise, WayToCome};
use super::table::{Cell, Table, TableRow, Trend};
use crate::model::report::{Format, Scope};
use crate::{Dictation, Lang, ListId, Phrase, t, text};

const PASSWORD_CHARS: usize = 100;
/// Four letters, and room for a slip.
const CODE_CHARS: usize = 20;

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
    /// How learners come to a practice.
    WayToCome(Box<WayToCome>),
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

/// One line of a list or a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Row<Id = String> {
    /// What an [`Intent`] calls it. A heading has none.
    pub id: Option<Id>,
    /// What it is called.
    pub label: String,
    /// What it holds or leads to, in a few words that always show.
    pub note: String,
    /// A sentence about it.
    pub about: String,
    /// What can be done with it.
    pub control: Control,
}

/// What can be done with a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// Nothing: it is the title of the rows below.
    Heading,
    /// Press it to send the form.
    Submit,
    /// Press it.
    Button,
    /// Press it to answer a prompt with its label.
    Suggestion,
    /// Press it. It is large, and has the picture of this name.
    Card(&'static str),
    /// Press it. A browser goes there by itself.
    Link(Target),
    /// Press it to show more rows, or to hide them if they show.
    Disclosure(bool),
    /// Set it to the value of one of these.
    Choice(Vec<Choice>),
    /// The same, with each as a large button.
    LargeChoice(Vec<Choice>),
    /// Set it to [`ON`] or [`OFF`].
    Switch(bool),
    /// Set it to any text.
    Field(Field),
    /// Set it to a path. A browser uploads the file instead.
    File(FileKind),
}

/// The value of a switch that is on.
pub const ON: &str = "on";
/// The value of a switch that is off.
pub const OFF: &str = "off";

/// What each front end shows in its own way.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// How to play.
    Help,
    /// Its options.
    Options,
    /// These marks as a file, in a browser.
    Download(Scope, Format),
    /// The browser's own dialog for printing.
    Print,
    /// This list, as a file to download.
    ListFile(ListId),
    /// Another server's page.
    Site(String),
    /// The page of a room on this server.
    Room(RoomCode),
    /// The same for a projector.
    Projector(RoomCode),
}

/// One of the values of a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What to set the row to.
    pub value: String,
    /// What people are shown.
    pub label: String,
    /// Whether it is the one in force.
    pub is_chosen: bool,
}

/// Text that is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// What it holds.
    pub text: String,
    /// In characters.
    pub limit: usize,
    /// What it is for.
    pub kind: FieldKind,
    /// The label of what pressing the row does, if it does anything.
    pub action: Option<&'static str>,
}

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldKind {
    /// Anything else.
    Plain,
    /// The player's own name, which a browser remembers.
    Name,
    /// A room's code. A browser goes to that room by itself.
    RoomCode,
    /// A password, which a terminal hides.
    Password,
    /// Several things, with semicolons or line breaks between them.
    List,
    /// Any number of lines. It is never cut, so its page refuses what is too long.
    Lines,
}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    /// Words.
    Words,
    /// The names of pupils.
    Pupils,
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

    /// How learners come to the practice that it shows.
    pub fn way_to_come(&self) -> Option<&WayToCome> {
        self.details.iter().find_map(|detail| match detail {
            Detail::WayToCome(way) => Some(&**way),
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
            Self::WayToCome(way) => Detail::WayToCome(way),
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

impl<Id> Row<Id> {
    pub(super) fn new(id: Id, label: impl Into<String>, control: Control) -> Self {
        Self { id: Some(id), control, ..Self::heading(label) }
    }

    pub(super) fn heading(label: impl Into<String>) -> Self {
        Self {
            id: None,
            label: label.into(),
            note: String::new(),
            about: String::new(),
            control: Control::Heading,
        }
    }

    pub(super) fn button(id: Id, label: impl Into<String>) -> Self {
        Self::new(id, label, Control::Button)
    }

    pub(super) fn field(id: Id, label: impl Into<String>, field: Field) -> Self {
        Self::new(id, label, Control::Field(field))
    }

    pub(super) fn choice(
        id: Id,
        label: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self::new(id, label, Control::Choice(choices.into_iter().collect()))
    }

    pub(super) fn password(id: Id, typed: &str, lang: Lang) -> Self {
        let field = Field::new(typed, PASSWORD_CHARS).of(FieldKind::Password);
        Self::field(id, t!(lang, "common-password"), field)
    }

    pub(super) fn room_code(id: Id, typed: &str, lang: Lang) -> Self {
        let field = Field::new(typed, CODE_CHARS).of(FieldKind::RoomCode);
        Self::field(id, t!(lang, "web-room-code"), field)
    }

    /// A choice among `numbers`.
    pub(super) fn count(id: Id, label: &str, numbers: impl Iterator<Item = u8>, now: u8) -> Self {
        Self::choice(id, label, numbers.map(|n| Choice::new(n, &n.to_string(), n == now)))
    }

    pub(super) fn large(mut self) -> Self {
        if let Control::Choice(choices) = self.control {
            self.control = Control::LargeChoice(choices);
        }
        self
    }

    pub(super) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(super) fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }
}

impl Control {
    /// Its values, if it is a choice.
    pub fn choices(&self) -> &[Choice] {
        match self {
            Self::Choice(choices) | Self::LargeChoice(choices) => choices,
            _ => &[],
        }
    }

    /// The one in force.
    pub fn chosen(&self) -> Option<&Choice> {
        self.choices().iter().find(|choice| choice.is_chosen)
    }

    /// The value `by` places from the one in force, going round.
    pub fn step(&self, by: isize) -> Option<String> {
        if let Self::Switch(is_on) = self {
            return Some(if *is_on { OFF } else { ON }.into());
        }
        let choices = self.choices();
        let now = choices.iter().position(|choice| choice.is_chosen).unwrap_or(0);
        let next = (now as isize + by).checked_rem_euclid(choices.len() as isize)?;
        Some(choices[next as usize].value.clone())
    }

    /// Returns true if pressing it does something.
    pub fn can_be_pressed(&self) -> bool {
        match self {
            Self::Submit | Self::Button | Self::Suggestion => true,
            Self::Card(_) | Self::Link(_) | Self::Disclosure(_) => true,
            Self::Field(field) => field.action.is_some(),
            _ => false,
        }
    }

    pub(super) fn takes(&self, value: &str) -> bool {
        match self {
            Self::Switch(_) => [ON, OFF].contains(&value),
            Self::Field(_) | Self::File(_) => true,
            _ => self.choices().iter().any(|choice| choice.value == value),
        }
    }
}

impl Choice {
    pub(super) fn new(value: impl ToString, label: &str, is_chosen: bool) -> Self {
        Self { value: value.to_string(), label: capitalized(label), is_chosen }
    }

    /// From a value, its label, and whether it is in force.
    pub(super) fn of((value, label, is_chosen): (String, String, bool)) -> Self {
        Self::new(value, &label, is_chosen)
    }
}

impl Field {
    pub(super) fn new(text: &str, limit: usize) -> Self {
        Self { text: text.into(), limit, kind: FieldKind::Plain, action: None }
    }

    pub(super) fn of(self, kind: FieldKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn lines(text: &str) -> Self {
        Self { kind: FieldKind::Lines, ..Self::new(text, usize::MAX) }
    }

    pub(super) fn with_action(self, action: &'static str) -> Self {
        Self { action: Some(action), ..self }
    }
}

pub(super) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The value of a switch, as it is shown.
pub fn yes_or_no(lang: Lang, is_on: bool) -> String {
    capitalized(text::yes_or_no(lang, is_on))
}
