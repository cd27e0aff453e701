//! Each rule, described once. Its flag, its row in the form and its word in `/rules` all come from
//! the list here, and from `rule-NAME` in the catalogues.

pub(crate) mod preset;
mod value;

use hangmind_protocol::{Game, Games, Settings, Text, hangman, mastermind};

use self::value::Value::{self, Choice, Count, Mode, Preset, Rounds, Seconds, Switch};
pub use self::value::{keyword, number};
pub(crate) use self::value::{optional, step, switch};
use crate::{Lang, Phrase, message};

/// In the order of the form, which is also the order in which flags are applied.
const RULES: &[Rule] = &[
    Rule::new("game", Part::Top, |s| Choice(&mut s.games)),
    Rule::new("preset", Part::Top, |s| Preset(s)),
    Rule::new("level", HANGMAN, |s| Choice(&mut s.hangman.level)),
    Rule::new("misses", HANGMAN, |s| Count(&mut s.hangman.misses, hangman::MISSES)),
    Rule::new("letters-only", HANGMAN, |s| Switch(&mut s.hangman.letters_only)),
    Rule::new("clues", HANGMAN, |s| Switch(&mut s.hangman.clues)),
    Rule::new("picture", HANGMAN, |s| Choice(&mut s.hangman.picture)),
    Rule::new("pegs", MASTERMIND, |s| Count(&mut s.mastermind.pegs, mastermind::PEGS)),
    Rule::new("colors", MASTERMIND, |s| Count(&mut s.mastermind.colors, mastermind::COLORS)),
    Rule::new("attempts", MASTERMIND, |s| Count(&mut s.mastermind.attempts, mastermind::ATTEMPTS)),
    Rule::new("repeats", MASTERMIND, |s| Switch(&mut s.mastermind.repeats)),
    Rule::new("feedback", MASTERMIND, |s| Choice(&mut s.mastermind.feedback)),
    Rule::new("rounds", Part::Match, |s| Rounds(s)),
    Rule::new("mode", Part::Match, |s| Mode(&mut s.mode)),
    Rule::new("secrets", Part::Match, |s| Choice(&mut s.secrets)),
    Rule::new("turn-seconds", Part::Match, |s| Seconds(&mut s.turn_seconds)),
    Rule::new("hints", Part::Match, |s| Choice(&mut s.hints)),
    Rule::new("pauses", Part::Match, |s| Switch(&mut s.pauses)),
];
const HANGMAN: Part = Part::Game(Game::Hangman);
const MASTERMIND: Part = Part::Game(Game::Mastermind);

/// One of the rules that people choose.
#[derive(Clone, Copy)]
pub struct Rule {
    name: &'static str,
    part: Part,
    value: fn(&mut Settings) -> Value<'_>,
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
    const fn new(name: &'static str, part: Part, value: fn(&mut Settings) -> Value<'_>) -> Self {
        Self { name, part, value }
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
        look((self.value)(&mut Settings::new(Games::Hangman)))
    }

    pub(crate) fn of(part: Part) -> impl Iterator<Item = Self> {
        RULES.iter().copied().filter(move |rule| rule.part == part)
    }

    /// The rule that `typed` names, and whether it names the opposite, as `no-pauses` does.
    pub(crate) fn named(typed: &str) -> Option<(Self, bool)> {
        let typed = if typed == "colours" { "colors" } else { typed };
        let rule = RULES.iter().find(|rule| rule.name == typed || rule.flag() == typed)?;
        Some((*rule, rule.name != typed))
    }

    pub(crate) fn step(self, settings: &mut Settings, by: isize) {
        (self.value)(settings).step(by);
    }

    /// Its name, its value, and a sentence about it.
    pub(crate) fn describe(self, lang: Lang, settings: &Settings) -> [String; 3] {
        let (id, value) = (format!("rule-{}", self.name), (self.value)(&mut { *settings }).word());
        let attribute = |name| lang.format(&format!("{id}.{name}"), &[("value", &value)]);
        let shown = match value.as_str() {
            _ if lang.has(&format!("{id}.value")) => attribute("value"),
            word @ ("on" | "off") => crate::text::yes_or_no(lang, word == "on").into(),
            number => number.into(),
        };
        [lang.text(&id).into(), shown, attribute("about")]
    }
}

/// Sets the rule called `name`, such as `misses`. A switch takes `on` or `off`.
///
/// Whether the rules then fit together is for [`Settings::check`] to say.
pub fn set_rule(settings: &mut Settings, name: &str, value: &str) -> Result<(), Phrase> {
    let (rule, opposite) = Rule::named(name).ok_or_else(|| {
        let name = Text::cut(name, 20);
        message!("rules-unknown", name)
    })?;
    let is_pendu = name == "game" && value.eq_ignore_ascii_case("pendu");
    (rule.value)(settings).read(name, if is_pendu { "hangman" } else { value })?;
    if opposite {
        rule.step(settings, 1);
    }
    Ok(())
}
