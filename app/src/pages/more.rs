//! What is not on the first screen.

use super::context::Context;
use super::help::HelpPage;
use super::layout::{Control, Layout, Row, Target};
use super::marks::Marks;
use super::options::OptionsPage;
use super::page::{Go, Page};
use super::resume::Load;
use super::scores::Scores;
use crate::model::report::Scope;
use crate::{Lang, Phrase, t};

#[derive(Debug)]
pub(super) enum Item {
    Scores,
    Marks,
    Load,
    Options,
    Help,
}

pub(super) struct More;

impl Page for More {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = Vec::new();
        if !cx.access.guest {
            let row = Row::button(Item::Scores, t!(lang, "common-scores"));
            rows.push(row.about(t!(lang, "home-about-scores")));
        }
        let link = |item, label, target| Row::new(item, label, Control::Link(target));
        rows.extend([
            link(Item::Options, t!(lang, "common-options"), Target::Options)
                .about(t!(lang, "home-about-options")),
            link(Item::Help, t!(lang, "common-how-to-play"), Target::Help)
                .about(t!(lang, "home-about-help")),
        ]);
        if cx.access.has_paths() {
            let row = Row::button(Item::Load, t!(lang, "continue-saved-match"));
            rows.push(row.about(t!(lang, "home-about-load")));
        }
        if cx.access.gradebook {
            let row = Row::button(Item::Marks, t!(lang, "report-marks"));
            rows.push(row.about(t!(lang, "marks-about-no-class")));
        }
        Layout::new(t!(lang, "home-more"), rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        Ok(match item {
            Item::Scores => Go::to(Scores::default()),
            Item::Marks => Go::to(Marks::new(Scope::of(None))),
            Item::Load => Go::to(Load::default()),
            Item::Options | Item::Help if cx.access.is_browser() => Go::Nowhere,
            Item::Options => Go::to(OptionsPage::new(cx)),
            Item::Help => Go::to(HelpPage::default()),
        })
    }
}
