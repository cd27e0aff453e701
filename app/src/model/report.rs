//! Which marks are meant, and their report in a language.

use hangmind_gradebook::Selection;
use hangmind_gradebook::overview::{Overview, Struggle};
pub use hangmind_gradebook::report::Format;
use hangmind_gradebook::report::{self, Cell, Label, Sheet, Table};
use hangmind_protocol::{FullName, LessonId, Name};

use super::columns::{self, Column};
use super::teams;
use crate::{Gradebook, Lang, Period, Phrase, Records, message, t, text};

/// The lessons of a term that a terminal shows.
const LATEST: usize = 8;

/// Which marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    /// `None` is the matches that have no class.
    pub class: Option<Name>,
    /// `None` is everyone.
    pub pupil: Option<FullName>,
    /// `None` is each of the period.
    pub lesson: Option<LessonId>,
    /// The days.
    pub period: Period,
}

/// One class's sheets, or those of several classes.
#[derive(Clone, Debug)]
pub struct Report {
    /// The language that it is written in.
    pub lang: Lang,
    /// The first has the most general tables.
    pub sheets: Vec<Sheet>,
}

impl Scope {
    /// All the marks of `class`.
    pub fn of(class: Option<Name>) -> Self {
        Self { class, ..Self::default() }
    }

    /// Its part of `records`, which are those of its class and its period.
    pub fn select<'a>(&self, records: &'a Records) -> Selection<'a> {
        records.select(self.class.as_ref(), self.pupil.as_slice(), self.lesson)
    }

    fn read(&self, book: &dyn Gradebook) -> Result<Records, Phrase> {
        let records = book.read(self.class.as_ref(), &self.period)?;
        if let Some(class) = &self.class {
            records.known_class(class)?;
        }
        Ok(records)
    }

    pub(crate) fn overview(&self, book: &dyn Gradebook) -> Result<Overview, Phrase> {
        Ok(self.select(&self.read(book)?).overview())
    }

    /// Fails if it has no mark.
    pub fn report(&self, book: &dyn Gradebook, lang: Lang) -> Result<Report, Phrase> {
        let mut report = Report::new(lang);
        report.add(self, &self.read(book)?);
        if report.sheets.is_empty() { Err(message!("report-empty")) } else { Ok(report) }
    }

    /// What to call its file, on any file system.
    pub fn file_name(&self, format: Format, lang: Lang) -> String {
        let mut name = t!(lang, "report-marks").to_lowercase();
        for whose in self.class.as_deref().into_iter().chain(self.pupil.as_deref()) {
            name = format!("{name}-{}", whose.replace(|c: char| !c.is_alphanumeric(), "-"));
        }
        format!("{name}.{}", format.extension())
    }
}

impl Report {
    /// One with no sheet yet.
    pub fn new(lang: Lang) -> Self {
        Self { lang, sheets: Vec::new() }
    }

    /// Adds the sheets of `scope`, out of the `records` of its class and its period.
    pub fn add(&mut self, scope: &Scope, records: &Records) {
        let class = scope.class.as_ref().and_then(|name| records.class(name));
        let whose =
            Vec::from_iter(class.map(|it| &*it.name).into_iter().chain(scope.pupil.as_deref()));
        let say = |label| word(self.lang, label);
        self.sheets.extend(report::sheets(&scope.select(records), &whose, &say));
    }

    /// The summary of each class, for a terminal.
    pub fn text(&self) -> String {
        let summaries = self.sheets.iter().filter(|sheet| sheet.is_summary);
        Vec::from_iter(summaries.map(|sheet| self.lines(sheet).join("\n"))).join("\n\n")
    }

    fn lines(&self, sheet: &Sheet) -> Vec<String> {
        let lang = self.lang;
        let mut lines = vec![sheet.title.clone()];
        if !sheet.needs_help.is_empty() {
            let entry = |it: &Struggle| format!("{} ({}%)", it.name, it.lately);
            let value = Vec::from_iter(sheet.needs_help.iter().map(entry)).join(", ");
            lines.push(t!(lang, "line-row", label = t!(lang, "marks-needs-help"), value));
        }
        for table in &sheet.tables {
            lines.extend([String::new(), table.title.clone()]);
            let shown = table.columns(LATEST).into_iter();
            lines.extend(columns::lines(shown.map(|index| column(table, index))));
            if table.lessons.len() > LATEST {
                lines.push(t!(lang, "report-only-latest", count = LATEST));
            }
        }
        lines
    }
}

fn column(table: &Table, index: usize) -> Column {
    let shown = |cell: &Cell| if *cell == Cell::Empty { "-".into() } else { cell.shown() };
    let cells = table.rows.iter().map(|row| shown(&row[index]));
    let head = match table.heads[index].rsplit_once(" · ") {
        Some((list, day)) if table.lessons.contains(&index) => format!("{list}\n{day}"),
        _ => table.heads[index].clone(),
    };
    Column::new(&head, cells, table.is_text(index))
}

/// A label of a report, in `lang`.
pub fn word(lang: Lang, label: Label) -> String {
    match label {
        Label::Pupil => t!(lang, "report-pupil").into(),
        Label::Team => t!(lang, "report-team").into(),
        Label::Lesson => t!(lang, "report-lesson").into(),
        Label::Found => t!(lang, "report-found").into(),
        Label::Played => t!(lang, "report-played").into(),
        Label::Mark => t!(lang, "report-mark").into(),
        Label::Unaided => t!(lang, "report-unaided").into(),
        Label::Points => t!(lang, "podium-points").into(),
        Label::Accents => t!(lang, "report-accents").into(),
        Label::Word => t!(lang, "report-word").into(),
        Label::Missed => t!(lang, "report-missed").into(),
        Label::Helped => t!(lang, "report-helped").into(),
        Label::Pupils => t!(lang, "class-pupils").into(),
        Label::Clue => t!(lang, "report-clue").into(),
        Label::Typed => t!(lang, "report-typed").into(),
        Label::Who => t!(lang, "report-who").into(),
        Label::Everyone => t!(lang, "report-everyone").into(),
        Label::Term => t!(lang, "report-term").into(),
        Label::LessonMarks => t!(lang, "report-lesson-marks").into(),
        Label::LessonUnaided => t!(lang, "report-lesson-unaided").into(),
        Label::TermMarks => t!(lang, "report-term-marks").into(),
        Label::TermUnaided => t!(lang, "report-term-unaided").into(),
        Label::TermMixed => t!(lang, "report-term-mixed").into(),
        Label::MissedWords => t!(lang, "missed-words").into(),
        Label::Spellings => t!(lang, "report-spellings").into(),
        Label::Tests => t!(lang, "report-tests").into(),
        Label::Unfinished { right, of } => t!(lang, "practice-unfinished-at", right, of),
        Label::Round(number) => t!(lang, "podium-round", number),
        Label::TeamName(team) => teams::name(lang, team).into(),
        Label::Topic(topic) => text::topic(lang, &topic),
        Label::Period { count, from, to } => t!(lang, "report-period", count, from, to),
    }
}
