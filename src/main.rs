//! Hangman and Mastermind for several players, in the terminal, over TCP.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | the arguments, their help and their errors |
//! | `commands` | what each command does |
//! | `native` | this machine, as the client may use it: servers, tokens, saves and history |
//! | `hosting`, `network` | a server on the network, and the ways to one |
//! | `discovery`, `ssh` | joining with no address, and with nothing installed |
//! | `preferences` | the data folder, and the settings file in it |
//! | `wordfile`, `files` | word files and what is said about them; writing files safely |
//! | `system`, `outcome` | signals and the terminal's echo; output and exit statuses |

mod cli;
mod commands;
mod discovery;
mod files;
mod hosting;
mod native;
mod network;
mod outcome;
mod preferences;
#[cfg(feature = "ssh")]
mod ssh;
mod system;
mod wordfile;

use std::process::ExitCode;

use crate::cli::Early;
use crate::commands::Context;
use crate::preferences::SettingsFile;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let early = Early::scan(&arguments);
    let data_dir = preferences::data_dir(early.data_dir);
    let (preferences, warning) = SettingsFile::in_folder(data_dir.as_deref()).load();
    let lang = early.lang.or(preferences.lang).unwrap_or_else(preferences::system_lang);
    let context = Context { lang, data_dir, preferences, notices: warning.into_iter().collect() };
    let done =
        cli::parse(arguments, lang).and_then(|invocation| commands::run(invocation, context));
    outcome::report(done, lang)
}
