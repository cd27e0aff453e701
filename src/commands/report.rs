//! `report`: marks to read, or for a spreadsheet.

use std::path::Path;

use hangmind_app::model::report::Report;
use hangmind_app::pages::practice_report;
use hangmind_app::{Lang, message, t};
use hangmind_store::DataFolder;

use crate::cli::Whose;
use crate::data::health::Health;
use crate::data::{classes, export};
use crate::outcome::{self, Failure, shown};

pub(super) fn run(
    lang: Lang,
    folder: Option<&DataFolder>,
    whose: &Whose,
    output: Option<&Path>,
) -> Result<(), Failure> {
    output.map(export::format_of).transpose().map_err(Failure::Usage)?;
    whose.period.days().map_err(|error| Failure::Usage(error.into()))?;
    let health = Health::on_stderr(lang);
    let all = classes::list(folder, &health)?;
    let (class, pupil) = whose.find(&all)?;
    let wanted = match (&class, &pupil) {
        (None, None) if !all.classes.is_empty() => {
            all.classes.iter().map(|it| Some(&it.name)).collect()
        }
        _ => vec![class.as_ref()],
    };
    let mut report = Report::new(lang);
    let mut unfiled = 0;
    for name in wanted {
        let (scope, records) = whose.read(name, pupil.as_ref(), folder, &health)?;
        report.add(&scope, &records);
        unfiled = if name.is_some() && class.is_none() { records.unfiled } else { 0 };
    }
    if unfiled > 0 {
        outcome::note(&t!(lang, "class-unfiled", count = unfiled));
    }
    deliver(lang, &report, output)?;
    Ok(health.check_nothing_left_out()?)
}

/// `report --practice`.
pub(super) fn practice(
    lang: Lang,
    folder: Option<&DataFolder>,
    whose: &Whose,
) -> Result<(), Failure> {
    let health = Health::on_stderr(lang);
    let (class, pupil) = whose.find(&classes::list(folder, &health)?)?;
    let records = classes::practice(folder, class.as_ref(), &health)?;
    outcome::print(&practice_report(&records.of(pupil.as_ref()), lang))
}

fn deliver(lang: Lang, report: &Report, output: Option<&Path>) -> Result<(), Failure> {
    match output {
        None if report.sheets.is_empty() => outcome::print(t!(lang, "report-empty")),
        None => outcome::print(&report.text()),
        Some(_) if report.sheets.is_empty() => Err(message!("report-empty").into()),
        Some(path) => {
            outcome::print(&t!(lang, "page-saved", path = shown(&export::write(report, path)?)))
        }
    }
}
