//! A learner's sitting: a match of one seat, with a round for each time that a word is asked. The
//! gradebook's agenda deals it, and its record names nobody.

use hangmind_gradebook::Grade;
use hangmind_gradebook::practice::{Agenda, PracticeLog, SittingSummary, Try};
use hangmind_protocol::limits::{ROUNDS, TYPED_CHARS};
use hangmind_protocol::{
    A_TO_Z, Attempt, Cue, Day, Face, Question, Refusal, SeatId, SeatKind, Spoken, Text, Verdict,
};

use crate::card::{self, Card};
use crate::games::{AnyPuzzle, Misspelling};
use crate::{Entry, Header, Match, Secret, placeholder};

const SEAT: SeatId = SeatId(0);

/// One learner's words, asked one after the other.
#[derive(Clone, Debug)]
pub struct Sitting {
    game: Match,
    agenda: Agenda,
    is_test: bool,
    /// How many answers it has taken.
    turn: u32,
    /// Whether the word was got wrong, and has yet to be typed right.
    awaits_copy: bool,
    first_tries: Vec<Attempt>,
    last: Option<Attempt>,
    /// Wrong answers since the learner last knew a word.
    mistakes_in_a_row: u8,
}

impl Sitting {
    /// Asks the first word of `agenda`. Of the settings in `header`, only the alphabet is kept.
    pub fn begin(header: Header, agenda: Agenda, is_test: bool) -> Result<Self, Refusal> {
        let settings = header.settings.for_sitting();
        let mut game = Match::new(Header { settings, length: Some(*ROUNDS.end()), ..header })?;
        game.apply(Entry::Seat(placeholder(SEAT), SeatKind::Person))?;
        let mut sitting = Self {
            game,
            agenda,
            is_test,
            turn: 0,
            awaits_copy: false,
            first_tries: Vec::new(),
            last: None,
            mistakes_in_a_row: 0,
        };
        sitting.deal()?;
        Ok(sitting)
    }

    /// The test of `record`, where it stopped. `None` unless it asked the words of `agenda`.
    pub fn resume_test(
        record: &Match,
        agenda: Agenda,
        log: &PracticeLog,
        day: Day,
    ) -> Option<Self> {
        let mut sitting = Self::begin(record.header().clone(), agenda, true).ok()?;
        // The answers may prove to be those of another test.
        let mut log = log.clone();
        for entry in record.entries() {
            let typed = match entry {
                Entry::Guess(_, typed) => typed,
                Entry::Skip(_) => "",
                _ => continue,
            };
            sitting.answer(sitting.turn, typed, day, &mut log).ok()?;
        }
        (sitting.game.entries() == record.entries()).then_some(sitting)
    }

    /// Takes what was `typed` on `turn`, which is empty if the learner does not know. A try that
    /// counts goes into `log`, and is returned.
    pub fn answer(
        &mut self,
        turn: u32,
        typed: &str,
        today: Day,
        log: &mut PracticeLog,
    ) -> Result<Option<(Card, Try)>, Refusal> {
        if turn < self.turn {
            return Err(Refusal::TurnOver);
        }
        let puzzle = self.puzzle().filter(|_| turn == self.turn).ok_or(Refusal::NotYourTurn)?;
        let card = puzzle.word().ok_or(Refusal::NotYourTurn)?.clone();
        let typed = Text::cut(typed, TYPED_CHARS);
        // Taking it would let a word become known that was never typed.
        if card::is_other_answer(&card, &typed) {
            return Err(Refusal::AnotherWord);
        }
        let (verdict, grade) = match puzzle.mistake_in(&typed) {
            None => (Verdict::Right, Grade::Right),
            Some(Misspelling::Accents) => (Verdict::Accents, Grade::Accents),
            Some(Misspelling::Letters) => (Verdict::Wrong, Grade::Missed),
        };
        let is_right = verdict == Verdict::Right;
        let is_copy = self.awaits_copy;
        if typed.is_empty() {
            self.game.apply(Entry::Skip(SEAT))?;
        } else if is_right || !is_copy {
            // A wrong copy is no guess, since a child may take any number of them.
            self.game.apply(Entry::Guess(SEAT, typed.clone()))?;
        }
        self.turn += 1;

        let is_first_try = self.agenda.is_first_asking() && !is_copy;
        let mistake = if is_right { Text::default() } else { typed.clone() };
        let tried = Try { day: today, grade, typed: mistake };
        let counts = is_first_try && log.add_try(&card, tried.clone());
        let growth = log.progress(&card).growth();
        let answer = Attempt { word: card.word.spelling().into(), typed, verdict, is_copy, growth };
        if is_first_try {
            self.first_tries.push(answer.clone());
        }
        self.follow(answer)?;
        Ok(counts.then_some((card, tried)))
    }

    /// Goes on to whatever comes after `answer`.
    fn follow(&mut self, answer: Attempt) -> Result<(), Refusal> {
        let is_right = answer.verdict == Verdict::Right;
        // A keyboard may lack a letter, so a copy can be given up.
        let is_given_up = answer.is_copy && answer.typed.is_empty();
        if !is_right {
            self.mistakes_in_a_row = self.mistakes_in_a_row.saturating_add(1);
        } else if !answer.is_copy {
            self.mistakes_in_a_row = 0;
        }
        self.awaits_copy = !self.is_test && !is_right && !is_given_up;
        let comes_back = answer.is_copy && is_right;
        self.last = Some(answer).filter(|_| !self.is_test && !is_given_up);
        if self.awaits_copy {
            return Ok(());
        }
        if comes_back {
            self.agenda.bring_back();
        } else {
            self.agenda.go_on();
        }
        if self.game.in_round() {
            self.game.apply(Entry::EndRound)?;
        }
        self.deal()
    }

    /// Begins a round with the agenda's next word, or ends the match.
    fn deal(&mut self) -> Result<(), Refusal> {
        if self.game.is_over() {
            return Ok(());
        }
        let Some(card) = self.agenda.current() else {
            return self.game.apply(Entry::EndMatch).map(drop);
        };
        self.game.apply(Entry::Round)?;
        self.game.apply(Entry::Deal(Secret::Word(Box::new(card.clone())))).map(drop)
    }

    fn puzzle(&self) -> Option<&AnyPuzzle> {
        let round = self.game.rounds.last().filter(|round| !round.over)?;
        Some(&round.board_of(SEAT)?.puzzle)
    }

    /// What the learner is asked, at a device that `has_voice` or not. `None` once it is over.
    pub fn question(&self, has_voice: bool) -> Option<Question> {
        let puzzle = self.puzzle()?;
        let opening = puzzle.opening(self.game.settings(), false);
        Some(Question {
            turn: self.turn,
            done: self.agenda.done() as u8,
            of: self.agenda.words().len() as u8,
            cue: self.cue(puzzle.word()?, has_voice),
            keys: opening.as_ref().and_then(Face::keys).unwrap_or(A_TO_Z).into(),
            last: self.last.clone(),
        })
    }

    /// The word for a voice to say. One that is to be copied is on the screen.
    pub fn word_to_say(&self) -> Option<Spoken> {
        self.game.word_to_say(Some(SEAT)).filter(|_| !self.awaits_copy)
    }

    /// The only way in which a word that is still to be typed gets to a screen.
    fn cue(&self, card: &Card, has_voice: bool) -> Cue {
        match &card.clue {
            _ if self.awaits_copy => Cue::Copy,
            Some(clue) => Cue::Clue(clue.as_str().into()),
            None if self.is_test || has_voice => Cue::ReadOut,
            None => Cue::Look(card.word.spelling().into()),
        }
    }

    /// Its match.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// All that it asks, each once.
    pub fn words(&self) -> &[Card] {
        self.agenda.words()
    }

    /// The first try at each word so far. A learner in a test may see them only at its end.
    pub fn first_tries(&self) -> &[Attempt] {
        &self.first_tries
    }

    /// The latest answer, if the learner is told how it went.
    pub fn last_answer(&self) -> Option<&Attempt> {
        self.last.as_ref()
    }

    /// How many answers have been wrong since the learner last knew a word.
    pub fn mistakes_in_a_row(&self) -> u8 {
        self.mistakes_in_a_row
    }

    /// How far it has got, if its latest answer was given on `day`.
    pub fn summary(&self, day: Day) -> SittingSummary {
        let right = self.first_tries.iter().filter(|answer| answer.verdict == Verdict::Right);
        SittingSummary {
            id: self.game.header().id,
            day,
            is_test: self.is_test,
            list: self.game.header().words.name().clone(),
            words: self.agenda.words().len() as u8,
            tried: self.first_tries.len() as u8,
            right: right.count() as u8,
        }
    }
}
