//! Mastermind's rules, and its board as players see it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{GameRules, Play, Reveal};
use crate::field::Field;
use crate::inconsistent::{Checked, Inconsistent, require};
use crate::keyword::keywords;
pub use crate::mark::Mark;
use crate::{Mode, Refusal, SeatId, Text, limits};

/// The values of [`Rules::pegs`].
pub const PEGS: RangeInclusive<u8> = 3..=6;
/// The values of [`Rules::colors`].
pub const COLORS: RangeInclusive<u8> = 2..=10;
/// The values of [`Rules::attempts`](field@Rules::attempts).
pub const ATTEMPTS: RangeInclusive<u8> = 1..=20;

const MAX_PEGS: usize = *PEGS.end() as usize;

keywords! {
    /// How much a guess is told.
    FeedbackKind {
        /// How many pegs are exact, and how many misplaced.
        Counts = "counts",
        /// A mark for each peg.
        Positions = "positions",
    }
}

/// The settings of Mastermind rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// Pegs in a code.
    pub pegs: u8,
    /// Colors to choose from.
    pub colors: u8,
    /// Guesses on a board.
    pub attempts: u8,
    /// Whether a color may stand twice, in secrets and in guesses.
    pub repeats: bool,
    /// How much a guess is told.
    pub feedback: FeedbackKind,
}

impl Default for Rules {
    fn default() -> Self {
        Self { pegs: 4, colors: 6, attempts: 10, repeats: true, feedback: FeedbackKind::Counts }
    }
}

impl Rules {
    /// Whether these can be played.
    pub fn check(&self) -> Result<(), Refusal> {
        limits::check("pegs", self.pegs, PEGS)?;
        limits::check("colors", self.colors, COLORS)?;
        limits::check("attempts", self.attempts, ATTEMPTS)?;
        if !self.repeats && self.colors < self.pegs {
            return Err(Refusal::TooFewColors {
                pegs: self.pegs.into(),
                colors: self.colors.into(),
            });
        }
        Ok(())
    }

    /// Reads a code as people type it, and checks it against these rules.
    ///
    /// ```
    /// # use hangmind_protocol::mastermind::Rules;
    /// let rules = Rules::default();
    /// assert_eq!(rules.parse("1,1,2,2"), rules.parse("1122"));
    /// assert_eq!(rules.parse("1122").unwrap().to_string(), "1 1 2 2");
    /// assert!(rules.parse("1127").is_err());
    /// ```
    pub fn parse(&self, typed: &str) -> Result<Code, Refusal> {
        let mut code = Code { len: 0, colors: [0; MAX_PEGS] };
        let mut count = 0;
        for digit in typed.chars().filter(|&c| c != ',' && !c.is_whitespace()) {
            let color = color_of(digit).filter(|&color| color < self.colors).ok_or_else(|| {
                Refusal::NotAColor {
                    typed: Text::from(digit.to_string()),
                    colors: self.colors.into(),
                }
            })?;
            if let Some(peg) = code.colors.get_mut(count) {
                *peg = color;
                code.len += 1;
            }
            count += 1;
        }
        if count != usize::from(self.pegs) || count > MAX_PEGS {
            return Err(Refusal::WrongPegCount { typed: count as u32, pegs: self.pegs.into() });
        }
        match code.repeated() {
            Some(color) if !self.repeats => {
                Err(Refusal::RepeatedColor { color: Text::from(digit_of(color).to_string()) })
            }
            _ => Ok(code),
        }
    }

    fn check_code(&self, code: &Code) -> Checked {
        let in_range = code.pegs().iter().all(|&color| color < self.colors);
        require(in_range && code.pegs().len() == usize::from(self.pegs), "a code")
    }
}

impl GameRules for Rules {
    fn fields(&mut self) -> Vec<(&'static str, Field<'_>)> {
        vec![
            ("pegs", Field::Count(&mut self.pegs, PEGS)),
            ("colors", Field::Count(&mut self.colors, COLORS)),
            ("attempts", Field::Count(&mut self.attempts, ATTEMPTS)),
            ("repeats", Field::Switch(&mut self.repeats)),
            ("feedback", Field::Choice(&mut self.feedback)),
        ]
    }

    fn check(&self) -> Result<(), Refusal> {
        Rules::check(self)
    }

    fn usual_mode(&self) -> Mode {
        Mode::Own
    }

    fn attempts(&self) -> u8 {
        self.attempts
    }

    fn check_face(&self, face: &super::Face, used: u8) -> Checked {
        let super::Face::Mastermind(face) = face else {
            return Err(Inconsistent("another game's board"));
        };
        require(face.rows.len() == usize::from(used), "a board's rows")?;
        for row in &face.rows {
            self.check_code(&row.guess)?;
            row.check_feedback()?;
        }
        Ok(())
    }

    fn check_reveal(&self, reveal: &Reveal) -> Checked {
        match reveal {
            Reveal::Code(code) => self.check_code(code),
            _ => Err(Inconsistent("another game's secret")),
        }
    }

    fn check_play(&self, play: &Play) -> Checked {
        match play {
            Play::Mastermind(row) => row.check_feedback(),
            _ => Err(Inconsistent("another game's guess")),
        }
    }
}

/// The digit that stands for a color: `1` for the first, `0` for the tenth.
pub fn digit_of(color: u8) -> char {
    char::from(b'0' + (color % 10 + 1) % 10)
}

/// The color that `digit` stands for, counted from 0.
pub fn color_of(digit: char) -> Option<u8> {
    digit.to_digit(10).map(|value| (value as u8 + 9) % 10)
}

/// A row of pegs. It prints as `1 1 2 2`.
///
/// It is sent as a `Vec<u8>` of colors, in which 0 is typed as `1`, and 9 as `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct Code {
    len: u8,
    colors: [u8; MAX_PEGS],
}

impl Code {
    /// The code of these colors, counted from 0, if some rules allow it.
    pub fn new(pegs: &[u8]) -> Option<Self> {
        let len = u8::try_from(pegs.len()).ok().filter(|len| PEGS.contains(len))?;
        let mut colors = [0; MAX_PEGS];
        colors[..pegs.len()].copy_from_slice(pegs);
        pegs.iter().all(|color| color < COLORS.end()).then_some(Self { len, colors })
    }

    /// The color of each peg, counted from 0.
    pub fn pegs(&self) -> &[u8] {
        &self.colors[..self.len.into()]
    }

    /// The first color that stands twice.
    fn repeated(&self) -> Option<u8> {
        let pegs = self.pegs();
        (1..pegs.len()).find(|&i| pegs[..i].contains(&pegs[i])).map(|i| pegs[i])
    }
}

impl Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.pegs())
    }
}

impl TryFrom<Vec<u8>> for Code {
    type Error = &'static str;

    fn try_from(pegs: Vec<u8>) -> Result<Self, Self::Error> {
        Self::new(&pegs).ok_or("a code is 3 to 6 pegs of 10 colors")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, &color) in self.pegs().iter().enumerate() {
            write!(f, "{}{}", if i == 0 { "" } else { " " }, digit_of(color))?;
        }
        Ok(())
    }
}

/// The answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Feedback {
    /// Nothing here tells which peg earned which mark.
    Counts {
        /// Pegs of the right color in the right place.
        exact: u8,
        /// Pegs of a right color in another place.
        misplaced: u8,
    },
    /// A mark for each peg, from left to right.
    Positions(Vec<Mark>),
}

/// What is known of a code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    /// The guesses so far, oldest first.
    pub rows: Vec<Row>,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Who made it.
    pub by: SeatId,
    /// The guess.
    pub guess: Code,
    /// The answer.
    pub feedback: Feedback,
    /// Whether the player had asked for a hint on that turn.
    pub hinted: bool,
}

impl Row {
    fn check_feedback(&self) -> Checked {
        let pegs = self.guess.pegs().len();
        let fits = match &self.feedback {
            Feedback::Counts { exact, misplaced } => {
                usize::from(*exact) + usize::from(*misplaced) <= pegs
            }
            Feedback::Positions(marks) => marks.len() == pegs,
        };
        require(fits, "the answer to a guess")
    }
}
