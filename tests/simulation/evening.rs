//! One evening: a room, some minutes of accidents, and then calm until the final scores.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hangmind_app::{Door, Entrance, Place};
use hangmind_protocol::{
    BotLevel, Games, Keyword, Mode, NewRoom, OwnWord, RoomCode, Secrets, Settings, WordSource,
    hangman, mastermind, wordmind,
};
use hangmind_server::{Config, Server};
use hangmind_store::{DataFolder, Doors, Store};
use parking_lot::Mutex;
use rand::prelude::*;
use tempfile::TempDir;
use tokio::time::{Instant, sleep};

use crate::learner::{self, FirstTries};
use crate::person::{NAMES, Person, WORDS};
use crate::wifi::Wifi;
use crate::witness::{Fault, Witness};

const SECOND: Duration = Duration::from_secs(1);
const ACCIDENTS: usize = 12;
/// Longer than any one wait in the rules: the minute before a rematch, or a turn.
const STANDSTILL: Duration = Duration::from_secs(80);
/// How long the room waits for a teacher before a pupil may run it.
const TEACHER_AWAY: Duration = Duration::from_secs(5 * 60);
const WATCHER: usize = NAMES.len() - 1;

pub(crate) struct Report {
    pub(crate) fault: Option<Fault>,
    /// Whether anyone was left in the room to see the last final scores.
    pub(crate) finished: bool,
    /// How often someone came back to a place.
    pub(crate) returns: u64,
    /// How many were taken in a practice.
    pub(crate) answers: u64,
}

/// The command that opens the room.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Opening {
    Serve,
    Host,
    HostOn,
    HostOnAndSpectate,
}

struct Evening {
    rng: StdRng,
    opening: Opening,
    room: RoomCode,
    /// What the host opens again after each restart.
    practice: Option<NewRoom>,
    server: Arc<Mutex<Option<Server>>>,
    /// `None` keeps nothing, and then the server is never restarted.
    folder: Option<TempDir>,
    witness: Arc<Mutex<Witness>>,
    guests: Vec<Guest>,
    /// When an accident last began or ended.
    disturbed: Instant,
}

struct Guest {
    wifi: Arc<Wifi>,
    person: Option<Person>,
    stalled_until: Option<Instant>,
    /// When they start their client, if it is not running.
    comes_at: Instant,
}

pub(crate) fn run(seed: u64, verbose: bool) -> Report {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().expect("a runtime").block_on(async {
        let mut evening = Evening::open(seed, verbose).await;
        let finished = evening.play().await.is_some();
        evening.check_first_tries();
        let mut witness = evening.witness.lock();
        let fault = witness.fault.take();
        Report { fault, finished, returns: witness.returns, answers: witness.answers }
    })
}

fn pick<T: Copy>(from: &[T], rng: &mut StdRng) -> T {
    *from.choose(rng).expect("a choice")
}

fn new_room(rng: &mut StdRng) -> NewRoom {
    let settings = Settings {
        rounds: Some(rng.random_range(1..=3)),
        mode: Some(pick(Mode::ALL, rng)),
        secrets: pick(Secrets::ALL, rng),
        turn_seconds: pick(&[0, 10, 60], rng),
        pauses: rng.random_ratio(3, 4),
        hangman: hangman::Rules { misses: 3, ..Default::default() },
        mastermind: mastermind::Rules { attempts: 3, ..Default::default() },
        wordmind: wordmind::Rules { attempts: 3, ..Default::default() },
        ..Settings::new(pick(Games::ALL, rng))
    };
    let words = WORDS.map(|word| OwnWord { spelling: word.into(), clue: None }).into();
    NewRoom {
        settings,
        words: WordSource::Own {
            name: "words.txt".into(),
            language: "en".into(),
            words,
            answers: Vec::new(),
        },
        size: pick(&[None, None, Some(3)], rng),
        bots: Vec::from_iter(rng.random_ratio(1, 5).then_some(BotLevel::Easy)),
        password: None,
        class: None,
        practice: None,
    }
}

/// In memory where the system allows, since every evening syncs.
fn scratch() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).expect("a scratch folder")
}

fn start_server(folder: Option<&Path>, rng: &mut StdRng) -> Server {
    let warn = |notice| panic!("the store failed: {notice:?}");
    let store = folder.map(|folder| {
        Store::open(&DataFolder::new(folder), Some(Doors::new()), warn).expect("a store")
    });
    Server::start(Config { seed: Some(rng.random()), ..Config::default() }, store)
}

impl Evening {
    async fn open(seed: u64, verbose: bool) -> Self {
        use Opening::*;
        let mut rng = StdRng::seed_from_u64(seed);
        let practice = (seed % 10 == 7).then(|| learner::new_room(&mut rng));
        let opening = match practice {
            Some(_) => Host,
            None => pick(&[Serve, Host, HostOn, HostOnAndSpectate], &mut rng),
        };
        let folder = (opening == Host || rng.random_ratio(1, 6)).then(scratch);
        let running = start_server(folder.as_ref().map(TempDir::path), &mut rng);
        let server = Arc::new(Mutex::new(Some(running.clone())));
        let witness = Arc::new(Mutex::new(Witness::new(opening != Serve, verbose)));
        witness.lock().first_tries = practice.as_ref().map(|_| FirstTries::default());
        let new = practice.clone().unwrap_or_else(|| new_room(&mut rng));
        let now = Instant::now();
        witness.lock().log(0, format_args!("{opening:?} {new:?}"));
        let guest = |who| {
            let host = who == 0 && opening == Host;
            let delay =
                Duration::from_millis(if host { 0 } else { pick(&[7, 7, 40, 600], &mut rng) });
            Guest {
                wifi: Arc::new(Wifi::new(who, host, delay, server.clone(), witness.clone())),
                person: None,
                stalled_until: None,
                comes_at: now + SECOND * pick(&[0, 0, 20, 100, 400], &mut rng),
            }
        };
        let guests = (0..NAMES.len()).map(guest).collect();
        let room = RoomCode::nth(0);
        let mut evening =
            Self { rng, opening, room, practice, server, folder, witness, guests, disturbed: now };
        evening.room = match opening {
            Serve => running.keep_open(new).expect("a room"),
            _ => evening.create(new).await,
        };
        evening
    }

    async fn create(&mut self, new: NewRoom) -> RoomCode {
        self.start_client(0, Door::Create(new.into()));
        for _ in 0..STANDSTILL.as_secs() {
            sleep(SECOND).await;
            if let Some(view) = self.witness.lock().view(0) {
                return view.room.code;
            }
        }
        panic!("the room did not open");
    }

    /// `None` after a fault, or once the room is rightly gone.
    async fn play(&mut self) -> Option<()> {
        for _ in 0..ACCIDENTS {
            for _ in 0..pick(&[1, 1, 4, 15, 45, 100], &mut self.rng) {
                self.tick().await?;
            }
            self.accident().await?;
            self.disturbed = Instant::now();
        }
        while self.guests.iter().any(|guest| guest.stalled_until.is_some()) {
            self.tick().await?;
        }
        let calm = Instant::now();
        let plays = |&who: &usize| !self.only_watches(who);
        let players: Vec<_> = (0..NAMES.len()).filter(plays).collect();
        loop {
            self.tick().await?;
            let mut witness = self.witness.lock();
            let inside = || players.iter().copied().filter(|&who| witness.is_inside(who));
            let waiting = inside().find(|&who| !witness.saw_final_scores_since(who, calm));
            let company = inside().count() > 1 || self.practice.is_some();
            let late = calm.elapsed() > 20 * 60 * SECOND;
            match waiting {
                None if inside().count() > 0 => return Some(()),
                Some(who) if late && company => witness.require(who, false, Fault::NoFinalScores),
                _ if late => return None,
                _ => {}
            }
        }
    }

    fn only_watches(&self, who: usize) -> bool {
        match self.practice {
            Some(_) => who == 0,
            None => who == WATCHER || (who == 0 && self.opening == Opening::HostOnAndSpectate),
        }
    }

    fn start_client(&mut self, who: usize, door: Door) {
        let place = match self.opening {
            Opening::Host if who == 0 => Place::Host { ssh: false },
            _ => Place::Remote { address: "den.test".into(), server: None },
        };
        let names = vec![NAMES[who].parse().expect("a name")];
        let entrance = Entrance { place, door, names, spectator: self.only_watches(who) };
        let guest = &mut self.guests[who];
        let rng = StdRng::from_rng(&mut self.rng);
        self.witness.lock().started(who);
        guest.person =
            Some(Person::start(who, guest.wifi.clone(), entrance, self.witness.clone(), rng));
        guest.comes_at = Instant::now() + 60 * SECOND;
    }

    /// One second passes.
    async fn tick(&mut self) -> Option<()> {
        sleep(SECOND).await;
        let now = Instant::now();
        for who in 0..NAMES.len() {
            let guest = &mut self.guests[who];
            if guest.stalled_until.take_if(|until| *until <= now).is_some() {
                guest.wifi.stall(false);
                self.disturbed = now;
            }
            guest.person.take_if(|person| !person.is_running());
            match &guest.person {
                Some(person) if self.rng.random_ratio(1, 4) => person.look(),
                None if guest.comes_at <= now => {
                    self.start_client(who, Door::Join { room: Some(self.room), password: None });
                }
                _ => {}
            }
            self.check_waiting(who);
        }
        self.witness.lock().fault.is_none().then_some(())
    }

    fn check_waiting(&self, who: usize) {
        let mut witness = self.witness.lock();
        let has_teacher = self.opening == Opening::HostOnAndSpectate;
        let limit = STANDSTILL + if has_teacher { TEACHER_AWAY } else { Duration::ZERO };
        let idle = witness
            .idle_since(who, self.disturbed)
            .filter(|_| self.guests[who].stalled_until.is_none());
        let waits = idle.is_some_and(|since| since.elapsed() > limit);
        witness.require(who, !waits, Fault::Waits);
    }

    async fn accident(&mut self) -> Option<()> {
        let who = self.rng.random_range(0..NAMES.len());
        let length = SECOND * pick(&[3, 8, 25, 40, 40, 40, 120, 120, 590], &mut self.rng);
        let kind = self.rng.random_range(0..12);
        let is_host = who == 0 && self.opening == Opening::Host;
        match kind {
            0 if self.folder.is_some() => return self.restart().await,
            1 if self.practice.is_none() => self.order(),
            _ if is_host => return self.restart().await,
            2 => (1..NAMES.len())
                .chain((self.opening != Opening::Host).then_some(0))
                .for_each(|who| self.stall(who, length)),
            3 | 4 => self.guests[who].wifi.cut(),
            5 | 6 => self.kill_client(who, length),
            7 | 8 => {
                self.guests[who].person.iter().for_each(|person| person.command("/quit"));
                self.guests[who].comes_at = Instant::now() + length;
            }
            _ => self.stall(who, length),
        }
        Some(())
    }

    fn stall(&mut self, who: usize, length: Duration) {
        self.witness.lock().log(who, format_args!("stalls for {length:?}"));
        self.guests[who].wifi.stall(true);
        self.guests[who].stalled_until = Some(Instant::now() + length);
    }

    fn kill_client(&mut self, who: usize, length: Duration) {
        let guest = &mut self.guests[who];
        guest.wifi.cut();
        guest.person = None;
        guest.comes_at = Instant::now() + length;
        self.witness.lock().exited(who, None);
    }

    /// Whoever runs the room locks it or unlocks it, or tries to remove its opener.
    fn order(&mut self) {
        let line = pick(&["/lock", "/lock", "/unlock", "/kick Ann"], &mut self.rng);
        let owns = |&who: &usize| self.witness.lock().view(who).is_some_and(|view| view.you.owner);
        let owners = (0..NAMES.len()).filter(owns);
        owners.flat_map(|who| &self.guests[who].person).for_each(|person| person.command(line));
    }

    /// Stops or kills the server, and starts it again. A room that waits is not stored, so this
    /// waits for a match or a practice.
    async fn restart(&mut self) -> Option<()> {
        let is_due = self.practice.is_some() || self.witness.lock().mid_round;
        let Some(folder) = self.folder.as_ref().filter(|_| is_due) else { return Some(()) };
        let server = self.server.lock().take()?;
        let killed = self.rng.random();
        self.witness.lock().log(0, format_args!("the server is stopped (killed: {killed})"));
        let first_tries = if killed {
            self.guests.iter().for_each(|guest| guest.wifi.cut());
            let left = scratch();
            for file in fs::read_dir(folder.path()).expect("a folder").flatten() {
                let name = file.file_name();
                if name.to_string_lossy().starts_with("hangmind.db") && name != "hangmind.db-shm" {
                    fs::copy(file.path(), left.path().join(name)).expect("a copy");
                }
            }
            // The old server goes on for a moment, unheard, in a folder that nobody will read.
            let _old = self.folder.replace(left);
            let first_tries = self.check_first_tries();
            server.stop().await;
            first_tries
        } else {
            server.stop().await;
            self.check_first_tries()
        };
        if self.opening == Opening::Host {
            self.kill_client(0, Duration::ZERO);
        }
        if self.practice.is_some() {
            self.witness.lock().forget_places();
        }
        sleep(SECOND * pick(&[1, 5, 60], &mut self.rng)).await;
        let server = start_server(self.folder.as_ref().map(TempDir::path), &mut self.rng);
        *self.server.lock() = Some(server);
        if let Some(new) = self.practice.clone() {
            self.witness.lock().forget_places();
            self.witness.lock().first_tries = first_tries;
            self.room = self.create(new).await;
            return Some(());
        }
        // The match may have ended while the server was stopping.
        self.witness.lock().mid_round.then_some(())
    }

    /// Compares the store with the answers that were taken. Until they are given back to the
    /// witness, it hears of no more.
    fn check_first_tries(&self) -> Option<FirstTries> {
        let class = self.practice.as_ref()?.class.as_ref().map(|class| &class.name);
        let folder = DataFolder::new(self.folder.as_ref()?.path());
        let mut witness = self.witness.lock();
        let mut first_tries = witness.first_tries.take()?;
        if let Some(fault) = first_tries.compare(&folder, class) {
            witness.require(0, false, fault);
        }
        for who in 0..NAMES.len() {
            let is_whole = first_tries.has_all(who) || !witness.has_seen_an_end(who);
            witness.require(who, is_whole, Fault::WordUntried);
        }
        Some(first_tries)
    }
}
