//! .xlsx and .ods workbooks, unpacked within bounds.

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
    panic::{self, AssertUnwindSafe},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::{ZipArchive, result::ZipError};

use super::{Document, MAX_BYTES, ReadError, document, ods, sheet::Book};

/// A bound on work: to open one sheet, `calamine` looks through them all.
const MAX_SHEETS: usize = 2_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8]) -> Result<Book, ReadError> {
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
    book.sheets.retain(|sheet| !sheet.cells.is_empty());
    book.sheets.iter_mut().for_each(|sheet| sheet.cells.sort());
    Ok(book)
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
