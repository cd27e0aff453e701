//! The keys that work now in a room, the most useful first.

use hangmind_protocol::mastermind::digit_of;
use hangmind_protocol::{Phase, Role, Task};

use crate::Lang;
use crate::screen::paint::{Canvas, Hint};
use crate::screen::room::{Entry, Overlay, Room};

pub(crate) fn of(room: &Room, canvas: &Canvas, has_buttons: bool) -> Vec<Hint> {
    let (lang, view) = (canvas.lang, &room.view);
    let key = |key: &str, english, french| Hint::new(key, lang.pick(english, french));
    if let Some(overlay) = &room.overlay {
        let first = match overlay {
            Overlay::Chat => vec![Hint::enter(lang, "send", "envoyer")],
            Overlay::Sheet(..) => {
                vec![Hint::enter(lang, "choose", "valider"), key("↑↓", "move", "choisir")]
            }
            Overlay::Save(_) => vec![Hint::enter(lang, "save", "enregistrer")],
            Overlay::Review(_) | Overlay::Table => canvas.scroll_hint().into_iter().collect(),
        };
        return first.into_iter().chain([Hint::back(lang)]).collect();
    }
    let entry = room.turn.entry(view).filter(|_| room.is_my_turn());
    let mut hints = match (&view.phase, entry) {
        _ if room.can_resume() => vec![Hint::enter(lang, "resume", "reprendre")],
        _ if has_buttons && room.has_buttons() => {
            vec![key("←→", "move", "choisir"), Hint::enter(lang, "choose", "valider")]
        }
        _ if room.is_stopped() => Vec::new(),
        (Phase::Reveal { .. }, _) if view.you.role == Role::Seated => {
            vec![Hint::enter(lang, "go on", "continuer")]
        }
        _ if room.turn.handover.is_some() => vec![Hint::enter(lang, "go on", "continuer")],
        (_, Some(Entry::Word(_))) => {
            return vec![Hint::enter(lang, "guess", "proposer"), Hint::back(lang)];
        }
        (_, Some(entry)) => of_entry(entry, view.room.settings.mastermind.colors, lang),
        (_, None) => Vec::new(),
    };
    if room.is_away() {
        hints.push(key(lang.pick("Space", "Espace"), "come back", "revenir"));
    }
    let guessing =
        entry.is_some() && room.turn.prompt(view).is_some_and(|prompt| prompt.task == Task::Guess);
    if guessing && view.round().is_some_and(|round| round.hints) {
        hints.push(key("*", "hint", "conseil"));
    }
    if matches!(view.phase, Phase::Reveal { .. } | Phase::Final(_)) && room.review().is_some() {
        hints.push(key("r", "review", "bilan"));
    }
    let typing = entry.is_some_and(Entry::takes_text);
    hints.extend((room.can_chat() && !typing).then(|| key("Tab", "chat", "discuter")));
    hints.extend(
        canvas
            .drawn
            .scroll
            .map(|_| key(if entry.is_some() { "PgDn" } else { "↑↓" }, "more", "suite")),
    );
    hints.push(key(if typing { "F1" } else { "?" }, "help", "aide"));
    if let Some(Entry::Code(_)) = entry.filter(|_| guessing) {
        hints.extend([
            key(if canvas.ascii { "<-" } else { "⌫" }, "erase", "effacer"),
            key("r", "recall", "reprendre"),
            key("←→", "move", "déplacer"),
            key("↑↓", "color", "couleur"),
        ]);
    }
    hints.push(Hint::esc(lang, "menu", "menu"));
    hints
}

fn of_entry(entry: &Entry, colors: u8, lang: Lang) -> Vec<Hint> {
    let show = Hint::new("Ctrl-R", lang.pick("show", "montrer"));
    match entry {
        Entry::Letter { whole_word } => {
            let word = whole_word.then(|| Hint::enter(lang, "whole word", "mot entier"));
            [Hint::new("a-z", lang.pick("guess", "lettre"))].into_iter().chain(word).collect()
        }
        Entry::SecretWord { on_clue: false, .. } => {
            vec![Hint::enter(lang, "next", "suivant"), show]
        }
        Entry::SecretWord { .. } | Entry::Word(_) => {
            vec![Hint::enter(lang, "done", "valider"), show]
        }
        Entry::Code(pegs) => {
            let digits = Hint::new(format!("1-{}", digit_of(colors - 1)), lang.pick("peg", "pion"));
            match pegs.task {
                Task::Guess => vec![digits, Hint::enter(lang, "guess", "jouer")],
                Task::ChooseSecret => vec![digits, Hint::enter(lang, "done", "valider"), show],
            }
        }
    }
}
