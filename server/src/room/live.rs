//! A match in a room. It has clocks, and is stored as it is played.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hangmind_protocol::{Class, Refusal, SeatId};
use hangmind_rules::{Clocks, Deck, Due, Entry, Match, Turn, save};
use hangmind_store::{Change, Finished};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::member::Player;
use super::setup::Setup;
use super::step::Step;

/// The most words that are stored with a match. After a restart, rematches on a longer list have
/// this many of the words that it had yet to deal.
const STORED_WORDS: usize = 1_500;

pub(super) struct LiveMatch {
    pub(super) game: Match,
    /// The words of this match, when they are not the room's.
    pub(super) deck: Option<Deck>,
    pub(super) pause: Option<Pause>,
    pub(super) opened: Instant,
    /// The class under which its marks are stored.
    pub(super) class: Option<Arc<Class>>,
    /// Whether it has ended, and its winners have yet to be counted.
    pub(super) needs_tally: bool,
    /// What each setter has settled on, in case their clock runs out.
    drafts: Vec<(Turn, Entry)>,
    clocks: Clocks,
    /// How long the clocks had run when they last stopped.
    elapsed: Duration,
    running_since: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    ByOwner,
    /// A match that was reopened waits for its people, or until the owner resumes it.
    UntilSeated,
}

impl LiveMatch {
    /// Every clock starts full, so the time that a match spent stored is charged to nobody.
    pub(super) fn new(game: Match, deck: Option<Deck>, setup: &Setup, now: Instant) -> Box<Self> {
        let mut clocks = Clocks::default();
        clocks.follow(&game, Duration::ZERO);
        Box::new(Self {
            game,
            deck,
            pause: None,
            opened: now,
            class: setup.marked_class().cloned(),
            needs_tally: false,
            drafts: Vec::new(),
            clocks,
            elapsed: Duration::ZERO,
            running_since: None,
        })
    }

    /// Puts an entry to the rules, and stores it. Every change to a match goes through here.
    pub(super) fn enter(&mut self, entry: Entry, step: &mut Step) -> Result<(), Refusal> {
        use Entry::{Kick, Readmit, Rename, Reseat, Seat, Team};
        let is_about_people =
            matches!(entry, Seat(..) | Kick(_) | Readmit(_) | Rename(..) | Reseat(..) | Team(..));
        let marks_before = self.class.as_ref().map(|_| self.game.marks_stamp());
        let number = self.game.entries().len();
        step.news.extend(self.game.apply(entry)?);
        step.needs_view = true;
        self.clocks.follow(&self.game, self.time(step.now));
        step.store(|| {
            let mut line = String::with_capacity(24);
            if self.class.is_some() {
                save::write_entry(&self.game.latest_nameless_entry()?, &mut line);
            } else {
                save::write_entry(self.game.entries().last()?, &mut line);
            }
            Some(Change::Entry { key: self.key(), number, line })
        });
        if marks_before.is_some_and(|before| is_about_people || self.game.marks_stamp() != before) {
            self.store_marks(self.game.progress().0, step);
        }
        if self.game.is_over() {
            self.needs_tally = true;
            let finished = if self.class.is_some() { Finished::of_lesson } else { Finished::of };
            step.store(|| Some(Change::Finish(Box::new(finished(&self.game)))));
        }
        Ok(())
    }

    /// Gives `player` the next seat, with their team and their extra attempts.
    pub(super) fn seat(&mut self, player: &mut Player, step: &mut Step) {
        let seat = SeatId(self.game.seats().count() as u8);
        if self.enter(Entry::Seat(player.name.clone(), player.kind()), step).is_err() {
            return;
        }
        player.seat = Some(seat);
        step.room_changed();
        // The rules put a new seat in the smallest team, which stands unless its player had one.
        let given = self.game.seat(seat).ok().and_then(|seat| seat.team);
        match player.team {
            Some(team) if given != Some(team) => {
                let _ = self.enter(Entry::Team(seat, team), step);
            }
            _ => player.team = given,
        }
        if player.extra > 0 && self.enter(Entry::Extra(seat, player.extra), step).is_ok() {
            // It was news when the owner gave them.
            step.news.pop();
        }
    }

    /// What the store knows it by.
    pub(super) fn key(&self) -> i64 {
        self.game.header().id.cast_signed()
    }

    /// Stores the match as it stands, with the room's words. Later entries are added one by one.
    pub(super) fn store_whole(&self, room_deck: &Deck, step: &mut Step) {
        let code = step.code;
        step.store(|| {
            let mut record = match self.class {
                Some(_) => save::write(&self.game.nameless()),
                None => save::write(&self.game),
            };
            record.truncate(record.len() - save::END.len());
            // Not the room's own chance, or having a store would change what is dealt.
            let mut rng = StdRng::seed_from_u64(self.game.header().id);
            let words = Some(Box::new(room_deck.short_source(STORED_WORDS, &mut rng)));
            Some(Change::Begin { key: self.key(), code, record, words })
        });
        step.has_room_changed = true;
    }

    /// Stores the marks from the round `first` on. They are stored as they are earned, so that a
    /// lesson that is never finished counts as far as it got.
    pub(super) fn store_marks(&self, first: u8, step: &mut Step) {
        step.store(|| {
            let class = self.class.as_ref()?;
            let lesson = Box::new(self.game.lesson_of(class, first));
            Some(Change::Marks { class: class.name.clone(), lesson, first })
        });
    }

    /// For a seat that is about to be someone else's, with its marks.
    pub(super) fn vacate(&self, seat: SeatId, was_wrong_name: bool, step: &mut Step) {
        if self.class.is_some() {
            step.store(|| {
                Some(Change::Vacate { lesson: self.game.lesson_id(), seat, was_wrong_name })
            });
        }
    }

    pub(super) fn drop_from_store(&self, step: &mut Step) {
        step.store(|| Some(Change::Forget(self.key())));
    }

    pub(super) fn keep_draft(&mut self, seat: SeatId, choice: Entry) {
        self.take_draft(seat);
        if let Some(turn) = self.game.turn_of(seat) {
            self.drafts.push((turn, choice));
        }
    }

    /// The draft of `seat`, if it is for its present turn.
    pub(super) fn take_draft(&mut self, seat: SeatId) -> Option<Entry> {
        let index = self.drafts.iter().position(|(turn, _)| turn.seat == seat)?;
        let (turn, choice) = self.drafts.swap_remove(index);
        (self.game.turn_of(seat) == Some(turn)).then_some(choice)
    }

    /// How long the clocks have run.
    fn time(&self, now: Instant) -> Duration {
        self.elapsed + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }

    pub(super) fn set_running(&mut self, is_running: bool, now: Instant) {
        if is_running != self.running_since.is_some() {
            self.elapsed = self.time(now);
            self.running_since = is_running.then_some(now);
        }
    }

    /// Stops the clocks of `waiting` and no others. Returns true if one has stopped or started.
    pub(super) fn hold_clocks(&mut self, waiting: &[SeatId], now: Instant) -> bool {
        self.clocks.hold(waiting, self.time(now))
    }

    /// Takes a clock that has run out.
    pub(super) fn take_due(&mut self, now: Instant) -> Option<Due> {
        self.running_since?;
        self.clocks.ring(self.time(now))
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        Some(self.running_since? + self.clocks.next_deadline()?.saturating_sub(self.elapsed))
    }

    /// `None` unless that clock is running.
    pub(super) fn time_left(&self, due: Due, now: Instant) -> Option<Duration> {
        self.running_since?;
        self.clocks.left(due, self.time(now))
    }
}
