//! A learner's part in a practice: what they type, and what is asked of the room.

use hangmind_protocol::{
    Cue, Move, Name, Part, Question, Refusal, Request, SeatId, SittingView, View,
};

use super::learner::LearnerPage;
use super::stay::{self, Stay};
use crate::effect::Outcome;
use crate::model::practice::game_after;
use crate::pages::context::Context;
use crate::pages::layout::Layout;
use crate::pages::page::{Exit, Go, Page};
use crate::session::{Ending, Event};
use crate::{FrontEnd, Lang, Phrase, message, text};

#[derive(Debug)]
#[expect(dead_code, reason = "a turn is there to make the id of its row")]
pub(super) enum Item {
    /// The field of this turn, so that what was typed for one word is never taken for the next.
    Answer(u32),
    Check,
    Skip(u32),
    Start,
    Anyway,
    ReadOut,
    Print,
    Game,
    SomeoneElse,
    Done,
}

pub(super) struct SittingPage {
    pub(super) stay: Stay,
    pub(super) view: View,
    pub(super) typed: String,
    /// Whether the word that was shown to be looked at has been covered.
    pub(super) is_covered: bool,
    /// Whether the adult has asked for the words to read out.
    pub(super) shows_read_out: bool,
    /// Whether this device's voice was given up, so that the adult may not have the words yet.
    pub(super) has_lost_voice: bool,
    /// Why the last answer was not taken.
    pub(super) refusal: Option<Refusal>,
    /// What is said above the first step only.
    pub(super) is_first_step: bool,
    /// What a script is told in place of a briefing, since it cannot be asked to start.
    pub(super) briefing: Vec<String>,
    /// Whether the room has closed behind a result, which stays up to be read.
    pub(super) has_ended: bool,
    is_asking_room: bool,
}

impl SittingPage {
    pub(super) fn new(stay: Stay, view: View, cx: &mut Context) -> Self {
        let mut page = Self {
            stay,
            view,
            typed: String::new(),
            is_covered: false,
            shows_read_out: false,
            has_lost_voice: false,
            refusal: None,
            is_first_step: true,
            briefing: Vec::new(),
            has_ended: false,
            is_asking_room: false,
        };
        page.brief_script(cx);
        page
    }

    pub(super) fn step(&self) -> &SittingView {
        match stay::practice_of(&self.view).map(|practice| &practice.part) {
            Some(Part::Learner(step)) => step,
            _ => &SittingView::Opening,
        }
    }

    fn question(&self) -> Option<&Question> {
        if let SittingView::Asking(question) = self.step() { Some(question) } else { None }
    }

    fn has_result(&self) -> bool {
        matches!(self.step(), SittingView::Over { .. } | SittingView::HandedIn { .. })
    }

    fn shows_word(&self) -> bool {
        self.question().is_some_and(|question| matches!(question.cue, Cue::Look(_)))
    }

    pub(super) fn name(&self) -> Option<&Name> {
        Some(&self.view.seat(*self.view.you.seats.first()?)?.name)
    }

    fn ask(&mut self, request: Request, cx: &mut Context) {
        if !self.is_asking_room {
            self.is_asking_room = true;
            self.refusal = None;
            cx.ask(request);
        }
    }

    fn answer(&mut self, typed: String, cx: &mut Context) {
        let Some(&Question { turn, .. }) = self.question() else { return };
        self.is_first_step = false;
        self.ask(Request::Play { seat: SeatId(0), turn, play: Move::Guess(typed) }, cx);
    }

    fn brief_script(&mut self, cx: &mut Context) {
        if cx.access.script && matches!(self.step(), SittingView::Briefing { .. }) {
            self.briefing = self.briefing_lines(cx.lang);
            self.ask(Request::Practise { anyway: false }, cx);
        }
    }

    fn see(&mut self, view: View, cx: &mut Context) {
        let before = self.question().map(|question| question.turn);
        self.has_lost_voice =
            (self.has_lost_voice || stay::has_voice(&self.view)) && !stay::has_voice(&view);
        self.view = view;
        if self.question().map(|question| question.turn) != before {
            self.is_covered = false;
            self.refusal = None;
        }
        self.brief_script(cx);
    }

    /// A script ends with its sitting, since its further lines were meant for no menu.
    fn end_script(&self, cx: &mut Context) -> Go {
        if cx.access.script && *self.step() == SittingView::Taken {
            self.stay.leave(cx);
            return Go::Fail(text::refused(&Refusal::TestTaken));
        }
        if !cx.access.script || !self.has_result() || self.is_asking_room {
            return Go::Nowhere;
        }
        let lines = self.result_lines(cx, cx.lang);
        self.stay.leave(cx);
        Go::Out(Exit::Listing(lines))
    }

    /// Leaves the room for `next`.
    fn leave_for(&self, next: Go, cx: &mut Context) -> Go {
        self.stay.leave(cx);
        Go::CloseThen(next.into())
    }
}

impl Page for SittingPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        self.layout_of_step(cx, lang)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Check if self.typed.trim().is_empty() => {
                self.is_covered = self.shows_word();
            }
            Item::Check => {
                let typed = std::mem::take(&mut self.typed);
                self.answer(typed, cx);
            }
            Item::Skip(_) => {
                self.typed.clear();
                self.answer(String::new(), cx);
            }
            Item::Start | Item::Anyway => {
                self.is_first_step = false;
                self.shows_read_out = false;
                self.ask(Request::Practise { anyway: matches!(item, Item::Anyway) }, cx);
            }
            Item::ReadOut => self.shows_read_out = !self.shows_read_out,
            Item::Game => {
                if let Some((outlook, name)) = self.outlook().zip(self.name()) {
                    let game = game_after(&self.view.room, outlook, name.clone());
                    return Ok(self.leave_for(Go::enter(game), cx));
                }
            }
            Item::SomeoneElse if self.stay.is_solo() => {
                let page = LearnerPage::for_someone_else(self.stay.entrance.clone(), cx);
                return Ok(self.leave_for(Go::to(page), cx));
            }
            Item::SomeoneElse | Item::Done => return Ok(self.back(cx)),
            Item::Answer(_) | Item::Print => {}
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _answer: Item, value: &str, _: &mut Context) {
        self.typed = value.into();
        self.is_covered |= !value.is_empty() && self.shows_word();
    }

    fn back(&mut self, cx: &mut Context) -> Go {
        self.stay.leave(cx);
        // The door could only say that there is no such room.
        if self.has_ended && self.stay.has_door_behind {
            return Go::Fail(message!("practice-ended"));
        }
        Go::Back
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        let Some(event) = self.stay.follow(outcome, cx) else { return Ok(Go::Nowhere) };
        match event {
            Event::View(view) => self.see(*view, cx),
            Event::Answered(_, answer) => {
                self.is_asking_room = false;
                self.refusal = answer.err();
            }
            // Printed lines stay up by themselves.
            Event::Ended(Ending::Refused(Refusal::RoomClosed | Refusal::ServerStopping))
                if self.has_result() && cx.access.front_end != FrontEnd::Lines =>
            {
                self.has_ended = true;
                self.is_asking_room = false;
            }
            Event::Ended(_) if self.outlook().is_some() && !self.stay.has_door_behind => {
                return Ok(Go::Back);
            }
            Event::Ended(Ending::Refused(Refusal::RoomClosed)) => {
                return Ok(Go::Fail(message!("practice-ended")));
            }
            Event::Ended(ending) => return Ok(Go::Fail(ending.explained())),
            _ => {}
        }
        if self.question().is_none()
            && let Some(why) = self.refusal.take()
        {
            return Err(text::refused(&why));
        }
        Ok(self.end_script(cx))
    }

    fn awaits_reply(&self) -> bool {
        let is_waiting = self.is_asking_room || *self.step() == SittingView::Opening;
        is_waiting && self.stay.is_linked()
    }
}
