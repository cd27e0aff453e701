//! From text to a table: what the file says of its layout, and the markup to take out of its cells.

use std::borrow::Cow;

use super::rows::{self, Rows};
use super::separator::{self, Layout};
use super::table::{Row, SAMPLE, Table};
use super::{Choices, Format, cell, markdown, notation, pairs};

pub(super) fn table<'a>(text: &'a str, extension: &str, chosen: Option<&str>) -> Table<'a> {
    if chosen.is_none() && is_hunspell(text, extension) {
        return hunspell(text);
    }
    // Anki's first lines are such as `#separator:tab` and `#deck column:1`.
    let anki = text.lines().take(16).map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let anki = Vec::from_iter(anki);
    let first_line = text.trim_start_matches('"').lines().next();
    let for_excel = first_line.and_then(|it| it.strip_prefix("sep=")?.get(..1));
    let declared = anki.iter().find(|(key, _)| *key == "separator").map(|&(_, name)| name);
    let named = chosen.or(declared).or(for_excel).map(rows::named);
    let is_export = matches!(extension, "csv" | "tsv");
    let may_have_rules = named.as_ref().is_none_or(|it| it.as_deref() == Some("|"));
    let has_rules = may_have_rules && markdown::has_tables(text);
    if named.is_none()
        && !has_rules
        && let Some(table) = pairs::table(text)
    {
        return table;
    }
    let layout = match &named {
        Some(separator) => Layout::Columns(separator.clone()),
        None => separator::guess(text, has_rules, is_export),
    };
    let (separator, shown) = match &layout {
        Layout::Columns(separator) => (separator.clone(), separator.clone()),
        Layout::Lists(separator) => (Some(separator.to_string()), Some(separator.to_string())),
        Layout::Spaced { .. } => (None, Some(" ".into())),
    };
    let bookkeeping = anki.iter().filter(|(key, _)| key.ends_with(" column"));
    let bookkeeping =
        Vec::from_iter(bookkeeping.filter_map(|(_, it)| it.trim().parse::<usize>().ok()));
    let mut table = Table::new(Format::Text(shown), move || {
        let bookkeeping = bookkeeping.clone();
        let rows = Rows::new(text, separator.clone()).finding_tables(has_rules);
        rows.map(move |row| cleaned(row, &bookkeeping))
    });
    table.is_export = is_export || named.is_some();
    table.has_rules = has_rules;
    if let Layout::Spaced { doubt } = layout {
        table.is_spaced = true;
        table.doubt = doubt;
    }
    if !matches!(layout, Layout::Columns(_)) {
        table.settled.word_column = Some(Choices::EVERY_COLUMN.into());
    }
    table
}

/// `row` without markup, and with nothing in the columns that have these numbers.
fn cleaned<'a>(mut row: Row<'a>, emptied: &[usize]) -> Row<'a> {
    for (column, text) in (1..).zip(&mut row.cells).filter(|(_, it)| !cell::is_comment(it)) {
        if emptied.contains(&column) {
            *text = Cow::from("");
        } else if text.contains(['<', '&', '[']) {
            *text = cell::without_markup(text).into();
        }
    }
    row
}

/// A hunspell dictionary is a count, then lines such as `table/S. po:nom`.
fn is_hunspell(text: &str, extension: &str) -> bool {
    let has_flags = |line: &str| {
        line.split_once('/')
            .is_some_and(|(stem, _)| notation::word(stem).is_some() && !stem.ends_with(' '))
    };
    let signs =
        [has_count(text), extension == "dic", text.lines().skip(1).take(SAMPLE).any(has_flags)];
    signs.into_iter().filter(|&sign| sign).count() > 1
}

fn has_count(text: &str) -> bool {
    text.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok())
}

fn hunspell(text: &str) -> Table<'_> {
    let mut table = Table::new(Format::Hunspell, || {
        (1..).zip(text.lines()).map(|(line, text)| {
            let stem = if text.starts_with(['\t', '/']) { "#" } else { text };
            let stem = stem.split(['/', '\t']).next().unwrap_or(stem);
            // A stem may hold spaces.
            let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
            let stem = cell::trim(before_field.map_or(stem, |(stem, _)| stem));
            Row::new(line, vec![stem.into()])
        })
    });
    table.settled.header = Some(has_count(text));
    table
}
