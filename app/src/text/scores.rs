//! Names and points.

use hangmind_protocol::{Keyword, Name, Score, SeatId, SeatView, View};

use crate::{Lang, t, text};

/// A name for the start of a line: in quotes if a script could take it for one of the fixed lines,
/// in any language.
pub fn leading(name: &Name) -> String {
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
pub fn standings(lang: Lang, view: &View) -> String {
    let entry = |(seat, score): (&SeatView, Score)| {
        format!("{} {}", leading(&seat.name), text::points(lang, score.points))
    };
    let entries: Vec<_> = view.table().into_iter().map(entry).collect();
    if entries.is_empty() {
        t!(lang, "scores-none").to_owned()
    } else {
        t!(lang, "scores-so-far", entries = entries.join(", "))
    }
}

/// `Fox, Owl and Bee`, or past `most` names, `Fox, Owl and 7 others`.
pub fn name_list<'a, N: ToString + 'a>(
    lang: Lang,
    names: impl IntoIterator<Item = &'a N>,
    most: usize,
) -> String {
    let mut names: Vec<String> = names.into_iter().map(N::to_string).collect();
    if names.len() > most {
        let others = names.split_off(most - 1).len();
        names.push(t!(lang, "room-others", others));
    }
    match names.split_last() {
        Some((last, first @ [_, ..])) => t!(lang, "room-and", last, first = first.join(", ")),
        _ => names.concat(),
    }
}

/// Empty for a seat that is not there.
pub fn name_of(view: &View, seat: SeatId) -> &str {
    view.seat(seat).map_or("", |seat| &seat.name)
}
