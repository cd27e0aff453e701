//! Cutting rectangles up. Nothing here overflows: what does not fit comes out smaller, or empty.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

/// A count as a number of cells, small enough for a few of them to be added up.
pub(crate) fn cells(count: usize) -> u16 {
    count.min(4096) as u16
}

pub(crate) fn width_of(text: &str) -> u16 {
    cells(text.width())
}

pub(crate) fn take_top(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

pub(crate) fn take_bottom(area: &mut Rect, height: u16) -> Rect {
    let height = height.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub(crate) fn take_left(area: &mut Rect, width: u16) -> Rect {
    let taken = Rect { width: width.min(area.width), ..*area };
    area.x += taken.width;
    area.width -= taken.width;
    taken
}

pub(crate) fn take_right(area: &mut Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

pub(crate) fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect { x, y, width, height }
}

/// `area` without a margin at its sides, and one above and below.
pub(crate) fn inset(area: Rect, sides: u16, ends: u16) -> Rect {
    centered(area, area.width.saturating_sub(2 * sides), area.height.saturating_sub(2 * ends))
}
