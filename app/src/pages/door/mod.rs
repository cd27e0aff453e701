//! The way into a room. It asks for whatever the room turns out to need: a code, a password or a name.
//!
//! | Module | Job |
//! |---|---|
//! | `replies` | what it makes of the server's replies |
//! | `rows` | what it shows |

mod replies;
mod rows;

use hangmind_protocol::{Hidden, Name, Refusal, Request};

use super::context::Context;
use super::layout::Layout;
use super::page::{Go, Page};
use crate::effect::{Effect, Outcome, WayIn};
use crate::model::class;
use crate::model::together::{names_in, with_commas};
use crate::session::Parting;
use crate::{Door, Entrance, Invitation, Lang, Phrase, Place, text};

#[derive(Debug)]
pub(super) enum Item {
    Code,
    Name,
    Password,
    Pupil(Name),
    Join,
    Others,
    Watch,
    Projector,
}

#[derive(PartialEq)]
enum Stage {
    /// Nothing has been tried yet.
    New,
    /// The server's reply is due.
    Trying,
    /// The session goes on trying, because this refusal may pass.
    Waiting(Refusal),
    Asking(Wanted),
    /// The room is in front of a [`DoorPage::lasting`] door.
    InRoom,
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Code,
    Name,
    Password,
}

/// The fields, as they are typed.
#[derive(Default)]
struct Typed {
    code: String,
    name: String,
    others: String,
    password: String,
}

/// What the replies have shown of the room.
#[derive(Default)]
struct Known {
    is_lesson: bool,
    is_full: bool,
    has_password: bool,
    /// The names on its class's list that are free.
    pupils: Vec<Name>,
}

pub(super) struct DoorPage {
    entrance: Entrance,
    /// What to ask once we are in.
    requests: Vec<Request>,
    /// Whether it is the person's only page, to which they come back after the room.
    is_lasting: bool,
    is_projector: bool,
    /// False for a name that this computer only remembers, which may be its last user's.
    is_sure_of_name: bool,
    stage: Stage,
    typed: Typed,
    known: Known,
    /// The pupil whom Enter picks.
    likely_pupil: Option<Name>,
    /// Why it asks.
    refusal: Option<Phrase>,
    invitation: Invitation,
    /// What to tell once we are in.
    notice: Option<Phrase>,
}

impl DoorPage {
    pub(super) fn new(WayIn { entrance, requests }: WayIn, cx: &Context) -> Self {
        Self {
            requests,
            is_lasting: false,
            is_projector: entrance.spectator && entrance.names.is_empty(),
            is_sure_of_name: entrance.names.first() != cx.preferences.name.as_ref(),
            stage: Stage::New,
            typed: Typed { name: with_commas(&entrance.names), ..Typed::default() },
            known: Known::default(),
            likely_pupil: None,
            refusal: None,
            invitation: Invitation::default(),
            notice: None,
            entrance,
        }
    }

    /// For a guest who followed a link to the room, and has nowhere else to go.
    pub(super) fn lasting(entrance: Entrance, cx: &Context) -> Self {
        Self { is_lasting: true, ..Self::new(entrance.into(), cx) }
    }

    fn try_to_enter(&mut self, cx: &mut Context) {
        self.stage = Stage::Trying;
        let has_picked = self.known.is_lesson && !self.entrance.names.is_empty();
        let entrance = self.entrance.clone().into();
        if has_picked || cx.access.script {
            cx.emit(Effect::Open(entrance));
        } else {
            cx.emit(Effect::Probe(entrance));
        }
    }

    /// With no name, a person gets in only if a place is kept, and otherwise learns what it takes.
    fn try_without_name(&mut self, cx: &mut Context) {
        self.entrance.names.clear();
        self.entrance.spectator = self.is_projector;
        self.try_to_enter(cx);
    }

    fn enter_as(&mut self, names: Vec<Name>, cx: &mut Context) {
        if let Some(name) = names.first() {
            cx.rename(name.clone());
        }
        self.entrance.names = names;
        self.is_sure_of_name = true;
        self.try_to_enter(cx);
    }

    /// Tries again with what has been typed.
    fn answer(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let asks_password = self.asks(Wanted::Password);
        if let Door::Join { room, password } = &mut self.entrance.door {
            if self.stage == Stage::Asking(Wanted::Code) {
                *room = Some(self.typed.code.parse()?);
            } else if asks_password {
                *password = Some(&self.typed.password).filter(|it| !it.is_empty()).map(Hidden::new);
            }
        }
        if !self.asks(Wanted::Name) {
            self.try_to_enter(cx);
            return Ok(());
        }
        let mut names = match class::short_for(&self.known.pupils, &self.typed.name) {
            Some(name) => vec![name.clone()],
            None => names_in(&self.typed.name)?,
        };
        if !self.typed.others.trim().is_empty() {
            names.extend(names_in(&self.typed.others)?);
        }
        self.enter_as(names, cx);
        Ok(())
    }

    /// A lasting door has one form for all that the room needs. The others ask one thing at a time.
    fn asks(&self, wanted: Wanted) -> bool {
        let Stage::Asking(asked) = self.stage else { return false };
        match wanted {
            _ if asked == wanted && !self.is_lasting => true,
            Wanted::Code => asked == Wanted::Code,
            _ if !self.is_lasting || asked == Wanted::Code => false,
            Wanted::Name => !self.is_projector,
            Wanted::Password => self.known.has_password && self.known.pupils.is_empty(),
        }
    }

    /// Lets go of the session, and of a server that was started for it.
    fn give_up(&self, cx: &mut Context) {
        // A browser's page is served by that server.
        if cx.access.is_browser() {
            return cx.emit(Effect::Leave(Parting::Leave));
        }
        cx.emit(Effect::Close(Parting::Leave));
        if matches!(self.entrance.place, Place::Host { .. }) {
            cx.emit(Effect::StopServers);
        }
    }
}

impl Page for DoorPage {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        match &self.stage {
            Stage::Asking(_) => self.question(lang),
            _ => self.progress(lang),
        }
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        self.refusal = None;
        if let Item::Pupil(name) = item {
            self.enter_as(vec![name], cx);
            return Ok(Go::Nowhere);
        }
        if self.is_lasting {
            self.entrance.spectator = self.is_projector || matches!(item, Item::Watch);
        }
        self.answer(cx).map_err(|why| text::refused(&why))?;
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, _: &mut Context) {
        match item {
            Item::Code => self.typed.code = value.into(),
            Item::Others => self.typed.others = value.into(),
            Item::Password => self.typed.password = value.into(),
            Item::Name => {
                self.typed.name = value.into();
                let first = class::starting_like(&self.known.pupils, value).next();
                self.likely_pupil = first.filter(|_| !value.trim().is_empty()).cloned();
            }
            Item::Pupil(_) | Item::Join | Item::Watch | Item::Projector => {}
        }
    }

    fn back(&mut self, cx: &mut Context) -> Go {
        self.give_up(cx);
        Go::Back
    }

    fn refresh(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::New => self.try_to_enter(cx),
            // The list of free names has changed.
            Stage::InRoom if self.known.is_lesson && !self.is_projector => {
                self.try_without_name(cx)
            }
            Stage::InRoom => self.stage = Stage::Asking(Wanted::Name),
            _ => {}
        }
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Session(event) => Ok(self.hear(event, cx)),
            _ => Ok(Go::Nowhere),
        }
    }

    fn awaits_reply(&self) -> bool {
        self.stage == Stage::Trying
    }
}
