//! The way in from one client.
//!
//! tokio-util's `FramedRead` keeps a buffer for each connection. Nearly all of them are idle, so
//! this reads onto the stack, and keeps only what is left of a read.

use std::future::poll_fn;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::BytesMut;
use hangmind_protocol::ClientMessage;
use hangmind_protocol::codec::{Codec, FrameError};
use tokio::io::{AsyncRead, ReadBuf};
use tokio_util::codec::Decoder;

const READ: usize = 4096;

pub(crate) type Reader = Box<dyn AsyncRead + Send + Unpin>;

/// `None` at the end of the stream.
type Received = Result<Option<ClientMessage>, FrameError>;

pub(crate) struct Incoming {
    pub(crate) reader: Reader,
    max_frame: usize,
    unread: BytesMut,
}

impl Incoming {
    pub(crate) fn new(reader: Reader, max_frame: usize) -> Self {
        Self { reader, max_frame, unread: BytesMut::new() }
    }

    /// Safe to cancel.
    pub(crate) fn next(&mut self) -> impl Future<Output = Received> {
        poll_fn(|cx| self.poll_next(cx))
    }

    /// Whether another message was sent right behind the last.
    pub(crate) fn has_more(&self) -> bool {
        !self.unread.is_empty()
    }

    fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Received> {
        loop {
            if let Some(message) = Codec::server(self.max_frame).decode(&mut self.unread)? {
                if self.unread.is_empty() {
                    self.unread = BytesMut::new();
                }
                return Poll::Ready(Ok(Some(message)));
            }
            let mut space = [MaybeUninit::uninit(); READ];
            let mut read = ReadBuf::uninit(&mut space);
            ready!(Pin::new(&mut self.reader).poll_read(cx, &mut read))?;
            if read.filled().is_empty() {
                return Poll::Ready(Ok(None));
            }
            self.unread.extend_from_slice(read.filled());
        }
    }
}
