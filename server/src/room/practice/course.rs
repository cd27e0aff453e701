//! What all the learners in a room are asked from.

use hangmind_gradebook::practice::{Agenda, PracticeLog, day_at};
use hangmind_protocol::limits::ROUNDS;
use hangmind_protocol::{Day, Name, PracticeKind, ReadOut, Refusal, Spoken, WordsView};
use hangmind_rules::{Card, Match, Sitting, dictation};
use jiff::tz::TimeZone;

use crate::room::step::Step;
use crate::room::table::Table;

pub(super) struct Course {
    pub(super) kind: PracticeKind,
    /// The class under which progress is kept.
    pub(super) class: Option<Name>,
    /// The words of a test that have no clue.
    pub(super) read_out: Vec<ReadOut>,
    /// All the words of a test, for the teacher's voice.
    pub(super) dictated: Vec<Spoken>,
    /// Whether the end of a test keeps its words back. A class's does until the teacher says so, or
    /// a pupil could learn them under a classmate's name.
    pub(super) holds_answers: bool,
    list: Vec<Card>,
    /// What a record says of the list.
    words: WordsView,
    zone: TimeZone,
}

impl Course {
    pub(super) fn new(kind: PracticeKind, table: &Table, zone: TimeZone) -> Result<Self, Refusal> {
        let list = if kind == PracticeKind::OwnWords { Vec::new() } else { table.deck.words() };
        let class = table.setup.marked_class().map(|class| class.name.clone());
        let test = if kind == PracticeKind::Test { &list[..] } else { &[] };
        let max = *ROUNDS.end();
        if test.len() > max.into() {
            return Err(Refusal::TestTooLong { words: test.len() as u32, max: max.into() });
        }
        let read_out = unclued(test);
        let dictated = test.iter().map(dictation::spoken).collect();
        let holds_answers = kind == PracticeKind::Test && class.is_some();
        let words = table.deck.view().clone();
        Ok(Self { kind, class, read_out, dictated, holds_answers, list, words, zone })
    }

    pub(super) fn is_test(&self) -> bool {
        self.kind == PracticeKind::Test
    }

    pub(super) fn is_class_test(&self) -> bool {
        self.is_test() && self.class.is_some()
    }

    pub(super) fn day(&self, step: &Step) -> Day {
        day_at(step.date, &self.zone)
    }

    /// All that the learner with this `log` may be asked.
    pub(super) fn words_for<'a>(&'a self, log: &'a PracticeLog) -> Vec<&'a Card> {
        let has_own_words = match self.kind {
            PracticeKind::List => self.class.is_some(),
            PracticeKind::OwnWords => true,
            PracticeKind::Test => false,
        };
        if has_own_words { log.with_own_words(&self.list) } else { self.list.iter().collect() }
    }

    /// The one of a pupil's `tests` that is this one, begun `today` in an earlier room.
    pub(super) fn resume(
        &self,
        tests: &[(Day, Match)],
        log: &PracticeLog,
        today: Day,
    ) -> Option<Sitting> {
        let may_be_this = |(day, record): &&(Day, Match)| {
            self.is_class_test() && *day == today && record.header().words == self.words
        };
        tests.iter().filter(may_be_this).find_map(|(_, record)| {
            Sitting::resume_test(record, self.agenda(log, today, false), log, today)
        })
    }

    /// The words of their next sitting. With `anyway`, it has some even if none is due.
    pub(super) fn agenda(&self, log: &PracticeLog, today: Day, anyway: bool) -> Agenda {
        let words = self.words_for(log);
        if self.is_test() {
            return Agenda::whole(&words);
        }
        let due = Agenda::due(&words, log, today);
        if anyway && due.words().is_empty() { Agenda::weakest(&words, log) } else { due }
    }
}

fn unclued(test: &[Card]) -> Vec<ReadOut> {
    let words = test.iter().zip(1..).filter(|(card, _)| card.clue.is_none());
    words.map(|(card, number)| ReadOut { number, word: card.word.spelling().into() }).collect()
}
