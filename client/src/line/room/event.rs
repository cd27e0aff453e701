//! What the session and the machine tell the room.

use hangmind_app::effect::RoomKind;
use hangmind_app::model::form::Words;
use std::path::PathBuf;

use hangmind_app::model::list::Selection;
use hangmind_app::model::preview::Preview;
use hangmind_app::model::{self, Action, Change, teams};
use hangmind_app::session::Event;
use hangmind_app::text::leading;
use hangmind_app::{Phrase, t, text};
use hangmind_protocol::Order::{DealTeams, Mute, Readmit, Rename, Team};
use hangmind_protocol::{News, Phase, Refusal, Reply, Request, SeatView, Settings, Text, View};

use super::{Output, Room};
use crate::line::{board, log, people};

impl Room {
    pub(in crate::line) fn on_event(&mut self, event: Event) {
        let lang = self.lang;
        let was_connected = self.is_connected();
        if let Some(model) = &mut self.model {
            model.follow(&event);
        }
        match event {
            Event::ListCut { kept, of } => self.say(text::list_cut(lang, kept, of)),
            Event::Entered(_) => {
                self.behind = true;
                // A person was refused whatever they typed meanwhile, so the next view asks again.
                self.shown.take_if(|_| !self.visit.script);
                return self.say(t!(lang, "line-connected-again").into());
            }
            Event::Reconnecting { .. } if was_connected => {
                self.say(t!(lang, "line-connection-lost").into())
            }
            Event::Displaced => self.say(text::displaced(lang)),
            Event::View(view) => self.on_view(*view),
            Event::Answered(request, result) => self.on_answer(&request, result),
            Event::Chat { from, text } => {
                let from = leading(&from);
                self.say(t!(lang, "line-chat-from", from, text));
            }
            Event::Reconnecting { .. } | Event::Waiting(_) | Event::Names(_) | Event::Ended(_) => {}
        }
        self.advance();
    }

    pub(super) fn arrive(&mut self, model: Box<model::Room>) {
        self.greet(&model);
        self.visit.requests.reverse();
        self.tell(
            model,
            None,
            Change { round: true, stage: true, turn: true, ..Change::default() },
        );
        self.advance();
    }

    fn on_view(&mut self, view: View) {
        let Some(mut model) = self.model.take() else { return };
        let before = model.view.clone();
        let change = model.see(view, self.lang);
        self.tell(model, Some(before), change);
    }

    /// Says what is new in the model's view, and keeps the model.
    fn tell(&mut self, mut model: Box<model::Room>, before: Option<View>, change: Change) {
        let lang = self.lang;
        self.briefed.retain(|_| !change.round);
        self.say_all(log::tell(lang, before.as_ref(), &model));
        self.tell_unclued(&mut model, change);
        let view = &model.view;
        let standing = |view: &View| (view.you.role, view.you.starter);
        if before.as_ref().map(standing) != Some(standing(view)) {
            self.say_all(log::outlook(lang, &model));
        }
        let goes_away = |seat: &SeatView| view.news.contains(&News::Away(seat.name.clone()));
        if view.you.seats.len() > 1 && model.my_seats().any(goes_away) {
            self.say(t!(lang, "line-type-back-return").into());
        }
        let team = model.my_team();
        if std::mem::replace(&mut self.team, team) != team {
            self.say_all(team.map(|team| t!(lang, "teams-yours", team = teams::name(lang, team))));
        }
        let claim = model.claim_told(lang, true);
        // A script that plays may count on the question coming straight after the scores.
        let missed =
            model.missed_words(lang).filter(|_| self.is_person() || view.room.class.is_some());
        let remark =
            claim.or(missed).or(model.absentees(lang)).or_else(|| model.lesson_remark(lang));
        if remark != self.remark {
            self.say_all(Vec::from_iter(remark.clone()));
            self.remark = remark;
        }
        let stays = view.room.settings.pauses || model.is_paced();
        if self.is_person() && change.stage && model.can(Action::GoOn) && stays {
            self.say(match view.phase {
                Phase::Reveal { ms_left: Some(_), .. } => t!(lang, "line-goes-on-soon").into(),
                _ if model.can(Action::Review) => t!(lang, "line-press-enter-go").into(),
                _ => t!(lang, "line-press-enter-only").into(),
            });
        }
        if change.stage && model.waits_for_teacher() {
            self.say(t!(lang, "status-lesson-over").into());
        }
        if model.daily_finisher().is_some() {
            self.end(Output::Leave);
        }
        self.model = Some(model);
    }

    fn greet(&mut self, model: &model::Room) {
        let lang = self.lang;
        let view = &model.view;
        let code = model.view.room.code;
        let mut names: Vec<_> = model.my_seats().map(|seat| seat.name.to_string()).collect();
        if let Some(entrance) = model.visit.way_back.as_ref().filter(|_| names.is_empty()) {
            names.extend(entrance.names.iter().map(ToString::to_string));
        }
        if names.is_empty() {
            names.push(t!(lang, "line-spectator").to_owned());
        }
        for name in names {
            self.say(t!(lang, "line-joined-room", code, name));
        }
        self.invite(model);
        self.say(log::rules(lang, model));
        if view.seats.len() > view.you.seats.len() {
            self.say_all(people::players(lang, view));
        }
        if self.is_person() {
            self.say(t!(lang, "line-type-help-commands").to_owned());
        }
    }

    pub(super) fn invite(&mut self, model: &model::Room) {
        for command in text::invitation(self.lang, &model.visit.invitation, model.view.room.code) {
            self.say(t!(self.lang, "line-join", command));
        }
        self.say_all(Vec::from_iter(
            model.web_link().map(|link| t!(self.lang, "host-in-browser", link)),
        ));
    }

    fn on_answer(&mut self, request: &Request, result: Result<Reply, Refusal>) {
        let lang = self.lang;
        // No line asked for these.
        if matches!(request, Request::Linger | Request::Hold(_))
            || self.visit.requests.pop_if(|it| it == request).is_some()
        {
            return;
        }
        self.busy = false;
        let phase = self.model.as_ref().map(|model| &model.view.phase);
        let waits_for_others = matches!(phase, Some(Phase::Final(it)) if !it.undecided.is_empty());
        match (result, self.saving_to.take()) {
            (Err(refusal), _) => self.refuse(&text::refusal(lang, &refusal)),
            (Ok(Reply::Review(review)), _) => {
                let movers =
                    self.model.as_ref().map(|model| model.movers(&review)).unwrap_or_default();
                self.say_all(board::review(lang, &review, &movers));
            }
            (Ok(Reply::Record(record)), Some(path)) => self.end(Output::Save(path, record)),
            _ if *request == Request::Sit(true) && waits_for_others => {
                self.say(t!(lang, "line-waiting-others").to_owned());
            }
            _ if matches!(
                request,
                Request::Order(Rename { .. } | Mute(..) | Readmit(_) | Team(..) | DealTeams)
            ) =>
            {
                self.say(t!(lang, "line-order-done").to_owned());
            }
            _ if *request == Request::Sit(false) => {
                self.say(t!(lang, "line-watching").to_owned());
            }
            _ => {}
        }
    }

    pub(in crate::line) fn on_saved(&mut self, saved: Result<PathBuf, Phrase>) {
        self.busy = false;
        match saved.map(|path| Text::new(&path.to_string_lossy())) {
            Ok(path) => self.say(t!(self.lang, "line-saved", path)),
            Err(why) => self.refuse(why.get(self.lang)),
        }
        self.advance();
    }

    pub(in crate::line) fn on_list(
        &mut self,
        mut rules: Settings,
        read: Result<Selection, Phrase>,
    ) {
        self.busy = false;
        match (read, self.model.as_deref().map(RoomKind::of)) {
            (Ok(selection), Some(kind)) => {
                let words = Words::Own(selection);
                words.set_letters(&mut rules);
                self.change_rules(kind, rules, &words);
            }
            (Err(why), _) => self.refuse(why.get(self.lang)),
            (Ok(_), None) => {}
        }
        self.advance();
    }

    pub(in crate::line) fn on_words(&mut self, rules: Settings, read: Result<Preview, Phrase>) {
        self.busy = false;
        match read.and_then(|file| file.refusal().map_or(Ok(file), Err)) {
            Ok(file) => {
                self.say(file.summary(self.lang));
                if let Some(notice) = file.guess_notice(self.lang, true) {
                    self.say(notice);
                }
                if let Some(warning) = file.warning(self.lang, false) {
                    self.say_all(file.left_out_in_short(self.lang));
                    self.say(warning);
                }
                if let Some(kind) = self.model.as_deref().map(RoomKind::of) {
                    self.change_rules(kind, rules, &Words::File(file));
                }
            }
            Err(why) => self.refuse(why.get(self.lang)),
        }
        self.advance();
    }
}
