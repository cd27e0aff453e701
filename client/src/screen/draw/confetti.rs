//! A short shower, on whatever part of the stage is empty.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::screen::paint::Canvas;

const LENGTH: Duration = Duration::from_millis(2200);

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, since: Option<Duration>) {
    let progress = canvas.progress(since, LENGTH);
    if progress >= 1.0 || area.is_empty() {
        return;
    }
    for piece in 0..usize::from(area.width) {
        // Multiples of these two numbers spread evenly, with no pattern that the eye can see.
        let [across, late] =
            [0.754_877_7, 0.569_840_3].map(|step: f32| (piece as f32 * step).fract());
        let down = progress * (2.0 + across.fract() * 0.2 + (piece % 3) as f32 * 0.3) - late;
        let x = area.x + (across * f32::from(area.width)) as u16;
        let at = Position::new(x, area.y + (down * f32::from(area.height)) as u16);
        if (0.0..1.0).contains(&down) && canvas.is_clear(at) {
            let symbol = ["■", "*", "•"][piece % 3];
            let piece = Span::styled(symbol, canvas.palette.hue(piece % 8));
            canvas.line(Rect::new(at.x, at.y, 1, 1), piece);
        }
    }
}
