//! The missed words of a class, a pupil or a lesson, to look at and then to play.

use hangmind_gradebook::overview::Overview;
use hangmind_protocol::Name;

use super::{View, headline, tables};
use crate::effect::{Effect, Outcome};
use crate::model::report::Scope;
use crate::model::teach;
use crate::pages::context::Context;
use crate::pages::form::Form;
use crate::pages::layout::{Control, Detail, Layout, Row, Style, Tone};
use crate::pages::page::{Go, Page};
use crate::{Entrance, Lang, Phrase, Plan, Records, message, t};

#[derive(Debug)]
pub(in crate::pages) struct Play;

pub(in crate::pages) struct Missed {
    scope: Scope,
    overview: Box<Overview>,
    /// Nothing but the classes.
    records: Box<Records>,
    plan: Option<Box<Plan>>,
    /// The room that the command line asked for. Without one, the words go on to a form.
    entrance: Option<Entrance>,
}

impl Missed {
    pub(in crate::pages) fn new(scope: Scope) -> Self {
        Self {
            scope,
            overview: Box::default(),
            records: Box::default(),
            plan: None,
            entrance: None,
        }
    }

    pub(in crate::pages) fn before_room(
        scope: Scope,
        overview: Overview,
        entrance: Entrance,
    ) -> Self {
        Self { overview: overview.into(), entrance: Some(entrance), ..Self::new(scope) }
    }
}

impl Page for Missed {
    type Item = Play;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Play> {
        let view = View { scope: &self.scope, overview: &self.overview, lang };
        let mut layout = Layout::new(headline::title(view, t!(lang, "missed-words")), Vec::new());
        layout.style = Style::Report;
        let rule = match self.scope.pupil {
            Some(_) => t!(lang, "missed-rule-pupil"),
            None => t!(lang, "missed-rule-class"),
        };
        layout.say(Tone::Quiet, rule);
        let count = self.overview.missed.len();
        if count > 0 {
            layout.rows.push(Row::new(Play, t!(lang, "missed-play"), Control::Submit));
            let mut table = tables::missed_words(view, count);
            table.title = t!(lang, "count-words", count);
            layout.details.push(Detail::Table(table));
        } else if !self.overview.lessons.is_empty() {
            layout.say(Tone::Plain, t!(lang, "missed-none"));
        }
        layout
    }

    fn press(&mut self, _: Play, cx: &mut Context) -> Result<Go, Phrase> {
        if let Some(entrance) = self.entrance.take() {
            return Ok(Go::CloseThen(Go::enter(entrance).into()));
        }
        let words = teach::missed_list(cx.lang, &self.overview.missed);
        let words = words.ok_or_else(|| message!("missed-none"))?;
        Ok(Go::to(match &self.scope.class {
            Some(class) => {
                let class = self.records.known_class(class)?.clone();
                Form::to_teach(class, self.plan.as_deref(), Some(words), cx)
            }
            None => Form::to_practise(
                words,
                self.scope.pupil.as_deref().and_then(Name::cut).as_ref(),
                cx,
            ),
        }))
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.entrance.is_some() {
            return;
        }
        cx.emit(Effect::ReadMarks(self.scope.clone().into()));
        if self.scope.class.is_some() {
            cx.emit(Effect::ReadRecords(None));
            cx.emit(Effect::ReadPlan);
        } else {
            cx.emit(Effect::ReadForm);
        }
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Marks(scope, overview) if *scope == self.scope => self.overview = overview,
            Outcome::Records(records) => self.records = records,
            Outcome::Plan(plan) => self.plan = plan,
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
