//! A member's tie to the room. Only [`Link::Left`] is a person's wish. A lost connection says
//! nothing of what they want: it decides how long the others wait, and not what is theirs.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::outbox::Outbox;

/// How long the room waits for someone without a connection.
const GRACE: Duration = Duration::from_secs(20);
/// How long their place is kept: ten minutes, and the time that reconnecting can take.
pub(super) const KEPT: Duration = Duration::from_secs(10 * 60 + 30);

#[derive(Clone)]
pub(super) enum Link {
    Online(Arc<Outbox>),
    /// Without a connection since then. The room waits.
    Offline(Instant),
    /// The same, past [`GRACE`]. The room goes on, and keeps the place.
    Absent(Instant),
    /// The same, past [`KEPT`]. Only a seat in a match is still kept.
    Lapsed(Instant),
    /// It left on purpose. Only a seat in a running match is still kept.
    Left(Instant),
}

/// A room that comes back from the store has no connections yet.
impl Default for Link {
    fn default() -> Self {
        Self::Offline(Instant::now())
    }
}

impl Link {
    pub(super) fn outbox(&self) -> Option<&Arc<Outbox>> {
        match self {
            Self::Online(outbox) => Some(outbox),
            _ => None,
        }
    }

    pub(super) fn is_online(&self) -> bool {
        self.outbox().is_some()
    }

    /// Whether it is without a connection, and did not choose to be.
    pub(super) fn is_lost(&self) -> bool {
        !matches!(self, Self::Online(_) | Self::Left(_))
    }

    pub(super) fn is_waited_for(&self) -> bool {
        matches!(self, Self::Online(_) | Self::Offline(_))
    }

    pub(super) fn holds_place(&self) -> bool {
        !matches!(self, Self::Lapsed(_) | Self::Left(_))
    }

    pub(super) fn gone_since(&self) -> Option<Instant> {
        match *self {
            Self::Online(_) => None,
            Self::Offline(since) | Self::Absent(since) => Some(since),
            Self::Lapsed(since) | Self::Left(since) => Some(since),
        }
    }

    /// When time alone next changes it.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match *self {
            Self::Offline(since) => Some(since + GRACE),
            Self::Absent(since) => Some(since + KEPT),
            Self::Online(_) | Self::Lapsed(_) | Self::Left(_) => None,
        }
    }

    /// Lets time act, and says whether it did.
    pub(super) fn age(&mut self, now: Instant) -> bool {
        let due = self.deadline().is_some_and(|deadline| deadline <= now);
        if let Some(since) = self.gone_since().filter(|_| due) {
            *self = if now < since + KEPT { Self::Absent(since) } else { Self::Lapsed(since) };
        }
        due
    }
}
