//! Choosing the words of a form: a list of one's own and its group, or a built-in list.

use hangmind_protocol::{Keyword, WordsView};
use hangmind_words::builtin;
use hangmind_words::own::ListId;

use super::bring::{Bring, Way};
use super::keeper::Destination;
use super::shelf::list_row;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::form::Words;
use crate::model::list::Selection;
use crate::pages::context::Context;
use crate::pages::layout::{Choice, Layout, Row};
use crate::pages::page::{Go, Page};
use crate::{Lang, ListRef, Phrase, t, text};

#[derive(Debug)]
pub(in crate::pages) enum Item {
    Own(ListId),
    Bring(Way),
    Language,
    List(String),
}

pub(in crate::pages) struct WordsPage {
    /// What the form has.
    current: Option<ListRef>,
    /// The code of the language whose lists show.
    language: String,
    bring: Bring,
}

fn language_of(list: &str) -> &str {
    list.split('/').next().unwrap_or(list)
}

/// Gives `words` to the form behind this many `pages`, which are not asked.
fn hand_back(words: Words, pages: usize) -> Go {
    (0..pages).fold(Go::BackWith(words.into()), |go, _| Go::CloseThen(go.into()))
}

impl WordsPage {
    pub(in crate::pages) fn new(current: &Words, lang: Lang) -> Self {
        let list = match current.view() {
            WordsView::BuiltIn(name) => builtin::names().find(|known| *known == *name),
            WordsView::Own { .. } => None,
        };
        let language = list.as_deref().map_or(lang.keyword(), language_of).to_owned();
        Self { current: current.reference(), language, bring: Bring::to(Destination::NewList) }
    }

    fn own_rows(&self, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = vec![Row::heading(t!(lang, "home-words"))];
        let playable = cx.lists.iter().filter(|list| list.words > 0);
        rows.extend(playable.map(|list| list_row(Item::Own(list.id), list, lang)));
        rows.push(self.bring.type_row(Item::Bring(Way::Type), cx, lang));
        rows.extend(self.bring.file_rows(Item::Bring, lang));
        rows
    }

    fn built_in_rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let language = |code: &str| {
            Choice::new(code, lang.text(&format!("list-{code}")), code == self.language)
        };
        let languages = builtin::languages().map(language);
        let mut rows = vec![
            Row::heading(t!(lang, "words-built-in")),
            Row::choice(Item::Language, t!(lang, "options-language"), languages),
        ];
        for name in builtin::names().filter(|name| language_of(name) == self.language) {
            let title = match name.split_once('/') {
                Some((_, theme)) => text::theme(lang, theme),
                None => t!(lang, "words-all-words").into(),
            };
            rows.push(Row::button(Item::List(name), title));
        }
        rows
    }

    /// Asks for the group first, if there are several.
    fn choose(&self, selection: Selection) -> Go {
        if !selection.list().has_groups() {
            return hand_back(Words::Own(selection), 1);
        }
        let current = match &self.current {
            Some(ListRef::Own { id, group }) if selection.id() == Some(*id) => group.clone(),
            _ => None,
        };
        Go::to(GroupChoice { selection, current })
    }
}

impl Page for WordsPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = if cx.access.guest { Vec::new() } else { self.own_rows(cx, lang) };
        rows.extend(self.built_in_rows(lang));
        let focus = self.current.as_ref().map(|current| match current {
            ListRef::BuiltIn(name) => Item::List(name.to_string()),
            ListRef::Own { id, .. } => Item::Own(*id),
        });
        Layout { focus, ..Layout::new(t!(lang, "words-words"), rows) }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::List(name) => return Ok(hand_back(Words::BuiltIn(name.into()), 1)),
            Item::Bring(way) => return Ok(self.bring.press(way, cx)),
            Item::Own(id) => cx.emit(Effect::Lists(ListEffect::Read(id, None))),
            Item::Language => {}
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        match item {
            Item::Language => self.language = value.into(),
            _ => self.bring.set_path(value, cx),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.bring.refresh(cx);
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::List(Some(selection)) => Ok(self.choose(selection)),
            Outcome::List(None) => self.bring.miss_list(cx),
            _ => Ok(self.bring.receive(outcome)),
        }
    }

    /// A new list has been typed or imported.
    fn take_words(&mut self, words: &Words, _: &mut Context) -> Option<Go> {
        let Words::Own(selection) = words else { return None };
        Some(self.choose(selection.clone()))
    }
}

/// Which group of a list to play.
struct GroupChoice {
    selection: Selection,
    current: Option<String>,
}

impl Page for GroupChoice {
    /// `None` is all of them.
    type Item = Option<String>;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Option<String>> {
        let list = self.selection.list();
        let size = |count: usize| t!(lang, "count-words", count);
        let all = Row::button(None, t!(lang, "words-all-words"));
        let mut rows = vec![all.note(size(self.selection.count()))];
        for group in list.rows.chunk_by(|one, next| one.group == next.group) {
            if let Some(name) = &group[0].group {
                let count = self.selection.letters().count(group);
                rows.push(Row::button(Some(name.clone()), name).note(size(count)));
            }
        }
        Layout { focus: Some(self.current.clone()), ..Layout::new(&list.name, rows) }
    }

    fn press(&mut self, group: Option<String>, _: &mut Context) -> Result<Go, Phrase> {
        Ok(hand_back(Words::Own(self.selection.in_group(group.as_deref())), 2))
    }
}
