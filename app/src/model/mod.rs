//! What a room means for this keyboard, decided once for every front end. It is pure: the session's
//! events go in, and facts, words and requests come out.
//!
//! | Module | Decides |
//! |---|---|
//! | `keyboard` | whose prompt it is, and when the keyboard changes hands |
//! | `repair` | what is asked before practice is moved or erased |
//! | `peek` | when a setter is shown their secret again, or an adult the words to read out |
//! | `spelling` | what a voice says, and what is told of words that have no clue |
//! | `status` | what is going on, in one line |
//! | `boards` | which boards this keyboard may see |
//! | `actions` | what can be done now, and the request that does it |
//! | `offers` | where those actions stand, and their labels |
//! | `captions` | what stands around the boards |
//! | `log` | what was said and done |
//! | `invitation` | the link for browsers, and its QR code |
//! | `form` | what the form of the rules holds, and how the rules are told |
//! | `preview` | how a word file is read, and what can be changed about that |
//! | [`list`] | a list of someone's own, as it is played |
//! | `bots` | what the bots are called in the player's language |
//! | `lesson`, `live` | a teacher's pace and reviews; their live view, and who has finished a race |
//! | `conduct`, `names` | which names are no longer shown, and how one is shortened |
//! | `teams`, `podium` | how teams are named and shown, and who stands on the podium |
//! | `teach`, `class`, `report` | setting a lesson up, and the words for the gradebook's changes and reports |
//! | `class_list` | how a list of pupils is read, and what is said of it |
//! | [`practice`], [`letters`] | the ways into a practice; where a spelling differs from its word |
//! | `columns` | a table in lines of text |
//! | `replay`, [`review`] | where a replay stands; the verdict on a finished board |
//! | `turns`, `memory` | colors, who is next, and second thoughts about a move |
//! | `difficulty`, `together`, `daily` | how hard a game is, who plays it at one keyboard, and the daily one |
//! | `scorecard`, `bests` | how a daily game went, and a player's personal bests |

mod actions;
mod bests;
mod boards;
mod bots;
mod captions;
pub mod class;
pub mod class_list;
pub mod columns;
mod conduct;
mod daily;
mod difficulty;
pub mod form;
mod invitation;
mod keyboard;
pub mod left_out;
mod lesson;
pub mod letters;
pub mod list;
mod live;
mod log;
mod memory;
mod names;
mod offers;
mod peek;
mod podium;
pub mod practice;
pub mod preview;
pub mod repair;
mod replay;
pub mod report;
pub mod review;
mod scorecard;
mod spelling;
mod status;
pub mod teach;
pub mod teams;
#[cfg(test)]
mod tests;
pub mod together;
mod turns;

use hangmind_protocol::{Phase, Request, RoomCode, SeatView, View};

pub use self::actions::Action;
pub use self::bests::Bests;
pub use self::boards::{Boards, Progress, is_bare};
pub use self::captions::Clock;
pub use self::daily::{Daily, Day, Finisher, Today};
pub use self::difficulty::Difficulty;
pub use self::invitation::{PATIENCE, Qr, read_address, web_link};
pub use self::keyboard::{Handover, Keyboard, Question};
pub use self::live::{Card, CardState};
pub use self::log::{Item, Log};
use self::memory::Memory;
pub use self::offers::{Offer, order_label};
pub use self::peek::Peek;
pub use self::podium::Step;
pub use self::replay::Playback;
pub use self::scorecard::{Bar, Chart, DailyBoard, DailyResult, Scorecard, attempts_taken};
pub use self::status::{Awaited, Mood, Status};
use crate::session::Event;
use crate::{Access, Door, Entrance, FrontEnd, Invitation, Lang, Place};

/// A room, as this keyboard is in it.
pub struct Room {
    /// The latest view.
    pub view: View,
    /// How we came to be there.
    pub visit: Visit,
    /// Whether the server can be reached.
    pub link: Link,
    /// Who has the keyboard.
    pub keyboard: Keyboard,
    memory: Memory,
}

/// How we came to be in the room.
#[derive(Clone, Default)]
pub struct Visit {
    /// How we would come in again. A replay has none.
    pub way_back: Option<Entrance>,
    /// How others can come.
    pub invitation: Invitation,
    /// Whether a script types. It keeps no secret from itself, so its keyboard never changes hands.
    pub script: bool,
    /// Whether a secret never shows while it is typed, so that nobody needs to look away.
    pub masked: bool,
    /// Whether the player has buttons, and needs no key named.
    pub touch: bool,
    /// Whether what changes is said in words, for a screen reader.
    pub speech: bool,
    /// What to ask once we are in.
    pub requests: Vec<Request>,
    /// Whether the player is on someone else's machine, with no files.
    guest: bool,
    /// Whether leaving stops a server that others can join.
    hosting: bool,
    /// A projector has no name, so it can neither talk nor sit.
    pub named: bool,
    /// Whether the match runs on this machine, which can then save it midway.
    local: bool,
}

/// The state of the connection to the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// It works.
    Up,
    /// It was lost, and is being tried again.
    Down {
        /// Counted from 1.
        attempt: u32,
    },
    /// The server stopped in the middle of the match, and the player may be waiting for it.
    Stopped {
        /// Whether the player waits for the host.
        waiting: bool,
    },
    /// The server stopped after the match.
    Closed,
    /// There is no server.
    Replay,
}

/// What a view has brought.
#[derive(Clone, Copy, Default)]
pub struct Change {
    /// Another match or round.
    pub round: bool,
    /// The same, or another phase of it.
    pub stage: bool,
    /// A new question for this keyboard.
    pub turn: bool,
    /// The same after a wait, which is when the player may be looking elsewhere.
    pub bell: bool,
    /// The owner has removed or changed a name.
    pub erased: bool,
}

impl Visit {
    /// A visit to the room with this `code`, through `entrance`.
    pub fn new(entrance: &Entrance, code: RoomCode, access: &Access) -> Self {
        let Entrance { place, names, spectator, .. } = entrance;
        let door = Door::Join { room: Some(code), password: None };
        Self {
            way_back: Some(Entrance {
                place: place.clone(),
                door,
                names: names.clone(),
                spectator: *spectator,
            }),
            script: access.script,
            masked: access.front_end == FrontEnd::Lines,
            touch: access.is_browser(),
            // Even the host's page has no files: a save would hold the secrets in play.
            guest: access.guest || access.is_browser(),
            hosting: matches!(place, Place::Host { .. }),
            // A browser gets its place back without giving its names.
            named: !names.is_empty() || !spectator,
            local: !matches!(place, Place::Remote { .. }),
            ..Self::default()
        }
    }
}

impl Room {
    /// The room of a visit's first view.
    pub fn enter(view: View, visit: Visit, lang: Lang) -> Self {
        let mut room = Self { visit, link: Link::Up, ..Self::replaying(view.clone()) };
        room.see(view, lang);
        room
    }

    /// The room at one step of a replay.
    pub fn replaying(view: View) -> Self {
        let (visit, keyboard, memory) = Default::default();
        let mut room = Self { view, visit, link: Link::Replay, keyboard, memory };
        room.note_finishers();
        room
    }

    /// Takes the next view.
    pub fn see(&mut self, mut view: View, lang: Lang) -> Change {
        if !self.visit.script {
            bots::translate(&mut view, lang);
        }
        let erased = !self.visit.script && conduct::hide_removed(&mut view, &self.view, lang);
        let place = |view: &View| (view.room.matches, view.round().map(|round| round.number));
        let phase = |view: &View| std::mem::discriminant(&view.phase);
        let round = place(&view) != place(&self.view);
        let stage = round || phase(&view) != phase(&self.view);
        let was_my_turn = self.is_my_turn();
        self.view = view;
        if round {
            self.memory.chosen.clear();
            self.memory.doubted = None;
            self.memory.peeking = None;
            self.memory.finishers.clear();
        }
        self.note_finishers();
        let turn = self.keyboard.follow(&self.view, &self.visit);
        Change { round, stage, turn, bell: turn && !was_my_turn, erased }
    }

    /// Takes what `event` says beside a view, and says whether the room is still worth showing.
    pub fn follow(&mut self, event: &Event) -> bool {
        match (event, &self.view.phase) {
            (Event::Answered(request, Ok(_)), _) => self.note_request(request),
            (Event::Entered(invitation), _) => {
                self.visit.invitation = invitation.clone();
                self.link = Link::Up;
                self.keyboard.told = None;
            }
            (&Event::Reconnecting { attempt }, _) if !self.is_stopped() => {
                self.link = Link::Down { attempt };
            }
            (Event::Ended(ending), phase) if !ending.is_stop() || *phase == Phase::Waiting => {
                return false;
            }
            (Event::Ended(_), Phase::Final(_)) => self.link = Link::Closed,
            (Event::Ended(_), _) => self.link = Link::Stopped { waiting: false },
            _ => {}
        }
        true
    }

    /// The seats that this keyboard plays.
    pub fn my_seats(&self) -> impl Iterator<Item = &SeatView> {
        self.view.you.seats.iter().filter_map(|&id| self.view.seat(id))
    }

    /// Whether the server stopped in the middle of the match.
    pub fn is_stopped(&self) -> bool {
        matches!(self.link, Link::Stopped { .. })
    }

    /// Whether others can be in the room.
    pub fn is_networked(&self) -> bool {
        !self.visit.invitation.addresses.is_empty() || self.visit.hosting || !self.visit.local
    }

    /// Whether one of our seats may move.
    pub fn is_my_turn(&self) -> bool {
        self.link == Link::Up && self.view.your_prompts().next().is_some()
    }
}
