//! From one frame to the next, as bytes.
//!
//! crossterm is not used here: it spells the 16 basic colors in the 256-color syntax, and it asks
//! this process's environment and console what to write, which is wrong for an ssh guest.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// Keeps the title, then: alternate screen, no wrapping, bracketed paste, no cursor.
pub(crate) const ENTER: &str = "\x1b[22;2t\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[?25l";
/// Undoes all of [`ENTER`], and gives the mouse back. The title is blanked first, for terminals that cannot keep one.
pub(crate) const LEAVE: &str =
    "\x1b[0m\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h\x1b]2;\x07\x1b[23;2t";

/// What the terminal shows. The default knows nothing, so it draws everything.
#[derive(Default)]
pub(crate) struct Shown {
    cells: Buffer,
    cursor: Option<Position>,
    title: String,
    mouse: bool,
}

impl Shown {
    /// Has the next frame drawn whole.
    pub(crate) fn forget(&mut self) {
        *self = Self { mouse: self.mouse, ..Self::default() };
    }

    /// The bytes that bring the terminal to this frame; none if it is there already.
    pub(crate) fn advance(
        &mut self,
        cells: Buffer,
        cursor: Option<Position>,
        title: String,
    ) -> String {
        let mut out = String::new();
        if self.cells.area != cells.area {
            self.cells = Buffer::empty(cells.area);
            // A shell that had the terminal meanwhile has turned bracketed paste off.
            out.push_str("\x1b[0m\x1b[2J\x1b[?2004h");
        }
        let mut next = None;
        let mut pen = None;
        for (x, y, cell) in self.cells.diff(&cells) {
            if next != Some((x, y)) {
                move_to(&mut out, Position { x, y });
            }
            if pen.replace((cell.fg, cell.bg, cell.modifier))
                != Some((cell.fg, cell.bg, cell.modifier))
            {
                set_pen(&mut out, cell);
            }
            out.push_str(cell.symbol());
            // Terminals disagree on the width of some scripts; that must not shift the whole row.
            let narrow = cell.symbol().chars().all(|c| matches!(c, ' '..='ÿ' | '─'..='▟'));
            next = narrow.then_some((x + 1, y));
        }
        if !out.is_empty() || cursor != self.cursor {
            out.insert_str(0, "\x1b[?25l");
            out.push_str("\x1b[0m");
            if let Some(cursor) = cursor {
                move_to(&mut out, cursor);
                out.push_str("\x1b[?25h");
            }
        }
        if title != self.title {
            let _ = write!(out, "\x1b]2;{title}\x07");
        }
        *self = Self { cells, cursor, title, ..*self };
        out
    }

    /// The bytes that ask for clicks, or that leave the mouse to select text.
    pub(crate) fn take_mouse(&mut self, is_wanted: bool) -> &'static str {
        match (std::mem::replace(&mut self.mouse, is_wanted), is_wanted) {
            (false, true) => "\x1b[?1000h\x1b[?1006h",
            (true, false) => "\x1b[?1000l\x1b[?1006l",
            _ => "",
        }
    }
}

fn move_to(out: &mut String, to: Position) {
    let _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1);
}

fn set_pen(out: &mut String, cell: &Cell) {
    const MODIFIERS: [(Modifier, &str); 4] = [
        (Modifier::BOLD, ";1"),
        (Modifier::ITALIC, ";3"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    out.push_str("\x1b[0");
    out.extend(MODIFIERS.iter().filter(|(bit, _)| cell.modifier.contains(*bit)).map(|(_, on)| *on));
    for (color, base) in [(cell.fg, 30), (cell.bg, 40)] {
        let _ = match color {
            Color::Indexed(n @ 0..8) => write!(out, ";{}", base + n),
            Color::Indexed(n @ 8..16) => write!(out, ";{}", base + 52 + n),
            Color::Indexed(n) => write!(out, ";{};5;{n}", base + 8),
            // The palettes hold nothing else but the terminal's own color.
            _ => Ok(()),
        };
    }
    out.push('m');
}
