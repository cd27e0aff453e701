//! A link that is slow, and nothing worse.

use std::sync::Arc;
use std::time::Duration;

use hangmind_app::{Door, Entrance, Place};
use hangmind_protocol::{Games, NewRoom, Settings, WordSource};
use hangmind_server::{Config, Server};
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::{Instant, sleep};

use crate::person::{NAMES, Person};
use crate::wifi::Wifi;
use crate::witness::Witness;

#[tokio::test(start_paused = true)]
async fn a_round_trip_of_five_seconds_joins_and_plays_on_one_connection() {
    let server = Server::start(Config { seed: Some(1), ..Config::default() }, None);
    let settings = Settings::new(Games::Mixed);
    let words = WordSource::BuiltIn("en".into());
    let new = NewRoom { size: Some(1), ..NewRoom::new(settings, words) };
    server.keep_open(new).unwrap();
    let witness = Arc::new(Mutex::new(Witness::new(false, false)));
    let began = Instant::now();
    let server = Arc::new(Mutex::new(Some(server)));
    let one_way = Duration::from_millis(2500);
    let wifi = Arc::new(Wifi::new(0, false, one_way, server, witness.clone()));
    let entrance = Entrance {
        place: Place::Remote { address: "den.test".into(), server: None },
        door: Door::Join { room: None, password: None },
        names: vec![NAMES[0].parse().unwrap()],
        spectator: false,
    };
    let ann = Person::start(0, wifi, entrance, witness.clone(), StdRng::seed_from_u64(1));
    for _ in 0..600 {
        sleep(Duration::from_secs(1)).await;
        ann.look();
    }
    let witness = witness.lock();
    assert!(witness.saw_final_scores_since(0, began));
    assert_eq!((&witness.fault, witness.returns), (&None, 0));
}
