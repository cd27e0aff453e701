//! `scores`: the history, to read or for a spreadsheet.

use std::path::Path;

use csv::{Terminator, WriterBuilder};
use hangmind_client::{Lang, Phrase, history_lines, t, text};
use hangmind_protocol::{Keyword, Reveal};
use hangmind_rules::{Match, Performance};

use crate::data::files;
use crate::data::history;
use crate::data::time::local_time;
use crate::outcome::{self, Failure};

/// Without it, Excel reads UTF-8 as the local code page.
const BOM: &str = "\u{feff}";

pub(super) fn table(lang: Lang, data_dir: Option<&Path>) -> Result<(), Failure> {
    outcome::print(&history_lines(lang, &history::read(data_dir, warner(lang))?).join("\n"))
}

pub(super) fn csv(
    lang: Lang,
    data_dir: Option<&Path>,
    output: Option<&Path>,
) -> Result<(), Failure> {
    let mut format = WriterBuilder::new();
    let separator = t!(lang, "csv-separator").bytes().next().unwrap_or(b',');
    format.delimiter(separator).terminator(Terminator::CRLF);
    // Writing to memory cannot fail.
    let mut rows = format.from_writer(Vec::from(BOM));
    let _ = rows.write_record(columns(lang));
    let mut number = 0;
    history::each_match(data_dir, warner(lang), |game| {
        // A damaged match keeps its number, so that the others keep theirs.
        number += 1;
        let Some(game) = game else { return };
        for line in game.performances() {
            let _ = rows.write_record(row(lang, number, game, line).map(as_text));
        }
    })?;
    let bytes = rows.into_inner().unwrap_or_default();
    let Some(path) = output else { return outcome::write(&bytes) };
    // The word list that a teacher names by mistake must survive it.
    let opening = |&lang: &Lang| BOM.to_owned() + columns(lang).next().unwrap_or_default();
    let is_ours = |old: Vec<u8>| {
        old.is_empty() || Lang::ALL.iter().map(opening).any(|ours| old.starts_with(ours.as_bytes()))
    };
    Ok(files::replace(path, &bytes, is_ours)?)
}

fn columns(lang: Lang) -> impl Iterator<Item = &'static str> {
    t!(lang, "csv-columns").split(' ')
}

fn warner(lang: Lang) -> impl Fn(Phrase) {
    move |warning| outcome::note(warning.get(lang))
}

fn row(lang: Lang, number: u32, game: &Match, line: Performance) -> [String; 11] {
    let secret = match line.secret {
        Some(Reveal::Word(word)) => word.to_string(),
        // With its spaces, so that a spreadsheet keeps a leading 0.
        Some(Reveal::Code(code)) => code.to_string(),
        None => String::new(),
    };
    [
        local_time(game.header().began),
        number.to_string(),
        line.round.to_string(),
        text::game(lang, line.game),
        line.name.to_string(),
        if line.setter { t!(lang, "scores-setter") } else { t!(lang, "scores-guesser") }.into(),
        secret,
        u8::from(line.solved).to_string(),
        line.guesses.to_string(),
        line.hints.to_string(),
        line.points.to_string(),
    ]
}

/// A spreadsheet runs a cell that begins like a formula. One that splits on another separator than
/// ours begins a cell after each of those, whatever our quotes say.
fn as_text(cell: String) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';', '\t']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_is_a_formula() {
        for (cell, text) in [
            ("a;=1+1;", "a;'=1+1;"),
            ("b,=2+2,", "b,'=2+2,"),
            ("-1; \"@A1", "'-1;' \"@A1"),
            ("Jean-Luc, 1+1=2", "Jean-Luc, 1+1=2"),
        ] {
            assert_eq!(super::as_text(cell.into()), text);
        }
    }
}
