//! A page's layout as cells.

use hangmind_app::pages::{self, Control, Layout, Style};
use hangmind_app::{Lang, t};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::details::DetailLines;
use super::reading::note_lines;
use super::{ABOUT_ROWS, HUES, PageView, cards, find, practice, prompt, reading, score};
use crate::screen::context::Context;
use crate::screen::draw::sample;
use crate::screen::key::Key;
use crate::screen::menu::Menu;
use crate::screen::paint::{
    Canvas, Hint, Pixels, Tone, cells, centered, take_bottom, take_top, wrap,
};

/// The most columns that text is spread over.
const WIDEST: u16 = 76;
/// The rows of a field of several lines, in a window that has room for them.
const TEXT_ROWS: u16 = 16;

impl PageView {
    pub(crate) fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some((number, layout)) = self.front(cx) else { return };
        let lang = cx.lang;
        let cursor = self.cursors.get(&number).cloned().unwrap_or_default();
        match layout.style {
            Style::Prompt => return cursor.draw_prompt(canvas, &layout),
            Style::Waiting => return prompt::draw_waiting(canvas, &layout),
            Style::Exercise => return cursor.draw_exercise(canvas, &layout),
            _ if let Some(card) = layout.scorecard() => {
                return cursor.draw_scorecard(canvas, &layout, card, cx);
            }
            Style::Reading => return reading::draw(canvas, &layout),
            _ => {}
        }
        let menu = cursor.menu(&layout);
        let mut rows = cursor.rows(&layout, cx);
        let trouble = layout.trouble.as_ref().map(|why| why.get(lang));
        let trouble = trouble.or(layout.warning.as_deref());

        let mut area = draw_frame(canvas, &layout);
        if layout.style.has_bar() {
            practice::draw_qr(canvas, &mut area, &layout);
            let mut notes = note_lines(canvas, &layout, area.width);
            if let Some(trouble) = trouble {
                notes = wrap(canvas.palette.strong(Tone::Bad, trouble), area.width);
            }
            let above = cells(notes.len()).min(area.height / 3);
            canvas.lines(take_top(&mut area, above), notes);
            return cursor.selection.draw(canvas, area, &layout);
        }
        area = centered(area, WIDEST, area.height);
        let mut notes = note_lines(canvas, &layout, area.width);
        let selected = menu.selected(&rows).and_then(|id| find(&layout, &id));
        let text_area = layout.text_area();
        let is_in_text =
            text_area.is_some_and(|(id, _)| menu.selected(&rows).as_deref() == Some(id));
        if let Some((_, text)) = text_area {
            let below = cells(rows.len()) + ABOUT_ROWS;
            area = centered(area, area.width, TEXT_ROWS + below + 4);
            let spare = area.height.saturating_sub(below);
            let mut frame = take_top(&mut area, spare.clamp(5, TEXT_ROWS + 2));
            let tone = if is_in_text { Tone::Accent } else { Tone::Dim };
            canvas.spot(frame, Key::Pick(0, 1));
            canvas.rule(take_top(&mut frame, 1), "", tone);
            canvas.rule(take_bottom(&mut frame, 1), "", tone);
            cursor.text_area(text).draw(canvas, frame, is_in_text);
            menu.draw_with_about(canvas, area, &rows, trouble);
        } else if let Some(it) = layout.score().filter(|_| trouble.is_none()) {
            score::draw(canvas, area, &layout, it, &menu, &rows);
        } else if layout.details.is_empty() {
            let has_picture = trouble.is_none() && cards::has_picture(canvas, &layout, area);
            let mut below = Menu::height(canvas, &rows, area.width) + ABOUT_ROWS;
            if has_picture {
                below = below.max(cards::HEIGHT);
            }
            if layout.style == Style::First {
                area = draw_logo(canvas, area, below);
            } else if !notes.is_empty() {
                let above = cells(notes.len() + 1).min(area.height.saturating_sub(below.min(4)));
                area = centered(area, area.width, above + below);
                canvas.lines(take_top(&mut area, above), notes.into_iter().map(Line::centered));
            }
            if has_picture {
                cards::draw_beside_picture(canvas, area, &layout, &menu, cursor.rows(&layout, cx));
            } else {
                cards::draw_large_choice(canvas, &mut area, &layout, &menu, &mut rows);
                menu.draw_with_about(canvas, area, &rows, trouble);
            }
        } else {
            if let Some(trouble) = trouble {
                notes = wrap(canvas.palette.strong(Tone::Bad, trouble), area.width);
            }
            let air = u16::from(!canvas.is_compact());
            let above = cells(notes.len()).min(area.height / 3) + air;
            canvas.lines(take_top(&mut area, above), notes);
            let menu_rows = cells(rows.len()).min(area.height / 2);
            menu.draw(canvas, take_top(&mut area, menu_rows), &rows);
            canvas.rule(take_top(&mut area, 1), "", Tone::Dim);
            let lines =
                DetailLines::new(canvas, &layout.details, area.width.saturating_sub(2), 0).lines;
            canvas.scrolled(area, lines);
        }

        let does = what_enter_does(&layout, selected, lang);
        let mut hints = menu.hints(lang, &rows, does.map(|does| Hint::enter(lang, &does)));
        if layout.style == Style::First {
            hints.pop();
            hints.push(Hint::new("q", t!(lang, "key-quit")));
        } else if is_in_text {
            let new_line = Hint::enter(lang, t!(lang, "key-new-line"));
            hints = vec![new_line, Hint::new("Tab", t!(lang, "key-done")), Hint::back(lang)];
        } else if canvas.drawn.scroll.is_some() {
            hints.insert(1, Hint::new("PgDn", t!(lang, "key-more")));
        }
        canvas.hints(hints);
    }
}

/// `None` where it only does what the arrows do.
fn what_enter_does(layout: &Layout, selected: Option<&pages::Row>, lang: Lang) -> Option<String> {
    let does = match &selected?.control {
        Control::Card(_) | Control::Link(_) | Control::File(_) => t!(lang, "key-open"),
        Control::Field(field) if field.action.is_none() => t!(lang, "key-next"),
        Control::Button | Control::Disclosure(_) | Control::Field(_) => t!(lang, "key-choose"),
        _ => return layout.submit().map(|row| row.label.to_lowercase()),
    };
    Some(does.into())
}

/// Returns what is left inside it.
fn draw_frame(canvas: &mut Canvas, layout: &Layout) -> Rect {
    match layout.style {
        // A frame would be copied with the text.
        Style::ForCopying => {
            canvas.drawn.is_for_copying = true;
            let mut area = canvas.body();
            let title = canvas.palette.strong(Tone::Accent, &layout.title);
            canvas.center(take_top(&mut area, 1), title);
            area
        }
        Style::Question => canvas.page(&layout.title, Tone::Bad),
        Style::Options if !canvas.is_compact() => {
            let mut area = canvas.page(&layout.title, Tone::Dim);
            canvas.center(take_bottom(&mut area, 3), sample(canvas.palette));
            area
        }
        _ => canvas.page(&layout.title, Tone::Dim),
    }
}

/// Draws the logo as large as leaves `below` rows under it, and returns those.
fn draw_logo(canvas: &mut Canvas, area: Rect, below: u16) -> Rect {
    const WORD: &str = "HANGMIND";
    let palette = canvas.palette;
    let spare = area.height.saturating_sub(below);
    let logo = Pixels::largest(WORD, area.width, spare.saturating_sub(2), |n| palette.hue(HUES[n]));
    let logo = logo.filter(|_| !canvas.ascii);
    let height = logo.as_ref().map_or(1, Pixels::rows);
    let gap = spare.saturating_sub(height).min(if spare > 9 { 2 } else { 1 });
    let mut area = centered(area, area.width, height + gap + below);
    let top = take_top(&mut area, height);
    match logo {
        Some(logo) => logo.draw(canvas, top),
        None => {
            let tile = |(c, hue)| Span::styled(format!(" {c} "), palette.peg(hue));
            canvas.center(top, Line::from_iter(WORD.chars().zip(HUES).map(tile)));
        }
    }
    take_top(&mut area, gap);
    area
}
