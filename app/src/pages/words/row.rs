//! One row of a list: its word, its clue and its group.

use hangmind_protocol::{Text, limits};
use hangmind_words::file::Reason;
use hangmind_words::own::{self, Change, Edit, ListId};
use hangmind_words::{Entry, Word, add_other_answers, safe_clue};

use super::keeper::field_of;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::list::Selection;
use crate::pages::context::Context;
use crate::pages::layout::{Control, Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::text::wordfile;
use crate::{Lang, Phrase, t};

#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    Word,
    Clue,
    Group,
    Save,
    Remove,
}

pub(super) struct RowPage {
    id: ListId,
    selection: Selection,
    row: own::Row,
}

impl RowPage {
    pub(super) fn new(id: ListId, selection: Selection, row: own::Row) -> Self {
        Self { id, selection, row }
    }

    /// What the names of its drafts begin with.
    fn fields(&self) -> String {
        let group = self.row.group.as_deref().unwrap_or_default();
        field_of(self.id, &format!("row/{group}/{}/", self.row.word.spelling()))
    }

    fn stored(&self, item: Item) -> &str {
        match item {
            Item::Word => self.row.word.spelling(),
            Item::Clue => self.row.clue.as_deref().unwrap_or_default(),
            _ => self.row.group.as_deref().unwrap_or_default(),
        }
    }

    fn text<'a>(&'a self, item: Item, cx: &'a Context) -> &'a str {
        cx.draft(&format!("{}{item:?}", self.fields())).unwrap_or(self.stored(item))
    }

    fn typed_row(&self, cx: &Context) -> Result<own::Row, Phrase> {
        let typed = self.text(Item::Word, cx);
        let word = Word::parse(typed).map_err(|error| {
            Phrase::new(|lang| {
                let why = wordfile::reason(lang, Reason::NotAWord(error));
                t!(lang, "mine-no-word", text = Text::cut(typed, 40), why)
            })
        })?;
        let typed = Text::new(self.text(Item::Group, cx)).to_string();
        let groups = self.selection.list().groups();
        let known = groups.into_iter().find(|known| known.to_lowercase() == typed.to_lowercase());
        let group = Some(known.unwrap_or(typed)).filter(|group| !group.is_empty());
        Ok(own::Row { group, clue: safe_clue(self.text(Item::Clue, cx), &word), word })
    }

    /// The other words that are right when it is asked by its clue.
    fn other_answers(&self) -> Vec<String> {
        let mut entry = Entry { clue: self.row.clue.clone(), ..Entry::new(self.row.word.clone()) };
        let rows = self.selection.rows().map(|row| (row.word.spelling(), row.clue.as_deref()));
        add_other_answers([&mut entry], rows);
        entry.others.iter().map(|word| word.spelling().into()).collect()
    }
}

impl Page for RowPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let field = |item, label| {
            Row::field(item, label, Field::new(self.text(item, cx), limits::TEXT_CHARS))
        };
        let rows = vec![
            field(Item::Word, t!(lang, "mine-word")),
            field(Item::Clue, t!(lang, "mine-clue")).about(t!(lang, "mine-clue.about")),
            field(Item::Group, t!(lang, "mine-group")).about(t!(lang, "mine-group.about")),
            Row::new(Item::Save, t!(lang, "common-save"), Control::Submit),
            Row::button(Item::Remove, t!(lang, "mine-remove-word")),
        ];
        let mut layout = Layout::new(self.row.word.spelling(), rows);
        if let (None, Some(clue)) = (&self.row.clue, self.selection.clue_of(&self.row)) {
            layout.say(Tone::Quiet, t!(lang, "mine-built-in-clue", clue));
        }
        let others = self.other_answers();
        if !others.is_empty() {
            layout.say(Tone::Quiet, t!(lang, "mine-also-right", words = others.join(", ")));
        }
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let old = self.row.clone();
        let edit = match item {
            Item::Remove => Edit::Remove(old),
            _ => Edit::Replace { old, new: self.typed_row(cx)? },
        };
        cx.emit(Effect::Lists(ListEffect::Change(Change::Edit(self.id, edit).into())));
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        cx.keep_draft(format!("{}{item:?}", self.fields()), value);
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::ListChanged(..) => {
                cx.drop_drafts(&self.fields());
                Ok(Go::Back)
            }
            Outcome::ListUnchanged(why) => Err(why),
            _ => Ok(Go::Nowhere),
        }
    }
}
