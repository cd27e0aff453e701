//! Which columns hold the names, and how a row's cells make one.

use hangmind_protocol::{FullName, Refusal};
use hangmind_words::file::{Line, is_term};

use super::heading::{self, Heading};
use super::text::{self, cell, column, mostly};

/// A sheet's lines, under their header if they have one.
pub(super) struct Table<'a> {
    pub(super) header: Option<&'a Line>,
    pub(super) body: &'a [Line],
    pub(super) headings: Vec<Option<Heading>>,
    /// Whether `Quill, Nora` was split at its comma.
    pub(super) has_typed_commas: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(header: Option<&'a Line>, body: &'a [Line], has_typed_commas: bool) -> Self {
        let width = body.iter().chain(header).map(|line| line.cells.len()).max().unwrap_or(0);
        let headings = (0..width).map(|at| Heading::of(header?.cells.get(at)?)).collect();
        Self { header, body, headings, has_typed_commas }
    }

    pub(super) fn width(&self) -> usize {
        self.headings.len()
    }

    pub(super) fn title(&self, at: usize) -> &'a str {
        self.header.map_or("", |header| cell(header, at))
    }

    /// A column's heading, or else its first cell.
    pub(super) fn label(&self, at: usize) -> &'a str {
        let lines = self.header.into_iter().chain(self.body);
        lines.map(|line| cell(line, at)).find(|it| !it.is_empty()).unwrap_or_default()
    }

    pub(super) fn column(&self, at: usize) -> Vec<&'a str> {
        column(self.body, at)
    }

    pub(super) fn headed(&self, heading: Heading) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(move |&at| self.headings[at] == Some(heading))
    }

    /// The fullest column of names whose heading is one of these, and the official one if several are.
    fn fullest(&self, is: impl Fn(Heading) -> bool) -> Option<usize> {
        let places = (0..self.width()).rev().filter(|&at| self.headings[at].is_some_and(&is));
        let places = places.filter(|&at| text::holds_names(&self.column(at)));
        places.max_by_key(|&at| {
            let is_full = 5 * self.column(at).len() >= 3 * self.body.len();
            let is_first =
                !heading::is_variant(self.title(at)) && !heading::is_second(self.title(at));
            (is_full, !mostly(&self.column(at), text::is_login), is_first)
        })
    }

    /// The share of a column's cells, in percent, whose word at one end is a well-known first name.
    fn first_names(&self, at: usize, word: fn(&str) -> Option<&str>) -> usize {
        let cells = self.column(at);
        let known = cells.iter().filter(|it| word(it).is_some_and(|it| is_term("first-name", it)));
        100 * known.count() / cells.len().max(1)
    }
}

fn first_word(text: &str) -> Option<&str> {
    text::words(text).next()
}

fn last_word(text: &str) -> Option<&str> {
    text::words(text).last()
}

/// `Zoé` in `LE GALL Zoé`.
fn after_capitals(name: &str) -> Option<&str> {
    let (capitals, _) = name[..name.find(char::is_lowercase)?].rsplit_once(' ')?;
    let is_last_name = capitals.chars().count() > 1 && !capitals.contains(['.', ',']);
    is_last_name.then(|| &name[capitals.len() + 1..])
}

/// Where a row's name stands. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameColumns {
    /// The first name, or else the whole name.
    pub first: usize,
    /// The parts of the last name, if it stands apart.
    pub last: Vec<usize>,
}

impl NameColumns {
    /// The best guess, and whether it is beyond doubt.
    pub(super) fn guess(table: &Table) -> (Self, bool) {
        Self::by_headings(table).unwrap_or_else(|| Self::by_cells(table))
    }

    pub(super) fn contains(&self, at: usize) -> bool {
        self.first == at || self.last.contains(&at)
    }

    fn by_headings(table: &Table) -> Option<(Self, bool)> {
        let given = table.fullest(|it| it == Heading::Given);
        let family = table.fullest(|it| it == Heading::Family);
        let name = table.fullest(|it| it == Heading::Name);
        let whole = table.fullest(|it| matches!(it, Heading::Whole { .. }));
        let (first, last) = match (given, family) {
            (Some(given), _) => (given, family.or(name).or(whole)),
            (None, Some(family)) if let Some(first) = name.or(whole) => (first, Some(family)),
            (None, _) => (whole.or(name).or(family)?, None),
        };
        let Some(last) = last else {
            // The other half of a name may stand under a heading that is not known.
            let is_half = mostly(&table.column(first), |it| !it.contains(' '));
            let is_unknown = |at: &usize| *at != first && table.headings[*at].is_none();
            let has_rival = is_half && candidates(table).iter().any(is_unknown);
            return Some((Self { first, last: Vec::new() }, !has_rival));
        };
        let is_second = |&at: &usize| at != last && heading::is_second(table.title(at));
        let second = table.headed(Heading::Family).find(is_second);
        let parts = table.headed(Heading::Prefix).take(1).chain([last]).chain(second);
        let has_logins = |at| mostly(&table.column(at), text::is_login);
        Some((Self { first, last: parts.collect() }, has_logins(first) == has_logins(last)))
    }

    fn by_cells(table: &Table) -> (Self, bool) {
        let found = candidates(table);
        let (one, other) = match found[..] {
            [] => return (Self { first: 0, last: Vec::new() }, true),
            [only] => return (Self { first: only, last: Vec::new() }, true),
            [one, other, ..] => (one, other),
        };
        let is_in_capitals = |at| mostly(&table.column(at), |it| !it.contains(char::is_lowercase));
        let known_one = table.first_names(one, first_word);
        let known_other = table.first_names(other, first_word);
        let is_last_first = if is_in_capitals(one) != is_in_capitals(other) {
            is_in_capitals(one)
        } else if table.has_typed_commas && table.width() == 2 {
            known_one <= known_other + 50
        } else {
            known_other > known_one
        };
        let (first, last) = if is_last_first { (other, one) } else { (one, other) };
        // Two whole names, as of a pupil and a parent, or a name and a town.
        let is_whole = |at| mostly(&table.column(at), |it| it.contains(' '));
        let has_whole_name = is_whole(first) && (!table.has_typed_commas || is_whole(last));
        (Self { first, last: vec![last] }, found.len() == 2 && !has_whole_name)
    }
}

/// The columns whose cells could be names.
fn candidates(table: &Table) -> Vec<usize> {
    if table.width() == 1 {
        return vec![0];
    }
    let could_be = |&at: &usize| {
        let cells = table.column(at);
        let varies = 2 * text::count_distinct(&cells) > cells.len();
        let is_full =
            2 * cells.len() >= table.body.iter().filter(|it| text::filled(it).count() > 1).count();
        let is_other = table.headings[at].is_some_and(|it| !it.is_of_names());
        let is_sex = mostly(&cells, |it| is_term("sex", it) || is_term("yes-or-no", it));
        text::holds_names(&cells) && varies && is_full && !is_other && !is_sex
    };
    let mut found = Vec::from_iter((0..table.width()).filter(could_be));
    let has_logins = |at: &usize| mostly(&table.column(*at), text::is_login);
    if !found.iter().all(has_logins) {
        found.retain(|at| !has_logins(at));
    }
    found
}

/// Makes names of rows.
pub(super) struct Namer<'a> {
    columns: &'a NameColumns,
    /// Whether a whole name ends with the first name, though nothing in it says so.
    ends_with_first: bool,
    /// Whether most are like `DUPONT Zoé`, so that `LI Mei` is too.
    starts_with_capitals: bool,
}

impl<'a> Namer<'a> {
    pub(super) fn new(table: &Table, columns: &'a NameColumns) -> Self {
        let at = columns.first;
        let heading = table.headings.get(at).copied().flatten();
        let at_start = table.first_names(at, first_word);
        let at_end = table.first_names(at, last_word);
        let ends_with_first = if heading == Some(Heading::Whole { is_last_first: true }) {
            at_end >= at_start
        } else {
            table.body.len() > 2 && at_end >= 40 && at_end > 3 * at_start
        };
        let starts_with_capitals = mostly(&table.column(at), |it| after_capitals(it).is_some());
        Self { columns, ends_with_first, starts_with_capitals }
    }

    /// The name in `line` as it is written, first name first if it stands apart.
    pub(super) fn text(&self, line: &Line) -> String {
        let (first, last) = self.parts(line);
        format!("{first} {last}").trim().into()
    }

    pub(super) fn name(&self, line: &Line) -> Result<FullName, Refusal> {
        let (first, last) = self.parts(line);
        let holds = |whole: &str, part: &str| {
            whole.len() > part.len()
                && whole.split([' ', ',']).filter(|it| !it.is_empty()).count() > 1
                && (whole.starts_with(&format!("{part} "))
                    || whole.starts_with(&format!("{part},"))
                    || whole.ends_with(&format!(" {part}")))
        };
        if first.is_empty() || last.is_empty() {
            self.whole(&self.text(line))
        } else if holds(&last, first) {
            Ok(last.parse::<FullName>()?.with_first(first))
        } else if holds(first, &last) {
            first.parse()
        } else {
            FullName::new(first, &last)
        }
    }

    fn whole(&self, text: &str) -> Result<FullName, Refusal> {
        let name: FullName = text.parse()?;
        if let Some(first) = after_capitals(text).filter(|_| self.starts_with_capitals) {
            return Ok(name.with_first(first));
        }
        let says_nothing = !text.contains(',') && text.split(' ').next() == Some(name.first());
        let has_capitals = name.last() == name.last().to_uppercase() && text != text.to_uppercase();
        match text.rsplit_once(' ') {
            Some((_, first)) if self.ends_with_first && says_nothing && !has_capitals => {
                Ok(name.with_first(first))
            }
            _ => Ok(name),
        }
    }

    fn parts<'l>(&self, line: &'l Line) -> (&'l str, String) {
        let last = self.columns.last.iter().map(|&at| cell(line, at)).filter(|it| !it.is_empty());
        (cell(line, self.columns.first), Vec::from_iter(last).join(" "))
    }
}
