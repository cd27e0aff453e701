//! Who is in the room, how far they are, and their points.

use hangmind_app::model::{Action, Progress};
use hangmind_app::t;
use hangmind_protocol::{Phase, Presence, SeatView};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{log, teams};
use crate::screen::paint::{
    Canvas, Tone, cells, centered, pad, take_left, take_right, take_top, width_of,
};
use crate::screen::room::Room;

/// The scores if `with_scores`, and under them what was said and done.
pub(crate) fn draw_sidebar(
    room: &Room,
    canvas: &mut Canvas,
    mut area: Rect,
    tone: Tone,
    with_scores: bool,
) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let edge = Rect { x: area.x + 1, width: 1, ..area };
    let stroke = |canvas: &mut Canvas, x, y, symbol| {
        canvas.line(Rect::new(x, y, 1, 1), palette.say(tone, symbol))
    };
    edge.positions().for_each(|at| stroke(canvas, at.x, at.y, "│"));
    stroke(canvas, edge.x, edge.bottom(), "┴");
    stroke(canvas, edge.x, edge.y - 1, "┬");
    take_left(&mut area, 3);
    if with_scores && room.model.view.round().is_some() {
        let contest = teams::table(room, canvas, area.width);
        canvas.lines(take_top(&mut area, cells(contest.len())), contest);
        let fit = usize::from(area.height.saturating_sub(7));
        let seats = room.model.view.seats.len();
        let shown = notable(room, if seats > fit { fit.saturating_sub(1) } else { fit });
        let mut lines: Vec<_> =
            shown.iter().map(|seat| line(room, seat, canvas, area.width)).collect();
        let more = seats - shown.len();
        if more > 0 {
            lines.push(palette.dim(t!(lang, "seats-more", more)).into());
        }
        canvas.lines(take_top(&mut area, cells(lines.len())), lines);
        let y = take_top(&mut area, 1).y;
        canvas.rule(Rect::new(edge.x, y, area.width + 4, 1), "", tone);
        stroke(canvas, edge.x, y, "├");
        stroke(canvas, area.right() + 1, y, "┤");
    }
    let mut lines = log::tail(&room.log, canvas, area.width, area.height);
    if lines.is_empty() && room.model.can(Action::Chat) {
        lines.push(palette.dim(t!(lang, "seats-tab-chat")).into());
    }
    canvas.lines(area, lines);
}

/// Up to `fit` seats. A few stay in playing order; of a crowd, ours, the one on turn and the best.
fn notable(room: &Room, fit: usize) -> Vec<&SeatView> {
    let view = &room.model.view;
    if view.seats.len() <= fit {
        return view.seats.iter().collect();
    }
    let mut seats = by_rank(room);
    let on_turn = view.round().and_then(|round| round.prompts.first()).map(|prompt| prompt.seat);
    let mut kept = seats.clone();
    kept.sort_by_key(|seat| (Some(seat.id) != on_turn, !view.you.seats.contains(&seat.id)));
    kept.truncate(fit);
    seats.retain(|seat| kept.iter().any(|other| other.id == seat.id));
    seats
}

fn by_rank(room: &Room) -> Vec<&SeatView> {
    let mut seats: Vec<_> = room.model.view.seats.iter().collect();
    seats.sort_by_key(|seat| seat.score.and_then(|score| score.rank).unwrap_or(u8::MAX));
    seats
}

/// Every seat, in as many columns as it takes.
pub(crate) fn draw_table(room: &Room, canvas: &mut Canvas, mut area: Rect) {
    let mut seats = by_rank(room);
    seats.sort_by_key(|seat| room.model.team_of(seat.id));
    teams::draw_banner(room, canvas, &mut area);
    draw_grid(canvas, area, seats.len(), (17, 48), |canvas, n, width| {
        line(room, seats[n], canvas, width)
    });
}

/// Lays `count` items out, column by column, each between the two `widths`.
pub(crate) fn draw_grid(
    canvas: &mut Canvas,
    mut area: Rect,
    count: usize,
    widths: (u16, u16),
    item: impl Fn(&Canvas, usize, u16) -> Line<'static>,
) {
    const GAP: u16 = 2;
    let height = usize::from(area.height.max(1));
    let most = usize::from((area.width + GAP) / (widths.0 + GAP)).max(1);
    let columns = count.div_ceil(height).clamp(1, most);
    let rows = count.div_ceil(columns);
    let shown = canvas.window(rows, height);
    if shown.len() < rows {
        canvas.arrows(take_right(&mut area, 1), &shown, rows);
    }
    let pitch = ((area.width + GAP) / cells(columns)).min(widths.1 + GAP);
    let step = if widths.1 > 40 && 2 * rows <= height { 2 } else { 1 };
    let area =
        centered(area, (pitch * cells(columns)).saturating_sub(GAP), cells(shown.len() * step));
    // In wide columns, a seat's figures are nearer to the next column's name than to its own.
    let ruled = columns > 1 && pitch > 24;
    let width = pitch.saturating_sub(GAP + u16::from(ruled));
    for (row, place) in shown.zip(area.rows().step_by(step)) {
        for (column, n) in (0..).zip((row..count).step_by(rows)) {
            let place = Rect { x: place.x + column * pitch, width, ..place };
            if ruled && column > 0 {
                canvas.line(Rect { x: place.x - 2, width: 1, ..place }, canvas.palette.dim("│"));
            }
            canvas.line(place, item(canvas, n, place.width));
        }
    }
}

/// One seat in `width` columns: a sign, its name, a word on it, its progress and its points.
pub(crate) fn line(room: &Room, seat: &SeatView, canvas: &Canvas, width: u16) -> Line<'static> {
    let view = &room.model.view;
    let palette = canvas.palette;
    let round = view.round().filter(|_| !room.model.is_stopped());
    let progress = room.model.progress(seat.id);
    let racing = matches!(&view.phase, Phase::Playing(round) if round.mode.is_private());
    let sign = match progress {
        _ if round.is_some_and(|round| round.prompt_of(seat.id).is_some()) => {
            palette.strong(Tone::Gold, "▶ ")
        }
        _ if round.is_some_and(|round| round.setter == Some(seat.id)) => {
            palette.say(Tone::Accent, "? ")
        }
        _ if view.seats.len() > 2 && room.model.next_up() == Some(seat) => palette.dim("› "),
        Some(Progress::Solved) => palette.strong(Tone::Good, "✓ "),
        Some(Progress::Lost) => palette.strong(Tone::Bad, "× "),
        Some(Progress::Done) => palette.say(Tone::Accent, "• "),
        _ => Span::raw("  "),
    };
    let mut figures = Vec::new();
    if let Some(progress) = progress.filter(|_| racing) {
        figures.extend(race_figures(progress, canvas, width));
    } else if let Some(gain) =
        round.and_then(|round| round.gains.iter().find(|gain| gain.seat == seat.id))
    {
        figures.push(palette.say(Tone::Good, format!(" +{}", gain.points)));
    }
    if let Some(score) = seat.score.filter(|_| view.round().is_some()) {
        let digits = if width < 20 { 2 } else { 3 };
        figures.push(palette.strong(Tone::Plain, format!(" {:>digits$}", score.points)));
    }
    let team = teams::sign(room, seat, palette);
    let taken = figures.iter().chain([&sign, &team]).map(|span| width_of(&span.content));
    let room_left = width.saturating_sub(taken.sum());
    // An absence is worth shortening the name for.
    let tag = room.model.tag(seat, canvas.lang);
    let urgent = seat.presence != Presence::Here;
    let fits = width_of(&seat.name) + width_of(&tag) <= room_left
        || urgent && width_of(&tag) + 3 <= room_left;
    let tag = if fits { tag } else { String::new() };
    let name = pad(&seat.name, width_of(&seat.name).min(room_left.saturating_sub(width_of(&tag))));
    let tag = palette.dim(pad(&tag, room_left.saturating_sub(width_of(&name))));
    let name = match seat.presence {
        Presence::Here
            if let Some(hue) = room.model.hue_of(seat.id).filter(|_| team.content.is_empty()) =>
        {
            Span::styled(name, Style::new().fg(palette.hue(hue)).bold())
        }
        Presence::Here if view.you.seats.contains(&seat.id) => palette.strong(Tone::Accent, name),
        Presence::Here => Span::raw(name),
        _ => palette.dim(name),
    };
    Line::from_iter([sign, team, name, tag].into_iter().chain(figures))
}

/// The bar is what a racer has left, so it only ever gets shorter.
fn race_figures(progress: Progress, canvas: &Canvas, width: u16) -> Vec<Span<'static>> {
    const BAR: usize = 10;
    let lang = canvas.lang;
    let palette = canvas.palette;
    let has_bar = width >= 35;
    let (tone, word) = match progress {
        Progress::Open(left, of) => {
            let full = (usize::from(left) * BAR).div_ceil(of.into());
            let hearts = palette.say(Tone::Bad, format!(" ♥{left:<2}"));
            return match width {
                ..20 => vec![palette.say(Tone::Bad, format!("♥{left}"))],
                _ if !has_bar => vec![hearts],
                _ => vec![
                    palette.say(Tone::Gold, format!(" {}", "━".repeat(full))),
                    palette.dim("·".repeat(BAR - full)),
                    hearts,
                ],
            };
        }
        Progress::Solved => (Tone::Good, t!(lang, "seats-solved")),
        Progress::Lost => (Tone::Bad, t!(lang, "seats-out")),
        Progress::Done => (Tone::Accent, t!(lang, "seats-done")),
    };
    Vec::from_iter(has_bar.then(|| palette.say(tone, format!(" {}", pad(word, cells(BAR + 4))))))
}
