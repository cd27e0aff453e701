//! The entries that change who sits in a seat, and how.

use hangmind_protocol::limits::{self, EXTRA_ATTEMPTS, SEATS};
use hangmind_protocol::{Name, News, Presence, Refusal, SeatId, SeatKind, Team};

use super::{Applied, Match};
use crate::Contact;

/// Seats in a match, counting those that were removed.
const MOST_SEATS_EVER: usize = 200;

impl Match {
    pub(super) fn add_seat(&mut self, name: &Name, kind: SeatKind) -> Applied {
        self.check_name(name)?;
        let count = self.seats.by_id().len();
        if self.seats.remaining().count() == usize::from(SEATS) || count == MOST_SEATS_EVER {
            return Err(Refusal::RoomFull { seats: SEATS.into() });
        }
        self.seats.add(name.clone(), kind, self.header.settings.teams);
        Ok(Vec::new())
    }

    pub(super) fn change_presence(
        &mut self,
        id: SeatId,
        from: Presence,
        to: Presence,
        news: fn(Name) -> News,
    ) -> Applied {
        let seat = self.seat(id)?;
        if seat.presence != from {
            return Err(Refusal::NotAway { name: (&seat.name).into() });
        }
        let seat = &mut self.seats[id];
        seat.set_presence(to);
        if to == Presence::Here {
            seat.contact = Contact::Online;
        } else if seat.contact == Contact::Online {
            seat.contact = Contact::Offline;
        }
        Ok(vec![news(seat.name.clone()).into()])
    }

    pub(super) fn set_contact(&mut self, id: SeatId, contact: Contact) -> Applied {
        self.seat(id)?;
        self.seats[id].contact = contact;
        Ok(Vec::new())
    }

    pub(super) fn kick(&mut self, id: SeatId) -> Applied {
        self.change_presence(id, self.seat(id)?.presence, Presence::Gone, News::Kicked)
    }

    pub(super) fn readmit(&mut self, id: SeatId) -> Applied {
        self.seats
            .get(id)
            .filter(|it| it.presence == Presence::Gone)
            .ok_or(Refusal::NotYourSeat)?;
        if self.seats.remaining().count() == usize::from(SEATS) {
            return Err(Refusal::RoomFull { seats: SEATS.into() });
        }
        self.seats[id].set_presence(Presence::Away);
        Ok(Vec::new())
    }

    pub(super) fn rename(&mut self, id: SeatId, to: &Name) -> Applied {
        if !self.seat(id)?.name.is(to) {
            self.check_name(to)?;
        }
        self.seats[id].name = to.clone();
        Ok(Vec::new())
    }

    pub(super) fn reseat(&mut self, id: SeatId, to: &Name) -> Applied {
        if !self.seat(id)?.name.is(to) {
            self.check_name(to)?;
        }
        self.change_presence(id, Presence::Away, Presence::Here, News::Back)?;
        let from = std::mem::replace(&mut self.seats[id].name, to.clone());
        Ok(vec![News::Reseated { from, to: to.clone() }.into()])
    }

    pub(super) fn set_team(&mut self, id: SeatId, team: Team) -> Applied {
        self.seat(id)?;
        team.check(self.header.settings.teams)?;
        self.seats[id].team = Some(team);
        Ok(Vec::new())
    }

    pub(super) fn set_opener(&mut self, id: SeatId) -> Applied {
        if !self.rounds.is_empty() {
            return Err(Refusal::MatchRunning);
        }
        self.seat(id)?;
        self.seats.reorder();
        self.opener = self.seats.remaining().take_while(|seat| seat.id != id).count();
        Ok(Vec::new())
    }

    pub(super) fn set_extra(&mut self, id: SeatId, attempts: u8) -> Applied {
        let name = self.seat(id)?.name.clone();
        limits::check("extra", attempts, EXTRA_ATTEMPTS)?;
        self.seats[id].extra = attempts;
        if let Some(round) = self.rounds.last_mut() {
            let all = self.header.settings.attempts_of(round.game) + attempts;
            if let Some(board) = round.board_of_mut(id).filter(|board| board.seat.is_some()) {
                board.set_attempts(all);
            }
        }
        Ok(vec![News::Extra { name, attempts }.into()])
    }
}
