//! Versions 1 and 2 of the settings. Version 2 was version 1, and four more files beside it.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value, toml};

use super::Section;
use crate::older::{FirstRules, LaterRules};

const HABITS: &str = "habits";
const FORM: &str = "form";
const LESSON: &str = "lesson";
const WORD_FILES: &str = "word-files";

/// Turns the settings in `table` into today's, with what the other files in `folder` hold.
pub(super) fn upgrade(table: &mut Table, folder: &Path) {
    table.extend(read(folder, HABITS).unwrap_or_default());

    let mut form = read(folder, FORM).unwrap_or_default();
    if let Some(only_watch) = form.remove("only-watch") {
        table.insert("only_watch".into(), only_watch);
    }
    // With no form of its own, version 2 offered the rules of version 1 with fair points.
    let later = form.remove("rules").unwrap_or(toml! { scoring = "fair" }.into());
    if let Some(rules) = table.get("rules").and_then(|first| rules(first.clone(), later)) {
        table.insert("rules".into(), rules);
    }

    let mut lesson = read(folder, LESSON).unwrap_or_default();
    let mut files = word_files(folder);
    add_last_file(&mut files, &mut form, FORM, "form-words");
    add_last_file(&mut files, &mut lesson, LESSON, "lesson-words");
    if !files.is_empty() {
        table.insert(Section::OlderWords.key().into(), files.into());
    }

    let both = lesson.remove("settings").zip(lesson.remove("rules"));
    if let Some(rules) = both.and_then(|(first, later)| rules(first, later)) {
        lesson.insert("rules".into(), rules);
        table.insert(Section::Lesson.key().into(), lesson.into());
    }
}

/// The choices that were made in previews. The `key` of each is its file's path, or an upload's name.
fn word_files(folder: &Path) -> Vec<Table> {
    let files = read(folder, WORD_FILES).and_then(|mut kept| kept.remove("file"));
    files.and_then(|files| files.try_into().ok()).unwrap_or_default()
}

/// Moves the file that `form` remembers to `files`, with its choices. An upload was kept as `copy`.
fn add_last_file(files: &mut Vec<Table>, form: &mut Table, played_in: &str, copy: &str) {
    let (key, copy) = match (form.remove("upload"), form.remove("word-file")) {
        (Some(upload), _) => (upload.get("name").cloned(), Some(copy)),
        (None, path) => (path, None),
    };
    let Some(key) = key else { return };
    let mut file =
        files.iter().find(|file| file.get("key") == Some(&key)).cloned().unwrap_or_default();
    file.insert("key".into(), key);
    file.insert("played-in".into(), played_in.into());
    if let Some(copy) = copy {
        file.insert("copy".into(), copy.into());
    }
    files.push(file);
}

/// For when the settings file has taken in what they held.
pub(super) fn remove_files(folder: &Path) {
    for name in [HABITS, FORM, LESSON, WORD_FILES] {
        let _ = fs::remove_file(path(folder, name));
    }
}

fn rules(first: Value, later: Value) -> Option<Value> {
    let first: FirstRules = first.try_into().ok()?;
    let later: LaterRules = later.try_into().ok()?;
    Value::try_from(first.and(later)).ok()
}

fn read(folder: &Path, name: &str) -> Option<Table> {
    fs::read_to_string(path(folder, name)).ok()?.parse().ok()
}

fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension("toml")
}
