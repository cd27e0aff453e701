//! Connections are cut at random bytes, and the match comes out the same.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::io::{AsyncReadExt, copy};
use tokio::net::{TcpListener, TcpStream};

use crate::process::{Process, folder_with};

const NAMES: [&str; 3] = ["Fox", "Owl", "Bee"];
const WORD: &str = "anticonstitutionnellement";
/// Solves the word with four misses.
const LETTERS: &str = "zantxicoqsuwelm";
const ROUNDS: usize = 6;

/// Relays to `server`, and cuts each connection after a random number of bytes in either direction.
async fn proxy(listener: TcpListener, server: String, cuts: Arc<AtomicUsize>) {
    let mut rng = StdRng::seed_from_u64(5);
    while let Ok((mut near, _)) = listener.accept().await {
        let Ok(mut far) = TcpStream::connect(&server).await else { return };
        let up = rng.random_range(1..400);
        let down = rng.random_range(1..5000);
        let cuts = cuts.clone();
        tokio::spawn(async move {
            let _ = (near.set_nodelay(true), far.set_nodelay(true));
            let (from_near, mut to_near) = near.split();
            let (from_far, mut to_far) = far.split();
            let mut from_near = from_near.take(up);
            let mut from_far = from_far.take(down);
            tokio::select! {
                _ = copy(&mut from_near, &mut to_far) => {}
                _ = copy(&mut from_far, &mut to_near) => {}
            }
            cuts.fetch_add(
                usize::from(from_near.limit() == 0 || from_far.limit() == 0),
                Ordering::Relaxed,
            );
        });
    }
}

/// Each player's input is fixed in advance, so a move that was lost or doubled would show.
fn final_scores(through: impl FnOnce(String) -> String) -> Vec<Vec<String>> {
    let folder = folder_with(WORD);
    let rules = format!("hangman --words words.txt --rounds {ROUNDS} --seats 3 --no-pauses");
    let (_server, address) = Process::serve(folder.path(), &rules);
    let address = through(address);
    let mut players = NAMES.map(|name| Process::join(folder.path(), &address, name));
    for round in 0..ROUNDS {
        // The order turns by more than the opener does, so that the scores differ.
        let letters = LETTERS.chars().skip(round % 2);
        for (turn, letter) in letters.enumerate() {
            players[(round + turn) % 3].type_line(&letter.to_string());
        }
    }
    players.iter_mut().for_each(|player| drop(player.until("Play again?")));
    players.iter().map(Process::final_scores).collect()
}

#[test]
fn cutting_connections_at_random_bytes_changes_no_score() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let cuts = Arc::new(AtomicUsize::new(0));
    let cut = final_scores(|server| {
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        runtime.spawn(proxy(listener, server, cuts.clone()));
        address
    });
    assert_eq!(cut, final_scores(|server| server));
    assert!(cuts.load(Ordering::Relaxed) >= 20, "only {cuts:?} connections were cut");
}
