//! A list of pupils between being read and being imported. The gradebook reads it.

use std::collections::HashMap;

use hangmind_gradebook::Stakes;
pub use hangmind_gradebook::import::Choices;
use hangmind_gradebook::import::{ClassList, Doubt, LeftOut, ListError, MOST_ROWS, Row};
use hangmind_protocol::Name;
use hangmind_protocol::limits::FULL_NAME_CHARS;

use super::class::Proposal;
use crate::text::{name_list, wordfile};
use crate::{Change, Lang, Phrase, RawWords, Records, message, t};

/// How many columns, classes or rows a sentence names.
const NAMED: usize = 12;

/// A file, the class that it is for, and how it is read.
#[derive(Clone)]
pub struct ListPreview {
    class: Name,
    file: RawWords,
    choices: Choices,
    list: ClassList,
    /// By its place, the line of each row that was switched, and whether it is taken.
    switched: HashMap<usize, (usize, bool)>,
}

impl ListPreview {
    /// Fails if no choice could make a list of `file`, or if one of `choices` names nothing in it.
    pub fn new(class: &Name, file: RawWords, choices: Choices) -> Result<Self, Phrase> {
        let list = read(class, &file, &choices)?;
        if list.columns.len() < 2
            && list.sheets.len() < 2
            && list.rows.iter().all(|row| row.name.is_none())
        {
            return Err(failure(&ListError::NoNames, &file.path));
        }
        Ok(Self { class: class.clone(), file, choices, list, switched: HashMap::new() })
    }

    /// Of names that were typed, with semicolons or line breaks between them.
    pub fn typed(lang: Lang, class: &Name, typed: &str) -> Result<Self, Phrase> {
        let lines = typed.replace(';', "\n").replace('\t', " ");
        let mut choices = Choices::default();
        choices.file.separator = Some("none".into());
        Self::new(
            class,
            RawWords::unnamed(t!(lang, "class-add").into(), lines.into_bytes()),
            choices,
        )
    }

    /// The class.
    pub fn class(&self) -> &Name {
        &self.class
    }

    /// What the file yields.
    pub fn list(&self) -> &ClassList {
        &self.list
    }

    /// Reads it again with other choices. Those by which it cannot be read change nothing.
    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let mut choices = self.choices.clone();
        change(&mut choices);
        let Ok(mut list) = read(&self.class, &self.file, &choices) else { return };
        if list.sheet != self.list.sheet {
            self.switched.clear();
        }
        for (&place, &(line, is_taken)) in &self.switched {
            let is_same = |row: &Row| row.line == line && row.left_out != Some(LeftOut::OtherClass);
            if list.rows.get(place).is_some_and(is_same) {
                list.set_taken(place, is_taken);
            }
        }
        self.list = list;
        self.choices = choices;
    }

    /// Takes or leaves out the row at this place.
    pub(crate) fn set_taken(&mut self, place: usize, is_taken: bool) {
        self.list.set_taken(place, is_taken);
        if let Some(row) = self.list.rows.get(place) {
            self.switched.insert(place, (row.line, is_taken));
        }
    }

    pub(crate) fn has_chosen_encoding(&self) -> bool {
        self.choices.file.encoding.is_some()
    }

    /// Whether nothing may be imported until someone has looked, or has chosen.
    pub fn is_doubtful(&self) -> bool {
        !self.list.doubts.is_empty()
    }

    /// Adds its pupils to the class.
    pub fn proposal(&self, records: &Records) -> Result<Proposal, Phrase> {
        let pupils = self.list.pupils();
        if pupils.is_empty() {
            return Err(failure(&ListError::NoNames, &self.file.path));
        }
        Proposal::new(&self.class, Change::Add(pupils), records, &Stakes::default())
    }

    /// What its file is called, and how many pupils it has.
    pub fn summary(&self, lang: Lang) -> String {
        let facts = t!(lang, "class-count", count = self.list.pupils().len());
        t!(lang, "file-summary", name = self.file.name, facts)
    }

    /// If the encoding is a guess: which, names as they were read, and the way out. That is a flag
    /// if `flags`, and otherwise the preview's control.
    pub fn guess_notice(&self, lang: Lang, flags: bool) -> Option<String> {
        let guess = wordfile::guess(lang, self.list.guess.as_ref()?);
        let way_out =
            if flags { t!(lang, "class-guess-wrong") } else { t!(lang, "file-guess-choose") };
        Some(format!("{guess} {way_out}"))
    }

    /// A line for each doubt. With `flags`, it names those that settle it.
    pub fn doubts(&self, lang: Lang, flags: bool) -> Vec<String> {
        let list = &self.list;
        let line = |doubt: &Doubt| {
            let (why, way_out) = match doubt {
                Doubt::Sheet => (
                    t!(lang, "roster-unsure-sheet", all = wordfile::numbered(&list.sheets)),
                    t!(lang, "roster-settle-sheet").into(),
                ),
                Doubt::Columns => (
                    t!(lang, "roster-unsure-columns", all = wordfile::numbered(&list.columns)),
                    t!(lang, "roster-settle-columns").into(),
                ),
                Doubt::Class => {
                    let values = list.classes.as_ref().map_or(&[][..], |it| &it.values);
                    let all = name_list(lang, values, NAMED);
                    (
                        t!(lang, "roster-unsure-class", all, class = self.class),
                        t!(lang, "roster-settle-class").into(),
                    )
                }
                Doubt::Twice(lines) => (
                    t!(lang, "roster-unsure-twice", lines = numbers(lines), count = lines.len()),
                    t!(lang, "roster-settle-twice", lines = numbers(lines)),
                ),
                Doubt::TooLong(lines) => (
                    t!(
                        lang,
                        "roster-unsure-long",
                        lines = numbers(lines),
                        count = lines.len(),
                        most = FULL_NAME_CHARS
                    ),
                    t!(lang, "roster-settle-long", lines = numbers(lines)),
                ),
            };
            if flags { format!("{why} {way_out}") } else { why }
        };
        list.doubts.iter().map(line).collect()
    }

    /// A line for each of the first rows that the reader left out, then a count of the rest.
    /// The other classes' pupils are only counted.
    pub fn left_out(&self, lang: Lang) -> Vec<String> {
        let rows = self.list.rows.iter().filter_map(|row| Some((row, row.left_out?)));
        let (others, mut rows): (Vec<_>, Vec<_>) =
            rows.partition(|&(_, why)| why == LeftOut::OtherClass);
        rows.retain(|&(_, why)| why != LeftOut::Chosen);
        let line = |&(row, why): &(&Row, LeftOut)| {
            t!(
                lang,
                "check-skipped-line",
                line = row.line,
                text = row.text,
                why = reason(lang, why)
            )
        };
        let mut lines = Vec::from_iter(rows.iter().take(3 * NAMED).map(line));
        if rows.len() > lines.len() {
            lines.push(t!(lang, "check-more", rest = rows.len() - lines.len()));
        }
        if !others.is_empty() {
            lines.push(t!(lang, "roster-other-classes", count = others.len()));
        }
        lines
    }
}

fn read(class: &Name, file: &RawWords, choices: &Choices) -> Result<ClassList, Phrase> {
    ClassList::read(&file.bytes, &file.name, class, choices)
        .map_err(|error| failure(&error, &file.path))
}

/// `3,5`, as a flag takes them.
fn numbers(lines: &[usize]) -> String {
    Vec::from_iter(lines.iter().take(3 * NAMED).map(usize::to_string)).join(",")
}

/// Why a row is no pupil.
pub(crate) fn reason(lang: Lang, why: LeftOut) -> String {
    String::from(match why {
        LeftOut::Title => t!(lang, "file-taken-title"),
        LeftOut::Header => t!(lang, "file-taken-header-row"),
        LeftOut::NoName => t!(lang, "roster-no-name"),
        LeftOut::NoPupil => t!(lang, "roster-no-pupil"),
        LeftOut::Adult => t!(lang, "roster-adult"),
        LeftOut::Gone => t!(lang, "roster-gone"),
        LeftOut::OtherClass => t!(lang, "roster-other-class"),
        LeftOut::Twice(line) => return t!(lang, "roster-twice", line),
        LeftOut::TooLong => t!(lang, "roster-too-long"),
        LeftOut::Chosen => t!(lang, "roster-chosen"),
    })
}

/// Why the file at `path` gives no list.
fn failure(error: &ListError, path: &str) -> Phrase {
    match error {
        ListError::Unread(error) => wordfile::failure(path, error),
        ListError::NoNames => message!("class-file-no-names", path),
        ListError::TooLong => message!("roster-too-many-rows", path, most = MOST_ROWS),
        ListError::NoClassColumn => message!("roster-no-class-column", path),
        ListError::NoClass(typed, all) => Phrase::new(|lang| {
            t!(lang, "roster-no-class", path, typed, all = name_list(lang, all, NAMED))
        }),
        ListError::NoRow(line) => message!("roster-no-row", path, line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(list: &ListPreview) -> String {
        Vec::from_iter(list.list().pupils().iter().map(ToString::to_string)).join("|")
    }

    fn typed(text: &str) -> ListPreview {
        ListPreview::typed(Lang::English, &"5B".parse().unwrap(), text).unwrap()
    }

    #[test]
    fn a_typed_comma_follows_a_last_name_unless_it_plainly_parts_pupils() {
        for (text, pupils) in [
            ("Quill, Nora", "Nora Quill"),
            ("Quill, Nora; Tarn, Osric", "Nora Quill|Osric Tarn"),
            ("Quill, Nora\nIda Vell", "Nora Quill|Ida Vell"),
            ("Nora Quill, Osric Tarn", "Nora Quill|Osric Tarn"),
            ("Wren, Cosmo, Tilly", "Wren|Cosmo|Tilly"),
        ] {
            assert_eq!(names(&typed(text)), pupils);
        }
    }

    #[test]
    fn a_switched_row_stays_so_when_another_choice_changes() {
        let mut list = typed("Name\nWren\nCosmo");
        list.set_taken(2, false);
        list.choose(|choices| choices.file.header = Some(false));
        assert_eq!(names(&list), "Name|Wren");
    }
}
