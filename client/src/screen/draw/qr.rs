//! The QR code that brings a phone into the room.

use hangmind_app::model::Qr;
use hangmind_app::t;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::screen::paint::{Canvas, Tone, cells, centered, take_bottom, wrap};
use crate::screen::room::Room;

/// The narrowest margin that phones still read against a dark screen.
const LEAST_MARGIN: u16 = 2;

pub(crate) struct Code {
    qr: Qr,
    margin: u16,
    /// A module is half a cell or, with nothing but ASCII, two cells.
    ascii: bool,
}

impl Code {
    /// That of `link`, with the widest margin that fits in `area`.
    pub(crate) fn fitting(link: &str, canvas: &Canvas, area: Rect) -> Option<Self> {
        let qr = Qr::of(link)?;
        let mut code = Self { qr, margin: Qr::MARGIN, ascii: canvas.ascii };
        while code.columns() > area.width || code.rows() > area.height {
            code.margin = Some(code.margin - 1).filter(|&margin| margin >= LEAST_MARGIN)?;
        }
        Some(code)
    }

    fn side(&self) -> u16 {
        self.qr.side() + 2 * self.margin
    }

    pub(crate) fn columns(&self) -> u16 {
        if self.ascii { 2 * self.side() } else { self.side() }
    }

    fn rows(&self) -> u16 {
        if self.ascii { self.side() } else { self.side().div_ceil(2) }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let paper = canvas.palette.paper();
        let is_dark = |x, y| self.qr.is_dark(x, y, self.margin);
        let cell = |x, y| {
            // In ASCII a module is two cells wide, and otherwise half a cell high.
            let halves = if self.ascii {
                [is_dark(x / 2, y); 2]
            } else {
                [is_dark(x, 2 * y), is_dark(x, 2 * y + 1)]
            };
            match halves {
                [true, true] => Span::styled(" ", canvas.palette.blot()),
                [true, false] => Span::styled("▀", paper),
                [false, true] => Span::styled("▄", paper),
                [false, false] => Span::styled(" ", paper),
            }
        };
        let row = |y| Vec::from_iter((0..self.columns()).map(|x| cell(x, y)));
        let rows = Vec::from_iter((0..self.rows()).map(row));
        canvas.lines(centered(area, self.columns(), self.rows()), rows.into_iter().map(Into::into));
    }
}

/// The code alone, in front of the room.
pub(super) fn draw_alone(room: &Room, canvas: &mut Canvas) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let mut area = canvas.body();
    canvas.fill(area, Default::default());
    let link = room.model.web_link().unwrap_or_default();
    let lines = wrap(palette.strong(Tone::Accent, &link), area.width);
    canvas.middle(take_bottom(&mut area, cells(lines.len())), lines);
    let Some(code) = Code::fitting(&link, canvas, area) else {
        return canvas
            .middle(area, wrap(Span::raw(t!(lang, "waiting-code-too-large")), area.width));
    };
    let help = wrap(palette.dim(t!(lang, "waiting-nobody-came")), area.width);
    if code.rows() + cells(help.len()) <= area.height {
        canvas.middle(take_bottom(&mut area, cells(help.len())), help);
    }
    code.draw(canvas, area);
}
