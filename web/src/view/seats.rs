//! Who is in the room, how far they are, and their points.

use hangmind_app::model::{Boards, Progress, Room};
use hangmind_app::t;
use hangmind_protocol::{Board, Phase, Presence, Round, SeatView};
use maud::{Markup, html};

use super::widgets::{HEART, fitted, json};
use super::{Scene, games, teams};
use crate::visit::Intent;

/// More than this are listed by rank, the player's own first. Fewer stay in playing order.
const FEW: usize = 6;

/// In the middle of the page.
pub(super) fn all(scene: Scene) -> Markup {
    list(scene, None, "seats everyone")
}

/// The same, each with a glimpse of their board.
pub(super) fn live(scene: Scene, boards: &Boards) -> Markup {
    list(scene, Some(boards), "seats everyone live")
}

/// Beside the board, each with a glimpse of its own if that may be seen.
pub(super) fn beside(scene: Scene, boards: Option<&Boards>) -> Markup {
    list(scene, boards, "seats")
}

fn list(scene: Scene, boards: Option<&Boards>, class: &str) -> Markup {
    let view = &scene.in_room.room.view;
    let mut seats = Vec::from_iter(&view.seats);
    if seats.len() > FEW {
        seats.sort_by_key(|seat| {
            let rank = seat.score.and_then(|score| score.rank);
            (
                !view.you.seats.contains(&seat.id),
                scene.in_room.room.team_of(seat.id),
                rank.unwrap_or(u8::MAX),
            )
        });
    }
    let list = html! {
        ol class=(class) tabindex=[(!scene.projector).then_some(0)]
            aria-label=(t!(scene.lang, "common-players"))
        {
            @for it in &seats { (seat(scene, it, boards)) }
        }
    };
    // Nobody scrolls a projector.
    if scene.projector {
        fitted((1..=8).map(|columns| seats.len().div_ceil(columns).max(1)), list)
    } else {
        list
    }
}

fn seat(scene: Scene, seat: &SeatView, boards: Option<&Boards>) -> Markup {
    let room = &scene.in_room.room;
    let round = room.view.round().filter(|_| !room.is_stopped());
    let own_board = round.and_then(|round| round.board_of(seat.id)).filter(|it| it.seat.is_some());
    let in_play = matches!(room.view.phase, Phase::Playing(_));
    let gain = round.and_then(|round| round.gains.iter().find(|gain| gain.seat == seat.id));
    let (sign, class) = round.map_or(("", ""), |round| sign(room, round, seat));
    let line = html! {
        i aria-hidden="true" { (sign) }
        b { (teams::sign(scene, seat.id)) bdi translate="no" { (seat.name) } small { (room.tag(seat, scene.lang)) } }
        @if let Some(Progress::Open(left, _)) = room.progress(seat.id).filter(|_| in_play) {
            span.hearts { (HEART) (left) }
        } @else if let Some(gain) = gain.filter(|_| !in_play) {
            span.gain { "+" (gain.points) }
        }
        @if let Some(score) = seat.score { span.points { (score.points) } }
    };
    let several = boards.filter(|boards| boards.all.len() > 1);
    let seen = own_board.filter(|board| room.may_see(board)).zip(several);
    html! {
        li class={ (class) @if let Some(hue) = room.hue_of(seat.id) { " c" (hue) } } data-absent[seat.presence != Presence::Here] {
            @match seen {
                Some((board, boards)) => {
                    button type="button" data-do=(json(&Intent::Look(seat.id)))
                        aria-pressed=(boards.main.seat == board.seat) { (line) (glimpse(scene, board)) }
                }
                None => span { (line) },
            }
        }
    }
}

fn sign(room: &Room, round: &Round, seat: &SeatView) -> (&'static str, &'static str) {
    match room.progress(seat.id) {
        _ if round.prompt_of(seat.id).is_some() => ("▸", "turn"),
        _ if round.setter == Some(seat.id) => ("?", "notable"),
        _ if room.view.seats.len() > 2 && room.next_up() == Some(seat) => ("›", ""),
        Some(Progress::Solved) => ("✓", "good"),
        Some(Progress::Lost) => ("×", "bad"),
        Some(Progress::Done) => ("•", "notable"),
        _ => ("", ""),
    }
}

fn glimpse(scene: Scene, board: &Board) -> Markup {
    html! {
        span.glimpse translate="no" {
            @if let Some(round) = scene.in_room.room.view.round() {
                (games::of(round.game).glimpse(scene, board))
            }
        }
    }
}
