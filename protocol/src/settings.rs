//! The rules that people choose for a match.

use serde::{Deserialize, Serialize};

use crate::games::{Game, GameRules, Games, hangman, mastermind, wordmind};
use crate::keyword::{Keyword, keywords};
use crate::{Accents, Dealt, Mode, Refusal, WordOrder, WordRules, WordsView, limits};

keywords! {
    /// Where secrets come from.
    Secrets {
        /// The server draws them.
        Random = "random",
        /// The seats choose them for each other.
        Players = "players",
    }
}

keywords! {
    /// When a seat may ask for the expert's move.
    Hints {
        /// Only when one person plays.
        Solo = "solo",
        /// Always.
        On = "on",
        /// Never.
        Off = "off",
    }
}

keywords! {
    /// What ends a reveal.
    Pace {
        /// A few seconds, or every player going on.
        Auto = "auto",
        /// The owner going on. A room without one plays as with [`Pace::Auto`].
        Owner = "owner",
    }
}

keywords! {
    /// How points are given.
    Scoring {
        /// Whoever finishes a board takes its attempts left.
        Classic = "classic",
        /// So that neither the order of the seats nor the last move decides.
        Fair = "fair",
    }
}

impl Scoring {
    /// What finishing a board is worth by fair scoring.
    pub const FINISH: u16 = 3;
    /// The same on a shared board where someone has not had a turn yet.
    pub const EARLY_FINISH: u16 = 1;
}

keywords! {
    /// How well a bot plays.
    BotLevel {
        /// A child can beat it.
        Easy = "easy",
        /// Like a careful adult.
        Normal = "normal",
        /// As well as we know how.
        Expert = "expert",
    }
}

/// The rules of a match. [`Settings::check`] says whether they can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Which games.
    pub games: Games,
    /// How many rounds; `None` leaves it to [`Settings::rounds_for`].
    pub rounds: Option<u8>,
    /// Whether the match lasts until each word of its list has been played, whatever `rounds` says.
    pub all_words: bool,
    /// The mode of every round; `None` leaves it to [`Settings::mode_of`].
    pub mode: Option<Mode>,
    /// Whether, with no `mode`, each of several games is played in the mode that it has alone.
    /// Stored matches of hangmind 1.0 and 1.1 were, and no form offers it.
    pub mode_per_game: bool,
    /// Where secrets come from.
    pub secrets: Secrets,
    /// Seconds before an unplayed turn passes; 0 is no clock.
    pub turn_seconds: u16,
    /// Whether to wait between rounds and before a bot's move.
    pub pauses: bool,
    /// When hints are given.
    pub hints: Hints,
    /// How points are given.
    pub scoring: Scoring,
    /// How many teams. With 1, everyone plays together against the game.
    pub teams: u8,
    /// What ends a reveal.
    pub pace: Pace,
    /// With a day, counted from 1970-01-01, the secrets are that day's.
    pub day: Option<u32>,
    /// The rules of the word list, in any game of words.
    pub words: WordRules,
    /// The rules of hangman rounds.
    pub hangman: hangman::Rules,
    /// The rules of Mastermind rounds.
    pub mastermind: mastermind::Rules,
    /// The rules of wordmind rounds.
    pub wordmind: wordmind::Rules,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Games::default())
    }
}

impl Settings {
    /// The default rules for `games` on a network.
    pub fn new(games: Games) -> Self {
        Self {
            games,
            rounds: None,
            all_words: false,
            mode: None,
            mode_per_game: false,
            secrets: Secrets::Random,
            turn_seconds: 60,
            pauses: true,
            hints: Hints::Solo,
            scoring: Scoring::Fair,
            teams: 0,
            pace: Pace::Auto,
            day: None,
            words: WordRules::default(),
            hangman: hangman::Rules::default(),
            mastermind: mastermind::Rules::default(),
            wordmind: wordmind::Rules::default(),
        }
    }

    /// The rules of a sitting, in which words are typed whole and accents count. Of these settings,
    /// it keeps only the alphabet.
    pub fn for_sitting(self) -> Self {
        let words = WordRules {
            accents: Accents::Count,
            alphabet: self.words.alphabet,
            order: WordOrder::Listed,
            ..WordRules::default()
        };
        let hangman = hangman::Rules { words_only: true, ..hangman::Rules::default() };
        Self { turn_seconds: 0, hints: Hints::Off, words, hangman, ..Self::new(Games::Hangman) }
    }

    pub(crate) fn rules_of(&self, game: Game) -> &dyn GameRules {
        match game {
            Game::Hangman => &self.hangman,
            Game::Mastermind => &self.mastermind,
            Game::Wordmind => &self.wordmind,
        }
    }

    pub(crate) fn rules_of_mut(&mut self, game: Game) -> &mut dyn GameRules {
        match game {
            Game::Hangman => &mut self.hangman,
            Game::Mastermind => &mut self.mastermind,
            Game::Wordmind => &mut self.wordmind,
        }
    }

    /// The mode in which `game` is played.
    pub fn mode_of(&self, game: Game) -> Mode {
        let is_mix = self.games.cycle().len() > 1 && !self.mode_per_game;
        let usual = if is_mix { Mode::FOR_A_MIX } else { self.rules_of(game).usual_mode() };
        self.mode.unwrap_or(usual)
    }

    /// The attempts on a board of `game`, before any extra ones.
    pub fn attempts_of(&self, game: Game) -> u8 {
        self.rules_of(game).attempts()
    }

    /// Which of `words` a round of `game` is dealt. `None` if it hides no words.
    pub fn dealt_in(&self, game: Game, words: &WordsView) -> Option<Dealt> {
        self.rules_of(game).dealt(self.words.level, words)
    }

    /// Whether the server deals words from a list.
    pub fn deals_words(&self) -> bool {
        self.secrets == Secrets::Random && self.games.hide_words()
    }

    /// Whether `game` is played as spelling, which has no hints and no reviews.
    pub fn is_spelling(&self, game: Game) -> bool {
        self.rules_of(game).is_spelling()
    }

    /// Whether dealt words are to be spelled, so that saying them aloud gives nothing away.
    pub fn is_dictation(&self) -> bool {
        self.deals_words() && self.games.cycle().iter().any(|&game| self.is_spelling(game))
    }

    /// Whether some of its rounds could have hints.
    pub fn can_hint(&self) -> bool {
        self.games.cycle().iter().any(|&game| !self.is_spelling(game))
    }

    /// The length of a match that starts with `seats` seats, unless it plays all the words.
    pub fn rounds_for(&self, seats: usize) -> u8 {
        self.rounds.unwrap_or_else(|| self.usual_rounds(seats))
    }

    fn usual_rounds(&self, seats: usize) -> u8 {
        const USUAL: usize = 3;
        const MOST_FOR_FAIRNESS: usize = 8;
        let games = self.games.cycle();
        // In so many rounds, each seat sets or opens once in each game.
        let lap = seats.max(1) * games.len();
        let shares_a_board = games.iter().any(|&game| !self.mode_of(game).has_board_each());
        let rounds = if self.secrets == Secrets::Players {
            // Teams set in turn, and each as often as the others.
            lap.next_multiple_of(usize::from(self.teams).clamp(1, seats.max(1)) * games.len())
        } else if self.scoring == Scoring::Fair && shares_a_board && seats > 1 {
            USUAL.next_multiple_of(lap).min(MOST_FOR_FAIRNESS)
        } else {
            USUAL
        };
        self.games.in_whole_cycles(rounds)
    }

    /// Whether a match can be played by these rules.
    pub fn check(&self) -> Result<(), Refusal> {
        if let Some(rounds) = self.rounds {
            limits::check("rounds", rounds, limits::ROUNDS)?;
        }
        if self.all_words && !self.deals_words() {
            return Err(Refusal::NoDealtWords);
        }
        limits::check("teams", self.teams, limits::TEAMS)?;
        limits::check("turn-seconds", self.turn_seconds, limits::TURN_SECONDS)?;
        Game::ALL.iter().try_for_each(|&game| self.rules_of(game).check())
    }

    /// Whether `seats` seats are enough for these rules.
    pub fn check_seats(&self, seats: usize) -> Result<(), Refusal> {
        match (seats, self.secrets) {
            (0, _) => Err(Refusal::NobodySeated),
            (1, Secrets::Players) => Err(Refusal::NeedsTwoSeats),
            _ => Ok(()),
        }
    }
}
