//! What is asked before something is lost. Its first answer changes nothing.

use hangmind_gradebook::practice::{Remedy, Repair};
use hangmind_words::own::{Change, Edit};

use super::context::Context;
use super::layout::{Layout, Row, Style, Tone};
use super::page::{Go, Page};
use crate::effect::{Effect, ListEffect, WayIn};
use crate::model::class::Proposal;
use crate::{Lang, Phrase, t};

#[derive(Debug, PartialEq)]
pub(super) enum Answer {
    No,
    Yes,
    /// Yes, and in the matches that have no class.
    Everywhere,
}

pub(super) enum Question {
    /// Whether to open a lesson whose marks cannot be stored, for this reason.
    Unstorable(Phrase, Option<Box<WayIn>>),
    /// Whether to make a change to a class that destroys or merges.
    Edit(Box<Proposal>),
    /// Whether to remove a list or a group, or to replace a list's words.
    List(Phrase, Box<Change>),
    /// Whether to move or erase what a learner has practised.
    Repair(Phrase, Box<Repair>),
}

fn asking(title: &str, no: &str, yes: &str) -> Layout<Answer> {
    let rows = vec![Row::button(Answer::No, no), Row::button(Answer::Yes, yes)];
    Layout { style: Style::Question, ..Layout::new(title, rows) }
}

fn making_sure(question: &Phrase, yes: &str, lang: Lang) -> Layout<Answer> {
    let mut layout = asking(t!(lang, "class-are-you-sure"), t!(lang, "class-no"), yes);
    layout.say(Tone::Plain, question.get(lang));
    layout
}

impl Page for Question {
    type Item = Answer;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Answer> {
        match self {
            Self::Unstorable(why, _) => {
                let title = t!(lang, "store-lesson-question");
                let layout =
                    asking(title, t!(lang, "store-lesson-no"), t!(lang, "store-lesson-yes"));
                Layout { trouble: Some(why.clone()), ..layout }
            }
            Self::List(question, change) => {
                let yes = match **change {
                    Change::Delete(_) => t!(lang, "mine-remove-yes"),
                    Change::Edit(_, Edit::RemoveGroup(_)) => t!(lang, "mine-remove-group-yes"),
                    _ => t!(lang, "mine-replace-yes"),
                };
                making_sure(question, yes, lang)
            }
            Self::Repair(question, repair) => {
                let yes = match repair.remedy {
                    Remedy::Rename(_) => t!(lang, "class-yes-merge"),
                    Remedy::Move(..) => t!(lang, "practice-yes-move"),
                    Remedy::Erase(_) => t!(lang, "class-yes-clear"),
                    Remedy::Rescore(..) => t!(lang, "marks-correct"),
                };
                making_sure(question, yes, lang)
            }
            Self::Edit(proposal) => {
                let title = t!(lang, "class-are-you-sure");
                let mut layout = asking(title, t!(lang, "class-no"), proposal.consent(lang));
                for sentence in [&proposal.question, &proposal.further].into_iter().flatten() {
                    layout.say(Tone::Plain, sentence.get(lang));
                }
                if proposal.further.is_some() {
                    layout
                        .rows
                        .push(Row::button(Answer::Everywhere, t!(lang, "class-yes-everywhere")));
                }
                layout
            }
        }
    }

    fn press(&mut self, answer: Answer, cx: &mut Context) -> Result<Go, Phrase> {
        match self {
            _ if answer == Answer::No => {}
            Self::Unstorable(_, way_in) => {
                if let Some(way_in) = way_in.take() {
                    return Ok(Go::CloseThen(Go::EnterAnyway(way_in).into()));
                }
            }
            Self::List(_, change) => cx.emit(Effect::Lists(ListEffect::Change(change.clone()))),
            Self::Repair(_, repair) => cx.emit(Effect::Repair(repair.clone())),
            Self::Edit(proposal) if answer == Answer::Everywhere => {
                cx.emit(Effect::EditClass(proposal.clone().everywhere().into()));
            }
            Self::Edit(proposal) => cx.emit(Effect::EditClass(proposal.clone())),
        }
        Ok(Go::Back)
    }
}
