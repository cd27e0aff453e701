//! Putting one pupil right: their name, a second spelling of it, or forgetting them.

use hangmind_protocol::{Class, FullName, Name, Pupil, limits};

use super::context::Context;
use super::layout::{Field, Layout, Row};
use super::page::{Go, Page};
use super::pick::Pick;
use crate::effect::{Effect, Outcome};
use crate::{Change, Lang, Phrase, Records, message, t};

#[derive(Debug)]
pub(super) enum Item {
    Rename,
    Merge,
    Forget,
}

pub(super) struct PupilPage {
    class: Name,
    name: FullName,
    /// As it is typed.
    new_name: String,
    /// Nothing but the classes.
    records: Box<Records>,
}

impl PupilPage {
    pub(super) fn new(class: Name, name: FullName) -> Self {
        Self { class, new_name: name.to_string(), name, records: Box::default() }
    }

    /// `None` once they have been renamed, merged or forgotten.
    fn find(&self) -> Option<(&Class, &Pupil)> {
        let class = self.records.class(&self.class)?;
        Some((class, class.everyone().find(|pupil| pupil.name == self.name)?))
    }
}

impl Page for PupilPage {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let field = Field::new(&self.new_name, limits::TEXT_CHARS);
        let field = field.with_action(t!(lang, "menu-rename"));
        let rows = vec![
            Row::field(Item::Rename, t!(lang, "dialog-new-name"), field)
                .about(t!(lang, "class-about-rename")),
            Row::button(Item::Merge, t!(lang, "class-merge")).about(t!(lang, "class-about-merge")),
            Row::button(Item::Forget, t!(lang, "class-forget"))
                .about(t!(lang, "class-about-forget")),
        ];
        Layout::new(&*self.name, rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let Some((class, &Pupil { id, .. })) = self.find() else { return Ok(Go::Back) };
        let change = match item {
            Item::Rename if self.new_name == *self.name => return Ok(Go::Nowhere),
            Item::Rename => self.records.rename(&self.class, id, &self.new_name)?,
            Item::Forget => Change::Forget { pupil: id, everywhere: false },
            Item::Merge => {
                let title = message!("class-merge-with", name = self.name);
                let merge = |into| Change::Merge { from: id, into };
                return Pick::classmate(class, id, title, merge).map(Go::to);
            }
        };
        cx.emit(Effect::Propose(self.class.clone(), change));
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _rename: Item, value: &str, _: &mut Context) {
        self.new_name = value.into();
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadRecords(None));
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        Ok(match outcome {
            Outcome::Records(records) => {
                self.records = records;
                if self.find().is_some() { Go::Nowhere } else { Go::Back }
            }
            Outcome::ClassEdited(_) => Go::Back,
            _ => Go::Nowhere,
        })
    }
}
