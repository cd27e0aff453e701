//! How to play, as a dialog that opens on any page.

use hangmind_app::pages::{Paragraph, Topic};
use hangmind_app::{FrontEnd, Lang, t};
use maud::{Markup, html};

use super::widgets;

pub(super) fn dialog(lang: Lang) -> Markup {
    let content = html! {
        @for topic in Topic::all(FrontEnd::Browser, lang) {
            h3 { (topic.title) }
            (paragraphs(&topic.text))
            div.with-keyboard { (paragraphs(&topic.keys)) }
        }
    };
    widgets::dialog("help", lang, t!(lang, "common-how-to-play"), content)
}

pub(super) fn paragraphs(all: &[Paragraph]) -> Markup {
    html! {
        @for Paragraph { term, text } in all {
            @match term {
                Some(term) => p.term { b { (term) } span { (text) } },
                None => p { (text) },
            }
        }
    }
}
