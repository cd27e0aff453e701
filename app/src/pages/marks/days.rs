//! Choosing the days that the marks are of.

use hangmind_protocol::Text;

use super::Marks;
use crate::model::report::Scope;
use crate::pages::context::Context;
use crate::pages::layout::{Control, Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::{Lang, Period, Phrase, t};

const DATE_CHARS: usize = 20;

#[derive(Debug)]
pub(super) enum Item {
    Show,
    From,
    To,
}

pub(super) struct Days {
    scope: Scope,
    /// As they are typed.
    from: String,
    to: String,
}

impl Days {
    pub(super) fn new(scope: Scope) -> Self {
        let from = scope.period.from.as_deref().unwrap_or_default().into();
        let to = scope.period.to.as_deref().unwrap_or_default().into();
        Self { scope, from, to }
    }
}

impl Page for Days {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let rows = vec![
            Row::field(Item::From, t!(lang, "report-from"), Field::new(&self.from, DATE_CHARS)),
            Row::field(Item::To, t!(lang, "report-to"), Field::new(&self.to, DATE_CHARS)),
            Row::new(Item::Show, t!(lang, "report-show"), Control::Submit),
        ];
        let mut layout = Layout::new(t!(lang, "marks-days"), rows);
        layout.say(Tone::Quiet, t!(lang, "marks-about-days"));
        layout
    }

    fn press(&mut self, _show: Item, _: &mut Context) -> Result<Go, Phrase> {
        let day = |typed: &str| Some(Text::new(typed.trim())).filter(|day| !day.is_empty());
        let period = Period { from: day(&self.from), to: day(&self.to), most_lessons: None };
        period.days()?;
        let marks = Marks::new(Scope { period, ..self.scope.clone() });
        // It takes the place of the marks that led here.
        Ok(Go::CloseThen(Go::CloseThen(Go::to(marks).into()).into()))
    }

    fn set(&mut self, item: Item, value: &str, _: &mut Context) {
        match item {
            Item::From => self.from = value.into(),
            Item::To => self.to = value.into(),
            Item::Show => {}
        }
    }
}
