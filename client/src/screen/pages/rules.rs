//! Each rule as a row of a form: how it reads, and how it changes.

use std::ops::RangeInclusive;

use hangmind_protocol::hangman::{self, Level, Picture};
use hangmind_protocol::mastermind::{self, FeedbackKind};
use hangmind_protocol::{Game, Games, Hints, Keyword, Mode, Secrets, Settings, limits};

use crate::screen::menu::{Row, cycle, step, step_optional};
use crate::{Lang, Preset, text, tr};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Games,
    Preset,
    Rounds,
    Mode,
    Secrets,
    Clock,
    Hints,
    Pauses,
    Level,
    Misses,
    WholeWord,
    Clues,
    Picture,
    Pegs,
    Colors,
    Attempts,
    Repeats,
    Feedback,
}

impl Rule {
    pub(crate) const OF_MATCH: [Self; 6] =
        [Self::Rounds, Self::Mode, Self::Secrets, Self::Clock, Self::Hints, Self::Pauses];

    pub(crate) fn of(game: Game) -> [Self; 5] {
        match game {
            Game::Hangman => {
                [Self::Level, Self::Misses, Self::WholeWord, Self::Clues, Self::Picture]
            }
            Game::Mastermind => {
                [Self::Pegs, Self::Colors, Self::Attempts, Self::Repeats, Self::Feedback]
            }
        }
    }

    pub(crate) fn change(self, settings: &mut Settings, by: isize) {
        const CLOCKS: [u16; 11] = [0, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600];
        let (word, code) = (&mut settings.hangman, &mut settings.mastermind);
        match self {
            Self::Games => step(&mut settings.games, by),
            Self::Preset => {
                let next = preset_of(settings).map(|now| cycle(Preset::ALL, now, by));
                next.unwrap_or(Preset::Classic).apply(settings);
            }
            Self::Rounds => {
                let all: Vec<_> = [None].into_iter().chain(limits::ROUNDS.map(Some)).collect();
                settings.rounds = cycle(&all, settings.rounds, by);
            }
            Self::Mode => step_optional(&mut settings.mode, by),
            Self::Secrets => step(&mut settings.secrets, by),
            Self::Clock => settings.turn_seconds = cycle(&CLOCKS, settings.turn_seconds, by),
            Self::Hints => step(&mut settings.hints, by),
            Self::Pauses => settings.pauses ^= true,
            Self::Level => step(&mut word.level, by),
            Self::Misses => count(&mut word.misses, hangman::MISSES, by),
            Self::WholeWord => word.letters_only ^= true,
            Self::Clues => word.clues ^= true,
            Self::Picture => step(&mut word.picture, by),
            Self::Pegs => count(&mut code.pegs, mastermind::PEGS, by),
            Self::Colors => count(&mut code.colors, mastermind::COLORS, by),
            Self::Attempts => count(&mut code.attempts, mastermind::ATTEMPTS, by),
            Self::Repeats => code.repeats ^= true,
            Self::Feedback => step(&mut code.feedback, by),
        }
    }

    pub(crate) fn row<Id>(self, id: Id, settings: &Settings, lang: Lang) -> Row<Id> {
        let t = |english, french| lang.pick(english, french);
        let (word, code) = (&settings.hangman, &settings.mastermind);
        let row = match self {
            Self::Games => Row::choice(id, t("Game", "Jeu"), text::games(lang, settings.games)),
            Self::Preset => {
                let name = preset_of(settings).map(|preset| preset_name(lang, preset));
                Row::choice(id, t("Preset", "Formule"), name.unwrap_or(t("your own", "la vôtre")))
            }
            Self::Rounds => Row::choice(
                id,
                t("Rounds", "Manches"),
                match (settings.rounds, settings.secrets) {
                    (Some(rounds), _) => rounds.to_string(),
                    (None, Secrets::Random) => {
                        tr!(lang, "usual ({})", "habituel ({})", settings.rounds_for(1))
                    }
                    (None, Secrets::Players) => tr!(lang, "one for each player", "une par joueur"),
                },
            ),
            Self::Mode => {
                let mode = settings.mode.map(|mode| text::mode(lang, mode));
                Row::choice(id, "Mode", mode.as_deref().unwrap_or(t("usual", "habituel")))
            }
            Self::Secrets => Row::choice(
                id,
                "Secrets",
                match settings.secrets {
                    Secrets::Random => t("random", "au hasard"),
                    Secrets::Players => t("by the players", "par les joueurs"),
                },
            ),
            Self::Clock => Row::choice(
                id,
                t("Time for a turn", "Temps par tour"),
                match settings.turn_seconds {
                    0 => tr!(lang, "no limit", "sans limite"),
                    seconds => format!("{seconds} s"),
                },
            ),
            Self::Hints => Row::choice(
                id,
                t("Hints", "Conseils"),
                match settings.hints {
                    Hints::Solo => t("when alone", "en solo"),
                    Hints::On => t("always", "toujours"),
                    Hints::Off => t("never", "jamais"),
                },
            ),
            Self::Pauses => Row::switch(id, "Pauses", lang, settings.pauses),
            Self::Level => Row::choice(
                id,
                t("Level", "Niveau"),
                match word.level {
                    Level::Any => t("any", "tous"),
                    Level::Easy => t("easy", "facile"),
                    Level::Hard => t("hard", "difficile"),
                },
            ),
            Self::Misses => Row::choice(id, t("Misses", "Erreurs"), word.misses),
            Self::WholeWord => {
                Row::switch(id, t("Whole word", "Mot entier"), lang, !word.letters_only)
            }
            Self::Clues => Row::switch(id, t("Clues", "Indices"), lang, word.clues),
            Self::Picture => {
                Row::choice(id, t("Picture", "Dessin"), picture_name(lang, word.picture))
            }
            Self::Pegs => Row::choice(id, t("Pegs", "Pions"), code.pegs),
            Self::Colors => Row::choice(id, t("Colors", "Couleurs"), code.colors),
            Self::Attempts => Row::choice(id, t("Attempts", "Tentatives"), code.attempts),
            Self::Repeats => Row::switch(id, t("Repeats", "Doublons"), lang, code.repeats),
            Self::Feedback => Row::choice(
                id,
                t("Marks", "Marques"),
                match code.feedback {
                    FeedbackKind::Counts => t("how many", "combien"),
                    FeedbackKind::Positions => t("for each peg", "pion par pion"),
                },
            ),
        };
        row.about(self.about(settings, lang))
    }

    fn about(self, settings: &Settings, lang: Lang) -> &'static str {
        let (english, french) = match self {
            Self::Games if settings.games == Games::Mixed => (
                "Hangman and Mastermind by turns, on one scoreboard.",
                "Pendu et Mastermind en alternance, avec un seul classement.",
            ),
            Self::Games => (
                "Hangman, Mastermind, or both by turns.",
                "Pendu, Mastermind, ou les deux en alternance.",
            ),
            Self::Preset => match preset_of(settings) {
                Some(Preset::Classic) => ("The usual rules.", "Les règles habituelles."),
                Some(Preset::Family) => (
                    "Short words, more attempts, hints, balloons, and any clue shown.",
                    "Mots courts, plus de tentatives, conseils, ballons, indice éventuel.",
                ),
                Some(Preset::Classroom) => (
                    "Everyone races on the same secret, with balloons and any clue shown.",
                    "Tout le monde cherche le même secret ; ballons, indice éventuel.",
                ),
                Some(Preset::Expert) => (
                    "Long words, few misses, 5 pegs of 8 colors, no hints.",
                    "Mots longs, peu d'erreurs, 5 pions de 8 couleurs, sans conseils.",
                ),
                None => (
                    "A preset sets all the rules at once.",
                    "Une formule fixe toutes les règles d'un coup.",
                ),
            },
            Self::Rounds => ("The length of the match.", "La durée de la partie."),
            Self::Mode => match settings.mode {
                None => (
                    "A shared board in hangman, a board each in Mastermind.",
                    "Une grille commune au pendu, chacun la sienne au Mastermind.",
                ),
                Some(Mode::Shared) => {
                    ("One board, played in turn.", "Une seule grille, jouée à tour de rôle.")
                }
                Some(Mode::Own) => {
                    ("A secret each, played in turn.", "Chacun son secret, à tour de rôle.")
                }
                Some(Mode::Race) => (
                    "The same secret on private boards, all at once. Best for a crowd.",
                    "Le même secret sur des grilles privées, tous à la fois. Idéal en groupe.",
                ),
            },
            Self::Secrets => (
                "Two players or more can choose the secrets for each other.",
                "À deux ou plus, vous pouvez choisir les secrets les uns des autres.",
            ),
            Self::Clock => {
                ("An unplayed turn passes, at no cost.", "Un tour non joué passe, sans pénalité.")
            }
            Self::Hints => (
                "A hint is the expert's move, and is marked.",
                "Un conseil est le coup de l'expert ; il est signalé.",
            ),
            Self::Pauses => (
                "A wait between rounds, and before a bot's move.",
                "Une attente entre les manches et avant le coup d'un robot.",
            ),
            Self::Level => (
                "Easy: 6 letters or fewer. Hard: 7 or more.",
                "Facile : 6 lettres au plus. Difficile : 7 au moins.",
            ),
            Self::Misses => (
                "The board is lost on this miss.",
                "Le nombre d'erreurs qui fait perdre la grille.",
            ),
            Self::WholeWord => {
                ("Whether one may try the whole word.", "Permet de proposer le mot entier.")
            }
            Self::Clues => (
                "Shows a word's clue from the start, if it has one.",
                "Montre l'indice du mot dès le début, s'il en a un.",
            ),
            Self::Picture => (
                "Balloons are gentler than the gallows.",
                "Les ballons sont plus doux que la potence.",
            ),
            Self::Pegs => ("The length of the code.", "La longueur du code."),
            Self::Colors => {
                ("How many there are to choose from.", "Le nombre de couleurs au choix.")
            }
            Self::Attempts => ("Guesses on a board.", "Le nombre d'essais par grille."),
            Self::Repeats => {
                ("Whether a color may stand twice.", "Permet à une couleur de figurer deux fois.")
            }
            Self::Feedback => (
                "A mark for each peg is much easier.",
                "Une marque par pion, c'est bien plus facile.",
            ),
        };
        lang.pick(english, french)
    }
}

/// The preset that `settings` are, if they are one.
fn preset_of(settings: &Settings) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| {
        let mut applied = *settings;
        preset.apply(&mut applied);
        applied == *settings
    })
}

fn preset_name(lang: Lang, preset: Preset) -> &'static str {
    let french = match preset {
        Preset::Classic => "classique",
        Preset::Family => "famille",
        Preset::Classroom => "classe",
        Preset::Expert => "expert",
    };
    lang.pick(preset.keyword(), french)
}

pub(crate) fn count(value: &mut u8, range: RangeInclusive<u8>, by: isize) {
    *value = cycle(&Vec::from_iter(range), *value, by);
}

pub(crate) fn picture_name(lang: Lang, picture: Picture) -> &'static str {
    match picture {
        Picture::Gallows => lang.pick("gallows", "potence"),
        Picture::Balloons => lang.pick("balloons", "ballons"),
    }
}
