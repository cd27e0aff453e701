//! One learner in a room: their log, and their sitting.

use hangmind_gradebook::practice::PracticeLog;
use hangmind_protocol::{Name, Pupil, Refusal};
use hangmind_rules::{Sitting, save};
use hangmind_store::{self as store, Change, Practised, Recalled};

use super::course::Course;
use crate::room::step::Step;
use crate::room::table::Table;

pub(super) struct Learner {
    /// That of their seat.
    pub(super) name: Name,
    pub(super) log: PracticeLog,
    pub(super) state: State,
    /// Whom the store knows them as.
    who: store::Learner,
    is_here: bool,
    has_answered: bool,
    /// Whether they have left the result of their class's test.
    has_left_result: bool,
}

pub(super) enum State {
    /// Their log is being read, since another window or a lesson may have added to it.
    Reading { anyway: bool },
    /// They have no sitting, since nothing was due.
    Resting,
    /// They are told that an adult must read words of the test out.
    Briefing,
    /// It stays once it is over.
    Sitting {
        sitting: Box<Sitting>,
        /// How many entries of its record the store has.
        stored: usize,
    },
}

impl Learner {
    pub(super) fn new(name: Name, pupil: Pupil, class: Option<Name>) -> Self {
        Self {
            name,
            log: PracticeLog::default(),
            state: State::Resting,
            who: store::Learner { class, id: pupil.id, name: pupil.name },
            is_here: false,
            has_answered: false,
            has_left_result: false,
        }
    }

    pub(super) fn is_called(&self, name: &Name) -> bool {
        self.name == *name || self.name.plain() == name.plain()
    }

    pub(super) fn is_here(&self) -> bool {
        self.is_here
    }

    pub(super) fn has_answered(&self) -> bool {
        self.has_answered
    }

    pub(super) fn has_left_result(&self) -> bool {
        self.has_left_result
    }

    /// Takes the `name` that they are in the room under, if they are. Whoever comes back in the
    /// middle of a sitting goes on with it.
    pub(super) fn set_here(&mut self, name: Option<&Name>, course: &Course, step: &mut Step) {
        let was_here = std::mem::replace(&mut self.is_here, name.is_some());
        if name.is_none() && course.is_class_test() {
            self.has_left_result = self.check_may_begin(course) == Err(Refusal::TestTaken);
        }
        let Some(name) = name.filter(|_| !was_here) else { return };
        self.name.clone_from(name);
        if self.check_may_begin(course).is_ok() {
            self.read_log(false, step);
        }
    }

    /// Words may have come due.
    pub(super) fn start_day(&mut self, step: &mut Step) {
        if self.is_here && matches!(self.state, State::Resting) {
            self.read_log(false, step);
        }
    }

    /// Begins the test that they were briefed for, or another sitting.
    pub(super) fn go_on(
        &mut self,
        anyway: bool,
        course: &Course,
        table: &mut Table,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if matches!(self.state, State::Briefing) {
            self.begin(anyway, course, table, step);
        } else {
            self.check_may_begin(course)?;
            self.read_log(anyway, step);
        }
        Ok(())
    }

    fn check_may_begin(&self, course: &Course) -> Result<(), Refusal> {
        match &self.state {
            State::Resting => Ok(()),
            // Its end shows the words.
            State::Sitting { sitting, .. } if sitting.game().is_over() && course.is_test() => {
                Err(Refusal::TestTaken)
            }
            State::Sitting { sitting, .. } if sitting.game().is_over() => Ok(()),
            _ => Err(Refusal::MatchRunning),
        }
    }

    fn read_log(&mut self, anyway: bool, step: &mut Step) {
        self.state = State::Reading { anyway };
        step.effects.recalls.push(self.who.clone());
    }

    pub(super) fn awaits(&self, recalled: &Recalled) -> bool {
        matches!(self.state, State::Reading { .. }) && self.who.name == recalled.learner.name
    }

    pub(super) fn take_log(
        &mut self,
        recalled: Recalled,
        course: &Course,
        table: &mut Table,
        step: &mut Step,
    ) {
        let State::Reading { anyway } = self.state else { return };
        self.who = recalled.learner;
        // With no store, or one that is failing, only the room has what was answered in it.
        let in_room = std::mem::replace(&mut self.log, recalled.log);
        self.log.add_tries_of(in_room);
        if let Some(sitting) = course.resume(&recalled.tests, &self.log, course.day(step)) {
            self.has_answered = true;
            self.has_left_result = sitting.game().is_over();
            let stored = sitting.game().entries().len();
            self.state = State::Sitting { sitting: Box::new(sitting), stored };
        } else if course.read_out.is_empty() {
            self.begin(anyway, course, table, step);
        } else {
            self.state = State::Briefing;
        }
    }

    fn begin(&mut self, anyway: bool, course: &Course, table: &mut Table, step: &Step) {
        let agenda = course.agenda(&self.log, course.day(step), anyway);
        // An agenda with no word is refused.
        self.state = match Sitting::begin(table.next_header(step), agenda, course.is_test()) {
            Ok(sitting) => State::Sitting { sitting: Box::new(sitting), stored: 0 },
            Err(_) => State::Resting,
        };
    }

    /// Puts an answer to their sitting, and stores it.
    pub(super) fn answer(
        &mut self,
        turn: u32,
        typed: &str,
        course: &Course,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let State::Sitting { sitting, stored } = &mut self.state else {
            return Err(Refusal::NotYourTurn);
        };
        let today = course.day(step);
        let tried = sitting.answer(turn, typed, today, &mut self.log)?;
        self.has_answered = true;
        let game = sitting.game();
        step.store(|| {
            Some(Change::Practice(Box::new(Practised {
                learner: self.who.clone(),
                opening: (*stored == 0).then(|| sitting.words().into()),
                lines: save::write_from(game, *stored),

                summary: sitting.summary(today),
                tried,
            })))
        });
        *stored = game.entries().len();
        Ok(())
    }
}
