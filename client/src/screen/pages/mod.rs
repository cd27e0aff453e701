//! What stands in front of the app's pages. Each takes keys, says where to go next, and draws itself.

mod replay;

use hangmind_app::effect::Effect;
use hangmind_app::pages::Pages;
use hangmind_app::session::Parting;

pub(crate) use self::replay::Replayer;
use super::context::Context;
use super::draw;
use super::key::Key;
use super::page_view::PageView;
use super::paint::Canvas;
use super::room::{Exit, Room};

pub(crate) enum Page {
    Room(Box<Room>),
    /// The rules, the options or the help, in front of a room.
    Aside(PageView),
    Replay(Replayer),
}

/// Where a key leads.
pub(crate) enum Go {
    Nowhere,
    To(Box<Page>),
    Back,
    /// To the first screen, or out of a run that did not start there.
    Home,
}

impl Go {
    pub(crate) fn to(page: Page) -> Self {
        Self::To(Box::new(page))
    }
}

impl Page {
    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let aside = |pages| Go::to(Self::Aside(PageView::of(pages)));
        match self {
            Self::Room(room) => match room.key(key, cx) {
                None => Go::Nowhere,
                Some(Exit::Rules) => aside(Pages::of_room(&room.model, cx)),
                Some(Exit::Options) => aside(Pages::of_options(cx)),
                Some(Exit::Help(game)) => aside(Pages::of_help(game, cx)),
                Some(Exit::Leave) => {
                    cx.emit(Effect::Close(Parting::Leave));
                    Go::Home
                }
            },
            Self::Aside(view) => view.key(key, cx).map_or(Go::Nowhere, |_closed| Go::Back),
            Self::Replay(page) => page.key(key, cx),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self {
            Self::Room(room) => draw::draw(room, canvas),
            Self::Aside(view) => view.draw(canvas, cx),
            Self::Replay(page) => page.draw(canvas),
        }
    }
}
