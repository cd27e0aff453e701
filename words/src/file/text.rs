//! Working out the layout of plain text.

use super::{
    Layout, Separator,
    anki::Anki,
    cell,
    harvest::Harvest,
    heading, list,
    rows::{self, Row, Rows, sample},
    table,
};

pub(super) fn read(text: &str, extension: &str, harvest: &mut Harvest) -> Layout {
    if let Some(anki) = Anki::of(text) {
        let rows = Rows::new(text, Some(anki.separator)).map(|row| anki.clean(row));
        return columns(rows, anki.separator, harvest);
    } else if let Some(separator) = declared_separator(text) {
        harvest.comments += 1;
        return columns(Rows::new(text, Some(separator)).skip(1), separator, harvest);
    }

    let is_export = matches!(extension, "csv" | "tsv");
    let Some((separator, is_usual)) = commonest_separator(text) else {
        return lines(text, harvest);
    };
    if separator == Separator::Colon
        && let Some(layout) = list::read_labelled(text, harvest)
    {
        return layout;
    }
    if separator == Separator::Spaces && list::is_spaced_line(&sample(Rows::new(text, None))) {
        return lines(text, harvest);
    }
    let rows = Rows::new(text, Some(separator));
    if list::is_list(&sample(rows.clone()), separator, is_export) {
        list::read(rows, harvest);
        return Layout::List(separator);
    }
    // On a few lines only, these may be part of an entry: `beau, belle`, `arc - en - ciel`.
    let is_doubtful = matches!(separator, Separator::Dash | Separator::Slash | Separator::Spaces)
        || (separator == Separator::Comma && !is_export);
    if is_doubtful && !is_usual && heading::named_header(&sample(rows.clone())).is_none() {
        return lines(text, harvest);
    }
    columns(rows, separator, harvest)
}

fn lines(text: &str, harvest: &mut Harvest) -> Layout {
    let rows = Rows::new(text, None);
    if list::is_spaced_line(&sample(rows.clone())) {
        list::read_spaced(rows, harvest);
        return Layout::SpacedLine;
    }
    table::read(rows, None, harvest);
    Layout::Lines
}

fn columns<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    separator: Separator,
    harvest: &mut Harvest,
) -> Layout {
    let table = table::read(rows, Some(separator), harvest);
    Layout::Columns { separator, word: table.word + 1, clue: table.clue.map(|clue| clue + 1) }
}

/// The separator that a first line such as `sep=;` declares to Excel.
fn declared_separator(text: &str) -> Option<Separator> {
    let line = text.lines().next()?.trim_start_matches('"');
    let declared = line.strip_prefix("sep=").or_else(|| line.strip_prefix("SEP="))?;
    Separator::ALL.into_iter().find(|separator| separator.strip(declared).is_some())
}

/// The separator that comes first on the most lines, and whether most lines have it.
fn commonest_separator(text: &str) -> Option<(Separator, bool)> {
    let is_content = |line: &&str| !cell::is_comment(line) && !cell::is_divider(line);
    let mut votes = [0_usize; Separator::ALL.len()];
    let mut lines = 0;
    let mut title = None;
    for line in text.lines().map(cell::trim).filter(is_content).filter(|line| !line.ends_with(':'))
    {
        let separator = first_separator(line);
        if lines == 0 {
            title = separator.filter(|s| matches!(s, Separator::Colon | Separator::Dash));
        }
        lines += 1;
        if let Some(separator) = separator {
            votes[separator as usize] += 1;
        }
    }
    // A first line such as `Theme: animals` says nothing about the lines below.
    if let Some(title) = title.filter(|&title| votes[title as usize] == 1 && lines > 1) {
        votes[title as usize] = 0;
        lines -= 1;
    }
    let separator = Separator::ALL.into_iter().rev().max_by_key(|&s| votes[s as usize])?;
    let votes = votes[separator as usize];
    (votes > 0).then_some((separator, votes * 2 > lines))
}

/// The first separator on `line`, after its number or bullet and outside quotes and notes.
fn first_separator(line: &str) -> Option<Separator> {
    if cell::is_bare(line) {
        return None;
    }
    let line = cell::after_marker(line, true).unwrap_or(line);
    let mut from = line.strip_prefix('"').and_then(rows::closing_quote).map_or(0, |end| end + 2);
    // Nobody types a tab in a word, though there may be a comma in it: `beau, belle`.
    if line[from..].split('"').next().is_some_and(|unquoted| unquoted.contains('\t')) {
        return Some(Separator::Tab);
    }
    let starting = |text: &str| Separator::ALL.into_iter().find(|s| s.strip(text).is_some());
    for (at, _) in line.char_indices().filter(|(_, c)| !c.is_alphabetic()) {
        if at < from {
            continue;
        }
        let rest = &line[at..];
        match starting(rest) {
            // Spaces may only be padding, before the real separator.
            Some(Separator::Spaces) => {
                let last_space = &rest[rest.len() - rest.trim_start_matches(' ').len() - 1..];
                return starting(last_space)
                    .or(starting(&last_space[1..]))
                    .or(Some(Separator::Spaces));
            }
            Some(separator) => return Some(separator),
            None => from = at + rows::note_length(rest),
        }
    }
    None
}
