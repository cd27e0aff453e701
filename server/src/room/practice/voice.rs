//! Whose device is given the words of a practice, to say them aloud.

use hangmind_protocol::{Unclued, Voice};

use super::Practice;
use super::learner::State;
use crate::room::dictation;
use crate::room::member::Member;
use crate::room::roster::Roster;

impl Practice {
    /// A learner's own device speaks, except in a class's test, which the teacher's dictates.
    pub(in crate::room) fn voice(&self, member: &Member, roster: &Roster) -> Voice {
        if !self.may_speak(member, roster) {
            return Voice::Unwanted;
        }
        if !member.has_voice {
            return Voice::Wanted;
        }
        let words = match self.index_at(member.key, roster).map(|at| &self.learners[at].state) {
            Some(State::Sitting { sitting, .. }) => Vec::from_iter(sitting.word_to_say()),
            Some(_) => Vec::new(),
            None => self.course.dictated.clone(),
        };
        Voice::Ready { words, is_second: false }
    }

    pub(super) fn may_speak(&self, member: &Member, roster: &Roster) -> bool {
        if self.index_at(member.key, roster).is_some() {
            !self.course.is_class_test() || member.is_host
        } else {
            self.course.is_class_test() && dictation::leads(member, roster)
        }
    }

    /// What a learner is told of a test's words that have no clue. At the adult's own computer
    /// they stay at hand, in case its voice is not heard.
    pub(in crate::room) fn unclued(
        &self,
        member: &Member,
        roster: &Roster,
    ) -> Option<Box<Unclued>> {
        let read_out = &self.course.read_out;
        if read_out.is_empty() || self.index_at(member.key, roster).is_none() {
            return None;
        }
        let has_voice = member.has_voice && self.may_speak(member, roster);
        let is_dictated = self.course.is_class_test() && dictation::is_teacher_heard(roster);
        Some(Box::new(Unclued {
            count: read_out.len() as u8,
            is_in_play: false,
            is_spoken: has_voice || is_dictated,
            read_out: if roster.is_opener(member.key) { read_out.clone() } else { Vec::new() },
        }))
    }
}
