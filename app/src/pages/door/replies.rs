//! What the door makes of the server's replies.

use hangmind_protocol::{Name, Refusal, View};

use super::{DoorPage, Stage, Wanted};
use crate::effect::Effect;
use crate::model::{Room, Visit, class};
use crate::pages::context::Context;
use crate::pages::page::{Exit, Go};
use crate::pages::practice::{self, Stay};
use crate::session::{Ending, Event, Parting};
use crate::{Door, Phrase, Place, t, text};

impl DoorPage {
    pub(super) fn hear(&mut self, event: Event, cx: &mut Context) -> Go {
        match event {
            Event::ListCut { kept, of } => {
                self.notice = Some(Phrase::new(|lang| text::list_cut(lang, kept, of)));
            }
            Event::Waiting(why) => {
                self.stage = Stage::Waiting(why);
                self.refusal = None;
            }
            Event::Names(pupils) => self.offer(pupils, cx),
            Event::Entered(invitation) => self.invitation = invitation,
            Event::View(view) => return self.enter(*view, cx),
            Event::Ended(ending) => return self.end(ending, cx),
            _ => {}
        }
        Go::Nowhere
    }

    fn offer(&mut self, pupils: Vec<Name>, cx: &mut Context) {
        self.known.is_lesson = true;
        self.known.pupils = pupils;
        if self.stage == Stage::Trying {
            let given = self.entrance.names.first();
            let name = given.or(cx.preferences.name.as_ref());
            self.likely_pupil = name.and_then(|it| class::find(&self.known.pupils, it)).cloned();
            self.typed.name.clear();
            if given.is_some()
                && self.is_sure_of_name
                && let Some(name) = self.likely_pupil.take()
            {
                return self.enter_as(vec![name], cx);
            }
        }
        // A name that a classmate has taken leaves nobody else's selected.
        self.likely_pupil.take_if(|name| !self.known.pupils.contains(name));
        self.stage = Stage::Asking(Wanted::Name);
    }

    fn enter(&mut self, view: View, cx: &mut Context) -> Go {
        if let Place::Remote { address, .. } = self.entrance.place.clone() {
            cx.prefer(move |preferences| preferences.remember_server(&address));
        }
        self.stage = Stage::InRoom;
        self.refusal = None;
        self.known.is_lesson = view.room.class.is_some();
        self.known.has_password |= view.room.password;
        self.known.pupils.clear();

        let next = if view.you.practice.is_some() {
            let invitation = std::mem::take(&mut self.invitation);
            practice::page_of(
                Stay::new(self.entrance.clone(), invitation, self.is_lasting),
                view,
                cx,
            )
        } else {
            self.exit_to_room(view, cx)
        };
        if self.is_lasting { next } else { Go::CloseThen(next.into()) }
    }

    fn exit_to_room(&mut self, view: View, cx: &mut Context) -> Go {
        let mut visit = Visit::new(&self.entrance, view.room.code, &cx.access);
        visit.invitation = std::mem::take(&mut self.invitation);
        visit.requests = std::mem::take(&mut self.requests);
        visit.speech = visit.masked && cx.preferences.speech;
        let mut room = Box::new(Room::enter(view, visit, cx.lang));
        for request in room.first_requests().into_iter().chain(room.holder_request()) {
            cx.ask(request);
        }
        Go::Out(Exit::Room { room, notice: self.notice.take() })
    }

    fn end(&mut self, ending: Ending, cx: &mut Context) -> Go {
        if let Ending::Refused(why) = &ending
            && !cx.access.script
            && let Some(wanted) = self.what_mends(why)
        {
            cx.emit(Effect::Leave(Parting::HangUp));
            self.ask_again(wanted, why, cx);
            return Go::Nowhere;
        }
        self.give_up(cx);
        match ending {
            ending if self.is_lasting => {
                self.stage = Stage::Asking(Wanted::Name);
                self.refusal = Some(ending.explained());
                Go::Nowhere
            }
            Ending::Choose(rooms) if !rooms.is_empty() => {
                Go::CloseThen(Go::ChooseRoom(rooms, self.entrance.clone().into()).into())
            }
            // A guest of this very server, as over ssh, has no command to add a flag to.
            Ending::Refused(why @ Refusal::CodeNeeded) if self.entrance.place != Place::Here => {
                Go::Fail(Phrase::new(|lang| {
                    t!(lang, "line-code-flag", why = text::refusal(lang, &why))
                }))
            }
            ending => Go::Fail(ending.explained()),
        }
    }

    /// What a person could be asked, so that another try might get them in.
    fn what_mends(&self, why: &Refusal) -> Option<Wanted> {
        use Refusal::*;
        let joins = matches!(self.entrance.door, Door::Join { .. });
        let may_change_code = self.is_lasting || !self.typed.code.is_empty();
        match why {
            NameNeeded
            | OneLearner
            | NameTaken { .. }
            | BadName { .. }
            | UnfitName
            | WhichPupil { .. } => Some(Wanted::Name),
            PasswordNeeded | WrongPassword if joins => Some(Wanted::Password),
            CodeNeeded => Some(Wanted::Code),
            UnknownRoom { .. } | RoomClosed if may_change_code => Some(Wanted::Code),
            _ if self.is_lasting => Some(Wanted::Name),
            _ => None,
        }
    }

    fn ask_again(&mut self, wanted: Wanted, why: &Refusal, cx: &mut Context) {
        let had_name = !self.entrance.names.is_empty() || self.stage == Stage::InRoom;
        let is_first_password = *why == Refusal::PasswordNeeded && !self.known.has_password;
        if *why != Refusal::NameNeeded && !is_first_password {
            self.refusal = Some(text::refused(why));
        }
        self.stage = Stage::Asking(wanted);
        self.known.is_full = matches!(why, Refusal::RoomFull { .. });
        self.known.pupils.clear();
        match wanted {
            Wanted::Code => self.typed.code.clear(),
            Wanted::Password => {
                self.known.has_password = true;
                self.typed.password.clear();
            }
            Wanted::Name if had_name && self.may_pass(why) => self.try_without_name(cx),
            Wanted::Name => {}
        }
    }

    /// Whether what the door shows after this refusal can go out of date by itself.
    fn may_pass(&self, why: &Refusal) -> bool {
        use Refusal::*;
        match why {
            Kicked | KeptOut | LessonClosed | RoomLocked => true,
            NameTaken { .. } | UnfitName | RoomFull { .. } => self.known.is_lesson,
            _ => false,
        }
    }
}
