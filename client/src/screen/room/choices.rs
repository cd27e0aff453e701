//! What can be chosen from a room's menus and buttons, and what it does.

use hangmind_app::model::{Action, Link};
use hangmind_app::rule::step;
use hangmind_app::{Lang, t};
use hangmind_protocol::{Game, Name, Order, Request, Team};

use super::{Overlay, Room};
use crate::screen::context::Context;
use crate::screen::field::Field;
use crate::screen::menu::Menu;
use hangmind_app::effect::Effect;

#[derive(Clone, PartialEq)]
pub(crate) enum Choice {
    Close,
    Open(Sheet),
    Do(Action),
    /// Sends the request and closes the menu.
    Ask(Request),
    /// Sends it and stays in the menu, which shows its effect.
    Adjust(Request),
    /// Sends an order about someone, and goes back to the list of everyone.
    Settle(Order),
    /// Someone whom the arrows move from team to team.
    Member(Name),
    /// Asks for someone's new name.
    Rename(Name),
    Exit(Exit),
}

/// A way from the room to another page.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    Rules,
    Options,
    Help(Game),
    Leave,
}

/// One of the room's menus.
#[derive(Clone, PartialEq)]
pub(crate) enum Sheet {
    Main,
    Owner,
    Bots,
    People,
    Teams,
    Person(Name),
    Remove(Name),
    Reviews,
    EndMatch,
    Leave,
    LeaveMatch,
}

impl Sheet {
    pub(super) fn parent(&self) -> Option<Self> {
        match self {
            Self::Owner => Some(Self::Main),
            Self::People | Self::EndMatch => Some(Self::Owner),
            Self::Person(_) => Some(Self::People),
            Self::Remove(name) => Some(Self::Person(name.clone())),
            Self::Main
            | Self::Bots
            | Self::Teams
            | Self::Reviews
            | Self::Leave
            | Self::LeaveMatch => None,
        }
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        match self {
            Self::Main => t!(lang, "menu-menu"),
            Self::Owner => t!(lang, "menu-run-room"),
            Self::Bots => t!(lang, "menu-add-bot"),
            Self::People => t!(lang, "common-players"),
            Self::Teams => t!(lang, "teams-arrange"),
            Self::Person(name) | Self::Remove(name) => name,
            Self::Reviews => t!(lang, "common-review"),
            Self::EndMatch => t!(lang, "menu-confirm-end"),
            Self::Leave => t!(lang, "menu-others-playing-here"),
            Self::LeaveMatch => t!(lang, "leave-question"),
        }
    }
}

impl Room {
    pub(super) fn help(&self) -> Exit {
        let view = &self.model.view;
        Exit::Help(view.round().map_or(view.room.settings.games.cycle()[0], |round| round.game))
    }

    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) -> Option<Exit> {
        self.overlay.take_if(|_| !matches!(choice, Choice::Adjust(_) | Choice::Member(_)));
        match choice {
            Choice::Close => {}
            Choice::Open(sheet) => self.open(Overlay::Sheet(sheet, Menu::default()), cx),
            Choice::Do(action) => return self.act(action, cx),
            Choice::Ask(it) | Choice::Adjust(it) => {
                let request = self.model.for_server(it, cx.lang);
                cx.ask(request);
            }
            Choice::Settle(order) => {
                let request = self.model.for_server(Request::Order(order), cx.lang);
                cx.ask(request);
                return self.choose(Choice::Open(Sheet::People), cx);
            }
            Choice::Member(name) => self.shift(&name, 1, cx),
            Choice::Rename(name) => self.open(Overlay::Rename(name, Field::new("", 40)), cx),
            Choice::Exit(exit) => return Some(exit),
        }
        None
    }

    /// Moves `who` so many teams on.
    pub(super) fn shift(&self, who: &Name, by: isize, cx: &mut Context) {
        let Some(mut team) = self.model.next_team(who) else { return };
        step(&mut team, Team::first(self.model.view.room.settings.teams).iter().copied(), by);
        cx.ask(Request::Order(Order::Team(who.to_string(), team)));
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Exit> {
        match (action, self.model.request(action)) {
            (Action::EndMatch, _) => return self.choose(Choice::Open(Sheet::EndMatch), cx),
            (_, Some(request)) => cx.ask(request),
            (Action::ChangeRules, _) => return Some(Exit::Rules),
            (Action::AddBot, _) => return self.choose(Choice::Open(Sheet::Bots), cx),
            (Action::Arrange, _) => return self.choose(Choice::Open(Sheet::Teams), cx),
            (Action::Review, _) => return self.choose(Choice::Open(Sheet::Reviews), cx),
            (Action::SeeSecret, _) => {
                self.model.begin_peek();
                self.open(Overlay::Secret, cx);
            }
            (Action::ReadOut, _) => {
                self.model.begin_read_out();
                self.open(Overlay::Secret, cx);
            }
            (Action::Chat, _) => self.open(Overlay::Chat, cx),
            (Action::Scores, _) => self.open(Overlay::Table, cx),
            (Action::Invite, _) => self.open(Overlay::Code, cx),
            (Action::Save, _) => {
                let name = format!("hangmind-{}.txt", self.model.view.room.code);
                self.open(Overlay::Save(Field::path(&name)), cx);
            }
            (Action::PassKeyboard, _) => {
                self.model.pass_keyboard();
                self.follow_keyboard(cx);
            }
            (Action::WaitForHost, _) => {
                self.model.link = Link::Stopped { waiting: true };
                self.buttons = Menu::default();
                cx.emit(Effect::WaitForHost);
            }
            _ => {}
        }
        None
    }
}
