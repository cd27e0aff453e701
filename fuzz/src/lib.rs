//! What the targets share.

use std::fmt::Debug;

use bytes::{BufMut, BytesMut};
use hangmind_protocol::codec::{Codec, encode};
use hangmind_protocol::{Games, Keyword, NewRoom, OwnWord, Practice, Settings, WordSource};
use hangmind_server::{Config, Server};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::codec::Decoder;

/// The messages in `bytes`, each checked to come back the same when it is sent again.
///
/// The bytes are read twice: as a stream, and as one frame's payload, since few mutations keep a
/// length prefix true.
pub fn messages<M>(mut codec: Codec<M>, bytes: &[u8]) -> Vec<M>
where
    M: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let mut framed = BytesMut::new();
    framed.put_u32(bytes.len() as u32);
    framed.put_slice(bytes);

    let mut messages = Vec::new();
    for mut stream in [BytesMut::from(bytes), framed] {
        while let Ok(Some(message)) = codec.decode(&mut stream) {
            let mut again = BytesMut::new();
            encode(&message, &mut again).expect("a message that was read can be written");
            assert_eq!(codec.decode(&mut again).ok().flatten().as_ref(), Some(&message));
            messages.push(message);
        }
    }
    messages
}

/// Runs `play` on a paused clock, beside a server that stores nothing.
pub fn with_a_server(play: impl AsyncFnOnce(Server)) {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_time().start_paused(true).build().expect("a runtime");
    runtime.block_on(async {
        play(Server::start(Config { seed: Some(1), ..Config::default() }, None)).await;
    });
}

/// The room that the first line of `input` names, and the other lines. It is `practice`, `test` or
/// a game. With none of those, it is every game.
pub fn room(input: &[u8]) -> (NewRoom, &[u8]) {
    let first = input.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let named = match String::from_utf8_lossy(first).trim_end() {
        "practice" => Some(practice(false)),
        "test" => Some(practice(true)),
        word => Games::from_keyword(word).map(match_for_two),
    };
    named.map_or((match_for_two(Games::All), input), |room| (room, &input[first.len()..]))
}

fn match_for_two(games: Games) -> NewRoom {
    let words = WordSource::BuiltIn("en/food".into());
    NewRoom { size: Some(2), ..NewRoom::new(Settings::new(games), words) }
}

fn practice(is_test: bool) -> NewRoom {
    let own = |(word, clue): (&str, Option<&str>)| OwnWord {
        spelling: word.into(),
        clue: clue.map(String::from),
    };
    let words = [("lapin", Some("<u>")), ("élève", Some("pupil")), ("hibou", None)].map(own).into();
    let words = WordSource::Own {
        name: "Week 1".into(),
        language: "fr".into(),
        words,
        answers: Vec::new(),
    };
    let practice = Some(Practice::new(true, is_test));
    NewRoom { practice, ..NewRoom::new(Settings::default().for_sitting(), words) }
}

/// Lets every task do what it can.
pub async fn settle() {
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
}
