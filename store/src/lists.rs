//! The lists under My words.

use hangmind_words::Word;
use hangmind_words::own::{Change, Letters, ListError, ListId, Row, Summary, WordList};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Database, StoreError};

impl Database {
    /// Every list, the newest first.
    pub fn lists(&self) -> Result<Vec<Summary>, StoreError> {
        Ok(summaries(&self.connection)?)
    }

    /// `None` if it has been removed.
    pub fn list(&self, id: ListId) -> Result<Option<WordList>, StoreError> {
        // Another window may change it between its two queries.
        let snapshot = self.connection.unchecked_transaction()?;
        Ok(read(&snapshot, id)?)
    }

    /// Makes `change` to the lists as they are now, whole or not at all, and says to which one.
    pub fn change_lists(
        &mut self,
        change: Change,
    ) -> Result<Result<ListId, ListError>, StoreError> {
        self.change(|database| {
            let mut others = summaries(database)?;
            let (id, list) = match change {
                Change::Create(list) => (None, list),
                Change::Edit(id, edit) => {
                    let Some(mut list) = read(database, id)? else {
                        return Ok(Err(ListError::Gone));
                    };
                    if let Err(why) = list.apply(edit) {
                        return Ok(Err(why));
                    }
                    others.retain(|other| other.id != id);
                    (Some(id), list)
                }
                Change::Delete(id) => {
                    database.execute("DELETE FROM list_rows WHERE list = ?", [id.0])?;
                    database.execute("DELETE FROM lists WHERE list = ?", [id.0])?;
                    return Ok(Ok(id));
                }
            };
            match list.check(&others) {
                Ok(()) => Ok(Ok(write(database, id, &list)?)),
                Err(why) => Ok(Err(why)),
            }
        })
    }
}

fn summaries(database: &Connection) -> rusqlite::Result<Vec<Summary>> {
    let sql = "SELECT list, name, group_name, words FROM lists LEFT JOIN list_rows USING (list)
               GROUP BY list, group_name ORDER BY list DESC, min(place)";
    let mut all: Vec<Summary> = Vec::new();
    for row in database.prepare(sql)?.query_map([], |row| row.try_into())? {
        let (id, name, group, count): (i64, String, Option<String>, u32) = row?;
        let part =
            Summary { id: ListId(id), name, words: count as usize, groups: Vec::from_iter(group) };
        match all.last_mut() {
            Some(list) if list.id == part.id => list.groups.extend(part.groups),
            _ => all.push(part),
        }
    }
    Ok(all)
}

fn read(database: &Connection, id: ListId) -> rusqlite::Result<Option<WordList>> {
    let sql =
        "SELECT name, language, is_language_chosen, alphabet, is_alphabet_chosen, accents_count
               FROM lists WHERE list = ?";
    let found = database.query_row(sql, [id.0], |row| row.try_into()).optional()?;
    let Some((name, language, is_language_chosen, alphabet, is_alphabet_chosen, accents_count)) =
        found
    else {
        return Ok(None);
    };
    let letters =
        Letters { language, is_language_chosen, alphabet, is_alphabet_chosen, accents_count };
    let sql = "SELECT group_name, word, clue FROM list_rows WHERE list = ? ORDER BY place";
    let mut rows = Vec::new();
    for row in database.prepare(sql)?.query_map([id.0], |row| row.try_into())? {
        let (group, spelling, clue): (_, String, _) = row?;
        if let Ok(word) = Word::parse(&spelling) {
            rows.push(Row { group, word, clue });
        }
    }
    Ok(Some(WordList { name, letters, rows }))
}

/// With no `id`, it is a new list.
fn write(database: &Connection, id: Option<ListId>, list: &WordList) -> rusqlite::Result<ListId> {
    let Letters { language, is_language_chosen, alphabet, is_alphabet_chosen, accents_count } =
        &list.letters;
    let id = database.query_row(
        "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING list",
        params![
            id.map(|id| id.0),
            list.name,
            list.count() as u32,
            language,
            is_language_chosen,
            alphabet,
            is_alphabet_chosen,
            accents_count
        ],
        |row| row.get(0),
    )?;
    database.execute("DELETE FROM list_rows WHERE list = ?", [id])?;
    let mut insert = database.prepare("INSERT INTO list_rows VALUES (?, ?, ?, ?, ?)")?;
    for (place, Row { group, word, clue }) in (0_i64..).zip(&list.rows) {
        insert.execute(params![id, place, group, word.spelling(), clue])?;
    }
    Ok(ListId(id))
}
