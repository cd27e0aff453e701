//! The commands for My words, and the list of them that a command names.

use std::path::PathBuf;

use clap::{Arg, Command};
use hangmind_app::model::list::Selection;
use hangmind_app::{Lists, Phrase, message, t};
use hangmind_protocol::Settings;
use hangmind_store::DataFolder;
use hangmind_words::builtin;
use hangmind_words::file::Choices;

use super::flags::Flags;
use super::read::Given;
use crate::data::health::Health;
use crate::data::lists::StoredLists;
use crate::outcome::Failure;

#[derive(Debug)]
pub(crate) enum ListTask {
    Add(Box<NewList>),
    List,
    Remove { name: String, is_sure: bool },
    Export { name: String, path: PathBuf },
}

/// What `words add` is given.
#[derive(Debug)]
pub(crate) struct NewList {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) choices: Choices,
    pub(crate) rules: Settings,
    /// Whether `--alphabet` was given. If not, the words decide.
    pub(crate) has_alphabet: bool,
    pub(crate) may_replace: bool,
}

impl Flags {
    /// `reading` are the flags that say how a file is read.
    pub(super) fn lists(self, reading: Vec<Arg>) -> [Command; 4] {
        let name = self.positional("list-name", "NAME").required(true).display_order(0);
        let file = |help: &'static str| self.file("file").long(None).required(true).help(help);
        [
            self.command("add")
                .args([name.clone(), file(t!(self.0, "cli-list-file")), self.switch("replace")])
                .args(reading),
            self.command("list").about(t!(self.0, "cli-words-list")),
            self.command("remove").args([name.clone(), self.switch("yes")]),
            self.command("export").args([name, file(t!(self.0, "cli-export-file"))]),
        ]
    }
}

impl Given<'_> {
    pub(super) fn list_task(self, verb: &str, path: PathBuf) -> Result<ListTask, Phrase> {
        let name = self.value("list-name").unwrap_or_default().to_owned();
        Ok(match verb {
            "add" => ListTask::Add(Box::new(NewList {
                name,
                path,
                choices: self.choices(),
                rules: self.rules(Settings::default())?,
                has_alphabet: self.value("alphabet").is_some(),
                may_replace: self.has("replace"),
            })),
            "remove" => ListTask::Remove { name, is_sure: self.has("yes") },
            "export" => ListTask::Export { name, path },
            _ => ListTask::List,
        })
    }

    /// The stored list that `--list` names, or `words check` in place of a file.
    pub(super) fn own_list(
        self,
        command: &[&str],
        folder: Option<&DataFolder>,
    ) -> Result<Option<Selection>, Failure> {
        let is_check = command == ["words", "check"];
        let name = match self.get::<PathBuf>(if is_check { "file" } else { "words" }) {
            Some(path) if is_check && !path.is_file() => path.to_str(),
            Some(_) => return Ok(None),
            None if command.first() == Some(&"words") => return Ok(None),
            None => self.value("list"),
        };
        let name =
            name.filter(|name| !builtin::names().any(|known| known.eq_ignore_ascii_case(name)));
        let group = self.value("group");
        let Some((name, folder)) = name.zip(folder) else {
            return match group {
                Some(_) => Err(Failure::Usage(message!("mine-group-needs-list"))),
                None => Ok(None),
            };
        };
        let health = Health::on_stderr(self.lang);
        let lists = if self.has("no-store") {
            StoredLists::only_to_read(folder, health)
        } else {
            StoredLists::new(folder, health)
        };
        if !lists.summaries()?.iter().any(|list| list.is_called(name)) && is_check {
            return Ok(None);
        }
        Selection::find(&lists, name, group).map(Some).map_err(Failure::Usage)
    }
}
