//! What can be chosen from a room's menus and buttons, and what it does.

use hangmind_protocol::{Name, Order, Request, SeatId};

use super::{Link, Overlay, Room};
use crate::screen::context::{Context, Effect};
use crate::screen::field::Field;
use crate::screen::menu::Menu;
use crate::screen::pages::{Go, Options, Page, Setup};
use crate::{Lang, t};

#[derive(Clone, PartialEq)]
pub(crate) enum Action {
    Close,
    Open(Sheet),
    /// Sends the request and closes the menu.
    Ask(Request),
    /// Gives the order and stays in the menu, which shows its effect.
    Adjust(Order),
    HandOver(SeatId),
    Rules,
    Table,
    Save,
    Options,
    Help,
    /// For a host who has stopped the server.
    Wait,
    Leave,
}

/// One of the room's menus.
#[derive(Clone, PartialEq)]
pub(crate) enum Sheet {
    Main,
    Owner,
    Bots,
    People,
    Person(Name),
    Reviews,
    EndMatch,
    Leave,
}

impl Sheet {
    pub(super) fn parent(&self) -> Option<Self> {
        match self {
            Self::Owner => Some(Self::Main),
            Self::People | Self::EndMatch => Some(Self::Owner),
            Self::Person(_) => Some(Self::People),
            Self::Main | Self::Bots | Self::Reviews | Self::Leave => None,
        }
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        match self {
            Self::Main => t!(lang, "menu-menu"),
            Self::Owner => t!(lang, "menu-run-room"),
            Self::Bots => t!(lang, "menu-add-bot"),
            Self::People => t!(lang, "common-players"),
            Self::Person(name) => name,
            Self::Reviews => t!(lang, "common-review"),
            Self::EndMatch => t!(lang, "menu-confirm-end"),
            Self::Leave => t!(lang, "menu-others-playing-here"),
        }
    }
}

impl Room {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Go {
        if !matches!(action, Action::Adjust(_)) {
            self.overlay = None;
        }
        match action {
            Action::Close => {}
            Action::Open(sheet) => self.open(Overlay::Sheet(sheet, Menu::default()), cx),
            Action::Ask(request) => cx.ask(request),
            Action::Adjust(order) => cx.ask(Request::Order(order)),
            Action::HandOver(seat) => {
                self.turn.draw_curtain(seat);
                self.keep_private();
            }
            Action::Table => self.open(Overlay::Table, cx),
            Action::Save => {
                let name = format!("hangmind-{}.txt", self.view.room.code);
                self.open(Overlay::Save(Field::path(&name)), cx);
            }
            Action::Rules => return Go::to(Page::Setup(Setup::of_room(&self.view.room, cx))),
            Action::Options => return Go::to(Page::Options(Options::new(cx, false))),
            Action::Help => return self.help(),
            Action::Wait => {
                self.set_link(Link::Stopped { waiting: true });
                cx.emit(Effect::WaitForHost);
            }
            Action::Leave => {
                cx.emit(Effect::Close);
                return Go::Home;
            }
        }
        Go::Nowhere
    }
}
