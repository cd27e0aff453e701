//! What a word file yields, with the choices that correct it.

use hangmind_protocol::Settings;

use super::keeper::Keeper;
use crate::effect::Outcome;
use crate::model::preview::{Preview, SWAP};
use crate::pages::context::Context;
use crate::pages::layout::{Choice, Control, Detail, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::{Entrance, Lang, Phrase, t, text};

/// More rows than this would make the page slow.
const MOST_LEFT_OUT: usize = 1_000;

#[derive(Debug)]
pub(in crate::pages) enum Item {
    Use,
    Unkept,
    Name,
    Control(&'static str),
    Swap,
}

/// What the words are for.
enum Purpose {
    Keep(Keeper),
    /// The room that the command line asked for.
    Play(Entrance),
}

pub(in crate::pages) struct PreviewPage {
    file: Preview,
    rules: Settings,
    purpose: Purpose,
    /// One about typed words, beside the reader's own.
    doubt: Option<Phrase>,
}

impl PreviewPage {
    pub(super) fn to_keep(mut file: Preview, keeper: Keeper) -> Self {
        let rules = keeper.first_rules(&mut file);
        Self { file, rules, purpose: Purpose::Keep(keeper), doubt: None }
    }

    pub(super) fn doubting(self, doubt: Option<Phrase>) -> Self {
        Self { doubt, ..self }
    }

    pub(in crate::pages) fn before_room(
        mut file: Preview,
        mut rules: Settings,
        entrance: Entrance,
    ) -> Self {
        if rules.words.alphabet.is_none() {
            file.propose(&mut rules);
        }
        Self { file, rules, purpose: Purpose::Play(entrance), doubt: None }
    }

    fn details(&self, lang: Lang) -> Vec<Detail<Item>> {
        let mut details = Vec::new();
        let rows = Vec::from_iter(self.file.first_words().into_iter().map(Vec::from));
        if !rows.is_empty() {
            let heads = vec![t!(lang, "preview-words"), t!(lang, "preview-clues")];
            details.push(Detail::of_text(heads, rows));
        }
        let groups = &self.file.import().groups;
        if groups.len() > 1 {
            details.push(Detail::List {
                title: t!(lang, "mine-groups").into(),
                lines: groups.clone(),
            });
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

    fn accept(&mut self, cx: &mut Context) -> Result<Go, Phrase> {
        let mut entrance = match &mut self.purpose {
            Purpose::Keep(keeper) => return keeper.keep(&self.file, &self.rules, cx),
            Purpose::Play(entrance) => entrance.clone(),
        };
        self.file.check(&self.rules).map_err(|why| text::refused(&why))?;
        entrance.door.set_words(self.file.source(cx.lang, &self.rules), self.rules);
        Ok(Go::CloseThen(Go::enter(entrance).into()))
    }
}

impl Page for PreviewPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = vec![Row::new(Item::Use, t!(lang, "preview-use"), Control::Submit)];
        if let Purpose::Keep(keeper) = &self.purpose {
            rows.extend(keeper.unkept_row(Item::Unkept, lang));
            rows.extend(keeper.name_row(Item::Name, cx, lang));
        }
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
        if let Some(doubt) = &self.doubt {
            layout.say(Tone::Notable, doubt.get(lang));
        }
        layout.details = self.details(lang);
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match (item, &self.purpose) {
            (Item::Swap, _) => {
                self.file.choose(SWAP, "", &mut self.rules);
                Ok(Go::Nowhere)
            }
            (Item::Unkept, Purpose::Keep(keeper)) => Ok(keeper.use_unkept()),
            _ => self.accept(cx),
        }
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        match (item, &self.purpose) {
            (Item::Control(name), _) => self.file.choose(name, value, &mut self.rules),
            (Item::Name, Purpose::Keep(keeper)) => keeper.set_name(value, cx),
            _ => {}
        }
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match &mut self.purpose {
            Purpose::Keep(keeper) => keeper.receive(outcome, cx),
            Purpose::Play(_) => Ok(Go::Nowhere),
        }
    }
}
