//! The bytes of the wire. If one of these fails, released clients would too: mend the code, and
//! leave the fixtures as they are.

use std::fmt::Debug;

use bytes::BytesMut;
use hangmind_protocol::codec::Codec;
use hangmind_protocol::limits::CLIENT_FRAME;
use hangmind_protocol::{
    ClientMessage, Facts, Games, Hello, Hidden, NewRoom, Order, Refusal, Reply, Request, SeatId,
    ServerMessage, Settings, Team, Token, Visitor, WordSource,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::codec::Decoder;

use crate::codec::frame;
use crate::refusals::heard;
use crate::{answers, requests};

/// Each paragraph of a fixture is a name, then a frame in hexadecimal.
fn frames(fixture: &str) -> Vec<(&str, BytesMut)> {
    let paragraphs = fixture.split("\n\n").filter(|paragraph| !paragraph.starts_with('#'));
    let frames = paragraphs.map(|paragraph| {
        let (name, hex) = paragraph.split_once('\n').unwrap();
        (name, hex.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect())
    });
    frames.collect()
}

fn assert_frozen<M>(fixture: &str, messages: Vec<(&str, M)>, mut codec: Codec<M>)
where
    M: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let frames = frames(fixture);
    assert_eq!(frames.len(), messages.len());
    for ((frozen_name, mut frozen), (name, message)) in frames.into_iter().zip(messages) {
        assert_eq!((name, &frame(&message)), (frozen_name, &frozen));
        assert_eq!(codec.decode(&mut frozen).unwrap(), Some(message), "{name}");
    }
}

#[test]
fn the_hello_is_frozen() {
    let (hello, bytes) = (Hello { lowest: 1, highest: 258 }, *b"\0\0\0\x0cHANGMIND\0\x01\x01\x02");
    assert_eq!((hello.to_bytes(), Hello::from_bytes(bytes)), (bytes, Some(hello)));
    assert_eq!(Hello::OURS.agree(Hello { lowest: 1, highest: 1 }), Some(1));
}

#[test]
fn what_a_client_sends_is_frozen() {
    let fixture = include_str!("../fixtures/v1/client.hex");
    assert_frozen(fixture, requests::all(), Codec::server(CLIENT_FRAME));
}

#[test]
fn what_a_server_sends_is_frozen() {
    assert_frozen(include_str!("../fixtures/v1/server.hex"), answers::all(), Codec::client());
}

/// Sentences may be reworded and refusals added, but a code keeps its meaning and its facts' order.
#[test]
fn the_codes_of_refusals_are_frozen() {
    for line in include_str!("../fixtures/v1/refusals.tsv").lines().skip(1) {
        let (code, meaning) = line.split_once('\t').unwrap();
        let refusal = heard(code, &["4", "5", "6"]);
        assert_eq!(format!("{refusal:?}"), meaning);
        assert!(Refusal::examples().contains(&refusal));
    }
}

#[test]
fn version_2_is_frozen() {
    let mut facts = Facts::default();
    facts.rules.set("rounds", "all").unwrap();
    let told = vec![
        ("facts", ServerMessage::Facts(facts.to_extras())),
        (
            "pupils",
            ServerMessage::Answer {
                id: 7,
                result: Ok(Reply::Pupils(vec!["Zoé".parse().unwrap()])),
            },
        ),
    ];
    assert_frozen(include_str!("../fixtures/v2/server.hex"), told, Codec::client());

    let (settings, words) = (Settings::new(Games::Hangman), WordSource::BuiltIn("en".into()));
    let visitor = Visitor { token: Token([0xe0; 32]), names: vec!["Fox".into()], spectator: false };
    let new = NewRoom { settings, words, size: None, bots: Vec::new(), password: None };
    // As a server tells them, since what a client asks for grows with each new rule.
    let knock = Request::Knock {
        visitor: visitor.clone().into(),
        room: "KMTQ".parse().unwrap(),
        password: None,
    };
    let create = Request::CreateWith(visitor.into(), new.into(), facts.to_extras(), None);
    let set = Request::Order(Order::SetRulesWith(settings, None, facts.to_extras()));
    let draft = Request::Draft { seat: SeatId(1), turn: 300, text: Hidden::new("é") };
    let asked = [
        ("create-with", create),
        ("set-rules-with", set),
        ("readmit", Request::Order(Order::Readmit("Owl".into()))),
        ("rename", Request::Order(Order::Rename { name: "Owl".into(), to: "Elk".into() })),
        ("mute", Request::Order(Order::Mute("Owl".into(), true))),
        ("live", Request::Order(Order::Live(true))),
        ("knock", knock),
        ("team", Request::Order(Order::Team("Owl".into(), Team::Blue))),
        ("deal-teams", Request::Order(Order::DealTeams)),
        ("admit", Request::Order(Order::Admit("Owl".into(), true))),
        ("draft", draft),
        ("linger", Request::Linger),
    ];
    let asked = asked.map(|(name, request)| (name, ClientMessage::Ask { id: 7, request }));
    let fixture = include_str!("../fixtures/v2/client.hex");
    assert_frozen(fixture, asked.into(), Codec::server(CLIENT_FRAME));
}
