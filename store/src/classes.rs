//! Classes, read with their pupils.

use std::collections::HashMap;

use hangmind_protocol::{Class, FullName, Name, Pupil, PupilId};
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, ToSql};

use crate::{Database, StoreError};

/// A class's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ClassId(i64);

impl ToSql for ClassId {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(target)
    }
}

impl FromSql for ClassId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

/// The id of `class`, which is added if it is new.
pub(crate) fn add(database: &Connection, class: &Name) -> rusqlite::Result<ClassId> {
    if let Some(id) = find(database, class)? {
        return Ok(id);
    }
    let sql = "INSERT INTO classes (name, plain) VALUES (?, ?) RETURNING class";
    database.query_row(sql, [&**class, &class.plain()], |row| row.get(0))
}

pub(crate) fn find(database: &Connection, class: &Name) -> rusqlite::Result<Option<ClassId>> {
    let mut query = database.prepare_cached("SELECT class FROM classes WHERE plain = ?")?;
    query.query_row([class.plain()], |row| row.get(0)).optional()
}

/// A class with its pupils, as they are called now.
pub(crate) fn read(database: &Connection, class: ClassId) -> Result<Class, StoreError> {
    let sql = "SELECT name FROM classes WHERE class = ?";
    let name: String = database.query_row(sql, [class], |row| row.get(0))?;
    let mut former = former_names(database, class)?;
    let sql = "SELECT pupil, name, first_name, imported OR EXISTS
                      (SELECT 1 FROM attendance WHERE pupil = pupils.pupil AND removed = 0)
        OR EXISTS (SELECT 1 FROM sittings WHERE pupil = pupils.pupil)
               FROM pupils WHERE class = ?";
    let mut query = database.prepare_cached(sql)?;
    let mut rows = query.query([class])?;
    let mut listed = Vec::new();
    let mut others = Vec::new();
    while let Some(row) = rows.next()? {
        let (id, name) = named(row)?;
        let pupil =
            Pupil { id, former: former.remove(&id).unwrap_or_default(), ..Pupil::called(name) };
        if row.get(3)? { listed.push(pupil) } else { others.push(pupil) }
    }
    Ok(Class::of(name.parse().map_err(|_| StoreError::Damaged)?, listed, others))
}

/// Every class, in alphabetical order.
pub(crate) fn all(database: &Connection) -> Result<Vec<Class>, StoreError> {
    let mut query = database.prepare("SELECT class FROM classes ORDER BY plain")?;
    query.query_and_then([], |row| read(database, row.get(0)?))?.collect()
}

/// The learners who are in none, in alphabetical order.
pub(crate) fn without_class(database: &Connection) -> Result<Vec<(PupilId, FullName)>, StoreError> {
    let sql = "SELECT pupil, name, first_name FROM pupils WHERE class IS NULL ORDER BY plain";
    database.prepare(sql)?.query_and_then([], named)?.collect()
}

fn former_names(
    database: &Connection,
    class: ClassId,
) -> Result<HashMap<PupilId, Vec<FullName>>, StoreError> {
    let sql = "SELECT pupil, former_names.name, former_names.first_name
               FROM former_names JOIN pupils USING (pupil) WHERE class = ?";
    let mut names = HashMap::<_, Vec<_>>::new();
    for row in database.prepare_cached(sql)?.query_and_then([class], named)? {
        let (id, name) = row?;
        names.entry(id).or_default().push(name);
    }
    Ok(names)
}

/// Reads a row that begins with a pupil, a name and its first name.
fn named(row: &Row<'_>) -> Result<(PupilId, FullName), StoreError> {
    let (id, whole, first): (i64, String, String) = row.try_into()?;
    // Someone who played with no class may have a name that no list would take, such as "007".
    let name = whole.parse().or_else(|_| whole.parse::<Name>().map(|name| FullName::from(&name)));
    Ok((PupilId(id), name.map_err(|_| StoreError::Damaged)?.with_first(&first)))
}

impl Database {
    /// The classes and their pupils, in alphabetical order.
    pub fn classes(&self) -> Result<Vec<Class>, StoreError> {
        let snapshot = self.connection.unchecked_transaction()?;
        all(&snapshot)
    }
}
