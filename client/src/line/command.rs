//! The lines that start with a slash. Their words are the same in both languages.

use std::path::PathBuf;

use hangmind_protocol::{BotLevel, Order, Request, Settings, Text, View, WordSource};

use crate::rule::Rule;
use crate::{Lang, Phrase, message, path, rule, text};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Help,
    Quit,
    Board,
    Scores,
    Players,
    Rules,
    Hint,
    /// Of the named seat, or of this keyboard's.
    Review(String),
    Save(PathBuf),
    /// New rules, with the words of a file.
    RulesAndFile(Settings, PathBuf),
    /// One that goes to the server as it is.
    Ask(Request),
}

/// Each command's form.
const EVERYONES: [&str; 15] = [
    "/board",
    "/scores",
    "/players",
    "/rules",
    "/hint",
    "/review [NAME]",
    "/say TEXT",
    "/start",
    "/next",
    "/back",
    "/sit",
    "/watch",
    "/save FILE",
    "/help",
    "/quit",
];
const OWNERS: [&str; 15] = [
    "/rules RULE VALUE",
    "/bot [easy|normal|expert]",
    "/kick NAME",
    "/pause",
    "/resume",
    "/skip [NAME]",
    "/endround",
    "/endmatch",
    "/lock",
    "/unlock",
    "/chat on|off",
    "/ranks on|off",
    "/extra NAME N",
    "/reseat AWAY, LATECOMER",
    "/missed",
];

/// The commands that mean something here. Only a `networked` room has visitors.
pub(super) fn help(lang: Lang, view: &View, networked: bool) -> Vec<String> {
    let applies = |form: &str| match first_word(form).0 {
        "/say" | "/sit" | "/watch" | "/lock" | "/unlock" | "/chat" | "/ranks" | "/reseat" => {
            networked
        }
        "/kick" => networked || view.seats.len() > view.you.seats.len(),
        _ => true,
    };
    let commands = EVERYONES.iter().chain(OWNERS.iter().filter(|_| view.you.owner));
    commands
        .filter(|form| applies(form))
        .map(|form| {
            let word =
                if form.starts_with("/rules ") { "rules-change" } else { first_word(&form[1..]).0 };
            format!("{form} {}.", lang.text(&format!("slash-{word}")))
        })
        .collect()
}

impl Command {
    /// Reads what follows the slash, in a room that plays by `settings`.
    pub(super) fn parse(line: &str, settings: Settings) -> Result<Self, Phrase> {
        let (word, rest) = first_word(line);
        let word = word.to_lowercase();
        let order = |order| Self::Ask(Request::Order(order));
        let misused = || misuse(&word);
        let argument = || (!rest.is_empty()).then(|| rest.to_owned());
        Ok(match word.as_str() {
            "help" | "aide" | "?" => Self::Help,
            "quit" | "quitter" => Self::Quit,
            "board" => Self::Board,
            "scores" => Self::Scores,
            "players" => Self::Players,
            "rules" if rest.is_empty() => Self::Rules,
            "rules" => change_rules(rest, settings)?,
            "hint" => Self::Hint,
            "review" => Self::Review(rest.to_owned()),
            "save" => Self::Save(path::typed(rest).ok_or_else(misused)?),
            "say" => Self::Ask(Request::Say(argument().ok_or_else(misused)?)),
            "start" => Self::Ask(Request::Start),
            "next" => Self::Ask(Request::Ready),
            "back" => Self::Ask(Request::Back),
            "sit" | "watch" => Self::Ask(Request::Sit(word == "sit")),
            "bot" if rest.is_empty() => order(Order::AddBot(BotLevel::Normal)),
            "bot" => order(Order::AddBot(rule::keyword("/bot", rest)?)),
            "kick" => order(Order::Kick(argument().ok_or_else(misused)?)),
            "pause" | "resume" => order(Order::Pause(word == "pause")),
            "skip" => order(Order::Skip(argument())),
            "endround" => order(Order::EndRound),
            "endmatch" => order(Order::EndMatch),
            "lock" | "unlock" => order(Order::Lock(word == "lock")),
            "chat" => order(Order::Chat(rule::switch("/chat", rest)?)),
            "ranks" => order(Order::HideRanks(!rule::switch("/ranks", rest)?)),
            "extra" => {
                let (name, attempts) = rest.rsplit_once(' ').ok_or_else(misused)?;
                let attempts = attempts.parse().map_err(|_| misused())?;
                order(Order::Extra { name: name.trim().into(), attempts })
            }
            "reseat" => {
                let names = rest.split_once(',').or_else(|| rest.split_once(' '));
                let (seat, to) = names.ok_or_else(misused)?;
                order(Order::Reseat { seat: seat.trim().into(), to: to.trim().into() })
            }
            "missed" => order(Order::PlayMissed),
            _ => return Err(misused()),
        })
    }
}

fn misuse(word: &str) -> Phrase {
    let mut forms = EVERYONES.iter().chain(&OWNERS);
    let typed = Text::cut(word, 20);
    match forms.find(|form| first_word(&form[1..]).0 == word) {
        Some(form) => message!("line-command-form", form),
        None => message!("line-no-command", typed),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

/// Reads rules as the flags spell them, with or without the dashes. A file's name ends the line.
fn change_rules(mut rest: &str, mut settings: Settings) -> Result<Command, Phrase> {
    let (mut list, mut file) = (None, None);
    while !rest.is_empty() {
        let (name, after_name) = first_word(rest);
        let (name, (value, after_value)) = (name.trim_start_matches('-'), first_word(after_name));
        rest = after_value;
        match name {
            "words" => {
                (file, rest) = (Some(path::typed(after_name).ok_or_else(|| misuse("rules"))?), "")
            }
            "list" => list = Some(Box::new(WordSource::BuiltIn(value.into()))),
            _ if Rule::named(name).is_some_and(|(rule, _)| rule.choices().is_none())
                && rule::switch(name, value).is_err() =>
            {
                rule::set_rule(&mut settings, name, "on")?;
                rest = after_name;
            }
            _ => rule::set_rule(&mut settings, name, value)?,
        }
    }
    settings.check().map_err(|refusal| Phrase::new(|lang| text::refusal(lang, &refusal)))?;
    Ok(match file {
        Some(file) => Command::RulesAndFile(settings, file),
        None => Command::Ask(Request::Order(Order::SetRules(settings, list))),
    })
}
