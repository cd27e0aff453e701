//! What each command does.

mod changes;
mod class_list;
mod client;
mod lesson;
mod lists;
mod manual;
mod marks;
mod pupils;
mod report;
mod scores;
mod serve;
mod solve;
mod words;

use hangmind_app::{Lang, Phrase, Preferences, Start};
use hangmind_server::Limits;
use hangmind_store::DataFolder;

use self::client::Client;
use crate::cli::{Command, Invocation};
use crate::data::saves;
use crate::host::Options;
use crate::outcome::{self, Failure};

/// What is known before the arguments are read.
pub(crate) struct Context {
    pub(crate) lang: Lang,
    pub(crate) data_dir: Option<DataFolder>,
    pub(crate) preferences: Preferences,
    pub(crate) notices: Vec<Phrase>,
}

pub(crate) fn run(mut invocation: Invocation, context: Context) -> Result<(), Failure> {
    let lang = context.lang;
    let folder = context.data_dir.as_ref();
    let command = std::mem::take(&mut invocation.command);
    let options = Options {
        data_dir: context.data_dir.clone().filter(|_| invocation.store),
        discovery: invocation.discovery,
        ..Options::new(lang)
    };
    let client = |options| Client::new(&invocation, &context, options);
    match command {
        Command::Menu => client(options)?.run(Start::Menu),
        Command::Practice { table, is_test, listen: None } => {
            client(options)?.practise(table, is_test)
        }
        Command::Practice { table, is_test, listen: Some(listen) } => {
            client(Options { listen, ..options })?.host_practice(table, is_test)
        }
        Command::PracticeReport(whose) => report::practice(lang, folder, &whose),
        Command::Daily => client(options)?.daily(),
        Command::Play(table) => client(options)?.play(table),
        Command::Host { table, listen, on, spectate } => {
            client(Options { listen, ..options })?.host(table, on, spectate)
        }
        Command::Web { listen, open } => {
            let invocation = Invocation { plain: true, ..invocation };
            Client::new(&invocation, &context, Options { listen, ..options })?.web(open)
        }
        Command::Join { address, room, password, spectator } => {
            client(options)?.join(address, room, password, spectator)
        }
        Command::Load { file, listen } => {
            let host = listen.is_some();
            client(Options { listen: listen.unwrap_or_default(), ..options })?.load(&file, host)
        }
        Command::Replay(file) => {
            client(options)?.run(Start::Replay(saves::Recorded::of(saves::read(&file)?)))
        }
        Command::Serve { table, pauses, listen, max_rate, max_per_address } => {
            let usual = Limits::default();
            let rate = max_rate.unwrap_or(usual.rate);
            let limits =
                Limits { rate, per_address: max_per_address.unwrap_or(usual.per_address), ..usual };
            serve::run(lang, table, pauses, &Options { listen, limits, ..options })
        }
        Command::Scores { csv: false, output: None } => scores::table(lang, folder),
        Command::Scores { output, .. } => scores::csv(lang, folder, output.as_deref()),
        Command::Report { whose, output } => report::run(lang, folder, &whose, output.as_deref()),
        Command::Pupils { class, task, is_sure } => {
            pupils::run(lang, folder, class.as_ref(), task, is_sure, || client(options))
        }
        Command::Marks { class, task, is_sure } => marks::run(lang, folder, &class, task, is_sure),
        Command::CheckWords { words, rules, list } => words::check(lang, &words, rules, list),
        Command::Lists(task) => lists::run(lang, folder, task),
        Command::Solve(task) => solve::run(lang, task),
        Command::Completions(shell) => manual::completions(lang, shell),
        Command::Man => manual::man(lang),
        Command::Credits => manual::credits(lang),
        Command::Print(text) => outcome::print(text.trim_end()),
    }
}
