//! The week at a glance: of a class, of the learners at home, or of one of them.

use hangmind_gradebook::practice::LearnerRecord;
use hangmind_protocol::{FullName, Name};
use hangmind_words::Entry;

use super::corrections::Corrections;
use super::sheets::Sheets;
use super::tables;
use crate::effect::{Effect, Outcome};
use crate::model::list::Selection;
use crate::pages::context::Context;
use crate::pages::layout::{Control, Detail, Layout, Row, Style, Target, Tone};
use crate::pages::page::{Go, Page};
use crate::{Lang, Phrase, PracticeRecords, t};

#[derive(Debug)]
pub(in crate::pages) enum Item {
    Sheets,
    Print,
    Correct(FullName),
    Learner(FullName),
}

#[derive(Clone)]
pub(in crate::pages) struct Week {
    class: Option<Name>,
    /// `None` is everyone.
    learner: Option<FullName>,
    /// A list's title and words, if it is about no others.
    list: Option<(String, Vec<Entry>)>,
    /// Of those that it is about.
    records: PracticeRecords,
}

impl Week {
    pub(in crate::pages) fn new(class: Option<Name>, learner: Option<FullName>) -> Self {
        Self { class, learner, list: None, records: PracticeRecords::default() }
    }

    pub(in crate::pages) fn of_list(selection: &Selection) -> Self {
        let list = Some((selection.title(), selection.entries().collect()));
        Self { list, ..Self::new(None, None) }
    }

    /// A child who practises alone has nobody to be listed among.
    fn only_learner(&self) -> Option<&LearnerRecord> {
        match &self.records.learners[..] {
            [only] if self.learner.is_some() || self.class.is_none() => Some(only),
            _ => None,
        }
    }
}

impl Page for Week {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut parts = vec![t!(lang, "practice-title")];
        parts.extend(self.class.as_deref());
        parts.extend(self.only_learner().map(|learner| &*learner.name));
        parts.extend(self.list.as_ref().map(|(title, _)| &**title));
        let mut layout = Layout::new(parts.join(" · "), Vec::new());
        layout.style = Style::Report;
        let today = self.records.today;
        let list = self.list.as_ref().map(|(_, words)| &words[..]);
        let table = match self.only_learner() {
            _ if self.records.learners.is_empty() => {
                layout.say(Tone::Plain, t!(lang, "practice-none-yet"));
                return layout;
            }
            Some(learner) => {
                layout.say(Tone::Plain, tables::headline(learner, list, today, lang));
                tables::days(learner, list, today, lang)
            }
            None => tables::summary(&self.records, list, |name| Item::Learner(name.clone()), lang),
        };
        layout.details.push(Detail::Table(table));
        if self.records.learners.iter().any(|it| it.log.words().any(|word| word.is_weak())) {
            layout.rows.push(Row::button(Item::Sheets, t!(lang, "practice-sheets")));
        }
        if cx.access.is_browser() {
            let print = Control::Link(Target::Print);
            layout.rows.push(Row::new(Item::Print, t!(lang, "report-print"), print));
        }
        if let Some(learner) = self.only_learner().filter(|it| !it.sittings.is_empty()) {
            let correct = Item::Correct(learner.name.clone());
            layout.rows.push(Row::button(correct, t!(lang, "marks-correct")));
        }
        layout
    }

    fn press(&mut self, item: Item, _: &mut Context) -> Result<Go, Phrase> {
        Ok(match item {
            Item::Sheets => Go::to(Sheets::new(self.records.clone())),
            Item::Learner(name) => Go::to(Self { learner: Some(name), ..self.clone() }),
            Item::Correct(name) => Go::to(Corrections::new(self.class.clone(), name)),
            Item::Print => Go::Nowhere,
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadPractice(self.class.clone()));
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        if let Outcome::Practice(class, records) = outcome
            && class == self.class
        {
            let had_learner = self.learner.is_some() && !self.records.learners.is_empty();
            self.records = records.of(self.learner.as_ref());
            if had_learner && self.records.learners.is_empty() {
                return Ok(Go::Back);
            }
        }
        Ok(Go::Nowhere)
    }
}
