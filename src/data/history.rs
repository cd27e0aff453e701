//! The matches in the data folder, as the client shows them.

use hangmind_app::{History, PastMatch, Phrase, Player, Unfinished, UnfinishedKey, message};
use hangmind_protocol::Name;
use hangmind_rules::{Match, is_placeholder, save};
use hangmind_server::Kept;
use hangmind_store::{Career, DataFolder, Database, StoreError};

use super::health::Health;
use super::time::local_time;
use super::trouble::{cause, history_trouble};

/// Past matches that are listed. The spreadsheet has them all.
const LISTED: u32 = 200;

pub(crate) fn read(data_dir: Option<&DataFolder>, health: &Health) -> Result<History, Phrase> {
    let past = |hangmind_store::PastMatch { id, began, games, rounds, is_daily, table }| {
        PastMatch { id, date: local_time(began), games, rounds, is_daily, table }
    };
    let player = |Career { name, class, matches, wins, solved }| {
        let with_class = class.and_then(|class| format!("{name} ({class})").parse().ok());
        Player { name: with_class.unwrap_or(name), matches, wins, solved }
    };
    with_database(data_dir, health, |database| {
        Ok(History {
            matches: database.past_matches(LISTED)?.into_iter().map(past).collect(),
            players: database.careers()?.into_iter().map(player).collect(),
        })
    })
}

/// The match with this [`PastMatch::id`].
pub(crate) fn whole(
    data_dir: Option<&DataFolder>,
    health: &Health,
    id: u64,
) -> Result<Match, Phrase> {
    let found = with_database(data_dir, health, |database| database.past_record(id))?;
    found.ok_or_else(|| message!("history-no-replay"))
}

/// Calls `visit` with each finished match, the oldest first. A damaged one is `None`.
pub(crate) fn each_match(
    data_dir: Option<&DataFolder>,
    health: &Health,
    visit: impl FnMut(Option<&Match>),
) -> Result<(), Phrase> {
    with_database(data_dir, health, |database| database.each_match(visit))
}

pub(crate) fn with_database<T: Default>(
    data_dir: Option<&DataFolder>,
    health: &Health,
    read: impl FnOnce(&Database) -> Result<T, StoreError>,
) -> Result<T, Phrase> {
    let Some(folder) = data_dir else { return Ok(T::default()) };
    let found = Database::open_existing(folder).and_then(|database| {
        let Some(database) = database else { return Ok(T::default()) };
        let found = read(&database);
        database.take_notices().iter().for_each(|notice| health.hear(folder, notice));
        found
    });
    found.map_err(|error| history_trouble(folder, &error))
}

/// A server's word is not taken for it: only a record that plays to its end is kept. With `only`,
/// it is just those people's part.
pub(crate) fn remember(
    data_dir: Option<&DataFolder>,
    record: &str,
    only: Option<&[Name]>,
    health: &Health,
) {
    let whole = save::read(record.as_bytes()).ok().filter(Match::is_over);
    let Some((folder, whole)) = data_dir.zip(whole) else { return };
    let stored = Database::open(folder).and_then(|mut database| {
        match only {
            Some(names) => database.remember_part(&whole, names)?,
            None => database.remember(&whole)?,
        }
        Ok(database.take_notices())
    });
    match stored {
        Ok(notices) => notices.iter().for_each(|notice| health.hear(folder, notice)),
        Err(error) => health.lose(&cause(folder, &error)),
    }
}

/// `None` for a match of `serve`, which has nobody at this keyboard.
pub(crate) fn unfinished(kept: &Kept) -> Option<Unfinished> {
    let game = &kept.game;
    let hosted = kept.hosted();
    let (round, rounds) = game.progress();
    (hosted.is_none() || kept.host_names().is_some()).then(|| Unfinished {
        key: UnfinishedKey::Match(kept.key()),
        class: game.class().cloned(),
        hosted,
        date: local_time(game.header().began),
        games: game.settings().games,
        round,
        rounds,
        names: game
            .seats()
            .map(|seat| seat.name.clone())
            .filter(|it| !is_placeholder(it))
            .collect(),
    })
}
