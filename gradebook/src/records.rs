//! What is stored about the classes, and finding in it the class or the pupil that someone typed.

use hangmind_protocol::{Class, Name, Refusal, Text};

use crate::{Lesson, LocalTime, PeriodError};

/// A lesson, after the time at which it began.
pub type DatedLesson = (LocalTime, Lesson);

/// What a gradebook holds, seen from one class over some days.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// All of them.
    pub classes: Vec<Class>,
    /// Those who were put out of one of the class's lessons.
    pub put_out: Vec<Name>,
    /// How many matches of those days are in no class.
    pub unfiled: u32,
    /// The lessons of those days that gave a mark, the oldest first.
    pub lessons: Vec<DatedLesson>,
}

/// Why something that was asked about a class cannot be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassError {
    /// There is no such class.
    UnknownClass {
        /// The one that was asked for.
        name: Name,
        /// Those that there are.
        known: Vec<Name>,
    },
    /// The class has no such pupil.
    UnknownPupil {
        /// The name that was asked for.
        typed: Text,
        /// The class.
        class: Name,
    },
    /// Several classes have a pupil of this name.
    SeveralClasses(Text),
    /// Every match of those days has a class already.
    NothingUnfiled,
    /// The days make no sense.
    Period(PeriodError),
    /// No room would take that name, or so many pupils.
    Refused(Refusal),
}

impl Records {
    /// The class that is spelled like `name`.
    pub fn class(&self, name: &Name) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.plain() == name.plain())
    }

    /// The same, or a new one with no pupils.
    pub fn class_or_new(&self, name: &Name) -> Class {
        self.class(name).cloned().unwrap_or(Class { name: name.clone(), pupils: Vec::new() })
    }

    /// The same, or why there is none.
    pub fn known_class(&self, name: &Name) -> Result<&Class, ClassError> {
        self.class(name).ok_or_else(|| ClassError::UnknownClass {
            name: name.clone(),
            known: self.classes.iter().map(|class| class.name.clone()).collect(),
        })
    }

    /// The pupil that was `typed`. One who was put out of a lesson is on no list, and still has marks.
    pub(crate) fn pupil(&self, class: &Class, typed: &str) -> Result<Name, ClassError> {
        let unknown =
            || ClassError::UnknownPupil { typed: typed.into(), class: class.name.clone() };
        let name: Name = typed.parse().map_err(|_| unknown())?;
        let put_out = || self.put_out.iter().find(|other| other.plain() == name.plain());
        class.listed(&name).or_else(put_out).cloned().ok_or_else(unknown)
    }

    /// A class and a pupil as the lists spell them. A pupil who is given with no class is in the one
    /// that lists them. If none does, they are to be looked for in the matches that have no class.
    pub fn find(
        &self,
        class: Option<&Name>,
        pupil: Option<&str>,
    ) -> Result<(Option<Name>, Option<Name>), ClassError> {
        let class = match (class, pupil) {
            (Some(name), _) => self.known_class(name)?,
            (None, None) => return Ok((None, None)),
            (None, Some(typed)) => {
                let name: Name = typed.parse().map_err(ClassError::Refused)?;
                let theirs = self.classes.iter().filter(|class| class.listed(&name).is_some());
                match Vec::from_iter(theirs)[..] {
                    [] => return Ok((None, Some(name))),
                    [class] => class,
                    _ => return Err(ClassError::SeveralClasses(typed.into())),
                }
            }
        };
        let pupil = pupil.map(|typed| self.pupil(class, typed)).transpose()?;
        Ok((Some(class.name.clone()), pupil))
    }
}
