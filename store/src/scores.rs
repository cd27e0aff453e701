//! The tables of past matches, and the all-time table. No record is read for them.

use std::cmp::Reverse;
use std::collections::HashMap;

use hangmind_protocol::{Games, Keyword, Name, PupilId, Score};
use jiff::Timestamp;
use rusqlite::Row;

use crate::history::began;
use crate::{Database, Notice, StoreError, classes};

/// What scores call each pupil, and their class.
type PupilNames = HashMap<PupilId, (Name, Name)>;

/// Whether the seats of a pupil who was merged played different rounds, so that their scores add up.
/// Otherwise the better counts. A mark that was cleared still shows that its round was played.
const PLAYED_APART: &str = "NOT EXISTS (
    SELECT 1 FROM (SELECT round, seat FROM marks WHERE lesson = standings.lesson
                   UNION SELECT round, seat FROM corrected WHERE lesson = standings.lesson) AS played
    JOIN attendance AS seats ON seats.lesson = standings.lesson AND seats.seat = played.seat
    WHERE seats.pupil = attendance.pupil GROUP BY round HAVING count(*) > 1)";

/// A finished match in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMatch {
    /// Its [`Header::id`](hangmind_rules::Header::id).
    pub id: u64,
    /// When it began.
    pub began: Timestamp,
    /// What it played.
    pub games: Games,
    /// How many rounds.
    pub rounds: u8,
    /// Whether it was a daily game.
    pub is_daily: bool,
    /// Its final table, best first.
    pub table: Vec<(Name, Score)>,
}

/// A person's line in the all-time table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    /// Who, in the letter case that they last used.
    pub name: Name,
    /// The class that they played in, if any.
    pub class: Option<Name>,
    /// Matches played.
    pub matches: u32,
    /// Matches won.
    pub wins: u32,
    /// Boards solved.
    pub solved: u32,
}

impl Database {
    /// The latest `count` matches, the latest first. A damaged one gives a [`Notice`] instead.
    pub fn past_matches(&self, count: u32) -> Result<Vec<PastMatch>, StoreError> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut matches = self.connection.prepare(
            "SELECT number, match_id, games, rounds, day IS NOT NULL, began FROM matches
             ORDER BY number DESC LIMIT ?",
        )?;
        let names = self.pupil_names()?;
        let mut past = Vec::new();
        let read = |row: &Row<'_>| {
            let (number, id, games, rounds, is_daily): (i64, i64, String, u8, bool) =
                row.try_into().ok()?;
            let table = self.table(number, rounds, &names)?;
            let games = Games::from_keyword(&games)?;
            Some(PastMatch {
                id: id.cast_unsigned(),
                began: began(row)?,
                games,
                rounds,
                is_daily,
                table,
            })
        };
        let mut rows = matches.query([count])?;
        while let Some(row) = rows.next()? {
            match read(row) {
                // Everyone in it has been forgotten.
                Some(read) if read.table.is_empty() => {}
                Some(read) => past.push(read),
                None => self.note(Notice::Unreadable(began(row))),
            }
        }
        Ok(past)
    }

    /// The table of the match with this number, unless it is damaged. A pupil has one line, and none
    /// once they are forgotten.
    fn table(&self, number: i64, rounds: u8, names: &PupilNames) -> Option<Vec<(Name, Score)>> {
        let sql = format!(
            "SELECT name, pupil, rank, points, solved, played, iif(count(*) OVER (PARTITION BY pupil) > 1, {PLAYED_APART}, FALSE)
             FROM standings LEFT JOIN attendance USING (lesson, seat)
             WHERE number = ? AND (seat IS NULL OR pupil IS NOT NULL) ORDER BY place"
        );
        let mut query = self.connection.prepare_cached(&sql).ok()?;
        let mut table: Vec<(Name, Score)> = Vec::new();
        let mut has_sums = false;
        for line in query.query_map([number], |row| row.try_into()).ok()? {
            let line: (String, Option<i64>, _, _, _, _, bool) = line.ok()?;
            let (name, pupil, rank, points, solved, played, played_apart) = line;
            let name = match pupil {
                Some(pupil) => names.get(&PupilId(pupil))?.0.clone(),
                None => name.parse().ok()?,
            };
            match table.iter_mut().find(|(earlier, _)| pupil.is_some() && *earlier == name) {
                None => table.push((name, Score { rank, points, solved, played })),
                Some((_, earlier)) if played_apart => {
                    earlier.points = earlier.points.saturating_add(points);
                    earlier.solved = earlier.solved.saturating_add(solved);
                    // A seat that is away is dealt its boards all the same.
                    earlier.played = earlier.played.saturating_add(played).min(rounds);
                    has_sums = true;
                }
                Some(_) => {}
            }
        }
        if has_sums {
            rank_again(&mut table);
        }
        Some(table)
    }

    fn pupil_names(&self) -> Result<PupilNames, StoreError> {
        let mut names = HashMap::new();
        for class in classes::all(&self.connection)? {
            names.extend(
                class.everyone().map(|it| (it.id, (it.name_in_scores(), class.name.clone()))),
            );
        }
        Ok(names)
    }

    /// The all-time table of people, by wins and then by boards solved.
    /// Namesakes in two classes are two people.
    pub fn careers(&self) -> Result<Vec<Career>, StoreError> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut careers = [self.careers_of_pupils()?, self.careers_of_others()?].concat();
        careers
            .sort_by_key(|it| (Reverse((it.wins, it.solved)), it.name.clone(), it.class.clone()));
        Ok(careers)
    }

    fn careers_of_pupils(&self) -> Result<Vec<Career>, StoreError> {
        let names = self.pupil_names()?;
        let sql = format!(
            "WITH lines AS (
                 SELECT number, pupil, max(won) AS won, max(points) AS best, sum(points) AS total,
                        max(solved) AS most_solved, sum(solved) AS all_solved,
                        iif(count(*) > 1, {PLAYED_APART}, FALSE) AS adds_up,
                        min(won = (rank = 1 AND points + solved > 0)) AS is_by_rank
                 FROM standings LEFT JOIN attendance USING (lesson, seat)
                 WHERE lesson IS NOT NULL GROUP BY number, ifnull(pupil, -place)
             ), scores AS (
                 SELECT *, iif(adds_up, total, best) AS points,
                        iif(adds_up, all_solved, most_solved) AS solved FROM lines
             ), results AS (
                 -- Seats that add up may change who is first. A team's win does not go by that.
                 SELECT pupil, solved, iif(max(adds_up) OVER game AND min(is_by_rank) OVER game,
                        rank() OVER (game ORDER BY points DESC, solved DESC) = 1
                            AND points + solved > 0 AND count(*) OVER game > 1, won) AS won
                 FROM scores WINDOW game AS (PARTITION BY number)
             )
             SELECT pupil, count(*), sum(won), sum(solved) FROM results
             WHERE pupil IS NOT NULL GROUP BY pupil"
        );
        let mut careers = Vec::new();
        for row in self.connection.prepare(&sql)?.query_map([], |row| row.try_into())? {
            let (pupil, matches, wins, solved) = row?;
            let (name, class) = names.get(&PupilId(pupil)).ok_or(StoreError::Damaged)?.clone();
            careers.push(Career { name, class: Some(class), matches, wins, solved });
        }
        Ok(careers)
    }

    fn careers_of_others(&self) -> Result<Vec<Career>, StoreError> {
        let sql = "SELECT name, count(*), sum(won), sum(solved) FROM standings
                   WHERE NOT bot AND seat IS NULL GROUP BY name ORDER BY max(number) DESC";
        let mut people = HashMap::new();
        for row in self.connection.prepare(sql)?.query_map([], |row| row.try_into())? {
            let line: Option<(String, u32, u32, u32)> = row.ok();
            let name = line.as_ref().and_then(|line| line.0.parse::<Name>().ok());
            let Some((name, (_, matches, wins, solved))) = name.zip(line) else {
                self.note_damage_once();
                continue;
            };
            // SQLite folds the case of ASCII letters only.
            let same = name.to_lowercase();
            let new = Career { name, class: None, matches: 0, wins: 0, solved: 0 };
            let career = people.entry(same).or_insert(new);
            career.matches += matches;
            career.wins += wins;
            career.solved += solved;
        }
        Ok(people.into_values().collect())
    }
}

fn rank_again(table: &mut [(Name, Score)]) {
    let merit = |score: &Score| Reverse((score.points, score.solved));
    table.sort_by_key(|(_, score)| merit(score));
    let all = Vec::from_iter(table.iter().map(|(_, score)| merit(score)));
    for (_, score) in table {
        score.rank = (all.partition_point(|&better| better < merit(score)) + 1).try_into().ok();
    }
}
