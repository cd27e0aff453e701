//! `pupils import`: a list that leaves no doubt is imported, and any other is shown first.

use std::io::{IsTerminal, stdin, stdout};

use hangmind_app::model::class_list::ListPreview;
use hangmind_app::{Phrase, Start, message, t, text};

use super::changes::Editor;
use super::client::Client;
use crate::outcome::{self, Failure};

/// `client` is made only if there is a doubt, and a person to settle it.
pub(super) fn import(
    editor: &Editor<'_>,
    file: ListPreview,
    client: impl FnOnce() -> Result<Client, Phrase>,
) -> Result<(), Failure> {
    let lang = editor.lang;
    if file.is_doubtful() && stdin().is_terminal() && stdout().is_terminal() {
        return preview(editor, file, client()?);
    }
    for line in file.left_out(lang).iter().chain(&file.doubts(lang, true)) {
        outcome::note(line);
    }
    if file.is_doubtful() {
        return Err(message!("roster-not-imported").into());
    }
    editor.make(&file.proposal(&editor.records)?)?;
    file.guess_notice(lang, true).map_or(Ok(()), |notice| outcome::print(&notice))
}

/// The page is gone once it closes, so what came of it is read from the class.
fn preview(editor: &Editor<'_>, file: ListPreview, client: Client) -> Result<(), Failure> {
    let lang = editor.lang;
    let before = editor.records.class_or_new(file.class());
    client.run(Start::ClassList(file.into()))?;
    let after = Editor::open(lang, editor.folder, false)?.records.class_or_new(&before.name);
    if after == before {
        return Err(message!("roster-not-imported").into());
    }
    let new = after.pupils.iter().filter(|pupil| before.pupil(pupil.id).is_none());
    let new = Vec::from_iter(new.map(|pupil| &pupil.name));
    let names = text::name_list(lang, &new, 6);
    let total = after.pupils.len();
    outcome::print(&t!(lang, "class-imported", count = new.len(), names, class = after.name, total))
}
