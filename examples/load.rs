//! Plays real matches in many rooms of four, over loopback, for the scripts in `bench/`.
//!
//! `load PORT IDLE_ROOMS ROOMS WARM_S MEASURE_S THINK_MS [ROUNDS]`
//!
//! It seats IDLE_ROOMS rooms, prints `ready`, and waits for stdin to close. It then leaves all but
//! ROOMS and plays. It prints `start` after the warm-up, `stop` after the measured span, and last
//! `MOVES SECONDS P50_MS P99_MS`. Any refusal or lost connection ends it with an error.

mod table;

use std::time::Duration;

use hangmind_protocol::Mode;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::table::{Result, Table, percentiles};

/// The moves in a match of three rounds.
const USUAL_MATCH: u32 = 30;

/// The span in which moves count.
#[derive(Clone, Copy)]
struct Span {
    start: Instant,
    stop: Instant,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let numbers: Vec<u64> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<std::result::Result<_, _>>()?;
    let [port, idle_rooms, rooms, warm, measure, think, ref rest @ ..] = numbers[..] else {
        return Err("usage: load PORT IDLE_ROOMS ROOMS WARM_S MEASURE_S THINK_MS [ROUNDS]".into());
    };
    let port = u16::try_from(port)?;
    let rounds = u8::try_from(*rest.first().unwrap_or(&99))?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let (go, waiting) = watch::channel(None);
    let mut tables = JoinSet::new();
    for n in 0..idle_rooms.max(rooms) {
        let table = Table::open(port, Mode::Shared, rounds, 4, 0).await?;
        tables.spawn(run(
            table,
            waiting.clone(),
            (n < rooms).then_some(Duration::from_millis(think)),
        ));
    }
    println!("ready");
    tokio::io::copy(&mut tokio::io::stdin(), &mut tokio::io::sink()).await?;

    let start = Instant::now() + Duration::from_secs(warm);
    let span = Span { start, stop: start + Duration::from_secs(measure) };
    go.send_replace(Some(span));
    sleep_until(span.start).await;
    println!("start");
    sleep_until(span.stop).await;
    println!("stop");

    let mut times = Vec::new();
    for table in tables.join_all().await {
        times.extend(table?);
    }
    let moves = times.len();
    let [p50, p99] = percentiles(times);
    println!("{moves} {measure} {p50:.3} {p99:.3}");
    Ok(())
}

/// Waits for the word, then plays with `think` between moves, or leaves if there is none.
async fn run(
    mut table: Table,
    mut go: watch::Receiver<Option<Span>>,
    think: Option<Duration>,
) -> Result<Vec<Duration>> {
    while timeout(Duration::from_secs(1), go.changed()).await.is_err() {
        table.keep_alive().await?;
    }
    let mut times = Vec::new();
    let Some((span, think)) = (*go.borrow()).zip(think) else { return Ok(times) };
    // Real rooms are not in step: each starts anywhere in its match, and anywhere in its pause.
    for _ in 0..rand::random_range(0..USUAL_MATCH) {
        table.play().await?;
    }
    let mut next = Instant::now() + think.mul_f64(rand::random());
    while Instant::now() < span.stop {
        if !think.is_zero() {
            sleep_until(next).await;
            next += think;
        }
        let took = table.play().await?;
        if (span.start..span.stop).contains(&Instant::now()) {
            times.push(took);
        }
    }
    // Hanging up is not part of the work that is being measured.
    sleep(Duration::from_millis(300)).await;
    Ok(times)
}
