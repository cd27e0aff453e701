//! What must hold, judged from the wire and from what the clients print.

use std::collections::HashMap;
use std::time::Duration;

use hangmind_protocol::{
    Board, Face, Move, Part, Phase, Presence, Refusal, Request, Role, ServerMessage, SittingView,
    View,
};
use tokio::time::Instant;

use crate::learner::FirstTries;
use crate::person::NAMES;

/// A shorter drop costs nothing.
const DROP: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// Someone who is connected can do nothing, and nothing happens.
    Waits,
    /// The accidents are over, and someone never gets to the final scores.
    NoFinalScores,
    /// Someone who had a place was turned away, for this reason.
    PutOut(String),
    SeatLost,
    OwnershipLost,
    GuessUnanswered,
    /// A guess was played, and its player was told that it was not.
    GuessDenied,
    MoveLost,
    /// An answer in a practice was taken, and the store does not have it.
    AnswerLost,
    /// The store has another try at a word than the first.
    FirstTryReplaced,
    /// A sitting came to its end with a word that was never tried.
    WordUntried,
}

/// What is known of one person.
#[derive(Default)]
struct Record {
    /// The last view that reached them, unless they have quit since.
    view: Option<Box<View>>,
    /// When their client last heard from the room.
    heard: Option<Instant>,
    running: bool,
    /// Whether the running client has been in the room.
    inside: bool,
    /// Whether a new connection has yet to bring a view.
    returning: bool,
    quitting: bool,
    /// After that, nothing is promised about their rank among the owners.
    was_long_gone: bool,
    guess_open: bool,
    guess_played: bool,
    /// When the match last moved on before their eyes.
    progress: Option<Instant>,
    final_scores: Option<Instant>,
}

pub(crate) struct Witness {
    began: Instant,
    verbose: bool,
    /// Whether the first person opened the room.
    has_opener: bool,
    people: [Record; NAMES.len()],
    /// Those who have owned the room, in that order.
    owners: Vec<usize>,
    /// The guesses that were shown, by match, round and board.
    shown: HashMap<(u32, u8, usize), Vec<String>>,
    furthest: (u32, u8),
    /// Whether the last view that the server sent was of a round in play.
    pub(crate) mid_round: bool,
    pub(crate) returns: u64,
    /// `None` while no practice is open.
    pub(crate) first_tries: Option<FirstTries>,
    pub(crate) answers: u64,
    pub(crate) fault: Option<Fault>,
}

fn guesses(board: &Board) -> Option<Vec<String>> {
    Some(match board.face.as_ref()? {
        Face::Hangman(face) => face.tries.iter().map(|tried| tried.guess.to_string()).collect(),
        Face::Mastermind(face) => face.rows.iter().map(|row| row.guess.to_string()).collect(),
        Face::Wordmind(face) => face.rows.iter().map(|row| row.guess.to_string()).collect(),
    })
}

fn owner_in(view: &View) -> Option<usize> {
    NAMES.iter().position(|name| view.room.owner.iter().any(|it| it.is(name)))
}

fn stage(view: &View) -> (u32, u8) {
    (view.room.matches, view.round().map_or(u8::MAX, |round| round.number))
}

/// Whether the viewer could start the match, or nobody could for want of a second player.
fn rightly_waits(view: &View) -> bool {
    let placed =
        view.seats.iter().filter(|seat| view.room.size.is_none_or(|size| seat.id.0 < size));
    let present = placed.filter(|seat| seat.presence != Presence::Away).count();
    let is_ready = view.you.starter || view.room.settings.check_seats(present).is_err();
    view.phase == Phase::Waiting && is_ready && view.you.practice.is_none()
}

fn sitting(view: &View) -> Option<&SittingView> {
    match &view.you.practice.as_ref()?.part {
        Part::Learner(sitting) => Some(sitting),
        Part::Host { .. } => None,
    }
}

/// Whether it shows the final scores, or the end of a sitting.
fn is_final(view: &View) -> bool {
    matches!(view.phase, Phase::Final(_))
        || matches!(sitting(view), Some(SittingView::Over { .. } | SittingView::Taken))
}

impl Record {
    fn holds_place(&self) -> bool {
        self.view.is_some() && self.heard.is_some_and(|heard| heard.elapsed() < DROP)
    }
}

impl Witness {
    pub(crate) fn new(has_opener: bool, verbose: bool) -> Self {
        Self {
            began: Instant::now(),
            verbose,
            has_opener,
            people: Default::default(),
            owners: Vec::new(),
            shown: HashMap::new(),
            furthest: (0, 0),
            mid_round: false,
            returns: 0,
            first_tries: None,
            answers: 0,
            fault: None,
        }
    }

    pub(crate) fn log(&self, who: usize, what: std::fmt::Arguments<'_>) {
        if self.verbose {
            println!("{:8.3} {:4} {what}", self.began.elapsed().as_secs_f32(), NAMES[who]);
        }
    }

    pub(crate) fn require(&mut self, who: usize, holds: bool, fault: Fault) {
        if !holds {
            self.log(who, format_args!("FAULT {fault:?}"));
            self.fault.get_or_insert(fault);
        }
    }

    pub(crate) fn view(&self, who: usize) -> Option<&View> {
        self.people[who].view.as_deref()
    }

    pub(crate) fn is_inside(&self, who: usize) -> bool {
        self.people[who].inside
    }

    pub(crate) fn saw_final_scores_since(&self, who: usize, time: Instant) -> bool {
        self.people[who].final_scores.is_some_and(|seen| seen >= time)
    }

    pub(crate) fn has_seen_an_end(&self, who: usize) -> bool {
        self.people[who].final_scores.is_some()
    }

    /// Since when someone in the room has had nothing to do or to watch, and no accident to blame.
    pub(crate) fn idle_since(&self, who: usize, disturbed: Instant) -> Option<Instant> {
        let person = &self.people[who];
        let view = person.view.as_ref().filter(|_| person.inside)?;
        let wanted = view.seats.len() + view.room.latecomers.len();
        let is_full = view.room.size.is_some_and(|size| wanted > size.into());
        // Seats are kept for the absent, and a latecomer has to wait that out.
        let excused =
            if is_full && view.you.role == Role::Latecomer { DROP } else { Duration::ZERO };
        let idle = !rightly_waits(view) && view.you.role != Role::Spectator;
        person.progress.max(Some(disturbed)).filter(|_| idle).map(|since| since + excused)
    }

    /// The server has sent a view, which may never arrive.
    pub(crate) fn sent(&mut self, who: usize, view: &View) {
        self.mid_round = matches!(view.phase, Phase::Playing(_));
        // From anyone's view, since the owner's own link may be ending at that instant.
        let owner = owner_in(view).filter(|owner| !self.owners.contains(owner));
        self.owners.extend(owner);
        self.require(who, who > 0 || !self.has_opener || view.you.owner, Fault::OwnershipLost);
        let (matches, round) = stage(view);
        let mut intact = matches == 0 || (matches, round) >= self.furthest;
        for (index, board) in view.round().iter().flat_map(|round| &round.boards).enumerate() {
            if let Some((now, shown)) = guesses(board).zip(self.shown.get(&(matches, round, index)))
            {
                intact &= now.starts_with(shown);
            }
        }
        self.require(who, intact, Fault::MoveLost);
    }

    pub(crate) fn delivered(&mut self, who: usize, message: ServerMessage) {
        let person = &mut self.people[who];
        match message {
            ServerMessage::Welcome(_) => person.returning = true,
            ServerMessage::View(view) => self.show(who, view),
            ServerMessage::Pong if !person.returning => person.heard = Some(Instant::now()),
            ServerMessage::Answer { result: Err(why), .. } if person.returning => {
                // A client that is told this tries the room's door next.
                let harmless = why == Refusal::NoSeatKept || !person.holds_place();
                self.require(who, harmless, Fault::PutOut(why.code().into()));
            }
            ServerMessage::Bye(why) if why != Refusal::ServerStopping => {
                self.require(who, why == Refusal::Replaced, Fault::PutOut(why.code().into()));
            }
            _ => {}
        }
    }

    fn show(&mut self, who: usize, view: Box<View>) {
        let (matches, round) = stage(&view);
        if matches > 0 {
            self.furthest = self.furthest.max((matches, round));
        }
        for (index, board) in view.round().iter().flat_map(|round| &round.boards).enumerate() {
            let shown = self.shown.entry((matches, round, index)).or_default();
            if let Some(now) = guesses(board).filter(|now| now.len() > shown.len()) {
                *shown = now;
            }
        }
        let person = &mut self.people[who];
        person.was_long_gone |= person.heard.is_some_and(|heard| heard.elapsed() >= DROP);
        if person.holds_place() {
            self.compare_places(who, &view);
        }
        let person = &mut self.people[who];
        let now = Instant::now();
        let moved_on = |old: &View| {
            old.phase != view.phase || sitting(old) != sitting(&view) || rightly_waits(old)
        };
        if person.returning || person.view.as_deref().is_none_or(moved_on) {
            person.progress = Some(now);
        }
        if is_final(&view) {
            person.final_scores = Some(now);
        }
        person.heard = Some(now);
        person.inside = person.running;
        person.returning = false;
        person.view = (!person.quitting).then_some(view);
    }

    fn compare_places(&mut self, who: usize, view: &View) {
        let person = &self.people[who];
        let Some(before) = &person.view else { return };
        let same_match = before.room.matches == view.room.matches && view.round().is_some();
        let seated = match before.you.role {
            Role::Spectator => true,
            Role::Seated if same_match => before.you.seats == view.you.seats,
            Role::Seated | Role::Latecomer => view.you.role != Role::Spectator,
        };
        // Only someone who had the room earlier takes it back.
        let taker = owner_in(view);
        let rank = |of| self.owners.iter().position(|&owner| owner == of).unwrap_or(usize::MAX);
        let outranks = |taker| taker == 0 || rank(taker) < rank(who);
        let is_unsure = |taker: usize| person.was_long_gone || self.people[taker].was_long_gone;
        let rightly_lost = taker.is_some_and(|taker| outranks(taker) || is_unsure(taker));
        let owns = !before.you.owner || view.you.owner || rightly_lost;
        self.returns += u64::from(person.returning);
        self.require(who, seated, Fault::SeatLost);
        self.require(who, owns, Fault::OwnershipLost);
    }

    /// A practice does not outlast its host, so nobody has a place any more.
    pub(crate) fn forget_places(&mut self) {
        self.people.iter_mut().for_each(|person| person.view = None);
    }

    pub(crate) fn started(&mut self, who: usize) {
        self.log(who, format_args!("starts a client"));
        self.people[who].running = true;
    }

    pub(crate) fn typed(&mut self, who: usize, line: &str, is_move: bool) {
        self.log(who, format_args!("> {line}"));
        let person = &mut self.people[who];
        person.guess_open = is_move;
        person.guess_played = false;
        if line == "/quit" {
            person.quitting = true;
            person.view = None;
        }
    }

    /// The server has done what was asked, and its answer may never arrive.
    pub(crate) fn granted(&mut self, who: usize, request: &Request) {
        match request {
            Request::Play { play: Move::Guess(typed), .. }
                if let Some(first_tries) = &mut self.first_tries =>
            {
                first_tries.add(who, typed);
                self.answers += 1;
            }
            Request::Play { .. } => self.people[who].guess_played = true,
            Request::Leave => self.owners.retain(|&owner| owner != who),
            _ => {}
        }
    }

    pub(crate) fn awaits_answer(&self, who: usize) -> bool {
        self.people[who].guess_open
    }

    pub(crate) fn printed(&mut self, who: usize, line: &str) {
        self.log(who, format_args!("  {line}"));
        let person = &mut self.people[who];
        if line.starts_with("Refused: ") && std::mem::take(&mut person.guess_open) {
            let denied = person.guess_played && line.contains("not played");
            self.require(who, !denied, Fault::GuessDenied);
        } else if line.starts_with("That is row ") {
            // A question is an answer too: the row plays if it is typed again.
            person.guess_open = false;
        }
    }

    /// The client has a link and reads the next line, so it is done with the last.
    pub(crate) fn reads_on(&mut self, who: usize) {
        let person = &mut self.people[who];
        let unanswered = std::mem::take(&mut person.guess_open) && !person.guess_played;
        self.require(who, !unanswered, Fault::GuessUnanswered);
    }

    /// The client is no more, by its own doing if it says why.
    pub(crate) fn exited(&mut self, who: usize, why: Option<&str>) {
        self.log(who, format_args!("exits: {why:?}"));
        let person = &mut self.people[who];
        let gave_up = why.filter(|why| person.inside && !why.contains("stopped by its host"));
        let gave_up = gave_up.filter(|_| person.holds_place());
        person.running = false;
        person.inside = false;
        person.quitting = false;
        person.guess_open = false;
        if let Some(why) = gave_up {
            self.require(who, false, Fault::PutOut(why.into()));
        }
    }
}
