//! The classes, pupils and marks that a teacher's machine keeps.

use std::path::{Path, PathBuf};

use futures_util::future::BoxFuture;
use hangmind_gradebook::practice::Repair;
use hangmind_gradebook::{Change, Period, Records, Stakes};
use hangmind_protocol::{Name, Settings};

use crate::model::report::{Format, Report};
use crate::{ListRef, Phrase, PracticeRecords};

/// A teacher's records. Its methods may block briefly.
pub trait Gradebook: Send + Sync {
    /// All but the lessons.
    fn classes(&self) -> Result<Records, Phrase>;

    /// The classes, and what is known of `class`. With none, that is the matches in no class.
    fn read(&self, class: Option<&Name>, period: &Period) -> Result<Records, Phrase>;

    /// What `change` would destroy, or give to another pupil.
    fn stakes(&self, class: &Name, change: &Change) -> Result<Stakes, Phrase>;

    /// Makes a change that has been checked against the class's list.
    fn change<'a>(&'a self, class: &'a Name, change: Change) -> BoxFuture<'a, Result<(), Phrase>>;

    /// A report as the bytes of a file, for a spreadsheet in `locale`, such as `es-MX`.
    fn render(&self, report: &Report, format: Format, locale: &str) -> Result<Vec<u8>, Phrase>;

    /// Writes a report in the format that `path` ends with, and says where.
    fn export(&self, report: &Report, path: &Path) -> Result<PathBuf, Phrase>;

    /// The practice of `class`, or of the learners who have none.
    fn practice(&self, class: Option<&Name>) -> Result<PracticeRecords, Phrase>;

    /// Corrects it.
    fn repair(&self, repair: &Repair) -> Result<(), Phrase>;

    /// Writes sheets to take home, and says where.
    fn save_sheets(&self, text: &str, path: &Path) -> Result<PathBuf, Phrase>;

    /// What the last lesson was set up with.
    fn last_plan(&self) -> Option<Plan>;

    /// Keeps that for the next one.
    fn keep_plan(&self, plan: &Plan);
}

/// What a lesson is set up with.
#[derive(Clone)]
pub struct Plan {
    /// Its class.
    pub class: Name,
    /// What the teacher is called.
    pub teacher: Name,
    /// Its rules.
    pub rules: Settings,
    /// Its words; `None` follows the language.
    pub list: Option<ListRef>,
}
