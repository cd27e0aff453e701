//! Groups: the titles that a word stands under, their names, and finding one by its name.

use std::collections::HashMap;

use super::{MAX_GROUPS, cell, title};
use crate::Folding;
use crate::list::Group;

/// What stands between the parts of a name.
const BETWEEN: &str = " / ";
const MAX_DEPTH: usize = 8;

/// Whether a name is meant, given the whole of it and its last part.
type Fits<'a> = &'a dyn Fn(&str, &str) -> bool;

/// The groups among `names` that `typed` means: one and those within it, or none.
///
/// Case, accents and spaces make no difference, and the start or one part of a name will do if no
/// other has it.
///
/// ```
/// use hangmind_words::file::groups_named;
///
/// let names = ["Leçon 1: Météo", "Leçon 10", "Term 2 / Birds", "Term 2 / Fish"].map(String::from);
/// assert_eq!(groups_named("lecon1", &names), ["Leçon 1: Météo"]);
/// assert_eq!(groups_named("term 2", &names), ["Term 2 / Birds", "Term 2 / Fish"]);
/// assert_eq!(groups_named("fish", &names), ["Term 2 / Fish"]);
/// assert!(groups_named("leçon", &names).is_empty());
/// ```
pub fn groups_named<'a>(typed: &str, names: &'a [String]) -> Vec<&'a str> {
    let wanted = tokens(typed);
    let ways: [Fits; 5] = [
        &|whole, _| whole == typed,
        &|whole, _| tokens(whole) == wanted,
        &|_, last| tokens(last) == wanted,
        &|_, last| tokens(last).starts_with(&wanted),
        &|_, last| tokens(last).windows(wanted.len()).any(|part| part == wanted),
    ];
    if wanted.is_empty() {
        return Vec::new();
    }
    for fits in ways {
        // Each name, and each name that it is within.
        let outer = |name: &'a String| {
            let ends = name.match_indices(BETWEEN).map(|(at, _)| at).chain([name.len()]);
            let mut wholes = ends.map(|end| &name[..end]);
            let found = wholes.find(|it| fits(it, it.rsplit(BETWEEN).next().unwrap_or(it)))?;
            Some((found, name.as_str()))
        };
        let found = Vec::from_iter(names.iter().filter_map(outer));
        if let Some(&(first, _)) = found.first() {
            let is_one = found.iter().all(|&(whole, _)| tokens(whole) == tokens(first));
            return if is_one { found.iter().map(|&(_, name)| name).collect() } else { Vec::new() };
        }
    }
    Vec::new()
}

/// Its runs of letters and its numbers, folded.
fn tokens(text: &str) -> Vec<String> {
    let letters = Vec::from_iter(Folding::default().cells(&cell::one_line(text, 600).0).chars());
    let runs = letters.chunk_by(|a, b| {
        (a.is_numeric(), a.is_alphabetic()) == (b.is_numeric(), b.is_alphabetic())
    });
    let runs = runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter);
    runs.map(|run| run.parse::<u32>().map_or(run, |number| number.to_string())).collect()
}

/// A title closes the last one of its own style, and all under that.
#[derive(Clone, PartialEq)]
enum Style {
    Hashes(usize),
    Counted(String),
    Plain,
    /// The first title of a file, with another just under it.
    Top,
}

/// Where in a file's structure the reader stands.
#[derive(Clone, Default)]
pub(super) struct Path {
    pub(super) sheet: Option<String>,
    titles: Vec<(Style, String)>,
    /// Whether words have come since the last title, and before it.
    has_words: bool,
    had_words: bool,
    /// The number of a list that stands beside others, for want of a title.
    pub(super) block: Option<usize>,
    /// What the row or the column itself says.
    pub(super) label: String,
}

impl Path {
    pub(super) fn enter(&mut self, text: &str) {
        let name = cell::quote(&title::name(text).replace("**", ""));
        let hashes = text.len() - text.trim_start_matches('#').len();
        let style = match title::counted(&name) {
            _ if hashes > 0 => Style::Hashes(hashes),
            Some(term) => Style::Counted(term),
            None => Style::Plain,
        };
        // `Words to learn:` under `Week 1` is no group of its own.
        let is_empty = title::speaks_of_words(&name) && !title::is_numbered(&name)
            || cell::count_words(&name) > 6;
        if is_empty
            && !self.has_words
            && self.titles.last().is_some_and(|(_, it)| title::is_numbered(it))
        {
            return;
        }
        if let [(first @ Style::Plain, _)] = &mut self.titles[..]
            && !self.had_words
        {
            *first = Style::Top;
        }
        self.titles.truncate(self.kept_above(&style).min(MAX_DEPTH));
        self.titles.push((style, name));
        self.has_words = false;
        self.label.clear();
    }

    /// How many titles stay open above a new one.
    fn kept_above(&self, style: &Style) -> usize {
        let styles = || self.titles.iter().map(|(style, _)| style);
        if let Style::Hashes(depth) = style {
            return styles()
                .take_while(|it| matches!(it, Style::Hashes(outer) if outer < depth))
                .count();
        }
        let is_sibling = self.has_words
            && matches!(
                (styles().next_back(), style),
                (Some(Style::Plain | Style::Counted(_)), Style::Counted(_))
            );
        styles().position(|it| it == style).unwrap_or(self.titles.len() - usize::from(is_sibling))
    }

    /// Goes to the group with these names, from the outside in.
    pub(super) fn replace<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        self.titles = names.take(MAX_DEPTH).map(|name| (Style::Plain, cell::quote(name))).collect();
        self.label.clear();
    }

    pub(super) fn pass_words(&mut self) {
        self.has_words = true;
        self.had_words = true;
    }

    fn names(&self) -> Vec<String> {
        let titles = self.titles.iter().map(|(_, name)| name).chain([&self.label]);
        let mut names = Vec::from_iter(titles.filter(|name| !name.is_empty()).cloned());
        if names.is_empty() {
            names.extend(self.block.map(|number| number.to_string()));
        }
        names.splice(..0, self.sheet.clone());
        names.dedup_by(|inner, outer| tokens(inner) == tokens(outer));
        names
    }
}

/// The groups that have words, in the order in which they came.
#[derive(Default)]
pub(super) struct Groups {
    paths: Vec<Vec<String>>,
    places: HashMap<Vec<String>, u16>,
}

impl Groups {
    /// That at `path`, if it has words already.
    pub(super) fn find(&self, path: &Path) -> Group {
        self.places.get(&path.names()).copied()
    }

    /// That at `path`. Past the limit, the words are in no group.
    pub(super) fn find_or_add(&mut self, path: &Path) -> Group {
        let names = path.names();
        if !names.is_empty() && self.paths.len() < MAX_GROUPS && !self.places.contains_key(&names) {
            self.places.insert(names.clone(), self.paths.len() as u16);
            self.paths.push(names.clone());
        }
        self.places.get(&names).copied()
    }

    /// Their names, without the titles that they all stand under.
    pub(super) fn names(&self) -> Vec<String> {
        let paths = Vec::from_iter(self.paths.iter().map(|path| self.without_subtitle(path)));
        let Some(first) = paths.first() else { return Vec::new() };
        let is_shared = |&depth: &usize| paths.iter().all(|it| it.get(depth) == first.get(depth));
        let shared = (0..first.len()).take_while(is_shared).count();
        paths.iter().map(|path| path[shared.min(path.len() - 1)..].join(BETWEEN)).collect()
    }

    /// `Week 1` for `Week 1 / Birds`, if that week has nothing else.
    fn without_subtitle<'p>(&self, path: &'p [String]) -> &'p [String] {
        let [.., above, last] = path else { return path };
        let outer = &path[..path.len() - 1];
        let is_alone = || self.paths.iter().filter(|it| it.starts_with(outer)).count() == 1;
        if title::is_numbered(above) && !title::is_numbered(last) && is_alone() {
            outer
        } else {
            path
        }
    }
}
