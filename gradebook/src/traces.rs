//! All the ways in which a child who is to be forgotten may be named.

use hangmind_protocol::{Class, FullName, Pupil, plain};

/// A shorter word of a name, such as "de" or an initial, names nobody.
const SHORTEST_WORD: usize = 3;
/// From this many letters on, a name is also known inside a longer word.
const UNMISTAKABLE: usize = 6;

/// What to look for, in [`plain`] spelling. It leaves out what is a classmate's name too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traces {
    /// What they may have been called at a seat.
    names: Vec<String>,
    /// What gives them away in a guess or a clue.
    words: Vec<String>,
}

impl Traces {
    /// Those of a `pupil` of `class`.
    pub fn of(pupil: &Pupil, class: &Class) -> Self {
        let mut names = seat_names(pupil);
        let mut words = [names.clone(), name_words(pupil)].concat();
        for classmate in class.everyone().filter(|other| other.id != pupil.id) {
            let their_names = seat_names(classmate);
            let their_words = name_words(classmate);
            names.retain(|name| !their_names.contains(name));
            words.retain(|word| !their_names.contains(word) && !their_words.contains(word));
        }
        words.sort();
        words.dedup();
        Self { names, words }
    }

    /// Those of someone who went by just these `names`.
    pub fn of_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let names = Vec::from_iter(names.into_iter().map(plain));
        Self { words: names.clone(), names }
    }

    /// The same outside their class, where a last name alone is as likely to be someone else's.
    pub fn outside_class(&self) -> Self {
        Self::of_names(self.names())
    }

    /// What [`Self::of_names`] makes it again from.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// Whether someone called `name` is this child.
    pub fn is_name(&self, name: &str) -> bool {
        self.names.contains(&plain(name))
    }

    /// Whether `text` names them, in a word or a run of words. One letter never does.
    pub fn is_in(&self, text: &str) -> bool {
        if text.chars().filter(|c| c.is_alphabetic()).nth(1).is_none() {
            return false;
        }
        let words = Vec::from_iter(words_of(text).map(plain));
        self.words.iter().any(|trace| {
            let is_unmistakable = trace.chars().count() >= UNMISTAKABLE;
            (is_unmistakable && words.iter().any(|word| word.contains(trace)))
                || (0..words.len()).any(|first| begins_with(&words[first..], trace))
        })
    }
}

fn seat_names(pupil: &Pupil) -> Vec<String> {
    let forms = |name: &FullName| {
        [name.plain(), plain(name.first()), plain(&[name.last(), name.first()].concat())]
    };
    pupil.names().flat_map(forms).chain([pupil.seat_name.plain()]).collect()
}

fn name_words(pupil: &Pupil) -> Vec<String> {
    let words = pupil.names().flat_map(|name| words_of(name));
    words.filter(|word| word.chars().count() >= SHORTEST_WORD).map(plain).collect()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’«»¿¡…".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether the first of `words`, run together, are `trace`.
fn begins_with(words: &[String], trace: &str) -> bool {
    let mut rest = trace;
    for word in words {
        match rest.strip_prefix(word.as_str()) {
            Some("") => return true,
            Some(shorter) => rest = shorter,
            None => break,
        }
    }
    false
}
