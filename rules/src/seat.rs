//! A seat in a match.

use std::collections::BTreeMap;

use hangmind_protocol::{Name, Presence, Score, SeatId, SeatKind, Team, Text};

use crate::Contact;

/// Turns passed in a row that mark a seat away.
const PASSES: u8 = 2;

/// A seat, with what it has banked in the rounds that are over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Its place in the order of arrival.
    pub id: SeatId,
    /// Its player.
    pub name: Name,
    /// A person or a bot.
    pub kind: SeatKind,
    /// Never [`Presence::Offline`]: the rules know nothing of connections.
    pub presence: Presence,
    /// Whether its player can see the match.
    pub contact: Contact,
    /// Attempts on top of everyone's.
    pub extra: u8,
    /// Its team, in a match that has any.
    pub team: Option<Team>,
    pub(crate) banked: Score,
    pub(crate) turn: u32,
    pub(crate) hint: Option<Text>,
    passes: u8,
    /// The turn of its latest move.
    last_move: Option<u32>,
}

impl Seat {
    pub(crate) fn new(id: SeatId, name: Name, kind: SeatKind) -> Self {
        Self {
            id,
            name,
            kind,
            presence: Presence::Here,
            contact: Contact::Online,
            extra: 0,
            team: None,
            banked: Score::default(),
            turn: 0,
            hint: None,
            passes: 0,
            last_move: None,
        }
    }

    /// Whether it takes its turns.
    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// Whether a person still holds it, away or not.
    pub fn is_person(&self) -> bool {
        self.kind == SeatKind::Person && self.presence != Presence::Gone
    }

    /// Whether it has made a move in this match.
    pub fn has_moved(&self) -> bool {
        self.last_move.is_some()
    }

    /// Whether its latest move answered `turn`. This tells a move that came twice from a late one.
    pub fn last_moved_on(&self, turn: u32) -> bool {
        self.last_move == Some(turn)
    }

    /// From now on, a move for the prompt that it had comes too late.
    pub(crate) fn end_turn(&mut self) {
        self.turn += 1;
        self.hint = None;
    }

    pub(crate) fn played(&mut self) {
        self.passes = 0;
        self.last_move = Some(self.turn);
        self.end_turn();
    }

    pub(crate) fn passed(&mut self) {
        self.passes += 1;
        self.end_turn();
        if self.passes == PASSES {
            self.set_presence(Presence::Away);
        }
    }

    pub(crate) fn set_presence(&mut self, presence: Presence) {
        self.presence = presence;
        self.passes = 0;
        self.end_turn();
    }
}

/// The seats of a match, by [`SeatId`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats {
    all: Vec<Seat>,
    order: Vec<SeatId>,
}

impl Seats {
    pub(crate) fn get(&self, id: SeatId) -> Option<&Seat> {
        self.all.get(usize::from(id.0))
    }

    pub(crate) fn by_id(&self) -> &[Seat] {
        &self.all
    }

    /// Adds a seat, to the smallest of `teams`.
    pub(crate) fn add(&mut self, name: Name, kind: SeatKind, teams: u8) {
        let members = Vec::from_iter(self.remaining().filter_map(|seat| seat.team));
        let team = Team::smallest(teams, members.into_iter());
        self.all.push(Seat { team, ..Seat::new(SeatId(self.all.len() as u8), name, kind) });
        self.reorder();
    }

    /// People before bots, each in the order they came. Teams then alternate.
    pub(crate) fn reorder(&mut self) {
        self.order = self.all.iter().map(|seat| seat.id).collect();
        self.order.sort_by_key(|id| self.all[usize::from(id.0)].kind != SeatKind::Person);
        if self.all.iter().any(|seat| seat.team.is_some()) {
            alternate_teams(&mut self.order, &self.all);
        }
    }

    /// In playing order.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = &Seat> {
        self.order.iter().map(|&id| &self[id])
    }

    /// Those that the next round would be dealt to.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &Seat> {
        self.in_order().filter(|seat| seat.presence != Presence::Gone)
    }

    /// Those seats as they take turns to set: `by_team` if several teams remain, or else each alone.
    pub(crate) fn sides(&self, by_team: bool) -> Vec<Vec<SeatId>> {
        let mut teams = BTreeMap::<_, Vec<_>>::new();
        for seat in self.remaining() {
            teams.entry(seat.team).or_default().push(seat.id);
        }
        if by_team && teams.len() > 1 {
            teams.into_values().collect()
        } else {
            self.remaining().map(|seat| vec![seat.id]).collect()
        }
    }
}

/// Only for ids that came from these seats, or that [`Seats::get`] has found.
impl std::ops::Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        &self.all[usize::from(id.0)]
    }
}

impl std::ops::IndexMut<SeatId> for Seats {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.all[usize::from(id.0)]
    }
}

/// Spreads each team's members evenly over the order of play, so that equal teams alternate.
/// Everyone still has one turn in a cycle: with more turns a head, the smaller team would have the
/// higher mean.
fn alternate_teams(order: &mut [SeatId], seats: &[Seat]) {
    let seat = |id: &SeatId| &seats[usize::from(id.0)];
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for seat in order.iter().map(seat).filter(|seat| seat.presence != Presence::Gone) {
        members.entry(seat.team).or_default().push(seat.id);
    }
    order.sort_by_cached_key(|id| {
        let team = members.get(&seat(id).team).map_or(&[][..], Vec::as_slice);
        let place = team.iter().position(|member| member == id);
        (place.map_or(usize::MAX, |place| ((2 * place + 1) << 16) / team.len()), seat(id).team)
    });
}
