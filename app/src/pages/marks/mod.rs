//! The marks of a class, of a pupil, of a lesson, or of a pupil in a lesson.
//!
//! | Module | Job |
//! |---|---|
//! | `class`, `pupil`, `lesson` | what the page shows of each |
//! | `tables`, `headline` | the tables that they share, and what stands above them |
//! | `missed` | the missed words, and the way to play them |
//! | `corrections` | putting a pupil's marks in a lesson right |
//! | `days`, `save` | choosing other days, and a file's name |

mod class;
mod corrections;
mod days;
mod headline;
mod lesson;
mod missed;
mod pupil;
mod save;
mod tables;

use hangmind_gradebook::overview::Overview;
use hangmind_protocol::{FullName, LessonId};

use self::corrections::Corrections;
use self::days::Days;
pub(super) use self::missed::Missed;
use self::save::Save;
use super::context::Context;
use super::layout::{Control, Detail, Layout, Row, Style, Target, Tone};
use super::page::{Go, Page};
use super::practice::{self, Week};
use super::pupil::PupilPage;
use crate::effect::{Effect, Outcome};
use crate::model::report::{Format, Scope};
use crate::{Change, Lang, Period, Phrase, PracticeRecords, t};

#[derive(Debug)]
pub(super) enum Item {
    Missed,
    Days,
    Save,
    Workbook,
    Csv,
    Print,
    /// Whatever can be put right about a pupil, a lesson, or a pupil in a lesson.
    Correct,
    /// A table's row for each of these.
    Pupil(FullName),
    Lesson(LessonId),
    AllLessons,
    AllMissed,
    /// From one lesson of a pupil to all of them.
    WholeTerm,
    /// The week of practice, of everyone or of this pupil.
    Practice(Option<FullName>),
}

pub(super) struct Marks {
    scope: Scope,
    /// Whether it shows every lesson, and nothing else.
    lists_lessons: bool,
    /// `None` until it has been read.
    overview: Option<Box<Overview>>,
    /// That of its pupils, which stands beside their marks.
    practice: PracticeRecords,
}

/// What each part of the page is made from.
#[derive(Clone, Copy)]
struct View<'a> {
    scope: &'a Scope,
    overview: &'a Overview,
    lang: Lang,
}

impl Marks {
    pub(super) fn new(scope: Scope) -> Self {
        Self { scope, lists_lessons: false, overview: None, practice: PracticeRecords::default() }
    }

    fn buttons(&self, overview: &Overview, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let scope = &self.scope;
        let results = overview.lessons.len() + overview.tests.tests.len();
        let has_marks = results > 0;
        let mut rows = Vec::new();
        if !overview.missed.is_empty() {
            rows.push(Row::button(Item::Missed, t!(lang, "missed-words")));
        }
        if let (Some(name), Some(_)) = (&scope.pupil, scope.lesson) {
            rows.push(Row::button(Item::WholeTerm, t!(lang, "marks-all-of", name)));
        }
        if scope.lesson.is_none() && (results > 1 || scope.period != Period::default()) {
            rows.push(Row::button(Item::Days, t!(lang, "marks-days")));
        }
        if has_marks && cx.access.is_browser() {
            let download = |item, format, label| {
                let link = Control::Link(Target::Download(scope.clone(), format));
                Row::new(item, label, link)
            };
            rows.extend([
                download(Item::Workbook, Format::Xlsx, t!(lang, "report-workbook")),
                download(Item::Csv, Format::Csv, "CSV"),
                Row::new(Item::Print, t!(lang, "report-print"), Control::Link(Target::Print)),
            ]);
        } else if has_marks {
            rows.push(Row::button(Item::Save, t!(lang, "common-save")));
        }
        let correction = match (&scope.class, &scope.pupil, scope.lesson) {
            (None, ..) | (_, None, None) => return rows,
            (_, Some(_), None) => t!(lang, "class-rename-or-forget"),
            (_, None, Some(_)) => t!(lang, "marks-delete"),
            (_, Some(_), Some(_)) => t!(lang, "marks-correct"),
        };
        rows.push(Row::button(Item::Correct, correction));
        rows
    }

    fn details(&self, view: View, cx: &Context) -> Vec<Detail<Item>> {
        match (&self.scope.pupil, self.scope.lesson) {
            _ if self.lists_lessons => vec![tables::lessons(view, usize::MAX)],
            (None, None) => class::details(view, tables::across(cx.access.front_end)),
            (Some(_), None) => pupil::details(view),
            (None, Some(_)) => lesson::details(view),
            (Some(_), Some(_)) => vec![pupil::words_of_lesson(view)],
        }
    }

    fn take(&mut self, overview: Box<Overview>, cx: &mut Context) -> Go {
        let Scope { class, pupil, lesson, period } = &mut self.scope;
        // Someone who is on no list is missing from the days on which they did not play.
        let is_all_time = *period == Period::default();
        let is_gone = (pupil.is_some() && overview.pupils.is_empty() && is_all_time)
            || (lesson.is_some() && overview.lessons.is_empty());
        if is_gone {
            return Go::Back;
        }
        // A child who plays alone has nobody to be listed among.
        if let [only] = &overview.pupils[..]
            && overview.tests.learners.iter().all(|(name, _)| name.plain() == only.name.plain())
            && (class.is_none() || pupil.is_some())
            && pupil.as_ref() != Some(&only.name)
        {
            *pupil = Some(only.name.clone());
            self.refresh(cx);
        }
        self.overview = Some(overview);
        Go::Nowhere
    }
}

impl Page for Marks {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let Some(overview) = &self.overview else {
            return Layout {
                style: Style::Report,
                ..Layout::new(t!(lang, "report-marks"), vec![])
            };
        };
        let view = View { scope: &self.scope, overview, lang };
        let title = headline::title(view, t!(lang, "report-marks"));
        let mut layout = Layout::new(title, self.buttons(overview, cx, lang));
        layout.style = Style::Report;
        if !overview.lessons.is_empty() {
            layout.say(Tone::Quiet, headline::summary(view));
            layout.details = self.details(view, cx);
        } else if overview.tests.is_empty()
            && (self.scope.period != Period::default() || !self.practice.has_sittings())
        {
            layout.say(Tone::Plain, t!(lang, "report-empty"));
        }
        if !overview.tests.is_empty() && !self.lists_lessons {
            layout.details.push(tables::tests(view, tables::across(cx.access.front_end)));
        }
        if self.practice.has_sittings() {
            let week = Item::Practice(self.scope.pupil.clone());
            layout.rows.push(Row::button(week, t!(lang, "practice-title")));
            let open = |name: &FullName| Item::Practice(Some(name.clone()));
            layout.details.push(Detail::Table(practice::summary(&self.practice, None, open, lang)));
        }
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let scope = self.scope.clone();
        Ok(match item {
            Item::Missed | Item::AllMissed => Go::to(Missed::new(scope)),
            Item::Days => Go::to(Days::new(scope)),
            Item::Save => Go::to(Save::new(scope, cx.lang)),
            Item::Pupil(name) => Go::to(Self::new(Scope { pupil: Some(name), ..scope })),
            Item::Lesson(id) => Go::to(Self::new(Scope { lesson: Some(id), ..scope })),
            Item::Practice(pupil) => Go::to(Week::new(scope.class, pupil)),
            Item::AllLessons => Go::to(Self { lists_lessons: true, ..Self::new(scope) }),
            Item::WholeTerm => Go::to(Self::new(Scope { lesson: None, ..scope })),
            Item::Correct => correct(scope, cx),
            Item::Workbook | Item::Csv | Item::Print => Go::Nowhere,
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadMarks(self.scope.clone().into()));
        if self.scope.lesson.is_none() && !self.lists_lessons {
            cx.emit(Effect::ReadPractice(self.scope.class.clone()));
        }
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        Ok(match outcome {
            Outcome::Marks(scope, overview) if *scope == self.scope => self.take(overview, cx),
            Outcome::Practice(class, records) if class == self.scope.class => {
                self.practice = records.of(self.scope.pupil.as_ref());
                Go::Nowhere
            }
            _ => Go::Nowhere,
        })
    }
}

fn correct(scope: Scope, cx: &mut Context) -> Go {
    let Some(class) = scope.class else { return Go::Nowhere };
    match (scope.pupil, scope.lesson) {
        (Some(pupil), Some(lesson)) => Go::to(Corrections::new(class, pupil, lesson)),
        (Some(pupil), None) => Go::to(PupilPage::new(class, pupil)),
        (None, Some(lesson)) => {
            cx.emit(Effect::Propose(class, Change::DeleteLesson(lesson)));
            Go::Nowhere
        }
        (None, None) => Go::Nowhere,
    }
}
