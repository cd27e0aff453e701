//! clap's errors, as one sentence in either language.

use clap::error::{ContextKind, Error, ErrorKind};
use hangmind_client::{Phrase, phrase, tr};
use hangmind_protocol::Text;

pub(super) fn explain(error: &Error) -> Phrase {
    let fact =
        |kind| error.get(kind).map(|value| Text::new(&value.to_string())).unwrap_or_default();
    let (argument, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    let (command, other) = (fact(ContextKind::InvalidSubcommand), fact(ContextKind::PriorArg));
    let what = match error.kind() {
        ErrorKind::UnknownArgument => {
            phrase!("\"{argument}\" is not expected here", "« {argument} » n'est pas attendu ici")
        }
        ErrorKind::InvalidSubcommand => {
            phrase!("There is no command \"{command}\"", "La commande « {command} » n'existe pas")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            phrase!("{argument} needs a value", "Il faut une valeur à {argument}")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => phrase!(
            "\"{value}\" is not a value of {argument}",
            "« {value} » n'est pas une valeur de {argument}"
        ),
        ErrorKind::ArgumentConflict => {
            phrase!("{argument} cannot go with {other}", "{argument} ne va pas avec {other}")
        }
        ErrorKind::MissingRequiredArgument => {
            phrase!("{argument} is missing", "Il manque {argument}")
        }
        ErrorKind::MissingSubcommand => {
            phrase!("\"{command}\" needs one more word", "Il manque un mot après « {command} »")
        }
        ErrorKind::InvalidUtf8 => {
            phrase!("An argument is not valid UTF-8", "Un argument n'est pas en UTF-8 valide")
        }
        _ => phrase!("The arguments cannot be read", "Les arguments sont illisibles"),
    };
    let allowed = [ContextKind::ValidValue, ContextKind::ValidSubcommand].map(fact);
    // clap lists its suggestions with the likeliest last.
    let likeliest = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]
        .map(|kind| Text::new(fact(kind).rsplit(", ").next().unwrap_or_default()));
    let way_out = allowed.into_iter().chain(likeliest).find(|way| !way.is_empty());
    let way_out = way_out.unwrap_or_else(|| "--help".into());
    Phrase::new(|lang| tr!(lang, "{}; try {way_out}.", "{} ; essayez {way_out}.", what.get(lang)))
}
