//! The settings of a save, one to a line, named like the flags that set them.

use hangmind_protocol::hangman::{self, Level, Picture};
use hangmind_protocol::mastermind::{self, FeedbackKind};
use hangmind_protocol::{Games, Hints, Keyword, Mode, Secrets, Settings};

/// Every setting and its name. Writing and reading share this list, so they cannot drift apart,
/// and a setting that is missing from it does not compile.
pub(super) fn fields(settings: &mut Settings) -> [(&'static str, &mut dyn Value); 17] {
    let Settings { games, rounds, mode, secrets, turn_seconds, pauses, hints, hangman, mastermind } =
        settings;
    let hangman::Rules { misses, level, letters_only, clues, picture } = hangman;
    let mastermind::Rules { pegs, colors, attempts, repeats, feedback } = mastermind;
    [
        ("game", games),
        ("rounds", rounds),
        ("mode", mode),
        ("secrets", secrets),
        ("turn-seconds", turn_seconds),
        ("pauses", pauses),
        ("hints", hints),
        ("misses", misses),
        ("level", level),
        ("letters-only", letters_only),
        ("clues", clues),
        ("picture", picture),
        ("pegs", pegs),
        ("colors", colors),
        ("attempts", attempts),
        ("repeats", repeats),
        ("feedback", feedback),
    ]
}

/// A setting's value, as one word.
pub(super) trait Value {
    fn write(&self) -> String;
    fn set(&mut self, word: &str) -> Option<()>;
}

macro_rules! values {
    ($($type:ty),* => $write:expr, $read:expr) => {$(
        impl Value for $type {
            fn write(&self) -> String {
                let write: fn($type) -> String = $write;
                write(*self)
            }

            fn set(&mut self, word: &str) -> Option<()> {
                let read: fn(&str) -> Option<$type> = $read;
                read(word).map(|value| *self = value)
            }
        }
    )*};
}

values!(u8, u16 => |number| number.to_string(), |word| word.parse().ok());
values!(Games, Secrets, Hints, Level, Picture, FeedbackKind
    => |value| value.keyword().into(), Keyword::from_keyword);
values!(bool => |on| if on { "yes" } else { "no" }.into(), |word| match word {
    "yes" => Some(true),
    "no" => Some(false),
    _ => None,
});
values!(Option<u8> => |rounds| rounds.map_or(DEFAULT.into(), |rounds| rounds.to_string()),
    |word| if word == DEFAULT { Some(None) } else { word.parse().ok().map(Some) });
values!(Option<Mode> => |mode| mode.map_or(DEFAULT, Keyword::keyword).into(),
    |word| if word == DEFAULT { Some(None) } else { Mode::from_keyword(word).map(Some) });

const DEFAULT: &str = "default";
