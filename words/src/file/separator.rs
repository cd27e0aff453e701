//! Guessing what separates the cells of a text, from its entries alone.

use std::collections::HashSet;

use super::outline::{Outline, Role};
use super::rows::{Rows, SEPARATORS, word_and_clue};
use super::table::{Kind, Row, SAMPLE, Table, sample};
use super::{Format, Unsure, cell, grid, heading, neighbors, notation, title};

pub(super) enum Layout {
    /// The cells of a row, which may all be words. With no separator, a row is one cell.
    Columns(Option<String>),
    /// Words, after a label: `Monday: cat, dog`.
    Lists(&'static str),
    /// Words, with only spaces between them.
    Spaced { doubt: Option<Unsure> },
}

/// The lines of a text that are neither titles, nor notes, nor in one of Markdown's tables.
struct Entries<'a> {
    text: &'a str,
    has_rules: bool,
    /// The titles and notes among the first lines.
    asides: HashSet<usize>,
}

impl<'a> Entries<'a> {
    fn of(text: &'a str, has_rules: bool) -> Self {
        let lines =
            Table::new(Format::Text(None), || Rows::new(text, None).finding_tables(has_rules));
        let parts = Outline::new(&lines, false).take(4 * SAMPLE);
        let parts = parts.filter(|it| it.row.kind == Kind::Plain && it.row.has_content());
        let (asides, entries): (Vec<_>, Vec<_>) = parts.partition(|it| {
            // Titles are not written in columns.
            let line = it.row.first().trim_end_matches([';', '\t']);
            matches!(it.role, Role::Title | Role::Note) && !line.contains(['\t', ';'])
        });
        let asides = asides.iter().filter(|_| !entries.is_empty()).map(|it| it.row.line);
        Self { text, has_rules, asides: asides.collect() }
    }

    fn split_by(&self, separator: Option<&str>) -> impl Iterator<Item = Row<'a>> {
        let rows = Rows::new(self.text, separator.map(String::from)).finding_tables(self.has_rules);
        rows.filter(|row| !row.is_ruled() && row.has_content() && !self.asides.contains(&row.line))
    }
}

pub(super) fn guess(text: &str, has_rules: bool, is_export: bool) -> Layout {
    let entries = Entries::of(text, has_rules);
    let mut count = 0;
    let lines =
        entries.split_by(None).filter(|row| !row.first().ends_with(':')).inspect(|_| count += 1);
    let lines = lines.filter(|row| !cell::is_bare(row.first())).take(SAMPLE);
    let lines = Vec::from_iter(lines.map(|row| {
        let line = cell::without_markup(&row.first()[..row.first().floor_char_boundary(4096)]);
        cell::after_marker(&line, true).unwrap_or(&line).replace("**", "")
    }));
    let joined = lines.join("\n");
    let unusual = lines.last().and_then(|line| unusual(line));
    let candidates = SEPARATORS.iter().map(|known| known.0).chain(unusual).rev();
    let ranked =
        candidates.filter_map(|it| Some((Rank::of(it, &joined, count, Some(it) == unusual)?, it)));
    let best = ranked.max_by_key(|(rank, _)| *rank);
    let whole = sample(entries.split_by(None));
    let is_meant = |it: &str| {
        let rows = sample(entries.split_by(Some(it)));
        heading::named(&rows).is_some() || grid::is_grid(&rows, it, is_export)
    };
    match best {
        Some((_, ":")) if let Some(layout) = after_labels(&entries, &whole) => layout,
        None | Some((_, "  ")) if let Some(layout) = spaced(&whole) => layout,
        Some((_, ",")) if !is_export && are_commas_in_clues(&entries) => Layout::Columns(None),
        // On a few lines only, these may be part of an entry: `beau, belle`, `arc - en - ciel`.
        Some((rank, it))
            if (it.contains(' ') || (it == "," && !is_export))
                && rank.split * 2 <= count
                && !is_meant(it) =>
        {
            Layout::Columns(None)
        }
        best => Layout::Columns(best.map(|(_, separator)| separator.into())),
    }
}

/// How well a separator splits some lines. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It does more than end the lines.
    separates: bool,
    is_sure: bool,
    is_even: bool,
    /// People put a space after their commas, and programs put none.
    is_a_programs: bool,
    split: usize,
    is_visible: bool,
    earliness: usize,
}

impl Rank {
    /// `lines` are those with more than a word, of `count` in all.
    fn of(separator: &str, lines: &str, count: usize, is_odd: bool) -> Option<Self> {
        let rows = sample(Rows::new(lines, Some(separator.into())));
        let split = Vec::from_iter(rows.iter().filter(|row| row.cells.len() > 1));
        let width = split.get(split.len() / 2)?.cells.len();
        let is_even =
            split.iter().filter(|row| row.cells.len() == width).count() * 10 >= rows.len() * 8;
        let is_sure = split.len() * 2 > count && (separator == "\t" || (is_odd && is_even));
        // A first line such as `Theme: animals` says nothing about the lines below.
        let is_title = [":", " - "].contains(&separator) && split.len() == 1 && count > 1;
        if is_title || (is_odd && !is_sure) {
            return None;
        }
        let is_tight = separator != ":" && !lines.contains(&format!("{separator} "));
        let is_visible = separator != "  ";

        let ends_lines =
            width == 2 && split.iter().filter(|row| row.is_lone()).count() * 5 >= split.len() * 4;
        Some(Self {
            separates: !ends_lines,
            is_sure,
            is_even: is_even && is_visible,
            is_a_programs: is_even && is_tight && !separator.contains(' '),
            split: split.len(),
            is_visible,
            earliness: usize::MAX
                - split.iter().map(|row| row.cell(0).len()).sum::<usize>() / split.len(),
        })
    }
}

/// A run of symbols such as `->` or `~`, which someone may have chosen for a separator.
fn unusual(line: &str) -> Option<&str> {
    let is_symbol = |c: char| "/\\:;|=-<>~@#$%^&*+_§¦→⇒".contains(c);
    let is_odd = |run: &&str| {
        run.chars().count() > 1 || run.starts_with(['~', '@', '#', '^', '§', '¦', '>', '→', '\\'])
    };
    let mut runs = line.split(|c| !is_symbol(c)).filter(|run| !["**", "=>", "</"].contains(run));
    // `;;` is an empty cell.
    runs.find(is_odd)
        .filter(|run| !run.contains(';'))
        .filter(|run| run.len() <= 16 && !line.contains("</"))
}

/// Whether each line with a comma is such as `ice cream - cold, sweet`.
fn are_commas_in_clues(entries: &Entries) -> bool {
    let rows = sample(entries.split_by(Some(",")));
    let mut firsts = rows.iter().filter(|row| !row.is_lone()).map(Row::first);
    firsts.all(|first| !cell::is_capitalized(first) && word_and_clue(first).is_some())
}

/// The layout of lines such as `Monday: cat, dog, rabbit`, unless those are clues.
fn after_labels(entries: &Entries, whole: &[Row]) -> Option<Layout> {
    let is_short_word = |text: &str| {
        let text = cell::trim(text.rsplit(':').next().unwrap_or(text));
        notation::word(text).is_some() && text.split_whitespace().count() <= 3
    };
    let labels = || whole.iter().filter_map(|row| Some(row.first().split_once(':')?.0));
    let are_groups = labels().all(title::is_numbered);
    let lists = [",", ";", " - "].into_iter().find(|&separator| {
        let mut rows = sample(entries.split_by(Some(separator)));
        rows.retain(|row| row.first().contains(':') && !row.first().ends_with(':'));
        let fewest = if are_groups { 2 } else { 3 };
        let is_list =
            |row: &&Row| row.filled().count() >= fewest && row.filled().all(is_short_word);
        rows.iter().filter(is_list).count() * 2 > rows.len()
    });
    let is_spaced = are_groups || (whole.len() == 1 && labels().all(title::speaks_of_words));
    lists.map(Layout::Lists).or(is_spaced.then_some(Layout::Spaced { doubt: None }))
}

/// The layout of these lines, if they are words with only spaces between them, and not phrases.
fn spaced(whole: &[Row]) -> Option<Layout> {
    let length = |row: &Row| notation::length(row.first());
    if let [only] = whole {
        return (length(only) > 1 && !only.first().ends_with(':'))
            .then_some(Layout::Spaced { doubt: None });
    }
    let has_clue = |row: &Row| word_and_clue(row.first()).is_some();
    let length = |row: &Row| if has_clue(row) { 1 } else { length(row) };
    let share = |is: &dyn Fn(&Row) -> bool| {
        100 * whole.iter().filter(|row| is(row)).count() / whole.len().max(1)
    };
    let is_aligned = share(&|row| row.first().contains("  ")) > 50;
    let is_sentence = |row: &Row| neighbors::is_sentence(row.first()) || row.first().ends_with('?');
    if is_aligned || share(&is_sentence) > 25 || share(&|row| length(row) > 2) < 50 {
        return None;
    }
    let has_links = share(&|row| notation::has_link(row.first())) > 34;
    let is_too_long = share(&|row| length(row) > 7 && !cell::is_capitalized(row.first())) >= 50;
    if has_links && !is_too_long {
        return None;
    }
    let is_sure = !has_links && share(&|row| length(row) > 3) >= 50;
    let is_even = share(&|row| length(row) > 2) > 60;
    (is_sure || is_even).then_some(Layout::Spaced { doubt: (!is_sure).then_some(Unsure::Spaces) })
}
