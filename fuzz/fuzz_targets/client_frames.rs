//! What a client sends to a server.

#![no_main]

use hangmind_protocol::codec::Codec;
use hangmind_protocol::limits::CLIENT_FRAME;
use hangmind_protocol::{ClientMessage, Request, Text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for message in hangmind_fuzz::messages(Codec::server(CLIENT_FRAME), bytes) {
        if let ClientMessage::Ask { request: Request::Say(typed), .. } = message {
            let text = Text::new(&typed);
            assert!(!text.contains(char::is_control));
            assert_eq!(Text::new(&text), text);
        }
    }
});
