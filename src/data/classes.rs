//! The classes in the data folder, and what is said when they cannot be read or changed.

use hangmind_app::{Change, Period, Phrase, Plan, PracticeRecords, Records, Stakes, message};
use hangmind_gradebook::practice::Repair;
use hangmind_gradebook::{Days, Traces};
use hangmind_protocol::Name;
use hangmind_store::{DataFolder, Database, StoreError};

use super::form;
use super::health::Health;
use super::history::with_database;
use super::settings::{Section, SettingsFile};
use super::trouble::class_trouble;

/// All but the lessons.
pub(crate) fn list(folder: Option<&DataFolder>, health: &Health) -> Result<Records, Phrase> {
    with_database(folder, health, |database| database.records_without_lessons(Days::default()))
}

pub(crate) fn read(
    folder: Option<&DataFolder>,
    class: Option<&Name>,
    period: &Period,
    health: &Health,
) -> Result<Records, Phrase> {
    let days = period.days()?;
    with_database(folder, health, |database| database.records(class, days))
}

pub(crate) fn practice(
    folder: Option<&DataFolder>,
    class: Option<&Name>,
    health: &Health,
) -> Result<PracticeRecords, Phrase> {
    with_database(folder, health, |database| database.practice(class))
}

pub(crate) fn stakes(
    folder: Option<&DataFolder>,
    class: &Name,
    change: &Change,
    health: &Health,
) -> Result<Stakes, Phrase> {
    with_database(folder, health, |database| database.stakes(class, change))
}

/// A process that is `hosting` has set aside the rooms that `change` reaches.
pub(crate) fn change(
    folder: &DataFolder,
    class: &Name,
    change: &Change,
    hosting: bool,
    health: &Health,
) -> Result<(), Phrase> {
    write(folder, health, |database| database.change_class(class, change, hosting))?;
    let was_taught_last = |plan: Plan| plan.class.plain() == class.plain();
    if *change == Change::DeleteClass && form::last_plan(folder).is_some_and(was_taught_last) {
        // The form would offer it again, as a new class.
        SettingsFile::in_folder(Some(folder)).remove_section(Section::Lesson)?;
    }
    Ok(())
}

pub(crate) fn repair(folder: &DataFolder, repair: &Repair, health: &Health) -> Result<(), Phrase> {
    write(folder, health, |database| database.repair_practice(repair))
}

pub(crate) fn forget_unfiled(
    folder: &DataFolder,
    child: &Traces,
    health: &Health,
) -> Result<(), Phrase> {
    write(folder, health, |database| database.forget_unfiled(child))
}

fn write(
    folder: &DataFolder,
    health: &Health,
    change: impl FnOnce(&mut Database) -> Result<(), StoreError>,
) -> Result<(), Phrase> {
    let mut database = Database::open(folder).map_err(|error| class_trouble(folder, &error))?;
    let changed = change(&mut database);
    database.take_notices().iter().for_each(|notice| health.hear(folder, notice));
    changed.map_err(|error| match error {
        // Nothing but erasing needs rooms to be closed.
        StoreError::InUse => message!("class-in-use"),
        error => class_trouble(folder, &error),
    })
}
