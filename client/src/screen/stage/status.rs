//! Under the board: whose turn it is, and what just happened.

use std::time::Duration;

use hangmind_protocol::{BoardStatus, Game, Mode, Name, Phase, Results, Role, Round, Task};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{name_list, name_of, story};
use crate::screen::paint::{
    Canvas, Tone, cells, inset, take_bottom, take_left, take_right, width_of, wrap,
};
use crate::screen::room::{Entry, Handover, Link, Overlay, Room};
use crate::{Lang, text, tr};

/// The clock's figures turn urgent from here.
const HURRY_SECONDS: u64 = 10;

/// Draws at the bottom of `area`, and leaves it what is above. Returns the row for the buttons.
pub(crate) fn draw(room: &Room, canvas: &mut Canvas, area: &mut Rect) -> Rect {
    let message = message(room, canvas).unwrap_or_default();
    let lines = wrap(message.clone(), area.width);
    let chatting = matches!(room.overlay, Some(Overlay::Chat));
    let height = match canvas.is_compact() {
        true if room.refusal.is_some() => cells(lines.len()).min(3),
        false if !chatting => cells(lines.len()).clamp(1, 2),
        _ => 1,
    };
    let mut below = take_bottom(area, height);
    let buttons = take_bottom(area, room.has_buttons().into());
    draw_banner(room, canvas, take_bottom(area, 1));
    // A second line of text takes the place of this air, so that the board does not jump.
    take_bottom(area, (height == 1 && !canvas.is_compact()).into());
    if chatting {
        let label = canvas.palette.strong(Tone::Accent, canvas.lang.pick("Say: ", "Dire : "));
        canvas.line(take_left(&mut below, width_of(&label.content)), label);
        room.chat.draw(canvas, below, Style::new());
    } else if height == 1 {
        canvas.center(below, message);
    } else {
        canvas.lines(below, lines.into_iter().map(Line::centered));
    }
    buttons
}

fn message(room: &Room, canvas: &Canvas) -> Option<Span<'static>> {
    let (lang, view, palette) = (canvas.lang, &room.view, canvas.palette);
    if let Some(refusal) = &room.refusal {
        return Some(palette.strong(Tone::Bad, text::refusal(lang, refusal)));
    }
    if room.is_stopped() {
        let kept = lang
            .pick("Your seat and your points are kept.", "Votre place et vos points sont gardés.");
        return (view.you.role == Role::Seated).then(|| palette.dim(kept));
    }
    if let Some(hint) = room.turn.prompt(view).and_then(|prompt| prompt.hint.as_ref()) {
        return Some(
            palette.strong(Tone::Accent, tr!(lang, "Hint: try {hint}", "Conseil : essayez {hint}")),
        );
    }
    if let names @ [_, ..] = &text::awaited(view)[..] {
        let names = name_list(lang, names.iter().copied(), 4);
        return Some(Span::raw(tr!(lang, "Not back yet: {names}", "On attend {names}")));
    }
    match &view.phase {
        Phase::Reveal { round, .. } => {
            let mut gains = round.gains.clone();
            gains.sort_by_key(|gain| {
                (!view.you.seats.contains(&gain.seat), std::cmp::Reverse(gain.points))
            });
            let scored = gains
                .iter()
                .take(6)
                .map(|gain| format!("{} +{}", name_of(view, gain.seat), gain.points));
            Some(palette.strong(Tone::Good, scored.collect::<Vec<_>>().join("   ")))
        }
        _ => story::latest(&room.log, canvas),
    }
}

fn draw_banner(room: &Room, canvas: &mut Canvas, area: Rect) {
    let (tone, words) = headline(room, canvas.lang, area.width < 48);
    let style = match tone {
        Tone::Plain => Style::new().bold(),
        _ => canvas.palette.fill(tone),
    };
    canvas.fill(area, style);
    let mut area = inset(area, 1, 0);
    let spare = area.width.saturating_sub(width_of(&words));
    if let Some(clock) = clock(room, canvas, spare >= 18) {
        canvas.line(take_right(&mut area, width_of(&clock)), clock);
    }
    match room.turn.entry(&room.view) {
        Some(Entry::Word(word)) if room.link == Link::Up => {
            let label = canvas.lang.pick("Whole word: ", "Mot entier : ");
            canvas.line(take_left(&mut area, width_of(label)), label);
            word.draw(canvas, area, style);
        }
        _ => canvas.center(area, words),
    }
}

/// The time that is left, as a bar and as figures.
fn clock(room: &Room, canvas: &mut Canvas, with_bar: bool) -> Option<String> {
    const BAR: u64 = 10;
    let view = &room.view;
    let (ms_left, whole) = match &view.phase {
        _ if room.link != Link::Up || view.room.paused => return None,
        Phase::Playing(round) => {
            let prompt = room.turn.prompt(view).or(round.prompts.first())?;
            (prompt.ms_left?, view.room.settings.turn_seconds.into())
        }
        Phase::Reveal { ms_left, .. } | Phase::Final(Results { ms_left, .. }) => ((*ms_left)?, 0),
        Phase::Waiting => return None,
    };
    let seconds = canvas.seconds_until(room.seen + Duration::from_millis(ms_left.into()));
    let urgent = if whole > 0 && seconds <= HURRY_SECONDS { "!" } else { " " };
    let figures = format!("{urgent}{}:{:02}", seconds / 60, seconds % 60);
    if whole == 0 || !with_bar {
        return Some(format!(" {figures}"));
    }
    let full = (seconds * BAR).div_ceil(whole).min(BAR) as usize;
    Some(format!(" {}{}{figures}", "━".repeat(full), "·".repeat(BAR as usize - full)))
}

fn headline(room: &Room, lang: Lang, short: bool) -> (Tone, String) {
    let view = &room.view;
    let plain = |words| (Tone::Plain, words);
    match (room.link, &view.phase) {
        (Link::Down { attempt }, _) => (
            Tone::Bad,
            tr!(
                lang,
                "Connection lost. Reconnecting… ({attempt})",
                "Liaison perdue. Reconnexion… ({attempt})"
            ),
        ),
        (Link::Stopped { waiting: false }, _) => {
            plain(tr!(lang, "The host has stopped the game.", "L'hôte a arrêté la partie."))
        }
        (Link::Stopped { waiting: true }, _) => {
            plain(tr!(lang, "Waiting for the host…", "On attend l'hôte…"))
        }
        (Link::Closed, _) => {
            plain(tr!(lang, "The host has closed the room.", "L'hôte a fermé la salle."))
        }
        (Link::Replay, Phase::Waiting | Phase::Final(_)) => plain(String::new()),
        (_, Phase::Waiting) => plain(waiting(room, lang)),
        (_, Phase::Final(results)) => plain(rematch(room, results, lang)),
        _ if view.room.paused => (
            Tone::Accent,
            match view.you.owner {
                true => tr!(lang, "Paused. Enter resumes.", "En pause. Entrée pour reprendre."),
                false => tr!(lang, "Paused", "En pause"),
            },
        ),
        _ if room.is_away() && !room.is_my_turn() => (
            Tone::Bad,
            tr!(lang, "You are away. Press Space to play.", "Appuyez sur Espace pour revenir."),
        ),
        (_, Phase::Reveal { round, .. }) => outcome(room, round, lang),
        (_, Phase::Playing(round)) => match my_turn(room, round, lang, short) {
            Some(words) => (Tone::Gold, format!("▶ {words}")),
            None => plain(their_turn(room, round, lang)),
        },
    }
}

fn waiting(room: &Room, lang: Lang) -> String {
    let view = &room.view;
    let missing = view.room.size.map(|size| usize::from(size).saturating_sub(view.seats.len()));
    match (missing, &view.room.owner) {
        (Some(missing @ 1..), _) => {
            let players =
                lang.count(missing, ["more player", "more players"], ["joueur", "joueurs"]);
            tr!(lang, "Waiting for {players}", "On attend encore {players}")
        }
        (_, Some(owner)) if !view.you.starter => {
            tr!(lang, "{owner} will start the match", "{owner} lancera la partie")
        }
        _ if view.you.starter => {
            tr!(lang, "Start when everyone is in", "Commencez quand tout le monde est là")
        }
        _ => tr!(lang, "Waiting for the start", "La partie va commencer"),
    }
}

fn rematch(room: &Room, results: &Results, lang: Lang) -> String {
    let (again, undecided) =
        (name_list(lang, &results.again, 2), name_list(lang, &results.undecided, 2));
    match (results.again.len(), room.view.you.asked_again) {
        (0, _) => String::new(),
        (1, true) => tr!(lang, "{again} wants to play again", "{again} veut rejouer"),
        (_, true) => tr!(lang, "{again} want to play again", "{again} veulent rejouer"),
        _ if undecided.is_empty() => {
            tr!(lang, "Waiting for more players", "On attend d'autres joueurs")
        }
        _ => tr!(lang, "Waiting for {undecided}", "On attend {undecided}"),
    }
}

fn my_turn(room: &Room, round: &Round, lang: Lang, short: bool) -> Option<String> {
    let view = &room.view;
    if let Some(Handover::Offered(seat) | Handover::Curtain(seat)) = room.turn.handover {
        let name = name_of(view, seat);
        return Some(tr!(lang, "{name} is next: press Enter", "À {name} de jouer : Entrée"));
    }
    let prompt = room.turn.prompt(view)?;
    let (alone, named) = match (prompt.task, round.game) {
        (Task::ChooseSecret, _) => lang.pick(
            ("Choose the secret", "choose the secret"),
            ("Choisissez le secret", "choisissez le secret"),
        ),
        (_, Game::Hangman) => lang.pick(
            ("Your turn: type a letter", "your turn: type a letter"),
            ("Proposez une lettre:", "proposez une lettre:"),
        ),
        (_, Game::Mastermind) => lang.pick(
            ("Your turn: guess the code", "your turn: guess the code"),
            ("Proposez un code", "proposez un code"),
        ),
    };
    let name = name_of(view, prompt.seat);
    Some(match (view.seats.len(), view.you.seats.len()) {
        (1, _) => alone.to_owned(),
        (_, 1) if short => alone.to_owned(),
        _ => format!("{name}, {named}"),
    })
}

fn their_turn(room: &Room, round: &Round, lang: Lang) -> String {
    let view = &room.view;
    let names =
        round.prompts.iter().filter_map(|prompt| view.seat(prompt.seat)).map(|seat| &seat.name);
    let names = name_list(lang, names, 2);
    let done = round.boards.iter().filter(|board| board.status != BoardStatus::Open).count();
    match round.prompts.first().map(|prompt| prompt.task) {
        _ if view.you.role == Role::Latecomer => {
            tr!(
                lang,
                "You get a seat next round, if one is free",
                "Vous jouerez dès qu'une place sera libre"
            )
        }
        Some(Task::ChooseSecret) => tr!(lang, "Waiting for {names}", "On attend {names}"),
        _ if round.mode == Mode::Race && !round.boards.is_empty() => {
            tr!(lang, "Finished: {done} of {}", "Terminé : {done} sur {}", round.boards.len())
        }
        Some(Task::Guess) => tr!(lang, "{names}'s turn", "À {names} de jouer"),
        None => tr!(lang, "Waiting for someone to come back", "On attend le retour de quelqu'un"),
    }
}

fn solvers<'a>(room: &'a Room, round: &'a Round) -> impl Iterator<Item = (bool, &'a Name)> {
    round.boards.iter().filter_map(|board| match board.status {
        BoardStatus::Solved(by) => {
            Some((room.view.you.seats.contains(&by), &room.view.seat(by)?.name))
        }
        _ => None,
    })
}

/// Whether the viewer has something to cheer: a board of theirs or, with no seat, anyone's.
pub(crate) fn is_good_news(room: &Room, round: &Round) -> bool {
    solvers(room, round).any(|(mine, _)| mine || room.view.you.seats.is_empty())
}

fn outcome(room: &Room, round: &Round, lang: Lang) -> (Tone, String) {
    let mut found: Vec<_> = solvers(room, round).collect();
    found.sort_by_key(|(mine, _)| !mine);
    let names = name_list(lang, found.iter().map(|(_, name)| *name), 3);
    let tone = if is_good_news(room, round) { Tone::Good } else { Tone::Accent };
    match found[..] {
        [] if room.view.seats.len() == 1 => {
            (Tone::Bad, tr!(lang, "Not this time", "Pas cette fois"))
        }
        [] => (Tone::Bad, tr!(lang, "Nobody found it", "Personne n'a trouvé")),
        [(true, _)] if room.view.you.seats.len() == 1 => {
            (tone, tr!(lang, "You found it!", "Vous avez trouvé !"))
        }
        [_] => (tone, tr!(lang, "{names} found it!", "{names} a trouvé !")),
        _ => (tone, tr!(lang, "{names} found it!", "{names} ont trouvé !")),
    }
}
