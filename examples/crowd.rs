//! Times the largest room and the longest list on a server over loopback, for `bench/soak`.
//!
//! `crowd PORT` prints a line for the room list, then one for a race of 64 seats with 200
//! spectators: `COUNT P50_MS P99_MS`.

mod table;

use hangmind_protocol::limits::{SEATS, SPECTATORS};
use hangmind_protocol::{Mode, Reply, Request, ServerMessage};
use tokio::time::Instant;

use crate::table::{Client, Result, Table, percentiles};

const LISTS: usize = 200;
const MOVES: usize = 1000;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let port = std::env::args().nth(1).ok_or("usage: crowd PORT")?.parse()?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let mut client = Client::connect(port).await?;
    let mut times = Vec::new();
    let mut rooms = 0;
    for _ in 0..LISTS {
        let asked = Instant::now();
        client.ask(Request::Rooms).await?;
        rooms = loop {
            client.read_frame().await?;
            if let ServerMessage::Answer { result: Ok(Reply::Rooms { total, .. }), .. } =
                client.message()?
            {
                break total;
            }
        };
        times.push(asked.elapsed());
    }
    let [p50, p99] = percentiles(times);
    println!("{rooms} {p50:.3} {p99:.3}");

    let mut table = Table::open(port, Mode::Race, 3, SEATS, SPECTATORS.into()).await?;
    let mut times = Vec::new();
    for _ in 0..MOVES {
        times.push(table.play().await?);
    }
    let [p50, p99] = percentiles(times);
    println!("{MOVES} {p50:.3} {p99:.3}");
    Ok(())
}
