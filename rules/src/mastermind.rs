//! Mastermind: the answer to a guess.

use hangmind_protocol::mastermind::{
    Code, Face, Feedback, FeedbackKind, Mark, Row, Rules, digit_of,
};
use hangmind_protocol::{Play, Refusal, SeatId};
use rand::Rng;

use crate::puzzle::Outcome;

/// Each peg of the secret answers at most one peg of the guess: exact ones first, then misplaced
/// ones from left to right.
///
/// ```
/// # use hangmind_protocol::mastermind::{Feedback, FeedbackKind, Rules};
/// # use hangmind_rules::mastermind::feedback;
/// let code = |digits| Rules::default().parse(digits).unwrap();
/// let answer = feedback(FeedbackKind::Counts, &code("1234"), &code("1111"));
/// assert_eq!(answer, Feedback::Counts { exact: 1, misplaced: 0 });
/// ```
pub fn feedback(kind: FeedbackKind, secret: &Code, guess: &Code) -> Feedback {
    let pairs = || secret.pegs().iter().zip(guess.pegs());
    let mut unanswered = [0_u8; 10];
    for (&hidden, _) in pairs().filter(|(hidden, guessed)| hidden != guessed) {
        unanswered[usize::from(hidden)] += 1;
    }
    let marks = pairs().map(|(hidden, guessed)| match &mut unanswered[usize::from(*guessed)] {
        _ if hidden == guessed => Mark::Exact,
        0 => Mark::Absent,
        left => {
            *left -= 1;
            Mark::Misplaced
        }
    });
    match kind {
        FeedbackKind::Positions => Feedback::Positions(marks.collect()),
        FeedbackKind::Counts => {
            let (exact, misplaced) = marks.fold((0, 0), |(exact, misplaced), mark| {
                (
                    exact + u8::from(mark == Mark::Exact),
                    misplaced + u8::from(mark == Mark::Misplaced),
                )
            });
            Feedback::Counts { exact, misplaced }
        }
    }
}

/// A code, and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) secret: Code,
    pub(crate) face: Face,
}

impl Puzzle {
    pub(crate) fn guess(
        &mut self,
        rules: &Rules,
        by: SeatId,
        typed: &str,
        hinted: bool,
    ) -> Result<Outcome, Refusal> {
        let guess = rules.parse(typed)?;
        let feedback = feedback(rules.feedback, &self.secret, &guess);
        let row = Row { by, guess, feedback, hinted };
        let exact = |code: &Code| {
            code.pegs().iter().zip(self.secret.pegs()).filter(|(a, b)| a == b).count()
        };
        let best = self.face.rows.iter().map(|row| exact(&row.guess)).max().unwrap_or(0);
        let placed = exact(&guess).saturating_sub(best) as u8;
        self.face.rows.push(row.clone());
        Ok(Outcome {
            spelling: digits(&guess).into(),
            play: Play::Mastermind(row),
            costly: true,
            uncovered: 0,
            placed,
            solved: guess == self.secret,
        })
    }
}

/// Reads a setter's code. Unlike the refusal of a guess, this one repeats no part of it.
pub(crate) fn chosen(rules: &Rules, typed: &str) -> Result<Code, Refusal> {
    rules.parse(typed).map_err(|refusal| match refusal {
        Refusal::RepeatedColor { .. } => Refusal::SecretRepeats,
        _ => Refusal::BadSecretCode { pegs: rules.pegs.into(), colors: rules.colors.into() },
    })
}

/// Any code of these rules, each as likely as the next.
pub(crate) fn random(rules: &Rules, rng: &mut impl Rng) -> Option<Code> {
    let (pegs, colors) = (usize::from(rules.pegs), usize::from(rules.colors));
    let code: Vec<_> = if rules.repeats {
        (0..pegs).map(|_| rng.random_range(0..rules.colors)).collect()
    } else {
        rand::seq::index::sample(rng, colors, pegs).iter().map(|color| color as u8).collect()
    };
    Code::new(&code)
}

pub(crate) fn digits(code: &Code) -> String {
    code.pegs().iter().copied().map(digit_of).collect()
}
