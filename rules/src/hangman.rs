//! Hangman: letters, tries at the whole word, and the cells that they uncover.

use hangmind_protocol::hangman::{BLANK, Face, Rules, Try};
use hangmind_protocol::limits::CLUE_CHARS;
use hangmind_protocol::{Play, Refusal, SeatId, Text};
use hangmind_words::{Entry, Word, fold};

use crate::puzzle::Outcome;

/// A word, and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) secret: Box<Entry>,
    pub(crate) tries: Vec<Try>,
}

impl Puzzle {
    pub(crate) fn guess(
        &mut self,
        rules: &Rules,
        by: SeatId,
        typed: &str,
        hinted: bool,
    ) -> Result<Outcome, Refusal> {
        let guess = self.read(rules, typed)?;
        let word = letters(self.secret.word.folded());
        let hidden = word.chars().filter(|&letter| !self.shows(letter));
        let found =
            hidden.filter(|&letter| guess == word || guess.chars().eq([letter])).count() as u8;
        let tried = Try { by, guess: guess.into(), found, hinted };
        self.tries.push(tried.clone());
        Ok(Outcome {
            spelling: tried.guess.clone(),
            play: Play::Hangman(tried),
            costly: found == 0,
            uncovered: found,
            solved: word.chars().all(|letter| self.shows(letter)),
        })
    }

    /// The folded letters of a guess that may be played.
    fn read(&self, rules: &Rules, typed: &str) -> Result<String, Refusal> {
        let typed = fold(typed.trim());
        let guess = letters(&typed);
        let stray = |&c: &char| !c.is_ascii_uppercase() && (guess.len() < 2 || !is_mark(c));
        if let Some(c) = typed.chars().filter(|&c| c != ' ').find(stray) {
            return Err(Refusal::NotALetter { typed: c.to_string().into() });
        }
        let word_letters = self.secret.word.letters();
        match guess.len() {
            0 => Err(Refusal::EmptyGuess),
            2.. if rules.letters_only => Err(Refusal::LettersOnly),
            typed @ 2.. if typed != word_letters => {
                Err(Refusal::WrongWordLength { typed: typed as u32, letters: word_letters as u32 })
            }
            _ if self.tries.iter().any(|tried| *tried.guess == guess) => {
                Err(Refusal::AlreadyTried { guess: guess.into() })
            }
            _ => Ok(guess),
        }
    }

    fn shows(&self, letter: char) -> bool {
        self.tries.iter().any(|tried| tried.found > 0 && tried.guess.contains(letter))
    }

    pub(crate) fn face(&self, with_clue: bool) -> Face {
        Face { tries: self.tries.clone(), ..self.showing(|letter| self.shows(letter), with_clue) }
    }

    /// What was known before the first guess.
    pub(crate) fn opening(&self, with_clue: bool) -> Face {
        self.showing(|_| false, with_clue)
    }

    fn showing(&self, shows: impl Fn(char) -> bool, with_clue: bool) -> Face {
        let cell = |c| if is_mark(c) || shows(c) { c } else { BLANK };
        Face {
            cells: self.secret.word.folded().chars().map(cell).collect::<String>().into(),
            tries: Vec::new(),
            theme: self.secret.theme.as_deref().map(Text::new),
            clue: self.secret.clue.as_deref().filter(|_| with_clue).map(Text::new),
        }
    }
}

/// Reads a setter's word. Its refusals repeat no part of it.
pub(crate) fn chosen(typed: &str, clue: Option<&str>) -> Result<Entry, Refusal> {
    let entry = entry(typed, clue).ok_or(Refusal::BadSecretWord)?;
    let spaced = |text: &str| format!(" {} ", text.replace(|c: char| !c.is_alphabetic(), " "));
    let tells = |clue: &str| spaced(&fold(clue)).contains(&spaced(entry.word.folded()));
    if entry.clue.as_deref().is_some_and(tells) {
        return Err(Refusal::ClueTellsWord);
    }
    Ok(entry)
}

/// A word and its clue from outside, made safe to show and to save.
pub(crate) fn entry(spelling: &str, clue: Option<&str>) -> Option<Entry> {
    let clue =
        clue.map(|clue| Text::cut(clue, CLUE_CHARS).to_string()).filter(|clue| !clue.is_empty());
    Some(Entry { word: Word::parse(spelling).ok()?, clue, theme: None })
}

/// Shown from the start, and not counted as a letter.
fn is_mark(c: char) -> bool {
    matches!(c, '-' | '\'' | ' ')
}

fn letters(folded: &str) -> String {
    folded.chars().filter(char::is_ascii_uppercase).collect()
}
