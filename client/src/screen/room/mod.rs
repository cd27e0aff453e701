//! A stay in a room: the latest view, and what the player is in the middle of.

mod actions;
mod entry;
mod keys;
mod log;
mod menus;
mod turn;

use std::path::PathBuf;
use std::time::Duration;

use hangmind_protocol::{Phase, Presence, Refusal, Reply, Request, Review, View, limits};

pub(crate) use self::actions::{Action, Sheet};
pub(crate) use self::entry::{Entry, Pegs};
pub(crate) use self::log::{Item, Log};
pub(crate) use self::turn::{Handover, Turn};
use super::context::{Context, Effect};
use super::field::Field;
use super::menu::Menu;
use super::paint::{Scroll, Tone};
use crate::session::{Event, Invitation};
use crate::{Entrance, Place, text};

pub(crate) struct Room {
    pub(crate) view: View,
    /// When the view came; its clocks count from then.
    pub(crate) seen: Duration,
    /// When this phase began, unless its animation was skipped.
    pub(crate) began: Option<Duration>,
    pub(crate) visit: Visit,
    pub(crate) link: Link,
    pub(crate) log: Log,
    pub(crate) turn: Turn,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) chat: Field,
    pub(crate) buttons: Menu<Action>,
    /// Why the last key did nothing.
    pub(crate) refusal: Option<Refusal>,
    /// Where the record that was asked for goes.
    saving: Option<PathBuf>,
}

/// How we came to be in the room.
#[derive(Default)]
pub(crate) struct Visit {
    pub(crate) invitation: Invitation,
    /// Whether leaving stops a server that others can join.
    hosting: bool,
    /// A projector has no name, so it can neither talk nor sit.
    named: bool,
    /// Whether the match runs on this machine, which can then save it midway.
    local: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Link {
    Up,
    Down {
        attempt: u32,
    },
    /// The server stopped in the middle of the match. The scores so far are shown.
    Stopped {
        /// Whether the player chose to wait for it.
        waiting: bool,
    },
    /// The server stopped after the match. The podium stays.
    Closed,
    /// There is no server.
    Replay,
}

/// What takes the keys in front of the board.
pub(crate) enum Overlay {
    Chat,
    Sheet(Sheet, Menu<Action>),
    Save(Field),
    Review(Review),
    Table,
}

impl Room {
    pub(crate) fn enter(
        view: View,
        entrance: &Entrance,
        invitation: Invitation,
        cx: &mut Context,
    ) -> Self {
        let visit = Visit {
            invitation,
            hosting: matches!(entrance.place, Place::Host { .. }),
            named: !entrance.names.is_empty(),
            local: !matches!(entrance.place, Place::Remote { .. }),
        };
        let mut room = Self { visit, link: Link::Up, seen: cx.now, ..Self::replaying(view) };
        room.turn.follow(&room.view);
        room
    }

    pub(crate) fn replaying(view: View) -> Self {
        let mut log = Log::default();
        log.note(&view);
        Self {
            view,
            seen: Duration::ZERO,
            began: None,
            visit: Visit::default(),
            link: Link::Replay,
            log,
            turn: Turn::default(),
            overlay: None,
            chat: Field::new("", limits::CHAT_CHARS),
            buttons: Menu::default(),
            refusal: None,
            saving: None,
        }
    }

    /// For a server that has stopped, which makes whatever was open pointless.
    pub(crate) fn set_link(&mut self, link: Link) {
        (self.link, self.overlay, self.refusal) = (link, None, None);
        self.buttons = Menu::default();
    }

    pub(crate) fn is_stopped(&self) -> bool {
        matches!(self.link, Link::Stopped { .. })
    }

    /// Whether a server is there to ask, or should be soon.
    pub(crate) fn has_server(&self) -> bool {
        self.link != Link::Closed && !self.is_stopped()
    }

    /// Whether the screen shows buttons, and no round.
    pub(crate) fn has_buttons(&self) -> bool {
        self.is_stopped() || (self.view.round().is_none() && self.link != Link::Replay)
    }

    /// Whether others can be in the room.
    pub(crate) fn is_networked(&self) -> bool {
        !self.visit.invitation.addresses.is_empty() || self.visit.hosting || !self.visit.local
    }

    pub(crate) fn can_chat(&self) -> bool {
        self.is_networked() && self.visit.named && self.view.room.chat && self.has_server()
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        self.link == Link::Up && self.view.your_prompts().next().is_some()
    }

    pub(crate) fn can_resume(&self) -> bool {
        self.view.room.paused && self.view.you.owner && !self.has_buttons()
    }

    pub(crate) fn is_away(&self) -> bool {
        let mut seats = self.view.you.seats.iter().filter_map(|&id| self.view.seat(id));
        !self.has_buttons() && seats.any(|seat| seat.presence == Presence::Away)
    }

    pub(crate) fn hear(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Entered(invitation) => {
                (self.visit.invitation, self.link) = (invitation, Link::Up)
            }
            Event::Reconnecting { .. } if self.is_stopped() => {}
            Event::Reconnecting { attempt } => self.link = Link::Down { attempt },
            Event::View(view) => self.show(*view, cx),
            Event::Chat { from, text } => self.log.hear(from, text),
            Event::Answered(request, answer) => self.answered(request, answer, cx),
            Event::ListCut { .. } | Event::Displaced | Event::Ended(_) => {}
        }
    }

    fn show(&mut self, view: View, cx: &mut Context) {
        let stage = |view: &View| {
            (
                view.room.matches,
                std::mem::discriminant(&view.phase),
                view.round().map(|round| round.number),
            )
        };
        let was_my_turn = self.is_my_turn();
        let is_new_stage = stage(&view) != stage(&self.view);
        if is_new_stage {
            (self.began, self.refusal, self.buttons) = (Some(cx.now), None, Menu::default());
            if self.overlay.is_none() {
                cx.scroll = Scroll::default();
            }
            if matches!(view.phase, Phase::Playing(_)) {
                self.log.turn_page();
            }
        }
        self.log.note(&view);
        if is_new_stage {
            self.log.keep_secret(&view);
        }
        (self.view, self.seen) = (view, cx.now);
        let is_new_turn = self.turn.follow(&self.view);
        self.keep_private();
        if is_new_turn {
            self.refusal = None;
            if self.overlay.is_none() && cx.scroll.page == 1 {
                // Where one board shows at a time, it must be the player's own again.
                cx.scroll = Scroll::default();
            }
            if !was_my_turn && cx.preferences.bell {
                cx.emit(Effect::Ring);
            }
        }
    }

    /// Behind the curtain, the log must not tell the next player what the last one tried.
    fn keep_private(&mut self) {
        if matches!(self.turn.handover, Some(Handover::Curtain(_))) {
            self.log.turn_page();
        }
    }

    fn answered(&mut self, request: Request, answer: Result<Reply, Refusal>, cx: &mut Context) {
        match (request, answer) {
            (Request::Play { .. }, answer) => {
                let typed_ahead = self.turn.answered(answer.is_ok());
                self.refusal = answer.err();
                // The next turn clears a refusal, and may come before this one is read.
                let is_late = |why: &mut _| matches!(why, Refusal::TurnMissed | Refusal::TurnOver);
                if let Some(why) = self.refusal.take_if(is_late) {
                    cx.tell(Tone::Bad, text::refusal(cx.lang, &why));
                }
                typed_ahead.iter().for_each(|key| self.play(key, cx));
            }
            (_, Ok(Reply::Review(review))) => self.open(Overlay::Review(review), cx),
            (_, Ok(Reply::Record(record))) => {
                cx.effects.extend(self.saving.take().map(|path| Effect::Save { path, record }));
            }
            (_, Ok(_)) => {}
            (Request::Hint(_), Err(refusal)) => self.refusal = Some(refusal),
            // The match went on by itself.
            (Request::Ready, Err(_)) => {}
            (request, Err(refusal)) => {
                if let (Request::Say(said), None) = (request, self.chat.filled()) {
                    self.chat = Field::new(&said, limits::CHAT_CHARS);
                }
                cx.tell(Tone::Bad, text::refusal(cx.lang, &refusal));
            }
        }
    }

    fn open(&mut self, overlay: Overlay, cx: &mut Context) {
        self.overlay = Some(overlay);
        cx.scroll = Scroll::default();
    }
}
