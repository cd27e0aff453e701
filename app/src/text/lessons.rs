//! What lessons and their days are called, and their missed words.

use hangmind_gradebook::{LessonName, Topic};
use hangmind_protocol::{Text, WordsView};
use jiff::civil::Date;

use super::{game_title, list};
use crate::{Lang, t};

/// `7 Sep`.
fn day(lang: Lang, date: Date) -> String {
    let month = t!(lang, "marks-months").split(' ').nth(date.month() as usize - 1);
    t!(lang, "marks-day", day = date.day(), month = month.unwrap_or_default())
}

/// `7 Sep 2026`.
pub(crate) fn date(lang: Lang, date: Date) -> String {
    format!("{} {}", day(lang, date), date.year())
}

pub(crate) fn topic(lang: Lang, topic: &Topic) -> String {
    match topic {
        Topic::List(name) => list(lang, &WordsView::BuiltIn(name.clone())),
        Topic::Game(game) => game_title(lang, *game).into(),
    }
}

/// `Week 3 · 7 Sep 2026`.
pub fn lesson(lang: Lang, name: &LessonName) -> String {
    format!("{} · {}", topic(lang, &name.topic), name.numbered(date(lang, name.day)))
}

/// The same in two short lines, to stand above a column.
pub(crate) fn lesson_head(lang: Lang, name: &LessonName) -> String {
    format!("{}\n{}", topic(lang, &name.topic), name.numbered(day(lang, name.day)))
}

/// `Missed words: otter, forêt`.
pub fn missed_words<'a>(lang: Lang, words: impl Iterator<Item = &'a Text>) -> String {
    let value = Vec::from_iter(words.map(|word| &**word)).join(", ");
    t!(lang, "line-row", label = t!(lang, "missed-words"), value)
}
