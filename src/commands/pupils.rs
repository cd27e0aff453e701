//! `pupils`: the lists of the classes.

use std::io::stdin;

use hangmind_app::model::class::Edit;
use hangmind_app::{Lang, Phrase, message, t, text};
use hangmind_protocol::{Class, Name, Text};
use hangmind_store::DataFolder;

use crate::cli::{PupilsTask, Whose};
use crate::data::health::Health;
use crate::data::{classes, wordfile};
use crate::outcome::{self, Failure};

pub(super) fn run(
    lang: Lang,
    folder: Option<&DataFolder>,
    class: Option<Name>,
    task: PupilsTask,
    is_sure: bool,
) -> Result<(), Failure> {
    let (pupil, edit) = match task {
        PupilsTask::List => return list(lang, folder, class.as_ref()),
        PupilsTask::Import { path, encoding } => {
            let mut file = wordfile::open(&path)?;
            file.choices.encoding = encoding;
            (None, Edit::Import(file))
        }
        PupilsTask::Rename { from, to } => (Some(from.clone()), Edit::Rename { from, to }),
        PupilsTask::Forget(name) => (Some(name.clone()), Edit::Forget(name)),
        PupilsTask::Assign(period) => {
            period.days().map_err(|error| Failure::Usage(error.into()))?;
            (None, Edit::Assign(period))
        }
    };
    let class = class.map_or_else(|| class_of(lang, folder, pupil.unwrap_or_default()), Ok)?;
    let health = Health::on_stderr(lang);
    let records = classes::read(folder, Some(&class), &edit.period(), &health)?;
    if let Some(question) = edit.question(&class, &records)?.filter(|_| !is_sure) {
        outcome::note(&format!("{} {}", question.get(lang), t!(lang, "class-answer")));
        if !stdin().lines().next().and_then(Result::ok).is_some_and(|it| text::is_yes(lang, &it)) {
            return Err(message!("class-not-confirmed").into());
        }
    }
    let (change, done) = edit.check(&class, &records)?;
    let folder = folder.ok_or_else(|| message!("teach-needs-store"))?;
    classes::change(folder, &class, change, false, &health)?;
    health.check_nothing_left_out()?;
    outcome::print(done.get(lang))
}

/// The only class that has `pupil`.
fn class_of(lang: Lang, folder: Option<&DataFolder>, pupil: String) -> Result<Name, Phrase> {
    let nowhere = message!("class-in-none", name = Text::cut(&pupil, 40));
    let whose = Whose { class: None, pupil: Some(pupil) };
    whose.find(&classes::list(folder, &Health::on_stderr(lang))?)?.0.ok_or(nowhere)
}

/// One class has a name on each line, as a file to import has.
fn list(lang: Lang, folder: Option<&DataFolder>, class: Option<&Name>) -> Result<(), Failure> {
    let records = classes::list(folder, &Health::on_stderr(lang))?;
    let names = |class: &Class| Vec::from_iter(class.pupils.iter().map(Name::to_string));
    let line = |it: &Class| {
        let pupils = t!(lang, "class-count", count = it.pupils.len());
        t!(lang, "class-line", class = it.name, pupils, names = names(it).join(", "))
    };
    let lines = match class {
        Some(name) => names(records.known_class(name).map_err(Phrase::from)?),
        None if records.classes.is_empty() => vec![t!(lang, "class-none").into()],
        None => records.classes.iter().map(line).collect(),
    };
    outcome::print(&lines.join("\n"))
}
