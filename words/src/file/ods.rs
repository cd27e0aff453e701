//! The cells of an OpenDocument spreadsheet.
//!
//! `calamine` would lay a sheet out as a full grid, so that a small file with one far cell, or one
//! repeated row, could take gigabytes.

use std::{collections::HashSet, mem, ops::Range};

use super::{
    ReadError, cell,
    sheet::Book,
    xml::{Element, Malformed, Step, Walk},
};

impl From<Malformed> for ReadError {
    fn from(_: Malformed) -> Self {
        Self::DamagedWorkbook
    }
}

/// Reads `content.xml` into `book`.
pub(super) fn read(content: &str, book: &mut Book) -> Result<(), ReadError> {
    let mut walk = Walk::new(content);
    let mut hidden_styles = HashSet::new();
    let mut style = String::new();
    while let Some(element) = walk.next_within(0)? {
        let attribute = |name| element.attribute(name).unwrap_or_default();
        match element.name() {
            "style" => style = attribute("name").into_owned(),
            "table-properties" if attribute("display") == "false" => {
                hidden_styles.insert(mem::take(&mut style));
            }
            "table" => {
                book.open_sheet(
                    &attribute("name"),
                    hidden_styles.contains(&*attribute("style-name")),
                );
                sheet(&mut walk, book)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn sheet(walk: &mut Walk, book: &mut Book) -> Result<(), ReadError> {
    let depth = walk.depth();
    let mut row = 0_usize;
    while let Some(element) = walk.next_within(depth)? {
        if element.name() == "table-row" {
            let end = row.saturating_add(repeats(&element, "number-rows-repeated"));
            let runs = runs(walk)?;
            // A sheet ends with a million empty rows, written once.
            for row in (row..end).take_while(|_| !runs.is_empty()) {
                for (columns, text) in &runs {
                    columns.clone().try_for_each(|column| book.push(row, column, text))?;
                }
            }
            row = end;
        }
    }
    Ok(())
}

/// The texts of the row that was just opened, each with the columns that it fills.
fn runs(walk: &mut Walk) -> Result<Vec<(Range<usize>, String)>, Malformed> {
    let depth = walk.depth();
    let mut runs = Vec::new();
    let mut column = 0_usize;
    while let Some(element) = walk.next_within(depth)? {
        if matches!(element.name(), "table-cell" | "covered-table-cell") {
            let end = column.saturating_add(repeats(&element, "number-columns-repeated"));
            let text = cell_text(walk)?;
            if column < end && !cell::trim(&text).is_empty() {
                runs.push((column..end, text));
            }
            column = end;
        }
    }
    Ok(runs)
}

fn cell_text(walk: &mut Walk) -> Result<String, Malformed> {
    let depth = walk.depth();
    let mut text = String::new();
    while walk.depth() >= depth {
        match walk.step()?.ok_or(Malformed)? {
            Step::Open(element) => match element.name() {
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                "span" | "a" => {}
                // A comment or a drawing that is attached to the cell.
                _ => drop(walk.text()?),
            },
            Step::Text(piece) => text.push_str(&piece),
            Step::Close => {}
        }
    }
    Ok(text)
}

fn repeats(element: &Element, attribute: &str) -> usize {
    element.attribute(attribute).and_then(|count| count.parse().ok()).unwrap_or(1)
}
