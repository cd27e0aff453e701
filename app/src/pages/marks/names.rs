//! What lessons, days and pages of marks are called.

use hangmind_gradebook::LessonName;
use hangmind_gradebook::report::Label;
use jiff::civil::Date;

use super::View;
use crate::model::report;
use crate::{Lang, t};

/// `7 Sep`.
fn day(lang: Lang, date: Date) -> String {
    let month = t!(lang, "marks-months").split(' ').nth(date.month() as usize - 1);
    t!(lang, "marks-day", day = date.day(), month = month.unwrap_or_default())
}

fn day_and_year(lang: Lang, date: Date) -> String {
    format!("{} {}", day(lang, date), date.year())
}

fn topic(lang: Lang, name: &LessonName) -> String {
    report::word(lang, Label::Topic(name.topic.clone()))
}

/// `Week 3 · 7 Sep 2026`.
pub(super) fn lesson(lang: Lang, name: &LessonName) -> String {
    format!("{} · {}", topic(lang, name), name.numbered(day_and_year(lang, name.day)))
}

/// The same in two short lines, to stand above a column.
pub(super) fn lesson_head(lang: Lang, name: &LessonName) -> String {
    format!("{}\n{}", topic(lang, name), name.numbered(day(lang, name.day)))
}

/// `what` the page shows, and whose.
pub(super) fn title(View { scope, overview, lang }: View, what: &str) -> String {
    let mut parts = vec![what.to_owned()];
    parts
        .extend(scope.class.as_deref().into_iter().chain(scope.pupil.as_deref()).map(String::from));
    if let (Some(_), [only]) = (scope.lesson, &overview.lessons[..]) {
        parts.push(lesson(lang, &only.name));
    }
    parts.join(" · ")
}

/// How many lessons there were, and their mark.
pub(super) fn summary(View { scope, overview, lang }: View) -> String {
    let mark = t!(lang, "marks-mark-is", percent = overview.mark.unwrap_or_default());
    let what = match &overview.lessons[..] {
        [] => return String::new(),
        [_] if scope.lesson.is_some() && scope.pupil.is_some() => return mark,
        [only] if scope.lesson.is_some() => t!(lang, "class-count", count = only.present),
        [only] => lesson(lang, &only.name),
        [first, .., last] => {
            let from = day_and_year(lang, first.name.day);
            let to = day_and_year(lang, last.name.day);
            t!(lang, "report-period", count = overview.lessons.len(), from, to)
        }
    };
    format!("{what} · {mark}")
}
