//! A match as text that a person can read: `hangmind save 3`, the header, the entries, and `end`.
//! docs/storage.md has an example.
//!
//! A line is words parted by spaces, quoted as in a POSIX shell but with nothing expanded. A `#`
//! that begins a word starts a comment. A save is written in UTF-8, and read in any encoding that
//! a word file may have. It holds no scores, boards or clocks, since loading plays it again. It
//! has no checksum, so an edit that leaves a legal match loads as that match.
//!
//! A new kind of line, or a change in how an entry scores, takes a new version.
//!
//! # The header
//!
//! Its lines come in any order, and each but `reserve` at most once. Every rule has a line that is
//! named like its flag, such as `misses 7`, with `on` or `off` for a switch. A missing rule takes
//! the default of the release that reads it. These lines differ from a flag, or have none:
//!
//! | Line | Values |
//! |---|---|
//! | `game` | `hangman`, `mastermind`, `wordmind`, `mixed` or `all` |
//! | `repeats`, `pauses` | `on` or `off` |
//! | `attempts` | Mastermind's alone, beside `wordmind-attempts` |
//! | `rounds` | what was asked for: a number, `usual` or `all` |
//! | `total-rounds` | how many the match has; if missing, that follows from `rounds` and the seats |
//! | `mode` | also `usual`, or `per-game`: `shared` in hangman and `own` in Mastermind |
//! | `day` | `none`, or the daily game's day, counted from 1970-01-01 |
//! | `match` | up to 16 hexadecimal digits, which tell it from other matches |
//! | `began` | a time in RFC 3339 |
//! | `class NAME ID` | a lesson's class, and 16 hexadecimal digits under which its marks are kept |
//! | `edition 1.1` | it began in hangmind 1.0 or 1.1, and keeps their rules |
//! | `list NAME` | a built-in list; `en` if missing |
//! | `words NAME LANGUAGE COUNT` | in place of `list`, a player's own |
//! | `reserve WORD` | a word that is dealt, in the order of the deals; a finished match has none |
//!
//! A WORD is its spelling, then any of `theme KEY`, `clue TEXT`, and `or SPELLING` for each other
//! answer to that clue, in that order.
//!
//! # The entries
//!
//! N is a seat, counted from 1 by the `seat` lines. A SECRET is `word WORD` or `code DIGITS`.
//! Someone who is not named is called after their seat, as `?1`. A save has at least one round.
//!
//! | Line | What happened |
//! |---|---|
//! | `seat NAME`, `seat NAME bot LEVEL` | someone sat down, to play from the next round |
//! | `opens N` | before the first round: this seat begins it |
//! | `round` | the next round began |
//! | `deal SECRET`, `choose N SECRET` | a secret was dealt at random, or set by a seat |
//! | `real yes`, `real no` | with fair points, whether the setter's word was in the dictionary |
//! | `guess N GUESS` | a letter, word or code, which is not looked up in a dictionary again |
//! | `hint N TEXT` | the seat was given this hint |
//! | `pass N`, `skip N` | its turn ran out, or the owner passed it |
//! | `away N`, `back N` | its player left, or came back |
//! | `offline N`, `quit N`, `online N` | they lost or regained sight of it; only marks change |
//! | `kick N`, `readmit N` | the owner removed it, or undid that |
//! | `reseat N NAME`, `rename N NAME` | it went to someone else, or its player got another name |
//! | `team N COLOR`, `extra N COUNT` | it changed teams, or was given extra attempts |
//! | `new-lesson` | a stored lesson was loaded here, and keeps the marks above |
//! | `stop-round`, `stop-match` | it was ended early; an end by the rules takes no line |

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
