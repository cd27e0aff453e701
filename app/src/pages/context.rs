//! What all pages share: who is there, what they may use, and the effects that they ask for.

use std::collections::VecDeque;

use hangmind_protocol::{Keyword, Name, Request, Settings};
use hangmind_words::own::Summary;

use super::drafts::Drafts;
use crate::effect::memory::Played;
use crate::effect::{Effect, ListEffect};
use crate::model::form::Words;
use crate::{Access, Entrance, Lang, Preferences, rule};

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
    /// What waits to be sent to the terminal's clipboard.
    pub to_copy: Option<String>,
    /// My words, as they were last read.
    pub(super) lists: Vec<Summary>,
    pub(super) drafts: Drafts,
    /// Those who have given their name for practice in this run, and are not stored.
    pub(super) learners: Vec<Name>,
    /// The words that were last played, if they could not be stored.
    pub(super) unkept: Option<Box<Words>>,
}

impl Context {
    /// At the start of a run.
    pub fn new(lang: Lang, name: Name, preferences: Preferences, access: Access) -> Self {
        let effects = VecDeque::new();
        Self {
            lang,
            name,
            preferences,
            access,
            left_room: None,
            effects,
            to_copy: None,
            lists: Vec::new(),
            drafts: Drafts::default(),
            learners: Vec::new(),
            unkept: None,
        }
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

    /// The player's name, unless it only stands in for one.
    pub(super) fn given_name(&self) -> Option<&Name> {
        let is_stand_in = self.access.stand_in_name.as_ref() == Some(&self.name);
        Some(&self.name).filter(|_| !is_stand_in || self.preferences.name.is_some())
    }

    pub(super) fn draft(&self, field: &str) -> Option<&str> {
        self.drafts.get(field)
    }

    pub(super) fn keep_draft(&mut self, field: String, text: &str) {
        if self.draft(&field) != Some(text) {
            self.drafts.set(field.clone(), text);
            self.emit(Effect::Lists(ListEffect::KeepDraft(field, Some(text.into()))));
        }
    }

    /// Drops those of every field whose name begins with `prefix`.
    pub(super) fn drop_drafts(&mut self, prefix: &str) {
        for field in self.drafts.remove(prefix) {
            self.emit(Effect::Lists(ListEffect::KeepDraft(field, None)));
        }
    }

    /// The rules that were last played.
    pub(super) fn last_rules(&self) -> Settings {
        let kept = self.preferences.rules.filter(|rules| rules.check().is_ok());
        kept.unwrap_or_else(|| Settings::new(Default::default()))
    }

    /// The list that `rules` suggest in the player's language, which they then follow.
    pub(super) fn usual_words(&self, rules: &mut Settings) -> Words {
        let list = rule::usual_list(rules, self.lang.keyword());
        rule::follow_list(rules, &list);
        Words::BuiltIn(list.into())
    }

    /// Takes what is stored, which a room or another window may have changed.
    pub(super) fn recall(&mut self, stored: Preferences) {
        // Where nothing can be stored, what this run played still holds.
        if stored.rules.is_none() && stored.list.is_none() {
            return;
        }
        self.preferences.rules = stored.rules;
        self.preferences.list = stored.list;
        self.preferences.party = stored.party;
        self.preferences.company = stored.company;
        self.preferences.only_watch = stored.only_watch;
    }

    /// Makes the form of a game start from `played` the next time.
    pub(super) fn remember(&mut self, played: Played) {
        self.prefer(move |preferences| played.note_in(preferences));
    }
}
