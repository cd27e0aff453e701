//! Which rooms exist, which one a request is for, and opening new ones. Like a room, the lobby
//! does no I/O and is told the time.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use hangmind_protocol::limits::LISTED_ROOMS;
use hangmind_protocol::{
    Class, Hidden, ListedRoom, NewRoom, Refusal, Reply, Request, RoomCode, Settings, Token,
    Visitor, WordSource,
};
use hangmind_rules::Match;
use hangmind_store::Doors;
use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::codes::WrongCodes;
use crate::config::{Config, Limits};
use crate::gate::{Gate, Pass};
use crate::peer::Peer;
use crate::room::{
    Arrival, Asker, Effects, Intent, Kept, Key, Kind, LessonState, Listing, LobbyUpdate, Moment,
    Newcomer, Opened, Room, Site,
};

/// The limit on rooms keeps most codes free, so this many draws find one.
const CODE_DRAWS: usize = 1000;

/// All that a server knows of its rooms from outside.
pub struct Lobby {
    rooms: HashMap<RoomCode, KnownRoom>,
    /// The room that keeps each token's place.
    places: HashMap<Key, RoomCode>,
    wrong_codes: WrongCodes,
    /// The rules of the room that is kept open to newcomers.
    standing: Option<Arc<NewRoom>>,
    allows_pauses: bool,
    limits: Limits,
    gate: Gate,
    projector_pass: Hidden,
    doors: Arc<Doors>,
    is_stored: bool,
    rng: StdRng,
    /// For ids and salts. No seed repeats it, or two runs would store two matches under one id.
    unique: StdRng,
    zone: TimeZone,
}

struct KnownRoom {
    listing: Option<Listing>,
    _counted: Pass,
}

/// What is to be done for a request that the lobby has not refused.
pub enum Route {
    /// Answer with this list of rooms, and run the spare room that was opened for it.
    List(Reply, Option<Opened>),
    /// Run this room. The connection is inside, and the room answers it.
    Create(Opened),
    /// Take the connection to the door of this room.
    Enter(RoomCode, Box<Arrival>),
}

impl Lobby {
    /// A lobby with no rooms. A server that has a store gives the `doors` at which it listens.
    pub fn new(config: &Config, projector_pass: Hidden, doors: Option<Doors>) -> Self {
        Self {
            rooms: HashMap::new(),
            places: HashMap::new(),
            wrong_codes: WrongCodes::default(),
            standing: None,
            allows_pauses: true,
            limits: config.limits,
            gate: Gate::default(),
            projector_pass,
            is_stored: doors.is_some(),
            doors: Arc::new(doors.unwrap_or_default()),
            rng: config.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64),
            unique: StdRng::from_os_rng(),
            zone: TimeZone::system(),
        }
    }

    /// Takes a request from a connection that is in no room, or anyone's [`Request::Rooms`].
    pub fn route(
        &mut self,
        asker: Asker,
        peer: Peer,
        request: Request,
        now: Moment,
    ) -> Result<Route, Refusal> {
        let arrival = |visitor: Box<Visitor>, intent, password| {
            let Visitor { token, names, spectator } = *visitor;
            let intent =
                if spectator && intent != Intent::Project { Intent::Watch } else { intent };
            let newcomer = Some(Newcomer { intent, names, password });
            Box::new(Arrival { asker, peer, key: Key::of(&token), newcomer })
        };
        match request {
            Request::Rooms => {
                let spare = self.open_spare(now);
                Ok(Route::List(self.list(), spare))
            }
            Request::Create(visitor, mut new) => {
                new.settings = self.allowed(new.settings);
                let opener = arrival(visitor, Intent::Play, None);
                let open = |site| Opened::new(site, &new, Kind::Owned, Some(&opener));
                self.open(None, peer.ip(), now, open).map(Route::Create)
            }
            Request::Join { visitor, room, password } => {
                self.enter_by_code(room, arrival(visitor, Intent::Play, password), now)
            }
            Request::Knock { visitor, room, password } => {
                self.enter_by_code(room, arrival(visitor, Intent::PickName, password), now)
            }
            Request::Project { visitor, room, pass } => match self.lesson(room) {
                Some(code) if self.is_projector_pass(&pass) => {
                    Ok(Route::Enter(code, arrival(visitor, Intent::Project, None)))
                }
                _ => Err(Refusal::NoSpectators),
            },
            Request::Resume(token) => {
                let key = Key::of(&token);
                let code = self.room_keeping(key).ok_or(Refusal::NoSeatKept)?;
                Ok(Route::Enter(code, Box::new(Arrival { asker, peer, key, newcomer: None })))
            }
            _ => Err(Refusal::NotInRoom),
        }
    }

    /// Opens a room with fixed rules and no owner. Unless it is a lesson, another like it is
    /// opened whenever none of them would take a newcomer.
    pub fn keep_open(&mut self, mut new: NewRoom, now: Moment) -> Result<Opened, Refusal> {
        new.settings = self.allowed(new.settings);
        let opened =
            self.open(None, None, now, |site| Opened::new(site, &new, Kind::Standing, None))?;
        // Nobody could find a spare lesson, since none is listed.
        if new.class.is_none() && self.standing.is_none() {
            self.standing = Some(Arc::new(new));
        }
        Ok(opened)
    }

    /// Brings back a room that was running when the server last stopped, under its code if that
    /// is free.
    pub fn restore(&mut self, kept: Kept, now: Moment) -> Result<Opened, Refusal> {
        self.open(Some(kept.code), None, now, |site| Opened::from_store(site, kept))
    }

    /// Opens a room for a saved match, as [`Server::reopen`](crate::Server::reopen) describes.
    pub fn reopen(
        &mut self,
        game: Match,
        words: Option<&WordSource>,
        class: Option<Class>,
        replaces: Option<i64>,
        now: Moment,
    ) -> Result<Opened, Refusal> {
        self.open(None, None, now, |site| Opened::from_save(site, game, words, class, replaces))
    }

    /// Takes from `effects` what the room `code` has to tell the lobby. That may close the room.
    pub fn follow(&mut self, code: RoomCode, effects: &mut Effects) {
        for update in std::mem::take(&mut effects.lobby) {
            match update {
                LobbyUpdate::List(listing) => {
                    if let Some(room) = self.rooms.get_mut(&code) {
                        room.listing = Some(listing);
                    }
                }
                LobbyUpdate::Keep(key) => {
                    self.places.insert(key, code);
                }
                LobbyUpdate::Forget(key) => self.forget_place(key, code),
                LobbyUpdate::Unused => {
                    let has_other = self.open_fixed_rooms().any(|it| it.listed.code != code);
                    if has_other || self.standing.is_none() {
                        effects.is_last = true;
                    }
                }
            }
        }
    }

    /// Forgets a room that has closed.
    pub fn remove(&mut self, room: &Room) {
        self.rooms.remove(&room.code());
        for key in room.keys() {
            self.forget_place(key, room.code());
        }
    }

    /// What lets a projector into the lessons here.
    pub fn projector_pass(&self) -> Hidden {
        self.projector_pass.clone()
    }

    pub(crate) fn keeps_place(&self, token: &Token) -> bool {
        self.places.contains_key(&Key::of(token))
    }

    pub(crate) fn forbid_pauses(&mut self) {
        self.allows_pauses = false;
        if let Some(standing) = &mut self.standing {
            Arc::make_mut(standing).settings.pauses = false;
        }
    }

    /// `wanted`, as far as this server allows.
    pub(crate) fn allowed(&self, wanted: Settings) -> Settings {
        Settings { pauses: wanted.pauses && self.allows_pauses, ..wanted }
    }

    /// Counts a room against the limits of `creator`, finds it a code, and has `open` make it.
    fn open(
        &mut self,
        wanted: Option<RoomCode>,
        creator: Option<IpAddr>,
        now: Moment,
        open: impl FnOnce(Site) -> Result<Opened, Refusal>,
    ) -> Result<Opened, Refusal> {
        let counted = self.gate.pass(creator, self.limits.rooms, self.limits.rooms_per_address());
        let counted = counted.map_err(|_| Refusal::TooManyRooms)?;
        let mut rng = StdRng::from_rng(&mut self.rng);
        let is_free = |code: &RoomCode| !self.rooms.contains_key(code);
        let mut drawn =
            (0..CODE_DRAWS).map(|_| RoomCode::nth(rng.random_range(0..RoomCode::COUNT)));
        let code = wanted.filter(is_free).or_else(|| drawn.find(is_free));
        let code = code.ok_or(Refusal::TooManyRooms)?;
        let doors = self.doors.clone();
        let match_id = self.unique.random();
        let salt = self.unique.random();
        let zone = self.zone.clone();
        let mut opened =
            open(Site { code, rng, doors, is_stored: self.is_stored, match_id, salt, now, zone })?;
        self.rooms.insert(code, KnownRoom { listing: None, _counted: counted });
        self.follow(code, &mut opened.effects);
        Ok(opened)
    }

    /// The list of rooms is how a spare one is found, so it is opened when the list is asked for.
    fn open_spare(&mut self, now: Moment) -> Option<Opened> {
        let new = self.standing.clone()?;
        if self.open_fixed_rooms().next().is_some() || self.gate.count() >= self.limits.rooms {
            return None;
        }
        self.open(None, None, now, |site| Opened::new(site, &new, Kind::Spare, None)).ok()
    }

    fn forget_place(&mut self, key: Key, code: RoomCode) {
        if self.places.get(&key) == Some(&code) {
            self.places.remove(&key);
        }
    }

    fn listing(&self, code: RoomCode) -> Option<&Listing> {
        self.rooms.get(&code)?.listing.as_ref()
    }

    fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.rooms.values().filter_map(|room| room.listing.as_ref())
    }

    /// The rooms with fixed rules that would take a newcomer.
    fn open_fixed_rooms(&self) -> impl Iterator<Item = &Listing> {
        self.listings().filter(|room| room.kind != Kind::Owned && room.listed.open)
    }

    fn enter_by_code(
        &mut self,
        code: RoomCode,
        arrival: Box<Arrival>,
        now: Moment,
    ) -> Result<Route, Refusal> {
        let exists = self.rooms.contains_key(&code);
        let is_public = self.listing(code).is_some_and(|room| room.lesson.is_none());
        let may_be_guess = !is_public && self.places.get(&arrival.key) != Some(&code);
        if may_be_guess && let Some(address) = arrival.peer.ip() {
            // Past the limit the right code is refused too, or guessing could go on.
            if self.wrong_codes.are_too_many(address, now.instant) {
                return Err(Refusal::TooManyCodes);
            }
            if !exists {
                self.wrong_codes.add(address, code, now.instant);
            }
        }
        if !exists {
            return Err(Refusal::UnknownRoom { code: code.to_string().into() });
        }
        Ok(Route::Enter(code, arrival))
    }

    /// The lesson that has `code` or, with none, the one that is on.
    fn lesson(&self, code: Option<RoomCode>) -> Option<RoomCode> {
        let lesson = match code {
            Some(code) => self.listing(code).filter(|room| room.lesson.is_some()),
            None => {
                let on = self.listings().filter(|room| room.lesson == Some(LessonState::On));
                on.max_by_key(|room| (room.has_connections, room.listed.code))
            }
        };
        Some(lesson?.listed.code)
    }

    /// Compares digests, so that the time it takes tells nothing of the pass.
    fn is_projector_pass(&self, shown: &Hidden) -> bool {
        let digest = |pass: &Hidden| Sha256::digest(pass.expose());
        digest(&self.projector_pass) == digest(shown)
    }

    fn room_keeping(&self, key: Key) -> Option<RoomCode> {
        let code = *self.places.get(&key)?;
        // A guest of a host who has moved on wants today's match. The old one is there by its code.
        if !self.listing(code)?.has_connections && self.listings().any(|room| room.has_host) {
            return None;
        }
        Some(code)
    }

    /// The rooms worth showing, open ones first. Of the rooms with fixed rules only the fullest
    /// is called open, so that newcomers gather in it without having to choose. Among equals that
    /// is the standing room, whose code the host has given out.
    fn list(&self) -> Reply {
        let is_public = |room: &&Listing| room.lesson.is_none();
        let chosen = self.open_fixed_rooms().filter(is_public).max_by_key(|room| {
            (room.has_connections, room.listed.taken, room.kind == Kind::Standing, room.listed.code)
        });
        let chosen = chosen.map(|room| room.listed.code);
        let is_open = |room: &Listing| {
            room.listed.open && (room.kind == Kind::Owned || chosen == Some(room.listed.code))
        };
        let public = self.listings().filter(is_public);
        let mut shown = Vec::from_iter(public.filter(|room| room.has_connections || is_open(room)));
        shown.sort_by_cached_key(|it| (Reverse(is_open(it)), it.listed.playing, it.listed.code));
        let rooms = shown.iter().take(LISTED_ROOMS);
        let rooms = rooms.map(|room| ListedRoom { open: is_open(room), ..room.listed.clone() });
        let lesson = self.lesson(None).is_some();
        Reply::Rooms { rooms: rooms.collect(), total: shown.len() as u32, lesson }
    }
}
