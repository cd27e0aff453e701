//! A class's marks as tables. The workbook, the CSV and `report` all show these.
//!
//! | Module | Job |
//! |---|---|
//! | `lesson`, `term` | the sheet of one lesson, and that of several |
//! | `words` | the tables of the missed words and of the wrong spellings |
//! | `test_results` | the table of the tests |
//! | `totals` | the columns that add a row up |
//! | `table`, `label` | what a table is made of, and what the caller puts into words |

mod label;
mod lesson;
mod table;
mod term;
mod test_results;
mod totals;
mod words;

pub use self::label::{Label, Wording};
pub use self::table::{Cell, Table};
use crate::overview::Struggle;
use crate::{LessonName, Selection};

/// A lesson, or a term.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// For a tab: the class and the day.
    pub name: String,
    /// What stands at its top.
    pub title: String,
    /// Whether it stands for its class: the term, or the only lesson.
    pub is_summary: bool,
    /// The first has the marks.
    pub tables: Vec<Table>,
    /// Of a summary, those who need help.
    pub needs_help: Vec<Struggle>,
}

/// The kinds of file that a report is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A workbook.
    Xlsx,
    /// Each class's summary, as text.
    Csv,
}

impl Format {
    /// The one that a file called `name` has.
    pub fn of(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        [Self::Xlsx, Self::Csv]
            .into_iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

/// The sheets of `selection`: the term, if it has more than one lesson, and then each lesson. Its
/// tests follow the marks on the first sheet. `whose` names the class and the pupil, as far as it has one.
pub fn sheets(selection: &Selection, whose: &[&str], say: Wording) -> Vec<Sheet> {
    let whose = whose.join(" · ");
    let subject = Subject { whose, say };
    let mut sheets = Vec::new();
    if selection.lessons.len() > 1 {
        sheets.push(term::sheet(&subject, selection));
    }
    for index in 0..selection.lessons.len() {
        sheets.push(lesson::sheet(&subject, &selection.only(index)));
    }
    if !selection.tests.is_empty() {
        let tests = test_results::table(&subject, &selection.tests);
        let title = subject.say(Label::Tests);
        match sheets.first_mut() {
            Some(summary) => summary.tables.insert(1, tests),
            None => sheets.push(subject.sheet(&title, &title, vec![tests])),
        }
    }
    if let Some(summary) = sheets.first_mut() {
        summary.is_summary = true;
        summary.needs_help = selection.needs_help();
    }
    sheets
}

/// What the sheets of one class or pupil have in common.
struct Subject<'a> {
    /// The class and the pupil, for titles.
    whose: String,
    say: Wording<'a>,
}

impl Subject<'_> {
    fn say(&self, label: Label) -> String {
        (self.say)(label)
    }

    fn heads(&self, labels: impl IntoIterator<Item = Label>) -> Vec<String> {
        labels.into_iter().map(self.say).collect()
    }

    fn sheet(&self, tab: &str, title: &str, tables: Vec<Table>) -> Sheet {
        let after_whose = |between: &str, text: &str| match &*self.whose {
            "" => text.to_owned(),
            whose => format!("{whose}{between}{text}"),
        };
        Sheet {
            name: after_whose(" ", tab),
            title: after_whose(" · ", title),
            is_summary: false,
            tables,
            needs_help: Vec::new(),
        }
    }

    fn topic(&self, name: &LessonName) -> String {
        self.say(Label::Topic(name.topic.clone()))
    }

    /// Its day is written as a spreadsheet sorts it, and as `--from` takes it.
    fn lesson_name(&self, name: &LessonName) -> String {
        format!("{} · {}", self.topic(name), name.numbered(name.day))
    }
}
