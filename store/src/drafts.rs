//! What has been typed for a list and is not in it yet.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};

use tempfile::NamedTempFile;

use crate::DataFolder;

const FILE: &str = "drafts.toml";

impl DataFolder {
    /// Each text, by the name of its field.
    pub fn drafts(&self) -> BTreeMap<String, String> {
        let text = fs::read_to_string(self.path().join(FILE)).unwrap_or_default();
        toml::from_str(&text).unwrap_or_default()
    }

    /// Keeps the `text` of one field, or with `None` drops it. This is done at every key, so it
    /// outlasts a killed process but does not wait for the disk.
    pub fn keep_draft(&self, field: &str, text: Option<&str>) -> io::Result<()> {
        let mut drafts = self.drafts();
        let before = match text {
            Some(text) => drafts.insert(field.into(), text.into()),
            None => drafts.remove(field),
        };
        let path = self.path().join(FILE);
        if before.as_deref() == text {
            return Ok(());
        } else if drafts.is_empty() {
            return fs::remove_file(path);
        }
        self.create()?;
        let mut file = NamedTempFile::new_in(self.path())?;
        file.write_all(toml::to_string(&drafts).map_err(io::Error::other)?.as_bytes())?;
        file.persist(path)?;
        Ok(())
    }
}
