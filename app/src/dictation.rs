//! What a device's voice is to say. Only a browser has one.

use hangmind_protocol::{Spoken, View, Voice};

/// Stands for the word in its sentence.
const GAP: &str = "___";

/// The part of a page or a room that is for the voice.
#[derive(Clone, Debug, PartialEq)]
pub struct Dictation {
    /// That of the list, such as `fr`.
    pub language: String,
    /// Whether the room knows that this device has a voice for it.
    pub has_voice: bool,
    /// What to say now.
    pub saying: Option<Saying>,
}

/// A word, its sentence, and the word again.
#[derive(Clone, Debug, PartialEq)]
pub struct Saying {
    /// It changes whenever a word is asked, be it the same one.
    pub asking: String,
    /// In its true spelling.
    pub word: String,
    /// Its clue, with the word in any gap.
    pub sentence: Option<String>,
    /// Whether it is said only when someone presses a button.
    pub waits: bool,
}

impl Dictation {
    /// With the word at this `place` among those of the voice. `None` if no voice is wanted.
    pub(crate) fn of(view: &View, place: Option<usize>, asking: impl ToString) -> Option<Self> {
        let language = view.room.words.language().to_owned();
        let (words, waits) = match &view.you.voice {
            Voice::Unwanted => return None,
            Voice::Wanted => return Some(Self { language, has_voice: false, saying: None }),
            Voice::Ready { words, is_second } => (words, *is_second),
        };
        let saying = place.and_then(|place| words.get(place)).map(|Spoken { word, clue }| Saying {
            asking: asking.to_string(),
            word: word.to_string(),
            sentence: clue.as_ref().map(|clue| clue.replace(GAP, word).replace('_', "")),
            waits,
        });
        Some(Self { language, has_voice: true, saying })
    }
}
