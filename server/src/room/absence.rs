//! What happens when people are gone: away seats, a new owner, and in the end a closed room.

use std::time::Duration;

use hangmind_protocol::{News, Presence};
use hangmind_rules::Entry;
use tokio::time::Instant;

use super::roster::{Holder, Link, Member};
use super::{Key, Kind, Room, Stage};
use crate::store::EXPIRY;

/// How long a seat is waited for without a connection.
const GRACE: Duration = Duration::from_secs(20);
/// How long a spectator who owns the room is waited for before it is lent.
const LEND_AFTER: Duration = Duration::from_secs(5 * 60);
/// How long a room with no match in play stays open for those who lost their connection.
const IDLE: Duration = Duration::from_secs(10 * 60);

impl Room {
    pub(super) fn follow_absences(&mut self) {
        if self.roster.members.iter().all(Member::is_online) && !self.pending.setup {
            return;
        }
        let mut ran_out = Vec::new();
        for member in &mut self.roster.members {
            if let Link::Offline(since) = member.link
                && self.now >= since + GRACE
            {
                member.link = Link::Absent(since);
                ran_out.push(member.key);
            }
        }
        if !ran_out.is_empty() {
            self.changed();
        }
        let needless = self.roster.members.iter().filter(|member| !self.keeps_place(member));
        let needless: Vec<_> = needless.map(|member| (member.key, member.names.clone())).collect();
        for (key, names) in needless {
            self.remove_member(key);
            for name in names.into_iter().filter(|_| ran_out.contains(&key)) {
                self.announce(News::Left(name));
            }
        }
        self.hand_over();
        self.mark_away();
    }

    fn keeps_place(&self, member: &Member) -> bool {
        let seated = self.roster.has_seat(member.key);
        match (&member.link, &self.stage) {
            (Link::Online(_) | Link::Offline(_), _) => true,
            _ if self.is_spectating_owner(member.key) => true,
            (_, Stage::Playing(_)) => seated,
            // Someone who was cut off at the very end still gets the final scores.
            (Link::Absent(_), Stage::Final { .. }) => seated,
            _ => false,
        }
    }

    fn is_spectating_owner(&self, key: Key) -> bool {
        [self.roster.owner, self.roster.lender].contains(&Some(key))
            && self.roster.players_of(key).next().is_none()
    }

    /// When the owner's absence costs them the room.
    fn hand_over_time(&self) -> Option<Instant> {
        let Some(owner) = self.roster.owner else { return Some(self.now) };
        let since = self.roster.member(owner)?.absent_since()?;
        Some(if self.is_spectating_owner(owner) { since + LEND_AFTER } else { since })
    }

    /// The longest-seated person who is connected.
    fn heir(&self) -> Option<&Member> {
        let holders = self.roster.players.iter().filter_map(|player| self.roster.holder_of(player));
        holders.filter(|_| self.setup.kind == Kind::Owned).find(|member| member.is_online())
    }

    fn hand_over(&mut self) {
        let due = self.hand_over_time().is_some_and(|time| time <= self.now);
        let Some(heir) = self.heir().filter(|_| due).map(|heir| heir.key) else { return };
        if let Some(owner) = self.roster.owner.filter(|&owner| self.is_spectating_owner(owner)) {
            self.roster.lender.get_or_insert(owner);
        }
        self.set_owner(heir);
    }

    pub(super) fn take_back_room(&mut self, key: Key) {
        if self.roster.lender.take_if(|lender| *lender == key).is_some() {
            self.set_owner(key);
        }
    }

    fn set_owner(&mut self, key: Key) {
        self.roster.owner = Some(key);
        match self.roster.owner_name() {
            Some(name) => self.announce(News::NewOwner(name)),
            None => self.changed(),
        }
    }

    /// Nobody is marked away from a match that stands still, so whoever happens to go last, or
    /// to come back first, decides nothing.
    fn mark_away(&mut self) {
        if self.is_still() {
            return;
        }
        let missing = self.roster.players.iter().filter(|player| {
            let absent = self.roster.holder_of(player).and_then(Member::absent_since).is_some();
            absent || player.holder == Holder::Unclaimed
        });
        for seat in missing.filter_map(|player| player.seat).collect::<Vec<_>>() {
            if self
                .running()
                .and_then(|table| table.game.seat(seat))
                .is_ok_and(|seat| seat.is_here())
            {
                let _ = self.enter(Entry::Away(seat));
            }
        }
    }

    pub(super) fn bring_back(&mut self, key: Key) {
        for seat in self.roster.seats_of(key).collect::<Vec<_>>() {
            let found = self.running().and_then(|table| table.game.seat(seat));
            if found.is_ok_and(|seat| seat.presence == Presence::Away) {
                let _ = self.enter(Entry::Back(seat));
            }
        }
    }

    /// The first one back in a deserted match starts everyone else's grace time.
    pub(super) fn renew_grace(&mut self) {
        for index in 0..self.roster.members.len() {
            let member = &self.roster.members[index];
            if matches!(member.link, Link::Offline(_) | Link::Absent(_))
                && self.roster.has_seat(member.key)
            {
                self.roster.members[index].link = Link::Offline(self.now);
            }
        }
    }

    pub(super) fn absence_deadline(&self) -> Option<Instant> {
        let graces = self.roster.members.iter().filter_map(|member| match member.link {
            Link::Offline(since) => Some(since + GRACE),
            _ => None,
        });
        graces.chain(self.hand_over_time().filter(|&time| time > self.now)).min()
    }

    /// When an empty room closes, or the standing room is cleared.
    pub(super) fn closing_time(&self) -> Option<Instant> {
        let mut last_seen = None;
        for member in &self.roster.members {
            let (Link::Offline(since) | Link::Absent(since) | Link::Left(since)) = member.link
            else {
                return None;
            };
            last_seen = last_seen.max(Some(since));
        }
        match (self.table(), last_seen) {
            (_, Some(since)) if self.everyone_left_a_fixed_room() => Some(since + IDLE),
            (Some(table), _) if self.running().is_ok() || self.roster.has_unclaimed() => {
                Some(last_seen.unwrap_or(table.opened) + EXPIRY)
            }
            (_, Some(since)) => Some(since + IDLE),
            (Some(_), None) => Some(self.now),
            (None, None) => match self.setup.kind {
                Kind::Standing => None,
                Kind::Spare if self.server.needs_spare(self.code) => None,
                Kind::Spare | Kind::Owned => Some(self.now),
            },
        }
    }
}
