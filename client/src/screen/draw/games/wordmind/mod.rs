//! Wordmind on the full screen: each `board`, the `keys`, and the `tiles` that both are made of.

mod board;
mod keys;
mod tiles;

use hangmind_app::games::wordmind::face_of;
use hangmind_app::model::{Boards, is_bare};
use hangmind_app::text;
use hangmind_protocol::{Board, Face, Play};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::rows::{self, RowGame, Size, Table};
use super::{Painter, secret_word};
use crate::screen::draw::tile::draw_tiles;
use crate::screen::paint::{
    Canvas, Palette, Tone, cells, centered, take_bottom, take_right, take_top, wrap,
};
use crate::screen::room::Room;

/// The rows of most keyboards.
const KEY_ROWS: u16 = 3;
/// The columns between a board and the keys beside it.
const GAP: u16 = 2;

pub(super) struct Wordmind;

impl Painter for Wordmind {
    fn draw_boards(
        &self,
        room: &Room,
        boards: &Boards,
        shown: f32,
        canvas: &mut Canvas,
        mut area: Rect,
    ) {
        let Some(face) = face_of(boards.main) else { return };
        let palette = canvas.palette;
        let clue = clue(face.clue.as_deref(), area);
        let mut panel = keys::rows(room, face, canvas, area.width);
        let keys_width = cells(panel.iter().map(Line::width).max().unwrap_or(0));
        let mut legend = tiles::legend(canvas.lang, palette);
        if let Some(reveal) = &boards.main.reveal {
            let told = palette.strong(Tone::Plain, text::reveal(canvas.lang, reveal));
            panel = wrap(told, keys_width);
            legend = Line::default();
        }
        if is_bare(boards.main) {
            canvas.middle(take_top(&mut area, cells(clue.len())), clue);
            return canvas.middle(area, panel);
        }

        // The keys stand beside a board that needs every row for its large tiles.
        let clue_rows = cells(clue.len());
        let space = Rect { height: area.height.saturating_sub(clue_rows), ..area };
        let narrow = Rect { width: space.width.saturating_sub(keys_width + GAP), ..space };
        let tall = Size::Large.pitch() * u16::from(boards.main.attempts);
        let is_beside = boards.all.len() == 1
            && space.height <= tall + KEY_ROWS
            && self.cells_width(room, Size::Large) + 4 <= narrow.width;
        // With the legend's. The reveal keeps them all, so that the board does not jump.
        let rows = if canvas.is_compact() {
            cells(panel.len())
        } else {
            cells(panel.len()).max(KEY_ROWS) + 1
        };
        let above = Rect { height: space.height.saturating_sub(rows), ..space };
        let table =
            Table::arrange(self, room, boards, canvas, if is_beside { narrow } else { above });

        let is_airy =
            if is_beside { space.height >= 2 * rows } else { above.height >= table.height + rows };
        panel.extend((!canvas.is_compact()).then_some(legend));
        if is_airy {
            panel = panel.into_iter().flat_map(|line| [Line::default(), line]).collect();
        }
        let rows = rows * (1 + u16::from(is_airy));
        let gap = u16::from(!is_airy && table.height < above.height);
        let height = if is_beside { table.height.max(rows) } else { table.height + gap + rows };
        let head = clue_rows + u16::from(clue_rows > 0 && height < space.height);
        area = centered(area, area.width, head + height);
        canvas.lines(take_top(&mut area, head), clue.into_iter().map(Line::centered));
        let place = if is_beside {
            area = centered(area, table.width() + GAP + keys_width, height);
            let place = take_right(&mut area, keys_width);
            take_right(&mut area, GAP);
            place
        } else {
            take_bottom(&mut area, rows)
        };
        table.draw(shown, canvas, area);
        for (row, line) in centered(place, place.width, cells(panel.len())).rows().zip(panel) {
            if boards.main.reveal.is_none() {
                canvas.spots(row, &line, keys::key_of);
            }
            canvas.center(row, line);
        }
    }

    fn draw_secret(&self, room: &Room, canvas: &mut Canvas, area: Rect) {
        secret_word::draw(room, canvas, area);
    }

    /// The clue, and a tile for each letter.
    fn draw_opening(&self, room: &Room, shown: f32, canvas: &mut Canvas, mut area: Rect) {
        let best = room.model.boards(None).map(|boards| boards.main);
        let opening = room.model.view.round().and_then(|round| round.opening.as_ref());
        let Some(Face::Wordmind(face)) = best.map_or(opening, |board| board.face.as_ref()) else {
            return;
        };
        let mut clue = clue(face.clue.as_deref(), Rect { height: 2 * area.height, ..area });
        clue.truncate(area.height.saturating_sub(1).into());
        canvas.middle(take_top(&mut area, cells(clue.len())), clue);
        let given = || face.placed().into_iter().map(|it| it.unwrap_or(tiles::COVERED)).collect();
        let letters = best.map_or_else(given, |board| tiles::secret(board, shown));
        let tile = |letter| match letter {
            tiles::COVERED => (letter, canvas.palette.fill(Tone::Dim)),
            _ => (letter, canvas.palette.peg(tiles::VIOLET)),
        };
        let tiles = Vec::from_iter(letters.into_iter().map(tile));
        draw_tiles(canvas, area, &tiles);
    }

    fn glimpse(&self, board: &Board, palette: Palette) -> Line<'static> {
        let last = face_of(board).and_then(|face| face.rows.last());
        last.map(|row| tiles::line(row, palette)).unwrap_or_default()
    }

    fn signs(&self, play: &Play, palette: Palette, width: u16) -> Line<'static> {
        let Play::Wordmind(row) = play else { return Line::default() };
        let line = tiles::line(row, palette);
        if line.width() <= width.into() { line } else { row.guess.to_string().into() }
    }

    fn is_crowded(&self, room: &Room, width: u16) -> bool {
        rows::is_crowded(self, room, width)
    }
}

fn clue(clue: Option<&str>, area: Rect) -> Vec<Line<'static>> {
    let Some(clue) = clue else { return Vec::new() };
    let mut lines = wrap(Span::styled(clue, Style::new().italic().bold()), area.width);
    lines.truncate((area.height / 4).max(1).into());
    lines
}
