//! Names and points in lines that scripts may read.

use hangmind_protocol::{Name, Score, SeatView, View};

use crate::{Lang, text, tr};

/// How fixed lines start, and what stands inside them, where no punctuation gives them away.
const OPENINGS: [&str; 10] = [
    "Joined room",
    "Round ",
    "The word",
    "The code",
    "Final scores",
    "Salle ",
    "Manche ",
    "Le mot",
    "Le code",
    "Scores finaux",
];
const INSIDES: [&str; 6] = [":", "?", ",", ". ", " played", " a joué"];

/// A name for the start of a line: in quotes if a script could take it for one of the fixed lines.
pub(crate) fn leading(name: &Name) -> String {
    let spaced = format!("{name} ");
    let numbered = name.starts_with(|c: char| c.is_ascii_digit());
    let misleads = OPENINGS.iter().any(|opening| spaced.starts_with(opening))
        || INSIDES.iter().any(|&inside| spaced.contains(inside) && (inside != ". " || numbered));
    if misleads { format!("\"{name}\"") } else { name.to_string() }
}

/// The scores so far, on one line so that they are not taken for the final table.
pub(crate) fn standings(lang: Lang, view: &View) -> String {
    let entry = |(seat, score): (&SeatView, Score)| {
        format!("{} {}", leading(&seat.name), text::points(lang, score.points))
    };
    let entries: Vec<_> = view.table().into_iter().map(entry).collect();
    match entries.is_empty() {
        true => tr!(lang, "There are no scores to show.", "Il n'y a aucun score à afficher."),
        false => tr!(lang, "Scores: {}.", "Scores : {}.", entries.join(", ")),
    }
}
