//! Where what was typed differs from a word, letter by letter.

use hangmind_words::Folding;

use crate::{Lang, t};

/// A place in a word, beside what was typed there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// It was right.
    Same(char),
    /// The first was typed for the second, which differs only in its accent.
    Accent(char, char),
    /// The first was typed for the second.
    Wrong(char, char),
    /// It was left out.
    Missing(char),
    /// It was typed, and the word does not have it.
    Extra(char),
}

impl Letter {
    /// What was typed there.
    pub fn typed(self) -> Option<char> {
        match self {
            Self::Same(typed) | Self::Extra(typed) => Some(typed),
            Self::Accent(typed, _) | Self::Wrong(typed, _) => Some(typed),
            Self::Missing(_) => None,
        }
    }

    /// What the word has there.
    pub fn wanted(self) -> Option<char> {
        match self {
            Self::Same(wanted) | Self::Missing(wanted) => Some(wanted),
            Self::Accent(_, wanted) | Self::Wrong(_, wanted) => Some(wanted),
            Self::Extra(_) => None,
        }
    }

    /// Whether the two are the same.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Same(_))
    }

    fn of(typed: char, wanted: char) -> Self {
        let is_same_by = |folding: Folding| {
            folding.cells(&typed.to_string()) == folding.cells(&wanted.to_string())
        };
        if is_same_by(Folding::new(None, true)) {
            Self::Same(wanted)
        } else if is_same_by(Folding::default()) {
            Self::Accent(typed, wanted)
        } else {
            Self::Wrong(typed, wanted)
        }
    }

    /// A wrong accent costs least, so that É is set against E.
    fn cost(self) -> usize {
        match self {
            Self::Same(_) => 0,
            Self::Accent(..) => 1,
            Self::Missing(_) | Self::Extra(_) => 2,
            Self::Wrong(..) => 3,
        }
    }
}

/// Sets `typed` against `word` with the fewest changes. Case makes no difference.
pub fn compare(typed: &str, word: &str) -> Vec<Letter> {
    let typed = Vec::from_iter(typed.chars());
    let word = Vec::from_iter(word.chars());
    // For the ends of both from each place on: their least cost, and the letter that begins it.
    let mut best = vec![vec![(0, None); word.len() + 1]; typed.len() + 1];
    for t in (0..=typed.len()).rev() {
        for w in (0..=word.len()).rev() {
            let pair = typed.get(t).zip(word.get(w)).map(|(&a, &b)| Letter::of(a, b));
            let missing = word.get(w).copied().map(Letter::Missing);
            let extra = typed.get(t).copied().map(Letter::Extra);
            let priced = |letter: Letter| {
                let (t, w) = after(letter, t, w);
                (letter.cost() + best[t][w].0, Some(letter))
            };
            let cheapest = [pair, missing, extra].into_iter().flatten().map(priced);
            best[t][w] = cheapest.min_by_key(|&(cost, _)| cost).unwrap_or((0, None));
        }
    }
    let mut letters = Vec::new();
    let mut place = (0, 0);
    while let Some(letter) = best[place.0][place.1].1 {
        letters.push(letter);
        place = after(letter, place.0, place.1);
    }
    letters
}

/// The places in what was typed and in the word that follow `letter`.
fn after(letter: Letter, t: usize, w: usize) -> (usize, usize) {
    (t + usize::from(letter.typed().is_some()), w + usize::from(letter.wanted().is_some()))
}

/// The differences in sentences, for someone who cannot see them.
pub fn told(letters: &[Letter], lang: Lang) -> String {
    let mut sentences = Vec::new();
    let mut number = 0;
    for &letter in letters {
        number += usize::from(letter.wanted().is_some());
        sentences.push(match letter {
            Letter::Same(_) => continue,
            Letter::Accent(typed, wanted) | Letter::Wrong(typed, wanted) => {
                t!(lang, "practice-letter-wrong", number, typed, wanted)
            }
            Letter::Missing(wanted) => t!(lang, "practice-letter-missing", number, wanted),
            Letter::Extra(typed) => t!(lang, "practice-letter-extra", typed),
        });
    }
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(typed: &str, word: &str) -> String {
        let mark = |letter| match letter {
            Letter::Same(it) => it,
            Letter::Accent(..) => '~',
            Letter::Wrong(..) => '!',
            Letter::Missing(_) => '_',
            Letter::Extra(_) => '+',
        };
        compare(typed, word).into_iter().map(mark).collect()
    }

    #[test]
    fn one_slip_marks_one_place() {
        for (typed, word, marked) in [
            ("febuary", "February", "Feb_uary"),
            ("untill", "until", "until+"),
            ("seperate", "separate", "sep!rate"),
            ("eleve", "élève", "~l~ve"),
            ("lhiver", "l’hiver", "l_hiver"),
            ("l'hivre", "l’hiver", "l’hiv_r+"),
            ("", "ox", "__"),
        ] {
            assert_eq!(marks(typed, word), marked, "{typed}");
        }
    }
}
