//! What a teacher may choose, and the columns that follow from it.

use hangmind_words::file::{self, ImportError, find_named};

use super::columns::{NameColumns, Table};
use super::rows::Row;
use super::{Classes, ListError, classes, quoted};

/// What is not left to a guess. Each is as a person would type it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Of these, the sheet, the header, the separator and the encoding.
    pub file: file::Choices,
    /// The column of first names or of whole names, by number or heading.
    pub name_column: Option<String>,
    /// That of last names, two with a comma between them, or [`Self::NONE`].
    pub last_name_column: Option<String>,
    /// The column that says who is in which class, or [`Self::NONE`].
    pub class_column: Option<String>,
    /// What it holds for this class, or [`Self::ALL`].
    pub class_value: Option<String>,
    /// Lines that are no pupils.
    pub skip: Vec<usize>,
    /// Lines that are, whatever they look like.
    pub keep: Vec<usize>,
}

impl Choices {
    /// There is no such column.
    pub const NONE: &str = "none";
    /// Every class is taken.
    pub const ALL: &str = "all";
}

fn find_column(typed: &str, columns: &[String]) -> Result<usize, ImportError> {
    find_named(typed, columns).ok_or_else(|| ImportError::NoColumn(quoted(typed), columns.into()))
}

fn is_none(typed: &str) -> bool {
    typed.eq_ignore_ascii_case(Choices::NONE)
}

/// Also says whether they are beyond doubt.
pub(super) fn name_columns(
    table: &Table,
    columns: &[String],
    choices: &Choices,
) -> Result<(NameColumns, bool), ImportError> {
    let first = choices.name_column.as_deref().map(|it| find_column(it, columns)).transpose()?;
    let last = match choices.last_name_column.as_deref() {
        None => None,
        Some(typed) if is_none(typed) => Some(Vec::new()),
        Some(typed) if let Some(only) = find_named(typed, columns) => Some(vec![only]),
        Some(typed) => {
            Some(typed.split(',').map(|it| find_column(it, columns)).collect::<Result<_, _>>()?)
        }
    };
    let (guess, is_sure) = NameColumns::guess(table);
    let (first, mut last, is_sure) = match (first, last) {
        (None, None) => return Ok((guess, is_sure)),
        (Some(first), last) => (first, last.unwrap_or_default(), true),
        // Naming the guess's first names as last names swaps the two.
        (None, Some(last)) if last.contains(&guess.first) => {
            (guess.last.first().copied().unwrap_or(guess.first), last, is_sure)
        }
        (None, Some(last)) => (guess.first, last, true),
    };
    last.retain(|&at| at != first);
    Ok((NameColumns { first, last }, is_sure))
}

pub(super) fn classes_of(
    table: &Table,
    rows: &[Row],
    names: &NameColumns,
    columns: &[String],
    class: &str,
    choices: &Choices,
) -> Result<Option<Classes>, ListError> {
    let typed = choices.class_value.as_deref();
    let value = typed.filter(|it| !it.eq_ignore_ascii_case(Choices::ALL));
    let column = match choices.class_column.as_deref() {
        Some(typed) if is_none(typed) => None,
        Some(typed) => Some(find_column(typed, columns)?),
        None => classes::guess(table, rows, names, value.unwrap_or(class)),
    };
    let Some(column) = column else {
        return if value.is_some() { Err(ListError::NoClassColumn) } else { Ok(None) };
    };
    let values = classes::values(table, rows, column);
    let chosen = match value {
        Some(value) => {
            let unknown = || ListError::NoClass(quoted(value), values.clone());
            Some(classes::find(&values, value).ok_or_else(unknown)?)
        }
        None if typed.is_some() || values.len() < 2 => None,
        None => classes::find(&values, class),
    };
    Ok(Some(Classes { column, chosen: chosen.cloned(), values }))
}
