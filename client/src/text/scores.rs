//! Names and points in lines that scripts may read.

use hangmind_protocol::{Keyword, Name, Score, SeatView, View};

use crate::{Lang, t, text};

/// A name for the start of a line: in quotes if a script could take it for one of the fixed lines,
/// in any language.
pub(crate) fn leading(name: &Name) -> String {
    let spaced = format!("{name} ");
    let numbered = name.starts_with(|c: char| c.is_ascii_digit()) && spaced.contains(". ");
    let imitates = |&lang: &Lang| {
        t!(lang, "script-openings").split('|').any(|opening| spaced.starts_with(opening))
            || spaced.contains(t!(lang, "script-played"))
    };
    let misleads = numbered || name.contains([':', '?', ',']) || Lang::ALL.iter().any(imitates);
    if misleads { format!("\"{name}\"") } else { name.to_string() }
}

/// The scores so far, on one line so that they are not taken for the final table.
pub(crate) fn standings(lang: Lang, view: &View) -> String {
    let entry = |(seat, score): (&SeatView, Score)| {
        format!("{} {}", leading(&seat.name), text::points(lang, score.points))
    };
    let entries: Vec<_> = view.table().into_iter().map(entry).collect();
    match entries.is_empty() {
        true => t!(lang, "scores-none").to_owned(),
        false => t!(lang, "scores-so-far", entries = entries.join(", ")),
    }
}
