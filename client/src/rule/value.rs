//! The kinds of value that a rule can have: how each is typed, stepped through and spelled.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hangmind_protocol::{
    AlphabetCode, Keyword, Length, Mode, Refusal, Secrets, Settings, Text, limits,
};
use hangmind_words::Alphabet;

use super::Rules;
use super::preset::Preset;
use crate::{Phrase, message, text};

/// How a choice that was left open is spelled for the catalogue.
const NONE: &str = "none";
const ALL: &str = "all";
/// The turn clocks that a form offers.
const SECONDS: [u16; 11] = [0, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600];

/// Where a rule is kept.
pub(super) enum Value<'a> {
    Choice(&'a mut dyn Choice),
    Switch(&'a mut bool),
    Count(&'a mut u8, RangeInclusive<u8>),
    Seconds(&'a mut u16),
    Teams(&'a mut u8),
    Mode(&'a mut Option<Mode>),
    Rounds(&'a mut Rules),
    Preset(&'a mut Rules),
    Alphabet(&'a mut Option<AlphabetCode>),
}

/// Any [`Keyword`], without its type.
pub(super) trait Choice {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    fn read(&mut self, name: &str, typed: &str) -> Result<(), Phrase>;
    fn step(&mut self, by: isize);
}

impl<T: Keyword> Choice for T {
    fn words(&self) -> Vec<&'static str> {
        T::ALL.iter().map(|value| value.keyword()).collect()
    }

    fn word(&self) -> &'static str {
        self.keyword()
    }

    fn read(&mut self, name: &str, typed: &str) -> Result<(), Phrase> {
        keyword(name, typed).map(|value| *self = value)
    }

    fn step(&mut self, by: isize) {
        step(self, T::ALL.iter().copied(), by);
    }
}

impl Value<'_> {
    /// Empty for a number or a switch.
    pub(super) fn words(self) -> Vec<&'static str> {
        match self {
            Self::Choice(choice) => choice.words(),
            Self::Mode(_) => Mode::Race.words(),
            Self::Preset(_) => Preset::Classic.words(),
            Self::Alphabet(_) => [NONE].into_iter().chain(alphabets()).collect(),
            _ => Vec::new(),
        }
    }

    /// The word of each value that [`Value::step`] goes through.
    pub(super) fn all(self) -> Vec<String> {
        match self {
            Self::Switch(_) => [false, true].map(|mut on| Value::Switch(&mut on).word()).into(),
            Self::Count(_, range) => range.map(|count| count.to_string()).collect(),
            Self::Seconds(_) => SECONDS.map(|mut time| Value::Seconds(&mut time).word()).into(),
            Self::Teams(_) => {
                limits::TEAMS.map(|mut count| Value::Teams(&mut count).word()).collect()
            }
            Self::Mode(_) => modes().map(|mut mode| Value::Mode(&mut mode).word()).collect(),
            Self::Rounds(&mut mut rules) => {
                Vec::from_iter(lengths(&rules.settings).map(|length| {
                    (rules.more.length, rules.settings.rounds) = length;
                    Value::Rounds(&mut rules).word()
                }))
            }
            Self::Choice(_) | Self::Preset(_) | Self::Alphabet(_) => {
                self.words().into_iter().map(Into::into).collect()
            }
        }
    }

    pub(super) fn word(self) -> String {
        match self {
            Self::Choice(choice) => choice.word().into(),
            Self::Switch(on) => if *on { "on" } else { "off" }.into(),
            Self::Seconds(0) | Self::Teams(0) => NONE.into(),
            Self::Teams(1) => "together".into(),
            Self::Count(count, _) | Self::Teams(count) => count.to_string(),
            Self::Seconds(seconds) => seconds.to_string(),
            Self::Mode(mode) => mode.map_or(NONE, Keyword::keyword).into(),
            Self::Rounds(rules) => match (rules.more.length, rules.settings) {
                (Length::AllWords, _) => ALL.into(),
                (_, Settings { rounds: Some(rounds), .. }) => rounds.to_string(),
                (_, Settings { secrets: Secrets::Players, .. }) => "each".into(),
                _ => NONE.into(),
            },
            Self::Preset(rules) => Preset::of(rules).map_or(NONE, Keyword::keyword).into(),
            Self::Alphabet(code) => code.map_or(NONE.into(), Into::into),
        }
    }

    pub(super) fn read(self, name: &str, typed: &str) -> Result<(), Phrase> {
        match self {
            Self::Choice(choice) => choice.read(name, typed)?,
            Self::Switch(on) => *on = switch(name, typed)?,
            Self::Count(count, range) => *count = number(name, typed, range)?,
            Self::Seconds(seconds) => *seconds = number(name, typed, limits::TURN_SECONDS)?,
            Self::Teams(count) => *count = number(name, typed, limits::TEAMS)?,
            Self::Mode(mode) => *mode = Some(keyword(name, typed)?),
            Self::Rounds(Rules { settings, more }) => {
                (more.length, settings.rounds) = match typed.trim().eq_ignore_ascii_case(ALL) {
                    true => (Length::AllWords, None),
                    false => (Length::Rounds, Some(number(name, typed, limits::ROUNDS)?)),
                };
            }
            Self::Preset(rules) => keyword::<Preset>(name, typed)?.apply_to(rules),
            Self::Alphabet(code) => {
                let words = Value::Alphabet(code).words();
                let word = words.iter().find(|word| word.eq_ignore_ascii_case(typed.trim()));
                *code = AlphabetCode::new(word.ok_or_else(|| bad_value(name, typed, &words))?);
            }
        }
        Ok(())
    }

    pub(super) fn step(self, by: isize) {
        match self {
            Self::Choice(choice) => choice.step(by),
            Self::Switch(on) => *on ^= true,
            Self::Count(count, range) => step(count, range, by),
            Self::Seconds(time) => step(time, SECONDS, by),
            Self::Teams(count) => step(count, limits::TEAMS, by),
            Self::Mode(mode) => step(mode, modes(), by),
            Self::Rounds(Rules { settings, more }) => {
                let mut now = (more.length, settings.rounds);
                step(&mut now, lengths(settings), by);
                (more.length, settings.rounds) = now;
            }
            Self::Preset(rules) => {
                let mut preset = Preset::of(rules);
                preset.iter_mut().for_each(|preset| preset.step(by));
                preset.unwrap_or(Preset::Classic).apply_to(rules);
            }
            Self::Alphabet(code) => {
                step(code, optional(alphabets().filter_map(AlphabetCode::new)), by)
            }
        }
    }
}

fn alphabets() -> impl Iterator<Item = &'static str> {
    let mut codes = Vec::from_iter(Alphabet::all().iter().map(Alphabet::code));
    codes.sort_unstable();
    codes.into_iter()
}

fn modes() -> impl Iterator<Item = Option<Mode>> {
    optional(Mode::ALL.iter().copied())
}

fn lengths(settings: &Settings) -> impl Iterator<Item = (Length, Option<u8>)> + use<> {
    let counts = optional(limits::ROUNDS).map(|rounds| (Length::Rounds, rounds));
    counts.chain(settings.deals_words().then_some((Length::AllWords, None)))
}

/// Moves `value` on by `by` places among `values`, going round.
pub(crate) fn step<T: Clone + PartialEq>(
    value: &mut T,
    values: impl IntoIterator<Item = T>,
    by: isize,
) {
    let values = Vec::from_iter(values);
    let index = values.iter().position(|other| other == value).unwrap_or(0);
    *value = values[(index as isize + by).rem_euclid(values.len() as isize) as usize].clone();
}

/// The values of a choice that can be left open.
pub(crate) fn optional<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

pub(crate) fn switch(name: &str, value: &str) -> Result<bool, Phrase> {
    match value.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(message!("rules-on-or-off", name)),
    }
}

/// Reads the value of the choice called `name`, in any letter case.
pub fn keyword<T: Keyword>(name: &str, value: &str) -> Result<T, Phrase> {
    let words = || Vec::from_iter(T::ALL.iter().map(|value| value.keyword()));
    T::from_keyword(&value.trim().to_lowercase()).ok_or_else(|| bad_value(name, value, &words()))
}

fn bad_value(name: &str, typed: &str, words: &[&str]) -> Phrase {
    message!("rules-bad-value", value = Text::cut(typed, 20), name, values = words.join(", "))
}

/// Reads the value of the number called `name`, which must be in `range`.
pub fn number<T>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T, Phrase>
where
    T: FromStr + PartialOrd + Copy + Into<u32>,
{
    value.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        let refusal = Refusal::OutOfRange { setting: name.into(), min, max };
        Phrase::new(|lang| text::refusal(lang, &refusal))
    })
}
