//! A room for practice, where each learner has a sitting of their own, and what it shows them.

use serde::{Deserialize, Serialize};

use crate::inconsistent::{Checked, MANY, require};
use crate::{FullName, Name, ReadOut, Text, limits};

/// A day on the calendar of the machine that keeps the progress, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The one that comes so many `days` after it.
    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

/// What makes a new room one for practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// What its learners are asked.
    pub kind: PracticeKind,
    /// The names that its door offers, where it has no class.
    pub learners: Vec<FullName>,
}

impl Practice {
    /// One with no names to offer. A test has a list.
    pub fn new(has_list: bool, is_test: bool) -> Self {
        let kind = match (has_list, is_test) {
            (_, true) => PracticeKind::Test,
            (true, false) => PracticeKind::List,
            (false, false) => PracticeKind::OwnWords,
        };
        Self { kind, learners: Vec::new() }
    }
}

/// What the learners in a room are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PracticeKind {
    /// The room's words that are due or new. A pupil also gets their own due and missed words.
    List,
    /// Only their own due and missed words.
    OwnWords,
    /// Each of the room's words once, with no help.
    Test,
}

/// A practice, as one connection sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeView {
    /// What is asked.
    pub kind: PracticeKind,
    /// The class under which progress is kept.
    pub class: Option<Name>,
    /// The viewer's part in it.
    pub part: Part,
}

/// What a connection does in a practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// It practises.
    Learner(SittingView),
    /// It looks on. Both lists are empty for a projector.
    Host {
        /// Everyone who is here, or has answered.
        learners: Vec<LearnerView>,
        /// The words of a test that have no clue.
        read_out: Vec<ReadOut>,
        /// Whether pupils who finish wait for [`Order::ShowAnswers`](crate::Order::ShowAnswers).
        holds_answers: bool,
    },
}

/// Where one learner stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SittingView {
    /// Their progress is being read.
    Opening,
    /// No word is due.
    Resting(Outlook),
    /// The test has words that nobody could know unless they are read out.
    Briefing {
        /// How many.
        unclued: u8,
        /// Those words, only for whoever opened the room.
        read_out: Vec<ReadOut>,
    },
    /// They are to type a word.
    Asking(Question),
    /// The sitting is over.
    Over {
        /// The last answer, unless it was a test.
        last: Option<Attempt>,
        /// The first try at each word.
        first_tries: Vec<Attempt>,
        /// What follows from them.
        outlook: Outlook,
    },
    /// They finished their class's test, and left. Its result holds the words, so it is not shown
    /// again to whoever picks their name.
    Taken,
    /// They have finished their class's test, whose words the teacher has yet to show.
    HandedIn {
        /// How many were right.
        right: u8,
        /// How many it has.
        of: u8,
    },
}

/// One word that a learner is to type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// A [`Request::Play`](crate::Request::Play) repeats it, so one that is sent twice counts once.
    pub turn: u32,
    /// How many words are done with.
    pub done: u8,
    /// How many the sitting has.
    pub of: u8,
    /// How the word is made known.
    pub cue: Cue,
    /// The letters that it may be made of.
    pub keys: Text,
    /// The answer before this one. A test does not tell.
    pub last: Option<Attempt>,
}

/// How a learner knows which word is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// By its clue or sentence.
    Clue(Text),
    /// By the word itself, which is covered before it is typed. Never in a test.
    Look(Text),
    /// A voice says it, or an adult reads it out.
    ReadOut,
    /// It is the word that they have just got wrong.
    Copy,
}

/// What was typed for a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// In its true spelling.
    pub word: Text,
    /// Empty if they did not know.
    pub typed: Text,
    /// How it went.
    pub verdict: Verdict,
    /// Whether the word was in front of them, after a mistake.
    pub is_copy: bool,
    /// See [`WordView::growth`].
    pub growth: u8,
}

/// How an answer went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It was the word.
    Right,
    /// It was wrong only in its accents.
    Accents,
    /// It was wrong.
    Wrong,
}

/// How a learner's words stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// As many as a match can have rounds. Of a longer list, they are ones that have been begun.
    pub words: Vec<WordView>,
    /// How many there are in all.
    pub count: u32,
    /// How many of those are known.
    pub known: u32,
    /// How many are due or new today.
    pub due: u32,
    /// The next day on which another is due.
    pub next: Option<Day>,
    /// The day for which all this holds.
    pub today: Day,
}

/// A word, and how far a learner is with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordView {
    /// In its true spelling.
    pub word: Text,
    /// Its clue.
    pub clue: Option<Text>,
    /// From 0 to [`limits::KNOWN`].
    pub growth: u8,
}

/// A learner, as whoever runs the room sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LearnerView {
    /// Who.
    pub name: Name,
    /// What they are doing.
    pub activity: Activity,
    /// How many words of their latest sitting they have tried.
    pub tried: u8,
    /// How many of those were right at the first try.
    pub right: u8,
    /// How many it has.
    pub of: u8,
    /// The latest that were not. Empty in a test, since this screen may be projected.
    pub missed: Vec<Text>,
}

/// What a learner is doing. Those who most need the teacher come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Activity {
    /// They keep getting it wrong.
    Stuck,
    /// They have gone, or lost their connection, before the end.
    Away,
    /// They are at it.
    Working,
    /// They have reached the end.
    Finished,
    /// They had no word due.
    Resting,
}

impl PracticeView {
    pub(crate) fn check(&self) -> Checked {
        let longest = match &self.part {
            Part::Host { learners, read_out, .. } => {
                let missed = learners.iter().map(|learner| learner.missed.len());
                missed.chain([learners.len(), read_out.len()]).max().unwrap_or(0)
            }
            Part::Learner(
                SittingView::Opening | SittingView::Taken | SittingView::HandedIn { .. },
            ) => 0,
            Part::Learner(SittingView::Resting(outlook)) => outlook.words.len(),
            Part::Learner(SittingView::Briefing { read_out, .. }) => read_out.len(),
            Part::Learner(SittingView::Asking(Question { done, of, .. })) => {
                return require(done < of && limits::ROUNDS.contains(of), "a sitting's length");
            }
            Part::Learner(SittingView::Over { first_tries, outlook, .. }) => {
                first_tries.len().max(outlook.words.len())
            }
        };
        require(longest <= MANY, "too many words")
    }
}
