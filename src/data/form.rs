//! What the settings have no field for: the rest of the last form, the last lesson, and the habits.
//!
//! Each is a convenience: what cannot be read starts from its default. Each is stored, so a field is
//! never renamed or removed.

use std::fs;
use std::path::{Path, PathBuf};

use hangmind_client::rule::Rules;
use hangmind_client::{Habits, LastForm, Plan, RawWords};
use hangmind_protocol::{MoreRules, Name, Settings, Text};
use hangmind_words::file;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::write_atomically;
use super::settings::SettingsFile;
use super::wordfile;

const FORM: &str = "form";
const HABITS: &str = "habits";
const LESSON: &str = "lesson";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct KeptForm {
    only_watch: bool,
    #[serde(flatten)]
    words: KeptWords,
    rules: MoreRules,
}

#[derive(Serialize, Deserialize)]
struct KeptLesson {
    class: Name,
    teacher: Name,
    list: Option<Text>,
    #[serde(flatten)]
    words: KeptWords,
    settings: Settings,
    rules: MoreRules,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct KeptWords {
    word_file: Option<PathBuf>,
    upload: Option<Upload>,
}

/// A list that was uploaded or pasted has no path to be read from again, so it is copied.
#[derive(Serialize, Deserialize)]
struct Upload {
    name: Text,
    key: Option<String>,
}

pub(crate) fn last(folder: &Path) -> Option<LastForm> {
    let KeptForm { only_watch, words, rules } = read(folder, FORM)?;
    let rules = checked(SettingsFile::in_folder(Some(folder)).load().0.rules?, rules)?;
    Some(LastForm { rules, only_watch, words: words.open(folder, FORM) })
}

pub(crate) fn keep(folder: &Path, form: &LastForm) -> Option<()> {
    let words = KeptWords::keep(form.words.as_ref(), folder, FORM)?;
    write(folder, FORM, &KeptForm { only_watch: form.only_watch, words, rules: form.rules.more })
}

pub(crate) fn last_plan(folder: &Path) -> Option<Plan> {
    let KeptLesson { class, teacher, list, words, settings, rules } = read(folder, LESSON)?;
    Some(Plan {
        class,
        teacher,
        list,
        rules: checked(settings, rules)?,
        words: words.open(folder, LESSON),
    })
}

pub(crate) fn keep_plan(folder: &Path, plan: &Plan) -> Option<()> {
    let Plan { class, teacher, rules, list, words } = plan.clone();
    let words = KeptWords::keep(words.as_ref(), folder, LESSON)?;
    let (settings, rules) = (rules.settings, rules.more);
    write(folder, LESSON, &KeptLesson { class, teacher, list, words, settings, rules })
}

pub(crate) fn habits(folder: &Path) -> Option<Habits> {
    read(folder, HABITS)
}

pub(crate) fn keep_habits(folder: &Path, habits: &Habits) -> Option<()> {
    fs::create_dir_all(folder).ok()?;
    write(folder, HABITS, habits)
}

fn checked(settings: Settings, more: MoreRules) -> Option<Rules> {
    let mut rules = Rules::from(settings);
    rules.more = more;
    rules.check().ok().map(|()| rules)
}

fn read<T: DeserializeOwned>(folder: &Path, form: &str) -> Option<T> {
    toml::from_str(&fs::read_to_string(folder.join(form).with_extension("toml")).ok()?).ok()
}

fn write(folder: &Path, form: &str, kept: &impl Serialize) -> Option<()> {
    let text = toml::to_string(kept).ok()?;
    write_atomically(&folder.join(form).with_extension("toml"), text.as_bytes()).ok()
}

fn copy_of(folder: &Path, form: &str) -> PathBuf {
    folder.join(format!("{form}-words"))
}

impl KeptWords {
    fn open(self, folder: &Path, form: &str) -> Option<RawWords> {
        let Some(Upload { name, key }) = self.upload else {
            return wordfile::open(Some(folder), &self.word_file?).ok();
        };
        let choices = key.as_deref().map(|key| wordfile::choices(Some(folder), key));
        let words = RawWords::unnamed(name, file::load(&copy_of(folder, form)).ok()?);
        Some(RawWords { key, choices: choices.unwrap_or_default(), ..words })
    }

    fn keep(words: Option<&RawWords>, folder: &Path, form: &str) -> Option<Self> {
        fs::create_dir_all(folder).ok()?;
        let _ = fs::remove_file(copy_of(folder, form));
        let Some(RawWords { name, key, bytes, .. }) = words else { return Some(Self::default()) };
        // The key of an upload is its name, and that of a file is its whole path.
        let word_file = key.as_ref().filter(|key| **key != **name).map(PathBuf::from);
        let is_copied =
            word_file.is_none() && write_atomically(&copy_of(folder, form), bytes).is_ok();
        Some(Self {
            word_file,
            upload: is_copied.then(|| Upload { name: name.clone(), key: key.clone() }),
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use toml::Table;

    use super::*;

    /// Fails if a field of `fixture` is no longer read, or is read as something else.
    pub(in crate::data) fn assert_opens_whole<T: Serialize + DeserializeOwned>(fixture: &str) {
        let read = Table::try_from(toml::from_str::<T>(fixture).unwrap()).unwrap();
        assert_holds(&read, &fixture.parse().unwrap());
    }

    fn assert_holds(read: &Table, stored: &Table) {
        for (key, value) in stored {
            match (read.get(key).and_then(|it| it.as_table()), value.as_table()) {
                (Some(read), Some(stored)) => assert_holds(read, stored),
                _ => assert_eq!(read.get(key), Some(value), "{key}"),
            }
        }
    }

    #[test]
    fn the_files_of_version_2_open_whole() {
        assert_opens_whole::<Habits>(include_str!("../../tests/fixtures/v2/habits.toml"));
        assert_opens_whole::<KeptForm>(include_str!("../../tests/fixtures/v2/form.toml"));
        assert_opens_whole::<KeptLesson>(include_str!("../../tests/fixtures/v2/lesson.toml"));
    }
}
