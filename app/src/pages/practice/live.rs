//! A practice on other devices, as whoever runs it sees it: how to come, and how each learner does.

use hangmind_protocol::{
    Activity, Claim, LearnerView, Name, Order, Part, ReadOut, Request, View, Voice,
};

use super::stay::{self, Stay};
use super::tables;
use crate::effect::Outcome;
use crate::pages::context::Context;
use crate::pages::exercise::WayToCome;
use crate::pages::layout::{Control, Detail, Layout, Row, Style, Tone};
use crate::pages::page::{Go, Page};
use crate::pages::table::{Cell, Table, TableRow};
use crate::session::Event;
use crate::{Dictation, Lang, Phrase, t, text};

#[derive(Debug)]
pub(super) enum Item {
    ReadOut,
    /// The word of a test at this place.
    Dictate(usize),
    Lock(bool),
    ShowAnswers,
    End,
    Admit(bool),
    Readmit(Name),
    Learner(Name),
    No,
    Yes,
}

/// What the host is asked before it is done.
enum Doubt {
    End,
    ShowAnswers,
    Remove(Name),
}

pub(super) struct Live {
    stay: Stay,
    view: View,
    /// This screen may be projected, so they show only when they are asked for.
    shows_read_out: bool,
    /// The place of the word that the voice has come to in a class's test.
    dictating: Option<usize>,
    doubt: Option<Doubt>,
}

impl Live {
    pub(super) fn new(stay: Stay, view: View, cx: &Context) -> Self {
        Self { stay, view, shows_read_out: cx.access.script, dictating: None, doubt: None }
    }

    fn part(&self) -> (&[LearnerView], &[ReadOut]) {
        match stay::practice_of(&self.view).map(|practice| &practice.part) {
            Some(Part::Host { learners, read_out, .. }) => (learners, read_out),
            _ => (&[], &[]),
        }
    }

    /// Whether someone has finished a test, and waits to see its words.
    fn holds_answers(&self) -> bool {
        let part = stay::practice_of(&self.view).map(|practice| &practice.part);
        matches!(part, Some(Part::Host { holds_answers: true, .. }))
            && self.part().0.iter().any(|learner| learner.activity == Activity::Finished)
    }

    fn is_anyone_at_work(&self) -> bool {
        self.part().0.iter().any(|it| matches!(it.activity, Activity::Working | Activity::Stuck))
    }

    fn end_label(&self, lang: Lang) -> &'static str {
        if stay::is_test(&self.view) {
            t!(lang, "practice-end-test")
        } else {
            t!(lang, "practice-end")
        }
    }

    fn buttons(&self, lang: Lang) -> Vec<Row<Item>> {
        let conduct = &self.view.you.conduct;
        let mut rows = Vec::new();
        if !self.part().1.is_empty() {
            rows.push(tables::read_out_row(Item::ReadOut, self.shows_read_out, lang));
        }
        rows.push(Row::button(Item::End, self.end_label(lang)));
        rows.push(if self.view.room.locked {
            Row::button(Item::Lock(false), t!(lang, "practice-unlock"))
        } else {
            Row::button(Item::Lock(true), t!(lang, "practice-lock"))
        });
        if self.holds_answers() {
            let show = Row::button(Item::ShowAnswers, t!(lang, "practice-show-answers"));
            rows.push(show.about(t!(lang, "practice-show-answers.about")));
        }
        if let Some(claim) = &conduct.claim {
            let [yes, no] = match claim {
                Claim::Seat(_) => [t!(lang, "claim-yes"), t!(lang, "claim-no")],
                Claim::Projector => [t!(lang, "claim-let-in"), t!(lang, "claim-keep-out")],
            };
            rows.extend([Row::button(Item::Admit(true), yes), Row::button(Item::Admit(false), no)]);
        }
        // A name that was removed may be rude, and is not shown again.
        if let Some(name) = conduct.removed.last() {
            rows.push(Row::button(Item::Readmit(name.clone()), t!(lang, "menu-readmit")));
        }
        rows
    }

    /// The buttons that take the voice through a class's test.
    fn dictation_rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let Voice::Ready { words, .. } = &self.view.you.voice else { return Vec::new() };
        let row = |place: usize, control| {
            let label = t!(lang, "voice-say-word", number = place + 1, of = words.len());
            Row::new(Item::Dictate(place), label, control)
        };
        let next = Some(self.dictating.map_or(0, |place| place + 1)).filter(|&it| it < words.len());
        let previous = self.dictating.and_then(|place| place.checked_sub(1));
        let mut rows = Vec::from_iter(next.map(|place| row(place, Control::Submit)));
        rows.extend(previous.map(|place| row(place, Control::Button)));
        rows
    }

    /// Those who need help come first.
    fn learners(&self, lang: Lang) -> Detail<Item> {
        let mut learners = Vec::from_iter(self.part().0);
        learners.sort_by_cached_key(|learner| (learner.activity, learner.name.plain()));
        let mut heads = vec![
            t!(lang, "practice-learner"),
            t!(lang, "practice-now"),
            t!(lang, "words-words"),
            t!(lang, "practice-first-try-head"),
        ];
        if !stay::is_test(&self.view) {
            heads.push(t!(lang, "missed-words"));
        }
        let row = |learner: &&LearnerView| {
            let LearnerView { name, activity, tried, right, of, missed } = learner;
            let share = |part: &u8, whole: &u8| match whole {
                0 => Cell::Empty,
                _ => Cell::Figure(format!("{part}/{whole}")),
            };
            let missed = Vec::from_iter(missed.iter().map(|word| &**word)).join(", ");
            let mut cells = vec![
                Cell::text(name),
                Cell::text(activity_name(*activity, lang)),
                share(tried, of),
                share(right, tried),
                Cell::Text(missed),
            ];
            cells.truncate(heads.len());
            let is_here = self.view.seats.iter().any(|seat| seat.name == *name);
            TableRow { id: is_here.then(|| Item::Learner(name.clone())), ..TableRow::new(cells) }
        };

        let rows = learners.iter().map(row).collect();
        let mut table = Table::new(t!(lang, "practice-progress"), &heads, rows);
        let has_come = |name: &&Name| learners.iter().any(|learner| learner.name == **name);
        let absent = Vec::from_iter(self.view.you.conduct.absent.iter().filter(|it| !has_come(it)));
        if !absent.is_empty() {
            let names = text::name_list(lang, absent.iter().copied(), absent.len());
            table.remark = t!(lang, "practice-not-come", names);
        }
        Detail::Table(table)
    }

    fn question(&self, doubt: &Doubt, lang: Lang) -> Layout<Item> {
        let (title, yes) = match doubt {
            Doubt::End => (t!(lang, "practice-end-question").into(), self.end_label(lang)),
            Doubt::ShowAnswers => {
                (t!(lang, "practice-show-question").into(), t!(lang, "practice-show-answers"))
            }
            Doubt::Remove(name) => {
                (t!(lang, "practice-remove-question", name), t!(lang, "menu-remove-from-room"))
            }
        };
        let rows =
            vec![Row::button(Item::No, t!(lang, "menu-no-go-on")), Row::button(Item::Yes, yes)];
        Layout { style: Style::Question, ..Layout::new(title, rows) }
    }
}

fn activity_name(activity: Activity, lang: Lang) -> &'static str {
    match activity {
        Activity::Stuck => t!(lang, "practice-stuck"),
        Activity::Away => t!(lang, "practice-away"),
        Activity::Working => t!(lang, "practice-working"),
        Activity::Finished => t!(lang, "practice-finished"),
        Activity::Resting => t!(lang, "practice-resting"),
    }
}

impl Page for Live {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        if let Some(doubt) = &self.doubt {
            return self.question(doubt, lang);
        }
        let class = stay::practice_of(&self.view).and_then(|practice| practice.class.as_deref());
        let mut layout = Layout::new(stay::title(&self.view, class, lang), Vec::new());
        layout.style = Style::Live;
        layout.notes.extend(self.stay.greeting(&self.view, cx, lang));
        layout.notes.extend(self.stay.link_note(lang));
        let way = WayToCome { code: self.view.room.code, invitation: self.stay.invitation.clone() };
        layout.details.push(Detail::WayToCome(Box::new(way)));
        layout.rows = self.dictation_rows(lang);
        layout.dictation =
            Dictation::of(&self.view, self.dictating, self.dictating.unwrap_or(0), lang);
        if !self.view.you.owner {
            return layout;
        }
        layout.rows.extend(self.buttons(lang));
        match &self.view.you.conduct.claim {
            Some(Claim::Seat(name)) => layout.say(Tone::Notable, t!(lang, "claim-asks", name)),
            Some(Claim::Projector) => layout.say(Tone::Notable, t!(lang, "claim-projector")),
            None => {}
        }
        if let (_, read_out @ [_, ..]) = self.part() {
            let has_voice = stay::has_voice(&self.view);
            layout.say(Tone::Notable, text::unclued(lang, read_out.len(), has_voice));
            if self.shows_read_out {
                layout.details.push(tables::read_out(read_out, lang));
            }
        }
        layout.details.push(self.learners(lang));
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let mut order = |order| cx.ask(Request::Order(order));
        match (item, self.doubt.take()) {
            (Item::ReadOut, _) => self.shows_read_out = !self.shows_read_out,
            (Item::Dictate(place), _) => self.dictating = Some(place),
            (Item::Lock(is_locked), _) => order(Order::Lock(is_locked)),
            (Item::Readmit(name), _) => order(Order::Readmit(name.to_string())),
            (Item::Admit(is_granted), _) => match &self.view.you.conduct.claim {
                Some(Claim::Seat(name)) => order(Order::Admit(name.to_string(), is_granted)),
                Some(Claim::Projector) => order(Order::AdmitProjector(is_granted)),
                None => {}
            },
            (Item::ShowAnswers, _) if self.is_anyone_at_work() => {
                self.doubt = Some(Doubt::ShowAnswers);
            }
            (Item::ShowAnswers, _) | (Item::Yes, Some(Doubt::ShowAnswers)) => {
                order(Order::ShowAnswers);
            }
            (Item::Learner(name), _) => self.doubt = Some(Doubt::Remove(name)),
            (Item::Yes, Some(Doubt::Remove(name))) => order(Order::Kick(name.to_string())),
            (Item::Yes, _) => {
                self.stay.leave(cx);
                return Ok(Go::Back);
            }
            (Item::End, _) => return Ok(self.back(cx)),
            (Item::No, _) => {}
        }
        Ok(Go::Nowhere)
    }

    /// Asks first, if that would stop anyone.
    fn back(&mut self, cx: &mut Context) -> Go {
        if self.doubt.take().is_some() {
            return Go::Nowhere;
        }
        if self.is_anyone_at_work() {
            self.doubt = Some(Doubt::End);
            return Go::Nowhere;
        }
        self.stay.leave(cx);
        Go::Back
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match self.stay.follow(outcome, cx) {
            Some(Event::View(view)) => self.view = *view,
            Some(Event::Answered(_, Err(why))) => return Err(text::refused(&why)),
            Some(Event::Ended(ending)) => return Ok(Go::Fail(ending.explained())),
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
