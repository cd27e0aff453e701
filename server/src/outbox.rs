//! The way out to one client.
//!
//! A room's task writes to the socket, which spares a task switch for each viewer of each move.
//! It never waits: what the socket does not take is left for the connection's own task, up to a
//! limit, past which the client is dropped.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use bytes::{Buf, BytesMut};
use hangmind_protocol::codec::{self, FrameError, SharedView};
use hangmind_protocol::{Refusal, ServerMessage, You};
use parking_lot::Mutex;
use tokio::io::AsyncWrite;

use crate::patches::Patches;
use crate::peer::{ConnectionId, Peer};

/// How far a client on the network may fall behind, in bytes.
const REMOTE_BACKLOG: usize = 1 << 20;
/// The same for the host, whose slow terminal is no attack.
const HOST_BACKLOG: usize = 64 << 20;
/// Room for a small room's view and an answer, so that staging them allocates once.
const USUAL_WRITE: usize = 512;

pub(crate) type Writer = Box<dyn AsyncWrite + Send + Unpin>;

pub(crate) struct Outbox {
    pub(crate) id: ConnectionId,
    pub(crate) peer: Peer,
    inner: Mutex<Inner>,
}

struct Inner {
    writer: Writer,
    /// Frames that will go out together.
    staged: BytesMut,
    /// Bytes that wait for the socket.
    backlog: BytesMut,
    /// The largest write in the backlog. One long record is not falling behind.
    largest: usize,
    state: State,
    /// The view that it was last sent, if the next can be a patch of that.
    view: Option<Arc<SharedView>>,
    /// The connection's task.
    waker: Waker,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// The backlog ends with a goodbye.
    Closing,
    Broken,
}

impl Outbox {
    pub(crate) fn new(id: ConnectionId, peer: Peer, writer: Writer) -> Self {
        let inner = Inner {
            writer,
            staged: BytesMut::new(),
            backlog: BytesMut::new(),
            largest: 0,
            state: State::Open,
            view: None,
            waker: Waker::noop().clone(),
        };
        Self { id, peer, inner: Mutex::new(inner) }
    }

    /// Keeps a message for the next [`Outbox::flush`].
    pub(crate) fn stage(&self, message: &ServerMessage) {
        log_failure(codec::encode(message, &mut self.inner.lock().staged));
    }

    /// The same for a view.
    pub(crate) fn stage_view(&self, view: Arc<SharedView>, you: &You, patches: &mut Patches) {
        let mut inner = self.inner.lock();
        inner.staged.reserve(USUAL_WRITE);
        let shortest = match inner.view.take() {
            Some(before) => patches.between(before, &view),
            None => &view,
        };
        let encoded = shortest.encode_for(you, &mut inner.staged);
        if view.is_large() && encoded.is_ok() {
            inner.view = Some(view);
        }
        log_failure(encoded);
    }

    /// Sends what was staged, in one write.
    pub(crate) fn flush(&self) {
        let mut inner = self.inner.lock();
        let staged = std::mem::take(&mut inner.staged);
        inner.write(&staged, self.peer);
    }

    /// Sends bytes now, ahead of anything staged.
    pub(crate) fn send_bytes(&self, bytes: &[u8]) {
        self.inner.lock().write(bytes, self.peer);
    }

    pub(crate) fn send(&self, message: &ServerMessage) {
        let mut frame = BytesMut::new();
        log_failure(codec::encode(message, &mut frame));
        self.send_bytes(&frame);
    }

    /// Says why, and has the connection's task hang up.
    pub(crate) fn close(&self, why: Refusal) {
        self.send(&ServerMessage::Bye(why));
        let mut inner = self.inner.lock();
        if inner.state == State::Open {
            inner.state = State::Closing;
        }
        inner.waker.wake_by_ref();
    }

    /// Writes the backlog as the socket allows, until the connection should end. Safe to cancel.
    pub(crate) fn closed(&self) -> impl Future<Output = ()> {
        poll_fn(|cx| {
            let mut inner = self.inner.lock();
            inner.drain(cx);
            if inner.state == State::Open { Poll::Pending } else { Poll::Ready(()) }
        })
    }

    /// Writes the rest of the backlog, then the end of the stream.
    pub(crate) async fn finish(&self) {
        poll_fn(|cx| {
            let mut inner = self.inner.lock();
            inner.drain(cx);
            if !inner.backlog.is_empty() {
                return Poll::Pending;
            }
            inner.state = State::Broken;
            Pin::new(&mut inner.writer).poll_shutdown(cx).map(drop)
        })
        .await;
    }
}

fn log_failure(encoded: Result<(), FrameError>) {
    if let Err(error) = encoded {
        tracing::error!(%error, "a message was not sent");
    }
}

impl Inner {
    fn write(&mut self, mut bytes: &[u8], peer: Peer) {
        if bytes.is_empty() || self.state != State::Open {
            return;
        }
        if self.backlog.is_empty() {
            let mut cx = Context::from_waker(&self.waker);
            if let Poll::Ready(Ok(written)) = Pin::new(&mut self.writer).poll_write(&mut cx, bytes)
            {
                bytes.advance(written);
            }
            if bytes.is_empty() {
                return;
            }
        }
        self.largest = self.largest.max(bytes.len());
        let limit = if peer == Peer::Host { HOST_BACKLOG } else { REMOTE_BACKLOG };
        if self.backlog.len() + bytes.len() > limit + self.largest {
            tracing::info!(%peer, "dropping a client that does not read");
            self.give_up();
        } else {
            self.backlog.extend_from_slice(bytes);
        }
        self.waker.wake_by_ref();
    }

    fn drain(&mut self, cx: &mut Context<'_>) {
        self.waker.clone_from(cx.waker());
        while !self.backlog.is_empty() {
            match Pin::new(&mut self.writer).poll_write(cx, &self.backlog) {
                Poll::Pending => return,
                Poll::Ready(Ok(0) | Err(_)) => self.give_up(),
                Poll::Ready(Ok(written)) if written < self.backlog.len() => {
                    self.backlog.advance(written)
                }
                Poll::Ready(Ok(_)) => {
                    self.backlog = BytesMut::new();
                    self.largest = 0;
                }
            }
        }
    }

    fn give_up(&mut self) {
        self.state = State::Broken;
        self.backlog = BytesMut::new();
    }
}
