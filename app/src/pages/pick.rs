//! Choosing among changes to a class, such as whom to merge a pupil with.

use hangmind_protocol::{Class, Name, PupilId};

use super::context::Context;
use super::layout::{Layout, Row};
use super::page::{Go, Page};
use crate::effect::{Effect, Outcome};
use crate::{Change, Lang, Phrase, message};

pub(super) struct Pick {
    class: Name,
    title: Phrase,
    options: Vec<(Phrase, Change)>,
}

impl Pick {
    pub(super) fn new(class: Name, title: Phrase, options: Vec<(Phrase, Change)>) -> Self {
        Self { class, title, options }
    }

    /// A `change` for each classmate of `pupil`.
    pub(super) fn classmate(
        class: &Class,
        pupil: PupilId,
        title: Phrase,
        change: impl Fn(PupilId) -> Change,
    ) -> Result<Self, Phrase> {
        let classmates = class.everyone().filter(|other| other.id != pupil);
        let options = classmates.map(|it| (Phrase::new(|_| it.name.to_string()), change(it.id)));
        let pick = Self::new(class.name.clone(), title, options.collect());
        if pick.options.is_empty() { Err(message!("class-no-classmate")) } else { Ok(pick) }
    }
}

impl Page for Pick {
    /// The place of an option.
    type Item = usize;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<usize> {
        let row =
            |(index, (label, _)): (usize, &(Phrase, Change))| Row::button(index, label.get(lang));
        Layout::new(self.title.get(lang), self.options.iter().enumerate().map(row).collect())
    }

    fn press(&mut self, index: usize, cx: &mut Context) -> Result<Go, Phrase> {
        cx.emit(Effect::Propose(self.class.clone(), self.options[index].1.clone()));
        Ok(Go::Nowhere)
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        Ok(if let Outcome::ClassEdited(_) = outcome { Go::Back } else { Go::Nowhere })
    }
}
