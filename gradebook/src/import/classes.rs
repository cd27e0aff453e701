//! A list that holds several classes, and the column that says who is in which.

use std::collections::HashSet;

use hangmind_words::file::Line;

use super::columns::{NameColumns, Table};
use super::heading::Heading;
use super::rows::Row;
use super::text::{self, cell};

/// What `5ºB`, `05b` and `5 B` share.
pub(super) fn key(class: &str) -> String {
    hangmind_protocol::plain(&class.replace(['º', 'ª', '°'], "")).trim_start_matches('0').into()
}

/// The values that the pupils have in a column, in their order.
pub(super) fn values(table: &Table, rows: &[Row], at: usize) -> Vec<String> {
    let pupils = rows.iter().zip(table.body).filter(|(row, _)| row.pupil().is_some());
    let mut seen = HashSet::new();
    let values = pupils.map(|(_, line)| cell(line, at));
    values.filter(|it| !it.is_empty() && seen.insert(key(it))).map(String::from).collect()
}

/// The one of `values` that is `class`, or is the only one to have its words: `Class 5B` for `5b`.
pub(super) fn find<'a>(values: &'a [String], class: &str) -> Option<&'a String> {
    let tokens = |text: &str| {
        let tokens = text.split(|c: char| !c.is_alphanumeric()).map(key);
        Vec::from_iter(tokens.filter(|it| !it.is_empty()))
    };
    let holds = |whole: &str, part: &str| {
        let whole = tokens(whole);
        let part = key(part);
        (0..whole.len()).any(|from| (from..whole.len()).any(|to| whole[from..=to].concat() == part))
    };
    let is_like =
        |value: &&String| value.len() < 100 && (holds(value, class) || holds(class, value));
    let mut alike = values.iter().filter(is_like);
    let same = values.iter().find(|value| key(value) == key(class));
    same.or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

/// The column that has `class` in it, or else one that is headed or filled as a class's is.
pub(super) fn guess(
    table: &Table,
    rows: &[Row],
    names: &NameColumns,
    class: &str,
) -> Option<usize> {
    let is_code = |value: &str| {
        let is_short = value.chars().count() <= 8 || text::has_term("roll", value);
        is_short && value.contains(char::is_numeric) && value.contains(char::is_alphabetic)
    };
    let pupils = rows.iter().filter_map(Row::pupil).count();
    let ranks = (0..table.width()).rev().filter(|&at| !names.contains(at)).filter_map(|at| {
        let values = values(table, rows, at);
        let has_codes = !values.is_empty() && values.iter().all(|it| is_code(it));
        let has_class = || values.iter().any(|it| key(it) == key(class));
        let is_class = match table.headings[at] {
            Some(Heading::Class) => !values.is_empty(),
            Some(Heading::ClassHint) => has_class(),
            None => {
                has_codes
                    && (has_class() || (table.title(at).is_empty() && 2 * values.len() <= pupils))
            }
            _ => false,
        };
        is_class.then(|| (find(&values, class).is_some(), table.headings[at].is_some(), at))
    });
    ranks.max_by_key(|&(has_class, is_headed, _)| (has_class, is_headed)).map(|(.., at)| at)
}

/// Where titles such as `Class 5A` and `Class 5B` part the list, gives each row its title in one
/// more column.
pub(super) fn add_titles_as_column(lines: &mut [Line]) {
    let is_title = |line: &Line| {
        let first = text::filled(line).next().unwrap_or_default();
        let is_code = first.len() <= 4 && first.contains(char::is_alphabetic);
        let names_class = is_code
            || text::has_term("class-heading", first)
            || text::has_term("class-hint", first);
        text::filled(line).count() == 1
            && first.contains(char::is_numeric)
            && names_class
            && text::is_title(first)
    };
    let heads_rows = |pair: &&[Line]| {
        is_title(&pair[0]) && !text::is_title(text::filled(&pair[1]).next().unwrap_or_default())
    };
    if lines.windows(2).filter(heads_rows).count() < 2 {
        return;
    }
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    let mut title = String::new();
    for line in lines {
        if is_title(line) {
            title = text::filled(line).collect::<String>().trim_end_matches(':').into();
            continue;
        }
        line.cells.resize(width, String::new());
        line.cells.push(title.clone());
    }
}
