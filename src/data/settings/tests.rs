//! Settings files of today, and those that releases wrote.

use std::fs;
use std::path::Path;

use hangmind_app::{Lang, ListRef, Lists, Preferences, Theme};
use hangmind_protocol::{
    Accents, AlphabetCode, Game, Games, Mode, Pace, Scoring, Settings, WordOrder,
};
use tempfile::TempDir;
use toml::{Table, Value};

use super::*;
use crate::data::form;
use crate::data::health::Health;
use crate::data::lists::StoredLists;

/// A data folder with the files that stand directly in each of `fixtures`.
fn folder_of(fixtures: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for fixture in fixtures {
        for file in fs::read_dir(all.join(fixture)).unwrap().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
            }
        }
    }
    folder
}

/// Runs `check` on the old files, and again once they have become one.
fn before_and_after(fixtures: &[&str], check: impl Fn(&DataFolder, Preferences)) {
    let folder = folder_of(fixtures);
    let file = SettingsFile::in_folder(Some(&DataFolder::new(folder.path())));
    for _ in 0..2 {
        let (preferences, warning) = file.load();
        assert_eq!(warning, None);
        check(&DataFolder::new(folder.path()), preferences);
        file.change(&|stored| stored.recent_servers.push("later".into())).unwrap();
    }
    let names = fs::read_dir(folder.path()).unwrap().flatten().map(|file| file.file_name());
    let tomls = names.filter(|name| name.to_string_lossy().ends_with(".toml"));
    assert_eq!(Vec::from_iter(tomls), ["settings.toml"]);
}

#[test]
fn every_option_and_rule_of_version_1_is_kept() {
    let mut stored: Table =
        include_str!("../../../tests/fixtures/v1/settings.toml").parse().unwrap();
    // These two are rules of the word list now.
    let rules = stored["rules"].as_table_mut().unwrap();
    let hangman = rules["hangman"].as_table_mut().unwrap();
    let moved = Table::from_iter(["clues", "level"].map(|key| hangman.remove_entry(key).unwrap()));
    rules.insert("words".into(), moved.into());
    before_and_after(&["v1"], |_, mut preferences| {
        assert_eq!(preferences.lang, Some(Lang::French));
        preferences.recent_servers.truncate(2);
        assert_holds(&Table::try_from(preferences).unwrap(), &stored);
    });
}

fn assert_holds(read: &Table, stored: &Table) {
    for (key, value) in stored.iter().filter(|(key, _)| *key != "version") {
        match (read.get(key).and_then(Value::as_table), value.as_table()) {
            (Some(read), Some(stored)) => assert_holds(read, stored),
            _ => assert_eq!(read.get(key), Some(value), "{key}"),
        }
    }
}

#[test]
fn a_remembered_mix_that_named_no_mode_takes_todays() {
    let old = include_str!("../../../tests/fixtures/v1/settings.toml");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), old.replace("mode = \"race\"", "")).unwrap();
    let (preferences, _) = SettingsFile::in_folder(Some(&DataFolder::new(folder.path()))).load();
    let rules = preferences.rules.unwrap();
    assert_eq!((rules.games, rules.mode_of(Game::Mastermind)), (Games::Mixed, Mode::Shared));
}

#[test]
fn the_options_that_1_0_wrote_are_kept() {
    before_and_after(&["v1/options"], |_, preferences| {
        assert_eq!((preferences.theme, preferences.animations), (Theme::Dark, false));
        let rules = preferences.rules.unwrap();
        assert_eq!((rules.hangman.misses, rules.scoring), (10, Scoring::Fair));
    });
}

#[test]
fn the_options_and_forms_that_1_1_wrote_are_kept() {
    before_and_after(&["v2/options"], |folder, preferences| {
        assert!(preferences.bell && !preferences.mouse);
        let leo = &preferences.party.players[1];
        assert_eq!((&*leo.name, leo.extra), ("Leo", 3));

        let rules = preferences.rules.unwrap();
        assert!(preferences.only_watch && rules.all_words);
        assert_eq!((rules.mode, rules.words.order), (Some(Mode::Race), WordOrder::Listed));

        let plan = form::last_plan(folder).unwrap();
        assert_eq!((&*plan.class, plan.rules.teams, plan.rules.pace), ("5B", 2, Pace::Owner));
    });
}

#[test]
fn the_uploads_of_1_1_become_the_lists_of_their_forms_as_they_were_read() {
    for was_rewritten in [false, true] {
        let files = folder_of(&["v2/options"]);
        let folder = DataFolder::new(files.path());
        let settings = SettingsFile::in_folder(Some(&folder));
        if was_rewritten {
            settings.change(&|stored| stored.ascii = true).unwrap();
        }
        let lists = StoredLists::new(&folder, Health::new(drop));
        let first_row = |list| {
            let Some(ListRef::Own { id, group: None }) = list else { panic!("{list:?}") };
            let list = lists.read(id).unwrap().unwrap();
            let row = &list.rows[0];
            format!("{}: {}, {}", list.name, row.word.spelling(), row.clue.as_ref().unwrap())
        };
        assert_eq!(first_row(settings.load().0.list), "week: perro, dog");
        assert_eq!(first_row(form::last_plan(&folder).unwrap().list), "semaine: forêt, des arbres");
        assert_eq!(lists.summaries().unwrap().len(), 2);
        assert!(!files.path().join("form-words").exists());
    }
}

#[test]
fn every_later_rule_and_choice_of_version_2_is_kept() {
    before_and_after(&["v1/options", "v2"], |folder, preferences| {
        assert!(preferences.speech);
        let plan = form::last_plan(folder).unwrap();
        assert_eq!(
            (&*plan.teacher, plan.list),
            ("Ms Bee", Some(ListRef::BuiltIn("fr/animals".into())))
        );
        for rules in [plan.rules, preferences.rules.unwrap()] {
            assert_eq!((rules.all_words, rules.rounds, rules.teams), (true, None, 4));
            assert_eq!(rules.words.accents, Accents::Count);
            assert_eq!(rules.words.alphabet, AlphabetCode::new("es"));
        }
        let files: Vec<Table> =
            SettingsFile::in_folder(Some(folder)).section(Section::OlderWords).unwrap();
        let upload = files.iter().find(|file| file.contains_key("copy")).unwrap();
        let stored: Table =
            include_str!("../../../tests/fixtures/v2/word-files.toml").parse().unwrap();
        assert_holds(upload, stored["file"][0].as_table().unwrap());
    });
}

#[test]
fn the_options_forms_and_draft_that_2_0_wrote_are_kept() {
    let files = folder_of(&["v3/options"]);
    let folder = DataFolder::new(files.path());
    let mut stored: Table =
        include_str!("../../../tests/fixtures/v3/options/settings.toml").parse().unwrap();
    stored.remove("lesson");
    let (preferences, warning) = SettingsFile::in_folder(Some(&folder)).load();
    assert_eq!((preferences.lang, warning), (Some(Lang::French), None));
    assert_holds(&Table::try_from(preferences).unwrap(), &stored);
    let plan = form::last_plan(&folder).unwrap();
    assert_eq!((&*plan.class, plan.rules.games, plan.rules.teams), ("5B", Games::Wordmind, 2));
    assert!(matches!(plan.list, Some(ListRef::Own { group: None, .. })));
    assert_eq!(folder.drafts()["new/typed/words"], "otter\nheron\n");
}

#[test]
fn a_change_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile::in_folder(Some(&DataFolder::new(folder.path().join("new"))));
    let name = "Zoé".parse().ok();
    let rules = Some(Settings::new(Games::Mixed));
    let changed = Preferences { name, rules, ..Preferences::default() };
    file.change(&|stored| stored.clone_from(&changed)).unwrap();
    assert_eq!(file.load(), (changed, None));
}

#[test]
fn a_damaged_or_newer_file_is_read_as_far_as_it_can_be_and_kept() {
    let cases =
        [("bell = true\ntheme = 3", true), ("version = 4\nbell = true", true), ("= =", false)];
    for (text, bell) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        let file = SettingsFile::in_folder(Some(&DataFolder::new(folder.path())));
        let (preferences, warning) = file.load();
        assert_eq!((preferences.bell, warning.is_some()), (bell, true));
        file.change(&|stored| stored.ascii = true).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
