//! Sets of rules that suit a kind of group.

use hangmind_protocol::hangman::{Level, Picture};
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{Accents, Hints, Keyword, Length, Mode, Settings};

use super::Rules;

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
    /// A race to type each word from its clue, accents and all.
    Spelling,
}

impl Preset {
    /// The one that `rules` are, if any.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| {
            let mut applied = *rules;
            preset.apply_to(&mut applied);
            applied == *rules
        })
    }

    /// [`Preset::apply`], with the rules that came later. The alphabet and the order go with the list.
    pub(super) fn apply_to(self, Rules { settings, more }: &mut Rules) {
        self.apply(settings);
        let spells = self == Self::Spelling;
        if spells || more.words_only {
            more.length =
                if spells && settings.deals_words() { Length::AllWords } else { Length::Rounds };
        }
        (more.words_only, more.accents) =
            (spells, if spells { Accents::Count } else { Accents::Ignore });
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
            Self::Spelling => {
                (settings.mode, settings.hints) = (Some(Mode::Race), Hints::Off);
                (words.clues, words.picture) = (true, Picture::Balloons);
            }
        }
    }
}

impl Keyword for Preset {
    const ALL: &'static [Self] =
        &[Self::Classic, Self::Family, Self::Classroom, Self::Expert, Self::Spelling];

    fn keyword(self) -> &'static str {
        ["classic", "family", "classroom", "expert", "spelling"][self as usize]
    }
}
