//! A type for each thing that has an identity.

use std::fmt::{self, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{FullName, Refusal, Text};

/// A seat, for the length of one match. It is no index into a view's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub u8);

/// The four letters that name a room. They are sent as four ASCII capitals, with no length.
///
/// ```
/// # use hangmind_protocol::RoomCode;
/// assert_eq!("kmtq".parse::<RoomCode>().unwrap().to_string(), "KMTQ");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "[u8; 4]")]
pub struct RoomCode([u8; 4]);

impl RoomCode {
    /// No vowels, so that no code spells a word, and no B, D, G, N or V, which are heard as P, T,
    /// J, M and B across a room.
    const LETTERS: &[u8] = b"CFHJKLMPQRSTWXZ";

    /// How many codes [`RoomCode::nth`] can make.
    pub const COUNT: u32 = (Self::LETTERS.len() as u32).pow(4);

    /// One of the codes that are easy to say aloud.
    pub fn nth(n: u32) -> Self {
        let base = Self::LETTERS.len() as u32;
        Self([3, 2, 1, 0].map(|place| Self::LETTERS[(n / base.pow(place) % base) as usize]))
    }
}

impl TryFrom<[u8; 4]> for RoomCode {
    type Error = &'static str;

    fn try_from(letters: [u8; 4]) -> Result<Self, Self::Error> {
        let valid = letters.iter().all(u8::is_ascii_uppercase);
        valid.then_some(Self(letters)).ok_or("a room code is four capital letters")
    }
}

impl FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        <[u8; 4]>::try_from(text.trim().to_ascii_uppercase().as_bytes())
            .ok()
            .and_then(|letters| Self::try_from(letters).ok())
            .ok_or_else(|| Refusal::BadRoomCode { typed: Text::cut(text, 20) })
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter.into()))
    }
}

/// A server, whatever its address today. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ServerId(pub u64);

impl fmt::Display for ServerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for ServerId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// A pupil, whatever they are called. The store counts them from 1, and gives no number twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PupilId(pub i64);

impl PupilId {
    /// Stands for someone who is known only by `name`, however it is spelled. It is never stored.
    pub fn of_name(name: &FullName) -> Self {
        let mut hasher = DefaultHasher::new();
        name.plain().hash(&mut hasher);
        Self(hasher.finish().cast_signed() | i64::MIN)
    }

    /// Whether the store gave it.
    pub fn is_stored(self) -> bool {
        self.0 > 0
    }
}

impl fmt::Display for PupilId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PupilId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// A lesson, through saves and crashes. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LessonId(pub u64);

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for LessonId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// A client's proof that a seat is its own.
///
/// The client makes it, so a connection cut before the server's answer loses nothing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 32]);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
