//! The lists that a computer keeps under My words.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hangmind_protocol::Text;
use hangmind_words::own::{Change, ListId, Summary, WordList};
use serde::{Deserialize, Serialize};

use crate::{Lang, Phrase};

/// The stored lists. Its methods may block briefly.
pub trait Lists: Send + Sync {
    /// Every list, the newest first.
    fn summaries(&self) -> Result<Vec<Summary>, Phrase>;

    /// `None` if it has been removed.
    fn read(&self, id: ListId) -> Result<Option<WordList>, Phrase>;

    /// Makes `change` whole or not at all, and says to which list.
    fn change(&self, change: Change) -> Result<ListId, Phrase>;

    /// What has been typed and not saved, by the name of its field.
    fn drafts(&self) -> BTreeMap<String, String>;

    /// Keeps one of those if it can, or with `None` drops it.
    fn keep_draft(&self, field: &str, text: Option<&str>);

    /// `list` as a CSV file, for a spreadsheet in `locale`, such as `es-MX`.
    fn render(&self, list: &WordList, lang: Lang, locale: &str) -> Vec<u8>;

    /// Writes `list` in the format that `path` ends with, and says where.
    fn export(&self, list: &WordList, lang: Lang, path: &Path) -> Result<PathBuf, Phrase>;
}

/// How a form remembers its words. This is stored, so a change takes a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ListRef {
    /// Such as `fr/animals`.
    BuiltIn(Text),
    /// One of My words.
    Own {
        /// Which.
        id: ListId,
        /// `None` is all of it.
        group: Option<String>,
    },
}
