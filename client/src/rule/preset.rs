//! Sets of rules that suit a kind of group.

use hangmind_protocol::hangman::{Level, Picture};
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{Hints, Keyword, Mode, Settings};

/// A starting point for the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// The defaults.
    Classic,
    /// Short words, clues, hints and more attempts.
    Family,
    /// Everyone races at once.
    Classroom,
    /// Long words and long codes, with no hints.
    Expert,
}

impl Preset {
    /// The one that `settings` are, if any.
    pub(super) fn of(settings: &Settings) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| {
            let mut applied = *settings;
            preset.apply(&mut applied);
            applied == *settings
        })
    }

    /// Replaces the rules, but for the games, the rounds, the clock and the pauses.
    pub fn apply(self, settings: &mut Settings) {
        let Settings { games, rounds, pauses, turn_seconds, .. } = *settings;
        *settings = Settings { rounds, pauses, turn_seconds, ..Settings::new(games) };
        let (words, codes) = (&mut settings.hangman, &mut settings.mastermind);
        match self {
            Self::Classic => {}
            Self::Family => {
                settings.hints = Hints::On;
                (words.misses, words.level, words.clues) = (10, Level::Easy, true);
                (codes.attempts, codes.feedback) = (12, FeedbackKind::Positions);
                words.picture = Picture::Balloons;
            }
            Self::Classroom => {
                (settings.mode, settings.hints, codes.attempts) =
                    (Some(Mode::Race), Hints::Off, 12);
                (words.misses, words.clues, words.picture) = (8, true, Picture::Balloons);
            }
            Self::Expert => {
                settings.hints = Hints::Off;
                (words.misses, words.level) = (5, Level::Hard);
                (codes.pegs, codes.colors) = (5, 8);
            }
        }
    }
}

impl Keyword for Preset {
    const ALL: &'static [Self] = &[Self::Classic, Self::Family, Self::Classroom, Self::Expert];

    fn keyword(self) -> &'static str {
        ["classic", "family", "classroom", "expert"][self as usize]
    }
}
