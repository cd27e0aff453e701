//! The teacher's live view: a card for each pupil.

use hangmind_app::model::{Card, CardState};
use hangmind_protocol::Round;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{crowd, games, names, teams};
use crate::screen::paint::{Canvas, Tone, cells, inset, take_left, take_right, take_top};
use crate::screen::room::Room;

/// The width of ` ♥10`.
const SIGN: u16 = 4;

/// What is written on a card.
struct Words {
    tone: Tone,
    name: Line<'static>,
    tag: Line<'static>,
    board: Line<'static>,
    sign: Line<'static>,
    secret: Line<'static>,
}

/// In boxes if they all fit or a line would be cut, and otherwise in a line each.
pub(super) fn draw(room: &Room, round: &Round, cards: &[Card], canvas: &mut Canvas, area: Rect) {
    let words = Vec::from_iter(cards.iter().map(|card| Words::of(card, round, room, canvas)));
    let widest = |part: fn(&Words) -> &Line| {
        cells(words.iter().map(|it| part(it).width()).max().unwrap_or(0))
    };
    let name = widest(|it| &it.name);
    let tag = widest(|it| &it.tag);
    let board = widest(|it| &it.board);
    let secret = widest(|it| &it.secret);

    let boxed = Size::new((name + tag).max(board + SIGN).max(secret) + 4, 3 + secret.min(1));

    let line = Size::new(name + tag + board + SIGN + 3 + secret + 2 * secret.min(1), 1);
    let is_too_long = line.width > area.width && !canvas.is_compact();
    let is_boxed = words.len() <= crowd::capacity(area, boxed) || is_too_long;
    for (n, place) in crowd::grid(canvas, area, words.len(), if is_boxed { boxed } else { line }) {
        let words = &words[n];
        if is_boxed {
            words.draw_box(canvas, place);
        } else {
            let mut rest = inset(place, 1, 0);
            canvas.line(take_left(&mut rest, name), words.name.clone());
            canvas.line(take_left(&mut rest, tag + 1), words.tag.clone());
            canvas.line(take_left(&mut rest, board), words.board.clone());
            canvas.line(take_left(&mut rest, SIGN), words.sign.clone());
            canvas.line(rest, words.secret.clone().right_aligned());
        }
        if cards[n].state == CardState::Stuck {
            canvas.tint(place, canvas.palette.fill(Tone::Bad));
        }
    }
}

impl Words {
    fn of(card: &Card, round: &Round, room: &Room, canvas: &Canvas) -> Self {
        let palette = canvas.palette;
        let tone = match card.state {
            CardState::Stuck => Tone::Bad,
            CardState::Idle => Tone::Gold,
            CardState::Working => Tone::Plain,
            CardState::Absent | CardState::Missed => Tone::Dim,
            CardState::Solved => Tone::Good,
        };
        let sign = match card.state {
            CardState::Solved => palette.strong(Tone::Good, " ✓"),
            CardState::Missed => palette.strong(Tone::Bad, " ×"),
            _ => palette.say(Tone::Bad, format!(" ♥{}", card.board.left())),
        };
        let name = palette.strong(tone, names::of(room, card.seat));
        let secret = card.secret.map(|it| Span::styled(it.to_string(), Style::new().italic()));
        Self {
            tone,
            name: Line::from_iter([teams::sign(room, card.seat, palette), name]),
            tag: palette.say(tone, room.model.tag(card.seat, canvas.lang)).into(),
            board: games::of(round.game).glimpse(card.board, palette),
            sign: sign.into(),
            secret: secret.unwrap_or_default().into(),
        }
    }

    fn draw_box(&self, canvas: &mut Canvas, area: Rect) {
        let tone = if self.tone == Tone::Plain { Tone::Dim } else { self.tone };
        let mut inside = inset(canvas.outline(area, canvas.palette.ink(tone)), 1, 0);
        let title = self.name.iter().chain(&self.tag).cloned();
        let title = [" ".into()].into_iter().chain(title).chain([" ".into()]);
        canvas.line(inset(area, 1, 0), Line::from_iter(title));
        let mut row = take_top(&mut inside, 1);
        canvas.line(take_right(&mut row, SIGN), self.sign.clone().right_aligned());
        canvas.line(row, self.board.clone());
        canvas.line(inside, self.secret.clone());
    }
}
