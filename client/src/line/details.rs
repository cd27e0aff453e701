//! A page's tables, trends and lists in lines.

use hangmind_app::model::columns::{self, Column};
use hangmind_app::pages::{Cell, Detail, Layout, Paragraph, Style, Table, TableRow, percentages};
use hangmind_app::{Lang, t, text};

/// The rows that can be opened are numbered, after the page's own rows.
pub(super) fn lines(layout: &Layout, lang: Lang, speech: bool) -> Vec<String> {
    let mut last = layout.rows.iter().filter(|row| row.id.is_some()).count();
    let mut lines = Vec::new();
    for detail in &layout.details {
        match detail {
            Detail::Text(text) => {
                lines.extend(text.iter().map(|Paragraph { term, text }| match term {
                    Some(term) => format!("{term}: {text}"),
                    None => text.to_string(),
                }));
            }
            Detail::Table(table) => {
                let said = [&table.title, &table.remark];
                lines.extend(said.into_iter().filter(|text| !text.is_empty()).cloned());
                let starts = starts(table, &mut last);
                if layout.style == Style::Report && !speech {
                    lines.extend(in_columns(table, &starts));
                } else {
                    lines.extend(in_sentences(table, &starts, lang));
                }
            }
            Detail::Trend(trend) => {
                let value = percentages(&trend.marks);
                lines.push(t!(lang, "line-row", label = trend.title, value));
            }
            Detail::WayToCome(way) => {
                let commands = text::invitation(lang, &way.invitation, way.code).into_iter();
                lines.extend(commands.map(|command| t!(lang, "line-join", command)));
                lines.extend(way.link().map(|link| t!(lang, "host-in-browser", link)));
            }
            // They are told apart from the others.
            Detail::Exercise(_) | Detail::Score(_) | Detail::Scorecard(_) => {}
            Detail::List { title, lines: items } => {
                lines.push(title.clone());
                lines.extend(items.iter().map(|item| format!("  {item}")));
            }
        }
    }
    lines
}

/// What stands before each row: the number after `last`, if it can be opened.
fn starts(table: &Table, last: &mut usize) -> Vec<String> {
    let mut starts = Vec::new();
    for row in &table.rows {
        if row.id.is_some() {
            *last += 1;
            starts.push(format!("{last}) "));
        } else {
            starts.push("  ".into());
        }
    }
    starts
}

fn in_columns(table: &Table, starts: &[String]) -> Vec<String> {
    let (full, spanning): (Vec<_>, Vec<_>) =
        table.rows.iter().zip(starts).partition(|(row, _)| row.cells.len() == table.heads.len());
    let column = |index: usize| {
        let cell = |(row, start): &(&TableRow, &String)| match index {
            0 => format!("{start:>4}{}", row.cells[0].shown()),
            _ => row.cells[index].shown(),
        };
        let indent = if index == 0 { "    " } else { "" };
        let head = format!("{indent}{}", table.heads[index]);
        Column::new(&head, full.iter().map(cell), table.is_text(index))
    };
    let mut lines = Vec::new();
    if !full.is_empty() {
        lines = columns::lines((0..table.heads.len()).map(column));
    }
    lines.extend(spanning.iter().map(|(row, start)| format!("{start:>4}{}", row.cells[0].shown())));
    lines
}

/// A mark comes after its head, which a listener could not look up.
fn in_sentences(table: &Table, starts: &[String], lang: Lang) -> Vec<String> {
    let said = |(cell, head): (&Cell, &String)| match cell {
        Cell::Text(text) => text.clone(),
        _ => format!("{} {}", head.replace('\n', " "), cell.spoken(lang)),
    };
    let mut lines = Vec::new();
    if (0..table.heads.len()).all(|column| table.is_text(column)) {
        lines.push(table.heads.join(", "));
    }
    for (row, start) in table.rows.iter().zip(starts) {
        let cells = Vec::from_iter(row.cells.iter().zip(&table.heads).map(said));
        lines.push(format!("{start}{}", cells.join(", ").trim_end_matches(", ")));
    }
    lines
}
