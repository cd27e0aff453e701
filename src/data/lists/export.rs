//! A list as a file that a spreadsheet opens, and that reads back as the same list.

use std::path::{Path, PathBuf};

use hangmind_app::model::preview::{Choices, Preview};
use hangmind_app::{Lang, Phrase, RawWords, message, t};
use hangmind_gradebook::export::cells;
use hangmind_protocol::{Keyword, Settings, Text};
use hangmind_words::own::{Row, WordList};

use crate::data::export::{separator_here, separator_in};
use crate::data::files;
use crate::outcome::shown;

fn table(list: &WordList, lang: Lang) -> Vec<Vec<&str>> {
    let mut table =
        vec![vec![t!(lang, "mine-word"), t!(lang, "mine-clue"), t!(lang, "mine-group")]];
    for Row { group, word, clue } in &list.rows {
        let [clue, group] = [clue, group].map(|cell| cell.as_deref().unwrap_or_default());
        table.push(vec![word.spelling(), clue, group]);
    }
    table
}

pub(super) fn csv(list: &WordList, lang: Lang, locale: &str) -> Vec<u8> {
    cells::csv(&table(list, lang), separator_in(locale, lang))
}

/// Replaces a file only if that is an earlier export.
pub(super) fn write(list: &WordList, lang: Lang, path: &Path) -> Result<PathBuf, Phrase> {
    let table = table(list, lang);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = match &*extension {
        "csv" | "" => cells::csv(&table, separator_here(lang)),
        "tsv" | "txt" => cells::tabbed(&table),
        "xlsx" => cells::xlsx(&table).map_err(|error| {
            message!("report-no-workbook", why = Text::cut(&error.to_string(), 80))
        })?,
        _ => return Err(message!("mine-bad-format", name = shown(path))),
    };
    files::replace(path, &bytes, |old| old.is_empty() || is_export(old, path))?;
    Ok(std::path::absolute(path).unwrap_or_else(|_| path.into()))
}

/// Whether the file has our three columns and no other.
fn is_export(bytes: Vec<u8>, path: &Path) -> bool {
    let file = RawWords::unnamed(shown(path), bytes);
    let Ok(file) = Preview::new(file, Choices::default(), Settings::default()) else {
        return false;
    };
    let import = file.import();
    let empty = WordList::default();
    let has_heads = |&lang: &Lang| import.columns == table(&empty, lang)[0];
    import.sheets.len() < 2 && Lang::ALL.iter().any(has_heads)
}
