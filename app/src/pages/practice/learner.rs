//! Who is practising at this keyboard. A name is typed once, and picked only among several.

use hangmind_protocol::{Name, limits};

use crate::effect::{Effect, Outcome};
use crate::pages::context::Context;
use crate::pages::layout::{Control, Field, Layout, Row, Style};
use crate::pages::page::{Go, Page};
use crate::{Entrance, Lang, Phrase, t, text};

#[derive(Debug)]
pub(in crate::pages) enum Item {
    Learner,
    Known(Name),
    Start,
}

pub(in crate::pages) struct LearnerPage {
    entrance: Entrance,
    /// Whether the only known learner is taken without asking.
    takes_only: bool,
    known: Vec<Name>,
    typed: String,
}

impl LearnerPage {
    /// Finds who is to go through `entrance`, and takes them there.
    pub(in crate::pages) fn open(entrance: Entrance, cx: &Context) -> Go {
        let page = Self { takes_only: true, ..Self::for_someone_else(entrance, cx) };
        match &page.known[..] {
            [only] if !cx.access.gradebook => Go::enter(page.entrance_of(only.clone())),
            _ => Go::to(page),
        }
    }

    pub(super) fn for_someone_else(entrance: Entrance, cx: &Context) -> Self {
        Self { entrance, takes_only: false, known: cx.learners.clone(), typed: String::new() }
    }

    fn entrance_of(&self, name: Name) -> Entrance {
        Entrance { names: vec![name], ..self.entrance.clone() }
    }

    fn enter_as(&self, name: Name, cx: &mut Context) -> Go {
        // The store knows a learner only from their first answer on.
        if !self.known.contains(&name) {
            cx.learners.push(name.clone());
        }
        Go::CloseThen(Go::enter(self.entrance_of(name)).into())
    }

    fn known_as(&self, name: &Name) -> Option<&Name> {
        self.known.iter().find(|known| known.plain() == name.plain())
    }
}

impl Page for LearnerPage {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let field = Field::new(&self.typed, limits::TEXT_CHARS);
        let mut name = Row::field(Item::Learner, t!(lang, "practice-name"), field);
        if !self.known.is_empty() {
            name = name.about(t!(lang, "class-pick-or-type"));
        }
        let mut rows = vec![name];
        for known in &self.known {
            rows.push(Row::new(Item::Known(known.clone()), &**known, Control::Suggestion));
        }
        rows.push(Row::new(Item::Start, t!(lang, "common-start"), Control::Submit));
        Layout { style: Style::Prompt, ..Layout::new(t!(lang, "practice-who"), rows) }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let name = match item {
            Item::Known(name) => name,
            _ => self.typed.parse().map_err(|why| text::refused(&why))?,
        };
        Ok(self.enter_as(self.known_as(&name).cloned().unwrap_or(name), cx))
    }

    fn set(&mut self, _name: Item, value: &str, _: &mut Context) {
        self.typed = value.into();
    }

    fn refresh(&mut self, cx: &mut Context) {
        if cx.access.gradebook {
            cx.emit(Effect::ReadPractice(None));
        }
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        let Outcome::Practice(None, records) = outcome else { return Ok(Go::Nowhere) };
        let stored = Vec::from_iter(records.learners.iter().filter_map(|it| Name::cut(&it.name)));
        cx.learners.retain(|name| stored.iter().all(|other| other.plain() != name.plain()));
        self.known = [stored, cx.learners.clone()].concat();
        Ok(match &self.known[..] {
            [only] if std::mem::take(&mut self.takes_only) => self.enter_as(only.clone(), cx),
            _ => Go::Nowhere,
        })
    }
}
