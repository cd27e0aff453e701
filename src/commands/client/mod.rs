//! The commands that end in a client: they differ only in where it starts.

mod practice;

use std::future::ready;
use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use hangmind_app::effect::keep_list;
use hangmind_app::model::form::Words;
use hangmind_app::model::left_out;
use hangmind_app::model::preview::Preview;
use hangmind_app::model::read_address;
use hangmind_app::{Computer, Door, Entrance, Launch, Phrase, Place, Start, message, t};
use hangmind_client::{Typist, read_lines, run_lines, run_terminal};
use hangmind_protocol::{Hidden, Name, NewRoom, RoomCode, Settings, Text};
use hangmind_store::DataFolder;
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Context;
use super::lesson::Missed;
use crate::cli::{Invocation, RoomFlags};
use crate::host::Options;
use crate::local::Local;
use crate::outcome::{self, Failure, refused};
use crate::system::{self, Stop};

/// How long line mode has to leave its room after Ctrl-C.
const QUIT_TIME: Duration = Duration::from_millis(600);

pub(super) struct Client {
    runtime: Runtime,
    machine: Arc<Local>,
    launch: Launch,
    /// The names that were typed.
    names: Vec<Name>,
    plain: bool,
    data_dir: Option<DataFolder>,
}

impl Client {
    pub(super) fn new(
        invocation: &Invocation,
        context: &Context,
        options: Options,
    ) -> Result<Self, Phrase> {
        let mut preferences = context.preferences.clone();
        preferences.ascii |= invocation.ascii;
        preferences.theme = invocation.theme.unwrap_or(preferences.theme);
        let name = invocation.names.first().or(preferences.name.as_ref()).cloned();
        let name = name.map_or_else(|| system::stand_in_name(context.lang), Ok)?;
        let mut notices = context.notices.clone();
        // What a script reads must not depend on an option that a person once chose.
        preferences.speech = invocation.speech || (preferences.speech && stdin().is_terminal());
        let wants_screen = !invocation.plain
            && !preferences.speech
            && stdin().is_terminal()
            && stdout().is_terminal();
        let plain = !wants_screen || !system::can_draw();
        if wants_screen && plain {
            notices.push(message!("system-only-lines"));
            if cfg!(feature = "web") {
                notices.push(message!("system-try-browser"));
            }
        }
        Ok(Self {
            // The client has the main thread, so a slow terminal never holds up a hosted room.
            runtime: system::runtime(Builder::new_multi_thread().worker_threads(1))?,
            machine: Local::new(options, name.clone(), invocation.full_name.clone()),
            launch: Launch { start: Start::Menu, lang: context.lang, name, preferences, notices },
            names: invocation.names.clone(),
            data_dir: context.data_dir.clone(),
            plain,
        })
    }

    pub(super) fn play(mut self, mut table: RoomFlags) -> Result<(), Failure> {
        let missed = self.missed(&mut table, &self.players())?;
        let (room, doubtful) = self.new_room(&table)?;
        let door = Door::Create(room.into());
        let entrance =
            Entrance { place: Place::Here, door, names: self.players(), spectator: false };
        self.run(start(entrance, missed, doubtful, table.rules))
    }

    pub(super) fn host(
        mut self,
        mut table: RoomFlags,
        on: Option<Text>,
        spectator: bool,
    ) -> Result<(), Failure> {
        if self.lacks_name() {
            self.names.extend(t!(self.launch.lang, "host-name").parse());
        }
        let missed = self.missed(&mut table, &[])?;
        let (room, doubtful) = self.new_room(&table)?;
        let (place, interrupted) = match on {
            Some(address) => (Place::Remote { address, server: None }, None),
            None => {
                let _inside = self.runtime.enter();
                self.machine.host()?
            }
        };
        let door = Door::Create(room.into());
        let mut entrance = Entrance { place, door, names: self.players(), spectator };
        match interrupted {
            Some(old) if old.is_asked_for_by(&entrance) => {
                self.launch.notices.push(message!("host-interrupted-match", room = old.room));
                entrance.door = Door::Join { room: Some(old.room), password: None };
                return self.run(Start::Enter(entrance));
            }
            Some(_) => self.launch.notices.push(message!("host-interrupted-waits")),
            None => {}
        }
        self.run(start(entrance, missed, doubtful, table.rules))
    }

    pub(super) fn join(
        self,
        address: Option<Text>,
        room: Option<RoomCode>,
        password: Option<Hidden>,
        spectator: bool,
    ) -> Result<(), Failure> {
        // A projector takes no name, and the door asks a person for theirs.
        let names =
            if spectator || self.lacks_name() { self.names.clone() } else { self.players() };
        let (place, room) = match (address, room) {
            (Some(typed), _) => {
                let (place, in_link) = read_address(&typed).map_err(refused)?;
                (place, room.or(in_link))
            }
            (None, Some(code)) => (self.runtime.block_on(self.machine.find_room(code))?, room),
            (None, None) => return self.run(Start::Browse { names, spectator, password }),
        };
        let door = Door::Join { room, password };
        self.run(Start::Enter(Entrance { place, door, names, spectator }))
    }

    pub(super) fn load(mut self, file: &Path, host: bool) -> Result<(), Failure> {
        if host && self.lacks_name() {
            self.names.extend(t!(self.launch.lang, "host-name").parse());
        }
        let entrance = {
            let _inside = self.runtime.enter();
            self.machine.load_for(file, host, &self.players())?
        };
        self.run(Start::Enter(entrance))
    }

    /// `daily`. The result stays in the terminal, where it can be copied.
    pub(super) fn daily(self) -> Result<(), Failure> {
        let machine = self.machine.clone();
        let lang = self.launch.lang;
        let plain = self.plain;
        let given = Some(self.launch.name.clone()).filter(|_| !self.lacks_name());
        self.run(Start::Daily)?;
        // The page has asked for a name that was lacking.
        let Some(name) = given.or_else(|| machine.preferences().name).filter(|_| !plain) else {
            return Ok(());
        };
        match machine.daily_result(&name, machine.daily(&name)?.day)? {
            Some(result) => outcome::print(&result.shared(lang).join("\n")),
            None => Ok(()),
        }
    }

    /// `web`: the client is a page, and this terminal only says where it is.
    pub(super) fn web(self, open: bool) -> Result<(), Failure> {
        let machine = self.machine;
        let lang = self.launch.lang;
        self.runtime.block_on(async {
            let stop = system::stop_signal();
            let link = machine.start_host_page()?;
            // Scripts read the first line, so it is the same in every language.
            let _ = outcome::print(&format!("Host page: {link}\n{}", t!(lang, "host-page-open")));
            if open {
                machine.open_browser();
            }
            let warnings = stream::iter(self.launch.notices).chain(machine.warnings());
            let mut warnings = Box::pin(warnings.chain(stream::pending()).take_until(stop));
            while let Some(warning) = warnings.next().await {
                outcome::note(warning.get(lang));
            }
            machine.stop_servers().await;
            Ok(machine.health.check_nothing_lost()?)
        })
    }

    /// Whether a person has given none, here or in the options.
    fn lacks_name(&self) -> bool {
        self.names.is_empty() && self.launch.preferences.name.is_none() && stdin().is_terminal()
    }

    fn players(&self) -> Vec<Name> {
        if self.names.is_empty() { vec![self.launch.name.clone()] } else { self.names.clone() }
    }

    /// Takes `--missed`. Line mode says its words, and the full screen has a page to show them on.
    fn missed(
        &mut self,
        table: &mut RoomFlags,
        players: &[Name],
    ) -> Result<Option<Missed>, Phrase> {
        let mut missed = table.take_missed(self.launch.lang, self.data_dir.as_ref(), players)?;
        if let Some(missed) = missed.take_if(|_| self.plain) {
            self.launch.notices.push(missed.notice());
        }
        Ok(missed)
    }

    /// Also gives the word file, if a person should see it first.
    fn new_room(&mut self, table: &RoomFlags) -> Result<(NewRoom, Option<Preview>), Phrase> {
        let lang = self.launch.lang;
        let folder = self.data_dir.as_ref();
        let class = table.class(lang, folder.filter(|_| self.machine.gradebook().is_some()))?;
        let file = table.words.preview(table.rules)?;
        // What a script plays is no choice of the person who uses the menus.
        if let Some(words) = table.named_list().filter(|_| stdin().is_terminal()) {
            keep_list(&*self.machine, class.as_ref().map(|class| class.name.clone()), &words, lang);
        }
        if let Some(words) = file.clone().filter(|_| class.is_some()).map(Words::File) {
            words
                .shortage(lang, &table.rules)
                .iter()
                .for_each(|it| self.launch.notices.push(Phrase::new(|_| it.clone())));
        }
        // Only the full screen can mend a file that gives no word, or choose another encoding.
        let plain = self.plain;
        let is_shown = |file: &Preview| {
            let is_empty = file.import().words.count() == 0;
            (file.is_doubtful() || (file.guess().is_some() && !plain))
                && stdin().is_terminal()
                && !(is_empty && (plain || file.import().lost() == 0))
        };
        if let Some(file) = file.as_ref().filter(|file| !is_shown(file)) {
            self.launch.notices.push(table.accept(lang, file)?);
        }
        let room = table.room(lang, file.as_ref(), class);
        let left_out = left_out::of_room(lang, &room);
        self.launch.notices.extend(left_out.map(|told| Phrase::new(|_| told.clone())));
        Ok((room, file.filter(is_shown)))
    }

    pub(super) fn run(self, start: Start) -> Result<(), Failure> {
        let Self { runtime, machine, launch, plain, .. } = self;
        let lang = launch.lang;
        let launch = Launch { start, ..launch };
        let outcome = runtime.block_on(async {
            let outcome = if plain {
                lines(machine.clone(), launch).await
            } else {
                run_terminal(machine.clone(), launch).await
            };
            machine.stop_servers().await;
            outcome
        });
        // A read from stdin cannot be cancelled, and must not be waited for.
        runtime.shutdown_background();
        let stored = machine.health.check_nothing_lost();
        if let (Err(why), Err(_)) = (&outcome, &stored) {
            outcome::note(why.get(lang));
        }
        Ok(stored.and(outcome)?)
    }
}

/// The room, after a look at its words if that is due.
fn start(
    entrance: Entrance,
    missed: Option<Missed>,
    doubtful: Option<Preview>,
    rules: Settings,
) -> Start {
    match (missed, doubtful) {
        (Some(Missed { scope, overview }), _) => {
            Start::Missed(Box::new((scope, overview, entrance)))
        }
        (None, Some(file)) => Start::Preview(Box::new((file, rules, entrance))),
        (None, None) => Start::Enter(entrance),
    }
}

async fn lines(machine: Arc<Local>, launch: Launch) -> Result<(), Phrase> {
    let person = stdin().is_terminal();
    let typist =
        if person { Typist::Person { echo: Box::new(system::set_echo) } } else { Typist::Piped };
    let interrupted = CancellationToken::new();
    let quit = stream::once(async { interrupted.is_cancelled().then(|| "/quit".to_owned()) });
    let typed = read_lines(tokio::io::stdin()).take_until(interrupted.cancelled());
    let input = Box::pin(typed.chain(quit.filter_map(ready)));
    let stopped = async {
        // A person's Ctrl-C means /quit. After any other signal the room waits for them.
        if system::stop_signal().await == Stop::Interrupt && person {
            interrupted.cancel();
            sleep(QUIT_TIME).await;
        }
    };
    let outcome = tokio::select! {
        biased;
        () = stopped => Ok(()),
        outcome = run_lines(machine, launch, input, tokio::io::stdout(), typist) => outcome,
    };
    if person {
        system::set_echo(true);
    }
    outcome
}
