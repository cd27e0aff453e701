//! A hangman board, and its keyboard.

mod picture;

use hangmind_app::games::hangman::{Cell, cells, face_of};
use hangmind_app::model::{Link, is_bare};
use hangmind_app::{t, text};
use hangmind_protocol::hangman::{BLANK, Face};
use hangmind_protocol::{Board, Round};
use maud::{Markup, html};

use super::{Painter, secret_word};
use crate::view::Scene;
use crate::view::widgets::{HEART, clue, dialog, fitted, hint, word_field};
use crate::visit::Turn;

/// A word that is longer may be split over two lines, where that makes it much larger.
const LONG_WORD: usize = 12;
/// More keys than this are made smaller.
const FEW_KEYS: usize = 28;

pub(super) struct Hangman;

impl Painter for Hangman {
    /// With no board to see, as in other people's race, it shows how all of them began.
    fn stage(&self, scene: Scene, board: Option<&Board>) -> Markup {
        let lang = scene.lang;
        let room = &scene.in_room.room;
        let opening = room.view.round().and_then(|round| round.opening.as_ref());
        let face = board.and_then(|board| board.face.as_ref()).or(opening);
        let Some(hangmind_protocol::Face::Hangman(face)) = face else {
            return html! {};
        };
        let owner =
            board.and_then(|board| board.seat).filter(|&seat| room.view.you.seats != [seat]);
        let owner = owner.map(|seat| text::name_of(&room.view, seat).to_owned());
        let theme = face.theme.as_ref().map(|key| text::theme(lang, key));
        let letters = t!(lang, "count-letters", count = face.letters());
        let heading = Vec::from_iter(owner.into_iter().chain(theme).chain([letters])).join(" · ");
        let reveal = board.and_then(|board| board.reveal.as_ref());
        let kind = scene.viewer.options.picture.unwrap_or(room.view.room.settings.hangman.picture);
        let cells = cells(board, face, 1.0);
        let played = board.filter(|board| !is_bare(board));
        html! {
            div.board.hangman.long[cells.len() > LONG_WORD].bare[played.is_none()] translate="no" id={ "board-" @if let Some(seat) = board.and_then(|it| it.seat) { (seat.0) } } {
                div.scene {
                    @if let Some(board) = played { (picture::draw(kind, board)) }
                    div.facts {
                        p.theme translate="yes" { (heading) }
                        @if let Some(board) = played { (misses(scene, board, face)) }
                    }
                }
                (clue(face.clue.as_ref()))
                (word(&cells))
                @if let Some(reveal) = reveal { p.reveal { (text::reveal(lang, reveal)) } }
            }
        }
    }

    fn keys(&self, scene: Scene, round: &Round) -> Markup {
        let lang = scene.lang;
        let room = &scene.in_room.room;
        let seat = room.keyboard.holder.or(room.view.you.seats.first().copied());
        let board = seat.and_then(|seat| round.board_of(seat)).filter(|board| room.may_see(board));
        let face = board.and_then(face_of);
        let turn = Turn::open_in(room).filter(|_| room.link == Link::Up);
        let found = |letter| face?.try_of(letter).map(|it| it.found);
        let whole_word = !room.view.room.settings.hangman.letters_only;
        if room.view.room.settings.hangman.words_only {
            return html! { (turn.map(|turn| word_form(scene, turn)).unwrap_or_default()) div.buttons #extras { (hint(scene)) } };
        }
        let cells = face.map(|face| cells(board, face, 1.0)).unwrap_or_default();
        html! {
            div.letters.many[room.keys().chars().count() > FEW_KEYS].long[cells.len() > LONG_WORD] #letters
                translate="no" data-turn=[turn] data-one[room.guess_ends_turn()] {
                @for letter in room.keys().chars() {
                    @let found = found(letter);
                    button class=[found.map(|found| if found > 0 { "hit" } else { "miss" })] data-letter=(letter)
                        disabled[found.is_some() || turn.is_none()] { (letter) }
                }
            }
            div.buttons #extras {
                @if whole_word {
                    button #whole type="button" data-open="whole-word" data-keys="Enter" disabled[turn.is_none()] {
                        (t!(lang, "web-whole-word"))
                    }
                }
                (hint(scene))
            }
            @if let Some(turn) = turn.filter(|_| whole_word && face.is_some()) {
                (dialog("whole-word", lang, t!(lang, "web-whole-word"), html! {
                    p.pattern translate="no" { (spelled(&cells, " ")) }
                    (word_form(scene, turn))
                    p.about { (t!(lang, "web-wrong-word-costs")) }
                }))
            }
        }
    }

    fn secret_stage(&self, scene: Scene, turn: Turn, lead: Markup) -> Markup {
        secret_word::form(scene, turn, lead)
    }

    fn glimpse(&self, _: Scene, board: &Board) -> Markup {
        html! {
            @if let Some(face) = face_of(board) { (spelled(&cells(Some(board), face, 1.0), "")) }
        }
    }
}

fn misses(scene: Scene, board: &Board, face: &Face) -> Markup {
    // A player's own keyboard already shows the letters.
    let has_keys = !scene.in_room.room.view.you.seats.is_empty();
    let missed =
        face.tries.iter().filter(|it| it.found == 0 && !(has_keys && it.letter().is_some()));
    html! {
        p.hearts role="img" aria-label=(t!(scene.lang, "board-misses-left", left = board.left())) {
            @for n in 0..board.attempts { i.lost[n >= board.left()] { (HEART) } }
        }
        p.missed { @for it in missed { s { (it.guess) } " " } }
    }
}

fn letter(cell: Cell) -> (char, &'static str) {
    match cell {
        Cell::Hidden => (BLANK, "blank"),
        Cell::Mark(mark) => (mark, "mark"),
        Cell::Found(letter, true) => (letter, "found last"),
        Cell::Found(letter, false) => (letter, "found"),
        Cell::Missed(letter) => (letter, "unfound"),
    }
}

/// As plain text, with `gap` between the cells.
fn spelled(cells: &[Cell], gap: &str) -> String {
    Vec::from_iter(cells.iter().map(|&cell| letter(cell).0.to_string())).join(gap)
}

fn word(cells: &[Cell]) -> Markup {
    let words = || cells.split(|cell| matches!(cell, Cell::Mark(' ')));
    let longest = words().map(<[Cell]>::len).max().unwrap_or(0);
    let whole = (1..=4).map(|lines| cells.len().div_ceil(lines).max(longest));
    let split = (2..=3).map(|lines| longest.div_ceil(lines)).filter(|_| longest > LONG_WORD);
    let word = html! {
        p.word role="img" aria-label=(spelled(cells, " ")) {
            @for word in words() {
                span {
                    @for (letter, class) in word.iter().copied().map(letter) {
                        i class=(class) { @if letter != BLANK { (letter) } }
                    }
                }
            }
        }
    };
    fitted(whole.chain(split), word)
}

fn word_form(Scene { in_room, lang, .. }: Scene, turn: Turn) -> Markup {
    html! {
        form.whole id={ "word-" (turn) } data-form="Play" {
            input type="hidden" name="turn" value=(turn);
            (word_field(t!(lang, "web-your-word"), in_room.room.keys()))
            button.main { (t!(lang, "web-guess")) }
        }
    }
}
