//! The waiting room: how to join, the rules in a sentence, and who is in.

use hangmind_app::model::PATIENCE;
use hangmind_app::{t, text};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{seats, teams};
use crate::screen::paint::{Canvas, Pixels, Tone, cells, centered, take_bottom, take_top, wrap};
use crate::screen::room::Room;

pub(crate) fn draw(room: &Room, canvas: &mut Canvas, mut area: Rect) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let view = &room.model.view;
    let width = area.width.min(76);
    let air = u16::from(area.height >= 14 + cells(view.seats.len() / 10));
    let join = invitation(room, canvas, area);
    // The rules give way, since a small window has no room for both.
    let mut rules = match late_advice(room, canvas) {
        Some(advice) => wrap(palette.say(Tone::Plain, advice), width),
        None => wrap(palette.dim(room.model.rules_told(lang)), width),
    };
    rules.truncate(area.height.saturating_sub(cells(join.len()) + 2).into());
    rules.extend(teams::legend(room, canvas, width));
    let mut bystanders = absentees(room, canvas, area);
    bystanders.extend(self::bystanders(room, canvas));
    let columns = usize::from(area.width / 16).max(1);
    let seat_rows = cells(view.seats.len().div_ceil(columns).max(view.seats.len().min(4)));
    let text_rows = cells(join.len() + rules.len() + bystanders.len()) + 2 * air;

    take_top(&mut area, air);
    let spare = area.height.saturating_sub(text_rows + seat_rows + air);
    let code = Pixels::largest(&view.room.code.to_string(), area.width, spare, |n| {
        palette.hue([0, 4, 2, 3][n])
    });
    let code = code.filter(|_| room.model.is_networked() && !canvas.ascii);
    let code_rows = code.as_ref().map_or(0, |code| code.rows() + air);
    area = centered(area, area.width, code_rows + text_rows + seat_rows);
    if let Some(code) = code {
        code.draw(canvas, take_top(&mut area, code.rows()));
        take_top(&mut area, air);
    }
    for lines in [join, rules] {
        canvas.middle(take_top(&mut area, cells(lines.len())), lines);
        take_top(&mut area, air);
    }
    canvas.middle(take_bottom(&mut area, cells(bystanders.len())), bystanders);
    let mut seats = Vec::from_iter(&view.seats);
    seats.sort_by_key(|seat| room.model.team_of(seat.id));
    seats::draw_grid(canvas, area, seats.len(), (11, 18), |canvas, n, width| {
        seats::line(room, seats[n], canvas, width)
    });
}

/// What to try, once nothing has happened for a while.
fn late_advice(room: &Room, canvas: &mut Canvas) -> Option<String> {
    let advice = room.model.firewall_advice(canvas.lang)?;
    let due = room.seen + PATIENCE;
    if canvas.now < due {
        canvas.redraw_at(due);
        return None;
    }
    Some(advice)
}

/// The commands that a friend types: the likeliest, ssh, and other addresses if there is room.
fn invitation(room: &Room, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let commands = text::invitation(lang, &room.model.visit.invitation, room.model.view.room.code);
    let (ssh, join): (Vec<_>, Vec<_>) =
        commands.into_iter().partition(|command| command.starts_with("ssh"));
    let Some((first, others)) = join.split_first() else { return Vec::new() };
    let link = room.model.web_link();
    let mut lines = Vec::new();
    let said = |words| Some(Line::from(words)).filter(|_| !canvas.is_compact());
    lines.extend(said(match (room.model.view.room.password, &link) {
        (true, _) => t!(lang, "waiting-join-password"),
        (false, Some(_)) => t!(lang, "waiting-join-browser"),
        (false, None) => t!(lang, "waiting-join-friend-types"),
    }));
    if let Some(link) = link {
        lines.extend(wrap(palette.strong(Tone::Accent, link), area.width));
        lines.extend(said(t!(lang, "waiting-join-terminal")));
    }
    for command in [first].into_iter().chain(&ssh) {
        lines.extend(wrap(palette.strong(Tone::Accent, command), area.width));
    }
    let others = others.iter().take((area.height / 12).into());
    lines.extend(others.map(|command| palette.dim(t!(lang, "waiting-or", command)).into()));
    lines
}

fn absentees(room: &Room, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
    let Some(names) = room.model.absentees(canvas.lang) else { return Vec::new() };
    let mut lines = wrap(canvas.palette.say(Tone::Gold, names), area.width);
    lines.truncate((area.height / 4).max(1).into());
    lines
}

fn bystanders(room: &Room, canvas: &Canvas) -> Vec<Line<'static>> {
    let facts = room.model.bystanders(canvas.lang);
    let line: Span = canvas.palette.dim(&facts);
    Vec::from_iter((!facts.is_empty() && !canvas.is_compact()).then(|| line.into()))
}
