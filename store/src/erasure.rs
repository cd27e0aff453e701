//! Erasing a pupil, a lesson or a class. The rows go in one transaction, which also notes what is
//! left to [`scrub`].

use hangmind_gradebook::{Change, Traces};
use hangmind_protocol::{Name, PupilId};
use hangmind_rules::save;
use rusqlite::Connection;

use crate::classes::{self, ClassId};
use crate::lease::{Lease, REWRITING, SERVER};
use crate::moves::LeftMoves;
use crate::rooms::{self, Rows};
use crate::{Database, StoreError, forget, lessons, marks, practice, pupils, scrub};

/// What is to go.
pub(crate) enum Erasure {
    Pupil {
        class: ClassId,
        pupil: PupilId,
        child: Traces,
        everywhere: bool,
    },
    /// A name, from the matches that are in no class.
    Name(Traces),
    /// The lesson with this number.
    Lesson(i64),
    Class(ClassId),
}

impl Erasure {
    /// `None` if `change` erases nothing that `class` has.
    pub(crate) fn of(
        database: &Connection,
        class: &Name,
        change: &Change,
    ) -> Result<Option<Self>, StoreError> {
        let Some(id) = classes::find(database, class)? else { return Ok(None) };
        Ok(match *change {
            Change::Forget { pupil, everywhere } => {
                let class = classes::read(database, id)?;
                let child = class.pupil(pupil).map(|pupil| Traces::of(pupil, &class));
                child.map(|child| Self::Pupil { class: id, pupil, child, everywhere })
            }
            Change::DeleteLesson(lesson) => {
                let found = lessons::find(database, lesson)?.filter(|&(_, class)| class == id);
                found.map(|(number, _)| Self::Lesson(number))
            }
            Change::DeleteClass => Some(Self::Class(id)),
            _ => None,
        })
    }

    /// The stored rooms that it rewrites or deletes.
    fn rooms(&self, database: &Connection) -> Result<Vec<Rows>, StoreError> {
        let mut reached = Vec::new();
        for room in rooms::rows(database, |_| true)? {
            let is_reached = match (self, room.lesson(database)?) {
                (Self::Pupil { class, .. } | Self::Class(class), Some((_, owner))) => {
                    owner == *class
                }
                (Self::Lesson(wanted), Some((number, _))) => number == *wanted,
                (Self::Pupil { child, everywhere, .. }, None) => {
                    // A damaged room may not say whose it is.
                    let may_be_lesson = || save::read(room.save().as_bytes()).is_err();
                    forget::is_in_room(&child.outside_class(), &room)
                        && (*everywhere || may_be_lesson())
                }
                (Self::Name(child), None) => forget::is_in_room(child, &room),
                _ => false,
            };
            if is_reached {
                reached.push(room);
            }
        }
        Ok(reached)
    }

    fn carry_out(&self, database: &Connection, rooms: &[Rows]) -> Result<(), StoreError> {
        for room in rooms {
            match self {
                Self::Pupil { child, .. } | Self::Name(child) => {
                    forget::in_room(database, child, room)?
                }
                Self::Lesson(_) | Self::Class(_) => rooms::delete(database, room.key)?,
            }
        }
        rooms::delete_orphan_lines(database)?;
        match self {
            Self::Pupil { class, pupil, child, everywhere } => {
                forget::pupil(database, *pupil)?;
                marks::forget_mentions(database, *class, child)?;
                practice::erase::forget_mentions(database, child, Some(*class))?;
                forget::in_matches(database, child, Some(*class))?;
                if *everywhere {
                    forget::in_matches(database, &child.outside_class(), None)?;
                    practice::erase::forget_unfiled(database, &child.outside_class())?;
                }
                scrub::note(database, child)?;
            }
            Self::Name(child) => {
                forget::in_matches(database, child, None)?;
                practice::erase::forget_unfiled(database, child)?;
                scrub::note(database, child)?;
            }
            Self::Lesson(number) => {
                let seating = lessons::seating(database, *number)?;
                lessons::delete(database, *number)?;
                for pupil in seating.into_values() {
                    pupils::delete_if_unused(database, pupil)?;
                }
            }
            Self::Class(class) => {
                delete_class(database, *class)?;
                scrub::note(database, &Traces::default())?;
            }
        }
        Ok(())
    }
}

fn delete_class(database: &Connection, class: ClassId) -> rusqlite::Result<()> {
    for sql in [
        "DELETE FROM standings WHERE number IN (SELECT number FROM matches WHERE class = ?)",
        "DELETE FROM matches WHERE class = ?",
        "DELETE FROM marks WHERE lesson IN (SELECT lesson FROM lessons WHERE class = ?)",
        "DELETE FROM corrected WHERE lesson IN (SELECT lesson FROM lessons WHERE class = ?)",
        "DELETE FROM attendance WHERE lesson IN (SELECT lesson FROM lessons WHERE class = ?)",
        "DELETE FROM lessons WHERE class = ?",
        "DELETE FROM tries WHERE pupil IN (SELECT pupil FROM pupils WHERE class = ?)",
        "DELETE FROM sittings WHERE pupil IN (SELECT pupil FROM pupils WHERE class = ?)",
        "DELETE FROM former_names WHERE pupil IN (SELECT pupil FROM pupils WHERE class = ?)",
        "DELETE FROM pupils WHERE class = ?",
        "DELETE FROM classes WHERE class = ?",
    ] {
        database.execute(sql, [class])?;
    }
    Ok(())
}

impl Database {
    /// The keys of the stored rooms that `change` would rewrite or delete.
    pub fn rooms_reached(&self, class: &Name, change: &Change) -> Result<Vec<i64>, StoreError> {
        let snapshot = self.connection.unchecked_transaction()?;
        let Some(erasure) = Erasure::of(&snapshot, class, change)? else { return Ok(Vec::new()) };
        Ok(erasure.rooms(&snapshot)?.iter().map(|room| room.key).collect())
    }

    /// How many matches in no class, finished or not, hold the name of `child`.
    pub fn count_unfiled_with(&self, child: &Traces) -> Result<u32, StoreError> {
        forget::count_unfiled(&*self.connection.unchecked_transaction()?, child)
    }

    /// Takes the name out of those. It is refused as a [change](Self::change_class) is.
    pub fn forget_unfiled(&mut self, child: &Traces) -> Result<(), StoreError> {
        self.erase(false, |_| Ok(Erasure::Name(child.clone())))
    }

    /// Erases what `find` gives, once nobody else can write.
    pub(crate) fn erase(
        &mut self,
        hosting: bool,
        find: impl FnOnce(&Connection) -> Result<Erasure, StoreError>,
    ) -> Result<(), StoreError> {
        let folder = self.folder.clone();
        let rewriting = Lease::wait_for(&folder, REWRITING)?;
        self.take_in_left_moves().map_err(|error| error.diagnosed(&folder))?;
        let committed = self.commit(|database| {
            let erasure = find(database)?;
            let rooms = erasure.rooms(database)?;
            // It keeps a server from starting, and reading its rooms as they were.
            let mut server = None;
            for Rows { holder, .. } in &rooms {
                if holder != SERVER && !Lease::has_ended(&folder, holder) {
                    return Err(StoreError::InUse);
                }
                if holder == SERVER && !hosting && server.is_none() {
                    server = Some(Lease::wait_for(&folder, SERVER)?);
                }
            }
            // They could bring a name back. Their process was killed just now, or they are held open.
            if let Some(file) = LeftMoves::read(&folder).files.first() {
                return Err(StoreError::Other(format!("{} is in use", file.display())));
            }
            erasure.carry_out(database, &rooms).map(|()| server)
        });
        drop(committed.map_err(|error| error.diagnosed(&folder))?);
        let finished = self.sync().and_then(|()| self.scrub(&rewriting));
        finished.map_err(|error| StoreError::Unscrubbed(error.diagnosed(&folder).into()))
    }
}
