//! Each rule, described once. Its flag, its row in the form and its word in `/rules` all come from
//! the list here, and from `rule-NAME` in the catalogues.

pub(crate) mod preset;
mod value;

use hangmind_protocol::hangman::MISSES;
use hangmind_protocol::mastermind::{ATTEMPTS, COLORS, PEGS};
use hangmind_protocol::{
    AlphabetCode, Game, Games, Length, MoreRules, Refusal, Scoring, Settings, Text,
};

use self::value::Value::{
    self, Alphabet, Choice, Count, Mode, Preset, Rounds, Seconds, Switch, Teams,
};
pub use self::value::{keyword, number};
pub(crate) use self::value::{optional, step, switch};
use crate::{Lang, Phrase, message};

/// In the order of the form, which is also the order in which flags are applied.
const RULES: &[Rule] = &[
    Rule::new("game", Part::Top, |r| Choice(&mut r.settings.games)),
    Rule::new("preset", Part::Top, |r| Preset(r)),
    Rule::new("level", HANGMAN, |r| Choice(&mut r.settings.hangman.level)),
    Rule::new("misses", HANGMAN, |r| Count(&mut r.settings.hangman.misses, MISSES)),
    Rule::new("letters-only", HANGMAN, |r| Switch(&mut r.settings.hangman.letters_only)),
    Rule::new("words-only", HANGMAN, |r| Switch(&mut r.more.words_only)),
    Rule::new("accents", HANGMAN, |r| Choice(&mut r.more.accents)),
    Rule::new("alphabet", HANGMAN, |r| Alphabet(&mut r.more.alphabet)),
    Rule::new("clues", HANGMAN, |r| Switch(&mut r.settings.hangman.clues)),
    Rule::new("picture", HANGMAN, |r| Choice(&mut r.settings.hangman.picture)),
    Rule::new("pegs", MASTERMIND, |r| Count(&mut r.settings.mastermind.pegs, PEGS)),
    Rule::new("colors", MASTERMIND, |r| Count(&mut r.settings.mastermind.colors, COLORS)),
    Rule::new("attempts", MASTERMIND, |r| Count(&mut r.settings.mastermind.attempts, ATTEMPTS)),
    Rule::new("repeats", MASTERMIND, |r| Switch(&mut r.settings.mastermind.repeats)),
    Rule::new("feedback", MASTERMIND, |r| Choice(&mut r.settings.mastermind.feedback)),
    Rule::new("scoring", Part::Match, |r| Choice(&mut r.more.scoring)),
    Rule::new("rounds", Part::Match, |r| Rounds(r)),
    Rule::new("order", Part::Match, |r| Choice(&mut r.more.order)).when(Settings::deals_words),
    Rule::new("mode", Part::Match, |r| Mode(&mut r.settings.mode)),
    Rule::new("teams", Part::Match, |r| Teams(&mut r.more.teams)),
    Rule::new("secrets", Part::Match, |r| Choice(&mut r.settings.secrets)),
    Rule::new("turn-seconds", Part::Match, |r| Seconds(&mut r.settings.turn_seconds)),
    Rule::new("hints", Part::Match, |r| Choice(&mut r.settings.hints)),
    Rule::new("pauses", Part::Match, |r| Switch(&mut r.settings.pauses)),
    Rule::new("pace", Part::Match, |r| Choice(&mut r.more.pace)),
];
const HANGMAN: Part = Part::Game(Game::Hangman);
const MASTERMIND: Part = Part::Game(Game::Mastermind);

/// One of the rules that people choose.
#[derive(Clone, Copy)]
pub struct Rule {
    name: &'static str,
    part: Part,
    value: fn(&mut Rules) -> Value<'_>,
    /// Whether the form shows it.
    applies: fn(&Settings) -> bool,
}

/// Where a rule stands in the form.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Top,
    Game(Game),
    Match,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Rule {
    const fn new(name: &'static str, part: Part, value: fn(&mut Rules) -> Value<'_>) -> Self {
        Self { name, part, value, applies: |_| true }
    }

    const fn when(self, applies: fn(&Settings) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// Those that have a flag, in the order in which to apply them.
    pub fn flags() -> impl Iterator<Item = Self> {
        RULES[1..].iter().copied()
    }

    /// Without its dashes. A switch that is on by default has a flag that turns it off.
    pub fn flag(self) -> String {
        let is_on = self.by_default(|value| matches!(value, Switch(true)));
        format!("{}{}", if is_on { "no-" } else { "" }, self.name)
    }

    /// What may follow the flag: one of these keywords or, with none, a number. `None` for a switch.
    pub fn choices(self) -> Option<Vec<&'static str>> {
        self.by_default(|value| (!matches!(value, Switch(_))).then(|| value.words()))
    }

    /// The game that it is about, if only one.
    pub fn game(self) -> Option<Game> {
        if let Part::Game(game) = self.part { Some(game) } else { None }
    }

    /// The flag's help.
    pub fn help(self, lang: Lang) -> &'static str {
        lang.text(&format!("rule-{}.flag", self.name))
    }

    fn by_default<T>(self, look: impl FnOnce(Value<'_>) -> T) -> T {
        look((self.value)(&mut Settings::new(Games::Hangman).into()))
    }

    pub(crate) fn of(part: Part, settings: &Settings) -> impl Iterator<Item = Self> {
        RULES.iter().copied().filter(move |rule| rule.part == part && (rule.applies)(settings))
    }

    /// The rule that `typed` names, and whether it names the opposite, as `no-pauses` does.
    pub(crate) fn named(typed: &str) -> Option<(Self, bool)> {
        let typed = if typed == "colours" { "colors" } else { typed };
        let rule = RULES.iter().find(|rule| rule.name == typed || rule.flag() == typed)?;
        Some((*rule, rule.name != typed))
    }

    /// How `/rules` tells its value among `rules`.
    pub(crate) fn told(self, lang: Lang, mut rules: Rules) -> String {
        let value = &(self.value)(&mut rules).word();
        lang.format(
            &format!("rule-{}.told", self.name),
            &[("value", &self.shown(lang, value)), ("word", &value)],
        )
    }

    pub(crate) fn step(self, rules: &mut Rules, by: isize) {
        (self.value)(rules).step(by);
    }

    /// Its name, its value, and a sentence about it.
    #[doc(hidden)]
    pub fn describe(self, lang: Lang, mut rules: Rules) -> [String; 3] {
        let (id, value) = (format!("rule-{}", self.name), (self.value)(&mut rules).word());
        let about = lang.format(&format!("{id}.about"), &[("value", &value)]);
        [lang.text(&id).into(), self.shown(lang, &value), about]
    }

    fn shown(self, lang: Lang, word: &str) -> String {
        let alphabet = hangmind_words::Alphabet::named(word).filter(|_| self.name == "alphabet");
        match (format!("rule-{}.value", self.name), word) {
            _ if let Some(alphabet) = alphabet => alphabet.name().into(),
            (id, _) if lang.has(&id) => lang.format(&id, &[("value", &word)]),
            (_, "on" | "off") => crate::text::yes_or_no(lang, word == "on").into(),
            (_, number) => number.into(),
        }
    }

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        self.name
    }

    /// For a form that lists every value: each one's word, how it is shown, and whether it is set.
    #[doc(hidden)]
    pub fn options(self, lang: Lang, mut rules: Rules) -> Vec<(String, String, bool)> {
        let (now, mut words) = ((self.value)(&mut rules).word(), (self.value)(&mut rules).all());
        if !words.contains(&now) {
            words.insert(0, now.clone());
        }
        words.into_iter().map(|word| (word.clone(), self.shown(lang, &word), word == now)).collect()
    }

    /// Takes the word of one of its [`Rule::options`]. Any other changes nothing.
    #[doc(hidden)]
    pub fn choose(self, rules: &mut Rules, word: &str) {
        let mut tried = *rules;
        for _ in (self.value)(rules).all() {
            self.step(&mut tried, 1);
            if (self.value)(&mut tried).word() == word {
                return *rules = tried;
            }
        }
    }
}

/// All the rules that people choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Those of version 1.
    pub settings: Settings,
    /// The rest.
    pub more: MoreRules,
}

impl From<Settings> for Rules {
    fn from(settings: Settings) -> Self {
        Self::chosen(settings, MoreRules::default())
    }
}

impl Rules {
    /// `settings` as menus and pages start from them. Commands keep the points that scripts rely on.
    pub fn fair(settings: Settings) -> Self {
        let mut rules = Self::from(settings);
        rules.more.scoring = Scoring::Fair;
        rules
    }

    /// The built-in list that they suggest in `language`.
    pub fn usual_list(&self, language: &str) -> String {
        let is_family = preset::Preset::of(self) == Some(preset::Preset::Family);
        hangmind_words::builtin::children(language).filter(|_| is_family).unwrap_or(language.into())
    }

    /// The rules as they were chosen, before a server worked out the number of rounds.
    pub fn chosen(mut settings: Settings, more: MoreRules) -> Self {
        settings.rounds.take_if(|_| more.length == Length::AllWords);
        Self { settings, more }
    }

    /// Sets the rule called `name`, such as `misses`. A switch takes `on` or `off`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        let (rule, opposite) = Rule::named(name).ok_or_else(|| unknown(name))?;
        let is_pendu = name == "game" && value.eq_ignore_ascii_case("pendu");
        (rule.value)(self).read(name, if is_pendu { "hangman" } else { value })?;
        if opposite {
            rule.step(self, 1);
        }
        Ok(())
    }

    /// Takes the alphabet of the built-in list called `name`, if that has letters of its own.
    #[doc(hidden)]
    pub fn follow_list(&mut self, name: &str) {
        let alphabet = hangmind_words::Alphabet::named(name.split('/').next().unwrap_or(name));
        let alphabet = alphabet.filter(|it| it.extra_letters().next().is_some());
        self.more.alphabet = alphabet.and_then(|it| AlphabetCode::new(it.code()));
    }

    /// Whether they fit together.
    pub fn check(&self) -> Result<(), Refusal> {
        self.more.check(&self.settings)
    }
}

/// [`Rules::set`], for the rules that `settings` can hold.
pub fn set_rule(settings: &mut Settings, name: &str, value: &str) -> Result<(), Phrase> {
    let mut rules = Rules::from(*settings);
    rules.set(name, value)?;
    *settings = rules.settings;
    rules.more.changed().is_empty().then_some(()).ok_or_else(|| unknown(name))
}

fn unknown(name: &str) -> Phrase {
    message!("rules-unknown", name = Text::cut(name, 20))
}
