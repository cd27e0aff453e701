//! A wordmind board, and its keyboard. `assets/wordmind.js` fills the row that is being typed.

use hangmind_app::games::marks;
use hangmind_app::games::wordmind::{face_of, key_rows, opening, spoken};
use hangmind_app::model::{Link, Room, is_bare};
use hangmind_app::{Lang, t, text};
use hangmind_protocol::wordmind::{Face, Row};
use hangmind_protocol::{Board, BoardStatus, Keyword, Mark, Round, SeatId};
use maud::{Markup, html};

use super::rows::{self, Played};
use super::{Painter, secret_word};
use crate::view::Scene;
use crate::view::widgets::{HEART, clue, fitted, hint};
use crate::visit::Turn;

pub(super) struct Wordmind;

impl Painter for Wordmind {
    /// With no board to see, as in other people's race, it shows how all of them began.
    fn stage(&self, scene: Scene, board: Option<&Board>) -> Markup {
        let lang = scene.lang;
        let view = &scene.in_room.room.view;
        let began = view.round().and_then(|round| round.opening.as_ref());
        let face = board.and_then(|board| board.face.as_ref()).or(began);
        let Some(hangmind_protocol::Face::Wordmind(face)) = face else { return html! {} };
        let seat = board.and_then(|board| board.seat);
        let owner = seat.filter(|&seat| view.you.seats != [seat]);
        let played = board.filter(|board| !is_bare(board));
        let reveal = board.and_then(|board| board.reveal.as_ref());
        html! {
            div.board.wordmind id={ "board-" @if let Some(seat) = seat { (seat.0) } } {
                p.theme {
                    @if let Some(seat) = owner { bdi { (text::name_of(view, seat)) } " · " }
                    (opening(lang, face))
                }
                (clue(face.clue.as_ref()))
                @if let Some(board) = played {
                    (column(scene, board, face))
                } @else if reveal.is_none() {
                    (fitted([], html! { p.hidden-word { span.tiles aria-hidden="true" { (known(face)) } } }))
                }
                @if let Some(reveal) = reveal {
                    p.reveal { (text::reveal(lang, reveal)) }
                } @else if let Some(board) = played {
                    (legend(lang, board))
                }
            }
        }
    }

    fn column_width(&self, _: Scene, board: &Board) -> Option<usize> {
        face_of(board).map(|face| usize::from(face.letters))
    }

    fn keys(&self, scene: Scene, round: &Round) -> Markup {
        let lang = scene.lang;
        let room = &scene.in_room.room;
        let typist = typist(room);
        let seat = typist.or(room.keyboard.holder).or(room.view.you.seats.first().copied());
        let board = seat.and_then(|seat| round.board_of(seat)).filter(|board| room.may_see(board));
        let face = board.and_then(face_of);
        let turn = Turn::open_in(room).filter(|_| room.link == Link::Up);
        // What was typed outlasts a pause, a refusal and other people's turns.
        let row = typist.zip(face).map(|(seat, face)| {
            let played = face.rows.iter().filter(|row| row.by == seat).count();
            format!("{}.{}.{}.{played}", room.view.room.matches, round.number, seat.0)
        });
        let rows = key_rows(lang, room.keys());
        html! {
            div #keyboard translate="no" data-turn=[turn] data-for=[&row] {
                @for (index, keys) in rows.iter().enumerate() {
                    div {
                        @for &key in keys {
                            @let mark = face.and_then(|face| face.mark_of(key));
                            button data-type=(key) data-mark=[mark.map(Mark::keyword)] disabled[row.is_none()]
                                aria-label=[mark.map(|mark| format!("{key}, {}", marks::name(lang, mark)))] { (key) }
                        }
                        @if index + 1 == rows.len() {
                            button data-type="Backspace" aria-label=(t!(lang, "web-erase")) disabled[row.is_none()] { "⌫" }
                        }
                    }
                }
            }
            div.buttons #extras {
                button.main data-type="Enter" data-keys="Enter" disabled[turn.is_none()] { (t!(lang, "web-guess")) }
                (hint(scene))
            }
        }
    }

    fn secret_stage(&self, scene: Scene, turn: Turn, lead: Markup) -> Markup {
        let letters = scene.in_room.room.view.room.settings.wordmind.length;
        let rule = t!(scene.lang, "secret-one-word", letters);
        secret_word::form(scene, turn, html! { (lead) p { (rule) } })
    }

    fn glimpse(&self, scene: Scene, board: &Board) -> Markup {
        html! { @if let Some(row) = face_of(board).and_then(|face| face.rows.last()) { (tiles(row, scene.lang)) } }
    }
}

/// The seat whose next guess this page takes, on its turn or before.
fn typist(room: &Room) -> Option<SeatId> {
    room.prompt().map(|prompt| prompt.seat).or(room.drafter())
}

fn column(scene: Scene, board: &Board, face: &Face) -> Markup {
    let typist = typist(&scene.in_room.room);
    let is_ours = typist.is_some_and(|seat| board.seat.is_none_or(|it| it == seat));
    let played = face.rows.iter().map(|row| Played {
        by: row.by,
        hinted: row.hinted,
        recalls: None,
        guess: tiles(row, scene.lang),
    });
    let empty = |is_next| {
        html! {
            @if is_next {
                span.tiles id=[is_ours.then_some("typed")] aria-live="polite" { (known(face)) }
            } @else {
                span.tiles { @for _ in 0..face.letters { i {} } }
            }
        }
    };
    rows::draw(scene, board, answer(board, face), played.collect(), empty)
}

/// The word in tiles, above a board that did not find it. The caption says it to a screen reader.
fn answer(board: &Board, face: &Face) -> Markup {
    let missed = board.reveal.as_ref().filter(|_| !matches!(board.status, BoardStatus::Solved(_)));
    let word = missed.map(|word| word.to_string().to_uppercase());
    let word = word.filter(|word| word.chars().count() == usize::from(face.letters));
    html! {
        @if let Some(word) = word {
            ol.rows.answer aria-hidden="true" {
                li { small {} span.tiles { @for letter in word.chars() { i { (letter) } } } }
            }
        }
    }
}

fn tiles(row: &Row, lang: Lang) -> Markup {
    html! {
        span.tiles role="img" translate="no" aria-label={ (row.guess) ": " (spoken(lang, row)) } {
            @for (letter, mark) in row.tiles() { i data-mark=(mark.keyword()) { (letter) } }
        }
    }
}

/// Empty tiles, in which the letters that have their place show faintly.
fn known(face: &Face) -> Markup {
    html! { @for letter in face.placed() { i data-known=[letter] {} } }
}

fn legend(lang: Lang, board: &Board) -> Markup {
    html! {
        p.legend {
            span.hearts role="img" aria-label=(t!(lang, "count-attempts", count = board.left())) {
                (HEART) (board.left())
            }
            @for mark in [Mark::Exact, Mark::Misplaced] { i data-mark=(mark.keyword()) {} (marks::name(lang, mark)) }
        }
    }
}
