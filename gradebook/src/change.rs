//! What a teacher may change about a class. The store says what is at stake, and makes the change.

use hangmind_protocol::{Class, FullName, LessonId, Name, PupilId, Text};

use crate::{ClassError, Days, Grade, LessonName, Records};

/// A change to a class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Change {
    /// Puts these on its list, as [`enrolment`](crate::enrolment()) says. Nobody is taken off.
    Add(Vec<FullName>),
    /// Gives a pupil a name that no classmate has.
    Rename(PupilId, FullName),
    /// Makes two pupils one, who has the name of `into` and the marks of both.
    Merge { from: PupilId, into: PupilId },
    /// Removes every trace of a pupil. With `everywhere`, that includes the matches in no class.
    Forget { pupil: PupilId, everywhere: bool },
    /// Takes in the matches of these days that are in no class.
    Assign(Days),
    /// Gives a pupil's seat in a lesson to another, with its marks.
    MoveMarks { lesson: LessonId, from: PupilId, to: PupilId },
    /// The same both ways, for two who took each other's name.
    SwapMarks { lesson: LessonId, one: PupilId, other: PupilId },
    /// Makes blanks of the marks that a pupil has in a lesson.
    ClearMarks { lesson: LessonId, pupil: PupilId },
    /// Changes one mark, or with no `grade` makes it a blank.
    SetMark { lesson: LessonId, pupil: PupilId, round: u8, grade: Option<Grade> },
    /// Deletes a lesson, with its marks and its match.
    DeleteLesson(LessonId),
    /// Removes every trace of the class and its pupils.
    DeleteClass,
}

/// What a change would destroy, or give to another pupil.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    /// How many marks.
    pub marks: u32,
    /// How many lessons those pupils sat in, or how many would go.
    pub lessons: u32,
    /// How many sittings of practice would go.
    pub sittings: u32,
    /// How many pupils would go with a lesson or a class.
    pub pupils: u32,
    /// On how many words the other pupil has a mark too. The better of the two will count.
    pub shared_marks: u32,
    /// How many matches in no class would be taken in, or hold the name that is to be forgotten.
    pub unfiled: u32,
    /// What the lesson is called, if the change is to one that exists.
    pub lesson: Option<LessonName>,
    /// The secret and its grade, if the change is to one mark that exists.
    pub mark: Option<(Text, Grade)>,
}

impl Change {
    /// The lesson that it is to, if it is to one.
    pub fn lesson(&self) -> Option<LessonId> {
        match *self {
            Self::MoveMarks { lesson, .. }
            | Self::SwapMarks { lesson, .. }
            | Self::ClearMarks { lesson, .. }
            | Self::SetMark { lesson, .. }
            | Self::DeleteLesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// The pupils that it names. The first is the one whose marks are at stake.
    pub fn pupils(&self) -> Vec<PupilId> {
        match *self {
            Self::Rename(pupil, _)
            | Self::Forget { pupil, .. }
            | Self::ClearMarks { pupil, .. }
            | Self::SetMark { pupil, .. } => vec![pupil],
            Self::Merge { from: one, into: other }
            | Self::MoveMarks { from: one, to: other, .. }
            | Self::SwapMarks { one, other, .. } => vec![one, other],
            Self::Add(_) | Self::Assign(_) | Self::DeleteLesson(_) | Self::DeleteClass => {
                Vec::new()
            }
        }
    }

    /// Whether the pupils that it names are different ones, and are all in `class`.
    pub fn check(&self, class: &Class) -> Result<(), ClassError> {
        let pupils = self.pupils().into_iter().map(|id| class.pupil(id).ok_or(ClassError::Gone));
        match pupils.collect::<Result<Vec<_>, _>>()?[..] {
            [one, other] if one.id == other.id => Err(ClassError::SamePupil(one.name.clone())),
            _ => Ok(()),
        }
    }
}

impl Records {
    /// Calls a pupil what was `typed`. If a classmate has that name, the two are to become one.
    pub fn rename(&self, class: &Name, pupil: PupilId, typed: &str) -> Result<Change, ClassError> {
        let class = self.known_class(class)?;
        let old = &class.pupil(pupil).ok_or(ClassError::Gone)?.name;
        let mut name: FullName = typed.parse().map_err(ClassError::Refused)?;
        let wanted = name.plain();
        let mut classmates = class.everyone().filter(|other| other.id != pupil);
        if let Some(classmate) =
            classmates.find(|it| it.name.plain() == wanted || it.seat_name.plain() == wanted)
        {
            return Ok(Change::Merge { from: pupil, into: classmate.id });
        }
        // The school's list knew that "Anne Marie" is one first name, and typing does not tell.
        if old.first().len() > name.first().len() {
            name = name.with_first(old.first());
        }
        Ok(Change::Rename(pupil, name))
    }
}
