//! A list that hangmind has exported. Nothing in it has to be guessed, so it is taken as written.

use super::account::Account;
use super::table::Table;
use super::{Choices, Import, ImportError, MAX_GROUPS, Reason, cell};
use crate::Word;
use crate::clue::Clue;

/// Its first row, in each language of the interface.
const HEADERS: [[&str; 3]; 3] =
    [["Word", "Clue", "Group"], ["Mot", "Indice", "Groupe"], ["Palabra", "Pista", "Grupo"]];

/// As long as a name can be typed.
const GROUP_CHARS: usize = 400;

/// What stands between the cells of `text`, if it begins as an export does.
pub(super) fn separator(text: &str) -> Option<&'static str> {
    let first = text.lines().next()?;
    let fits = |separator: &&str| HEADERS.iter().any(|heads| heads.join(separator) == first);
    [",", ";", "\t"].into_iter().find(fits)
}

/// `None` if `table` is anything else, such as an export that someone has written more into.
pub(super) fn read(
    table: &Table,
    choices: &Choices,
    mut account: Account,
) -> Result<Option<Import>, ImportError> {
    let chosen = [&choices.word_column, &choices.clue_column, &choices.group];
    if choices.header == Some(false) || chosen.iter().any(|choice| choice.is_some()) {
        return Ok(None);
    }
    let mut rows = (table.rows)().filter(|row| row.filled().next().is_some());
    let Some(header) = rows.next().filter(|row| HEADERS.iter().any(|heads| row.cells == heads))
    else {
        return Ok(None);
    };
    account.set_aside(header.line, &header.text(), Reason::Header);
    let mut groups: Vec<String> = Vec::new();
    for row in rows {
        let Ok(word) = Word::parse(row.cell(0)) else { return Ok(None) };
        let group = cell::one_line(&unguarded(row.cell(2)), GROUP_CHARS).0;
        // The words that are in no group come first.
        let has_gap = group.is_empty() && !groups.is_empty();
        if has_gap || row.cells.len() > 3 || row.cells == header.cells || groups.len() > MAX_GROUPS
        {
            return Ok(None);
        }
        if !group.is_empty() && !groups.contains(&group) {
            groups.push(group.clone());
        }
        let place = groups.iter().rposition(|known| *known == group).map(|place| place as u16);
        let clue = Clue::new(&unguarded(row.cell(1)), std::slice::from_ref(&word));
        account.add(row.line, place, &word, &clue);
        account.check_size()?;
    }
    let columns = header.cells.iter().map(ToString::to_string).collect();
    Ok(Some(Import { groups, columns, clue_column: Some(2), ..account.finish() }))
}

/// Without the `'` that keeps a spreadsheet from running a part of it as a formula.
fn unguarded(text: &str) -> String {
    let is_formula = |part: &&str| {
        let start = part.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = text.split_inclusive([',', ';', '\t']);
    parts.map(|part| part.strip_prefix('\'').filter(is_formula).unwrap_or(part)).collect()
}
