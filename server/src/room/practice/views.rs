//! What a learner, and whoever runs the room, is shown of a practice.

use hangmind_protocol::{Activity, LearnerView, Part, PracticeView, SittingView, Verdict};

use super::Practice;
use super::learner::{Learner, State};
use crate::room::member::Member;
use crate::room::roster::Roster;

/// A learner is stuck after so many wrong answers in a row.
const STUCK_AFTER: u8 = 3;
/// How many of a learner's missed words the host is shown.
const MISSED_SHOWN: usize = 3;

impl Practice {
    /// For the connection of `member`, and no other.
    pub(in crate::room) fn view_for(&self, member: &Member, roster: &Roster) -> Box<PracticeView> {
        let key = member.key;
        let has_voice = member.has_voice && self.may_speak(member, roster);
        let is_opener = roster.is_opener(key);
        let part = match self.index_at(key, roster) {
            Some(index) => Part::Learner(self.sitting(&self.learners[index], is_opener, has_voice)),
            None if is_opener => Part::Host {
                learners: self.learners.iter().map(|it| self.overview(it, roster)).collect(),
                read_out: self.course.read_out.clone(),
                holds_answers: self.course.holds_answers,
            },
            None => Part::Host { learners: Vec::new(), read_out: Vec::new(), holds_answers: false },
        };
        Box::new(PracticeView { kind: self.course.kind, class: self.course.class.clone(), part })
    }

    fn sitting(&self, learner: &Learner, is_opener: bool, has_voice: bool) -> SittingView {
        let Learner { log, state, .. } = learner;
        let outlook = || log.outlook(&self.course.words_for(log), self.today);
        match state {
            State::Reading { .. } => SittingView::Opening,
            State::Resting => SittingView::Resting(outlook()),
            State::Briefing => SittingView::Briefing {
                unclued: self.course.read_out.len() as u8,
                read_out: if is_opener { self.course.read_out.clone() } else { Vec::new() },
            },
            State::Sitting { .. } if learner.has_left_result() => SittingView::Taken,
            State::Sitting { sitting, .. } => match sitting.question(has_voice) {
                Some(question) => SittingView::Asking(question),
                None if self.course.holds_answers => {
                    let summary = sitting.summary(self.today);
                    SittingView::HandedIn { right: summary.right, of: summary.words }
                }
                None => SittingView::Over {
                    last: sitting.last_answer().cloned(),
                    first_tries: sitting.first_tries().into(),
                    outlook: outlook(),
                },
            },
        }
    }

    fn overview(&self, learner: &Learner, roster: &Roster) -> LearnerView {
        let mut view = LearnerView {
            name: learner.name.clone(),
            activity: activity(learner, roster),
            tried: 0,
            right: 0,
            of: 0,
            missed: Vec::new(),
        };
        let State::Sitting { sitting, .. } = &learner.state else { return view };
        let summary = sitting.summary(self.today);
        view.tried = summary.tried;
        view.right = summary.right;
        view.of = summary.words;
        if !summary.is_test {
            let wrong =
                sitting.first_tries().iter().rev().filter(|it| it.verdict != Verdict::Right);
            view.missed = wrong.take(MISSED_SHOWN).map(|answer| answer.word.clone()).collect();
        }
        view
    }
}

fn activity(learner: &Learner, roster: &Roster) -> Activity {
    let player = || roster.players.iter().find(|player| player.name == learner.name);
    match &learner.state {
        State::Resting => Activity::Resting,
        State::Sitting { sitting, .. } if sitting.game().is_over() => Activity::Finished,
        _ if !player().is_some_and(|player| roster.is_online(player)) => Activity::Away,
        State::Sitting { sitting, .. } if sitting.mistakes_in_a_row() >= STUCK_AFTER => {
            Activity::Stuck
        }
        _ => Activity::Working,
    }
}
