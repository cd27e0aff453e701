//! A class's list, and the ways to change it.

use hangmind_protocol::{Name, PupilId, limits};

use super::class_list::ClassListPage;
use super::context::Context;
use super::layout::{Control, Field, FieldKind, FileKind, Layout, Row};
use super::page::{Go, Page};
use super::question::Question;
use crate::effect::{Effect, Outcome};
use crate::model::class_list::ListPreview;
use crate::{Lang, Period, Phrase, Records, path, t};

/// As many as a browser can send in one request.
const NAMES_CHARS: usize = 1_800;

#[derive(Debug)]
pub(super) enum Item {
    Import,
    Add,
    Assign,
    Pupil(PupilId),
}

#[derive(Clone)]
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

    fn propose(&self, change: crate::Change, cx: &mut Context) -> Go {
        cx.emit(Effect::Propose(self.class.clone(), change));
        Go::Nowhere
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
        let pupils = self.records.class_or_new(&self.class).pupils;
        rows.push(Row::heading(t!(lang, "class-count", count = pupils.len())));
        rows.extend(pupils.iter().map(|it| Row::button(Item::Pupil(it.id), &*it.name)));
        Layout::new(format!("{} · {}", t!(lang, "class-pupils"), self.class), rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Add if !self.names.trim().is_empty() => self.add(cx),
            Item::Assign => Ok(self.propose(crate::Change::Assign(Period::default().days()?), cx)),
            Item::Pupil(id) => {
                let class = self.records.known_class(&self.class)?;
                let Some(pupil) = class.pupil(id).cloned() else { return Ok(Go::Nowhere) };
                Ok(Go::to(Pupil { list: self.clone(), new_name: pupil.name.to_string(), pupil }))
            }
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
            Outcome::Proposal(proposal) => return Ok(Go::to(Question::Edit(proposal))),
            Outcome::ClassEdited(_) => {
                self.names.clear();
                self.refresh(cx);
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}

#[derive(Debug)]
enum Change {
    Rename,
    Forget,
}

/// One pupil of a list.
struct Pupil {
    list: Pupils,
    pupil: hangmind_protocol::Pupil,
    new_name: String,
}

impl Page for Pupil {
    type Item = Change;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Change> {
        let field = Field::new(&self.new_name, limits::TEXT_CHARS);
        let field = field.with_action(t!(lang, "menu-rename"));
        let rows = vec![
            Row::field(Change::Rename, t!(lang, "dialog-new-name"), field)
                .about(t!(lang, "class-about-rename")),
            Row::button(Change::Forget, t!(lang, "class-forget")),
        ];
        Layout::new(&*self.pupil.name, rows)
    }

    fn press(&mut self, change: Change, cx: &mut Context) -> Result<Go, Phrase> {
        let pupil = self.pupil.id;
        let change = match change {
            Change::Rename if self.new_name == *self.pupil.name => return Ok(Go::Nowhere),
            Change::Rename => self.list.records.rename(&self.list.class, pupil, &self.new_name)?,
            Change::Forget => crate::Change::Forget { pupil, everywhere: false },
        };
        Ok(self.list.propose(change, cx))
    }

    fn set(&mut self, _rename: Change, value: &str, _: &mut Context) {
        self.new_name = value.into();
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        Ok(match outcome {
            Outcome::ClassEdited(_) => Go::Back,
            Outcome::Proposal(proposal) => Go::to(Question::Edit(proposal)),
            _ => Go::Nowhere,
        })
    }
}
