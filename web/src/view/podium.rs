//! The end of a match: the podium, and the points by round.

use hangmind_app::model::Step;
use hangmind_app::t;
use hangmind_protocol::Results;
use maud::{Markup, html};

use super::widgets::fitted;
use super::{Scene, seats, teams};

/// How wide a column of names is on a step, in em, and how many it holds.
const NAME_WIDTH: usize = 7;
const NAMES_HIGH: usize = 4;
/// The layout of a narrow screen, with the steps under each other.
const STACKED: usize = 0;

pub(super) fn draw(scene: Scene, results: &Results) -> Markup {
    let lang = scene.lang;
    let room = &scene.in_room.room;
    let ranking = room.view.table();
    let steps = room.podium(lang);
    let standing = steps.iter().map(|step| step.names.len()).sum();
    // Teams are the whole of a projector's contest.
    let others = ranking.iter().skip(standing).filter(|_| room.team_table().is_empty());
    // Nobody is shown to the whole room with no points.
    let others = others.filter(|(_, score)| score.points > 0);
    let others = Vec::from_iter(others.map(|&(seat, _)| seat));
    html! {
        div.podium.rises[!steps.is_empty()] id={ "podium-" (room.view.room.matches) } tabindex="0" {
            p.large.verdict { (room.verdict(lang)) }
            @if !steps.is_empty() { div.stand tabindex=[(!scene.projector).then_some(0)] { (stand(scene, &steps)) } }
            @if let Some(words) = room.missed_words(lang) { p.about { (words) } }
            @if room.team_table().len() > standing { (teams::banner(scene)) }
            @if scene.projector {
                @if !others.is_empty() { (seats::in_columns(scene, &others, None)) }
            } @else if !ranking.is_empty() {
                (table(scene, results))
            }
        }
    }
}

fn stand(scene: Scene, steps: &[Step]) -> Markup {
    let most = steps.iter().map(|step| step.names.len()).max().unwrap_or(1);
    let width = NAME_WIDTH * most.div_ceil(NAMES_HIGH);
    let stand = html! {
        ol.steps.three[steps.len() == 3] translate="no" {
            @for step in steps {
                li class={ "rank-" (step.rank) } {
                    i class=[step.team.map(teams::hue)] { (step.rank) }
                    small { (step.points) }
                    p.many[step.names.len() > NAMES_HIGH] { @for name in &step.names { bdi { (name) } " " } }
                }
            }
        }
    };
    if scene.projector {
        fitted([width, 2 * width, NAME_WIDTH.max(width * 2 / 3), 3 * width], stand)
    } else {
        fitted([width, 2 * width, STACKED], stand)
    }
}

fn table(scene @ Scene { in_room, lang, .. }: Scene, results: &Results) -> Markup {
    let view = &in_room.room.view;
    let rounds = results.by_round.iter().map(|row| row.points.len()).max().unwrap_or(0);
    let tally = view.room.matches > 1 && view.seats.len() > 1;
    html! {
        div.table tabindex="0" {
            table {
                thead { tr {
                    th { (t!(lang, "options-name")) }
                    th { (t!(lang, "podium-points")) }
                    th { (t!(lang, "common-solved")) }
                    @if tally { th { (t!(lang, "common-wins")) } }
                    @for number in 1..=rounds { th { (t!(lang, "podium-round", number)) } }
                } }
                tbody {
                    @for (seat, score) in view.table() {
                        @let row = results.by_round.iter().find(|row| row.seat == seat.id);
                        tr.mine[view.you.seats.contains(&seat.id)].pinned[view.you.seats == [seat.id]] {
                            th translate="no" { @if let Some(rank) = score.rank { (rank) ". " } (teams::sign(scene, seat.id)) bdi { (seat.name) } }
                            td { b { (score.points) } }
                            td { (score.solved) "/" (score.played) }
                            @if tally { td { (seat.wins) } }
                            @for n in 0..rounds {
                                td { @match row.and_then(|row| *row.points.get(n)?) {
                                    Some(points) => (points),
                                    None => "–",
                                } }
                            }
                        }
                    }
                }
            }
        }
    }
}
