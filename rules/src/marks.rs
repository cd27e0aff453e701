//! A match as a class's marks.

use hangmind_gradebook::{Attendee, Lesson, Mark};
use hangmind_protocol::{
    Class, FullName, LessonId, Name, Presence, PupilId, SeatId, SeatKind, Text,
};

use crate::round::Round;
use crate::{Edition, Entry, LessonOf, Match, is_placeholder};

/// Differs whenever a match's marks do, and costs far less to make.
#[derive(Default, PartialEq, Eq)]
pub struct MarksStamp {
    round: usize,
    /// For each marked seat: the attempts used on its board, whether that is open, and its points.
    boards: Vec<(SeatId, u8, bool, u16)>,
}

impl Match {
    fn mark(&self, round: &Round, number: u8, seat: SeatId) -> Option<Mark> {
        let board = round.board_of(seat)?;
        let mut wrong = board.puzzle.wrong_guesses();
        wrong.retain(|guess| guess.by == seat && guess.is_whole);
        let card = board.puzzle.word();
        let others = card.iter().flat_map(|card| &card.others);
        Some(Mark {
            seat,
            round: number,
            game: round.game,
            secret: board.puzzle.spelled(),
            clue: card.and_then(|card| card.clue.as_deref()).map(Text::new),
            others: others.map(|word| word.spelling().into()).collect(),
            chosen: board.chosen,
            grade: self.grade(board),
            points: round.points_of(seat),
            spellings: wrong.into_iter().map(|guess| guess.text.into()).collect(),
        })
    }

    /// The class that it is a lesson for.
    pub fn class(&self) -> Option<&Name> {
        self.header.lesson.as_ref().map(|lesson| &lesson.class)
    }

    /// Makes it a lesson for `class`.
    pub fn file_under(&mut self, class: Name) {
        self.header.lesson = Some(LessonOf { class, id: self.lesson_id() });
    }

    /// Makes the rest of it a lesson of its own, with the id `id`. The marks so far stay with the
    /// lesson that it was.
    pub fn fork_lesson(&mut self, id: LessonId) {
        if self.header.lesson.is_some()
            && self.apply(Entry::NewLesson).is_ok()
            && let Some(lesson) = &mut self.header.lesson
        {
            lesson.id = id;
        }
    }

    pub(crate) fn set_marks_aside(&mut self) {
        for index in 0..self.rounds.len() {
            self.rounds[index].marked_elsewhere = self.marked(&self.rounds[index]);
        }
    }

    /// What its marks are kept under, or would be if it were filed.
    pub fn lesson_id(&self) -> LessonId {
        self.header.lesson.as_ref().map_or(LessonId(self.header.id), |lesson| lesson.id)
    }

    /// Its people, known only by their names, and their marks from the round `first` on. Someone who
    /// was forgotten is left out.
    pub fn lesson(&self, first: u8) -> Lesson {
        let header = &self.header;
        let is_person = |id: SeatId| {
            self.seats[id].kind == SeatKind::Person && !is_placeholder(&self.seats[id].name)
        };
        let rounds = self.rounds.iter().zip(1..).filter(|&(_, number)| number >= first);
        let marks = rounds.flat_map(|(round, number)| {
            let people = self.marked(round).into_iter().filter(|&id| is_person(id));
            let people = people.filter(|id| !round.marked_elsewhere.contains(id));
            people.filter_map(move |id| self.mark(round, number, id))
        });
        let pupils = self.seats().filter(|seat| is_person(seat.id)).map(|seat| {
            let name = FullName::from(&seat.name);
            Attendee {
                seat: seat.id,
                id: PupilId::of_name(&name),
                name,
                team: seat.team.filter(|_| header.settings.teams > 1),
                removed: seat.presence == Presence::Gone,
                struck_off: seat.presence == Presence::Gone && header.edition == Edition::First,
            }
        });

        Lesson {
            id: self.lesson_id(),
            began: header.began,
            words: header.words.name().clone(),
            pupils: pupils.collect(),
            marks: marks.collect(),
        }
    }

    /// The same, with those whom `class` knows by their seats' names as its pupils.
    pub fn lesson_of(&self, class: &Class, first: u8) -> Lesson {
        let mut lesson = self.lesson(first);
        for attendee in &mut lesson.pupils {
            if let Some(pupil) = class.seated_as(&self.seats[attendee.seat].name) {
                attendee.id = pupil.id;
                attendee.name.clone_from(&pupil.name);
            }
        }
        lesson
    }

    /// To compare before and after an entry, which changes the marks of one round at most.
    pub fn marks_stamp(&self) -> MarksStamp {
        for (index, round) in self.rounds.iter().enumerate().rev() {
            let state = |id| {
                round
                    .board_of(id)
                    .map(|board| (id, board.used, board.is_open(), round.points_of(id)))
            };
            let boards = Vec::from_iter(self.marked(round).into_iter().filter_map(state));
            if round.over || !boards.is_empty() {
                return MarksStamp { round: index + 1, boards };
            }
        }
        MarksStamp::default()
    }
}
