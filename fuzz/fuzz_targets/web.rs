//! What a browser sends during a match or a practice. A line is an intent, or else a request with
//! `|` for its line ends.

#![no_main]

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use hangmind_app::Stream;
use hangmind_fuzz::settle;
use hangmind_protocol::codec::Codec;
use hangmind_protocol::{
    ClientMessage, Hello, NewRoom, Refusal, Request, RoomCode, ServerMessage, Token, Visitor,
};
use hangmind_server::Server;
use hangmind_web::{Config, Gate, Pass, Site};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio_util::codec::Framed;

const FROM: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 5);

/// A tag that no page has, so that finding it means that someone's text became markup.
const TAG: &str = "<u>";

struct Guests(Server);

impl Gate for Guests {
    fn admit(&self, _: IpAddr) -> Result<Pass, Refusal> {
        Ok(Box::new(()))
    }

    fn keeps_place(&self, _: &Token) -> bool {
        false
    }

    fn connect(&self, address: SocketAddr) -> Box<dyn Stream> {
        Box::new(self.0.connect_guest(address))
    }
}

/// Only the host can open a practice, and it lasts as long as their connection.
async fn host(server: &Server, room: NewRoom) -> Option<(RoomCode, impl Sized + use<>)> {
    let mut stream = server.connect();
    stream.write_all(&Hello::OURS.to_bytes()).await.ok()?;
    stream.read_exact(&mut [0; Hello::SIZE]).await.ok()?;
    let mut frames = Framed::new(stream, Codec::client());
    let visitor = Visitor { token: Token([1; 32]), names: vec!["Host".into()], spectator: true };
    let request = Request::Create(visitor.into(), room.into());
    frames.send(&ClientMessage::Ask { id: 0, request }).await.ok()?;
    loop {
        if let ServerMessage::View(view) = frames.next().await?.ok()? {
            return Some((view.room.code, frames));
        }
    }
}

async fn send(site: &Site, request: &str) -> DuplexStream {
    let (mut near, far) = tokio::io::duplex(1 << 22);
    tokio::spawn(site.clone().serve(far, FROM, Ok(Box::new(()))));
    let _ = near.write_all(request.replace('|', "\r\n").as_bytes()).await;
    settle().await;
    near
}

fn intent(device: usize, id: usize, intent: &str) -> String {
    let body = format!(r#"{{"id":{id},"intent":{intent}}}"#);
    let length = body.len();
    format!(
        "POST /ROOM/do HTTP/1.1|Host: localhost|Cookie: hangmind-device={device}|Content-Length: {length}||{body}"
    )
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    hangmind_fuzz::with_a_server(async |server| {
        let (room, typed) = hangmind_fuzz::room(input.as_bytes());
        let typed = String::from_utf8_lossy(typed);
        let opened = match room.practice {
            Some(_) => host(&server, room).await.map(|(code, link)| (code, Some(link))),
            None => server.keep_open(room).ok().map(|code| (code, None)),
        };
        let (code, _host) = opened.expect("a room");
        let code = code.to_string();
        let gate = Arc::new(Guests(server));
        let addresses = vec!["127.0.0.1".into()];
        let site =
            Site::new(Config { gate, addresses, machine: "attic".into(), aliases: Vec::new() });

        let pages = [1, 2].map(|device| {
            format!("GET /ROOM/events HTTP/1.1|Host: localhost|Cookie: hangmind-device={device}||")
        });
        let joins = [(1, r#"{"Answer":{"Name":"Fox"}}"#), (2, r#"{"Answer":{"Name":"<u>"}}"#)];
        let joins = joins.map(|(device, join)| intent(device, 1, join));
        let lines = typed.lines().take(12).enumerate().map(|(index, line)| {
            if line.starts_with(['{', '"']) {
                intent(index % 2 + 1, index + 2, line)
            } else {
                line.into()
            }
        });

        let mut streams = Vec::new();
        for request in pages.into_iter().chain(joins).chain(lines) {
            streams.push(send(&site, &request.replace("ROOM", &code)).await);
        }
        for (index, stream) in streams.iter_mut().enumerate() {
            let mut reply = Vec::new();
            let _ = tokio::time::timeout(Default::default(), stream.read_to_end(&mut reply)).await;
            let reply = String::from_utf8_lossy(&reply);
            // In a practice, only its own page shows that name.
            assert!(index != 1 || reply.contains("&lt;u&gt;"), "it did not begin");
            assert!(reply.contains("text/plain") || !reply.contains(TAG), "{reply}");
        }
    });
});
