//! Under the board: whose turn it is, and what just happened.

use std::time::Duration;

use hangmind_app::model::{Clock, Mood};
use hangmind_app::{t, text};
use hangmind_protocol::Role;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{games, log};
use crate::screen::paint::{
    Canvas, Tone, cells, inset, take_bottom, take_left, take_right, width_of, wrap,
};
use crate::screen::room::{Overlay, Room};

/// The clock's figures turn urgent from here.
const HURRY_SECONDS: u64 = 10;

/// In a window of so many rows, a banner of one would be overlooked.
const THICK_FROM: u16 = 40;

/// The rows around the status that are left to others.
pub(super) struct Rows {
    /// Between the stage and the banner.
    pub(super) air: u16,
    pub(super) buttons: Rect,
}

/// Draws at the bottom of `area`, and leaves it what is above.
pub(super) fn draw(room: &Room, canvas: &mut Canvas, area: &mut Rect) -> Rows {
    let message = message(room, canvas).unwrap_or_default();
    let lines = wrap(message.clone(), area.width);
    let chatting = matches!(room.overlay, Some(Overlay::Chat));
    let needs_reading = room.refusal.is_some()
        || room.question.is_some()
        || room.model.unclued_told(canvas.lang).is_some()
        || room.model.view.you.conduct.claim.is_some();
    let height = if canvas.is_compact() && needs_reading {
        cells(lines.len()).min(3)
    } else if !canvas.is_compact() && !chatting {
        cells(lines.len()).clamp(1, 2)
    } else {
        1
    };
    let mut below = take_bottom(area, height);
    let buttons = take_bottom(area, room.has_buttons().into());
    let is_thick = canvas.is_large()
        && canvas.area().height >= THICK_FROM
        && room.model.view.round().is_some();
    draw_banner(room, canvas, take_bottom(area, if is_thick { 3 } else { 1 }));
    let is_blank = room.model.headline(canvas.lang, false).1.is_empty();
    // A second line of text takes the place of this air, so that the board does not jump.
    let air = (height == 1 && !canvas.is_compact() && !is_blank).into();
    if chatting {
        let label = canvas.palette.strong(Tone::Accent, t!(canvas.lang, "status-say"));
        canvas.line(take_left(&mut below, width_of(&label.content)), label);
        room.chat.draw(canvas, below, Style::new());
    } else if let Some(picked) = room.picked().filter(|_| room.refusal.is_none()) {
        draw_picker(room.model.keys(), picked, canvas, below);
    } else if height == 1 {
        canvas.center(below, message);
    } else {
        canvas.lines(below, lines.into_iter().map(Line::centered));
    }
    Rows { air, buttons }
}

/// As many of the letters around the one that is `picked` as fit.
fn draw_picker(keys: &str, picked: usize, canvas: &mut Canvas, area: Rect) {
    let fit = usize::from(area.width.saturating_sub(2) / 2);
    let first = picked.saturating_sub(fit / 2).min(keys.chars().count().saturating_sub(fit));
    let key = |(at, letter)| {
        if at == picked {
            canvas.palette.chip(Tone::Gold, format!("‹{letter}›"))
        } else if at == picked + 1 {
            Span::raw(format!("{letter}"))
        } else {
            Span::raw(format!(" {letter}"))
        }
    };
    let line = Line::from_iter(keys.chars().enumerate().skip(first).take(fit).map(key));
    canvas.center(area, line);
}

fn message(room: &Room, canvas: &Canvas) -> Option<Span<'static>> {
    let lang = canvas.lang;
    let view = &room.model.view;
    let palette = canvas.palette;
    if let Some(refusal) = &room.refusal {
        return Some(palette.strong(Tone::Bad, text::refusal(lang, refusal)));
    }
    if let Some(question) = &room.question {
        return Some(palette.strong(Tone::Gold, question));
    }
    if room.model.is_stopped() {
        let kept = t!(lang, "status-seat-points-kept");
        return (view.you.role == Role::Seated).then(|| palette.dim(kept));
    }
    match room.model.remark(lang) {
        Some((Mood::Calm, words)) => Some(Span::raw(words)),
        Some((Mood::Good, words)) => Some(palette.strong(Tone::Good, words)),
        Some((_, words)) => Some(palette.strong(Tone::Accent, words)),
        None if let Some(words) = room.model.unclued_told(lang) => {
            Some(palette.strong(Tone::Gold, words))
        }
        None if !canvas.is_compact() => log::latest(room, canvas, None),
        // With no frame to hold it, this takes the place of news that has yet to come.
        None => log::latest(room, canvas, Some(canvas.body().width))
            .or_else(|| Some(palette.dim(room.model.secrets_told(lang)?))),
    }
}

fn draw_banner(room: &Room, canvas: &mut Canvas, area: Rect) {
    let (tone, words) = match room.model.headline(canvas.lang, area.width < 48) {
        (Mood::Calm, words) => (Tone::Plain, words),
        (Mood::Notable, words) => (Tone::Accent, words),
        (Mood::YourTurn, words) => (Tone::Gold, format!("▶ {words}")),
        (Mood::Good, words) => (Tone::Good, words),
        (Mood::Bad, words) => (Tone::Bad, words),
    };
    let style = match tone {
        Tone::Gold if let Some(hue) = room.model.turn_hue() => canvas.palette.peg(hue).bold(),
        Tone::Plain if room.model.view.round().is_some() && !canvas.palette.is_mono() => {
            canvas.palette.fill(Tone::Dim)
        }
        Tone::Plain => Style::new().bold(),
        _ => canvas.palette.fill(tone),
    };
    canvas.fill(area, style);
    let mut area = inset(area, 1, area.height / 2);
    let spare = area.width.saturating_sub(width_of(&words));
    if let Some(clock) = clock(room, canvas, spare >= 18) {
        canvas.line(take_right(&mut area, width_of(&clock)), clock);
    }
    match room.model.view.round() {
        Some(round) => games::of(round.game).draw_headline(room, words, style, canvas, area),
        None => canvas.center(area, words),
    }
}

/// The time that is left, as a bar and as figures.
fn clock(room: &Room, canvas: &mut Canvas, with_bar: bool) -> Option<String> {
    const BAR: u64 = 10;
    let Clock { ms_left, of_seconds } = room.model.clock()?;
    let whole = of_seconds.map_or(0, u64::from);
    let seconds = canvas.seconds_until(room.seen + Duration::from_millis(ms_left.into()));
    let urgent = if whole > 0 && seconds <= HURRY_SECONDS { "!" } else { " " };
    let figures = format!("{urgent}{}:{:02}", seconds / 60, seconds % 60);
    if whole == 0 || !with_bar {
        return Some(format!(" {figures}"));
    }
    let full = (seconds * BAR).div_ceil(whole).min(BAR) as usize;
    Some(format!(" {}{}{figures}", "━".repeat(full), "·".repeat(BAR as usize - full)))
}
