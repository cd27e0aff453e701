//! A page that is mostly tables: a bar of buttons, and under it rows to go through and to open.

use hangmind_app::pages::{Detail, Intent, Layout};
use hangmind_app::t;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::details::DetailLines;
use crate::screen::key::Key;
use crate::screen::paint::{Canvas, Hint, Scroll, Tone, take_left, take_right, take_top, width_of};

/// How many rows PgUp and PgDn move by.
const LEAP: usize = 10;

/// What is selected, counting the buttons and then each row of each table.
#[derive(Clone, Copy, Default)]
pub(super) struct Selection(usize);

/// The id of all that can be selected, where it has one.
fn ids(layout: &Layout) -> Vec<Option<&String>> {
    let buttons = layout.rows.iter().map(|row| row.id.as_ref());
    buttons.chain(layout.details.iter().flat_map(Detail::rows).map(|row| row.id.as_ref())).collect()
}

impl Selection {
    /// Inside a table, left and right move `sideways` through its columns.
    pub(super) fn key(
        &mut self,
        key: &Key,
        layout: &Layout,
        sideways: &mut Scroll,
    ) -> Option<Intent> {
        let ids = ids(layout);
        let last = ids.len().checked_sub(1)?;
        let buttons = layout.rows.len();
        let now = self.0.min(last);
        let is_in_bar = now < buttons;
        let next = match key {
            Key::Left | Key::Right if !is_in_bar => {
                sideways.key(key);
                now
            }
            Key::Left | Key::BackTab => now.saturating_sub(1),
            Key::Right => (now + 1).min(buttons - 1),
            Key::Tab => now + 1,
            Key::Down | Key::PageDown if is_in_bar => buttons,
            Key::Down => now + 1,
            Key::Up if now <= buttons => 0,
            Key::Up => now - 1,
            Key::PageDown => now + LEAP,
            Key::PageUp => now.saturating_sub(LEAP),
            Key::Home => 0,
            Key::End => last,
            &Key::Pick(index, _) => index,
            _ => now,
        };
        self.0 = next.min(last);
        let id = ids[self.0].filter(|_| matches!(key, Key::Enter | Key::Char(' ') | Key::Pick(..)));
        id.cloned().map(Intent::Press)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, mut area: Rect, layout: &Layout) {
        let ids = ids(layout);
        let selected = self.0.min(ids.len().saturating_sub(1));
        draw_bar(canvas, &mut area, layout, selected);

        let skipped = canvas.scroll.map_or(0, |scroll| scroll.top);
        let details =
            DetailLines::new(canvas, &layout.details, area.width.saturating_sub(4), skipped);
        let is_wide = details.most_skipped > 0;
        canvas.drawn.scroll = Some(Scroll { top: skipped.min(details.most_skipped), page: 1 });
        let row = selected.checked_sub(layout.rows.len());
        draw_details(canvas, area, &details, layout.rows.len(), row);

        let lang = canvas.lang;
        let mut hints = Vec::new();
        if ids.get(selected).is_some_and(Option::is_some) {
            hints.push(Hint::enter(lang, t!(lang, "key-open")));
        }
        let arrows = if row.is_none() && layout.rows.len() > 1 { "←→↓" } else { "↑↓" };
        hints.push(Hint::new(arrows, t!(lang, "key-select")));
        if row.is_some() && is_wide {
            hints.push(Hint::new("←→", t!(lang, "key-scroll")));
        }
        hints.push(Hint::back(lang));
        canvas.hints(hints);
    }
}

/// Takes as many lines from `area` as the buttons need.
fn draw_bar(canvas: &mut Canvas, area: &mut Rect, layout: &Layout, selected: usize) {
    let mut line = Rect::default();
    for (index, row) in layout.rows.iter().enumerate() {
        let width = width_of(&row.label) + 4;
        if width > line.width {
            line = take_top(area, 1);
        }
        let place = take_left(&mut line, width);
        take_left(&mut line, 1);
        canvas.spot(place, Key::Pick(index, 1));
        if index == selected {
            canvas.line(place, canvas.palette.chip(Tone::Accent, format!("▶ {}  ", row.label)));
        } else {
            canvas.line(place, format!("[ {} ]", row.label));
        }
    }
    if !canvas.is_compact() {
        canvas.rule(take_top(area, 1), "", Tone::Dim);
    }
}

/// Shows the part that has the `selected` row. The rows' clicks are numbered from `first_pick`.
fn draw_details(
    canvas: &mut Canvas,
    mut area: Rect,
    details: &DetailLines,
    first_pick: usize,
    selected: Option<usize>,
) {
    let fit = usize::from(area.height);
    let total = details.lines.len();
    let selected = selected.and_then(|index| details.rows.get(index));
    let middle = selected.map_or(0, |row| row.line);
    let top = middle.saturating_sub(fit * 2 / 3).min(total.saturating_sub(fit));
    canvas.arrows(take_right(&mut area, 2), &(top..top + fit), total);

    let mut shown = Vec::from_iter(top..total.min(top + fit));
    // A long table keeps its heads in sight.
    if let Some(row) = selected.filter(|row| row.heads.start < top && row.line > top + 1) {
        for (place, head) in shown.iter_mut().zip(row.heads.clone()) {
            *place = head;
        }
    }
    for (mut place, index) in area.rows().zip(shown) {
        if let Ok(row) = details.rows.binary_search_by_key(&index, |row| row.line) {
            canvas.spot(place, Key::Pick(first_pick + row, 1));
        }
        let mut line = details.lines[index].clone();
        let pointer = take_left(&mut place, 2);
        if selected.is_some_and(|row| row.line == index) {
            canvas.line(pointer, canvas.palette.strong(Tone::Accent, "▶"));
            highlight_name(canvas, &mut line);
        }
        canvas.line(place, line);
    }
}

/// The other cells keep their shades.
fn highlight_name(canvas: &Canvas, line: &mut Line) {
    if let Some(Span { style, .. }) = line.spans.first_mut() {
        *style = canvas.palette.fill(Tone::Accent);
    }
}
