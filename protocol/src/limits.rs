//! The sizes and times that both sides rely on.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Refusal;

/// The port of a server that was given none.
pub const DEFAULT_PORT: u16 = 4264;

/// The largest frame from a client on the network. Only a word list comes near it.
pub const CLIENT_FRAME: usize = 256 << 10;
/// The largest frame from a server. Only a match record comes near it.
pub const SERVER_FRAME: usize = 16 << 20;

/// Seats in a room.
pub const SEATS: u8 = 64;
/// Connections in a room that hold no seat.
pub const SPECTATORS: u16 = 200;
/// Rooms in one answer to [`Request::Rooms`](crate::Request::Rooms).
pub const LISTED_ROOMS: usize = 200;

/// Terminal columns in a name.
pub const NAME_WIDTH: usize = 20;
/// Characters in a pupil's full name.
pub const FULL_NAME_CHARS: usize = 80;
/// Characters in a line of chat.
pub const CHAT_CHARS: usize = 200;
/// Characters in a clue.
pub const CLUE_CHARS: usize = 120;
/// Characters in any [`Text`](crate::Text).
pub const TEXT_CHARS: usize = 400;

/// Characters that are kept of a try at spelling a word.
pub const TYPED_CHARS: usize = 60;
/// Right tries in a row that make a word known.
pub const KNOWN: u8 = 3;
/// Rounds in a match.
pub const ROUNDS: RangeInclusive<u8> = 1..=99;
/// Teams in a match; 0 is everyone for themselves.
pub const TEAMS: RangeInclusive<u8> = 0..=8;
/// Names on a class's list.
pub const PUPILS: usize = 200;
/// Seconds on the turn clock; 0 is no clock.
pub const TURN_SECONDS: RangeInclusive<u16> = 0..=3600;
/// Extra attempts that the owner can give a seat.
pub const EXTRA_ATTEMPTS: RangeInclusive<u8> = 0..=10;

/// How often a client sends a ping.
pub const HEARTBEAT: Duration = Duration::from_secs(4);
/// How long either side bears silence before it gives the link up.
pub const SILENCE: Duration = Duration::from_secs(13);

/// Refuses a `value` of `setting` that is outside `range`.
pub fn check<T: Copy + PartialOrd + Into<u32>>(
    setting: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Refusal::out_of_range(setting, range))
}

impl Refusal {
    /// For a value of `setting` that is not in `range`.
    pub fn out_of_range<T: Into<u32>>(setting: &str, range: RangeInclusive<T>) -> Self {
        let (min, max) = range.into_inner();
        Self::OutOfRange { setting: setting.into(), min: min.into(), max: max.into() }
    }
}
