//! A secret word and its clue, as a setter types them.

use hangmind_app::t;
use hangmind_protocol::limits;
use maud::{Markup, html};

use crate::view::Scene;
use crate::view::widgets::{show_secret, word_field};
use crate::visit::Turn;

pub(super) fn form(Scene { in_room, lang, .. }: Scene, turn: Turn, lead: Markup) -> Markup {
    html! {
        form.middle.secret id={ "secret-" (turn) } data-form="Play" data-drafts {
            input type="hidden" name="turn" value=(turn);
            div { (lead) }
            (word_field(t!(lang, "web-secret-word"), in_room.room.keys()))
            (show_secret(lang))
            label { (t!(lang, "secret-clue-everyone-if"))
                input name="clue" maxlength=(limits::CLUE_CHARS) autocomplete="off";
            }
            button.main { (t!(lang, "web-done")) }
        }
    }
}
