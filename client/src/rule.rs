//! Rules by name, as the flags and `/rules` spell them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hangmind_protocol::{Games, Keyword, Refusal, Settings, Text, hangman, limits, mastermind};

use crate::{Phrase, Preset, phrase, text};

/// Sets the rule called `name`, such as `misses`. A switch takes `on` or `off`.
///
/// Whether the rules then fit together is for [`Settings::check`] to say.
pub fn set_rule(settings: &mut Settings, name: &str, value: &str) -> Result<(), Phrase> {
    let (words, codes) = (&mut settings.hangman, &mut settings.mastermind);
    match name {
        "game" if value.eq_ignore_ascii_case("pendu") => settings.games = Games::Hangman,
        "game" => settings.games = keyword(name, value)?,
        "preset" => keyword::<Preset>(name, value)?.apply(settings),
        "rounds" => settings.rounds = Some(number(name, value, limits::ROUNDS)?),
        "mode" => settings.mode = Some(keyword(name, value)?),
        "secrets" => settings.secrets = keyword(name, value)?,
        "turn-seconds" => settings.turn_seconds = number(name, value, limits::TURN_SECONDS)?,
        "hints" => settings.hints = keyword(name, value)?,
        "pauses" => settings.pauses = switch(name, value)?,
        "no-pauses" => settings.pauses = !switch(name, value)?,
        "misses" => words.misses = number(name, value, hangman::MISSES)?,
        "level" => words.level = keyword(name, value)?,
        "letters-only" => words.letters_only = switch(name, value)?,
        "clues" => words.clues = switch(name, value)?,
        "picture" => words.picture = keyword(name, value)?,
        "pegs" => codes.pegs = number(name, value, mastermind::PEGS)?,
        "colors" | "colours" => codes.colors = number(name, value, mastermind::COLORS)?,
        "attempts" => codes.attempts = number(name, value, mastermind::ATTEMPTS)?,
        "repeats" => codes.repeats = switch(name, value)?,
        "no-repeats" => codes.repeats = !switch(name, value)?,
        "feedback" => codes.feedback = keyword(name, value)?,
        _ => {
            let name = Text::cut(name, 20);
            return Err(phrase!(
                "There is no rule called \"{name}\"; `hangmind play --help` lists them.",
                "Aucune règle ne s'appelle « {name} » ; `hangmind play --help` en donne la liste."
            ));
        }
    }
    Ok(())
}

/// Whether naming the rule is enough to turn it on.
pub(crate) fn is_switch(name: &str) -> bool {
    matches!(name.trim_start_matches("no-"), "pauses" | "repeats" | "letters-only" | "clues")
}

pub(crate) fn switch(name: &str, value: &str) -> Result<bool, Phrase> {
    match value.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(phrase!("Follow {name} with on or off.", "Faites suivre {name} de on ou de off.")),
    }
}

/// Reads the value of the choice called `name`, in any letter case.
pub fn keyword<T: Keyword>(name: &str, value: &str) -> Result<T, Phrase> {
    T::from_keyword(&value.trim().to_lowercase()).ok_or_else(|| {
        let values = T::ALL.iter().map(|value| value.keyword()).collect::<Vec<_>>().join(", ");
        let value = Text::cut(value, 20);
        phrase!(
            "\"{value}\" is not a value of {name}; choose among {values}.",
            "« {value} » n'est pas une valeur de {name} ; choisissez parmi {values}."
        )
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
