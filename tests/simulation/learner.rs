//! What a person does in a practice, and what the store must have of it afterwards.

use std::collections::HashMap;

use hangmind_protocol::{Class, Name, NewRoom, OwnWord, Practice, Settings, WordSource};
use hangmind_store::{DataFolder, Database};
use rand::prelude::*;

use crate::person::NAMES;
use crate::witness::Fault;

/// Each word and its clue.
const LIST: [(&str, &str); 4] =
    [("lapin", "rabbit"), ("chien", "dog"), ("hibou", "owl"), ("élève", "pupil")];

/// A practice or a test, at home or in a class.
pub(crate) fn new_room(rng: &mut StdRng) -> NewRoom {
    let own =
        |(word, clue): (&str, &str)| OwnWord { spelling: word.into(), clue: Some(clue.into()) };
    let words = LIST.map(own).into();
    let words = WordSource::Own {
        name: "Week 1".into(),
        language: "fr".into(),
        words,
        answers: Vec::new(),
    };
    let pupils = Vec::from_iter(NAMES[1..].iter().map(|name| name.parse().expect("a name")));
    let class = Class::new("5B".parse().expect("a name"), &pupils);
    NewRoom {
        class: rng.random::<bool>().then_some(class),
        practice: Some(Practice::new(true, rng.random_ratio(1, 4))),
        ..NewRoom::new(Settings::default().for_sitting(), words)
    }
}

/// Someone who goes by the screen alone.
#[derive(Default)]
pub(crate) struct Learner {
    word: &'static str,
    next: Option<Next>,
}

enum Next {
    Spell,
    /// The row with this number.
    Choose(String),
}

impl Learner {
    pub(crate) fn read(&mut self, line: &str) {
        let is_meant = |&(word, clue): &(&str, &str)| {
            line.strip_prefix("Clue: ") == Some(clue)
                || line.strip_prefix("Wrong: the word was ") == Some(word)
        };
        if let Some((word, _)) = LIST.into_iter().find(is_meant) {
            self.word = word;
        } else if line.ends_with(", your guess:") {
            self.next = Some(Next::Spell);
        } else if let Some(number) = line.strip_suffix(") Go on anyway") {
            self.next = Some(Next::Choose(number.into()));
        } else if let Some(number) = line.strip_suffix(") Done") {
            self.next.get_or_insert(Next::Choose(number.into()));
        }
    }

    /// A mistake is the word and one more letter, so that it tells which try it was.
    pub(crate) fn answer(&mut self, rng: &mut StdRng) -> Option<String> {
        Some(match self.next.take()? {
            Next::Spell if rng.random_ratio(3, 4) => self.word.into(),
            Next::Spell => format!("{}{}", self.word, rng.random_range('a'..='z')),
            Next::Choose(number) => number,
        })
    }
}

/// What each learner first typed for each word, of the answers that a server said it had taken.
#[derive(Default)]
pub(crate) struct FirstTries(HashMap<(String, String), String>);

impl FirstTries {
    pub(crate) fn add(&mut self, who: usize, typed: &str) {
        if let Some((word, _)) = LIST.into_iter().find(|(word, _)| typed.starts_with(word)) {
            self.0.entry((NAMES[who].into(), word.into())).or_insert_with(|| typed.into());
        }
    }

    /// The folder may have more, which a server stored just before it was killed. From then on
    /// those are first tries too.
    pub(crate) fn compare(&mut self, folder: &DataFolder, class: Option<&Name>) -> Option<Fault> {
        let taken = std::mem::replace(self, Self::stored(folder, class));
        taken.0.iter().find_map(|(key, typed)| match self.0.get(key) {
            None => Some(Fault::AnswerLost),
            Some(stored) => (stored != typed).then_some(Fault::FirstTryReplaced),
        })
    }

    /// Whether `who` has tried every word.
    pub(crate) fn has_all(&self, who: usize) -> bool {
        self.0.keys().filter(|(name, _)| name == NAMES[who]).count() == LIST.len()
    }

    fn stored(folder: &DataFolder, class: Option<&Name>) -> Self {
        let records = Database::open(folder).and_then(|database| database.practice(class));
        let mut tries = HashMap::new();
        for learner in records.expect("a database").learners {
            for log in learner.log.words() {
                let word = log.entry.word.spelling();
                let first = log.tries().next().expect("a try");
                let typed = if first.grade.counts() { word } else { &first.typed };
                tries.insert((learner.name.to_string(), word.into()), typed.into());
            }
        }
        Self(tries)
    }
}
