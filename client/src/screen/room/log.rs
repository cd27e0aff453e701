//! What was said and done in the room, kept as facts so that it follows a change of language.

use std::collections::VecDeque;

use hangmind_protocol::{Mode, Name, News, Play, Reveal, SeatId, Text, View};

const KEPT: usize = 200;

pub(crate) enum Item {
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
        let common = round.boards.first().filter(|_| round.mode != Mode::Own);
        if let Some(reveal) = mine.or(common).and_then(|board| board.reveal.clone()) {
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

    pub(crate) fn newest_first(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().rev()
    }
}
