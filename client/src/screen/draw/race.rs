//! A race for those who have no board in it: the secret, and who has finished.

use hangmind_app::model::{Awaited, Progress, Status};
use hangmind_protocol::{Phase, Presence, Round, SeatView};
use ratatui::layout::Rect;

use super::badges::{Badge, Flow, Paint};
use super::{games, names, seats, teams};
use crate::screen::paint::{Canvas, Pixels, Tone, centered, take_top};
use crate::screen::room::Room;

/// `shown` is how much of the reveal has come out, from 0 to 1.
pub(super) fn draw(room: &Room, round: &Round, shown: f32, canvas: &mut Canvas, mut area: Rect) {
    teams::draw_banner(room, canvas, &mut area);
    let badges = Vec::from_iter(racers(room, round).into_iter().map(|it| badge(room, it, canvas)));
    let left = area.height.saturating_sub(Flow::tight(&badges, area.width).height());
    let least = if area.height >= 12 { 5 } else { 3 };
    let rows = left.saturating_sub(1).min(area.height * 2 / 5).max(least);
    games::of(round.game).draw_opening(room, shown, canvas, take_top(&mut area, rows));
    take_top(&mut area, (left > rows).into());

    if let Some(count) = big_count(room, canvas)
        && Flow::tight(&badges, area.width).height() + count.rows() < area.height
    {
        count.draw(canvas, take_top(&mut area, count.rows() + 1));
    }
    let flow = Flow::fitting(&badges, canvas, area.width, area.height);
    flow.draw(canvas, centered(area, area.width, flow.height()));
}

/// Those who have finished come first, as they did; after the race, the best.
fn racers<'a>(room: &'a Room, round: &Round) -> Vec<&'a SeatView> {
    if matches!(room.model.view.phase, Phase::Reveal { .. }) {
        return seats::by_rank(room);
    }
    let mut racers = room.model.finishers();
    let others = room.model.view.seats.iter().filter(|seat| !racers.contains(seat));
    let mut others = Vec::from_iter(others);
    others.sort_by_key(|seat| (round.is_setting(seat.id), room.model.team_of(seat.id)));
    racers.extend(others);
    racers
}

fn badge(room: &Room, seat: &SeatView, canvas: &Canvas) -> Badge {
    let palette = canvas.palette;
    let progress = room.model.progress(seat.id);
    let paint = match progress {
        Some(Progress::Solved) => Paint::Filled(Tone::Good),
        Some(Progress::Done) => Paint::Filled(Tone::Accent),
        Some(Progress::Lost) => Paint::Bare(Tone::Dim),
        _ if seat.presence != Presence::Here => Paint::Bare(Tone::Dim),
        _ => Paint::Bare(Tone::Plain),
    };
    let is_over = matches!(room.model.view.phase, Phase::Reveal { .. });
    let after = match (progress, seat.score.filter(|_| is_over)) {
        (_, Some(score)) => match seats::gain(room, seat) {
            Some(gain) if u32::from(gain) < score.points => {
                palette.say(Tone::Good, format!(" {} (+{gain})", score.points))
            }
            _ => palette.say(Tone::Good, format!(" {}", score.points)),
        },
        _ if seat.presence != Presence::Here => palette.dim(room.model.tag(seat, canvas.lang)),
        (Some(Progress::Open(left, _)), _) => palette.say(Tone::Bad, format!(" ♥{left}")),
        _ => Default::default(),
    };
    let signs =
        seats::sign(room, seat, palette).into_iter().chain([teams::sign(room, seat, palette)]);
    Badge { before: signs.collect(), after, ..Badge::new(names::of(room, seat), paint) }
}

/// `12/35`, to be read from the back of the room.
fn big_count(room: &Room, canvas: &Canvas) -> Option<Pixels> {
    let Status::Watching(Awaited::Racers { done, of }) = room.model.status() else { return None };
    let count = Pixels::text(&format!("{done}/{of}"), canvas.palette.ink(Tone::Gold));
    count.filter(|_| canvas.is_large() && !canvas.ascii)
}
