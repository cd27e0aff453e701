//! The word files and uploads that version 1.1 remembered become lists.

use std::fs;
use std::path::{Path, PathBuf};

use hangmind_app::model::preview::{Choices, Preview};
use hangmind_app::{ListRef, Lists, Phrase, Plan, message, t};
use hangmind_protocol::Settings;
use hangmind_words::own::{Change, ListId, WordList, free_name};
use serde::Deserialize;

use super::StoredLists;
use crate::data::settings::{Section, SettingsFile};
use crate::data::{form, wordfile};
use crate::outcome::shown;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct OlderFile {
    /// Its whole path, or the name of an upload.
    key: PathBuf,
    /// Where an upload was kept.
    copy: Option<PathBuf>,
    played_in: Option<Form>,
    sheet: Option<String>,
    header: Option<bool>,
    word_column: Option<String>,
    clue_column: Option<String>,
    separator: Option<String>,
    encoding: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    #[serde(rename = "form")]
    Game,
    Lesson,
}

/// If that fails or is cut short, the next run does it again and makes no list twice.
pub(super) fn take_in(lists: &StoredLists) {
    let settings = SettingsFile::in_folder(Some(&lists.folder));
    let Some(files) = settings.section::<Vec<OlderFile>>(Section::OlderWords) else { return };
    // Settings that cannot be written could not say that it has been done.
    if settings.load().1.is_some() {
        return;
    }
    let mut spare_copies = Vec::new();
    // Those that were played come last, and their letters are the ones that count.
    for file in files.iter().rev() {
        match file.take_in(lists, &settings) {
            Ok(spare_copy) => spare_copies.extend(spare_copy),
            Err(_) => return,
        }
    }
    if settings.remove_section(Section::OlderWords).is_ok() {
        for copy in spare_copies {
            let _ = fs::remove_file(copy);
        }
    }
}

impl OlderFile {
    /// Returns the copy of an upload, if its list holds all that there is in it.
    fn take_in(
        &self,
        lists: &StoredLists,
        settings: &SettingsFile,
    ) -> Result<Option<PathBuf>, Phrase> {
        let copy = self.copy.as_deref().map(|copy| lists.folder.locate(copy));
        let path = copy.as_ref().unwrap_or(&self.key);
        if copy.is_none() && !path.is_absolute() {
            return Ok(None);
        }
        let plan = form::last_plan(&lists.folder);
        let played_by = match self.played_in {
            Some(Form::Game) => settings.load().0.rules,
            Some(Form::Lesson) => plan.as_ref().map(|plan| plan.rules),
            None => None,
        };
        let mut rules = played_by.unwrap_or_default();
        let Some(mut file) = self.read(path, rules) else { return Ok(None) };
        if played_by.is_none() {
            file.propose(&mut rules);
        }
        let list = match file.to_list(&file.stem(), &rules) {
            Ok(list) => list,
            Err(why) => {
                let path = shown(path);
                lists.health.warn(Phrase::new(|lang| {
                    t!(lang, "mine-older-left", path, why = why.get(lang))
                }));
                return Ok(None);
            }
        };
        let (id, name) = keep_once(lists, list)?;
        let list = Some(ListRef::Own { id, group: None });
        match (self.played_in, plan) {
            (Some(Form::Game), _) => settings.change(&|kept| kept.list.clone_from(&list))?,
            (Some(Form::Lesson), Some(plan)) => {
                form::keep_plan(&lists.folder, &Plan { list, ..plan })?;
            }
            _ => {}
        }
        if let Some(guess) = file.guess() {
            let samples = guess.samples.join(", ");
            lists.health.warn(message!("mine-older-guessed", name, samples, path = shown(path)));
        }
        let is_whole = file.is_clean() && file.guess().is_none() && file.import().sheets.len() < 2;
        Ok(copy.filter(|_| is_whole))
    }

    /// By the choices that were made for it, unless the file has changed so that they give no word.
    fn read(&self, path: &Path, rules: Settings) -> Option<Preview> {
        let mut file = wordfile::open(path).ok()?;
        file.name = shown(self.key.file_name().map_or(&self.key, Path::new));
        // A file that has been saved again as UTF-8 would be garbled by the encoding it once had.
        let is_utf_8 = !file.bytes.is_ascii() && str::from_utf8(&file.bytes).is_ok();
        let choices = Choices {
            sheet: self.sheet.clone(),
            header: self.header,
            word_column: self.word_column.clone(),
            clue_column: self.clue_column.clone(),
            separator: self.separator.clone(),
            encoding: self.encoding.clone().filter(|_| !is_utf_8),
            ..Choices::default()
        };
        let read = |choices| Preview::new(file.clone(), choices, rules).ok();
        let chosen = read(choices).filter(|file| file.import().words.count() > 0);
        chosen.or_else(|| read(Choices::default()))
    }
}

/// Stores `list` under a free name, unless one with its rows is there already.
fn keep_once(lists: &StoredLists, mut list: WordList) -> Result<(ListId, String), Phrase> {
    let all = lists.summaries()?;
    for known in all.iter().filter(|known| known.words == list.rows.len()) {
        if lists.read(known.id)?.is_some_and(|known| known.rows == list.rows) {
            return Ok((known.id, known.name.clone()));
        }
    }
    list.name = free_name(&list.name, &all);
    let name = list.name.clone();
    Ok((lists.change(Change::Create(list))?, name))
}
