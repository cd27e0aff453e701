//! A plain table of text, such as a word list, as the bytes of a file.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::rows::as_text;
use super::{BOM, Rows, Separator};

/// In characters.
const COLUMN_WIDTH: u16 = 30;

/// With `separator` between the cells.
pub fn csv(rows: &[Vec<&str>], separator: Separator) -> Vec<u8> {
    let mut file = Rows::new(separator);
    for row in rows {
        file.push(row);
    }
    file.into_bytes()
}

/// With tabs between the cells, which hold none themselves.
pub fn tabbed(rows: &[Vec<&str>]) -> Vec<u8> {
    let mut text = String::from(BOM);
    for row in rows {
        text += &Vec::from_iter(row.iter().map(|cell| quoted(as_text(cell)))).join("\t");
        text += "\r\n";
    }
    text.into_bytes()
}

fn quoted(cell: String) -> String {
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// As a workbook of one sheet.
pub fn xlsx(rows: &[Vec<&str>]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    // As text, a cell does not turn into a formula even when it is edited.
    let text = Format::new().set_num_format("@");
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            sheet.set_column_width(column, COLUMN_WIDTH)?;
            sheet.write_string_with_format(row, column, *cell, &text)?;
        }
    }
    book.save_to_buffer()
}
