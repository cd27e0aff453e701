//! What the last form held that the settings have no field for.

use std::fs;
use std::path::{Path, PathBuf};

use hangmind_client::rule::Rules;
use hangmind_client::{LastForm, RawWords};
use hangmind_protocol::{MoreRules, Text};
use hangmind_words::file;
use serde::{Deserialize, Serialize};

use super::files::write_atomically;
use super::settings::SettingsFile;
use super::wordfile;

const FORM_FILE: &str = "form.toml";
/// A list that was uploaded or pasted has no path to be read from again.
const COPY: &str = "form-words";

/// It is stored, so a field is never renamed or removed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Kept {
    only_watch: bool,
    word_file: Option<PathBuf>,
    upload: Option<Upload>,
    rules: MoreRules,
}

#[derive(Serialize, Deserialize)]
struct Upload {
    name: Text,
    key: Option<String>,
}

/// It is a convenience: what cannot be read starts from its default.
pub(crate) fn last(folder: &Path) -> Option<LastForm> {
    let kept: Kept = toml::from_str(&fs::read_to_string(folder.join(FORM_FILE)).ok()?).ok()?;
    let from_path = kept.word_file.and_then(|path| wordfile::open(Some(folder), &path).ok());
    let from_copy = kept.upload.and_then(|Upload { name, key }| {
        let choices = key.as_deref().map(|key| wordfile::choices(Some(folder), key));
        let words = RawWords::unnamed(name, file::load(&folder.join(COPY)).ok()?);
        Some(RawWords { key, choices: choices.unwrap_or_default(), ..words })
    });
    let settings = SettingsFile::in_folder(Some(folder)).load().0.rules?;
    let (mut rules, words) = (Rules::from(settings), from_path.or(from_copy));
    rules.more = kept.rules;
    Some(LastForm { rules, only_watch: kept.only_watch, words }).filter(|_| rules.check().is_ok())
}

pub(crate) fn keep(folder: &Path, form: &LastForm) -> Option<()> {
    let mut kept = Kept { only_watch: form.only_watch, rules: form.rules.more, ..Kept::default() };
    fs::create_dir_all(folder).ok()?;
    let _ = fs::remove_file(folder.join(COPY));
    if let Some(RawWords { name, key, bytes, .. }) = &form.words {
        // The key of an upload is its name, and that of a file is its whole path.
        kept.word_file = key.as_ref().filter(|key| **key != **name).map(PathBuf::from);
        if kept.word_file.is_none() && write_atomically(&folder.join(COPY), bytes).is_ok() {
            kept.upload = Some(Upload { name: name.clone(), key: key.clone() });
        }
    }
    write_atomically(&folder.join(FORM_FILE), toml::to_string(&kept).ok()?.as_bytes()).ok()
}
