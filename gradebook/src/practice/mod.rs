//! Practice: each word until it is known. The day is always an argument.
//!
//! | Module | Job |
//! |---|---|
//! | `agenda` | the words of one sitting, and which comes next |
//! | `log` | all that a learner has tried, and how their words stand |
//! | `schedule` | what a try does to a word |

mod agenda;
mod log;
mod schedule;

use hangmind_protocol::{Day, FullName, Name, Text};
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

pub use self::agenda::{Agenda, MOST_WORDS};
pub use self::log::{PracticeLog, Try, WordLog, word_key};
pub use self::schedule::Progress;

const FIRST_DAY: Date = date(1970, 1, 1);

/// The practice of a class, or of those who have none.
#[derive(Clone, Debug, Default)]
pub struct PracticeRecords {
    /// The day on which they were read.
    pub today: Day,
    /// In alphabetical order.
    pub learners: Vec<LearnerRecord>,
}

impl PracticeRecords {
    /// Only those of `learner`, if one is named.
    pub fn of(mut self, learner: Option<&FullName>) -> Self {
        if let Some(name) = learner {
            self.learners.retain(|other| other.name.plain() == name.plain());
        }
        self
    }

    /// The learner who has `name`, whatever its case and accents.
    pub fn find(&self, name: &FullName) -> Option<&LearnerRecord> {
        self.learners.iter().find(|learner| learner.name.plain() == name.plain())
    }

    /// Whether anyone has practised.
    pub fn has_sittings(&self) -> bool {
        self.learners.iter().any(|learner| !learner.sittings.is_empty())
    }
}

/// One learner's practice.
#[derive(Clone, Debug)]
pub struct LearnerRecord {
    /// Who.
    pub name: FullName,
    /// Their words.
    pub log: PracticeLog,
    /// The oldest first.
    pub sittings: Vec<SittingSummary>,
}

/// A sitting, as far as it got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SittingSummary {
    /// That of its match.
    pub id: u64,
    /// The day of its latest answer.
    pub day: Day,
    /// Whether it was a test.
    pub is_test: bool,
    /// The name of its word list.
    pub list: Text,
    /// How many words it has.
    pub words: u8,
    /// How many of them were tried.
    pub tried: u8,
    /// How many were right at the first try, or as an adult has corrected it.
    pub right: u8,
}

impl SittingSummary {
    /// How many of its words were never reached.
    pub fn untried(&self) -> u8 {
        self.words.saturating_sub(self.tried)
    }

    /// Whether every word was tried.
    pub fn is_finished(&self) -> bool {
        self.untried() == 0
    }
}

/// A correction of a learner's practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// `None` at home.
    pub class: Option<Name>,
    /// Who has the practice now.
    pub learner: FullName,
    /// What becomes of it.
    pub remedy: Remedy,
}

/// What a [`Repair`] does. A sitting is named by its [`SittingSummary::id`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Gives all of it to this name, which may be another learner's. It is for those with no class.
    Rename(FullName),
    /// Gives one sitting to another learner.
    Move(u64, FullName),
    /// Erases one sitting, and the progress that it made.
    Erase(u64),
    /// Counts a test as finished, with this many words right. Progress stays as it is.
    Rescore(u64, u8),
}

/// The day that a calendar in `zone` shows at `time`.
pub fn day_at(time: Timestamp, zone: &TimeZone) -> Day {
    let days = (zone.to_datetime(time).date() - FIRST_DAY).get_days();
    Day(days.try_into().unwrap_or(0))
}

/// `day` with its month and year.
pub fn date_of(day: Day) -> Date {
    Span::new().try_days(day.0).map_or(Date::MAX, |days| FIRST_DAY.saturating_add(days))
}
