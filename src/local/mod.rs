//! This machine, as its own player's client may use it.

mod browser;
mod daily;
#[cfg(feature = "web")]
mod forms;
mod gradebook;
mod servers;
#[cfg(test)]
#[cfg(all(unix, feature = "ssh", feature = "web"))]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use hangmind_app::model::{Bests, Daily, DailyResult, Day};
use hangmind_app::{
    Computer, Door, Entrance, Gradebook, History, Lang, Link, Lists, Machine, Nearby, Phrase,
    Place, Preferences, RawWords, Recording, Unfinished, UnfinishedKey, message,
};
use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{FullName, Hidden, Name, RoomCode, ServerId, Text, Token, View};
use hangmind_server::projector_pass;
use hangmind_store::{DataFolder, SeatName, Tokens};
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};

use self::servers::Servers;
use crate::data::files::at_home;
use crate::data::health::Health;
use crate::data::lists::StoredLists;
use crate::data::settings::SettingsFile;
use crate::data::{bests, history, saves, seats, store, trouble, wordfile};
use crate::host::Options;
use crate::net::{self, Address, discovery};

/// Warnings that may wait to be shown. More would repeat them.
const WARNINGS: usize = 8;

pub(crate) struct Local {
    options: Options,
    /// The name that the host's page offers.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    name: Name,
    /// The player's, if it is too wide for a seat.
    full_name: Option<FullName>,
    /// What that page is given.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    this: Weak<Self>,
    servers: Mutex<Servers>,
    tokens: Tokens,
    lists: Option<StoredLists>,
    pub(crate) health: Health,
    warnings: Mutex<Option<mpsc::Receiver<Phrase>>>,
}

impl Local {
    pub(crate) fn new(options: Options, name: Name, full_name: Option<FullName>) -> Arc<Self> {
        let (warn, warnings) = mpsc::channel(WARNINGS);
        let tokens = Tokens::new(options.data_dir.clone());
        let health = Health::new(move |warning| drop(warn.try_send(warning)));
        let lists =
            options.data_dir.as_ref().map(|folder| StoredLists::new(folder, health.clone()));
        Arc::new_cyclic(|this| Self {
            options,
            name,
            full_name,
            this: this.clone(),
            servers: Mutex::default(),
            tokens,
            lists,
            health,
            warnings: Mutex::new(Some(warnings)),
        })
    }

    /// The server nearby that has `room`.
    pub(crate) async fn find_room(&self, room: RoomCode) -> Result<Place, Phrase> {
        if !self.options.discovery {
            return Err(message!("local-discovery-off", room));
        }
        discovery::find_room(room).await
    }

    /// Connects to a server on the network, and puts its address first among the recent ones.
    async fn call(&self, typed: &Text, server: Option<ServerId>) -> Result<Link, Phrase> {
        let address = Address::parse(typed, DEFAULT_PORT)?;
        let stream = match server.filter(|_| self.may_have_moved(&address)) {
            Some(server) => discovery::follow(server, &address).await?,
            None => net::dial(&address).await?,
        };
        self.change_preferences(&|preferences| preferences.remember_server(typed));
        Ok(Link { stream: Box::new(stream), own: false })
    }

    fn may_have_moved(&self, address: &Address) -> bool {
        self.options.discovery && !address.is_loopback()
    }

    fn data_dir(&self) -> Option<&DataFolder> {
        self.options.data_dir.as_ref()
    }

    fn warner(&self) -> impl Fn(Phrase) {
        |warning| self.health.warn(warning)
    }
}

impl Machine for Local {
    fn connect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        Box::pin(async move {
            let server = match place {
                Place::Here => self.keyboard_server(),
                Place::Host { ssh } => self.network_server(&self.options, *ssh)?,
                Place::Remote { address, server } => return self.call(address, *server).await,
            };
            Ok(Link { stream: Box::new(server.connect()), own: true })
        })
    }

    fn token(&self, server: ServerId, name: &Name) -> Token {
        if self.is_keyboard_server(server) {
            return Token(rand::random());
        }
        self.tokens.token(SeatName::new(server, name), |folder, error| {
            // Our own server knows us without a token.
            if !self.is_network_server(server) {
                self.warner()(trouble::no_secret(folder, &error));
            }
        })
    }

    fn name_at_door(&self, name: &Name) -> String {
        let full_name = self.full_name.as_deref().filter(|it| Name::cut(it).as_ref() == Some(name));
        full_name.unwrap_or(name).to_owned()
    }

    fn keeps_token(&self, server: ServerId, name: &Name) -> bool {
        self.tokens.is_lasting(SeatName::new(server, name))
    }

    fn projector_pass(&self, server: ServerId) -> Option<Hidden> {
        let own = self.running_servers().into_iter().find(|own| own.welcome().server == server);
        match own {
            Some(own) => Some(own.projector_pass()),
            None => Some(projector_pass(&self.data_dir()?.existing_secret()?, server)),
        }
    }

    fn search(&self, place: &Place) -> Option<BoxFuture<'static, Option<Link>>> {
        let &Place::Remote { ref address, server: Some(server) } = place else { return None };
        Address::parse(address, DEFAULT_PORT)
            .ok()
            .filter(|address| self.may_have_moved(address))?;
        Some(Box::pin(async move {
            Some(Link { stream: Box::new(discovery::search(server).await?), own: false })
        }))
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        self.options.discovery.then(discovery::look)
    }

    fn computer(&self) -> Option<&dyn Computer> {
        Some(self)
    }
}

impl Computer for Local {
    fn stand_in_name(&self) -> Option<Name> {
        crate::system::stand_in_name(self.options.lang).ok()
    }

    fn has_ssh(&self) -> bool {
        cfg!(feature = "ssh")
    }

    fn has_host_page(&self) -> bool {
        cfg!(feature = "web")
    }

    fn open_host_page(&self) -> Result<String, Phrase> {
        self.start_host_page().inspect(|_| self.open_browser())
    }

    fn stop_servers(&self) -> BoxFuture<'_, ()> {
        let servers = std::mem::take(&mut *self.servers.lock());
        Box::pin(servers.stop())
    }

    fn put_away(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.take_keyboard().stop())
    }

    fn storage_trouble(&self) -> watch::Receiver<Option<Phrase>> {
        self.health.trouble()
    }

    fn check_lesson(&self, entrance: &Entrance) -> Result<(), Phrase> {
        let is_lesson = matches!(&entrance.door, Door::Create(room) if room.class.is_some());
        let is_ours = !matches!(entrance.place, Place::Remote { .. });
        match self.data_dir() {
            Some(folder) if is_lesson && is_ours => store::check_lesson(folder, &self.health),
            _ => Ok(()),
        }
    }

    fn revision(&self) -> u64 {
        // Midnight brings another daily game.
        self.data_dir().map_or(0, DataFolder::revision) ^ u64::from(daily::today().0)
    }

    fn warnings(&self) -> BoxStream<'static, Phrase> {
        match self.warnings.lock().take() {
            Some(mut warnings) => stream::poll_fn(move |cx| warnings.poll_recv(cx)).boxed(),
            None => stream::pending().boxed(),
        }
    }

    fn preferences(&self) -> Preferences {
        SettingsFile::in_folder(self.data_dir()).load().0
    }

    fn change_preferences(&self, change: &dyn Fn(&mut Preferences)) {
        SettingsFile::in_folder(self.data_dir()).change(change).unwrap_or_else(self.warner());
    }

    fn word_files(&self) -> Vec<PathBuf> {
        wordfile::in_current_folder()
    }

    fn open_words(&self, path: &Path) -> Result<RawWords, Phrase> {
        wordfile::open(&at_home(path))
    }

    fn lists(&self) -> Option<&dyn Lists> {
        self.lists.as_ref().map(|lists| lists as _)
    }

    fn save(&self, path: &Path, record: &str) -> Result<PathBuf, Phrase> {
        saves::write(&at_home(path), record)
    }

    fn load(&self, path: &Path, host: bool, name: &Name) -> Result<Entrance, Phrase> {
        self.load_for(&at_home(path), host, std::slice::from_ref(name))
    }

    fn unfinished(&self) -> Vec<Unfinished> {
        let seats = self.data_dir().map(DataFolder::seat_notes).unwrap_or_default();
        let is_free = |name| !self.tokens.is_used_elsewhere(name);
        let free = seats.iter().filter(|seat| seat.seat().is_some_and(is_free));
        let mut all: Vec<_> = self.kept().iter().filter_map(history::unfinished).collect();
        for seat in free.filter_map(seats::unfinished) {
            let place = all.iter().position(|other| other.date <= seat.date);
            all.insert(place.unwrap_or(all.len()), seat);
        }
        all
    }

    fn reopen(&self, unfinished: &Unfinished) -> Result<Entrance, Phrase> {
        let key = match unfinished.key {
            UnfinishedKey::Match(_) => return self.go_on_with(unfinished.key),
            UnfinishedKey::Seat(key) => key,
        };
        let mut seats = self.data_dir().into_iter().flat_map(DataFolder::seat_notes);
        let seat = seats.find(|seat| seat.seat().is_some_and(|name| name.key() == key));
        seat.map(seats::entrance).ok_or_else(|| message!("local-match-gone"))
    }

    fn note_seat(&self, entrance: &Entrance, view: Option<&View>) {
        if let Some(folder) = self.data_dir() {
            seats::note(folder, entrance, view);
        }
    }

    fn remember(&self, record: &str) {
        history::remember(self.data_dir(), record, None, &self.health);
    }

    fn remember_part(&self, record: &str, names: &[Name]) {
        history::remember(self.data_dir(), record, Some(names), &self.health);
    }

    fn history(&self) -> Result<History, Phrase> {
        history::read(self.data_dir(), &self.health)
    }

    fn recording(&self, id: u64) -> Result<Arc<dyn Recording>, Phrase> {
        Ok(saves::Recorded::of(history::whole(self.data_dir(), &self.health, id)?))
    }

    fn daily(&self, name: &Name) -> Result<Daily, Phrase> {
        self.daily_on(daily::today(), name)
    }

    fn daily_result(&self, name: &Name, day: Day) -> Result<Option<DailyResult>, Phrase> {
        Ok(self.dailies()?.result(day, name))
    }

    fn start_daily(&self, name: &Name, lang: Lang) -> Result<Option<Entrance>, Phrase> {
        self.start_daily_on(daily::today(), name, lang)
    }

    fn bests(&self) -> Result<Vec<Bests>, Phrase> {
        bests::read(self.data_dir(), &self.health)
    }

    fn gradebook(&self) -> Option<&dyn Gradebook> {
        self.data_dir().map(|_| self as _)
    }
}
