//! .xlsx and .ods workbooks: unpacking them within bounds, and choosing the sheet with the words.

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::BTreeSet,
    io::{self, Cursor, Read},
    panic::{self, AssertUnwindSafe},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::{ZipArchive, result::ZipError};

use super::{
    Document, Layout, MAX_BYTES, ReadError, Reading, cell, document,
    harvest::Harvest,
    heading, list, ods,
    rows::{MAX_CELLS, Row},
    table,
};
use crate::fold;

/// The least that a cell takes when it is written out in XML.
const CELL_BYTES: u64 = 16;

/// A bound on work: to open one sheet, `calamine` looks through them all.
const MAX_SHEETS: usize = 2_000;

/// Sheets that are used only when no other will do, by their folded names.
const ASIDES: [&str; 10] = [
    "NOTES",
    "README",
    "READ ME",
    "INFO",
    "INFOS",
    "ABOUT",
    "INSTRUCTIONS",
    "CONSIGNES",
    "LISEZ-MOI",
    "MODE D'EMPLOI",
];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut book = Book::default();
    if archive.index_for_name("xl/workbook.xml").is_some() {
        check_size(&mut archive)?;
        // `calamine` trusts some of the numbers that it reads. After a panic, `book` is dropped.
        panic::catch_unwind(AssertUnwindSafe(|| read_xlsx(bytes, &mut book)))
            .map_err(damaged)??;
    } else if member(&mut archive, "mimetype").is_ok_and(|kind| kind.contains(".spreadsheet")) {
        check_size(&mut archive)?;
        if member(&mut archive, "META-INF/manifest.xml")
            .is_ok_and(|m| m.contains("encryption-data"))
        {
            return Err(ReadError::Document(Document::Locked));
        }
        ods::read(&member(&mut archive, "content.xml")?, &mut book)?;
    } else {
        let has = |name: &str| archive.index_for_name(name).is_some();
        return Err(ReadError::Document(document::by_members(has)));
    }
    book.best_reading()
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::DamagedWorkbook
}

/// Refuses what says that it unpacks to too much, and then what does so without saying.
fn check_size(archive: &mut Archive) -> Result<(), ReadError> {
    if archive.decompressed_size().is_some_and(|size| size > MAX_BYTES.into()) {
        return Err(ReadError::TooLarge);
    }
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                ReadError::Document(Document::Locked)
            }
            _ => ReadError::DamagedWorkbook,
        })?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ReadError::TooLarge)?;
    }
    Ok(())
}

fn member(archive: &mut Archive, name: &str) -> Result<String, ReadError> {
    io::read_to_string(archive.by_name(name).map_err(damaged)?.take(MAX_BYTES)).map_err(damaged)
}

fn read_xlsx(bytes: &[u8], book: &mut Book) -> Result<(), ReadError> {
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged::<XlsxError>)?;
    let sheets = xlsx.sheets_metadata().to_vec();
    if sheets.len() > MAX_SHEETS {
        return Err(ReadError::TooLarge);
    }
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        book.open_sheet(&sheet.name, sheet.visible != SheetVisible::Visible);
        // Cell by cell: a whole range would be a full grid, however sparse the sheet.
        let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text: Cow<str> = match cell.get_value() {
                DataRef::Empty => "".into(),
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    text.into()
                }
                DataRef::SharedString(text) => (*text).into(),
                // A spreadsheet makes these of the words "true" and "vrai" alike, so the word is lost.
                DataRef::Bool(value) => format!("={value}").into(),
                DataRef::Error(error) => format!("={error}").into(),
                DataRef::Int(number) => number.to_string().into(),
                DataRef::Float(number) => number.to_string().into(),
                DataRef::DateTime(date) => date.as_f64().to_string().into(),
            };
            let (row, column) = cell.get_position();
            book.push(row as usize, column as usize, &text)?;
        }
    }
    Ok(())
}

/// The filled cells of a workbook.
#[derive(Default)]
pub(super) struct Book {
    sheets: Vec<Sheet>,
    /// What the cells would take if none were shared or repeated, which is the true unpacked size.
    bytes: u64,
}

struct Sheet {
    name: String,
    is_hidden: bool,
    cells: Vec<Cell>,
}

struct Cell {
    row: usize,
    column: usize,
    text: Box<str>,
}

impl Book {
    pub(super) fn open_sheet(&mut self, name: &str, is_hidden: bool) {
        self.sheets.push(Sheet { name: cell::quote(name), is_hidden, cells: Vec::new() });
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
            sheet.cells.push(Cell { row, column, text: text.into() });
        }
        Ok(())
    }

    /// Reads the first of the sheets that look most like a word list.
    fn best_reading(mut self) -> Result<Reading, ReadError> {
        self.sheets.retain(|sheet| !sheet.cells.is_empty());
        for sheet in &mut self.sheets {
            sheet.cells.sort_by_key(|cell| (cell.row, cell.column));
        }
        let readings = self.sheets.iter().enumerate().map(|(index, sheet)| {
            let mut harvest = Harvest::default();
            let (layout, has_header) = sheet.read(&mut harvest);
            let is_meant = !sheet.is_hidden && !ASIDES.contains(&&*fold(&sheet.name));
            let rank = (harvest.has_words(), is_meant, has_header || harvest.is_mostly_words());
            (rank, index, harvest, layout)
        });
        let (_, index, mut harvest, layout) =
            readings.min_by_key(|(rank, ..)| Reverse(*rank)).ok_or(ReadError::Empty)?;
        self.sheets.remove(index);
        harvest.other_sheets = self.sheets.into_iter().map(|sheet| sheet.name).collect();
        harvest.finish(None, layout)
    }
}

impl Sheet {
    /// Takes the sheet's words, and says whether they had a header.
    fn read(&self, harvest: &mut Harvest) -> (Layout, bool) {
        let name = self.name.clone();
        let rows = self.cells.chunk_by(|a, b| a.row == b.row);
        if let (Some(cells @ [first, _, _, ..]), None) = (rows.clone().next(), rows.clone().nth(1))
        {
            let cells = cells.iter().map(|cell| Cow::from(&*cell.text)).collect();
            let row = [Row { line: first.row + 1, cells, is_overflow: false }];
            if heading::named_header(&row).is_none() {
                list::read(row.into_iter(), harvest);
                return (Layout::Sheet { name, word: None, clue: None }, false);
            }
        }

        // Empty columns are closed up, and those past the last that a row can hold share it.
        let columns: BTreeSet<_> = self.cells.iter().map(|cell| cell.column).collect();
        let columns: Vec<_> = columns.into_iter().take(MAX_CELLS).collect();
        let rows = rows.map(|filled| {
            let mut cells = Vec::new();
            for cell in filled {
                let place = columns.binary_search(&cell.column).unwrap_or(columns.len() - 1);
                cells.resize(place, Cow::from(""));
                cells.push(Cow::from(&*cell.text));
            }
            Row { line: filled[0].row + 1, cells, is_overflow: false }
        });
        let table = table::read(rows, None, harvest);
        let number = |place: usize| columns.get(place).map(|column| column + 1);
        let layout =
            Layout::Sheet { name, word: number(table.word), clue: table.clue.and_then(number) };
        (layout, table.header.is_some())
    }
}
