//! Lists and forms. Their rows are made afresh for each key and each frame, so they can be live.

use hangmind_app::{Lang, t};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::field::Field;
use super::key::{Key, unshifted};
use super::paint::{
    Canvas, Hint, Tone, cells, centered, pad, take_bottom, take_left, take_right, width_of, wrap,
};

pub(crate) struct Row<Id> {
    /// `None` for a heading.
    id: Option<Id>,
    label: String,
    value: Value,
    about: String,
}

enum Value {
    Note(String),
    Choice(String),
    Text(Field),
}

impl<Id> Row<Id> {
    fn with(id: Option<Id>, label: impl Into<String>, value: Value) -> Self {
        Self { id, label: label.into(), value, about: String::new() }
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

    fn value_width(&self) -> u16 {
        match &self.value {
            Value::Note(note) => width_of(note),
            // Not the text's own width, or the form would shift as it is filled in.
            Value::Choice(_) | Value::Text(_) => 28,
        }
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
    pub(crate) fn hints(&self, lang: Lang, rows: &[Row<Id>], enter: Hint) -> Vec<Hint> {
        let mut hints = vec![enter];
        if let Some(Row { value: Value::Choice(_), .. }) = self.current(rows) {
            hints.insert(0, Hint::new("←→", t!(lang, "key-change")));
        }
        hints.push(Hint::new("↑↓", t!(lang, "key-select")));
        hints.push(Hint::back(lang));
        hints
    }

    /// Draws a whole page: the rows, and under them `trouble` or a word on the selected one.
    pub(crate) fn page(
        &self,
        canvas: &mut Canvas,
        title: &str,
        rows: &[Row<Id>],
        trouble: Option<&str>,
    ) {
        let area = canvas.page(title, Tone::Dim);
        self.draw_with_about(canvas, area, rows, trouble);
    }

    pub(crate) fn draw_with_about(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        rows: &[Row<Id>],
        trouble: Option<&str>,
    ) {
        let about = match trouble {
            Some(trouble) => canvas.palette.strong(Tone::Bad, trouble),
            None => canvas.palette.dim(self.current(rows).map_or("", |row| &row.about)),
        };
        let about = wrap(about, area.width.min(72));
        let air = u16::from(area.height >= cells(rows.len()) + 3 || !canvas.is_compact());
        let below = cells(about.len()).min(area.height / 2).max(2);
        let mut area = centered(area, area.width, cells(rows.len()) + air + below);
        canvas.lines(take_bottom(&mut area, below), about.into_iter().map(Line::centered));
        take_bottom(&mut area, air);
        self.draw(canvas, area, rows);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, rows: &[Row<Id>]) {
        let palette = canvas.palette;
        let (labels, width) = measure(rows);
        let current = self.current(rows);
        let is_current = |row: &Row<Id>| current.is_some_and(|current| std::ptr::eq(current, row));
        let fit = usize::from(area.height);
        let selected = rows.iter().position(is_current).unwrap_or(0);
        let top = selected.saturating_sub(fit / 2).min(rows.len().saturating_sub(fit));
        let margin = if rows.len() > fit { 2 } else { 0 };
        let mut area = centered(area, width + margin, area.height);
        canvas.arrows(take_right(&mut area, margin), &(top..top + fit), rows.len());
        // In a narrow window, the values keep some room.
        let values = rows.iter().map(Row::value_width).max().unwrap_or(0).min(14);
        let labels = labels.min(area.width.saturating_sub(values + 5).max(area.width / 2));
        let numbered = is_numbered(rows);
        let last = rows.iter().filter(|row| row.id.is_some()).count().saturating_sub(1);
        let mut number = rows[..top].iter().filter(|row| row.id.is_some()).count();
        for (mut line, row) in area.rows().zip(&rows[top..]) {
            if row.id.is_none() {
                canvas.line(line, palette.strong(Tone::Accent, &row.label));
                continue;
            }
            number += 1;
            canvas.spot(line, Key::Pick(number - 1, 1));
            let here = is_current(row);
            let style = if here { palette.fill(Tone::Accent) } else { Style::new() };
            let quiet = if here { style } else { palette.ink(Tone::Dim).into() };
            canvas.fill(line, style);
            canvas.line(take_left(&mut line, 2), if here { "▶" } else { "" });
            if numbered {
                let digit = String::from_iter(digit(number - 1, last));
                canvas.line(take_left(&mut line, 3), Span::styled(digit, quiet));
            }
            if row.value_width() == 0 {
                canvas.line(line, row.label.as_str());
                continue;
            }
            canvas.line(take_left(&mut line, labels + 2), pad(&row.label, labels));
            take_right(&mut line, 1);
            match &row.value {
                Value::Note(note) => canvas.line(line, Span::styled(note, quiet)),
                Value::Choice(value) if here => {
                    canvas.spot(Rect { width: 2, ..line }, Key::Pick(number - 1, -1));
                    canvas.line(line, format!("‹ {value} ›"));
                }
                Value::Choice(value) => {
                    canvas.line(line, palette.strong(Tone::Plain, format!("  {value}")))
                }
                Value::Text(field) => {
                    take_left(&mut line, 2);
                    match field.filled() {
                        _ if here => field.draw(canvas, line, style),
                        Some(_) => canvas.line(line, palette.strong(Tone::Plain, field.shown())),
                        None => canvas.line(line, palette.dim("…")),
                    }
                }
            }
        }
    }

    /// Draws the rows side by side, as buttons; those far from the selected one may be left out.
    pub(crate) fn draw_buttons(&self, canvas: &mut Canvas, area: Rect, rows: &[Row<Id>]) {
        let (choices, index) = self.choices(rows);
        let width = |range: &std::ops::Range<usize>| -> u16 {
            choices[range.clone()].iter().map(|row| width_of(&row.label) + 5).sum()
        };
        let mut shown = 0..choices.len();
        while shown.len() > 1 && width(&shown) + 2 > area.width {
            if shown.end - 1 > index { shown.end -= 1 } else { shown.start += 1 }
        }
        let palette = canvas.palette;
        let mut line = Line::from(palette.dim(if shown.start > 0 { "‹" } else { " " }));
        for n in shown.clone() {
            line.push_span(if n == shown.start { "" } else { " " });
            line.push_span(if n == index {
                palette.chip(Tone::Accent, format!("▶ {}  ", choices[n].label))
            } else {
                Span::raw(format!("[ {} ]", choices[n].label))
            });
        }
        line.push_span(palette.dim(if shown.end < choices.len() { "›" } else { " " }));
        // An arrow comes first, and then a gap before each button.
        let button = |span: usize| (span / 2).checked_sub(1).filter(|_| span.is_multiple_of(2));
        canvas.spots(area, &line, |span, _| Some(Key::Pick(shown.start + button(span)?, 1)));
        canvas.center(area, line);
    }
}

/// The key of the row at `index`. Past the ninth only the `last` has one, as it is the way out.
fn digit(index: usize, last: usize) -> Option<char> {
    char::from_digit(index as u32 + 1, 10).or((index == last).then_some('0'))
}

/// A short list with nothing to type in can be chosen from by digit.
fn is_numbered<Id>(rows: &[Row<Id>]) -> bool {
    rows.len() <= 13 && rows.iter().all(|row| matches!(row.value, Value::Note(_)))
}

/// The width of the labels that have a value beside them, and that of the whole list.
pub(crate) fn measure<Id>(rows: &[Row<Id>]) -> (u16, u16) {
    let widest = |width: &dyn Fn(&Row<Id>) -> u16| rows.iter().map(width).max().unwrap_or(0);
    let labels = widest(&|row| if row.value_width() > 0 { width_of(&row.label) } else { 0 });
    let content = widest(&|row| width_of(&row.label).max(labels + 2 + row.value_width()));
    (labels, content + if is_numbered(rows) { 7 } else { 4 })
}
