//! Practice: each learner's sittings, and their first try of a day at each word. Progress follows
//! from the tries, and is not stored.
//!
//! | Module | Job |
//! |---|---|
//! | `write`, `read` | storing an answer; a learner's log, and a class's records |
//! | `repair` | giving them to another learner, and correcting a test's score |
//! | `erase` | what forgetting does to them |

pub(crate) mod erase;
mod read;
pub(crate) mod repair;
mod write;

use hangmind_gradebook::practice::PracticeLog;
use hangmind_protocol::{Day, FullName, Name, PupilId};
use hangmind_rules::Match;
use rusqlite::{Connection, OptionalExtension};

pub use self::write::Practised;
use crate::{classes, pupils};

/// Whose progress is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    /// With none, they are known by their name.
    pub class: Option<Name>,
    /// [`PupilId::of_name`] until they are stored.
    pub id: PupilId,
    /// Their name.
    pub name: FullName,
}

/// What the store has of a learner.
pub struct Recalled {
    /// Who was asked for, with their stored id if they have one.
    pub learner: Learner,
    /// Their words.
    pub log: PracticeLog,
    /// The tests of the last day on which they took one, each with that day.
    pub tests: Vec<(Day, Match)>,
}

impl Recalled {
    /// For someone of whom nothing is stored.
    pub fn nothing(learner: Learner) -> Self {
        Self { learner, log: PracticeLog::default(), tests: Vec::new() }
    }
}

impl Learner {
    fn called(class: Option<&Name>, name: &FullName) -> Self {
        Self { class: class.cloned(), id: PupilId::of_name(name), name: name.clone() }
    }

    /// Their row, also after a rename or a merge.
    fn find(&self, database: &Connection) -> rusqlite::Result<Option<PupilId>> {
        let Some(class) = &self.class else {
            let sql = "SELECT pupil FROM pupils WHERE class IS NULL AND plain = ?";
            let mut query = database.prepare_cached(sql)?;
            return query.query_row([self.name.plain()], |row| row.get(0).map(PupilId)).optional();
        };
        match classes::find(database, class)? {
            Some(class) => pupils::find(database, class, self.id, &self.name),
            None => Ok(None),
        }
    }

    /// `None` for someone who has been forgotten since their id was read.
    fn find_or_add(&self, database: &Connection) -> rusqlite::Result<Option<PupilId>> {
        let found = self.find(database)?;
        if found.is_some() || self.id.is_stored() {
            return Ok(found);
        }
        let class = self.class.as_ref().map(|name| classes::add(database, name)).transpose()?;
        pupils::add(database, class, &self.name).map(Some)
    }
}
