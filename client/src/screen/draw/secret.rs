//! Choosing a secret, and the curtain between two players on one keyboard.

use hangmind_app::text::name_of;
use hangmind_app::{t, text};
use hangmind_protocol::{Round, SeatId};
use ratatui::layout::Rect;

use super::games;
use crate::screen::paint::{Canvas, Pixels, Tone, cells, centered, take_top, wrap};
use crate::screen::room::Room;

pub(crate) fn draw_curtain(room: &Room, seat: SeatId, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let name = name_of(&room.model.view, seat);
    let ask = t!(lang, "secret-pass-keyboard", name);
    let mut lines = wrap(palette.strong(Tone::Plain, ask), area.width);
    lines.push(palette.dim(t!(lang, "secret-everyone-else-look")).into());
    let big = Pixels::largest(name, area.width, area.height / 3, |_| palette.ink(Tone::Gold))
        .filter(|_| !canvas.ascii);
    let rows = big.as_ref().map_or(0, |big| big.rows() + 2);
    let mut area = centered(area, area.width, rows + cells(lines.len()));
    let top = take_top(&mut area, rows);
    if let Some(big) = big {
        big.draw(canvas, top);
    }
    canvas.middle(area, lines);
}

pub(crate) fn draw(room: &Room, round: &Round, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    if room.entry().is_none() {
        let doing = hangmind_app::games::of(round.game).secret_being_chosen(lang);
        return canvas.middle(area, vec![palette.dim(doing).into()]);
    }
    let ask = hangmind_app::games::of(round.game).ask_secret(lang);
    let air = u16::from(area.height >= 12);
    let mut area = centered(area, 48, 7 + 2 * air);
    canvas.center(take_top(&mut area, 1), palette.strong(Tone::Accent, ask));
    canvas.center(take_top(&mut area, 1 + air), palette.dim(text::who_will_find(lang, round.mode)));
    games::of(round.game).draw_secret(room, canvas, area);
}
