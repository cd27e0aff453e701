//! A table in lines that fit a terminal of the usual width.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const WIDTH: usize = 80;
const GAP: usize = 2;
/// The least that a last column of text is cut to, where more would take a block of its own.
const NARROWEST: usize = 12;

/// A column as it is shown.
pub struct Column {
    /// Its lines, from the lowest up.
    head: Vec<String>,
    cells: Vec<String>,
    width: usize,
    is_text: bool,
}

/// Columns that do not fit go on in further blocks, beside the first one again.
pub fn lines(mut columns: impl Iterator<Item = Column>) -> Vec<String> {
    let Some(mut first) = columns.next() else { return Vec::new() };
    first.width = first.width.min(WIDTH * 3 / 4);
    let mut lines = Vec::new();
    for block in blocks(columns, WIDTH - first.width) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        let columns = Vec::from_iter([&first].into_iter().chain(&block));
        let depth = columns.iter().map(|column| column.head.len()).max().unwrap_or(0);
        for level in (0..depth).rev() {
            lines.push(line(&columns, |column| column.head.get(level)));
        }
        for row in 0..first.cells.len() {
            lines.push(line(&columns, |column| column.cells.get(row)));
        }
    }
    lines
}

fn line(columns: &[&Column], text: impl Fn(&Column) -> Option<&String>) -> String {
    let cells = columns.iter().map(|column| column.fit(text(column).cloned().unwrap_or_default()));
    Vec::from_iter(cells).join(&" ".repeat(GAP)).trim_end().to_owned()
}

/// Deals `columns` into blocks of at most `width`, and narrows a column that overflows its block.
fn blocks(columns: impl Iterator<Item = Column>, width: usize) -> Vec<Vec<Column>> {
    let mut blocks: Vec<Vec<Column>> = Vec::new();
    let mut room = 0;
    for mut column in columns {
        let least = if column.is_text { column.width.min(NARROWEST) } else { column.width };
        if GAP + least > room {
            blocks.push(Vec::new());
            room = width;
        }
        column.width = column.width.min(room.saturating_sub(GAP));
        room = room.saturating_sub(GAP + column.width);
        if let Some(block) = blocks.last_mut() {
            block.push(column);
        }
    }
    blocks
}

impl Column {
    /// Text stands at its left, and figures at its right. The `head` may have several lines.
    pub fn new(head: &str, cells: impl Iterator<Item = String>, is_text: bool) -> Self {
        let head = Vec::from_iter(head.lines().rev().map(String::from));
        let cells = Vec::from_iter(cells);
        let width = head.iter().chain(&cells).map(|text| text.width()).max().unwrap_or(0);
        Self { head, cells, width, is_text }
    }

    fn fit(&self, mut text: String) -> String {
        if text.width() > self.width {
            let mut used = 1;
            text.retain(|c| {
                used += c.width().unwrap_or(0);
                used <= self.width
            });
            text.push('…');
        }
        let spare = " ".repeat(self.width.saturating_sub(text.width()));
        if self.is_text { text + &spare } else { spare + &text }
    }
}
