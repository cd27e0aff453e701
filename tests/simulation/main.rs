//! Evenings of accidents. The real server and the real line-mode client run in memory on a paused
//! clock, through random stalls, cuts, quits, kills, restarts, locks and late joins.
//!
//! | Module | Job |
//! |---|---|
//! | `evening` | the room, and the accidents that befall it |
//! | `learner` | what a person does in a practice, and what the store must have of it |
//! | `person` | someone at a client, who answers what it asks |
//! | `slow` | one match over a very slow link |
//! | `wifi` | a person's way to the server, which can stall and be cut |
//! | `witness` | what must hold, judged from the wire and from what the clients print |
//!
//! One evening in ten is a practice. `HANGMIND_TEST_SEEDS=N` plays more evenings, from the seed
//! `HANGMIND_TEST_FROM`. `HANGMIND_TEST_SEED=N` prints one.

mod evening;
mod learner;
mod person;
mod slow;
mod wifi;
mod witness;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::witness::Fault;

fn number(variable: &str) -> Option<u64> {
    std::env::var(variable).ok().map(|value| value.parse().expect("a number"))
}

#[test]
fn the_rare_evenings_that_once_went_wrong_go_well() {
    for seed in [58_721, 83_920, 99_324] {
        assert_eq!(evening::run(seed, false).fault, None, "{seed}");
    }
}

#[test]
fn nobody_is_stranded_and_no_place_guess_or_move_is_lost() {
    let one = number("HANGMIND_TEST_SEED");
    let first = one.or(number("HANGMIND_TEST_FROM")).unwrap_or(0);
    let seeds = first..first + one.map_or(number("HANGMIND_TEST_SEEDS").unwrap_or(80), |_| 1);
    let next = AtomicU64::new(seeds.start);
    let faults = Mutex::new(BTreeMap::<Fault, Vec<_>>::new());
    let finished = AtomicU64::new(0);
    let returns = AtomicU64::new(0);
    let answers = AtomicU64::new(0);
    let play = || {
        while let seed = next.fetch_add(1, Ordering::Relaxed)
            && seeds.contains(&seed)
        {
            let report = evening::run(seed, one.is_some());
            finished.fetch_add(report.finished.into(), Ordering::Relaxed);
            returns.fetch_add(report.returns, Ordering::Relaxed);
            answers.fetch_add(report.answers, Ordering::Relaxed);
            if let Some(fault) = report.fault {
                faults.lock().entry(fault).or_default().push(seed);
            }
        }
    };
    std::thread::scope(|threads| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            threads.spawn(play);
        }
    });

    let evenings = seeds.end - seeds.start;
    let faults = faults.into_inner();
    let finished = finished.into_inner();
    let returns = returns.into_inner();
    let answers = answers.into_inner();
    println!("{evenings} evenings: {finished} ended on final scores, after {returns} returns");
    println!("{answers} answers in practice");
    for (fault, seeds) in &faults {
        println!("{fault:?}: {} evenings, such as {:?}", seeds.len(), &seeds[..seeds.len().min(5)]);
    }
    assert!(faults.is_empty());
    let is_lively = finished > evenings * 3 / 4 && returns > evenings && answers > evenings;
    assert!(one.is_some() || is_lively, "too quiet");
}
