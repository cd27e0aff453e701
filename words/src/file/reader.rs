//! Going through a file's outline, one table at a time.

use std::iter::{self, Peekable};

use super::blocks::{self, Blocks};
use super::collect::Collector;
use super::outline::{Outline, Part, Role};
use super::plan::{Opening, Plan};
use super::table::{Kind, Row, SAMPLE, Table};
use super::{Choices, Format, ImportError, Unsure};

/// How many rows of lists side by side are held at once.
const HELD: usize = 10_000;

type Parts<'t, 'a> = Peekable<Outline<'t, 'a>>;

pub(super) fn read(
    table: &Table,
    choices: &Choices,
    collector: &mut Collector,
) -> Result<(), ImportError> {
    read_tables(table, choices, collector, true)
}

/// The plan of the first table, if there is one.
pub(super) fn first_plan<'a>(table: &Table<'a>, choices: &Choices) -> Option<Plan<'a>> {
    let mut parts = outline(table, choices);
    while parts.next_if(|part| !part.is_in_table()).is_some() {}
    let head = head(&mut parts);
    let opening =
        Opening { rows: sample(&head), has_header: has_header(head.first()?), first: None };
    Plan::of(table, opening, choices).ok()
}

fn outline<'t, 'a>(table: &'t Table<'a>, choices: &Choices) -> Parts<'t, 'a> {
    Outline::new(table, choices.header == Some(false)).peekable()
}

fn read_tables(
    table: &Table,
    choices: &Choices,
    collector: &mut Collector,
    may_split: bool,
) -> Result<(), ImportError> {
    let mut parts = outline(table, choices);
    loop {
        while let Some(part) = parts.next_if(|part| !part.is_in_table()) {
            collector.aside(&part);
        }
        let head = head(&mut parts);
        let Some(first) = head.first() else { return Ok(()) };
        let has_header = has_header(first);
        let rows = sample(&head);
        let whole =
            head.into_iter().chain(iter::from_fn(|| parts.next_if(|it| !it.starts_table())));
        if may_split && let Some(blocks) = side_by_side(table, &rows, choices) {
            read_blocks(table, whole, &blocks, choices, collector)?;
            continue;
        }
        let plan = Plan::of(
            table,
            Opening { rows, has_header, first: collector.first_columns() },
            choices,
        )?;
        collector.begin(&plan, table);
        for part in whole {
            collector.take(&part, &plan)?;
        }
    }
}

/// The first parts of the next table, by which it is judged.
fn head<'a>(parts: &mut Parts<'_, 'a>) -> Vec<Part<'a>> {
    let mut head = Vec::from_iter(parts.next());
    while head.len() < 2 * SAMPLE
        && let Some(part) = parts.next_if(|it| !it.starts_table())
    {
        head.push(part);
    }
    head
}

fn has_header(first: &Part) -> Option<bool> {
    if let Role::Start { is_header } = first.role { Some(is_header) } else { None }
}

fn sample<'a>(head: &[Part<'a>]) -> Vec<Row<'a>> {
    let rows = head.iter().filter(|it| it.is_in_table() && it.row.kind != Kind::Overflow);
    rows.take(SAMPLE).map(|it| it.row.clone()).collect()
}

/// A chosen column is one of each block, unless it says that there are no blocks.
fn side_by_side(table: &Table, rows: &[Row], choices: &Choices) -> Option<Blocks> {
    if !matches!(table.format, Format::Text(_) | Format::Sheet(_)) {
        return None;
    }
    let blocks = blocks::find(rows)?;
    let is_within = |typed: &String| {
        let is_beyond = typed.trim().parse().is_ok_and(|it: usize| it > blocks.ranges[0].end);
        blocks.is_sure && !is_beyond && !typed.eq_ignore_ascii_case(Choices::EVERY_COLUMN)
    };
    choices.word_column.iter().all(is_within).then_some(blocks)
}

/// Reads each block as a file of its own.
fn read_blocks<'a>(
    table: &Table<'a>,
    mut parts: impl Iterator<Item = Part<'a>>,
    blocks: &Blocks,
    choices: &Choices,
    collector: &mut Collector,
) -> Result<(), ImportError> {
    loop {
        let rows = Vec::from_iter(parts.by_ref().take(HELD).map(|part| part.row));
        let Some(first) = rows.first() else { return Ok(()) };
        if !blocks.is_sure {
            collector.doubt(Unsure::Blocks, first);
        }
        let outer = collector.path().clone();
        for (number, columns) in (1..).zip(&blocks.ranges) {
            let narrowed = || rows.iter().map(|row| blocks::narrowed(row, columns));
            let mut block = Table::new(table.format.clone(), narrowed);
            block.has_rules = table.has_rules;
            block.skips_blanks = true;
            let path = collector.path();
            path.clone_from(&outer);
            path.block = Some(number);
            read_tables(&block, choices, collector, false)?;
        }
        collector.path().block = None;
    }
}
