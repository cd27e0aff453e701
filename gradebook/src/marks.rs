//! What a lesson leaves for its teacher. The rules make it, the store keeps it and reports read it.
//! It never goes on the wire.

use std::collections::HashSet;

use hangmind_protocol::{FullName, Game, LessonId, PupilId, SeatId, Team, Text};
use jiff::Timestamp;

use crate::Traces;

/// One match, as far as it got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The same after a save or a crash.
    pub id: LessonId,
    /// When it began.
    pub began: Timestamp,
    /// The name of its word list.
    pub words: Text,
    /// The people who had a seat.
    pub pupils: Vec<Attendee>,
    /// By round.
    pub marks: Vec<Mark>,
}

/// Someone who had a seat in a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attendee {
    /// How marks refer to them.
    pub seat: SeatId,
    /// Who they are. After a merge, two seats may be one pupil's.
    pub id: PupilId,
    /// Their name.
    pub name: FullName,
    /// Their team, if there were two or more.
    pub team: Option<Team>,
    /// Whether the teacher put them out.
    pub removed: bool,
    /// Whether that also keeps their marks out of the class's reports, unless they are on its list.
    pub struck_off: bool,
}

/// How one pupil did on one secret. Whoever set it, or was not there, has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Whose.
    pub seat: SeatId,
    /// Counted from 1.
    pub round: u8,
    /// The round's game.
    pub game: Game,
    /// The word in its true spelling, or the code.
    pub secret: Text,
    /// The word's clue.
    pub clue: Option<Text>,
    /// The other words that are right for that clue.
    pub others: Vec<Text>,
    /// Whether a player made the secret up.
    pub chosen: bool,
    /// How it went.
    pub grade: Grade,
    /// What it scored.
    pub points: u16,
    /// The wrong whole words that they typed.
    pub spellings: Vec<Text>,
}

/// How a secret went, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Not found or, in spelling, not at the first try.
    Missed,
    /// Missed in spelling, by a first try that was wrong only in its accents.
    Accents,
    /// Found after a hint.
    Helped,
    /// Found with help, in a match of an edition whose marks counted that.
    Credited,
    /// Found unaided.
    Right,
}

impl Lesson {
    /// Drops whoever was put out with no mark that stands, unless they are `listed` in the class.
    pub fn drop_strangers(&mut self, listed: &HashSet<PupilId>) {
        self.pupils.retain(|pupil| {
            let has_marks = !pupil.struck_off && self.marks.iter().any(|it| it.seat == pupil.seat);
            !pupil.removed || has_marks || listed.contains(&pupil.id)
        });
        self.marks.retain(|mark| self.pupils.iter().any(|pupil| pupil.seat == mark.seat));
    }
}

impl Mark {
    /// Whether its secret is a word of the lesson's list.
    pub(crate) fn is_from_list(&self) -> bool {
        self.game.hides_words() && !self.chosen
    }

    /// Takes the name of `pupil` out of what a classmate typed. A word of the teacher's list, such
    /// as "rose", is not about the pupil who has it for a name.
    pub fn forget(&mut self, pupil: &Traces) {
        if self.chosen {
            if pupil.is_in(&self.secret) {
                self.secret = "?".into();
            }
            self.clue.take_if(|clue| pupil.is_in(clue));
        }
        self.spellings.retain(|typed| !pupil.is_in(typed));
    }
}

impl Grade {
    /// Whether it adds to a pupil's mark.
    pub fn counts(self) -> bool {
        self >= Self::Credited
    }

    /// Whether the secret was found, with or without help.
    pub fn is_found(self) -> bool {
        self >= Self::Helped
    }
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::Keyword;

    use super::*;

    fn mark(seat: u8, secret: &str) -> Mark {
        Mark {
            seat: SeatId(seat),
            round: 1,
            game: Game::ALL[0],
            secret: secret.into(),
            clue: Some("Rose likes it".into()),
            others: Vec::new(),
            chosen: false,
            grade: Grade::Missed,
            points: 0,
            spellings: vec!["rosé".into(), "rise".into()],
        }
    }

    #[test]
    fn a_forgotten_name_leaves_what_pupils_typed_and_stays_in_the_teachers_words() {
        let rose = Traces::of_names(["Rose"]);
        let mut dealt = mark(0, "rose");
        dealt.forget(&rose);
        assert_eq!(dealt, Mark { spellings: vec!["rise".into()], ..mark(0, "rose") });

        let mut chosen = Mark { chosen: true, ..mark(0, "rose") };
        chosen.forget(&rose);
        assert_eq!((&*chosen.secret, chosen.clue), ("?", None));
    }

    #[test]
    fn someone_who_was_put_out_stays_only_with_a_mark_that_stands_or_a_place_on_the_list() {
        let put_out = |seat, name: &str, struck_off| Attendee {
            seat: SeatId(seat),
            id: PupilId(seat.into()),
            name: name.parse().unwrap(),
            team: None,
            removed: true,
            struck_off,
        };
        let pupils = vec![
            put_out(0, "Marked", false),
            put_out(1, "Struck", true),
            put_out(2, "Listed", true),
            put_out(3, "Blank", false),
        ];
        let marks = Vec::from_iter((0..3).map(|seat| mark(seat, "otter")));
        let words = "en".into();
        let mut lesson =
            Lesson { id: LessonId(1), began: Timestamp::UNIX_EPOCH, words, pupils, marks };
        lesson.drop_strangers(&HashSet::from([PupilId(2)]));
        assert_eq!(Vec::from_iter(lesson.pupils.iter().map(|it| &*it.name)), ["Marked", "Listed"]);
        assert_eq!(Vec::from_iter(lesson.marks.iter().map(|it| it.seat.0)), [0, 2]);
    }
}
