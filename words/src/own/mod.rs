//! The lists that people keep, and the changes that they make to them.

mod letters;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

pub use self::letters::Letters;
use crate::{Word, builtin};

/// The most rows in a list.
pub const MOST_WORDS: usize = 50_000;
/// The most characters in a list's name.
pub const NAME_CHARS: usize = 40;

/// A stored list, whatever it is called. No other list ever has the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListId(pub i64);

/// A list of someone's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// Unlike any other list's, in any letter case.
    pub name: String,
    /// How its words are spelled.
    pub letters: Letters,
    /// A word is in each group at most once.
    pub rows: Vec<Row>,
}

/// A word of a list. Words that share a clue are each other's right answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Such as a week.
    pub group: Option<String>,
    /// The word to find.
    pub word: Word,
    /// As [`safe_clue`](crate::safe_clue) gives it.
    pub clue: Option<String>,
}

/// A list without its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Which.
    pub id: ListId,
    /// Its name.
    pub name: String,
    /// As [`WordList::count`] gives it.
    pub words: usize,
    /// In the order of their first rows.
    pub groups: Vec<String>,
}

/// A change to the lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Adds a list.
    Create(WordList),
    /// Changes one.
    Edit(ListId, Edit),
    /// Removes one.
    Delete(ListId),
}

/// A change to one list. It names rows by what they hold, so it is right whatever another window
/// has changed meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds the rows of this list. A word that is there already only takes its new clue.
    Add(WordList),
    /// Takes the rows and letters of this list in place of its own.
    Refill(WordList),
    /// Puts a row in the place of another, or at the end if that has gone.
    Replace {
        /// As it was.
        old: Row,
        /// As it is to be.
        new: Row,
    },
    /// Removes a row.
    Remove(Row),
    /// Gives a group another name.
    RenameGroup {
        /// As it was.
        old: String,
        /// As it is to be.
        new: String,
    },
    /// Removes a group, with its rows.
    RemoveGroup(String),
    /// Gives it another name.
    Rename(String),
    /// Says how it is spelled.
    SetLetters(Letters),
}

/// Why a [`Change`] is not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// The list is not there any more.
    #[error("the list has been removed")]
    Gone,
    /// The name is empty, or over [`NAME_CHARS`].
    #[error("a name has 1 to {NAME_CHARS} characters")]
    BadName,
    /// This name is for a built-in list.
    #[error("{0:?} is the name of a built-in list")]
    Reserved(String),
    /// Another list has this name.
    #[error("there is a list called {0:?} already")]
    NameTaken(String),
    /// This word is in its group already.
    #[error("{0:?} is there already")]
    Twice(String),
    /// Another group of the list has this name.
    #[error("there is a group called {0:?} already")]
    GroupTaken(String),
    /// It would have more than [`MOST_WORDS`].
    #[error("a list holds at most {MOST_WORDS} words")]
    TooLong,
}

impl Row {
    /// What no other row of its list has.
    fn key(&self) -> (Option<String>, String) {
        (self.group.clone(), self.word.spelling().to_lowercase())
    }
}

impl Summary {
    /// Whether `typed` is its name, in any letter case.
    pub fn is_called(&self, typed: &str) -> bool {
        self.name.to_lowercase() == typed.to_lowercase()
    }
}

impl WordList {
    /// The names of its groups, in the order of their first rows.
    pub fn groups(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        let names = self.rows.iter().filter_map(|row| row.group.as_deref());
        names.filter(|name| seen.insert(*name)).map(String::from).collect()
    }

    /// Whether choosing a group would leave any word out.
    pub fn has_groups(&self) -> bool {
        self.rows.windows(2).any(|pair| pair[0].group != pair[1].group)
    }

    /// The words of `other` that it has already, in any group.
    pub fn shared_with<'a>(&self, other: &'a Self) -> Vec<&'a str> {
        let mut known = HashSet::<_>::from_iter(self.rows.iter().map(|row| row.key().1));
        let shared = other.rows.iter().filter(|row| known.remove(&row.key().1));
        shared.map(|row| row.word.spelling()).collect()
    }

    /// Makes `edit`. After an error the list is not to be kept.
    pub fn apply(&mut self, edit: Edit) -> Result<(), ListError> {
        match edit {
            Edit::Add(more) => {
                let old = std::mem::replace(&mut self.letters, more.letters);
                if old.language.is_some() || old.is_language_chosen {
                    self.letters.language = old.language;
                    self.letters.is_language_chosen = old.is_language_chosen;
                }
                self.add(more.rows);
            }
            Edit::Refill(other) => {
                self.letters = other.letters;
                self.rows = other.rows;
            }
            Edit::Replace { old, new } => self.replace(&old, new)?,
            Edit::Remove(row) => {
                if let Some(place) = self.place_of(&row) {
                    self.rows.remove(place);
                }
            }
            Edit::RenameGroup { old, new } => self.rename_group(&old, &new)?,
            Edit::RemoveGroup(name) => self.rows.retain(|row| row.group.as_ref() != Some(&name)),
            Edit::Rename(name) => self.name = name,
            Edit::SetLetters(letters) => self.letters = letters,
        }
        Ok(())
    }

    /// Whether it can be kept beside these `others`.
    pub fn check(&self, others: &[Summary]) -> Result<(), ListError> {
        let lowercase = self.name.to_lowercase();
        let language = lowercase.split('/').next().unwrap_or_default();
        if !(1..=NAME_CHARS).contains(&self.name.chars().count()) {
            Err(ListError::BadName)
        } else if builtin::languages().any(|code| code == language) {
            Err(ListError::Reserved(self.name.clone()))
        } else if let Some(other) = others.iter().find(|other| other.is_called(&self.name)) {
            Err(ListError::NameTaken(other.name.clone()))
        } else if self.rows.len() > MOST_WORDS {
            Err(ListError::TooLong)
        } else {
            Ok(())
        }
    }

    fn place_of(&self, row: &Row) -> Option<usize> {
        let key = row.key();
        self.rows.iter().position(|other| other.key() == key)
    }

    fn add(&mut self, rows: Vec<Row>) {
        let mut places: HashMap<_, _> = self.rows.iter().map(Row::key).zip(0..).collect();
        for row in rows {
            let place = *places.entry(row.key()).or_insert(self.rows.len());
            match self.rows.get_mut(place) {
                Some(known) => known.clue = row.clue.or(known.clue.take()),
                None => self.rows.push(row),
            }
        }
        self.gather_groups();
    }

    fn replace(&mut self, old: &Row, new: Row) -> Result<(), ListError> {
        match (self.place_of(old), self.place_of(&new)) {
            (place, Some(twin)) if place != Some(twin) => {
                return Err(ListError::Twice(new.word.spelling().into()));
            }
            (Some(place), _) if old.group == new.group => self.rows[place] = new,
            (place, _) => {
                if let Some(place) = place {
                    self.rows.remove(place);
                }
                self.add(vec![new]);
            }
        }
        Ok(())
    }

    fn rename_group(&mut self, old: &str, new: &str) -> Result<(), ListError> {
        let is_in_the_way =
            |name: &String| name != old && name.to_lowercase() == new.to_lowercase();
        if let Some(taken) = self.groups().into_iter().find(is_in_the_way) {
            return Err(ListError::GroupTaken(taken));
        }
        for row in self.rows.iter_mut().filter(|row| row.group.as_deref() == Some(old)) {
            row.group = Some(new.into());
        }
        Ok(())
    }

    /// Puts the rows of each group together, where its first row stands. Those in none come first.
    fn gather_groups(&mut self) {
        let mut firsts = HashMap::new();
        for (place, row) in self.rows.iter().enumerate() {
            firsts.entry(row.group.clone()).or_insert(place);
        }
        self.rows.sort_by_cached_key(|row| (row.group.is_some(), firsts[&row.group]));
    }
}

/// `wanted` or, if a list cannot have that name beside these `others`, the like with a number.
pub fn free_name(wanted: &str, others: &[Summary]) -> String {
    const ROOM_FOR_NUMBER: usize = 8;
    let stem = String::from_iter(wanted.chars().take(NAME_CHARS - ROOM_FOR_NUMBER));
    let stem = stem.trim().replace('/', "-");
    let mut list = WordList { name: stem.clone(), ..WordList::default() };
    let mut number = 1;
    while list.check(others).is_err() {
        number += 1;
        list.name = format!("{stem} ({number})").trim().into();
    }
    list.name
}
