//! Renaming or removing a group of a list.

use hangmind_protocol::{Text, limits};
use hangmind_words::own::{Change, Edit, ListId};

use super::keeper::field_of;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::form::Words;
use crate::model::list::Selection;
use crate::pages::context::Context;
use crate::pages::layout::{Field, Layout, Row};
use crate::pages::page::{Go, Page};
use crate::pages::question::Question;
use crate::{Lang, Phrase, message, t};

#[derive(Debug)]
pub(super) enum Item {
    Rename,
    Remove,
}

pub(super) struct GroupPage {
    id: ListId,
    name: String,
    words: usize,
    /// The name that the store was last asked to give it.
    new_name: Option<String>,
}

impl GroupPage {
    /// `None` if `selection` is a whole list.
    pub(super) fn new(id: ListId, selection: &Selection) -> Option<Self> {
        Some(Self { id, name: selection.group()?.into(), words: selection.count(), new_name: None })
    }

    fn field(&self) -> String {
        field_of(self.id, &format!("group/{}/", self.name))
    }

    fn typed<'a>(&'a self, cx: &'a Context) -> &'a str {
        cx.draft(&self.field()).unwrap_or(&self.name)
    }

    fn rename(&mut self, cx: &mut Context) -> Result<Go, Phrase> {
        let new = Text::new(self.typed(cx)).to_string();
        if new.is_empty() {
            return Err(message!("mine-name-group"));
        }
        self.new_name = Some(new.clone());
        let edit = Edit::RenameGroup { old: self.name.clone(), new };
        cx.emit(Effect::Lists(ListEffect::Change(Change::Edit(self.id, edit).into())));
        Ok(Go::Nowhere)
    }

    fn ask_to_remove(&mut self) -> Go {
        self.new_name = None;
        let question = message!("mine-remove-group-question", name = self.name, count = self.words);
        let change = Change::Edit(self.id, Edit::RemoveGroup(self.name.clone()));
        Go::to(Question::List(question, change.into()))
    }
}

impl Page for GroupPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let name =
            Field::new(self.typed(cx), limits::TEXT_CHARS).with_action(t!(lang, "menu-rename"));
        let rows = vec![
            Row::field(Item::Rename, t!(lang, "mine-group-name"), name),
            Row::button(Item::Remove, t!(lang, "mine-remove-group")),
        ];
        Layout::new(&self.name, rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Rename => self.rename(cx),
            Item::Remove => Ok(self.ask_to_remove()),
        }
    }

    fn set(&mut self, _name: Item, value: &str, cx: &mut Context) {
        cx.keep_draft(self.field(), value);
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::ListChanged(Some(list), _) => {
                cx.drop_drafts(&self.field());
                Ok(Go::BackWith(Words::Own(list.in_group(self.new_name.as_deref())).into()))
            }
            Outcome::ListUnchanged(why) => Err(why),
            _ => Ok(Go::Nowhere),
        }
    }
}
