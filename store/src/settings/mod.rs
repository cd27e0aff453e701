//! The settings file: the player's preferences, and a section for each thing that a form remembers.

mod older;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use hangmind_gradebook::Traces;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::files::write_atomically;
use crate::{DataFolder, FileError};

const FILE: &str = "settings.toml";
const VERSION: i64 = 3;

/// Held from reading the file to writing it, so that two threads' changes both arrive.
static CHANGING: Mutex<()> = Mutex::new(());

/// A part of the file beside the preferences. It is a convenience: one that cannot be read starts
/// afresh.
#[derive(Clone, Copy)]
pub enum Section {
    /// The last form of a lesson.
    Lesson,
    /// The word files that an earlier version remembered, until they have become lists.
    OlderWords,
}

impl Section {
    const ALL: [Self; 2] = [Self::Lesson, Self::OlderWords];

    fn key(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::OlderWords => "older-words",
        }
    }
}

/// The settings file of a data folder. Its top level holds the preferences `P`, each of whose
/// fields must have a default.
pub struct SettingsFile<P> {
    folder: DataFolder,
    is_usable: fn(&P) -> bool,
}

/// Why the file at this path is read only as far as it can be, and is never overwritten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsError {
    /// Some of it cannot be read or used.
    Damaged(PathBuf),
    /// A later version of hangmind wrote it.
    Newer(PathBuf),
}

/// As much of the file as could be read.
struct Contents {
    table: Table,
    error: Option<SettingsError>,
}

impl<P: Clone + Default + PartialEq + Serialize + DeserializeOwned> SettingsFile<P> {
    /// A stored preference is passed over if `is_usable` refuses the defaults with it among them.
    pub fn new(folder: &DataFolder, is_usable: fn(&P) -> bool) -> Self {
        Self { folder: folder.clone(), is_usable }
    }

    /// Every preference that can be read, and why not all could be.
    pub fn load(&self) -> (P, Option<SettingsError>) {
        let Contents { table, error } = self.read();
        (table.try_into().unwrap_or_default(), error)
    }

    /// Applies `change` to the preferences as they are stored now.
    pub fn change(&self, change: impl FnOnce(&mut P)) -> Result<(), FileError> {
        self.rewrite(|table| {
            let mut preferences: P = table.clone().try_into().unwrap_or_default();
            let before = preferences.clone();
            change(&mut preferences);
            if preferences != before {
                table.retain(|key, _| Section::ALL.iter().any(|section| section.key() == key));
                table.extend(Table::try_from(preferences)?);
            }
            Ok(())
        })
    }

    /// What `section` holds, if that is a `T`.
    pub fn section<T: DeserializeOwned>(&self, section: Section) -> Option<T> {
        self.read().table.remove(section.key())?.try_into().ok()
    }

    /// Replaces what `section` holds.
    pub fn set_section(&self, section: Section, value: impl Serialize) -> Result<(), FileError> {
        self.rewrite(|table| {
            table.insert(section.key().into(), Value::try_from(value)?);
            Ok(())
        })
    }

    /// Takes `section` out of the file.
    pub fn remove_section(&self, section: Section) -> Result<(), FileError> {
        self.rewrite(|table| {
            table.remove(section.key());
            Ok(())
        })
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(FILE)
    }

    fn read(&self) -> Contents {
        let table = match fs::read_to_string(self.path()) {
            Ok(text) => text.trim_start_matches('\u{feff}').parse::<Table>().ok(),
            Err(error) if is_absent(&error) => Some(Table::new()),
            Err(_) => None,
        };
        let is_whole = table.is_some();
        let mut table = table.unwrap_or_default();
        let version = table.remove("version").and_then(|version| version.as_integer());
        if version < Some(VERSION) {
            older::upgrade(&mut table, self.folder.path());
        }
        let keys = table.len();
        table.retain(|key, value| self.is_sound(key, value));
        let error = if version > Some(VERSION) {
            Some(SettingsError::Newer(self.path()))
        } else if !is_whole || table.len() < keys {
            Some(SettingsError::Damaged(self.path()))
        } else {
            None
        };
        Contents { table, error }
    }

    /// False for a preference whose value cannot be used.
    fn is_sound(&self, key: &str, value: &Value) -> bool {
        let alone = Table::from_iter([(key.to_owned(), value.clone())]);
        alone.try_into().is_ok_and(|preferences| (self.is_usable)(&preferences))
    }

    /// A damaged or newer file is never overwritten.
    fn rewrite(
        &self,
        change: impl FnOnce(&mut Table) -> Result<(), toml::ser::Error>,
    ) -> Result<(), FileError> {
        let _alone = CHANGING.lock();
        let Contents { table: stored, error: None } = self.read() else { return Ok(()) };
        let mut table = stored.clone();
        let written = match change(&mut table) {
            Ok(()) if table == stored => Ok(()),
            Ok(()) => self.write(table),
            Err(error) => Err(io::Error::other(error)),
        };
        written.map_err(|error| FileError { path: self.path(), error })
    }

    fn write(&self, mut table: Table) -> io::Result<()> {
        table.insert("version".into(), Value::Integer(VERSION));
        self.folder.create()?;
        write_atomically(&self.path(), table.to_string().as_bytes())?;
        older::remove_files(self.folder.path());
        Ok(())
    }
}

/// Takes out each `name` that is the child's, and each entry of a list that has one.
pub(crate) fn forget(folder: &DataFolder, child: &Traces) -> Result<(), FileError> {
    SettingsFile::<Table>::new(folder, |_| true).rewrite(|table| {
        forget_in(table, child);
        Ok(())
    })
}

fn forget_in(table: &mut Table, child: &Traces) {
    let is_theirs =
        |name: Option<&Value>| name.and_then(Value::as_str).is_some_and(|it| child.is_name(it));
    if is_theirs(table.get("name")) {
        table.remove("name");
    }
    for (_, value) in table.iter_mut() {
        match value {
            Value::Table(inner) => forget_in(inner, child),
            Value::Array(entries) => entries.retain(|entry| !is_theirs(entry.get("name"))),
            _ => {}
        }
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
