//! Plays all secrets at once. Those that have answered alike so far share a position, so each
//! position is thought about only once.

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// Turns a position into the result that ends there, if any, and the positions that follow.
type Visit<'a, P, R> = dyn Fn(P) -> (Option<R>, Vec<P>) + Sync + 'a;

/// Visits `root` and all that follows from it on `threads` threads, and gathers the results.
pub(crate) fn walk<P: Send, R: Send>(root: P, threads: usize, visit: &Visit<P, R>) -> Vec<R> {
    let pool = || ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).build().ok();
    // Where the system refuses more threads, this one does it all.
    match (threads > 1).then(pool).flatten() {
        Some(pool) => pool.install(|| descend(root, true, visit)),
        None => descend(root, false, visit),
    }
}

fn descend<P: Send, R: Send>(position: P, parallel: bool, visit: &Visit<P, R>) -> Vec<R> {
    let (result, next) = visit(position);
    let below = |position| descend(position, parallel, visit);
    let mut results: Vec<_> = if parallel {
        next.into_par_iter().flat_map_iter(below).collect()
    } else {
        next.into_iter().flat_map(below).collect()
    };
    results.extend(result);
    results
}
