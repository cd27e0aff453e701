//! CSV that a spreadsheet opens with a double click, and in which text stays text.

use csv::{Terminator, Writer, WriterBuilder};

use super::Separator;

/// Without it, Excel reads UTF-8 as the local code page.
pub const BOM: &str = "\u{feff}";

/// A file in memory, which cannot fail to be written.
pub struct Rows(Writer<Vec<u8>>);

impl Rows {
    /// One with no row yet.
    pub fn new(separator: Separator) -> Self {
        let mut format = WriterBuilder::new();
        let separator = separator.text().as_bytes()[0];
        format.delimiter(separator).terminator(Terminator::CRLF).flexible(true);
        Self(format.from_writer(Vec::from(BOM)))
    }

    /// Adds a row.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let _ = self.0.write_record(cells.into_iter().map(|cell| as_text(cell.as_ref())));
    }

    /// The whole file.
    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}

/// A spreadsheet runs a cell that begins like a formula. One that splits on another separator than
/// ours begins a cell after each of those, whatever our quotes say.
pub(super) fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';', '\t']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_is_a_formula() {
        for (cell, text) in [
            ("a;=1+1;", "a;'=1+1;"),
            ("b,=2+2,", "b,'=2+2,"),
            ("-1; \"@A1", "'-1;' \"@A1"),
            ("Jean-Luc, 1+1=2", "Jean-Luc, 1+1=2"),
        ] {
            assert_eq!(super::as_text(cell), text);
        }
    }
}
