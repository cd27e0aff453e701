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
use crate::{Lang, t, text};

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
        let label = canvas.palette.strong(Tone::Accent, t!(canvas.lang, "status-say"));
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
        let kept = t!(lang, "status-seat-points-kept");
        return (view.you.role == Role::Seated).then(|| palette.dim(kept));
    }
    if let Some(hint) = room.turn.prompt(view).and_then(|prompt| prompt.hint.as_ref()) {
        return Some(palette.strong(Tone::Accent, t!(lang, "status-hint-try", hint)));
    }
    if let names @ [_, ..] = &text::awaited(view)[..] {
        let names = name_list(lang, names.iter().copied(), 4);
        return Some(Span::raw(t!(lang, "status-not-back-yet", names)));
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
            let label = t!(canvas.lang, "status-whole-word");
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
        (Link::Down { attempt }, _) => (Tone::Bad, t!(lang, "status-connection-lost", attempt)),
        (Link::Stopped { waiting: false }, _) => {
            plain(t!(lang, "status-host-stopped-game").to_owned())
        }
        (Link::Stopped { waiting: true }, _) => plain(t!(lang, "status-waiting-host").to_owned()),
        (Link::Closed, _) => plain(t!(lang, "status-host-closed-room").to_owned()),
        (Link::Replay, Phase::Waiting | Phase::Final(_)) => plain(String::new()),
        (_, Phase::Waiting) => plain(waiting(room, lang)),
        (_, Phase::Final(results)) => plain(rematch(room, results, lang)),
        _ if view.room.paused => (
            Tone::Accent,
            match view.you.owner {
                true => t!(lang, "status-paused-for-owner").to_owned(),
                false => t!(lang, "status-paused").to_owned(),
            },
        ),
        _ if room.is_away() && !room.is_my_turn() => {
            (Tone::Bad, t!(lang, "status-away").to_owned())
        }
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
            let players = t!(lang, "count-more-players", count = missing);
            t!(lang, "status-short-of-players", players)
        }
        (_, Some(owner)) if !view.you.starter => {
            t!(lang, "status-owner-starts", owner)
        }
        _ if view.you.starter => t!(lang, "status-start-when-everyone").to_owned(),
        _ => t!(lang, "status-waiting-start").to_owned(),
    }
}

fn rematch(room: &Room, results: &Results, lang: Lang) -> String {
    let (again, undecided) =
        (name_list(lang, &results.again, 2), name_list(lang, &results.undecided, 2));
    match (results.again.len(), room.view.you.asked_again) {
        (0, _) => String::new(),
        (1, true) => t!(lang, "status-wants-play-again", again),
        (_, true) => t!(lang, "status-want-play-again", again),
        _ if undecided.is_empty() => t!(lang, "status-waiting-more-players").to_owned(),
        _ => t!(lang, "status-waiting-for-undecided", undecided),
    }
}

fn my_turn(room: &Room, round: &Round, lang: Lang, short: bool) -> Option<String> {
    let view = &room.view;
    if let Some(Handover::Offered(seat) | Handover::Curtain(seat)) = room.turn.handover {
        let name = name_of(view, seat);
        return Some(t!(lang, "status-next-press-enter", name));
    }
    let prompt = room.turn.prompt(view)?;
    let name = name_of(view, prompt.seat);
    let alone = view.seats.len() == 1 || (short && view.you.seats.len() == 1);
    Some(match (prompt.task, round.game, alone) {
        (Task::ChooseSecret, _, true) => t!(lang, "status-choose-secret").to_owned(),
        (Task::ChooseSecret, _, false) => t!(lang, "status-choose-secret-named", name),
        (_, Game::Hangman, true) => t!(lang, "status-type-letter").to_owned(),
        (_, Game::Hangman, false) => t!(lang, "status-type-letter-named", name),
        (_, Game::Mastermind, true) => t!(lang, "status-guess-code").to_owned(),
        (_, Game::Mastermind, false) => t!(lang, "status-guess-code-named", name),
    })
}

fn their_turn(room: &Room, round: &Round, lang: Lang) -> String {
    let view = &room.view;
    let names =
        round.prompts.iter().filter_map(|prompt| view.seat(prompt.seat)).map(|seat| &seat.name);
    let names = name_list(lang, names, 2);
    let done = round.boards.iter().filter(|board| board.status != BoardStatus::Open).count();
    match round.prompts.first().map(|prompt| prompt.task) {
        _ if view.you.role == Role::Latecomer => t!(lang, "status-latecomer").to_owned(),
        Some(Task::ChooseSecret) => t!(lang, "status-waiting-for-names", names),
        _ if round.mode == Mode::Race && !round.boards.is_empty() => {
            t!(lang, "status-finished", done, boards = round.boards.len())
        }
        Some(Task::Guess) => t!(lang, "status-their-turn", names),
        None => t!(lang, "status-all-away").to_owned(),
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
            (Tone::Bad, t!(lang, "status-not-this-time").to_owned())
        }
        [] => (Tone::Bad, t!(lang, "status-nobody-found").to_owned()),
        [(true, _)] if room.view.you.seats.len() == 1 => {
            (tone, t!(lang, "status-you-found").to_owned())
        }
        [_] => (tone, t!(lang, "status-one-found", names)),
        _ => (tone, t!(lang, "status-several-found", names)),
    }
}
