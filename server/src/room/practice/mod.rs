//! A room for practice. It plays no match of its own: each learner who comes through its door has a
//! sitting, at their own pace.
//!
//! | Module | Job |
//! |---|---|
//! | `learner` | one learner: their log, and their sitting |
//! | `course` | what all of them are asked from |
//! | `views` | what a learner and the host are shown |
//! | `voice` | whose device is given the words to say |

mod course;
mod learner;
mod views;
mod voice;

use hangmind_protocol::limits::PUPILS;
use hangmind_protocol::{Day, Move, Name, Order, PracticeKind, Pupil, Refusal, Request};
use hangmind_store::Recalled;
use jiff::tz::TimeZone;

use self::course::Course;
use self::learner::Learner;
use super::digest::Key;
use super::roster::Roster;
use super::step::Step;
use super::table::Table;

pub(super) struct Practice {
    course: Course,
    /// Those who are here, and those who have answered and gone. The earliest come first.
    learners: Vec<Learner>,
    /// The day of the latest step.
    today: Day,
}

impl Practice {
    pub(super) fn new(kind: PracticeKind, table: &Table, zone: TimeZone) -> Result<Self, Refusal> {
        let course = Course::new(kind, table, zone)?;
        Ok(Self { course, learners: Vec::new(), today: Day::default() })
    }

    /// Takes a request that is about a sitting. Returns any other that means something here.
    pub(super) fn take(
        &mut self,
        key: Key,
        request: Request,
        roster: &Roster,
        table: &mut Table,
        step: &mut Step,
    ) -> Result<Option<Request>, Refusal> {
        use Order::{Admit, AdmitProjector, Kick, Lock, Readmit, ShowAnswers};

        let index = self.index_at(key, roster).ok_or(Refusal::NotYourSeat);
        match request {
            Request::Play { turn, play: Move::Guess(typed), .. } => {
                self.learners[index?].answer(turn, &typed, &self.course, step)?;
            }
            Request::Practise { anyway } => {
                self.learners[index?].go_on(anyway, &self.course, table, step)?;
            }
            Request::Order(ShowAnswers) if roster.is_opener(key) => {
                self.course.holds_answers = false;
                step.room_changed();
                // Nobody may begin once a neighbor's screen has the words.
                return Ok(Some(Request::Order(Lock(true))));
            }
            Request::Leave
            | Request::Showing(_)
            | Request::Voice(_)
            | Request::Order(Admit(..) | AdmitProjector(_) | Kick(_) | Lock(_) | Readmit(_)) => {
                return Ok(Some(request));
            }
            _ => return Err(Refusal::NotInPractice),
        }
        step.stale.push(key);
        step.stale.extend(roster.opener);
        Ok(None)
    }

    /// Begins the sitting that waited for a learner's log.
    pub(super) fn recall(
        &mut self,
        recalled: Recalled,
        roster: &Roster,
        table: &mut Table,
        step: &mut Step,
    ) {
        let mut learners = self.learners.iter_mut();
        let Some(learner) = learners.find(|it| it.awaits(&recalled)) else { return };
        learner.take_log(recalled, &self.course, table, step);
        let player = roster.players.iter().find(|player| learner.is_called(&player.name));
        step.stale.extend(player.and_then(|it| roster.holder_of(it)).map(|member| member.key));
        step.stale.extend(roster.opener);
    }

    /// Catches up with who is in the room, and with the day.
    pub(super) fn follow(&mut self, roster: &Roster, table: &Table, step: &mut Step) {
        let today = self.course.day(step);
        if std::mem::replace(&mut self.today, today) != today {
            for learner in &mut self.learners {
                learner.start_day(step);
            }
        }
        if !step.has_room_changed {
            return;
        }
        for player in &roster.players {
            if !self.learners.iter().any(|learner| learner.is_called(&player.name)) {
                self.learners.push(self.newcomer(&player.name, table));
            }
        }
        for learner in &mut self.learners {
            let player = roster.players.iter().find(|player| learner.is_called(&player.name));
            learner.set_here(player.map(|player| &player.name), &self.course, step);
        }
        self.learners.retain(|learner| learner.is_here() || learner.has_answered());
        if self.learners.len() > PUPILS
            && let Some(oldest) = self.learners.iter().position(|learner| !learner.is_here())
        {
            self.learners.remove(oldest);
        }
    }

    fn newcomer(&self, name: &Name, table: &Table) -> Learner {
        let listed = table.setup.class().and_then(|class| class.seated_as(name));
        let pupil = listed.cloned().unwrap_or_else(|| Pupil::called(name.into()));
        Learner::new(name.clone(), pupil, self.course.class.clone())
    }

    /// Which learner is at the keyboard of `key`.
    fn index_at(&self, key: Key, roster: &Roster) -> Option<usize> {
        let player = roster.players_of(key).next()?;
        self.learners.iter().position(|learner| learner.is_called(&player.name))
    }
}
