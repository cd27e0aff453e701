//! The structure of a file, before any cell is read as a word: its titles, notes and tables.

use std::collections::VecDeque;

use super::aside::{Above, Setting, Verdict};
use super::neighbors::{self, Placed, Usual};
use super::table::{Kind, Row, Table};
use super::{Choices, Format, Unsure, cell, heading, notation, title};

/// How many rows further down a row is judged by.
const AHEAD: usize = 32;
/// So many words in a row are a list, even beside a table.
const LONG_RUN: usize = 6;

/// A row, and what it is there for.
pub(super) struct Part<'a> {
    pub(super) row: Row<'a>,
    pub(super) role: Role,
    pub(super) doubt: Option<Unsure>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A row of the table that is being read.
    Entry,
    /// The first row of a new table.
    Start {
        is_header: bool,
    },
    Title,
    /// A comment that serves as a title.
    Heading,
    /// The format's own name for a group.
    Group,
    Note,
    /// Any other comment, or a divider.
    Filler,
}

impl Part<'_> {
    pub(super) fn is_in_table(&self) -> bool {
        matches!(self.role, Role::Entry | Role::Start { .. })
    }

    pub(super) fn starts_table(&self) -> bool {
        matches!(self.role, Role::Start { .. })
    }
}

/// Goes through a table's rows, and holds only a few at a time.
pub(super) struct Outline<'t, 'a> {
    table: &'t Table<'a>,
    rows: Box<dyn Iterator<Item = Placed<'a>> + 'a>,
    ahead: VecDeque<Placed<'a>>,
    usual: Usual,
    /// Whether a row that may be a word is one.
    keeps_doubtful: bool,
    above: Above,
    entries: usize,
    has_title: bool,
    follows_marked: bool,
    /// Whether the last entry was in one of Markdown's tables, and whether this section has one.
    follows_ruled: bool,
    section_is_ruled: bool,
    /// Whether the lines outside those tables are being read, down to the next gap.
    reads_outside: bool,
    /// The last row that named columns.
    header: Option<Row<'a>>,
}

impl<'t, 'a> Outline<'t, 'a> {
    pub(super) fn new(table: &'t Table<'a>, keeps_doubtful: bool) -> Self {
        Self {
            table,
            rows: Box::new(neighbors::placed(table)),
            ahead: VecDeque::new(),
            usual: Usual::of(table),
            keeps_doubtful,
            above: Above::Nothing,
            entries: 0,
            has_title: false,
            follows_marked: false,
            follows_ruled: false,
            section_is_ruled: false,
            reads_outside: false,
            header: None,
        }
    }

    /// The rows with content, down to the next comment.
    fn below(&self) -> impl Iterator<Item = &Placed<'a>> {
        self.ahead.iter().take_while(|it| !it.row.is_comment()).filter(|it| it.has_content)
    }

    fn role(&mut self, placed: &Placed<'a>) -> (Role, Option<Unsure>) {
        let row = &placed.row;
        let is_typed =
            matches!(self.table.format, Format::Text(_) | Format::Sheet(_) | Format::Pairs);
        match row.kind {
            Kind::Group => return (Role::Group, None),
            Kind::Unread => return (Role::Note, Some(Unsure::LeftOut)),
            _ if is_typed && row.is_comment() && self.is_heading(placed) => {
                return (Role::Heading, None);
            }
            _ if !placed.has_content => return (Role::Filler, None),
            Kind::RuledHeader => return (Role::Start { is_header: true }, None),
            Kind::Ruled if !self.follows_ruled => return (Role::Start { is_header: false }, None),
            Kind::Ruled
                if row.is_lone()
                    && (title::is_decorated(row.first()) || title::is_numbered(row.first())) =>
            {
                return (Role::Title, None);
            }
            Kind::Plain if is_typed => {}
            _ => return (Role::Entry, None),
        }
        match self.verdict(row) {
            Verdict::Title => (Role::Title, None),
            Verdict::Note => (Role::Note, None),
            Verdict::LikelyTitle if !self.keeps_doubtful => (Role::Title, Some(Unsure::LeftOut)),
            Verdict::LikelyNote if !self.keeps_doubtful => (Role::Note, Some(Unsure::LeftOut)),
            _ if self.table.has_rules => self.outside_tables(row),
            Verdict::OddEntry if !self.keeps_doubtful => (Role::Entry, Some(Unsure::Kept)),
            _ if self.is_new_header(row) => (Role::Start { is_header: true }, None),
            _ => (Role::Entry, None),
        }
    }

    fn verdict(&self, row: &Row<'a>) -> Verdict {
        let text = row.first();
        // Nearly every row of a long list is settled here.
        let is_like_the_rest = row.is_lone() != self.usual.has_columns && !self.usual.is_marked;
        if self.above == Above::Entry && is_like_the_rest && cell::is_bare(text) {
            return Verdict::Entry;
        }
        let is_underline = |it: &Placed| {
            let line = it.row.first();
            !it.has_content
                && it.row.line == row.line + 1
                && line.chars().count() == text.chars().count()
        };
        let setting = Setting {
            row,
            usual: &self.usual,
            above: self.above,
            below: self.below().take(if self.above == Above::Entry { 3 } else { AHEAD }).collect(),
            is_underlined: self.ahead.front().is_some_and(is_underline),
            is_top: self.entries == 0,
            has_title: self.has_title || (self.entries == 1 && self.header.is_some()),
            follows_marked: self.follows_marked,
            is_all_words: self.table.settled.word_column.as_deref() == Some(Choices::EVERY_COLUMN),
            is_split_at_colon: self.table.separator(row) == ":",
            may_be_prose: [",", ":", " - ", "="].contains(&self.table.separator(row)),
        };
        let verdict = setting.verdict();
        let may_be_word = || row.is_lone() && self.entries == 0 && notation::word(text).is_some();
        if self.keeps_doubtful && may_be_word() { Verdict::Entry } else { verdict }
    }

    /// Not `#otter`, a word that was taken out, nor a remark in the middle of a list.
    fn is_heading(&self, Placed { row, .. }: &Placed) -> bool {
        let text = row.first();
        let name = title::name(text);
        let is_spaced = text.trim_start_matches(['#', '%', '/']).starts_with(' ');
        let is_set_off = self.above != Above::Entry || cell::is_capitalized(name);
        let is_remark = text.starts_with(['<', '`', 's', '"'])
            || cell::count_words(name) > 12
            || neighbors::is_sentence(text.trim_start_matches(['#', '%', '/', ' ']));
        !is_remark
            && !name.is_empty()
            && (title::is_numbered(name) || text.starts_with("##") || (is_spaced && is_set_off))
    }

    /// In a document with tables, other lines are read only where they are plainly a list.
    fn outside_tables(&mut self, row: &Row<'a>) -> (Role, Option<Unsure>) {
        let is_word = |row: &Row| {
            notation::word(row.first()).is_some_and(|it| cell::count_words(it.spelling()) <= 2)
        };
        let is_near_table = self.section_is_ruled || self.below().any(|it| it.row.is_ruled());
        if self.above != Above::Entry || self.follows_ruled {
            let heads_table = self.below().next().is_some_and(|it| it.row.is_ruled());
            if heads_table
                && row.is_lone()
                && !cell::is_marked(row.first())
                && cell::count_words(row.first()) <= 5
                && !self.reads_outside
            {
                return (Role::Title, None);
            }
            let run = self.below().take_while(|it| !it.is_apart && !it.row.is_ruled());
            let run = Vec::from_iter(run.map(|it| &it.row).chain([row]));
            let words = run.iter().filter(|row| is_word(row)).count();
            let is_list = words * 3 >= run.len() * 2 && (!is_near_table || words >= LONG_RUN);
            self.reads_outside = is_list || self.keeps_doubtful;
        }
        if !self.reads_outside {
            return (Role::Note, is_word(row).then_some(Unsure::LeftOut));
        }
        let role = if self.follows_ruled { Role::Start { is_header: false } } else { Role::Entry };
        (role, (is_near_table && !self.keeps_doubtful).then_some(Unsure::Kept))
    }

    /// Whether `row` names columns below another table.
    fn is_new_header(&mut self, row: &Row<'a>) -> bool {
        let is_early = self.entries < 3 && self.header.is_none();
        let is_again = self.header.as_ref().is_some_and(|it| it.cells == row.cells);
        let is_candidate = is_early || is_again || self.above != Above::Entry;
        if self.keeps_doubtful || !is_candidate || !(is_again || heading::names_columns(row)) {
            return false;
        }
        // `mot;word` may be an entry, unless the header above is in lower case too.
        let is_capitalized = |row: &Row| row.filled().all(|it| !it.starts_with(char::is_lowercase));
        let is_written_so = match &self.header {
            Some(header) => is_capitalized(row) || !is_capitalized(header),
            None => is_capitalized(row) && self.entries > 2,
        };
        let is_new = is_again || (self.above != Above::Entry && self.entries > 0 && is_written_so);
        // Only the first row of several cells can be the first header.
        if is_new || (is_early && (self.entries == 0 || is_capitalized(row))) {
            self.header = Some(row.clone());
        }
        is_new
    }

    fn pass(&mut self, row: &Row, role: Role) {
        match role {
            Role::Entry | Role::Start { .. } => {
                self.above = Above::Entry;
                self.entries += 1;
                self.follows_marked = self.usual.is_marked && cell::is_marked(row.first());
                self.follows_ruled = row.is_ruled();
                self.section_is_ruled |= row.is_ruled();
                self.reads_outside &= !row.is_ruled();
            }
            Role::Title | Role::Heading | Role::Group => {
                self.above = Above::Title;
                self.has_title = true;
                self.follows_marked = false;
                self.section_is_ruled &= role == Role::Title;
                self.reads_outside = false;
            }
            // Where a comment comes first, that is the title.
            Role::Note | Role::Filler
                if self.above == Above::Nothing && (role == Role::Note || row.is_comment()) =>
            {
                self.above = Above::Title;
            }
            Role::Note if self.table.has_rules => self.above = Above::Entry,
            Role::Note | Role::Filler => {}
        }
    }
}

impl<'a> Iterator for Outline<'_, 'a> {
    type Item = Part<'a>;

    fn next(&mut self) -> Option<Part<'a>> {
        while self.ahead.len() <= AHEAD
            && let Some(placed) = self.rows.next()
        {
            self.ahead.push_back(placed);
        }
        let placed = self.ahead.pop_front()?;
        let is_gap = placed.is_apart && (!self.usual.is_double_spaced || self.table.has_rules);
        if is_gap && self.above == Above::Entry {
            self.above = Above::Gap;
        }
        let (role, doubt) = self.role(&placed);
        self.pass(&placed.row, role);
        Some(Part { row: placed.row, role, doubt })
    }
}
