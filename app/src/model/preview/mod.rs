//! A word file between being read and being played: the guess, and the choices that correct it.
//!
//! | Module | Decides |
//! |---|---|
//! | `controls` | what can be changed, and to what |
//! | `list` | what is kept of it under My words |
//! | `report` | what is said of the words and of what was left out |

mod controls;
mod list;
mod report;

use std::sync::Arc;

use hangmind_protocol::{
    Accents, AlphabetCode, Keyword, Level, OwnWord, Refusal, Settings, Text, WordOrder,
};
use hangmind_protocol::{WordSource, WordsView};
pub use hangmind_words::file::Choices;
use hangmind_words::file::{self, Guess, Import, ImportError};
use hangmind_words::{Alphabet, Folding, Word};
use rand::seq::IteratorRandom;

pub use self::controls::{Control, SWAP};
use crate::text::wordfile;
use crate::{Lang, Phrase, RawWords};

/// The most words of a file that a room is given. The longest match deals 6,336.
const ROOM_WORDS: usize = 50_000;

/// A word file, and how it is read.
#[derive(Clone)]
pub struct Preview {
    file: RawWords,
    folding: Folding,
    import: Arc<Import>,
    /// The alphabet whose own letters stand in the words, if A to Z would lose them.
    proposal: Option<&'static Alphabet>,
}

impl Preview {
    /// Reads `file` by these `choices`.
    pub fn new(mut file: RawWords, choices: Choices, rules: Settings) -> Result<Self, Phrase> {
        let folding = folding(rules);
        let read = read_by(&file, &choices, folding);
        let import = read.map_err(|error| wordfile::failure(&file.path, &error))?;
        file.choices = choices;
        Ok(Self { file, folding, proposal: proposal(&import), import })
    }

    /// Tells words apart as `rules` do.
    pub fn follow(&mut self, rules: Settings) {
        if std::mem::replace(&mut self.folding, folding(rules)) != self.folding {
            self.try_choices(self.file.choices.clone());
        }
    }

    fn try_choices(&mut self, choices: Choices) {
        if let Ok(import) = read_by(&self.file, &choices, self.folding) {
            self.proposal = proposal(&import);
            self.import = import;
            self.file.choices = choices;
        }
    }

    /// The file, with the choices that are now in force.
    pub fn file(&self) -> &RawWords {
        &self.file
    }

    /// What it yields.
    pub fn import(&self) -> &Import {
        &self.import
    }

    /// The encoding, if it is a guess that nobody has confirmed.
    pub fn guess(&self) -> Option<&Guess> {
        self.import.guess.as_ref().filter(|_| self.file.choices.encoding.is_none())
    }

    /// Starts `rules` from the proposal, for someone who is shown it.
    pub fn propose(&mut self, rules: &mut Settings) {
        rules.words.alphabet = self.proposal.and_then(|it| AlphabetCode::new(it.code()));
        self.follow(*rules);
    }

    /// Whether someone should look at it: much would be lost, or the reader is unsure.
    pub fn is_doubtful(&self) -> bool {
        self.loses_much() || !self.import.doubts.is_empty()
    }

    /// What players would be told of it.
    pub fn view(&self) -> WordsView {
        let count = self.import.words.count() as u32;
        WordsView::Own { name: self.file.name.clone(), language: Text::default(), count }
    }

    /// Whether a match by `rules` would have a word to deal.
    pub fn check(&self, rules: &Settings) -> Result<(), Refusal> {
        let all = self.import.words.count();
        let easy = self.import.words.count_easy();
        match rules.words.level {
            _ if all == 0 => Err(Refusal::NoWords),
            Level::Easy if easy == 0 && rules.deals_words() => Err(Refusal::NoEasyWords),
            Level::Hard if easy == all && rules.deals_words() => Err(Refusal::NoHardWords),
            _ => Ok(()),
        }
    }

    /// What a room that plays by `rules` is sent.
    pub fn source(&self, lang: Lang, rules: &Settings) -> WordSource {
        let name = self.file.name.to_string();
        let language = lang.keyword().into();
        WordSource::Own {
            answers: Vec::new(),
            name,
            language,
            words: self.own_words(rules.words.level, rules.words.order),
        }
    }

    /// Of too long a list, as many of those at `level` as a room takes: the first, or any.
    fn own_words(&self, level: Level, order: WordOrder) -> Vec<OwnWord> {
        let is_whole = self.import.words.count() <= ROOM_WORDS || level == Level::Any;
        let suits = |word| is_whole || Word::parse(word).is_ok_and(|it| level.admits(it.letters()));
        let all = self.import.words.spellings().filter(|(word, _)| suits(word)).enumerate();
        let mut kept = match order {
            _ if self.import.words.count() <= ROOM_WORDS => all.take(2 * ROOM_WORDS).collect(),
            WordOrder::Listed => all.take(ROOM_WORDS).collect(),
            WordOrder::Shuffled => all.choose_multiple(&mut rand::rng(), ROOM_WORDS),
        };
        kept.sort_unstable_by_key(|&(place, _)| place);
        let own = |(_, (spelling, clue)): (_, (&str, Option<&str>))| OwnWord {
            spelling: spelling.into(),
            clue: clue.map(Into::into),
        };
        kept.into_iter().map(own).collect()
    }
}

fn read_by(
    file: &RawWords,
    choices: &Choices,
    folding: Folding,
) -> Result<Arc<Import>, ImportError> {
    file::import(&file.bytes, &file.name, choices, folding).map(Arc::new)
}

fn proposal(import: &Import) -> Option<&'static Alphabet> {
    Alphabet::proposed(import.words.spellings().map(|(spelling, _)| spelling))
}

/// Which letters `rules` tell apart.
pub fn folding(rules: Settings) -> Folding {
    let alphabet = rules.words.alphabet.and_then(|code| Alphabet::named(code.as_str()));
    Folding::new(alphabet, rules.words.accents == Accents::Count)
}
