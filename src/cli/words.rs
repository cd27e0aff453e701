//! The words that the command line names, and reading them.

use std::path::PathBuf;
use std::sync::Arc;

use hangmind_client::rule::Rules;
use hangmind_client::{Lang, Phrase, WordFile};
use hangmind_protocol::hangman::Level;
use hangmind_protocol::{Keyword, NewRoom, Refusal, WordSource};
use hangmind_words::{Entry, Word, builtin, file};

use super::RoomFlags;
use crate::data::wordfile;
use crate::outcome::refused;

#[derive(Debug)]
pub(crate) enum Words {
    BuiltIn(String),
    File(PathBuf),
}

impl Words {
    pub(crate) fn entries(&self) -> Result<Arc<[Entry]>, Phrase> {
        match self {
            Self::BuiltIn(name) => builtin::list(name)
                .ok_or_else(|| refused(Refusal::UnknownList { name: name.as_str().into() })),
            Self::File(path) => match file::read(path) {
                Ok(reading) => Ok(reading.entries.into()),
                Err(error) => Err(wordfile::failure(path, &error)),
            },
        }
    }
}

/// The entries of `level`, which must have some.
pub(crate) fn at_level(entries: &[Entry], level: Level) -> Result<Vec<Entry>, Phrase> {
    let admitted = entries.iter().filter(|entry| level.admits(entry.word.letters()));
    Some(admitted.cloned().collect::<Vec<_>>())
        .filter(|e| !e.is_empty())
        .ok_or_else(|| none_at(level))
}

fn none_at(level: Level) -> Phrase {
    refused(match level {
        Level::Any => Refusal::NoWords,
        Level::Easy => Refusal::NoEasyWords,
        Level::Hard => Refusal::NoHardWords,
    })
}

impl RoomFlags {
    /// Reads the word file, if there is one, and gives its summary beside the room.
    pub(crate) fn into_room(self, lang: Lang) -> Result<(NewRoom, Option<Phrase>), Phrase> {
        let Self { rules: Rules { settings, .. }, words, bots, size, password } = self;
        let (words, summary) = match words {
            Words::BuiltIn(name) => (WordSource::BuiltIn(name), None),
            Words::File(path) => {
                let WordFile { name, words, summary } = wordfile::read(&path)?;
                let level = settings.hangman.level;
                let mut parsed = words.iter().flat_map(|word| Word::parse(&word.spelling));
                if settings.deals_words() && !parsed.any(|word| level.admits(word.letters())) {
                    return Err(none_at(level));
                }
                (WordSource::Own { name, language: lang.keyword().into(), words }, Some(summary))
            }
        };
        Ok((NewRoom { settings, words, size, bots, password }, summary))
    }
}
