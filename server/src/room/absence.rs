//! What the room does while people are gone: it waits, then goes on without them, and at last
//! forgets them or closes.

use hangmind_protocol::{News, Presence, SeatKind};
use hangmind_rules::{Entry, Match};
use tokio::time::Instant;

use super::link::{KEPT, Link};
use super::roster::{Holder, Member, Player, Roster};
use super::{Key, Kind, Room, Stage};
use crate::store::EXPIRY;

impl Room {
    pub(super) fn follow_absences(&mut self) {
        if self.roster.members.iter().all(|member| member.link.is_online()) && !self.pending.setup {
            return;
        }
        let now = self.now;
        if self.roster.members.iter_mut().fold(false, |aged, member| member.link.age(now) | aged) {
            self.changed();
        }
        self.forget_the_gone();
        self.follow_owner();
        self.mark_away();
    }

    pub(super) fn forget_the_gone(&mut self) {
        let Roster { members, stand_ins, .. } = &mut self.roster;
        stand_ins.retain(|&key| members.iter().any(|m| m.key == key && m.link.holds_place()));
        let gone = self.roster.members.iter().filter(|member| !self.is_remembered(member));
        for member in gone.cloned().collect::<Vec<_>>() {
            self.remove_member(member.key);
            // One who left on purpose was announced then.
            for name in member.names.into_iter().filter(|_| member.link.is_lost()) {
                self.announce(News::Left(name));
            }
        }
    }

    fn is_remembered(&self, member: &Member) -> bool {
        member.link.holds_place()
            || self.is_teacher(member.key)
            || match self.stage {
                Stage::Waiting => false,
                Stage::Playing(_) => self.roster.has_seat(member.key),
                // Someone who was cut off at the very end still gets the final scores.
                Stage::Final { .. } => self.roster.has_seat(member.key) && member.link.is_lost(),
            }
    }

    /// Whether a match would be played to nobody: nobody who has or wants a seat is connected.
    /// Where only bots play, it is enough that someone watches.
    pub(super) fn is_deserted(&self) -> bool {
        let Roster { players, members, .. } = &self.roster;
        if players.iter().any(|player| player.seat.is_some() && player.kind() == SeatKind::Person) {
            !players.iter().any(|player| self.roster.is_online(player))
        } else {
            !members.iter().any(|member| member.link.is_online())
        }
    }

    /// Whether the round waits only for people who are away, while someone else waits to play: its
    /// setter, or a latecomer.
    pub(super) fn keeps_someone_waiting(&self) -> bool {
        let is_stuck = |game: &Match| game.in_round() && game.turns().next().is_none();
        if !self.running().is_ok_and(|table| is_stuck(&table.game)) {
            return false;
        }
        let roster = &self.roster;
        // Whoever shares a keyboard with an away seat can bring that back instead.
        let is_away = |seat| self.presence(seat) == Some(Presence::Away);
        let waits = |player: &Player| {
            let holder = roster.holder_of(player).filter(|member| member.link.is_online());
            holder.is_some_and(|member| !roster.seats_of(member.key).any(is_away))
        };
        let seated = || roster.players.iter().filter(|player| player.seat.is_some());
        let mut holders = seated().filter_map(|player| roster.holder_of(player));
        // A latecomer for whom no seat is free gains nothing, until the absent lose their places.
        if holders.any(|member| member.link.holds_place()) {
            seated().chain(self.due_a_seat()).any(waits)
        } else {
            roster.players.iter().any(waits)
        }
    }

    /// Nobody is marked away from a match that stands still, so whoever happens to go last, or
    /// to come back first, decides nothing.
    fn mark_away(&mut self) {
        if self.is_still() {
            return;
        }
        let missing = (self.roster.players.iter())
            .filter(|player| self.roster.is_absent(player) || player.holder == Holder::Unclaimed);
        for seat in missing.filter_map(|player| player.seat).collect::<Vec<_>>() {
            if self.presence(seat) == Some(Presence::Here) {
                let _ = self.enter(Entry::Away(seat));
            }
        }
    }

    pub(super) fn bring_back(&mut self, key: Key) {
        for seat in self.roster.seats_of(key).collect::<Vec<_>>() {
            if self.presence(seat) == Some(Presence::Away) {
                let _ = self.enter(Entry::Back(seat));
            }
        }
    }

    /// What cut everyone off may now be over, so the first one back starts the others' grace time.
    pub(super) fn renew_grace(&mut self) {
        for index in 0..self.roster.members.len() {
            let Member { key, link, .. } = &self.roster.members[index];
            if link.is_lost() && (self.roster.has_seat(*key) || self.roster.owner == Some(*key)) {
                self.roster.members[index].link = Link::Offline(self.now);
            }
        }
    }

    pub(super) fn absence_deadline(&self) -> Option<Instant> {
        let links = self.roster.members.iter().filter_map(|member| member.link.deadline());
        links.chain(self.owner_deadline()).min()
    }

    /// When an empty room closes, or the standing room is cleared.
    pub(super) fn closing_time(&self) -> Option<Instant> {
        let mut last_seen = None;
        for member in &self.roster.members {
            last_seen = last_seen.max(Some(member.link.gone_since()?));
        }
        match (self.table(), last_seen) {
            (_, Some(since)) if self.everyone_left_a_fixed_room() => Some(since + KEPT),
            (Some(table), _) if self.running().is_ok() || self.roster.has_unclaimed() => {
                Some(last_seen.unwrap_or(table.opened) + EXPIRY)
            }
            (_, Some(since)) => Some(since + KEPT),
            (Some(_), None) => Some(self.now),
            (None, None) => match self.setup.kind {
                Kind::Standing => None,
                Kind::Spare if self.server.needs_spare(self.code) => None,
                Kind::Spare | Kind::Owned => Some(self.now),
            },
        }
    }
}
