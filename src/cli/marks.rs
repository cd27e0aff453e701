//! The arguments of `marks`.

use clap::builder::PossibleValuesParser;
use hangmind_app::Phrase;
use hangmind_gradebook::Grade;

use super::Command;
use super::flags::Flags;
use super::read::Given;
use crate::outcome::refused;

const GRADES: [(&str, Option<Grade>); 3] =
    [("right", Some(Grade::Right)), ("missed", Some(Grade::Missed)), ("blank", None)];

#[derive(Debug)]
pub(crate) enum MarksTask {
    Lessons,
    Correct { lesson: String, correction: Correction },
}

/// With its pupils and its word as they were typed.
#[derive(Debug)]
pub(crate) enum Correction {
    Move { from: String, to: String },
    Swap { one: String, other: String },
    Clear(String),
    Set { who: String, word: String, grade: Option<Grade> },
    DeleteLesson,
}

impl Flags {
    pub(super) fn marks(self) -> clap::Command {
        let class = self.value("class", "NAME").required(true);
        let lesson = self.value("lesson", "LESSON").required(true);
        let correction = |name| self.command(name).args([&class, &lesson, &self.switch("yes")]);
        let who = self.positional("who", "NAME").required(true);
        let other = self.positional("other", "OTHER").required(true);
        let word = self.positional("which-word", "WORD").required(true);
        let grades = PossibleValuesParser::new(GRADES.map(|(name, _)| name));
        let grade = self.positional("grade", "MARK").required(true).value_parser(grades);
        self.command("marks").subcommand_required(true).subcommands([
            self.command("lessons").arg(&class),
            correction("move").args([&who, &other]),
            correction("swap").args([&who, &other]),
            correction("clear").arg(&who),
            correction("set").args([&who, &word, &grade]),
            correction("delete-lesson"),
        ])
    }
}

impl Given<'_> {
    pub(super) fn marks(self, verb: &str) -> Result<Command, Phrase> {
        let typed = |name| self.value(name).unwrap_or_default().to_owned();
        let correct = |correction| MarksTask::Correct { lesson: typed("lesson"), correction };
        let task = match verb {
            "move" => correct(Correction::Move { from: typed("who"), to: typed("other") }),
            "swap" => correct(Correction::Swap { one: typed("who"), other: typed("other") }),
            "clear" => correct(Correction::Clear(typed("who"))),
            "set" => {
                let named = GRADES.iter().find(|(name, _)| self.value("grade") == Some(name));
                let grade = named.and_then(|&(_, grade)| grade);
                correct(Correction::Set { who: typed("who"), word: typed("which-word"), grade })
            }
            "delete-lesson" => correct(Correction::DeleteLesson),
            _ => MarksTask::Lessons,
        };
        let class = typed("class").parse().map_err(refused)?;
        Ok(Command::Marks { class, task, is_sure: self.has("yes") })
    }
}
