//! What is typed in line mode, through a real server: moves, secrets, commands, rules, addresses,
//! and the answers of a practice.

#![no_main]

#[expect(dead_code, reason = "nothing is called or listened on")]
#[path = "../../src/net/address.rs"]
mod address;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_app::{Door, Entrance, Lang, Launch, Link, Machine, Nearby, Phrase, Place, Start};
use hangmind_client::{Typist, read_lines, run_lines};
use hangmind_protocol::{Keyword, Name, ServerId, Text, Token};
use hangmind_server::Server;

struct InMemory(Server);

impl Machine for InMemory {
    fn connect<'a>(&'a self, _: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        Box::pin(async { Ok(Link { stream: Box::new(self.0.connect()), own: false }) })
    }

    fn token(&self, _: ServerId, _: &Name) -> Token {
        Token([1; 32])
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        None
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = address::Address::parse(&Text::cut(&String::from_utf8_lossy(bytes), 100), 4264);

    hangmind_fuzz::with_a_server(async |server| {
        let name: Name = "Fox".parse().expect("a name");
        let (room, typed) = hangmind_fuzz::room(bytes);
        let mut names = vec![name.clone()];
        if room.practice.is_none() {
            names.push("Owl".parse().expect("a name"));
        }
        let door = Door::Create(Box::new(room));
        let start = Start::Enter(Entrance { place: Place::Here, door, spectator: false, names });
        let lang = Lang::ALL[bytes.len() % Lang::ALL.len()];
        let launch =
            Launch { start, lang, name, preferences: Default::default(), notices: Vec::new() };

        let machine = Arc::new(InMemory(server));
        let mut printed = Vec::new();
        let game = run_lines(machine, launch, read_lines(typed), &mut printed, Typist::Piped);
        let _ = tokio::time::timeout(Duration::from_secs(60), game).await;
        let printed = String::from_utf8(printed).expect("UTF-8");
        assert!(printed.contains("Fox"), "it did not begin: {printed}");
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
    });
});
