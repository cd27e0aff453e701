//! What is stored about the classes, and finding in it the class or the pupil that someone typed.

use hangmind_protocol::{Class, FullName, Name, Pupil, Refusal, Text};

use crate::time::parse_day;
use crate::{Lesson, LocalTime, PeriodError, TestTaken};

/// A lesson, after the time at which it began.
pub type DatedLesson = (LocalTime, Lesson);

/// What a gradebook holds, seen from one class over some days.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// All of them.
    pub classes: Vec<Class>,
    /// How many matches of those days are in no class.
    pub unfiled: u32,
    /// The lessons of those days that gave a mark, the oldest first.
    pub lessons: Vec<DatedLesson>,
    /// The tests of those days, in the order in which they were begun.
    pub tests: Vec<TestTaken>,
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
    /// A change names this pupil twice.
    SamePupil(FullName),
    /// The pupil or the lesson has been merged or deleted since it was read.
    Gone,
    /// No lesson, or more than one, answers to this.
    UnknownLesson(Text),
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
        self.class(name).cloned().unwrap_or_else(|| Class::new(name.clone(), &[]))
    }

    /// The same, or why there is none.
    pub fn known_class(&self, name: &Name) -> Result<&Class, ClassError> {
        self.class(name).ok_or_else(|| ClassError::UnknownClass {
            name: name.clone(),
            known: self.classes.iter().map(|class| class.name.clone()).collect(),
        })
    }

    /// The pupil of `class` that was `typed`, on its list or not.
    pub fn pupil<'a>(&self, class: &'a Class, typed: &str) -> Result<&'a Pupil, ClassError> {
        let found = class.find(typed).map_err(ClassError::Refused)?;
        found.ok_or_else(|| ClassError::UnknownPupil {
            typed: typed.into(),
            class: class.name.clone(),
        })
    }

    /// The class that has the pupil who was `typed`, if any does. One that lists them comes first.
    pub fn class_of(&self, typed: &str) -> Result<Option<&Class>, ClassError> {
        match self.only_class(typed, |class| lists(class, typed))? {
            Some(class) => Ok(Some(class)),
            None => self.only_class(typed, |class| class.find(typed) != Ok(None)),
        }
    }

    fn only_class(
        &self,
        typed: &str,
        has_them: impl Fn(&Class) -> bool,
    ) -> Result<Option<&Class>, ClassError> {
        match Vec::from_iter(self.classes.iter().filter(|class| has_them(class)))[..] {
            [] => Ok(None),
            [class] => Ok(Some(class)),
            _ => Err(ClassError::SeveralClasses(typed.into())),
        }
    }

    /// The lesson that was `typed`: `last`, its number among these from 1, or its day.
    pub fn lesson(&self, typed: &str) -> Result<&DatedLesson, ClassError> {
        let found = if typed.eq_ignore_ascii_case("last") {
            self.lessons.last()
        } else if let Ok(number) = typed.parse::<usize>() {
            number.checked_sub(1).and_then(|index| self.lessons.get(index))
        } else {
            self.only_lesson_on(typed)
        };
        found.ok_or_else(|| ClassError::UnknownLesson(typed.into()))
    }

    fn only_lesson_on(&self, day: &str) -> Option<&DatedLesson> {
        let day = parse_day(&day.into()).ok()?;
        match Vec::from_iter(self.lessons.iter().filter(|(time, _)| time.day() == day))[..] {
            [lesson] => Some(lesson),
            _ => None,
        }
    }

    /// A class and a pupil as the lists spell them. A pupil who is given with no class is in the one
    /// that lists them. If none does, they are to be looked for in the matches that have no class.
    pub fn find(
        &self,
        class: Option<&Name>,
        pupil: Option<&str>,
    ) -> Result<(Option<Name>, Option<FullName>), ClassError> {
        let class = match (class, pupil) {
            (Some(name), _) => self.known_class(name)?,
            (None, None) => return Ok((None, None)),
            (None, Some(typed)) => match self.only_class(typed, |class| lists(class, typed))? {
                Some(class) => class,
                None => {
                    let name = typed.parse().map_err(ClassError::Refused)?;
                    return Ok((None, Some(name)));
                }
            },
        };
        let pupil = pupil.map(|typed| self.pupil(class, typed)).transpose()?;
        Ok((Some(class.name.clone()), pupil.map(|it| it.name.clone())))
    }
}

/// Whether `typed` means someone on the list of `class`, or several there.
fn lists(class: &Class, typed: &str) -> bool {
    match class.find(typed) {
        Ok(found) => found.is_some_and(|pupil| class.pupils.contains(pupil)),
        Err(_) => true,
    }
}
