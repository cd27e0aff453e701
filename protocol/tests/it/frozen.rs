//! The bytes of the wire. If one of these fails, released clients would too: mend the code, and
//! leave the fixtures as they are.

use std::fmt::Debug;

use bytes::BytesMut;
use hangmind_protocol::codec::Codec;
use hangmind_protocol::hangman::Face;
use hangmind_protocol::limits::CLIENT_FRAME;
use hangmind_protocol::{
    ClientMessage, Contest, Facts, Games, Hello, Hidden, Keyword, Name, NewRoom, News, Order,
    Refusal, Reply, Request, SeatId, ServerMessage, Settings, Team, TeamScore, Text, Token,
    Visitor, WordSource, You,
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

#[test]
fn the_name_and_form_of_every_rule_and_fact_are_frozen() {
    let (name, text) = (|name: &str| name.parse::<Name>().unwrap(), Text::new);
    let mut facts = Facts::default();
    let rules = "rounds all,order listed,accents count,alphabet es,words-only yes,pace owner,teams 2,\
                 scoring fair,day 20814";
    for (rule, value) in rules.split(',').filter_map(|rule| rule.split_once(' ')) {
        facts.rules.set(rule, value).unwrap();
    }
    let (theme, clue) = (Some(text("music")), Some(text("It has keys")));
    facts.opening = Some(Face { cells: text("_____"), tries: Vec::new(), theme, clue }.into());
    facts.keys = [(None, text("ABÑ")), (Some(SeatId(1)), text("АБВ"))].into();
    facts.tiles = [(None, text("É__"))].into();
    (facts.web, facts.live, facts.finished) = (true, true, Some(3));
    (facts.removed, facts.muted) = (vec![name("Elk")], vec![name("Owl")]);
    (facts.secrets, facts.mistakes) = (vec![text("piano")], vec![(text("E"), 12)]);
    facts.teams = Team::ALL.iter().zip(0..).map(|(&team, seat)| (SeatId(seat), team)).collect();
    facts.teams.insert(SeatId(9), Team::Red);
    facts.next_teams = vec![(name("Fox"), Team::Blue)];
    facts.contest = Some(Contest::Teams(vec![
        TeamScore { team: Team::Blue, rank: 1, tenths: Some(125) },
        TeamScore { team: Team::Red, rank: 2, tenths: None },
    ]));
    (facts.class, facts.claim) = (Some(name("5B")), Some(name("Zoé")));
    let mut together = Facts::default();
    together.contest = Some(Contest::Together { won: 3, lost: 1 });

    let fixture: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../fixtures/v2/facts.json")).unwrap();
    assert_eq!(fixture.len(), 2);
    for (frozen, facts) in fixture.into_iter().zip([facts, together]) {
        assert_eq!(serde_json::to_value(facts.to_extras()).unwrap(), frozen);
        assert_eq!(Facts::of(&serde_json::from_value(frozen).unwrap()), Ok(facts));
    }
}

/// How a server chooses the pieces may change. What they mean may not.
#[test]
fn a_patch_is_frozen() {
    let is_view =
        |(_, message)| if let ServerMessage::View(view) = message { Some(view) } else { None };
    let mut view = answers::all().into_iter().find_map(is_view).unwrap();
    view.news = vec![News::Joined("Fox".parse().unwrap()); 250];
    let mut bytes = frame(&ServerMessage::View(view.clone()));
    bytes.extend(frames(include_str!("../fixtures/v2/patch.hex")).remove(0).1);
    let mut codec = Codec::client();
    assert_eq!(codec.decode(&mut bytes).unwrap(), Some(ServerMessage::View(view.clone())));
    view.you = You::default();
    view.news[100] = News::Left("Zoé".parse().unwrap());
    assert_eq!(codec.decode(&mut bytes).unwrap(), Some(ServerMessage::View(view)));
}
