//! A name that the owner removed or changed may be rude, so it leaves the screen.

use hangmind_protocol::{Name, News, Presence, SeatKind, SeatView, View};

use crate::{Lang, t};

/// Calls the people who were removed "Someone". Says whether a name that `before` showed is gone.
pub(super) fn hide_removed(view: &mut View, before: &View, lang: Lang) -> bool {
    let Ok(someone) = t!(lang, "seats-someone").parse::<Name>() else { return false };
    let is_bot = |name: &Name| {
        before.seats.iter().any(|seat| seat.name == *name && seat.kind != SeatKind::Person)
    };
    // In a waiting room, the seats move up when someone leaves.
    let is_renamed = |seat: &SeatView| {
        let was = before.seat(seat.id).filter(|it| it.presence != Presence::Gone);
        let is_new = before.seats.iter().all(|other| other.name != seat.name);
        was.is_some() && is_new && seat.kind == SeatKind::Person && view.news.is_empty()
    };
    let mut is_gone = view.seats.iter().any(is_renamed);
    for news in &mut view.news {
        if let News::Kicked(name) = news
            && !is_bot(name)
        {
            *name = someone.clone();
            is_gone = true;
        }
    }
    for seat in &mut view.seats {
        if seat.presence == Presence::Gone && seat.kind == SeatKind::Person {
            seat.name = someone.clone();
        }
    }
    is_gone
}
