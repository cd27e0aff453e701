//! Choosing a secret, and the curtain between two players at one device.

use hangmind_app::{t, text};
use hangmind_protocol::{Round, SeatId};
use maud::{Markup, html};

use super::widgets::tiles;
use super::{Scene, games};
use crate::visit::Turn;

pub(super) fn curtain(Scene { in_room, lang, .. }: Scene, seat: SeatId) -> Markup {
    let name = text::name_of(&in_room.room.view, seat);
    html! {
        div.middle #curtain {
            p.large { (t!(lang, "web-pass-device-to", name)) }
            p { (t!(lang, "secret-everyone-else-look")) }
        }
    }
}

pub(super) fn draw(scene: Scene, round: &Round) -> Markup {
    let Some(turn) = Turn::open_in(&scene.in_room.room) else {
        let doing = hangmind_app::games::of(round.game).secret_being_chosen(scene.lang);
        return html! { div.middle { p.logo.thinking aria-hidden="true" { (tiles("???")) } p.large { (doing) } } };
    };
    let room = &scene.in_room.room;
    let setter = room.prompt().filter(|_| room.view.you.seats.len() > 1).map(|it| it.seat);
    let lead = html! {
        h2.large {
            @if let Some(seat) = setter { bdi.notable { (text::name_of(&room.view, seat)) } br; }
            (hangmind_app::games::of(round.game).ask_secret(scene.lang))
        }
        p { (text::who_will_find(scene.lang, round.mode)) }
    };
    games::of(round.game).secret_stage(scene, turn, lead)
}
