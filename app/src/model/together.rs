//! Several people at one keyboard: who they are.

use hangmind_protocol::{Keyword, Name, Order, Refusal, Request};
use serde::{Deserialize, Serialize};

use crate::{Lang, Phrase, message, t, text};

/// As many as have a color each.
pub const MOST: usize = 8;

/// With whom a game at one keyboard is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    /// Nobody.
    Alone,
    /// A bot.
    Bot,
    /// The others of a [`Party`].
    Together,
}

impl Keyword for Company {
    const ALL: &'static [Self] = &[Self::Alone, Self::Bot, Self::Together];

    fn keyword(self) -> &'static str {
        ["alone", "bot", "together"][self as usize]
    }
}

impl Company {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Alone => t!(lang, "way-alone"),
            Self::Bot => t!(lang, "way-bot"),
            Self::Together => t!(lang, "way-together"),
        }
    }
}

/// The names of everyone at a keyboard, as they are typed.
pub fn with_commas(names: &[Name]) -> String {
    Vec::from_iter(names.iter().map(|name| &**name)).join(", ")
}

/// The names in such a text; at least one.
pub fn names_in(typed: &str) -> Result<Vec<Name>, Refusal> {
    typed.trim_matches([',', ' ']).split(',').map(str::parse).collect()
}

/// The people at one keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Default)]
#[serde(default)]
pub struct Party {
    /// In playing order.
    pub players: Vec<Member>,
}

/// One of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Who.
    pub name: Name,
    /// Attempts on top of everyone's. Whoever has any is taken for a child.
    pub extra: u8,
}

impl Party {
    /// From the names that were typed, each with its extra attempts. Empty ones are left out.
    pub fn of<'a>(typed: impl Iterator<Item = (&'a str, u8)>) -> Result<Self, Phrase> {
        let mut players: Vec<Member> = Vec::new();
        for (typed, extra) in typed.filter(|(typed, _)| !typed.trim().is_empty()).take(MOST) {
            let name: Name = typed.parse().map_err(|why| text::refused(&why))?;
            if players.iter().any(|other| other.name.is(&name)) {
                return Err(text::refused(&Refusal::NameTaken { name: (&name).into() }));
            }
            players.push(Member { name, extra });
        }
        if players.is_empty() { Err(message!("together-nobody")) } else { Ok(Self { players }) }
    }

    /// In playing order.
    pub fn names(&self) -> Vec<Name> {
        self.players.iter().map(|it| it.name.clone()).collect()
    }

    /// What to ask once they are in the room.
    pub fn requests(&self) -> Vec<Request> {
        let order = |it: &Member| Order::Extra { name: it.name.to_string(), attempts: it.extra };
        self.players.iter().filter(|it| it.extra > 0).map(order).map(Request::Order).collect()
    }
}
