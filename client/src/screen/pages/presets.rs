//! Rules that are ready made.

use hangmind_protocol::hangman::{Level, Picture};
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{Game, Games, Hints, Mode, Settings};

use crate::Lang;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Preset {
    Classic,
    Family,
    Classroom,
    Expert,
}

impl Preset {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Family, Self::Classroom, Self::Expert];

    /// The preset that `settings` are, if they are one.
    pub(crate) fn of(settings: &Settings) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.applied_to(settings) == *settings)
    }

    /// A preset leaves the game, the length of the match and the clock alone.
    pub(crate) fn applied_to(self, old: &Settings) -> Settings {
        let mut new = Settings {
            rounds: old.rounds,
            turn_seconds: old.turn_seconds,
            ..Settings::new(old.games)
        };
        let (word, code) = (&mut new.hangman, &mut new.mastermind);
        if matches!(self, Self::Family | Self::Classroom) {
            (word.picture, word.clues, code.attempts) = (Picture::Balloons, true, 12);
        }
        match self {
            Self::Classic => {}
            Self::Family => {
                (word.misses, word.level, code.feedback) =
                    (10, Level::Easy, FeedbackKind::Positions);
                new.hints = Hints::On;
            }
            Self::Classroom => {
                (word.misses, new.mode, new.hints) = (8, Some(Mode::Race), Hints::Off)
            }
            Self::Expert => {
                (word.misses, word.level, code.pegs, code.colors) = (5, Level::Hard, 5, 8);
                new.hints = Hints::Off;
            }
        }
        new
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Classic => lang.pick("classic", "classique"),
            Self::Family => lang.pick("family", "famille"),
            Self::Classroom => lang.pick("classroom", "classe"),
            Self::Expert => "expert",
        }
    }

    pub(crate) fn about(self, lang: Lang) -> &'static str {
        match self {
            Self::Classic => lang.pick("The usual rules.", "Les règles habituelles."),
            Self::Family => lang.pick(
                "Short words with clues, more attempts, hints and balloons.",
                "Mots courts avec indices, plus de tentatives, conseils et ballons.",
            ),
            Self::Classroom => lang.pick(
                "Everyone races on the same secret, with clues and balloons.",
                "Tout le monde cherche le même secret, avec indices et ballons.",
            ),
            Self::Expert => lang.pick(
                "Long words, few misses, 5 pegs of 8 colors, no hints.",
                "Mots longs, peu d'erreurs, 5 pions de 8 couleurs, sans conseils.",
            ),
        }
    }
}

/// The games that start from the menu with no form.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Difficulty {
    Easy,
    Classic,
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Classic, Self::Hard];

    pub(crate) fn settings(self, game: Game) -> Settings {
        let games = match game {
            Game::Hangman => Games::Hangman,
            Game::Mastermind => Games::Mastermind,
        };
        let mut settings = Settings { turn_seconds: 0, ..Settings::new(games) };
        let (word, code) = (&mut settings.hangman, &mut settings.mastermind);
        match self {
            Self::Easy => {
                (word.level, word.clues, code.feedback) =
                    (Level::Easy, true, FeedbackKind::Positions);
            }
            Self::Classic => {}
            Self::Hard => (word.level, code.pegs, code.colors) = (Level::Hard, 5, 8),
        }
        settings
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Easy => lang.pick("Easy", "Facile"),
            Self::Classic => lang.pick("Classic", "Classique"),
            Self::Hard => lang.pick("Hard", "Difficile"),
        }
    }

    pub(crate) fn about(self, lang: Lang, game: Game) -> &'static str {
        let (english, french) = match (game, self) {
            (Game::Hangman, Self::Easy) => (
                "Words of 6 letters or fewer, with clues.",
                "Mots de 6 lettres au plus, avec indices.",
            ),
            (Game::Hangman, Self::Classic) => ("Words of any length.", "Mots de toute longueur."),
            (Game::Hangman, Self::Hard) => {
                ("Words of 7 letters or more.", "Mots de 7 lettres au moins.")
            }
            (Game::Mastermind, Self::Easy) => (
                "4 pegs, 6 colors, and a mark for each peg.",
                "4 pions, 6 couleurs et une marque par pion.",
            ),
            (Game::Mastermind, Self::Classic) => ("4 pegs, 6 colors.", "4 pions, 6 couleurs."),
            (Game::Mastermind, Self::Hard) => ("5 pegs, 8 colors.", "5 pions, 8 couleurs."),
        };
        lang.pick(english, french)
    }
}
