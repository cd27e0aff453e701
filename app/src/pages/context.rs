//! What all pages share: who is there, what they may use, and the effects that they ask for.

use std::collections::VecDeque;

use hangmind_protocol::{Keyword, Name, Request, Settings, Text};
use hangmind_words::builtin;

use crate::effect::Effect;
use crate::effect::memory::Played;
use crate::model::form::Words;
use crate::{Access, Entrance, Lang, LastForm, Preferences, rule};

/// One person's state, apart from the page or the room that they are in.
pub struct Context {
    /// Their language.
    pub lang: Lang,
    /// The name to offer.
    pub name: Name,
    /// As they are for this run.
    pub preferences: Preferences,
    /// What they can use.
    pub access: Access,
    /// The way back into a room that goes on without them.
    pub left_room: Option<Entrance>,
    /// What waits to be carried out, in order.
    pub effects: VecDeque<Effect>,
    last_form: Option<Box<LastForm>>,
}

impl Context {
    /// At the start of a run.
    pub fn new(lang: Lang, name: Name, preferences: Preferences, access: Access) -> Self {
        let effects = VecDeque::new();
        Self { lang, name, preferences, access, left_room: None, effects, last_form: None }
    }

    /// Asks for `effect`.
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    /// Sends `request` to the room.
    pub fn ask(&mut self, request: Request) {
        self.emit(Effect::Ask(request));
    }

    /// Changes a preference for this run and, unless the player is a guest, for the next ones.
    pub fn prefer(&mut self, change: impl Fn(&mut Preferences) + Send + Sync + 'static) {
        change(&mut self.preferences);
        if !self.access.guest {
            self.emit(Effect::Prefer(Box::new(change)));
        }
    }

    /// Offers `name` from now on.
    pub fn rename(&mut self, name: Name) {
        self.name = name.clone();
        self.prefer(move |preferences| preferences.name = Some(name.clone()));
    }

    /// The player's name, unless it is only their login.
    pub(super) fn given_name(&self) -> Option<&Name> {
        let is_login = self.access.login.as_ref() == Some(&self.name);
        Some(&self.name).filter(|_| !is_login || self.preferences.name.is_some())
    }

    /// The rules that were last played.
    pub(super) fn last_rules(&self) -> Settings {
        let kept = self.preferences.rules.filter(|rules| rules.check().is_ok());
        kept.unwrap_or_else(|| Settings::new(Default::default()))
    }

    /// The words that were last played, or else the language's, which `rules` then follow.
    pub(super) fn last_words(&self, rules: &mut Settings) -> Words {
        let file = self.last_form.as_ref().and_then(|last| last.words.as_ref());
        let is_known = |list: &&Text| builtin::names().any(|it| it == ***list);
        let list = self.preferences.list.as_ref().filter(is_known);
        let last = Words::recall(file, rules).or(list.cloned().map(Words::BuiltIn));
        last.unwrap_or_else(|| self.usual_words(rules))
    }

    /// The list that `rules` suggest in the player's language, which they then follow.
    pub(super) fn usual_words(&self, rules: &mut Settings) -> Words {
        let list = rule::usual_list(rules, self.lang.keyword());
        rule::follow_list(rules, &list);
        Words::BuiltIn(list.into())
    }

    pub(super) fn last_only_watched(&self) -> bool {
        self.last_form.as_ref().is_some_and(|last| last.only_watch)
    }

    /// Takes what is stored, which a room or another window may have changed.
    pub(super) fn recall(&mut self, stored: Preferences, last: LastForm) {
        self.preferences.rules = stored.rules;
        self.preferences.list = stored.list;
        self.preferences.party = stored.party;
        self.preferences.company = stored.company;
        self.last_form = Some(Box::new(last));
    }

    /// Makes the form of a game start from `played` the next time.
    pub(super) fn remember(&mut self, played: Played, only_watch: bool) {
        let form = Box::new(played.form(only_watch));
        self.prefer(move |preferences| played.note_in(preferences));
        if !self.access.guest {
            self.last_form = Some(form.clone());
            self.emit(Effect::KeepForm(form));
        }
    }
}
