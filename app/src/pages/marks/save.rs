//! Naming the file that a terminal saves marks in.

use crate::effect::{Effect, Outcome};
use crate::model::report::{Format, Scope};
use crate::pages::context::Context;
use crate::pages::layout::{Field, Layout, Row};
use crate::pages::page::{Go, Page};
use crate::{Lang, Phrase, path, t};

const PATH_CHARS: usize = 1_000;

#[derive(Debug)]
pub(super) struct File;

pub(super) struct Save {
    scope: Scope,
    path: String,
}

impl Save {
    pub(super) fn new(scope: Scope, lang: Lang) -> Self {
        Self { path: scope.file_name(Format::Xlsx, lang), scope }
    }
}

impl Page for Save {
    type Item = File;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<File> {
        let path = Field::new(&self.path, PATH_CHARS).with_action(t!(lang, "common-save"));
        let row = Row::field(File, t!(lang, "common-file"), path);
        Layout::new(t!(lang, "common-save"), vec![row.about(t!(lang, "report-name-file"))])
    }

    fn press(&mut self, _: File, cx: &mut Context) -> Result<Go, Phrase> {
        if let Some(path) = path::typed(&self.path) {
            cx.emit(Effect::Export(self.scope.clone().into(), path, cx.lang));
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _: File, value: &str, _: &mut Context) {
        self.path = value.into();
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        Ok(if let Outcome::Exported(_) = outcome { Go::Back } else { Go::Nowhere })
    }
}
