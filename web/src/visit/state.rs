//! All that a visit shows. Messages and the session's events go in, and effects come out.

use std::collections::VecDeque;

use hangmind_app::effect::{Effect, Outcome};
use hangmind_app::model::Playback;
use hangmind_app::pages::{Context, Exit, Pages};
use hangmind_app::session::{Event, Parting};
use hangmind_app::{
    Access, Door, Entrance, FrontEnd, Lang, Phrase, Place, Preferences, Start, t, text,
};
use hangmind_protocol::{Refusal, Request, RoomCode};

use super::{InRoom, Intent, Message};
use crate::Host;

/// How many intents are remembered, so that one that is sent again counts once.
const REMEMBERED: usize = 32;

pub(crate) struct State {
    pub(crate) cx: Context,
    /// What shows while there is no room: a guest's door, or the host's pages.
    pages: Pages,
    pub(crate) in_room: Option<Box<InRoom>>,
    pub(crate) is_projector: bool,
    /// Why the last thing in the room did not work.
    pub(crate) trouble: Option<Phrase>,
    /// Why what is played is not being stored. Only the host's page is told.
    pub(crate) storage_trouble: Option<Phrase>,
    /// Whether the server has stopped, so that nothing more will come.
    pub(crate) stopped: bool,
    pub(super) was_in_room: bool,
    taken: VecDeque<u64>,
}

impl State {
    fn new(pages: Pages, cx: Context) -> Self {
        Self {
            cx,
            pages,
            in_room: None,
            is_projector: false,
            trouble: None,
            storage_trouble: None,
            stopped: false,
            was_in_room: false,
            taken: VecDeque::new(),
        }
    }

    pub(super) fn at_door(room: RoomCode, is_projector: bool, lang: Lang) -> Self {
        // A guest gives their name at the door, so no page offers this one.
        let name = t!(lang, "system-player").parse().expect("the catalogues hold a name");
        let access = Access::of_guest(FrontEnd::Browser);
        let mut cx = Context::new(lang, name, Preferences::default(), access);
        let entrance = Entrance {
            place: Place::Here,
            door: Door::Join { room: Some(room), password: None },
            names: Vec::new(),
            spectator: is_projector,
        };
        Self { is_projector, ..Self::new(Pages::at_door(entrance, &mut cx), cx) }
    }

    pub(super) fn of_host(host: &Host) -> Self {
        let access = Access::new(&*host.machine, FrontEnd::Browser);
        let preferences = host.machine.computer().map(|it| it.preferences()).unwrap_or_default();
        let mut cx = Context::new(Lang::English, host.name.clone(), preferences, access);
        let mut pages = Pages::default();
        pages.start(Start::Menu, &mut cx);
        if let Some(entrance) = &host.interrupted {
            pages.enter(entrance.clone(), &mut cx);
        }
        Self::new(pages, cx)
    }

    /// The pages that show, if any: the form of a room's rules, or those outside the room.
    pub(crate) fn front(&self) -> Option<&Pages> {
        self.in_room.as_ref().map_or(Some(&self.pages), |in_room| in_room.rules.as_ref())
    }

    /// Whether the next message should wait, since it may depend on an answer that is due.
    pub(super) fn is_busy(&self) -> bool {
        self.in_room.as_ref().map_or(self.pages.is_busy(), |in_room| in_room.is_busy())
    }

    /// Whether the host's pages are what shows.
    pub(super) fn shows_host_page(&self) -> bool {
        !self.cx.access.guest && self.in_room.is_none()
    }

    /// Brings the host's page up to date, if it shows.
    pub(super) fn refresh(&mut self) {
        if self.shows_host_page() {
            self.use_pages(Pages::resume);
        }
    }

    /// Does `step` to the pages that show.
    fn use_pages(&mut self, step: impl FnOnce(&mut Pages, &mut Context) -> Option<Exit>) {
        let pages = match &mut self.in_room {
            Some(in_room) => in_room.rules.as_mut(),
            None => Some(&mut self.pages),
        };
        match pages.and_then(|pages| step(pages, &mut self.cx)) {
            Some(Exit::Room { room, notice }) => {
                self.in_room = Some(Box::new(InRoom::new(*room)));
                self.was_in_room = true;
                self.trouble = notice;
            }
            Some(Exit::Replay(recording)) => {
                self.in_room = Some(Box::new(InRoom::replaying(Playback::new(recording))));
            }
            Some(Exit::Closed) if let Some(in_room) = &mut self.in_room => in_room.rules = None,
            _ => {}
        }
    }

    /// Returns true if the page needs redrawing.
    pub(super) fn receive(&mut self, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Session(event) if self.in_room.is_some() => self.hear(event),
            outcome => {
                self.use_pages(|pages, cx| pages.receive(outcome, cx));
                true
            }
        }
    }

    pub(super) fn show_storage_trouble(&mut self, trouble: Option<Phrase>) {
        self.storage_trouble = trouble;
        // A match that was left meanwhile may now be put away.
        self.refresh();
    }

    pub(super) fn stop(&mut self) {
        self.stopped = true;
        self.trouble = None;
        if self.in_room.is_none() {
            self.trouble = Some(text::refused(&Refusal::ServerStopping));
        }
    }

    /// Takes an event of the room. Returns true if the page needs redrawing.
    fn hear(&mut self, event: Event) -> bool {
        let Some(in_room) = &mut self.in_room else { return false };
        if let Event::Ended(_) = event {
            self.cx.emit(Effect::Leave(Parting::HangUp));
        }
        let stays = in_room.room.follow(&event);
        match event {
            Event::ListCut { kept, of } => {
                self.trouble = Some(Phrase::new(|lang| text::list_cut(lang, kept, of)));
            }
            Event::Ended(ending) if !stays => {
                self.in_room = None;
                self.trouble = None;
                self.pages.go_home_after(ending, &mut self.cx);
            }
            event => {
                let shows = in_room.hear(event, self.cx.lang, &mut self.trouble);
                self.cx.effects.extend(in_room.room.holder_request().map(Effect::Ask));
                if let Some(finisher) = in_room.room.daily_finisher() {
                    self.cx.emit(Effect::Leave(Parting::Leave));
                    self.in_room = None;
                    self.pages.show_daily(&finisher, &mut self.cx);
                }
                return shows;
            }
        }
        true
    }

    pub(super) fn take(&mut self, message: Message) {
        match message {
            Message::Intent(id, ..) if self.taken.contains(&id) => {}
            Message::Intent(id, lang, intent) => {
                self.cx.lang = lang;
                self.taken.truncate(REMEMBERED - 1);
                self.taken.push_front(id);
                self.trouble = None;
                if let Err(why) = self.follow(intent) {
                    self.trouble = Some(text::refused(&why));
                }
            }
            Message::Wake(lang) => {
                self.cx.lang = lang;
                if let Some(request) = self.in_room.as_ref().and_then(|in_room| in_room.wake()) {
                    self.cx.ask(request);
                }
                self.refresh();
            }
            Message::Upload(outcome) => {
                self.trouble = None;
                self.receive(outcome);
            }
        }
    }

    /// An intent that comes from a page that has since moved on does nothing.
    fn follow(&mut self, intent: Intent) -> Result<(), Refusal> {
        let layout = self.front().and_then(|pages| pages.layout(&self.cx, self.cx.lang));
        let for_page = layout.map(|layout| intent.for_page(&layout)).unwrap_or_default();
        match (intent, &mut self.in_room) {
            _ if !for_page.is_empty() => {
                for intent in for_page {
                    self.use_pages(|pages, cx| pages.update(intent, cx));
                }
            }
            (Intent::Leave, _) => self.leave(),
            (Intent::Voice(has_voice), _) => self.cx.ask(Request::Voice(has_voice)),
            (intent, Some(in_room)) => {
                let request = in_room.follow(intent, &mut self.cx)?;
                self.cx.effects.extend(in_room.room.holder_request().map(Effect::Ask));
                self.cx.effects.extend(request.map(Effect::Ask));
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn leave(&mut self) {
        let Some(in_room) = self.in_room.take() else { return };
        let Some(way_back) = in_room.room.visit.way_back else { return self.refresh() };
        // A game on this device stops with its players, and is among the unfinished ones.
        self.cx.left_room = Some(way_back).filter(|way_back| way_back.place != Place::Here);
        self.cx.emit(Effect::Leave(Parting::Leave));
        self.pages.go_home(&mut self.cx);
    }
}
