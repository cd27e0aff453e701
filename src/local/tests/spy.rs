//! This machine, with a note of the room that it is asked to open.

use std::path::Path;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_app::{Computer, Lang, Link, Machine, Nearby, Phrase, Place};
use hangmind_protocol::codec::Codec;
use hangmind_protocol::limits::SERVER_FRAME;
use hangmind_protocol::{ClientMessage, Hello, Name, NewRoom, Request, ServerId, Token};
use hangmind_store::DataFolder;
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::watch;
use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

use super::front_ends::in_time;
use crate::host::{Listen, Options};
use crate::local::Local;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Opened {
    pub(super) room: NewRoom,
    pub(super) spectator: bool,
    pub(super) names: Vec<String>,
    place: Place,
}

pub(super) struct Spy {
    local: Arc<Local>,
    /// The one that a run starts with.
    pub(super) name: Name,
    opened: watch::Sender<Option<Opened>>,
}

impl Spy {
    pub(super) fn on(folder: &Path) -> Arc<Self> {
        Self::with(Some(DataFolder::new(folder)))
    }

    /// For someone who has given no name.
    pub(super) fn for_newcomer(folder: &Path) -> Arc<Self> {
        Self::called(
            crate::system::stand_in_name(Lang::English).unwrap(),
            Some(DataFolder::new(folder)),
        )
    }

    pub(super) fn with(data_dir: Option<DataFolder>) -> Arc<Self> {
        Self::called("Ann".parse().unwrap(), data_dir)
    }

    fn called(name: Name, data_dir: Option<DataFolder>) -> Arc<Self> {
        let listen = Listen { bind: Some("127.0.0.1:0".into()), ..Listen::default() };
        let options = Options { listen, data_dir, ..Options::new(Lang::English) };
        Arc::new(Self {
            local: Local::new(options, name.clone(), None),
            name,
            opened: watch::Sender::new(None),
        })
    }

    pub(super) async fn opened(&self) -> Opened {
        let mut opened = self.opened.subscribe();
        in_time("a room", opened.wait_for(Option::is_some)).await.unwrap().clone().unwrap()
    }

    pub(super) async fn stop(&self) {
        self.local.stop_servers().await;
    }
}

impl Machine for Spy {
    fn connect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        Box::pin(async move {
            let (mut from_server, to_server) = io::split(self.local.connect(place).await?.stream);
            let (ours, theirs) = io::duplex(1 << 16);
            let (from_client, mut to_client) = io::split(ours);
            tokio::spawn(async move { io::copy(&mut from_server, &mut to_client).await });
            tokio::spawn(pass_on(from_client, to_server, place.clone(), self.opened.clone()));
            Ok(Link { stream: Box::new(theirs), own: true })
        })
    }

    fn token(&self, server: ServerId, name: &Name) -> Token {
        self.local.token(server, name)
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        None
    }

    fn computer(&self) -> Option<&dyn Computer> {
        self.local.computer()
    }
}

async fn pass_on(
    mut client: impl AsyncRead + Unpin,
    mut server: impl AsyncWrite + Unpin,
    place: Place,
    opened: watch::Sender<Option<Opened>>,
) -> io::Result<()> {
    let mut codec = Codec::server(SERVER_FRAME);
    let mut heard = BytesMut::new();
    let mut hello = Hello::SIZE;
    loop {
        let count = client.read_buf(&mut heard).await?;
        if count == 0 {
            return server.shutdown().await;
        }
        server.write_all(&heard[heard.len() - count..]).await?;
        heard.advance(std::mem::take(&mut hello));
        while let Some(message) = codec.decode(&mut heard).unwrap() {
            if let ClientMessage::Ask { request: Request::Create(who, room), .. } = message {
                let names = who.names;
                let spectator = who.spectator;
                opened.send_replace(Some(Opened {
                    room: *room,
                    spectator,
                    names,
                    place: place.clone(),
                }));
            }
        }
    }
}
