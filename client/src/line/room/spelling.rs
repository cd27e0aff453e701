//! The words of a spelling match that have no clue, since line mode has no voice to say them.

use hangmind_app::model::{self, Action, Change};
use hangmind_app::t;
use hangmind_protocol::{Phase, Request};

use super::Room;

impl Room {
    /// Says that there are such words. A script that may have them is given them at once, unless
    /// it plays.
    pub(super) fn tell_unclued(&mut self, model: &mut model::Room, change: Change) {
        let lang = self.lang;
        // A script may count on the question coming straight after the scores.
        if !self.is_person() && matches!(model.view.phase, Phase::Final(_)) {
            return self.words_given.clear();
        }
        let notice = model.unclued_told(lang);
        if notice != self.unclued_told {
            self.say_all(notice.clone());
            if notice.is_some() && self.is_person() && model.can(Action::ReadOut) {
                self.say(t!(lang, "voice-type-words").into());
            }
            self.unclued_told = notice;
        }
        if self.is_person() {
            self.say_all(model.listening_told(lang).filter(|_| change.round).map(String::from));
        } else if model.view.you.seats.is_empty()
            && !self.words_given.ends_with(model.words_to_read_out())
        {
            self.words_given = model.words_to_read_out().into();
            model.begin_read_out();
            self.show_peek(model);
        }
    }

    /// A script's lines were written for a match that has begun, so it waits for no adult.
    pub(super) fn start_for_script(&mut self, model: &model::Room) {
        if !model.waits_for_adult() {
            self.has_asked_to_start = false;
        } else if self.visit.script
            && model.can(Action::Start)
            && !self.busy
            && !self.has_asked_to_start
        {
            self.has_asked_to_start = true;
            self.ask(Request::Start);
        }
    }
}
