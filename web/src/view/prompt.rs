//! The pages that a guest sees: those that ask one thing or only wait, and the one that says sorry.

use hangmind_app::pages::{Control, Field, FieldKind, Layout, Row, Target};
use hangmind_app::{Lang, t};
use hangmind_protocol::Name;
use maud::{Markup, html};

use super::Viewer;
use super::widgets::{self, help_and_options, json, logo};
use crate::route::Route;
use crate::visit::{Intent, NAME_ROW};

/// A prompt, with `links` under it. `trouble` goes before the layout's own.
pub(super) fn draw(
    layout: &Layout,
    viewer: &Viewer,
    trouble: Option<&str>,
    links: Markup,
) -> Markup {
    let lang = viewer.lang;
    let trouble = trouble.or(layout.trouble.as_ref().map(|why| why.get(lang)));
    html! {
        div.sheet #prompt {
            (logo())
            h1 { (layout.title) }
            div #notes role="status" { @for note in &layout.notes { p { (note.text) } } }
            div #trouble { (widgets::trouble(trouble)) }
            @if layout.suggestions().next().is_some() {
                (suggestions(layout, viewer.name.as_ref()))
                details #unlisted {
                    summary { (t!(lang, "class-not-listed")) }
                    (form(layout, viewer))
                }
            } @else if !layout.rows.is_empty() {
                (form(layout, viewer))
            }
            div.links { (links) (help_and_options(lang)) }
        }
    }
}

/// Whoever last used this device may be here again, so their name stands out.
fn suggestions(layout: &Layout, last_user: Option<&Name>) -> Markup {
    let answer = |row: &Row| {
        let pressed = (row.id.clone().unwrap_or_default(), String::new());
        json(&Intent::Answer([(NAME_ROW.into(), row.label.clone()), pressed].into()))
    };
    html! {
        div.list #names {
            @for row in layout.suggestions() {
                button.main[last_user.is_some_and(|name| **name == row.label)]
                    id={ "name-" (row.label) } type="button" data-do=(answer(row)) { bdi { (row.label) } }
            }
        }
    }
}

fn form(layout: &Layout, viewer: &Viewer) -> Markup {
    let heading = layout.rows.iter().position(|row| row.control == Control::Heading);
    let (needed, others) = layout.rows.split_at(heading.unwrap_or(layout.rows.len()));
    let has_focus = layout.suggestions().next().is_none();
    let rows = |rows: &[Row]| html! { @for it in rows { (row(it, viewer, has_focus)) } };
    let content = html! {
        (rows(needed))
        @if let [heading, others @ ..] = others {
            details #more { summary { (heading.label) } (rows(others)) }
        }
    };
    if layout.fields().any(|(_, field)| field.kind == FieldKind::RoomCode) {
        html! { form #code action="/" { (content) } }
    } else {
        html! { form #answer data-form="Answer" { (content) } }
    }
}

/// A row's id lets it keep its element, and so what is typed in it, while others come and go.
fn row(row: &Row, viewer: &Viewer, has_focus: bool) -> Markup {
    let Row { id: Some(id), label, .. } = row else { return html! {} };
    let element = format!("row-{id}");
    html! {
        @match &row.control {
            Control::Field(it) => label id=(element) { (label) (field(id, it, viewer, has_focus)) },
            Control::Submit => button.main id=(element) { (label) },
            Control::Button => button id=(element) name=(id) { (label) },
            Control::Link(Target::Room(code)) => a.button href=(Route::Room(*code)) { (label) },
            Control::Link(Target::Projector(code)) => a.button href=(Route::Projector(*code)) { (label) },
            _ => {}
        }
    }
}

fn field(id: &str, field: &Field, viewer: &Viewer, has_focus: bool) -> Markup {
    let typed = Some(&*field.text).filter(|text| !text.is_empty());
    html! {
        @match field.kind {
            FieldKind::RoomCode => input name="room" required maxlength=(field.limit)
                autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false";,
            FieldKind::Name => {
                @let name = typed.or(viewer.name.as_deref());
                input name=(id) value=[name] required maxlength=(field.limit)
                    autofocus[has_focus && name.is_none()] autocomplete="nickname" autocorrect="off"
                    autocapitalize="words" spellcheck="false" enterkeyhint="go";
            },
            FieldKind::Password => input type="password" name=(id) maxlength=(field.limit) autocomplete="off";,
            _ => input name=(id) maxlength=(field.limit) autocomplete="off" autocorrect="off";,
        }
    }
}

/// A server's front page.
pub(crate) fn lobby(layout: &Layout, viewer: &Viewer) -> Markup {
    draw(layout, viewer, None, html! { a href="/" { (t!(viewer.lang, "web-try-again")) } })
}

pub(crate) fn sorry(lang: Lang, why: &str, path: &str) -> Markup {
    let again = Route::of(path).map(|(page, _)| page);
    html! {
        div.sheet {
            (logo())
            h1 { (t!(lang, "page-sorry")) }
            p { (why) }
            div.links {
                @if let Some(page) = again { a href=(page) { (t!(lang, "web-try-again")) } }
                a href="/?all" { (t!(lang, "browse-rooms")) }
            }
        }
    }
}
