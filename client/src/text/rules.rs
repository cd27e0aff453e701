//! The rules, and the names of their choices.

use hangmind_protocol::hangman::Level;
use hangmind_protocol::mastermind::FeedbackKind;
use hangmind_protocol::{BotLevel, Game, Games, Keyword, Mode, Secrets, Settings, Text, WordsView};

use crate::{Lang, tr};

/// The rules of a match with so many `seats`: a sentence for the match, and one for each game.
pub fn rules(lang: Lang, settings: &Settings, words: &WordsView, seats: usize) -> String {
    let rounds = settings.rounds_for(seats).into();
    let mut facts = vec![lang.count(rounds, ["round", "rounds"], ["manche", "manches"])];
    if settings.secrets == Secrets::Players {
        facts.push(tr!(lang, "players choose the secrets", "secrets choisis par les joueurs"));
    }
    if settings.turn_seconds > 0 {
        let seconds = settings.turn_seconds.into();
        let seconds = lang.count(seconds, ["second", "seconds"], ["seconde", "secondes"]);
        facts.push(tr!(lang, "{seconds} a turn", "{seconds} par tour"));
    }
    let mut sentences = vec![facts.join(", ") + "."];
    for &game in settings.games.cycle() {
        let (title, mut facts) = match game {
            Game::Hangman => (lang.pick("Hangman", "Pendu"), hangman(lang, settings, words)),
            Game::Mastermind => ("Mastermind", mastermind(lang, settings)),
        };
        facts.extend((seats != 1).then(|| mode(lang, settings.mode_of(game))));
        sentences.push(tr!(lang, "{title}: {}.", "{title} : {}.", facts.join(", ")));
    }
    sentences.join(" ")
}

fn hangman(lang: Lang, settings: &Settings, words: &WordsView) -> Vec<String> {
    let rules = &settings.hangman;
    let mut facts =
        vec![lang.count(rules.misses.into(), ["miss", "misses"], ["erreur", "erreurs"])];
    if settings.secrets == Secrets::Random {
        facts.push(list(lang, words));
        facts.extend(match rules.level {
            Level::Any => None,
            Level::Easy => Some(tr!(lang, "6 letters or fewer", "6 lettres au plus")),
            Level::Hard => Some(tr!(lang, "7 letters or more", "7 lettres au moins")),
        });
        facts.extend(
            rules.clues.then(|| tr!(lang, "a clue if there is one", "un indice s'il y en a un")),
        );
    }
    facts.extend(rules.letters_only.then(|| tr!(lang, "letters only", "lettres seulement")));
    facts
}

fn mastermind(lang: Lang, settings: &Settings) -> Vec<String> {
    let rules = &settings.mastermind;
    let mut facts = vec![
        tr!(lang, "{} pegs, {} colors", "{} pions, {} couleurs", rules.pegs, rules.colors),
        lang.count(rules.attempts.into(), ["attempt", "attempts"], ["tentative", "tentatives"]),
    ];
    facts.extend((!rules.repeats).then(|| tr!(lang, "no repeats", "sans doublons")));
    if rules.feedback == FeedbackKind::Positions {
        facts.push(tr!(lang, "a mark for each peg", "une marque par pion"));
    }
    facts
}

/// A game's name, as it stands inside a sentence.
pub fn game(lang: Lang, game: Game) -> String {
    match game {
        Game::Hangman => tr!(lang, "hangman", "pendu"),
        Game::Mastermind => tr!(lang, "mastermind", "mastermind"),
    }
}

/// What a match plays, as it stands inside a sentence.
pub fn games(lang: Lang, games: Games) -> String {
    match games {
        Games::Hangman => game(lang, Game::Hangman),
        Games::Mastermind => game(lang, Game::Mastermind),
        Games::Mixed => tr!(lang, "mixed", "mixte"),
    }
}

/// What a listed room plays, which may be a game that a later version added.
pub(crate) fn listed_game(lang: Lang, keyword: &Text) -> String {
    Games::from_keyword(keyword).map_or_else(|| keyword.to_string(), |known| games(lang, known))
}

/// A mode's name, as it stands inside a sentence.
pub fn mode(lang: Lang, mode: Mode) -> String {
    match mode {
        Mode::Shared => tr!(lang, "shared board", "grille commune"),
        Mode::Own => tr!(lang, "a board each", "chacun sa grille"),
        Mode::Race => tr!(lang, "race", "course"),
    }
}

/// A bot's level, as it stands inside a sentence.
pub(crate) fn bot_level(lang: Lang, level: BotLevel) -> String {
    match level {
        BotLevel::Easy => tr!(lang, "easy", "facile"),
        BotLevel::Normal => tr!(lang, "normal", "normal"),
        BotLevel::Expert => tr!(lang, "expert", "expert"),
    }
}

/// The title of the theme called `key`. One that is not built in keeps its name.
pub fn theme(lang: Lang, key: &str) -> String {
    let (english, french) = match key {
        "animals" => ("Animals", "Animaux"),
        "food" => ("Food", "Nourriture"),
        "home" => ("Home", "Maison"),
        "school" => ("School", "École"),
        "nature" => ("Nature", "Nature"),
        "body" => ("Body", "Corps"),
        "sports" => ("Sports", "Sports"),
        "jobs" => ("Jobs", "Métiers"),
        "transport" => ("Transport", "Transports"),
        "clothes" => ("Clothes", "Vêtements"),
        other => (other, other),
    };
    lang.pick(english, french).to_owned()
}

/// A room's word list: `English words (Animals)`, or `week.txt (20 words)`.
pub fn list(lang: Lang, words: &WordsView) -> String {
    match words {
        WordsView::Own { name, count, .. } => {
            format!("{name} ({})", lang.count(*count as usize, ["word", "words"], ["mot", "mots"]))
        }
        WordsView::BuiltIn(name) => {
            let (code, key) = name.split_once('/').map_or((&**name, None), |(c, k)| (c, Some(k)));
            let language = match Lang::from_keyword(code) {
                Some(Lang::English) => tr!(lang, "English words", "mots anglais"),
                Some(Lang::French) => tr!(lang, "French words", "mots français"),
                None => return name.to_string(),
            };
            match key {
                Some(key) => format!("{language} ({})", theme(lang, key)),
                None => language,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_has_a_title() {
        for key in hangmind_words::builtin::THEMES {
            assert_ne!(theme(Lang::French, key), key);
        }
    }

    #[test]
    fn mixed_rules_name_both_games() {
        let words = WordsView::BuiltIn("fr/animals".into());
        assert_eq!(
            rules(Lang::English, &Settings::new(Games::Mixed), &words, 2),
            "3 rounds, 60 seconds a turn. Hangman: 7 misses, French words (Animals), shared board. \
             Mastermind: 4 pegs, 6 colors, 10 attempts, a board each."
        );
    }
}
