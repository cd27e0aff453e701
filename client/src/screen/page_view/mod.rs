//! The app's pages on the full screen: keys become intents, and a layout becomes cells.

mod cards;
mod details;
mod draw;
mod pictures;
mod practice;
mod prompt;
mod reading;
mod report;
mod score;
mod scorecard;

use std::collections::HashMap;

use hangmind_app::pages::{self, Control, Exit, FieldKind, Intent, Layout, Pages, Style};
use hangmind_app::t;

use self::report::Selection;
use super::context::Context;
use super::field::Field;
use super::key::Key;
use super::menu::{Act, Look, Menu, Row};
use super::text_area::TextArea;

/// What a menu keeps under its rows, for a word on the selected one.
const ABOUT_ROWS: u16 = 3;
/// The colors of the logo's letters, and of the cards.
const HUES: [usize; 8] = [0, 4, 1, 2, 6, 3, 5, 7];

/// The pages, and where the cursor is on each.
#[derive(Default)]
pub(crate) struct PageView {
    pub(crate) pages: Pages,
    /// By the page's number.
    cursors: HashMap<u32, Cursor>,
}

#[derive(Clone, Default)]
struct Cursor {
    /// `None` until a key is pressed, so that the page can still say where to start.
    menu: Option<Menu<String>>,
    /// The fields that have been typed in, by their row's id.
    fields: HashMap<String, Field>,
    /// On a report, which has no menu.
    selection: Selection,
    /// The field of several lines, once it has been typed in.
    text_area: Option<TextArea>,
    /// The button that is selected under an exercise, if the field is not.
    button: Option<usize>,
}

impl PageView {
    pub(crate) fn of(pages: Pages) -> Self {
        Self { pages, cursors: HashMap::new() }
    }

    fn front(&self, cx: &Context) -> Option<(u32, Layout)> {
        Some((self.pages.numbers().pop()?, self.pages.layout(cx, cx.lang)?))
    }

    #[cfg(test)]
    pub(crate) fn select(&mut self, id: &str) {
        let cursor = self.cursors.entry(*self.pages.numbers().last().unwrap()).or_default();
        cursor.menu.get_or_insert_default().select(id.into());
    }

    /// Whether a tab or a line's end may be part of a paste.
    pub(crate) fn takes_lines(&self, cx: &Context) -> bool {
        self.front(cx).is_some_and(|(_, layout)| layout.text_area().is_some())
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Option<Exit> {
        let (number, layout) = self.front(cx)?;
        let cursor = self.cursors.entry(number).or_default();
        let intent = match (key, layout.style) {
            (Key::Char('q' | 'Q'), Style::First) => return Some(Exit::Closed),
            (Key::Char('?') | Key::F1, Style::First) => {
                self.pages.show_help(cx);
                return None;
            }
            // One Esc too many must not end the program, so it only goes to Quit.
            (Key::Esc, Style::First) => cursor.key(&Key::End, &layout, cx)?,
            (Key::Esc, _) => Intent::Back,
            (Key::Enter | Key::F1 | Key::Char('?' | 'q'), Style::Reading) => Intent::Back,
            (_, Style::Prompt) => cursor.answer(key, &layout)?,
            (_, Style::Exercise) => cursor.work(key, &layout)?,
            (_, Style::Report | Style::Live) => {
                cursor.selection.key(key, &layout, &mut cx.scroll)?
            }
            _ if scrolls(key, &layout) => {
                cx.scroll.key(key);
                return None;
            }
            _ => cursor.key(key, &layout, cx)?,
        };
        cx.scroll = Default::default();
        let exit = self.pages.update(intent, cx);
        let open = self.pages.numbers();
        self.cursors.retain(|number, _| open.contains(number));
        exit
    }
}

fn scrolls(key: &Key, layout: &Layout) -> bool {
    let has_one_row = layout.rows.len() == 1;
    !layout.details.is_empty()
        && (matches!(key, Key::PageUp | Key::PageDown)
            || (has_one_row && matches!(key, Key::Up | Key::Down)))
}

fn find<'a>(layout: &'a Layout, id: &str) -> Option<&'a pages::Row> {
    layout.rows.iter().find(|row| row.id.as_deref() == Some(id))
}

/// Its note lines up with the values of other rows.
fn noted(id: String, label: &str, note: &str) -> Row<String> {
    if note.is_empty() { Row::item(id, label) } else { Row::noted(id, label, format!("  {note}")) }
}

impl Cursor {
    fn menu(&self, layout: &Layout) -> Menu<String> {
        self.menu.clone().unwrap_or_else(|| {
            let mut menu = Menu::default();
            if let Some(id) = &layout.focus {
                menu.select(id.clone());
            }
            menu
        })
    }

    /// A field keeps its cursor for as long as the page agrees with its text.
    fn field(&self, id: &str, control: &Control) -> Field {
        let typed = self.fields.get(id);
        let Control::Field(wanted) = control else {
            return typed.cloned().unwrap_or_else(|| Field::path(""));
        };
        typed.filter(|typed| typed.text() == wanted.text).cloned().unwrap_or_else(|| {
            let mut field = Field::new(&wanted.text, wanted.limit);
            field.masked = wanted.kind == FieldKind::Password;
            field
        })
    }

    /// The same for the field of several lines.
    fn text_area(&self, text: &str) -> TextArea {
        let typed = self.text_area.clone().filter(|typed| typed.text() == text);
        typed.unwrap_or_else(|| TextArea::new(text))
    }

    fn rows(&self, layout: &Layout, cx: &Context) -> Vec<Row<String>> {
        let mut rows = Vec::new();
        for pages::Row { id, label, note, about, control } in &layout.rows {
            let Some(id) = id.clone() else {
                if rows.last().is_some_and(|above: &Row<String>| !above.is_heading()) {
                    rows.push(Row::heading(""));
                }
                rows.push(Row::heading(label));
                continue;
            };
            let row = match control {
                Control::Submit => Row::item(id, format!("[ {label} ]")).look(Look::Main),
                Control::Disclosure(is_open) => {
                    let arrow = if *is_open { '↑' } else { '↓' };
                    noted(id, &format!("{label} {arrow}"), note)
                }
                Control::Switch(is_on) => Row::choice(id, label, pages::yes_or_no(cx.lang, *is_on)),
                Control::Choice(_) | Control::LargeChoice(_) => {
                    Row::choice(id, label, control.chosen().map_or("", |it| &it.label))
                }
                // Its text is drawn above the rows.
                Control::Field(field) if field.kind == FieldKind::Lines => noted(id, label, note),
                Control::Field(_) | Control::File(_) => {
                    let mut field = self.field(&id, control);
                    if let Control::File(_) = control {
                        field.placeholder = t!(cx.lang, "common-drop-file");
                    }
                    Row::text(id, label, &field)
                }
                Control::Card(_) => {
                    noted(id, label, note).look(Look::Tile(HUES[rows.len() % HUES.len()]))
                }
                _ => noted(id, label, note),
            };
            // A small window may have cut the note.
            rows.push(row.about(if about.is_empty() { note } else { about }));
            if *control == Control::Submit && layout.details.is_empty() {
                rows.push(Row::heading(""));
            }
        }
        rows
    }

    fn key(&mut self, key: &Key, layout: &Layout, cx: &Context) -> Option<Intent> {
        let rows = self.rows(layout, cx);
        let mut menu = self.menu(layout);
        let selected = menu.selected(&rows).and_then(|id| find(layout, &id));
        if matches!(key, Key::Char('!'..) | Key::Paste(_))
            && selected.is_some_and(|row| matches!(row.control, Control::Button | Control::Submit))
            && let Some(id) = main_field(layout)
        {
            menu.select(id);
        }
        let mut key = key;
        if let Some((id, text)) = layout.text_area()
            && menu.selected(&rows).is_some_and(|selected| selected == id)
        {
            let mut area = self.text_area(text);
            if area.key(key) {
                let typed = Intent::Set(id.into(), area.text().into());
                self.menu = Some(menu);
                self.text_area = Some(area);
                return Some(typed);
            }
            if *key == Key::Enter {
                key = &Key::Down;
            }
        }
        let acted = menu.key(key, &rows);
        let menu = self.menu.insert(menu);
        let (id, act) = acted?;
        let control = &find(layout, &id)?.control;
        match (act, control) {
            (Act::Edit, _) => self.edit(id, control, key),
            (_, control) if control.can_be_pressed() => Some(Intent::Press(id)),
            (Act::Step(by), _) => Some(Intent::Set(id, control.step(by)?)),
            (Act::Enter, Control::File(_)) => {
                let path = self.field(&id, control).text().into();
                Some(Intent::Set(id, path))
            }
            (Act::Enter, Control::Field(_)) => {
                menu.key(&Key::Down, &rows);
                None
            }
            (Act::Enter, _) => match layout.submit() {
                Some(row) => row.id.clone().map(Intent::Press),
                None => Some(Intent::Set(id, control.step(1)?)),
            },
        }
    }

    fn edit(&mut self, id: String, control: &Control, key: &Key) -> Option<Intent> {
        let mut field = self.field(&id, control);
        match (key, control) {
            // A column from a spreadsheet would run together into one name.
            (Key::Paste(text), Control::Field(wanted)) if wanted.kind == FieldKind::List => {
                let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
                field.key(&Key::Paste(Vec::from_iter(lines).join("; ")));
            }
            _ => field.key(key),
        }
        let text = field.text().to_owned();
        self.fields.insert(id.clone(), field);
        // A path is sent whole, with Enter.
        matches!(control, Control::Field(_)).then_some(Intent::Set(id, text))
    }
}

/// The field that takes what is typed or dropped while a button is selected.
fn main_field(layout: &Layout) -> Option<String> {
    let is_main = |row: &&pages::Row| match &row.control {
        Control::Field(field) => field.action.is_some() || field.kind == FieldKind::Lines,
        control => matches!(control, Control::File(_)),
    };
    layout.rows.iter().find(is_main)?.id.clone()
}
