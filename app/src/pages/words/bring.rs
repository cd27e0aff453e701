//! The rows that lead to new words: typing them, or a file.

use std::path::PathBuf;

use hangmind_protocol::Text;

use super::file;
use super::keeper::Destination;
use super::typing::Typing;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::pages::context::Context;
use crate::pages::layout::{Control, Row};
use crate::pages::page::Go;
use crate::{Lang, Phrase, message, t};

#[derive(Debug)]
pub(in crate::pages) enum Way {
    Type,
    File,
    /// A file in the current folder.
    Found(PathBuf),
}

pub(super) struct Bring {
    destination: Destination,
    files: Vec<PathBuf>,
}

impl Bring {
    pub(super) fn to(destination: Destination) -> Self {
        Self { destination, files: Vec::new() }
    }

    pub(super) fn type_row<Id>(&self, id: Id, cx: &Context, lang: Lang) -> Row<Id> {
        let row = Row::new(id, t!(lang, "mine-type"), Control::Card("type"));
        let row = row.about(t!(lang, "mine-type.about"));
        let typed = cx.draft(&self.destination.field("typed/words")).unwrap_or_default();
        if typed.trim().is_empty() { row } else { row.note(t!(lang, "mine-not-saved")) }
    }

    pub(super) fn file_rows<Id>(&self, id: impl Fn(Way) -> Id, lang: Lang) -> Vec<Row<Id>> {
        let mut rows = vec![file::row(id(Way::File), lang)];
        for path in &self.files {
            let label = t!(lang, "mine-import", name = Text::new(&path.to_string_lossy()));
            rows.push(Row::button(id(Way::Found(path.clone())), label));
        }
        rows
    }

    pub(super) fn press(&self, way: Way, cx: &mut Context) -> Go {
        match way {
            Way::Type => return Go::to(Typing::new(self.destination.clone())),
            Way::Found(path) => cx.emit(Effect::ImportWords(path)),
            Way::File => {}
        }
        Go::Nowhere
    }

    pub(super) fn set_path(&self, typed: &str, cx: &mut Context) {
        file::read(typed, cx);
    }

    pub(super) fn refresh(&self, cx: &mut Context) {
        if !cx.access.guest {
            cx.emit(Effect::Lists(ListEffect::ReadShelf));
        }
        if cx.access.has_paths() {
            cx.emit(Effect::ListWordFiles);
        }
    }

    /// For a list that another window has removed since the page was read.
    pub(super) fn miss_list(&self, cx: &mut Context) -> Result<Go, Phrase> {
        self.refresh(cx);
        Err(message!("mine-gone"))
    }

    pub(super) fn receive(&mut self, outcome: Outcome) -> Go {
        match outcome {
            Outcome::WordFiles(files) => self.files = files,
            Outcome::Words(words) => return file::preview(*words, &self.destination),
            _ => {}
        }
        Go::Nowhere
    }
}
