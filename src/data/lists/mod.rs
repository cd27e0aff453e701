//! My words in the data folder, and what is said when they cannot be read or changed.

mod export;
mod older;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hangmind_app::text::lists;
use hangmind_app::{Lang, Lists, Phrase};
use hangmind_store::{DataFolder, Database, StoreError};
use hangmind_words::own::{Change, ListId, Summary, WordList};

use super::health::Health;
use super::trouble::{lists_unchanged, lists_unread};

pub(crate) struct StoredLists {
    folder: DataFolder,
    health: Health,
    open: fn(&DataFolder) -> Result<Option<Database>, StoreError>,
}

impl StoredLists {
    /// It first takes in the word files that an earlier version remembered.
    pub(crate) fn new(folder: &DataFolder, health: Health) -> Self {
        let lists = Self { folder: folder.clone(), health, open: Database::open_existing };
        older::take_in(&lists);
        lists
    }

    /// For a run that writes nothing.
    pub(crate) fn only_to_read(folder: &DataFolder, health: Health) -> Self {
        Self { folder: folder.clone(), health, open: Database::open_unchanged }
    }

    fn look<T: Default>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, StoreError>,
    ) -> Result<T, Phrase> {
        let found = (self.open)(&self.folder).and_then(|database| {
            let Some(database) = database else { return Ok(T::default()) };
            self.hear(&database);
            read(&database)
        });
        found.map_err(|error| lists_unread(&self.folder, &error))
    }

    fn hear(&self, database: &Database) {
        for notice in database.take_notices() {
            self.health.hear(&self.folder, &notice);
        }
    }
}

impl Lists for StoredLists {
    fn summaries(&self) -> Result<Vec<Summary>, Phrase> {
        self.look(Database::lists)
    }

    fn read(&self, id: ListId) -> Result<Option<WordList>, Phrase> {
        self.look(|database| database.list(id))
    }

    fn change(&self, change: Change) -> Result<ListId, Phrase> {
        let changed = Database::open(&self.folder).and_then(|mut database| {
            self.hear(&database);
            database.change_lists(change)
        });
        let changed = changed.map_err(|error| lists_unchanged(&self.folder, &error))?;
        changed.map_err(|why| lists::refusal(&why))
    }

    fn drafts(&self) -> BTreeMap<String, String> {
        self.folder.drafts()
    }

    fn keep_draft(&self, field: &str, text: Option<&str>) {
        // The page still has the text, and saving it will say what is wrong with the disk.
        let _ = self.folder.keep_draft(field, text);
    }

    fn render(&self, list: &WordList, lang: Lang, locale: &str) -> Vec<u8> {
        export::csv(list, lang, locale)
    }

    fn export(&self, list: &WordList, lang: Lang, path: &Path) -> Result<PathBuf, Phrase> {
        export::write(list, lang, &super::files::at_home(path))
    }
}
