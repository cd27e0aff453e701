//! The player's preferences in the settings file, and what is said when they cannot be kept.

#[cfg(test)]
mod tests;

use hangmind_app::{Phrase, Preferences, message};
pub(crate) use hangmind_store::Section;
use hangmind_store::{DataFolder, FileError, SettingsError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::outcome::shown;

/// The settings file of a data folder. With no folder, it is empty and stays so.
pub(crate) struct SettingsFile(Option<hangmind_store::SettingsFile<Preferences>>);

impl SettingsFile {
    pub(crate) fn in_folder(folder: Option<&DataFolder>) -> Self {
        Self(folder.map(|folder| hangmind_store::SettingsFile::new(folder, is_usable)))
    }

    /// Every preference that can be read, and a warning if the file will be left alone.
    pub(crate) fn load(&self) -> (Preferences, Option<Phrase>) {
        let (preferences, error) = self.0.as_ref().map(|file| file.load()).unwrap_or_default();
        let warning = error.map(|error| match error {
            SettingsError::Damaged(path) => message!("settings-damaged", path = shown(&path)),
            SettingsError::Newer(path) => message!("settings-newer", path = shown(&path)),
        });
        (preferences, warning)
    }

    /// Applies `change` to the preferences as they are stored now.
    pub(crate) fn change(&self, change: &dyn Fn(&mut Preferences)) -> Result<(), Phrase> {
        let Some(file) = &self.0 else { return Ok(()) };
        file.change(change).map_err(not_kept)
    }

    pub(crate) fn section<T: DeserializeOwned>(&self, section: Section) -> Option<T> {
        self.0.as_ref()?.section(section)
    }

    pub(crate) fn set_section(
        &self,
        section: Section,
        value: impl Serialize,
    ) -> Result<(), Phrase> {
        let Some(file) = &self.0 else { return Ok(()) };
        file.set_section(section, value).map_err(not_kept)
    }

    pub(crate) fn remove_section(&self, section: Section) -> Result<(), Phrase> {
        let Some(file) = &self.0 else { return Ok(()) };
        file.remove_section(section).map_err(not_kept)
    }
}

fn is_usable(preferences: &Preferences) -> bool {
    preferences.rules.is_none_or(|rules| rules.check().is_ok())
}

fn not_kept(FileError { path, error }: FileError) -> Phrase {
    message!("settings-not-kept", path = shown(&path), error)
}
