//! The threads on which moves are thought out.
//!
//! Thoughts wait in four lines, so that a person never waits behind bots, and a thought of a
//! millisecond never waits behind those of a hundred.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// What decides which line a thought waits in.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) for_person: bool,
    pub(crate) is_long: bool,
}

pub(crate) struct Thinkers([[Arc<Semaphore>; 2]; 2]);

impl Thinkers {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from).max(2);
        // Long thoughts leave a core to the rest.
        let lines = || [cores, cores - 1].map(|threads| Arc::new(Semaphore::new(threads)));
        Self([lines(), lines()])
    }

    pub(crate) fn of(&self, line: Line) -> Arc<Semaphore> {
        self.0[usize::from(line.for_person)][usize::from(line.is_long)].clone()
    }
}
