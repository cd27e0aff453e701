//! A pupil's whole name, and which part of it they are called by.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::limits::FULL_NAME_CHARS;
use crate::{Name, Refusal, Text, plain};

/// What may follow a last name, with or without a comma.
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// A pupil's name, of up to [`FULL_NAME_CHARS`] characters. It is sent as two strings: the whole
/// name, then the first name in it.
///
/// ```
/// # use hangmind_protocol::FullName;
/// let nora: FullName = "Quill, Nora".parse()?;
/// assert_eq!((&*nora, nora.first(), nora.last()), ("Nora Quill", "Nora", "Quill"));
/// assert_eq!("LE GALL Anne Marie".parse::<FullName>()?.first(), "Anne Marie");
/// # Ok::<(), hangmind_protocol::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FullName {
    whole: Text,
    /// The words that `whole` begins or ends with.
    first: Text,
}

impl FullName {
    /// For a source that tells the first name from the last. Either may be empty.
    pub fn new(first: &str, last: &str) -> Result<Self, Refusal> {
        let whole = checked(&format!("{first} {last}"))?;
        Ok(Self::in_order(whole).with_first(&Text::new(first)))
    }

    /// The same name, in which `first` is the first name if it begins or ends with those words.
    pub fn with_first(self, first: &str) -> Self {
        if beside(&self.whole, first).is_none() {
            return self;
        }
        Self { first: first.into(), ..self }
    }

    /// What its bearer is called.
    pub fn first(&self) -> &str {
        &self.first
    }

    /// The rest, which may be empty.
    pub fn last(&self) -> &str {
        beside(&self.whole, &self.first).unwrap_or_default()
    }

    /// What two spellings of it share. See [`Name::plain`].
    pub fn plain(&self) -> String {
        plain(self)
    }

    /// Whether `typed` is its first name, alone or with the last cut short, as in "Emma Ma.".
    pub fn is_shortened_to(&self, typed: &str) -> bool {
        let typed = typed.trim();
        let first = plain(self.first());
        let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]);
        let mut splits = ends.map(|at| typed.split_at(at));
        splits.any(|(start, rest)| plain(start) == first && self.has_last_name_like(rest.trim()))
    }

    /// This name once its bearer's seat is called `typed`, which may have only the first name whole.
    pub fn corrected_to(&self, typed: Self) -> Self {
        if !self.has_last_name_like(typed.last()) {
            return typed;
        }
        Self::new(typed.first(), self.last()).unwrap_or(typed)
    }

    /// Whether `short` is nothing, the initial of the last name, or its start and a full stop.
    fn has_last_name_like(&self, short: &str) -> bool {
        let is_cut = short.chars().count() <= 1 || short.ends_with('.');
        is_cut && plain(self.last()).starts_with(&plain(short))
    }

    /// Takes a comma to follow the last name.
    fn read(text: Text) -> Self {
        match Vec::from_iter(text.split(',').map(str::trim))[..] {
            [last, first] if !last.is_empty() && !first.is_empty() && !is_suffix(first) => {
                Self { whole: format!("{first} {last}").into(), first: first.into() }
            }
            _ => Self::in_order(text),
        }
    }

    /// Words in capitals at either end are the last name. Without any, the first word is the first.
    fn in_order(whole: Text) -> Self {
        let words = Vec::from_iter(whole.split(' '));
        let leading = words.iter().take_while(|word| is_in_capitals(word)).count();
        let trailing = words.iter().rev().take_while(|word| is_in_capitals(word)).count();
        let (before, after) = words.split_at(words.len() - trailing);
        let first = if leading == words.len() {
            &words[..1]
        } else if is_last_name(&words[..leading]) {
            &words[leading..]
        } else if is_last_name(after) {
            before
        } else {
            &words[..1]
        };
        Self { first: first.join(" ").into(), whole }
    }
}

fn checked(text: &str) -> Result<Text, Refusal> {
    let text = Text::new(text);
    if !(1..=FULL_NAME_CHARS).contains(&text.chars().count()) {
        return Err(Refusal::BadName { max: FULL_NAME_CHARS as u32 });
    }
    if !text.contains(char::is_alphabetic) {
        return Err(Refusal::UnfitName);
    }
    Ok(text)
}

/// The other words of `whole`, if it begins or ends with the words of `part`.
fn beside<'a>(whole: &'a str, part: &str) -> Option<&'a str> {
    if whole == part {
        return Some("");
    }
    let after = whole.strip_prefix(part).and_then(|rest| rest.strip_prefix(' '));
    after.or_else(|| whole.strip_suffix(part)?.strip_suffix(' '))
}

fn is_suffix(word: &str) -> bool {
    SUFFIXES.contains(&&*plain(word))
}

fn is_in_capitals(word: &str) -> bool {
    let is_initial = word.contains('.') || word.chars().count() == 1;
    let has_only_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    has_only_capitals && !is_initial && !is_suffix(word)
}

/// Two capitals are more often a first name, as in "AJ Brown".
fn is_last_name(capitals: &[&str]) -> bool {
    capitals.concat().chars().count() > 2
}

impl FromStr for FullName {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        checked(text).map(Self::read)
    }
}

impl From<&Name> for FullName {
    fn from(name: &Name) -> Self {
        Self::read(name.into())
    }
}

impl Deref for FullName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.whole
    }
}

impl fmt::Display for FullName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
