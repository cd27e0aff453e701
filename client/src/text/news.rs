//! What happened in a room.

use hangmind_protocol::mastermind::{Feedback, Mark};
use hangmind_protocol::{Keyword, News, Play, Reveal, hangman};

use crate::{Lang, tr};

/// One piece of news. A guess reads `Owl played 1 1 2 2: 1 exact, 0 misplaced`.
pub fn news(lang: Lang, news: &News) -> String {
    match news {
        News::Played { by, play, .. } => {
            let (guess, answer) = match play {
                Play::Hangman(tried) => (tried.guess.to_string(), outcome(lang, tried)),
                Play::Mastermind(row) => (row.guess.to_string(), feedback(lang, &row.feedback)),
            };
            tr!(lang, "{by} played {guess}: {answer}", "{by} a joué {guess} : {answer}")
        }
        News::Finished(name) => tr!(lang, "{name} has finished.", "{name} a terminé."),
        News::Chose(name) => tr!(lang, "{name} has chosen a secret.", "{name} a choisi un secret."),
        News::DidNotChoose(name) => tr!(
            lang,
            "{name} did not choose, so the secret is a random one.",
            "{name} n'a pas choisi : le secret est tiré au sort."
        ),
        News::Hinted { by, hint: Some(hint) } => {
            tr!(lang, "{by} took a hint: {hint}", "{by} a pris un conseil : {hint}")
        }
        News::Hinted { by, hint: None } => {
            tr!(lang, "{by} took a hint.", "{by} a pris un conseil.")
        }
        News::Passed(name) => tr!(lang, "{name} ran out of time.", "{name} n'a pas joué à temps."),
        News::Skipped(name) => tr!(lang, "{name}'s turn was skipped.", "{name} passe son tour."),
        News::Away(name) => tr!(lang, "{name} is away.", "{name} n'est plus là."),
        News::Back(name) => tr!(lang, "{name} is back.", "{name} est de retour."),
        News::Joined(name) => tr!(lang, "{name} joined.", "{name} a rejoint la salle."),
        News::Left(name) => tr!(lang, "{name} left.", "{name} a quitté la salle."),
        News::Kicked(name) => tr!(lang, "{name} was removed.", "{name} a dû quitter la salle."),
        News::Reseated { from, to } => {
            tr!(lang, "{to} takes {from}'s seat.", "{to} remplace {from}.")
        }
        News::Extra { name, attempts } => {
            let extra = lang.count(
                (*attempts).into(),
                ["extra attempt", "extra attempts"],
                ["tentative en plus", "tentatives en plus"],
            );
            tr!(lang, "{name} has {extra}.", "{name} a {extra}.")
        }
        News::NewOwner(name) => {
            tr!(lang, "{name} now runs the room.", "{name} est maintenant responsable de la salle.")
        }
        News::RulesChanged => tr!(lang, "The rules have changed.", "Les règles ont changé."),
        News::CutShort => tr!(lang, "Play was cut short.", "Le jeu a été écourté."),
        News::Paused(true) => tr!(lang, "The match is paused.", "La partie est en pause."),
        News::Paused(false) => tr!(lang, "The match goes on.", "La partie reprend."),
        News::Locked(true) => tr!(lang, "The room is locked.", "La salle est verrouillée."),
        News::Locked(false) => tr!(lang, "The room is unlocked.", "La salle est déverrouillée."),
        News::Chat(true) => tr!(lang, "Chat is on.", "La discussion est activée."),
        News::Chat(false) => tr!(lang, "Chat is off.", "La discussion est désactivée."),
        News::RanksHidden(true) => tr!(lang, "The ranks are hidden.", "Le classement est masqué."),
        News::RanksHidden(false) => tr!(lang, "The ranks are shown.", "Le classement est affiché."),
    }
}

fn outcome(lang: Lang, tried: &hangman::Try) -> String {
    match (tried.found, tried.letter()) {
        (0, _) => tr!(lang, "miss", "raté"),
        (_, None) => tr!(lang, "that is the word", "c'est le mot"),
        (found, Some(_)) => lang.count(
            found.into(),
            ["letter found", "letters found"],
            ["lettre trouvée", "lettres trouvées"],
        ),
    }
}

/// The answer to a code: `1 exact, 0 misplaced`, or a mark for each peg.
pub fn feedback(lang: Lang, feedback: &Feedback) -> String {
    match feedback {
        Feedback::Counts { exact, misplaced } => format!(
            "{}, {}",
            lang.count((*exact).into(), ["exact"; 2], ["bien placé", "bien placés"]),
            lang.count((*misplaced).into(), ["misplaced"; 2], ["mal placé", "mal placés"]),
        ),
        Feedback::Positions(marks) => {
            let word = |mark: &Mark| {
                let french = match mark {
                    Mark::Exact => "bien placé",
                    Mark::Misplaced => "mal placé",
                    Mark::Absent => "absent",
                };
                lang.pick(mark.keyword(), french)
            };
            marks.iter().map(word).collect::<Vec<_>>().join(", ")
        }
    }
}

/// `The word was élève`, or `The code was 3 6 3 2`.
pub fn reveal(lang: Lang, reveal: &Reveal) -> String {
    match reveal {
        Reveal::Word(word) => tr!(lang, "The word was {word}", "Le mot était {word}"),
        Reveal::Code(code) => tr!(lang, "The code was {code}", "Le code était {code}"),
    }
}

/// `1 point`, `8 points`.
pub fn points(lang: Lang, points: u32) -> String {
    lang.count(points as usize, ["point", "points"], ["point", "points"])
}
