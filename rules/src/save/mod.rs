//! A match as text that a person can read. docs/save-format.md describes it.

mod older;
mod read;
mod search;
mod write;

use hangmind_protocol::Refusal;

pub use self::read::read;
pub use self::search::{lesson_in, mentions};
pub use self::write::{END, write, write_entry, write_from};

/// The version that is written. `older` turns the lines of earlier ones into its lines.
const VERSION: u32 = 3;
/// How the line `edition` names [`Edition::First`](crate::Edition::First).
const FIRST_EDITION: &str = "1.1";
/// The largest save that is read.
pub const MAX_BYTES: usize = 15 << 20;

/// Why a save was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct SaveError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a line of a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It does not begin as a save does.
    #[error("this is not a hangmind save")]
    NotASave,
    /// It is of this later version.
    #[error("version {0} is newer than this program reads")]
    Newer(u32),
    /// It is larger than [`MAX_BYTES`].
    #[error("the save is too large")]
    TooLarge,
    /// The line means nothing.
    #[error("the line cannot be read")]
    Unreadable,
    /// The line makes settings that cannot be played.
    #[error("{0}")]
    Settings(Refusal),
    /// The rules refuse the entry.
    #[error("this cannot happen at that point of the match")]
    Impossible,
    /// The last line is missing.
    #[error("the save is cut short")]
    CutShort,
}

impl Fault {
    fn at(self, line: usize) -> SaveError {
        SaveError { line, fault: self }
    }
}

/// A line that is not blank.
#[derive(Clone)]
struct Line {
    /// Counted from 1.
    number: usize,
    /// None if it could not be split.
    words: Vec<String>,
}

impl Line {
    fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }

    /// Whether the header ends before it.
    fn ends_header(&self) -> bool {
        matches!(self.words()[..], ["seat" | "round" | "end", ..])
    }
}
