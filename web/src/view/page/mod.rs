//! Any of the app's pages as HTML. Each choice goes to the visit at once, since it can change others.

mod row;

use hangmind_app::pages::{Context, Control, Layout, Pages, Row, Style, Target, Tone};
use hangmind_app::{Lang, t};
use maud::{Markup, html};

use self::row::press;
use super::details;
use super::widgets::{self, logo};
use super::{Viewer, practice, prompt, scorecard, voice, waiting};
use crate::route::{self, Route};
use crate::visit::Intent;

/// `trouble` is the room's, and the page may have its own. `None` keeps what is shown.
pub(super) fn draw(
    pages: &Pages,
    cx: &Context,
    viewer: &Viewer,
    trouble: Option<&str>,
) -> Option<Markup> {
    let lang = viewer.lang;
    let layout = pages.layout(cx, lang).filter(|_| !pages.is_busy())?;
    if matches!(layout.style, Style::Prompt | Style::Waiting) {
        let way_out = if pages.can_go_back() {
            widgets::button(&Intent::Back, t!(lang, "page-back"))
        } else {
            html! { a href="/?all" { (t!(lang, "web-other-rooms")) } }
        };
        return Some(prompt::draw(&layout, viewer, trouble, way_out));
    }
    if layout.style == Style::Exercise {
        return practice::exercise(&layout, notes(&layout), lang);
    }
    let number = pages.numbers().pop()?;
    let cards = layout.rows.iter().filter(|row| is_pane(row, &layout)).count();
    Some(html! {
        div.sheet.wide.page.report[layout.style.has_bar()].panes[cards > 0].thirds[cards > 4] id={ "page-" (number) } {
            @if pages.can_go_back() {
                div.links.back { (widgets::button(&Intent::Back, t!(lang, "page-back"))) }
            }
            @if layout.style == Style::First { (logo()) }
            h1 tabindex="-1" autofocus { (layout.title) }
            @if let Some(card) = layout.scorecard() { (scorecard::draw(card, lang)) }
            @if let Some(score) = layout.score() { (practice::score(score, lang)) }
            (notes(&layout))
            (voice::draw(layout.dictation.as_ref(), lang))
            (body(&layout, viewer, trouble))
        }
    })
}

/// A report that has no visit behind it. `query` is that of its address.
pub(crate) fn still(layout: &Layout, query: &str, lang: Lang) -> Markup {
    let opener = |id: &str, name| html! { a href=(route::opening(query, id)) { (name) } };
    let links = layout.rows.iter().filter(|row| matches!(row.control, Control::Link(_)));
    html! {
        div.sheet.wide.page.report {
            div.links.back { a href=(Route::Host) { (t!(lang, "report-back")) } }
            h1 { (layout.title) }
            (notes(layout))
            (widgets::trouble(layout.trouble.as_ref().map(|why| why.get(lang))))
            (bar(links))
            @for it in &layout.details { (details::draw(it, &opener, lang)) }
        }
    }
}

/// The buttons of a report.
fn bar<'a>(rows: impl Iterator<Item = &'a Row>) -> Markup {
    html! {
        div.buttons #bar {
            @for Row { id, label, control, .. } in rows {
                @match control {
                    Control::Link(Target::Download(scope, format)) => {
                        a.button href=(route::download(scope, *format)) download { (label) }
                    }
                    Control::Link(Target::Print) => button type="button" data-print { (label) },
                    _ => button.main[*control == Control::Submit] type="button"
                        data-do=[id.as_deref().map(press)] { (label) },
                }
            }
        }
    }
}

fn notes(layout: &Layout) -> Markup {
    let class = |tone| match tone {
        Tone::Plain if layout.style == Style::ForCopying => "result",
        Tone::Plain => "lines",
        Tone::Quiet => "about",
        Tone::Notable => "notable",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    html! {
        div #notes role="status" { @for note in &layout.notes { p class=(class(note.tone)) { (note.text) } } }
    }
}

fn body(layout: &Layout, viewer: &Viewer, trouble: Option<&str>) -> Markup {
    let lang = viewer.lang;
    let trouble = trouble.or(layout.trouble.as_ref().map(|why| why.get(lang)));
    let trouble = widgets::trouble(trouble.or(layout.warning.as_deref()));
    let opener = |id: &str, name| html! { button type="button" data-do=(press(id)) { (name) } };
    let details = html! { @for it in &layout.details { (details::draw(it, &opener, lang)) } };
    if layout.style.has_bar() {
        return html! {
            div #trouble { (trouble) }
            (bar(layout.rows.iter()))
            @if let Some(way) = layout.way_to_come() {
                section.come #come { (waiting::invitation_to(way.code, false, viewer)) }
            }
            (details)
        };
    }
    let foot = |element: &str, Row { id, label, about, .. }: &Row| {
        html! {
            div.item.send id=(element) {
                (trouble)
                p.about { (about) }
                button.main type="button" data-do=[id.as_deref().map(press)] { (label) }
            }
        }
    };
    // A short form has its button where the page put it, in sight. Any other ends with it.
    let is_short = layout.rows.last().is_some_and(|row| row.control == Control::Disclosure(false));
    html! {
        @if layout.submit().is_none() { div #trouble { (trouble) } }
        @for (index, it) in layout.rows.iter().enumerate() {
            @match &it.id {
                _ if it.control == Control::Submit => @if is_short { (foot("send", it)) },
                Some(id) => div.item.pane[is_pane(it, layout)] id=(element_id(id)) { (row::draw(it, id, index, lang)) },
                None => h2 { (it.label) },
            }
        }
        @if let Some(submit) = layout.submit().filter(|_| !is_short) { (foot("foot", submit)) }
        (details)
    }
}

/// Cards stand side by side, but for one that is alone on its page, or that names what it leads to.
fn is_pane(row: &Row, layout: &Layout) -> bool {
    let is_card = |row: &&Row| matches!(row.control, Control::Card(name) if name != "continue");
    is_card(&row) && layout.rows.iter().filter(is_card).count() > 1
}

/// It lets a row keep its element, and so its focus, while others come and go.
fn element_id(id: &str) -> String {
    format!("row-{}", String::from_iter(form_urlencoded::byte_serialize(id.as_bytes())))
}
