//! `scores`: the history, to read or for a spreadsheet.

use std::io::{IsTerminal, stdout};
use std::path::Path;

use hangmind_app::{Lang, t, text};
use hangmind_client::{bests_lines, history_lines};
use hangmind_gradebook::export::{BOM, Rows};
use hangmind_protocol::Keyword;
use hangmind_rules::{Match, Performance};
use hangmind_store::DataFolder;

use crate::data::export;
use crate::data::files;
use crate::data::health::Health;
use crate::data::time::local_time;
use crate::data::{bests, history};
use crate::outcome::{self, Failure};

pub(super) fn table(lang: Lang, data_dir: Option<&DataFolder>) -> Result<(), Failure> {
    let health = Health::on_stderr(lang);
    // A script may read a match's heading, and the all-time table, to their ends.
    let is_for_person = stdout().is_terminal();
    let mut history = history::read(data_dir, &health)?;
    for past in &mut history.matches {
        past.is_daily &= is_for_person;
    }
    let mut lines = history_lines(lang, &history);
    if is_for_person {
        lines.extend(bests_lines(lang, &bests::read(data_dir, &health)?));
    }
    outcome::print(&lines.join("\n"))?;
    Ok(health.check_nothing_left_out()?)
}

pub(super) fn csv(
    lang: Lang,
    data_dir: Option<&DataFolder>,
    output: Option<&Path>,
) -> Result<(), Failure> {
    let health = Health::on_stderr(lang);
    let mut rows = Rows::new(export::separator_here(lang));
    rows.push(columns(lang));
    let mut number = 0;
    history::each_match(data_dir, &health, |game| {
        // A damaged match keeps its number, so that the others keep theirs.
        number += 1;
        let Some(game) = game else { return };
        for line in game.performances() {
            rows.push(row(lang, number, game, line));
        }
    })?;
    deliver(&rows.into_bytes(), output)?;
    Ok(health.check_nothing_left_out()?)
}

fn deliver(bytes: &[u8], output: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = output else { return outcome::write(bytes) };
    // The word list that a teacher names by mistake must survive it.
    let opening = |&lang: &Lang| BOM.to_owned() + columns(lang).next().unwrap_or_default();
    let is_ours = |old: Vec<u8>| {
        old.is_empty() || Lang::ALL.iter().map(opening).any(|ours| old.starts_with(ours.as_bytes()))
    };
    Ok(files::replace(path, bytes, is_ours)?)
}

fn columns(lang: Lang) -> impl Iterator<Item = &'static str> {
    t!(lang, "csv-columns").split(' ')
}

fn row(lang: Lang, number: u32, game: &Match, line: Performance) -> [String; 11] {
    // A code has its spaces, so that a spreadsheet keeps a leading 0.
    let secret = line.secret.map(|secret| secret.to_string()).unwrap_or_default();
    [
        local_time(game.header().began).to_string(),
        number.to_string(),
        line.round.to_string(),
        text::game(lang, line.game),
        line.name.to_string(),
        if line.setter { t!(lang, "scores-setter") } else { t!(lang, "scores-guesser") }.into(),
        secret,
        u8::from(line.solved).to_string(),
        line.guesses.to_string(),
        line.hints.to_string(),
        line.points.to_string(),
    ]
}
