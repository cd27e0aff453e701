//! A class's list of names, as a school's office exports it or a teacher types it.
//!
//! | Module | Decides |
//! |---|---|
//! | `heading` | which row is the header, and what each heading means |
//! | `columns` | which columns hold the names |
//! | `rows` | which rows are pupils |
//! | `classes` | which of them are in this class |
//! | `choices` | what the teacher has said otherwise |
//! | `text` | what one cell looks like |

mod choices;
mod classes;
mod columns;
mod heading;
mod rows;
mod text;

use hangmind_protocol::{FullName, Text};
use hangmind_words::file::{Cells, Guess, ImportError, Line, SheetTab, find_named, is_term};

pub use self::choices::Choices;
use self::choices::{classes_of, name_columns};
pub use self::columns::NameColumns;
use self::columns::Table;
pub use self::rows::{LeftOut, Row};

/// More rows than a school has. A longer file is refused before it is looked at closely.
pub const MOST_ROWS: usize = 5_000;

/// How a file was read: its pupils, the rows that were left out, and the doubts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// In the file's order.
    pub rows: Vec<Row>,
    /// What a person must settle before anything is imported.
    pub doubts: Vec<Doubt>,
    /// A workbook's sheets. A text has one, with no name.
    pub sheets: Vec<String>,
    /// The place of the one that was read.
    pub sheet: usize,
    /// Whether the columns have names.
    pub has_header: bool,
    /// Each column's heading, or else its first cell.
    pub columns: Vec<String>,
    /// Where the names stand.
    pub names: NameColumns,
    /// Present if a column says who is in which class.
    pub classes: Option<Classes>,
    /// The name of a text's encoding.
    pub encoding: Option<&'static str>,
    /// Present if that is only a guess.
    pub guess: Option<Guess>,
}

/// The classes that a list holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classes {
    /// Counted from 0.
    pub column: usize,
    /// In the file's order.
    pub values: Vec<String>,
    /// The one that is taken, unless all are.
    pub chosen: Option<String>,
}

/// What the file leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Several sheets could be the class.
    Sheet,
    /// Other columns could hold the names.
    Columns,
    /// It holds several classes, and none has this one's name.
    Class,
    /// These lines repeat a name, which may be a second child's.
    Twice(Vec<usize>),
    /// The names on these lines are too long.
    TooLong(Vec<usize>),
}

/// Why a file gives no list of names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// It cannot be read at all, or a choice names nothing in it.
    Unread(ImportError),
    /// Nothing in it is a name.
    NoNames,
    /// It has more than [`MOST_ROWS`].
    TooLong,
    /// A class was chosen, and no column that says who is in it.
    NoClassColumn,
    /// The class that was chosen, and those that there are.
    NoClass(String, Vec<String>),
    /// A line was chosen that holds no name.
    NoRow(usize),
}

impl From<ImportError> for ListError {
    fn from(error: ImportError) -> Self {
        Self::Unread(error)
    }
}

impl ClassList {
    /// Reads a text file or a workbook, for the pupils of `class`.
    pub fn read(
        bytes: &[u8],
        file_name: &str,
        class: &str,
        choices: &Choices,
    ) -> Result<Self, ListError> {
        let file = Cells::open(bytes, file_name, &choices.file)?;
        let tabs = file.sheets();
        let sheets = Vec::from_iter(tabs.iter().map(|it| it.name.to_owned()));
        let (sheet, is_sheet_sure) = match &choices.file.sheet {
            Some(typed) => {
                let unknown = || ImportError::NoSheet(quoted(typed), sheets.clone());
                (find_named(typed, &sheets).ok_or_else(unknown)?, true)
            }
            None => sheet_of(class, &tabs).ok_or(ListError::NoNames)?,
        };
        let mut lines = file.lines(sheet, MOST_ROWS + 1);
        if heading::find(&lines).is_none() && choices.name_column.is_none() {
            lines = one_name_a_line(lines, file.has_typed_commas());
        }
        if lines.len() > MOST_ROWS {
            return Err(ListError::TooLong);
        }
        let header = match choices.file.header {
            Some(false) => None,
            Some(true) => heading::find(&lines).or(Some(0)),
            None => heading::find(&lines),
        };
        let mut list = Self::of_lines(lines, header, file.has_typed_commas(), class, choices)?;
        if !is_sheet_sure {
            list.doubts.insert(0, Doubt::Sheet);
        }
        let guess = file.guess(list.rows.iter().filter_map(Row::pupil).map(|name| &**name));
        Ok(Self { sheets, sheet, guess, encoding: file.encoding(), ..list })
    }

    /// The pupils, in the file's order.
    pub fn pupils(&self) -> Vec<FullName> {
        self.rows.iter().filter_map(Row::pupil).cloned().collect()
    }

    /// Takes or leaves out the row at this place, if it has a name. That settles a doubt about it.
    pub fn set_taken(&mut self, place: usize, is_taken: bool) {
        let Some(row) = self.rows.get_mut(place) else { return };
        if !is_taken {
            row.left_out.get_or_insert(LeftOut::Chosen);
        } else if row.name.is_some() {
            row.left_out = None;
        }
        self.doubts.retain_mut(|doubt| {
            let (Doubt::Twice(lines) | Doubt::TooLong(lines)) = doubt else { return true };
            lines.retain(|&line| line != row.line);
            !lines.is_empty()
        });
    }

    fn of_lines(
        mut lines: Vec<Line>,
        header: Option<usize>,
        has_typed_commas: bool,
        class: &str,
        choices: &Choices,
    ) -> Result<Self, ListError> {
        classes::add_titles_as_column(&mut lines);
        let (above, body) = lines.split_at(header.map_or(0, |at| at + 1).min(lines.len()));
        let table = Table::new(above.last(), body, has_typed_commas);
        let columns = Vec::from_iter((0..table.width()).map(|at| quoted(table.label(at))));
        let mut doubts = Vec::new();

        let (names, is_sure) = name_columns(&table, &columns, choices)?;
        if !is_sure {
            doubts.push(Doubt::Columns);
        }
        let mut rows = rows::read(&table, &names, class);
        let classes = classes_of(&table, &rows, &names, &columns, class, choices)?;
        match &classes {
            Some(Classes { column, chosen: Some(chosen), .. }) => {
                let others = rows.iter_mut().zip(body).filter(|(_, line)| {
                    classes::key(text::cell(line, *column)) != classes::key(chosen)
                });
                for (row, _) in others {
                    row.left_out.get_or_insert(LeftOut::OtherClass);
                }
            }
            Some(Classes { values, .. }) if values.len() > 1 && choices.class_value.is_none() => {
                doubts.push(Doubt::Class)
            }
            _ => {}
        }
        let twice = rows::drop_repeats(&mut rows, &table, &names);
        let too_long = rows.iter().filter(|row| row.left_out == Some(LeftOut::TooLong));
        let too_long = Vec::from_iter(too_long.map(|row| row.line));
        if !twice.is_empty() {
            doubts.push(Doubt::Twice(twice));
        }
        if !too_long.is_empty() {
            doubts.push(Doubt::TooLong(too_long));
        }

        let why = |at| if Some(at) == header { LeftOut::Header } else { LeftOut::Title };
        rows.splice(..0, above.iter().enumerate().map(|(at, line)| Row::aside(line, why(at))));
        let has_header = header.is_some();
        let mut list = Self {
            rows,
            doubts,
            sheets: Vec::new(),
            sheet: 0,
            has_header,
            columns,
            names,
            classes,
            encoding: None,
            guess: None,
        };
        list.follow(&choices.keep, true)?;
        list.follow(&choices.skip, false)?;
        Ok(list)
    }

    fn follow(&mut self, lines: &[usize], is_taken: bool) -> Result<(), ListError> {
        for &line in lines {
            let is_meant = |row: &Row| row.line == line && (row.name.is_some() || !is_taken);
            let places =
                Vec::from_iter((0..self.rows.len()).filter(|&at| is_meant(&self.rows[at])));
            if places.is_empty() {
                return Err(ListError::NoRow(line));
            }
            places.into_iter().for_each(|place| self.set_taken(place, is_taken));
        }
        Ok(())
    }
}

fn quoted(text: &str) -> String {
    Text::cut(text, 40).to_string()
}

/// The sheet that is called `class`, or else the first that could be a class's, and whether it is
/// the only one.
fn sheet_of(class: &str, sheets: &[SheetTab]) -> Option<(usize, bool)> {
    let names = Vec::from_iter(sheets.iter().map(|it| it.name.to_owned()));
    if let Some(name) = classes::find(&names, class) {
        return Some((names.iter().position(|it| it == name)?, true));
    }
    let is_about =
        |name: &str| is_term("sheet", &name.replace(' ', "-")) && !is_term("pupil", name);
    let mut shown =
        (0..sheets.len()).filter(|&at| !sheets[at].is_hidden && !is_about(sheets[at].name));
    Some((shown.next()?, shown.next().is_none()))
}

/// Gives each name its own line where several were typed on one.
fn one_name_a_line(lines: Vec<Line>, has_typed_commas: bool) -> Vec<Line> {
    let is_names = |line: &&Line| {
        !text::filled(line)
            .next()
            .is_some_and(|it| text::is_title(it) && text::filled(line).count() == 1)
    };
    let is_one_line = lines.iter().filter(is_names).count() == 1;
    let has_one_comma = |line: &&Line| text::cell(line, 0).matches(',').count() == 1;
    let is_last_first =
        !is_one_line && 2 * lines.iter().filter(has_one_comma).count() > lines.len();
    let split = |line: Line| {
        let joined = Vec::from_iter(text::filled(&line)).join(", ");
        let is_plain = !joined.contains(|c: char| c == '@' || c.is_numeric());
        let names = match text::filled(&line).count() {
            1 if is_last_first => return vec![line],
            1 if line.cells.len() == 1 && !text::is_title(&joined) => text::names_in(&joined),
            2.. if is_one_line && has_typed_commas && is_plain => text::names_in(&joined),
            2.. if is_one_line && is_plain => text::filled(&line).collect(),
            _ => return vec![line],
        };
        names
            .into_iter()
            .map(|name| Line { number: line.number, cells: vec![name.into()] })
            .collect()
    };
    lines.into_iter().flat_map(split).take(MOST_ROWS + 1).collect()
}
