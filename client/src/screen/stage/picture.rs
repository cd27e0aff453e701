//! The gallows and the balloons: in pixels where there is room, and otherwise in characters.

use std::f32::consts::TAU;

use hangmind_protocol::hangman::Picture;
use hangmind_protocol::{Board, BoardStatus};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use crate::screen::paint::{Canvas, Palette, Pixels, Tone, centered};

/// Both pictures are designed on a square of this many units.
const SIDE: f32 = 20.0;
const SMALL: (u16, u16) = (9, 5);
const PARTS: u16 = 12;
/// The parts up to the rope, which stand from the start when there are few misses.
const FRAME: u16 = 5;

type Point = (f32, f32);

#[derive(Clone, Copy)]
pub(crate) enum Drawing {
    Small,
    Large { rows: u16 },
}

impl Drawing {
    pub(crate) fn fitting(canvas: &Canvas, width: u16, height: u16) -> Option<Self> {
        match height.min(width / 2) {
            rows @ 8.. if !canvas.ascii => Some(Self::Large { rows }),
            _ => (width >= SMALL.0 && height >= SMALL.1).then_some(Self::Small),
        }
    }

    pub(crate) fn rows(self) -> u16 {
        match self {
            Self::Small => SMALL.1,
            Self::Large { rows } => rows,
        }
    }

    pub(crate) fn columns(self) -> u16 {
        match self {
            Self::Small => SMALL.0,
            Self::Large { rows } => 2 * rows,
        }
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect, kind: Picture, board: &Board) {
        let (area, palette) = (centered(area, self.columns(), self.rows()), canvas.palette);
        // Without color, balloons that touch would be one blot.
        if matches!(self, Self::Small) || kind == Picture::Balloons && palette.is_mono() {
            let area = centered(area, SMALL.0, SMALL.1);
            for (x, y, symbol, color) in small(kind, board, palette) {
                canvas
                    .line(Rect::new(area.x + x, area.y + y, 9 - x, 1), Span::styled(symbol, color));
            }
            return;
        }
        let mut pen = Pen {
            pixels: Pixels::new(self.columns(), self.rows()),
            unit: f32::from(self.columns()) / SIDE,
        };
        pen.stroke(&[(0.0, 19.0), (19.0, 19.0)], 1.0, palette.hue(2));
        match kind {
            Picture::Gallows => gallows(&mut pen, board, palette),
            Picture::Balloons => balloons(&mut pen, board, palette),
        }
        pen.pixels.draw(canvas, area);
    }
}

/// How many parts are drawn: more with each miss, and all of them on the last.
fn parts(board: &Board) -> f32 {
    let (used, attempts) = (u16::from(board.used), u16::from(board.attempts));
    let standing = PARTS.saturating_sub(attempts).min(FRAME);
    let parts = f32::from(standing) + f32::from((PARTS - standing) * used) / f32::from(attempts);
    // With more misses than parts, a part takes several to draw.
    if attempts <= PARTS { parts.floor() } else { parts }
}

fn gallows(pen: &mut Pen, board: &Board, palette: Palette) {
    let (wood, body) =
        (palette.wood(), palette.ink(if board.left() == 0 { Tone::Bad } else { Tone::Plain }));
    let head: Vec<Point> = (0..=16u8)
        .map(|n| (f32::from(n) * TAU / 16.0).sin_cos())
        .map(|(x, y)| (14.0 + 2.2 * x, 5.0 - 2.2 * y))
        .collect();
    let strokes: [(&[Point], Color); PARTS as usize] = [
        (&[(1.0, 18.0), (8.0, 18.0)], wood),
        (&[(3.0, 18.0), (3.0, 0.0)], wood),
        (&[(3.0, 0.0), (15.0, 0.0)], wood),
        (&[(4.0, 4.0), (7.0, 1.0)], wood),
        (&[(14.0, 1.0), (14.0, 2.0)], palette.ink(Tone::Gold)),
        (&head, body),
        (&[(14.0, 8.0), (14.0, 10.0)], body),
        (&[(14.0, 11.0), (14.0, 13.0)], body),
        (&[(13.0, 9.0), (11.0, 11.0)], body),
        (&[(15.0, 9.0), (17.0, 11.0)], body),
        (&[(13.0, 14.0), (11.0, 16.0)], body),
        (&[(15.0, 14.0), (17.0, 16.0)], body),
    ];
    let drawn = parts(board);
    for (n, (points, color)) in (0..PARTS).zip(strokes) {
        pen.stroke(points, drawn - f32::from(n), color);
    }
}

fn balloons(pen: &mut Pen, board: &Board, palette: Palette) {
    /// Those in the middle of the bunch are the last to pop.
    const PLACES: [Point; 12] = [
        (9.5, 6.5),
        (5.5, 5.5),
        (13.5, 5.5),
        (7.5, 2.0),
        (11.5, 2.0),
        (2.0, 7.5),
        (17.0, 7.5),
        (3.0, 2.5),
        (16.0, 2.5),
        (5.5, 10.0),
        (13.5, 10.0),
        (9.5, 3.5),
    ];
    let place = |n: usize| {
        let (x, y) = PLACES[n % PLACES.len()];
        if n < PLACES.len() { (x, y) } else { (x + 1.0, y + 1.5) }
    };
    let left = usize::from(board.left());
    for n in 0..left.min(3) {
        pen.thread(place(n), (10.0, 12.0), palette.ink(Tone::Dim));
    }
    for n in 0..left {
        pen.oval(place(n), (2.1, 2.5), palette.hue(n % 8));
    }
    let (shirt, skin) = (palette.ink(Tone::Accent), palette.ink(Tone::Gold));
    let cheering = matches!(board.status, BoardStatus::Solved(_));
    pen.oval((13.0, 13.0), (1.5, 1.5), skin);
    pen.stroke(&[(13.0, 15.0), (13.0, 16.0)], 1.0, shirt);
    pen.stroke(&[(12.0, 15.0), (10.0, if left > 0 { 13.0 } else { 16.0 })], 1.0, shirt);
    pen.stroke(&[(14.0, 15.0), (16.0, if cheering { 13.0 } else { 16.0 })], 1.0, shirt);
    pen.stroke(
        &[(12.0, 18.0), (12.0, 17.0), (14.0, 17.0), (14.0, 18.0)],
        1.0,
        palette.ink(Tone::Plain),
    );
}

/// The picture as pieces of text, each with its place.
fn small(kind: Picture, board: &Board, palette: Palette) -> Vec<(u16, u16, &'static str, Color)> {
    let (wood, plain) = (palette.wood(), Color::Reset);
    match kind {
        Picture::Gallows => {
            let pieces: [&[(u16, u16, &str)]; PARTS as usize] = [
                &[(0, 4, "━━━━━")],
                &[(1, 3, "│"), (1, 2, "│")],
                &[(1, 1, "│"), (1, 0, "┌")],
                &[(2, 0, "────")],
                &[(6, 0, "┐")],
                &[(6, 1, "o")],
                &[(6, 2, "|")],
                &[(5, 2, "/")],
                &[(7, 2, "\\")],
                &[(5, 3, "/")],
                &[(7, 3, "\\")],
                &[(6, 1, "@")],
            ];
            let drawn = (0..).zip(pieces).take(parts(board) as usize);
            drawn
                .flat_map(|(n, part)| {
                    part.iter().map(move |&(x, y, text)| {
                        (x, y, text, if n < FRAME { wood } else { plain })
                    })
                })
                .collect()
        }
        Picture::Balloons => {
            const COLUMNS: [u16; 9] = [4, 2, 6, 3, 5, 0, 8, 1, 7];
            let balloon = |n: usize| {
                (
                    COLUMNS[n % 9],
                    1 - (n / 9 + usize::from(n % 9 > 2)) as u16 % 2,
                    "O",
                    palette.hue(n % 8),
                )
            };
            let holder = [(4, 3, "\\o", plain), (4, 4, "/ \\", plain)];
            let strings = (board.left() > 0).then_some((3, 2, "\\|/", palette.ink(Tone::Dim)));
            (0..board.left().into()).map(balloon).chain(strings).chain(holder).collect()
        }
    }
}

/// Draws in the design's units, at whatever size the picture has.
struct Pen {
    pixels: Pixels,
    /// Pixels to a unit.
    unit: f32,
}

impl Pen {
    /// Draws the first `share` of the line through `points`; nothing for a share of 0 or less.
    fn stroke(&mut self, points: &[Point], share: f32, color: Color) {
        let thickness = (self.unit + 0.3).max(1.0) as u16;
        let mut dots: Vec<_> =
            points.windows(2).flat_map(|ends| self.dots(ends[0], ends[1], thickness)).collect();
        dots.dedup();
        dots.truncate((dots.len() as f32 * share).ceil() as usize);
        for (x, y) in dots {
            self.pixels.block(Rect::new(x, y, thickness, thickness), color);
        }
    }

    /// A line that is one pixel wide at any size.
    fn thread(&mut self, from: Point, to: Point, color: Color) {
        self.dots(from, to, 1).into_iter().for_each(|(x, y)| self.pixels.dot(x, y, color));
    }

    fn dots(&self, from: Point, to: Point, thickness: u16) -> Vec<(u16, u16)> {
        let snap = |units: f32| ((units + 0.5) * self.unit - f32::from(thickness) / 2.0).round();
        let (x, y) = (snap(from.0), snap(from.1));
        let (across, down) = (snap(to.0) - x, snap(to.1) - y);
        let steps = across.abs().max(down.abs()).max(1.0);
        let along = (0..=steps as u16).map(|n| f32::from(n) / steps);
        along
            .map(|part| ((x + across * part).round() as u16, (y + down * part).round() as u16))
            .collect()
    }

    fn oval(&mut self, center: Point, radii: Point, color: Color) {
        let side = (SIDE * self.unit).round() as u16;
        for at in Rect::new(0, 0, side, side).positions() {
            let offset = |pixel: u16, center, radius| {
                ((f32::from(pixel) + 0.5) / self.unit - 0.5 - center) / radius
            };
            let (x, y): Point = (offset(at.x, center.0, radii.0), offset(at.y, center.1, radii.1));
            if x.hypot(y) <= 1.0 {
                self.pixels.dot(at.x, at.y, color);
            }
        }
    }
}
