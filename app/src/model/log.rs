//! What was said and done in the room, kept as facts so that it follows a change of language.

use std::collections::VecDeque;

use hangmind_protocol::{Name, News, Phase, Reveal, SeatId, Text, View};

use super::{Change, Handover, Room};
use crate::{Lang, games, t, text};

/// One line of the log.
pub enum Item {
    /// Something that happened.
    News(News),
    /// Those who came in one after another, the latest first.
    Arrivals(Vec<Name>),
    /// Who said what.
    Chat(Name, Text),
    /// A round's secret.
    Reveal(Reveal),
    /// What is before it is no longer the latest news.
    Break,
}

impl Item {
    /// The whole line; `None` for a break.
    pub fn words(&self, lang: Lang) -> Option<String> {
        Some(self.deed(lang)? + &self.points())
    }

    /// What that line leaves to the board, and so must be said to a screen reader.
    pub fn unsaid(&self, lang: Lang) -> Option<String> {
        let Self::News(News::Played { play, .. }) = self else { return None };
        let game = games::of(play.game());
        game.answers_by_tile(play).then(|| game.answer(lang, play))
    }

    fn points(&self) -> String {
        match self {
            Self::News(News::Played { points: points @ 1.., .. }) => format!(" (+{points})"),
            _ => String::new(),
        }
    }

    /// A line can break between words, but within no other secret or guess.
    fn deed(&self, lang: Lang) -> Option<String> {
        let unbroken = |told: String, part: &str| told.replace(part, &part.replace(' ', "\u{a0}"));
        Some(match self {
            Self::News(News::Played { by, play, .. })
                if games::of(play.game()).answers_by_tile(play) =>
            {
                let guess = play.guess();
                unbroken(t!(lang, "news-played-briefly", by, guess), &guess)
            }
            Self::News(news @ News::Played { play, .. }) if !play.game().hides_words() => {
                unbroken(text::news(lang, news), &play.guess())
            }
            Self::News(news) => text::news(lang, news),
            Self::Arrivals(names) => match &names[..] {
                [name] => text::news(lang, &News::Joined(name.clone())),
                _ => t!(lang, "log-arrivals", names = text::name_list(lang, names, 3)),
            },
            Self::Chat(from, said) => t!(lang, "log-chat", from, said),
            Self::Reveal(reveal @ Reveal::Word(_)) => text::reveal(lang, reveal),
            Self::Reveal(reveal) => unbroken(text::reveal(lang, reveal), &reveal.to_string()),
            Self::Break => return None,
        })
    }
}

/// The latest things that were said and done.
pub struct Log {
    items: VecDeque<Item>,
    kept: usize,
    /// Who made the last guess of this round.
    pub last_mover: Option<SeatId>,
}

impl Log {
    /// It starts with the news of `view`, and holds at most `kept` items.
    pub fn new(view: &View, kept: usize) -> Self {
        let mut log = Self { items: VecDeque::new(), kept, last_mover: None };
        log.note(view);
        log
    }

    /// Catches up with the view that brought `change`.
    pub fn follow(&mut self, room: &Room, change: Change) {
        if change.erased {
            self.items.clear();
        }
        if change.stage && matches!(room.view.phase, Phase::Playing(_)) {
            self.turn_page();
        }
        self.note(&room.view);
        if change.stage {
            self.keep_secret(&room.view);
        }
        self.follow_keyboard(room);
    }

    /// Behind the curtain, the log must not tell the next player what the last one tried.
    pub fn follow_keyboard(&mut self, room: &Room) {
        if matches!(room.keyboard.handover, Some(Handover::Curtain(_))) {
            self.turn_page();
        }
    }

    /// The last thing that happened in this round.
    pub fn latest(&self) -> Option<&Item> {
        self.items.back()
    }

    fn push(&mut self, item: Item) {
        if self.items.len() == self.kept {
            self.items.pop_front();
        }
        self.items.push_back(item);
    }

    fn note(&mut self, view: &View) {
        for news in &view.news {
            if let News::Played { play, .. } = news {
                self.last_mover = Some(play.by());
            }
            match (news, self.items.back_mut()) {
                (News::Joined(name), Some(Item::Arrivals(names))) => names.insert(0, name.clone()),
                (News::Joined(name), _) => self.push(Item::Arrivals(vec![name.clone()])),
                _ => self.push(Item::News(news.clone())),
            }
        }
    }

    /// Adds the secret that concerns us, once it is revealed.
    fn keep_secret(&mut self, view: &View) {
        let Some(round) = view.round() else { return };
        let mine = view.you.seats.iter().find_map(|&seat| round.board_of(seat));
        let common = round.boards.first().filter(|_| !round.mode.has_secret_each());
        if let Some(reveal) = mine.or(common).and_then(|board| board.reveal.clone()) {
            self.push(Item::Reveal(reveal));
        }
    }

    /// Adds a line of chat.
    pub fn hear(&mut self, from: Name, text: Text) {
        self.push(Item::Chat(from, text));
    }

    /// Forgets the round so far: another begins, which may have the same word, or another player
    /// takes the keyboard.
    fn turn_page(&mut self) {
        self.items.retain(|item| match item {
            Item::News(news) => !is_about_a_round(news),
            Item::Chat(..) => true,
            Item::Arrivals(_) | Item::Reveal(_) | Item::Break => false,
        });
        self.last_mover = None;
        self.push(Item::Break);
    }

    /// Its items, the latest first.
    pub fn newest_first(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().rev()
    }
}

fn is_about_a_round(news: &News) -> bool {
    use News::{Chose, CutShort, DidNotChoose, Finished, Hinted, Passed, Played, Skipped};
    matches!(
        news,
        Played { .. }
            | Hinted { .. }
            | Finished(_)
            | Chose(_)
            | DidNotChoose(_)
            | Passed(_)
            | Skipped(_)
            | CutShort
    )
}
