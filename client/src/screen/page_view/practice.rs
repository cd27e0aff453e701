//! The pages of a practice: the word that is asked, and how learners come.

use hangmind_app::model::letters::Letter;
use hangmind_app::pages::{
    Control, Cue, Exercise, Feedback, Intent, Layout, Row, WayToCome, growth_dots, growth_told,
};
use hangmind_app::{t, text};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Cursor;
use super::reading::note_lines;
use crate::screen::draw::qr::Code;
use crate::screen::key::Key;
use crate::screen::paint::{
    Canvas, Hint, Tone, cells, centered, take_bottom, take_right, take_top, width_of, wrap,
};

const WIDEST: u16 = 72;
const HIGHEST: u16 = 24;
const FIELD_WIDTH: u16 = 32;
const BAR_WIDTH: usize = 24;
/// What the table of learners needs beside the QR code.
const TABLE_WIDTH: u16 = 66;
/// The same for the links alone, before anyone has come.
const LINKS_WIDTH: u16 = 40;

fn buttons(layout: &Layout) -> Vec<&Row> {
    layout.rows.iter().filter(|row| row.control == Control::Button).collect()
}

impl Cursor {
    /// The field takes what is typed, and Tab goes through the buttons under it.
    pub(super) fn work(&mut self, key: &Key, layout: &Layout) -> Option<Intent> {
        let buttons = buttons(layout);
        let selected = self.button.take();
        let pressed = match key {
            Key::Tab | Key::Down => {
                self.button = Some(selected.map_or(0, |index| index + 1));
                self.button.take_if(|index| *index >= buttons.len());
                return None;
            }
            Key::BackTab | Key::Up => {
                self.button = selected.and_then(|index| index.checked_sub(1));
                return None;
            }
            Key::Enter => selected.map_or(layout.submit(), |index| buttons.get(index).copied()),
            Key::Pick(index, _) => buttons.get(*index).copied(),
            _ => {
                let (row, _) = layout.fields().next()?;
                return self.edit(row.id.clone()?, &row.control, key);
            }
        };
        pressed?.id.clone().map(Intent::Press)
    }

    pub(super) fn draw_exercise(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some((exercise, (row, _))) = layout.exercise().zip(layout.fields().next()) else {
            return;
        };
        let lang = canvas.lang;
        let area = canvas.page(&layout.title, Tone::Dim);
        let mut area = centered(area, WIDEST, HIGHEST);
        let bar = progress_bar(canvas, exercise);
        canvas.center(take_top(&mut area, 1), bar);
        self.draw_buttons(canvas, take_bottom(&mut area, 1), layout);

        let gap = Vec::from_iter((!canvas.is_compact()).then(Line::default));
        let mut above = note_lines(canvas, layout, area.width);
        if let Some(feedback) = &exercise.feedback {
            above.extend(feedback_lines(canvas, feedback, area.width));
        }
        above.extend(gap.clone());
        above.extend(cue_lines(canvas, &exercise.cue, area.width));
        above.extend(gap);
        if !canvas.is_compact() && !matches!(exercise.cue, Cue::Word(_)) {
            above.push(canvas.palette.dim(&row.label).into());
        }
        let refusal = exercise.refusal.as_ref().map(|why| canvas.palette.say(Tone::Bad, why));
        let below = refusal.map(|why| wrap(why, area.width)).unwrap_or_default();
        // In a small window the oldest lines give way, so that the field always shows.
        let room = usize::from(area.height).saturating_sub(below.len() + 1);
        above.drain(..above.len().saturating_sub(room));
        area = centered(area, area.width, cells(above.len() + 1 + below.len()));
        canvas.middle(take_top(&mut area, cells(above.len())), above);
        let place = centered(take_top(&mut area, 1), FIELD_WIDTH, 1);
        if let Some(id) = row.id.as_ref().filter(|_| !matches!(exercise.cue, Cue::Word(_))) {
            self.field(id, &row.control).draw(canvas, place, Style::new().bold());
        }
        canvas.middle(area, below);

        let enter = match exercise.cue {
            _ if self.button.is_some() => t!(lang, "key-choose"),
            Cue::Word(_) => t!(lang, "key-cover"),
            _ => t!(lang, "key-send"),
        };
        let mut hints = vec![Hint::enter(lang, enter)];
        if !buttons(layout).is_empty() {
            hints.push(Hint::new("Tab", t!(lang, "key-more")));
        }
        hints.push(Hint::back(lang));
        canvas.hints(hints);
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect, layout: &Layout) {
        let button = |(index, row): (usize, &&Row)| {
            if self.button == Some(index) {
                canvas.palette.chip(Tone::Accent, format!(" ▶ {}   ", row.label))
            } else {
                canvas.palette.dim(format!(" [ {} ] ", row.label))
            }
        };
        let line = Line::from_iter(buttons(layout).iter().enumerate().map(button));
        canvas.spots(area, &line, |index, _| Some(Key::Pick(index, 1)));
        canvas.center(area, line);
    }
}

fn progress_bar(canvas: &Canvas, &Exercise { done, of, .. }: &Exercise) -> Line<'static> {
    let filled = BAR_WIDTH * usize::from(done) / usize::from(of.max(1));
    Line::from_iter([
        canvas.palette.say(Tone::Good, "━".repeat(filled)),
        canvas.palette.dim("─".repeat(BAR_WIDTH - filled)),
        canvas.palette.dim(format!(" {done}/{of}")),
    ])
}

fn cue_lines(canvas: &Canvas, cue: &Cue, width: u16) -> Vec<Line<'static>> {
    match cue {
        Cue::Clue(clue) => wrap(canvas.palette.strong(Tone::Plain, clue), width),
        Cue::Instruction(text) => wrap(Span::raw(text), width),
        Cue::Word(word) => {
            let mut lines = wrap(canvas.palette.dim(t!(canvas.lang, "practice-look-well")), width);
            lines.push(Line::default());
            lines.push(canvas.palette.chip(Tone::Accent, format!("  {word}  ")).into());
            lines
        }
    }
}

fn feedback_lines(canvas: &Canvas, feedback: &Feedback, width: u16) -> Vec<Line<'static>> {
    let palette = canvas.palette;
    let tone = if feedback.is_right { Tone::Good } else { Tone::Bad };
    let mut lines = wrap(palette.strong(tone, &feedback.line), width);
    if let Some(remark) = feedback.remark {
        lines.extend(wrap(palette.say(Tone::Gold, remark), width));
    }
    if let Some(growth) = feedback.growth {
        let dots = palette.say(Tone::Good, growth_dots(growth) + " ");
        lines.push(Line::from_iter([dots, palette.dim(growth_told(growth, canvas.lang))]));
    }
    if feedback.letters.is_empty() {
        return lines;
    }
    let margin = if 3 * feedback.letters.len() <= width.into() { " " } else { "" };
    let row = |sign: fn(Letter) -> Option<char>, tone: Tone| {
        let tile = |&letter: &Letter| {
            let text = format!("{margin}{}{margin}", sign(letter).unwrap_or('_'));
            if letter.is_right() { Span::raw(text) } else { palette.chip(tone, text) }
        };
        Line::from_iter(feedback.letters.iter().map(tile))
    };
    if !canvas.is_compact() {
        lines.push(Line::default());
    }
    lines.extend([row(Letter::typed, Tone::Bad), row(Letter::wanted, Tone::Good)]);
    lines
}

/// The link and the command that bring a learner in.
pub(super) fn way_lines(canvas: &Canvas, way: &WayToCome, width: u16) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let mut lines = vec![palette.strong(Tone::Plain, t!(lang, "web-room", code = way.code)).into()];
    let commands = text::invitation(lang, &way.invitation, way.code);
    for text in way.link().iter().chain(commands.first()) {
        lines.extend(wrap(palette.strong(Tone::Accent, text), width));
    }
    lines
}

/// Takes the right of `area` for the QR code, if the rest can spare it.
pub(super) fn draw_qr(canvas: &mut Canvas, area: &mut Rect, layout: &Layout) {
    let Some(link) = layout.way_to_come().and_then(WayToCome::link) else { return };
    let has_table = layout.details.iter().any(|detail| !detail.rows().is_empty());
    let needed = if has_table { TABLE_WIDTH } else { LINKS_WIDTH.max(width_of(&link) + 4) };
    let spare = Rect { width: area.width.saturating_sub(needed), ..*area };
    if let Some(code) = Code::fitting(&link, canvas, spare) {
        code.draw(canvas, take_right(area, code.columns()));
    }
}
