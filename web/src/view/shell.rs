//! What is around every page.

use hangmind_app::pages::{Control, OFF, ON, Setting, yes_or_no};
use hangmind_app::{FrontEnd, Lang, Preferences, Theme, t};
use hangmind_protocol::Keyword;
use maud::{DOCTYPE, Markup, html};

use super::widgets::{dialog, logo, options, select};
use super::{Viewer, help};
use crate::route::Route;

/// With a `live` page, the script replaces `content` by what that page's stream sends.
pub(crate) fn shell(viewer: &Viewer, assets: &str, live: Option<Route>, content: Markup) -> Markup {
    let lang = viewer.lang;
    let chosen = &viewer.options;
    let is_projector = matches!(live, Some(Route::Projector(_)));
    let script = if is_projector { "projector.js" } else { "page.js" };
    let mut lost = t!(lang, "web-link-lost");
    let mut stopped = t!(lang, "web-link-stopped");
    // Only a guest's page goes on by itself after a restart.
    if live == Some(Route::Host) {
        lost = t!(lang, "web-host-stopped");
        stopped = lost;
    }
    html! {
        (DOCTYPE)
        html lang=(lang.keyword()) data-page=[live]
            data-projector[is_projector]
            data-color-blind[chosen.color_blind] data-silent[!chosen.sound] data-still[!chosen.animations]
        {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "hangmind" }
                link rel="icon" href={ (assets) "icon.svg" };
                link rel="stylesheet" href={ (assets) "style.css" };
                @if chosen.theme != Theme::Light {
                    link rel="stylesheet" href={ (assets) "dark.css" }
                        media=[(chosen.theme != Theme::Dark).then_some("(prefers-color-scheme: dark)")];
                }
                @if is_projector { link rel="stylesheet" href={ (assets) "projector.css" }; }
                @if live == Some(Route::Host) {
                    link rel="stylesheet" href={ (assets) "pages.css" };
                    script type="module" src={ (assets) "copy.js" } {}
                }
                script type="module" src={ (assets) (script) } {}
            }
            body {
                main #app data-assets=(assets) { (content) }
                p #link role="alert" data-lost=(lost) data-stopped=(stopped)
                    data-unsent=(t!(lang, "web-not-sent")) {}
                (help::dialog(lang))
                (dialog("options", lang, t!(lang, "common-options"), form(lang, chosen, live)))
            }
        }
    }
}

pub(crate) fn loading(lang: Lang) -> Markup {
    html! {
        div.sheet {
            (logo())
            h1 { (t!(lang, "entering-one-moment")) }
            p.trouble.too-old { (t!(lang, "web-too-old")) }
            noscript { p.trouble { (t!(lang, "web-needs-script")) } }
        }
    }
}

/// It is posted whole, since a page outside any room has no visit to send intents to.
fn form(lang: Lang, chosen: &Preferences, live: Option<Route>) -> Markup {
    html! {
        form method="post" action="/options" {
            input type="hidden" name="back" value=[live];
            @for setting in Setting::all(FrontEnd::Browser) {
                @let row = setting.row(chosen, FrontEnd::Browser, lang);
                (select(&row.label, setting.keyword(), values(&row.control, lang)))
            }
            button.main { (t!(lang, "web-done")) }
        }
    }
}

fn values(control: &Control, lang: Lang) -> Markup {
    match *control {
        Control::Switch(is_on) => {
            options([(ON, yes_or_no(lang, true), is_on), (OFF, yes_or_no(lang, false), !is_on)])
        }
        _ => options(control.choices().iter().map(|it| (&it.value, &it.label, it.is_chosen))),
    }
}
