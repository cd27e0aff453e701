//! A page's tables, trends and lists as lines.

use std::ops::Range;

use hangmind_app::pages::{self, BARS, Cell, Detail, Shade, Table, TableRow, Trend};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{practice, reading};
use crate::screen::paint::{Canvas, Tone, cells, pad, width_of, wrap};

const GAP: &str = "  ";
const ASCII_BARS: [char; 4] = ['_', '.', '=', '#'];
/// A head is cut to this many columns, unless the cells under it are wider.
const WIDEST_HEAD: u16 = 18;
/// A last column of text goes on in further lines, if it can have this many columns.
const NARROWEST_TEXT: u16 = 20;
const TREND_ROWS: usize = 3;

/// The lines of some details.
#[derive(Default)]
pub(super) struct DetailLines {
    pub(super) lines: Vec<Line<'static>>,
    /// Where each row of a table is.
    pub(super) rows: Vec<RowPlace>,
    /// How many columns the widest table must pass over to show its last.
    pub(super) most_skipped: usize,
}

pub(super) struct RowPlace {
    pub(super) line: usize,
    /// The lines of its table's heads.
    pub(super) heads: Range<usize>,
}

impl DetailLines {
    /// A table that is too wide keeps its first column, and passes over the `skipped` next ones.
    pub(super) fn new(canvas: &Canvas, details: &[Detail], width: u16, skipped: usize) -> Self {
        let mut all = Self::default();
        for detail in details {
            match detail {
                Detail::Text(text) => all.lines.extend(reading::lines(canvas, text, width)),
                Detail::Table(table) => all.add_table(canvas, table, width, skipped),
                Detail::Trend(trend) => all.add_trend(canvas, trend, width),
                Detail::WayToCome(way) => all.lines.extend(practice::way_lines(canvas, way, width)),
                // They have drawers of their own.
                Detail::Exercise(_) | Detail::Score(_) | Detail::Scorecard(_) => {}
                Detail::List { title, lines } => {
                    all.lines.push(canvas.palette.strong(Tone::Accent, title).into());
                    all.lines.extend(lines.iter().flat_map(|line| wrap(Span::raw(line), width)));
                }
            }
        }
        all
    }

    fn add_title(&mut self, canvas: &Canvas, title: &str) {
        if title.is_empty() {
            return;
        }
        if !self.lines.is_empty() {
            self.lines.push(Line::default());
        }
        self.lines.push(canvas.palette.strong(Tone::Plain, title).into());
    }

    fn add_table(&mut self, canvas: &Canvas, table: &Table, width: u16, skipped: usize) {
        self.add_title(canvas, &table.title);
        if !table.remark.is_empty() {
            self.lines.extend(wrap(canvas.palette.dim(&table.remark), width));
        }
        if table.rows.is_empty() {
            return;
        }
        let mut columns = Column::all(table, width);
        let most_skipped = most_skipped(&columns, width);
        self.most_skipped = self.most_skipped.max(most_skipped);
        columns.drain(1..1 + skipped.min(most_skipped));

        let first_head = self.lines.len();
        let depth = table.heads.iter().map(|head| head.lines().count()).max().unwrap_or(0);
        for level in (0..depth).rev() {
            let head = |column: &Column| {
                let text = table.heads[column.index].lines().rev().nth(level).unwrap_or_default();
                canvas.palette.strong(Tone::Accent, column.fit(text))
            };
            self.lines.push(joined(columns.iter().map(head)));
        }
        let heads = first_head..self.lines.len();
        for row in &table.rows {
            self.rows.push(RowPlace { line: self.lines.len(), heads: heads.clone() });
            self.lines.extend(row_lines(canvas, table, row, &columns));
        }
    }

    /// A bar for each of the latest marks, with its figure under it.
    fn add_trend(&mut self, canvas: &Canvas, trend: &Trend, width: u16) {
        self.add_title(canvas, &trend.title);
        let marks = &trend.marks[trend.marks.len().saturating_sub(usize::from(width / 5))..];
        for row in (0..TREND_ROWS).rev() {
            let bar = |mark: &Option<u8>| {
                let Some(percent) = *mark else { return Span::raw("     ") };
                let eighths = 1 + usize::from(percent) * (TREND_ROWS * BARS.len() - 1) / 100;
                let in_row = eighths.saturating_sub(row * BARS.len()).min(BARS.len());
                let block = in_row.checked_sub(1).map_or(' ', |index| BARS[index]);
                canvas.palette.say(tone(Shade::of(percent)), format!(" {block}{block}{block} "))
            };
            self.lines.push(marks.iter().map(bar).collect());
        }
        let figure = |mark: &Option<u8>| {
            Span::raw(format!("{:>4} ", mark.map_or(Cell::Empty, Cell::Percent).shown()))
        };
        self.lines.push(marks.iter().map(figure).collect());
    }
}

struct Column {
    index: usize,
    width: u16,
    is_text: bool,
}

impl Column {
    fn all(table: &Table, room: u16) -> Vec<Self> {
        let column = |index: usize| {
            let head = table.heads[index].lines().map(width_of).max().unwrap_or(0);
            let widths = table.full_rows().map(|row| width_of(&row.cells[index].shown()));
            let width = widths.max().unwrap_or(0).max(head.min(WIDEST_HEAD));
            // The first column always shows, so it leaves room for the others.
            let most = if index == 0 { room / 2 } else { room };
            Self { index, width: width.min(most), is_text: table.is_text(index) }
        };
        let mut columns = Vec::from_iter((0..table.heads.len()).map(column));
        if let [others @ .., last] = &mut columns[..] {
            let left = room.saturating_sub(span_of(others));
            if last.is_text && left >= NARROWEST_TEXT {
                last.width = last.width.min(left);
            }
        }
        columns
    }

    fn fit(&self, text: &str) -> String {
        if self.is_text {
            return pad(text, self.width);
        }
        let before = self.width.saturating_sub(width_of(text)).div_ceil(2);
        " ".repeat(before.into()) + &pad(text, self.width - before)
    }
}

/// The width of `columns`, with a gap after each.
fn span_of(columns: &[Column]) -> u16 {
    cells(columns.iter().map(|column| usize::from(column.width) + GAP.len()).sum())
}

fn most_skipped(columns: &[Column], room: u16) -> usize {
    let width = |skipped: usize| {
        let others = columns[1 + skipped..].iter().map(|it| GAP.len() + usize::from(it.width));
        cells(usize::from(columns[0].width) + others.sum::<usize>())
    };
    let most = columns.len().saturating_sub(2);
    (0..most).find(|&skipped| width(skipped) <= room).unwrap_or(most)
}

/// Its line, and more for the rest of a long text in its last column.
fn row_lines(
    canvas: &Canvas,
    table: &Table,
    row: &TableRow,
    columns: &[Column],
) -> Vec<Line<'static>> {
    let mut row = row.clone();
    let mut rest = Vec::new();
    if let [others @ .., last] = columns
        && let Some(Cell::Text(text)) = row.cells.get_mut(last.index)
        && width_of(text) > last.width
    {
        let mut parts = wrap(Span::raw(&*text), last.width).into_iter();
        *text = parts.next().unwrap_or_default().to_string();
        let indent = " ".repeat(span_of(others).into());
        rest.extend(parts.map(|part| Line::from(format!("{indent}{part}"))));
    }
    [row_line(canvas, table, &row, columns)].into_iter().chain(rest).collect()
}

fn row_line(canvas: &Canvas, table: &Table, row: &TableRow, columns: &[Column]) -> Line<'static> {
    if row.cells.len() < table.heads.len() {
        return row
            .cells
            .iter()
            .map(|cell| canvas.palette.say(Tone::Accent, cell.shown()))
            .collect();
    }
    let span = |column: &Column| {
        let cell = &row.cells[column.index];
        let text = match cell {
            Cell::Trend(marks) if canvas.ascii => pages::sparkline(marks, &ASCII_BARS),
            Cell::Percent(_) => format!("{:>4}", cell.shown()),
            _ => cell.shown(),
        };
        let text = if width_of(&text) > column.width { cell.shown() } else { text };
        match cell.shade() {
            // A cross stands out among the ticks.
            Some(shade) if shade != Shade::Good && matches!(cell, Cell::Grade(_)) => {
                canvas.palette.chip(tone(shade), column.fit(&text))
            }
            Some(shade) => canvas.palette.strong(tone(shade), column.fit(&text)),
            None if matches!(cell, Cell::Growth(_)) => {
                canvas.palette.say(Tone::Good, column.fit(&text))
            }
            None if row.is_total => Span::styled(column.fit(&text), Style::new().bold()),
            None => Span::raw(column.fit(&text)),
        }
    };
    joined(columns.iter().map(span))
}

/// With a gap between them, and no space after the last.
fn joined(spans: impl Iterator<Item = Span<'static>>) -> Line<'static> {
    let mut spans = Vec::from_iter(spans.flat_map(|span| [Span::raw(GAP), span]).skip(1));
    while let Some(mut last) = spans.pop() {
        if last.style.bg.is_none() {
            last.content = last.content.trim_end().to_owned().into();
        }
        if !last.content.is_empty() {
            spans.push(last);
            break;
        }
    }
    spans.into()
}

fn tone(shade: Shade) -> Tone {
    match shade {
        Shade::Poor => Tone::Bad,
        Shade::Fair => Tone::Gold,
        Shade::Good => Tone::Good,
    }
}
