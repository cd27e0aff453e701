//! The games that start from the menu, with no form.

use hangmind_protocol::hangman::Level;
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{Game, Games, Settings};

use crate::Lang;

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
                "Words of 6 letters or fewer, and a clue if there is one.",
                "Mots de 6 lettres au plus, et un indice s'il y en a un.",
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
