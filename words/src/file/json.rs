//! JSON: a list of words, of rows or of records, or words with their clues, however deep it lies.

use std::collections::HashMap;

use serde_json::Value;

use super::sheet::Book;
use super::table::MAX_CELLS;
use super::{ImportError, MAX_JSON_VALUES, ReadError};

/// A row's cells, each under its key if it has one.
type Record<'a> = Vec<(Option<&'a str>, String)>;

pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']);
    inside.is_some_and(|it| extension == "json" || it.trim_start().starts_with(['"', '{', '[']))
}

/// Says whether the first row holds the records' keys.
pub(super) fn read(text: &str, book: &mut Book) -> Result<bool, ImportError> {
    if text.matches([',', '[', '{']).nth(MAX_JSON_VALUES).is_some() {
        return Err(ImportError::TooMany(MAX_JSON_VALUES));
    }
    // Several in a row are JSON Lines.
    let values =
        serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<_>, _>>();
    let values = values.map_err(|error| ImportError::DamagedJson { line: error.line() })?;
    let mut records = Vec::new();
    match &values[..] {
        [only] => gather(only, &mut records),
        several => several.iter().for_each(|item| add(None, item, &mut records)),
    }
    book.open_sheet("", false);
    Ok(lay_out(&records, book)?)
}

fn lay_out(records: &[Record], book: &mut Book) -> Result<bool, ReadError> {
    let mut columns = HashMap::new();
    for (place, (key, _)) in records.iter().flat_map(|record| record.iter().enumerate()) {
        if let Some(key) = key.filter(|key| !columns.contains_key(key) && columns.len() < MAX_CELLS)
        {
            let column = columns.values().max().map_or(place, |last| last + 1);
            columns.insert(key, column);
            book.push(0, column, key)?;
        }
    }
    for (row, record) in (usize::from(!columns.is_empty())..).zip(records) {
        let column =
            |place, key: &Option<&str>| key.map_or(Some(place), |it| columns.get(it).copied());
        let cells = record.iter().enumerate();
        let mut cells =
            Vec::from_iter(cells.filter_map(|(at, (key, it))| Some((column(at, key)?, it))));
        cells.sort();
        cells.into_iter().try_for_each(|(column, text)| book.push(row, column, text))?;
    }
    Ok(!columns.is_empty())
}

fn gather<'a>(value: &'a Value, records: &mut Vec<Record<'a>>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add(None, item, records)),
        // The rest is its title, its author and the like.
        Value::Object(fields) if fields.values().any(Value::is_array) => {
            fields.values().filter(|it| it.is_array()).for_each(|list| gather(list, records));
        }
        Value::Object(fields) => fields.iter().for_each(|(key, it)| add(Some(key), it, records)),
        _ => {}
    }
}

fn add<'a>(name: Option<&str>, item: &'a Value, records: &mut Vec<Record<'a>>) {
    let is_list = |it: &Value| {
        it.as_array().is_some_and(|it| it.len() > 8 || it.iter().any(Value::is_object))
    };
    let cells: Record = match item {
        Value::Object(fields) if !fields.contains_key("word") && fields.values().any(is_list) => {
            return gather(item, records);
        }
        Value::Object(fields) => fields.iter().map(|(key, it)| (Some(&**key), text(it))).collect(),
        Value::Array(items) => items.iter().map(|item| (None, text(item))).collect(),
        word => vec![(None, text(word))],
    };
    records.push(name.map(|name| (None, name.to_owned())).into_iter().chain(cells).collect());
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(", "),
        Value::Object(fields) => fields.values().next().map(text).unwrap_or_default(),
        _ => String::new(),
    }
}
