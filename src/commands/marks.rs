//! `marks`: putting one lesson's marks right.

use hangmind_app::{Change, Lang, Period, Phrase, Records, message, t, text};
use hangmind_gradebook::{Lesson, Mark};
use hangmind_protocol::{Name, Pupil, Text, plain};
use hangmind_store::DataFolder;

use super::changes::Editor;
use super::pupils;
use crate::cli::{Correction, MarksTask};
use crate::data::classes;
use crate::outcome::{self, Failure};

pub(super) fn run(
    lang: Lang,
    folder: Option<&DataFolder>,
    class: &Name,
    task: MarksTask,
    is_sure: bool,
) -> Result<(), Failure> {
    let editor = Editor::open(lang, folder, is_sure)?;
    editor.records.known_class(class).map_err(Phrase::from)?;
    let records = classes::read(folder, Some(class), &Period::default(), &editor.health)?;
    let MarksTask::Correct { lesson, correction } = task else { return list(lang, &records) };
    let (_, played) = records.lesson(&lesson).map_err(Phrase::from)?;
    let lesson = played.id;
    let find = |typed: &str| pupils::find(&editor, Some(class), typed).map(|(_, pupil)| pupil);
    let change = match correction {
        Correction::Move { from, to } => {
            Change::MoveMarks { lesson, from: find(&from)?.id, to: find(&to)?.id }
        }
        Correction::Swap { one, other } => {
            Change::SwapMarks { lesson, one: find(&one)?.id, other: find(&other)?.id }
        }
        Correction::Clear(who) => Change::ClearMarks { lesson, pupil: find(&who)?.id },
        Correction::Set { who, word, grade } => {
            let pupil = find(&who)?;
            Change::SetMark {
                lesson,
                pupil: pupil.id,
                round: round_of(&word, pupil, played)?,
                grade,
            }
        }
        Correction::DeleteLesson => Change::DeleteLesson(lesson),
    };
    editor.change(class, change)
}

/// The round in which `pupil` met the word that was `typed`, or that has this number.
fn round_of(typed: &str, pupil: &Pupil, lesson: &Lesson) -> Result<u8, Phrase> {
    if let Ok(round) = typed.parse() {
        return Ok(round);
    }
    let is_theirs =
        |mark: &&Mark| lesson.pupils.iter().any(|it| it.seat == mark.seat && it.id == pupil.id);
    let marks =
        lesson.marks.iter().filter(is_theirs).filter(|it| plain(&it.secret) == plain(typed));
    let mut rounds = Vec::from_iter(marks.map(|mark| mark.round));
    rounds.dedup();
    match rounds[..] {
        [] => Err(message!("marks-blank", name = pupil.name)),
        [round] => Ok(round),
        _ => {
            let rounds = Vec::from_iter(rounds.iter().map(u8::to_string)).join(", ");
            Err(message!("marks-word-twice", word = Text::cut(typed, 40), rounds))
        }
    }
}

fn list(lang: Lang, records: &Records) -> Result<(), Failure> {
    if records.lessons.is_empty() {
        return outcome::print(t!(lang, "report-empty"));
    }
    let names = records.lesson_names();
    for (((_, lesson), name), number) in records.lessons.iter().zip(&names).zip(1..) {
        let pupils = t!(lang, "class-count", count = lesson.pupils.len());
        outcome::print(&format!("{number}. {} ({pupils})", text::lesson(lang, name)))?;
    }
    Ok(())
}
