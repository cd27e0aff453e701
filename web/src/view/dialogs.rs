//! What opens in front of a room: its menus and the QR code.

use hangmind_app::model::{Action, Peek, order_label};
use hangmind_app::{Lang, t, text};
use hangmind_protocol::{BotLevel, Keyword, Order};
use maud::{Markup, html};

use super::widgets::{button, dialog, help_and_options, json, offered, opener};
use super::{Scene, buttons, teams, waiting};
use crate::visit::Intent;

pub(super) fn draw(scene: Scene) -> Markup {
    let lang = scene.lang;
    let room = &scene.in_room.room;
    html! {
        (dialog("menu", lang, t!(lang, "menu-menu"), menu(scene)))
        @if room.can(Action::Invite) && !scene.projector {
            (dialog("invite", lang, t!(lang, "web-qr-code"), waiting::invitation(scene)))
        }
        @if room.can(Action::AddBot) {
            (dialog("bots", lang, t!(lang, "menu-add-bot"), bots(lang)))
            (dialog("people", lang, t!(lang, "common-players"), people(scene)))
        }
        @if room.can(Action::Arrange) { (dialog("teams", lang, t!(lang, "teams-arrange"), teams::arrange(scene))) }
        @if scene.in_room.lists_reviews() {
            (dialog("reviews", lang, t!(lang, "common-review"), html! {
                div.list { @for it in room.reviewable() { (button(&Intent::Review(it.id), &*it.name)) } }
            }))
        }
        @if let Some(it) = room.peek() {
            div #peeking data-shows=(json(&Intent::Cancel)) {
                (dialog("secret", lang, peek_title(it, lang), peek(it, lang)))
            }
        }
        @if room.can(Action::EndMatch) {
            (dialog("end", lang, t!(lang, "menu-confirm-end"), html! {
                button type="button" data-close { (t!(lang, "menu-no-go-on")) }
                (offered((Action::EndMatch, t!(lang, "menu-yes-end"))))
            }))
        }
        @if room.is_mid_match() && !scene.projector {
            (dialog("leave", lang, t!(lang, "leave-question"), html! {
                button type="button" data-close { (t!(lang, "menu-stay")) }
                (button(&Intent::Leave, t!(lang, "leave-yes")))
            }))
        }
    }
}

fn menu(scene: Scene) -> Markup {
    let lang = scene.lang;
    let room = &scene.in_room.room;
    html! {
        div.list #yours {
            @for (action, label) in room.player_menu(lang).into_iter().filter(|_| !scene.projector) {
                @match action {
                    Action::Review => (buttons::review(scene)),
                    Action::Invite => (opener("invite", label)),
                    Action::EndMatch => (opener("end", label)),
                    // They are always beside the board.
                    Action::Scores => {}
                    Action::PassKeyboard => (offered((action, t!(lang, "web-pass-device")))),
                    _ => (offered((action, label))),
                }
            }
            (help_and_options(lang))
            @if !scene.projector {
                @if room.is_mid_match() { (opener("leave", t!(lang, "menu-leave"))) }
                @else { (button(&Intent::Leave, t!(lang, "menu-leave"))) }
            }
        }
        @if room.runs_room() {
            h3 #running { (t!(lang, "menu-run-room")) }
            div.list #orders {
                @for (action, label) in room.owner_menu(lang) {
                    @if action == Action::EndMatch { (opener("end", label)) }
                    @else { (offered((action, label))) }
                }
                @if room.can(Action::Extra) { (opener("people", t!(lang, "common-players"))) }
                @if room.can(Action::Arrange) { (opener("teams", t!(lang, "teams-arrange"))) }
                @if room.can(Action::AddBot) { (opener("bots", t!(lang, "menu-add-bot"))) }
                (buttons::projector_link(scene))
                @for ((action, label), on) in room.switches(lang) {
                    button type="button" role="switch" aria-checked=(on) data-stays
                        data-do=(json(&Intent::Act(action))) { (label) }
                }
            }
        }
        p.about #told { (room.rules_told(lang)) }
    }
}

fn peek_title(peek: Peek, lang: Lang) -> &'static str {
    match peek {
        Peek::Curtain(_) | Peek::Secret(_) => t!(lang, "menu-see-secret"),
        Peek::AdultsCurtain | Peek::Words(_) => t!(lang, "voice-read-out"),
    }
}

fn peek(peek: Peek, lang: Lang) -> Markup {
    let lift = html! {
        button.main #lift type="button" data-stays data-do=(json(&Intent::LiftCurtain)) {
            (t!(lang, "secret-show"))
        }
    };
    html! {
        @match peek {
            Peek::Curtain(name) => {
                p.large { (t!(lang, "web-pass-device-to", name)) }
                p { (t!(lang, "secret-everyone-else-look")) }
                (lift)
            }
            Peek::AdultsCurtain => {
                p.large { (t!(lang, "voice-look-away")) }
                (lift)
            }
            Peek::Words(words) => div translate="no" tabindex="0" {
                @for word in words { p.large { (text::read_out(word)) } }
            },
            Peek::Secret(secret) => p.large translate="no" { (secret) },
        }
    }
}

fn bots(lang: Lang) -> Markup {
    html! {
        @for &level in BotLevel::ALL {
            (button(&Intent::Order(Order::AddBot(level)), text::bot_level(lang, level)))
        }
    }
}

fn people(Scene { in_room, lang, .. }: Scene) -> Markup {
    let room = &in_room.room;
    html! {
        @for name in room.people() {
            @let label = room.person_label(name, lang);
            // By its name, so that the one that is open stays theirs when the list changes.
            details id={ "who-" (name) @if room.view.you.conduct.removed.contains(name) { "-out" } } {
                summary { bdi { (label) } }
                div.list { @for it in room.orders_about(name) { (order(it, lang)) } }
            }
        }
    }
}

fn order(order: Order, lang: Lang) -> Markup {
    let label = order_label(lang, &order);
    let intent = json(&Intent::Order(order.clone()));
    html! {
        @match order {
            Order::Kick(_) => details.asks {
                summary { (label) }
                button type="button" data-stays data-do=(intent) { (t!(lang, "menu-yes-remove")) }
            },
            Order::Rename { name, .. } => details.asks {
                summary { (label) }
                form data-form="Rename" {
                    input type="hidden" name="name" value=(name);
                    label { (t!(lang, "dialog-new-name"))
                        input name="to" required maxlength="40" autocomplete="off";
                    }
                    button { (t!(lang, "menu-use-name")) }
                }
            },
            _ => button type="button" data-stays data-do=(intent) { (label) },
        }
    }
}
