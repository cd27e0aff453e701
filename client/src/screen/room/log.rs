//! What was said and done in the room, kept as facts so that it follows a change of language.

use std::collections::VecDeque;

use hangmind_protocol::{Name, News, Play, Reveal, SeatId, Text, View};
use ratatui::text::{Line, Span};

use crate::screen::paint::{Canvas, Tone, wrap};
use crate::text;

const KEPT: usize = 200;

enum Item {
    News(News),
    Chat(Name, Text),
    Reveal(Reveal),
    /// What is before it is no longer the latest news.
    Break,
}

#[derive(Default)]
pub(crate) struct Log {
    items: VecDeque<Item>,
    /// Who made the last guess of this round.
    pub(crate) last_mover: Option<SeatId>,
}

impl Log {
    fn push(&mut self, item: Item) {
        if self.items.len() == KEPT {
            self.items.pop_front();
        }
        self.items.push_back(item);
    }

    pub(super) fn note(&mut self, view: &View) {
        for news in &view.news {
            if let News::Played { play, .. } = news {
                self.last_mover = Some(match play {
                    Play::Hangman(tried) => tried.by,
                    Play::Mastermind(row) => row.by,
                });
            }
            self.push(Item::News(news.clone()));
        }
    }

    /// Without pauses the reveal goes by unseen, so the log keeps the secret that concerns us.
    pub(super) fn keep_secret(&mut self, view: &View) {
        let Some(round) = view.round() else { return };
        let mine = view.you.seats.iter().find_map(|&seat| round.board_of(seat));
        if let Some(reveal) = mine.or(round.boards.first()).and_then(|board| board.reveal.clone()) {
            self.push(Item::Reveal(reveal));
        }
    }

    pub(super) fn hear(&mut self, from: Name, text: Text) {
        self.push(Item::Chat(from, text));
    }

    /// Forgets the guesses so far: a round begins, or another player takes the keyboard.
    pub(super) fn turn_page(&mut self) {
        self.items.retain(|item| {
            !matches!(item, Item::News(News::Played { .. } | News::Hinted { .. }) | Item::Break)
        });
        self.last_mover = None;
        self.push(Item::Break);
    }

    /// The last thing that happened in this round or, before that, the secret of the one before.
    pub(crate) fn latest(&self, canvas: &Canvas) -> Option<Span<'static>> {
        let mut items = self.items.iter().rev();
        match (items.next()?, items.next()) {
            (Item::Break, Some(secret @ Item::Reveal(_))) => word(secret, canvas, Tone::Dim),
            (item, _) => word(item, canvas, Tone::Plain),
        }
    }

    /// The last `height` lines, oldest first.
    pub(crate) fn tail(&self, canvas: &Canvas, width: u16, height: usize) -> Vec<Line<'static>> {
        let spans = self.items.iter().rev().filter_map(|item| word(item, canvas, Tone::Dim));
        let backwards = spans.flat_map(|span| {
            let mut lines = wrap(span, width.saturating_sub(1));
            lines.iter_mut().skip(1).for_each(|line| line.spans.insert(0, Span::raw(" ")));
            lines.into_iter().rev()
        });
        let mut lines: Vec<_> = backwards.take(height).collect();
        lines.reverse();
        lines
    }
}

fn word(item: &Item, canvas: &Canvas, tone: Tone) -> Option<Span<'static>> {
    let (lang, palette) = (canvas.lang, canvas.palette);
    Some(match item {
        Item::News(news @ News::Played { points: points @ 1.., .. }) => {
            palette.say(tone, format!("{} +{points}", text::news(lang, news)))
        }
        Item::News(news) => palette.say(tone, text::news(lang, news)),
        Item::Chat(from, said) => {
            palette.say(Tone::Accent, crate::tr!(lang, "{from}: {said}", "{from} : {said}"))
        }
        Item::Reveal(reveal) => palette.say(tone, text::reveal(lang, reveal)),
        Item::Break => return None,
    })
}
