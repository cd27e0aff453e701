//! What a page can ask for. A button holds its intent as JSON, and a form's fields fill one in.

use std::collections::BTreeMap;
use std::fmt;

use hangmind_app::model::{Action, Room};
use hangmind_app::pages::{self, Layout};
use hangmind_protocol::{Name, Order, SeatId};
use serde::{Deserialize, Serialize};

/// The id of the row in which a guest gives their name.
pub(crate) const NAME_ROW: &str = "Name";

#[derive(Serialize, Deserialize)]
pub(crate) enum Intent {
    /// Sends a prompt: the text of each field, and any button but the main one, by their rows' ids.
    Answer(BTreeMap<String, String>),
    Play {
        /// A [`Turn`].
        turn: String,
        text: String,
        clue: Option<String>,
    },
    Act(Action),
    Order(Order),
    Rename {
        name: String,
        to: String,
    },
    Review(SeatId),
    /// Puts this seat's board in the middle.
    Look(SeatId),
    /// The next step of passing the device on. It names the step, so that it is taken once.
    HandOver {
        curtain: bool,
    },
    /// Whoever asked to see a secret has the device.
    LiftCurtain,
    Say {
        text: String,
    },
    Leave,
    /// Presses a row of the page in front.
    Press {
        id: String,
    },
    /// Gives one a value.
    Set {
        id: String,
        value: String,
    },
    /// Goes to the page before.
    Back,
    Cancel,
    /// Goes to this step of a replay.
    Step(usize),
    /// Goes to the end of its next round.
    NextReveal,
    /// What stands if the setter's clock runs out.
    Draft {
        text: String,
    },
    /// Whether the browser has a voice for the list's language.
    Voice(bool),
}

impl Intent {
    /// The name that it gives at a door.
    pub(crate) fn name(&self) -> Option<Name> {
        let Self::Answer(fields) = self else { return None };
        fields.get(NAME_ROW)?.parse().ok()
    }

    /// What it means to a page with this `layout`. It is empty if it is for the room.
    pub(super) fn for_page(&self, layout: &Layout) -> Vec<pages::Intent> {
        match self {
            Self::Press { id } => vec![pages::Intent::Press(id.clone())],
            Self::Set { id, value } => vec![pages::Intent::Set(id.clone(), value.clone())],
            Self::Back => vec![pages::Intent::Back],
            // Its turn is the id of the field that it was typed in.
            Self::Play { turn, text, .. } if layout.style == pages::Style::Exercise => {
                let check =
                    layout.submit().and_then(|row| row.id.clone()).map(pages::Intent::Press);
                [pages::Intent::Set(turn.clone(), text.clone())].into_iter().chain(check).collect()
            }
            Self::Answer(sent) if layout.style == pages::Style::Prompt => answer(sent, layout),
            _ => Vec::new(),
        }
    }
}

fn answer(sent: &BTreeMap<String, String>, layout: &Layout) -> Vec<pages::Intent> {
    let mut intents = Vec::new();
    for id in layout.fields().filter_map(|(row, _)| row.id.clone()) {
        let text = sent.get(&id).cloned().unwrap_or_default();
        intents.push(pages::Intent::Set(id, text));
    }
    let buttons = layout.rows.iter().filter(|row| row.control.can_be_pressed());
    let pressed = buttons.filter_map(|row| row.id.as_ref()).find(|id| sent.contains_key(*id));
    let pressed = pressed.or_else(|| layout.submit()?.id.as_ref());
    intents.extend(pressed.cloned().map(pages::Intent::Press));
    intents
}

/// The prompt that a move was made for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn {
    matches: u32,
    round: u8,
    seat: SeatId,
    number: u32,
}

impl Turn {
    pub(crate) fn open_in(room: &Room) -> Option<Self> {
        let prompt = room.prompt()?;
        let round = room.view.round()?.number;
        Some(Self {
            matches: room.view.room.matches,
            round,
            seat: prompt.seat,
            number: prompt.turn,
        })
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let matches = parts.next()?.parse().ok()?;
        let round = parts.next()?.parse().ok()?;
        let seat = SeatId(parts.next()?.parse().ok()?);
        let number = parts.next()?.parse().ok()?;
        Some(Self { matches, round, seat, number })
    }

    /// Whether both are for one player in one round.
    pub(super) fn is_like(self, other: Self) -> bool {
        self == Self { number: self.number, ..other }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}.{}", self.matches, self.round, self.seat.0, self.number)
    }
}
