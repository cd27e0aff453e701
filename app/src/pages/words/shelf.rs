//! My words: the lists that there are, and the ways to a new one.

use hangmind_words::own::{ListId, Summary};

use super::bring::{Bring, Way};
use super::keeper::Destination;
use super::list::ListPage;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::form::Words;
use crate::pages::context::Context;
use crate::pages::layout::{Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::text::lists;
use crate::{Lang, Phrase, t};

#[derive(Debug)]
pub(in crate::pages) enum Item {
    Bring(Way),
    List(ListId),
}

pub(in crate::pages) struct MyWords {
    bring: Bring,
}

impl MyWords {
    pub(in crate::pages) fn new() -> Self {
        Self { bring: Bring::to(Destination::NewList) }
    }
}

pub(super) fn list_row<Id>(id: Id, list: &Summary, lang: Lang) -> Row<Id> {
    Row::button(id, &list.name).note(lists::size(lang, list.words, list.groups.len()))
}

impl Page for MyWords {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = vec![self.bring.type_row(Item::Bring(Way::Type), cx, lang)];
        if !cx.lists.is_empty() {
            rows.push(Row::heading(t!(lang, "mine-lists")));
            rows.extend(cx.lists.iter().map(|list| list_row(Item::List(list.id), list, lang)));
        }
        rows.push(Row::heading(t!(lang, "mine-from-file")));
        rows.extend(self.bring.file_rows(Item::Bring, lang));
        let mut layout = Layout::new(t!(lang, "home-words"), rows);
        if !cx.access.gradebook {
            layout.say(Tone::Notable, t!(lang, "mine-no-store"));
        }
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Bring(way) => return Ok(self.bring.press(way, cx)),
            Item::List(id) => cx.emit(Effect::Lists(ListEffect::Read(id, None))),
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _file: Item, value: &str, cx: &mut Context) {
        self.bring.set_path(value, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.bring.refresh(cx);
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::List(Some(selection)) => Ok(Go::to(ListPage::new(selection))),
            Outcome::List(None) => self.bring.miss_list(cx),
            _ => Ok(self.bring.receive(outcome)),
        }
    }

    fn take_words(&mut self, words: &Words, _: &mut Context) -> Option<Go> {
        let Words::Own(selection) = words else { return None };
        Some(Go::to(ListPage::new(selection.clone())))
    }
}
