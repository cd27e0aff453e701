//! Words that are made known by saying them: by a device's voice, or by an adult.

use serde::{Deserialize, Serialize};

use crate::Text;

/// What a connection's voice has to do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Nothing is spelled here, or this connection may not hold the words.
    #[default]
    Unwanted,
    /// It would be given words after a [`Request::Voice`](crate::Request::Voice).
    Wanted,
    /// It has said that it has one.
    Ready {
        /// The word in play, if any. Whoever dictates a class's test has all of its words.
        words: Vec<Spoken>,
        /// Whether the teacher's page has them too. A projector then speaks only when asked.
        is_second: bool,
    },
}

/// A word for a voice to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoken {
    /// In its true spelling.
    pub word: Text,
    /// Its clue or sentence, with `___` where the word stands.
    pub clue: Option<Text>,
}

/// The words that nobody could know unless they are said, of those that have yet to be spelled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unclued {
    /// How many. Between matches, they are those of the next.
    pub count: u8,
    /// Whether the round in play has one.
    pub is_in_play: bool,
    /// Whether a voice says them to the viewer: their own, or the teacher's.
    pub is_spoken: bool,
    /// Those words, only for the adult.
    pub read_out: Vec<ReadOut>,
}

/// A word for an adult to read out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOut {
    /// Its place in a test, or its round in a match, from 1.
    pub number: u8,
    /// The word.
    pub word: Text,
}
