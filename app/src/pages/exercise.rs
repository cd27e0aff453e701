//! What the pages of a practice show beside their rows: the word that is asked, the score, and how to come.

use hangmind_protocol::limits::KNOWN;
use hangmind_protocol::{Attempt, RoomCode, Verdict};

use crate::model::letters::{self, Letter};
use crate::model::web_link;
use crate::{Invitation, Lang, t};

/// One word to type, under what came of the answer before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// It changes with each answer that is taken.
    pub turn: u32,
    /// How many words are done with.
    pub done: u8,
    /// How many the sitting has.
    pub of: u8,
    /// What came of the last answer.
    pub feedback: Option<Feedback>,
    /// What says which word is meant.
    pub cue: Cue,
    /// The letters that it may be made of.
    pub keys: String,
    /// Why the last answer was not taken.
    pub refusal: Option<String>,
}

/// What says which word is meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Its clue or sentence.
    Clue(String),
    /// The word itself. While it shows there is no field, and the page's main button covers it.
    Word(String),
    /// What to do.
    Instruction(String),
}

/// What came of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    /// Whether it was right.
    pub is_right: bool,
    /// `Right: otter`, or `Wrong: the word was otter`.
    pub line: String,
    /// What more there is to say, if anything.
    pub remark: Option<&'static str>,
    /// Where it differs from the word. Empty if it was right, or nothing was typed.
    pub letters: Vec<Letter>,
    /// How far a word that was right has grown.
    pub growth: Option<u8>,
}

/// How many words of a sitting were right at the first try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// Those that were.
    pub right: usize,
    /// All that were tried.
    pub of: usize,
}

/// How learners come to a practice.
#[derive(Clone, Debug, PartialEq)]
pub struct WayToCome {
    /// Its room.
    pub code: RoomCode,
    /// Its server.
    pub invitation: Invitation,
}

impl WayToCome {
    /// The link for browsers, if the server has pages.
    pub fn link(&self) -> Option<String> {
        let address = self.invitation.addresses.first().filter(|_| self.invitation.web)?;
        Some(web_link(address, Some(self.code)))
    }
}

impl Score {
    /// What a sitting with no mistake earns.
    pub const STARS: u8 = 3;

    pub(super) fn of(first_tries: &[Attempt]) -> Self {
        let right = first_tries.iter().filter(|it| it.verdict == Verdict::Right).count();
        Self { right, of: first_tries.len() }
    }

    /// Whoever gets to the end has one.
    pub fn stars(self) -> u8 {
        1 + u8::from(self.celebrates()) + u8::from(self.right == self.of)
    }

    /// Whether at least half were right.
    pub fn celebrates(self) -> bool {
        2 * self.right >= self.of
    }

    /// `First try: 9 of 12`, which scripts rely on.
    pub fn line(self, lang: Lang) -> String {
        t!(lang, "practice-first-try", right = self.right, of = self.of)
    }

    /// A few words that go with its stars.
    pub fn praise(self, lang: Lang) -> &'static str {
        match self.stars() {
            Self::STARS => t!(lang, "practice-all-right"),
            2 => t!(lang, "practice-well-done"),
            _ => t!(lang, "practice-good-effort"),
        }
    }
}

impl Feedback {
    /// A word that was copied may be the next to be asked, so only a `script` is told it again.
    pub(super) fn of(answer: &Attempt, script: bool, lang: Lang) -> Self {
        let Attempt { word, typed, verdict, is_copy, growth } = answer;
        let mut feedback = Self {
            is_right: *verdict == Verdict::Right,
            line: verdict_line(answer, lang),
            remark: None,
            letters: Vec::new(),
            growth: None,
        };
        match verdict {
            Verdict::Right if *is_copy && script => {}
            Verdict::Right if *is_copy => feedback.line = t!(lang, "practice-copied").into(),
            // A word that was missed today has nothing to show yet.
            Verdict::Right => feedback.growth = Some(*growth).filter(|&growth| growth > 0),
            _ if typed.is_empty() => {}
            _ => feedback.letters = letters::compare(typed, word),
        }
        if *verdict == Verdict::Accents {
            feedback.remark = Some(t!(lang, "practice-only-accent"));
        }
        feedback
    }
}

/// What scripts rely on.
pub(super) fn verdict_line(Attempt { word, verdict, .. }: &Attempt, lang: Lang) -> String {
    match verdict {
        Verdict::Right => t!(lang, "practice-right", word),
        Verdict::Accents | Verdict::Wrong => t!(lang, "practice-wrong", word),
    }
}

/// `●●○`.
pub fn growth_dots(growth: u8) -> String {
    (0..KNOWN).map(|step| if step < growth { '●' } else { '○' }).collect()
}

/// The same in words.
pub fn growth_told(growth: u8, lang: Lang) -> String {
    if growth >= KNOWN {
        t!(lang, "practice-is-known").into()
    } else {
        t!(lang, "practice-growth", growth, of = KNOWN)
    }
}
