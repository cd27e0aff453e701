//! JSON: lists of words, of rows or of records, or words with their clues, however deep they lie.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::heading::Name;
use super::sheet::Book;
use super::table::{Kind, MAX_CELLS, Row};
use super::{ImportError, MAX_GROUPS, MAX_JSON_VALUES, ReadError, cell, title};
use crate::terms;

/// A row's cells, each under its key if it has one.
type Record<'a> = Vec<(Option<&'a str>, String)>;

/// The comments at the top of `text`, and the rest without the fence that may close it.
fn parts(text: &str) -> (&str, &str) {
    let is_above = |line: &&str| line.trim().is_empty() || cell::is_comment(line);
    let start = text.split_inclusive('\n').take_while(is_above).map(str::len).sum();
    (&text[..start], text[start..].trim_end().trim_end_matches("```"))
}

pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let inside = parts(text).1.trim_start().strip_prefix(['[', '{']);
    inside.is_some_and(|it| extension == "json" || it.trim_start().starts_with(['"', '{', '[']))
}

/// Says whether the first row holds the records' keys.
pub(super) fn read(text: &str, book: &mut Book) -> Result<bool, ImportError> {
    if text.matches([',', '[', '{']).nth(MAX_JSON_VALUES).is_some() {
        return Err(ImportError::TooMany(MAX_JSON_VALUES));
    }
    // Several in a row are JSON Lines.
    let (above, body) = parts(text);
    let values =
        serde_json::Deserializer::from_str(body).into_iter().collect::<Result<Vec<_>, _>>();
    let values = values
        .map_err(|error| ImportError::DamagedJson { line: above.lines().count() + error.line() })?;
    let mut lists = Lists::default();
    match &values[..] {
        [only] => lists.gather(only),
        several => lists.items(several),
    }
    book.open_sheet("", false);
    let has_keys = lay_out(&lists.records, book)?;
    for label in &mut lists.labels {
        label.line += usize::from(has_keys);
    }
    book.sheets[0].labels = lists.labels;
    Ok(has_keys)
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

/// The records of all the lists of words, and the rows that name those lists.
#[derive(Default)]
struct Lists<'a> {
    records: Vec<Record<'a>>,
    labels: Vec<Row<'static>>,
    /// The names of the groups that are open.
    path: Vec<String>,
    /// Those that the last record was in.
    labelled: Vec<String>,
}

impl<'a> Lists<'a> {
    fn gather(&mut self, value: &'a Value) {
        match value {
            Value::Array(items) => self.items(items),
            Value::Object(fields) => self.fields(fields),
            _ => {}
        }
    }

    fn items(&mut self, items: &'a [Value]) {
        for item in items {
            match item {
                Value::Object(fields) if holds_lists(fields) => self.fields(fields),
                _ => self.record(None, item),
            }
        }
    }

    fn fields(&mut self, fields: &'a Map<String, Value>) {
        let is_inner = |value: &Value| match value {
            Value::Array(_) => true,
            Value::Object(inner) => holds_lists(inner) || is_group(inner),
            _ => false,
        };
        let is_list =
            |key: &str, value: &Value| is_inner(value) || (value.is_object() && names_words(key));
        let lists = Vec::from_iter(fields.iter().filter(|(key, value)| is_list(key, value)));
        if lists.is_empty() {
            return fields.iter().for_each(|(key, value)| self.record(Some(key), value));
        }
        // The rest is its name, its author and the like.
        let depth = self.path.len();
        self.path.extend(name(fields));
        let rank =
            |key: &str, value: &Value| (names_words(key) || has_records(value), !is_label(key));
        let best = lists.iter().map(|(key, value)| rank(key, value)).max();
        let taken = lists.iter().filter(|(key, value)| Some(rank(key, value)) == best).count();
        // Beside records, plain texts are labels whatever their key.
        let are_records = lists.iter().any(|(_, value)| has_records(value));
        for (key, value) in lists {
            if Some(rank(key, value)) == best {
                let outer = self.path.len();
                if title::is_numbered(key) || (taken > 1 && !is_plain_name(key)) {
                    self.path.push(cell::quote(&key.replace('_', " ")));
                }
                self.gather(value);
                self.path.truncate(outer);
            } else if !is_label(key) && !are_records && cell::is_text(&text(value)) {
                self.label(Kind::Unread, vec![key.clone(), text(value)]);
            }
        }
        self.path.truncate(depth);
    }

    fn record(&mut self, word: Option<&str>, item: &'a Value) {
        if self.path != self.labelled {
            self.labelled.clone_from(&self.path);
            self.label(Kind::Group, self.path.clone());
        }
        let cells: Record = match item {
            Value::Object(fields) => {
                fields.iter().map(|(key, it)| (Some(&**key), text(it))).collect()
            }
            Value::Array(items) => items.iter().map(|item| (None, text(item))).collect(),
            word => vec![(None, text(word))],
        };
        self.records
            .push(word.map(|word| (None, word.to_owned())).into_iter().chain(cells).collect());
    }

    fn label(&mut self, kind: Kind, cells: Vec<String>) {
        if self.labels.len() < 4 * MAX_GROUPS {
            let cells = cells.iter().map(|it| cell::quote(it).into()).collect();
            self.labels.push(Row { line: self.records.len() + 1, cells, kind });
        }
    }
}

/// Whether these are the fields of a week or the like, and not of one word.
fn holds_lists(fields: &Map<String, Value>) -> bool {
    let is_list = |(key, value): (&String, &Value)| match value {
        Value::Array(items) => {
            items.len() > 8 || has_records(value) || names_words(key) || title::is_numbered(key)
        }
        Value::Object(inner) => holds_lists(inner),
        _ => false,
    };
    let has_word =
        fields.iter().any(|(key, it)| it.is_string() && Name::of(key) == Some(Name::Word));
    !has_word && fields.iter().any(is_list)
}

/// Whether these are only lists, as in `{"birds": [..], "fish": [..]}`, or words with their clues.
fn is_group(fields: &Map<String, Value>) -> bool {
    if !fields.is_empty() && fields.keys().all(|key| title::is_numbered(key)) {
        return true;
    }
    let has_names = fields.keys().any(|key| Name::of(key).is_some() && !title::is_numbered(key));
    let is_alike = fields.values().all(|it| it.is_array() || it.as_object().is_some_and(is_group))
        || (fields.len() > 2 && fields.values().all(Value::is_string));
    !fields.is_empty() && is_alike && !has_names
}

fn has_records(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(Value::is_object),
        Value::Object(fields) => holds_lists(fields),
        _ => false,
    }
}

/// The words of a key such as `bonusWords` or `word_list`.
fn key_words(key: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in key.chars().take(60) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c == '-' { ' ' } else { c });
    }
    title::words(&spaced).map(String::from).collect()
}

fn is_words(word: &str) -> bool {
    terms::is("word", word) || terms::is("words-key", word)
}

fn names_words(key: &str) -> bool {
    key_words(key).iter().any(|word| is_words(word))
}

/// Whether it says no more than `words`.
fn is_plain_name(key: &str) -> bool {
    key_words(key).iter().all(|word| is_words(word))
}

/// Whether it names what describes a list: `tags`, `groups` or `spellingPatterns`.
fn is_label(key: &str) -> bool {
    let is_term = |word: &String| ["aside", "group", "label"].iter().any(|it| terms::is(it, word));
    !title::is_numbered(key) && key_words(key).last().is_some_and(is_term)
}

/// What the fields of a list call it.
fn name(fields: &Map<String, Value>) -> Option<String> {
    let named = |(key, value): (&String, &Value)| {
        let rank = ["list-name", "group", "numbered", "list-id"]
            .iter()
            .position(|it| terms::is(it, key))?;
        let name = match value {
            Value::String(name) if name.parse::<u32>().is_err() => name.clone(),
            Value::String(_) | Value::Number(_) => {
                let number = value.to_string().replace('"', "");
                if terms::is("list-id", key) { number } else { format!("{key} {number}") }
            }
            _ => return None,
        };
        Some((rank, cell::quote(&name)))
    };
    let mut names = Vec::from_iter(fields.iter().filter_map(named));
    names.sort_by_key(|&(rank, _)| rank);
    let (_, best) = names.first()?;
    // `"week": 3` is how people ask for it, whatever its title.
    match names.iter().find(|(_, name)| title::is_numbered(name)) {
        Some((_, counted)) if !title::is_numbered(best) => Some(format!("{counted}: {best}")),
        _ => Some(best.clone()),
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(", "),
        Value::Object(fields) => fields.values().next().map(text).unwrap_or_default(),
        _ => String::new(),
    }
}
