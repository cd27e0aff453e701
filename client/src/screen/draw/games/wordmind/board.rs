//! Wordmind's rows: letters on tiles that carry their marks.

use hangmind_app::games::wordmind::face_of;
use hangmind_protocol::wordmind::Face;
use hangmind_protocol::{Board, BoardStatus, Mark};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Wordmind, tiles};
use crate::screen::draw::games::rows::{Row, RowGame, Size};
use crate::screen::draw::tile::draw_tile;
use crate::screen::paint::{Canvas, Palette, Tone, centered, take_bottom, take_left};
use crate::screen::room::{Entry, Room};

/// The columns of a tile, and of the gap after it. The smallest keep the brackets of their marks.
fn across(size: Size) -> (u16, u16) {
    if size == Size::Small { (tiles::WIDTH, 0) } else { (size.width(), 1) }
}

/// The place of each tile, from the left of `area`.
fn places(size: Size, mut area: Rect) -> impl Iterator<Item = Rect> {
    let (width, gap) = across(size);
    std::iter::repeat_with(move || {
        let place = take_left(&mut area, width);
        take_left(&mut area, gap);
        place
    })
}

impl RowGame for Wordmind {
    fn cells_width(&self, room: &Room, size: Size) -> u16 {
        let boards = room.model.view.round().into_iter().flat_map(|round| &round.boards);
        let letters = boards.filter_map(face_of).map(|face| face.letters).max().unwrap_or(0);
        let (width, gap) = across(size);
        u16::from(letters) * (width + gap)
    }

    /// It holds only the sign of a hint.
    fn marks_width(&self, _: &Room, _: Size) -> u16 {
        1
    }

    fn is_framed_alone(&self) -> bool {
        false
    }

    fn draw_row(&self, row: Row, size: Size, canvas: &mut Canvas, area: Rect) {
        let Some(face) = face_of(row.board) else { return };
        let palette = canvas.palette;
        let mut places = places(size, area);
        if let Some(played) = face.rows.get(row.number) {
            for ((letter, mark), place) in played.tiles().zip(&mut places) {
                let tile = match mark {
                    Mark::Absent if size != Size::Small && !palette.is_mono() => {
                        palette.chip(Tone::Dim, letter)
                    }
                    _ => tiles::marked(letter, mark, palette),
                };
                match tile.style.bg {
                    Some(_) => draw_tile(canvas, place, &tile.content, tile.style),
                    None => canvas.middle(place, vec![tile.into()]),
                }
            }
            if let Some(place) = places.next().filter(|_| played.hinted) {
                canvas.line(centered(place, place.width, 1), palette.say(Tone::Accent, "*"));
            }
        } else if row.number == face.rows.len() && row.board.status == BoardStatus::Open {
            let typed = if let Some(Entry::Wordmind(it)) = row.entry {
                it.letters()
            } else {
                String::new()
            };
            let letters = being_typed(&typed, face, palette).into_iter().enumerate();
            for ((at, letter), mut place) in letters.zip(places) {
                if let Some(letter) =
                    letter.as_ref().filter(|_| size == Size::Huge && at < typed.chars().count())
                {
                    draw_tile(canvas, place, &letter.content, palette.fill(Tone::Accent));
                    continue;
                }
                let blank = if size.is_tile() { " " } else { "_" };
                canvas.middle(place, vec![letter.unwrap_or(blank.into()).into()]);
                let line = palette.say(Tone::Accent, "▀".repeat(place.width.into()));
                canvas.line(take_bottom(&mut place, size.is_tile().into()), line);
            }
        } else {
            for place in places.take(face.letters.into()) {
                canvas.middle(place, vec![palette.dim("·").into()]);
            }
        }
    }

    fn draw_foot(
        &self,
        board: &Board,
        shown: f32,
        size: Size,
        _: &Room,
        canvas: &mut Canvas,
        area: Rect,
    ) {
        for (letter, place) in tiles::secret(board, shown).into_iter().zip(places(size, area)) {
            let tone = if letter == tiles::COVERED { Tone::Dim } else { Tone::Plain };
            canvas.center(place, canvas.palette.strong(tone, letter));
        }
    }
}

/// The letters that this keyboard has typed, and after them those that have their place.
fn being_typed(typed: &str, face: &Face, palette: Palette) -> Vec<Option<Span<'static>>> {
    let mut typed = typed.chars();
    let letter = |known: Option<char>| match typed.next() {
        Some(letter) => Some(palette.strong(Tone::Plain, letter)),
        None => known.map(|letter| palette.dim(String::from_iter(letter.to_lowercase()))),
    };
    face.placed().into_iter().map(letter).collect()
}
