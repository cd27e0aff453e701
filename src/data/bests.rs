//! Personal bests, from the matches in the data folder.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangmind_app::Phrase;
use hangmind_app::model::Bests;
use hangmind_protocol::{Reveal, SeatKind};
use hangmind_rules::{Match, is_placeholder};
use hangmind_store::DataFolder;

use super::health::Health;
use super::history;

/// A class's lessons are left out, since its report is their place.
pub(crate) fn read(data_dir: Option<&DataFolder>, health: &Health) -> Result<Vec<Bests>, Phrase> {
    let mut all = BTreeMap::new();
    history::with_database(data_dir, health, |database| {
        database.each_unfiled_match(|game| {
            if let Some(game) = game.filter(|game| game.class().is_none()) {
                add(game, &mut all);
            }
        })
    })?;
    let mut all = Vec::from_iter(all.into_values());
    for bests in &mut all {
        bests.words.sort_by_cached_key(|word| (hangmind_words::fold(word), word.clone()));
        bests.words.dedup();
    }
    all.sort_by_key(|it| Reverse(it.words.len()));
    Ok(all)
}

fn add(game: &Match, all: &mut BTreeMap<String, Bests>) {
    let standings = game.standings();
    let lines = game.performances();
    let is_alone = standings.len() == 1;
    for standing in
        standings.into_iter().filter(|it| it.kind == SeatKind::Person && !is_placeholder(&it.name))
    {
        let new =
            Bests { name: standing.name.clone(), points: 0, guesses: None, words: Vec::new() };
        let bests = all.entry(standing.name.to_lowercase()).or_insert(new);
        bests.points = bests.points.max(standing.score.points);
        for line in lines.iter().filter(|line| line.solved && line.name == standing.name) {
            let is_own = is_alone || game.settings().mode_of(line.game).has_board_each();
            match &line.secret {
                Some(Reveal::Word(word)) => bests.words.push(word.clone()),
                _ if is_own && line.hints == 0 => {
                    bests.guesses = Some(line.guesses.min(bests.guesses.unwrap_or(usize::MAX)))
                }
                _ => {}
            }
        }
    }
}
