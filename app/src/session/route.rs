//! The way to one room of one server: in for the first time, and back after a lost link.

use std::sync::Arc;
use std::time::Duration;

use hangmind_protocol::{Hidden, Refusal, RoomCode, ServerId, Token};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep};

use super::connection::{Broken, Connection};
use super::{Ending, Event, door};
use crate::{Door, Entrance, Machine, Phrase, Place, text};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// How long a link may stay down. A seat is kept for longer, for a client that starts again.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Links that may drop on the first way in, before the player is told.
const FIRST_TRIES: u32 = 5;

pub(super) struct Route {
    pub(super) machine: Arc<dyn Machine>,
    pub(super) entrance: Entrance,
    /// Set once a server has greeted us.
    seat: Option<(ServerId, Token)>,
    /// Whether the last attempt found another server in the place of ours.
    displaced: bool,
    /// Whether, on the first way in, the player would pick their name from a class's list.
    picks: bool,
    /// Whether the room that we were last in is a lesson.
    pub(super) is_lesson: bool,
}

/// Why there is no link.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outage {
    Lost,
    /// The host stopped the server, and the player chose to wait, for as long as it takes.
    Stopped,
}

impl Route {
    pub(super) fn new(machine: Arc<dyn Machine>, entrance: Entrance, picks: bool) -> Self {
        Self { machine, entrance, seat: None, displaced: false, picks, is_lesson: false }
    }

    /// Whether a client that starts again would get this place back.
    pub(super) fn can_return(&self) -> bool {
        let seat = self.seat.zip(self.entrance.names.first());
        self.machine.device_token().is_some()
            || seat.is_some_and(|((server, _), name)| self.machine.keeps_token(server, name))
    }

    /// Whether a person is at the door who has given no name yet, or a projector that they opened.
    pub(super) fn only_knocks(&self) -> bool {
        self.picks && self.entrance.names.is_empty()
    }

    /// From now on, the way back in is this room's door.
    pub(super) fn note_room(&mut self, code: Option<RoomCode>) {
        let password = self.entrance.door.take_password();
        self.entrance.door = Door::Join { room: code, password };
    }

    pub(super) async fn enter(
        &mut self,
        events: &Sender<Box<Event>>,
    ) -> Result<Connection, Broken> {
        let started = Instant::now();
        let mut tries = 0;
        loop {
            let link = self.machine.connect(&self.entrance.place).await.map_err(Broken::Lost)?;
            let entered = async {
                let (mut connection, token) = self.recognize(Connection::greet(link).await).await?;
                let pass = self.projector_pass(&connection);
                if let Some(event) = door::enter(
                    &mut connection,
                    &*self.machine,
                    &self.entrance,
                    token,
                    self.picks,
                    pass,
                )
                .await?
                {
                    let _ = events.send(Box::new(event)).await;
                }
                Ok(connection)
            };
            let why = match entered.await {
                Err(Broken::Lost(why)) => why,
                outcome => return outcome,
            };
            tries += 1;
            // Joining twice is harmless, but creating twice would make two rooms.
            let creating = !matches!(self.entrance.door, Door::Join { .. });
            if creating || tries == FIRST_TRIES || started.elapsed() >= LONGEST_PAUSE {
                return Err(Broken::Lost(why));
            }
        }
    }

    pub(super) async fn reconnect(
        &mut self,
        outage: Outage,
        events: &Sender<Box<Event>>,
    ) -> Result<Connection, Ending> {
        let give_up = (outage == Outage::Lost).then(|| Instant::now() + PATIENCE);
        // Everyone pauses differently, so that a whole class does not knock at once.
        let mut rng = StdRng::from_seed(self.seat.map_or([0; 32], |(_, token)| token.0));
        let mut attempt = 0;
        let mut pause = FIRST_PAUSE;
        self.displaced = false;
        loop {
            attempt += 1;
            let _ = events.send(Box::new(Event::Reconnecting { attempt })).await;
            let is_last = give_up.is_some_and(|time| time < Instant::now());
            let was_displaced = self.displaced;
            match self.come_back(outage).await {
                Ok(connection) => return Ok(connection),
                Err(Broken::Lost(why)) if is_last => return Err(Ending::Failed(why)),
                Err(Broken::Lost(_) | Broken::Outside(_)) => {}
                // After a restart, pupils may be back before their teacher.
                Err(Broken::Ended(Ending::Refused(Refusal::LessonClosed))) if !is_last => {}
                Err(Broken::Ended(ending)) if ending.is_stop() && !is_last => {}
                Err(Broken::Ended(ending)) => return Err(ending),
            }
            if self.displaced && !was_displaced {
                let _ = events.send(Box::new(Event::Displaced)).await;
            }
            sleep(pause.mul_f32(rng.random_range(0.5..1.0))).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    async fn come_back(&mut self, outage: Outage) -> Result<Connection, Broken> {
        let link = self.machine.connect(&self.entrance.place).await.map_err(Broken::Lost)?;
        let (mut connection, token) = self.recognize(Connection::greet(link).await).await?;
        if !door::resume(&mut connection, token).await? {
            // A host who comes back with a new match has opened another room. A lesson's code cannot
            // be found again, so it is not given up.
            if outage == Outage::Stopped && !self.is_lesson {
                self.note_room(None);
            }
            let pass = self.projector_pass(&connection);
            door::enter(&mut connection, &*self.machine, &self.entrance, token, false, pass)
                .await?;
        }
        Ok(connection)
    }

    fn projector_pass(&self, connection: &Connection) -> Option<Hidden> {
        if self.entrance.spectator {
            self.machine.projector_pass(connection.welcome.server)
        } else {
            None
        }
    }

    /// Makes sure that this is our server, or else finds that. No other is shown our token.
    async fn recognize(
        &mut self,
        greeted: Result<Connection, Broken>,
    ) -> Result<(Connection, Token), Broken> {
        let known = match self.entrance.place {
            Place::Remote { server, .. } => server,
            _ => self.seat.map(|(server, _)| server),
        };
        let is_ours =
            |connection: &Connection| known.is_none_or(|id| id == connection.welcome.server);
        let search = known.filter(|_| !greeted.as_ref().is_ok_and(is_ours));
        let connection = match search.and_then(|_| self.machine.search(&self.entrance.place)) {
            None => greeted?,
            Some(search) => match (search.await, greeted) {
                (Some(link), _) => Connection::greet(link).await?,
                (None, Err(Broken::Lost(why))) => return Err(Broken::Lost(why)),
                (None, _) => {
                    self.displaced = true;
                    return Err(Broken::Lost(Phrase::new(text::displaced)));
                }
            },
        };
        if !is_ours(&connection) {
            return Err(Refusal::NoSeatKept.into());
        }
        let id = connection.welcome.server;
        if let Place::Remote { server, .. } = &mut self.entrance.place {
            *server = Some(id);
        }
        let named = || Some(self.machine.token(id, self.entrance.names.first()?));
        let token = || self.machine.device_token().or_else(named).unwrap_or(Token(rand::random()));
        let (_, token) = *self.seat.get_or_insert_with(|| (id, token()));
        Ok((connection, token))
    }
}
