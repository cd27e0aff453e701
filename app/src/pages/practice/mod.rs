//! Practice. Its room has no board to draw, so it is shown by pages, which get the session's events.
//!
//! | Module | Job |
//! |---|---|
//! | `learner` | who is practising at this keyboard |
//! | `sitting`, `steps` | a learner's part in the room, and what each of its steps shows |
//! | `hosting`, `live` | opening a practice for other devices, and watching it |
//! | `stay` | what those two kinds of page in a room share |
//! | `week`, `tables`, `sheets` | the week at a glance, and the weak words to take home |
//! | `corrections` | what was practised under a wrong name, and a test's score |

mod corrections;
mod hosting;
mod learner;
mod live;
mod sheets;
mod sitting;
mod stay;
mod steps;
mod tables;
mod week;

use hangmind_protocol::{Part, View};

pub(super) use self::hosting::Hosting;
pub(super) use self::learner::LearnerPage;
use self::live::Live;
pub use self::sheets::practice_report;
use self::sitting::SittingPage;
pub(super) use self::stay::Stay;
pub(super) use self::tables::{summary, test_score};
pub(super) use self::week::Week;
use super::context::Context;
use super::page::Go;

/// The page for whoever has just come in, and got `view`.
pub(super) fn page_of(stay: Stay, view: View, cx: &mut Context) -> Go {
    match view.you.practice.as_deref().map(|practice| &practice.part) {
        Some(Part::Learner(_)) => Go::to(SittingPage::new(stay, view, cx)),
        _ => Go::to(Live::new(stay, view, cx)),
    }
}
