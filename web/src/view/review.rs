//! A review: its verdict, and under that the board with its steps beside or below it.

use hangmind_app::model::{Mood, review};
use hangmind_app::t;
use hangmind_protocol::Review;
use maud::{Markup, html};

use super::widgets::{bar, json};
use super::{Scene, games};
use crate::visit::{InRoom, Intent};

/// It takes the room's place, since the room may have gone on to another board.
pub(super) fn draw(scene: Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    let room = &scene.in_room.room;
    let (mood, verdict) = review::verdict(review, lang);
    html! {
        // It has the room's id and data, so that the bell still rings for a turn.
        div.review #room data-bells=(scene.in_room.bells)
            data-title=[room.is_my_turn().then(|| t!(lang, "page-title-your-turn"))]
        {
            div.top #review {
                h1 { (t!(lang, "common-review")) }
                button.icon type="button" autofocus data-do=(json(&Intent::Cancel)) data-keys="Escape"
                    aria-label=(t!(lang, "web-close")) aria-describedby="verdict" { "×" }
            }
            p.headline.good[mood == Mood::Good].notable[mood != Mood::Good] #verdict { (verdict) }
            div.stage #reviewed {
                @if let Some(in_room) = room.reviewed(review).map(InRoom::new) {
                    (games::of(review.game).stage(Scene { in_room: &in_room, ..scene }, Some(&review.board)))
                }
            }
            (steps(scene, review))
            p.headline.turn #behind role="status" { (room.behind_review(lang).unwrap_or_default()) }
        }
    }
}

fn steps(Scene { in_room, lang, .. }: Scene, review: &Review) -> Markup {
    let movers = in_room.room.movers(review);
    let heads = [t!(lang, "dialog-guess"), t!(lang, "dialog-left"), t!(lang, "dialog-expert")];
    html! {
        div #guesses tabindex="0" role="region" aria-labelledby="at-first" {
            p.about #at-first { (review::start(review, lang)) }
            @if let Some(legend) = review::legend(review, lang) { p { small.bad { (legend) } } }
            table {
                thead { tr { @for head in heads { th { (head) } } } }
                tbody translate="no" {
                    @for (index, step) in review.steps.iter().enumerate() {
                        tr {
                            th {
                                (step.guess)
                                @if let Some(name) = movers.get(index) { " " small { bdi { (name) } } }
                                @if step.contradicts { b.bad { "\u{a0}!" } }
                            }
                            td { (step.possible) (bar(review::share_left(review, step))) }
                            @if step.expert == step.guess { td.good { (t!(lang, "dialog-same")) } }
                            @else { td { (step.expert) } }
                        }
                    }
                }
            }
        }
    }
}
