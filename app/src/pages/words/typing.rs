//! Words that are typed or pasted.

use super::keeper::{Destination, Keeper};
use super::preview::PreviewPage;
use super::{file, typed};
use crate::effect::Outcome;

use crate::pages::context::Context;
use crate::pages::layout::{Control, Field, Layout, Row};
use crate::pages::page::{Go, Page};
use crate::{Lang, Phrase, message, t};

#[derive(Debug)]
pub(super) enum Item {
    Words,
    Save,
    Unkept,
    Name,
    File,
}

pub(super) struct Typing {
    destination: Destination,
    keeper: Keeper,
}

impl Typing {
    pub(super) fn new(destination: Destination) -> Self {
        let keeper = Keeper::of_typing(destination.clone());
        Self { keeper, destination }
    }

    fn text<'a>(&self, cx: &'a Context) -> &'a str {
        cx.draft(&self.keeper.field("words")).unwrap_or_default()
    }

    /// Shows the preview first, unless every line gave a word beyond doubt.
    fn save(&mut self, cx: &mut Context) -> Result<Go, Phrase> {
        let text = self.text(cx);
        if text.trim().is_empty() {
            return Err(message!("mine-type-first"));
        }
        let mut file = typed::read(text, cx.lang)?;
        let rules = self.keeper.first_rules(&mut file);
        let doubt =
            typed::line_with_doubtful_clue(text).map(|line| message!("mine-whose-clue", line));
        if !file.is_clean() || doubt.is_some() {
            let preview = PreviewPage::to_keep(file, self.keeper.clone());
            return Ok(Go::to(preview.doubting(doubt)));
        }
        self.keeper.keep(&file, &rules, cx)
    }
}

impl Page for Typing {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let text = self.text(cx);
        let count = text.lines().filter(|line| !line.trim().is_empty()).count();
        let words = Row::field(Item::Words, t!(lang, "mine-words"), Field::lines(text));
        let save =
            if cx.access.gradebook { t!(lang, "mine-save") } else { t!(lang, "preview-use") };
        let mut rows = vec![
            words.note(t!(lang, "count-lines", count)).about(t!(lang, "mine-words.about")),
            Row::new(Item::Save, save, Control::Submit),
        ];
        rows.extend(self.keeper.unkept_row(Item::Unkept, lang));
        rows.extend(self.keeper.name_row(Item::Name, cx, lang));
        let title = match &self.destination {
            Destination::NewList => t!(lang, "mine-new-list").into(),
            Destination::List(_, selection) => {
                // The page that leads to a new list has this row itself.
                rows.push(file::row(Item::File, lang));
                format!("{} · {}", t!(lang, "mine-add"), selection.title())
            }
        };
        Layout::new(title, rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Unkept => Ok(self.keeper.use_unkept()),
            _ => self.save(cx),
        }
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        match item {
            Item::Words => cx.keep_draft(self.keeper.field("words"), value),
            Item::Name => self.keeper.set_name(value, cx),
            _ => file::read(value, cx),
        }
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Words(words) => Ok(file::preview(*words, &self.destination)),
            _ => self.keeper.receive(outcome, cx),
        }
    }
}
