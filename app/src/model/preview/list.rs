//! From a file or typed text to a list that can be kept.

use std::path::Path;

use hangmind_protocol::{Settings, Text};
use hangmind_words::Word;
use hangmind_words::file::Listed;
use hangmind_words::own::{Edit, Letters, ListError, MOST_WORDS, Row, WordList};

use super::{Choices, Preview};
use crate::model::list::letters_by;
use crate::text::lists;
use crate::{Phrase, RawWords};

impl Preview {
    /// Reads all of `file`, with each sheet as a group.
    pub fn for_list(file: RawWords, flags: Choices, rules: Settings) -> Result<Self, Phrase> {
        let choices = Choices { every_sheet: true, most_words: Some(MOST_WORDS), ..flags };
        Self::new(file, choices, rules)
    }

    /// The name of its file, without the extension.
    pub fn stem(&self) -> Text {
        let name = Path::new(&*self.file.name);
        Text::new(&name.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Whether every line gave a word, beyond doubt.
    pub fn is_clean(&self) -> bool {
        let import = self.import();
        !self.is_doubtful() && import.lost() == 0 && import.headings.is_empty()
    }

    /// Its words as a list called `name`, which is played by the letters of `rules`.
    pub fn to_list(&self, name: &str, rules: &Settings) -> Result<WordList, Phrase> {
        if let Some(why) = self.refusal() {
            return Err(why);
        } else if self.import.words.count() > MOST_WORDS {
            return Err(lists::refusal(&ListError::TooLong));
        }
        let row = |Listed { group, spelling, clue }| {
            let word = Word::parse(spelling).ok()?;
            Some(Row { group: group.map(Into::into), word, clue: clue.map(Into::into) })
        };
        let rows = self.import.rows().filter_map(row).collect();
        let guessed = Letters {
            language: self.import.language().map(Into::into),
            alphabet: self.proposal.map(|alphabet| alphabet.code().into()),
            ..Letters::default()
        };
        let letters = letters_by(rules, &guessed);
        let mut list = WordList { name: Text::new(name).to_string(), ..WordList::default() };
        let read = WordList { letters, rows, ..WordList::default() };
        list.apply(Edit::Add(read)).map_err(|why| lists::refusal(&why))?;
        Ok(list)
    }
}
