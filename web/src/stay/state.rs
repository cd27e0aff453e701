//! All that a stay shows. Messages and the session's events go in, and [`Effect`]s come out.

use std::collections::VecDeque;

use hangmind_client::model::{self, Visit};
use hangmind_client::session::{Ending, Event};
use hangmind_client::{Entrance, History, Lang, LastForm, Phrase, RawWords, Unfinished, text};
use hangmind_protocol::{Name, Refusal, Request, RoomCode};

use super::{Desk, Door, Inside, Intent, Message, Outside, Setup};
use crate::Host;

/// How many intents are remembered, so that one that is sent again counts once.
const REMEMBERED: usize = 32;

pub(super) enum Effect {
    Open(Box<Entrance>),
    Ask(Request),
    Leave,
    ReadMatches,
    KeepChoices(Box<RawWords>),
    KeepForm(Name, Box<LastForm>),
    Reopen(Box<Unfinished>),
}

pub(crate) struct State {
    /// What shows while there is no room.
    pub(crate) outside: Outside,
    pub(crate) inside: Option<Box<Inside>>,
    /// Why the last thing did not work.
    pub(crate) trouble: Option<Phrase>,
    /// Whether the server has stopped, so that nothing more will come.
    pub(crate) stopped: bool,
    pub(super) was_inside: bool,
    pub(super) effects: VecDeque<Effect>,
    /// Set between asking to enter and the answer.
    entering: Option<Visit>,
    lang: Lang,
    taken: VecDeque<u64>,
}

pub(super) fn refused(refusal: Refusal) -> Phrase {
    Phrase::new(|lang| text::refusal(lang, &refusal))
}

impl State {
    fn new(outside: Outside, lang: Lang) -> Self {
        let (inside, trouble, effects, entering, taken) = Default::default();
        let (stopped, was_inside) = (false, false);
        Self { outside, inside, trouble, stopped, was_inside, effects, entering, lang, taken }
    }

    pub(super) fn at_door(room: RoomCode, projector: bool, lang: Lang) -> Self {
        let door = Door::new(room, projector);
        let knock = door.knock();
        let mut state = Self::new(Outside::Door(door), lang);
        state.try_to_enter(Ok(knock));
        state
    }

    pub(super) fn at_desk(host: &Host) -> Self {
        let desk = Desk::new(host.name.clone(), host.machine.last_form());
        let mut state = Self::new(Outside::Desk(Box::new(desk)), Lang::English);
        host.interrupted.iter().for_each(|entrance| state.try_to_enter(Ok(entrance.clone())));
        state
    }

    pub(crate) fn is_projector(&self) -> bool {
        matches!(self.outside, Outside::Door(Door { projector: true, .. }))
    }

    /// Whether the next message should wait, since it may depend on an answer that is due.
    pub(super) fn is_busy(&self) -> bool {
        self.entering.is_some() || self.inside.as_ref().is_some_and(|inside| inside.is_busy())
    }

    pub(super) fn try_to_enter(&mut self, entrance: Result<Entrance, Phrase>) {
        match entrance {
            Ok(entrance) => {
                // Even the host's page has no files: a save would hold the secrets in play.
                let mut visit = Visit::new(&entrance, true);
                (visit.touch, visit.named) = (true, !self.is_projector());
                self.entering = Some(visit);
                if let Outside::Desk(desk) = &mut self.outside {
                    desk.note_entering(&entrance);
                }
                self.effects.push_back(Effect::Open(Box::new(entrance)));
            }
            Err(why) => self.trouble = Some(why),
        }
    }

    pub(super) fn show_matches(&mut self, open: Vec<Unfinished>, past: Result<History, Phrase>) {
        if let Outside::Desk(desk) = &mut self.outside {
            (desk.unfinished, desk.history) = (open, past);
        }
    }

    pub(super) fn stop(&mut self) {
        self.stopped = true;
        self.trouble = self.inside.is_none().then(|| refused(Refusal::ServerStopping));
    }

    /// Says whether anything that shows has changed.
    pub(super) fn hear(&mut self, event: Event) -> bool {
        let stays = self.inside.as_mut().is_some_and(|inside| inside.room.follow(&event));
        match (event, &mut self.inside) {
            (Event::ListCut { kept, of }, _) => {
                self.trouble = Some(Phrase::new(|lang| text::list_cut(lang, kept, of)));
            }
            (Event::Ended(ending), _) if !stays => self.end(ending),
            (event, Some(inside)) => return inside.hear(event, self.lang, &mut self.trouble),
            (Event::Entered(invitation), None) => {
                self.entering.iter_mut().for_each(|visit| visit.invitation = invitation.clone());
                return false;
            }
            (Event::View(view, facts), None) => {
                let visit = self.entering.take().unwrap_or_default();
                let room = model::Room::enter(*view, facts, visit, self.lang);
                (self.inside, self.was_inside) = (Some(Box::new(Inside::new(room))), true);
            }
            _ => return false,
        }
        true
    }

    fn end(&mut self, ending: Ending) {
        self.trouble = match (ending, &mut self.outside) {
            (Ending::Refused(why), Outside::Door(door)) => door.hear(&why).then(|| refused(why)),
            (Ending::Refused(why), Outside::Desk(_)) => Some(refused(why)),
            (Ending::Failed(why), _) => Some(why),
            (Ending::Choose(_), _) => None,
        };
        self.go_outside();
    }

    fn go_outside(&mut self) {
        let had_password = self.inside.take().is_some_and(|it| it.room.view.room.password);
        self.entering = None;
        match &mut self.outside {
            Outside::Door(door) => {
                (door.answered, door.wants_password) = (true, door.wants_password || had_password);
            }
            Outside::Desk(_) => self.effects.push_back(Effect::ReadMatches),
        }
    }

    pub(super) fn take(&mut self, message: Message) {
        match message {
            Message::Intent(id, _) if self.taken.contains(&id) => {}
            Message::Intent(id, intent) => {
                self.taken.truncate(REMEMBERED - 1);
                self.taken.push_front(id);
                self.trouble = None;
                if let Err(refusal) = self.follow(intent) {
                    self.trouble = Some(refused(refusal));
                }
            }
            Message::Wake(lang) => {
                self.lang = lang;
                self.effects.extend(match (&self.inside, &self.outside) {
                    (Some(inside), _) => inside.wake().map(Effect::Ask),
                    (None, Outside::Desk(_)) => Some(Effect::ReadMatches),
                    (None, Outside::Door(_)) => None,
                });
            }
            Message::Words(read) => {
                self.trouble = read.as_ref().err().cloned();
                self.setup().zip(read.ok()).into_iter().for_each(|(it, file)| it.take_file(file));
            }
        }
    }

    /// The form that is showing.
    fn setup(&mut self) -> Option<&mut Setup> {
        match (&mut self.inside, &mut self.outside) {
            (Some(inside), _) => inside.setup.as_mut(),
            (None, Outside::Desk(desk)) => Some(&mut desk.setup),
            (None, Outside::Door(_)) => None,
        }
    }

    /// An intent that comes from a page that has since moved on does nothing.
    fn follow(&mut self, intent: Intent) -> Result<(), Refusal> {
        match (intent, &mut self.inside, &mut self.outside) {
            (Intent::Choose { name, value }, ..) => {
                let file = self.setup().and_then(|setup| setup.choose(&name, &value));
                self.effects.extend(file.map(|file| Effect::KeepChoices(Box::new(file))));
            }
            (Intent::Leave, Some(inside), outside) => {
                if let Outside::Desk(desk) = outside {
                    desk.note_leaving(inside.room.view.room.code);
                }
                self.effects.push_back(Effect::Leave);
                self.go_outside();
            }
            (intent, Some(inside), _) => {
                self.effects.extend(inside.follow(intent, self.lang)?.map(Effect::Ask));
            }
            (Intent::Join { name, others, password, watch }, None, Outside::Door(door)) => {
                let others = others.split(',').filter(|other| !other.trim().is_empty());
                let names = [&*name].into_iter().chain(others).filter(|_| !door.projector);
                let names = names.map(str::parse).collect::<Result<Vec<_>, _>>()?;
                door.name = names.first().cloned();
                let entrance = door.entrance(names, password, watch.is_some());
                self.try_to_enter(Ok(entrance));
            }
            (Intent::Open(opening), None, Outside::Desk(desk)) => {
                let entrance = desk.setup.entrance(opening, self.lang)?;
                (desk.name, desk.only_watch) = (entrance.names[0].clone(), entrance.spectator);
                let form = Box::new(desk.setup.to_keep(desk.only_watch));
                self.effects.push_back(Effect::KeepForm(desk.name.clone(), form));
                self.try_to_enter(Ok(entrance));
            }
            (Intent::Return, None, Outside::Desk(desk)) => {
                let way_back = desk.left.take();
                way_back.into_iter().for_each(|(_, entrance)| self.try_to_enter(Ok(entrance)));
            }
            (Intent::Continue(key), None, Outside::Desk(desk)) => {
                let chosen = desk.unfinished.iter().find(|it| it.key.to_string() == key);
                self.effects.extend(chosen.map(|it| Effect::Reopen(Box::new(it.clone()))));
            }
            _ => {}
        }
        Ok(())
    }
}
