//! A class's list, and the ways to change it.

use hangmind_protocol::{Class, FullName, Name, Pupil};

use super::class_list::ClassListPage;
use super::context::Context;
use super::layout::{Control, Field, FieldKind, FileKind, Layout, Row};
use super::page::{Go, Page};
use super::pupil::PupilPage;
use crate::effect::{Effect, Outcome};
use crate::model::class_list::ListPreview;
use crate::{Change, Lang, Period, Phrase, Records, path, t};

/// As many as a browser can send in one request.
const NAMES_CHARS: usize = 1_800;

#[derive(Debug)]
pub(super) enum Item {
    Import,
    Add,
    Assign,
    Pupil(FullName),
}

pub(super) struct Pupils {
    class: Name,
    records: Box<Records>,
    /// Those to add, as they are typed.
    names: String,
}

impl Pupils {
    pub(super) fn new(class: Name) -> Self {
        Self { class, records: Box::default(), names: String::new() }
    }

    /// Adds the typed names at once, unless one would be left out.
    fn add(&self, cx: &mut Context) -> Result<Go, Phrase> {
        let typed = ListPreview::typed(cx.lang, &self.class, &self.names)?;
        if typed.list().rows.iter().any(|row| row.left_out.is_some()) {
            return Ok(Go::to(ClassListPage::new(typed)));
        }
        cx.emit(Effect::EditClass(typed.proposal(&self.records)?.into()));
        Ok(Go::Nowhere)
    }
}

impl Page for Pupils {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let names = Field::new(&self.names, NAMES_CHARS).with_action(t!(lang, "class-add-them"));
        let mut rows = vec![
            Row::new(Item::Import, t!(lang, "class-import"), Control::File(FileKind::Pupils))
                .about(t!(lang, "class-about-import")),
            Row::field(Item::Add, t!(lang, "class-add"), Field { kind: FieldKind::List, ..names })
                .about(t!(lang, "class-about-add")),
        ];
        let count = self.records.unfiled;
        if count > 0 {
            rows.push(Row::button(Item::Assign, t!(lang, "class-assign", count)));
        }
        let Class { pupils, others, .. } = self.records.class_or_new(&self.class);
        let row = |pupil: &Pupil| Row::button(Item::Pupil(pupil.name.clone()), &*pupil.name);
        rows.push(Row::heading(t!(lang, "class-count", count = pupils.len())));
        rows.extend(pupils.iter().map(row));
        if !others.is_empty() {
            rows.push(Row::heading(t!(lang, "class-others")));
            rows.extend(others.iter().map(row));
        }
        Layout::new(format!("{} · {}", t!(lang, "class-pupils"), self.class), rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Add if !self.names.trim().is_empty() => self.add(cx),
            Item::Assign => {
                let change = Change::Assign(Period::default().days()?);
                cx.emit(Effect::Propose(self.class.clone(), change));
                Ok(Go::Nowhere)
            }
            Item::Pupil(name) => Ok(Go::to(PupilPage::new(self.class.clone(), name))),
            Item::Add | Item::Import => Ok(Go::Nowhere),
        }
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        match item {
            Item::Add => self.names = value.into(),
            Item::Import if let Some(path) = path::typed(value) => {
                cx.emit(Effect::ReadClassList(path));
            }
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadRecords(None));
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Records(records) => self.records = records,
            Outcome::ClassList(file) => {
                let file = ListPreview::new(&self.class, *file, Default::default())?;
                return Ok(Go::to(ClassListPage::new(file)));
            }
            Outcome::ClassEdited(_) => {
                self.names.clear();
                self.refresh(cx);
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
