//! Which rows are pupils, and why the others are not.

use std::collections::HashMap;

use hangmind_protocol::{FullName, Refusal, Text};
use hangmind_words::file::Line;

use super::columns::{NameColumns, Namer, Table};
use super::heading::Heading;
use super::text::{self, cell, has_term, mostly};

/// How much of a row is quoted.
const QUOTED: usize = 60;

/// One row of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its line, or its row in a sheet, from 1.
    pub line: usize,
    /// Its name or else its cells, cut short.
    pub text: Text,
    /// Present if it could be a pupil's.
    pub name: Option<FullName>,
    /// Why it is no pupil, if it is not.
    pub left_out: Option<LeftOut>,
}

/// Why a row is no pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It is a title, or a line at the foot.
    Title,
    /// It names the columns.
    Header,
    /// It has nothing in the columns of names.
    NoName,
    /// It is a row of totals, a test account or the like.
    NoPupil,
    /// It is a teacher or a parent.
    Adult,
    /// The pupil has left the school.
    Gone,
    /// The pupil is in another class.
    OtherClass,
    /// The pupil stands on this earlier line too.
    Twice(usize),
    /// The name is too long.
    TooLong,
    /// The teacher said so.
    Chosen,
}

impl Row {
    pub(super) fn aside(line: &Line, why: LeftOut) -> Self {
        let text = Text::cut(&Vec::from_iter(text::filled(line)).join(" | "), QUOTED);
        Self { line: line.number, text, name: None, left_out: Some(why) }
    }

    /// The name, unless it is left out.
    pub fn pupil(&self) -> Option<&FullName> {
        self.name.as_ref().filter(|_| self.left_out.is_none())
    }
}

/// A row for each line of the table's body.
pub(super) fn read(table: &Table, columns: &NameColumns, class: &str) -> Vec<Row> {
    let judge = Judge::new(table, columns, class);
    let mut is_among_staff = false;
    let row = |(at, line): (usize, &Line)| {
        let lone = text::filled(line).next().filter(|_| text::filled(line).count() == 1);
        // `Teachers`, then their names, then `Students`.
        if let Some(title) = lone.filter(|it| text::words(it).count() == 1 && text::is_role(it)) {
            is_among_staff = has_term("staff", title);
            return Row::aside(line, LeftOut::Title);
        }
        let mut row = judge.row(at, line);
        if is_among_staff {
            row.left_out.get_or_insert(LeftOut::Adult);
        }
        row
    };
    table.body.iter().enumerate().map(row).collect()
}

struct Judge<'a> {
    table: &'a Table<'a>,
    namer: Namer<'a>,
    class: &'a str,
    roles: Vec<usize>,
    statuses: Vec<usize>,
    /// Whether rows have more than a name.
    has_details: bool,
    /// Whether names are written `Quill, Nora`.
    has_commas: bool,
    /// Whether so many have a title such as `Mlle`, or an initial, that it marks no teacher.
    has_honorifics: bool,
}

impl<'a> Judge<'a> {
    fn new(table: &'a Table<'a>, columns: &'a NameColumns, class: &'a str) -> Self {
        let is_parents = |at| table.headings[at] == Some(Heading::Other);
        let others = (0..table.width()).filter(|&at| !columns.contains(at) && !is_parents(at));
        let has_roles = |&at: &usize| {
            let is_of_pupils = table.column(at).iter().any(|it| has_term("pupil", it));

            let is_named = table.headings[at] == Some(Heading::Role);
            is_named || (is_of_pupils && mostly(&table.column(at), text::is_role))
        };
        let names = table.column(columns.first);
        let detailed =
            table.body.iter().filter(|it| text::filled(it).count() > 1 + columns.last.len());
        Self {
            table,
            namer: Namer::new(table, columns),
            class,
            roles: others.filter(has_roles).collect(),
            statuses: table.headed(Heading::Status).collect(),
            has_details: 2 * detailed.count() > table.body.len(),
            has_commas: mostly(&names, |it| it.contains(',')),
            has_honorifics: mostly(&names, |it| text::is_of_staff(it) || it.get(1..2) == Some(".")),
        }
    }

    fn row(&self, at: usize, line: &Line) -> Row {
        if self.table.header.is_some_and(|header| header.cells == line.cells) {
            return Row::aside(line, LeftOut::Header);
        }
        let written = self.namer.text(line);
        let name = match self.namer.name(line) {
            Ok(name) => name,
            Err(_) if self.is_title(at, line) => return Row::aside(line, LeftOut::Title),
            Err(Refusal::BadName { .. }) if !written.is_empty() => {
                return Row::aside(line, LeftOut::TooLong);
            }
            Err(_) => return Row::aside(line, LeftOut::NoName),
        };
        let left_out = if self.is_title(at, line) {
            Some(LeftOut::Title)
        } else if text::is_no_pupil(&written)
            || written.contains('@')
            || self.is_odd(at, line, &written)
        {
            Some(LeftOut::NoPupil)
        } else if self.is_adult(line, &written) {
            Some(LeftOut::Adult)
        } else {
            let is_gone = |&at: &usize| has_term("gone", cell(line, at));
            self.statuses.iter().any(is_gone).then_some(LeftOut::Gone)
        };
        Row { line: line.number, text: Text::cut(&name, QUOTED), name: Some(name), left_out }
    }

    fn is_title(&self, at: usize, line: &Line) -> bool {
        let mut filled = text::filled(line);
        let first = filled.next().unwrap_or_default();
        if filled.next().is_some() {
            let is_sparse = self.has_details
                && text::filled(line).count() <= 2
                && !first.starts_with(char::is_numeric);
            return first.ends_with(':')
                || (is_sparse && text::is_title(first) && first.contains(char::is_numeric));
        }
        let is_class = hangmind_protocol::plain(first) == hangmind_protocol::plain(self.class);
        let has_letters = first.contains(char::is_alphabetic);
        let is_worded = has_letters && (text::is_title(first) || (at == 0 && is_class));
        is_worded || self.is_set_off(at, line)
    }

    /// Whether a lone cell at either end has a gap beside it, and is unlike the names.
    fn is_set_off(&self, at: usize, line: &Line) -> bool {
        let body = self.table.body;
        let (next, beyond) = match body {
            [_, next, beyond, ..] if at == 0 => (next, beyond),
            [.., beyond, next, _] if at + 1 == body.len() => (next, beyond),
            _ => return false,
        };
        let shape = |line: &Line| {
            (text::filled(line).count(), text::filled(line).flat_map(text::words).count())
        };
        line.number.abs_diff(next.number) > next.number.abs_diff(beyond.number)
            && shape(next) == shape(beyond)
            && shape(line) != shape(next)
            && (self.has_details || !has_term("first-name", &self.namer.text(line)))
    }

    /// A row just under the header that has neither the comma nor the next cell of the others.
    fn is_odd(&self, at: usize, line: &Line, written: &str) -> bool {
        let has_less =
            |other: &Line| 2 * text::filled(line).count() <= text::filled(other).count() + 1;
        let is_at_top = at < 2 && self.table.header.is_some();
        is_at_top
            && self.has_details
            && self.has_commas
            && !written.contains(',')
            && self.table.body.get(2).is_some_and(has_less)
    }

    fn is_adult(&self, line: &Line, written: &str) -> bool {
        let has_adult_role = |&at: &usize| {
            let role = cell(line, at).replace("Enrollment", "");
            has_term("staff", &role) && !has_term("pupil", &role)
        };
        self.roles.iter().any(has_adult_role)
            || (text::is_of_staff(written) && !self.has_honorifics)
    }
}

/// Leaves out the later rows of a pupil who has several. Returns the lines for which nothing says
/// whether they are a slip or a second child of that name.
pub(super) fn drop_repeats(rows: &mut [Row], table: &Table, columns: &NameColumns) -> Vec<usize> {
    let tells_apart = |&at: &usize| {
        let cells = table.column(at);
        let is_code = |cell: &str| cell.contains(|c: char| c == '@' || c.is_numeric());
        let is_class = matches!(table.headings[at], Some(Heading::Class | Heading::ClassHint));
        let varies = text::count_distinct(&cells) > 1;
        !columns.contains(at)
            && !is_class
            && varies
            && cells.len() * 2 > rows.len()
            && mostly(&cells, is_code)
    };
    let id = (0..table.width()).find(tells_apart);
    let mut first_lines = HashMap::new();
    let mut unsure = Vec::new();
    for (row, line) in rows.iter_mut().zip(table.body) {
        let Some(name) = row.pupil() else { continue };
        let id = id.map_or("", |at| cell(line, at));
        if let Some(&first) = first_lines.get(&(name.plain(), id)) {
            row.left_out = Some(LeftOut::Twice(first));
            if id.is_empty() {
                unsure.push(row.line);
            }
        } else {
            first_lines.insert((name.plain(), id), row.line);
        }
    }
    unsure
}
