//! Frames: a 4-byte big-endian length, then one message. This is the only caller of bincode.

use std::io;
use std::marker::PhantomData;

use bincode::config;
use bincode::error::EncodeError;
use bytes::{Buf, BytesMut};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::codec::{Decoder, Encoder};

use crate::limits::{CLIENT_FRAME, SERVER_FRAME};
use crate::{ClientMessage, ServerMessage, View, You};

const PREFIX: usize = size_of::<u32>();
/// The most that a server may send of anything but a record; no view comes near it. One byte of a
/// list can decode to dozens, so without this one frame could fill a client's memory.
const PLAIN_FRAME: usize = 1 << 20;

/// Why a frame could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum FrameError {
    /// The length prefix is over the limit.
    #[error("a frame of {size} bytes is over the limit of {max}")]
    TooLarge {
        /// What it claims.
        size: usize,
        /// The limit.
        max: usize,
    },
    /// The bytes are not exactly one message.
    #[error("a frame does not hold a valid message")]
    Malformed,
    /// The link failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Decodes frames of `In`, and encodes frames of any message.
///
/// tokio-util's `LengthDelimitedCodec` reserves whatever length four bytes claim. Here the buffer
/// grows only with the bytes that really arrive.
#[derive(Debug)]
pub struct Codec<In> {
    max_frame: usize,
    /// Whether a payload may be over [`PLAIN_FRAME`].
    may_be_large: fn(&[u8]) -> bool,
    incoming: PhantomData<fn() -> In>,
}

impl Codec<ServerMessage> {
    /// A client's end of a connection.
    pub fn client() -> Self {
        Self { max_frame: SERVER_FRAME, may_be_large: is_record, incoming: PhantomData }
    }
}

impl Codec<ClientMessage> {
    /// A server's end of a connection, which takes frames of up to `max_frame` bytes.
    pub fn server(max_frame: usize) -> Self {
        Self { max_frame, may_be_large: |_| true, incoming: PhantomData }
    }
}

impl<In: DeserializeOwned> Decoder for Codec<In> {
    type Item = In;
    type Error = FrameError;

    fn decode(&mut self, buffer: &mut BytesMut) -> Result<Option<In>, FrameError> {
        let Some((prefix, rest)) = buffer.split_first_chunk() else { return Ok(None) };
        let size = u32::from_be_bytes(*prefix) as usize;
        if size > self.max_frame {
            return Err(FrameError::TooLarge { size, max: self.max_frame });
        }
        let Some(payload) = rest.get(..size) else { return Ok(None) };
        if size > PLAIN_FRAME && !(self.may_be_large)(payload) {
            return Err(FrameError::TooLarge { size, max: PLAIN_FRAME });
        }
        let message = read_payload(payload)?;
        buffer.advance(PREFIX + size);
        Ok(Some(message))
    }
}

impl<In, Out: Serialize> Encoder<&Out> for Codec<In> {
    type Error = FrameError;

    fn encode(&mut self, message: &Out, buffer: &mut BytesMut) -> Result<(), FrameError> {
        encode(message, buffer)
    }
}

/// Whether `payload` begins as `Answer { id, result: Ok(Reply::Record(..)) }` does.
fn is_record(payload: &[u8]) -> bool {
    let start = bincode::decode_from_slice::<[u32; 4], _>(payload, config::standard());
    matches!(start, Ok(([3, _, 0, 3], _)))
}

fn read_payload<T: DeserializeOwned>(payload: &[u8]) -> Result<T, FrameError> {
    // Without a limit, a few bytes can claim a string of any size. bincode counts decoded bytes,
    // of which one byte on the wire can make eight.
    let decoded = if payload.len() <= CLIENT_FRAME {
        let limited = config::standard().with_limit::<{ 8 * CLIENT_FRAME }>();
        bincode::serde::decode_from_slice(payload, limited)
    } else {
        let limited = config::standard().with_limit::<{ 8 * SERVER_FRAME }>();
        bincode::serde::decode_from_slice(payload, limited)
    };
    match decoded {
        Ok((message, read)) if read == payload.len() => Ok(message),
        _ => Err(FrameError::Malformed),
    }
}

/// Appends `message` to `buffer` as one frame, or leaves `buffer` as it was.
pub fn encode(message: &impl Serialize, buffer: &mut BytesMut) -> Result<(), FrameError> {
    encode_before(message, &[], buffer)
}

/// A view that is encoded once and sent to many, each with their own [`You`].
#[derive(Clone, Debug)]
pub struct SharedView(BytesMut);

impl SharedView {
    /// Encodes all of `view` but its `you`.
    pub fn new(view: &View) -> Result<Self, FrameError> {
        let View { you: _, room, seats, phase, news } = view;
        let mut bytes = BytesMut::with_capacity(512);
        append(&(room, seats, phase, news), &mut bytes)?;
        Ok(Self(bytes))
    }

    /// Appends the frame that [`encode`] makes of a [`ServerMessage::View`] for `you`.
    pub fn encode_for(&self, you: &You, buffer: &mut BytesMut) -> Result<(), FrameError> {
        const VIEW_VARIANT: u32 = 2;
        encode_before(&(VIEW_VARIANT, you), &self.0, buffer)
    }
}

/// Appends a frame of `head`, then of a `tail` that is already encoded.
fn encode_before(
    head: &impl Serialize,
    tail: &[u8],
    buffer: &mut BytesMut,
) -> Result<(), FrameError> {
    let start = buffer.len();
    buffer.extend_from_slice(&[0; PREFIX]);
    let framed = append(head, buffer).and_then(|()| {
        let size = buffer.len() - start - PREFIX + tail.len();
        if size > SERVER_FRAME {
            return Err(FrameError::TooLarge { size, max: SERVER_FRAME });
        }
        buffer[start..][..PREFIX].copy_from_slice(&(size as u32).to_be_bytes());
        buffer.extend_from_slice(tail);
        Ok(())
    });
    framed.inspect_err(|_| buffer.truncate(start))
}

fn append(value: &impl Serialize, buffer: &mut BytesMut) -> Result<(), FrameError> {
    bincode::serde::encode_into_writer(value, Append(buffer), config::standard())
        .map_err(|_| FrameError::Malformed)
}

struct Append<'a>(&'a mut BytesMut);

impl bincode::enc::write::Writer for Append<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}
