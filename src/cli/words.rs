//! The words that the command line names, and reading them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use hangmind_app::model::form;
use hangmind_app::model::list::Selection;
use hangmind_app::model::preview::{Preview, folding};
use hangmind_app::{Lang, Phrase};
use hangmind_protocol::Level;
use hangmind_protocol::{Class, NewRoom, Refusal, Settings, WordSource};
use hangmind_words::file::Choices;
use hangmind_words::{Entry, builtin};

use super::RoomFlags;
use crate::data::wordfile;
use crate::outcome::{self, refused};

#[derive(Debug)]
pub(crate) enum Words {
    BuiltIn(String),
    Own(Box<Selection>),
    File(PathBuf, Box<Choices>),
}

impl Words {
    /// `None` for a list.
    pub(crate) fn preview(&self, rules: Settings) -> Result<Option<Preview>, Phrase> {
        let Self::File(path, choices) = self else { return Ok(None) };
        Preview::new(wordfile::open(path)?, Choices::clone(choices), rules).map(Some)
    }

    pub(crate) fn entries(&self, lang: Lang, rules: Settings) -> Result<Arc<[Entry]>, Phrase> {
        match self {
            Self::BuiltIn(name) => builtin::list(name)
                .ok_or_else(|| refused(Refusal::UnknownList { name: name.as_str().into() })),
            Self::Own(selection) => {
                let folding = folding(rules);
                let mut seen = HashSet::new();
                let is_first = |entry: &Entry| seen.insert(folding.cells(entry.word.spelling()));
                Ok(selection.entries().filter(is_first).collect())
            }
            Self::File(path, choices) => {
                let file = Preview::new(wordfile::open(path)?, Choices::clone(choices), rules)?;
                take_unseen(lang, &file)?;
                file.doubts(lang, true).iter().for_each(|doubt| outcome::note(doubt));
                Ok(file.import().words.entries().collect())
            }
        }
    }
}

/// Tells of a guessed encoding, and only then refuses a file with no word: the guess may be why.
fn take_unseen(lang: Lang, file: &Preview) -> Result<(), Phrase> {
    if let Some(notice) = file.guess_notice(lang, true) {
        outcome::note(&notice);
    }
    file.refusal().map_or(Ok(()), Err)
}

/// The entries of `level`, which must have some.
pub(crate) fn at_level(entries: &[Entry], level: Level) -> Result<Vec<Entry>, Phrase> {
    let admitted = entries.iter().filter(|entry| level.admits(entry.word.letters()));
    Some(admitted.cloned().collect::<Vec<_>>()).filter(|e| !e.is_empty()).ok_or_else(|| {
        refused(match level {
            Level::Any => Refusal::NoWords,
            Level::Easy => Refusal::NoEasyWords,
            Level::Hard => Refusal::NoHardWords,
        })
    })
}

impl RoomFlags {
    /// Whether `--list` or `--words` was given.
    pub(crate) fn has_words(&self) -> bool {
        self.names_list || matches!(self.words, Words::File(..))
    }

    /// The words that `--list` names, as a form holds them.
    pub(crate) fn named_list(&self) -> Option<form::Words> {
        match &self.words {
            Words::BuiltIn(name) if self.names_list => {
                Some(form::Words::BuiltIn(name.as_str().into()))
            }
            Words::Own(selection) if !self.missed => {
                Some(form::Words::Own(Selection::clone(selection)))
            }
            _ => None,
        }
    }

    /// The room, with the words of its file if it has one.
    pub(crate) fn room(&self, lang: Lang, file: Option<&Preview>, class: Option<Class>) -> NewRoom {
        let Self { rules, words, bots, size, password, .. } = self;
        let words = match (file, words) {
            (Some(file), _) => file.source(lang, rules),
            (None, Words::BuiltIn(name)) => WordSource::BuiltIn(name.clone()),
            (None, Words::Own(selection)) => selection.source(lang),
            (None, Words::File(..)) => WordSource::BuiltIn(String::new()),
        };
        NewRoom {
            settings: *rules,
            words,
            size: *size,
            bots: bots.clone(),
            password: password.clone(),
            class,
            practice: None,
        }
    }

    /// Takes a file that nobody is shown: refuses it, or warns of what it loses and gives its summary.
    pub(crate) fn accept(&self, lang: Lang, file: &Preview) -> Result<Phrase, Phrase> {
        take_unseen(lang, file)?;
        file.check(&self.rules).map_err(refused)?;
        file.warning(lang, true).iter().for_each(|warning| outcome::note(warning));
        file.doubts(lang, true).iter().for_each(|doubt| outcome::note(doubt));
        Ok(Phrase::new(|lang| file.notice(lang)))
    }
}
