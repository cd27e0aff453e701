//! `pupils`: the lists of the classes.

use std::io::{IsTerminal, stdin};

use hangmind_app::model::class_list::ListPreview;
use hangmind_app::model::repair;
use hangmind_app::{Change, Lang, Phrase, message, t};
use hangmind_gradebook::Traces;
use hangmind_gradebook::practice::{Remedy, Repair};
use hangmind_protocol::{Class, Name, Pupil, Text};
use hangmind_store::DataFolder;

use super::changes::Editor;
use super::class_list;
use super::client::Client;
use crate::cli::PupilsTask;
use crate::data::{classes, history, wordfile};
use crate::outcome::{self, Failure};

pub(super) fn run(
    lang: Lang,
    folder: Option<&DataFolder>,
    class: Option<&Name>,
    task: PupilsTask,
    is_sure: bool,
    client: impl FnOnce() -> Result<Client, Phrase>,
) -> Result<(), Failure> {
    let editor = Editor::open(lang, folder, is_sure)?;
    // The tasks that name no pupil cannot be given without it.
    let named_class = || class.ok_or_else(|| message!("teach-name-class"));
    match task {
        PupilsTask::List => list(&editor, class),
        PupilsTask::Import(path, choices) => {
            let file = ListPreview::new(named_class()?, wordfile::open(&path)?, *choices)?;
            class_list::import(&editor, file, client)
        }
        PupilsTask::Rename { from, to } | PupilsTask::Merge { from, into: to }
            if class.is_none() && is_unknown(&editor, None, &from) =>
        {
            rename_at_home(&editor, &from, &to)
        }
        PupilsTask::Rename { from, to } => {
            let (class, pupil) = find(&editor, class, &from)?;
            let change = editor.records.rename(&class.name, pupil.id, &to).map_err(Phrase::from)?;
            editor.change(&class.name, change)
        }
        PupilsTask::Merge { from, into } => {
            let (class, from) = find(&editor, class, &from)?;
            let (_, into) = find(&editor, Some(&class.name), &into)?;
            editor.change(&class.name, Change::Merge { from: from.id, into: into.id })
        }
        PupilsTask::Forget { who, everywhere } => forget(&editor, class, &who, everywhere),
        PupilsTask::Assign(period) => {
            let days = period.days().map_err(|error| Failure::Usage(error.into()))?;
            editor.change(named_class()?, Change::Assign(days))
        }
        PupilsTask::DeleteClass => editor.change(named_class()?, Change::DeleteClass),
    }
}

/// The pupil that was `typed`: in `class`, or else in the only one that has them.
pub(super) fn find<'a>(
    editor: &'a Editor<'_>,
    class: Option<&Name>,
    typed: &str,
) -> Result<(&'a Class, &'a Pupil), Phrase> {
    let records = &editor.records;
    let class = match class {
        Some(name) => records.known_class(name)?,
        None => records.class_of(typed)?.ok_or_else(|| in_no_class(typed))?,
    };
    Ok((class, records.pupil(class, typed)?))
}

fn in_no_class(typed: &str) -> Phrase {
    message!("class-in-none", name = Text::cut(typed, 40))
}

/// Renames someone who practises with no class, or merges them with whoever is called `to`.
fn rename_at_home(editor: &Editor<'_>, from: &str, to: &str) -> Result<(), Failure> {
    let records = classes::practice(editor.folder, None, &editor.health)?;
    let learner = repair::new_name(from).ok().and_then(|name| records.find(&name));
    let learner = learner.ok_or_else(|| in_no_class(from))?.name.clone();
    let repair = Repair { class: None, learner, remedy: Remedy::Rename(repair::new_name(to)?) };
    editor.confirm(repair::question(&repair, &records).as_ref())?;
    classes::repair(editor.store()?, &repair, &editor.health)?;
    outcome::print(repair::done(&repair).get(editor.lang))
}

fn forget(
    editor: &Editor<'_>,
    class: Option<&Name>,
    typed: &str,
    everywhere: bool,
) -> Result<(), Failure> {
    let lang = editor.lang;
    let (class, pupil) = match find(editor, class, typed) {
        Ok(found) => found,
        Err(why) if is_unknown(editor, class, typed) => {
            return forget_unfiled(editor, typed, everywhere, why);
        }
        Err(why) => return Err(why.into()),
    };
    let mut proposal =
        editor.propose(&class.name, Change::Forget { pupil: pupil.id, everywhere })?;
    editor.confirm(proposal.question.as_ref())?;
    if proposal.further.as_ref().is_some_and(|further| wants_everywhere(editor, further)) {
        proposal = proposal.everywhere();
    }
    editor.make(&proposal)?;
    let Some(further) = &proposal.further else { return Ok(()) };
    outcome::print(further.get(lang))?;
    // Nothing will know afterwards which names were this child's.
    let mut spellings = Vec::from_iter(pupil.names().flat_map(|name| [&**name, name.first()]));
    spellings.sort_unstable();
    spellings.dedup();
    let child = Traces::of(pupil, class);
    for name in spellings.into_iter().filter(|name| child.is_name(name)) {
        if count_unfiled(editor, &Traces::of_names([name]))? > 0 {
            outcome::print(&t!(lang, "class-try-everywhere", name))?;
        }
    }
    Ok(())
}

/// Whether `typed` means nobody in `class`, or with none in any.
fn is_unknown(editor: &Editor<'_>, class: Option<&Name>, typed: &str) -> bool {
    match class {
        Some(name) => editor.records.class(name).is_some_and(|it| it.find(typed) == Ok(None)),
        None => editor.records.class_of(typed) == Ok(None),
    }
}

/// Forgets someone who is no pupil. `unknown` says that they are not.
fn forget_unfiled(
    editor: &Editor<'_>,
    typed: &str,
    everywhere: bool,
    unknown: Phrase,
) -> Result<(), Failure> {
    let lang = editor.lang;
    let name = Text::new(typed);
    let child = Traces::of_names([&*name]);
    let count = if name.is_empty() { 0 } else { count_unfiled(editor, &child)? };
    if count == 0 {
        return Err(unknown.into());
    }
    let found = message!("class-only-unfiled", name, count);
    if everywhere {
        let question = t!(lang, "class-everywhere-question");
        editor.confirm(Some(&Phrase::new(|_| format!("{} {question}", found.get(lang)))))?;
    } else if !wants_everywhere(editor, &found) {
        let advice = |lang: Lang| t!(lang, "class-try-everywhere", name);
        return Err(Phrase::new(|lang| format!("{} {}", found.get(lang), advice(lang))).into());
    }
    classes::forget_unfiled(editor.store()?, &child, &editor.health)?;
    outcome::print(&t!(lang, "class-forgotten-unfiled", name))
}

/// A script answers only the question that it knows of, so it is not asked this one.
fn wants_everywhere(editor: &Editor<'_>, found: &Phrase) -> bool {
    let question = t!(editor.lang, "class-everywhere-question");
    !editor.is_sure
        && stdin().is_terminal()
        && editor.ask(&format!("{} {question}", found.get(editor.lang)))
}

fn count_unfiled(editor: &Editor<'_>, child: &Traces) -> Result<u32, Phrase> {
    history::with_database(editor.folder, &editor.health, |it| it.count_unfiled_with(child))
}

/// One class has a name on each line, as a file to import has.
fn list(editor: &Editor<'_>, class: Option<&Name>) -> Result<(), Failure> {
    let Editor { lang, ref records, .. } = *editor;
    let names = |class: &Class| Vec::from_iter(class.pupils.iter().map(|it| it.name.to_string()));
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
