//! Boards and reviews. Only [`before_guess`] may use the fixed lines: the rest is worded otherwise.

use hangmind_protocol::{Board, BoardStatus, Face, Game, Review, View, hangman, mastermind};

use super::people::name_of;
use crate::{Lang, text, tr};

/// What stands before a prompt. `in_full` adds what the player has been told before.
pub(super) fn before_guess(lang: Lang, board: &Board, in_full: bool) -> Vec<String> {
    let left = board.left();
    let mut lines = if in_full { details(lang, board) } else { Vec::new() };
    match &board.face {
        Some(Face::Hangman(face)) => lines.extend([
            tr!(lang, "Word: {}", "Mot à deviner: {}", cells(face)),
            tr!(lang, "Misses left: {left}", "Tentatives restantes: {left}"),
            tr!(lang, "Tried: {}", "Lettres essayées: {}", tried(face)).trim_end().to_owned(),
        ]),
        Some(Face::Mastermind(_)) | None => {
            lines.push(tr!(lang, "Attempts left: {left}", "Tentatives restantes: {left}"));
        }
    }
    lines
}

fn cells(face: &hangman::Face) -> String {
    face.cells.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

fn tried(face: &hangman::Face) -> String {
    face.tries.iter().map(|tried| &*tried.guess).collect::<Vec<_>>().join(", ")
}

/// A word's length, theme and clue, or a code's rows.
pub(super) fn details(lang: Lang, board: &Board) -> Vec<String> {
    match &board.face {
        Some(Face::Hangman(face)) => {
            let length = face.letters();
            let mut lines =
                vec![tr!(lang, "It has {length} letters.", "Le mot a {length} lettres.")];
            let theme = face.theme.iter().map(|key| text::theme(lang, key));
            lines.extend(theme.map(|theme| tr!(lang, "Theme: {theme}.", "Thème : {theme}.")));
            lines.extend(clue(lang, board));
            lines
        }
        Some(Face::Mastermind(face)) => {
            face.rows.iter().zip(1..).map(|(row, number)| row_again(lang, number, row)).collect()
        }
        None => Vec::new(),
    }
}

pub(super) fn clue(lang: Lang, board: &Board) -> Option<String> {
    let Some(Face::Hangman(face)) = &board.face else { return None };
    face.clue.as_ref().map(|clue| tr!(lang, "Clue: \"{clue}\"", "Indice : « {clue} »"))
}

fn row_again(lang: Lang, number: u32, row: &mastermind::Row) -> String {
    let (guess, answer) = (row.guess, text::feedback(lang, &row.feedback));
    tr!(lang, "Guess {number} was {guess} ({answer}).", "Essai {number} : {guess} ({answer}).")
}

/// Where a board stands, in one line.
pub(super) fn summary(lang: Lang, view: &View, board: &Board) -> String {
    let title = match board.seat.map(|seat| name_of(view, seat)) {
        Some(name) => tr!(lang, "Board of {name}:", "Grille de {name} :"),
        None => tr!(lang, "Board:", "Grille :"),
    };
    let (used, attempts) = (board.used, board.attempts);
    let mut facts = Vec::new();
    if let Some(Face::Hangman(face)) = &board.face {
        facts.push(cells(face));
        if !face.tries.is_empty() {
            facts.push(tr!(lang, "after {}", "après {}", tried(face)));
        }
    }
    facts.push(match view.round().map(|round| round.game) {
        Some(Game::Hangman) => {
            tr!(lang, "misses {used} of {attempts}", "erreurs {used} sur {attempts}")
        }
        _ => tr!(lang, "attempts {used} of {attempts}", "tentatives {used} sur {attempts}"),
    });
    facts.extend(match board.status {
        BoardStatus::Open => None,
        BoardStatus::Solved(by) => {
            Some(tr!(lang, "solved by {}", "résolue par {}", name_of(view, by)))
        }
        BoardStatus::Lost => Some(tr!(lang, "lost", "perdue")),
        BoardStatus::Abandoned => Some(tr!(lang, "unfinished", "inachevée")),
        BoardStatus::Done => Some(tr!(lang, "done", "terminée")),
    });
    format!("{title} {}.", facts.join(lang.pick("; ", " ; ")))
}

/// Every board of the round, as far as the viewer may see it.
pub(super) fn all(lang: Lang, view: &View) -> Vec<String> {
    let boards = view.round().into_iter().flat_map(|round| &round.boards);
    boards.flat_map(|b| [vec![summary(lang, view, b)], details(lang, b)]).flatten().collect()
}

pub(super) fn review(lang: Lang, review: &Review) -> Vec<String> {
    let possible = |count: u32| {
        let (english, french) = match review.game {
            Game::Hangman => (["known word", "known words"], ["mot connu", "mots connus"]),
            Game::Mastermind => (["code", "codes"], ["code", "codes"]),
        };
        lang.count(count as usize, english, french)
    };
    let start = possible(review.possible);
    let mut lines = vec![tr!(lang, "Review: {start} at the start.", "Bilan : {start} au départ.")];
    for (step, n) in review.steps.iter().zip(1..) {
        let (guess, expert, left) = (&step.guess, &step.expert, possible(step.possible));
        let mut sentences = vec![tr!(
            lang,
            "Guess {n}, {guess}, left {left}.",
            "L'essai {n}, {guess}, laissait {left}."
        )];
        if step.contradicts {
            sentences.push(tr!(lang, "Earlier answers ruled it out.", "Il était déjà exclu."));
        }
        sentences.push(match guess == expert {
            true => tr!(lang, "The expert agrees.", "L'expert est d'accord."),
            false => tr!(lang, "The expert would try {expert}.", "L'expert aurait joué {expert}."),
        });
        lines.push(sentences.join(" "));
    }
    lines
}
