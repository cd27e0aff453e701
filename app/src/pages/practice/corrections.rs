//! Putting right what was practised under a wrong name, all of it or one sitting, and a test's score.

use hangmind_gradebook::practice::{Remedy, Repair, SittingSummary, date_of};
use hangmind_protocol::{FullName, Name, limits};

use crate::effect::{Effect, Outcome};
use crate::model::repair;
use crate::pages::context::Context;
use crate::pages::layout::{Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::pages::question::Question;
use crate::{Lang, Phrase, PracticeRecords, message, t};

/// How many of a learner's latest sittings are offered, beside all their tests.
const OFFERED: usize = 20;
const SCORE_CHARS: usize = 3;

#[derive(Debug)]
pub(super) enum Item {
    /// The field for a name, which only learners at home have.
    Typed,
    Sitting(SittingSummary),
    /// The field for the number of right words in a test.
    Score,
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
    score: String,
    /// Whether the last correction was not about who had practised.
    keeps_name: bool,
}

impl Corrections {
    pub(super) fn new(class: Option<Name>, learner: FullName) -> Self {
        let records = PracticeRecords::default();
        Self {
            class,
            typed: learner.to_string(),
            learner,
            records,
            sitting: None,
            score: String::new(),
            keeps_name: false,
        }
    }

    fn name_row(&self, label: &str, action: &'static str) -> Option<Row<Item>> {
        let field = Field::new(&self.typed, limits::TEXT_CHARS).with_action(action);
        self.class.is_none().then(|| Row::field(Item::Typed, label, field))
    }

    fn sittings(&self, lang: Lang) -> Layout<Item> {
        let rename = self.name_row(t!(lang, "dialog-new-name"), t!(lang, "menu-rename"));
        let mut rows = Vec::from_iter(rename);
        let sittings = self.records.find(&self.learner).into_iter().flat_map(|it| &it.sittings);
        let offered = sittings.rev().enumerate().filter(|(age, it)| *age < OFFERED || it.is_test);
        rows.extend(offered.map(|(_, sitting)| {
            let result = t!(lang, "practice-first-try", right = sitting.right, of = sitting.tried);
            Row::button(Item::Sitting(*sitting), title(sitting, lang)).note(result)
        }));
        let title = format!("{} · {}", t!(lang, "marks-correct"), self.learner);
        let mut layout = Layout::new(title, rows);
        layout.say(Tone::Quiet, t!(lang, "practice-which-sitting"));
        layout
    }

    fn remedies(&self, sitting: &SittingSummary, lang: Lang) -> Layout<Item> {
        let others = self.records.learners.iter().filter(|other| other.name != self.learner);
        let mut rows = Vec::new();
        if sitting.is_test {
            let field = Field::new(&self.score, SCORE_CHARS).with_action(t!(lang, "marks-correct"));
            let label = t!(lang, "practice-words-right", of = sitting.words);
            rows.push(Row::field(Item::Score, &label, field));
        }
        rows.push(Row::button(Item::Erase, t!(lang, "practice-erase")));
        let mut heirs =
            Vec::from_iter(others.map(|it| Row::button(Item::Heir(it.name.clone()), &*it.name)));
        heirs.extend(self.name_row(t!(lang, "practice-someone-else"), t!(lang, "practice-move")));
        if !heirs.is_empty() {
            rows.push(Row::heading(&t!(lang, "practice-move-to", name = self.learner)));
            rows.extend(heirs);
        }
        Layout::new(format!("{} · {}", self.learner, title(sitting, lang)), rows)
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
            Some(sitting) => self.remedies(sitting, lang),
            None => self.sittings(lang),
        }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let remedy = match (item, self.sitting) {
            (Item::Sitting(sitting), _) => {
                self.sitting = Some(sitting);
                self.typed.clear();
                self.score = sitting.right.to_string();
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
            (Item::Score, Some(sitting)) => {
                Remedy::Rescore(sitting.id, repair::score(&self.score, sitting.words)?)
            }
            (Item::Erase, Some(sitting)) => Remedy::Erase(sitting.id),
        };
        self.keeps_name = matches!(remedy, Remedy::Rescore(..));
        Ok(self.propose(remedy, cx))
    }

    fn set(&mut self, field: Item, value: &str, _: &mut Context) {
        match field {
            Item::Score => self.score = value.into(),
            _ => self.typed = value.into(),
        }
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
                if !self.keeps_name {
                    cx.learners.retain(|name| name.plain() != self.learner.plain());
                }
                return Ok(Go::Back);
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
