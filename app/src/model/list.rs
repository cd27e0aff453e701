//! A list of someone's own, as it is played: all of it or a group, by its own letters.

use std::collections::HashSet;
use std::sync::Arc;

use hangmind_protocol::{
    Accents, AlphabetCode, Keyword, OwnWord, Refusal, Settings, Text, WordSource, WordsView,
};
use hangmind_words::file::{ImportError, groups_named};
use hangmind_words::own::{Letters, ListId, Row, Summary, WordList};
use hangmind_words::{Entry, builtin};

use crate::text::wordfile;
use crate::{Lang, ListRef, Lists, Phrase, message, text};

/// How many lists a refusal names.
const NAMED: usize = 10;

/// A list, or a group of it. A clone shares the words.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    /// `None` if the list could not be stored.
    id: Option<ListId>,
    list: Arc<WordList>,
    /// The groups for which the list's language does not hold.
    foreign_groups: Arc<HashSet<Option<String>>>,
    group: Option<String>,
    /// The places of its rows in the list.
    places: Arc<[usize]>,
    /// What those are played by.
    letters: Letters,
    /// How many different words they are.
    count: usize,
    /// Words that are not played, and are right answers to their clues.
    answers: Arc<[OwnWord]>,
}

impl Selection {
    /// All of `list`.
    pub fn new(id: Option<ListId>, list: WordList) -> Self {
        let empty = Self {
            id,
            foreign_groups: list.foreign_groups().into(),
            list: list.into(),
            group: None,
            places: [].into(),
            letters: Letters::default(),
            count: 0,
            answers: [].into(),
        };
        empty.in_group(None)
    }

    /// The same, where each of `answers` is right too for a word that has its clue.
    pub fn with_answers(self, answers: Arc<[OwnWord]>) -> Self {
        Self { answers, ..self }
    }

    /// The stored list with this `id`, as it is now. `None` if it has been removed.
    pub fn read(
        lists: &dyn Lists,
        id: ListId,
        group: Option<&str>,
    ) -> Result<Option<Self>, Phrase> {
        Ok(lists.read(id)?.map(|list| Self::new(Some(id), list).in_group(group)))
    }

    /// The stored list that has the name that was `typed`.
    pub fn find(lists: &dyn Lists, typed: &str, group: Option<&str>) -> Result<Self, Phrase> {
        let all = lists.summaries()?;
        let id = called(&all, typed)?.id;
        let whole = Self::read(lists, id, None)?.ok_or_else(|| message!("mine-gone"))?;
        whole.in_typed_group(group)
    }

    /// The same list's `group` or, if it has no such group, all of it.
    pub fn in_group(&self, group: Option<&str>) -> Self {
        let all = self.list.groups();
        let (group, meant) = match group {
            Some(name) if all.iter().any(|known| known == name) => (Some(name), vec![name]),
            Some(typed) => match groups_named(typed, &all) {
                meant if meant.len() > 1 => (Some(typed), meant),
                meant => (meant.first().copied(), meant),
            },
            None => (None, Vec::new()),
        };
        let rows = &self.list.rows;
        let is_meant = |&place: &usize| {
            group.is_none() || rows[place].group.as_deref().is_some_and(|it| meant.contains(&it))
        };
        let places = Arc::from_iter((0..rows.len()).filter(is_meant));
        let chosen = places.iter().map(|&place| &rows[place]);
        let letters = self.list.letters.for_rows(chosen.clone());
        let count = letters.count(chosen);
        Self { group: group.map(Into::into), places, letters, count, ..self.clone() }
    }

    /// The same, but a group that it does not have is refused.
    pub fn in_typed_group(&self, typed: Option<&str>) -> Result<Self, Phrase> {
        match (self.in_group(typed), typed) {
            (Self { group: None, .. }, Some(typed)) => {
                let unknown =
                    ImportError::NoGroup(Text::new(typed).to_string(), self.list.groups());
                Err(wordfile::failure(&self.list.name, &unknown))
            }
            (selection, _) => Ok(selection),
        }
    }

    /// `None` if it is not stored.
    pub fn id(&self) -> Option<ListId> {
        self.id
    }

    /// The whole list.
    pub fn list(&self) -> &WordList {
        &self.list
    }

    /// `None` is all of it.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// What it is played by.
    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// How many different words it has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// In the list's order.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.places.iter().map(|&place| &self.list.rows[place])
    }

    /// The clue that `row` is played with: its own, or else the built-in one.
    pub fn clue_of(&self, row: &Row) -> Option<String> {
        let built_in = || builtin::clue(self.language_of(row)?, &row.word);
        row.clue.clone().or_else(built_in)
    }

    fn language_of(&self, row: &Row) -> Option<&str> {
        self.letters.language.as_deref().filter(|_| !self.foreign_groups.contains(&row.group))
    }

    /// Its words, each once, as they are played.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut seen = HashSet::new();
        let firsts = self.rows().filter(move |row| seen.insert(&row.word));
        firsts.map(|row| Entry { clue: self.clue_of(row), ..Entry::new(row.word.clone()) })
    }

    /// Such as `Term 1 · Week 2`.
    pub fn title(&self) -> String {
        match &self.group {
            Some(group) => format!("{} · {group}", self.list.name),
            None => self.list.name.clone(),
        }
    }

    /// What players are told of it.
    pub fn view(&self) -> WordsView {
        let count = self.count as u32;
        WordsView::Own { name: self.title().into(), language: Text::default(), count }
    }

    /// What a room is sent. Bots take its language to be `lang`, unless it is known.
    pub fn source(&self, lang: Lang) -> WordSource {
        let own = |Entry { word, clue, .. }| OwnWord { spelling: word.spelling().into(), clue };
        let language = self.rows().find_map(|row| self.language_of(row)).unwrap_or(lang.keyword());
        let words = self.entries().map(own).collect();
        WordSource::Own {
            name: self.title(),
            language: language.into(),
            words,
            answers: self.answers.to_vec(),
        }
    }

    /// What a form remembers it by.
    pub fn reference(&self) -> Option<ListRef> {
        Some(ListRef::Own { id: self.id?, group: self.group.clone() })
    }
}

/// The one of `all` that has the name that was `typed`.
pub fn called<'a>(all: &'a [Summary], typed: &str) -> Result<&'a Summary, Phrase> {
    let name = Text::new(typed);
    if let Some(list) = all.iter().find(|list| list.is_called(&name)) {
        return Ok(list);
    }
    let name = Text::cut(&name, 60);
    if all.is_empty() {
        return Err(text::refused(&Refusal::UnknownList { name }));
    }
    let names = Vec::from_iter(all.iter().take(NAMED).map(|list| &*list.name));
    Err(message!("mine-unknown", name, all = names.join(", ")))
}

/// `letters`, changed to what `rules` play by. Another alphabet than theirs is someone's choice.
pub fn letters_by(rules: &Settings, letters: &Letters) -> Letters {
    let alphabet = rules.words.alphabet.map(|code| code.as_str().into());
    Letters {
        is_alphabet_chosen: letters.is_alphabet_chosen || alphabet != letters.alphabet,
        alphabet,
        accents_count: rules.words.accents == Accents::Count,
        ..letters.clone()
    }
}

/// Makes `rules` play by `letters`. Accents that count already, as in spelling, go on counting.
pub fn follow_letters(rules: &mut Settings, letters: &Letters) {
    rules.words.alphabet = letters.alphabet.as_deref().and_then(AlphabetCode::new);
    if letters.accents_count {
        rules.words.accents = Accents::Count;
    }
}

/// The usual rules, with these `letters`.
pub fn rules_with(letters: &Letters) -> Settings {
    let mut rules = Settings::default();
    follow_letters(&mut rules, letters);
    rules
}
