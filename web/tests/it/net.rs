//! A server with its pages, and just enough of a browser to use them.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hangmind_app::Stream;
use hangmind_protocol::{Games, NewRoom, OwnWord, Refusal, Settings, Token, WordSource};
use hangmind_server::{Limits, Server};
use hangmind_web::{Config, Gate, Pass, Site};
use parking_lot::Mutex;
use regex_lite::Regex;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::task::JoinHandle;

struct Guests(Server);

impl Gate for Guests {
    fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        Ok(Box::new(self.0.admit(address)?))
    }

    fn keeps_place(&self, token: &Token) -> bool {
        self.0.keeps_place(token)
    }

    fn connect(&self, address: SocketAddr) -> Box<dyn Stream> {
        Box::new(self.0.connect_guest(address))
    }
}

#[derive(Clone)]
pub(crate) struct Lan {
    server: Server,
    site: Site,
    /// The path of its room.
    pub(crate) room: String,
}

/// One round of hangman for two, with no clock.
pub(crate) fn room_of(word: &str, change: impl FnOnce(&mut Settings)) -> NewRoom {
    let mut settings =
        Settings { rounds: Some(1), turn_seconds: 0, ..Settings::new(Games::Hangman) };
    change(&mut settings);
    let words = vec![OwnWord { spelling: word.into(), clue: Some("<u>clue".into()) }];
    let words = WordSource::Own {
        name: "<u>list".into(),
        language: "en".into(),
        words,
        answers: Vec::new(),
    };
    NewRoom { size: Some(2), ..NewRoom::new(settings, words) }
}

/// The clock is paused, so it moves only once every task has done all that it can.
pub(crate) async fn wait(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds) + Duration::from_millis(1)).await;
}

impl Lan {
    pub(crate) fn new(room: NewRoom) -> Self {
        Self::limited(room, Limits::default())
    }

    pub(crate) fn limited(room: NewRoom, limits: Limits) -> Self {
        let config = hangmind_server::Config { limits, seed: Some(1), ..Default::default() };
        let server = Server::start(config, None);
        let site = Site::new(Config {
            gate: Arc::new(Guests(server.clone())),
            addresses: vec!["192.0.2.1".into()],
            machine: "Attic.lan".into(),
            aliases: vec!["games.example".into()],
        });
        Self { room: format!("/{}", server.keep_open(room).unwrap()), server, site }
    }

    /// It holds little, like a socket whose other end has stopped reading.
    pub(crate) fn connect(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(1024);
        let from = "192.0.2.9:5".parse().unwrap();
        let pass = Guests(self.server.clone()).admit(SocketAddr::ip(&from));
        tokio::spawn(self.site.clone().serve(far, from, pass));
        near
    }

    pub(crate) async fn send(&self, line: &str, headers: &[&str], body: &str) -> DuplexStream {
        let has = |name: &str| headers.iter().any(|header| header.starts_with(name));
        let length = format!("Content-Length: {}", body.len());
        let usual = [("Host", "Host: 192.0.2.1:4264"), ("Content-Length", &length)];
        let usual = usual.into_iter().filter(|(name, _)| !has(name)).map(|(_, header)| header);
        let headers = Vec::from_iter(usual.chain(headers.iter().copied())).join("\r\n");
        let request = format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n{body}");
        let mut stream = self.connect();
        // A refusal may come before all of it is read.
        let _ = stream.write_all(request.as_bytes()).await;
        stream
    }

    /// The status, and the whole reply.
    pub(crate) async fn ask(&self, line: &str, headers: &[&str], body: &str) -> (u16, String) {
        let mut reply = String::new();
        self.send(line, headers, body).await.read_to_string(&mut reply).await.unwrap();
        (reply[9..12].parse().unwrap(), reply)
    }

    /// Opens a page of the room in the browser numbered `device`.
    pub(crate) async fn open(&self, device: u8, page: &str) -> Tab {
        let path = self.room.clone() + page;
        let cookie = format!("Cookie: hangmind-device={device}");
        let stream = self.send(&format!("GET {path}/events"), &[&cookie], "").await;
        let heard = Arc::new(Mutex::default());
        let reader = tokio::spawn(read(stream, heard.clone()));
        wait(0).await;
        Tab { lan: self.clone(), path, cookie, heard, reader }
    }

    pub(crate) async fn join(&self, device: u8, name: &str) -> Tab {
        let tab = self.open(device, "").await;
        tab.intend(json!({ "Answer": { "Name": name } })).await;
        tab
    }
}

#[derive(Default)]
struct Heard {
    all: String,
    pieces: Vec<String>,
}

async fn read(stream: DuplexStream, heard: Arc<Mutex<Heard>>) {
    let mut lines = BufReader::new(stream).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        let mut heard = heard.lock();
        heard.all += &line;
        let patch = line.strip_prefix("data: ").map(|it| serde_json::from_str(it).unwrap());
        let Some(Value::Array(steps)) = patch else { continue };
        let pieces = steps.into_iter().flat_map(|step| match step {
            Value::String(piece) => vec![piece],
            run => {
                let (first, count): (usize, usize) = serde_json::from_value(run).unwrap();
                heard.pieces[first..first + count].to_vec()
            }
        });
        heard.pieces = pieces.collect();
    }
}

/// Dropping it closes its stream.
pub(crate) struct Tab {
    lan: Lan,
    path: String,
    cookie: String,
    heard: Arc<Mutex<Heard>>,
    reader: JoinHandle<()>,
}

impl Tab {
    pub(crate) fn html(&self) -> String {
        self.heard.lock().pieces.concat()
    }

    /// Every byte of its stream so far.
    pub(crate) fn bytes(&self) -> String {
        self.heard.lock().all.clone()
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.html().contains(text)
    }

    /// The turn that a move would be sent for.
    pub(crate) fn turn(&self) -> Option<String> {
        let pattern = Regex::new(r#"(?:data-turn|name="turn" value)="([^"]+)""#).unwrap();
        Some(pattern.captures(&self.html())?[1].to_owned())
    }

    pub(crate) async fn post(&self, id: u64, intent: &Value) {
        let line = format!("POST {}/do", self.path);
        let body = json!({ "id": id, "intent": intent });
        let (status, reply) = self.lan.ask(&line, &[&self.cookie], &body.to_string()).await;
        assert_eq!(status, 204, "{reply}");
        wait(0).await;
    }

    pub(crate) async fn intend(&self, intent: Value) {
        self.post(rand::random(), &intent).await;
    }

    pub(crate) async fn play(&self, text: &str) {
        self.intend(json!({ "Play": { "turn": self.turn().unwrap(), "text": text } })).await;
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        self.reader.abort();
    }
}
