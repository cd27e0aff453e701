//! The servers that run inside this process, and the ways back into a match on one.

use std::path::Path;

use hangmind_app::{Door, Entrance, Phrase, Place, UnfinishedKey, message};
use hangmind_protocol::{Class, LessonId, Name, Refusal, RoomCode, ServerId};
use hangmind_rules::{Match, is_placeholder};
use hangmind_server::Kept;
use hangmind_server::{Config, Server};
use hangmind_store::{Database, Lease};

use super::Local;
use crate::data::health::Writer;
use crate::data::store::open_store;
use crate::data::{classes, history, saves};
use crate::host::{Hosting, Interrupted, Options};
use crate::outcome::refused;

/// Each starts when it is first needed.
#[derive(Default)]
pub(super) struct Servers {
    /// It has no port, so any number of processes can have one on the same data folder.
    keyboard: Option<Server>,
    /// On the daily games that `keyboard` runs. They end once it has stopped.
    pub(super) claims: Vec<Lease>,
    pub(super) network: Option<Hosting>,
}

impl Servers {
    pub(super) async fn stop(self) {
        if let Some(server) = self.keyboard {
            server.stop().await;
        }
        drop(self.claims);
        if let Some(hosting) = self.network {
            hosting.stop().await;
        }
    }
}

impl Local {
    pub(super) fn keyboard_server(&self) -> Server {
        let start = || {
            // Only a network server is ever refused.
            let store = open_store(self.data_dir(), None, &self.health).unwrap_or_default();
            Server::start(Config::default(), store)
        };
        self.servers.lock().keyboard.get_or_insert_with(start).clone()
    }

    /// The server of the games at this keyboard, unless stopping it would lose moves that the disk
    /// may yet take.
    pub(super) fn take_keyboard(&self) -> Servers {
        if self.health.is_behind(Writer::Keyboard) {
            return Servers::default();
        }
        let mut servers = self.servers.lock();
        let claims = std::mem::take(&mut servers.claims);
        Servers { keyboard: servers.keyboard.take(), claims, network: None }
    }

    pub(super) fn is_keyboard_server(&self, id: ServerId) -> bool {
        self.servers.lock().keyboard.as_ref().is_some_and(|server| server.welcome().server == id)
    }

    pub(super) fn is_network_server(&self, id: ServerId) -> bool {
        self.servers.lock().network.as_ref().is_some_and(|own| own.server.welcome().server == id)
    }

    /// Starts it by `options` if it is not running yet. `ssh` asks for ssh even if they do not.
    pub(super) fn network_server(&self, options: &Options, ssh: bool) -> Result<Server, Phrase> {
        let mut servers = self.servers.lock();
        let hosting = match &mut servers.network {
            Some(hosting) => hosting,
            none => none.insert(Hosting::start(options, ssh, None, &self.health)?),
        };
        Ok(hosting.server.clone())
    }

    pub(super) fn running_servers(&self) -> Vec<Server> {
        let Servers { keyboard, network, .. } = &*self.servers.lock();
        keyboard.iter().chain(network.iter().map(|hosting| &hosting.server)).cloned().collect()
    }

    pub(super) fn is_hosting(&self) -> bool {
        self.servers.lock().network.is_some()
    }

    fn host_place(&self) -> Place {
        Place::Host { ssh: self.options.listen.ssh.is_some() }
    }

    /// Starts the network server. Also gives the match that the host was in, if the last one was
    /// killed.
    pub(crate) fn host(&self) -> Result<(Place, Option<Interrupted>), Phrase> {
        self.network_server(&self.options, false)?;
        Ok((self.host_place(), self.take_interrupted()))
    }

    pub(super) fn take_interrupted(&self) -> Option<Interrupted> {
        self.servers.lock().network.as_mut()?.interrupted.take()
    }

    /// Into a room of the network server, for those who hosted it.
    pub(super) fn way_back(&self, room: RoomCode, names: Vec<Name>) -> Entrance {
        entrance(self.host_place(), room, names)
    }

    /// Reopens a save. On the network, this keyboard takes the seats of `names`, or only runs the
    /// room if it has none.
    pub(crate) fn load_for(
        &self,
        path: &Path,
        host: bool,
        names: &[Name],
    ) -> Result<Entrance, Phrase> {
        let game = saves::read(path)?;
        // Its secrets can be read in the file.
        if game.settings().day.is_some() {
            return Err(refused(Refusal::DailyGame));
        }
        let mut game = self.apart_from_stored_lesson(game);
        let class = self.class_of(&game);
        let names_in_save = people(&game);
        if let Some(class) = &class {
            game.name_people_as_in(class);
        }
        let people = people(&game);
        if !host {
            let room = self.keyboard_server().reopen(game, None, class, None).map_err(refused)?;
            return Ok(entrance(Place::Here, room, people));
        }
        let has_seat = |name: &Name| people.iter().chain(&names_in_save).any(|it| it.is(name));
        let spectator = !names.iter().any(has_seat);
        let room = self
            .network_server(&self.options, false)?
            .reopen(game, None, class, None)
            .map_err(refused)?;
        Ok(Entrance { spectator, ..entrance(self.host_place(), room, names.to_vec()) })
    }

    fn class_of(&self, game: &Match) -> Option<Class> {
        let name = game.class()?;
        classes::list(self.data_dir(), &self.health).ok()?.class(name).cloned()
    }

    /// A save may be older than its lesson, whose later marks it would otherwise replace.
    fn apart_from_stored_lesson(&self, mut game: Match) -> Match {
        if let Some(id) = game.header().lesson.as_ref().map(|lesson| lesson.id) {
            let is_stored =
                history::with_database(self.data_dir(), &self.health, |it| it.has_lesson(id));
            if is_stored.unwrap_or(true) {
                game.fork_lesson(LessonId(rand::random()));
            }
        }
        game
    }

    pub(super) fn kept(&self) -> Vec<Kept> {
        let read =
            if self.is_hosting() { Database::unfinished_for_host } else { Database::unfinished };
        history::with_database(self.data_dir(), &self.health, read).unwrap_or_default()
    }

    pub(super) fn find_kept(&self, key: UnfinishedKey) -> Result<Kept, Phrase> {
        let found = self.kept().into_iter().find(|kept| UnfinishedKey::Match(kept.key()) == key);
        found.ok_or_else(|| message!("local-match-gone"))
    }

    pub(super) fn go_on_with(&self, key: UnfinishedKey) -> Result<Entrance, Phrase> {
        let kept = self.find_kept(key)?;
        if let Some(mut room) = kept.hosted() {
            let names = kept.host_names().unwrap_or_default().to_vec();
            if self.is_hosting() {
                room = self.network_server(&self.options, false)?.resume(kept).map_err(refused)?;
            } else {
                // It brings its rooms back by itself.
                self.network_server(&self.options.reopening(kept.doors(), self.warner()), false)?;
            }
            return Ok(self.way_back(room, names));
        }
        let claim = self.claim_if_daily(&kept)?;
        let entrance = self.reopen_here(kept)?;
        self.servers.lock().claims.extend(claim);
        Ok(entrance)
    }

    pub(super) fn reopen_here(&self, kept: Kept) -> Result<Entrance, Phrase> {
        let key = kept.key();
        let people = people(&kept.game);
        let room =
            self.keyboard_server().reopen(kept.game, kept.words.as_ref(), kept.class, Some(key));
        Ok(entrance(Place::Here, room.map_err(refused)?, people))
    }
}

fn people(game: &Match) -> Vec<Name> {
    let is_forgotten = |name: &Name| game.class().is_some() && is_placeholder(name);
    game.seats()
        .filter(|seat| seat.is_person() && !is_forgotten(&seat.name))
        .map(|seat| seat.name.clone())
        .collect()
}

fn entrance(place: Place, room: RoomCode, names: Vec<Name>) -> Entrance {
    let door = Door::Join { room: Some(room), password: None };
    Entrance { place, door, spectator: names.is_empty(), names }
}
