//! The kinds of value that a rule can have: how each is typed, stepped through and spelled.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hangmind_protocol::{Keyword, Length, Mode, Refusal, Secrets, Settings, Text, limits};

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
    Mode(&'a mut Option<Mode>),
    Rounds(&'a mut Rules),
    Preset(&'a mut Settings),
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
            _ => Vec::new(),
        }
    }

    /// The word of each value that [`Value::step`] goes through.
    pub(super) fn all(self) -> Vec<String> {
        match self {
            Self::Switch(_) => [false, true].map(|mut on| Value::Switch(&mut on).word()).into(),
            Self::Count(_, range) => range.map(|count| count.to_string()).collect(),
            Self::Seconds(_) => SECONDS.map(|mut time| Value::Seconds(&mut time).word()).into(),
            Self::Mode(_) => modes().map(|mut mode| Value::Mode(&mut mode).word()).collect(),
            Self::Rounds(&mut mut rules) => {
                Vec::from_iter(lengths(&rules.settings).map(|length| {
                    (rules.more.length, rules.settings.rounds) = length;
                    Value::Rounds(&mut rules).word()
                }))
            }
            Self::Choice(_) | Self::Preset(_) => self.words().into_iter().map(Into::into).collect(),
        }
    }

    pub(super) fn word(self) -> String {
        match self {
            Self::Choice(choice) => choice.word().into(),
            Self::Switch(on) => if *on { "on" } else { "off" }.into(),
            Self::Count(count, _) => count.to_string(),
            Self::Seconds(0) => NONE.into(),
            Self::Seconds(seconds) => seconds.to_string(),
            Self::Mode(mode) => mode.map_or(NONE, Keyword::keyword).into(),
            Self::Rounds(rules) => match (rules.more.length, rules.settings) {
                (Length::AllWords, _) => ALL.into(),
                (_, Settings { rounds: Some(rounds), .. }) => rounds.to_string(),
                (_, Settings { secrets: Secrets::Players, .. }) => "each".into(),
                _ => NONE.into(),
            },
            Self::Preset(settings) => Preset::of(settings).map_or(NONE, Keyword::keyword).into(),
        }
    }

    pub(super) fn read(self, name: &str, typed: &str) -> Result<(), Phrase> {
        match self {
            Self::Choice(choice) => choice.read(name, typed)?,
            Self::Switch(on) => *on = switch(name, typed)?,
            Self::Count(count, range) => *count = number(name, typed, range)?,
            Self::Seconds(seconds) => *seconds = number(name, typed, limits::TURN_SECONDS)?,
            Self::Mode(mode) => *mode = Some(keyword(name, typed)?),
            Self::Rounds(Rules { settings, more }) => {
                (more.length, settings.rounds) = match typed.trim().eq_ignore_ascii_case(ALL) {
                    true => (Length::AllWords, None),
                    false => (Length::Rounds, Some(number(name, typed, limits::ROUNDS)?)),
                };
            }
            Self::Preset(settings) => keyword::<Preset>(name, typed)?.apply(settings),
        }
        Ok(())
    }

    pub(super) fn step(self, by: isize) {
        match self {
            Self::Choice(choice) => choice.step(by),
            Self::Switch(on) => *on ^= true,
            Self::Count(count, range) => step(count, range, by),
            Self::Seconds(time) => step(time, SECONDS, by),
            Self::Mode(mode) => step(mode, modes(), by),
            Self::Rounds(Rules { settings, more }) => {
                let mut now = (more.length, settings.rounds);
                step(&mut now, lengths(settings), by);
                (more.length, settings.rounds) = now;
            }
            Self::Preset(settings) => {
                let mut preset = Preset::of(settings);
                preset.iter_mut().for_each(|preset| preset.step(by));
                preset.unwrap_or(Preset::Classic).apply(settings);
            }
        }
    }
}

fn modes() -> impl Iterator<Item = Option<Mode>> {
    optional(Mode::ALL.iter().copied())
}

fn lengths(settings: &Settings) -> impl Iterator<Item = (Length, Option<u8>)> + use<> {
    let counts = optional(limits::ROUNDS).map(|rounds| (Length::Rounds, rounds));
    counts.chain(settings.deals_words().then_some((Length::AllWords, None)))
}

/// Moves `value` on by `by` places among `values`, going round.
pub(crate) fn step<T: Copy + PartialEq>(
    value: &mut T,
    values: impl IntoIterator<Item = T>,
    by: isize,
) {
    let values = Vec::from_iter(values);
    let index = values.iter().position(|other| other == value).unwrap_or(0);
    *value = values[(index as isize + by).rem_euclid(values.len() as isize) as usize];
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
    T::from_keyword(&value.trim().to_lowercase()).ok_or_else(|| {
        let values = T::ALL.iter().map(|value| value.keyword()).collect::<Vec<_>>().join(", ");
        let value = Text::cut(value, 20);
        message!("rules-bad-value", value, name, values)
    })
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
