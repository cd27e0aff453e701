//! A lobby and its rooms, with their effects carried out on the spot.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use hangmind_protocol::codec::Codec;
use hangmind_protocol::*;
use hangmind_rules::{Match, save};
use hangmind_server::lobby::{Lobby, Route};
use hangmind_server::room::{Asker, Effects, Entered, Event, Job, Moment, Opened, Output, Room};
use hangmind_server::{Config, ConnectionId, Peer};
use hangmind_store::{Change, Doors, Person, Recalled, StoredRoom};
use jiff::Timestamp;
use tokio::sync::watch;
use tokio_util::codec::Decoder;

use crate::samples::config;

type Log = watch::Sender<Vec<ServerMessage>>;

/// Clones are handles to the same one.
#[derive(Clone)]
pub(crate) struct Server(Rc<RefCell<State>>);

struct State {
    now: Instant,
    date: Timestamp,
    seed: u64,
    lobby: Lobby,
    rooms: BTreeMap<RoomCode, Box<Room>>,
    /// Each is at the index that is its id.
    connections: Vec<Connection>,
    inputs: VecDeque<(ConnectionId, Input)>,
    jobs: VecDeque<(RoomCode, Box<Job>)>,
    /// Stands in for the database. A server that is started again goes on from a copy.
    commits: Vec<Rc<Vec<Change>>>,
}

struct Connection {
    peer: Peer,
    room: Option<RoomCode>,
    /// `None` once it is closed.
    log: Option<Log>,
}

pub(crate) enum Input {
    Request(u32, Request),
    Cut,
}

impl Server {
    pub(crate) fn with_seed(seed: u64) -> Self {
        let config = Config { seed: Some(seed), ..config() };
        Self(Rc::new(RefCell::new(State {
            now: Instant::now(),
            date: "2026-09-14T09:00:00Z".parse().unwrap(),
            seed,
            lobby: Lobby::new(&config, Hidden::new("the teacher's pass"), Some(Doors::new())),
            rooms: BTreeMap::new(),
            connections: Vec::new(),
            inputs: VecDeque::new(),
            jobs: VecDeque::new(),
            commits: Vec::new(),
        })))
    }

    /// Another server, started on what this one has stored so far.
    pub(crate) fn restarted(&self) -> Self {
        let server = Self::with_seed(self.0.borrow().seed);
        server.0.borrow_mut().commits = self.0.borrow().commits.clone();
        for stored in self.stored_rooms() {
            server.open(|lobby, now| lobby.restore(stored.try_into().unwrap(), now)).unwrap();
        }
        server
    }

    pub(crate) fn stored_rooms(&self) -> Vec<StoredRoom> {
        let state = self.0.borrow();
        let changes = || state.commits.iter().flat_map(|commit| commit.iter());
        let stored = |begin: &Change| {
            let Change::Begin { key: wanted, code, record, words } = begin else { return None };
            let mut record = record.clone();
            let mut room = None;
            let mut people = &Vec::new();
            for change in changes() {
                match change {
                    Change::Entry { key, line, .. } if key == wanted => record += line,
                    Change::Room { key, json, people: named } if key == wanted => {
                        room = Some(json);
                        people = named;
                    }
                    Change::Forget(key) if key == wanted => return None,
                    _ => {}
                }
            }
            let mut game = save::read((record + save::END).as_bytes()).unwrap();
            if !people.is_empty() {
                game.name_people(|seat| {
                    let is_there =
                        |it: &&(Name, Person)| matches!(it.1, Person::Seat(id) if id == seat.id);
                    people.iter().find(is_there).map(|(name, _)| name.clone())
                });
            }
            Some(StoredRoom {
                game,
                class: None,
                words: words.as_deref().cloned(),
                code: *code,
                json: room.unwrap().clone(),
                hosted: true,
            })
        };
        changes().filter_map(stored).collect()
    }

    /// All that was stored, once no earlier server is left.
    pub(crate) fn take_commits(&self) -> Vec<Vec<Change>> {
        let commits = std::mem::take(&mut self.0.borrow_mut().commits);
        commits.into_iter().map(|commit| Rc::into_inner(commit).unwrap()).collect()
    }

    pub(crate) fn keep_open(&self, new: NewRoom) -> Result<RoomCode, Refusal> {
        self.open(|lobby, now| lobby.keep_open(new, now))
    }

    pub(crate) fn reopen(&self, game: Match) -> Result<RoomCode, Refusal> {
        self.open(|lobby, now| lobby.reopen(game, None, None, None, now))
    }

    fn open(
        &self,
        open: impl FnOnce(&mut Lobby, Moment) -> Result<Opened, Refusal>,
    ) -> Result<RoomCode, Refusal> {
        let state = &mut *self.0.borrow_mut();
        let now = state.moment();
        let opened = open(&mut state.lobby, now)?;
        Ok(state.add_room(opened))
    }

    pub(crate) fn projector_pass(&self) -> Hidden {
        self.0.borrow().lobby.projector_pass()
    }

    pub(crate) fn connect(&self, peer: Peer, log: Log) -> ConnectionId {
        let connections = &mut self.0.borrow_mut().connections;
        connections.push(Connection { peer, room: None, log: Some(log) });
        ConnectionId(connections.len() as u64 - 1)
    }

    pub(crate) fn queue(&self, from: ConnectionId, input: Input) {
        self.0.borrow_mut().inputs.push_back((from, input));
    }

    /// Does all that takes no time.
    pub(crate) fn settle(&self) {
        self.0.borrow_mut().settle();
    }

    /// Moves the clock on, from one deadline to the next.
    pub(crate) fn wait(&self, seconds: u64) {
        let state = &mut *self.0.borrow_mut();
        let end = state.now + Duration::from_secs(seconds);
        state.settle();
        while let Some((deadline, code)) = state.next_deadline().filter(|&(it, _)| it <= end) {
            assert!(deadline >= state.now, "a deadline has been missed");
            state.now = deadline;
            state.handle(code, vec![Event::Timeout]);
            let next = state.rooms.get(&code).and_then(|room| room.deadline());
            assert!(next.is_none_or(|next| next > deadline), "the room's task would spin");
            state.settle();
        }
        state.now = end;
    }

    /// Makes it the next day, with no time gone by on the clocks.
    pub(crate) fn turn_calendar(&self) {
        self.0.borrow_mut().date += Duration::from_secs(24 * 60 * 60);
    }

    pub(crate) fn stop(&self) {
        let state = &mut *self.0.borrow_mut();
        state.settle();
        for connection in &mut state.connections {
            connection.close(Refusal::ServerStopping);
        }
        for code in Vec::from_iter(state.rooms.keys().copied()) {
            state.handle(code, vec![Event::Stop]);
        }
    }
}

impl State {
    fn moment(&self) -> Moment {
        Moment { instant: self.now, date: self.date }
    }

    fn connection(&mut self, id: ConnectionId) -> &mut Connection {
        &mut self.connections[id.0 as usize]
    }

    fn next_deadline(&self) -> Option<(Instant, RoomCode)> {
        self.rooms.values().filter_map(|room| Some((room.deadline()?, room.code()))).min()
    }

    /// Jobs come last, so that whatever was already sent reaches a room before they are done.
    fn settle(&mut self) {
        loop {
            if let Some(code) = self.room_of_next_input() {
                let events = self.take_events_for(code);
                self.handle(code, events);
            } else if let Some((from, input)) = self.inputs.pop_front() {
                self.ask_lobby(from, input);
            } else if let Some((code, job)) = self.jobs.pop_front() {
                self.handle(code, vec![Event::Thought(job.run())]);
            } else {
                return;
            }
        }
    }

    fn room_of_next_input(&self) -> Option<RoomCode> {
        match self.inputs.front()? {
            (_, Input::Request(_, Request::Rooms)) => None,
            (from, _) => self.connections[from.0 as usize].room,
        }
    }

    /// Inputs for one room that follow each other are handled together, as in a busy server.
    fn take_events_for(&mut self, code: RoomCode) -> Vec<Event> {
        let mut events = Vec::new();
        while self.room_of_next_input() == Some(code) {
            let (connection, input) = self.inputs.pop_front().unwrap();
            if matches!(input, Input::Cut | Input::Request(_, Request::Leave)) {
                self.connection(connection).room = None;
            }
            events.push(match input {
                Input::Request(id, request) => Event::Asked(Asker { connection, id }, request),
                Input::Cut => Event::Disconnected(connection),
            });
        }
        events
    }

    fn ask_lobby(&mut self, from: ConnectionId, input: Input) {
        let Input::Request(id, request) = input else { return };
        let Connection { peer, log: Some(_), .. } = *self.connection(from) else { return };
        let result =
            match self.lobby.route(Asker { connection: from, id }, peer, request, self.moment()) {
                Err(why) => Err(why),
                Ok(Route::List(rooms, spare)) => {
                    if let Some(spare) = spare {
                        self.add_room(spare);
                    }
                    Ok(rooms)
                }
                Ok(Route::Create(opened)) => {
                    self.connection(from).room = Some(opened.room.code());
                    self.add_room(opened);
                    return;
                }
                Ok(Route::Enter(code, arrival)) => {
                    match self.handle(code, vec![Event::Arrived(arrival)]).expect("a verdict") {
                        Ok(Entered::Inside) => return,
                        Ok(Entered::NotYet(names)) => Ok(Reply::Pupils(names)),
                        Err(why) => Err(why),
                    }
                }
            };
        self.connection(from).send(ServerMessage::Answer { id, result });
    }

    fn add_room(&mut self, opened: Opened) -> RoomCode {
        let code = opened.room.code();
        self.rooms.insert(code, opened.room);
        self.carry_out(code, opened.effects);
        code
    }

    /// Returns the verdict, if one of `events` was an arrival.
    fn handle(&mut self, code: RoomCode, events: Vec<Event>) -> Option<Result<Entered, Refusal>> {
        let now = self.moment();
        let effects = self.rooms.get_mut(&code).unwrap().handle(events, now);
        self.carry_out(code, effects)
    }

    fn carry_out(
        &mut self,
        code: RoomCode,
        mut effects: Effects,
    ) -> Option<Result<Entered, Refusal>> {
        self.lobby.follow(code, &mut effects);
        if let Some(job) = effects.job {
            assert!(self.jobs.iter().all(|(other, _)| *other != code), "two jobs at once");
            self.jobs.push_back((code, job));
        }
        if !effects.changes.is_empty() {
            self.commits.push(Rc::new(effects.changes));
        }
        let mut last_verdict = None;
        for output in effects.output {
            match output {
                Output::View(to, view, you) => {
                    let mut frame = BytesMut::new();
                    view.encode_for(&you, &mut frame).unwrap();
                    self.connection(to).send(Codec::client().decode(&mut frame).unwrap().unwrap());
                }
                Output::Message(to, message) => self.connection(to).send(message),
                Output::Close(to, why) => self.connection(to).close(why),
                Output::Verdict(to, verdict) => {
                    if matches!(verdict, Ok(Entered::Inside)) {
                        self.connection(to).room = Some(code);
                    }
                    last_verdict = Some(verdict);
                }
            }
        }
        if effects.is_last {
            self.lobby.remove(&self.rooms.remove(&code).unwrap());
            self.jobs.retain(|(other, _)| *other != code);
            for connection in self.connections.iter_mut().filter(|it| it.room == Some(code)) {
                connection.close(Refusal::RoomClosed);
            }
        } else if !effects.recalls.is_empty() {
            let recalled = effects.recalls.into_iter().map(Recalled::nothing);
            self.handle(code, recalled.map(|it| Event::Recalled(it.into())).collect());
        }
        last_verdict
    }
}

impl Connection {
    fn send(&self, message: ServerMessage) {
        if let Some(log) = &self.log {
            log.send_modify(|log| log.push(message));
        }
    }

    fn close(&mut self, why: Refusal) {
        self.send(ServerMessage::Bye(why));
        self.log = None;
        self.room = None;
    }
}
