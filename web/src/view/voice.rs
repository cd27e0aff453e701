//! The place of the voice in a page. `assets/voice.js` is loaded for it, and says what it holds.

use hangmind_app::{Dictation, Lang, t};
use maud::{Markup, html};

use super::widgets::json;
use crate::visit::Intent;

/// The only place where a word that is still to be typed gets into a page without being shown.
pub(super) fn draw(dictation: Option<&Dictation>, lang: Lang) -> Markup {
    let Some(Dictation { language, has_voice, saying }) = dictation else { return html! {} };
    let saying = saying.as_ref();
    html! {
        div #voice data-language=(language) data-has-voice[*has_voice]
            data-asking=[saying.map(|it| &it.asking)] data-word=[saying.map(|it| &it.word)]
            data-sentence=[saying.and_then(|it| it.sentence.as_ref())]
            data-waits[saying.is_some_and(|it| it.waits)]
        {
            div #voice-switch hidden {
                button type="button" data-stays data-do=(json(&Intent::Voice(!has_voice))) {}
            }
            @if saying.is_some() {
                p.notable #voice-tap hidden { (t!(lang, "voice-tap")) }
                div.buttons #voice-buttons {
                    button type="button" data-voice="again" { (t!(lang, "voice-again")) }
                    button type="button" data-voice="slower" { (t!(lang, "voice-slower")) }
                    div.links { button type="button" data-voice="off" { (t!(lang, "voice-unheard")) } }
                }
            }
            div #voice-retry hidden {
                div.links { button type="button" data-voice="on" { (t!(lang, "voice-retry")) } }
            }
        }
    }
}
