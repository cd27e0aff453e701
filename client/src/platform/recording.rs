//! A saved match that can be stepped through.

use hangmind_protocol::{Facts, Review, SeatId, View};

use crate::Replay;

/// A [`Replay`], with what came after version 1.
pub trait Recording: Send + Sync {
    /// How many steps there are; at least one.
    fn steps(&self) -> usize;

    /// What shows at a step, counted from 0. Going forward is cheap.
    fn at(&self, step: usize) -> (View, Facts);

    /// The review of `seat`'s board in the last round that is over at `step`.
    fn review(&self, step: usize, seat: SeatId) -> Option<Review>;
}

impl Recording for Replay {
    fn steps(&self) -> usize {
        self.steps
    }

    fn at(&self, step: usize) -> (View, Facts) {
        ((self.view)(step), Facts::default())
    }

    fn review(&self, _: usize, _: SeatId) -> Option<Review> {
        None
    }
}
