//! The pages that have a visit behind them, and the addresses of the marks.

use std::fmt;

use hangmind_app::Period;
use hangmind_app::model::report::{Format, Scope};
use hangmind_protocol::{RoomCode, Text};

use crate::options::field;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    Room(RoomCode),
    Projector(RoomCode),
    Host,
}

impl Route {
    /// The page that `path` starts with, and the rest of the path.
    pub(crate) fn of(path: &str) -> Option<(Self, &str)> {
        let (first, rest) = segment(path.strip_prefix('/')?);
        // No room has this code, since codes have no vowels.
        if first.eq_ignore_ascii_case("host") {
            return Some((Self::Host, rest));
        }
        Some(match (first.parse().ok()?, segment(rest)) {
            (code, ("screen", rest)) => (Self::Projector(code), rest),
            (code, _) => (Self::Room(code), rest),
        })
    }
}

fn segment(path: &str) -> (&str, &str) {
    path.split_once('/').unwrap_or((path, ""))
}

/// Its path.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(code) => write!(f, "/{code}"),
            Self::Projector(code) => write!(f, "/{code}/screen"),
            Self::Host => f.write_str("/host"),
        }
    }
}

/// The marks that the query of an address asks for.
pub(crate) fn scope(query: &str) -> Scope {
    let asked = |name| field(query.as_bytes(), name).filter(|value| !value.is_empty());
    Scope {
        class: asked("class").and_then(|name| name.parse().ok()),
        pupil: asked("pupil").and_then(|name| name.parse().ok()),
        lesson: asked("lesson").and_then(|id| id.parse().ok()),
        period: Period {
            from: asked("from").map(Text::from),
            to: asked("to").map(Text::from),
            most_lessons: None,
        },
    }
}

/// The address of the file of `scope`.
pub(crate) fn download(scope: &Scope, format: Format) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    // An address that leaves the class out means the first one.
    query.append_pair("class", scope.class.as_deref().unwrap_or_default());
    let lesson = scope.lesson.map(|id| id.to_string());
    let fields = [
        ("pupil", scope.pupil.as_deref()),
        ("lesson", lesson.as_deref()),
        ("from", scope.period.from.as_deref()),
        ("to", scope.period.to.as_deref()),
    ];
    query.extend_pairs(fields.into_iter().filter_map(|(name, value)| Some((name, value?))));
    format!("{}/marks.{}?{}", Route::Host, format.extension(), query.finish())
}

/// The address of the page that the row `id` opens, on the page of marks that has `query`.
pub(crate) fn opening(query: &str, id: &str) -> String {
    let query = form_urlencoded::Serializer::new(query.to_owned()).append_pair("open", id).finish();
    format!("{}/marks?{query}", Route::Host)
}

/// The rows that such an address opens, one after the other.
pub(crate) fn opened(query: &str) -> impl Iterator<Item = String> {
    let fields = form_urlencoded::parse(query.as_bytes());
    fields.filter(|(name, _)| name == "open").map(|(_, id)| id.into_owned())
}
