//! `scores`: the history, to read or for a spreadsheet.

use std::path::Path;

use csv::{Terminator, WriterBuilder};
use hangmind_client::{Lang, history_lines};
use hangmind_protocol::{Game, Reveal};
use hangmind_rules::{Match, Performance};

use crate::native::history::{self, local_time};
use crate::outcome::{self, Failure};

/// Without it, Excel reads UTF-8 as the local code page.
const BOM: &str = "\u{feff}";

const COLUMNS: [[&str; 2]; 11] = [
    ["date", "date"],
    ["match", "partie"],
    ["round", "manche"],
    ["game", "jeu"],
    ["player", "joueur"],
    ["role", "rôle"],
    ["secret", "secret"],
    ["solved", "trouvé"],
    ["guesses", "essais"],
    ["hints", "conseils"],
    ["points", "points"],
];

pub(super) fn run(lang: Lang, data_dir: Option<&Path>, csv: bool) -> Result<(), Failure> {
    if !csv {
        return outcome::print(&history_lines(lang, &history::read(data_dir)?).join("\n"));
    }
    outcome::write(BOM.as_bytes())?;
    write_rows(lang, [COLUMNS.map(|[english, french]| lang.pick(english, french).to_owned())])?;
    let (mut number, mut written) = (0, Ok(()));
    history::each_match(data_dir, |game| {
        number += 1;
        if written.is_ok() {
            let rows = game.performances().into_iter().map(|line| row(lang, number, game, line));
            written = write_rows(lang, rows);
        }
    })?;
    written
}

fn write_rows(
    lang: Lang,
    rows: impl IntoIterator<Item = [String; COLUMNS.len()]>,
) -> Result<(), Failure> {
    // A French spreadsheet keeps the comma for decimals, and splits on semicolons.
    let mut format = WriterBuilder::new();
    let mut csv = format
        .delimiter(lang.pick(b',', b';'))
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = csv.write_record(row.map(as_text));
    }
    outcome::write(&csv.into_inner().unwrap_or_default())
}

fn row(lang: Lang, number: u32, game: &Match, line: Performance) -> [String; COLUMNS.len()] {
    let name = match line.game {
        Game::Hangman => lang.pick("hangman", "pendu"),
        Game::Mastermind => "mastermind",
    };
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
        name.into(),
        line.name.to_string(),
        if line.setter { lang.pick("setter", "choisit") } else { lang.pick("guesser", "devine") }
            .into(),
        secret,
        u8::from(line.solved).to_string(),
        line.guesses.to_string(),
        line.hints.to_string(),
        line.points.to_string(),
    ]
}

/// A spreadsheet runs a cell that begins like a formula.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
