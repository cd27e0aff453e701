//! What a teacher is asked before a change to a class, and told after it. The gradebook decides.

use hangmind_gradebook::{ClassError, Grade, Stakes, enrolment};
pub use hangmind_gradebook::{find, short_for, starting_like};
use hangmind_protocol::{Class, FullName, Name};

use crate::text::{self, name_list};
use crate::{Change, Gradebook, Lang, Phrase, Records, message, t};

/// A change that has been checked against the class, with its sentences.
#[derive(Clone)]
pub struct Proposal {
    /// The class.
    pub class: Name,
    /// What is to be done.
    pub change: Change,
    /// What to ask first, if it destroys or merges anything.
    pub question: Option<Phrase>,
    /// Says that matches with no class hold the name that is to be forgotten.
    pub further: Option<Phrase>,
    /// What to say once it is made.
    pub done: Phrase,
}

impl Proposal {
    /// `change`, as the class stands in `book`.
    pub fn read(book: &dyn Gradebook, class: &Name, change: Change) -> Result<Self, Phrase> {
        let stakes = book.stakes(class, &change)?;
        Self::new(class, change, &book.classes()?, &stakes)
    }

    /// The same from what has been read.
    pub fn new(
        class: &Name,
        change: Change,
        records: &Records,
        stakes: &Stakes,
    ) -> Result<Self, Phrase> {
        let class = match change {
            Change::Add(_) | Change::Assign(_) => &records.class_or_new(class),
            _ => records.known_class(class)?,
        };
        change.check(class)?;
        let pupils = change.pupils().into_iter().filter_map(|id| class.pupil(id));
        let names = Vec::from_iter(pupils.map(|pupil| &pupil.name));
        let Sentences { question, done } = match change.lesson() {
            Some(_) => about_lesson(&change, &names, stakes)?,
            None => about_class(&change, &names, class, stakes)?,
        };
        let further = match (&change, stakes.unfiled) {
            (Change::Forget { everywhere: false, .. }, count @ 1..) => {
                Some(message!("class-also-unfiled", count))
            }
            _ => None,
        };
        Ok(Self { class: class.name.clone(), change, question, further, done })
    }

    /// The answer to its question that lets it be made.
    pub fn consent(&self, lang: Lang) -> &'static str {
        match self.change {
            Change::Forget { .. } => t!(lang, "class-yes-forget"),
            Change::Assign(_) => t!(lang, "class-yes-assign"),
            Change::Merge { .. } => t!(lang, "class-yes-merge"),
            Change::ClearMarks { .. } | Change::SetMark { .. } => t!(lang, "class-yes-clear"),
            Change::DeleteLesson(_) | Change::DeleteClass => t!(lang, "class-yes-delete"),
            _ => t!(lang, "class-yes-move"),
        }
    }

    /// The same forgetting, in the matches of [`Self::further`] too.
    pub fn everywhere(mut self) -> Self {
        if let Change::Forget { everywhere, .. } = &mut self.change {
            *everywhere = true;
            self.further = None;
        }
        self
    }
}

fn grade_name(lang: Lang, grade: Option<Grade>) -> &'static str {
    match grade {
        None => t!(lang, "grade-none"),
        Some(grade) => text::grade_name(lang, grade),
    }
}

struct Sentences {
    question: Option<Phrase>,
    done: Phrase,
}

fn asked(question: Phrase, done: Phrase) -> Sentences {
    Sentences { question: Some(question), done }
}

fn told(done: Phrase) -> Sentences {
    Sentences { question: None, done }
}

/// `names` are those of the pupils that `change` is about.
fn about_class(
    change: &Change,
    names: &[&FullName],
    known: &Class,
    stakes: &Stakes,
) -> Result<Sentences, Phrase> {
    let class = &known.name;
    Ok(match (change, names) {
        (Change::Add(names), _) => told(added(known, names)?),
        (Change::Rename(_, to), [from]) => told(message!("class-renamed", from, to)),
        (Change::Merge { .. }, [from, to]) => {
            let question = Phrase::new(|lang| {
                let marks = marks_in_lessons(lang, stakes);
                t!(lang, "class-merge-question", from, to, marks) + &shared(lang, stakes)
            });
            asked(question, message!("class-merged", from, to))
        }
        (Change::Forget { everywhere, .. }, [name]) => {
            let question = Phrase::new(|lang| {
                let marks = marks_in_lessons(lang, stakes);
                let question =
                    t!(lang, "class-forget-question", name, class, marks) + &practice(lang, stakes);
                match stakes.unfiled {
                    count @ 1.. if *everywhere => {
                        format!("{question} {}", t!(lang, "class-forget-unfiled-too", count))
                    }
                    _ => question,
                }
            });
            asked(question, message!("class-forgotten", name, class))
        }
        (Change::Assign(_), _) => match stakes.unfiled {
            0 => return Err(ClassError::NothingUnfiled.into()),
            count => asked(
                message!("class-assign-question", count, class),
                message!("class-assigned", count, class),
            ),
        },
        (Change::DeleteClass, _) => {
            let question = Phrase::new(|lang| {
                let pupils = t!(lang, "class-count", count = stakes.pupils);
                t!(
                    lang,
                    "class-delete-question",
                    class,
                    pupils,
                    marks = marks_in_lessons(lang, stakes)
                ) + &practice(lang, stakes)
            });
            asked(question, message!("class-deleted", class))
        }
        _ => return Err(ClassError::Gone.into()),
    })
}

fn about_lesson(
    change: &Change,
    names: &[&FullName],
    stakes: &Stakes,
) -> Result<Sentences, Phrase> {
    let lesson = stakes.lesson.as_ref().ok_or(ClassError::Gone)?;
    let title = |lang: Lang| text::lesson(lang, lesson);
    let marks = |lang: Lang| t!(lang, "class-marks-count", count = stakes.marks);
    let has_none = |name| Phrase::new(|lang| t!(lang, "marks-none", name, lesson = title(lang)));
    Ok(match (change, names) {
        (Change::MoveMarks { .. } | Change::SwapMarks { .. }, [name, _]) if stakes.lessons == 0 => {
            return Err(has_none(name));
        }
        (Change::MoveMarks { .. }, [from, to]) => asked(
            Phrase::new(|lang| {
                t!(lang, "marks-move-question", from, to, lesson = title(lang), marks = marks(lang))
                    + &shared(lang, stakes)
            }),
            Phrase::new(|lang| t!(lang, "marks-moved", from, to, lesson = title(lang))),
        ),
        (Change::SwapMarks { .. }, [one, other]) => asked(
            Phrase::new(|lang| {
                t!(
                    lang,
                    "marks-swap-question",
                    one,
                    other,
                    lesson = title(lang),
                    marks = marks(lang)
                )
            }),
            Phrase::new(|lang| t!(lang, "marks-swapped", one, other, lesson = title(lang))),
        ),
        (Change::ClearMarks { .. }, [name]) if stakes.marks == 0 => return Err(has_none(name)),
        (Change::ClearMarks { .. }, [name]) => asked(
            Phrase::new(|lang| {
                t!(lang, "marks-clear-question", name, lesson = title(lang), marks = marks(lang))
            }),
            Phrase::new(|lang| t!(lang, "marks-cleared", name, lesson = title(lang))),
        ),
        (&Change::SetMark { grade, .. }, [name]) => {
            let (word, before) =
                stakes.mark.as_ref().ok_or_else(|| message!("marks-blank", name))?;
            let old = |lang: Lang| grade_name(lang, Some(*before));
            let done = Phrase::new(|lang| {
                t!(lang, "marks-set", name, word, old = old(lang), new = grade_name(lang, grade))
            });
            // Another grade can be changed back, and a blank cannot.
            match grade {
                Some(_) => told(done),
                None => asked(
                    Phrase::new(|lang| {
                        t!(lang, "marks-blank-question", name, word, old = old(lang))
                    }),
                    done,
                ),
            }
        }
        (Change::DeleteLesson(_), _) => asked(
            Phrase::new(|lang| {
                let question =
                    t!(lang, "marks-delete-question", lesson = title(lang), marks = marks(lang));
                match stakes.pupils {
                    0 => question,
                    count => format!("{question} {}", t!(lang, "marks-delete-pupils", count)),
                }
            }),
            Phrase::new(|lang| t!(lang, "marks-deleted", lesson = title(lang))),
        ),
        _ => return Err(ClassError::Gone.into()),
    })
}

fn marks_in_lessons(lang: Lang, stakes: &Stakes) -> String {
    let marks = t!(lang, "class-marks-count", count = stakes.marks);
    t!(lang, "class-marks-in-lessons", marks, count = stakes.lessons)
}

/// Begins with a space, unless it is empty.
fn practice(lang: Lang, stakes: &Stakes) -> String {
    match stakes.sittings {
        0 => String::new(),
        _ => format!(" {}", t!(lang, "practice-goes-too")),
    }
}

/// Begins with a space, unless it is empty.
fn shared(lang: Lang, stakes: &Stakes) -> String {
    match stakes.shared_marks {
        0 => String::new(),
        count => format!(" {}", t!(lang, "class-shared-marks", count)),
    }
}

/// Also says which names of the list are those of pupils who are called otherwise.
fn added(class: &Class, names: &[FullName]) -> Result<Phrase, Phrase> {
    let enrolment = enrolment(class, names)?;
    let name_of = |id| class.pupil(id).map(|pupil| &pupil.name);
    let replaced = enrolment.known.iter().filter_map(|(id, listed)| Some((listed, name_of(*id)?)));
    let lengthened = enrolment.respelled.iter().filter_map(|(id, new)| Some((name_of(*id)?, new)));
    let mut renamed = Vec::from_iter(replaced.chain(lengthened));
    renamed.retain(|(from, to)| from.plain() != to.plain());
    Ok(Phrase::new(|lang| {
        let count = enrolment.new.len();
        let names = name_list(lang, &enrolment.new, 6);
        let total = enrolment.total;
        let mut said = t!(lang, "class-imported", count, names, class = class.name, total);
        for (from, to) in &renamed {
            said = format!("{said} {}", t!(lang, "class-now-called", from, to));
        }
        said
    }))
}
