//! The rules that came after version 1. They travel as names and values, so that the
//! next one needs no new version.

use serde::{Deserialize, Serialize};

use crate::settings::keywords;
use crate::{Game, Keyword, Mode, Refusal, Secrets, Settings, Text, limits};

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

keywords! {
    /// Whether É is E.
    Accents {
        /// It is, and a whole word needs only its letters.
        Ignore = "ignore",
        /// It is not, and a whole word also needs its hyphens, apostrophes and spaces.
        Count = "count",
    }
}

keywords! {
    /// What ends a reveal.
    Pace {
        /// A few seconds, or every player going on.
        Auto = "auto",
        /// The owner going on. A room without one plays as with [`Pace::Auto`].
        Owner = "owner",
    }
}

keywords! {
    /// How points are given.
    Scoring {
        /// As in version 1, where whoever finishes a board takes its attempts left.
        Classic = "classic",
        /// So that neither the order of the seats nor the last move decides.
        Fair = "fair",
    }
}

/// Names an alphabet by its language, such as `es`. Which ones exist is for the `words` crate to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct AlphabetCode([u8; 2]);

impl AlphabetCode {
    /// `None` unless `code` is two small letters.
    pub fn new(code: &str) -> Option<Self> {
        let letters: [u8; 2] = code.as_bytes().try_into().ok()?;
        letters.iter().all(u8::is_ascii_lowercase).then_some(Self(letters))
    }

    /// Its two letters.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl From<AlphabetCode> for String {
    fn from(code: AlphabetCode) -> Self {
        code.as_str().into()
    }
}

impl TryFrom<String> for AlphabetCode {
    type Error = Refusal;

    fn try_from(code: String) -> Result<Self, Refusal> {
        Self::new(&code).ok_or(Refusal::ServerTooOld)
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
    /// Whether a letter with an accent is another letter.
    pub accents: Accents,
    /// The language whose own letters are kept apart.
    pub alphabet: Option<AlphabetCode>,
    /// No letters are guessed: each try is a whole word, and a wrong one uncovers a letter.
    pub words_only: bool,
    /// What ends a reveal.
    pub pace: Pace,
    /// How many teams. With 1, everyone plays together against the game.
    pub teams: u8,
    /// How points are given.
    pub scoring: Scoring,
    /// With a day, counted from 1970-01-01, the secrets are that day's. 0 is none.
    pub day: u32,
}

impl Default for MoreRules {
    fn default() -> Self {
        let (length, order, accents) = (Length::Rounds, WordOrder::Shuffled, Accents::Ignore);
        Self {
            length,
            order,
            accents,
            alphabet: None,
            words_only: false,
            pace: Pace::Auto,
            teams: 0,
            scoring: Scoring::Classic,
            day: 0,
        }
    }
}

/// The rules and facts that a client must know in order to show a room that has them.
pub(crate) const REQUIRED: [&str; 4] = ["accents", "alphabet", "words-only", "keys"];

impl MoreRules {
    /// Each rule, and its name on the wire and in a save. One that is left out does not compile.
    fn fields(&mut self) -> impl Iterator<Item = (&'static str, &mut dyn Value)> {
        let Self { length, order, accents, alphabet, words_only, pace, teams, scoring, day } = self;
        let fields: [(_, &mut dyn Value); _] = [
            ("rounds", length),
            ("order", order),
            ("accents", accents),
            ("alphabet", alphabet),
            ("words-only", words_only),
            ("pace", pace),
            ("teams", teams),
            ("scoring", scoring),
            ("day", day),
        ];
        fields.into_iter()
    }

    /// The name and value of each rule that differs from its default.
    pub fn changed(mut self) -> Vec<(&'static str, String)> {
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
        if self.words_only && settings.hangman.letters_only {
            return Err(Refusal::NothingToGuess);
        }
        limits::check("teams", self.teams, limits::TEAMS)?;
        settings.check()
    }

    /// `settings`, with the rounds that a fair match has by default: enough for each of `seats` to
    /// open a shared board equally often, unless that takes too long.
    pub fn with_rounds(self, settings: Settings, seats: usize) -> Settings {
        const MOST: usize = 8;
        let games = settings.games.cycle();
        let shares = games.iter().any(|&game| settings.mode_of(game) == Mode::Shared);
        if self.scoring == Scoring::Classic
            || !shares
            || seats < 2
            || settings.secrets == Secrets::Players
        {
            return settings;
        }
        let rounds = usize::from(settings.rounds_for(seats)).next_multiple_of(seats * games.len());
        Settings { rounds: settings.rounds.or(Some(rounds.min(MOST) as u8)), ..settings }
    }

    /// Whether version 1 plays every move as these rules do.
    pub fn suit_version_1(self) -> bool {
        !self.changed().iter().any(|(name, _)| REQUIRED.contains(name))
    }

    /// These rules, to ask a server for. It must know each that differs from its default.
    pub fn to_extras(mut self) -> Extras {
        let changed = self.changed();
        let extra = |(name, value): (&str, &mut dyn Value)| {
            Extra::new(name, &value.word(), changed.contains(&(name, value.word())))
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

/// [`MoreRules`] or [`Facts`](crate::Facts) on the wire.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras(pub(crate) Vec<Extra>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Extra {
    name: Text,
    value: Text,
    /// A reader that does not know it must refuse the whole. Any other is skipped.
    required: bool,
}

impl Extra {
    pub(crate) fn new(name: &str, value: &str, required: bool) -> Self {
        Self { name: name.into(), value: value.into(), required }
    }
}

impl Extras {
    /// Whether a peer that speaks only version 1 can do without them all.
    pub fn suit_version_1(&self) -> bool {
        self.read(|_, _| None).is_some()
    }

    pub(crate) fn read(&self, mut set: impl FnMut(&str, &str) -> Option<()>) -> Option<()> {
        self.0.iter().all(|it| set(&it.name, &it.value).is_some() || !it.required).then_some(())
    }
}

/// A rule's value, as one word.
trait Value {
    fn word(&self) -> String;
    fn set(&mut self, word: &str) -> Option<()>;
}

impl<T: Keyword> Value for T {
    fn word(&self) -> String {
        self.keyword().into()
    }

    fn set(&mut self, word: &str) -> Option<()> {
        T::from_keyword(word).map(|value| *self = value)
    }
}

macro_rules! numbers {
    ($($kind:ty),+) => {$(
        impl Value for $kind {
            fn word(&self) -> String {
                self.to_string()
            }

            fn set(&mut self, word: &str) -> Option<()> {
                word.parse().ok().map(|number| *self = number)
            }
        }
    )+};
}

numbers!(u8, u32);

impl Value for bool {
    fn word(&self) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn set(&mut self, word: &str) -> Option<()> {
        ["yes", "no"].contains(&word).then(|| *self = word == "yes")
    }
}

impl Value for Option<AlphabetCode> {
    fn word(&self) -> String {
        self.map_or("none".into(), Into::into)
    }

    fn set(&mut self, word: &str) -> Option<()> {
        let code = AlphabetCode::new(word);
        (code.is_some() || word == "none").then(|| *self = code)
    }
}
