//! From cells to entries, each in its group.

use super::account::Account;
use super::groups::{Groups, Path};
use super::outline::{Part, Role};
use super::plan::{Columns, Plan};
use super::table::{Kind, Row, Table};
use super::{Format, Import, ImportError, Reason, Unsure, cell, heading, notation, rows, title};
use crate::clue::Clue;
use crate::list::Group;
use crate::{Word, WordError};

pub(super) struct Collector {
    account: Account,
    groups: Groups,
    /// The only groups to read.
    wanted: Option<Vec<Group>>,
    path: Path,
    /// The group at `path`, once it has been looked up.
    group: Option<Group>,
    first: Option<Columns>,
}

impl Collector {
    pub(super) fn new(account: Account) -> Self {
        Self {
            account,
            groups: Groups::default(),
            wanted: None,
            path: Path::default(),
            group: None,
            first: None,
        }
    }

    pub(super) fn group_names(&self) -> Vec<String> {
        self.groups.names()
    }

    /// One that reads the same file again, and takes only the groups with these `names`.
    pub(super) fn only(self, names: &[&str], account: Account) -> Self {
        let all = (0..).zip(self.groups.names());
        let wanted =
            all.filter(|(_, name)| names.contains(&name.as_str())).map(|(place, _)| Some(place));
        Self { wanted: Some(wanted.collect()), groups: self.groups, ..Self::new(account) }
    }

    pub(super) fn finish(self) -> Import {
        Import { groups: self.groups.names(), ..self.account.finish() }
    }

    /// Goes on to one of several sheets, which has this place in its workbook.
    pub(super) fn enter_sheet(&mut self, place: usize, name: &str) {
        self.account.sheet = Some(place);
        *self.path() = Path::default();
        self.path.sheet = Some(name.into());
    }

    pub(super) fn path(&mut self) -> &mut Path {
        self.group = None;
        &mut self.path
    }

    pub(super) fn first_columns(&self) -> Option<&Columns> {
        self.first.as_ref()
    }

    /// Starts on a table. The first one stands for the file.
    pub(super) fn begin(&mut self, plan: &Plan, table: &Table) {
        self.label("");
        if self.first.is_some() {
            return;
        }
        let heading = |column| plan.heading(column).map(cell::quote);
        self.first = Some(Columns { word: heading(plan.word), clue: heading(plan.clue) });
        let import = &mut self.account.import;
        let is_ruled = plan.header.as_ref().is_some_and(Row::is_ruled);
        import.format =
            if is_ruled { Format::Text(Some("|".into())) } else { table.format.clone() };
        import.columns.clone_from(&plan.columns);
        import.word_column = plan.word.map(|at| at + 1);
        import.clue_column = plan.clue.map(|at| at + 1);
        import.named_language = plan.heading(plan.word).and_then(heading::language);
    }

    /// Takes what is part of no table.
    pub(super) fn aside(&mut self, Part { row, role, doubt }: &Part) {
        match role {
            Role::Title => self.title(row),
            Role::Heading => {
                self.path().enter(row.first());
                self.account.comments += 1;
            }
            Role::Group => self.path().replace(row.filled()),
            Role::Note if self.is_wanted() => {
                self.account.set_aside(row.line, &row.text(), Reason::Note)
            }
            Role::Filler if !row.is_ruled() || row.first().contains("--") => {
                self.account.comments += usize::from(!cell::is_answer(row.first()));
            }
            _ => {}
        }
        if let Some(kind) = *doubt {
            self.doubt(kind, row);
        }
    }

    pub(super) fn take(&mut self, part: &Part, plan: &Plan) -> Result<(), ImportError> {
        let row = &part.row;
        let header = plan.header.as_ref();
        if !part.is_in_table() {
            self.aside(part);
        } else if header
            .is_some_and(|it| it.line == row.line || (it.cells == row.cells && !row.is_lone()))
        {
            self.account.set_aside(row.line, &row.text(), Reason::Header);
            if plan.is_header_unsure {
                self.account.doubt(Unsure::LeftOut, row);
            }
        } else if row.line < plan.start && row.is_lone() {
            self.title(row);
        } else if row.line < plan.start {
            self.account.set_aside(row.line, &row.text(), Reason::Title);
        } else {
            match plan.word {
                Some(word) if row.kind != Kind::Overflow => self.row(row, word, plan)?,
                Some(_) => {}
                None => self.every_cell(row, plan)?,
            }
            if let Some(kind) = part.doubt.or(plan.doubt) {
                self.doubt(kind, row);
            }
        }
        Ok(())
    }

    pub(super) fn doubt(&mut self, kind: Unsure, row: &Row) {
        if kind == Unsure::Blocks || self.is_wanted() {
            self.account.doubt(kind, row);
        }
    }

    fn title(&mut self, row: &Row) {
        self.path().enter(&Vec::from_iter(row.filled()).join(": "));
        if self.is_wanted() {
            self.account.set_aside(row.line, &row.text(), Reason::Title);
        }
    }

    fn label(&mut self, label: &str) {
        if self.path.label != label {
            self.path().label = cell::quote(title::name(label));
        }
    }

    fn is_wanted(&mut self) -> bool {
        let Some(wanted) = &self.wanted else { return true };
        wanted.contains(self.group.get_or_insert_with(|| self.groups.find(&self.path)))
    }

    fn row(&mut self, row: &Row, word: usize, plan: &Plan) -> Result<(), ImportError> {
        let label = plan.group.map_or("", |group| row.cell(group));
        match plan.heading(plan.group) {
            // A `3` under `Week`.
            Some(heading) if label.parse::<u32>().is_ok() => {
                self.label(&format!("{heading} {label}"))
            }
            _ if label.is_empty() && (plan.fills_down || plan.group.is_none()) => {}
            _ => self.label(label),
        }
        if !self.is_wanted() {
            return Ok(());
        }
        let is_text_at = |at| Some(at) != plan.group && cell::is_text(row.cell(at));
        if row.cell(word).is_empty() {
            // Rows are often numbered further than they are filled in.
            if (0..row.cells.len()).any(is_text_at) {
                self.account.skip(row.line, &row.text(), Reason::NoWord);
            }
            return Ok(());
        }
        if plan.splits_lone_rows
            && row.is_lone()
            && let Some((text, clue)) = rows::word_and_clue(row.cell(word))
        {
            return self.cell(row.line, text, if plan.has_clues { clue } else { "" }, plan);
        }
        let end = |clue| if plan.glue.is_some() { row.cells.len() } else { clue + 1 };
        let clues = plan.clue.map_or(0..0, |clue| clue..end(clue));
        let is_unused = |at| at != word && !clues.contains(&at) && is_text_at(at);
        self.account.unused_columns += usize::from((0..row.cells.len()).any(is_unused));
        let text_at = |at| if at == 0 { plan.markers.strip(row.cell(0)) } else { row.cell(at) };
        let parts = clues.map(text_at).filter(|part| !part.is_empty());
        let clue = Vec::from_iter(parts).join(plan.glue.unwrap_or(""));
        if plan.clue.is_some() && row.is_lone() && has_separator(row.first()) {
            self.account.doubt(Unsure::Separator, row);
        }
        self.cell(row.line, row.cell(word), &clue, plan)
    }

    fn every_cell(&mut self, row: &Row, plan: &Plan) -> Result<(), ImportError> {
        if plan.has_group_headings() {
            for (at, text) in row.cells.iter().enumerate().filter(|(_, it)| cell::is_text(it)) {
                self.label(plan.heading(Some(at)).unwrap_or_default());
                self.cell(row.line, text, "", plan)?;
            }
            return Ok(());
        }
        let mut cells = plan.every_cell(row);
        let is_label = |first: &str| title::is_numbered(first) && row.kind == Kind::Plain;
        let labelled =
            cells.first().and_then(|it| it.rsplit_once(':').or(is_label(it).then_some((it, ""))));
        if let Some((label, word)) = labelled {
            self.title(&Row::new(row.line, vec![label.into()]));
            cells[0] = cell::trim(word);
        }
        if cells.iter().any(|it| may_have_clue(it)) {
            self.account.doubt(Unsure::Separator, row);
        }
        cells
            .into_iter()
            .filter(|it| !it.is_empty())
            .try_for_each(|it| self.cell(row.line, it, "", plan))
    }

    /// The cell's bracketed note serves when there is no other clue.
    fn cell(
        &mut self,
        line: usize,
        text: &str,
        clue: &str,
        plan: &Plan,
    ) -> Result<(), ImportError> {
        self.path.pass_words();
        if !self.is_wanted() {
            return Ok(());
        }
        let verb = if plan.has_slashed_verbs { notation::as_one_verb(text) } else { None };
        let (spellings, note) = notation::read(verb.as_deref().unwrap_or(text), plan.is_marked);
        let mut words = Vec::new();
        for spelling in &spellings {
            match parse(spelling, plan) {
                Ok(word) => words.push(word),
                Err(error) => {
                    let shown = if spellings.len() > 1 { spelling } else { text };
                    self.account.skip(line, shown, Reason::NotAWord(error));
                }
            }
        }
        if !words.is_empty() {
            let clue = Clue::new(
                &notation::clue(note.filter(|_| clue.is_empty()).unwrap_or(clue)),
                &words,
            );
            let group = *self.group.get_or_insert_with(|| self.groups.find_or_add(&self.path));
            for word in &words {
                self.account.add(line, group, word, &clue);
            }
        }
        self.account.check_size()
    }
}

/// Whether a line with no clue, among lines with one, may have it after another separator.
fn has_separator(line: &str) -> bool {
    let line = line.split('(').next().unwrap_or(line).trim_end_matches([';', ':']);
    line.contains([';', ':', '=', '\t']) || line.contains(" - ") || line.contains(" – ")
}

/// Whether one item of a list of words is such as `otter; It floats`.
fn may_have_clue(item: &str) -> bool {
    item.split_once(';').is_some_and(|(_, rest)| rest.split_whitespace().count() > 1)
}

fn parse(spelling: &str, plan: &Plan) -> Result<Word, WordError> {
    let stray = match Word::parse(spelling) {
        Ok(word) if word.script() == plan.script => return Ok(word),
        Ok(word) => word.spelling().chars().next().unwrap_or_default(),
        Err(WordError::BadCharacter(c)) => c,
        Err(error) => return Err(error),
    };
    Err(WordError::BadCharacter(cell::printable(stray)))
}
