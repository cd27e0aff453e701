//! Becoming a member, connecting, and going. Joining, rejoining and watching all end in the
//! current view.

use hangmind_protocol::limits::{SEATS, SPECTATORS};
use hangmind_protocol::{BotLevel, Name, News, Refusal, Reply};
use hangmind_rules::Seat;
use tracing::info;

use super::digest::Key;
use super::effects::LobbyUpdate;
use super::input::{Arrival, Newcomer};
use super::link::Link;
use super::live::Pause;
use super::member::{Holder, Member, Player};
use super::roster::Roster;
use super::stage::Stage;
use super::step::Step;
use super::table::Table;
use super::{attendance, lesson, seating};
use crate::peer::{ConnectionId, Peer};

/// Makes `newcomer` a member, if there is space and its names are free.
pub(super) fn register(
    key: Key,
    newcomer: &Newcomer,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    let plays = newcomer.plays();
    let names = read_names(key, newcomer, roster, table)?;
    // Players who give up their seats can take the spectators past their limit. Nobody comes in
    // then, or a room could grow without end.
    if roster.spectators().count() + usize::from(!plays) > SPECTATORS.into() {
        return Err(Refusal::TooManySpectators { max: SPECTATORS.into() });
    }
    if plays && !names.is_empty() && table.is_abandoned(roster) {
        table.start_afresh(roster, step);
    }
    for name in &names {
        let has_saved_seat = plays && seating::unclaimed(name, roster).is_some();
        if table.is_taken(name, roster) && !has_saved_seat && idle_bot(name, roster).is_none() {
            return Err(Refusal::NameTaken { name: name.into() });
        }
    }
    if plays {
        seating::add_players(key, &names, roster, table, step)?;
    }
    let mut member = Member::new(key, names.clone(), Link::Offline(step.now));
    member.is_projector = !plays && table.setup.is_lesson();
    roster.members.push(member);
    for name in names {
        if let Some((index, level)) = idle_bot(&name, roster) {
            roster.players[index].name = seating::bot_name(level, roster, table)?;
        }
        step.announce(News::Joined(name));
    }
    Ok(())
}

fn read_names(
    key: Key,
    newcomer: &Newcomer,
    roster: &Roster,
    table: &Table,
) -> Result<Vec<Name>, Refusal> {
    if newcomer.names.len() > SEATS.into() {
        return Err(Refusal::RoomFull { seats: SEATS.into() });
    }
    let is_teacher = !newcomer.plays() && roster.is_opener(key);
    let mut names: Vec<Name> = Vec::with_capacity(newcomer.names.len());
    for typed in &newcomer.names {
        let name = if is_teacher {
            typed.parse()?
        } else {
            lesson::enrolled_name(&table.setup, roster, typed)?
        };
        if names.iter().any(|earlier| earlier.is(&name)) {
            return Err(Refusal::NameTaken { name: (&name).into() });
        }
        names.push(name);
    }
    Ok(names)
}

/// The bot called `name`, if it has no seat yet and so can give its name up to a person.
fn idle_bot(name: &Name, roster: &Roster) -> Option<(usize, BotLevel)> {
    let index = roster.find(name).ok()?;
    match roster.players[index] {
        Player { holder: Holder::Bot(level), seat: None, .. } => Some((index, level)),
        _ => None,
    }
}

/// Gives a member the connection of `arrival`, in place of any that it had, and answers it.
pub(super) fn connect(
    arrival: &Arrival,
    is_returning: bool,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    let Arrival { asker, peer, key, .. } = *arrival;
    let was_deserted = roster.is_deserted();
    let member = roster.member_mut(key)?;
    let name = member.names.first().map(|name| &**name);
    info!(room = %step.code, %peer, name, "entered");
    if let Some(old) = member.link.connection() {
        step.close(old, Refusal::Replaced);
    }
    member.link = Link::Online(asker.connection);
    member.peer = Some(peer);
    member.is_host = peer == Peer::Host;
    member.has_come = true;
    member.may_repeat = is_returning;
    member.needs_first_view = true;
    member.is_unwatched = false;
    member.has_voice = false;
    // The new screen may be the projector.
    member.wants_live_view = false;
    step.tell_lobby(LobbyUpdate::Keep(key));
    if is_returning && was_deserted && !roster.is_deserted() {
        roster.renew_grace(step.now);
    }
    if is_returning && let Stage::Final(_, rematch) = &mut table.stage {
        rematch.allow_time_to_answer(key, roster, step.now);
    }
    attendance::bring_back(&mut table.stage, roster, key, step);
    step.room_changed();
    step.answer(asker, Ok(Reply::Done));
    Ok(())
}

pub(super) fn disconnect(connection: ConnectionId, roster: &mut Roster, step: &mut Step) {
    if let Some(key) = roster.key_of(connection)
        && let Ok(member) = roster.member_mut(key)
    {
        info!(room = %step.code, peer = member.peer.map(tracing::field::display), "connection lost");
        member.link = Link::Offline(step.now);
        step.room_changed();
    }
}

pub(super) fn leave(key: Key, roster: &mut Roster, table: &mut Table, step: &mut Step) {
    let Ok(member) = roster.member_mut(key) else { return };
    info!(room = %step.code, peer = member.peer.map(tracing::field::display), "left");
    member.link = Link::Left(step.now);
    for name in &member.names {
        step.announce(News::Left(name.clone()));
    }
    // Even with nobody to take over, or a restart would take them for an owner who was cut off.
    if roster.is_owner(key) && !roster.is_opener(key) {
        roster.owner = None;
    }
    if table.setup.is_lesson() && roster.is_opener(key) {
        close_lesson(roster, &mut table.stage, step);
    } else if table.setup.is_lesson() {
        // Once the seat is free, nothing would tell that its pupil had quit.
        attendance::record_contacts(&mut table.stage, roster, &table.setup, step);
        // The name may have been picked by mistake, and its pupil be at the door.
        release(key, roster, &table.stage, step);
    }
    step.room_changed();
}

/// Puts everyone out. Their places are kept, and the match waits for them once it is reopened.
fn close_lesson(roster: &mut Roster, stage: &mut Stage, step: &mut Step) {
    for member in &mut roster.members {
        if let Some(connection) = member.link.connection() {
            step.close(connection, Refusal::LessonClosed);
            member.link = Link::Offline(step.now);
        }
        member.has_come = false;
    }
    if let Stage::Playing(live) = stage {
        live.pause.get_or_insert(Pause::UntilSeated);
    }
}

/// Forgets a member, and leaves its seats to whoever comes with their names.
pub(super) fn release(key: Key, roster: &mut Roster, stage: &Stage, step: &mut Step) {
    for player in &mut roster.players {
        if player.is_held_by(key)
            && let Some(seat) = stage.running_seat(player)
        {
            let seat = stage.running().and_then(|game| game.seat(seat));
            player.holder = Holder::Unclaimed;
            player.given_up_by = seat.is_ok_and(Seat::has_moved).then_some(key);
        }
    }
    roster.remove(key, step);
}
