//! Who is marked on a round, and how they did. The marks and the missed words both follow from it.

use std::collections::HashMap;

use hangmind_gradebook::{Grade, Meetings};
use hangmind_protocol::{SeatId, SeatKind};

use crate::board::Board;
use crate::card::Card;
use crate::games::Misspelling;
use crate::round::Round;
use crate::seat::Seats;
use crate::{Contact, Edition, Match};

impl Round {
    /// The guessers who have a mark as things stand. The others have a blank.
    pub(crate) fn due_a_mark(&self, seats: &Seats) -> Vec<SeatId> {
        self.guessers.iter().copied().filter(|&id| self.is_due_a_mark(id, seats)).collect()
    }

    fn is_due_a_mark(&self, id: SeatId, seats: &Seats) -> bool {
        let Some(board) = self.board_of(id) else { return false };
        let seat = &seats[id];
        let took_part = self.took_part.contains(&id);
        if board.is_played_out() || (self.over && !self.stopped) {
            return took_part || seat.contact == Contact::Online;
        }
        // The teacher may end the lesson now, and whoever could still succeed has not failed.
        let gave_up = !seat.is_here() || seat.contact == Contact::Quit;
        let misspelled = board.puzzle.misspelling().is_some();
        took_part && (gave_up || misspelled)
    }
}

impl Match {
    /// The guessers who have a mark for `round`.
    pub(crate) fn marked(&self, round: &Round) -> Vec<SeatId> {
        match self.header.edition {
            Edition::First => {
                round.guessers.iter().copied().filter(|&id| round.saw_it_through(id)).collect()
            }
            Edition::Current if round.over => round.marked.clone(),
            Edition::Current => round.due_a_mark(&self.seats),
        }
    }

    pub(crate) fn grade(&self, board: &Board) -> Grade {
        let misspelling = board.puzzle.misspelling();
        if self.header.edition == Edition::First {
            let hinted = board.puzzle.guessers().iter().any(|guess| guess.hinted);
            return if !board.is_solved() {
                Grade::Missed
            } else if hinted || misspelling.is_some() {
                Grade::Credited
            } else {
                Grade::Right
            };
        }
        match misspelling {
            Some(Misspelling::Accents) => Grade::Accents,
            Some(Misspelling::Letters) => Grade::Missed,
            None if !board.is_solved() => Grade::Missed,
            None if board.hinted => Grade::Helped,
            None => Grade::Right,
        }
    }

    /// The words to play again, the hardest first. As in the marks, bots do not count.
    pub(crate) fn missed_words(&self) -> Vec<&Card> {
        let mut meetings = Meetings::default();
        // Two spellings that play alike are one word.
        let mut cards = HashMap::new();
        for round in &self.rounds {
            let marked = self.marked(round).into_iter();
            for id in marked.filter(|&id| self.seats[id].kind == SeatKind::Person) {
                if let Some(board) = round.board_of(id)
                    && let Some(card) = board.puzzle.word()
                {
                    let played = self.folding.cells(card.word.spelling());
                    meetings.add(played.clone(), id.0.into(), self.grade(board));
                    cards.entry(played).or_insert(card);
                }
            }
        }
        meetings.missed().iter().map(|(played, _)| cards[played]).collect()
    }
}
