//! Frames: whole, in pieces, too large and malformed.

use bytes::{BufMut, BytesMut};
use hangmind_protocol::codec::{Codec, FrameError, SharedView, encode};
use hangmind_protocol::limits::{CLIENT_FRAME, SERVER_FRAME};
use hangmind_protocol::{
    ClientMessage, Hello, News, Reply, Request, ServerMessage, Token, View, Visitor,
};
use serde::Serialize;
use tokio_util::codec::Decoder;

use crate::requests::{self, ask};
use crate::views;

pub(crate) fn frame(message: &impl Serialize) -> BytesMut {
    let mut frame = BytesMut::new();
    encode(message, &mut frame).unwrap();
    frame
}

fn around(payload: &[u8]) -> BytesMut {
    let mut frame = BytesMut::new();
    frame.put_u32(payload.len() as u32);
    frame.put_slice(payload);
    frame
}

pub(crate) fn from_server(payload: &[u8]) -> Result<Option<ServerMessage>, FrameError> {
    Codec::client().decode(&mut around(payload))
}

fn from_client(mut frame: BytesMut) -> Result<Option<ClientMessage>, FrameError> {
    Codec::server(CLIENT_FRAME).decode(&mut frame)
}

#[test]
fn frames_are_read_however_the_stream_is_cut() {
    let sent: Vec<_> = requests::all().into_iter().map(|(_, message)| message).collect();
    let stream: Vec<u8> = sent.iter().flat_map(frame).collect();
    for size in [1, 2, 3, 5, 64, stream.len()] {
        let mut codec = Codec::server(CLIENT_FRAME);
        let mut buffer = BytesMut::new();
        let mut read = Vec::new();
        for piece in stream.chunks(size) {
            buffer.put_slice(piece);
            read.extend(std::iter::from_fn(|| codec.decode(&mut buffer).unwrap()));
        }
        assert_eq!((&read, buffer.len()), (&sent, 0));
    }
}

#[test]
fn a_stream_that_ends_inside_a_frame_is_an_error() {
    let mut half = frame(&ask(Request::Rooms)).split_to(5);
    assert!(Codec::server(CLIENT_FRAME).decode_eof(&mut half).is_err());
}

#[test]
fn a_frame_holds_exactly_one_valid_message() {
    for (what, payload) in [
        ("nothing", &b""[..]),
        ("a byte after a ping", b"\0\0"),
        ("an unknown message", b"\x02"),
        ("an unknown request", b"\x01\x01\x63"),
        ("half a request", b"\x01\x01"),
        ("a bool that is 2", b"\x01\x01\x06\x02"),
        ("an id of 64 bits", b"\x01\xfd\0\0\0\0\x01\0\0\0\0"),
        ("a string that is not UTF-8", b"\x01\x01\x0a\x01\xff"),
        ("a string longer than its frame", b"\x01\x01\x0a\x05hi"),
        ("a string of 4 GiB", b"\x01\x01\x0a\xfc\xff\xff\xff\xff"),
        ("a string of 16 EiB", b"\x01\x01\x0a\xfd\xff\xff\xff\xff\xff\xff\xff\xff"),
    ] {
        assert!(matches!(from_client(around(payload)), Err(FrameError::Malformed)), "{what}");
    }
    for (what, payload) in [
        ("an empty name", &b"\x04\0\x02hi"[..]),
        ("a list of 2^63 addresses", b"\0\x01\0\xfd\0\0\0\0\0\0\0\x80"),
        ("a room code with an escape", b"\x03\x01\0\x01\x01\x1b[2J\0\0\0\0\0\0\0\0"),
    ] {
        assert!(matches!(from_server(payload), Err(FrameError::Malformed)), "{what}");
    }
}

#[test]
fn text_from_the_other_side_is_cleaned_as_it_is_read() {
    let chat = ServerMessage::Chat { from: "Fox".parse().unwrap(), text: "[2J hi".into() };
    assert_eq!(from_server(b"\x04\x04F\x07ox\x07\x1b[2J\nhi").unwrap(), Some(chat));
}

#[test]
fn an_oversized_prefix_is_refused_at_once_and_a_legal_one_reserves_nothing() {
    let prefix = |size: usize| BytesMut::from(&(size as u32).to_be_bytes()[..]);
    let refused = from_client(prefix(CLIENT_FRAME + 1));
    assert!(matches!(refused, Err(FrameError::TooLarge { max: CLIENT_FRAME, .. })));
    let refused = Codec::client().decode(&mut prefix(u32::MAX as usize));
    assert!(matches!(refused, Err(FrameError::TooLarge { max: SERVER_FRAME, .. })));

    let mut buffer = prefix(SERVER_FRAME);
    assert!(matches!(Codec::client().decode(&mut buffer), Ok(None)));
    assert!(buffer.capacity() < 100);
}

/// Empty strings are what counts most against the decoder's own limit.
#[test]
fn the_largest_frame_from_a_client_is_read() {
    let join = |names| {
        let names = vec![String::new(); names];
        let visitor = Box::new(Visitor { token: Token([0; 32]), names, spectator: false });
        ask(Request::Join { visitor, room: "KMTQ".parse().unwrap(), password: None })
    };
    // The count of names grows from one byte to five.
    let largest = join(CLIENT_FRAME - frame(&join(0)).len());
    assert_eq!(frame(&largest).len(), 4 + CLIENT_FRAME);
    assert!(from_client(frame(&largest)).unwrap() == Some(largest));
}

#[test]
fn the_largest_frame_from_a_server_is_read_and_a_larger_one_is_not_written() {
    let record =
        |size| ServerMessage::Answer { id: 1, result: Ok(Reply::Record("x".repeat(size))) };
    let mut buffer = frame(&record(SERVER_FRAME - 9));
    assert_eq!(buffer.len(), 4 + SERVER_FRAME);
    assert!(Codec::client().decode(&mut buffer).unwrap() == Some(record(SERVER_FRAME - 9)));

    let mut buffer = frame(&ServerMessage::Pong);
    let refused = encode(&record(SERVER_FRAME - 8), &mut buffer);
    assert!(matches!(refused, Err(FrameError::TooLarge { .. })));
    assert_eq!(buffer, frame(&ServerMessage::Pong));
}

#[test]
fn only_a_record_may_be_so_large() {
    let view = View { news: vec![News::CutShort; 1 << 20], ..views::hangman() };
    let refused = Codec::client().decode(&mut frame(&ServerMessage::View(Box::new(view))));
    assert!(matches!(refused, Err(FrameError::TooLarge { max: 0x10_0000, .. })));

    let from_the_host = ask(Request::Say("x".repeat(2 << 20)));
    let read = Codec::server(SERVER_FRAME).decode(&mut frame(&from_the_host));
    assert!(read.unwrap() == Some(from_the_host));
}

#[test]
fn a_browser_is_no_hello_and_an_empty_range_agrees_with_nobody() {
    assert_eq!(Hello::from_bytes(*b"GET / HTTP/1.1\r\n"), None);
    assert_eq!(Hello::OURS.agree(Hello { lowest: 9, highest: 1 }), None);
}

#[test]
fn a_shared_view_gives_the_same_frame_as_a_whole_one() {
    for (name, view) in views::all() {
        let mut shared = BytesMut::new();
        SharedView::new(&view).unwrap().encode_for(&view.you, &mut shared).unwrap();
        assert_eq!(shared, frame(&ServerMessage::View(Box::new(view))), "{name}");
    }
}
