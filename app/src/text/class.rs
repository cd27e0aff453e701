//! The gradebook's errors and grades.

use hangmind_gradebook::{ClassError, Grade, PeriodError};
use hangmind_protocol::Text;

use super::{name_list, refused};
use crate::{Lang, Phrase, message, t};

impl From<ClassError> for Phrase {
    fn from(error: ClassError) -> Self {
        match error {
            ClassError::UnknownClass { name, known } if known.is_empty() => {
                message!("class-none-yet", name)
            }
            ClassError::UnknownClass { name, known } => Phrase::new(|lang| {
                t!(lang, "class-unknown", name, all = name_list(lang, &known, 12))
            }),
            ClassError::UnknownPupil { typed, class } => {
                message!("class-no-pupil", name = Text::cut(&typed, 40), class)
            }
            ClassError::SeveralClasses(typed) => {
                message!("class-which", name = Text::cut(&typed, 40))
            }
            ClassError::SamePupil(name) => message!("class-same-pupil", name),
            ClassError::Gone => message!("class-gone"),
            ClassError::UnknownLesson(typed) => {
                message!("class-no-lesson", typed = Text::cut(&typed, 30))
            }
            ClassError::NothingUnfiled => message!("class-nothing-unfiled"),
            ClassError::Period(error) => error.into(),
            ClassError::Refused(refusal) => refused(&refusal),
        }
    }
}

impl From<PeriodError> for Phrase {
    fn from(error: PeriodError) -> Self {
        match error {
            PeriodError::NotADate(typed) => {
                message!("report-bad-date", typed = Text::cut(&typed, 30))
            }
            PeriodError::Backwards(from, to) => message!("report-backwards", from, to),
        }
    }
}

pub(crate) fn grade_name(lang: Lang, grade: Grade) -> &'static str {
    match grade {
        Grade::Right | Grade::Credited => t!(lang, "grade-right"),
        Grade::Helped => t!(lang, "grade-helped"),
        Grade::Accents => t!(lang, "grade-accents"),
        Grade::Missed => t!(lang, "grade-missed"),
    }
}
