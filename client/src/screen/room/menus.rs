//! How the model's actions are laid out, as buttons and in menus.

use hangmind_app::model::{Action, Link, Offer, order_label, teams};
use hangmind_app::{Lang, t, text};
use hangmind_protocol::{BotLevel, Keyword, Name, Order, Request, Role};

use super::{Choice, Exit, Room, Sheet};
use crate::screen::menu::Row;

type Rows = Vec<Row<Choice>>;

impl Sheet {
    fn row(self, lang: Lang) -> Row<Choice> {
        let label = self.title(lang).to_owned();
        Row::item(Choice::Open(self), label)
    }
}

fn order(order: Order, label: impl Into<String>) -> Row<Choice> {
    Row::item(Choice::Ask(Request::Order(order)), label)
}

fn rows(offers: Vec<Offer>) -> Rows {
    offers.into_iter().map(|(action, label)| Row::item(Choice::Do(action), label)).collect()
}

impl Room {
    fn help_and_leave(&self, lang: Lang) -> [Row<Choice>; 2] {
        let leave = if self.model.others_depend_on_us() {
            Choice::Open(Sheet::Leave)
        } else if self.model.is_mid_match() {
            Choice::Open(Sheet::LeaveMatch)
        } else {
            Choice::Exit(Exit::Leave)
        };
        let help = Row::item(Choice::Exit(self.help()), t!(lang, "common-how-to-play"));
        [help, Row::item(leave, t!(lang, "menu-leave"))]
    }

    /// The buttons of the waiting room, of the podium and of a match that was stopped.
    pub(crate) fn button_rows(&self, lang: Lang) -> Rows {
        let model = &self.model;
        let mut rows = rows(self.model.buttons(lang));
        let [help, leave] = self.help_and_leave(lang);
        match (rows.is_empty() && model.link != Link::Closed, model.view.you.role) {
            (false, _) => rows.push(leave),
            // Nobody stands at a projector.
            (true, Role::Spectator) => {}
            // So that a stray Enter does not walk out of the room.
            (true, _) => rows.extend([help, leave]),
        }
        rows
    }

    pub(crate) fn sheet_rows(&self, sheet: &Sheet, lang: Lang) -> Rows {
        match sheet {
            Sheet::Main => self.main_rows(lang),
            Sheet::Owner => self.owner_rows(lang),
            Sheet::Bots => (BotLevel::ALL.iter())
                .map(|&level| order(Order::AddBot(level), text::bot_level(lang, level)))
                .collect(),
            Sheet::People => {
                let row = |name: &Name| {
                    let label = self.model.person_label(name, lang);
                    Row::item(Choice::Open(Sheet::Person(name.clone())), label)
                };
                self.model.people().map(row).collect()
            }
            Sheet::Teams => self.team_rows(lang),
            Sheet::Person(name) => self.person_rows(name, lang),
            Sheet::Remove(name) => vec![
                Row::item(Choice::Open(Sheet::People), t!(lang, "menu-no-keep")),
                Row::item(
                    Choice::Settle(Order::Kick(name.to_string())),
                    t!(lang, "menu-yes-remove"),
                ),
            ],
            Sheet::Reviews => (self.model.reviewable())
                .map(|seat| Row::item(Choice::Ask(Request::Review(seat.id)), &*seat.name))
                .collect(),
            Sheet::EndMatch => vec![
                Row::item(Choice::Close, t!(lang, "menu-no-go-on")),
                order(Order::EndMatch, t!(lang, "menu-yes-end")),
            ],
            Sheet::Leave => vec![
                Row::item(Choice::Close, t!(lang, "menu-stay")),
                Row::item(Choice::Exit(Exit::Leave), t!(lang, "menu-leave-and-stop")),
            ],
            Sheet::LeaveMatch => vec![
                Row::item(Choice::Close, t!(lang, "menu-stay")),
                Row::item(Choice::Exit(Exit::Leave), t!(lang, "leave-yes")),
            ],
        }
    }

    fn main_rows(&self, lang: Lang) -> Rows {
        let mut all = vec![Row::item(Choice::Close, t!(lang, "menu-back-game"))];
        if self.model.runs_room() {
            all.push(Sheet::Owner.row(lang));
        }
        all.extend(rows(self.model.player_menu(lang)));
        all.push(Row::item(Choice::Exit(Exit::Options), t!(lang, "common-options")));
        all.extend(self.help_and_leave(lang));
        all
    }

    fn owner_rows(&self, lang: Lang) -> Rows {
        let mut all = rows(self.model.owner_menu(lang));
        if self.model.can(Action::Arrange) {
            all.push(Sheet::Teams.row(lang));
        }
        if self.model.can(Action::AddBot) {
            all.extend([Sheet::People.row(lang), Sheet::Bots.row(lang)]);
        }
        all.extend(self.model.switches(lang).filter_map(|((action, label), on)| {
            let request = self.model.request(action)?;
            Some(Row::noted(Choice::Adjust(request), label, text::yes_or_no(lang, on)))
        }));
        all
    }

    fn team_rows(&self, lang: Lang) -> Rows {
        let deal =
            self.model.request(Action::DealTeams).filter(|_| self.model.can(Action::DealTeams));
        let mut all = vec![Row::item(Choice::Close, t!(lang, "menu-back-game"))];
        all.extend(deal.map(|deal| Row::item(Choice::Adjust(deal), t!(lang, "teams-deal"))));
        all.extend(self.model.people().filter_map(|name| {
            let team = self.model.next_team(name)?;
            Some(Row::choice(Choice::Member(name.clone()), name, teams::label(lang, team)))
        }));
        all
    }

    fn person_rows(&self, name: &Name, lang: Lang) -> Rows {
        let seat = self.model.view.seats.iter().find(|seat| seat.name == *name);
        let extra = format!("+{}", seat.map_or(0, |seat| seat.extra));
        let row = |it: Order| {
            let adjust = Choice::Adjust(Request::Order(it.clone()));
            let label = order_label(lang, &it);
            match it {
                Order::Extra { attempts: 0, .. } => Row::item(adjust, label),
                Order::Extra { .. } => Row::noted(adjust, label, &extra),
                Order::Kick(_) => Row::item(Choice::Open(Sheet::Remove(name.clone())), label),
                Order::Rename { .. } => Row::item(Choice::Rename(name.clone()), label),
                Order::Mute(..) | Order::Team(..) => Row::item(adjust, label),
                Order::Readmit(_) => Row::item(Choice::Settle(it), label),
                _ => order(it, label),
            }
        };
        self.model.orders_about(name).into_iter().map(row).collect()
    }
}
