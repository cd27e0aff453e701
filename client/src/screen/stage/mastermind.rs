//! Mastermind boards, side by side and as large as they fit.

use hangmind_protocol::mastermind::Row;
use hangmind_protocol::{Board, BoardStatus, Face, Reveal};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cast::Cast;
use super::name_of;
use super::pegs::{self, Peg, Size};
use crate::screen::paint::{
    Canvas, Tone, cells, centered, take_bottom, take_left, take_top, width_of,
};
use crate::screen::room::{Entry, Room};
use crate::tr;

/// The columns between two boards.
const GAP: u16 = 2;

/// How a board is laid out.
#[derive(Clone, Copy)]
struct Shape {
    size: Size,
    /// A long board goes on in a second column.
    columns: u16,
    pegs: u16,
    /// The room for the name of whoever played each row of a shared board.
    names: u16,
}

impl Shape {
    fn gutter(self) -> u16 {
        if self.size == Size::Small { 3 } else { 4 }
    }

    fn pegs_width(self) -> u16 {
        self.pegs * (self.size.width() + 1)
    }

    fn marks_width(self) -> u16 {
        if self.size == Size::Small { self.pegs + 1 } else { 2 * self.pegs + 1 }
    }

    fn column_width(self) -> u16 {
        self.gutter() + self.pegs_width() + self.marks_width() + self.names
    }

    fn width(self) -> u16 {
        (self.column_width() + GAP) * self.columns - GAP
    }

    fn height(self, attempts: u8) -> u16 {
        u16::from(attempts).div_ceil(self.columns) * self.size.pitch()
            - u16::from(self.size == Size::Spaced)
    }
}

pub(crate) fn draw(room: &Room, cast: &Cast, shown: f32, canvas: &mut Canvas, mut area: Rect) {
    let titled =
        u16::from(cast.all.len() > 1 || room.view.you.seats.len() > 1 && cast.hero.seat.is_some());
    let attempts = cast.all.iter().map(|board| board.attempts).max().unwrap_or(1);
    let footer = footer(room, canvas, area);
    let room_for_boards = area.height.saturating_sub(cells(footer.len()) + titled);
    let boards = arrange(room, cast, canvas, area.width, room_for_boards, attempts);
    let height = boards
        .iter()
        .map(|(_, shape)| shape.height(attempts))
        .max()
        .unwrap_or(0)
        .min(room_for_boards);
    let air = room_for_boards - height;
    let (above, below) = ((air / 2).min(titled), air.min(1));
    area = centered(area, area.width, titled + above + height + below + cells(footer.len()));
    let mut foot = take_bottom(&mut area, cells(footer.len()));
    take_bottom(&mut area, below);

    let total: u16 = boards.iter().map(|(_, shape)| shape.width() + GAP).sum();
    let gap = GAP + (area.width.saturating_sub(total) / cells(boards.len() + 1)).min(4);
    let mut row = centered(area, total + (gap - GAP) * cells(boards.len() - 1) - GAP, area.height);
    let revealed = cast.hero.reveal.is_some();
    for &(board, shape) in &boards {
        let mut place = take_left(&mut row, shape.width());
        take_left(&mut row, gap);
        draw_title(room, board, shape, canvas, take_top(&mut place, titled));
        take_top(&mut place, above);
        draw_board(room, board, shape, cast.all.len() == 1, canvas, place);
        if revealed && boards.len() > 1 {
            let mut under = Rect { y: foot.y, height: 1, ..place };
            canvas.line(take_left(&mut under, shape.gutter()), Line::from("= ").right_aligned());
            let size = if shape.size == Size::Small { Size::Small } else { Size::Medium };
            pegs::draw_row(canvas, under, &secret(board, shown), None, size);
        }
    }
    match (&boards[..], revealed) {
        (_, false) => canvas.middle(foot, footer),
        ([(board, shape)], true) => {
            let label = tr!(canvas.lang, "The code was ", "Le code était ");
            foot = centered(foot, width_of(&label) + 4 * shape.pegs, 1);
            canvas.line(
                take_left(&mut foot, width_of(&label)),
                canvas.palette.strong(Tone::Plain, label),
            );
            pegs::draw_row(canvas, foot, &secret(board, shown), None, Size::Medium);
        }
        (_, true) => {}
    }
}

/// The pegs of the secret, of which the share `shown` has come out.
fn secret(board: &Board, shown: f32) -> Vec<Peg> {
    let Some(Reveal::Code(code)) = &board.reveal else { return Vec::new() };
    let out = (code.pegs().len() as f32 * shown) as usize;
    (code.pegs().iter().enumerate())
        .map(|(n, &color)| if n < out { Peg::Color(color) } else { Peg::Masked })
        .collect()
}

/// The colors and what the marks mean, on one line if they fit.
fn footer(room: &Room, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
    let colors = room.view.room.settings.mastermind.colors;
    let (choices, legend) =
        (pegs::choices(colors, 3, canvas.palette), pegs::legend(canvas.lang, canvas.palette));
    if choices.width() + 3 + legend.width() <= area.width.into() {
        vec![choices.into_iter().chain([Span::raw("   ")]).chain(legend).collect()]
    } else if area.height > 14 {
        vec![choices, legend]
    } else {
        vec![choices]
    }
}

/// Every board at the largest size that fits them all; or else the hero, and small ones beside it.
fn arrange<'a>(
    room: &Room,
    cast: &Cast<'a>,
    canvas: &mut Canvas,
    width: u16,
    height: u16,
    attempts: u8,
) -> Vec<(&'a Board, Shape)> {
    use Size::{Large, Medium, Small, Spaced};
    let pegs = room.view.room.settings.mastermind.pegs.into();
    let shared = cast.hero.seat.is_none() && room.view.seats.len() > 1;
    let shapes =
        [(Large, 1), (Large, 2), (Spaced, 1), (Medium, 1), (Medium, 2), (Small, 1), (Small, 2)]
            .into_iter()
            .filter(|&(size, _)| size != Large || !canvas.ascii)
            .flat_map(|(size, columns)| [10, 0].map(|names| Shape { size, columns, pegs, names }))
            .filter(|shape| shared || shape.names == 0);
    let shapes: Vec<_> = shapes.collect();
    let fits = |shape: &Shape, count: usize, width: u16| {
        shape.height(attempts) <= height
            && usize::from(shape.width() + GAP) * count <= (width + GAP).into()
    };
    let count = cast.all.len();
    if let Some(&shape) = shapes.iter().find(|shape| {
        fits(shape, count, width) && (count == 1 || shape.size != Small && shape.columns == 1)
    }) {
        return cast.all.iter().map(|&board| (board, shape)).collect();
    }
    let small = Shape { size: Small, columns: 1, pegs, names: 0 };
    let medium = Shape { size: Medium, ..small };
    let beside =
        |hero: Shape| usize::from(width.saturating_sub(hero.width()) / (small.width() + GAP));
    let hero = shapes.iter().find(|shape| {
        fits(shape, 1, width)
            && (shape.columns == 1 && beside(**shape) >= (count - 1).min(2) || shape.size == Medium)
    });
    let hero = hero.or(shapes.iter().find(|shape| fits(shape, 1, width))).copied();
    let hero = hero.unwrap_or(if medium.width() <= width { medium } else { small });
    match beside(hero).min(cast.others.len()) {
        0 => {
            let n = canvas.window(count, 1).start;
            vec![(n.checked_sub(1).map_or(cast.hero, |n| cast.others[n]), hero)]
        }
        fit => {
            let others = &cast.others[canvas.window(cast.others.len(), fit)];
            [(cast.hero, hero)]
                .into_iter()
                .chain(others.iter().map(|&board| (board, small)))
                .collect()
        }
    }
}

fn draw_title(room: &Room, board: &Board, shape: Shape, canvas: &mut Canvas, mut area: Rect) {
    let Some(seat) = board.seat else { return };
    take_left(&mut area, shape.gutter());
    let tone = if room.view.you.seats.contains(&seat) { Tone::Accent } else { Tone::Plain };
    let sign = match board.status {
        BoardStatus::Solved(_) => canvas.palette.strong(Tone::Good, " ✓"),
        BoardStatus::Lost => canvas.palette.strong(Tone::Bad, " ×"),
        _ => Span::raw(""),
    };
    canvas.line(
        area,
        Line::from_iter([canvas.palette.strong(tone, name_of(&room.view, seat)), sign]),
    );
}

/// A board that is too long shows its latest rows; if it is `alone`, the earlier ones scroll in.
fn draw_board(
    room: &Room,
    board: &Board,
    shape: Shape,
    alone: bool,
    canvas: &mut Canvas,
    area: Rect,
) {
    let Some(Face::Mastermind(face)) = &board.face else { return };
    let (view, pitch) = (&room.view, shape.size.pitch());
    let attempts = usize::from(board.attempts);
    let per_column =
        attempts.div_ceil(shape.columns.into()).min(area.height.div_ceil(pitch).into()).max(1);
    let fit = per_column * usize::from(shape.columns);
    let reached = attempts.min(face.rows.len() + 1);
    let back = if alone { canvas.window(reached, fit).start } else { 0 };
    let first = reached.saturating_sub(fit + back);
    let plays_here = |seat| board.seat.is_none_or(|owner| owner == seat);
    let active = view
        .round()
        .is_some_and(|round| round.prompts.iter().any(|prompt| plays_here(prompt.seat)));
    let entry = match room.turn.entry(view) {
        Some(Entry::Code(entry)) if room.turn.holder.is_some_and(plays_here) => Some(entry),
        _ => None,
    };
    for (slot, n) in (first..attempts.min(first + fit)).enumerate() {
        let x = area.x + cells(slot / per_column) * (shape.column_width() + GAP);
        let y = area.y + cells(slot % per_column) * pitch;
        let rows = if shape.size == Size::Large { pitch } else { 1 };
        let mut place = Rect::new(x, y, shape.column_width(), rows).intersection(area);
        let current = active && n == face.rows.len();
        let number = match current {
            true if shape.size == Size::Small => canvas.palette.strong(Tone::Gold, " ▶"),
            true => canvas.palette.strong(Tone::Gold, format!("▶{:>2}", n + 1)),
            false => canvas.palette.dim(format!("{:>1$}", n + 1, usize::from(shape.gutter() - 1))),
        };
        canvas.line(centered(take_left(&mut place, shape.gutter()), shape.gutter(), 1), number);
        let holes = take_left(&mut place, shape.pegs_width());
        match (face.rows.get(n), entry) {
            (Some(row), _) => {
                let guess: Vec<_> =
                    row.guess.pegs().iter().map(|&color| Peg::Color(color)).collect();
                pegs::draw_row(canvas, holes, &guess, None, shape.size);
                draw_answer(room, row, shape, canvas, centered(place, place.width, 1));
            }
            (None, Some(entry)) if current => pegs::draw_entry(canvas, holes, entry, shape.size),
            (None, _) => {
                pegs::draw_row(canvas, holes, &vec![Peg::Hole; shape.pegs.into()], None, shape.size)
            }
        }
    }
}

fn draw_answer(room: &Room, row: &Row, shape: Shape, canvas: &mut Canvas, mut area: Rect) {
    let palette = canvas.palette;
    let mut marks = pegs::marks(&row.feedback, shape.pegs.into(), shape.size, palette);
    if shape.size != Size::Small {
        marks.spans.insert(0, Span::raw(" "));
    }
    marks.spans.extend(row.hinted.then(|| palette.say(Tone::Accent, "*")));
    canvas.line(take_left(&mut area, shape.marks_width()), marks);
    canvas.line(area, palette.dim(format!(" {}", name_of(&room.view, row.by))));
}
