//! Putting right what was practised under a wrong name, and a test's score.

use hangmind_gradebook::practice::{Remedy, Repair, SittingSummary, date_of};
use hangmind_protocol::{FullName, Name, WordsView, limits};

use super::tables;
use crate::effect::{Effect, Outcome};
use crate::model::repair;
use crate::pages::context::Context;
use crate::pages::layout::{Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::pages::question::Question;
use crate::{Lang, Phrase, PracticeRecords, message, t, text};

/// How many of a learner's latest sittings are offered, beside all their tests.
const OFFERED: usize = 20;
const SCORE_CHARS: usize = 3;

#[derive(Debug)]
pub(super) enum Item {
    /// The field for a name, which only learners at home have.
    Name,
    /// The sitting with this id.
    Sitting(u64),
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
    name: String,
    score: String,
}

impl Corrections {
    pub(super) fn new(class: Option<Name>, learner: FullName) -> Self {
        Self {
            class,
            name: learner.to_string(),
            learner,
            records: PracticeRecords::default(),
            sitting: None,
            score: String::new(),
        }
    }

    /// The same page from its top, about all the sittings or the one with `id`.
    fn about(&self, id: Option<u64>) -> Go {
        let mut page = Self::new(self.class.clone(), self.learner.clone());
        page.sitting = self.sittings().find(|sitting| Some(sitting.id) == id).cloned();
        if page.sitting.is_some() {
            page.name.clear();
        }
        Go::CloseThen(Go::to(page).into())
    }

    /// The latest first.
    fn sittings(&self) -> impl Iterator<Item = &SittingSummary> {
        self.records.find(&self.learner).into_iter().flat_map(|it| &it.sittings).rev()
    }

    fn name_row(&self, label: &str, action: &'static str) -> Option<Row<Item>> {
        let field = Field::new(&self.name, limits::TEXT_CHARS).with_action(action);
        self.class.is_none().then(|| Row::field(Item::Name, label, field))
    }

    fn choice_of_sittings(&self, lang: Lang) -> Layout<Item> {
        let rename = self.name_row(t!(lang, "dialog-new-name"), t!(lang, "menu-rename"));
        let mut rows = Vec::from_iter(rename);
        for (age, sitting) in self.sittings().enumerate() {
            if age < OFFERED || sitting.is_test {
                let row = Row::button(Item::Sitting(sitting.id), title(sitting, lang));
                rows.push(row.note(result(sitting, lang)));
            }
        }
        let title = format!("{} · {}", t!(lang, "marks-correct"), self.learner);
        let mut layout = Layout::new(title, rows);
        layout.say(Tone::Quiet, t!(lang, "practice-which-sitting"));
        layout
    }

    fn remedies(&self, sitting: &SittingSummary, lang: Lang) -> Layout<Item> {
        let mut rows = Vec::new();
        if sitting.is_test {
            let field = Field::new(&self.score, SCORE_CHARS).with_action(t!(lang, "marks-correct"));
            let label = t!(lang, "practice-words-right", of = sitting.words);
            rows.push(Row::field(Item::Score, &label, field));
        }
        rows.push(Row::button(Item::Erase, t!(lang, "practice-erase")));

        let others = self.records.learners.iter().filter(|other| other.name != self.learner);
        let mut heirs =
            Vec::from_iter(others.map(|it| Row::button(Item::Heir(it.name.clone()), &*it.name)));
        heirs.extend(self.name_row(t!(lang, "practice-someone-else"), t!(lang, "practice-move")));
        if !heirs.is_empty() {
            rows.push(Row::heading(&t!(lang, "practice-move-to", name = self.learner)));
            rows.extend(heirs);
        }
        let mut layout = Layout::new(title(sitting, lang), rows);
        layout.say(Tone::Plain, format!("{} · {}", self.learner, result(sitting, lang)));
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

/// Such as `2027-01-08 · Test · Week 3`.
fn title(sitting: &SittingSummary, lang: Lang) -> String {
    let day = date_of(sitting.day);
    if !sitting.is_test {
        return format!("{day} · {}", t!(lang, "practice-title"));
    }
    let list = text::list(lang, &WordsView::BuiltIn(sitting.list.clone()));
    format!("{day} · {} · {list}", t!(lang, "practice-test"))
}

fn result(sitting: &SittingSummary, lang: Lang) -> String {
    if sitting.is_test {
        return tables::test_score(sitting, lang);
    }
    t!(lang, "practice-first-try", right = sitting.right, of = sitting.tried)
}

impl Page for Corrections {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        match &self.sitting {
            Some(sitting) => self.remedies(sitting, lang),
            None => self.choice_of_sittings(lang),
        }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let remedy = match (item, &self.sitting) {
            (Item::Sitting(id), _) => return Ok(self.about(Some(id))),
            (Item::Name, None) if self.name != *self.learner => {
                Remedy::Rename(repair::new_name(&self.name)?)
            }
            (_, None) => return Ok(Go::Nowhere),
            (Item::Name, Some(sitting)) => match repair::heir(&self.name, &self.records)? {
                name if name == self.learner => return Err(message!("class-same-pupil", name)),
                name => Remedy::Move(sitting.id, name),
            },
            (Item::Heir(name), Some(sitting)) => Remedy::Move(sitting.id, name),
            (Item::Score, Some(sitting)) => {
                Remedy::Rescore(sitting.id, repair::score(&self.score, sitting.words)?)
            }
            (Item::Erase, Some(sitting)) => Remedy::Erase(sitting.id),
        };
        Ok(self.propose(remedy, cx))
    }

    fn set(&mut self, field: Item, value: &str, _: &mut Context) {
        match field {
            Item::Score => self.score = value.into(),
            _ => self.name = value.into(),
        }
    }

    fn back(&mut self, _: &mut Context) -> Go {
        if self.sitting.is_some() { self.about(None) } else { Go::Back }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadPractice(self.class.clone()));
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Practice(class, records) if class == self.class => self.records = *records,
            Outcome::ClassEdited(_) => {
                // A wrong name must not be offered for the next sitting. A right one is stored.
                cx.learners.retain(|name| name.plain() != self.learner.plain());
                return Ok(Go::Back);
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
