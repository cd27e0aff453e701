//! How the model's actions are laid out, as buttons and in menus.

use hangmind_protocol::{BotLevel, Keyword, Name, Order, Phase, Request, Role};

use super::{Choice, Exit, Room, Sheet};
use crate::model::Action::{self, *};
use crate::model::Link;
use crate::screen::menu::Row;
use crate::{Lang, t, text};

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

impl Room {
    /// Those of `actions` that can be done now.
    fn offer(&self, actions: &[(Action, &str)]) -> Rows {
        let possible = actions.iter().filter(|(action, _)| self.model.can(*action));
        possible.map(|&(action, label)| Row::item(Choice::Do(action), label)).collect()
    }

    fn help_and_leave(&self, lang: Lang) -> [Row<Choice>; 2] {
        let leave = match self.model.others_depend_on_us() {
            true => Choice::Open(Sheet::Leave),
            false => Choice::Exit(Exit::Leave),
        };
        let help = Row::item(Choice::Exit(self.help()), t!(lang, "common-how-to-play"));
        [help, Row::item(leave, t!(lang, "menu-leave"))]
    }

    /// The buttons of the waiting room, of the podium and of a match that was stopped.
    pub(crate) fn button_rows(&self, lang: Lang) -> Rows {
        let (model, rules) = (&self.model, (ChangeRules, t!(lang, "common-rules")));
        let mut rows = match model.view.phase {
            Phase::Final(_) => self.offer(&[
                match model.can(PlayAgain) {
                    true => (PlayAgain, t!(lang, "menu-play-again")),
                    false => (Start, t!(lang, "menu-start-now")),
                },
                (PlayMissed, t!(lang, "menu-missed-words")),
                (Watch, t!(lang, "menu-watch-rematch")),
                rules,
            ]),
            _ => self.offer(&[
                (WaitForHost, t!(lang, "menu-wait-host")),
                (Start, t!(lang, "common-start")),
                (AddBot, t!(lang, "menu-add-bot")),
                rules,
            ]),
        };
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
                self.model.people().map(|it| Sheet::Person(it.clone()).row(lang)).collect()
            }
            Sheet::Person(name) => self.person_rows(name, lang),
            Sheet::Reviews => (self.model.my_seats())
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
        }
    }

    fn main_rows(&self, lang: Lang) -> Rows {
        let mut rows = vec![Row::item(Choice::Close, t!(lang, "menu-back-game"))];
        rows.extend(self.model.can(AddBot).then(|| Sheet::Owner.row(lang)));
        rows.extend(self.offer(&[
            (PassKeyboard, t!(lang, "menu-pass-keyboard")),
            (Sit, t!(lang, "menu-take-seat")),
            (Watch, t!(lang, "menu-only-watch")),
            (Review, t!(lang, "menu-review-last-round")),
            (Scores, t!(lang, "menu-all-scores")),
            (Save, t!(lang, "common-save")),
        ]));
        rows.push(Row::item(Choice::Exit(Exit::Options), t!(lang, "common-options")));
        rows.extend(self.help_and_leave(lang));
        rows
    }

    fn owner_rows(&self, lang: Lang) -> Rows {
        let (model, room) = (&self.model, &self.model.view.room);
        let mut rows = self.offer(&[
            (ChangeRules, t!(lang, "menu-change-rules")),
            (Pause, t!(lang, "menu-pause")),
            (Resume, t!(lang, "menu-resume")),
            (Skip, t!(lang, "menu-skip-turn")),
            (EndRound, t!(lang, "menu-end-round")),
            (EndMatch, t!(lang, "menu-end-match")),
        ]);
        rows.extend([Sheet::People.row(lang), Sheet::Bots.row(lang)]);
        let switches = [
            (if room.locked { Unlock } else { Lock }, t!(lang, "menu-locked"), room.locked),
            (SwitchChat, t!(lang, "menu-chat"), room.chat),
            (SwitchRanks, t!(lang, "menu-ranks-hidden"), room.ranks_hidden),
        ];
        rows.extend(switches.into_iter().filter_map(|(action, label, on)| {
            let request = model.request(action).filter(|_| model.can(action))?;
            Some(Row::noted(Choice::Adjust(request), label, text::yes_or_no(lang, on)))
        }));
        rows
    }

    fn person_rows(&self, name: &Name, lang: Lang) -> Rows {
        let seat = self.model.view.seats.iter().find(|seat| seat.name == *name);
        let extra = format!("+{}", seat.map_or(0, |seat| seat.extra));
        let row = |it: Order| {
            let adjust = Choice::Adjust(Request::Order(it.clone()));
            match &it {
                Order::Extra { attempts: 0, .. } => {
                    Row::item(adjust, t!(lang, "menu-no-extra-attempts"))
                }
                Order::Extra { .. } => {
                    Row::noted(adjust, t!(lang, "menu-one-more-attempt"), &extra)
                }
                Order::Reseat { to, .. } => order(it.clone(), t!(lang, "menu-give-seat", to)),
                Order::Skip(_) => order(it, t!(lang, "menu-skip-their-turn")),
                _ => order(it, t!(lang, "menu-remove-from-room")),
            }
        };
        self.model.orders_about(name).into_iter().map(row).collect()
    }
}
