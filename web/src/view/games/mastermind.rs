//! A Mastermind board, and the row that is being made. `assets/pegs.js` fills that row.

use hangmind_app::games::mastermind::{feedback, marks, rows_of};
use hangmind_app::model::Link;
use hangmind_app::{Lang, t, text};
use hangmind_protocol::mastermind::{Code, Feedback, Mark, Row, digit_of};
use hangmind_protocol::{Board, Face, Keyword, Reveal, Round, Task};
use maud::{Markup, html};

use super::Painter;
use super::rows::{self, Played};
use crate::view::Scene;
use crate::view::widgets::{HEART, fitted, hint, show_secret};
use crate::visit::Turn;

/// More pegs than this are made smaller, and their marks stand in two lines.
const FEW_PEGS: usize = 4;
/// A row's marks take the room of so many pegs.
const MARKS_WIDTH: usize = 3;
/// More colors than this may take two lines.
const FEW_COLORS: u8 = 7;

pub(super) struct Mastermind;

impl Painter for Mastermind {
    /// With no board to see, as in other people's race, it shows only the hidden code.
    fn stage(&self, scene: Scene, board: Option<&Board>) -> Markup {
        let lang = scene.lang;
        let view = &scene.in_room.room.view;
        let rules = view.room.settings.mastermind;
        let hidden = holes(rules.pegs, "peg unknown");
        let Some((board, Face::Mastermind(face))) =
            board.and_then(|it| Some((it, it.face.as_ref()?)))
        else {
            let about = t!(lang, "rules-pegs-colors", pegs = rules.pegs, colors = rules.colors);
            return html! { p.theme { (about) } (fitted([], html! { p.hidden-code { (hidden) } })) };
        };
        let owner = board.seat.filter(|&seat| view.you.seats != [seat]);
        let shield = html! {
            p.shield {
                @if let Some(Reveal::Code(code)) = &board.reveal {
                    (pegs(code, &[]))
                } @else {
                    (hidden)
                    span.hearts role="img" aria-label=(t!(lang, "count-attempts", count = board.left())) {
                        (HEART) (board.left())
                    }
                }
            }
        };
        let played = face.rows.iter().map(|row| Played {
            by: row.by,
            hinted: row.hinted,
            recalls: Some(row.guess.to_string()),
            guess: guess(row, lang),
        });
        html! {
            div.board.mastermind id={ "board-" @if let Some(seat) = board.seat { (seat.0) } } {
                @if let Some(seat) = owner { p.theme { bdi { (text::name_of(view, seat)) } } }
                (rows::draw(scene, board, shield, played.collect(), |_| holes(rules.pegs, "peg")))
                @if let Some(reveal) = &board.reveal {
                    p.reveal { (text::reveal(lang, reveal)) }
                } @else {
                    p.legend { i.exact {} (t!(lang, "mark-exact")) i.misplaced {} (t!(lang, "mark-misplaced")) }
                }
            }
        }
    }

    fn column_width(&self, scene: Scene, _: &Board) -> Option<usize> {
        Some(usize::from(scene.in_room.room.view.room.settings.mastermind.pegs) + MARKS_WIDTH)
    }

    fn keys(&self, scene: Scene, _: &Round) -> Markup {
        let lang = scene.lang;
        let room = &scene.in_room.room;
        let rules = room.view.room.settings.mastermind;
        let turn = Turn::open_in(room).filter(|_| room.link == Link::Up);
        let is_early = room.drafter().is_some();
        let is_closed = turn.is_none() && !is_early;
        let is_secret = room.prompt().is_some_and(|prompt| prompt.task == Task::ChooseSecret);
        html! {
            div #draft data-turn=[turn] data-early[is_early] data-unique[!rules.repeats] {
                div {
                    div.slots.many[usize::from(rules.pegs) > FEW_PEGS] translate="no" {
                        @for number in 1..=rules.pegs {
                            button.peg data-slot=(t!(lang, "web-peg", number)) disabled[is_closed] {}
                        }
                        button.icon data-erase aria-label=(t!(lang, "web-erase")) disabled { "⌫" }
                    }
                    button.main data-send data-keys="Enter" disabled {
                        @if is_secret { (t!(lang, "web-done")) } @else { (t!(lang, "web-guess")) }
                    }
                }
                div {
                    div.colors.many[rules.colors > FEW_COLORS] translate="no" {
                        @for color in 0..rules.colors {
                            button class={ "peg c" (color) } data-color=(digit_of(color)) disabled[is_closed] { (digit_of(color)) }
                        }
                    }
                    @if is_secret { (show_secret(lang)) }
                    (hint(scene))
                }
            }
        }
    }

    fn secret_stage(&self, _: Scene, _: Turn, lead: Markup) -> Markup {
        html! { div.middle { (lead) } }
    }

    fn secret_keys(&self, scene: Scene, round: &Round) -> Markup {
        self.keys(scene, round)
    }

    fn glimpse(&self, scene: Scene, board: &Board) -> Markup {
        html! { @if let Some(row) = rows_of(board).last() { (guess(row, scene.lang)) } }
    }
}

fn holes(count: u8, class: &str) -> Markup {
    html! { span.pegs { @for _ in 0..count { i class=(class) {} } } }
}

/// `marks` go on the pegs that earned them.
fn pegs(code: &Code, marks: &[Mark]) -> Markup {
    html! {
        span.pegs {
            @for (n, &color) in code.pegs().iter().enumerate() {
                @let mark = marks.get(n).map(|mark| mark.keyword());
                i class={ "peg c" (color) } data-mark=[mark] {
                    (digit_of(color))
                    @if let Some(mark) = mark { i class=(mark) {} }
                }
            }
        }
    }
}

fn guess(row: &Row, lang: Lang) -> Markup {
    let marks = marks(&row.feedback, row.guess.pegs().len());
    html! {
        span.guess role="img" aria-label={ (row.guess) ": " (feedback(lang, &row.feedback)) } {
            @if let Feedback::Positions(_) = row.feedback {
                (pegs(&row.guess, &marks))
            } @else {
                (pegs(&row.guess, &[]))
                span.marks.many[marks.len() > FEW_PEGS] { @for mark in &marks { i class=(mark.keyword()) {} } }
            }
        }
    }
}
