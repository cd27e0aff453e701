//! Text to read: a page's notes, and a long text with a tab for each of its topics.

use hangmind_app::pages::{self, Detail, Layout, Note, Paragraph};
use hangmind_app::t;
use ratatui::text::{Line, Span};

use crate::screen::paint::{Canvas, Hint, Tone, centered, pad, take_top, width_of, wrap};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout) {
    let ([topics], [Detail::Text(text)]) = (&layout.rows[..], &layout.details[..]) else { return };
    let area = canvas.page(&layout.title, Tone::Dim);
    let mut area = centered(area, 74, 26);
    let choices = topics.control.choices();
    let names = Vec::from_iter(choices.iter().map(|topic| &*topic.label));
    let open = choices.iter().position(|topic| topic.is_chosen).unwrap_or(0);
    canvas.tabs(take_top(&mut area, 2), &names, open);
    let lines = lines(canvas, text, area.width.saturating_sub(2));
    canvas.scrolled(area, lines);
    let topic = Hint::new("←→", t!(canvas.lang, "key-topic"));
    let hints = [Some(topic), canvas.scroll_hint(), Some(Hint::back(canvas.lang))];
    canvas.hints(hints.into_iter().flatten().collect());
}

pub(super) fn lines(canvas: &Canvas, text: &[Paragraph], width: u16) -> Vec<Line<'static>> {
    let terms = text.iter().filter_map(|paragraph| paragraph.term);
    let indent = terms.map(|term| width_of(term) + 2).max().unwrap_or(0);
    let mut lines = Vec::new();
    let mut follows_term = false;
    for &Paragraph { term, text } in text {
        let is_in_table = follows_term && term.is_some();
        if !lines.is_empty() && !is_in_table {
            lines.push(Line::default());
        }
        follows_term = term.is_some();
        let Some(mut term) = term else {
            lines.extend(wrap(Span::raw(text), width));
            continue;
        };
        for line in wrap(Span::raw(text), width.saturating_sub(indent)) {
            let margin =
                canvas.palette.strong(Tone::Accent, pad(std::mem::take(&mut term), indent));
            lines.push(Line::from_iter([margin].into_iter().chain(line)));
        }
    }
    lines
}

pub(super) fn note_lines(canvas: &Canvas, layout: &Layout, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for Note { text, tone } in &layout.notes {
        for line in text.lines() {
            let span = match tone {
                pages::Tone::Plain => canvas.palette.strong(Tone::Plain, line),
                pages::Tone::Quiet => canvas.palette.dim(line),
                pages::Tone::Notable => canvas.palette.strong(Tone::Accent, line),
                pages::Tone::Good => canvas.palette.strong(Tone::Good, line),
                pages::Tone::Bad => canvas.palette.strong(Tone::Bad, line),
            };
            lines.extend(wrap(span, width));
        }
    }
    lines
}
