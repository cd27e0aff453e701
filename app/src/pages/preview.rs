//! What a word file yields, with the choices that correct it.

use hangmind_protocol::{Refusal, Settings};

use super::context::Context;
use super::layout::{Choice, Control, Detail, Layout, Row, Tone};
use super::page::{Go, Page};
use crate::effect::Effect;
use crate::model::form::Words;
use crate::model::preview::{Preview, SWAP};
use crate::{Entrance, Lang, Phrase, t, text};

/// More rows than this would make the page slow.
const MOST_LEFT_OUT: usize = 1_000;

#[derive(Debug)]
pub(super) enum Item {
    Use,
    Control(&'static str),
    Swap,
}

pub(super) struct PreviewPage {
    file: Preview,
    rules: Settings,
    /// The room that the command line asked for. Without one, the words go back to the form.
    entrance: Option<Entrance>,
}

impl PreviewPage {
    /// For a form's file, whose alphabet has been chosen already.
    pub(super) fn of_known(file: Preview, rules: Settings) -> Self {
        Self { file, rules, entrance: None }
    }

    pub(super) fn of_new(mut file: Preview, mut rules: Settings) -> Self {
        file.propose(&mut rules);
        Self::of_known(file, rules)
    }

    pub(super) fn before_room(file: Preview, rules: Settings, entrance: Entrance) -> Self {
        let page = match rules.word_rules().alphabet {
            Some(_) => Self::of_known(file, rules),
            None => Self::of_new(file, rules),
        };
        Self { entrance: Some(entrance), ..page }
    }

    fn details(&self, lang: Lang) -> Vec<Detail<Item>> {
        let mut details = Vec::new();
        let rows = Vec::from_iter(self.file.first_words().into_iter().map(Vec::from));
        if !rows.is_empty() {
            let heads = vec![t!(lang, "preview-words"), t!(lang, "preview-clues")];
            details.push(Detail::of_text(heads, rows));
        }
        let mut lines = Vec::from_iter(self.file.left_out(lang).take(MOST_LEFT_OUT));
        let import = self.file.import();
        let rest = (import.lost() + import.headings.len()).saturating_sub(lines.len());
        if rest > 0 {
            lines.push(t!(lang, "check-more", rest));
        }
        if !lines.is_empty() {
            details.push(Detail::List { title: t!(lang, "preview-left-out").into(), lines });
        }
        details
    }

    fn accept(&mut self, cx: &mut Context) -> Result<Go, Refusal> {
        match self.file.check(&self.rules) {
            // A form can still change the level.
            Err(why) if why == Refusal::NoWords || self.entrance.is_some() => return Err(why),
            _ => self.file.confirm(),
        }
        cx.emit(Effect::KeepChoices(self.file.file().clone().into()));
        let Some(mut entrance) = self.entrance.take() else {
            return Ok(Go::BackWith(Words::File(self.file.clone()).into(), self.rules));
        };
        entrance.door.set_words(self.file.source(cx.lang, &self.rules), self.rules);
        Ok(Go::CloseThen(Go::enter(entrance).into()))
    }
}

impl Page for PreviewPage {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = vec![Row::new(Item::Use, t!(lang, "preview-use"), Control::Submit)];
        for control in self.file.controls(lang, &self.rules) {
            let choices = control.options.into_iter().map(Choice::of);
            rows.push(Row::choice(Item::Control(control.name), control.label, choices));
        }
        if self.file.can_swap() {
            rows.push(Row::button(Item::Swap, t!(lang, "preview-swap")));
        }
        let mut layout = Layout::new(t!(lang, "preview-title"), rows);
        layout.say(Tone::Plain, self.file.summary(lang));
        if let Some(notice) = self.file.guess_notice(lang, false) {
            layout.say(Tone::Notable, notice);
        }
        if let Some(warning) = self.file.warning(lang, false) {
            layout.say(Tone::Bad, warning);
        }
        for doubt in self.file.doubts(lang, false) {
            layout.say(Tone::Notable, doubt);
        }
        layout.details = self.details(lang);
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        if let Item::Swap = item {
            self.file.choose(SWAP, "", &mut self.rules);
            return Ok(Go::Nowhere);
        }
        self.accept(cx).map_err(|why| text::refused(&why))
    }

    fn set(&mut self, item: Item, value: &str, _: &mut Context) {
        if let Item::Control(name) = item {
            self.file.choose(name, value, &mut self.rules);
        }
    }
}
