//! What a page is.

use std::fmt::Debug;
use std::sync::Arc;

use hangmind_protocol::ListedRoom;

use super::context::Context;
use super::layout::{Control, Detail, Intent, Layout};
use crate::effect::{Outcome, WayIn};
use crate::model::Room;
use crate::model::form::Words;
use crate::{Entrance, Lang, Phrase, Recording};

/// What the front end shows in place of the pages. It then calls [`resume`](super::Pages::resume)
/// or [`go_home`](super::Pages::go_home).
pub enum Exit {
    /// A room that has been entered. The session's events are now the front end's.
    Room {
        /// As its first view has it.
        room: Box<Room>,
        /// What to tell at once.
        notice: Option<Phrase>,
    },
    /// A past match.
    Replay(Arc<dyn Recording>),
    /// A script's last lines: the rooms that it could have meant, or how its sitting went.
    Listing(Vec<String>),
    /// Why the run is over: something failed, and no page is left to say so.
    Failed(Phrase),
    /// Nothing: the last page has closed.
    Closed,
}

/// Where a page leads.
pub(super) enum Go {
    Nowhere,
    To(Box<dyn AnyPage>),
    Back,
    /// Back to the page that asked for words.
    BackWith(Box<Words>),
    /// Into a room. If it turns the player away, this page is still there.
    Enter(Box<WayIn>),
    /// The same, with no question about a lesson's marks.
    EnterAnyway(Box<WayIn>),
    /// To the choice among these rooms, of the server that the entrance led to.
    ChooseRoom(Vec<ListedRoom>, Box<Entrance>),
    /// Back, to a page that then says why.
    Fail(Phrase),
    /// Closes this page first.
    CloseThen(Box<Go>),
    Out(Exit),
}

impl Go {
    pub(super) fn to(page: impl Page) -> Self {
        Self::To(Box::new(page))
    }

    pub(super) fn enter(way_in: impl Into<WayIn>) -> Self {
        Self::Enter(Box::new(way_in.into()))
    }
}

/// State, what intents do to it, and its description. It is pure: it emits effects.
pub(super) trait Page: Send + Sync + 'static {
    /// Tells its rows apart. As it is debugged, it is a row's id for the front end.
    type Item: Debug;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Self::Item>;

    fn press(&mut self, item: Self::Item, cx: &mut Context) -> Result<Go, Phrase>;

    /// `value` is one that the row takes.
    fn set(&mut self, _item: Self::Item, _value: &str, _cx: &mut Context) {}

    fn back(&mut self, _cx: &mut Context) -> Go {
        Go::Back
    }

    /// Asks for what it shows, whenever it comes to the front or that may have changed.
    fn refresh(&mut self, _cx: &mut Context) {}

    fn receive(&mut self, _outcome: Outcome, _cx: &mut Context) -> Result<Go, Phrase> {
        Ok(Go::Nowhere)
    }

    /// Takes the words that were chosen in front of it. `None` if it did not ask for any.
    fn take_words(&mut self, _words: &Words, _cx: &mut Context) -> Option<Go> {
        None
    }

    /// Whether it shows the games nearby.
    fn looks_nearby(&self) -> bool {
        false
    }

    /// Whether a server's reply is due, which will change it.
    fn awaits_reply(&self) -> bool {
        false
    }
}

/// A [`Page`] whose rows are named by strings, so that all kinds can stand on one stack.
pub(super) trait AnyPage: Send + Sync {
    fn describe(&self, cx: &Context, lang: Lang) -> Layout;
    fn update(&mut self, intent: Intent, cx: &mut Context) -> Result<Go, Phrase>;
    fn on_front(&mut self, cx: &mut Context);
    fn on_outcome(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase>;
    fn on_words(&mut self, words: &Words, cx: &mut Context) -> Option<Go>;
    fn is_looking(&self) -> bool;
    fn is_busy(&self) -> bool;
}

fn id_of(item: &impl Debug) -> String {
    format!("{item:?}")
}

/// All that has an id in `layout`. A table's row is a button.
fn controls<Id>(layout: Layout<Id>) -> impl Iterator<Item = (Id, Control)> {
    let rows = layout.rows.into_iter().filter_map(|row| Some((row.id?, row.control)));
    let table_rows = layout.details.into_iter().flat_map(|detail| match detail {
        Detail::Table(table) => table.rows,
        _ => Vec::new(),
    });
    rows.chain(table_rows.filter_map(|row| Some((row.id?, Control::Button))))
}

impl<P: Page> AnyPage for P {
    fn describe(&self, cx: &Context, lang: Lang) -> Layout {
        self.layout(cx, lang).map(id_of)
    }

    /// An intent that the page does not offer now does nothing, since it may be for an older one.
    fn update(&mut self, intent: Intent, cx: &mut Context) -> Result<Go, Phrase> {
        let (Intent::Press(id) | Intent::Set(id, _)) = &intent else { return Ok(self.back(cx)) };
        let mut controls = controls(self.layout(cx, cx.lang));
        let Some((item, control)) = controls.find(|(item, _)| id_of(item) == *id) else {
            return Ok(Go::Nowhere);
        };
        match (&intent, &control) {
            (Intent::Press(_), _) if control.can_be_pressed() => return self.press(item, cx),
            (Intent::Set(..), Control::File(_)) if !cx.access.has_paths() => {}
            (Intent::Set(_, text), Control::Field(field)) => {
                self.set(item, &String::from_iter(text.chars().take(field.limit)), cx);
            }
            (Intent::Set(_, value), _) if control.takes(value) => self.set(item, value, cx),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn on_front(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn on_outcome(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        self.receive(outcome, cx)
    }

    fn on_words(&mut self, words: &Words, cx: &mut Context) -> Option<Go> {
        self.take_words(words, cx)
    }

    fn is_looking(&self) -> bool {
        self.looks_nearby()
    }

    fn is_busy(&self) -> bool {
        self.awaits_reply()
    }
}
