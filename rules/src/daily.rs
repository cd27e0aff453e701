//! The secrets of a day. They follow from the day alone, so that everyone has the same.

use hangmind_protocol::mastermind::{Code, Rules};
use hangmind_protocol::{Game, Settings};
use hangmind_words::builtin;

use crate::Secret;

/// A prime above any list's length, so that no word comes twice before all have.
const STRIDE: u64 = 100_003;

pub(crate) fn secret(day: u32, game: Game, settings: &Settings, language: &str) -> Option<Secret> {
    Some(match game {
        Game::Hangman => {
            let list = builtin::list(language)?;
            let words = Vec::from_iter(
                list.iter().filter(|it| it.clue.is_some() && it.word.letters() >= 5),
            );
            let index = (u64::from(day) * STRIDE).checked_rem(words.len() as u64)?;
            Secret::Word(Box::new(words[index as usize].clone()))
        }
        Game::Mastermind => Secret::Code(code(day, &settings.mastermind)?),
    })
}

/// No library's generator is used, since its next version may give other numbers.
fn code(day: u32, rules: &Rules) -> Option<Code> {
    let mut number = u64::from(day);
    for _ in 0..3 {
        number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ u64::from(day);
    }
    let mut colors = Vec::from_iter(0..rules.colors);
    let peg = |_| {
        let at = (number % colors.len() as u64) as usize;
        number /= colors.len() as u64;
        if rules.repeats { colors[at] } else { colors.remove(at) }
    };
    Code::new(&Vec::from_iter((0..rules.pegs).map(peg)))
}
