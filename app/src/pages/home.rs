//! The first screen.

use super::classes::Classes;
use super::context::Context;
use super::game_choice::GameChoice;
use super::join::Join;
use super::layout::{Control, Layout, Row, Style};
use super::more::More;
use super::page::{Go, Page};
use super::resume::{self, Resume};
use super::words::MyWords;
use crate::effect::{Effect, Outcome};
use crate::session::Event;
use crate::{Door, Lang, Phrase, Unfinished, t};

#[derive(Debug)]
pub(super) enum Item {
    Return,
    Continue,
    Play,
    Host,
    Join,
    Words,
    Classes,
    More,
    Quit,
}

#[derive(Default)]
pub(super) struct Home {
    unfinished: Vec<Unfinished>,
}

fn card(item: Item, picture: &'static str, label: &str, about: &str) -> Row<Item> {
    Row::new(item, label, Control::Card(picture)).about(about)
}

impl Home {
    /// What there is to go on with.
    fn ways_back(&self, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        if let Some(left) = &cx.left_room
            && let Door::Join { room: Some(code), .. } = left.door
        {
            rows.push(card(Item::Return, "continue", &t!(lang, "web-back-to-room", code), ""));
        }
        if let Some(latest) = self.unfinished.first() {
            let label = t!(lang, "common-continue");
            let row = card(Item::Continue, "continue", label, &resume::players(latest, lang));
            rows.push(match self.unfinished.len() - 1 {
                0 => row.note(resume::progress(latest, lang)),
                count => {
                    let latest = resume::progress(latest, lang);
                    row.note(t!(lang, "continue-and-more", latest, count))
                }
            });
        }
        rows
    }
}

impl Page for Home {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut rows = self.ways_back(cx, lang);
        rows.extend([
            card(Item::Play, "play", t!(lang, "home-play"), t!(lang, "home-about-play")),
            card(Item::Host, "host", t!(lang, "home-host"), t!(lang, "home-about-host")),
            card(Item::Join, "join", t!(lang, "home-join"), t!(lang, "home-about-join")),
        ]);
        if !cx.access.guest {
            let about = t!(lang, "home-about-words");
            rows.push(card(Item::Words, "words", t!(lang, "home-words"), about));
        }
        if cx.access.gradebook {
            let about = t!(lang, "teach-about");
            rows.push(card(Item::Classes, "classes", t!(lang, "home-classes"), about));
        }
        rows.push(card(Item::More, "more", t!(lang, "home-more"), t!(lang, "home-about-more")));
        if !cx.access.is_browser() {
            rows.push(Row::button(Item::Quit, t!(lang, "common-quit")));
        }
        let title = match cx.given_name() {
            Some(name) => t!(lang, "home-hello", name),
            None => t!(lang, "home-welcome").into(),
        };
        Layout { style: Style::First, ..Layout::new(title, rows) }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        Ok(match item {
            Item::Return => cx.left_room.take().map_or(Go::Nowhere, Go::enter),
            Item::Continue if let [only] = &self.unfinished[..] => {
                cx.emit(Effect::Reopen(only.clone().into()));
                Go::Nowhere
            }
            Item::Continue => Go::to(Resume::new(self.unfinished.clone())),
            Item::Play => Go::to(GameChoice::to_play()),
            Item::Host => Go::to(GameChoice::to_host()),
            Item::Join => Go::to(Join::new(cx)),
            Item::Words => Go::to(MyWords::new()),
            Item::Classes => Go::to(Classes::default()),
            Item::More => Go::to(More),
            Item::Quit => Go::Back,
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        if !cx.access.guest {
            cx.emit(Effect::ListUnfinished);
        }
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Unfinished(unfinished) => self.unfinished = unfinished,
            Outcome::Session(Event::Ended(ending)) => return Err(ending.explained()),
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
