//! A server names its bots after their level, in English. Each player reads that in their language.

use hangmind_protocol::{BotLevel, Keyword, Name, Order, Request, SeatKind, View};

use super::Room;
use crate::{Lang, text};

/// `Easy 2` from one language to another; `None` for any other name.
fn renamed(name: &str, from: Lang, to: Lang) -> Option<Name> {
    let (word, number) = name.split_at(name.find(' ').unwrap_or(name.len()));
    let mut ids = BotLevel::ALL.iter().map(|level| format!("bot-{}.name", level.keyword()));
    let id = ids.find(|id| from.text(id).eq_ignore_ascii_case(word))?;
    format!("{}{number}", to.text(&id)).parse().ok()
}

/// A person's name is neither translated nor given to a bot.
pub(super) fn translate(view: &mut View, lang: Lang) {
    if lang == Lang::English {
        return;
    }
    let people = view.seats.iter().filter(|seat| seat.kind == SeatKind::Person);
    let people: Vec<_> = people.map(|seat| seat.name.clone()).collect();
    let is_free = |name: &Name| !people.iter().any(|person| person.is(name));
    let bots = view.seats.iter_mut().filter(|seat| seat.kind != SeatKind::Person);
    let news = view.news.iter_mut().filter_map(text::subject);
    for name in bots.map(|seat| &mut seat.name).chain(&mut view.room.latecomers).chain(news) {
        let ours = renamed(name, Lang::English, lang).filter(|it| is_free(it) && is_free(name));
        if let Some(ours) = ours {
            *name = ours;
        }
    }
}

impl Room {
    /// `request`, with any bot in it named as the server knows it.
    pub fn for_server(&self, mut request: Request, lang: Lang) -> Request {
        use Order::{Extra, Kick, Skip, Team};
        let people = || self.view.seats.iter().filter(|seat| seat.kind == SeatKind::Person);
        if let Request::Order(Kick(name) | Team(name, _) | Skip(Some(name)) | Extra { name, .. }) =
            &mut request
            && !people().any(|seat| seat.name.is(name))
            && let Some(english) = renamed(name, lang, Lang::English)
        {
            *name = english.to_string();
        }
        request
    }
}
