//! Telling titles and notes from entries.
//!
//! `Animals` can be a title and can be a word. Text is no entry when it is unlike its neighbors and
//! stands where a title or a note would. It is then reported, and so is any doubt.

use super::neighbors::{self, Placed, Usual, is_sentence};
use super::table::Row;
use super::{cell, heading, notation, rows, title};
use crate::terms;

/// What stands just above a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Above {
    Nothing,
    /// A title, and perhaps notes.
    Title,
    Gap,
    Entry,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Entry,
    /// An entry, though it may be a title or a note.
    OddEntry,
    Title,
    LikelyTitle,
    Note,
    LikelyNote,
}

/// A row among its neighbors.
pub(super) struct Setting<'r, 'a> {
    pub(super) row: &'r Row<'a>,
    pub(super) usual: &'r Usual,
    pub(super) above: Above,
    /// The next rows with content, as far as the next comment.
    pub(super) below: Vec<&'r Placed<'a>>,
    pub(super) is_underlined: bool,
    /// Whether no entry has come yet.
    pub(super) is_top: bool,
    /// Whether a title has, or only a header.
    pub(super) has_title: bool,
    /// Whether the last entry was numbered or bulleted.
    pub(super) follows_marked: bool,
    /// Whether its separator is also found in sentences, as a comma is.
    pub(super) may_be_prose: bool,
    pub(super) is_split_at_colon: bool,
    /// Whether its table is known to be all words, some after a label.
    pub(super) is_all_words: bool,
}

impl Setting<'_, '_> {
    pub(super) fn verdict(&self) -> Verdict {
        if self.is_filled_in() {
            // Among words with clues, it may be one of them.
            return if self.row.is_lone() { Verdict::Note } else { Verdict::LikelyNote };
        }
        if self.says_it_is_title() {
            return Verdict::Title;
        }
        let as_note =
            || self.as_legend().or_else(|| self.among_marked()).or_else(|| self.as_prose());
        as_note().or_else(|| self.as_title()).or_else(|| self.as_remark()).unwrap_or(Verdict::Entry)
    }

    fn text(&self) -> &str {
        self.row.first()
    }

    fn next(&self) -> Option<&Row<'_>> {
        self.below.first().map(|it| &it.row)
    }

    fn stands_alone(&self) -> bool {
        neighbors::stands_alone(self.below.iter().copied())
    }

    fn has_gap_below(&self) -> bool {
        self.below.first().is_none_or(|next| next.is_apart)
    }

    /// `Name: Ada` at the head of a worksheet. A clue would be longer, or have no capital.
    fn is_filled_in(&self) -> bool {
        let (label, value) = match self.text().split_once(':') {
            Some(parts) if self.row.is_lone() => parts,
            _ if self.is_split_at_colon => (self.text(), self.row.cell(1)),
            _ => return false,
        };
        let value = value.trim();
        let is_value = |word: &str| !word.starts_with(char::is_lowercase);
        self.is_top
            && cell::is_capitalized(label)
            && terms::is("form", label.trim())
            && value.split_whitespace().all(is_value)
            && !title::is_numbered(value)
    }

    fn says_it_is_title(&self) -> bool {
        let text = self.text();
        let is_numbered = title::is_numbered(text)
            && !self.usual.has_labels
            && !(self.follows_marked && self.above == Above::Entry && cell::is_marked(text));
        if !self.row.is_lone() {
            // `Week 1: birds`, split like the entries. A column of labels has no word under it.
            let is_above_word = self
                .next()
                .is_some_and(|it| cell::is_text(it.cell(0)) && !title::is_numbered(it.first()));
            let topic = self.row.cell(1);
            let has_topic = self.row.filled().count() == 2
                && cell::is_text(topic)
                && !title::is_numbered(topic);
            return is_numbered && has_topic && is_above_word;
        }
        if title::is_label(text) || is_numbered {
            return true;
        }
        let Some(next) = self.next() else { return false };
        if self.above == Above::Entry {
            return self.usual.has_columns && title::is_word_and_number(text);
        }
        let has_colons = text.contains(':') && next.first().contains(':');
        let is_worded = self.above == Above::Nothing && title::is_worded(text) && !has_colons;
        let is_set_off = text.contains(' ') || self.has_gap_below();
        let tops_title = self.above == Above::Nothing
            && cell::is_capitalized(text)
            && is_set_off
            && !has_colons
            && !text.contains(',')
            && (title::is_numbered(next.first()) || title::is_label(next.first()));
        !heading::names_grid(self.row, next)
            && (is_worded
                || tops_title
                || (title::is_word_and_number(text) && !self.usual.has_labels)
                || (title::is_decorated(text) && !title::is_decorated(next.first())))
    }

    /// `* = hard word`
    fn as_legend(&self) -> Option<Verdict> {
        let mark = self.text().trim_start_matches('(').chars().next()?;
        self.usual.footnotes.contains(&mark).then_some(Verdict::Note)
    }

    /// Where entries are numbered or bulleted, what is not is seldom one.
    fn among_marked(&self) -> Option<Verdict> {
        let is_text = self.row.is_lone() || self.may_be_prose;
        if !self.usual.is_marked
            || cell::is_marked(self.text())
            || !is_text
            || heading::names_columns(self.row)
        {
            return None;
        }
        let text = Vec::from_iter(self.row.filled()).join(", ");
        let words = cell::count_words(&text);
        let heads_list = self.below.iter().take(3).any(|it| cell::is_marked(it.row.first()));
        let restarts = self
            .next()
            .is_some_and(|it| it.first().starts_with("1.") || it.first().starts_with("1)"));
        let is_list = text.contains(',') && text.split(',').all(|it| cell::count_words(it) < 2);
        if heads_list && (self.above != Above::Entry || restarts) {
            let longest = if self.above == Above::Title { 2 } else { 5 };
            return if is_list && self.above != Above::Nothing {
                Some(Verdict::LikelyNote)
            } else if self.row.is_lone() && words <= longest && !is_sentence(&text) {
                Some(Verdict::Title)
            } else {
                (self.row.is_lone() || words > 2).then_some(Verdict::Note)
            };
        }
        if !self.follows_marked || self.above == Above::Title || is_list {
            None
        } else if is_sentence(&text) {
            Some(Verdict::Note)
        } else {
            (words > 3 && self.above == Above::Gap).then_some(Verdict::LikelyNote)
        }
    }

    /// A sentence among single words.
    fn as_prose(&self) -> Option<Verdict> {
        if !self.row.is_lone() {
            return self.as_split_prose();
        }
        let text = self.text().trim_matches(['*', '_', '>', ' ']);
        let is_sentence = is_sentence(text) && !self.usual.has_sentences;
        if self.above == Above::Entry {
            let is_odd = is_sentence && self.usual.is_terse && notation::word(text).is_some();
            return is_odd.then_some(Verdict::OddEntry);
        }
        let words = notation::length(text)
            .max(cell::count_words(text) / text.split([',', '/', ';']).count());
        let is_phrase =
            words > 3 || (words > 1 && cell::count_words(text) > 4 && text.contains(','));
        let is_long = is_phrase && (self.usual.is_terse || self.usual.has_columns);
        let is_marked = cell::is_marked(text) && self.usual.is_marked;
        if !(is_sentence || is_long)
            || is_marked
            || (self.is_top && self.below.is_empty() && self.above == Above::Nothing)
        {
            return None;
        }
        let is_set_off = self.above == Above::Title || self.has_gap_below();
        let is_capitalized = cell::is_capitalized(text);
        let is_plain = (is_sentence && is_set_off)
            || (self.above == Above::Title && self.stands_alone())
            || (is_capitalized
                && is_set_off
                && (title::speaks_of_words(text) || notation::word(text).is_none()));
        if is_plain {
            Some(Verdict::Note)
        } else if self.above == Above::Nothing && self.stands_alone() {
            None
        } else {
            let is_odd = is_set_off && is_capitalized && self.usual.has_odd_case(self.row);
            (is_odd && !text.ends_with('?')).then_some(Verdict::LikelyNote)
        }
    }

    /// A description under a title, which was split at its commas like the words below it.
    fn as_split_prose(&self) -> Option<Verdict> {
        let next = self.next().filter(|_| self.may_be_prose && self.above == Above::Title)?;
        let words = |row: &Row| row.filled().map(cell::count_words).sum::<usize>();
        let is_wordy = cell::count_words(self.text()) > 1
            && words(self.row) >= 5.max(2 * self.row.filled().count());
        let is_unlike = cell::is_capitalized(self.text()) && !cell::is_capitalized(next.first());
        if !is_wordy || cell::count_words(next.first()) > 1 || heading::names_columns(self.row) {
            None
        } else if self.stands_alone() || (is_unlike && self.has_gap_below()) {
            Some(Verdict::Note)
        } else {
            is_unlike.then_some(Verdict::LikelyNote)
        }
    }

    /// `Note: bring a pencil`, which is written like a word with its clue.
    fn as_remark(&self) -> Option<Verdict> {
        let text = self.text();
        if self.is_all_words || !self.row.is_lone() || !cell::is_capitalized(text) {
            return None;
        }
        rows::word_and_clue(text)?;
        let is_odd = self.usual.has_odd_case(self.row);
        match self.above {
            Above::Entry => is_odd.then_some(Verdict::OddEntry),
            _ if is_odd => Some(Verdict::Note),
            _ => text.contains(':').then_some(Verdict::LikelyNote),
        }
    }

    /// A line that nothing but its looks and its place makes a title.
    fn as_title(&self) -> Option<Verdict> {
        let next = self.next().filter(|_| self.row.is_lone())?;
        if heading::names_grid(self.row, next) {
            return None;
        }
        let usual = self.usual;
        let may_be = usual.may_be_title(self.row, self.stands_alone());
        let tops_columns = may_be && usual.has_columns && !next.is_lone();
        let is_one_of_many = may_be && usual.titles > 1;
        if self.above == Above::Entry {
            // Unless the list starts with a title too, this is a word with no clue.
            let is_title = tops_columns && is_one_of_many && self.has_title;
            let is_sure = usual.has_odd_case(self.row);
            return is_title.then_some(if is_sure { Verdict::Title } else { Verdict::LikelyTitle });
        }
        let stands_out = neighbors::stands_out(self.row, &self.below);
        if self.above == Above::Title {
            let is_phrase = cell::count_words(self.text()) > 1;
            let is_worded = title::is_worded(self.text()) || title::speaks_of_groups(self.text());
            let is_title = (is_phrase && stands_out && self.stands_alone())
                || (self.is_top && is_phrase && stands_out && is_worded)
                || (is_one_of_many
                    && (tops_columns || usual.has_odd_case(self.row))
                    && self.is_top);
            return is_title.then_some(Verdict::Title);
        }
        let tops_capitals =
            self.below.iter().all(|it| !it.row.first().contains(char::is_lowercase));
        let is_first = self.above == Above::Nothing
            && stands_out
            && (self.stands_alone() || tops_columns || tops_capitals);
        let is_underlined = self.is_underlined && cell::is_capitalized(self.text());
        let is_pattern = is_one_of_many && usual.titles * 4 >= usual.blocks * 3;
        if is_first || is_underlined || is_pattern || heading::names_columns(next) {
            Some(Verdict::Title)
        } else if self.above == Above::Gap && tops_columns {
            Some(Verdict::LikelyTitle)
        } else {
            (tops_columns || is_one_of_many).then_some(Verdict::OddEntry)
        }
    }
}
