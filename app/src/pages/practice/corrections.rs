//! Putting right what was practised under a wrong name: all of it, or one sitting.

use hangmind_gradebook::practice::{Remedy, Repair, SittingSummary, date_of};
use hangmind_protocol::{FullName, Name, limits};

use crate::effect::{Effect, Outcome};
use crate::model::repair;
use crate::pages::context::Context;
use crate::pages::layout::{Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::pages::question::Question;
use crate::{Lang, Phrase, PracticeRecords, message, t};

/// How many of a learner's latest sittings are offered.
const OFFERED: usize = 20;

#[derive(Debug)]
pub(super) enum Item {
    /// The field for a name, which only learners at home have.
    Typed,
    Sitting(SittingSummary),
    Heir(FullName),
    Erase,
}

pub(super) struct Corrections {
    class: Option<Name>,
    learner: FullName,
    /// Of everyone in the class, or at home.
    records: PracticeRecords,
    /// Once one is chosen.
    sitting: Option<SittingSummary>,
    typed: String,
}

impl Corrections {
    pub(super) fn new(class: Option<Name>, learner: FullName) -> Self {
        let records = PracticeRecords::default();
        Self { class, typed: learner.to_string(), learner, records, sitting: None }
    }

    fn name_row(&self, label: &str, action: &'static str) -> Option<Row<Item>> {
        let field = Field::new(&self.typed, limits::TEXT_CHARS).with_action(action);
        self.class.is_none().then(|| Row::field(Item::Typed, label, field))
    }

    fn sittings(&self, lang: Lang) -> Layout<Item> {
        let rename = self.name_row(t!(lang, "dialog-new-name"), t!(lang, "menu-rename"));
        let mut rows = Vec::from_iter(rename);
        let sittings = self.records.find(&self.learner).into_iter().flat_map(|it| &it.sittings);
        rows.extend(sittings.rev().take(OFFERED).map(|sitting| {
            let result = t!(lang, "practice-first-try", right = sitting.right, of = sitting.tried);
            Row::button(Item::Sitting(*sitting), title(sitting, lang)).note(result)
        }));
        let title = format!("{} · {}", t!(lang, "marks-correct"), self.learner);
        let mut layout = Layout::new(title, rows);
        layout.say(Tone::Quiet, t!(lang, "practice-which-sitting"));
        layout
    }

    fn heirs(&self, sitting: &SittingSummary, lang: Lang) -> Layout<Item> {
        let others = self.records.learners.iter().filter(|other| other.name != self.learner);
        let mut rows = vec![Row::button(Item::Erase, t!(lang, "practice-erase"))];
        rows.extend(others.map(|it| Row::button(Item::Heir(it.name.clone()), &*it.name)));
        rows.extend(self.name_row(t!(lang, "practice-someone-else"), t!(lang, "practice-move")));
        let mut layout = Layout::new(title(sitting, lang), rows);
        layout.say(Tone::Plain, t!(lang, "practice-move-to", name = self.learner));
        layout
    }

    fn propose(&self, remedy: Remedy, cx: &mut Context) -> Go {
        let repair = Repair { class: self.class.clone(), learner: self.learner.clone(), remedy };
        if let Some(question) = repair::question(&repair, &self.records) {
            return Go::to(Question::Repair(question, repair.into()));
        }
        cx.emit(Effect::Repair(repair.into()));
        Go::Nowhere
    }
}

/// Such as `2027-01-08 · Test`.
fn title(sitting: &SittingSummary, lang: Lang) -> String {
    let kind = if sitting.is_test { t!(lang, "practice-test") } else { t!(lang, "practice-title") };
    format!("{} · {kind}", date_of(sitting.day))
}

impl Page for Corrections {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        match &self.sitting {
            Some(sitting) => self.heirs(sitting, lang),
            None => self.sittings(lang),
        }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let remedy = match (item, self.sitting) {
            (Item::Sitting(sitting), _) => {
                self.sitting = Some(sitting);
                self.typed.clear();
                return Ok(Go::Nowhere);
            }
            (Item::Typed, None) if self.typed != *self.learner => {
                Remedy::Rename(repair::new_name(&self.typed)?)
            }
            (_, None) => return Ok(Go::Nowhere),
            (Item::Typed, Some(sitting)) => match repair::heir(&self.typed, &self.records)? {
                name if name == self.learner => return Err(message!("class-same-pupil", name)),
                name => Remedy::Move(sitting.id, name),
            },
            (Item::Heir(name), Some(sitting)) => Remedy::Move(sitting.id, name),
            (Item::Erase, Some(sitting)) => Remedy::Erase(sitting.id),
        };
        Ok(self.propose(remedy, cx))
    }

    fn set(&mut self, _name: Item, value: &str, _: &mut Context) {
        self.typed = value.into();
    }

    fn back(&mut self, _: &mut Context) -> Go {
        self.typed = self.learner.to_string();
        if self.sitting.take().is_some() { Go::Nowhere } else { Go::Back }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadPractice(self.class.clone()));
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Practice(class, records) if class == self.class => self.records = *records,
            Outcome::ClassEdited(_) => {
                // The wrong name must not be offered for the next sitting.
                cx.learners.retain(|name| name.plain() != self.learner.plain());
                return Ok(Go::Back);
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
