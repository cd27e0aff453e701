//! What each column of a table holds: the words, their clues, their groups, or none of these.

use std::{cmp::Reverse, collections::HashSet};

use super::heading::Name;
use super::table::Row;
use super::{MAX_CLUE_CHARS, cell, notation, title};
use crate::{Folding, Word, clue, inflection, terms};

pub(super) struct Column<'r> {
    at: usize,
    /// Its heading, or else its first cell.
    pub(super) label: String,
    name: Option<Name>,
    /// The cells that are more than a number or a tick.
    texts: Vec<&'r str>,
    /// Whether few of those differ.
    repeats: bool,
    /// Whether it sorts the words or says something of them, as a category or a plural does.
    is_aside: bool,
    /// Whether it gives the words' sounds, and so gives them away.
    is_phonetic: bool,
    /// Whether it is all such as `Week 1`.
    is_numbered: bool,
}

impl<'r> Column<'r> {
    pub(super) fn of(at: usize, header: Option<&'r Row>, body: &'r [Row]) -> Self {
        let cells = || body.iter().map(|row| row.cell(at));
        let mut texts = Vec::from_iter(cells().filter(|it| cell::is_text(it)));
        if texts.iter().all(|it| terms::is("yes-or-no", it)) {
            texts.clear();
        }
        let mostly =
            |is: fn(&str) -> bool| texts.iter().filter(|it| is(it)).count() * 2 > texts.len();
        let name = header.and_then(|header| Name::of(header.cell(at)));
        let distinct = HashSet::<_>::from_iter(&texts).len();
        let repeats = texts.len() >= 3 && distinct * 2 <= texts.len();
        let is_phonetic = mostly(is_transcription);
        let is_numbered = mostly(title::is_numbered);
        let is_named_aside = matches!(name, Some(Name::Aside | Name::Group));
        let is_aside =
            repeats || is_named_aside || is_phonetic || is_numbered || mostly(is_grammar);
        let label =
            header.map(|it| it.cell(at)).into_iter().chain(cells()).find(|it| !it.is_empty());
        let label = cell::quote(label.unwrap_or_default());
        Self { at, label, name, texts, repeats, is_aside, is_phonetic, is_numbered }
    }

    fn names_groups(&self) -> bool {
        self.name == Some(Name::Group) || self.is_numbered
    }
}

/// `[ˈmɛdəʊ]`, `/pen/` or `MED-oh`.
fn is_transcription(text: &str) -> bool {
    let is_enclosed = matches!(text.as_bytes(), [b'[', .., b']'] | [b'/', .., b'/']);
    let is_stressed = |part: &str| part.len() > 1 && part.chars().all(|c| c.is_ascii_uppercase());
    let is_respelled =
        text.contains('-') && text.split('-').any(is_stressed) && text.contains(char::is_lowercase);
    let has_meaning = notation::around_transcription(text).is_some_and(|it| it != ("", ""));
    !has_meaning
        && (is_enclosed || cell::is_phonetic(text) || (is_respelled && !text.contains(' ')))
}

/// `n.m.`, `der` or `verb`.
fn is_grammar(text: &str) -> bool {
    title::words(text.trim_start_matches('('))
        .all(|word| ["grammar", "article", "class"].iter().any(|it| terms::is(it, word)))
}

/// The one that is named so, or else the first that is full of words.
pub(super) fn of_words(columns: &[Column], clue: Option<usize>) -> usize {
    let fullest = columns.iter().map(|it| it.texts.len()).max().unwrap_or(0);
    // Words in another script are still the words, and get their refusal.
    let is_word = |text: &&&str| {
        notation::word(text).is_some() || !text.contains(|c: char| c.is_ascii_graphic())
    };
    let is_terse = |it: &Column| {
        !it.is_aside && it.texts.len() == fullest && notation::mean_length(&it.texts) < 1.5
    };
    let has_terse = columns.iter().any(is_terse);
    let best =
        columns.iter().filter(|it| Some(it.at) != clue && !it.texts.is_empty()).min_by_key(|it| {
            let is_sparse = it.texts.len() * 2 <= fullest;
            let has_few_words = it.texts.iter().filter(is_word).count() * 3 < it.texts.len();
            let is_prose = has_terse && notation::mean_length(&it.texts) >= 3.5;
            let named = (it.name != Some(Name::Word), it.name == Some(Name::Clue));
            (named, is_sparse, it.is_aside, has_few_words || is_prose)
        });
    best.map_or(0, |it| it.at)
}

/// A table's first rows, each with its word.
pub(super) struct Worded<'r> {
    column: usize,
    rows: Vec<(&'r Row<'r>, Word)>,
}

impl<'r> Worded<'r> {
    pub(super) fn of(body: impl IntoIterator<Item = &'r Row<'r>>, column: usize) -> Self {
        let worded = |row: &'r Row| Some((row, notation::word(row.cell(column))?));
        Self { column, rows: body.into_iter().filter_map(worded).collect() }
    }

    /// One that says something new of most words, before one that is merely named so or comes next.
    pub(super) fn clue_column(&self, columns: &[Column]) -> Option<usize> {
        let others = columns.iter().filter(|it| {
            it.at != self.column && !it.texts.is_empty() && !it.is_phonetic && !it.names_groups()
        });
        let ranks = others.map(|it| {
            let is_forms = self.is_forms(it);
            let is_named = it.name == Some(Name::Clue);
            // A translation that is much like its word still comes after the word's forms.
            let last_of_forms = if is_forms { it.at } else { usize::MAX };
            (
                !is_forms && self.is_telling(it),
                is_named,
                it.at > self.column || self.has_examples(it),
                !it.is_aside,
                last_of_forms,
                Reverse(it.at),
            )
        });
        let best = ranks.max().filter(|&(telling, named, after, ..)| telling || named || after);
        best.map(|(.., Reverse(at))| at)
    }

    /// The column that names each word's group.
    pub(super) fn group_column(&self, columns: &[Column], clue: Option<usize>) -> Option<usize> {
        let others = || columns.iter().filter(|it| it.at != self.column && Some(it.at) != clue);
        let is_category = |it: &&Column| {
            let is_sparse = it.texts.len() * 2 <= self.rows.len()
                && self.rows.first().is_some_and(|(row, _)| cell::is_text(row.cell(it.at)));
            let is_unnamed = it.name.is_none() && !it.texts.iter().any(|text| is_grammar(text));
            it.at < self.column && is_unnamed && (it.repeats || is_sparse)
        };
        let named = others().find(|it| it.names_groups());
        named.or_else(|| others().find(is_category)).map(|it| it.at)
    }

    /// Whether a column that nothing names, and that is not used, is as good as that of the words.
    pub(super) fn has_rival(&self, columns: &[Column], clue: Option<usize>) -> bool {
        let is_named = columns
            .iter()
            .any(|it| matches!(it.name, Some(Name::Word | Name::Clue | Name::Language)));
        let is_like_words = |it: &Column| {
            let words = it.texts.iter().filter(|text| notation::word(text).is_some()).count();
            !it.is_aside
                && !self.is_forms(it)
                && words * 3 >= self.rows.len().max(2) * 2
                && notation::mean_length(&it.texts) < 1.5
        };
        let mut unused = columns.iter().filter(|it| it.at != self.column && Some(it.at) != clue);
        !is_named && unused.any(is_like_words)
    }

    fn is_telling(&self, column: &Column) -> bool {
        let tells = |(row, word): &&(&Row, Word)| {
            let clue = cell::quote(row.cell(column.at));
            cell::is_text(&clue) && clue::masked(&clue, word).is_none()
        };
        !column.is_aside && self.rows.iter().filter(tells).count() * 3 >= self.rows.len() * 2
    }

    /// Whether its cells are sentences that use their words.
    fn has_examples(&self, column: &Column) -> bool {
        let uses = |(row, word): &&(&Row, Word)| {
            let text = cell::one_line(row.cell(column.at), MAX_CLUE_CHARS).0;
            cell::count_words(&text) > 2 && clue::masked(&text, word).is_some()
        };
        self.rows.iter().filter(uses).count() * 2 > self.rows.len()
    }

    fn is_forms(&self, column: &Column) -> bool {
        // `went` is nothing like `go`, but stands between it and `gone`, before the clue.
        let is_between = column.at == self.column + 1
            && notation::mean_length(&column.texts) < 1.5
            && self.has_forms_at(column.at + 1)
            && self.rows.iter().any(|(row, _)| cell::is_text(row.cell(column.at + 2)));
        let is_named = matches!(column.name, Some(Name::Clue | Name::Language));
        !is_named && (is_between || self.has_forms_at(column.at))
    }

    /// Whether the cells of this column mostly look like their words: `swam` for `to swim`.
    fn has_forms_at(&self, column: usize) -> bool {
        let filled =
            Vec::from_iter(self.rows.iter().filter(|(row, _)| cell::is_text(row.cell(column))));
        let alike = filled.iter().filter(|(row, word)| is_form(row.cell(column), word)).count();
        alike > 1 && alike * 5 >= filled.len() * 3
    }
}

fn is_form(text: &str, word: &Word) -> bool {
    if cell::count_words(text) > 3 {
        return false;
    }
    let core = inflection::without_article(word.folded());
    let initials = [Some(core), inflection::without_particle(core)].map(|it| it?.chars().next());
    let folded = Folding::default().cells(&cell::quote(text));
    let last = folded.rsplit(' ').next().unwrap_or_default();
    let first = inflection::without_article(&folded);
    let is_alike = |form: &str| initials.contains(&form.chars().next()) && !form.is_empty();
    let is_one_word = !first.contains(' ');
    let is_participle = last.strip_prefix("GE").is_some_and(is_alike);
    is_participle
        || (is_one_word && is_alike(first))
        || folded.split(' ').any(|it| it.len() > 2 && inflection::is_form(it, core))
}

/// Whether these are rows such as `swim, swam, swum, nager`.
pub(super) fn has_forms_and_clue(rows: &[&Row]) -> bool {
    let width = rows.first().map_or(0, |row| row.cells.len());
    let worded = Worded::of(rows.iter().copied(), 0);
    (3..=5).contains(&width)
        && rows.iter().all(|row| row.cells.len() == width)
        && worded.has_forms_at(width - 2)
        && !worded.has_forms_at(width - 1)
}
