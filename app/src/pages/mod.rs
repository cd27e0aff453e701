//! Everything outside a room, once for every front end. A front end draws the [`Layout`] of the
//! page in front, passes each [`Intent`] back, and has the [`Context`]'s effects carried out.
//!
//! | Module | Job |
//! |---|---|
//! | `stack` | the pages that are open, and the way from one to the next |
//! | `page`, `layout`, `table`, `context` | what a page is, how it is described, and what all of them share |
//! | `home`, `more`, `options`, `help` | the first screen, and what is under More |
//! | `door` | the way into a room |
//! | `in_browser` | what a terminal shows while the host is in a browser |
//! | `game_choice`, `daily` | which game to play or host, and today's |
//! | `form` | the form for a game, a lesson, or the next match in a room |
//! | `words`, `drafts` | My words, and choosing a list; what is typed there and not saved yet |
//! | `join`, `resume`, `scores` | games nearby, unfinished and saved matches, and past ones |
//! | `classes`, `pupils`, `pupil` | a teacher's classes, their lists, and one name on them |
//! | `class_list` | a list of pupils before it is imported |
//! | `marks` | the marks of a class, a pupil and a lesson, and the missed words |
//! | `practice`, `exercise` | a learner's sitting, a practice for other devices and the week; how a word that is asked is described |
//! | `pick`, `question` | which change to make, and what is asked before something is lost |

mod class_list;
mod classes;
mod context;
mod daily;
mod door;
mod drafts;
mod exercise;
mod form;
mod game_choice;
mod help;
mod home;
mod in_browser;
mod join;
mod layout;
mod marks;
mod more;
mod options;
mod page;
mod pick;
mod practice;
mod pupil;
mod pupils;
mod question;
mod resume;
mod scores;
mod stack;
mod table;
mod words;

pub use self::context::Context;
pub use self::exercise::{Cue, Exercise, Feedback, Score, WayToCome, growth_dots, growth_told};
pub use self::help::Topic;
pub use self::join::room_list;
pub use self::layout::{
    Choice, Control, Detail, Field, FieldKind, FileKind, Intent, Layout, Note, OFF, ON, Paragraph,
    Row, Style, Target, Tone, yes_or_no,
};
pub use self::options::Setting;
pub use self::page::Exit;
pub use self::practice::practice_report;
pub use self::stack::Pages;
pub use self::table::{BARS, Cell, Shade, Table, TableRow, Trend, percentages, sparkline};
