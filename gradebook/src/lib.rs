//! The classroom: classes and their pupils, marks, what to practise next, and reports.
//!
//! | Module | Job |
//! |---|---|
//! | `marks` | what a lesson leaves |
//! | `records`, `time` | the classes and lessons that are stored, seen over some days |
//! | [`import`], `enrolment` | reading a list of names from a file, and whom in a class they mean |
//! | `list` | finding oneself at a lesson's door |
//! | `change`, `traces` | what a teacher may change about a class, and what forgetting looks for |
//! | `roll`, `tally` | a row for each pupil, and their marks added up |
//! | `selection` | some pupils' marks in some lessons, and what those lessons are called |
//! | `missed` | the words to play again |
//! | [`practice`] | when each word is due, and the words of a sitting |
//! | `test_results` | what each learner scored in each test |
//! | [`overview`] | who needs help, and how each pupil and lesson went |
//! | [`report`], `export` | marks as tables, and those as CSV and workbooks |
//!
//! It opens no file, reads no clock and has no sentence of its own. Errors go out as facts, and the
//! caller words each [`Label`](report::Label) of a report.

mod change;
mod enrolment;
#[cfg(feature = "export")]
pub mod export;
pub mod import;
mod list;
mod marks;
mod missed;
pub mod overview;
pub mod practice;
mod records;
pub mod report;
mod roll;
mod selection;
mod tally;
mod test_results;
mod time;
mod traces;

pub use change::{Change, Stakes};
pub use enrolment::{Enrolment, enrolment};
pub use list::{find, short_for, starting_like};
pub use marks::{Attendee, Grade, Lesson, Mark};
pub use missed::{Meetings, MissedWord, Misses};
pub use records::{ClassError, DatedLesson, Records};
pub use selection::{LessonName, Selection, Spelling, Topic};
pub use test_results::{TestResults, TestTaken};
pub use time::{Days, LocalTime, Period, PeriodError};
pub use traces::Traces;
