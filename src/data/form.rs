//! What the form of the last lesson held. That of a game is among the preferences.

use hangmind_app::{ListRef, Phrase, Plan};
use hangmind_protocol::{Name, Settings};
use hangmind_store::DataFolder;
use serde::{Deserialize, Serialize};

use super::settings::{Section, SettingsFile};

#[derive(Serialize, Deserialize)]
struct KeptLesson {
    class: Name,
    teacher: Name,
    list: Option<ListRef>,
    rules: Settings,
}

pub(crate) fn last_plan(folder: &DataFolder) -> Option<Plan> {
    let kept = SettingsFile::in_folder(Some(folder)).section(Section::Lesson);
    let KeptLesson { class, teacher, list, rules } = kept?;
    rules.check().ok()?;
    Some(Plan { class, teacher, list, rules })
}

pub(crate) fn keep_plan(folder: &DataFolder, plan: &Plan) -> Result<(), Phrase> {
    let Plan { class, teacher, rules, list } = plan.clone();
    let kept = KeptLesson { class, teacher, list, rules };
    SettingsFile::in_folder(Some(folder)).set_section(Section::Lesson, kept)
}
