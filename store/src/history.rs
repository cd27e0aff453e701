//! Finished matches, and their records.

use hangmind_protocol::{Games, Keyword, LessonId, Name, Score, SeatKind};
use hangmind_rules::{Match, Standing, save};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};
use sha2::{Digest, Sha256};

use crate::lessons::{self, Namer};
use crate::{Database, Notice, StoreError, classes, unfiled};

/// A finished match, ready to be written.
pub struct Finished {
    key: i64,
    began: i64,
    games: Games,
    rounds: u8,
    day: Option<u32>,
    record: String,
    standings: Vec<Standing>,
    winners: Vec<Name>,
    lesson: Option<LessonId>,
}

impl Finished {
    /// That of a match which keeps its people's names.
    pub fn of(game: &Match) -> Self {
        Self {
            key: game.header().id.cast_signed(),
            began: game.header().began.as_second(),
            games: game.settings().games,
            rounds: game.progress().0,
            day: game.settings().day,
            record: save::write(game),
            standings: game.standings(),
            winners: game.winners(),
            lesson: None,
        }
    }

    /// That of a lesson whose seats are stored. It names nobody.
    pub fn of_lesson(game: &Match) -> Self {
        Self { lesson: Some(game.lesson_id()), ..Self::of(&game.nameless()) }
    }

    /// Two players who share a data folder both bring the same match, and it counts once.
    /// Returns its number, unless it was there.
    pub(crate) fn insert(&self, transaction: &Connection) -> rusqlite::Result<Option<i64>> {
        let filed = self.lesson.map(|id| lessons::find(transaction, id)).transpose()?.flatten();
        let (lesson, class) = filed.unzip();
        let sql =
            "INSERT OR IGNORE INTO matches (match_id, began, games, rounds, day, record, class)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        let values = params![
            self.key,
            self.began,
            self.games.keyword(),
            self.rounds,
            self.day,
            self.record,
            class
        ];
        if transaction.prepare_cached(sql)?.execute(values)? == 0 {
            return Ok(None);
        }
        let id = transaction.last_insert_rowid();
        let mut insert = transaction
            .prepare_cached("INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        for (standing, place) in self.standings.iter().zip(1..) {
            let bot = standing.kind != SeatKind::Person;
            let seat = (lesson.is_some() && !bot).then_some(standing.seat.0);
            let name = if seat.is_some() { "" } else { &standing.name };
            let Score { rank, points, solved, played } = standing.score;
            insert.execute(params![
                id,
                place,
                name,
                bot,
                rank,
                points,
                solved,
                played,
                self.winners.contains(&standing.name),
                lesson,
                seat
            ])?;
        }
        Ok(Some(id))
    }
}

impl Database {
    /// Adds a match that was finished on another server, and its marks if it was a lesson.
    pub fn remember(&mut self, game: &Match) -> Result<(), StoreError> {
        if self.has_match(game.header().id)? {
            return Ok(());
        }
        self.change(|database| {
            if let Some(number) = Finished::of(game).insert(database)?
                && let Some(class) = game.class()
            {
                let class = classes::read(database, classes::add(database, class)?)?;
                unfiled::file(database, &class, number, game.clone())?;
            }
            Ok(())
        })
    }

    /// Adds only what the people called `names` did in it.
    pub fn remember_part(&mut self, whole: &Match, names: &[Name]) -> Result<(), StoreError> {
        // The teacher may share the folder.
        if self.has_match(whole.header().id)? {
            return Ok(());
        }
        part(whole, names).map_or(Ok(()), |part| self.remember(&part))
    }

    /// Whether the history has the match with this [`Header::id`](hangmind_rules::Header::id).
    fn has_match(&self, id: u64) -> Result<bool, StoreError> {
        let mut matches = self.connection.prepare("SELECT 1 FROM matches WHERE match_id = ?")?;
        Ok(matches.exists([id.cast_signed()])?)
    }

    /// The whole of the one with this [`PastMatch::id`](crate::PastMatch::id), unless it is gone or damaged.
    pub fn past_record(&self, id: u64) -> Result<Option<Match>, StoreError> {
        let sql = "SELECT record FROM matches WHERE match_id = ?";
        let found = self.connection.query_row(sql, [id.cast_signed()], |row| Ok(record(row)));
        let Some(mut game) = found.optional()?.flatten() else { return Ok(None) };
        Namer::of_seats(&self.connection).name(&mut game)?;
        Ok(Some(game))
    }

    /// The finished matches that were a day's, the oldest first.
    pub fn dailies(&self) -> Result<Vec<Match>, StoreError> {
        let sql =
            "SELECT record FROM matches INDEXED BY dailies WHERE day IS NOT NULL ORDER BY number";
        let mut query = self.connection.prepare(sql)?;
        let records = query.query_map([], |row| Ok(record(row)))?;
        let mut games: Vec<_> = records.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        let mut namer = Namer::of_scores(&self.connection);
        for game in &mut games {
            namer.name(game)?;
        }
        Ok(games)
    }

    /// Calls `visit` with each finished match, the oldest first. A damaged one is `None`, and gives
    /// a [`Notice`].
    pub fn each_match(&self, visit: impl FnMut(Option<&Match>)) -> Result<(), StoreError> {
        self.each_match_where("TRUE", visit)
    }

    /// The same for those that are in no class.
    pub fn each_unfiled_match(&self, visit: impl FnMut(Option<&Match>)) -> Result<(), StoreError> {
        self.each_match_where("class IS NULL", visit)
    }

    fn each_match_where(
        &self,
        condition: &str,
        mut visit: impl FnMut(Option<&Match>),
    ) -> Result<(), StoreError> {
        // Forgetting empties a record that it cannot rewrite.
        let sql = format!(
            "SELECT record, began FROM matches WHERE {condition} AND record != '' ORDER BY number"
        );
        let mut namer = Namer::of_scores(&self.connection);
        let mut records = self.connection.prepare(&sql)?;
        let mut rows = records.query([])?;
        while let Some(row) = rows.next()? {
            let mut game = record(row);
            match &mut game {
                Some(game) => _ = namer.name(game)?,
                None => self.note(Notice::Unreadable(began(row))),
            }
            visit(game.as_ref());
        }
        Ok(())
    }
}

/// It has an identity of its own, since other pupils may share the folder.
fn part(whole: &Match, names: &[Name]) -> Option<Match> {
    let mut part = whole.part_of(names)?;
    let whose = Sha256::digest(names.first()?.plain());
    part.set_id(whole.header().id ^ u64::from_le_bytes(*whose.first_chunk()?));
    Some(part)
}

fn record(row: &Row<'_>) -> Option<Match> {
    save::read(row.get_ref("record").ok()?.as_bytes().ok()?).ok()
}

pub(crate) fn began(row: &Row<'_>) -> Option<Timestamp> {
    Timestamp::from_second(row.get("began").ok()?).ok()
}
