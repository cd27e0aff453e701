//! The settings file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use hangmind_client::{Phrase, Preferences, message};
use toml::{Table, Value};

use super::files::write_atomically;
use crate::outcome::shown;

const VERSION: i64 = 1;

/// `settings.toml`, or nothing where there is no data folder.
pub(crate) struct SettingsFile(Option<PathBuf>);

impl SettingsFile {
    pub(crate) fn in_folder(data_dir: Option<&Path>) -> Self {
        Self(data_dir.map(|folder| folder.join("settings.toml")))
    }

    /// Every preference that can be read, and a warning if the file will be left alone.
    pub(crate) fn load(&self) -> (Preferences, Option<Phrase>) {
        let Some(path) = &self.0 else { return (Preferences::default(), None) };
        let text = match fs::read_to_string(path) {
            Ok(text) => text,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return (Preferences::default(), None);
            }
            Err(_) => return (Preferences::default(), Some(damaged(path))),
        };
        let Ok(mut table) = text.trim_start_matches('\u{feff}').parse::<Table>() else {
            return (Preferences::default(), Some(damaged(path)));
        };
        let version = table.remove("version").and_then(|version| version.as_integer());
        let fields = table.len();
        table.retain(|key, value| {
            let alone = Table::from_iter([(key.to_owned(), value.clone())]);
            let read = alone.try_into::<Preferences>();
            read.is_ok_and(|read| read.rules.is_none_or(|rules| rules.check().is_ok()))
        });
        let warning = match version {
            Some(version) if version > VERSION => Some(newer(path)),
            _ => (table.len() < fields).then(|| damaged(path)),
        };
        (table.try_into().unwrap_or_default(), warning)
    }

    /// Applies `change` to what is stored now. A damaged or newer file is never overwritten.
    pub(crate) fn change(&self, change: &dyn Fn(&mut Preferences)) -> Result<(), Phrase> {
        let (Some(path), (stored, None)) = (&self.0, self.load()) else { return Ok(()) };
        let mut changed = stored.clone();
        change(&mut changed);
        if changed == stored {
            return Ok(());
        }
        store(path, &changed).map_err(|error| {
            let path = shown(path);
            message!("settings-not-kept", path, error)
        })
    }
}

fn store(path: &Path, preferences: &Preferences) -> io::Result<()> {
    let mut table = Table::try_from(preferences).map_err(io::Error::other)?;
    table.insert("version".into(), Value::Integer(VERSION));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, table.to_string().as_bytes())
}

fn damaged(path: &Path) -> Phrase {
    let path = shown(path);
    message!("settings-damaged", path)
}

fn newer(path: &Path) -> Phrase {
    let path = shown(path);
    message!("settings-newer", path)
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::{Games, Settings};

    use super::*;

    #[test]
    fn a_change_is_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::in_folder(Some(&folder.path().join("new")));
        let (name, rules) = ("Zoé".parse().ok(), Some(Settings::new(Games::Mixed)));
        let changed = Preferences { name, rules, ..Preferences::default() };
        file.change(&|stored| stored.clone_from(&changed)).unwrap();
        assert_eq!(file.load(), (changed, None));
    }

    #[test]
    fn settings_of_version_1_open_whole() {
        let folder = tempfile::tempdir().unwrap();
        let stored = include_str!("../../tests/fixtures/v1/settings.toml");
        fs::write(folder.path().join("settings.toml"), stored).unwrap();
        let (preferences, warning) = SettingsFile::in_folder(Some(folder.path())).load();
        assert_eq!(warning, None);
        let read = Table::try_from(preferences).unwrap();
        for (key, value) in
            stored.parse::<Table>().unwrap().iter().filter(|(key, _)| *key != "version")
        {
            assert_eq!(read.get(key), Some(value), "{key}");
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_read_as_far_as_it_can_be_and_kept() {
        let cases =
            [("bell = true\ntheme = 3", true), ("version = 2\nbell = true", true), ("= =", false)];
        for (text, bell) in cases {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("settings.toml");
            fs::write(&path, text).unwrap();
            let file = SettingsFile::in_folder(Some(folder.path()));
            let (preferences, warning) = file.load();
            assert_eq!((preferences.bell, warning.is_some()), (bell, true));
            file.change(&|stored| stored.ascii = true).unwrap();
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}
