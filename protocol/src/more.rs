//! The rules and facts that came after version 1. They travel as names and values, so that the
//! next one needs no new version.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::hangman::Face;
use crate::settings::keywords;
use crate::{Game, Keyword, Refusal, Secrets, Settings, Text};

keywords! {
    /// What decides the length of a match.
    Length {
        /// [`Settings::rounds`].
        Rounds = "counted",
        /// The word list: each word is played once. [`Settings::rounds`] is then the result.
        AllWords = "all",
    }
}

keywords! {
    /// The order in which a list's words are dealt.
    WordOrder {
        /// At random, and none twice until all have been.
        Shuffled = "shuffled",
        /// As they stand in the list.
        Listed = "listed",
    }
}

/// The rules that [`Settings`] has no field for. By default, a match is played as in version 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MoreRules {
    /// How long a match is.
    pub length: Length,
    /// The order of its words.
    pub order: WordOrder,
}

impl Default for MoreRules {
    fn default() -> Self {
        Self { length: Length::Rounds, order: WordOrder::Shuffled }
    }
}

/// The rules that a client must know in order to show a room that uses them.
const REQUIRED: [&str; 0] = [];

impl MoreRules {
    /// Each rule, and its name on the wire and in a save. One that is left out does not compile.
    fn fields(&mut self) -> impl Iterator<Item = (&'static str, &mut dyn Value)> {
        let Self { length, order } = self;
        [("rounds", length as &mut dyn Value), ("order", order)].into_iter()
    }

    /// The name and value of each rule that differs from its default.
    pub fn changed(mut self) -> Vec<(&'static str, &'static str)> {
        let mut usual = Self::default();
        let pairs = self.fields().zip(usual.fields());
        let changed = pairs.filter(|((_, value), (_, usual))| value.word() != usual.word());
        changed.map(|((name, value), _)| (name, value.word())).collect()
    }

    /// Sets the rule called `name`; `None` if this build knows no such rule or value.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        self.fields().find(|(known, _)| *known == name)?.1.set(value)
    }

    /// Whether a match can be played by these rules and `settings`.
    pub fn check(&self, settings: &Settings) -> Result<(), Refusal> {
        if self.length == Length::AllWords && !settings.deals_words() {
            return Err(Refusal::NoDealtWords);
        }
        settings.check()
    }

    /// These rules, to ask a server for. It must know each that differs from its default.
    pub fn to_extras(mut self) -> Extras {
        let changed = self.changed();
        let extra = |(name, value): (&str, &mut dyn Value)| {
            Extra::new(name, value.word(), changed.contains(&(name, value.word())))
        };
        Extras(self.fields().map(extra).collect())
    }

    /// These rules, changed by those that a client asks for.
    pub fn with(mut self, asked: &Extras) -> Result<Self, Refusal> {
        asked.read(|name, value| self.set(name, value)).ok_or(Refusal::ServerTooOld)?;
        Ok(self)
    }
}

impl Settings {
    /// Whether the server deals words from a list.
    pub fn deals_words(&self) -> bool {
        self.secrets == Secrets::Random && self.games.cycle().contains(&Game::Hangman)
    }
}

/// What a [`View`](crate::View) has no field for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// The rules of the match in play, or of the next one.
    pub rules: MoreRules,
    /// Whether the server's port also takes browsers.
    pub web: bool,
    /// In a race for a word, every board as it began. A projector sees no other.
    pub opening: Option<Arc<Face>>,
}

impl Facts {
    /// These facts, to tell a client. Those at their default are left out.
    pub fn to_extras(&self) -> Extras {
        let mut all: Vec<(&str, &str)> = self.rules.changed();
        all.extend(self.web.then_some(("web", "on")));
        if let Some(face) = &self.opening {
            all.push(("blanks", &face.cells));
            all.extend(face.theme.as_deref().map(|theme| ("theme", theme)));
            all.extend(face.clue.as_deref().map(|clue| ("clue", clue)));
        }
        let extra = |(name, value)| Extra::new(name, value, REQUIRED.contains(&name));
        Extras(all.into_iter().map(extra).collect())
    }

    /// The facts that a server has told.
    pub fn of(told: &Extras) -> Result<Self, Refusal> {
        let (mut facts, [mut blanks, mut theme, mut clue]) = (Self::default(), [None, None, None]);
        let read = told.read(|name, value| {
            match name {
                "web" => facts.web = value == "on",
                "blanks" => blanks = Some(Text::new(value)),
                "theme" => theme = Some(Text::new(value)),
                "clue" => clue = Some(Text::new(value)),
                _ => return facts.rules.set(name, value),
            }
            Some(())
        });
        read.ok_or(Refusal::ClientTooOld)?;
        facts.opening = blanks.map(|cells| Face { cells, tries: Vec::new(), theme, clue }.into());
        Ok(facts)
    }
}

/// [`MoreRules`] or [`Facts`] on the wire.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras(Vec<Extra>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Extra {
    name: Text,
    value: Text,
    /// A reader that does not know it must refuse the whole. Any other is skipped.
    required: bool,
}

impl Extra {
    fn new(name: &str, value: &str, required: bool) -> Self {
        Self { name: name.into(), value: value.into(), required }
    }
}

impl Extras {
    /// Whether a peer that speaks only version 1 can do without them all.
    pub fn suit_version_1(&self) -> bool {
        self.read(|_, _| None).is_some()
    }

    fn read(&self, mut set: impl FnMut(&str, &str) -> Option<()>) -> Option<()> {
        self.0.iter().all(|it| set(&it.name, &it.value).is_some() || !it.required).then_some(())
    }
}

/// Any [`Keyword`], without its type.
trait Value {
    fn word(&self) -> &'static str;
    fn set(&mut self, word: &str) -> Option<()>;
}

impl<T: Keyword> Value for T {
    fn word(&self) -> &'static str {
        self.keyword()
    }

    fn set(&mut self, word: &str) -> Option<()> {
        T::from_keyword(word).map(|value| *self = value)
    }
}
