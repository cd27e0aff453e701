//! The flags that several commands share. Each text is given in English, then in French.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ValueHint, value_parser};
use hangmind_client::{Lang, Preset, Theme};
use hangmind_protocol::hangman::{Level, Picture};
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{Hints, Keyword, Mode, Secrets};

/// Makes arguments whose help is in one language.
#[derive(Clone, Copy)]
pub(super) struct Flags(pub(super) Lang);

impl Flags {
    pub(super) fn switch(self, name: &'static str, english: &str, french: &str) -> Arg {
        self.positional(name, "", english, french)
            .value_name(None)
            .hide_possible_values(false)
            .long(name)
            .action(ArgAction::SetTrue)
    }

    pub(super) fn value(self, name: &'static str, value: &str, english: &str, french: &str) -> Arg {
        self.positional(name, value, english, french).long(name).allow_negative_numbers(true)
    }

    pub(super) fn positional(
        self,
        id: &'static str,
        value: &str,
        english: &str,
        french: &str,
    ) -> Arg {
        let help = self.0.pick(english, french).to_owned();
        Arg::new(id).value_name(value.to_owned()).help(help).hide_possible_values(true)
    }

    pub(super) fn choice<T: Keyword>(self, name: &'static str, english: &str, french: &str) -> Arg {
        let values: Vec<_> = T::ALL.iter().map(|value| value.keyword()).collect();
        let flag = self.value(name, &values.join("|"), english, french);
        flag.value_parser(PossibleValuesParser::new(values)).ignore_case(true)
    }

    pub(super) fn file(self, name: &'static str, english: &str, french: &str) -> Arg {
        self.value(name, "FILE", english, french)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
    }

    fn under<const N: usize>(
        self,
        english: &'static str,
        french: &'static str,
        flags: [Arg; N],
    ) -> Vec<Arg> {
        flags.map(|flag| flag.help_heading(self.0.pick(english, french))).into()
    }
}

/// RULES, in the order in which they are applied.
pub(super) fn rules(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let all = [
        f.choice::<Preset>(
            "preset",
            "Rules to start from; other flags change them",
            "Règles de départ, que les autres options modifient",
        ),
        f.value(
            "rounds",
            "N",
            "Rounds in a match, 1-99 (default 3)",
            "Manches par partie, 1-99 (3 par défaut)",
        ),
        f.choice::<Mode>(
            "mode",
            "One board, a board each, or a race (default: shared in hangman, own in \
             Mastermind)",
            "Une grille, chacun la sienne, ou une course (par défaut : shared au pendu, own \
             au Mastermind)",
        ),
        f.choice::<Secrets>(
            "secrets",
            "Who chooses the secrets (default random)",
            "Qui choisit les secrets (random par défaut)",
        ),
        f.value(
            "turn-seconds",
            "N",
            "Time for a turn; 0 is no limit (default 60, or 0 in play)",
            "Durée d'un tour ; 0 pour aucune limite (60 par défaut, 0 avec play)",
        ),
        f.choice::<Hints>(
            "hints",
            "When hints are given (default solo: when one person plays)",
            "Quand donner des conseils (solo par défaut : si l'on joue seul)",
        ),
        f.switch(
            "no-pauses",
            "No wait between rounds or before a bot's move",
            "Pas d'attente entre les manches ni avant le coup d'un robot",
        ),
    ];
    [f.under("Rules", "Règles", all), hangman(lang), mastermind(lang)].concat()
}

pub(super) fn hangman(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let flags = [
        f.value(
            "misses",
            "N",
            "The miss that loses a board, 1-12 (default 7)",
            "L'erreur qui fait perdre, 1-12 (7 par défaut)",
        ),
        f.choice::<Level>(
            "level",
            "easy is 6 letters or fewer, hard 7 or more (default any)",
            "easy : 6 lettres au plus ; hard : 7 au moins (any par défaut)",
        ),
        f.value(
            "list",
            "LIST",
            "en, fr, or a theme such as en/animals (default: the language)",
            "fr, en, ou un thème comme fr/animals (par défaut : la langue)",
        ),
        f.file(
            "words",
            "Your own words, in place of --list",
            "Vos propres mots, à la place de --list",
        ),
        f.switch(
            "letters-only",
            "No tries at the whole word",
            "Interdit de proposer le mot entier",
        ),
        f.switch(
            "clues",
            "Show a word's clue from the start",
            "Montre l'indice d'un mot dès le début",
        ),
        f.choice::<Picture>(
            "picture",
            "The drawing that counts the misses (default gallows)",
            "Le dessin des erreurs : potence (par défaut) ou ballons",
        ),
    ];
    f.under("Hangman", "Pendu", flags)
}

pub(super) fn mastermind(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let flags = [
        f.value(
            "pegs",
            "N",
            "Pegs in a code, 3-6 (default 4)",
            "Pions par code, 3-6 (4 par défaut)",
        ),
        f.value(
            "colors",
            "N",
            "Colors, 2-10 (default 6); also --colours",
            "Couleurs, 2-10 (6 par défaut) ; ou --colours",
        )
        .alias("colours"),
        f.value(
            "attempts",
            "N",
            "Guesses on a board, 1-20 (default 10)",
            "Tentatives par grille, 1-20 (10 par défaut)",
        ),
        f.switch(
            "no-repeats",
            "No color twice, in secrets or guesses",
            "Jamais deux fois la même couleur dans un code",
        ),
        f.choice::<FeedbackKind>(
            "feedback",
            "Two counts (the default), or a mark for each peg",
            "Deux nombres (par défaut), ou une marque par pion",
        ),
    ];
    f.under("Mastermind", "Mastermind", flags)
}

pub(super) fn listening(lang: Lang) -> [Arg; 2] {
    let f = Flags(lang);
    [
        f.value(
            "bind",
            "ADDR",
            "Where to listen (default: every address, port 4264; port 0 picks a free one)",
            "Où écouter (par défaut : toutes les adresses, port 4264 ; le port 0 en choisit \
             un libre)",
        ),
        f.value(
            "ssh",
            "ADDR",
            "Also let players in with ssh, at this address",
            "Accueille aussi les joueurs par ssh, à cette adresse",
        ),
    ]
}

pub(super) fn global(lang: Lang) -> Vec<Arg> {
    let f = Flags(lang);
    let flags = [
        f.value(
            "name",
            "NAME",
            "Your name (default: the last one used)",
            "Votre nom (par défaut : le dernier utilisé)",
        ),
        f.choice::<Lang>(
            "lang",
            "The language (default: the system's)",
            "La langue (par défaut : celle du système)",
        ),
        f.switch(
            "plain",
            "Line mode, for screen readers and scripts",
            "Mode ligne, pour les lecteurs d'écran et les scripts",
        ),
        f.switch("ascii", "Draw with ASCII only", "Dessine en ASCII seulement"),
        f.choice::<Theme>("theme", "The colors", "Les couleurs"),
        f.file(
            "data-dir",
            "Where options and matches are kept; also HANGMIND_DATA_DIR",
            "Où garder options et parties ; ou HANGMIND_DATA_DIR",
        )
        .value_name("DIR")
        .value_hint(ValueHint::DirPath),
        f.switch(
            "no-discovery",
            "Neither announce nor look on the LAN; also HANGMIND_NO_DISCOVERY=1",
            "Ni annonce ni recherche sur le réseau local ; ou HANGMIND_NO_DISCOVERY=1",
        ),
        f.switch("help", "Show this help", "Affiche cette aide").short('h').action(ArgAction::Help),
    ];
    f.under("Everywhere", "Partout", flags.map(|flag| flag.global(true)))
}
