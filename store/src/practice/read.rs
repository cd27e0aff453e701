//! A learner's log, and the practice of a whole class.

use std::collections::{BTreeMap, HashMap};

use hangmind_gradebook::practice::{
    LearnerRecord, PracticeLog, PracticeRecords, SittingSummary, Try, date_of, day_at,
};
use hangmind_gradebook::{Days, Meetings, TestTaken};
use hangmind_protocol::{Day, FullName, Game, Keyword, Name, PupilId};
use hangmind_rules::{Match, save};
use hangmind_words::{Entry, Word};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row};

use super::{Learner, Recalled};
use crate::{Database, StoreError, classes, marks};

/// A pupil's missed words are those of their latest lessons: about a school year's.
const LESSONS: i64 = 100;

impl Database {
    /// The practice of each pupil on the list of `class` or, with none, of those who have no class.
    pub fn practice(&self, class: Option<&Name>) -> Result<PracticeRecords, StoreError> {
        let database = &*self.connection.unchecked_transaction()?;
        let mut learners = Vec::new();
        for (id, name) in learners_of(database, class)? {
            let sittings = sittings_of(database, id)?.into_iter().map(|it| it.summary).collect();
            learners.push(LearnerRecord { name, log: log_of(database, id)?, sittings });
        }
        Ok(PracticeRecords { today: day_at(Timestamp::now(), &TimeZone::system()), learners })
    }

    /// The tests that they took on `days`, in the order in which they were begun.
    pub(crate) fn tests(
        &self,
        class: Option<&Name>,
        days: Days,
    ) -> Result<Vec<TestTaken>, StoreError> {
        let database = &*self.connection.unchecked_transaction()?;
        let mut tests = BTreeMap::new();
        for (id, name) in learners_of(database, class)? {
            for StoredSitting { number, asked, summary } in sittings_of(database, id)? {
                if summary.is_test && days.has(date_of(summary.day)) {
                    tests.insert(number, TestTaken { learner: name.clone(), asked, summary });
                }
            }
        }
        Ok(tests.into_values().collect())
    }

    pub(crate) fn recall(&self, learner: &Learner) -> Result<Option<Recalled>, StoreError> {
        let database = &*self.connection.unchecked_transaction()?;
        let Some(id) = learner.find(database)? else {
            // At home, a name that was corrected is free for whoever gives it next.
            let anew = || Recalled::nothing(Learner::called(None, &learner.name));
            return Ok(learner.class.is_none().then(anew));
        };
        let learner = Learner { id, ..learner.clone() };
        Ok(Some(Recalled { learner, log: log_of(database, id)?, tests: tests_of(database, id)? }))
    }
}

fn learners_of(
    database: &Connection,
    class: Option<&Name>,
) -> Result<Vec<(PupilId, FullName)>, StoreError> {
    let Some(class) = class else { return classes::without_class(database) };
    let Some(class) = classes::find(database, class)? else { return Ok(Vec::new()) };
    let pupils = classes::read(database, class)?.pupils.into_iter();
    Ok(pupils.map(|pupil| (pupil.id, pupil.name)).collect())
}

struct StoredSitting {
    /// They are numbered in the order in which they were begun.
    number: i64,
    asked: String,
    summary: SittingSummary,
}

fn sittings_of(database: &Connection, pupil: PupilId) -> rusqlite::Result<Vec<StoredSitting>> {
    let sql = "SELECT sitting, asked, match_id, day, is_test, list, words,
            iif(rescored IS NULL, tried, words), ifnull(rescored, correct)
        FROM sittings WHERE pupil = ? ORDER BY sitting";
    let sitting = |row: &Row<'_>| {
        let (number, asked, id, day, is_test, list, words, tried, right) = row.try_into()?;
        let id = i64::cast_unsigned(id);
        let list = String::into(list);
        let summary = SittingSummary { id, day: Day(day), is_test, list, words, tried, right };
        Ok(StoredSitting { number, asked, summary })
    };
    database.prepare_cached(sql)?.query_map([pupil.0], sitting)?.collect()
}

fn tests_of(database: &Connection, pupil: PupilId) -> rusqlite::Result<Vec<(Day, Match)>> {
    let sql = "SELECT day, record FROM sittings WHERE pupil = ?1 AND is_test
        AND day = (SELECT max(day) FROM sittings WHERE pupil = ?1 AND is_test) ORDER BY sitting";
    let mut tests = Vec::new();
    for row in database.prepare_cached(sql)?.query_map([pupil.0], |row| row.try_into())? {
        let (day, record): (u32, String) = row?;
        tests.extend(save::read((record + save::END).as_bytes()).map(|game| (Day(day), game)));
    }
    Ok(tests)
}

fn log_of(database: &Connection, pupil: PupilId) -> Result<PracticeLog, StoreError> {
    let mut log = PracticeLog::default();
    add_misses(&mut log, database, pupil)?;
    let sql = "SELECT spelling, clue, others, day, grade, typed FROM tries WHERE pupil = ?
        ORDER BY word, day";
    for row in database.prepare_cached(sql)?.query_map([pupil.0], |row| row.try_into())? {
        let (spelling, clue, others, day, grade, typed): (String, _, String, _, _, String) = row?;
        let tried = Try { day: Day(day), grade: marks::grade_of(grade)?, typed: typed.into() };
        if let Some(entry) = entry(&spelling, clue, &others) {
            log.add_try(&entry, tried);
        }
    }
    Ok(log)
}

/// Adds the words that `pupil` missed in the last lesson that had them.
fn add_misses(
    log: &mut PracticeLog,
    database: &Connection,
    pupil: PupilId,
) -> Result<(), StoreError> {
    let sql = "SELECT secret, clue, others, game, grade, began FROM (
            SELECT lesson, seat, began FROM attendance JOIN lessons USING (lesson)
            WHERE pupil = ? ORDER BY began DESC, lesson DESC LIMIT ?
        ) CROSS JOIN marks USING (lesson, seat)
        WHERE NOT chosen ORDER BY began, lesson, round, grade IN (1, 2)";
    let mut meetings = Meetings::default();
    let mut latest = HashMap::new();
    for row in database.prepare_cached(sql)?.query_map([pupil.0, LESSONS], |row| row.try_into())? {
        let (word, clue, others, game, grade, began): (String, _, String, String, _, _) = row?;
        if Game::from_keyword(&game).is_some_and(Game::hides_words) {
            meetings.add(word.clone(), 0, marks::grade_of(grade)?);
            latest.insert(word, (clue, others, began));
        }
    }
    let zone = TimeZone::system();
    for (word, _) in meetings.missed() {
        if let Some((clue, others, began)) = latest.remove(&word)
            && let Some(entry) = entry(&word, clue, &others)
        {
            log.add_miss(&entry, day_at(Timestamp::from_second(began).unwrap_or_default(), &zone));
        }
    }
    Ok(())
}

fn entry(spelling: &str, clue: Option<String>, others: &str) -> Option<Entry> {
    let others = others.lines().flat_map(Word::parse).collect();
    Some(Entry { clue, others, ..Entry::new(Word::parse(spelling).ok()?) })
}
