//! Reports as the bytes of files for a spreadsheet.

pub mod cells;
mod rows;
mod separator;
mod workbook;

pub use rust_xlsxwriter::XlsxError as WorkbookError;

pub use self::rows::{BOM, Rows};
pub use self::separator::Separator;
use crate::report::{Cell, Format, Label, Sheet, Wording};

/// `separator` is for CSV.
pub fn render(
    sheets: &[Sheet],
    format: Format,
    separator: Separator,
) -> Result<Vec<u8>, WorkbookError> {
    match format {
        Format::Csv => Ok(csv(sheets, separator)),
        Format::Xlsx => workbook::of(sheets),
    }
}

/// Whether `file` is a report that was [rendered](render) in the language of `say`.
pub fn is_report(file: &[u8], say: Wording) -> bool {
    workbook::is_ours(file) || is_our_csv(file, say)
}

/// It has no tabs, so it holds each class's summary. The first line is the heads of the marks,
/// which is what a school's own software imports.
fn csv(sheets: &[Sheet], separator: Separator) -> Vec<u8> {
    let mut rows = Rows::new(separator);
    let summaries = Vec::from_iter(sheets.iter().filter(|sheet| sheet.is_summary));
    for (sheet_index, sheet) in summaries.iter().enumerate() {
        for (table_index, table) in sheet.tables.iter().enumerate() {
            if sheet_index > 0 || table_index > 0 {
                rows.push(["", ""]);
            }
            let mut heads = table.heads.clone();
            if table_index > 0 {
                rows.push([&table.title]);
            } else if summaries.len() > 1 {
                heads[0].clone_from(&sheet.title);
            }
            rows.push(heads);
            for row in &table.rows {
                rows.push(row.iter().map(Cell::shown));
            }
        }
    }
    rows.into_bytes()
}

fn is_our_csv(file: &[u8], say: Wording) -> bool {
    let text = String::from_utf8_lossy(file);
    let heads = text.strip_prefix(BOM).and_then(|text| text.lines().next()).unwrap_or_default();
    let totals = [Label::Found, Label::Played, Label::Mark].map(say);
    Separator::ALL.iter().any(|separator| heads.contains(&totals.join(separator.text())))
}
