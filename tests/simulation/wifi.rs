//! A person's way to the server, which can stall and be cut.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_app::{Link, Machine, Nearby, Phrase, Place};
use hangmind_protocol::codec::Codec;
use hangmind_protocol::limits::SERVER_FRAME;
use hangmind_protocol::{ClientMessage, Hello, Name, ServerId, ServerMessage, Token};
use hangmind_server::Server;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream, split};
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::Decoder;

use crate::witness::Witness;

/// How long connecting takes to fail when nothing answers.
const NO_ANSWER: Duration = Duration::from_secs(7);

/// A link closes this long after its last bytes, so that the answer to a move is always seen.
const LAST_WORDS: Duration = Duration::from_millis(10);

pub(crate) struct Wifi {
    who: usize,
    /// Whether the server runs in this person's program.
    host: bool,
    /// One way.
    delay: Duration,
    /// `None` while it is not running.
    server: Arc<Mutex<Option<Server>>>,
    witness: Arc<Mutex<Witness>>,
    stalled: watch::Sender<bool>,
    cuts: Arc<Notify>,
}

impl Wifi {
    pub(crate) fn new(
        who: usize,
        host: bool,
        delay: Duration,
        server: Arc<Mutex<Option<Server>>>,
        witness: Arc<Mutex<Witness>>,
    ) -> Self {
        let stalled = watch::Sender::new(false);
        let cuts = Arc::default();
        Self { who, host, delay, server, witness, stalled, cuts }
    }

    /// Holds every byte back and closes nothing, or lets them through again.
    pub(crate) fn stall(&self, stalled: bool) {
        self.stalled.send_replace(stalled);
    }

    /// Closes the connections, and loses what was on its way.
    pub(crate) fn cut(&self) {
        self.cuts.notify_waiters();
    }

    async fn dial(&self) -> Option<DuplexStream> {
        timeout(NO_ANSWER, self.stalled.subscribe().wait_for(|stalled| !stalled))
            .await
            .ok()?
            .ok()?;
        sleep(2 * self.delay).await;
        let server = self.server.lock().clone()?;
        let address = ([127, 0, 0, 1], self.who as u16).into();
        let far = if self.host { server.connect() } else { server.connect_guest(address) };
        let (client, near) = tokio::io::duplex(1 << 16);
        self.relay(near, far);
        Some(client)
    }

    fn relay(&self, near: DuplexStream, far: DuplexStream) {
        let (from_client, to_client) = split(near);
        let (from_server, to_server) = split(far);
        let who = self.who;
        let open = Arc::new(Mutex::new(HashMap::new()));
        let asked = open.clone();
        let note = move |message: &ClientMessage| {
            if let ClientMessage::Ask { id, request } = message {
                asked.lock().insert(*id, request.clone());
            }
        };
        self.carry(from_client, to_server, Codec::server(SERVER_FRAME), note, drop);

        let at_server = self.witness.clone();
        let at_client = self.witness.clone();
        let sent = move |message: &ServerMessage| match message {
            ServerMessage::Answer { id, result: Ok(_) } => {
                open.lock()
                    .remove(id)
                    .iter()
                    .for_each(|asked| at_server.lock().granted(who, asked));
            }
            ServerMessage::View(view) => at_server.lock().sent(who, view),
            _ => {}
        };
        let delivered = move |message| at_client.lock().delivered(who, message);
        self.carry(from_server, to_client, Codec::client(), sent, delivered);
    }

    /// One direction of a connection. What is sent is seen even if it never arrives.
    fn carry<D: Decoder<Item: Send> + Send + 'static>(
        &self,
        mut from: impl AsyncRead + Unpin + Send + 'static,
        mut to: impl AsyncWrite + Unpin + Send + 'static,
        mut codec: D,
        sent: impl Fn(&D::Item) + Send + 'static,
        delivered: impl Fn(D::Item) + Send + Sync + 'static,
    ) {
        let delay = self.delay;
        let mut stalled = self.stalled.subscribe();
        let (queue, mut in_flight) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let (mut chunk, mut frames, mut hello) = ([0; 4096], BytesMut::new(), Hello::SIZE);
            while let Ok(count @ 1..) = from.read(&mut chunk).await {
                frames.extend_from_slice(&chunk[hello.min(count)..count]);
                hello = hello.saturating_sub(count);
                let messages: Vec<_> =
                    std::iter::from_fn(|| codec.decode(&mut frames).ok()?).collect();
                messages.iter().for_each(&sent);
                let _ = queue.send((Instant::now() + delay, chunk[..count].to_vec(), messages));
            }
        });
        let cut = self.cuts.clone().notified_owned();
        tokio::spawn(async move {
            let deliver = async {
                loop {
                    let next = in_flight.recv().await;
                    if let Some((due, ..)) = next {
                        sleep_until(due).await;
                    }
                    stalled.wait_for(|stalled| !stalled).await.ok()?;
                    let (_, bytes, messages) = next?;
                    to.write_all(&bytes).await.ok()?;
                    messages.into_iter().for_each(&delivered);
                }
            };
            tokio::select! {
                biased;
                () = cut => {}
                None::<()> = deliver => {}
            }
            sleep(LAST_WORDS).await;
            let _ = to.shutdown().await;
        });
    }
}

impl Machine for Wifi {
    fn connect<'a>(&'a self, _: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        Box::pin(async {
            let stream = self.dial().await.ok_or_else(|| Phrase::new(|_| "Unreachable.".into()))?;
            Ok(Link { stream: Box::new(stream), own: self.host })
        })
    }

    fn token(&self, _: ServerId, _: &Name) -> Token {
        Token([self.who as u8; 32])
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        None
    }
}
