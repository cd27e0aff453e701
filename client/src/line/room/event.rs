//! What the session and the machine tell the room.

use std::path::PathBuf;

use hangmind_protocol::{
    Keyword, News, Order, Phase, Refusal, Reply, Request, Role, Settings, Text, View, WordSource,
};

use super::{Effect, Room};
use crate::line::{board, people, story};
use crate::session::Event;
use crate::text::leading;
use crate::{Phrase, WordFile, t, text};

impl Room {
    pub(in crate::line) fn on_event(&mut self, event: Event) {
        let lang = self.lang;
        match event {
            Event::ListCut { kept, of } => self.say(text::list_cut(lang, kept, of)),
            Event::Entered(invitation) => {
                self.invitation = invitation;
                if !std::mem::replace(&mut self.connected, true) {
                    self.say(t!(lang, "line-connected-again").to_owned());
                    self.behind = true;
                    // A person was refused whatever they typed meanwhile, so they are asked again.
                    self.shown.take_if(|_| self.person);
                    return;
                }
            }
            Event::Reconnecting { .. } => {
                if std::mem::replace(&mut self.connected, false) {
                    self.say(t!(lang, "line-connection-lost").to_owned());
                }
            }
            Event::Displaced => self.say(text::displaced(lang)),
            Event::View(view) => self.on_view(view),
            Event::Answered(request, result) => self.on_answer(&request, result),
            Event::Chat { from, text } => {
                let from = leading(&from);
                self.say(t!(lang, "line-chat-from", from, text));
            }
            Event::Ended(_) => {}
        }
        self.advance();
    }

    fn on_view(&mut self, view: Box<View>) {
        let (lang, before) = (self.lang, self.view.take());
        if before.is_none() {
            self.greet(&view);
        }
        let round = |view: &View| (view.room.matches, view.round().map(|round| round.number));
        if before.as_deref().map(round) != Some(round(&view)) {
            self.briefed.clear();
        }
        self.say_all(story::tell(lang, before.as_deref(), &view));
        let standing = |view: &View| (view.you.role, view.you.starter);
        if before.as_deref().map(standing) != Some(standing(&view)) {
            self.say_all(story::outlook(lang, &view));
        }
        let goes_away = |news: &News| {
            let mut yours = view.you.seats.iter().filter_map(|&id| view.seat(id));
            matches!(news, News::Away(name) if yours.any(|seat| seat.name == *name))
        };
        if view.you.seats.len() > 1 && view.news.iter().any(goes_away) {
            self.say(t!(lang, "line-type-back-return").to_owned());
        }
        if !matches!(view.phase, Phase::Playing(_))
            || view.round().is_some_and(|r| r.boards.is_empty())
        {
            self.holder = None;
        }
        let was_revealed = before.is_some_and(|view| matches!(view.phase, Phase::Reveal { .. }));
        let pauses = matches!(view.phase, Phase::Reveal { .. }) && view.room.settings.pauses;
        if self.person && view.you.role == Role::Seated && pauses && !was_revealed {
            self.say(t!(lang, "line-press-enter-go").to_owned());
        }
        self.view = Some(view);
    }

    fn greet(&mut self, view: &View) {
        let (lang, code) = (self.lang, view.room.code);
        let seated = view.you.seats.iter().filter_map(|&id| view.seat(id));
        let mut names: Vec<_> = seated.map(|seat| seat.name.to_string()).collect();
        if names.is_empty() {
            names.extend(self.names.iter().map(ToString::to_string));
        }
        if names.is_empty() {
            names.push(t!(lang, "line-spectator").to_owned());
        }
        for name in names {
            self.say(t!(lang, "line-joined-room", code, name));
        }
        self.invite(view);
        self.say(story::rules(lang, view));
        if view.seats.len() > view.you.seats.len() {
            self.say_all(people::players(lang, view));
        }
        if self.person {
            self.say(t!(lang, "line-type-help-commands").to_owned());
        }
    }

    pub(super) fn invite(&mut self, view: &View) {
        for command in text::invitation(self.lang, &self.invitation, view.room.code) {
            self.say(t!(self.lang, "line-join", command));
        }
    }

    fn on_answer(&mut self, request: &Request, result: Result<Reply, Refusal>) {
        let lang = self.lang;
        self.busy = false;
        let waits_for_others = self.view.as_ref().is_some_and(
            |view| matches!(&view.phase, Phase::Final(results) if !results.undecided.is_empty()),
        );
        match (result, self.saving_to.take()) {
            (Err(refusal), _) => self.refuse(&text::refusal(lang, &refusal)),
            (Ok(Reply::Review(review)), _) => self.say_all(board::review(lang, &review)),
            (Ok(Reply::Record(record)), Some(path)) => self.end(Effect::Save(path, record)),
            _ if *request == Request::Sit(true) && waits_for_others => {
                self.say(t!(lang, "line-waiting-others").to_owned());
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

    pub(in crate::line) fn on_words(&mut self, rules: Settings, file: Result<WordFile, Phrase>) {
        self.busy = false;
        match file {
            Ok(WordFile { name, words, summary }) => {
                self.say(summary.get(self.lang).into());
                let words = WordSource::Own { name, language: self.lang.keyword().into(), words };
                self.ask(Request::Order(Order::SetRules(rules, Some(Box::new(words)))));
            }
            Err(why) => self.refuse(why.get(self.lang)),
        }
        self.advance();
    }
}
