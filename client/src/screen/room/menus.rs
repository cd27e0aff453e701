//! What the room's menus and buttons offer now.

use hangmind_protocol::{
    BotLevel, Keyword, Mode, Name, Order, Phase, Presence, Request, Role, SeatKind, SeatView,
    limits,
};

use super::{Action, Link, Room, Sheet};
use crate::screen::context::Context;
use crate::screen::menu::Row;
use crate::{Lang, t, text};

impl Sheet {
    fn row(self, lang: Lang) -> Row<Action> {
        let label = self.title(lang).to_owned();
        Row::item(Action::Open(self), label)
    }
}

fn ask(request: Request, label: impl Into<String>) -> Row<Action> {
    Row::item(Action::Ask(request), label)
}

fn order(order: Order, label: impl Into<String>) -> Row<Action> {
    ask(Request::Order(order), label)
}

impl Room {
    fn my_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.view.you.seats.iter().filter_map(|&id| self.view.seat(id))
    }

    fn is_between_matches(&self) -> bool {
        self.view.round().is_none()
    }

    /// How to review the last round, if we played one.
    pub(crate) fn review(&self) -> Option<Action> {
        let has_played =
            self.my_seats().any(|seat| seat.score.is_some_and(|score| score.played > 0));
        match self.view.you.seats[..] {
            _ if !has_played || !self.has_server() => None,
            [seat] => Some(Action::Ask(Request::Review(seat))),
            _ => Some(Action::Open(Sheet::Reviews)),
        }
    }

    fn leave_row(&self, lang: Lang) -> Row<Action> {
        let (view, room) = (&self.view, &self.view.room);
        let is_visitor = |seat: &SeatView| {
            seat.kind == SeatKind::Person
                && !view.you.seats.contains(&seat.id)
                && seat.presence != Presence::Gone
        };
        let watchers = room.spectators > u16::from(view.you.role == Role::Spectator);
        let others = view.seats.iter().any(is_visitor) || !room.latecomers.is_empty() || watchers;
        let action = if self.visit.hosting && self.has_server() && others {
            Action::Open(Sheet::Leave)
        } else {
            Action::Leave
        };
        Row::item(action, t!(lang, "menu-leave"))
    }

    /// The buttons of the waiting room and of the podium.
    pub(crate) fn button_rows(&self, cx: &Context) -> Vec<Row<Action>> {
        let (lang, you) = (cx.lang, &self.view.you);
        let mut rows = Vec::new();
        match &self.view.phase {
            _ if self.link == (Link::Stopped { waiting: false }) && !cx.access.guest => {
                rows.push(Row::item(Action::Wait, t!(lang, "menu-wait-host")));
            }
            _ if !self.has_server() => {}
            Phase::Final(results) => {
                if you.asked_again {
                    rows.push(ask(Request::Sit(true), t!(lang, "menu-play-again")));
                } else if you.starter {
                    rows.push(ask(Request::Start, t!(lang, "menu-start-now")));
                }
                if you.owner && results.missed_words > 0 {
                    rows.push(order(Order::PlayMissed, t!(lang, "menu-missed-words")));
                }
                if you.asked_again && self.is_networked() {
                    rows.push(ask(Request::Sit(false), t!(lang, "menu-watch-rematch")));
                }
                rows.extend(you.owner.then(|| Row::item(Action::Rules, t!(lang, "common-rules"))));
            }
            _ => {
                rows.extend(you.starter.then(|| ask(Request::Start, t!(lang, "common-start"))));
                if you.owner {
                    rows.extend([
                        Sheet::Bots.row(lang),
                        Row::item(Action::Rules, t!(lang, "common-rules")),
                    ]);
                }
            }
        }
        if rows.is_empty() && (self.has_server() || self.link == Link::Stopped { waiting: true }) {
            if you.role == Role::Spectator {
                // Nobody stands at a projector.
                return rows;
            }
            // So that a stray Enter does not walk out of the room.
            rows.push(Row::item(Action::Help, t!(lang, "common-how-to-play")));
        }
        rows.push(self.leave_row(lang));
        rows
    }

    pub(crate) fn sheet_rows(&self, sheet: &Sheet, cx: &Context) -> Vec<Row<Action>> {
        let lang = cx.lang;
        let stay = Row::item(Action::Close, t!(lang, "menu-no-go-on"));
        match sheet {
            Sheet::Main => self.main_rows(cx),
            Sheet::Owner => self.owner_rows(lang),
            Sheet::Bots => {
                let row = |&level| order(Order::AddBot(level), text::bot_level(lang, level));
                BotLevel::ALL.iter().map(row).collect()
            }
            Sheet::People => {
                let seated = self.view.seats.iter().filter(|seat| seat.presence != Presence::Gone);
                let names = seated.map(|seat| &seat.name).chain(&self.view.room.latecomers);
                names.map(|name| Sheet::Person(name.clone()).row(lang)).collect()
            }
            Sheet::Person(name) => self.person_rows(name, lang),
            Sheet::Reviews => {
                self.my_seats().map(|seat| ask(Request::Review(seat.id), &*seat.name)).collect()
            }
            Sheet::EndMatch => {
                vec![stay, order(Order::EndMatch, t!(lang, "menu-yes-end"))]
            }
            Sheet::Leave => {
                let stop = t!(lang, "menu-leave-and-stop");
                vec![
                    Row::item(Action::Close, t!(lang, "menu-stay")),
                    Row::item(Action::Leave, stop),
                ]
            }
        }
    }

    fn main_rows(&self, cx: &Context) -> Vec<Row<Action>> {
        let (lang, view) = (cx.lang, &self.view);
        let mut rows = vec![Row::item(Action::Close, t!(lang, "menu-back-game"))];
        if self.has_server() {
            rows.extend(view.you.owner.then(|| Sheet::Owner.row(lang)));
            if view.round().is_some_and(|round| round.mode == Mode::Race) {
                let seats = view.your_prompts().map(|prompt| prompt.seat);
                let others = seats.filter(|&seat| Some(seat) != self.turn.holder);
                let next = others.min_by_key(|&seat| Some(seat) < self.turn.holder);
                rows.extend(
                    next.map(|seat| {
                        Row::item(Action::HandOver(seat), t!(lang, "menu-pass-keyboard"))
                    }),
                );
            }
            if view.you.role == Role::Spectator && self.visit.named {
                rows.push(ask(Request::Sit(true), t!(lang, "menu-take-seat")));
            } else if view.you.role != Role::Spectator
                && view.phase == Phase::Waiting
                && self.is_networked()
            {
                rows.push(ask(Request::Sit(false), t!(lang, "menu-only-watch")));
            }
            rows.extend(
                self.review().map(|review| Row::item(review, t!(lang, "menu-review-last-round"))),
            );
            if !self.is_between_matches() {
                rows.push(Row::item(Action::Table, t!(lang, "menu-all-scores")));
            }
            let has_record = matches!(view.phase, Phase::Final(_))
                || self.visit.local && !self.is_between_matches();
            if has_record && !cx.access.guest {
                rows.push(Row::item(Action::Save, t!(lang, "common-save")));
            }
        }
        rows.extend([
            Row::item(Action::Options, t!(lang, "common-options")),
            Row::item(Action::Help, t!(lang, "common-how-to-play")),
            self.leave_row(lang),
        ]);
        rows
    }

    fn owner_rows(&self, lang: Lang) -> Vec<Row<Action>> {
        let room = &self.view.room;
        let mut rows = Vec::new();
        if self.is_between_matches() {
            rows.push(Row::item(Action::Rules, t!(lang, "menu-change-rules")));
        } else {
            rows.extend([
                order(
                    Order::Pause(!room.paused),
                    if room.paused { t!(lang, "menu-resume") } else { t!(lang, "menu-pause") },
                ),
                order(Order::Skip(None), t!(lang, "menu-skip-turn")),
                order(Order::EndRound, t!(lang, "menu-end-round")),
                Row::item(Action::Open(Sheet::EndMatch), t!(lang, "menu-end-match")),
            ]);
        }
        rows.extend([Sheet::People.row(lang), Sheet::Bots.row(lang)]);
        let switch = |order, label: &str, on| {
            Row::noted(
                Action::Adjust(order),
                label,
                if on { t!(lang, "common-yes") } else { t!(lang, "common-no") },
            )
        };
        if self.is_networked() {
            rows.extend([
                switch(Order::Lock(!room.locked), t!(lang, "menu-locked"), room.locked),
                switch(Order::Chat(!room.chat), t!(lang, "menu-chat"), room.chat),
                switch(
                    Order::HideRanks(!room.ranks_hidden),
                    t!(lang, "menu-ranks-hidden"),
                    room.ranks_hidden,
                ),
            ]);
        }
        rows
    }

    fn person_rows(&self, name: &Name, lang: Lang) -> Vec<Row<Action>> {
        let seat = self.view.seats.iter().find(|seat| seat.name == *name);
        let mut rows = Vec::new();
        if let Some(seat) = seat {
            let extra = |attempts: u8| {
                Action::Adjust(Order::Extra {
                    name: name.to_string(),
                    attempts: attempts.min(*limits::EXTRA_ATTEMPTS.end()),
                })
            };
            let more = t!(lang, "menu-one-more-attempt");
            rows.push(Row::noted(
                extra(seat.extra.saturating_add(1)),
                more,
                format!("+{}", seat.extra),
            ));
            rows.extend(
                (seat.extra > 0).then(|| Row::item(extra(0), t!(lang, "menu-no-extra-attempts"))),
            );
            if matches!(self.view.phase, Phase::Playing(_)) {
                rows.push(order(
                    Order::Skip(Some(name.to_string())),
                    t!(lang, "menu-skip-their-turn"),
                ));
            }
            let takers =
                self.view.room.latecomers.iter().filter(|_| seat.presence == Presence::Away);
            rows.extend(takers.map(|to| {
                let reseat = Order::Reseat { seat: name.to_string(), to: to.to_string() };
                order(reseat, t!(lang, "menu-give-seat", to))
            }));
        }
        if seat.is_none_or(|seat| !self.view.you.seats.contains(&seat.id)) {
            rows.push(order(Order::Kick(name.to_string()), t!(lang, "menu-remove-from-room")));
        }
        rows
    }
}
