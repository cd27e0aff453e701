//! The page of a practice that asks for a word, and the score at its end.

use hangmind_app::model::letters::{self, Letter};
use hangmind_app::pages::{Control, Cue, Exercise, Feedback, Layout, Score, growth_told};
use hangmind_app::{Lang, t};
use hangmind_protocol::limits::KNOWN;
use maud::{Markup, html};

use super::voice;
use super::widgets::{self, word_field};
use crate::visit::Intent;

/// `notes` are the layout's. The field keeps its element from one word to the next, so that a
/// tablet's keyboard stays up.
pub(super) fn exercise(layout: &Layout, notes: Markup, lang: Lang) -> Option<Markup> {
    let Exercise { turn, done, of, feedback, cue, keys, refusal } = layout.exercise()?;
    let (field, _) = layout.fields().next()?;
    let submit = layout.submit()?;
    let press = |id: &Option<String>| Intent::Press { id: id.clone().unwrap_or_default() };
    let buttons = layout.rows.iter().filter(|row| row.control == Control::Button);
    Some(html! {
        div.sheet.wide.exercise #exercise {
            div.top {
                div.links.back { (widgets::button(&Intent::Back, t!(lang, "page-back"))) }
                h1 { (layout.title) }
            }
            progress value=(done) max=(of) aria-label=(t!(lang, "practice-progress")) {}
            (notes)
            div #feedback role="status" {
                @if let Some(it) = feedback { div id={ "turn-" (turn) } { (told(it, lang)) } }
            }
            div.told[matches!(cue, Cue::Instruction(_))] #cue aria-live="polite" {
                @match cue {
                    Cue::Clue(clue) => p.clue translate="no" { bdi { (clue) } },
                    Cue::Instruction(text) => p { (text) },
                    Cue::Word(word) => {
                        p { (t!(lang, "practice-look-well")) }
                        p.shown.unless-spoken[layout.dictation.is_some()] translate="no" { (word) }
                    },
                }
            }
            (voice::draw(layout.dictation.as_ref(), lang))
            div #trouble { (widgets::trouble(refusal.as_deref())) }
            @if let Cue::Word(_) = cue {
                div.cover.unless-spoken[layout.dictation.is_some()] #cover { (widgets::main_button(&press(&submit.id), &submit.label)) }
            } @else {
                form #answer data-form="Play" data-clears {
                    input type="hidden" name="turn" value=[&field.id];
                    (word_field(&field.label, keys))
                    button.main { (submit.label) }
                }
            }
            div.links #others {
                @for row in buttons { (widgets::button(&press(&row.id), &row.label)) }
            }
        }
    })
}

fn told(feedback: &Feedback, lang: Lang) -> Markup {
    html! {
        p.verdict.good[feedback.is_right].bad[!feedback.is_right] {
            (feedback.line)
            @if let Some(it) = feedback.growth { " " (growth(it, lang)) }
        }
        @if let Some(remark) = feedback.remark { p.notable { (remark) } }
        @if !feedback.letters.is_empty() {
            div.compared translate="no" role="img" aria-label=(letters::told(&feedback.letters, lang)) {
                @for &it in &feedback.letters { (letter(it)) }
            }
        }
    }
}

/// What was typed, above what the word has.
fn letter(letter: Letter) -> Markup {
    html! {
        span.differs[!letter.is_right()] {
            i { (letter.typed().unwrap_or(' ')) }
            b { (letter.wanted().unwrap_or(' ')) }
        }
    }
}

/// The style draws its dots, since in some fonts an empty circle is a full one.
pub(super) fn growth(growth: u8, lang: Lang) -> Markup {
    html! {
        span.growth role="img" aria-label=(growth_told(growth, lang)) {
            @for step in 0..KNOWN { i.grown[step < growth] {} }
        }
    }
}

pub(super) fn score(score: Score, lang: Lang) -> Markup {
    html! {
        div #score data-party=[score.celebrates().then_some("score")] {
            p.stars aria-hidden="true" { @for n in 0..Score::STARS { i.earned[n < score.stars()] { "★" } } }
            p.large { (score.line(lang)) }
            p { (score.praise(lang)) }
        }
    }
}
