//! What the terminal shows while the host is in a browser.

use super::context::Context;
use super::layout::{Layout, Row, Style, Tone};
use super::page::{Go, Page};
use crate::effect::Effect;
use crate::{Lang, Phrase, t};

#[derive(Debug)]
pub(super) enum Item {
    Stop,
    No,
    Yes,
}

pub(super) struct InBrowser {
    /// To the host's page.
    link: String,
    /// A key that is pressed without a thought must not end everyone's game.
    is_asking: bool,
}

impl InBrowser {
    pub(super) fn new(link: String) -> Self {
        Self { link, is_asking: false }
    }
}

impl Page for InBrowser {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        if self.is_asking {
            let no = Row::button(Item::No, t!(lang, "menu-no-go-on"));
            let yes = Row::button(Item::Yes, t!(lang, "host-page-stop"));
            let title = t!(lang, "host-page-stop-question");
            return Layout { style: Style::Question, ..Layout::new(title, vec![no, yes]) };
        }
        let stop = Row::button(Item::Stop, t!(lang, "host-page-stop"));
        let mut layout = Layout::new(t!(lang, "common-host-in-browser"), vec![stop]);
        layout.style = Style::ForCopying;
        layout.say(Tone::Plain, t!(lang, "host-page-open"));
        layout.say(Tone::Notable, &self.link);
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        if let Item::Yes = item {
            cx.emit(Effect::StopServers);
            return Ok(Go::Back);
        }
        Ok(self.back(cx))
    }

    fn back(&mut self, _: &mut Context) -> Go {
        self.is_asking = !self.is_asking;
        Go::Nowhere
    }
}
