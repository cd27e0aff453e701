//! A page's pictures: that of the selected card beside the list, or one for each large choice.

use hangmind_app::pages::{Choice, Control, Layout};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::ABOUT_ROWS;
use super::pictures::{self, COLUMNS, ROWS};
use crate::screen::key::Key;
use crate::screen::menu::{Look, Menu, Row};
use crate::screen::paint::{
    Canvas, Tone, cells, centered, inset, take_bottom, take_left, take_right, take_top, width_of,
    wrap,
};

/// The rows of a large picture and the sentence under it.
pub(super) const HEIGHT: u16 = 2 * ROWS + 5;
/// The columns of that sentence.
const PANEL: u16 = 34;
/// The columns of the list beside it.
const LIST: u16 = 38;
/// A longer list is there to be read, and needs the width.
const MOST_ROWS: usize = 9;
/// The rows of a large choice's box: its edges, its picture and its label.
const BOX_ROWS: u16 = ROWS + 3;
const WIDEST_BOX: u16 = 24;
/// The least that the boxes leave to the form under them, which then scrolls.
const FORM_ROWS: u16 = 11;

/// Whether the page is a few cards, and `area` has room for a picture beside them.
pub(super) fn has_picture(canvas: &Canvas, layout: &Layout, area: Rect) -> bool {
    let cards = layout.rows.iter().filter(|row| matches!(row.control, Control::Card(_)));
    let has_room = area.width >= LIST + PANEL && area.height > HEIGHT + cells(layout.notes.len());
    let can_grow = layout.rows.iter().any(|row| matches!(row.control, Control::Disclosure(_)));
    let is_short = layout.rows.len() <= MOST_ROWS && !can_grow;
    cards.count() > 0 && is_short && has_room && pictures::can_show(canvas)
}

pub(super) fn draw_beside_picture(
    canvas: &mut Canvas,
    area: Rect,
    layout: &Layout,
    menu: &Menu<String>,
    mut rows: Vec<Row<String>>,
) {
    let mut area = centered(area, area.width, area.height.min(HEIGHT + 1));
    let mut panel = take_right(&mut area, PANEL);
    let about = wrap(Span::raw(menu.about(canvas, &rows, None).content), PANEL);
    let scale = if cells(about.len()) + 2 * ROWS < panel.height { 2 } else { 1 };
    let picture = take_top(&mut panel, scale * ROWS + 1);
    if let Some(name) = picture_name(layout, menu.selected(&rows)) {
        pictures::draw(canvas, picture, name, scale);
    }
    canvas.lines(panel, about.into_iter().map(Line::centered));

    take_right(&mut area, 2);
    if Menu::height(canvas, &rows, area.width) + cells(rows.len()) <= area.height + 1 {
        rows = rows.into_iter().flat_map(|row| [Row::heading(""), row]).skip(1).collect();
    }
    let height = Menu::height(canvas, &rows, area.width);
    menu.draw(canvas, centered(area, area.width, height), &rows);
}

/// A row that has no picture keeps that of the nearest card above it, or else of the first.
fn picture_name(layout: &Layout, selected: Option<String>) -> Option<&'static str> {
    let place = layout.rows.iter().position(|row| row.id == selected)?;
    let (above, below) = layout.rows.split_at(place + 1);
    above.iter().rev().chain(below).find_map(|row| match row.control {
        Control::Card(name) => Some(name),
        _ => None,
    })
}

/// If the first row is a large choice and has room, draws it as boxes at the top of `area`, and
/// takes it out of the list.
pub(super) fn draw_large_choice(
    canvas: &mut Canvas,
    area: &mut Rect,
    layout: &Layout,
    menu: &Menu<String>,
    rows: &mut Vec<Row<String>>,
) {
    let Some(first) = layout.rows.first() else { return };
    let Control::LargeChoice(choices) = &first.control else { return };
    let width = (area.width / cells(choices.len()).max(1)).min(WIDEST_BOX);
    let fits = |choice: &Choice| {
        pictures::has(&choice.value) && width_of(&choice.label).max(COLUMNS) + 2 <= width
    };
    let is_short = layout.rows.len() <= MOST_ROWS && area.height >= BOX_ROWS + FORM_ROWS;
    if !is_short || !pictures::can_show(canvas) || !choices.iter().all(fits) {
        return;
    }
    let is_here = menu.selected(rows) == first.id;
    let apart = rows.remove(0).look(Look::Apart);
    rows.insert(0, apart);

    *area = centered(*area, area.width, area.height.min(BOX_ROWS + FORM_ROWS + 4));
    let mut boxes = centered(take_top(area, BOX_ROWS), width * cells(choices.len()), BOX_ROWS);
    let chosen = choices.iter().position(|choice| choice.is_chosen).unwrap_or(0);
    for (index, choice) in choices.iter().enumerate() {
        let place = take_left(&mut boxes, width);
        canvas.spot(place, Key::Pick(0, index as isize - chosen as isize));
        draw_box(canvas, inset(place, u16::from(width == WIDEST_BOX), 0), choice, is_here);
    }
    // The form stays right under them, however many rows each choice gives it.
    take_top(area, 1);
    area.height = area.height.min(Menu::height(canvas, rows, area.width) + ABOUT_ROWS);
}

fn draw_box(canvas: &mut Canvas, area: Rect, choice: &Choice, is_here: bool) {
    let palette = canvas.palette;
    let tone = if choice.is_chosen { Tone::Accent } else { Tone::Dim };
    canvas.outline(area, canvas.palette.ink(tone));
    let mut inside = inset(area, 1, 1);
    let foot = take_bottom(&mut inside, 1);
    pictures::draw(canvas, inside, &choice.value, 1);
    if !choice.is_chosen {
        return canvas.center(foot, choice.label.as_str());
    }
    canvas.fill(foot, palette.fill(if is_here { Tone::Accent } else { Tone::Dim }));
    let mark = if is_here { '▶' } else { '✓' };
    let marked = format!("{mark} {}", choice.label);
    canvas.center(foot, if width_of(&marked) <= foot.width { &*marked } else { &*choice.label });
}
