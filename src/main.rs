//! Hangman and Mastermind for several players, in the terminal, over TCP.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | the arguments, their help and their errors |
//! | `commands` | what each command does |
//! | `preferences` | the data folder, and the settings file in it |
//! | `wordfile` | word files, and what is said about them |
//! | `outcome` | output, failures and exit statuses |

mod cli;
mod commands;
mod outcome;
mod preferences;
mod wordfile;

use std::process::ExitCode;

use hangmind_client::{Lang, phrase};

use crate::cli::{Command, Early, Invocation};
use crate::outcome::Failure;
use crate::preferences::SettingsFile;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let early = Early::scan(&arguments);
    let data_dir = preferences::data_dir(early.data_dir);
    let (stored, _warning) = SettingsFile::in_folder(data_dir.as_deref()).load();
    let lang = early.lang.or(stored.lang).unwrap_or_else(preferences::system_lang);
    let done = cli::parse(arguments, lang).and_then(|invocation| run(invocation, lang));
    outcome::report(done, lang)
}

fn run(invocation: Invocation, lang: Lang) -> Result<(), Failure> {
    match invocation.command {
        Command::Print(text) => outcome::print(text.trim_end()),
        Command::CheckWords { file, list } => commands::words::check(lang, &file, list),
        Command::Solve(solve) => commands::solve::run(lang, solve),
        Command::Completions(shell) => commands::manual::completions(lang, shell),
        Command::Man => commands::manual::man(lang),
        Command::Credits => commands::manual::credits(lang),
        Command::Menu
        | Command::Play(_)
        | Command::Host { .. }
        | Command::Serve { .. }
        | Command::Join { .. }
        | Command::Load { .. }
        | Command::Replay(_)
        | Command::Scores { .. } => {
            Err(phrase!("This build has no server.", "Cette version n'a pas de serveur.").into())
        }
    }
}
