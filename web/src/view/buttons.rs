//! The buttons that stand both under a room and in its menu.

use hangmind_app::model::Action;
use hangmind_app::t;
use maud::{Markup, html};

use super::Scene;
use super::widgets::{button, opener};
use crate::route::Route;
use crate::visit::Intent;

pub(super) fn projector_link(Scene { in_room, lang, .. }: Scene) -> Markup {
    let room = &in_room.room;
    html! {
        @if room.view.you.owner && room.can(Action::Invite) {
            a.button href=(Route::Projector(room.view.room.code)) target="_blank" {
                (t!(lang, "web-open-projector"))
            }
        }
    }
}

/// One button, or one for each player at this device. A teacher's opens a list of pupils.
pub(super) fn review(Scene { in_room, lang, .. }: Scene) -> Markup {
    let room = &in_room.room;
    let label = t!(lang, "common-review");
    html! {
        @if room.view.you.seats.is_empty() {
            @if in_room.lists_reviews() { (opener("reviews", label)) }
        } @else {
            @for seat in room.reviewable().filter(|_| room.can(Action::Review)) {
                @let whose = html! { @if room.view.you.seats.len() > 1 { " · " (seat.name) } };
                (button(&Intent::Review(seat.id), html! { (label) (whose) }))
            }
        }
    }
}
