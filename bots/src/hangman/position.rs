//! What is known of a word.

use std::ops::Not;

use hangmind_protocol::hangman::{BLANK, Face};

/// A set of capital letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Letters(u32);

impl Letters {
    /// The capitals among `cells`.
    pub(super) fn of(cells: &[u8]) -> Self {
        cells.iter().fold(Self::default(), |letters, &cell| letters.with(cell))
    }

    /// These and `cell`, if it is a capital.
    pub(super) fn with(self, cell: u8) -> Self {
        if cell.is_ascii_uppercase() { Self(self.0 | 1 << index(cell)) } else { self }
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(super) fn has(self, cell: u8) -> bool {
        cell.is_ascii_uppercase() && self.0 >> index(cell) & 1 == 1
    }

    /// In alphabetical order.
    pub(super) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self.0;
        (0..self.0.count_ones()).map(move |_| {
            let letter = b'A' + rest.trailing_zeros() as u8;
            rest &= rest - 1;
            letter
        })
    }
}

impl Not for Letters {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ ((1 << ALPHABET) - 1))
    }
}

pub(super) const ALPHABET: usize = 26;

/// The place of a capital in the alphabet, counted from 0.
pub(super) fn index(letter: u8) -> usize {
    usize::from(letter - b'A')
}

/// The cells of `word` that hold `letter`, a bit for each.
pub(super) fn places(word: &[u8], letter: u8) -> u64 {
    word.iter().fold(0, |places, &cell| places << 1 | u64::from(cell == letter))
}

/// The letters of `word` without its hyphens, apostrophes and spaces, as a try at it is typed.
pub(super) fn typed(word: &[u8]) -> String {
    word.iter().filter(|cell| cell.is_ascii_uppercase()).map(|&cell| char::from(cell)).collect()
}

/// A board in play.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// As in [`Face::cells`].
    pub(super) cells: Vec<u8>,
    pub(super) tried: Letters,
    /// The tries at the whole word that failed.
    pub(super) wrong: Vec<String>,
    /// Misses left.
    pub(super) lives: u8,
}

impl Position {
    pub(super) const BLANK: u8 = BLANK as u8;

    /// The position before any guess at `word`.
    pub(super) fn start(word: &[u8], lives: u8) -> Self {
        let hide = |&cell: &u8| if cell.is_ascii_uppercase() { Self::BLANK } else { cell };
        let cells = word.iter().map(hide).collect();
        Self { cells, tried: Letters::default(), wrong: Vec::new(), lives }
    }

    /// The position that `face` shows.
    pub(super) fn of(face: &Face, lives: u8) -> Self {
        let mut position = Self::start(face.cells.as_bytes(), lives);
        face.tries.iter().for_each(|tried| position.advance(&tried.guess, face.cells.as_bytes()));
        Self { lives, ..position }
    }

    /// Plays a letter or a whole word. `secret` need only show the cells that this uncovers.
    pub(super) fn advance(&mut self, guess: &str, secret: &[u8]) {
        if let &[letter] = guess.as_bytes() {
            self.try_letter(letter, secret);
        } else if guess == typed(secret) {
            self.cells = secret.to_vec();
        } else {
            self.wrong.push(guess.to_owned());
            self.lives = self.lives.saturating_sub(1);
        }
    }

    pub(super) fn try_letter(&mut self, letter: u8, secret: &[u8]) {
        self.tried = self.tried.with(letter);
        self.lives = self.lives.saturating_sub((!secret.contains(&letter)).into());
        for (cell, _) in self.cells.iter_mut().zip(secret).filter(|(_, hidden)| **hidden == letter)
        {
            *cell = letter;
        }
    }

    /// Whether the secret could be `word`.
    pub(super) fn allows(&self, word: &[u8]) -> bool {
        let fits = |(&cell, &letter): (&u8, &u8)| match cell {
            Self::BLANK => (!self.tried).has(letter),
            _ => cell == letter,
        };
        word.len() == self.cells.len()
            && self.cells.iter().zip(word).all(fits)
            && self.wrong.iter().all(|wrong| *wrong != typed(word))
    }

    pub(super) fn blanks(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == Self::BLANK).count()
    }

    /// The share of the letters that is uncovered, from 0 to 1.
    pub(super) fn uncovered(&self) -> f64 {
        let shown = typed(&self.cells).len();
        shown as f64 / (shown + self.blanks()).max(1) as f64
    }
}
