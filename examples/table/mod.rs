//! A room full of real connections that play Mastermind at random, for the benchmarks.
//!
//! Every connection reads every frame, but of the views of a move only one is decoded. A load that
//! decoded them all would be slower than the server, and would measure itself.

use std::error::Error;
use std::time::Duration;

use hangmind_protocol::codec::{self, Codec};
use hangmind_protocol::limits::HEARTBEAT;
use hangmind_protocol::mastermind::digit_of;
use hangmind_protocol::{
    BoardStatus, ClientMessage, Games, Hello, Mode, Move, NewRoom, Phase, Prompt, Request,
    ServerMessage, Settings, Token, View, Visitor, WordSource,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_util::bytes::BytesMut;
use tokio_util::codec::Decoder;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const NAMES: [&str; 4] = ["Fox", "Owl", "Bee", "Otter"];
/// The byte after a frame's length, when the frame is a view.
const VIEW: u8 = 2;
/// The same for a patch of the view before.
const PATCH: u8 = 250;

pub(crate) struct Client {
    stream: TcpStream,
    unread: Vec<u8>,
    /// The frame that was read last.
    frame: BytesMut,
    /// The frames that make the latest view, as far as they are not decoded yet.
    views: BytesMut,
    codec: Codec<ServerMessage>,
    next_ping: Instant,
}

impl Client {
    pub(crate) async fn connect(port: u16) -> Result<Self> {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        stream.write_all(&Hello::OURS.to_bytes()).await?;
        stream.read_exact(&mut [0; Hello::SIZE]).await?;
        let next_ping = Instant::now() + HEARTBEAT;
        Ok(Self {
            stream,
            unread: Vec::new(),
            frame: BytesMut::new(),
            views: BytesMut::new(),
            codec: Codec::client(),
            next_ping,
        })
    }

    pub(crate) async fn ask(&mut self, request: Request) -> Result<()> {
        self.send(&ClientMessage::Ask { id: 0, request }).await
    }

    async fn send(&mut self, message: &ClientMessage) -> Result<()> {
        let mut frame = BytesMut::with_capacity(64);
        codec::encode(message, &mut frame)?;
        Ok(self.stream.write_all(&frame).await?)
    }

    /// Pings as often as the real client does.
    pub(crate) async fn keep_alive(&mut self, now: Instant) -> Result<()> {
        if now >= self.next_ping {
            self.next_ping = now + HEARTBEAT;
            self.send(&ClientMessage::Ping).await?;
        }
        Ok(())
    }

    pub(crate) async fn read_frame(&mut self) -> Result<()> {
        loop {
            let size =
                self.unread.first_chunk().map(|&length| 4 + u32::from_be_bytes(length) as usize);
            if let Some(size) = size.filter(|&size| size <= self.unread.len()) {
                self.frame.clear();
                self.frame.extend_from_slice(self.unread.drain(..size).as_slice());
                return Ok(());
            }
            self.unread.reserve(1024);
            if self.stream.read_buf(&mut self.unread).await? == 0 {
                return Err("the server hung up".into());
            }
        }
    }

    /// Decodes the frame that was read last. Any refusal is an error.
    pub(crate) fn message(&mut self) -> Result<ServerMessage> {
        match Codec::client().decode(&mut self.frame)?.ok_or("no frame")? {
            ServerMessage::Bye(why) | ServerMessage::Answer { result: Err(why), .. } => {
                Err(why.into())
            }
            message => Ok(message),
        }
    }

    /// Reads up to the next view, and leaves it encoded.
    async fn read_view(&mut self) -> Result<()> {
        loop {
            self.read_frame().await?;
            match self.frame.get(4) {
                Some(&VIEW) => std::mem::swap(&mut self.views, &mut self.frame),
                Some(&PATCH) => self.views.extend_from_slice(&self.frame),
                _ => {
                    self.message()?;
                    continue;
                }
            }
            return Ok(());
        }
    }

    fn view(&mut self) -> Result<Box<View>> {
        let mut latest = None;
        while let Some(ServerMessage::View(view)) = self.codec.decode(&mut self.views)? {
            latest = Some(view);
        }
        Ok(latest.ok_or("no view")?)
    }

    /// Reads up to the first view that is `wanted`, and says how many that took.
    async fn view_where(&mut self, wanted: fn(&Phase) -> bool) -> Result<(Box<View>, usize)> {
        let mut count = 0;
        loop {
            self.read_view().await?;
            count += 1;
            let view = self.view()?;
            if wanted(&view.phase) {
                return Ok((view, count));
            }
        }
    }
}

fn is_playing(phase: &Phase) -> bool {
    matches!(phase, Phase::Playing(_))
}

/// One room, with one move in flight at a time.
pub(crate) struct Table {
    /// The seats in their order, then the spectators.
    clients: Vec<Client>,
    /// The first seat's latest view.
    view: Box<View>,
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
            // The rooms that only wait must not pass their turns.
            turn_seconds: 3600,
            pauses: false,
            ..Settings::new(Games::Mastermind)
        };
        let words = WordSource::BuiltIn("en".into());
        let new = NewRoom { size: Some(seats), ..NewRoom::new(settings, words) };
        let mut clients = Vec::new();
        let mut code = None;
        // The last seat comes after the spectators, so that everyone sees the match begin.
        let last = usize::from(seats) - 1;
        for n in 0..=last + spectators {
            let spectator = (last..last + spectators).contains(&n);
            let names = vec![NAMES.get(n).map_or_else(|| format!("Fox {n}"), |&name| name.into())];
            let visitor = Box::new(Visitor { token: Token(rand::random()), names, spectator });
            let mut client = Client::connect(port).await?;
            match code {
                Some(room) => client.ask(Request::Join { visitor, room, password: None }).await?,
                None => client.ask(Request::Create(visitor, Box::new(new.clone()))).await?,
            }
            if n < last + spectators {
                code = Some(client.view_where(|_| true).await?.0.room.code);
            }
            clients.push(client);
        }
        clients.swap(last, last + spectators);
        for client in &mut clients[1..] {
            client.view_where(is_playing).await?;
        }
        let (view, _) = clients[0].view_where(is_playing).await?;
        Ok(Self { clients, view })
    }

    fn prompt(&mut self) -> Result<Prompt> {
        let round = self.view.round().ok_or("no round")?;
        if let Some(prompt) = round.prompts.first() {
            return Ok(prompt.clone());
        }
        // In a race, a prompt is only in its own seat's view.
        let open = round.boards.iter().position(|board| board.status == BoardStatus::Open);
        let view = self.clients[open.ok_or("no open board")?].view()?;
        Ok(view.your_prompts().next().ok_or("no prompt")?.clone())
    }

    /// Plays one random guess, and returns how long it took to reach the last client.
    pub(crate) async fn play(&mut self) -> Result<Duration> {
        let Prompt { seat, turn, .. } = self.prompt()?;
        let guess = (0..4).map(|_| digit_of(rand::random_range(0..6))).collect();
        let sent = Instant::now();
        self.clients[usize::from(seat.0)]
            .ask(Request::Play { seat, turn, play: Move::Guess(guess) })
            .await?;
        self.hear(|phase| !matches!(phase, Phase::Reveal { .. })).await?;
        let took = sent.elapsed();
        if matches!(self.view.phase, Phase::Final(_)) {
            for client in self.clients.iter_mut().take(self.view.seats.len()) {
                client.ask(Request::Sit(true)).await?;
            }
            self.hear(is_playing).await?;
        }
        self.keep_alive().await?;
        Ok(took)
    }

    /// Everyone in a room is sent the same number of views.
    async fn hear(&mut self, wanted: fn(&Phase) -> bool) -> Result<()> {
        let count;
        (self.view, count) = self.clients[0].view_where(wanted).await?;
        for client in &mut self.clients[1..] {
            for _ in 0..count {
                client.read_view().await?;
            }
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
