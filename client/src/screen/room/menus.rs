//! What the room's menus and buttons offer now.

use hangmind_protocol::{
    BotLevel, Keyword, Mode, Name, Order, Phase, Presence, Request, Role, SeatKind, SeatView,
    limits,
};

use super::{Action, Link, Room, Sheet};
use crate::screen::context::Context;
use crate::screen::menu::Row;
use crate::{Lang, text, tr};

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
        Row::item(action, lang.pick("Leave", "Quitter"))
    }

    /// The buttons of the waiting room and of the podium.
    pub(crate) fn button_rows(&self, cx: &Context) -> Vec<Row<Action>> {
        let (lang, you) = (cx.lang, &self.view.you);
        let t = |english, french| lang.pick(english, french);
        let mut rows = Vec::new();
        match &self.view.phase {
            _ if self.link == (Link::Stopped { waiting: false }) && !cx.access.guest => {
                rows.push(Row::item(Action::Wait, t("Wait for the host", "Attendre l'hôte")));
            }
            _ if !self.has_server() => {}
            Phase::Final(results) => {
                if you.asked_again {
                    rows.push(ask(Request::Sit(true), t("Play again", "Rejouer")));
                } else if you.starter {
                    rows.push(ask(Request::Start, t("Start now", "Commencer")));
                }
                if you.owner && results.missed_words > 0 {
                    rows.push(order(Order::PlayMissed, t("Missed words", "Mots manqués")));
                }
                if you.asked_again && self.is_networked() {
                    rows.push(ask(Request::Sit(false), t("Only watch", "Regarder")));
                }
                rows.extend(you.owner.then(|| Row::item(Action::Rules, t("Rules", "Règles"))));
            }
            _ => {
                rows.extend(you.starter.then(|| ask(Request::Start, t("Start", "Commencer"))));
                if you.owner {
                    rows.extend([
                        Sheet::Bots.row(lang),
                        Row::item(Action::Rules, t("Rules", "Règles")),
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
            rows.push(Row::item(Action::Help, t("How to play", "Comment jouer")));
        }
        rows.push(self.leave_row(lang));
        rows
    }

    pub(crate) fn sheet_rows(&self, sheet: &Sheet, cx: &Context) -> Vec<Row<Action>> {
        let lang = cx.lang;
        let stay = Row::item(Action::Close, lang.pick("No, go on", "Non, continuer"));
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
                vec![stay, order(Order::EndMatch, lang.pick("Yes, end it", "Oui, la terminer"))]
            }
            Sheet::Leave => {
                let stop =
                    lang.pick("Leave, and stop their game", "Quitter, et arrêter leur partie");
                vec![
                    Row::item(Action::Close, lang.pick("Stay", "Rester")),
                    Row::item(Action::Leave, stop),
                ]
            }
        }
    }

    fn main_rows(&self, cx: &Context) -> Vec<Row<Action>> {
        let (lang, view) = (cx.lang, &self.view);
        let t = |english, french| lang.pick(english, french);
        let mut rows = vec![Row::item(Action::Close, t("Back to the game", "Retour au jeu"))];
        if self.has_server() {
            rows.extend(view.you.owner.then(|| Sheet::Owner.row(lang)));
            if view.round().is_some_and(|round| round.mode == Mode::Race) {
                let seats = view.your_prompts().map(|prompt| prompt.seat);
                let others = seats.filter(|&seat| Some(seat) != self.turn.holder);
                let next = others.min_by_key(|&seat| Some(seat) < self.turn.holder);
                rows.extend(next.map(|seat| {
                    Row::item(Action::HandOver(seat), t("Pass the keyboard", "Passer le clavier"))
                }));
            }
            if view.you.role == Role::Spectator && self.visit.named {
                rows.push(ask(Request::Sit(true), t("Take a seat", "Prendre une place")));
            } else if view.you.role != Role::Spectator
                && view.phase == Phase::Waiting
                && self.is_networked()
            {
                rows.push(ask(Request::Sit(false), t("Only watch", "Regarder sans jouer")));
            }
            rows.extend(
                self.review().map(|review| {
                    Row::item(review, t("Review the last round", "Bilan de la manche"))
                }),
            );
            if !self.is_between_matches() {
                rows.push(Row::item(Action::Table, t("All the scores", "Tous les scores")));
            }
            let has_record = matches!(view.phase, Phase::Final(_))
                || self.visit.local && !self.is_between_matches();
            if has_record && !cx.access.guest {
                rows.push(Row::item(Action::Save, t("Save", "Enregistrer")));
            }
        }
        rows.extend([
            Row::item(Action::Options, "Options"),
            Row::item(Action::Help, t("How to play", "Comment jouer")),
            self.leave_row(lang),
        ]);
        rows
    }

    fn owner_rows(&self, lang: Lang) -> Vec<Row<Action>> {
        let t = |english, french| lang.pick(english, french);
        let room = &self.view.room;
        let mut rows = Vec::new();
        if self.is_between_matches() {
            rows.push(Row::item(Action::Rules, t("Change the rules", "Changer les règles")));
        } else {
            rows.extend([
                order(
                    Order::Pause(!room.paused),
                    if room.paused { t("Resume", "Reprendre") } else { "Pause" },
                ),
                order(Order::Skip(None), t("Skip the turn", "Passer le tour")),
                order(Order::EndRound, t("End the round", "Terminer la manche")),
                Row::item(Action::Open(Sheet::EndMatch), t("End the match", "Terminer la partie")),
            ]);
        }
        rows.extend([Sheet::People.row(lang), Sheet::Bots.row(lang)]);
        let switch = |order, label: &str, on| {
            Row::noted(
                Action::Adjust(order),
                label,
                if on { t("yes", "oui") } else { t("no", "non") },
            )
        };
        if self.is_networked() {
            rows.extend([
                switch(Order::Lock(!room.locked), t("Locked", "Salle verrouillée"), room.locked),
                switch(Order::Chat(!room.chat), t("Chat", "Discussion"), room.chat),
                switch(
                    Order::HideRanks(!room.ranks_hidden),
                    t("Ranks hidden", "Classement masqué"),
                    room.ranks_hidden,
                ),
            ]);
        }
        rows
    }

    fn person_rows(&self, name: &Name, lang: Lang) -> Vec<Row<Action>> {
        let t = |english, french| lang.pick(english, french);
        let seat = self.view.seats.iter().find(|seat| seat.name == *name);
        let mut rows = Vec::new();
        if let Some(seat) = seat {
            let extra = |attempts: u8| {
                Action::Adjust(Order::Extra {
                    name: name.to_string(),
                    attempts: attempts.min(*limits::EXTRA_ATTEMPTS.end()),
                })
            };
            let more = t("One more attempt", "Une tentative de plus");
            rows.push(Row::noted(
                extra(seat.extra.saturating_add(1)),
                more,
                format!("+{}", seat.extra),
            ));
            rows.extend(
                (seat.extra > 0).then(|| {
                    Row::item(extra(0), t("No extra attempts", "Aucune tentative en plus"))
                }),
            );
            if matches!(self.view.phase, Phase::Playing(_)) {
                rows.push(order(
                    Order::Skip(Some(name.to_string())),
                    t("Skip their turn", "Passer son tour"),
                ));
            }
            let takers =
                self.view.room.latecomers.iter().filter(|_| seat.presence == Presence::Away);
            rows.extend(takers.map(|to| {
                let reseat = Order::Reseat { seat: name.to_string(), to: to.to_string() };
                order(reseat, tr!(lang, "Give the seat to {to}", "Donner sa place à {to}"))
            }));
        }
        if seat.is_none_or(|seat| !self.view.you.seats.contains(&seat.id)) {
            rows.push(order(
                Order::Kick(name.to_string()),
                t("Remove from the room", "Exclure de la salle"),
            ));
        }
        rows
    }
}
