//! A match, and the one function that moves it on.

mod moves;
mod seating;

use hangmind_protocol::{
    Game, Hints, Move, Name, News, Presence, Refusal, SeatId, Settings, Task, Text,
};
use hangmind_words::Folding;

use crate::header::{self, Header};
use crate::round::Round;
use crate::seat::Seats;
use crate::{Entry, Happening, MAX_ENTRIES, Seat, Secret, games};

/// A match: its record, and the state that follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) header: Header,
    /// Which letters its words tell apart.
    pub(crate) folding: Folding,
    /// Every view has them, and they are slow to work out.
    pub(crate) keys: Option<Text>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) seats: Seats,
    pub(crate) rounds: Vec<Round>,
    /// Fixed by the seats that start the first round.
    pub(crate) length: u8,
    /// The place, in playing order, of the seat that begins the first round.
    opener: usize,
    over: bool,
}

/// A seat may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who.
    pub seat: SeatId,
    /// Tells this turn from the seat's others.
    pub number: u32,
    /// What it is asked for.
    pub task: Task,
}

/// What an entry ends early.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Nothing,
    Round,
    Match,
}

type Applied = Result<Vec<Happening>, Refusal>;

impl Match {
    /// A match with no seats yet.
    pub fn new(header: Header) -> Result<Self, Refusal> {
        header.check()?;
        let folding = header::folding(&header.settings)?;
        Ok(Self::empty(header, folding))
    }

    /// The same match before its first entry.
    pub fn rewound(&self) -> Self {
        Self::empty(self.header.clone(), self.folding)
    }

    fn empty(header: Header, folding: Folding) -> Self {
        Self {
            keys: games::keys(&header),
            header,
            folding,
            entries: Vec::new(),
            seats: Seats::default(),
            rounds: Vec::new(),
            length: 0,
            opener: 0,
            over: false,
        }
    }

    /// Accepts `entry` and says what came of it, or refuses it and changes nothing.
    pub fn apply(&mut self, mut entry: Entry) -> Applied {
        if self.over {
            return Err(Refusal::NoMatch);
        }
        let happenings = match &mut entry {
            Entry::Seat(name, kind) => self.add_seat(name, *kind),
            Entry::Round => self.begin_round(),
            Entry::Deal(secret) => self.deal(secret),
            Entry::Choose(seat, secret) => self.choose(*seat, secret),
            Entry::Guess(seat, typed) => self.guess(*seat, typed),
            Entry::Hint(seat, hint) => self.hint(*seat, hint),
            Entry::Pass(seat) => self.time_out(*seat),
            Entry::Skip(seat) => self.pass(*seat, Seat::end_turn, News::Skipped),
            Entry::Away(seat) => {
                self.change_presence(*seat, Presence::Here, Presence::Away, News::Away)
            }
            Entry::Back(seat) => {
                self.change_presence(*seat, Presence::Away, Presence::Here, News::Back)
            }
            Entry::Kick(seat) => self.kick(*seat),
            Entry::Reseat(seat, name) => self.reseat(*seat, name),
            Entry::Readmit(seat) => self.readmit(*seat),
            Entry::Rename(seat, name) => self.rename(*seat, name),
            Entry::Team(seat, team) => self.set_team(*seat, *team),
            Entry::Opens(seat) => self.set_opener(*seat),
            Entry::Real(is_real) => self.set_real(*is_real),
            Entry::Contact(seat, contact) => self.set_contact(*seat, *contact),
            Entry::NewLesson => {
                self.set_marks_aside();
                Ok(Vec::new())
            }
            Entry::Extra(seat, attempts) => self.set_extra(*seat, *attempts),
            Entry::EndRound => self.live_round().map(|_| vec![News::CutShort.into()]),
            Entry::EndMatch if self.rounds.is_empty() => Err(Refusal::NoMatch),
            Entry::EndMatch => Ok(vec![News::CutShort.into()]),
        }?;
        let ends_match = entry == Entry::EndMatch || self.entries.len() + 1 >= MAX_ENTRIES;
        self.settle(match entry {
            _ if ends_match => Cut::Match,
            Entry::EndRound => Cut::Round,
            _ => Cut::Nothing,
        });
        self.entries.push(entry);
        Ok(happenings)
    }

    /// Closes the round, and then the match, if they are over or `cut` short.
    fn settle(&mut self, cut: Cut) {
        let is_last = self.rounds.len() == usize::from(self.length);
        let settings = &self.header.settings;
        let Some(round) = self.rounds.last_mut() else { return };
        if !round.over && (round.settle(&self.header, &self.seats) || cut != Cut::Nothing) {
            round.stopped = cut == Cut::Match;
            round.close(settings, &mut self.seats);
        }
        let deserted = self.seats.remaining().next().is_none();
        if round.over && (cut == Cut::Match || deserted || is_last) {
            self.over = true;
            // Anyone may have a finished record, and these are the next match's words.
            self.header.reserve = Vec::new();
        }
    }

    /// The entry for a move, if it answers the seat's present prompt.
    pub fn entry_for(&self, seat: SeatId, turn: u32, play: &Move) -> Result<Entry, Refusal> {
        if turn < self.seat(seat)?.turn {
            return Err(Refusal::TurnOver);
        }
        let open = self.turn_of(seat).filter(|open| open.number == turn);
        match (open.map(|open| open.task), play) {
            (Some(Task::Guess), Move::Guess(typed)) => Ok(Entry::Guess(seat, Text::new(typed))),
            (Some(Task::ChooseSecret), Move::Secret { text, clue }) => {
                let game = self.live_round()?.game;
                let secret = Secret::chosen(self.settings(), game, text.expose(), clue.as_deref())?;
                Ok(Entry::Choose(seat, secret))
            }
            _ => Err(Refusal::NotYourTurn),
        }
    }

    /// What was settled before it began.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Gives it another identity, so that a save played twice is two matches in a history.
    pub fn set_id(&mut self, id: u64) {
        self.header.id = id;
    }

    /// Its rules.
    pub fn settings(&self) -> &Settings {
        &self.header.settings
    }

    /// What it has accepted, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Its seats, in playing order.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.in_order()
    }

    /// The seat called `id`, unless it was removed.
    pub fn seat(&self, id: SeatId) -> Result<&Seat, Refusal> {
        self.seats
            .get(id)
            .filter(|seat| seat.presence != Presence::Gone)
            .ok_or(Refusal::NotYourSeat)
    }

    /// The number of the latest round, and of the last.
    pub fn progress(&self) -> (u8, u8) {
        (self.rounds.len() as u8, self.length)
    }

    /// Whether it takes no more entries.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Whether a round has begun and not ended.
    pub fn in_round(&self) -> bool {
        self.live_round().is_ok()
    }

    /// Who may move now.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let movers = self.rounds.last().into_iter().flat_map(|round| round.movers(&self.seats));
        movers.map(|(seat, task)| Turn { seat, number: self.seats[seat].turn, task })
    }

    /// What `seat` may do now.
    pub fn turn_of(&self, seat: SeatId) -> Option<Turn> {
        self.turns().find(|turn| turn.seat == seat)
    }

    /// The game for which the round waits to be dealt a secret.
    pub fn needs_deal(&self) -> Option<Game> {
        self.rounds.last().filter(|round| round.needs_deal()).map(|round| round.game)
    }

    /// Whether the latest round is one of spelling.
    pub fn is_spelling(&self) -> bool {
        self.rounds.last().is_some_and(|round| self.settings().is_spelling(round.game))
    }

    /// Whether seats may take hints in the latest round.
    pub fn gives_hints(&self) -> bool {
        self.allows_hints() && !self.is_spelling()
    }

    fn allows_hints(&self) -> bool {
        match self.settings().hints {
            Hints::Solo => self.seats().filter(|seat| seat.is_person()).count() == 1,
            Hints::On => true,
            Hints::Off => false,
        }
    }

    /// Whether `name` can be given to a new seat.
    pub fn check_name(&self, name: &Name) -> Result<(), Refusal> {
        match self.seats().find(|seat| seat.name.is(name)) {
            Some(seat) => Err(Refusal::NameTaken { name: (&seat.name).into() }),
            None => Ok(()),
        }
    }

    fn live_round(&self) -> Result<&Round, Refusal> {
        self.rounds.last().filter(|round| !round.over).ok_or(Refusal::NoMatch)
    }
}
