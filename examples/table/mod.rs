//! A room full of real connections that play Mastermind at random, for the benchmarks.

use std::error::Error;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hangmind_protocol::codec::Codec;
use hangmind_protocol::limits::HEARTBEAT;
use hangmind_protocol::mastermind::digit_of;
use hangmind_protocol::{
    ClientMessage, Games, Hello, Mode, Move, NewRoom, Phase, Prompt, Request, ServerMessage,
    Settings, Token, View, Visitor, WordSource,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_util::codec::Framed;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub(crate) struct Client {
    frames: Framed<TcpStream, Codec<ServerMessage>>,
    next_ping: Instant,
}

impl Client {
    pub(crate) async fn connect(port: u16) -> Result<Self> {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        stream.write_all(&Hello::OURS.to_bytes()).await?;
        stream.read_exact(&mut [0; Hello::SIZE]).await?;
        let frames = Framed::with_capacity(stream, Codec::client(), 2048);
        Ok(Self { frames, next_ping: Instant::now() + HEARTBEAT })
    }

    pub(crate) async fn ask(&mut self, request: Request) -> Result<()> {
        Ok(self.frames.send(&ClientMessage::Ask { id: 0, request }).await?)
    }

    /// Pings as often as the real client does.
    pub(crate) async fn keep_alive(&mut self, now: Instant) -> Result<()> {
        if now >= self.next_ping {
            self.next_ping = now + HEARTBEAT;
            self.frames.send(&ClientMessage::Ping).await?;
        }
        Ok(())
    }

    /// Reads up to the first message that `pick` wants. Any refusal is an error.
    pub(crate) async fn read<T>(&mut self, pick: impl Fn(ServerMessage) -> Option<T>) -> Result<T> {
        loop {
            match self.frames.next().await.ok_or("the server hung up")?? {
                ServerMessage::Bye(why) | ServerMessage::Answer { result: Err(why), .. } => {
                    return Err(why.into());
                }
                message => match pick(message) {
                    Some(picked) => return Ok(picked),
                    None => continue,
                },
            }
        }
    }

    async fn view(&mut self, wanted: impl Fn(&View) -> bool) -> Result<View> {
        self.read(|message| match message {
            ServerMessage::View(view) if wanted(&view) => Some(*view),
            _ => None,
        })
        .await
    }
}

/// One room, with one move in flight at a time.
pub(crate) struct Table {
    /// The seats in their order, then the spectators.
    clients: Vec<Client>,
    /// Each client's latest view.
    views: Vec<View>,
}

impl Table {
    /// Opens a room and fills it, which starts its match.
    pub(crate) async fn open(
        port: u16,
        mode: Mode,
        rounds: u8,
        seats: u8,
        spectators: usize,
    ) -> Result<Self> {
        let settings = Settings {
            mode: Some(mode),
            rounds: Some(rounds),
            turn_seconds: 3600,
            pauses: false,
            ..Settings::new(Games::Mastermind)
        };
        let words = WordSource::BuiltIn("en".into());
        let new = NewRoom { settings, words, size: Some(seats), bots: Vec::new(), password: None };
        let (mut clients, mut code) = (Vec::new(), None);
        // The last seat comes after the spectators, so that everyone sees the match begin.
        let last = usize::from(seats) - 1;
        for n in 0..=last + spectators {
            let spectator = (last..last + spectators).contains(&n);
            let names = vec![format!("Player {n}")];
            let visitor = Box::new(Visitor { token: Token(rand::random()), names, spectator });
            let mut client = Client::connect(port).await?;
            match code {
                Some(room) => client.ask(Request::Join { visitor, room, password: None }).await?,
                None => client.ask(Request::Create(visitor, Box::new(new.clone()))).await?,
            }
            if n < last + spectators {
                code = Some(client.view(|_| true).await?.room.code);
            }
            clients.push(client);
        }
        clients.swap(last, last + spectators);
        let mut table = Self { clients, views: Vec::new() };
        table.hear(|view| matches!(view.phase, Phase::Playing(_))).await?;
        Ok(table)
    }

    /// Plays one random guess, and returns how long it took to reach the last client.
    pub(crate) async fn play(&mut self) -> Result<Duration> {
        let prompt = |view: &View| view.your_prompts().next().cloned();
        let mover = self.views.iter().enumerate().find_map(|(n, view)| Some((n, prompt(view)?)));
        let (mover, Prompt { seat, turn, .. }) = mover.ok_or("nobody may move")?;
        let guess = (0..4).map(|_| digit_of(rand::random_range(0..6))).collect();
        let sent = Instant::now();
        self.clients[mover].ask(Request::Play { seat, turn, play: Move::Guess(guess) }).await?;
        self.hear(|view| !matches!(view.phase, Phase::Reveal { .. })).await?;
        let took = sent.elapsed();
        if matches!(self.views[0].phase, Phase::Final(_)) {
            for client in self.clients.iter_mut().take(self.views[0].seats.len()) {
                client.ask(Request::Sit(true)).await?;
            }
            self.hear(|view| matches!(view.phase, Phase::Playing(_))).await?;
        }
        self.keep_alive().await?;
        Ok(took)
    }

    async fn hear(&mut self, wanted: impl Fn(&View) -> bool) -> Result<()> {
        self.views.clear();
        for client in &mut self.clients {
            self.views.push(client.view(&wanted).await?);
        }
        Ok(())
    }

    pub(crate) async fn keep_alive(&mut self) -> Result<()> {
        let now = Instant::now();
        for client in &mut self.clients {
            client.keep_alive(now).await?;
        }
        Ok(())
    }
}

/// The median and the 99th percentile, in milliseconds.
pub(crate) fn percentiles(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort_unstable();
    [50, 99].map(|rank| {
        times.get(times.len() * rank / 100).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    })
}
