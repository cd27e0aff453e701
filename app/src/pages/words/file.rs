//! The row that takes a word file, and the way from there to its preview.

use super::keeper::{Destination, Keeper};
use super::preview::PreviewPage;
use crate::effect::Effect;
use crate::model::preview::Preview;
use crate::pages::context::Context;
use crate::pages::layout::{Control, FileKind, Row};
use crate::pages::page::Go;
use crate::{Lang, path, t};

pub(super) fn row<Id>(id: Id, lang: Lang) -> Row<Id> {
    let row = Row::new(id, t!(lang, "common-file"), Control::File(FileKind::Words));
    row.about(t!(lang, "words-type-path-list"))
}

pub(super) fn read(typed_path: &str, cx: &mut Context) {
    if let Some(path) = path::typed(typed_path) {
        cx.emit(Effect::ImportWords(path));
    }
}

pub(super) fn preview(file: Preview, destination: &Destination) -> Go {
    let keeper = Keeper::of_file(destination.clone(), file.stem());
    Go::to(PreviewPage::to_keep(file, keeper))
}
