//! Marks: writing them as they are earned, and reading them for a report.

use std::collections::HashSet;

use hangmind_gradebook::{Attendee, Days, Grade, Lesson, Mark, Traces};
use hangmind_protocol::{Class, Game, Keyword, LessonId, Name, PupilId, SeatId, Team, Text};
use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use crate::classes::{self, ClassId};
use crate::{Database, StoreError, lessons};

/// By the number that is stored.
const GRADES: [Grade; 5] =
    [Grade::Missed, Grade::Credited, Grade::Right, Grade::Helped, Grade::Accents];

pub(crate) fn grade_number(grade: Grade) -> Option<u8> {
    GRADES.iter().position(|&it| it == grade).map(|number| number as u8)
}

pub(crate) fn grade_of(number: u8) -> Result<Grade, StoreError> {
    GRADES.get(usize::from(number)).copied().ok_or(StoreError::Damaged)
}

/// Files `lesson` under `class`. Its marks replace those from the round `first` on, but for any that
/// the teacher has corrected.
pub(crate) fn write(
    database: &Connection,
    class: &Name,
    lesson: &Lesson,
    first: u8,
) -> rusqlite::Result<()> {
    let number = lessons::write(database, class, lesson)?;
    let sql = "DELETE FROM marks WHERE lesson = ?1 AND round >= ?2
               AND (round, seat) NOT IN (SELECT round, seat FROM corrected WHERE lesson = ?1)";
    database.prepare_cached(sql)?.execute(params![number, first])?;
    let sql = "INSERT INTO marks SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11
               WHERE NOT EXISTS (SELECT 1 FROM corrected WHERE lesson = ?1 AND round = ?2 AND seat = ?3)";
    let mut insert = database.prepare_cached(sql)?;
    for mark in &lesson.marks {
        let Mark { seat, round, game, secret, clue, others, chosen, grade, points, spellings } =
            mark;
        let spellings = one_a_line(spellings);
        let others = one_a_line(others);
        let game = game.keyword();
        let clue = clue.as_deref();
        let grade = grade_number(*grade);
        let secret = &**secret;
        insert.execute(params![
            number, round, seat.0, game, secret, clue, chosen, grade, points, spellings, others
        ])?;
    }
    Ok(())
}

/// Takes a child's name out of what their classmates typed.
pub(crate) fn forget_mentions(
    database: &Connection,
    class: ClassId,
    child: &Traces,
) -> Result<(), StoreError> {
    let sql = "SELECT seat, round, game, secret, clue, chosen, grade, points, spellings, others, lesson
               FROM marks JOIN lessons USING (lesson) WHERE class = ? AND (chosen OR spellings != '')";
    let mut query = database.prepare(sql)?;
    let mut rows = query.query([class])?;
    let mut changed: Vec<(i64, Mark)> = Vec::new();
    let mut last = None;
    while let Some(row) = rows.next()? {
        let before = mark(row, &mut last)?;
        let mut mark = before.clone();
        mark.forget(child);
        if mark != before {
            changed.push((row.get("lesson")?, mark));
        }
    }
    let sql = "UPDATE marks SET secret = ?, clue = ?, spellings = ?
               WHERE lesson = ? AND round = ? AND seat = ?";
    let mut update = database.prepare(sql)?;
    for (lesson, mark) in changed {
        let Mark { seat, round, secret, clue, spellings, .. } = mark;
        let spellings = one_a_line(&spellings);
        update.execute(params![&*secret, clue.as_deref(), spellings, lesson, round, seat.0])?;
    }
    Ok(())
}

fn one_a_line(words: &[Text]) -> String {
    Vec::from_iter(words.iter().map(|it| &**it)).join("\n")
}

impl Database {
    pub(crate) fn filed_lessons(
        &self,
        class: &Name,
        days: Days,
    ) -> Result<Vec<Lesson>, StoreError> {
        let snapshot = self.connection.unchecked_transaction()?;
        let Some(id) = classes::find(&snapshot, class)? else { return Ok(Vec::new()) };
        let class = classes::read(&snapshot, id)?;
        let listed = HashSet::from_iter(class.pupils.iter().map(|pupil| pupil.id));
        let sql = "SELECT lesson, lesson_id, began, words FROM lessons
                   WHERE class = ? AND began >= ? AND began < ?
                   ORDER BY began DESC, lesson DESC LIMIT ifnull(?, -1)";
        let mut heads = snapshot.prepare(sql)?;
        let sql = "SELECT seat, pupil, team, removed, struck_off FROM attendance WHERE lesson = ?";
        let mut attendance = snapshot.prepare(sql)?;
        let sql = "SELECT seat, round, game, secret, clue, chosen, grade, points, spellings, others
                   FROM marks WHERE lesson = ?";
        let mut marks = snapshot.prepare(sql)?;
        let mut lessons = Vec::new();
        let period = lessons::seconds(days);
        let values = params![id, period.start, period.end, days.most_lessons];
        for head in heads.query_map(values, |row| row.try_into())? {
            let (number, id, began, words): (i64, i64, _, String) = head?;
            let pupils = attendance.query_and_then([number], |row| attendee(row, &class))?;
            let mut last = None;
            let marks = marks.query_and_then([number], |row| mark(row, &mut last))?;
            let mut lesson = Lesson {
                id: LessonId(id.cast_unsigned()),
                began: Timestamp::from_second(began).unwrap_or_default(),
                words: words.into(),
                pupils: pupils.collect::<Result<_, _>>()?,
                marks: marks.collect::<Result<_, _>>()?,
            };
            lesson.drop_strangers(&listed);
            lessons.push(lesson);
        }
        lessons.reverse();
        Ok(lessons)
    }
}

fn attendee(row: &Row<'_>, class: &Class) -> Result<Attendee, StoreError> {
    let (seat, id, team, removed, struck_off): (_, _, Option<String>, _, _) = row.try_into()?;
    let pupil = class.pupil(PupilId(id)).ok_or(StoreError::Damaged)?;
    Ok(Attendee {
        seat: SeatId(seat),
        id: pupil.id,
        name: pupil.name.clone(),
        team: team.and_then(|it| Team::from_keyword(&it)),
        removed,
        struck_off,
    })
}

/// A whole class has the same secret in a round, so the `last` one is shared, and cleaned once.
fn mark(row: &Row<'_>, last: &mut Option<(Text, Option<Text>)>) -> Result<Mark, StoreError> {
    let text = |column| row.get_ref(column)?.as_str_or_null().map_err(|_| StoreError::Damaged);
    let secret = text(3)?.unwrap_or_default();
    let clue = text(4)?;
    last.take_if(|last| (&*last.0, last.1.as_deref()) != (secret, clue));
    let (secret, clue) = last.get_or_insert_with(|| (secret.into(), clue.map(Text::new))).clone();
    let lines = |text: Option<&str>| text.unwrap_or_default().lines().map(Text::new).collect();
    Ok(Mark {
        seat: SeatId(row.get(0)?),
        round: row.get(1)?,
        game: text(2)?.and_then(Game::from_keyword).ok_or(StoreError::Damaged)?,
        secret,
        clue,
        others: lines(text(9)?),
        chosen: row.get(5)?,
        grade: grade_of(row.get(6)?)?,
        points: row.get(7)?,
        spellings: lines(text(8)?),
    })
}
