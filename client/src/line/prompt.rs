//! A page that asks one thing, as a question and its answer.

use hangmind_app::pages::{FieldKind, Intent, Layout};
use hangmind_app::{Lang, t};

/// The suggestions, and the question.
pub(super) fn lines(layout: &Layout, lang: Lang) -> Vec<String> {
    let numbered = layout.suggestions().zip(1..).map(|(row, n)| format!("{n}) {}", row.label));
    let mut lines = Vec::from_iter(numbered);
    let likely = layout.suggestions().find(|row| row.id == layout.focus);
    lines.push(match (likely, layout.fields().next()) {
        (Some(row), _) => t!(lang, "class-ask-or-enter", name = row.label),
        (None, Some((row, _))) if lines.is_empty() => t!(lang, "line-field", label = row.label),
        (None, _) => t!(lang, "class-ask-name").into(),
    });
    lines
}

/// Whether the answer must not show as it is typed.
pub(super) fn is_secret(layout: &Layout) -> bool {
    asks(layout, FieldKind::Password)
}

fn asks(layout: &Layout, kind: FieldKind) -> bool {
    layout.fields().any(|(_, field)| field.kind == kind)
}

/// What the answer asks for. With no intent, the question is asked again.
pub(super) fn intents(layout: &Layout, typed: &str) -> Vec<Intent> {
    let press = |id: Option<&String>| Vec::from_iter(id.cloned().map(Intent::Press));
    let suggestions = Vec::from_iter(layout.suggestions().filter_map(|row| row.id.as_ref()));
    match typed.trim().parse::<usize>() {
        Ok(0) if !suggestions.is_empty() => vec![Intent::Back],
        Ok(number) if !suggestions.is_empty() => press(suggestions.get(number - 1).copied()),
        _ if typed.is_empty() && !asks(layout, FieldKind::Name) => vec![Intent::Back],
        _ if typed.is_empty() => press(layout.focus.as_ref()),
        _ => {
            let field = layout.fields().find_map(|(row, _)| row.id.clone());
            let mut intents = Vec::from_iter(field.map(|id| Intent::Set(id, typed.into())));
            intents.extend(press(layout.submit().and_then(|row| row.id.as_ref())));
            intents
        }
    }
}
