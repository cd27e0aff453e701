//! All that a report says in words.

use hangmind_protocol::Team;
use jiff::civil::Date;

use crate::Topic;

/// Puts a label in the reader's language.
pub type Wording<'a> = &'a dyn Fn(Label) -> String;

/// A title, a heading or a name that has to be worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// The column of names.
    Pupil,
    /// The column of teams.
    Team,
    /// The column of a pupil's lessons.
    Lesson,
    /// How many secrets were found.
    Found,
    /// How many were played.
    Played,
    /// The share that counts.
    Mark,
    /// How many were found with no help.
    Unaided,
    /// What they scored.
    Points,
    /// How many were missed only by their accents.
    Accents,
    /// The column of words.
    Word,
    /// How many missed a word.
    Missed,
    /// How many had help with it.
    Helped,
    /// How many met it, or typed a spelling.
    Pupils,
    /// The column of clues.
    Clue,
    /// The column of wrong spellings.
    Typed,
    /// Who typed them.
    Who,
    /// The row of the class's totals.
    Everyone,
    /// Several lessons together.
    Term,
    /// The title of a lesson's marks.
    LessonMarks,
    /// The same, where words that were found with help do not count.
    LessonUnaided,
    /// The title of a term's marks.
    TermMarks,
    /// The same, where words that were found with help do not count.
    TermUnaided,
    /// The same, where they count in some lessons.
    TermMixed,
    /// The title of the missed words.
    MissedWords,
    /// The title of the wrong spellings.
    Spellings,
    /// The title of the tests' results.
    Tests,
    /// A test that was left before its end.
    Unfinished {
        /// How many words were right.
        right: u8,
        /// How many it has.
        of: u8,
    },
    /// A round, by its number.
    Round(u8),
    /// A team's name.
    TeamName(Team),
    /// What a lesson played.
    Topic(Topic),
    /// What a term spans.
    Period {
        /// How many lessons.
        count: usize,
        /// The day of the first.
        from: Date,
        /// The day of the last.
        to: Date,
    },
}
