//! Measures two loads on the largest board, 6 pegs of 10 colors, with the server in this process.
//!
//! - The bytes that a move sends 64 seats and 200 spectators in `own` mode.
//! - How long a hint takes beside 100 rooms whose experts never pause.

use std::error::Error;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use hangmind_protocol::codec::{self, Codec};
use hangmind_protocol::limits::{SEATS, SPECTATORS};
use hangmind_protocol::mastermind::{self, digit_of};
use hangmind_protocol::{
    BotLevel, ClientMessage, Games, Hello, Mode, Move, NewRoom, Request, ServerMessage, Settings,
    Token, View, Visitor, WordSource,
};
use hangmind_server::{Config, Server};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::Decoder;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LARGEST: (u8, u8) = (6, 10);
const ATTEMPTS: u8 = 20;
const HINTS: usize = 40;

struct Client {
    stream: DuplexStream,
    codec: Codec<ServerMessage>,
    unread: BytesMut,
    view: Option<Box<View>>,
    received: usize,
}

impl Client {
    async fn new(mut stream: DuplexStream) -> Result<Self> {
        stream.write_all(&Hello::OURS.to_bytes()).await?;
        stream.read_exact(&mut [0; Hello::SIZE]).await?;
        Ok(Self {
            stream,
            codec: Codec::client(),
            unread: BytesMut::new(),
            view: None,
            received: 0,
        })
    }

    /// Also reads all that came before the answer.
    async fn ask(&mut self, request: Request) -> Result<()> {
        let mut frame = BytesMut::new();
        codec::encode(&ClientMessage::Ask { id: 0, request }, &mut frame)?;
        self.stream.write_all(&frame).await?;
        loop {
            match self.codec.decode(&mut self.unread)? {
                Some(ServerMessage::Answer { result, .. }) => return Ok(result.map(drop)?),
                Some(ServerMessage::View(view)) => self.view = Some(view),
                Some(_) => {}
                None => match self.stream.read_buf(&mut self.unread).await? {
                    0 => return Err("the server hung up".into()),
                    count => self.received += count,
                },
            }
        }
    }

    fn view(&self) -> Result<&View> {
        Ok(self.view.as_ref().ok_or("no view")?)
    }

    async fn guess(&mut self, (pegs, colors): (u8, u8)) -> Result<()> {
        let prompt = self.view()?.your_prompts().next().ok_or("no prompt")?;
        let guess = (0..pegs).map(|_| digit_of(rand::random_range(0..colors))).collect();
        self.ask(Request::Play { seat: prompt.seat, turn: prompt.turn, play: Move::Guess(guess) })
            .await
    }
}

fn visitor(number: usize, spectator: bool) -> Box<Visitor> {
    Box::new(Visitor {
        token: Token(rand::random()),
        names: vec![format!("Fox {number}")],
        spectator,
    })
}

fn room((pegs, colors): (u8, u8), seats: u8, bots: Vec<BotLevel>) -> Box<NewRoom> {
    let settings = Settings {
        mode: Some(Mode::Own),
        rounds: Some(99),
        turn_seconds: 0,
        pauses: false,
        mastermind: mastermind::Rules { pegs, colors, attempts: ATTEMPTS, ..Default::default() },
        ..Settings::new(Games::Mastermind)
    };
    let words = WordSource::BuiltIn("en".into());
    Box::new(NewRoom { size: Some(seats), bots, ..NewRoom::new(settings, words) })
}

/// The mean bytes that everyone is sent for a move, over the last row of the first round.
async fn bytes_a_move() -> Result<usize> {
    let server = Server::start(Config::default(), None);
    let seats = usize::from(SEATS);
    let mut clients = vec![Client::new(server.connect()).await?];
    clients[0].ask(Request::Create(visitor(0, false), room(LARGEST, SEATS, Vec::new()))).await?;
    let room = clients[0].view()?.room.code;
    for number in 1..seats + usize::from(SPECTATORS) {
        let mut client = Client::new(server.connect()).await?;
        let visitor = visitor(number, number >= seats);
        client.ask(Request::Join { visitor, room, password: None }).await?;
        clients.push(client);
    }
    let mut totals = Vec::new();
    for _ in 0..ATTEMPTS {
        for client in &mut clients {
            client.ask(Request::Rooms).await?;
        }
        totals.push(clients.iter().map(|client| client.received).sum::<usize>());
        if totals.len() == usize::from(ATTEMPTS) {
            break;
        }
        for client in &mut clients[..seats] {
            client.ask(Request::Rooms).await?;
            client.guess(LARGEST).await?;
        }
    }
    let [.., before, after] = totals[..] else { return Err("no row was played".into()) };
    Ok((after - before) / seats)
}

/// The median and the longest wait for a hint on `board`.
async fn hint_times(server: &Server, board: (u8, u8)) -> Result<[Duration; 2]> {
    let from = SocketAddr::from(([127, 0, 0, 1], 1));
    let mut client = Client::new(server.connect_guest(from)).await?;
    client.ask(Request::Create(visitor(0, false), room(board, 1, Vec::new()))).await?;
    let mut times = Vec::new();
    while times.len() < HINTS {
        let seat = client.view()?.you.seats[0];
        let asked = Instant::now();
        client.ask(Request::Hint(seat)).await?;
        times.push(asked.elapsed());
        let prompt = client.view()?.your_prompts().next().ok_or("no prompt")?;
        let turn = prompt.turn;
        let hint = prompt.hint.as_ref().ok_or("no hint")?.to_string();
        client.ask(Request::Play { seat, turn, play: Move::Guess(hint) }).await?;
        tokio::time::sleep(Duration::from_millis(50)).await;
        client.ask(Request::Rooms).await?;
    }
    times.sort();
    Ok([times[HINTS / 2], times[HINTS - 1]])
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    println!("{} bytes a move", bytes_a_move().await?);

    let server = Server::start(Config::default(), None);
    let mut watchers = Vec::new();
    for rooms in [0, 100] {
        for _ in 0..rooms {
            let mut watcher = Client::new(server.connect()).await?;
            let experts = room(LARGEST, 2, vec![BotLevel::Expert; 2]);
            watcher.ask(Request::Create(visitor(0, true), experts)).await?;
            watchers.push(watcher);
        }
        for board @ (pegs, colors) in [(4, 6), LARGEST] {
            let [median, most] = hint_times(&server, board).await?;
            println!(
                "a hint on {pegs}x{colors} beside {rooms} rooms: median {median:.1?}, most {most:.1?}"
            );
        }
    }
    for watcher in &mut watchers {
        watcher.ask(Request::Rooms).await?;
    }
    let boards = watchers.iter().flat_map(|it| it.view.as_ref()?.round()).flat_map(|it| &it.boards);
    println!("the experts made {} moves", boards.map(|board| u32::from(board.used)).sum::<u32>());
    Ok(())
}
