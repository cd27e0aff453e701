//! What a teacher asks to change about a class, and what they are told. The gradebook decides.

pub use hangmind_gradebook::{find, starting_like};
use hangmind_gradebook::{import, newcomers};
use hangmind_protocol::{Class, Name};
use hangmind_words::file::Guess;

use crate::text::{self, name_list, wordfile};
use crate::{Change, Gradebook, Lang, Period, Phrase, RawWords, Records, message, t};

/// What a teacher asks for, as it was typed.
#[derive(Clone)]
pub enum Edit {
    /// Adds the names in a file, or in what was pasted.
    Import(RawWords),
    /// Give a pupil another name.
    Rename {
        /// The old name, as it was typed.
        from: String,
        /// The new one.
        to: String,
    },
    /// Remove every trace of this pupil.
    Forget(String),
    /// Takes in the matches that are in no class.
    Assign(Period),
}

impl Edit {
    /// Adds the names that were `typed`, with commas or line breaks between them.
    pub fn add(lang: Lang, typed: &str) -> Self {
        let lines = typed.replace([',', ';'], "\n");
        Self::Import(RawWords::unnamed(t!(lang, "class-add").into(), lines.into_bytes()))
    }

    /// What to ask before it is done, if it cannot be undone.
    pub fn question(&self, class: &Name, records: &Records) -> Result<Option<Phrase>, Phrase> {
        Ok(match self.check(class, records)?.0 {
            Change::Forget(name) => Some(message!("class-forget-question", name, class)),
            Change::Assign(_) => {
                Some(message!("class-assign-question", count = records.unfiled, class))
            }
            Change::Add(_) | Change::Rename(..) | Change::Merge(..) => None,
        })
    }

    /// The answer to that question that lets it be done.
    pub fn consent(&self, lang: Lang) -> &'static str {
        match self {
            Self::Forget(_) => t!(lang, "class-yes-forget"),
            _ => t!(lang, "class-yes-assign"),
        }
    }

    /// Does it, and says what came of it.
    pub async fn apply(&self, book: &dyn Gradebook, class: &Name) -> Result<Phrase, Phrase> {
        let records = book.read(Some(class), &self.period())?;
        let (change, outcome) = self.check(class, &records)?;
        book.change(class, change).await.map(|()| outcome)
    }

    /// The days that it is about.
    pub fn period(&self) -> Period {
        if let Self::Assign(period) = self { period.clone() } else { Period::default() }
    }

    /// The change that it comes to, and what to say once that is made.
    pub fn check(&self, name: &Name, records: &Records) -> Result<(Change, Phrase), Phrase> {
        let known = records.class_or_new(name);
        let mut guess = None;
        let change = match self {
            Self::Import(file) => {
                let read = read_names(file, &known.name)?;
                guess = read.guess;
                Change::Add(read.names)
            }
            Self::Rename { from, to } => records.rename(name, from, to)?,
            Self::Forget(typed) => records.forget(name, typed)?,
            Self::Assign(period) => records.assign(period)?,
        };
        let class = &known.name;
        let outcome = match &change {
            Change::Rename(from, to) => message!("class-renamed", from, to),
            Change::Merge(from, to) => message!("class-merged", from, to),
            Change::Forget(name) => message!("class-forgotten", name, class),
            Change::Assign(_) => message!("class-assigned", count = records.unfiled, class),
            Change::Add(names) => added(&known, names, guess.as_ref())?,
        };
        Ok((change, outcome))
    }
}

fn added(class: &Class, names: &[Name], guess: Option<&Guess>) -> Result<Phrase, Phrase> {
    let new = newcomers(class, names)?;
    let total = class.pupils.len() + new.len();
    Ok(Phrase::new(|lang| {
        let names = name_list(lang, &new, 6);
        let added = t!(lang, "class-imported", count = new.len(), names, class = class.name, total);
        let Some(guess) = guess else { return added };
        format!("{added} {} {}", wordfile::guess(lang, guess), t!(lang, "class-guess-wrong"))
    }))
}

fn read_names(file: &RawWords, class: &Name) -> Result<import::Imported, Phrase> {
    let read = import::names(&file.bytes, &file.name, class, file.choices.encoding.as_deref());
    read.map_err(|error| text::unread_list(&error, &file.path, class))
}
