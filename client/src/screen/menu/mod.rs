//! Lists and forms. Their rows are made afresh for each key and each frame, so they can be live.

mod draw;

use hangmind_app::{Lang, t};

pub(crate) use self::draw::measure;
use super::field::Field;
use super::key::{Key, unshifted};
use super::paint::Hint;

pub(crate) struct Row<Id> {
    /// `None` for a heading.
    id: Option<Id>,
    label: String,
    value: Value,
    about: String,
    look: Look,
}

/// How a row stands out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    /// As the way on.
    Main,
    /// By a tile of this color.
    Tile(usize),
    /// Its page draws it, so it takes no line in the list.
    Apart,
}

enum Value {
    Note(String),
    Choice(String),
    Text(Field),
}

impl<Id> Row<Id> {
    fn with(id: Option<Id>, label: impl Into<String>, value: Value) -> Self {
        Self { id, label: label.into(), value, about: String::new(), look: Look::Plain }
    }

    pub(crate) fn is_heading(&self) -> bool {
        self.id.is_none()
    }

    pub(crate) fn heading(label: impl Into<String>) -> Self {
        Self::with(None, label, Value::Note(String::new()))
    }

    pub(crate) fn item(id: Id, label: impl Into<String>) -> Self {
        Self::noted(id, label, "")
    }

    pub(crate) fn noted(id: Id, label: impl Into<String>, note: impl Into<String>) -> Self {
        Self::with(Some(id), label, Value::Note(note.into()))
    }

    pub(crate) fn choice(id: Id, label: &str, value: impl ToString) -> Self {
        Self::with(Some(id), label, Value::Choice(value.to_string()))
    }

    pub(crate) fn text(id: Id, label: &str, field: &Field) -> Self {
        Self::with(Some(id), label, Value::Text(field.clone()))
    }

    /// Adds the sentence that shows while the row is selected.
    pub(crate) fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }
}

/// What a key does to the selected row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    Enter,
    /// To the next value, or the one before.
    Step(isize),
    /// The key is for the row's field.
    Edit,
}

/// Which row is selected. It follows its row when others come and go.
#[derive(Clone)]
pub(crate) struct Menu<Id> {
    id: Option<Id>,
    index: usize,
}

impl<Id> Default for Menu<Id> {
    fn default() -> Self {
        Self { id: None, index: 0 }
    }
}

impl<Id: Clone + PartialEq> Menu<Id> {
    pub(crate) fn select(&mut self, id: Id) {
        self.id = Some(id);
    }

    /// Returns true if the row that was selected is no longer among `rows`.
    pub(crate) fn is_lost(&self, rows: &[Row<Id>]) -> bool {
        self.id.is_some() && rows.iter().all(|row| row.id != self.id)
    }

    /// The rows that can be selected, and which of them is.
    fn choices<'r>(&self, rows: &'r [Row<Id>]) -> (Vec<&'r Row<Id>>, usize) {
        let choices: Vec<_> = rows.iter().filter(|row| row.id.is_some()).collect();
        let kept = choices.iter().position(|row| row.id == self.id);
        let index = kept.unwrap_or(self.index.min(choices.len().saturating_sub(1)));
        (choices, index)
    }

    fn current<'r>(&self, rows: &'r [Row<Id>]) -> Option<&'r Row<Id>> {
        let (choices, index) = self.choices(rows);
        choices.get(index).copied()
    }

    pub(crate) fn selected(&self, rows: &[Row<Id>]) -> Option<Id> {
        self.current(rows)?.id.clone()
    }

    pub(crate) fn key(&mut self, key: &Key, rows: &[Row<Id>]) -> Option<(Id, Act)> {
        let (choices, index) = self.choices(rows);
        let last = choices.len().checked_sub(1)?;
        let (index, act) = match (key, &choices[index].value) {
            (Key::Up | Key::BackTab, _) => (index.checked_sub(1).unwrap_or(last), None),
            (Key::Down | Key::Tab, _) => (if index == last { 0 } else { index + 1 }, None),
            (Key::PageUp, _) => (index.saturating_sub(8), None),
            (Key::PageDown, _) => (last.min(index + 8), None),
            (Key::Enter, _) => (index, Some(Act::Enter)),
            (&Key::Pick(index, by), _) => match choices.get(index)?.value {
                Value::Note(_) => (index, Some(Act::Enter)),
                Value::Choice(_) => (index, Some(Act::Step(by))),
                Value::Text(_) => (index, None),
            },
            (_, Value::Text(_)) => (index, Some(Act::Edit)),
            (Key::Home, _) => (0, None),
            (Key::End, _) => (last, None),
            (Key::Left, Value::Choice(_)) => (index, Some(Act::Step(-1))),
            (Key::Right | Key::Char(' '), Value::Choice(_)) => (index, Some(Act::Step(1))),
            (Key::Char(' '), _) => (index, Some(Act::Enter)),
            (Key::Char(c), _) if is_numbered(rows) => {
                let number = (0..=last).find(|&n| digit(n, last) == Some(unshifted(*c)))?;
                (number, Some(Act::Enter))
            }
            _ => return None,
        };
        self.id = choices[index].id.clone();
        self.index = index;
        self.id.clone().zip(act)
    }

    /// The keys that work on the selected row, with `enter` for what Enter does.
    pub(crate) fn hints(&self, lang: Lang, rows: &[Row<Id>], enter: Option<Hint>) -> Vec<Hint> {
        let mut hints = Vec::from_iter(enter);
        if let Some(Row { value: Value::Choice(_), .. }) = self.current(rows) {
            hints.insert(0, Hint::new("←→", t!(lang, "key-change")));
        }
        if self.choices(rows).0.len() > 1 {
            hints.push(Hint::new("↑↓", t!(lang, "key-select")));
        }
        hints.push(Hint::back(lang));
        hints
    }
}

/// The key of the row at `index`. Past the ninth only the `last` has one, as it is the way out.
fn digit(index: usize, last: usize) -> Option<char> {
    char::from_digit(index as u32 + 1, 10).or((index == last).then_some('0'))
}

/// A short list with nothing to type in can be chosen from by digit.
fn is_numbered<Id>(rows: &[Row<Id>]) -> bool {
    let filled = rows.iter().filter(|row| !row.label.is_empty());
    filled.count() <= 13 && rows.iter().all(|row| matches!(row.value, Value::Note(_)))
}
