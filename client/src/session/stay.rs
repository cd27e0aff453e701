//! The session's task: it enters, relays, and comes back when the link drops.

use std::sync::Arc;
use std::time::Duration;

use hangmind_protocol::{
    Phase, Refusal, Reply, Request, Role, RoomCode, ServerId, ServerMessage, Token, View,
};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::connection::{Broken, Connection};
use super::{Ending, Event, door};
use crate::{Door, Entrance, Machine, Place};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// How long a link may stay down. The seat is kept for longer, for a client that starts again.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// Links that may drop on the first way in, before the player is told.
const FIRST_TRIES: u32 = 5;

pub(super) async fn run(
    machine: Arc<dyn Machine>,
    entrance: Entrance,
    requests: mpsc::Receiver<Request>,
    events: mpsc::Sender<Event>,
) {
    let mut stay = Stay {
        machine,
        entrance,
        requests,
        events,
        seat: None,
        asked: Vec::new(),
        remembered: None,
    };
    if let Err(ending) = stay.keep_up().await {
        stay.tell(Event::Ended(ending)).await;
    }
}

struct Stay {
    machine: Arc<dyn Machine>,
    entrance: Entrance,
    requests: mpsc::Receiver<Request>,
    events: mpsc::Sender<Event>,
    /// Set once a server has greeted us.
    seat: Option<(ServerId, Token)>,
    asked: Vec<Asked>,
    /// The last match whose record was asked for, for the history.
    remembered: Option<u32>,
}

/// A request that has no answer yet.
struct Asked {
    id: u32,
    request: Request,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Player,
    /// The player's, sent again on a new link. The first may have got through.
    Repeat,
    History,
}

impl Stay {
    /// Returns `Ok` when the player leaves.
    async fn keep_up(&mut self) -> Result<(), Ending> {
        let mut connection = self.first_entry().await?;
        loop {
            match self.relay(&mut connection).await {
                Ok(()) => return Ok(()),
                Err(Broken::Ended(ending)) => return Err(ending),
                Err(Broken::Lost(_)) => drop(connection),
            }
            let events = self.events.clone();
            connection = tokio::select! {
                () = events.closed() => return Ok(()),
                connection = self.reconnect() => connection?,
            };
        }
    }

    async fn first_entry(&mut self) -> Result<Connection, Ending> {
        let started = Instant::now();
        let mut tries = 0;
        loop {
            let link = self.machine.connect(&self.entrance.place).await.map_err(Ending::Failed)?;
            let entered = async {
                let mut connection = Connection::greet(link).await?;
                let token = self.token(connection.welcome.server)?;
                if let Some(event) = door::enter(&mut connection, &self.entrance, token).await? {
                    self.tell(event).await;
                }
                Ok(connection)
            };
            let why = match entered.await {
                Ok(connection) => return Ok(connection),
                Err(Broken::Ended(ending)) => return Err(ending),
                Err(Broken::Lost(why)) => why,
            };
            tries += 1;
            // Joining twice is harmless, but creating twice would make two rooms.
            let creating = matches!(self.entrance.door, Door::Create(_));
            if creating || tries == FIRST_TRIES || started.elapsed() >= LONGEST_PAUSE {
                return Err(Ending::Failed(why));
            }
        }
    }

    /// Our token, which only the server that first greeted us is shown.
    fn token(&mut self, server: ServerId) -> Result<Token, Refusal> {
        let (known, token) = *self.seat.get_or_insert_with(|| match self.entrance.names.first() {
            Some(name) => (server, self.machine.token(server, name)),
            None => (server, Token(rand::random())),
        });
        if let Place::Remote { server, .. } = &mut self.entrance.place {
            *server = Some(known);
        }
        if known == server { Ok(token) } else { Err(Refusal::NoSeatKept) }
    }

    async fn reconnect(&mut self) -> Result<Connection, Ending> {
        let started = Instant::now();
        let (mut attempt, mut pause) = (0, FIRST_PAUSE);
        loop {
            attempt += 1;
            self.tell(Event::Reconnecting { attempt }).await;
            match self.come_back().await {
                Ok(connection) => return Ok(connection),
                Err(Broken::Ended(ending)) => return Err(ending),
                Err(Broken::Lost(why)) if started.elapsed() > PATIENCE => {
                    return Err(Ending::Failed(why));
                }
                // Spread out, so that a whole class does not knock at once.
                Err(Broken::Lost(_)) => sleep(pause.mul_f32(rand::random_range(0.5..1.0))).await,
            }
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    async fn come_back(&mut self) -> Result<Connection, Broken> {
        let link = self.machine.connect(&self.entrance.place).await.map_err(Broken::Lost)?;
        let mut connection = Connection::greet(link).await?;
        let token = self.token(connection.welcome.server)?;
        if !door::resume(&mut connection, token).await? {
            // A room forgets those who hold no seat in a match, but lets them in again.
            door::enter(&mut connection, &self.entrance, token).await?;
        }
        Ok(connection)
    }

    async fn relay(&mut self, connection: &mut Connection) -> Result<(), Broken> {
        self.tell(Event::Entered(door::invitation(&self.entrance.place, &connection.welcome)))
            .await;
        self.ask_again(connection).await?;
        loop {
            tokio::select! {
                biased;
                request = self.requests.recv() => match request {
                    Some(request) => self.ask(connection, request, Purpose::Player).await?,
                    None => break,
                },
                message = connection.next() => self.hear(message?, connection).await?,
            }
        }
        let _ = self.say_goodbye(connection).await;
        Ok(())
    }

    /// Hears the answers that are due, among them the record for the history, then leaves.
    async fn say_goodbye(&mut self, connection: &mut Connection) -> Result<(), Broken> {
        while !self.asked.is_empty() {
            let message = connection.next().await?;
            self.hear(message, connection).await?;
        }
        connection.call(Request::Leave).await.map(drop)
    }

    async fn ask(
        &mut self,
        connection: &mut Connection,
        mut request: Request,
        purpose: Purpose,
    ) -> Result<(), Broken> {
        if let Some(event) = door::fit(&mut request, connection.own) {
            self.tell(event).await;
        }
        let sent = connection.send(request.clone()).await;
        self.asked.push(Asked { id: *sent.as_ref().unwrap_or(&0), request, purpose });
        sent.map(drop)
    }

    /// Repeats what the last link left unanswered, where twice does no harm.
    async fn ask_again(&mut self, connection: &mut Connection) -> Result<(), Broken> {
        let mut outcome = Ok(());
        for Asked { request, purpose, .. } in std::mem::take(&mut self.asked) {
            if matches!(request, Request::Say(_) | Request::Order(_)) {
                self.tell(Event::Answered(request, Err(Refusal::Busy))).await;
            } else {
                let purpose = if purpose == Purpose::Player { Purpose::Repeat } else { purpose };
                outcome = outcome.and(self.ask(connection, request, purpose).await);
            }
        }
        outcome
    }

    async fn hear(
        &mut self,
        message: ServerMessage,
        connection: &mut Connection,
    ) -> Result<(), Broken> {
        match message {
            ServerMessage::View(view) => {
                self.note_room(view.room.code);
                let for_history = !connection.own && self.is_new_history(&view);
                self.tell(Event::View(view)).await;
                if for_history {
                    self.ask(connection, Request::Record, Purpose::History).await?;
                }
            }
            ServerMessage::Answer { id, result } => self.answered(id, result).await,
            ServerMessage::Chat { from, text } => self.tell(Event::Chat { from, text }).await,
            ServerMessage::Welcome(_) | ServerMessage::Pong | ServerMessage::Bye(_) => {}
        }
        Ok(())
    }

    /// From now on, the way back in is this room's door.
    fn note_room(&mut self, code: RoomCode) {
        let password = match &mut self.entrance.door {
            Door::Create(room) => room.password.take(),
            Door::Join { password, .. } => password.take(),
        };
        self.entrance.door = Door::Join { room: Some(code), password };
    }

    fn is_new_history(&mut self, view: &View) -> bool {
        let took_part = view.you.role == Role::Seated || view.you.owner;
        matches!(view.phase, Phase::Final(_))
            && took_part
            && !self.machine.is_guest()
            && self.remembered.replace(view.room.matches) != Some(view.room.matches)
    }

    async fn answered(&mut self, id: u32, result: Result<Reply, Refusal>) {
        let Some(index) = self.asked.iter().position(|asked| asked.id == id) else { return };
        let Asked { request, purpose, .. } = self.asked.remove(index);
        match (purpose, result) {
            (Purpose::History, Ok(Reply::Record(record))) => self.machine.remember(&record),
            (Purpose::History, _) => {}
            (Purpose::Repeat, Err(Refusal::TurnOver | Refusal::MatchRunning)) => {
                self.tell(Event::Answered(request, Ok(Reply::Done))).await;
            }
            (_, result) => self.tell(Event::Answered(request, result)).await,
        }
    }

    /// A screen that has gone no longer listens, which is no error.
    async fn tell(&self, event: Event) {
        let _ = self.events.send(event).await;
    }
}
