//! Keeping order: removing, letting back in and muting.

use std::net::IpAddr;

use hangmind_protocol::{Name, News, Presence, Refusal, Text};
use hangmind_rules::{Entry, Seat};
use serde::{Deserialize, Serialize};

use super::digest::Key;
use super::effects::LobbyUpdate;
use super::link::Link;
use super::member::{Holder, Member, Player};
use super::roster::Roster;
use super::stage::Stage;
use super::step::Step;
use super::table::Table;
use super::{attendance, owner};

/// The most keyboards that a room keeps out. The one that was removed longest ago makes way.
const MOST_BARRED: usize = 100;

#[derive(Default)]
pub(super) struct Conduct {
    pub(super) barred: Vec<Barred>,
}

/// Someone whom the owner put out. It is stored, so a change takes a migration.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Barred {
    pub(super) name: Name,
    key: Key,
    /// A terminal has a key for each name, so only its address tells that it is the same one.
    address: Option<IpAddr>,
    /// Whether others at the same keyboard stayed, so that it is not kept out.
    #[serde(default)]
    others_stayed: bool,
}

impl Conduct {
    pub(super) fn keeps_out(&self, key: Key, address: IpAddr) -> bool {
        let mut kept_out = self.barred.iter().filter(|barred| !barred.others_stayed);
        kept_out.any(|barred| barred.key == key || barred.address == Some(address))
    }

    pub(super) fn kick(
        &mut self,
        typed: &str,
        roster: &mut Roster,
        stage: &mut Stage,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let Named { name, key } = Named::find(typed, roster)?;
        if let Some(key) = key {
            owner::check_removable(roster, key)?;
        }
        match roster.player(typed).ok().and_then(|player| stage.running_seat(player)) {
            Some(seat) => stage.enter(Entry::Kick(seat), step)?,
            None => step.announce(News::Kicked(name.clone())),
        }
        roster.players.retain(|player| player.name != name);
        if let Some(key) = key {
            self.bar(key, &name, roster);
            roster.take_name(key, &name, step);
        }
        step.room_changed();
        Ok(())
    }

    /// Keeps a keyboard out, if it is losing its last name. An address that others use too, such as
    /// a home's or the server's own, stays open.
    fn bar(&mut self, key: Key, name: &Name, roster: &Roster) {
        let Some(member) = roster.member(key) else { return };
        let users = roster.members.iter().filter(|other| other.address() == member.address());
        let is_alone = users.count() == 1;
        let address = member.address().filter(|address| is_alone && !address.is_loopback());
        let others_stayed = member.names.len() > 1;
        self.barred.push(Barred { name: name.clone(), key, address, others_stayed });
        if self.barred.len() > MOST_BARRED {
            self.barred.remove(0);
        }
    }

    /// Undoes a removal. In the same match, their seat and points wait for them.
    pub(super) fn readmit(
        &mut self,
        typed: &str,
        roster: &mut Roster,
        table: &mut Table,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let index = self.barred.iter().rposition(|barred| barred.name.is(typed));
        let index = index.ok_or_else(|| Refusal::NotRemoved { name: Text::cut(typed, 40) })?;
        let Barred { name, key, .. } = self.barred.remove(index);
        step.room_changed();
        if roster.players.len() >= table.setup.capacity() {
            return Ok(());
        }
        let was_theirs = |seat: &&Seat| seat.presence == Presence::Gone && seat.name == name;
        let seat = table.stage.running().ok().and_then(|game| game.seats().find(was_theirs));
        let mut player = Player::new(name.clone(), Holder::Member(key));
        if let Some(&Seat { id, extra, team, .. }) = seat
            && table.stage.enter(Entry::Readmit(id), step).is_ok()
        {
            player.seat = Some(id);
            player.extra = extra;
            player.team = team;
            take_back(key, player, roster, &mut table.stage, step);
        } else if roster.member(key).is_some() && !table.is_taken(&name, roster) {
            // Their keyboard is in the room, so they cannot come to the door again.
            take_back(key, player, roster, &mut table.stage, step);
        }
        Ok(())
    }
}

fn take_back(key: Key, player: Player, roster: &mut Roster, stage: &mut Stage, step: &mut Step) {
    let name = player.name.clone();
    roster.players.push(player);
    if let Ok(member) = roster.member_mut(key) {
        member.names.push(name);
        if member.link.is_online() {
            attendance::bring_back(stage, roster, key, step);
        }
    } else {
        roster.members.push(Member::new(key, vec![name], Link::Left(step.now)));
        step.tell_lobby(LobbyUpdate::Keep(key));
    }
}

/// Silences the whole keyboard, which speaks under one name.
pub(super) fn mute(
    typed: &str,
    is_muted: bool,
    roster: &mut Roster,
    step: &mut Step,
) -> Result<(), Refusal> {
    if let Some(key) = Named::find(typed, roster)?.key {
        roster.member_mut(key)?.is_muted = is_muted;
    }
    step.room_changed();
    Ok(())
}

/// A player or a spectator whom the owner has named.
pub(super) struct Named {
    pub(super) name: Name,
    /// `None` for a bot, or an unclaimed seat.
    key: Option<Key>,
}

impl Named {
    pub(super) fn find(typed: &str, roster: &Roster) -> Result<Self, Refusal> {
        for member in &roster.members {
            if let Some(name) = member.names.iter().find(|name| name.is(typed)) {
                return Ok(Self { name: name.clone(), key: Some(member.key) });
            }
        }
        Ok(Self { name: roster.player(typed)?.name.clone(), key: None })
    }
}
