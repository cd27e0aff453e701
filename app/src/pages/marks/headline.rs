//! What stands at the top of a page of marks.

use super::View;
use crate::{t, text};

/// `what` the page shows, and whose.
pub(super) fn title(View { scope, overview, lang }: View, what: &str) -> String {
    let mut parts = vec![what.to_owned()];
    parts
        .extend(scope.class.as_deref().into_iter().chain(scope.pupil.as_deref()).map(String::from));
    if let (Some(_), [only]) = (scope.lesson, &overview.lessons[..]) {
        parts.push(text::lesson(lang, &only.name));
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
        [only] => text::lesson(lang, &only.name),
        [first, .., last] => {
            let from = text::date(lang, first.name.day);
            let to = text::date(lang, last.name.day);
            t!(lang, "report-period", count = overview.lessons.len(), from, to)
        }
    };
    format!("{what} · {mark}")
}
