//! A room: its head, who is in, the stage, the status, and what can be pressed.

use hangmind_app::model::{Action, Awaited, Boards, Handover, Item, Link, Mood, Playback, Status};
use hangmind_app::{Lang, t};
use hangmind_protocol::{Board, Claim, Phase, Role, Round, Task};
use maud::{Markup, html};

use super::buttons::{projector_link, review};
use super::widgets::{button, json, main_button, offered, opener};
use super::{Scene, dialogs, games, head, live, podium, seats, secret, teams, voice, waiting};
use crate::visit::Intent;

/// So many tiles can be read across a projector, in boards that stand side by side.
const TILES_ACROSS: usize = 28;

pub(super) fn draw(scene: Scene, trouble: Option<&str>) -> Markup {
    let Scene { in_room, lang, .. } = scene;
    let room = &scene.in_room.room;
    let view = &room.view;
    let boards = boards(scene);
    let in_round = view.round().is_some() && !room.is_stopped();
    let is_abreast = abreast(scene, boards.as_ref()).is_some();
    let has_seats = in_round && !is_overseen(scene);
    let is_tall = !is_abreast && boards.as_ref().is_some_and(|it| width(scene, it.main).is_some());
    let moment = format!("{}-{}", view.room.matches, view.round().map_or(0, |round| round.number));
    let phase = match view.phase {
        Phase::Waiting => "waiting",
        Phase::Playing(_) => "playing",
        Phase::Reveal { .. } => "reveal",
        Phase::Final(_) => "final",
    };
    html! {
        div.room.seated[has_seats].tall[is_tall].handful[seats::is_handful(room)].crowd[seats::is_crowd(room)] #room
            data-phase=(phase) data-bells=(in_room.bells)
            data-title=[room.is_my_turn().then(|| t!(lang, "page-title-your-turn"))]
            data-party=[room.celebrates(lang).then_some(&moment)]
        {
            (head::draw(scene, has_seats))
            div.side {
                @if has_seats { (seats::beside(scene, boards.as_ref().filter(|_| !is_abreast), is_tall)) }
                @if !scene.projector { (talk(scene)) }
                @else if in_round { (waiting::invitation(scene)) }
            }
            div.stage id={ "stage-" (moment) } {
                @if in_round { (teams::banner(scene)) }
                @if let Some(told) = room.secrets_told(lang).filter(|_| has_seats) { p #differ { (told) } }
                (stage(scene, boards.as_ref()))
                @if let Some(told) = room.unclued_told(lang) { p.notable #unclued { (told) } }
                (voice::draw(room.dictation(lang).as_ref(), lang))
            }
            (status(scene, trouble))
            @if !scene.projector { div.controls #controls { (questions(scene)) (controls(scene)) } }
            (dialogs::draw(scene))
        }
    }
}

/// The board that the player chose takes the place of the one that matters most.
fn boards(scene: Scene<'_>) -> Option<Boards<'_>> {
    let in_room = scene.in_room;
    let mut boards = in_room.room.boards(in_room.log.last_mover)?;
    let chosen =
        boards.all.iter().find(|it| in_room.looking.is_some() && it.seat == in_room.looking);
    boards.main = chosen.unwrap_or(&boards.main);
    Some(boards)
}

/// In the live view all the boards take the stage, until one is chosen.
fn is_overseen(Scene { in_room, .. }: Scene) -> bool {
    in_room.looking.is_none() && in_room.room.cards().len() > 1
}

fn width(scene: Scene, board: &Board) -> Option<usize> {
    games::of(scene.in_room.room.view.round()?.game).column_width(scene, board)
}

/// The boards, if there are several and all of them fit on the stage.
fn abreast<'a>(scene: Scene, boards: Option<&'a Boards>) -> Option<&'a Boards<'a>> {
    let has_room = scene.projector && seats::is_handful(&scene.in_room.room);
    let boards = boards.filter(|it| has_room && it.all.len() > 1)?;
    let across: Option<usize> = boards.all.iter().map(|board| width(scene, board)).sum();
    (across? <= TILES_ACROSS).then_some(boards)
}

/// A projector has none: someone who has finished could type the answer there.
fn talk(Scene { in_room, lang, .. }: Scene) -> Markup {
    let items = in_room.log.newest_first().filter_map(|item| Some((item, told(item, lang)?)));
    html! {
        div #talk {
            // Newest first in a reversed column, which keeps the end in sight with no script.
            ol.log tabindex="0" aria-label=(t!(lang, "web-log")) {
                @for (item, words) in items { li.said[matches!(item, Item::Chat(..))] { (words) } }
            }
            @if in_room.room.can(Action::Chat) {
                form #say data-form="Say" data-clears {
                    input name="text" value=[&in_room.unsaid] required maxlength="200" autocomplete="off"
                        enterkeyhint="send" aria-label=(t!(lang, "web-message"));
                    button { (t!(lang, "web-send")) }
                }
            }
        }
    }
}

fn told(item: &Item, lang: Lang) -> Option<Markup> {
    let words = item.words(lang)?;
    Some(html! { (words) @if let Some(rest) = item.unsaid(lang) { span.unseen { ": " (rest) } } })
}

fn stage(scene: Scene, boards: Option<&Boards>) -> Markup {
    let room = &scene.in_room.room;
    match (&room.view.phase, room.view.round(), room.keyboard.handover) {
        (Phase::Final(results), ..) => podium::draw(scene, results),
        _ if room.is_stopped() => seats::all(scene),
        (_, None, _) => waiting::draw(scene),
        (.., Some(Handover::Curtain(seat))) => secret::curtain(scene, seat),
        (_, Some(round), _) if round.boards.is_empty() => secret::draw(scene, round),
        _ if is_overseen(scene) => live::draw(scene, &room.cards()),
        (_, Some(round), _) if let Some(boards) = abreast(scene, boards) => html! {
            div.abreast { @for &board in &boards.all { (games::of(round.game).stage(scene, Some(board))) } }
        },
        (_, Some(round), _) => games::of(round.game).stage(scene, boards.map(|boards| boards.main)),
    }
}

fn status(Scene { in_room, lang, projector, .. }: Scene, trouble: Option<&str>) -> Markup {
    let class = |mood| match mood {
        Mood::Calm => "calm",
        Mood::Notable => "notable",
        Mood::YourTurn => "turn",
        Mood::Good => "good",
        Mood::Bad => "bad",
    };
    let room = &in_room.room;
    let (mood, headline) = room.headline(lang, true);
    let item = in_room.log.latest().filter(|item| !projector || !matches!(item, Item::Chat(..)));
    let latest = || match item? {
        said @ Item::Chat(..) => Some(("said", told(said, lang)?)),
        news => Some((class(Mood::Calm), told(news, lang)?)),
    };
    let kept = room.is_stopped() && room.view.you.role == Role::Seated;
    let remark = (trouble.or(in_room.question.as_deref()).map(|why| (Mood::Bad, why.to_owned())))
        .or_else(|| kept.then(|| (Mood::Calm, t!(lang, "status-seat-points-kept").to_owned())))
        .or_else(|| room.remark(lang))
        .map(|(mood, words)| (class(mood), html! { (words) }))
        .or_else(latest);
    let (remark_class, remark) = remark.unwrap_or_default();
    html! {
        div.status #status role="status" {
            p class={ "remark " (remark_class) } { (remark) }
            p class={ "headline " (class(mood)) @if let Some(hue) = room.turn_hue() { " c" (hue) } } { (headline) }
            @if projector && let Status::Watching(Awaited::Racers { done, of }) = room.status() {
                progress value=(done) max=(of) aria-hidden="true" {}
            }
        }
    }
}

/// What comes up now and then, above the usual controls.
fn questions(Scene { in_room, lang, .. }: Scene) -> Markup {
    let room = &in_room.room;
    html! {
        @if let Some(claim) = room.view.you.conduct.claim.as_ref().filter(|_| room.can(Action::Admit)) {
            @let [(admit, yes), no] = room.claim_answers(lang);
            div.buttons #claim {
                button type="button" data-do=(json(&Intent::Act(admit))) data-keys="+" {
                    (yes) @if let Claim::Seat(name) = claim { " · " bdi { (name) } }
                }
                (offered(no))
            }
        }
        @if room.can(Action::Back) && room.prompt().is_some() {
            div.buttons #back { (offered((Action::Back, t!(lang, "web-come-back")))) }
        }
        @if room.can(Action::ReadOut) && room.needs_reader() {
            div.buttons #read-out { (offered((Action::ReadOut, t!(lang, "voice-read-out")))) }
        }
        @if room.can(Action::SeeSecret) && !room.is_my_turn() {
            div.buttons #peek { (offered((Action::SeeSecret, t!(lang, "menu-see-secret")))) }
        }
    }
}

fn controls(scene: Scene) -> Markup {
    let lang = scene.lang;
    let room = &scene.in_room.room;
    let act = |action, label| main_button(&Intent::Act(action), label);
    let pressing = match room.keyboard.handover {
        _ if let Some(playback) = &scene.in_room.playback => Some(replay(scene, playback)),
        _ if room.link != Link::Up => return html! {},
        _ if room.can(Action::Resume) => Some(act(Action::Resume, t!(lang, "menu-resume"))),
        Some(step) => {
            let curtain = matches!(step, Handover::Curtain(_));
            let label = if curtain { t!(lang, "web-ready") } else { t!(lang, "web-pass-device") };
            Some(main_button(&Intent::HandOver { curtain }, label))
        }
        // Someone else at this device may be in the middle of their turn.
        _ if room.can(Action::Back) && room.prompt().is_none() => {
            Some(act(Action::Back, t!(lang, "web-come-back")))
        }
        _ if room.can(Action::GoOn) => {
            Some(html! { (act(Action::GoOn, t!(lang, "web-go-on"))) (review(scene)) })
        }
        _ => None,
    };
    let buttons = match (pressing, &room.view.phase) {
        (Some(pressing), _) => pressing,
        (None, Phase::Playing(round)) if room.view.you.role == Role::Seated => {
            return keys(scene, round);
        }
        (None, Phase::Playing(_) | Phase::Reveal { .. }) => {
            let running = room
                .owner_menu(lang)
                .into_iter()
                .filter(|it| !matches!(it.0, Action::EndMatch | Action::Admit | Action::TurnAway));
            html! { @for offer in running { (offered(offer)) } (projector_link(scene)) }
        }
        (None, Phase::Waiting | Phase::Final(_)) => between_matches(scene),
    };
    html! { div.buttons #buttons { (buttons) } }
}

fn replay(scene @ Scene { lang, .. }: Scene, playback: &Playback) -> Markup {
    let step = playback.step();
    let is_over = playback.step() == playback.last();
    let key = |intent, keys, label, off| {
        html! { button type="button" data-stays data-do=(json(&intent)) data-keys=(keys) disabled[off] { (label) } }
    };
    html! {
        (key(Intent::Step(step.saturating_sub(1)), "ArrowLeft", t!(lang, "web-step-back"), step == 0))
        (key(Intent::Step(step + 1), "ArrowRight", t!(lang, "web-step-on"), is_over))
        (key(Intent::NextReveal, "Enter", t!(lang, "web-step-reveal"), is_over))
        (review(scene))
        (button(&Intent::Leave, t!(lang, "web-close")))
    }
}

fn keys(scene: Scene, round: &Round) -> Markup {
    let room = &scene.in_room.room;
    let sets = room.view.you.seats.iter().all(|&seat| round.is_setting(seat));
    if room.prompt().is_some_and(|prompt| prompt.task == Task::ChooseSecret) {
        games::of(round.game).secret_keys(scene, round)
    } else if round.boards.is_empty() || sets {
        html! {}
    } else {
        games::of(round.game).keys(scene, round)
    }
}

fn between_matches(scene: Scene) -> Markup {
    let room = &scene.in_room.room;
    html! {
        @for (action, label) in room.buttons(scene.lang) {
            @match action {
                Action::Start | Action::PlayAgain => (main_button(&Intent::Act(action), label)),
                Action::AddBot => (opener("bots", label)),
                Action::Arrange => (opener("teams", label)),
                _ => (offered((action, label))),
            }
        }
        @if room.can(Action::Sit) { (offered((Action::Sit, t!(scene.lang, "menu-take-seat")))) }
        @if room.view.phase == Phase::Waiting { (projector_link(scene)) }
    }
}
