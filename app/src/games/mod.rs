//! The games. Each implements [`GameModel`]: what every front end says and decides about it.

pub mod hangman;
pub mod marks;
pub mod mastermind;
mod word;
pub mod wordmind;

use std::ops::RangeInclusive;

pub use hangmind_protocol::hangman::Picture;
use hangmind_protocol::{Board, Game, Keyword, Move, Play, Reveal, Settings, View, WordsView};
use jiff::civil::Weekday;

use crate::{Lang, t};

/// One game's words, and its part in the model of a room.
pub trait GameModel {
    /// Its name, as a title.
    fn title(&self, lang: Lang) -> &'static str;

    /// What people may type in place of its keyword.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// What it is, in a sentence.
    fn about(&self, lang: Lang) -> &'static str;

    /// How to play it.
    fn help(&self, lang: Lang) -> Help;

    /// Changes its usual rules to those for a beginner.
    fn make_easy(&self, settings: &mut Settings);

    /// Changes its usual rules to those for an expert.
    fn make_hard(&self, settings: &mut Settings);

    /// Changes its usual rules to those of the daily game on `weekday`.
    fn make_daily(&self, _settings: &mut Settings, _weekday: Weekday) {}

    /// Those of its daily rules that change through the week, in a few words.
    fn twist(&self, _lang: Lang, _settings: &Settings) -> Option<String> {
        None
    }

    /// The six numbers of attempts that a daily board most often takes.
    fn usual_attempts(&self) -> RangeInclusive<u8> {
        1..=6
    }

    /// A sentence each on its easy, usual and hard rules.
    fn about_difficulties(&self, lang: Lang) -> [&'static str; 3];

    /// Its rules, a few words each. `list` is the name of the room's `words`.
    fn describe_rules(
        &self,
        lang: Lang,
        settings: &Settings,
        words: &WordsView,
        list: &str,
    ) -> Vec<String>;

    /// Asks for a guess, of the player called `name` if there is any doubt who. With `touch`, they
    /// have buttons and no keyboard.
    fn ask_guess(&self, lang: Lang, settings: &Settings, name: Option<&str>, touch: bool)
    -> String;

    /// Tells a setter what to do.
    fn ask_secret(&self, lang: Lang) -> &'static str;

    /// What the others are told while a secret is chosen.
    fn secret_being_chosen(&self, lang: Lang) -> &'static str;

    /// What a guess was answered: `miss`, or `1 exact, 0 misplaced`.
    fn answer(&self, lang: Lang, play: &Play) -> String;

    /// Whether that has a word for each tile or peg, which is of no use to someone who sees them.
    fn answers_by_tile(&self, _play: &Play) -> bool {
        false
    }

    /// So many attempts: `3 misses`.
    fn count_attempts(&self, lang: Lang, count: u8) -> String;

    /// So many secrets that a review finds possible.
    fn count_possible(&self, lang: Lang, count: u32) -> String;

    /// The guesses on `board` in signs that give nothing away, for a result to share.
    fn signs(&self, board: &Board) -> String;

    /// Whether a teacher should be told that the pupil on `board` may need help.
    fn is_stuck(&self, board: &Board) -> bool;

    /// Why a person may not mean `play`, which they make on `board` unless it is a secret.
    fn doubt(&self, lang: Lang, view: &View, board: Option<&Board>, play: &Move) -> Option<Doubt>;

    /// Whether the guess that solves a board spends an attempt too.
    fn solving_spends_attempt(&self) -> bool;

    /// Whether the next guess can be made ready while others play.
    fn has_drafts(&self) -> bool;

    /// Whether a teacher can show the class the review of any pupil's board.
    fn has_class_reviews(&self) -> bool;
}

/// The model of `game`.
pub fn of(game: Game) -> &'static dyn GameModel {
    match game {
        Game::Hangman => &hangman::Hangman,
        Game::Mastermind => &mastermind::Mastermind,
        Game::Wordmind => &wordmind::Wordmind,
    }
}

/// The game that has `typed` among its [aliases](GameModel::aliases), in any letter case.
pub fn by_alias(typed: &str) -> Option<Game> {
    let is_alias = |alias: &&str| alias.eq_ignore_ascii_case(typed);
    Game::ALL.iter().copied().find(|&game| of(game).aliases().iter().any(is_alias))
}

/// `The word was élève`, or `The code was 3 6 3 2`.
pub fn reveal(lang: Lang, reveal: &Reveal) -> String {
    match reveal {
        Reveal::Word(word) => t!(lang, "news-word-was", word),
        Reveal::Code(code) => t!(lang, "news-code-was", code),
    }
}

/// How to play a game. Each part has a paragraph to a line, and a line with ` | ` in it is a term
/// and its meaning.
pub struct Help {
    /// Its aim, and what a guess is told.
    pub rules: &'static str,
    /// How to play with a keyboard.
    pub keys: &'static str,
    /// How to play with buttons, where that needs telling.
    pub touch: Option<&'static str>,
    /// How it scores.
    pub points: &'static str,
}

/// A question to ask before a move is sent.
pub struct Doubt {
    /// The move in its plainest spelling, so that it is asked about only once.
    pub about: String,
    /// What to ask.
    pub question: String,
}
