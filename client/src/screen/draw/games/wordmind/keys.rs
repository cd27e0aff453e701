//! The keys, each with what is known of its letter. They can be clicked.

use hangmind_app::games::wordmind::key_rows;
use hangmind_protocol::Mark;
use hangmind_protocol::wordmind::Face;
use ratatui::text::{Line, Span};

use super::tiles;
use crate::screen::key::Key;
use crate::screen::paint::{Canvas, Tone, cells};
use crate::screen::room::Room;

const ERASE: &str = " ← ";
const PLAY: &str = " ▶ ";
/// Among the pegs' colors, that of a key which has not been tried.
const GRAY: usize = 9;

pub(super) fn rows(room: &Room, face: &Face, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let palette = canvas.palette;
    let picked = room.picked().and_then(|at| room.model.keys().chars().nth(at));
    let cap = |text| {
        if palette.is_mono() {
            Span::raw(text)
        } else {
            Span::styled(text, palette.peg(GRAY).underlined())
        }
    };
    let key = |&letter: &char| match face.mark_of(letter) {
        _ if picked == Some(letter) => palette.chip(Tone::Gold, format!("‹{letter}›")),
        // A dim letter would look untried where there are no colors.
        Some(Mark::Absent) => palette.dim(format!("×{letter} ")),
        Some(mark) => tiles::marked(letter, mark, palette),
        None => cap(format!(" {letter} ")),
    };
    let rows = key_rows(canvas.lang, face.keys());
    let mut rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(key))));
    if let Some(last) = rows.last_mut().filter(|_| room.entry().or(room.draft()).is_some()) {
        last.extend([ERASE, PLAY].map(|sign| palette.chip(Tone::Accent, sign)));
    }
    let across = cells(rows.iter().map(Vec::len).max().unwrap_or(0));
    let gap = if across * (tiles::WIDTH + 1) <= width { " " } else { "" };
    // Each row is set off by whole keys, since rows that touch would otherwise run into each other.
    let line = |keys: Vec<_>| {
        let spare = usize::from(across) - keys.len();
        let blanks = |count| std::iter::repeat_n(Span::raw("   "), count);
        let places = blanks(spare / 2).chain(keys).chain(blanks(spare.div_ceil(2)));
        places.flat_map(|key| [Span::raw(gap), key]).skip(1).collect()
    };
    rows.into_iter().map(line).collect()
}

/// The key that a click on a span of [`rows`] stands for.
pub(super) fn key_of(_: usize, span: &str) -> Option<Key> {
    match span {
        ERASE => Some(Key::Backspace),
        PLAY => Some(Key::Enter),
        _ if span.chars().count() == usize::from(tiles::WIDTH) => {
            span.chars().find(|c| c.is_alphabetic()).map(Key::Char)
        }
        _ => None,
    }
}
