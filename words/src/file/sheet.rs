//! Cells that are read before they are laid out: those of a workbook, of JSON and of kvtml.

use std::borrow::Cow;
use std::iter;

use super::table::{MAX_CELLS, Row, Table};
use super::{Format, MAX_BYTES, ReadError, cell};

/// The least that a cell takes when it is written out in XML.
const CELL_BYTES: u64 = 16;

#[derive(Default)]
pub(super) struct Book {
    pub(super) sheets: Vec<Sheet>,
    /// What the cells would take if none were shared or repeated, which is the true unpacked size.
    bytes: u64,
}

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    /// The row, the column and the text of each that is filled.
    pub(super) cells: Vec<(u32, u32, Box<str>)>,
    /// What stands between its rows, such as JSON's names of groups, in order.
    pub(super) labels: Vec<Row<'static>>,
}

impl Book {
    pub(super) fn open_sheet(&mut self, name: &str, is_hidden: bool) {
        let name = cell::quote(name);
        self.sheets.push(Sheet { name, is_hidden, cells: Vec::new(), labels: Vec::new() });
    }

    /// Adds a cell to the last sheet. Rows and columns count from 0.
    pub(super) fn push(&mut self, row: usize, column: usize, text: &str) -> Result<(), ReadError> {
        self.bytes += CELL_BYTES + text.len() as u64;
        if self.bytes > MAX_BYTES {
            return Err(ReadError::TooLarge);
        } else if row.max(column) >= i32::MAX as usize {
            return Err(ReadError::DamagedWorkbook);
        }
        let text = cell::trim(text);
        if let Some(sheet) = self.sheets.last_mut().filter(|_| !text.is_empty()) {
            sheet.cells.push((row as u32, column as u32, text.into()));
        }
        Ok(())
    }
}

impl Sheet {
    /// A row ends where its columns start again, so that entries of kvtml can share a line.
    pub(super) fn table(&self, format: Format) -> Table<'_> {
        Table::new(format, || {
            let rows = self.cells.chunk_by(|a, b| a.0 == b.0 && a.1 < b.1).map(|filled| {
                let mut cells = Vec::new();
                for (_, column, text) in filled {
                    // Far cells close up, or a few would make a huge row.
                    cells.resize(cells.len().max(MAX_CELLS.min(*column as usize)), Cow::from(""));
                    cells.push(Cow::from(&**text));
                }
                Row::new(filled[0].0 as usize + 1, cells)
            });
            let mut rows = rows.peekable();
            let mut labels = self.labels.iter().peekable();
            iter::from_fn(move || {
                let line = rows.peek().map_or(usize::MAX, |row| row.line);
                labels.next_if(|label| label.line <= line).cloned().or_else(|| rows.next())
            })
        })
    }
}
