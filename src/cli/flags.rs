//! The flags that several commands share. The help of each is `flag-NAME` in the catalogues.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ValueHint, value_parser};
use hangmind_app::rule::Rule;
use hangmind_app::{Lang, Theme, t};
use hangmind_protocol::rule::Topic;
use hangmind_protocol::{Game, Keyword};

/// Makes arguments whose help is in one language.
#[derive(Clone, Copy)]
pub(super) struct Flags(pub(super) Lang);

fn argument(id: &str, value: &str, help: &'static str) -> Arg {
    Arg::new(id.to_owned()).value_name(value.to_owned()).help(help).hide_possible_values(true)
}

/// It takes one of `choices`, or with none a number, or with `None` nothing.
fn flag(name: &str, choices: Option<Vec<&'static str>>, help: &'static str) -> Arg {
    let flag = argument(name, "N", help).long(name.to_owned());
    match choices {
        None => flag.value_name(None).hide_possible_values(false).action(ArgAction::SetTrue),
        Some(none) if none.is_empty() => flag.allow_negative_numbers(true),
        Some(choices) => (flag
            .value_name(if choices.len() > 8 { "LANG".into() } else { choices.join("|") })
            .allow_negative_numbers(true))
        .value_parser(PossibleValuesParser::new(choices))
        .ignore_case(true),
    }
}

impl Flags {
    fn help(self, name: &str) -> &'static str {
        self.0.text(&format!("flag-{name}"))
    }

    pub(super) fn switch(self, name: &str) -> Arg {
        flag(name, None, self.help(name))
    }

    pub(super) fn value(self, name: &str, value: &'static str) -> Arg {
        flag(name, Some(Vec::new()), self.help(name)).value_name(value)
    }

    pub(super) fn positional(self, id: &str, value: &str) -> Arg {
        argument(id, value, self.help(id))
    }

    pub(super) fn choice<T: Keyword>(self, name: &str) -> Arg {
        flag(name, Some(T::ALL.iter().map(|value| value.keyword()).collect()), self.help(name))
    }

    pub(super) fn file(self, name: &str) -> Arg {
        self.value(name, "FILE")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
    }
}

/// The rules of the match, of the words, and of each game.
pub(super) fn all_rules(lang: Lang) -> Vec<Arg> {
    let mut flags = rules(lang, None);
    flags.extend(words(lang));
    for &game in Game::ALL {
        flags.extend(rules(lang, Some(game)));
    }
    flags
}

/// The rules of one game or, with `None`, of the match.
pub(super) fn rules(lang: Lang, game: Option<Game>) -> Vec<Arg> {
    let Some(game) = game else {
        return rules_about(&[Topic::Games, Topic::Match], t!(lang, "heading-rules"), lang);
    };
    rules_about(&[Topic::Game(game)], lang.text(&format!("heading-{}", game.keyword())), lang)
}

/// The word list, and its rules.
pub(super) fn words(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let heading = t!(lang, "heading-words");
    let list = [f.value("list", "LIST"), f.file("words")].map(|flag| flag.help_heading(heading));
    list.into_iter().chain(rules_about(&[Topic::Words], heading, lang)).collect()
}

fn rules_about(topics: &[Topic], heading: &'static str, lang: Lang) -> Vec<Arg> {
    let flag_of = |rule: Rule| {
        let flag = flag(&rule.flag(), rule.choices(), rule.help(lang)).help_heading(heading);
        if rule.flag() == "colors" { flag.alias("colours") } else { flag }
    };
    Rule::flags().filter(|rule| topics.contains(&rule.topic())).map(flag_of).collect()
}

/// How to read a word file, where the guess is wrong.
pub(super) fn import(lang: Lang) -> [Arg; 7] {
    let f = Flags(lang);
    let flags = [
        f.value("group", "NAME"),
        f.value("sheet", "SHEET"),
        flag("header", Some(vec!["yes", "no"]), f.help("header")),
        f.value("word-column", "COLUMN"),
        f.value("clue-column", "COLUMN"),
        f.value("separator", "TEXT").allow_hyphen_values(true),
        f.value("encoding", "NAME"),
    ];
    flags.map(|flag| flag.help_heading(t!(lang, "heading-word-file")))
}

/// The same beside `--words`. Only `--group` also goes with `--list`.
pub(super) fn of_words(lang: Lang) -> impl IntoIterator<Item = Arg> {
    import(lang).map(|flag| if flag.get_id() == "group" { flag } else { flag.requires("words") })
}

/// How to read a list of pupils, where the guess is wrong.
pub(super) fn class_list(lang: Lang) -> [Arg; 10] {
    let f = Flags(lang);
    [
        f.value("name-column", "COLUMN"),
        f.value("last-name-column", "COLUMN"),
        f.value("class-column", "COLUMN"),
        f.value("class-value", "TEXT"),
        f.value("skip-rows", "LINES"),
        f.value("keep-rows", "LINES"),
        f.value("sheet", "SHEET"),
        flag("header", Some(vec!["yes", "no"]), f.help("header")),
        f.value("separator", "TEXT").allow_hyphen_values(true),
        f.value("encoding", "NAME"),
    ]
}

pub(super) fn listening(lang: Lang) -> [Arg; 4] {
    let f = Flags(lang);
    [
        f.value("bind", "ADDR"),
        f.value("ssh", "ADDR"),
        f.value("web-host", "NAMES"),
        f.switch("no-web"),
    ]
}

pub(super) fn global(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let flags = [
        f.value("name", "NAME"),
        f.choice::<Lang>("lang"),
        f.switch("plain"),
        f.switch("speech"),
        f.switch("ascii"),
        f.choice::<Theme>("theme"),
        f.file("data-dir").value_name("DIR").value_hint(ValueHint::DirPath),
        f.switch("no-discovery"),
        f.switch("help").short('h').action(ArgAction::Help),
    ];
    flags.map(|flag| flag.global(true).help_heading(t!(lang, "heading-everywhere"))).into()
}
