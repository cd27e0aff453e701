//! Which boards to draw, and which of them large.

use std::cmp::Reverse;

use hangmind_protocol::{Board, BoardStatus, Mode, Phase, Round};

use crate::screen::room::{Link, Room};

pub(crate) struct Cast<'a> {
    pub(crate) hero: &'a Board,
    /// Every board that may be shown, the hero among them. After a race, the best come first.
    pub(crate) all: Vec<&'a Board>,
    /// The others, starting with the one where something last happened.
    pub(crate) others: Vec<&'a Board>,
}

impl<'a> Cast<'a> {
    /// `None` if no board may be shown.
    pub(crate) fn of(room: &'a Room, round: &'a Round) -> Option<Self> {
        let seats = &room.view.you.seats;
        let racing = round.mode == Mode::Race
            && matches!(room.view.phase, Phase::Playing(_))
            && room.link != Link::Replay;
        // A keyboard with several seats is sent all their boards, but only its holder may look.
        let mine =
            room.turn.holder.or(seats.first().copied().filter(|_| !racing || seats.len() == 1));
        let mut all: Vec<_> = (round.boards.iter())
            .filter(|board| board.face.is_some() && (!racing || board.seat == mine))
            .collect();
        let race_is_over =
            round.mode == Mode::Race && matches!(room.view.phase, Phase::Reveal { .. });
        if race_is_over {
            all.sort_by_key(|board| {
                (!matches!(board.status, BoardStatus::Solved(_)), Reverse(board.left()))
            });
        }
        let board_of = |seat| all.iter().copied().find(|board| board.seat == Some(seat));
        let on_turn = round.prompts.first().map(|prompt| prompt.seat);
        let mut by_interest = [mine, room.log.last_mover.filter(|_| !race_is_over), on_turn]
            .into_iter()
            .flatten()
            .filter_map(board_of);
        let hero = by_interest.next().or(all.first().copied())?;
        let mut others: Vec<_> =
            all.iter().copied().filter(|board| board.seat != hero.seat).collect();
        let first =
            by_interest.find_map(|lit| others.iter().position(|board| board.seat == lit.seat));
        others.rotate_left(first.unwrap_or(0));
        Some(Self { hero, all, others })
    }
}
