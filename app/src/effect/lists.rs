//! What is asked of the lists under My words.

use std::collections::BTreeMap;
use std::path::PathBuf;

use hangmind_words::own::{Change, Edit, ListId, Summary};

use super::Outcome;
use crate::model::list::{Selection, called};
use crate::text::lists;
use crate::{Lang, Lists, Phrase, message};

/// Something to do with them.
#[derive(Clone)]
pub enum ListEffect {
    /// Reads which there are, and what has been typed for them.
    ReadShelf,
    /// Reads one, or this group of it.
    Read(ListId, Option<String>),
    /// Reads the newest.
    ReadNewest,
    /// Reads the one with this name, or this group of it.
    Find(String, Option<String>),
    /// Changes them.
    Change(Box<Change>),
    /// Keeps what is typed in the field of this name, or drops it.
    KeepDraft(String, Option<String>),
    /// Writes one to a file.
    Export(Selection, Lang, PathBuf),
}

/// Which lists there are, and what has been typed for them.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// The newest first.
    pub lists: Vec<Summary>,
    /// By the name of their field.
    pub drafts: BTreeMap<String, String>,
}

impl ListEffect {
    pub(super) fn carry_out(self, store: Option<&dyn Lists>) -> Result<Option<Outcome>, Phrase> {
        let Some(store) = store else {
            return match self {
                Self::Read(..) | Self::ReadNewest => Ok(Some(Outcome::List(None))),
                Self::Find(name, _) => called(&[], &name).map(|_| None),
                _ => Ok(None),
            };
        };
        Ok(Some(match self {
            Self::ReadShelf => {
                // What was typed is worth having even if the database cannot be read.
                let drafts = store.drafts();
                let (lists, trouble) = match store.summaries() {
                    Ok(lists) => (lists, None),
                    Err(why) => (Vec::new(), Some(why)),
                };
                Outcome::Shelf(Shelf { lists, drafts }, trouble)
            }
            Self::Read(id, group) => Outcome::List(Selection::read(store, id, group.as_deref())?),
            Self::ReadNewest => match store.summaries()?.first() {
                Some(newest) => Outcome::List(Selection::read(store, newest.id, None)?),
                None => Outcome::List(None),
            },
            Self::Find(name, group) => {
                Outcome::List(Some(Selection::find(store, &name, group.as_deref())?))
            }
            Self::Change(change) => make(*change, store)?,
            Self::KeepDraft(field, text) => {
                store.keep_draft(&field, text.as_deref());
                return Ok(None);
            }
            Self::Export(selection, lang, path) => {
                Outcome::Exported(store.export(selection.list(), lang, &path)?)
            }
        }))
    }
}

fn make(change: Change, store: &dyn Lists) -> Result<Outcome, Phrase> {
    let mut had = Vec::new();
    if let Change::Edit(id, Edit::Add(more)) = &change
        && let Ok(Some(list)) = store.read(*id)
    {
        had.extend(list.shared_with(more).into_iter().map(String::from));
    }
    let changed = match store.change(change) {
        Ok(id) => Selection::read(store, id, None)?,
        Err(why) => return Ok(Outcome::ListUnchanged(why)),
    };
    let done = match &changed {
        Some(selection) => lists::kept(selection.list(), &had),
        None => message!("mine-removed"),
    };
    Ok(Outcome::ListChanged(changed, done))
}
