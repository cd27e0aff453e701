//! How fast one connection may send.

use std::time::Duration;

use hangmind_protocol::{ClientMessage, Order, Refusal, Request};
use tokio::time::Instant;

/// A connection may be this far ahead of its rate.
const BURST: Duration = Duration::from_secs(2);
/// What a request counts for when it makes the server work, or answer at length.
const HEAVY: u32 = 10;
/// Messages over the rate, each sent without waiting for the one before, that make a flood.
const FLOOD: u32 = 8;

/// A script that waits for its answers is slowed down to the rate. One that floods is cut off.
pub(crate) struct Rate {
    per_second: u32,
    /// When everything so far will have been paid for.
    paid_at: Instant,
    /// Messages in a row that were over the rate, with another already behind each.
    unwaited: u32,
}

impl Rate {
    pub(crate) fn new(per_second: u32) -> Self {
        Self { per_second: per_second.max(1), paid_at: Instant::now(), unwaited: 0 }
    }

    /// When `message` may be handled, if not now. `has_more` if others are already behind it.
    pub(crate) fn charge(
        &mut self,
        message: &ClientMessage,
        has_more: bool,
        now: Instant,
    ) -> Result<Option<Instant>, Refusal> {
        let owed = self.paid_at.saturating_duration_since(now);
        let cost = Duration::from_secs(1) * weight(message).min(self.per_second) / self.per_second;
        self.paid_at = now + owed + cost;
        let wait = owed.checked_sub(BURST);
        self.unwaited = if wait.is_some() && has_more { self.unwaited + 1 } else { 0 };
        if self.unwaited == FLOOD {
            return Err(Refusal::TooFast { rate: self.per_second });
        }
        Ok(wait.map(|wait| now + wait))
    }
}

fn weight(message: &ClientMessage) -> u32 {
    match message {
        ClientMessage::Ask {
            request:
                Request::Rooms
                | Request::Create(..)
                | Request::Join { .. }
                | Request::Knock { .. }
                | Request::Project { .. }
                | Request::Resume(_)
                | Request::Start
                | Request::Practise { .. }
                | Request::Say(_)
                | Request::Hint(_)
                | Request::Review(_)
                | Request::Record
                | Request::Order(Order::SetRules(..)),
            ..
        } => HEAVY,
        _ => 1,
    }
}
